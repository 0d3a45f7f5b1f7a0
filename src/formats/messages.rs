//! The links in a chat, a mail or a table, each with the name of whoever sent it.

use std::collections::HashSet;

use super::csv::Links;
use super::link::{self, END, PREFIX, PREFIX_SPELLINGS};
use super::{outline, text};
use crate::knowledge::wording::tidy;
use crate::word_list::is_among;

/// More words than this beside a link are a remark, and not a name.
const MOST_NAME_WORDS: usize = 4;

/// What chats put between a name and a time.
const DAYS: &str = "at today yesterday monday tuesday wednesday thursday friday saturday sunday";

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
    let sent: Vec<_> = match Links::find(&text) {
        Some(table) => {
            let mut sent = Vec::new();
            for (name, cell) in table.cells() {
                let name = name.map(|name| tidy(&name)).filter(|name| is_short(name));
                sent.extend(links(&cell).into_iter().map(|(_, link)| (name.clone(), link)));
            }
            sent
        }
        None => links(&text).into_iter().map(|(before, link)| (sender(before), link)).collect(),
    };
    let (mut messages, mut seen) = (Vec::new(), HashSet::new());
    for (sender, link) in sent {
        // Replies and previews repeat a link, under the same name or none.
        let is_new = seen.insert(link.clone());
        let is_new_sender = sender.as_ref().is_some_and(|name| seen.insert([name, "\n", &link].concat()));
        if is_new || is_new_sender {
            let sender = sender.unwrap_or_else(|| format!("Link {}", messages.len() + 1));
            messages.push(Message { sender, link });
        }
    }
    messages
}

/// Each link, after the text between it and the one before.
fn links(text: &str) -> Vec<(&str, String)> {
    let prefixes = text.match_indices(['#', '%']).filter_map(|(at, _)| {
        PREFIX_SPELLINGS
            .iter()
            .find(|&prefix| text[at..].starts_with(prefix))
            .map(|prefix| (at, at + prefix.len()))
    });
    let mut prefixes = prefixes.peekable();
    let (mut links, mut from) = (Vec::new(), 0);
    while let Some((at, start)) = prefixes.next() {
        let rest = &text[start..prefixes.peek().map_or(text.len(), |next| next.0)];
        let payload = link::envelope(rest).map(|envelope| format!("{envelope}{END}"));
        links.push((&text[from..at], [PREFIX, payload.as_deref().unwrap_or(link::run(rest))].concat()));
        from = start + link::run(rest).len();
    }
    links
}

/// The name in the text between two links: “From: Ana <a@b.org>”, the one by the last time, or else
/// “Ana: mine is” or “Ana”.
fn sender(before: &str) -> Option<String> {
    let before = before.trim_end_matches(|c: char| !c.is_whitespace());
    let lines: Vec<_> = before.lines().map(str::trim).collect();
    if let Some(mailed) = lines.iter().rev().find_map(|line| text::after("from:", line)) {
        return name_in(mailed);
    }
    let has_words = |line: &&str| !before_time(after_time(line)).is_empty();
    let stamped = lines.iter().rposition(|line| is_stamped(line));
    let stamped = stamped.and_then(|at| lines[..=at].iter().copied().rfind(has_words));
    stamped.and_then(name_in).or_else(|| {
        let at = lines.iter().rposition(has_words)?;
        let name = name_in(lines[at]);
        // With no time to go by, capitals tell a name from the remark under it.
        let is_sure = name.as_ref().is_some_and(|it| {
            is_proper(it) || lines[at].starts_with(&[it, ":"].concat()) && !it.contains(' ')
        });
        let above = lines[..at].last().filter(|line| !is_sure && is_proper(line));
        above.and_then(|line| name_in(line)).or(name)
    })
}

fn name_in(line: &str) -> Option<String> {
    let name = before_time(after_time(line)).split([':', '<', '\t', '(']).next()?;
    Some(tidy(name.trim_end_matches(|c: char| !c.is_alphanumeric()))).filter(|name| is_short(name))
}

fn is_short(name: &str) -> bool {
    !name.is_empty() && name.split(' ').count() <= MOST_NAME_WORDS && name.len() <= 60
}

fn is_proper(words: &str) -> bool {
    words.ends_with(char::is_alphabetic) && words.split(' ').all(|word| word.starts_with(char::is_uppercase))
}

/// A line before and after the colon of its time.
fn around_time(line: &str) -> Option<(&str, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    line.split_once(':').filter(|(hour, rest)| hour.ends_with(is_digit) && rest.starts_with(is_digit))
}

/// Whether a line starts or ends with a time, as the top of a message does. “See you at 3:15” does not count.
fn is_stamped(line: &str) -> bool {
    around_time(line).is_some_and(|(start, rest)| {
        let is_remark = start.contains(" at ") && !start.contains("day at ");
        !start.contains(char::is_alphabetic) || after_time(rest).is_empty() && !is_remark
    })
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
    let Some((words, _)) = around_time(line) else { return line };
    let mut words = words.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    loop {
        let (rest, last) = words.rsplit_once(char::is_whitespace).unwrap_or(("", words));
        let is_date = last.contains(['/', '.', '-']) && !last.contains(char::is_alphabetic);
        if words.is_empty() || !is_date && !is_among(DAYS, last.trim_end_matches(',')) {
            return words;
        }
        words = rest.trim_end();
    }
}
