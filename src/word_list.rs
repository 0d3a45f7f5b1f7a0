//! Fixed lists of words, each kept as one text with spaces between. That is smaller in wasm than a slice.

/// Whether a list has a word, in capitals or not, and whatever space is around it.
pub(crate) fn is_among(list: &str, word: &str) -> bool {
    let word = word.trim();
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Whether a list of phrases, with commas between them, has this one, in capitals or not.
pub(crate) fn has_phrase(list: &str, phrase: &str) -> bool {
    list.split(',').any(|listed| listed.eq_ignore_ascii_case(phrase))
}
