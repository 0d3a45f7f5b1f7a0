//! The things of a built-in tree, which say a plain no to nearly everything and list only the rest.
//!
//! A row of numbers for each would be most of the program's memory, so they are read where they are.

use crate::knowledge::{Facts, QuestionId};

/// The things whose every estimate is a stated fact.
#[derive(Clone, Debug, Default)]
pub struct Listed {
    /// By thing id. `None` for a thing that has a row of its own.
    facts: Vec<Option<Facts>>,
    /// For each question, the things that list it.
    listers: Vec<Vec<u32>>,
    /// The share of yes of each of those, in 255ths.
    shares: Vec<Vec<u8>>,
    covered: usize,
}

impl Listed {
    /// Indexes the facts of things that say no to the first `covered` questions unless they list them.
    pub fn new(facts: Vec<Option<Facts>>, covered: usize, question_limit: usize) -> Self {
        let (mut listers, mut shares) = (vec![Vec::new(); question_limit], vec![Vec::new(); question_limit]);
        for (thing, facts) in (0..).zip(&facts) {
            for &(question, tally) in facts.iter().flat_map(Facts::listed) {
                listers[question.index()].push(thing);
                shares[question.index()].push((u32::from(tally.yes) * 255 / tally.total()) as u8);
            }
        }
        Self { facts, listers, shares, covered }
    }

    pub fn facts(&self, thing: usize) -> Option<&Facts> {
        self.facts.get(thing)?.as_ref()
    }

    /// Gives up a thing that now has a row of its own. [`Listed::column`] still has its old facts.
    pub fn release(&mut self, thing: usize) {
        self.facts.get_mut(thing).into_iter().for_each(|facts| *facts = None);
    }

    /// Whether these things all have an answer to the question.
    pub fn covers(&self, question: QuestionId) -> bool {
        question.index() < self.covered
    }

    /// The things that list a question, each with its share of yes.
    pub fn column(&self, question: QuestionId) -> impl Iterator<Item = (usize, f32)> {
        let column = self.listers.get(question.index()).zip(self.shares.get(question.index()));
        let entries = column.into_iter().flat_map(|(things, shares)| things.iter().zip(shares));
        entries.map(|(&thing, &share)| (thing as usize, f32::from(share) / 255.0))
    }
}
