//! Turns source files into a [`Sheet`]. `docs/built-in-trees.md` describes the format.

mod grading;
mod questions;
mod things;

use std::collections::HashMap;

use super::line::{Line, lines};
use super::sheet::{Grade, Problem, Sheet, SourceFile, SourceLine};

/// A column and a grade.
type Fact = (usize, Grade);

struct Group<'a> {
    path: &'a str,
    parent: Option<usize>,
    facts: Vec<Fact>,
}

/// What a thing's own lines say.
struct Stated {
    group: Option<usize>,
    facts: Vec<Fact>,
}

struct Rule {
    when: Vec<Fact>,
    then: Vec<Fact>,
}

struct Scale<'a> {
    name: &'a str,
    /// Each column with the step from which its answer is yes.
    steps: Vec<(u8, usize)>,
}

#[derive(Default)]
struct Compiler<'a> {
    sheet: Sheet<'a>,
    columns: HashMap<&'a str, usize>,
    skipped: Vec<usize>,
    /// If not empty, every other column is skipped.
    only: Vec<usize>,
    /// Columns that take the highest grade of some others.
    eithers: Vec<(usize, Vec<usize>)>,
    /// Each `for` line: the kind that the questions below it need.
    needs: Vec<(SourceLine<'a>, &'a str)>,
    /// The popularity of each likelihood. Without it, that is the likelihood itself.
    popularity: Option<[u32; 9]>,
    scales: Vec<Scale<'a>>,
    groups: Vec<Group<'a>>,
    /// The group that the next thing joins. A new file starts outside any.
    open_group: Option<(&'a str, usize)>,
    stated: Vec<Stated>,
    rules: Vec<Rule>,
    contradictions: Vec<(&'a str, Vec<Fact>)>,
}

/// Compiles the files as one source. What cannot be read is left out and listed as a problem.
pub fn compile<'a>(files: &[SourceFile<'a>]) -> Sheet<'a> {
    let lines = lines(files);
    let mut compiler = Compiler::default();
    // A line may use what any file declares, so the kinds of line are read in turn.
    for pass in 0..4 {
        for &(place, line) in lines.iter().filter(|(_, line)| pass_of(*line) == pass) {
            if let Err(message) = compiler.read(place, line) {
                compiler.sheet.problems.push(Problem { place, message });
            }
        }
    }
    compiler.finish()
}

fn pass_of(line: Line) -> u8 {
    match line {
        Line::Question(_) | Line::For(_) => 0,
        Line::Scale(_) | Line::Either(_) => 1,
        Line::Also(_) | Line::Call(_) | Line::Rename(_) | Line::Rarer(_) => 3,
        _ => 2,
    }
}

impl<'a> Compiler<'a> {
    fn read(&mut self, place: SourceLine<'a>, line: Line<'a>) -> Result<(), String> {
        match line {
            Line::Question(rest) => self.read_question(place, rest)?,
            Line::For(kind) => self.needs.push((place, kind)),
            Line::Popularity(rest) => self.read_popularity(rest)?,
            Line::Rarer(rest) => self.read_rarer(rest)?,
            Line::Either(rest) => self.read_either(place, rest)?,
            Line::Only(rest) => self.read_only(rest)?,
            Line::Reword(rest) => self.read_reword(rest)?,
            Line::Skip(codes) => {
                let facts = self.facts(place, codes);
                self.skipped.extend(facts.iter().map(|&(column, _)| column));
            }
            Line::Scale(rest) => self.read_scale(rest)?,
            Line::Rule(rest) => {
                let (when, then) = rest.split_once("=>").ok_or("a rule needs =>")?;
                let (when, then) = (self.facts(place, when), self.facts(place, then));
                self.rules.push(Rule { when, then });
            }
            Line::Never(rest) => {
                let facts = self.facts(place, rest);
                self.contradictions.push((rest, facts));
            }
            Line::Group(text) => self.read_group(place, text)?,
            Line::Also(rest) => self.read_also(place, rest)?,
            Line::Call(rest) => self.read_call(rest)?,
            Line::Rename(rest) => self.read_rename(rest)?,
            Line::Thing(text) => self.read_thing(place, text)?,
        }
        Ok(())
    }

    fn column(&self, code: &str) -> Result<usize, String> {
        let column = self.columns.get(code).copied();
        column.ok_or_else(|| format!("unknown code {code}"))
    }

    /// Reads the facts it can, so that one run reports every bad word of a line.
    fn facts(&mut self, place: SourceLine<'a>, text: &str) -> Vec<Fact> {
        let mut facts = Vec::new();
        for word in text.split_ascii_whitespace() {
            if let Err(message) = self.read_fact(word, &mut facts) {
                self.sheet.problems.push(Problem { place, message });
            }
        }
        facts
    }

    fn read_fact(&self, word: &str, facts: &mut Vec<Fact>) -> Result<(), String> {
        let Some((name, range)) = word.split_once('=') else {
            let (code, grade) = Grade::read(word);
            facts.push((self.column(code)?, grade));
            return Ok(());
        };
        let scale = self.scales.iter().find(|scale| scale.name == name);
        let scale = scale.ok_or_else(|| format!("unknown scale {name}"))?;
        let (low, high) = range.split_once("..").unwrap_or((range, range));
        let (low, high) = (digit(low)?, digit(high)?);
        if low > high {
            return Err(format!("{word} runs backwards"));
        }
        facts.extend(scale.steps.iter().map(|&(step, column)| match step {
            _ if step <= low => (column, Grade::Yes),
            _ if step <= high => (column, Grade::Sometimes),
            _ => (column, Grade::No),
        }));
        Ok(())
    }
}

fn digit(text: &str) -> Result<u8, String> {
    match text.as_bytes() {
        [digit @ b'1'..=b'9'] => Ok(digit - b'0'),
        _ => Err(format!("expected a number from 1 to 9, found \"{text}\"")),
    }
}
