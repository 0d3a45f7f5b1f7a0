//! JSON of any depth, whose values know their lines.
//!
//! `serde_json` checks the syntax and decodes strings. Its `Value` would stop at 128 levels, forget
//! where things stood, and take 32 bytes for each of a million facts, so values stay in the text.

use std::borrow::Cow;
use std::fmt::Display;
use std::iter::from_fn;
use std::str::FromStr;

use serde::de::IgnoredAny;

use crate::formats::error::{ReadError, line_at, quoted};

/// Lists and objects in one file. More than a tree within the limits needs.
const MOST_CONTAINERS: usize = 16_000_000;

/// Text that is known to be JSON.
pub(crate) struct Document<'t> {
    text: &'t str,
    /// For each list and object, in order of opening, what comes after it.
    after: Vec<Cursor>,
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    offset: u32,
    /// How many lists and objects open before `offset`.
    opened: u32,
}

impl<'t> Document<'t> {
    pub fn parse(text: &'t str) -> Result<Self, ReadError> {
        let too_large = || ReadError::new("the JSON is too large to be a tree");
        u32::try_from(text.len()).map_err(|_| too_large())?;
        let text = text.trim_start_matches('\u{feff}');
        serde_json::from_str::<IgnoredAny>(text).map_err(syntax_error)?;

        let (mut after, mut open, mut offset) = (Vec::new(), Vec::new(), 0);
        while let Some(byte) = text.as_bytes().get(offset) {
            offset = if *byte == b'"' { end_of_string(text, offset) } else { offset + 1 };
            match byte {
                b'[' | b'{' if after.len() == MOST_CONTAINERS => return Err(too_large()),
                b'[' | b'{' => {
                    open.push(after.len());
                    after.push(Cursor::default());
                }
                b']' | b'}' => {
                    let opening = open.pop().expect("brackets match in valid JSON");
                    after[opening] = Cursor { offset: offset as u32, opened: after.len() as u32 };
                }
                _ => {}
            }
        }
        Ok(Self { text, after })
    }

    pub fn root(&self) -> Value<'_> {
        self.value_from(Cursor::default())
    }

    /// The next value, or closing bracket.
    fn value_from(&self, mut start: Cursor) -> Value<'_> {
        let rest = &self.text.as_bytes()[start.offset as usize..];
        start.offset += rest.iter().take_while(|byte| is_separator(**byte)).count() as u32;
        Value { document: self, start }
    }
}

fn syntax_error(error: serde_json::Error) -> ReadError {
    if error.is_eof() {
        return ReadError::at(error.line(), "the JSON stops in the middle, so the file may be cut off");
    }
    let words = error.to_string();
    let cause = words.split(" at line ").next().unwrap_or_default();
    ReadError::at(error.line(), format!("the JSON is broken at column {}: {cause}", error.column()))
}

fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b':')
}

fn end_of_string(text: &str, quote: usize) -> usize {
    let mut offset = quote + 1;
    loop {
        match text.as_bytes().get(offset) {
            None | Some(b'"') => return offset + 1,
            Some(b'\\') => offset += 2,
            Some(_) => offset += 1,
        }
    }
}

/// An object of lists that is cut off, closed again after the last whole object in those lists.
#[cfg(feature = "game")]
pub(crate) fn before_cut(text: &str) -> Option<String> {
    serde_json::from_str::<IgnoredAny>(text).err().filter(serde_json::Error::is_eof)?;
    let (mut open, mut offset, mut end) = (Vec::new(), 0, None);
    while let Some(&byte) = text.as_bytes().get(offset) {
        offset = if byte == b'"' { end_of_string(text, offset) } else { offset + 1 };
        match byte {
            b'[' | b'{' => open.push(byte),
            b'}' if open == b"{[{" => {
                open.pop();
                end = Some(offset);
            }
            b']' | b'}' => _ = open.pop(),
            _ => {}
        }
    }
    Some([&text[..end?], "]}"].concat())
}

/// One value in a [`Document`].
#[derive(Clone, Copy)]
pub(crate) struct Value<'d> {
    document: &'d Document<'d>,
    start: Cursor,
}

impl<'d> Value<'d> {
    pub fn is_object(self) -> bool {
        self.first_byte() == b'{'
    }

    pub fn is_list(self) -> bool {
        self.first_byte() == b'['
    }

    pub fn is_text(self) -> bool {
        self.first_byte() == b'"'
    }

    #[cfg(feature = "game")]
    pub fn is_flag(self) -> bool {
        matches!(self.first_byte(), b't' | b'f')
    }

