//! The links in a chat or a mail, each with the name of whoever sent it.

use std::collections::HashSet;

use super::link::{self, END, PREFIX, PREFIX_SPELLINGS};
use super::{outline, text};
use crate::knowledge::wording::tidy;

/// More words than this beside a link are a remark, and not a name.
const MOST_NAME_WORDS: usize = 4;

/// One link of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The name before the link, or else “Link 3”.
    pub sender: String,
    /// The link alone, to be read as a file. It may be broken.
    pub link: String,
}

/// Each distinct link in a text. A tree's own text has none, whatever it mentions.
pub fn split(bytes: &[u8]) -> Vec<Message> {
    let text = text::decode(bytes).unwrap_or_default();
    if link::find(&text).is_none() || outline::heading(&text).is_some() {
        return Vec::new();
    }
    let prefixes = text.match_indices(['#', '%']).filter_map(|(at, _)| {
        PREFIX_SPELLINGS
            .iter()
            .find(|&prefix| text[at..].starts_with(prefix))
            .map(|prefix| (at, at + prefix.len()))
    });
    let mut prefixes = prefixes.peekable();
    let (mut messages, mut seen, mut from) = (Vec::new(), HashSet::new(), 0);
    while let Some((at, start)) = prefixes.next() {
        let rest = &text[start..prefixes.peek().map_or(text.len(), |next| next.0)];
        let payload = link::envelope(rest).map(|envelope| format!("{envelope}{END}"));
        let link = [PREFIX, payload.as_deref().unwrap_or(link::run(rest))].concat();
        if seen.insert(link.clone()) {
            let sender = sender(&text[from..at]).unwrap_or_else(|| format!("Link {}", messages.len() + 1));
            messages.push(Message { sender, link });
        }
        from = start + link::run(rest).len();
    }
    messages
}

/// The name in the text between two links: “[9:41] Ana: mine is”, “From: Ana <a@b.org>” or “Ana”.
fn sender(before: &str) -> Option<String> {
    let before = before.trim_end_matches(|c: char| !c.is_whitespace());
    let mailed = before.lines().rev().find_map(|line| text::after("from:", line.trim_start()));
    let line = mailed.or_else(|| before.lines().rev().find(|line| line.contains(char::is_alphabetic)))?;
    // Chat exports start with a date and a time.
    let line = line.trim_start_matches(|c: char| !c.is_alphabetic());
    let line = ["AM", "PM", "am", "pm"]
        .iter()
        .find_map(|half| line.strip_prefix(half).filter(|rest| rest.starts_with([' ', ']'])))
        .unwrap_or(line);
    let name = line.trim_start_matches(|c: char| !c.is_alphabetic()).split([':', '<', '\t', '(']).next()?;
    let name = tidy(name.trim_end_matches(|c: char| !c.is_alphanumeric()));
    let is_name = name.split(' ').count() <= MOST_NAME_WORDS && name.len() <= 60;
    (is_name && !name.is_empty()).then_some(name)
}
