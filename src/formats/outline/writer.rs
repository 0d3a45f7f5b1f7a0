//! Writing an outline that reads back as the same tree.

use super::line::{ESCAPE, Line};
use super::notes::Spelled;
use super::{HEADINGS, INDENT, heading, labels};
use crate::formats::TooLarge;
use crate::formats::label::without_emphasis;
use crate::formats::shape::{Content, UNFINISHED, rows};
use crate::knowledge::{Kind, Knowledge, Question};
use crate::tree::{NodeId, Place};

/// Indentation grows with the square of the depth. This much is a chain some 4,000 deep.
const MOST_INDENTATION: usize = 32_000_000;

/// Writes the outline under a line with its kind and title.
pub fn write(knowledge: &Knowledge) -> Result<String, TooLarge> {
    let words = HEADINGS.iter().find(|heading| heading.1 == knowledge.kind()).map_or("", |heading| heading.0);
    let heading = format!("{words} {}", knowledge.title());
    let gap = if knowledge.introduction().is_empty() { "\n\n" } else { "\n" };
    Ok([heading.trim_end(), gap, &write_body(knowledge)?].concat())
}

/// Writes the outline without its title, which is nothing for an empty tree.
pub fn write_body(knowledge: &Knowledge) -> Result<String, TooLarge> {
    let (tree, is_guide) = (knowledge.tree(), knowledge.kind() == Kind::Guide);
    let (mut writer, mut spelled) = (Writer { out: String::new(), indentation: 0 }, Spelled::default());
    if !knowledge.introduction().is_empty() {
        writer.note(knowledge.introduction(), 0)?;
        writer.out.push('\n');
    }
    let question_at = |id: NodeId| -> Option<&Question> { knowledge.question(*tree.question(id)?) };
    // No two outcomes share a leaf, so a guide has one row for each place.
    let mut guide_places = tree.preorder().take_while(|_| is_guide);
    for row in rows(knowledge).into_iter().filter(|_| !tree.is_empty()) {
        let visit = guide_places.next();
        writer.indent(row.depth)?;
        if let Some(branch) = row.branch {
            let above = visit.as_ref().and_then(|visit| match visit.place {
                Place::Under(above, _) => question_at(above),
                Place::Root => None,
            });
            labels::write(&mut writer.out, above.map_or(branch.label(), |it| it.labels.of(branch)), branch);
        }
        let (words, is_question, note) = match &row.content {
            Content::Unfinished => {
                writer.out.extend([UNFINISHED, "\n"]);
                continue;
            }
            Content::Question(text) => {
                let question = visit.and_then(|visit| question_at(visit.id?));
                (&**text, true, question.map_or("", |question| &question.note))
            }
            Content::Thing(thing) => (thing.name.text(), false, thing.note.as_str()),
        };
        if is_misread(words, is_question, is_guide) || (row.depth == 0 && is_misread_at_top(words)) {
            writer.out.push(ESCAPE);
        }
        writer.out.extend([words, "\n"]);
        let note = if is_guide { spelled.shorten(words, is_question, note) } else { note.into() };
        writer.note(&note, row.depth + 1)?;
    }
    Ok(writer.out)
}

struct Writer {
    out: String,
    indentation: usize,
}

impl Writer {
    fn indent(&mut self, depth: usize) -> Result<(), TooLarge> {
        self.indentation += depth * INDENT.len();
        if self.indentation > MOST_INDENTATION {
            return Err(TooLarge::because("is too deep to write as an outline"));
        }
        self.out.push_str(&INDENT.repeat(depth));
        Ok(())
    }

    fn note(&mut self, note: &str, depth: usize) -> Result<(), TooLarge> {
        for line in note.replace("\r\n", "\n").split(['\n', '\r']).filter(|_| !note.is_empty()) {
            self.indent(depth)?;
            self.out.extend([if line.is_empty() { ">" } else { "> " }, line, "\n"]);
        }
        Ok(())
    }
}

/// Whether words would be read as something else, even after a label.
fn is_misread(words: &str, is_question: bool, is_guide: bool) -> bool {
    let line = Line { words, ..Line::new(0, "") };
    words.starts_with([ESCAPE, '\u{fe0f}'])
        || (!is_guide && without_emphasis(words) != words)
        || line.is_unfinished()
        || (!is_question && (line.ends_as_question() || (is_guide && line.asks_before_aside())))
}

/// The top line has no label to shield it.
fn is_misread_at_top(words: &str) -> bool {
    let line = Line::new(0, words);
    words.starts_with(['#', '>', '/', '`'])
        || line.words != words
        || line.lone_label().is_some()
        || heading(words).is_some()
}
