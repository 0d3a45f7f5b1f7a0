//! A compiled source: every thing's answer to every question.

use std::fmt;

use crate::knowledge::{
    Article, Draft, Facts, Invalid, Kind, Knowledge, Name, Question, QuestionId, Tally, Thing, Traits,
};

/// How many players' answers a built-in fact is worth. With fewer, the guesser takes a thing's
/// unusual facts for slips, and those are the facts that tell it from its neighbours.
const FACT_WEIGHT: u16 = 20;

/// How people answer one question about one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Written `-code`, or left out.
    No,
    /// Written `code-`.
    MostlyNo,
    /// People would split. Written `~code`.
    Sometimes,
    /// Written `code+`.
    MostlyYes,
    /// Written `code`.
    Yes,
}

impl Grade {
    /// Every grade, from no to yes.
    pub const ALL: [Self; 5] = [Self::No, Self::MostlyNo, Self::Sometimes, Self::MostlyYes, Self::Yes];

    /// Splits a fact such as `~swim` into its code and grade.
    pub(super) fn read(fact: &str) -> (&str, Self) {
        match fact.as_bytes() {
            [b'-', ..] => (&fact[1..], Self::No),
            [b'~', ..] => (&fact[1..], Self::Sometimes),
            [.., b'-'] => (&fact[..fact.len() - 1], Self::MostlyNo),
            [.., b'+'] => (&fact[..fact.len() - 1], Self::MostlyYes),
            _ => (fact, Self::Yes),
        }
    }

    /// `text` marked with this grade, as a source would have it.
    pub fn mark(self, text: &str) -> String {
        match self {
            Self::No => format!("-{text}"),
            Self::MostlyNo => format!("{text}-"),
            Self::Sometimes => format!("~{text}"),
            Self::MostlyYes => format!("{text}+"),
            Self::Yes => text.to_owned(),
        }
    }

    /// The tally that stands for this grade.
    pub fn tally(self) -> Tally {
        let percent = [0, 10, 50, 90, 100][self as usize];
        Tally { yes: percent * FACT_WEIGHT, no: (Tally::ONE - percent) * FACT_WEIGHT }
    }

    /// Whether most people would say yes, or `None` where they would split.
    pub fn leaning(self) -> Option<bool> {
        (self != Self::Sometimes).then_some(self > Self::Sometimes)
    }
}

/// One file of a source.
#[derive(Clone, Copy, Debug)]
pub struct SourceFile<'a> {
    /// Its path under `trees/`.
    pub path: &'a str,
    /// Its contents.
    pub text: &'a str,
}

/// A line of a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceLine<'a> {
    /// The file's path.
    pub path: &'a str,
    /// The line, counting from 1.
    pub line: usize,
}

impl fmt::Display for SourceLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.path, self.line)
    }
}

/// Something wrong with a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem<'a> {
    /// Where it is.
    pub place: SourceLine<'a>,
    /// What is wrong.
    pub message: String,
}

impl fmt::Display for Problem<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

/// A question as its source declares it.
#[derive(Clone, Debug)]
pub struct Column<'a> {
    /// The short name that never changes between releases.
    pub code: &'a str,
    /// The words that the player sees.
    pub text: &'a str,
    /// How people take it.
    pub traits: Traits,
    /// Where it is declared.
    pub place: SourceLine<'a>,
}

/// A thing with its groups and the rules applied.
#[derive(Clone, Debug)]
pub struct SheetRow<'a> {
    /// The word before its name.
    pub article: Article,
    /// The bare name, which never changes between releases.
    pub name: &'a str,
    /// How likely people are to think of it, from 1 to 9.
    pub likelihood: u8,
    /// What that likelihood is worth in this tree, in games.
    pub popularity: u32,
    /// Its emoji, or empty.
    pub emoji: &'a str,
    /// What else people call it.
    pub other_names: Vec<&'a str>,
    /// The path of its group, or empty.
    pub group: &'a str,
    /// Its answer to each of the sheet's columns.
    pub grades: Vec<Grade>,
    /// Where it is described.
    pub place: SourceLine<'a>,
}

/// Things against questions.
#[derive(Clone, Debug, Default)]
pub struct Sheet<'a> {
    /// The questions, in the order declared, without the skipped ones.
    pub columns: Vec<Column<'a>>,
    /// The things, in the order described.
    pub rows: Vec<SheetRow<'a>>,
    /// Lines that could not be read, and things that break a `never` line.
    pub problems: Vec<Problem<'a>>,
}

impl Sheet<'_> {
    /// The sheet as a guessing tree. Ids follow the order of the rows and columns.
    pub fn to_knowledge(&self, title: &str) -> Result<Knowledge, Invalid> {
        let invalid = |flaw| Invalid(vec![flaw]);
        let mut draft = Draft::new(Kind::Guessing, title);
        for column in &self.columns {
            draft
                .add_question(Question { traits: column.traits.clone(), ..Question::worded(column.text) })
                .map_err(invalid)?;
        }
        for row in &self.rows {
            draft.add_thing(row.to_thing()).map_err(invalid)?;
        }
        draft.finish()
    }
}

impl SheetRow<'_> {
    fn to_thing(&self) -> Thing {
        let listed = (0..).zip(&self.grades).filter(|(_, grade)| **grade != Grade::No);
        let facts = Facts::from_iter(listed.map(|(id, grade)| (QuestionId(id), grade.tally())));
        Thing {
            aliases: self.other_names.iter().map(|&name| name.to_owned()).collect(),
            emoji: self.emoji.to_owned(),
            popularity: self.popularity,
            facts: facts.with_unlisted(self.grades.len(), Grade::No.tally()),
            ..Thing::named(Name::new(self.name).with_article(self.article))
        }
    }
}
