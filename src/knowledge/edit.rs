//! Every change to knowledge is one [`Edit`], applied here.

use super::draft::check_text;
use super::undo::Change;
use super::{Flaw, GameId, Knowledge, Lesson, Undo, wording};
use crate::tree::TreeError;

/// One change, which happens whole or not at all, and can be undone.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Adds what a finished game showed. A game that is already known changes nothing.
    Learn(Lesson),
    /// Takes back what one game added.
    Forget(GameId),
    /// Renames the tree.
    Retitle(String),
    /// Puts other knowledge in place of all this, such as the result of a merge.
    Replace(Box<Knowledge>),
}

/// Why an edit was refused. The knowledge is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    /// The edit does not fit the tree's shape.
    #[error(transparent)]
    Tree(#[from] TreeError),
    /// The edit would have made the knowledge invalid.
    #[error(transparent)]
    Flaw(#[from] Flaw),
    /// Guides change only in the editor.
    #[error("a guide does not learn from games")]
    GuidesDoNotLearn,
}

impl Knowledge {
    /// Makes a change, and returns how to take it back with [`Knowledge::revert`].
    pub fn apply(&mut self, edit: Edit) -> Result<Undo, EditError> {
        match edit {
            Edit::Learn(lesson) => self.transact(|this| this.learn(&lesson)),
            Edit::Forget(game) => self.transact(|this| this.forget(game)),
            Edit::Retitle(title) => self.transact(|this| {
                check_text("the title", &title)?;
                this.write(Change::Title(wording::tidy(&title)));
                Ok(())
            }),
            Edit::Replace(other) => Ok(self.replace_whole(other)),
        }
    }
}
