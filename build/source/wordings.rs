//! The other ways of asking each question, under `trees/wordings/`. All the trees share them.

use std::collections::HashMap;
use std::io;

use super::review::repeats;
use super::sheet::{Problem, Sheet, SourceLine};
use super::{read_files, text_files};

/// The files of lines like `fur | furry, covered in hair`.
pub struct Wordings(Vec<(String, String)>);

impl Wordings {
    pub fn read() -> io::Result<Self> {
        read_files(text_files("wordings")?).map(Self)
    }

    /// Each line's place, code and list.
    fn lines(&self) -> impl Iterator<Item = (SourceLine<'_>, &str, &str)> {
        let lines = self.0.iter().flat_map(|(path, text)| {
            (1..).zip(text.lines()).map(move |(line, text)| (SourceLine { path, line }, text.trim()))
        });
        lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#')).map(|(place, text)| {
            let (code, list) = text.split_once('|').unwrap_or((text, ""));
            (place, code.trim(), list.trim())
        })
    }

    /// For each of a sheet's questions, its wordings with commas between.
    pub fn of(&self, sheet: &Sheet) -> Vec<String> {
        let lists: HashMap<_, _> = self.lines().map(|(_, code, list)| (code, list)).collect();
        sheet.columns.iter().map(|it| lists.get(it.code).unwrap_or(&"").replace(", ", ",")).collect()
    }

    /// A sheet's questions that have no wordings, and codes that are listed twice.
    pub fn review<'a>(&'a self, sheet: &Sheet<'a>) -> Vec<Problem<'a>> {
        let mut problems = repeats(self.lines().map(|(place, code, _)| (code, place)), str::to_owned);
        for (column, _) in sheet.columns.iter().zip(self.of(sheet)).filter(|(_, list)| list.is_empty()) {
            let message = format!("{} has no line in trees/wordings", column.code);
            problems.push(Problem { place: column.place, message });
        }
        problems
    }

    /// The codes that have wordings.
    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.lines().map(|(_, code, _)| code)
    }
}
