//! A key's lines, gathered into leads.

use super::ending::{self, Ending, Parted};
use super::mark::{Mark, after_dash};
use crate::formats::label::visible_start;
use crate::knowledge::wording::QUESTION_MARKS;

/// How many lines of title and directions may stand above a key.
const MOST_ABOVE: usize = 60;
/// How many lines a lead may wrap over.
const MOST_WRAPPED: usize = 40;

/// A line's number and text.
type Line<'t> = (usize, &'t str);

pub(super) struct Key<'t> {
    pub above: Vec<Line<'t>>,
    pub leads: Vec<Lead<'t>>,
}

pub(super) struct Lead<'t> {
    /// The number or letter of its couplet.
    pub couplet: String,
    /// Whether its mark tells it from the other lead, as `1b` and `1'` do.
    pub is_lettered: bool,
    pub indent: usize,
    /// The question or heading above a couplet's first lead.
    pub subject: String,
    /// Its words after the mark, and each line up to the next lead.
    pub lines: Vec<Line<'t>>,
    /// Whether its couplet has a question, which it may answer with yes or no.
    is_answer: bool,
}

impl Lead<'_> {
    pub fn line(&self) -> usize {
        self.lines[0].0
    }

    /// Whether one of its later lines directly follows the one before.
    pub fn is_close(&self, at: usize) -> bool {
        self.lines[at].0 == self.lines[at - 1].0 + 1 && !self.lines[at].1.starts_with('#')
    }

    /// Its first lines as one. A word that was split after a hyphen is closed up.
    pub fn joined(&self, count: usize) -> String {
        let mut text = String::new();
        for (_, words) in &self.lines[..count] {
            if !text.is_empty()
                && !text.strip_suffix('-').is_some_and(|rest| rest.ends_with(char::is_alphanumeric))
            {
                text.push(' ');
            }
            text.push_str(words);
        }
        text.replace("**", "")
    }

    /// Its description and its ending, which is on the first line that surely has one.
    pub fn parted(&self) -> Parted {
        let most = self.lines.len().min(MOST_WRAPPED);
        let close = 1 + (1..most).take_while(|&at| self.is_close(at)).count();
        let part = |count| ending::part(&self.joined(count), count, self.is_answer);
        let sure = (1..=most).filter(|&count| count <= close || ending::has_leader(self.lines[count - 1].1));
        let mut parted = sure.map(part).find(|part| part.is_sure).unwrap_or_else(|| part(close));
        // A key with numbers may call its specimens A, B and C, and the other way round.
        if let Ending::Couplet(name) = &parted.ending
            && name.starts_with(char::is_numeric) != self.couplet.starts_with(char::is_numeric)
        {
            parted.ending = Ending::Name(name.clone());
        }
        parted
    }
}

