//! The words with which a source says how people take a question.

use crate::knowledge::Traits;

/// Each word with its percentages of stray yeses and stray noes. The first is for a question with no word.
const AGREEMENT: [(&str, u8, u8); 5] =
    [("", 4, 6), ("sure", 3, 4), ("broad", 7, 9), ("narrow", 4, 16), ("vague", 10, 14)];

/// The percentage of players who cannot answer an `expert` question.
const EXPERT_UNSURE: u8 = 20;

/// Reads the words after the question `code`. It `needs` a kind, unless a word names another.
pub(super) fn read_traits(code: &str, words: &str, needs: &str) -> Result<Traits, String> {
    let (_, stray_yes, stray_no) = AGREEMENT[0];
    let mut traits = Traits { stray_yes, stray_no, needs: needs.to_owned(), ..Traits::default() };
    for word in words.split_ascii_whitespace() {
        match (word, AGREEMENT.iter().find(|level| level.0 == word), word.strip_prefix("for=")) {
            ("kind", ..) => code.clone_into(&mut traits.settles),
            ("expert", ..) => traits.unsure = EXPERT_UNSURE,
            (_, Some(level), _) => (_, traits.stray_yes, traits.stray_no) = *level,
            (.., Some(kind)) => kind.clone_into(&mut traits.needs),
            _ => return Err(format!("unknown trait {word}")),
        }
    }
    if traits.needs == "all" {
        traits.needs.clear();
    }
    Ok(traits)
}
