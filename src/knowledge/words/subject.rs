//! One English question with and without “it”, as a player and a table's heading put it.

use super::spelling::question_key;

/// These come before “it”. Other verbs need “does it”.
const HELPING: [&str; 3] = ["can", "is", "was"];

/// “can it fly” for “Can fly”, “does it lay eggs” for “Lays eggs”, and the other way round.
///
/// They are for looking up: where a verb's ending is in doubt, some are not English.
pub fn rewordings(question: &str) -> Vec<String> {
    let key = question_key(question);
    let words: Vec<_> = key.split(' ').collect();
    let with = |start: &[&str], rest: &[&str]| [start, rest].concat().join(" ");
    match words[..] {
        [verb, "it", ref rest @ ..] if HELPING.contains(&verb) => vec![with(&[verb], rest)],
        [verb, ref rest @ ..] if HELPING.contains(&verb) => vec![with(&[verb, "it"], rest)],
        ["does", "it", "have", ref rest @ ..] => vec![with(&["has"], rest)],
        ["has", ref rest @ ..] => vec![with(&["does it have"], rest)],
        ["does", "it", verb, ref rest @ ..] => {
            let forms =
                ENDINGS.iter().filter_map(|(bare, third)| Some([verb.strip_suffix(bare)?, third].concat()));
            forms.map(|verb| with(&[&verb], rest)).collect()
        }
        [verb, ref rest @ ..] => {
            let forms =
                ENDINGS.iter().filter_map(|(bare, third)| Some([verb.strip_suffix(third)?, bare].concat()));
            forms.map(|verb| with(&["does it", &verb], rest)).collect()
        }
        [] => Vec::new(),
    }
}

/// How a verb ends after “does it”, and after “it”.
const ENDINGS: [(&str, &str); 7] =
    [("", "s"), ("y", "ies"), ("o", "oes"), ("ch", "ches"), ("sh", "shes"), ("ss", "sses"), ("zz", "zzes")];

#[cfg(test)]
mod tests {
    use super::*;

    fn meet(list: &str) -> impl Iterator<Item = bool> {
        let pairs = list.split(", ").map(|pair| pair.split_once('=').unwrap());
        pairs.flat_map(|(a, b)| [(a, b), (b, a)]).map(|(a, b)| rewordings(a).contains(&question_key(b)))
    }

    #[test]
    fn only_the_subject_may_differ() {
        let same = "Can fly=Can it fly?, Has fur=Does it have fur?, Lays eggs=does it lay eggs, \
            Flies?=Does it fly?, Is red=Is it red?, Catches mice=Does it catch mice?";
        assert!(meet(same).all(|meets| meets));
        let other = "Can fly=Does it fly?, Is a fly=Can it fly?, Has fur=Is it fur?, Planes=Does it plan?, \
            Can fly=Can it not fly?, Is red=Is its red?";
        assert!(!meet(other).any(|meets| meets));
    }
}
