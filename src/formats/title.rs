//! The title of a tree whose file gives none.

use crate::knowledge::limits;
use crate::knowledge::wording::tidy;
use crate::word_list::is_among;

/// Endings that may be stacked or in capitals, as in “Pets.outline.txt” or “PETS.CSV”.
const ENDINGS: &str = "txt text csv tsv json md markdown mmd mermaid outline data dat tree";

/// A file's name without the ending that says what type it is. Other full stops stay.
pub fn title_from_file_name(name: &str) -> String {
    let is_known = |ending: &str| is_among(ENDINGS, ending);
    let looks_like_one = |ending: &str| {
        (2..=4).contains(&ending.len())
            && ending.starts_with(|c: char| c.is_ascii_lowercase())
            && ending.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    let mut stem = name;
    while let Some((rest, ending)) = stem.rsplit_once('.')
        && !rest.is_empty()
        && (is_known(ending) || (stem == name && looks_like_one(ending)))
    {
        stem = rest;
    }
    tidy(&stem.chars().take(limits::TEXT).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_the_whole_name_without_its_ending() {
        let cases = [
            ("Mr. Smith 3.b.txt", "Mr. Smith 3.b"),
            ("Mr. Smith 3.b", "Mr. Smith 3.b"),
            ("Birds v1.2.CSV", "Birds v1.2"),
            ("St.Louis", "St.Louis"),
            ("dogs.vs.cats.json", "dogs.vs.cats"),
            ("Pets.outline.txt", "Pets"),
            ("pets.q20", "pets"),
            (".txt", ".txt"),
            ("", ""),
        ];
        for (name, title) in cases {
            assert_eq!(title_from_file_name(name), title);
        }
    }
}
