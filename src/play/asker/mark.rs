//! What is left of a turn once its words are taken away. A row of these spoils nothing.

/// How one turn went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Yes or Mostly.
    Yes,
    /// Sometimes.
    Sometimes,
    /// No or Not usually.
    No,
    /// A hint.
    Hint,
    /// A wrong guess.
    Miss,
    /// The right guess.
    Hit,
}

/// Each mark, its letter in the scores, and its picture in a message.
const MARKS: [(Mark, char, char); 6] = [
    (Mark::Yes, 'y', '🌿'),
    (Mark::Sometimes, 's', '🌱'),
    (Mark::No, 'n', '🍂'),
    (Mark::Hint, 'h', '💧'),
    (Mark::Miss, 'x', '🐛'),
    (Mark::Hit, '!', '🍎'),
];

impl Mark {
    pub(super) fn letter(self) -> char {
        MARKS[self as usize].1
    }

    pub(super) fn of_letter(letter: char) -> Option<Self> {
        MARKS.iter().find(|mark| mark.1 == letter).map(|mark| mark.0)
    }

    /// Its picture in a message.
    pub fn emoji(self) -> char {
        MARKS[self as usize].2
    }
}
