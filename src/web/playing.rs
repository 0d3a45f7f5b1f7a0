//! This tab's game on the open tree, as signals.
//!
//! Every move ends in [`Playing::keep`], which saves the session. When the knowledge changes under
//! it, by an edit or another tab, the session is resumed from what was saved.

use leptos::prelude::*;

use super::browser::clock;
use super::components::{sentence, toast};
use super::page_store::PageStore;
use super::route::{self, Route};
use super::subscription::end_with_reader;
use super::{saved_game, scores};
use crate::knowledge::{Edit, EditError, GameId};
use crate::play::{Engine, Event, Game, Host, Mode, Refusal, Saved, Session, View};
use crate::store::TreeStore;
use crate::tree::NodeId;

const MODE_SETTING: &str = "mode";
const CLASSIC: &str = "classic";

impl Host for PageStore {
    fn with_engine<T>(&self, look: impl FnOnce(&Engine) -> T) -> T {
        self.with_untracked(look)
    }

    fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        PageStore::apply(*self, edit)
    }

    fn new_game_id(&mut self) -> GameId {
        clock::new_game_id()
    }

    fn today(&self) -> u32 {
        clock::today()
    }
}

/// The session as of its latest move.
struct Latest {
    tree: String,
    revision: u32,
    session: Session,
    saved: Saved,
}

/// A handle on the game in progress.
#[derive(Clone, Copy)]
pub struct Playing {
    page_store: PageStore,
    mode: RwSignal<Mode>,
    latest: RwSignal<Option<Latest>>,
    session: Memo<Option<Session>>,
    view: Memo<Option<View>>,
}

/// The handle that [`Playing::provide`] made.
pub fn use_playing() -> Playing {
    expect_context()
}

impl Playing {
    /// Resumes the saved game, if any, and makes the handle available to every screen.
    pub fn provide(page_store: PageStore) -> Self {
        let is_classic = page_store.setting(MODE_SETTING).as_deref() == Some(CLASSIC);
        let mode = RwSignal::new(if is_classic { Mode::Classic } else { Mode::Guesser });
        let latest = RwSignal::new(None::<Latest>);
        let session = Memo::new(move |_| {
            let (tree, revision) = (page_store.key(), page_store.with_store_untracked(TreeStore::revision));
            page_store.with(|engine| match &*latest.read() {
                _ if page_store.awaited().is_some() => None,
                Some(latest) if latest.tree == tree && latest.revision == revision => {
                    Some(latest.session.clone())
                }
                Some(latest) if latest.tree == tree => Some(Session::resume(&latest.saved, engine)),
                _ => Some(Session::resume(&saved_game::load(&tree, engine.knowledge())?, engine)),
            })
        });
        let view = Memo::new(move |_| {
            session.with(|session| page_store.with(|engine| Some(session.as_ref()?.view(engine))))
        });
        let playing = Self { page_store, mode, latest, session, view };
        provide_context(playing);
        playing
    }

    /// What the game shows, if there is one. Reactive.
    pub fn view(self) -> Option<View> {
        end_with_reader(&ArcMemo::from(self.view));
        self.view.get()
    }

    /// Reads the session, if there is one. Reactive.
    pub fn with_session<T>(self, read: impl FnOnce(&Engine, &Session) -> T) -> Option<T> {
        end_with_reader(&ArcMemo::from(self.session));
        self.session.with(|session| self.page_store.with(|engine| Some(read(engine, session.as_ref()?))))
    }

    /// Reads the game, if there is one. Reactive.
    pub fn with<T>(self, read: impl FnOnce(&Engine, &Game) -> T) -> Option<T> {
        self.with_session(|engine, session| read(engine, session.game()))
    }

    /// Like [`Playing::with`], for event handlers.
    pub fn with_untracked<T>(self, read: impl FnOnce(&Engine, &Game) -> T) -> Option<T> {
        untrack(|| self.with(read))
    }

    /// Whether a game has begun and has not been seen through. Reactive.
    pub fn is_under_way(self) -> bool {
        self.with_session(|engine, session| session.is_under_way(engine)).unwrap_or(false)
    }

    /// The node at which the latest game ended, or has got to. Reactive.
    pub fn last_path(self) -> Option<NodeId> {
        self.with_session(|engine, session| session.trail_end(engine)).flatten().or_else(|| {
            self.page_store.with(|engine| {
                let last = engine.knowledge().games().last()?;
                engine.knowledge().nearest_leaf(last.thing, &last.answers)
            })
        })
    }

    /// How new games are played. Reactive.
    pub fn mode(self) -> Mode {
        end_with_reader(&self.mode);
        self.mode.get()
    }

    /// Chooses how new games are played, now and on later visits.
    pub fn set_mode(self, mode: Mode) {
        self.mode.set(mode);
        self.page_store.set_setting(MODE_SETTING, if mode == Mode::Classic { CLASSIC } else { "guesser" });
    }

    /// Begins a new game.
    pub fn start(self) {
        if untrack(|| self.page_store.awaited()).is_some() {
            // The game screen starts one when the tree has arrived.
            self.latest.set(None);
            return saved_game::forget(&untrack(|| self.page_store.key()));
        }
        let game = Game::new(self.mode.get_untracked(), clock::new_game_id());
        self.keep(self.page_store.with_untracked(|engine| Session::new(game, engine)));
    }

    /// Begins a Classic game at one node, and shows it.
    pub fn start_at(self, node: NodeId) {
        self.keep(self.page_store.with_untracked(|engine| {
            Session::new(Game::starting_at(engine.knowledge().tree(), node, clock::new_game_id()), engine)
        }));
        route::go(Route::Play);
    }

    /// Passes on what the player did, and tells them if it could not be done.
    pub fn send(self, event: Event) {
        if let Err(refusal) = self.try_send(event) {
            toast(sentence(&refusal));
        }
    }

    /// Like [`Playing::send`], for a caller that has a better place for the refusal.
    pub fn try_send(mut self, event: Event) -> Result<(), Refusal> {
        let Some(mut session) = self.session.get_untracked() else { return Ok(()) };
        session.handle(event, &mut self.page_store)?;
        self.keep(session);
        Ok(())
    }

    fn keep(self, session: Session) {
        let (tree, is_stored) = untrack(|| (self.page_store.key(), self.page_store.current().is_some()));
        let (saved, is_under_way) =
            self.page_store.with_untracked(|engine| (session.save(engine), session.is_under_way(engine)));
        saved_game::save(&tree, &saved, is_stored && is_under_way);
        if is_stored {
            scores::count_game(session.game());
        }
        let revision = self.page_store.with_store_untracked(TreeStore::revision);
        self.latest.set(Some(Latest { tree, revision, session, saved }));
    }
}
