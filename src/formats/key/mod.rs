//! A field key: numbered couplets of two leads, each ending in a name or the next couplet's number.
//!
//! ```text
//! 1a. Has a thread ........ go to 2
//! 1b. Has no thread ....... nail
//! ```
//!
//! In an indented key, a lead with no ending goes on to the couplet under it. A couplet may also be a
//! numbered question with a Yes and a No.

mod ending;
mod leads;
mod mark;

use std::collections::HashMap;

use super::chart::{self, Arrow, Next, Stop};
use super::doubt::Doubts;
use super::error::quoted;
use super::text::content_lines;
use super::{Choices, ReadError};
use crate::knowledge::{Knowledge, Labels};
use crate::tree::Branch;
pub(super) use ending::says_continue;
use ending::{Ending, Parted};
use leads::{Key, Lead};

/// How much of a file is enough to tell.
const TOP_LINES: usize = 150;

/// Whether the text has what a numbered outline or a table lacks: a “go to”, or leads in pairs.
pub(super) fn recognises(text: &str) -> bool {
    let Key { leads, .. } = leads::gather(&mut content_lines(text).take(TOP_LINES));
    let Some(first) = leads.first() else { return false };
    let (words, top) = (first.lines[0].1, first.parted());
    let count = |couplet: &str| leads.iter().filter(|lead| lead.couplet == couplet).count();
    let jumps = |lead: &Lead| match lead.parted().ending {
        Ending::Couplet(number) => number != lead.couplet && count(&number) > 0,
        ending => ending == Ending::Next && count(&first.couplet) < leads.len(),
    };
    let is_table = words.split(['\t', '|']).filter(|cell| !cell.trim().is_empty()).count() > 2;
    if is_table || !words.contains(char::is_alphabetic) {
        return false;
    }
    match count(&first.couplet) {
        1 => top.is_sure && jumps(first) && top.side.is_none(),
        _ if ending::answer(words).is_some() => top.side.is_some() && leads.iter().any(jumps),
        _ if leads.iter().any(|lead| lead.is_lettered) => true,
        _ if words.ends_with('?') => false,
        count => leads.iter().any(|lead| lead.parted().is_sure || (count == 2 && jumps(lead))),
    }
}

