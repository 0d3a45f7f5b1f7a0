//! Which way round a table is: whether its things are its rows, as is usual, or its columns.

use std::collections::HashSet;

use super::heading;
use super::layout::Layout;
use crate::knowledge::spelling::likeness_key;
use crate::packs::{Edition, Editions, Pack};
use crate::word_list::is_among;

/// Headings of a first column that holds questions.
const QUESTIONS: &str = "question questions feature features attribute attributes trait traits \
    property properties characteristic characteristics";

/// Where a table's things are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Things {
    InRows,
    InColumns,
    /// They are taken to be in rows, but only the headings are known as names.
    PerhapsInColumns,
}

pub(super) fn find(layout: &Layout, editions: &Editions) -> Things {
    let (corner, top, side) = layout.edges();
    if top.is_empty() || top.iter().any(|words| heading::asks(words)) {
        return Things::InRows;
    }
    let asking = side.iter().filter(|words| heading::asks(words)).count();
    if is_among(QUESTIONS, corner) || (2 * asking > side.len() && !layout.is_ours()) {
        return Things::InColumns;
    }
    // A heading above the first column says that it holds the things.
    if !corner.is_empty() {
        return Things::InRows;
    }
    let words = editions.get(Pack::all().max_by_key(|pack| pack.thing_count()));
    words.map_or(Things::InRows, |words| by_known_words(words, &top, &side))
}

/// Goes by what a built-in tree has as names, and what its questions say of a thing.
fn by_known_words(words: &Edition, top: &[&str], side: &[&str]) -> Things {
    let mut traits = HashSet::new();
    for (_, question) in words.knowledge.questions() {
        let words: Vec<_> = question.text.split(' ').collect();
        let said =
            words.windows(2).filter(|pair| is_among("it have", pair[0]) && !is_among("a an the", pair[1]));
        traits.extend(said.map(|pair| likeness_key(pair[1])));
    }
    // “Fly” is a name and “flies” is not, though they are alike.
    let is_trait = |text: &str| {
        !words.spelling_of(text).is_some_and(|name| name.eq_ignore_ascii_case(text))
            && text.split(' ').next().is_some_and(|word| traits.contains(&likeness_key(word)))
    };
    let is_name = |text: &str| words.spelling_of(text).is_some() && !is_trait(text);
    let [top_names, side_names] = [top, side].map(|edge| edge.iter().filter(|text| is_name(text)).count());
    let side_traits = side.iter().filter(|text| is_trait(text)).count();

    if 2 * top_names > top.len() && side_traits > side_names && 3 * side_traits >= side.len() {
        Things::InColumns
    } else if top.len() > 1 && top_names == top.len() && side_names == 0 {
        Things::PerhapsInColumns
    } else {
        Things::InRows
    }
}
