//! Edits to what only a guide has: its introduction, its questions' notes and labels, and what copies share.

use crate::knowledge::draft::{check_introduction, check_question};
use crate::knowledge::edit::undo::Change;
use crate::knowledge::{Description, EditError, Knowledge, Labels, Name, Question, QuestionId, ThingId};
use crate::tree::TreeError;

impl Knowledge {
    pub(super) fn introduce(&mut self, text: &str) -> Result<(), EditError> {
        let text = text.trim();
        check_introduction(text, self.kind)?;
        if text != self.introduction {
            self.write(Change::Introduction(text.to_owned()));
        }
        Ok(())
    }

    pub(super) fn annotate(&mut self, id: QuestionId, note: &str, labels: Labels) -> Result<(), EditError> {
        let new = self.annotated(id, note, labels)?;
        if self.question(id) != Some(&new) {
            self.write(Change::Question(id, Some(new)));
        }
        Ok(())
    }

    pub(super) fn annotated(
        &self,
        id: QuestionId,
        note: &str,
        labels: Labels,
    ) -> Result<Question, EditError> {
        let old = self.question(id).ok_or(TreeError::Missing)?;
        let new = Question { note: note.trim().to_owned(), labels, ..old.clone() };
        check_question(&new, self.kind)?;
        Ok(new)
    }

    pub(super) fn share_note(&mut self, outcomes: &[ThingId], note: &str) -> Result<(), EditError> {
        outcomes.iter().try_for_each(|&id| self.describe(id, &self.with_note(id, note)?))
    }

    pub(super) fn share_words(&mut self, outcomes: &[ThingId], words: &str) -> Result<(), EditError> {
        outcomes.iter().try_for_each(|&id| {
            let old = self.thing(id).ok_or(TreeError::Missing)?;
            self.describe(id, &Description { name: Name::new(words), ..old.into() })
        })
    }

    pub(super) fn with_note(&self, id: ThingId, note: &str) -> Result<Description, EditError> {
        Ok(Description { note: note.to_owned(), ..self.thing(id).ok_or(TreeError::Missing)?.into() })
    }
}