pub(super) fn read(text: &str, choices: Choices, doubts: &mut Doubts) -> Result<Knowledge, ReadError> {
    let Key { above, leads } = leads::gather(&mut content_lines(text));
    let is_said = |words: &str| words.contains(char::is_alphabetic) && !words.starts_with('|');
    let mut above = above.into_iter().filter(|(_, words)| is_said(words));
    let title = above.next().map_or("", |(_, words)| words.trim_matches(['#', '*', ' ', '\t']));
    above.for_each(|(line, words)| doubts.left_out(line, words));

    // Each couplet is a stop, and they come first, in order.
    let mut numbers: HashMap<&str, Option<usize>> = HashMap::new();
    let mut couplets: Vec<Vec<usize>> = Vec::new();
    let mut couplet_of = Vec::with_capacity(leads.len());
    for (at, lead) in leads.iter().enumerate() {
        let couplet = *numbers.entry(&lead.couplet).or_default().get_or_insert(couplets.len());
        couplets.resize(couplets.len().max(couplet + 1), Vec::new());
        couplets[couplet].push(at);
        couplet_of.push(couplet);
    }
    let parted: Vec<_> = leads.iter().map(Lead::parted).collect();
    let mut is_named = vec![false; couplets.len()];
    let mut targets = Vec::with_capacity(leads.len());
    for (at, Parted { ending, .. }) in parted.iter().enumerate() {
        let target = match ending {
            Ending::Couplet(number) => {
                Some(numbers.get(number.as_str()).copied().flatten().ok_or_else(|| {
                    ReadError::at(
                        leads[at].line(),
                        format!("this leads to {number}, but the key has no such couplet"),
                    )
                })?)
            }
            Ending::Next => Some(couplet_of[at] + 1).filter(|&next| next < couplets.len()),
            _ => None,
        };
        target.inspect(|&target| is_named[target] = true);
        targets.push(target);
    }

    let (mut stops, mut ends) = (Vec::new(), Vec::new());
    for members in &couplets {
        let pair = pair(members, &leads)?;
        let mut said = [String::new(), String::new()];
        let mut arrows = [None, None];
        let is_yes_no = matches!(pair.map(|at| parted[at].side), [Some(one), Some(other)] if one != other);
        for (order, at) in pair.into_iter().enumerate() {
            let (lead, part, line) = (&leads[at], &parted[at], leads[at].line());
            if part.side.is_some() && !is_yes_no {
                return Err(ReadError::at(line, "this question needs one Yes and one No"));
            }
            let is_above =
                |next: &Lead| order == 0 || next.indent > lead.indent || part.ending == Ending::None;
            let below =
                leads.get(at + 1).filter(|next| !part.is_sure && is_above(next)).map(|_| couplet_of[at + 1]);
            let below = below.filter(|&below| couplets[below][0] == at + 1 && !is_named[below]);
            let mut end = |words: &str, note: String, next| {
                ends.push(Stop { line, words: words.to_owned(), note, labels: Labels::default(), next });
                couplets.len() + ends.len() - 1
            };
            let mut remarks = &lead.lines[part.lines..];
            if let Some(&(line, words)) = remarks.iter().find(|(_, words)| ending::has_leader(words)) {
                return Err(ReadError::at(
                    line,
                    format!("{} looks like a lead, but has no number", quoted(words)),
                ));
            }
            said[order].clone_from(&part.words);
            let to = match (targets[at], below, &part.ending) {
                (Some(to), ..) if is_yes_no => {
                    end(&part.words, String::new(), Next::Step(Arrow { line, to }))
                }
                (Some(to), ..) => to,
                (None, Some(below), _) if !is_yes_no || part.ending == Ending::None => {
                    // The full stop stands where other leads have their row of dots.
                    said[order] = lead.joined(part.lines).trim_end_matches('.').to_owned();
                    below
                }
                (None, _, Ending::Name(name)) => {
                    let close = (part.lines..lead.lines.len()).take_while(|&at| lead.is_close(at)).count();
                    let note: Vec<_> = remarks[..close].iter().map(|(_, words)| *words).collect();
                    remarks = &remarks[close..];
                    end(name, note.join("\n"), Next::End)
                }
                _ => {
                    let advice = "leads nowhere. End it with dots and then a name, or a couplet's number";
                    return Err(ReadError::at(
                        line,
                        format!("{} {advice}", quoted(&lead.joined(part.lines))),
                    ));
                }
            };
            remarks.iter().for_each(|&(line, words)| doubts.left_out(line, words));
            arrows[part.side.unwrap_or(Branch::BOTH[order]) as usize] = Some(Arrow { line, to });
        }
        let Lead { subject, .. } = &leads[pair[0]];
        if let Some(order) = said.iter().position(String::is_empty).filter(|_| !is_yes_no) {
            return Err(ReadError::at(leads[pair[order]].line(), "this lead describes nothing"));
        }
        let labels = if is_yes_no { Labels::default() } else { Labels::new(&said[0], &said[1]) };
        stops.push(Stop {
            line: leads[pair[0]].line(),
            words: subject.clone(),
            note: String::new(),
            labels,
            next: Next::Fork(arrows),
        });
    }
    stops.append(&mut ends);
    chart::unfold(&stops, 0, title, choices, doubts)
}

/// A couplet's two leads.
fn pair(members: &[usize], leads: &[Lead]) -> Result<[usize; 2], ReadError> {
    let (at, what) = match *members {
        [first, second] => return Ok([first, second]),
        [_, _, third, ..] => {
            (third, "has a third lead here. Split it into couplets of two, one key to a file")
        }
        _ => (members[0], "has only one lead, and needs two"),
    };
    Err(ReadError::at(leads[at].line(), format!("couplet {} {what}", leads[at].couplet)))
}
