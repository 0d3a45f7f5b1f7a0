//! Recognising a file by its content, never by its name, and handing it to the right reader.

use super::backup::{self, Backup};
use super::doubt::{Doubt, Doubts, Topic};
use super::json::document::Document;
use super::link::{self, LinkError};
use super::{
    ReadError, advice, capitals, check_size, csv, foreign, html, json, key, mermaid, nested, outline, qa,
    shape, text,
};
use crate::knowledge::wording::{counted, is_blank};
use crate::knowledge::{Kind, Knowledge};
use crate::learn::Limits;
use crate::packs::Editions;

const ACCEPTED: &str = "Twigged reads its own JSON, Q:/A: text, nested JSON with yes and no branches, \
    indented outlines, Mermaid flowcharts, numbered keys, and CSV tables";

/// What a person can say about a file that does not say it itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// What the tree is for, or `None` for the likelier.
    pub kind: Option<Kind>,
    /// Whether the file has no where yes is usual.
    pub swap: bool,
    /// Whether a table is of things even if it looks like examples, as it must be to be merged.
    pub rows_are_things: bool,
    /// Which of a table's columns its guide decides, or `None` for the likeliest.
    pub target: Option<usize>,
    /// How large a guide may be learned from a table.
    pub limits: Limits,
}

/// The formats that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Twigged's own JSON.
    Json,
    /// `Q:` and `A:` text, in any of its forms.
    Qa,
    /// Another game's nested JSON.
    Nested,
    /// An indented outline.
    Outline,
    /// A Mermaid flowchart.
    Mermaid,
    /// A field key, or numbered questions.
    Key,
    /// A table.
    Csv,
    /// A message with a link to a tree.
    Link,
}

impl Source {
    /// The name that people see.
    pub fn label(self) -> &'static str {
        match self {
            Self::Json => "Twigged file",
            Self::Qa => "Q:/A: text",
            Self::Nested => "Nested JSON",
            Self::Outline => "Outline",
            Self::Mermaid => "Mermaid flowchart",
            Self::Key => "Numbered key",
            Self::Csv => "Table",
            Self::Link => "Link",
        }
    }

    /// Whether [`Choices::swap`] applies: other formats say which answer is which.
    pub fn can_swap(self) -> bool {
        matches!(self, Self::Qa | Self::Nested | Self::Outline)
    }
}

/// One tree, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The tree.
    pub knowledge: Knowledge,
    /// The format that it was in.
    pub source: Source,
    /// Whether [`Choices::kind`] applies, because the file does not say.
    pub kind_is_open: bool,
    /// What had to be assumed. Whoever uses the tree should show these.
    pub doubts: Vec<Doubt>,
    /// The columns of a table that could be read as examples, and what was learned from them.
    pub table: Option<csv::Table>,
}

impl Reading {
    /// Whether the tree was grown from a table.
    pub fn is_table(&self) -> bool {
        self.source == Source::Csv
    }
}

/// What a file holds.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each file")]
pub enum Contents {
    /// One tree.
    Tree(Reading),
    /// All of a player's trees.
    Backup(Backup),
}

/// Reads a file that holds one tree, in any format.
pub fn read(bytes: &[u8]) -> Result<Knowledge, ReadError> {
    import(bytes, Choices::default(), &Editions::embedded())?.into_tree()
}

impl Contents {
    /// The tree, unless this is a backup of several, or of one that cannot be read.
    pub fn into_tree(self) -> Result<Knowledge, ReadError> {
        match self {
            Self::Tree(reading) => Ok(reading.knowledge),
            Self::Backup(Backup { mut trees, left_out, .. }) => {
                match (left_out.first(), trees.len(), trees.pop()) {
                    (Some((name, cause)), ..) => {
                        Err(ReadError::new(format!("“{name}” in this backup cannot be read: {cause}")))
                    }
                    (None, 1, Some(tree)) => Ok(tree.knowledge),
                    (None, count, _) => {
                        Err(ReadError::new(format!("this is a backup of {}", counted(count, "tree"))))
                    }
                }
            }
        }
    }
}

/// Reads a file in any format.
pub fn import(bytes: &[u8], choices: Choices, editions: &Editions) -> Result<Contents, ReadError> {
    check_size(bytes.len() as u64)?;
    let text = text::decode(bytes)?;
    html::refuse(&text)?;
    match payload_in(&text) {
        Some(payload) => read_link(payload, editions).map(Contents::Tree),
        None => import_written(&text, choices, editions),
    }
}

/// The payload of the link that [`import`] would read a file as.
pub fn link_in(bytes: &[u8]) -> Option<String> {
    let text = text::decode(bytes).ok()?;
    html::refuse(&text).ok()?;
    payload_in(&text).map(str::to_owned)
}

fn payload_in(text: &str) -> Option<&str> {
    link::find(text).filter(|_| outline::heading(text).is_none())
}

