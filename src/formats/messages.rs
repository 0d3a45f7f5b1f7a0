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

/// What is said of a link or file that an earlier sender brought too.
pub fn same_as(earlier: &str) -> String {
    ["Brought the same as ", earlier, ", so it counts once."].concat()
}

/// Each link in a text, once for each sender. A tree's own text has none, whatever it mentions.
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
        let sender = sender(&text[from..at]);
        // Replies and previews repeat a link, under the same name or none.
        let is_new = seen.insert(link.clone());
        let is_new_sender = sender.as_ref().is_some_and(|name| seen.insert([name, "\n", &link].concat()));
        if is_new || is_new_sender {
            let sender = sender.unwrap_or_else(|| format!("Link {}", messages.len() + 1));
            messages.push(Message { sender, link });
        }
        from = start + link::run(rest).len();
    }
    messages
}

/// The name in the text between two links: “[9:41] Ana: mine is”, “From: Ana <a@b.org>”, “Ana 9:41” or “Ana”.
fn sender(before: &str) -> Option<String> {
    let before = before.trim_end_matches(|c: char| !c.is_whitespace());
    let mailed = before.lines().rev().find_map(|line| text::after("from:", line.trim_start()));
    let mut lines = mailed.into_iter().chain(before.lines().rev()).map(after_time);
    let name = before_time(lines.find(|line| !line.is_empty())?).split([':', '<', '\t', '(']).next()?;
    let name = tidy(name.trim_end_matches(|c: char| !c.is_alphanumeric()));
    let is_name = name.split(' ').count() <= MOST_NAME_WORDS && name.len() <= 60;
    (is_name && !name.is_empty()).then_some(name)
}

/// A line from its first word. Chat exports start with a date and a time.
fn after_time(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| !c.is_alphabetic());
    let rest = ["AM", "PM", "am", "pm"].iter().find_map(|half| {
        line.strip_prefix(half).filter(|rest| rest.is_empty() || rest.starts_with([' ', ']']))
    });
    rest.unwrap_or(line).trim_start_matches(|c: char| !c.is_alphabetic())
}

/// The words before a time and its day, as in “Ben  10:03 AM” and “Ben — Today at 10:03”.
fn before_time(line: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let time =
        line.split_once(':').filter(|(hour, rest)| hour.ends_with(is_digit) && rest.starts_with(is_digit));
    let Some((words, _)) = time else { return line };
    let mut words = words.trim_end_matches(is_digit).trim_end();
    while let Some((rest, last)) = words.rsplit_once(char::is_whitespace) {
        let is_date = last.contains(['/', '.', '-']) && !last.contains(char::is_alphabetic);
        if !is_date && !["at", "today", "yesterday"].iter().any(|day| last.eq_ignore_ascii_case(day)) {
            break;
        }
        words = rest.trim_end();
    }
    words
}
