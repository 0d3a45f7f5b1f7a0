//! The file that the build script makes of a built-in tree.
//!
//! It is JSON, so that hosts compress it, but only a list of a few long texts, so that it is quick to
//! read. Each release reads only its own files, so the form is free to change.

use std::str::{Bytes, Split};

use crate::knowledge::{
    Article, Draft, Facts, Kind, Knowledge, Leaf, Name, Question, QuestionId, Tally, Thing, ThingId, Traits,
};
use crate::tree::{Node, PreorderBuilder};

/// Ends each piece of text. The sources part their fields with it, so no text holds one.
const END: char = '|';

/// A number is written lowest digit first, in this base, with other characters for its last digit.
const BASE: u32 = 45;
const LAST_DIGITS: u8 = b'#';
const OTHER_DIGITS: u8 = LAST_DIGITS + BASE as u8;

// Like values compress better side by side.
const WORDS: usize = 0;
const EMOJI: usize = 1;
const DETAILS: usize = 2;
const RUN_STARTS: usize = 3;
const RUN_LENGTHS: usize = 4;
const SHAPE: usize = 5;
const COLUMNS: usize = 6;

/// What the file holds.
pub struct PackFile {
    pub knowledge: Knowledge,
    /// Each question's code, in order of id.
    pub codes: Vec<String>,
    /// The code and wording of each question that only earlier releases had.
    pub retired: Vec<(String, String)>,
    /// Each question's other wordings, with commas between.
    pub wordings: Vec<String>,
    /// Notes for the games in which the player guesses.
    pub asking: String,
}

/// Neighbouring things that give one question the same grade, as a family mostly does.
#[derive(Clone)]
struct Run {
    things: std::ops::Range<usize>,
    grade: usize,
}

#[allow(dead_code, reason = "only the build script writes")]
impl PackFile {
    /// Every thing must list only facts with one of the `grades`, and have the first for all others.
    pub fn write(&self, grades: &[Tally]) -> serde_json::Result<String> {
        let mut out = Writer::default();
        out.number(DETAILS, self.retired.len());
        self.retired.iter().flat_map(|(code, text)| [code, text]).for_each(|text| out.text(WORDS, text));
        out.number(DETAILS, self.codes.len());
        for (code, (_, Question { text, traits, .. })) in self.codes.iter().zip(self.knowledge.questions()) {
            [code, text, &traits.settles, &traits.needs].iter().for_each(|text| out.text(WORDS, text));
            [traits.stray_yes, traits.stray_no, traits.unsure]
                .iter()
                .for_each(|&it| out.number(DETAILS, it.into()));
        }
        self.wordings.iter().for_each(|list| out.text(WORDS, list));
        out.text(WORDS, &self.asking);
        out.number(DETAILS, self.knowledge.thing_limit());
        self.write_facts(&mut out, grades);
        for (_, thing) in self.knowledge.things() {
            out.text(WORDS, thing.name.text());
            out.number(DETAILS, thing.name.corrected_article().map_or(Article::ALL.len(), |it| it as usize));
            out.number(DETAILS, thing.aliases.len());
            thing.aliases.iter().for_each(|alias| out.text(WORDS, alias));
            out.text(EMOJI, &thing.emoji);
            out.number(DETAILS, thing.popularity as usize);
        }
        // A number past the questions' ids gives the size of a leaf.
        for node in self.knowledge.tree().preorder().filter_map(|visit| visit.node) {
            match node {
                Node::Question(question) => out.number(SHAPE, question.index()),
                Node::Leaf(leaf) => {
                    out.number(SHAPE, self.codes.len() + leaf.0.len());
                    leaf.things().for_each(|thing| out.number(SHAPE, thing.index()));
                }
            }
        }
        serde_json::to_string(&out.0)
    }

    fn write_facts(&self, out: &mut Writer, grades: &[Tally]) {
        out.number(DETAILS, grades.len());
        grades.iter().flat_map(|it| [it.yes, it.no]).for_each(|weight| out.number(DETAILS, weight.into()));
        let mut runs = vec![Vec::<Run>::new(); self.codes.len()];
        for (thing, facts) in self.knowledge.things().map(|(id, thing)| (id.index(), &thing.facts)) {
            for &(question, tally) in facts.listed() {
                let grade = grades.iter().position(|&grade| grade == tally).unwrap_or(0);
                match runs[question.index()].last_mut() {
                    Some(run) if run.things.end == thing && run.grade == grade => run.things.end += 1,
                    _ => runs[question.index()].push(Run { things: thing..thing + 1, grade }),
                }
            }
        }
        for runs in runs {
            out.number(DETAILS, runs.len());
            let mut end = 0;
            for Run { things, grade } in runs {
                out.number(RUN_STARTS, (things.start - end) * grades.len() + grade);
                out.number(RUN_LENGTHS, things.len());
                end = things.end;
            }
        }
    }
}

