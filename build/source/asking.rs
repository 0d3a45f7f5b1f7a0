//! What a tree needs for the games in which the player guesses: `asking.txt`, `secrets.txt` and
//! `daily.txt`. All the trees share them, and each uses the names that it has.
//!
//! `src/play/asker/notes.rs` reads the notes that this writes.

use std::collections::HashMap;
use std::io;

use super::line::split_article;
use super::read;
use super::sheet::Sheet;

/// The tree that the daily puzzle is played on.
const DAILY_TREE: &str = "anything";

/// The text of the three files.
pub struct Asking {
    pub rules: String,
    pub secrets: String,
    pub daily: String,
}

/// One tree's notes.
pub struct Notes {
    pub text: String,
    /// The lines that could not be read, and the names, groups and codes that the tree lacks.
    pub unknown: Vec<String>,
}

/// Every line that is neither blank nor a comment.
pub fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

impl Asking {
    pub fn read() -> io::Result<Self> {
        Ok(Self { rules: read("asking.txt")?, secrets: read("secrets.txt")?, daily: read("daily.txt")? })
    }

    pub fn notes(&self, tree: &str, sheet: &Sheet) -> Notes {
        let rows = || sheet.rows.iter().enumerate();
        let others = rows().flat_map(|(id, row)| row.other_names.iter().map(move |&name| (name, id)));
        let things = others.chain(rows().map(|(id, row)| (row.name, id))).collect();
        let mut finder = Finder { sheet, things, unknown: Vec::new() };

        let mut lines = vec![format!(
            "secrets;{}",
            listed(entries(&self.secrets).filter_map(|it| finder.thing(it)).map(Some))
        )];
        if tree == DAILY_TREE {
            // A name that is missing keeps its day, so that no other day's secret moves.
            lines.push(format!("daily;{}", listed(entries(&self.daily).map(|name| finder.thing(name)))));
        }
        lines.extend(entries(&self.rules).filter_map(|line| finder.line(line)));
        Notes { text: lines.join("\n"), unknown: finder.unknown }
    }
}

fn listed(ids: impl Iterator<Item = Option<usize>>) -> String {
    Vec::from_iter(ids.map(|id| id.map_or("-".to_owned(), |id| id.to_string()))).join(" ")
}

struct Finder<'a> {
    sheet: &'a Sheet<'a>,
    things: HashMap<&'a str, usize>,
    unknown: Vec<String>,
}

impl Finder<'_> {
    fn noted<T>(&mut self, found: Option<T>, words: &str) -> Option<T> {
        self.unknown.extend(found.is_none().then(|| words.to_owned()));
        found
    }

    fn thing(&mut self, name: &str) -> Option<usize> {
        self.noted(self.things.get(split_article(name).1).copied(), name)
    }

    fn question(&mut self, code: &str) -> Option<usize> {
        self.noted(self.sheet.columns.iter().position(|column| column.code == code), code)
    }

    fn line(&mut self, line: &str) -> Option<String> {
        match line.split_once('|').and_then(|(start, list)| Some((start.trim().split_once(' ')?, list))) {
            Some((("kind", names), list)) => self.kind(names, list),
            Some((("opposite", code), texts)) => {
                Some(format!("opposite;{};{}", self.question(code)?, texts.trim()))
            }
            Some(((rule @ ("lend" | "unfit" | "doubt" | "plain" | "story" | "made-up"), cause), list)) => {
                let questions =
                    listed(list.split_ascii_whitespace().filter_map(|code| self.question(code)).map(Some));
                Some(format!("{rule};{};{questions}", self.question(cause)?))
                    .filter(|_| !questions.is_empty())
            }
            _ => self.noted(None, line),
        }
    }

    fn kind(&mut self, names: &str, list: &str) -> Option<String> {
        let (mut question, mut is_member) = (None, vec![false; self.sheet.rows.len()]);
        for part in list.split(',').map(str::trim) {
            let (is_in, part) = part.strip_prefix('-').map_or((true, part), |rest| (false, rest));
            if let Some(code) = part.strip_prefix('?') {
                question = self.question(code);
            } else if let Some(path) = part.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                let is_under = |group: &str| {
                    group.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
                };
                let rows = self.sheet.rows.iter().zip(&mut is_member).filter(|(row, _)| is_under(row.group));
                let last = rows.map(|(_, is_member)| *is_member = is_in).last();
                self.noted(last, part);
            } else if let Some(thing) = self.thing(part) {
                is_member[thing] = is_in;
            }
        }
        let (mut runs, mut start) = (Vec::new(), 0);
        for run in is_member.chunk_by(|one, next| one == next) {
            runs.extend(run[0].then(|| format!("{start}-{}", start + run.len())));
            start += run.len();
        }
        let line = format!(
            "kind;{};{};{}",
            names.replace(", ", ","),
            listed([question].into_iter()),
            runs.join(" ")
        );
        (question.is_some() || !runs.is_empty()).then_some(line)
    }
}
