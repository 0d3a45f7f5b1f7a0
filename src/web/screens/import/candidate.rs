//! One file on its way in: what it holds, and what the player has said about it.

use std::sync::Arc;

use leptos::prelude::{Read as _, *};

use super::Progress;
use crate::explain::Steps;
use crate::formats::backup::Backup;
use crate::formats::csv::Learned;
use crate::formats::{self, Choices, Contents, ReadError};
use crate::knowledge::Knowledge;
use crate::store::{Entry, titled};
use crate::web::browser::files::ChosenFile;
use crate::web::page_store::use_page_store;

/// A file as it reads with the choices made so far.
pub struct Read {
    pub contents: Result<Contents, ReadError>,
    /// The stored tree that is the same in all but its name.
    pub twin: Option<Entry>,
}

#[derive(Clone)]
pub struct Candidate {
    pub file: Arc<ChosenFile>,
    pub choices: ArcRwSignal<Choices>,
    pub read: ArcRwSignal<Read>,
    /// What the tree will be called.
    pub title: ArcRwSignal<String>,
}

impl Candidate {
    pub fn new(file: ChosenFile, choices: Choices) -> Self {
        let read = read(&file, choices);
        let title = match &read.contents {
            Ok(Contents::Tree(reading)) if !reading.knowledge.title().is_empty() => {
                reading.knowledge.title().to_owned()
            }
            _ => formats::title_from_file_name(&file.name),
        };
        Self {
            title: ArcRwSignal::new(title),
            choices: ArcRwSignal::new(choices),
            read: ArcRwSignal::new(read),
            file: Arc::new(file),
        }
    }

    pub fn file_name(&self) -> &str {
        &self.file.name
    }

    /// Reads the file again, since a choice changes how its words are taken.
    pub fn read_again(&self) {
        self.read.set(read(&self.file, self.choices.get_untracked()));
    }

    /// Changes a choice, and reads the file by it.
    pub fn choose(self, progress: Progress, change: &dyn Fn(&mut Choices)) {
        self.choices.update(change);
        progress.run("Reading…", move || self.read_again());
    }

    /// Looks at the guide and how it was learned, if the file was read as examples.
    pub fn with_learned<T>(&self, look: impl FnOnce(&Knowledge, &Learned) -> T) -> Option<T> {
        let Ok(Contents::Tree(reading)) = &self.read.read().contents else { return None };
        Some(look(&reading.knowledge, reading.table.as_ref()?.learned.as_ref()?))
    }

    /// Looks at how the tree grew, if the file is a table.
    pub fn with_steps<T>(&self, look: impl FnOnce(Steps) -> T) -> Option<T> {
        let Ok(Contents::Tree(reading)) = &self.read.read().contents else { return None };
        let learned = reading.table.as_ref().and_then(|table| table.learned.as_deref());
        reading.is_table().then(|| look(Steps { knowledge: &reading.knowledge, learned }))
    }

    /// Whether the file is a backup of which some could not be read.
    pub fn is_partial_backup(&self) -> bool {
        matches!(&self.read.read_untracked().contents, Ok(Contents::Backup(backup)) if !backup.left_out.is_empty())
    }

    /// The backup that the file holds.
    pub fn backup(&self) -> Option<Backup> {
        let Ok(Contents::Backup(backup)) = &self.read.read_untracked().contents else { return None };
        Some(backup.clone())
    }

    /// The one tree that the file holds, under the name that the player gave it.
    pub fn tree(&self) -> Option<Knowledge> {
        let Ok(Contents::Tree(reading)) = &self.read.read_untracked().contents else { return None };
        Some(titled(reading.knowledge.clone(), &self.title.read_untracked()))
    }
}

fn read(file: &ChosenFile, choices: Choices) -> Read {
    let contents = file
        .bytes
        .as_ref()
        .map_err(Clone::clone)
        .and_then(|bytes| formats::import(bytes, choices, &use_page_store().editions()));
    let twin = match &contents {
        Ok(Contents::Tree(reading)) => use_page_store().change(|store| store.twin_of(&reading.knowledge)),
        _ => None,
    };
    Read { contents, twin }
}