    pub fn text(self) -> Result<Cow<'d, str>, ReadError> {
        let source = self.source();
        if !self.is_text() {
            Err(self.expected("text in quotation marks"))
        } else if source.contains('\\') {
            serde_json::from_str(source).map(Cow::Owned).map_err(|_| self.expected("whole characters"))
        } else {
            Ok(Cow::Borrowed(&source[1..source.len() - 1]))
        }
    }

    /// Whether this is text of which `test` holds.
    #[cfg(feature = "game")]
    pub fn text_is(self, test: fn(&str) -> bool) -> bool {
        self.is_text() && self.text().is_ok_and(|text| test(&text))
    }

    pub fn number(self, largest: u32) -> Result<u32, ReadError> {
        let number =
            u32::from_str(self.source().trim_end_matches(".0")).ok().filter(|&number| number <= largest);
        number.ok_or_else(|| self.expected(&format!("a whole number from 0 to {largest}")))
    }

    pub fn flag(self) -> Result<bool, ReadError> {
        self.source().parse().map_err(|_| self.expected("true or false"))
    }

    pub fn items(self) -> Result<impl Iterator<Item = Self>, ReadError> {
        if self.is_list() { Ok(self.children()) } else { Err(self.expected("a list in [ ]")) }
    }

    /// An object's keys and values, leaving out those that are null.
    pub fn entries(self) -> Result<Vec<(Cow<'d, str>, Self)>, ReadError> {
        let mut entries = self.entries_with_nulls()?;
        entries.retain(|(_, value)| value.source() != "null");
        Ok(entries)
    }

    pub fn entries_with_nulls(self) -> Result<Vec<(Cow<'d, str>, Self)>, ReadError> {
        if !self.is_object() {
            return Err(self.expected("an object in { }"));
        }
        let mut children = self.children();
        let pairs = from_fn(|| children.next().zip(children.next()));
        pairs.map(|(key, value)| Ok((key.text()?, value))).collect()
    }

    /// Whether this is one of the ways in which programs say “nothing here”.
    #[cfg(feature = "game")]
    pub fn is_nothing(self) -> bool {
        let is_container = self.is_list() || self.is_object();
        matches!(self.source(), "null" | "false" | "\"\"")
            || (is_container && self.children().next().is_none())
    }

    /// The values of an object that may have these keys and no other.
    pub fn fields<const N: usize>(self, keys: [&str; N]) -> Result<[Option<Self>; N], ReadError> {
        let mut values = [None; N];
        self.fill(&keys, &mut values).map(|()| values)
    }

    fn fill(self, keys: &[&str], values: &mut [Option<Self>]) -> Result<(), ReadError> {
        for (key, value) in self.entries()? {
            let Some(at) = keys.iter().position(|known| *known == key) else {
                let known = keys.join(", ");
                return Err(value.error(format!("{} is not one of the fields here: {known}", quoted(&key))));
            };
            if values[at].replace(value).is_some() {
                return Err(value.error(format!("{} is given twice", quoted(&key))));
            }
        }
        Ok(())
    }

    /// A field of this object that must be there.
    pub fn needs(self, key: &str, field: Option<Self>) -> Result<Self, ReadError> {
        field.ok_or_else(|| self.error(format!("“{key}” is missing")))
    }

    pub fn error(self, message: impl Display) -> ReadError {
        ReadError::at(line_at(self.document.text.as_bytes(), self.start.offset as usize), message)
    }

    pub fn expected(self, what: &str) -> ReadError {
        self.error(format!("expected {what}, but found {}", quoted(self.source())))
    }

    fn first_byte(self) -> u8 {
        self.document.text.as_bytes()[self.start.offset as usize]
    }

    fn source(self) -> &'d str {
        &self.document.text[self.start.offset as usize..self.end().offset as usize]
    }

    fn end(self) -> Cursor {
        let (text, start) = (self.document.text, self.start.offset as usize);
        let end = match self.first_byte() {
            b'[' | b'{' => return self.document.after[self.start.opened as usize],
            b'"' => end_of_string(text, start),
            _ => {
                let goes_on = |byte: &&u8| !is_separator(**byte) && !matches!(byte, b']' | b'}');
                start + text.as_bytes()[start..].iter().take_while(goes_on).count()
            }
        };
        Cursor { offset: end as u32, ..self.start }
    }

    fn children(self) -> impl Iterator<Item = Self> {
        let mut next = Cursor { offset: self.start.offset + 1, opened: self.start.opened + 1 };
        from_fn(move || {
            let child = Some(self.document.value_from(next))
                .filter(|child| !matches!(child.first_byte(), b']' | b'}'))?;
            next = child.end();
            Some(child)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_and_quotes_in_text_are_only_text() {
        let document = Document::parse(r#"{"a": [[], "]\"\\", {"b": null}, 7], "c": true}"#).unwrap();
        let [list, flag] = document.root().fields(["a", "c"]).unwrap().map(Option::unwrap);
        let items: Vec<_> = list.items().unwrap().collect();
        assert_eq!(items.len(), 4);
        assert_eq!(items[1].text().unwrap(), "]\"\\");
        assert_eq!(items[3].number(9), Ok(7));
        assert_eq!(flag.flag(), Ok(true));
    }

    #[test]
    fn a_value_knows_its_line() {
        let document = Document::parse("[\n1,\n\"two\"]").unwrap();
        let second = document.root().items().unwrap().nth(1).unwrap();
        assert_eq!(second.number(9).unwrap_err().line, Some(3));
    }
}
