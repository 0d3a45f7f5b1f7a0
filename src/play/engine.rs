//! Knowledge ready to play: with what is derived from it kept in step.

use std::cell::{Cell, OnceCell, RefCell};

use super::classic::{Side, Walker};
use super::game::Next;
use super::guesser::{Candidate, Guesser, Reasons};
use super::{Game, Mode, Phase, Prompt, Turn};
use crate::knowledge::{Answer, Edit, EditError, GameId, GameRecord, Kind, Knowledge, QuestionId, ThingId};
use crate::tree::{Branch, NodeId};

/// The one owner of some [`Knowledge`] while it is played and edited.
#[derive(Debug)]
pub struct Engine {
    knowledge: Knowledge,
    guesser: OnceCell<RefCell<Guesser>>,
    /// The latest edit's game, if that edit is a lesson that the guesser has yet to take in. It
    /// waits until it is next needed, so a lesson that is taken back at once costs it nothing.
    unheard: Cell<Option<GameId>>,
    sizes: OnceCell<Vec<u32>>,
    /// The further question last chosen, and for which game. It is offered first, and asked later.
    further: Cell<Option<(GameId, Option<QuestionId>)>>,
}

impl Engine {
    /// Wraps knowledge. The guesser is built when it is first needed.
    pub fn new(knowledge: Knowledge) -> Self {
        Self {
            knowledge,
            guesser: OnceCell::new(),
            unheard: Cell::new(None),
            sizes: OnceCell::new(),
            further: Cell::new(None),
        }
    }

    /// What is known now.
    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// Makes a change. Returns whether anything changed.
    pub fn apply(&mut self, edit: Edit) -> Result<bool, EditError> {
        self.apply_by(edit, |knowledge, edit| Ok(!knowledge.apply(edit)?.is_empty()))
    }

    /// Like [`Engine::apply`], for a caller that has `make` apply the edit so as to keep its undo.
    pub(crate) fn apply_by(
        &mut self,
        edit: Edit,
        make: impl FnOnce(&mut Knowledge, Edit) -> Result<bool, EditError>,
    ) -> Result<bool, EditError> {
        let (lesson, is_retraction) = match &edit {
            Edit::Learn(lesson) => (Some(lesson.id), false),
            Edit::Forget(receipt) => (None, self.unheard.get() == Some(receipt.game)),
            _ => (None, false),
        };
        if lesson.is_some() {
            self.inform_guesser();
        }
        if !make(&mut self.knowledge, edit)? {
            return Ok(false);
        }
        self.sizes.take();
        self.further.take();
        self.unheard.set(lesson);
        // Forgetting the latest lesson brings back exactly the knowledge that the guesser has.
        if lesson.is_none() && !is_retraction {
            self.guesser.take();
        }
        Ok(true)
    }

