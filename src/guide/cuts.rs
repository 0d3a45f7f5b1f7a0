//! Noticing when typing takes enough out of a guide that the earlier one should be kept.

use std::collections::HashSet;

use super::outline_text::{OutlineText, read};
use crate::formats::text::is_comment;
use crate::knowledge::Knowledge;
use crate::tree::Branch;

/// Fewer texts than this are soon typed again.
const SEVERAL: usize = 3;

/// A pause that ends a burst of typing, in milliseconds.
const LONG_PAUSE: u64 = 60_000;

/// What one burst of typing has cut, and what of that is kept already.
#[derive(Debug, Default)]
pub struct Cuts {
    last_time: Option<u64>,
    /// The guide's texts when the burst began.
    opening: HashSet<String>,
    /// The guide before something was dropped, until it has grown back to that size.
    uncut: Option<Knowledge>,
    kept_texts: HashSet<String>,
    kept_lines: HashSet<String>,
}

impl Cuts {
    /// Notes typing on a guide, at a time in milliseconds.
    pub fn go_on(&mut self, guide: &Knowledge, now: u64) {
        if self.last_time.is_none_or(|last| now.saturating_sub(last) > LONG_PAUSE) {
            *self = Self { opening: texts(guide), ..Self::default() };
        }
        self.last_time = Some(now);
    }

    /// The state of the guide to keep, if any, before `written` takes its place.
    pub fn guide_to_keep(&mut self, guide: &Knowledge, written: &Knowledge) -> Option<Knowledge> {
        let left = texts(written);
        if texts(guide).iter().all(|text| is_among(text, &left)) {
            let size = |texts: &HashSet<String>| texts.iter().map(String::len).sum::<usize>();
            self.uncut.take_if(|uncut| size(&texts(uncut)) <= size(&left));
            return None;
        }
        let uncut = &*self.uncut.get_or_insert_with(|| guide.clone());
        let loses_much = |earlier: &&Knowledge| {
            let all = texts(earlier);
            let lost = dropped(&all, &left, &self.kept_texts).take(SEVERAL).count();
            // The first words of a new guide are all that it has, and change with every correction.
            lost == SEVERAL || (lost == all.len() && !all.is_disjoint(&self.opening))
        };
        [guide, uncut].into_iter().find(loses_much).cloned()
    }

    /// Notes that a guide is kept, or that its author does without.
    pub fn kept_guide(&mut self, guide: &Knowledge) {
        self.kept_texts.extend(texts(guide));
        self.uncut = None;
    }

    /// Whether one stroke cuts several lines that no guide holds: text with errors, or comments.
    pub fn should_keep_text(&self, old: &OutlineText, new: &str) -> bool {
        let (all, left) = (lines(old.text()), lines(new));
        let lost = || dropped(&all, &left, &self.kept_lines);
        lost().take(SEVERAL).count() == SEVERAL
            && (all
                .iter()
                .any(|line| is_comment(line) && !is_among(line, &left) && !is_among(line, &self.kept_lines))
                || (old.is_ahead() && !read(old.text()).errors.is_empty()))
    }

    /// Notes that a text is kept.
    pub fn kept_text(&mut self, outline_text: &OutlineText) {
        self.kept_lines.extend(lines(outline_text.text()));
    }
}

fn dropped<'t>(
    all: &'t HashSet<String>,
    left: &'t HashSet<String>,
    kept: &'t HashSet<String>,
) -> impl Iterator<Item = &'t String> {
    all.iter().filter(|text| !kept.contains(*text) && !is_among(text, left) && !is_among(text, kept))
}

/// A text that was only added to is still there.
fn is_among(text: &str, others: &HashSet<String>) -> bool {
    others.contains(text) || others.iter().any(|other| other.contains(text))
}

fn lines(text: &str) -> HashSet<String> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

/// Each question, label and outcome, and each line of a note or the introduction.
fn texts(guide: &Knowledge) -> HashSet<String> {
    let asked = guide.tree().nodes().filter_map(|(id, _)| guide.question(*guide.tree().question(id)?));
    let questions = asked.flat_map(|question| {
        let labels = Branch::BOTH.map(|branch| question.labels.own(branch));
        question.note.lines().chain(labels).chain([question.text.as_str()])
    });
    let outcomes = guide.things().flat_map(|(_, thing)| thing.note.lines().chain([thing.name.text()]));
    let all = guide.introduction().lines().chain(questions).chain(outcomes);
    all.filter(|text| !text.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAMP: &str = "On?\n  Yes: Hot?\n    Yes: Wait\n    No: Read\n  No: Plug it in";
    const TAP: &str = "Dripping?\n  Yes: Tighten it\n  No: Leave it";

    /// Which of the texts are kept when each in turn becomes the guide, this many milliseconds apart.
    fn kept(steps: &[&str], pause: u64) -> Vec<usize> {
        let guides: Vec<_> = steps.iter().map(|text| read(text).knowledge).collect();
        let (mut cuts, mut kept) = (Cuts::default(), Vec::new());
        for (step, pair) in (0..).zip(guides.windows(2)) {
            cuts.go_on(&pair[0], step * pause);
            if let Some(earlier) = cuts.guide_to_keep(&pair[0], &pair[1]) {
                cuts.kept_guide(&earlier);
                kept.extend(guides.iter().position(|guide| texts(guide) == texts(&earlier)));
            }
        }
        kept
    }

    #[test]
    fn a_guide_that_is_typed_over_is_kept_once_a_burst() {
        assert_eq!(kept(&[LAMP, "x", "y", "", LAMP, "z"], 1000), [0]);
        assert_eq!(kept(&[LAMP, "", LAMP, ""], 2 * LONG_PAUSE), [0, 0]);
        assert_eq!(kept(&["On?\n  Yes: Read", "x"], 1000), [0]);
        assert_eq!(kept(&[LAMP, "x", TAP, "y"], 1000), [0, 2]);
    }

    #[test]
    fn a_guide_that_is_rubbed_out_bit_by_bit_is_kept_whole() {
        let steps: Vec<_> = (0..=LAMP.len()).rev().map(|end| &LAMP[..end]).collect();
        assert_eq!(kept(&steps, 1000), [0]);
    }

    #[test]
    fn an_introduction_and_a_questions_note_count() {
        let lines = "> One\n> Two\n> Three\n";
        assert_eq!(kept(&[&format!("{lines}{LAMP}"), LAMP], 1000), [0]);
        assert_eq!(kept(&[&LAMP.replacen('\n', &format!("\n{lines}"), 1), LAMP], 1000), [0]);
    }

    #[test]
    fn writing_and_correcting_keep_nothing() {
        let steps = ["", "Om", "On", "On?\n  Yes: Ho", LAMP, &LAMP.replace("Wait", "Cool it")];
        assert!(kept(&steps, 1000).is_empty());
    }

    #[test]
    fn text_is_kept_only_for_what_its_guide_lacks() {
        for (text, expected) in [
            (LAMP.to_owned(), false),
            (format!("// Ask Sam\n{LAMP}"), true),
            (format!("{LAMP}\nstray?"), true),
        ] {
            let (mut cuts, mut old) = (Cuts::default(), OutlineText::default());
            old.set_text(text.clone());
            assert!(!cuts.should_keep_text(&old, &text[1..]));
            assert_eq!(cuts.should_keep_text(&old, "x"), expected, "{text}");
            cuts.kept_text(&old);
            assert!(!cuts.should_keep_text(&old, "x"));
        }
    }
}
