//! Which of the lines under a question are its two answers.

use super::line::Line;
use super::reader::{Item, Reader};
use super::{labels, sides};
use crate::tree::Branch;

impl Reader<'_> {
    /// A bare “Yes” is a label where something stands under it, and otherwise an outcome.
    pub fn label(&self, index: usize) -> Option<Branch> {
        let Item { line, children, .. } = &self.items[index];
        line.label.or(line.lone_label().filter(|_| !children.is_empty()))
    }

    /// The lines for a question's yes and no. Those without a label take what is left, yes first.
    pub fn branches(&mut self, question: usize) -> [Option<usize>; 2] {
        let children = std::mem::take(&mut self.items[question].children);
        let above = self.items[question].line.number;
        let with_label = |&child: &usize| Line { label: self.label(child), ..self.items[child].line };
        let mut lines: Vec<_> = children.iter().take(2).map(with_label).collect();
        let is_bare: Vec<_> = children
            .iter()
            .zip(&lines)
            .map(|(&child, line)| line.label != self.items[child].line.label)
            .collect();
        if self.is_guide {
            labels::settle(&mut lines);
        }
        if let Ok(pair) = <&mut [Line; 2]>::try_from(&mut lines[..]) {
            self.has_guide_parts |= labels::are_own(pair);
            if children.len() == 2
                && let Err(error) = sides::settle(pair, self.doubts)
            {
                self.report(error);
            }
        }
        for ((&child, line), _) in children.iter().zip(lines).zip(is_bare).filter(|(_, is_bare)| !is_bare) {
            self.items[child].line = line;
        }
        let (labelled, plain): (Vec<_>, Vec<_>) =
            children.into_iter().partition(|&child| self.label(child).is_some());
        let by_position = plain.first().copied().filter(|&first| !self.items[first].line.is_unfinished());
        let mut branches = [None; 2];
        for child in labelled.into_iter().chain(plain) {
            let label = self.label(child);
            let fits = |&branch: &Branch| {
                branches[branch as usize].is_none() && label.is_none_or(|label| label == branch)
            };
            match Branch::BOTH.into_iter().find(fits) {
                Some(branch) => {
                    branches[branch as usize] = Some(child);
                    if by_position == Some(child) {
                        sides::assume(self.items[child].line, branch, self.doubts);
                    }
                }
                None => {
                    let (which, advice) = match label {
                        Some(label) => (format!("second {}", label.label()), ""),
                        None => (
                            "third answer".to_owned(),
                            ". Give it two, and ask another question under one of them",
                        ),
                    };
                    self.refuse(child, &format!("is a {which} to the question on line {above}{advice}"));
                }
            }
        }
        branches
    }
}