    /// Changes the knowledge in any other way. `change` returns whether it did, and so does this.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Knowledge) -> bool) -> bool {
        let has_changed = change(&mut self.knowledge);
        if has_changed {
            self.guesser.take();
            self.unheard.take();
            self.sizes.take();
            self.further.take();
        }
        has_changed
    }

    /// Builds the guesser now, so that the first question does not wait for it.
    pub fn warm_up(&self) {
        if self.knowledge.kind() == Kind::Guessing {
            self.with_guesser(|_| ());
        }
    }

    pub(super) fn with_guesser<T>(&self, use_it: impl FnOnce(&mut Guesser) -> T) -> T {
        self.inform_guesser();
        use_it(&mut self.guesser.get_or_init(|| RefCell::new(Guesser::new(&self.knowledge))).borrow_mut())
    }

    /// The further question that would teach the most about a learned game's thing.
    pub(super) fn follow_up(&self, game: &GameRecord) -> Option<QuestionId> {
        if let Some((_, chosen)) = self.further.get().filter(|it| it.0 == game.id) {
            return chosen;
        }
        let known = self.knowledge.facts_of(game.thing);
        // The answer will replace the lesson, which costs nothing as long as the guesser has not heard it.
        let chosen = match self.guesser.get().filter(|_| self.unheard.get() == Some(game.id)) {
            Some(guesser) => guesser.borrow_mut().follow_up(game, &known),
            None => self.with_guesser(|guesser| guesser.follow_up(game, &known)),
        };
        self.further.set(Some((game.id, chosen)));
        chosen
    }

    fn inform_guesser(&self) {
        if let (Some(_), Some(guesser), Some(game)) =
            (self.unheard.take(), self.guesser.get(), self.knowledge.games().last())
        {
            guesser.borrow_mut().learn(&self.knowledge, game);
        }
    }

    /// Whether a game follows the tree, as Classic and all guides do.
    pub fn walks(&self, game: &Game) -> bool {
        game.mode == Mode::Classic || self.knowledge.kind() == Kind::Guide
    }

    /// Where a game stands.
    pub fn phase(&self, game: &Game) -> Phase {
        if self.knowledge.kind() == Kind::Guide {
            return match self.prompt(game) {
                Some(Prompt::Guess(outcome)) => Phase::Outcome(outcome),
                Some(question) => Phase::Playing(question),
                None => Phase::Unfinished,
            };
        }
        if game.stopped {
            return Phase::Stumped;
        }
        if let Some(thing) = game.hit() {
            return Phase::Won(thing);
        }
        match self.prompt(game) {
            None => Phase::Stumped,
            Some(_) if game.is_out_of_turns() && !game.in_overtime => Phase::Conceded,
            Some(prompt) => Phase::Playing(prompt),
        }
    }

    /// Answers what is being asked. Returns whether anything was.
    pub fn answer(&self, game: &mut Game, answer: Answer) -> bool {
        let Phase::Playing(prompt) = self.phase(game) else { return false };
        game.take(Turn { prompt, answer });
        true
    }

    /// Records the next prompt in the game, so that nothing that is learned later can change it.
    pub(super) fn record_prompt(&self, game: &mut Game) {
        if game.recorded() == Next::Unchosen && game.hit().is_none() {
            game.next = self.prompt(game).map_or(Next::Nothing, Next::Prompt);
        }
    }

    fn prompt(&self, game: &Game) -> Option<Prompt> {
        match game.recorded() {
            Next::Prompt(prompt) => Some(prompt),
            Next::Nothing => None,
            Next::Unchosen if self.walks(game) => Walker::after(&self.knowledge, game.turns()).prompt(),
            Next::Unchosen => self.with_guesser(|guesser| guesser.next(game.turns(), game.id.0)),
        }
    }

    /// Where in the tree a game that walks it has got to.
    pub fn position(&self, game: &Game) -> Option<NodeId> {
        self.walks(game).then(|| Walker::after(&self.knowledge, game.turns()).node())?
    }

    /// How near a right guess seems, from 0 at the start to 1.
    pub fn warmth(&self, game: &Game) -> f32 {
        if !self.walks(game) {
            return self.with_guesser(|guesser| guesser.warmth(game.turns()));
        }
        let tree = self.knowledge.tree();
        let sizes = self.sizes.get_or_init(|| self.knowledge.things_below());
        let bits_left = |node: Option<NodeId>| node.map(|id| (sizes[id.index()].max(1) as f32).log2());
        match (bits_left(self.position(game)), bits_left(tree.root())) {
            (Some(left), Some(all)) if all > 0.0 => 1.0 - left / all,
            (Some(_), _) => 1.0,
            (None, _) => 0.0,
        }
    }

    /// What lies on the yes side and the no side of the question that a Classic game is at.
    pub fn sides(&self, game: &Game) -> Option<[Side; 2]> {
        let id = self.position(game).filter(|&id| self.knowledge.tree().question(id).is_some())?;
        Some(Branch::BOTH.map(|branch| Side::of(&self.knowledge, id, branch)))
    }

    /// The things that the guesser thinks likeliest, best first.
    pub fn leaders(&self, game: &Game, count: usize) -> Vec<Candidate> {
        self.with_guesser(|guesser| guesser.leaders(game.turns(), count))
    }

    /// The guesser's figures for a question, and for so many `others` that it could ask.
    pub(crate) fn reasons(&self, game: &Game, asked: QuestionId, others: usize) -> Reasons {
        self.with_guesser(|guesser| guesser.reasons(game.turns(), game.id.0, asked, others))
    }

    /// The chance that somebody thinking of `thing` says yes to `question`.
    pub fn expects(&self, thing: ThingId, question: QuestionId) -> f32 {
        self.with_guesser(|guesser| guesser.expects(thing, question))
    }
}
