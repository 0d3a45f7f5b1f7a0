//! A tree chosen to merge in.

use std::sync::{Arc, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::formats::{self, Choices, Contents, Doubt, compact, messages};
use crate::knowledge::Knowledge;
use crate::packs::{Edition, Editions};
use crate::store::or_untitled;
use crate::web::browser::files::ChosenFile;
use crate::web::components::sentence;
use crate::web::page_store::use_page_store;

/// A tree to merge in. A file is not read until its turn, so that many do not block the page at once.
pub struct Source {
    pub name: String,
    pub is_swapped: bool,
    origin: Arc<Origin>,
    read: OnceLock<Result<Read, String>>,
}

enum Origin {
    /// With its compact form, once that has been needed.
    Tree(OnceLock<String>),
    File(Vec<u8>),
    Unreadable(String),
}

/// A source as the tab keeps it.
#[derive(Serialize, Deserialize)]
pub struct Kept {
    name: String,
    is_swapped: bool,
    content: Content,
}

#[derive(Serialize, Deserialize)]
enum Content {
    Compact(String),
    Base64(String),
    Problem(String),
}

const NOT_KEPT: &str = "This was too big to keep through a reload. Leave it out, and choose it again.";

/// A source's tree, and what had to be assumed about it.
pub struct Read {
    pub tree: Knowledge,
    pub doubts: Vec<Doubt>,
    pub can_swap: bool,
}

impl Read {
    fn certain(tree: Knowledge) -> Self {
        Self { tree, doubts: Vec::new(), can_swap: false }
    }
}

impl Source {
    pub fn of(tree: Knowledge) -> Self {
        let source = Self::new(or_untitled(tree.title()).to_owned(), Origin::Tree(OnceLock::new()));
        Self { read: OnceLock::from(Ok(Read::certain(tree))), ..source }
    }

    /// A source for each link in a file, or else for the file itself.
    pub fn all_in(file: ChosenFile) -> Vec<Self> {
        let links = file.bytes.as_deref().map(messages::split).unwrap_or_default();
        // A file with one link is likelier to be named after its sender than to name them.
        if links.len() < 2 {
            return vec![Self::in_file(file)];
        }
        links.into_iter().map(Self::sent).collect()
    }

    pub fn sent(message: messages::Message) -> Self {
        Self::new(message.sender, Origin::File(message.link.into_bytes()))
    }

    fn in_file(file: ChosenFile) -> Self {
        Self::new(
            file.name,
            file.bytes.map_or_else(|error| Origin::Unreadable(sentence(&error)), Origin::File),
        )
    }

    fn new(name: String, origin: Origin) -> Self {
        Self { name, is_swapped: false, origin: Arc::new(origin), read: OnceLock::new() }
    }

    /// What to keep of it, which uses up `room`, in characters. If it does not fit, that is its name.
    pub fn kept(&self, room: &mut usize) -> Kept {
        let mut fits = |size: usize| room.checked_sub(size).map(|left| *room = left).is_some();
        let content = match &*self.origin {
            Origin::Tree(text) => self.read().ok().and_then(|read| {
                let text = text.get_or_init(|| compact::write(&read.tree, &Edition::empty()));
                fits(text.len()).then(|| Content::Compact(text.clone()))
            }),
            Origin::File(bytes) => {
                fits(bytes.len().div_ceil(3) * 4).then(|| Content::Base64(BASE64_STANDARD.encode(bytes)))
            }
            Origin::Unreadable(problem) => Some(Content::Problem(problem.clone())),
        };
        let content = content.unwrap_or_else(|| Content::Problem(NOT_KEPT.to_owned()));
        Kept { name: self.name.clone(), is_swapped: self.is_swapped, content }
    }

    pub fn resume(Kept { name, is_swapped, content }: Kept) -> Option<Self> {
        let origin = match content {
            Content::Compact(text) => {
                let source = Self::of(compact::read(&text, &Editions::none()).ok()?.knowledge);
                return Some(Self { origin: Arc::new(Origin::Tree(text.into())), ..source });
            }
            Content::Base64(text) => Origin::File(BASE64_STANDARD.decode(text).ok()?),
            Content::Problem(problem) => return Some(Self::new(name, Origin::Unreadable(problem))),
        };
        Some(Self { is_swapped, ..Self::new(name, origin) })
    }

    /// The same file, to be read with yes and no the other way round.
    pub fn swapped(&self) -> Self {
        Self {
            name: self.name.clone(),
            is_swapped: !self.is_swapped,
            origin: self.origin.clone(),
            read: OnceLock::new(),
        }
    }

    /// Whether both are one link or file, read the same way.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.is_swapped == other.is_swapped
            && matches!((&*self.origin, &*other.origin), (Origin::File(one), Origin::File(other)) if one == other)
    }

    pub fn is_read(&self) -> bool {
        self.read.get().is_some()
    }

    /// The tree, or why the file holds none.
    pub fn read(&self) -> Result<&Read, String> {
        self.read.get_or_init(|| self.read_file()).as_ref().map_err(Clone::clone)
    }

    fn read_file(&self) -> Result<Read, String> {
        let bytes: &[u8] = match &*self.origin {
            Origin::File(bytes) => bytes,
            Origin::Unreadable(problem) => return Err(problem.clone()),
            // It was never unread.
            Origin::Tree(_) => &[],
        };
        let choices = Choices { rows_are_things: true, swap: self.is_swapped, ..Choices::default() };
        match formats::import(bytes, choices, &use_page_store().editions())
            .map_err(|error| sentence(&error))?
        {
            Contents::Tree(reading) => Ok(Read {
                tree: reading.knowledge,
                doubts: reading.doubts,
                can_swap: reading.source.can_swap(),
            }),
            backup => backup.into_tree().map(Read::certain).map_err(|error| {
                format!("{} Restore it with Import, then add the tree that you want.", sentence(&error))
            }),
        }
    }
}
