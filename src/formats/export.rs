//! The formats that can be written, and what each leaves out.

use super::{TooLarge, csv, dot, html, json, mermaid, outline, plain, qa, readable, shape, svg};
use crate::knowledge::{Kind, Knowledge, Thing};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Twigged's own, which holds everything
    Json,
    /// One `Q:text` or `A:text` a line, in preorder, yes first
    Qa,
    /// An indented outline
    Outline,
    /// A header of questions, and a row for each thing, or each way through a guide
    Csv,
    /// A Mermaid flowchart
    Mermaid,
    /// A Graphviz graph
    Dot,
    /// A picture
    Svg,
    /// A web page that needs no other file: a guide to follow, or a game to play
    Html,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 8] =
        [Self::Json, Self::Qa, Self::Outline, Self::Csv, Self::Mermaid, Self::Dot, Self::Svg, Self::Html];

    /// The name that people see.
    pub fn label(self) -> &'static str {
        self.names()[0]
    }

    /// How a file's name ends, after a dot.
    pub fn extension(self) -> &'static str {
        self.names()[1]
    }

    /// The media type.
    pub fn mime(self) -> &'static str {
        self.names()[2]
    }

    fn names(self) -> [&'static str; 3] {
        match self {
            Self::Json => ["JSON", "json", "application/json"],
            Self::Qa => ["Q:/A: text", "txt", "text/plain"],
            Self::Outline => ["Outline", "outline.txt", "text/plain"],
            Self::Csv => ["CSV", "csv", "text/csv"],
            Self::Mermaid => ["Mermaid", "mmd", "text/vnd.mermaid"],
            Self::Dot => ["DOT", "gv", "text/vnd.graphviz"],
            Self::Svg => ["SVG", "svg", "image/svg+xml"],
            Self::Html => ["HTML", "html", "text/html"],
        }
    }

    /// Writes the tree in this format, unless that would make a file that Twigged refuses to read.
    pub fn write(self, knowledge: &Knowledge) -> Result<String, TooLarge> {
        match self {
            Self::Json => json::write_file(knowledge),
            Self::Qa => {
                shape::check_room(knowledge).and_then(|()| readable(qa::write(&plain::answerable(knowledge))))
            }
            Self::Outline => shape::check_room(knowledge).and_then(|()| readable(outline::write(knowledge)?)),
            Self::Csv => csv::write(&plain::answerable(knowledge)),
            Self::Mermaid => Ok(mermaid::write(knowledge)),
            Self::Dot => Ok(dot::write(knowledge)),
            Self::Svg => Ok(svg::write(knowledge)),
            Self::Html => Ok(html::write(knowledge, html::Look::default())),
        }
    }

    /// What this format would leave out of this tree, or change, in sentences. Empty if nothing.
    pub fn drops(self, knowledge: &Knowledge) -> String {
        use Format::{Csv, Json, Mermaid, Outline, Qa};
        if self == Json || self == Self::Html && knowledge.kind() == Kind::Guide {
            return String::new();
        }
        let any_thing = |has: fn(&Thing) -> bool| knowledge.things().any(|(_, thing)| has(thing));
        let tree = knowledge.tree();
        let has_aliases = any_thing(|thing| !thing.aliases.is_empty())
            || knowledge.questions().any(|(_, question)| !question.aliases.is_empty());
        let has_notes = any_thing(|thing| !thing.note.is_empty())
            || knowledge.questions().any(|(_, question)| !question.note.is_empty());
        let losses = [
            ("the title", matches!(self, Qa | Csv | Mermaid) && !knowledge.title().is_empty()),
            ("that it is a guide", self == Qa && knowledge.kind() == Kind::Guide),
            ("the order of the questions", self == Csv && knowledge.kind() != Kind::Guide),
            ("facts off each thing's path", self != Csv && any_thing(|thing| !thing.facts.is_empty())),
            ("past games", !knowledge.games().is_empty()),
            ("the introduction", self != Outline && !knowledge.introduction().is_empty()),
            ("notes", self != Outline && has_notes),
            ("other names", has_aliases),
            ("emoji", any_thing(|thing| !thing.emoji.is_empty())),
            ("corrected articles", any_thing(|thing| thing.name.corrected_article().is_some())),
            ("popularity", any_thing(|thing| thing.popularity > 0)),
        ];
        let lost: Vec<_> = losses.into_iter().filter_map(|(what, is_lost)| is_lost.then_some(what)).collect();

        let mut sentences = Vec::from_iter(match &lost[..] {
            [] => None,
            [only] => Some(format!("Leaves out {only}.")),
            [most @ .., last] => Some(format!("Leaves out {} and {last}.", most.join(", "))),
        });
        if matches!(self, Qa | Outline) && tree.leaves().any(|(_, leaf)| leaf.0.len() > 1) {
            sentences.push("Things that nothing tells apart get “Is it …?” questions.".to_owned());
        }
        if matches!(self, Qa | Csv) && knowledge.questions().any(|(_, question)| !question.labels.is_plain())
        {
            sentences.push("The answers' labels become part of their questions.".to_owned());
        }
        if self == Qa && tree.validate().is_err() {
            sentences.push("Unfinished branches become the answer “(unfinished)”.".to_owned());
        }
        if self == Mermaid && tree.len() > mermaid::MOST_EDGES {
            sentences.push("Mermaid draws a tree this large only if its limits are raised.".to_owned());
        }
        sentences.join(" ")
    }
}
