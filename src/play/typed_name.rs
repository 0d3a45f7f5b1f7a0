//! Names as people type them: after a lead-in, as in "it was my nan", or without their capitals.

use crate::knowledge::wording::capitalized;
use crate::knowledge::{Article, Name};
use crate::word_list::{has_phrase, is_among};

/// Each is followed by a space.
const LEAD_INS: &str = "it was ,it is ,it's ,it’s ,its ,he was ,he is ,he's ,he’s ,she was ,she is ,she's ,she’s ,\
    that was ,the answer was ,the answer is ,i was thinking of ,i was thinking about ,i am thinking of ,\
    i'm thinking of ,i’m thinking of ,im thinking of ,i thought of ,is it ,was it ";

const SHRUGS: &str =
    "i dont know,i do not know,dont know,idk,dunno,i dunno,no idea,i forgot,i forget,not sure,im not sure";

/// What was typed, less any lead-in. One with a capital after its first word is part of a title.
pub fn without_lead_in(typed: &str) -> &str {
    let name = LEAD_INS.split(',').find_map(|lead_in| {
        let (start, rest) = typed.trim().split_at_checked(lead_in.len())?;
        let is_title = start.split(' ').skip(1).any(|word| word.starts_with(char::is_uppercase))
            && start.contains(char::is_lowercase);
        (start.eq_ignore_ascii_case(lead_in) && !is_title).then(|| rest.trim_start())
    });
    name.unwrap_or(typed)
}

/// What was typed, less any smiley, and the mark that ends it. The full stop of "Jr." or "U.S.A." stays.
pub fn without_end_mark(typed: &str) -> &str {
    let is_smiley = |word: &str| !word.contains(char::is_alphanumeric) || is_among(":d :p xd lol haha", word);
    let mut typed = typed.trim();
    while let Some((start, _)) = typed.rsplit_once(' ').filter(|(_, last)| is_smiley(last)) {
        typed = start;
    }
    let typed = typed.trim_end_matches(['!', '?']);
    let bare = typed.trim_end_matches('.');
    let last = bare.rsplit(' ').next().unwrap_or_default();
    if last.contains('.') || is_among("jr sr inc ltd co", last) { typed } else { bare }
}

/// Whether the words only say that the player has no name to give.
pub fn is_shrug(words: &str) -> bool {
    has_phrase(SHRUGS, &words.replace(['\'', '’'], ""))
}

/// "Sam" for "sam": the name with capitals, if it is given an "a" only for want of them.
pub fn as_proper_name(name: &Name) -> Option<String> {
    let is_assumed = name.bare() == name.text() && name.corrected_article().is_none();
    let mut proper = String::new();
    proper.extend(name.text().split_inclusive([' ', '-']).map(capitalized));
    (is_assumed && name.article() != Article::None && Name::new(&proper).article() == Article::None)
        .then_some(proper)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_are_offered_only_where_they_drop_an_assumed_article() {
        let proper = |text| as_proper_name(&Name::new(text));
        assert_eq!(
            ["sam", "anne-marie li"].map(proper),
            ["Sam", "Anne-Marie Li"].map(|it| Some(it.to_owned()))
        );
        assert!(["a dog", "Sam", "water", "my nan", "UFO", ""].map(proper).iter().all(Option::is_none));
    }

    #[test]
    fn only_a_lead_in_is_dropped() {
        for (typed, name) in [
            ("it was my nan", "my nan"),
            ("its a dog", "a dog"),
            (" It’s  Taylor Swift", "Taylor Swift"),
            ("IT WAS A CAT", "A CAT"),
            ("I was thinking of an owl", "an owl"),
        ] {
            assert_eq!(without_lead_in(typed), name);
        }
        for name in ["it", "it was ", "itsy bitsy spider", "It Was Just an Accident", "He-Man", "猫猫猫"] {
            assert_eq!(without_lead_in(name), name);
        }
    }
}