impl PackFile {
    /// Reads the file, unless it is damaged.
    pub fn read(text: &str, title: &str) -> Option<Self> {
        let columns: [String; COLUMNS] = serde_json::from_str::<Vec<String>>(text).ok()?.try_into().ok()?;
        let mut input = Reader {
            texts: [WORDS, EMOJI].map(|column| columns[column].split(END)),
            numbers: columns.each_ref().map(|column| column.bytes()),
        };
        let (mut draft, mut codes, mut retired) = (Draft::new(Kind::Guessing, title), Vec::new(), Vec::new());
        for _ in 0..input.number(DETAILS)? {
            retired.push((input.text(WORDS)?, input.text(WORDS)?));
        }
        for _ in 0..input.number(DETAILS)? {
            codes.push(input.text(WORDS)?);
            draft.add_question(input.question()?).ok()?;
        }
        let wordings = codes.iter().map(|_| input.text(WORDS)).collect::<Option<_>>()?;
        let asking = input.text(WORDS)?;
        let count = input.number(DETAILS).filter(|&count| count <= text.len())?;
        let mut things = Vec::with_capacity(count);
        for facts in input.facts(count, codes.len())? {
            things.push(Some(input.thing(facts)?));
        }
        draft.set_checked_things(things);

        let mut builder = PreorderBuilder::default();
        while let Some(number) = input.number(SHAPE) {
            let node = match number.checked_sub(codes.len()) {
                None => Node::Question(QuestionId(number as u32)),
                Some(size) => {
                    let things = (0..size).map_while(|_| input.number(SHAPE));
                    Node::Leaf(Leaf::derived(things.map(|id| ThingId(id as u32))))
                }
            };
            builder.push(Some(node)).ok()?;
        }
        draft.set_tree(builder.finish());
        Some(Self { knowledge: draft.finish().ok()?, codes, retired, wordings, asking })
    }

    /// A line of `Question?|wording,wording` for each question.
    pub fn wording_lines(&self) -> String {
        let mut lines = String::new();
        for ((_, question), list) in self.knowledge.questions().zip(&self.wordings) {
            [&question.text, "|", list, "\n"].iter().for_each(|part| lines.push_str(part));
        }
        lines
    }
}

#[derive(Default)]
struct Writer([String; COLUMNS]);

impl Writer {
    fn text(&mut self, column: usize, text: &str) {
        self.0[column].push_str(text);
        self.0[column].push(END);
    }

    fn number(&mut self, column: usize, number: usize) {
        let mut number = number as u32;
        while number >= BASE {
            self.0[column].push(char::from(OTHER_DIGITS + (number % BASE) as u8));
            number /= BASE;
        }
        self.0[column].push(char::from(LAST_DIGITS + number as u8));
    }
}

struct Reader<'t> {
    texts: [Split<'t, char>; 2],
    numbers: [Bytes<'t>; COLUMNS],
}

impl Reader<'_> {
    fn text(&mut self, column: usize) -> Option<String> {
        self.texts[column].next().map(str::to_owned)
    }

    fn number(&mut self, column: usize) -> Option<usize> {
        let (mut number, mut unit) = (0, 1);
        // Five digits are more than any tree needs, and cannot overflow.
        while unit < BASE.pow(5) {
            let digit = u32::from(self.numbers[column].next()?.wrapping_sub(LAST_DIGITS));
            number += digit % BASE * unit;
            if digit < BASE {
                return Some(number as usize);
            }
            unit *= BASE;
        }
        None
    }

    fn question(&mut self) -> Option<Question> {
        let (text, settles, needs) = (self.text(WORDS)?, self.text(WORDS)?, self.text(WORDS)?);
        let mut percent = || self.number(DETAILS).map(|percent| percent as u8);
        let traits =
            Traits { stray_yes: percent()?, stray_no: percent()?, unsure: percent()?, settles, needs };
        Some(Question { text, traits, ..Question::default() })
    }

    fn thing(&mut self, facts: Facts) -> Option<Thing> {
        let name = Name::from_parts(self.text(WORDS)?, Article::ALL.get(self.number(DETAILS)?).copied());
        let mut aliases = Vec::new();
        for _ in 0..self.number(DETAILS)? {
            aliases.reserve_exact(1);
            aliases.push(self.text(WORDS)?);
        }
        let (emoji, popularity) = (self.text(EMOJI)?, self.number(DETAILS)? as u32);
        Some(Thing { name, aliases, emoji, note: String::new(), popularity, facts })
    }

    /// Each thing's facts.
    fn facts(&mut self, things: usize, questions: usize) -> Option<Vec<Facts>> {
        let mut grades = Vec::new();
        for _ in 0..self.number(DETAILS)? {
            grades.push(Tally { yes: self.number(DETAILS)? as u16, no: self.number(DETAILS)? as u16 });
        }
        let &unlisted = grades.first()?;
        // The runs are gone through twice, so that no list has to grow.
        let (mut runs, mut sizes) = (Vec::new(), vec![0; things]);
        for question in (0..questions as u32).map(QuestionId) {
            let mut end = 0;
            for _ in 0..self.number(DETAILS)? {
                let number = self.number(RUN_STARTS)?;
                let start = end + number / grades.len();
                end = start + self.number(RUN_LENGTHS)?;
                sizes.get_mut(start..end)?.iter_mut().for_each(|size| *size += 1);
                runs.push((start..end, (question, grades[number % grades.len()])));
            }
        }
        let mut listed = Vec::from_iter(sizes.into_iter().map(Vec::with_capacity));
        for (things, fact) in runs {
            listed[things].iter_mut().for_each(|listed| listed.push(fact));
        }
        Some(
            listed.into_iter().map(|listed| Facts::from(listed).with_unlisted(questions, unlisted)).collect(),
        )
    }
}
