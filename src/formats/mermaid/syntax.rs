//! A flowchart's statements, read into its boxes and the arrows out of each.

use std::collections::HashMap;

use super::blocks::Block;
use super::words::plain;
use crate::formats::ReadError;
use crate::formats::error::quoted;
use crate::knowledge::{Flaw, limits};

/// Statements that change only how the chart looks.
const STYLING: &str = "style classDef class linkStyle click direction end title accTitle accDescr";

/// The brackets of each shape, the longer first.
const SHAPES: [(&str, &[&str]); 12] = [
    ("(((", &[")))"]),
    ("((", &["))"]),
    ("([", &["])"]),
    ("[[", &["]]"]),
    ("[(", &[")]"]),
    ("[/", &["/]", "\\]"]),
    ("[\\", &["\\]", "/]"]),
    ("{{", &["}}"]),
    ("[", &["]"]),
    ("(", &[")"]),
    ("{", &["}"]),
    (">", &["]"]),
];

/// How far to look for a closing bracket, so that a line full of opening ones is still quick.
const MOST_LABEL_BYTES: usize = 16 * limits::TEXT;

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
    rest: &'t str,
    line: usize,
    /// A group's name has no shape.
    ids: HashMap<&'t str, Option<usize>>,
    shapes: Vec<Shape>,
}

/// The boxes, in the order of their first mention.
pub(super) fn parse(block: Block) -> Result<Vec<Shape>, ReadError> {
    let mut parser = Parser { rest: block.body, line: block.line, ids: HashMap::new(), shapes: Vec::new() };
    loop {
        parser.take_while(|c| c.is_whitespace() || c == ';');
        if parser.rest.is_empty() {
            return Ok(parser.shapes);
        }
        parser.statement()?;
    }
}

