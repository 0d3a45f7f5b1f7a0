//! A flowchart's statements, read into its boxes and the arrows out of each.

use std::collections::HashMap;

use super::blocks::Block;
use super::cursor::{Cursor, id_length};
use super::words::plain;
use crate::formats::ReadError;
use crate::formats::error::quoted;
use crate::knowledge::{Flaw, limits};

/// Statements that change only how the chart looks.
const STYLING: &str = "style classDef class linkStyle click direction end title accTitle accDescr";

pub(super) struct Shape {
    pub line: usize,
    pub words: String,
    pub is_diamond: bool,
    /// At most two.
    pub exits: Vec<Exit>,
}

pub(super) struct Exit {
    pub line: usize,
    pub label: String,
    pub to: usize,
}

struct Parser<'t> {
    text: Cursor<'t>,
    /// A group's name has no shape.
    ids: HashMap<&'t str, Option<usize>>,
    shapes: Vec<Shape>,
}

/// The boxes, in the order of their first mention.
pub(super) fn parse(block: Block) -> Result<Vec<Shape>, ReadError> {
    let mut parser = Parser {
        text: Cursor { rest: block.body, line: block.line },
        ids: HashMap::new(),
        shapes: Vec::new(),
    };
    loop {
        parser.text.take_while(|c| c.is_whitespace() || c == ';');
        if parser.text.rest.is_empty() {
            return Ok(parser.shapes);
        }
        parser.statement()?;
    }
}

impl<'t> Parser<'t> {
    fn statement(&mut self) -> Result<(), ReadError> {
        let (word, tail) = self.text.rest.split_at(id_length(self.text.rest));
        let is_keyword =
            !tail.trim_start_matches(' ').starts_with(['-', '=', '&']) && !tail.starts_with(['[', '(', '{']);
        if self.text.rest.starts_with("%%{") {
            self.text.take(
                self.text.rest.find("}%%").ok_or_else(|| self.text.expected("a closing }%%"))? + "}%%".len(),
            );
        } else if self.text.rest.starts_with("%%") || self.text.rest.starts_with("//") {
            self.text.take_while(|c| c != '\n');
        } else if word == "accDescr" && tail.trim_start().starts_with('{') {
            self.text.take(self.text.rest.find('}').ok_or_else(|| self.text.expected("a closing }"))? + 1);
        } else if is_keyword && word == "subgraph" {
            let name = self.text.take_while(|c| c != '\n' && c != ';')[word.len()..].trim();
            if let Some(Some(_)) = self.ids.insert(name.split('[').next().unwrap_or(name).trim(), None) {
                return Err(self.whole_group(name));
            }
        } else if is_keyword && STYLING.split(' ').any(|known| known == word) {
            // A semicolon ends it, unless more of a style follows.
            let statement = self.text.rest.split_inclusive(['\n', ';']).next().unwrap_or_default();
            self.text.take(statement.len());
            if statement.ends_with(';') && self.text.rest[id_length(self.text.rest)..].starts_with(':') {
                self.text.take_while(|c| c != '\n');
            }
        } else {
            self.chain()?;
        }
        Ok(())
    }

    fn whole_group(&self, name: &str) -> ReadError {
        let advice = "is a whole subgraph, but an arrow joins it. Join the arrow to one of its boxes";
        ReadError::at(self.text.line, format!("{} {advice}", quoted(name)))
    }

    /// `A & B --> C -->|Yes| D`
    fn chain(&mut self) -> Result<(), ReadError> {
        let mut sources = self.group()?;
        while !(self.text.eat(";") || self.text.rest.is_empty() || self.text.rest.starts_with("%%")) {
            if self.text.rest.starts_with('\n') {
                // An arrow may start the next line.
                self.text.take_while(char::is_whitespace);
                if !["--", "==", "-."].iter().any(|start| self.text.rest.starts_with(start)) {
                    break;
                }
            }
            let line = self.text.line;
            let label = self.text.link()?;
            self.text.take_while(char::is_whitespace);
            let targets = self.group()?;
            if let Some(label) = label {
                for &from in &sources {
                    self.join(from, &targets, line, &label)?;
                }
            }
            sources = targets;
        }
        Ok(())
    }

    fn join(&mut self, from: usize, targets: &[usize], line: usize, label: &str) -> Result<(), ReadError> {
        let Shape { words, exits, .. } = &mut self.shapes[from];
        for &to in targets {
            if !exits.iter().any(|exit| exit.to == to && exit.label == label) {
                exits.push(Exit { line, label: label.to_owned(), to });
            }
        }
        if exits.len().max(targets.len()) > 2 {
            let advice = "but a question has two answers. Split it into questions with a Yes and a No";
            return Err(ReadError::at(
                line,
                format!("this is a third arrow out of {}, {advice}", quoted(words)),
            ));
        }
        Ok(())
    }

    fn group(&mut self) -> Result<Vec<usize>, ReadError> {
        let mut group = vec![self.shape()?];
        while self.text.eat("&") {
            group.push(self.shape()?);
        }
        Ok(group)
    }

    /// `A`, `A{Is it wet?}:::big` or `A@{ shape: diamond, label: "Is it wet?" }`
    fn shape(&mut self) -> Result<usize, ReadError> {
        self.text.eat("");
        let (line, id) = (self.text.line, self.text.take(id_length(self.text.rest)));
        if id.is_empty() {
            return Err(self.text.expected("the name of a box"));
        }
        let count = self.shapes.len();
        let at = self.ids.entry(id).or_insert(Some(count)).ok_or_else(|| self.whole_group(id))?;
        if at == limits::NODES {
            return Err(ReadError::at(line, Flaw::TooMany("boxes", limits::NODES)));
        } else if at == count {
            self.shapes.push(Shape { line, words: id.to_owned(), is_diamond: false, exits: Vec::new() });
        }
        self.text.skip_class();
        let (label, is_diamond) =
            if self.text.eat("@{") { self.text.properties()? } else { self.text.bracketed()? };
        self.text.skip_class();
        let shape = &mut self.shapes[at];
        shape.is_diamond |= is_diamond;
        if let Some(label) = label {
            (shape.line, shape.words) = (line, plain(label));
        }
        Ok(at)
    }
}
