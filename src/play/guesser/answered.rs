//! Which things have an answer to each question outside the core.
//!
//! In a large taught tree few do, so a turn need not search every thing's answers.

use super::model::Profile;
use crate::knowledge::QuestionId;

#[derive(Clone, Debug, Default)]
pub struct Answered {
    /// The things of one question after those of another.
    things: Vec<u32>,
    /// By question, where its things start. One more says where the last end.
    starts: Vec<u32>,
    /// The things that have changed since, and so may have an answer to anything.
    revised: Vec<u32>,
}

impl Answered {
    pub fn new(profiles: &[Profile], question_limit: usize) -> Self {
        let mut starts = vec![0; question_limit + 1];
        for profile in profiles {
            for (question, _) in &profile.rest {
                starts[question.index()] += 1;
            }
        }
        // Each starts at its end, and moves back as its things are filled in.
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut things = vec![0; total as usize];
        for (thing, profile) in (0..).zip(profiles) {
            for (question, _) in &profile.rest {
                starts[question.index()] -= 1;
                things[starts[question.index()] as usize] = thing;
            }
        }
        Self { things, starts, revised: Vec::new() }
    }

    pub fn revise(&mut self, thing: u32) {
        if let Err(at) = self.revised.binary_search(&thing) {
            self.revised.insert(at, thing);
        }
    }

    /// Every thing that may have an answer to the question.
    pub fn things(&self, question: QuestionId) -> impl Iterator<Item = usize> {
        let indexed = match self.starts.get(question.index()..) {
            Some(&[start, end, ..]) => &self.things[start as usize..end as usize],
            _ => &[],
        };
        indexed.iter().chain(&self.revised).map(|&thing| thing as usize)
    }
}