impl<'t> Parser<'t> {
    fn take(&mut self, bytes: usize) -> &'t str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count();
        taken
    }

    fn take_while(&mut self, fits: fn(char) -> bool) -> &'t str {
        self.take(self.rest.len() - self.rest.trim_start_matches(fits).len())
    }

    /// Passes over spaces, and then `mark` if it is there.
    fn eat(&mut self, mark: &str) -> bool {
        self.take_while(|c| c.is_whitespace() && c != '\n');
        self.rest.starts_with(mark) && self.take(mark.len()) == mark
    }

    /// The label before the first of `ends`, which is passed over too. Only quotation marks span lines.
    fn label_until(&mut self, ends: &[&str]) -> Option<&'t str> {
        let quote = self.rest.trim_start_matches(' ').strip_prefix('"');
        let from = quote.and_then(|inside| Some(self.rest.len() - inside.len() + inside.find('"')?));
        let from = from.unwrap_or(0);
        let places = self.rest[from..].char_indices().take(MOST_LABEL_BYTES).take_while(|&(_, c)| c != '\n');
        let (at, end) = places
            .map(|(at, _)| from + at)
            .find_map(|at| Some((at, ends.iter().find(|&end| self.rest[at..].starts_with(end))?)))?;
        Some(&self.take(at + end.len())[..at])
    }

    fn expected(&self, what: &str) -> ReadError {
        let found = self.rest.lines().next().filter(|words| !words.trim().is_empty());
        let found = found.map_or("the end of the line".to_owned(), quoted);
        ReadError::at(self.line, format!("this Mermaid flowchart has {found} where it needs {what}"))
    }

    fn statement(&mut self) -> Result<(), ReadError> {
        let (word, tail) = self.rest.split_at(id_length(self.rest));
        let is_keyword =
            !tail.trim_start_matches(' ').starts_with(['-', '=', '&']) && !tail.starts_with(['[', '(', '{']);
        if self.rest.starts_with("%%{") {
            self.take(self.rest.find("}%%").ok_or_else(|| self.expected("a closing }%%"))? + "}%%".len());
        } else if self.rest.starts_with("%%") || self.rest.starts_with("//") {
            self.take_while(|c| c != '\n');
        } else if word == "accDescr" && tail.trim_start().starts_with('{') {
            self.take(self.rest.find('}').ok_or_else(|| self.expected("a closing }"))? + 1);
        } else if is_keyword && word == "subgraph" {
            let name = self.take_while(|c| c != '\n' && c != ';')[word.len()..].trim();
            if let Some(Some(_)) = self.ids.insert(name.split('[').next().unwrap_or(name).trim(), None) {
                return Err(self.whole_group(name));
            }
        } else if is_keyword && STYLING.split(' ').any(|known| known == word) {
            // A semicolon ends it, unless more of a style follows.
            let statement = self.rest.split_inclusive(['\n', ';']).next().unwrap_or_default();
            self.take(statement.len());
            if statement.ends_with(';') && self.rest[id_length(self.rest)..].starts_with(':') {
                self.take_while(|c| c != '\n');
            }
        } else {
            self.chain()?;
        }
        Ok(())
    }

    fn whole_group(&self, name: &str) -> ReadError {
        let advice = "is a whole subgraph, but an arrow joins it. Join the arrow to one of its boxes";
        ReadError::at(self.line, format!("{} {advice}", quoted(name)))
    }

    /// `A & B --> C -->|Yes| D`
    fn chain(&mut self) -> Result<(), ReadError> {
        let mut sources = self.group()?;
        while !(self.eat(";") || self.rest.is_empty() || self.rest.starts_with("%%")) {
            if self.rest.starts_with('\n') {
                // An arrow may start the next line.
                self.take_while(char::is_whitespace);
                if !["--", "==", "-."].iter().any(|start| self.rest.starts_with(start)) {
                    break;
                }
            }
            let line = self.line;
            let label = self.link()?;
            self.take_while(char::is_whitespace);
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
        while self.eat("&") {
            group.push(self.shape()?);
        }
        Ok(group)
    }

    /// `A`, `A{Is it wet?}:::big` or `A@{ shape: diamond, label: "Is it wet?" }`
    fn shape(&mut self) -> Result<usize, ReadError> {
        self.eat("");
        let (line, id) = (self.line, self.take(id_length(self.rest)));
        if id.is_empty() {
            return Err(self.expected("the name of a box"));
        }
        let count = self.shapes.len();
        let at = self.ids.entry(id).or_insert(Some(count)).ok_or_else(|| self.whole_group(id))?;
        if at == limits::NODES {
            return Err(ReadError::at(line, Flaw::TooMany("boxes", limits::NODES)));
        } else if at == count {
            self.shapes.push(Shape { line, words: id.to_owned(), is_diamond: false, exits: Vec::new() });
        }
        self.skip_class();
        let (label, is_diamond) = if self.eat("@{") { self.properties()? } else { self.bracketed()? };
        self.skip_class();
        let shape = &mut self.shapes[at];
        shape.is_diamond |= is_diamond;
        if let Some(label) = label {
            (shape.line, shape.words) = (line, plain(label));
        }
        Ok(at)
    }

    fn skip_class(&mut self) {
        if self.eat(":::") {
            self.take(id_length(self.rest));
        }
    }

    /// The label, if there is one, and whether it is in a diamond.
    fn bracketed(&mut self) -> Result<(Option<&'t str>, bool), ReadError> {
        let start = self.rest;
        for (open, ends) in SHAPES {
            let Some(inside) = start.strip_prefix(open) else { continue };
            self.rest = inside;
            if let Some(label) = self.label_until(ends) {
                return Ok((Some(label), open == "{"));
            }
        }
        if std::mem::replace(&mut self.rest, start).len() < start.len() {
            return Err(self.expected("a label with its closing bracket"));
        }
        Ok((None, false))
    }

    fn properties(&mut self) -> Result<(Option<&'t str>, bool), ReadError> {
        let (mut label, mut is_diamond) = (None, false);
        loop {
            self.take_while(|c| c.is_whitespace() || c == ',');
            if self.eat("}") {
                return Ok((label, is_diamond));
            }
            let key = self.take(id_length(self.rest));
            if !self.eat(":") {
                return Err(self.expected("a property or a closing }"));
            }
            let value = match ["\"", "'"].into_iter().find(|quote| self.eat(quote)) {
                Some(quote) => {
                    let end =
                        self.rest.find(quote).ok_or_else(|| self.expected("a closing quotation mark"))?;
                    &self.take(end + 1)[..end]
                }
                None => self.take_while(|c| !matches!(c, ',' | '}' | '\n')).trim(),
            };
            label = label.or((key == "label").then_some(value));
            is_diamond |= key == "shape" && matches!(value, "diam" | "diamond" | "decision" | "question");
        }
    }

    /// The label of an arrow, or `None` for the invisible kind that only arranges boxes.
    fn link(&mut self) -> Result<Option<String>, ReadError> {
        let name = id_length(self.rest);
        if self.rest[name..].starts_with('@') {
            self.take(name + 1);
        }
        if self.rest.starts_with('<') {
            return Err(ReadError::at(self.line, "this arrow points both ways, which is a loop"));
        }
        if !["--", "==", "-.", "~~~"].iter().any(|start| self.rest.starts_with(start)) {
            return Err(self.expected("an arrow such as -->"));
        }
        let is_stroke = |c| matches!(c, '-' | '=' | '.' | '~');
        let stroke = self.take_while(is_stroke);
        let mut label = "";
        if stroke.len() == 2 && !self.head() {
            let end = if stroke == "-." { ".-" } else { stroke };
            label = self.label_until(&[end]).ok_or_else(|| self.expected("the rest of an arrow"))?;
            self.take_while(is_stroke);
        }
        self.head();
        if self.eat("|") {
            label = self.label_until(&["|"]).ok_or_else(|| self.expected("a label with its closing |"))?;
        }
        Ok((!stroke.starts_with('~')).then(|| plain(label)))
    }

    /// Passes over the `>`, `x` or `o` that ends an arrow.
    fn head(&mut self) -> bool {
        let is_head = self.rest.starts_with('>')
            || self.rest.strip_prefix(['x', 'o']).is_some_and(|rest| rest.starts_with([' ', '|']));
        is_head && !self.take(1).is_empty()
    }
}

/// A name may have hyphens and full stops inside, though an arrow starts with them too.
fn id_length(text: &str) -> usize {
    let is_letter = |c: char| c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace());
    let is_inside = |at: usize, c: char| {
        is_letter(c)
            || matches!(c, '?' | '!' | '\'')
            || (matches!(c, '-' | '.' | '/') && text[at + 1..].starts_with(is_letter))
    };
    text.char_indices().find(|&(at, c)| !is_inside(at, c)).map_or(text.len(), |(at, _)| at)
}
