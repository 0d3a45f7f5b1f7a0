//! English words that mean the same or nearly, in any tree. The lists are model-labelled.

/// Each word that is only another spelling or form of a word, before that word.
pub(super) fn variants() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("variants.txt").split_ascii_whitespace().filter_map(|pair| pair.split_once('='))
}

/// Groups of words for one idea. A slash parts the words from their opposites.
pub(super) fn groups() -> impl Iterator<Item = impl Iterator<Item = (&'static str, bool)>> {
    include_str!("synonyms.txt").lines().map(|line| {
        let mut is_opposite = false;
        line.split(' ').filter_map(move |word| {
            is_opposite |= word == "/";
            (word != "/").then_some((word, is_opposite))
        })
    })
}
