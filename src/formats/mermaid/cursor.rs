//! The pieces of a flowchart's statements: names, labels in their brackets, and arrows.

use super::words::plain;
use crate::formats::ReadError;
use crate::formats::error::quoted;
use crate::knowledge::limits;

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

/// The text that is still to be read, and the line on which it starts.
pub(super) struct Cursor<'t> {
    pub rest: &'t str,
    pub line: usize,
}

impl<'t> Cursor<'t> {
    pub fn take(&mut self, bytes: usize) -> &'t str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count();
        taken
    }

    pub fn take_while(&mut self, fits: fn(char) -> bool) -> &'t str {
        self.take(self.rest.len() - self.rest.trim_start_matches(fits).len())
    }

    /// Passes over spaces, and then `mark` if it is there.
    pub fn eat(&mut self, mark: &str) -> bool {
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

    pub fn expected(&self, what: &str) -> ReadError {
        let found = self.rest.lines().next().filter(|words| !words.trim().is_empty());
        let found = found.map_or("the end of the line".to_owned(), quoted);
        ReadError::at(self.line, format!("this Mermaid flowchart has {found} where it needs {what}"))
    }

    pub fn skip_class(&mut self) {
        if self.eat(":::") {
            self.take(id_length(self.rest));
        }
    }

    /// The label, if there is one, and whether it is in a diamond.
    pub fn bracketed(&mut self) -> Result<(Option<&'t str>, bool), ReadError> {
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

    pub fn properties(&mut self) -> Result<(Option<&'t str>, bool), ReadError> {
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
    pub fn link(&mut self) -> Result<Option<String>, ReadError> {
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
pub(super) fn id_length(text: &str) -> usize {
    let is_letter = |c: char| c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace());
    let is_inside = |at: usize, c: char| {
        is_letter(c)
            || matches!(c, '?' | '!' | '\'')
            || (matches!(c, '-' | '.' | '/') && text[at + 1..].starts_with(is_letter))
    };
    text.char_indices().find(|&(at, c)| !is_inside(at, c)).map_or(text.len(), |(at, _)| at)
}
