//! The sources of the built-in trees, under `trees/`. `docs/built-in-trees.md` describes them.
//!
//! The build script compiles them, and the `review_pack` example and its tests look them over.

mod asking;
mod compile;
mod line;
mod review;
mod sheet;
#[cfg(test)]
mod tests;
mod traits;
mod wordings;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub use asking::Asking;
pub use compile::compile;
pub use sheet::{Grade, Problem, Sheet, SheetRow, SourceFile};
pub use wordings::Wordings;

/// One entry of `trees/manifest.json`.
#[derive(Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listed {
    /// The permanent name used in stored data and after `builtin:`.
    pub id: String,
    pub title: String,
    pub emoji: String,
    /// What one of its things is called.
    pub noun: String,
    pub invitation: String,
    /// Files and folders. In a folder, `questions.txt` comes first and the rest in order of name.
    sources: Vec<String>,
    /// The share of seeded games with slips that it must win.
    pub least_win_percent: usize,
}

/// A tree's sources, read from disk.
pub struct Sources {
    /// Each file's path under `trees/`, and its text.
    files: Vec<(String, String)>,
    released: String,
}

pub fn root() -> PathBuf {
    Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("trees")
}

fn read(path: &str) -> io::Result<String> {
    fs::read_to_string(root().join(path)).map_err(|error| io::Error::other(format!("trees/{path}: {error}")))
}

/// The paths of a folder's text files in the order of reading, or a file's own path.
fn text_files(source: &str) -> io::Result<Vec<String>> {
    let Ok(folder) = fs::read_dir(root().join(source)) else { return Ok(vec![source.to_owned()]) };
    let names = folder.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| name.ends_with(".txt"));
    names.sort_by_key(|name| (name != "questions.txt", name.clone()));
    Ok(names.iter().map(|name| format!("{source}/{name}")).collect())
}

/// Each path with its file's text.
fn read_files(paths: Vec<String>) -> io::Result<Vec<(String, String)>> {
    paths.into_iter().map(|path| read(&path).map(|text| (path, text))).collect()
}

/// Every built-in tree. The first is the one that a new player meets.
pub fn manifest() -> io::Result<Vec<Listed>> {
    Ok(serde_json::from_str(&read("manifest.json")?)?)
}

impl Listed {
    pub fn read(&self) -> io::Result<Sources> {
        let paths = self.sources.iter().map(|source| text_files(source)).collect::<io::Result<Vec<_>>>()?;
        // A tree that was never released has no list yet.
        Ok(Sources {
            files: read_files(paths.concat())?,
            released: read(&self.released_path()).unwrap_or_default(),
        })
    }

    /// The list of every code and name that any release of the tree has had, under `trees/`.
    pub fn released_path(&self) -> String {
        format!("released/{}.txt", self.id)
    }
}

impl Sources {
    pub fn compile(&self) -> Sheet<'_> {
        compile(&Vec::from_iter(self.files.iter().map(|(path, text)| SourceFile { path, text })))
    }

    /// The code and wording of each question that has been released.
    pub fn released_questions(&self) -> impl Iterator<Item = (&str, &str)> {
        self.released.lines().filter_map(|line| line.strip_prefix("? ")?.split_once(" | "))
    }

    /// The name of each thing that has been released.
    pub fn released_names(&self) -> impl Iterator<Item = &str> {
        self.released.lines().filter(|line| !line.starts_with("? ") && !line.is_empty())
    }

    /// The released list, with the sheet's new codes and names added at its end.
    pub fn released_with(&self, sheet: &Sheet) -> String {
        let codes: Vec<_> = self.released_questions().map(|(code, _)| code).collect();
        let names: Vec<_> = self.released_names().collect();
        let questions = sheet.columns.iter().filter(|column| !codes.contains(&column.code));
        let things = sheet.rows.iter().filter(|row| !names.contains(&row.name));
        let lines = questions
            .map(|it| format!("? {} | {}\n", it.code, it.text))
            .chain(things.map(|it| format!("{}\n", it.name)));
        self.released.clone() + &String::from_iter(lines)
    }
}