pub(super) fn gather<'t>(lines: &mut dyn Iterator<Item = Line<'t>>) -> Key<'t> {
    let mut above: Vec<_> = (&mut *lines).take(MOST_ABOVE).collect();
    let Some((start, has_numbers)) = start(&above) else { return Key { above, leads: Vec::new() } };
    let top = above.split_off(start);
    let mut leads: Vec<Lead> = Vec::new();
    for (number, line) in top.into_iter().chain(lines) {
        let words = visible_start(line).trim_end();
        let indent = line.len() - visible_start(line).len();
        let numbered = if has_numbers { Mark::numbered(line) } else { Mark::lettered(line) };
        let mark = match &leads[..] {
            [] => numbered,
            [.., last]
                if ending::is_dangling(last.lines[last.lines.len() - 1].1)
                    && numbered.is_none_or(|mark| mark.rest.is_empty()) =>
            {
                None
            }
            [before @ .., last] => {
                let is_second = before.last().is_some_and(|other| other.couplet == last.couplet);
                numbered.or_else(|| unnumbered(words, last, is_second, has_numbers))
            }
        };
        let Some(mark) = mark else {
            if let Some(last) = leads
                .last_mut()
                .filter(|_| words.contains(char::is_alphanumeric) || ending::has_leader(words))
            {
                last.lines.push((number, words));
            }
            continue;
        };
        let couplet = match leads.last() {
            Some(last) if mark.couplet.is_empty() => last.couplet.clone(),
            _ => ending::couplet_name(mark.couplet),
        };
        let mut lead = Lead {
            couplet,
            is_lettered: mark.letter.is_some() && !mark.couplet.is_empty(),
            indent,
            subject: String::new(),
            lines: vec![(number, mark.rest.trim_end())],
            is_answer: false,
        };
        if let Some(last) = leads.last().filter(|last| last.couplet == lead.couplet) {
            lead.is_answer = last.is_answer;
            let opens = mark.letter == Some('a')
                || ending::answer(mark.rest).is_some()
                || (mark.couplet.is_empty() && is_heading(last));
            if opens && !last.is_lettered && !last.is_answer {
                (lead.subject, lead.is_answer) = (last.joined(last.lines.len()), true);
                leads.pop();
            }
        }
        leads.push(lead);
    }
    Key { above, leads }
}

/// Where the key starts, and whether its couplets have numbers. Numbered directions may stand above it.
fn start(lines: &[Line]) -> Option<(usize, bool)> {
    let marks: Vec<_> = lines.iter().map(|(_, line)| Mark::numbered(line)).collect();
    let is_first = |mark: &Option<Mark>| mark.is_some_and(|mark| ending::couplet_name(mark.couplet) == "1");
    let lettered = marks.iter().position(|mark| mark.is_some_and(|mark| mark.letter == Some('a')));
    let numbered = match lettered {
        Some(at) if at > 0 && is_first(&marks[at - 1]) => Some(at - 1),
        Some(at) if is_first(&marks[at]) => Some(at),
        _ => marks.iter().position(is_first).or(lettered),
    };
    let is_a =
        |(_, line): &Line| Mark::lettered(line).is_some_and(|mark| mark.couplet.eq_ignore_ascii_case("a"));
    numbered.map(|at| (at, true)).or_else(|| Some((lines.iter().position(is_a)?, false)))
}

/// Whether what seemed a lead is only a couplet's number, or its question.
fn is_heading(lead: &Lead) -> bool {
    let words = lead.joined(lead.lines.len().min(MOST_WRAPPED));
    words.is_empty() || words.ends_with(QUESTION_MARKS) || words.ends_with(':')
}

/// A lead that has no number of its own, and so belongs to the couplet of the last one.
fn unnumbered<'t>(words: &'t str, last: &Lead, is_second: bool, has_numbers: bool) -> Option<Mark<'t>> {
    let lead = |rest| Mark { couplet: "", letter: None, rest };
    let dashed = after_dash(words);
    let rest = dashed.unwrap_or(words);
    // After a whole couplet, “A. rubrum” is the rest of a name.
    if let Some(mark) =
        Mark::letter_alone(words).filter(|mark| has_numbers && (!is_second || mark.letter == Some('c')))
    {
        Some(mark)
    } else if (last.is_answer || !last.is_lettered)
        && ending::answer(rest).is_some()
        && (dashed.is_some() || last.is_answer || is_heading(last) || rest.starts_with(char::is_uppercase))
    {
        Some(lead(rest))
    } else if last.is_answer && ending::answer(last.lines[0].1).is_some() {
        None
    } else if dashed.is_some() {
        (!is_second || ending::has_leader(words)).then(|| lead(rest))
    } else {
        let follows_whole_lead = || {
            ending::has_leader(words) && last.lines.len() < MOST_WRAPPED && {
                let part = last.parted();
                part.is_sure && part.lines == last.lines.len()
            }
        };
        (!is_second && follows_whole_lead()).then(|| lead(rest))
    }
}
