//! Writing a table of all that is known, as shares of yes from 0 to 1.

use super::{CORNER, cell, decisions};
use crate::formats::{MOST_BYTES, TooLarge, put, readable};
use crate::knowledge::{Kind, Knowledge, limits};
use crate::tree::Node;

pub(super) const TOO_LARGE: TooLarge =
    TooLarge::because("has too many things and questions to write as a table");

/// Writes the share of yes in all that is known of each thing, or nothing where nothing is.
/// A guide has its ways written instead.
pub fn write(knowledge: &Knowledge) -> Result<String, TooLarge> {
    let things = knowledge.things().count();
    if things == 0 {
        return Err(TooLarge::because("has nothing yet to put in a table"));
    }
    if knowledge.kind() == Kind::Guide {
        return decisions::write(knowledge);
    }
    let cells = things.saturating_mul(knowledge.questions().count());
    if cells > MOST_BYTES / 2 || path_facts(knowledge) > limits::FACTS as u64 {
        return Err(TOO_LARGE);
    }
    // In a table that never says no, an empty cell would be read as one.
    let (table, says_no) = write_with(knowledge, "")?;
    if says_no { Ok(table) } else { Ok(write_with(knowledge, "?")?.0) }
}

/// The table with `unknown` where nothing is known, and whether any cell leans to no.
fn write_with(knowledge: &Knowledge, unknown: &str) -> Result<(String, bool), TooLarge> {
    let questions: Vec<_> = knowledge.questions().collect();
    let (mut answers, mut says_no) = (0, false);
    let mut out = CORNER.to_owned();
    for (_, question) in &questions {
        out.push(',');
        cell::write_text(&mut out, &question.text);
    }
    out.push('\n');

    let evidence = knowledge.evidence();
    for (id, thing) in knowledge.things() {
        cell::write_text(&mut out, thing.name.text());
        let facts = evidence.facts(id);
        let mut facts = facts.iter().peekable();
        for (question, _) in &questions {
            out.push(',');
            let Some((_, tally)) = facts.next_if(|fact| fact.0 == *question) else {
                out.push_str(unknown);
                continue;
            };
            let percent = (u32::from(tally.yes) * 100 + tally.total() / 2) / tally.total();
            answers += 1;
            says_no |= percent < 50;
            match percent {
                0 => out.push('0'),
                100 => out.push('1'),
                percent if percent % 10 == 0 => put!(out, "0.{}", percent / 10),
                percent => put!(out, "0.{percent:02}"),
            }
        }
        out.push('\n');
    }
    if answers > limits::FACTS { Err(TOO_LARGE) } else { Ok((readable(out)?, says_no)) }
}

/// How many facts the paths of the tree state.
fn path_facts(knowledge: &Knowledge) -> u64 {
    let leaves = knowledge.tree().preorder().filter(|visit| matches!(visit.node, Some(Node::Leaf(_))));
    leaves.map(|visit| visit.depth as u64).sum()
}