fn read_link(payload: &str, editions: &Editions) -> Result<Reading, ReadError> {
    let shared = link::read(payload, editions).map_err(|error| match error {
        LinkError::Broken => ReadError::new("the link in this text was cut off or changed. Ask for it again"),
        LinkError::Newer => ReadError::new("the link in this text was made by a newer version of Twigged"),
        LinkError::Missing(missing) => ReadError::new(missing),
        LinkError::Unusable(cause) => {
            ReadError::new(format!("the link in this text holds no usable tree: {cause}"))
        }
    })?;
    Ok(Reading {
        knowledge: shared.knowledge,
        source: Source::Link,
        kind_is_open: false,
        doubts: Vec::new(),
        table: None,
    })
}

/// Reads what a text itself spells out, whatever links it has.
pub(super) fn import_written(
    text: &str,
    choices: Choices,
    editions: &Editions,
) -> Result<Contents, ReadError> {
    let text = &*text::unwrapped(text);
    if is_blank(text) {
        return Err(ReadError::new("the file is empty"));
    }
    let mut doubts = Doubts::default();
    let mut table = None;
    let has_heading = outline::heading(text).is_some();
    let (source, mut knowledge) = if is_json(text) {
        let document = match Document::parse(text) {
            Ok(document) => document,
            Err(error) => return Backup::read_cut_off(text, editions).map(Contents::Backup).ok_or(error),
        };
        let root = document.root();
        let entries = root.entries().unwrap_or_default();
        let file_type =
            entries.iter().find(|(key, _)| key == "type").and_then(|(_, value)| value.text().ok());
        match file_type.as_deref() {
            Some(backup::TYPE) => return Backup::read(root, editions).map(Contents::Backup),
            Some(ours) if ours.starts_with("twigged") => (Source::Json, json::reader::read_tree(root)?),
            _ => {
                let tree = nested::read(root, choices, &mut doubts)?;
                (
                    Source::Nested,
                    tree.ok_or_else(|| {
                        unknown("this JSON holds no tree with two branches to each question")
                    })?,
                )
            }
        }
    } else {
        read_text(text, has_heading, choices, editions, &mut doubts, &mut table)?
    };
    let is_guessed = choices.kind.is_none() && !has_heading && source.can_swap();
    if is_guessed && knowledge.kind() == Kind::Guessing && advice::is_advice(&knowledge) {
        return import_written(text, Choices { kind: Some(Kind::Guide), ..choices }, editions);
    }
    if source != Source::Json {
        knowledge = capitals::lower(knowledge, editions, &mut doubts)?;
    }
    if choices.swap {
        doubts.0.retain(|doubt| doubt.topic != Topic::Sides);
    } else if source == Source::Qa {
        shape::doubt_sides(&knowledge, &mut doubts);
    }
    let kind_is_open = table.is_some()
        || matches!(source, Source::Mermaid | Source::Key)
        || (!has_heading && source.can_swap());
    Ok(Contents::Tree(Reading { knowledge, source, kind_is_open, doubts: doubts.in_order(), table }))
}

fn read_text(
    text: &str,
    has_heading: bool,
    choices: Choices,
    editions: &Editions,
    doubts: &mut Doubts,
    table: &mut Option<csv::Table>,
) -> Result<(Source, Knowledge), ReadError> {
    let is_our_table = || csv::Layout::find(text).is_some_and(|table| table.is_ours());
    let flowcharts = mermaid::find(text, has_heading);
    if !flowcharts.is_empty() && !is_our_table() {
        return Ok((Source::Mermaid, mermaid::read(&flowcharts, choices, doubts)?));
    }
    if has_heading {
        return Ok((Source::Outline, outline::read(text, choices, doubts)?));
    }
    if qa::recognises(text) {
        return Ok((Source::Qa, qa::read(text, choices, doubts)?));
    }
    if key::recognises(text) && !is_our_table() {
        return Ok((Source::Key, key::read(text, choices, doubts)?));
    }
    if outline::has_answers(text) && foreign::refusal(text).is_none() && !is_our_table() {
        return Ok((Source::Outline, outline::read(text, choices, doubts)?));
    }
    let mut opened = csv::read_markdown(text, choices, editions, doubts);
    if opened.is_none() {
        let layout = csv::Layout::find(text);
        if !layout.as_ref().is_some_and(csv::Layout::is_ours) {
            if let Some(refusal) = foreign::refusal(text) {
                return Err(refusal);
            }
            if outline::recognises(text) && !layout.as_ref().is_some_and(csv::Layout::is_certain) {
                return Ok((Source::Outline, outline::read(text, choices, doubts)?));
            }
        }
        opened = csv::read(text, layout, choices, editions, doubts);
    }
    let knowledge;
    (knowledge, *table) = opened.ok_or_else(|| unknown("this is not in a format that Twigged knows"))??;
    Ok((Source::Csv, knowledge))
}

fn unknown(what: &str) -> ReadError {
    ReadError::new(format!("{what}. {ACCEPTED}"))
}

/// A title or a Markdown badge in square brackets does not make a file JSON.
fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{')
        || text
            .strip_prefix('[')
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphabetic() || c == '!'))
}
