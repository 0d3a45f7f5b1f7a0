//! A list of answers as it stands in a Markdown page, reduced to a plain outline.

use super::line::{Line, note};
use crate::formats::ReadError;
use crate::formats::answer_words;
use crate::formats::chart::STEP;
use crate::formats::doubt::{Doubts, Topic};
use crate::formats::error::quoted;
use crate::formats::plain::sentences;
use crate::formats::text::content_lines;
use crate::knowledge::Kind;
use crate::knowledge::wording::QUESTION_MARKS;
use crate::tree::Branch;

/// How far down a page its list may start.
const TOP_LINES: usize = 60;

fn answer(line: &Line) -> Option<Branch> {
    line.label.or(line.lone_label())
}

/// Whether the text has a Yes and a No, each after a bullet or a drawn branch.
pub fn has_answers(text: &str) -> bool {
    let mut found = [false; 2];
    for (number, text) in content_lines(text).take(TOP_LINES) {
        let redrawn = redrawn(text);
        let line = Line::new(number, &redrawn);
        if let Some(side) = answer(&line).filter(|_| line.is_bulleted || redrawn.contains('─')) {
            found[side as usize] = true;
        }
    }
    found == [true; 2]
}

/// A line with box-drawing characters for a typed `|--` or `+--`, and a colon in “- Yes, it is”.
fn redrawn(line: &str) -> String {
    let words = line.trim_start_matches([' ', '|', '+', '`', '\\', '-']);
    let start = &line[..line.len() - words.len()];
    let is_drawn = start.contains('|') || ["+-", "`-", "\\-"].iter().any(|corner| start.contains(corner));
    if is_drawn && !words.trim_end().ends_with('|') {
        return ["─".repeat(start.len()).as_str(), words].concat();
    }
    let Line { label, is_bulleted, is_escaped, words, .. } = Line::new(0, line);
    let answer = words.split_once(", ").and_then(|(word, _)| answer_words::branch(word.trim_matches('*')));
    if is_bulleted && label.is_none() && !is_escaped && answer.is_some() {
        return without_bold(line).replacen(',', ":", 1);
    }
    line.to_owned()
}

fn without_bold(words: &str) -> String {
    if words.matches("**").count().is_multiple_of(2) { words.replace("**", "") } else { words.to_owned() }
}

/// The lines that are neither front matter, rules, fences nor comments.
fn said(text: &str) -> Vec<(usize, String)> {
    let front_matter = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---"));
    let skipped = front_matter.map_or(0, |(matter, _)| matter.lines().count() + 1);
    let is_drawing = |c: char| c.is_whitespace() || "|=_*-↓▼".contains(c) || ('─'..='╿').contains(&c);
    let is_layout = |line: &str| {
        (line.chars().all(is_drawing) && !Line::new(0, line).is_bulleted)
            || line.trim_start().starts_with("```")
            || (line.starts_with("<!--") && line.trim_end().ends_with("-->"))
    };
    let lines = content_lines(text).filter(|&(number, line)| number > skipped && !is_layout(line));
    lines.map(|(number, line)| (number, redrawn(line))).collect()
}

/// The outline, on the same lines, or `None` if the text is no such list.
pub(super) fn plain(text: &str, kind: Kind, doubts: &mut Doubts) -> Option<String> {
    let said = has_answers(text).then(|| said(text))?;
    let lines: Vec<_> = said.iter().map(|(number, line)| Line::new(*number, line)).collect();
    let first = lines.iter().position(|line| answer(line).is_some())?;
    let last = lines.iter().rposition(|line| answer(line).is_some())?;
    let is_note = |at: usize| note(&said[at].1).is_some();
    let is_top = |&at: &usize| lines[at].indent == 0 && (!lines[at].is_bulleted || lines[first].indent > 0);
    let top = (0..first).rfind(|&at| !is_note(at)).filter(is_top).unwrap_or(0);
    let has_title = lines[0].is_heading || !lines[0].ends_as_question();
    let is_prose = |&at: &usize| {
        let line = &lines[at];
        line.indent == 0 && !line.is_bulleted && line.number > lines[at - 1].number + 1 && !is_note(at)
    };
    let end = (last + 1..lines.len()).find(is_prose).unwrap_or(lines.len());

    let (mut out, mut number, mut details_end, mut joined) = (String::new(), 1, 0, None);
    for (at, (line, (_, text))) in lines.iter().zip(&said).enumerate() {
        out.push_str(&"\n".repeat(line.number - number));
        number = line.number;
        let mut words = without_bold(line.words);
        let mut doubt = |topic, what: &str| {
            doubts.add(topic, || ReadError::at(number, format!("{} {what}", quoted(line.words))));
        };
        let is_opening = (at < top && (at > 0 || !has_title)) || (at < first && is_note(at));
        if is_opening && kind == Kind::Guide {
            out.extend([if is_note(at) { "" } else { "> " }, text]);
        } else if at >= end || is_opening {
            doubts.left_out(number, line.words);
        } else if is_note(at) {
            out.push_str(text);
        } else if at < details_end {
            doubt(Topic::Notes, "has no Yes or No, so it was made a note on the outcome above it");
            out.extend([" ".repeat(line.indent).as_str(), "> ", &words]);
        } else if joined != Some(at) {
            if line.label.is_some() && !words.is_empty() && !words.contains(QUESTION_MARKS) {
                // One space is a stray one, and not a level.
                let mut under = lines[at + 1..end].iter().take_while(|under| under.indent > line.indent + 1);
                let is_detail = |under: &Line| answer(under).is_none() && !under.ends_as_question();
                if under.clone().all(is_detail) {
                    details_end = at + 1 + under.count();
                } else if let Some(question) =
                    under.next().filter(|it| it.label.is_none() && it.ends_as_question())
                    && under.all(|under| under.indent > question.indent)
                {
                    doubt(Topic::Steps, STEP);
                    (words, joined) = (sentences(&[&words, &without_bold(question.words)]), Some(at + 1));
                }
            }
            let (before, after) = text.rsplit_once(line.words)?;
            out.extend([before, &words, after]);
        }
    }
    Some(out)
}
