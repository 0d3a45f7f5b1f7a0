//! What a guide's question calls its two answers.

use crate::knowledge::wording::{is_blank, tidy};
use crate::tree::Branch;

/// The words on a question's two answers, such as "Windows" and "Mac". The default is Yes and No.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels(Option<Box<[String; 2]>>);

impl Labels {
    /// Labels for the yes side and the no side. A blank one keeps the plain word.
    pub fn new(yes: &str, no: &str) -> Self {
        let labels = [(Branch::Yes, yes), (Branch::No, no)]
            .map(|(branch, text)| if is_blank(text) { branch.label().to_owned() } else { tidy(text) });
        Self((labels != Branch::BOTH.map(Branch::label)).then(|| Box::new(labels)))
    }

    /// The label of one answer.
    pub fn of(&self, branch: Branch) -> &str {
        self.0.as_ref().map_or(branch.label(), |labels| &labels[branch as usize])
    }

    /// The label of one answer, or nothing if that is the plain word.
    pub fn own(&self, branch: Branch) -> &str {
        Some(self.of(branch)).filter(|&label| label != branch.label()).unwrap_or_default()
    }

    /// Whether the answers are just Yes and No.
    pub fn is_plain(&self) -> bool {
        self.0.is_none()
    }

    /// Whether either is too long to stand beside the other on a phone, as a field key's leads are.
    pub(crate) fn are_long(&self) -> bool {
        const SHORT: usize = 24;
        Branch::BOTH.iter().any(|&branch| self.of(branch).chars().count() > SHORT)
    }

    /// Each label on the other side. Plain Yes and No stay as they are.
    pub fn swapped(&self) -> Self {
        if self.is_plain() { Self::default() } else { Self::new(self.of(Branch::No), self.of(Branch::Yes)) }
    }
}
