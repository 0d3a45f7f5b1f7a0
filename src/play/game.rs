//! One game, as the list of turns taken. Going back is a shorter list.

use crate::knowledge::{Answer, GameId, KnowledgeTree, QuestionId, ThingId};
use crate::tree::{Branch, NodeId};

/// Questions and guesses that Twigged may use before the player has won.
pub const TURNS: usize = 20;

/// Wrong guesses that Twigged may make before the player has won.
pub const GUESSES: usize = 3;

/// How the next move is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Weighs every thing against every answer, and survives wrong ones.
    #[default]
    Guesser,
    /// Walks the tree. Guides are always played this way.
    Classic,
}

/// Something put to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prompt {
    /// A question.
    Ask(QuestionId),
    /// "Is it this?"
    Guess(ThingId),
}

/// A prompt and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// What was asked or guessed.
    pub prompt: Prompt,
    /// What the player said.
    pub answer: Answer,
}

impl Turn {
    /// The thing guessed, if the guess was wrong.
    pub fn miss(self) -> Option<ThingId> {
        self.guess().filter(|_| self.answer.lean() != Some(Branch::Yes))
    }

    /// The thing guessed, if the guess was right.
    pub fn hit(self) -> Option<ThingId> {
        self.guess().filter(|_| self.answer.lean() == Some(Branch::Yes))
    }

    fn guess(self) -> Option<ThingId> {
        match self.prompt {
            Prompt::Guess(thing) => Some(thing),
            Prompt::Ask(_) => None,
        }
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for an answer.
    Playing(Prompt),
    /// The last guess was right.
    Won(ThingId),
    /// Out of turns or guesses, but not of ideas: see [`Game::keep_trying`].
    Conceded,
    /// Nothing is left to try, or the player chose to tell.
    Stumped,
    /// It was not guessed, and has been learned.
    Taught(ThingId),
    /// A guide has reached an outcome.
    Outcome(ThingId),
    /// A guide has reached a branch that is not written yet.
    Unfinished,
}

/// The state of one game. Its ids belong to the knowledge that it is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) id: GameId,
    pub(super) mode: Mode,
    pub(super) turns: Vec<Turn>,
    /// Leading turns that were filled in to start part-way down the tree. They are free.
    pub(super) head_start: usize,
    pub(super) in_overtime: bool,
    pub(super) stopped: bool,
    /// Slips fixed afterwards. They change what is learned, but not the game that was played.
    pub(super) corrections: Vec<(QuestionId, Answer)>,
}

impl Game {
    /// A game with no turns yet. The id should be random, as it also varies the opening.
    pub fn new(mode: Mode, id: GameId) -> Self {
        Self {
            id,
            mode,
            turns: Vec::new(),
            head_start: 0,
            in_overtime: false,
            stopped: false,
            corrections: Vec::new(),
        }
    }

    /// A Classic game that begins at any node, as if the answers leading there had been given.
    pub fn starting_at(tree: &KnowledgeTree, node: NodeId, id: GameId) -> Self {
        let path = tree.path(node).into_iter();
        let turns: Vec<_> = path
            .map(|step| Turn { prompt: Prompt::Ask(*step.question), answer: step.branch.into() })
            .collect();
        Self { head_start: turns.len(), turns, ..Self::new(Mode::Classic, id) }
    }

    /// Which game this is.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// How its moves are chosen.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Every turn so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The turns that count toward [`TURNS`].
    pub fn turns_used(&self) -> usize {
        self.turns.len() - self.head_start
    }

    /// The things guessed wrongly, in order.
    pub fn misses(&self) -> impl Iterator<Item = ThingId> {
        self.turns.iter().filter_map(|turn| turn.miss())
    }

    /// Whether the player has won, and let Twigged go on.
    pub fn in_overtime(&self) -> bool {
        self.in_overtime
    }

    /// The answers to questions, in order, with any slips fixed.
    pub fn answers(&self) -> Vec<(QuestionId, Answer)> {
        let asked = self.turns.iter().filter_map(|turn| match turn.prompt {
            Prompt::Ask(question) => Some((question, self.correction(question).unwrap_or(turn.answer))),
            Prompt::Guess(_) => None,
        });
        asked.collect()
    }

    /// Returns to the moment when `turns` turns had been taken.
    pub fn rewind(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.head_start = self.head_start.min(turns);
        self.in_overtime &= self.is_out_of_turns();
        self.stopped = false;
        self.corrections.clear();
    }

    /// Whether the player has done anything that [`Game::back`] could take back.
    pub fn can_go_back(&self) -> bool {
        self.stopped || !self.turns.is_empty()
    }

    /// Takes back the last thing that the player did.
    pub fn back(&mut self) {
        self.rewind(self.turns.len().saturating_sub(usize::from(!self.stopped)));
    }

    /// Lets Twigged go on after it has conceded.
    pub fn keep_trying(&mut self) {
        self.in_overtime = self.is_out_of_turns();
    }

    /// Ends the guessing, so that the player can say what it was.
    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// Fixes a slip before the game is learned, or with `None` restores what was said.
    pub fn correct(&mut self, question: QuestionId, answer: Option<Answer>) {
        self.corrections.retain(|(corrected, _)| *corrected != question);
        self.corrections.extend(answer.map(|answer| (question, answer)));
    }

    /// What an answer was changed to by [`Game::correct`].
    pub fn correction(&self, question: QuestionId) -> Option<Answer> {
        self.corrections.iter().find(|(corrected, _)| *corrected == question).map(|&(_, answer)| answer)
    }

    pub(super) fn hit(&self) -> Option<ThingId> {
        self.turns.last()?.hit()
    }

    pub(super) fn is_out_of_turns(&self) -> bool {
        self.turns_used() >= TURNS || self.misses().count() >= GUESSES
    }
}
