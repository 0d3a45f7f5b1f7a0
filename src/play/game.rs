//! One game, as the prompts that it has shown and the answers to them.

use crate::knowledge::reach::{GUESSES, TURNS};
use crate::knowledge::{Answer, GameId, Knowledge, KnowledgeTree, QuestionId, ThingId};
use crate::tree::{Branch, NodeId};

/// How the next move is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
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

impl Prompt {
    /// The words that put it to the player.
    pub fn text(self, knowledge: &Knowledge) -> String {
        match self {
            Self::Ask(question) => knowledge.shown_question(question),
            Self::Guess(id) => knowledge
                .thing(id)
                .map(|thing| ["Is it ", &thing.name.phrase(), "?"].concat())
                .unwrap_or_default(),
        }
    }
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

    /// The thing guessed, if the guess was wrong but [close](Answer::CLOSE).
    pub fn close_miss(self) -> Option<ThingId> {
        self.guess().filter(|_| self.answer == Answer::CLOSE)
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
    /// A guide has reached an outcome.
    Outcome(ThingId),
    /// A guide has reached a branch that is not written yet.
    Unfinished,
}

/// What follows the last answer of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Next<P = Prompt> {
    Unchosen,
    Prompt(P),
    /// Nothing was left to try.
    Nothing,
}

/// The state of one game. Its ids belong to the knowledge that it is played on.
///
/// A prompt is chosen once and then recorded, since the guesser may choose otherwise after a reload
/// or a lesson. Going back keeps the later prompts, for as long as the answers stay the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) id: GameId,
    pub(super) mode: Mode,
    /// The turns taken, then those taken back.
    pub(super) shown: Vec<Turn>,
    pub(super) taken: usize,
    pub(super) next: Next,
    /// Leading turns that were filled in to start part-way down the tree. They are free.
    pub(super) head_start: usize,
    pub(super) in_overtime: bool,
    pub(super) stopped: bool,
}

impl Game {
    /// A game with no turns yet. The id should be random, as it also varies the opening.
    pub fn new(mode: Mode, id: GameId) -> Self {
        Self {
            id,
            mode,
            shown: Vec::new(),
            taken: 0,
            next: Next::Unchosen,
            head_start: 0,
            in_overtime: false,
            stopped: false,
        }
    }

    /// A Classic game that begins at any node, as if the answers leading there had been given.
    pub fn starting_at(tree: &KnowledgeTree, node: NodeId, id: GameId) -> Self {
        let path = tree.path(node).into_iter();
        let shown: Vec<_> = path
            .map(|step| Turn { prompt: Prompt::Ask(*step.question), answer: step.branch.into() })
            .collect();
        Self { head_start: shown.len(), taken: shown.len(), shown, ..Self::new(Mode::Classic, id) }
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
        &self.shown[..self.taken]
    }

    /// The turns that count toward [`TURNS`].
    pub fn turns_used(&self) -> usize {
        self.taken - self.head_start
    }

    /// The things guessed wrongly, in order.
    pub fn misses(&self) -> impl Iterator<Item = ThingId> {
        self.turns().iter().filter_map(|turn| turn.miss())
    }

    /// Whether the player has won, and let Twigged go on.
    pub fn in_overtime(&self) -> bool {
        self.in_overtime
    }

    /// The answers to questions, in order.
    pub fn answers(&self) -> Vec<(QuestionId, Answer)> {
        let asked = self.turns().iter().filter_map(|turn| match turn.prompt {
            Prompt::Ask(question) => Some((question, turn.answer)),
            Prompt::Guess(_) => None,
        });
        asked.collect()
    }

    /// Returns to the moment when `turns` turns had been taken.
    pub fn rewind(&mut self, turns: usize) {
        self.taken = self.taken.min(turns);
        self.head_start = self.head_start.min(turns);
        self.in_overtime &= self.is_out_of_turns();
        self.stopped = false;
    }

    /// Whether the player has done anything that [`Game::back`] could take back.
    pub fn can_go_back(&self) -> bool {
        self.stopped || self.taken > 0
    }

    /// Takes back the last thing that the player did.
    pub fn back(&mut self) {
        self.rewind(self.taken.saturating_sub(usize::from(!self.stopped)));
    }

    /// Lets Twigged go on after it has conceded.
    pub fn keep_trying(&mut self) {
        self.in_overtime = self.is_out_of_turns();
    }

    /// Ends the guessing, so that the player can say what it was.
    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// What comes now, as far as the game has recorded it.
    pub(super) fn recorded(&self) -> Next {
        self.shown.get(self.taken).map_or(self.next, |turn| Next::Prompt(turn.prompt))
    }

    pub(super) fn take(&mut self, turn: Turn) {
        if self.shown.get(self.taken) != Some(&turn) {
            self.shown.truncate(self.taken);
            self.shown.push(turn);
            self.next = Next::Unchosen;
        }
        self.taken += 1;
    }

    pub(super) fn hit(&self) -> Option<ThingId> {
        self.turns().last()?.hit()
    }

    pub(super) fn is_out_of_turns(&self) -> bool {
        self.turns_used() >= TURNS || self.misses().count() >= GUESSES
    }
}
