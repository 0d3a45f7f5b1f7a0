//! Keeping the games in which the player guesses, each in a log of its own.

use std::rc::Rc;

use super::{StoreError, TreeId, TreeStore};
use crate::knowledge::GameId;
use crate::play::asker::{
    Answerer, Correction, NoSecret, Occasion, Reply, Round, SCORES, SavedRound, Scores,
};

/// How many finished games keep their questions. The others keep only their results.
const KEPT_WHOLE: usize = 30;

impl TreeStore {
    /// The open tree's game that has the name `shown`, or else its unfinished one, or a new one with this id.
    pub fn round(&self, shown: Option<&str>, id: GameId) -> Result<Round, NoSecret> {
        let (knowledge, edition) = (self.engine().knowledge(), self.edition());
        let answerer = Rc::new(Answerer::new(knowledge.clone(), edition, &edition.wordings));
        let earlier = self.rounds_of_open_tree();
        let playable = || earlier.iter().filter(|round| knowledge.find_thing(&round.secret).is_some());
        let resumed = playable()
            .find(|round| Some(&*round.name()) == shown)
            .or_else(|| playable().find(|round| !round.is_over()));
        let saved = match resumed {
            Some(saved) => saved.clone(),
            None => {
                let recent = Vec::from_iter(earlier.iter().map(|round| round.secret.clone()));
                SavedRound::new(self.occasion(), id, answerer.pick_secret(id, &recent)?)
            }
        };
        Round::new(answerer, saved)
    }

    /// A game with all that any tab has added to it.
    pub fn resume_round(&self, round: &SavedRound) -> SavedRound {
        let name = round.name();
        // Lines that storage has lost are still this tab's.
        let lines = [self.log(&name), round.lines()].concat();
        let mut round = SavedRound::read(&lines).unwrap_or_else(|| round.clone());
        let score = Scores::read(&self.log(SCORES)).of(&name).cloned();
        round.score = score.filter(|score| !round.is_over() || *score != round.result());
        round
    }

    /// Stores a game's new turns, and counts it once it is over.
    pub fn keep_round(&mut self, round: &SavedRound) {
        self.add_to_log(&round.name(), &round.lines());
        if round.is_over() && self.add_to_log(SCORES, &[round.result().line(&round.name())]) {
            let (scores, names) = (self.log(SCORES), self.log_names());
            let finished = scores.iter().rev().filter_map(|line| line.split(' ').nth(1));
            for name in finished.filter(|name| names.iter().any(|it| it == name)).skip(KEPT_WHOLE) {
                self.remove_log(name);
            }
        }
    }

    /// Every game whose questions are kept.
    pub(super) fn rounds(&self) -> Vec<SavedRound> {
        self.log_names()
            .iter()
            .filter(|name| *name != SCORES)
            .filter_map(|name| SavedRound::read(&self.log(name)))
            .collect()
    }

    /// Where a secret that is picked from the open tree comes from.
    pub(super) fn occasion(&self) -> Occasion {
        Occasion::Tree(self.id().to_string(), self.entry(self.id()).title)
    }

    /// The games whose secrets were picked from the open tree.
    pub(super) fn rounds_of_open_tree(&self) -> Vec<SavedRound> {
        let (mut rounds, here) = (self.rounds(), self.occasion());
        rounds.retain(|round| match (&round.occasion, &here) {
            (Occasion::Tree(key, title), Occasion::Tree(this_key, this_title)) => {
                key == this_key || title == this_title
            }
            _ => false,
        });
        rounds
    }

    /// Makes any tree give another answer, and says whether it still has the thing.
    pub fn correct(
        &mut self,
        tree: TreeId,
        correction: &Correction,
        reply: Reply,
    ) -> Result<bool, StoreError> {
        let edit = match self.id() == tree {
            true => correction.edit(self.engine().knowledge(), reply),
            false => correction.edit(&self.read(tree)?, reply),
        };
        match edit {
            Some(edit) if self.id() == tree => self.apply(edit)?,
            Some(edit) => self.edit(tree, edit)?,
            None => return Ok(false),
        }
        Ok(true)
    }
}
