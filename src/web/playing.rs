//! The game in progress on the open tree.
//!
//! Every move ends in [`Playing::keep`], which saves the game. When the knowledge changes under
//! it, by an edit, a lesson or another tab, the game is resumed from its saved text.

use leptos::prelude::*;

use super::browser::clock::{new_game_id, today};
use super::route::{self, Route};
use super::shelf::Shelf;
use super::subscription::end_with_reader;
use crate::knowledge::{Answer, Distinction, Edit, EditError, Name, QuestionId};
use crate::play::{Engine, Game, Mode, Phase};
use crate::store::TreeId;
use crate::tree::NodeId;

const MODE_SETTING: &str = "mode";
const CLASSIC: &str = "classic";

/// This tab's game as of its latest move.
struct Latest {
    tree: Option<TreeId>,
    revision: u32,
    game: Game,
    text: String,
}

/// A handle on the game in progress.
#[derive(Clone, Copy)]
pub struct Playing {
    shelf: Shelf,
    mode: RwSignal<Mode>,
    /// Counts changes to the open knowledge.
    revision: Memo<u32>,
    latest: RwSignal<Option<Latest>>,
    game: Memo<Option<Game>>,
    phase: Memo<Option<Phase>>,
}

/// The handle that [`Playing::provide`] made.
pub fn use_playing() -> Playing {
    expect_context()
}

impl Playing {
    /// Resumes the saved game, if any, and makes the handle available to every screen.
    pub fn provide(shelf: Shelf) -> Self {
        let is_classic = shelf.setting(MODE_SETTING).as_deref() == Some(CLASSIC);
        let mode = RwSignal::new(if is_classic { Mode::Classic } else { Mode::Guesser });
        let revision =
            Memo::new(move |last: Option<&u32>| shelf.with(|_| last.map_or(0, |last| last.wrapping_add(1))));
        let latest = RwSignal::new(None::<Latest>);
        let game = Memo::new(move |_| {
            let (revision, tree) = (revision.get(), shelf.current());
            let resume = |text: &str| shelf.with_untracked(|engine| engine.resume(text));
            match &*latest.read() {
                Some(latest) if latest.tree == tree && latest.revision == revision => {
                    Some(latest.game.clone())
                }
                Some(latest) if latest.tree == tree => resume(&latest.text),
                _ => resume(&shelf.saved_game()?),
            }
        });
        let phase =
            Memo::new(move |_| game.with(|game| shelf.with(|engine| Some(engine.phase(game.as_ref()?)))));
        let playing = Self { shelf, mode, revision, latest, game, phase };
        provide_context(playing);
        playing
    }

    /// Where the game stands, if there is one. Reactive.
    pub fn phase(self) -> Option<Phase> {
        end_with_reader(&ArcMemo::from(self.phase));
        self.phase.get()
    }

    /// Reads the game, if there is one. Reactive.
    pub fn with<T>(self, read: impl FnOnce(&Engine, &Game) -> T) -> Option<T> {
        end_with_reader(&ArcMemo::from(self.game));
        self.game.with(|game| self.shelf.with(|engine| Some(read(engine, game.as_ref()?))))
    }

    /// Like [`Playing::with`], for event handlers.
    pub fn with_untracked<T>(self, read: impl FnOnce(&Engine, &Game) -> T) -> Option<T> {
        untrack(|| self.with(read))
    }

    /// Whether a game has begun and has not been seen through. Reactive.
    pub fn is_under_way(self) -> bool {
        self.with(|_, game| !game.turns().is_empty()).unwrap_or(false)
            && matches!(self.phase(), Some(Phase::Playing(_) | Phase::Conceded | Phase::Stumped))
    }

    /// Whether the game has been learned. Reactive.
    pub fn is_learned(self) -> bool {
        self.with(|engine, game| engine.record_of(game).is_some()).unwrap_or(false)
    }

    /// The node at which the latest game ended, or has got to. Reactive.
    pub fn last_path(self) -> Option<NodeId> {
        self.with(|engine, game| engine.trail_end(game)).flatten().or_else(|| {
            self.shelf.with(|engine| {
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
        self.shelf.set_setting(MODE_SETTING, if mode == Mode::Classic { CLASSIC } else { "guesser" });
    }

    /// Begins a new game.
    pub fn start(self) {
        self.keep(Game::new(self.mode.get_untracked(), new_game_id()));
    }

    /// Begins a Classic game at one node, and shows it.
    pub fn start_at(self, node: NodeId) {
        self.keep(
            self.shelf
                .with_untracked(|engine| Game::starting_at(engine.knowledge().tree(), node, new_game_id())),
        );
        route::go(Route::Play);
    }

    /// Answers the question or guess. A won game is learned at once, so closing the page loses nothing.
    pub fn answer(self, answer: Answer) {
        self.change(|engine, game| _ = engine.answer(game, answer));
        self.learn_win();
    }

    /// Takes back the last answer.
    pub fn back(self) {
        self.forget();
        self.change(|_, game| game.back());
    }

    /// Returns to the moment when `turns` turns had been taken.
    pub fn rewind(self, turns: usize) {
        self.forget();
        self.change(|_, game| game.rewind(turns));
    }

    /// Lets Twigged go on past its turns.
    pub fn keep_trying(self) {
        self.change(|_, game| game.keep_trying());
    }

    /// Ends the guessing, to say what the thing was.
    pub fn stop(self) {
        self.change(|_, game| game.stop());
    }

    /// Fixes a slip, or restores it, in the game and in anything learned from it.
    pub fn correct(self, question: QuestionId, answer: Option<Answer>) {
        let was_learned = untrack(|| self.is_learned());
        self.forget();
        self.change(|_, game| game.correct(question, answer));
        if was_learned {
            self.learn_win();
        }
    }

    /// Learns from the game, if it was won.
    pub fn learn_win(self) {
        if let Some(Some(lesson)) = self.with_untracked(|engine, game| engine.lesson_of_win(game, today())) {
            // The words all come from the knowledge itself, so they cannot be refused.
            _ = self.shelf.apply(Edit::Learn(lesson));
        }
    }

    /// Learns from a game that was not won.
    pub fn teach(self, thing: Name, distinction: Option<Distinction>) -> Result<(), EditError> {
        let lesson = self.with_untracked(|engine, game| engine.lesson(game, thing, distinction, today()));
        lesson.map_or(Ok(()), |lesson| self.shelf.apply(Edit::Learn(lesson)).map(drop))
    }

    /// Takes back whatever was learned from the game.
    pub fn forget(self) {
        if let Some(Some(id)) =
            self.with_untracked(|engine, game| engine.record_of(game).map(|record| record.id))
        {
            _ = self.shelf.apply(Edit::Forget(id));
        }
    }

    fn change(self, change: impl FnOnce(&Engine, &mut Game)) {
        if let Some(mut game) = self.game.get_untracked() {
            self.shelf.with_untracked(|engine| change(engine, &mut game));
            self.keep(game);
        }
    }

    fn keep(self, game: Game) {
        let text = self.shelf.with_untracked(|engine| engine.save(&game));
        self.shelf.save_game(Some(text.clone()));
        let (tree, revision) = untrack(|| (self.shelf.current(), self.revision.get()));
        self.latest.set(Some(Latest { tree, revision, game, text }));
    }
}
