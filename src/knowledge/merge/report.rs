//! What a merge gains and loses, in the words that the page and the terminal share.

use crate::knowledge::reach::{GUESSES, is_in_reach, spots};
use crate::knowledge::wording::{counted, quoted, quoted_up_to};
use crate::knowledge::{Knowledge, QuestionId, ThingId};
use crate::tree::Branch;

/// The result of a merge, and what to tell the player about it.
#[derive(Clone, Debug)]
pub struct Merged {
    /// Everything from every tree. Our ids still mean what they did.
    pub knowledge: Knowledge,
    /// What each added tree brought that none before it had.
    pub gains: Vec<Gain>,
    /// Things that Classic got to in an added tree, and has no turn or guess left for in the result.
    pub out_of_reach: Vec<ThingId>,
    /// Things with no answer to some questions on the way, and no room on both sides of them all.
    pub unsure: Vec<ThingId>,
}

impl Merged {
    /// What gets worse, a sentence for each sort of loss.
    pub fn losses(&self) -> Vec<String> {
        let spots = spots(&self.knowledge.tree, self.knowledge.thing_limit());
        let (crowded, deep): (Vec<_>, Vec<_>) = self
            .out_of_reach
            .iter()
            .partition(|id| spots[id.index()].iter().any(|spot| is_in_reach(spot.depth, GUESSES - 1)));
        let losses = [
            ("Classic has no time in 20 turns for", &deep, "The guesser is not held back by this."),
            (
                "Classic has no guess left for",
                &crowded,
                "A game has 3 guesses, and no question on the way tells these from the things guessed first.",
            ),
            ("Classic may miss", &self.unsure, "Nobody has said how they answer some questions on the way."),
        ];
        let losses = losses.into_iter().filter(|loss| !loss.1.is_empty());
        let sentence = |(loss, things, remark): (&str, &Vec<ThingId>, &str)| {
            format!("{loss} {}: {}. {remark}", counted(things.len(), "thing"), self.knowledge.listed(things))
        };
        losses.map(sentence).collect()
    }
}

/// What one tree added to a merge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    /// Its new things.
    pub things: Vec<ThingId>,
    /// How many questions were new.
    pub questions: usize,
    /// How many games were new.
    pub games: usize,
    /// Where it says the opposite of what was known. Both answers are kept.
    pub disagreements: Vec<Disagreement>,
    /// Its names that were taken to mean a thing that we call something else.
    pub taken_as: Vec<(String, ThingId)>,
    /// Built-in things that it has, and that stay removed from ours.
    pub left_out: Vec<String>,
    /// Whether it was so deep that only the first and last answers on the way to some things were kept.
    pub shortened: bool,
}

impl Gain {
    /// "2 new things, 1 new question, 5 new games", or "no new things".
    pub fn summary(&self) -> String {
        let counts =
            [(self.things.len(), "new thing"), (self.questions, "new question"), (self.games, "new game")];
        let parts: Vec<_> =
            counts.iter().filter(|count| count.0 > 0).map(|&(count, noun)| counted(count, noun)).collect();
        if parts.is_empty() { "no new things".to_owned() } else { parts.join(", ") }
    }

    /// A sentence for each thing that was decided on the way, given the merged knowledge.
    pub fn remarks(&self, merged: &Knowledge) -> Vec<String> {
        let pairs = self
            .taken_as
            .iter()
            .map(|(name, id)| format!("{} as {}", quoted(name), quoted(merged.thing_text(*id))));
        let mut remarks = Vec::new();
        if !self.taken_as.is_empty() {
            remarks.push(format!("Taken as the same thing: {}.", Vec::from_iter(pairs).join(", ")));
        }
        if !self.left_out.is_empty() {
            const MOST_NAMED: usize = 10;
            let names = quoted_up_to(&self.left_out, MOST_NAMED);
            remarks.push(format!("Left out, because you removed them: {names}."));
        }
        if self.shortened {
            remarks.push(
                "It is so deep that only the first and last answers on the way to each thing are kept."
                    .into(),
            );
        }
        remarks
    }
}

/// One answer on which two trees differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disagreement {
    /// About what.
    pub thing: ThingId,
    /// On which question.
    pub question: QuestionId,
    /// What the added tree says.
    pub theirs: Branch,
}
