//! The one rule for when two spellings mean the same, used by teaching, merging and search.
//!
//! Spellings with one [`thing_key`] or [`question_key`] are the *same*: they look alike but for case,
//! spacing and articles. Names with one [`likeness_key`] are *alike*: they also differ in accents,
//! punctuation or number, and are the same unless somebody says otherwise.

use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::knowledge::parts::name::split_article;
use crate::knowledge::wording::{QUESTION_MARKS, is_invisible, tidy};

/// Plurals that do not add an s, after their singulars. They count at the end of a word too.
#[rustfmt::skip]
const IRREGULAR: [(&str, &str); 24] = [
    ("calf", "calves"), ("child", "children"), ("dwarf", "dwarves"), ("elf", "elves"), ("foot", "feet"),
    ("goose", "geese"), ("half", "halves"), ("hoof", "hooves"), ("knife", "knives"), ("leaf", "leaves"),
    ("loaf", "loaves"), ("louse", "lice"), ("man", "men"), ("mouse", "mice"), ("person", "people"),
    ("scarf", "scarves"), ("thief", "thieves"), ("tooth", "teeth"), ("wife", "wives"), ("wolf", "wolves"),
    ("cactus", "cacti"), ("fungus", "fungi"), ("octopus", "octopi"), ("hippopotamus", "hippopotami"),
];

/// Plurals that name something other than several of their singular.
#[rustfmt::skip]
const OWN_MEANING: [&str; 11] = [
    "checkers", "draughts", "glasses", "goods", "mars", "news", "shorts", "spectacles", "tights", "trunks", "windows",
];

/// Short forms, before the words that they stand for.
const SHORTENED: [(&str, &str); 5] =
    [("st", "saint"), ("mt", "mount"), ("dr", "doctor"), ("mr", "mister"), ("&", "and")];

/// What "Can it fly?" and "can it  fly" share. Symbols count, so "C" is not "C++".
pub fn question_key(text: &str) -> String {
    let folded = if text.is_ascii() { text.to_ascii_lowercase() } else { fold(text) };
    let is_closing =
        |c: char| c.is_whitespace() || matches!(c, '.' | '!' | '。') || QUESTION_MARKS.contains(&c);
    match folded.trim_end_matches(is_closing).trim_start_matches(['¿', '¡']) {
        "" => tidy(&folded),
        words => tidy(words),
    }
}

/// What "Cat", "a cat" and "the cat." share, and "guinea-pig" with "guinea pig".
pub fn thing_key(text: &str) -> String {
    if is_plain(text) {
        return split_article(text).1.to_ascii_lowercase();
    }
    let key = question_key(text);
    let bare = split_article(&key).1;
    if !bare.contains('-') {
        return bare.to_owned();
    }
    let joins_words = |at: usize| {
        bare[..at].ends_with(char::is_alphabetic) && bare[at + 1..].starts_with(char::is_alphabetic)
    };
    bare.char_indices().map(|(at, c)| if c == '-' && joins_words(at) { ' ' } else { c }).collect()
}

/// The words of a text without accents or punctuation, for matching what is still being typed.
pub fn search_key(text: &str) -> String {
    let key = thing_key(text);
    if is_plain(&key) {
        return key;
    }
    let mut plain = String::with_capacity(key.len());
    for c in key.chars() {
        match c {
            // Only the accents of Latin, Greek and Cyrillic. Other scripts' marks make other letters.
            '\u{300}'..='\u{36f}' | '\'' | '"' | '.' | ',' | '(' | ')' => {}
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            c => plain.push(c),
        }
    }
    if plain.trim().is_empty() { key } else { tidy(&plain) }
}

/// What "fox" and "Foxes" share, "crème brûlée" and "creme brulee", "St. Bernard" and "Saint Bernard".
pub fn likeness_key(text: &str) -> String {
    let key = search_key(text);
    let words: Vec<&str> = key.split(' ').collect();
    // In "bags of chips" the noun that counts comes before "of".
    let noun = words.iter().position(|&word| word == "of").filter(|&at| at > 0).unwrap_or(words.len()) - 1;
    let mut likeness = String::with_capacity(key.len() + 2);
    for (at, word) in words.into_iter().enumerate() {
        let word = SHORTENED.iter().find(|short| short.0 == word).map_or(word, |short| short.1);
        if at == noun { likeness.push_str(&either_number(word)) } else { likeness.push_str(word) }
    }
    likeness
}

/// The entry whose text is nearest to `key`, if a slip of the fingers would explain the difference.
#[cfg(feature = "game")]
pub fn nearest<'t, T>(
    key: &str,
    entries: impl Iterator<Item = (T, &'t str)>,
    key_of: fn(&str) -> String,
) -> Option<T> {
    let length = key.chars().count();
    // Short words a letter apart are mostly different things: bat, cat, rat.
    let slips_allowed = match length {
        0..=3 => 0,
        4..=6 => 1,
        _ => 2,
    };
    // A key may be shorter than its text by a closing mark.
    let similar = entries.filter(|(_, text)| text.chars().count().abs_diff(length) <= slips_allowed + 1);
    let distances = similar.map(|(entry, text)| (strsim::osa_distance(&key_of(text), key), entry));
    distances
        .min_by_key(|entry| entry.0)
        .filter(|entry| (1..=slips_allowed).contains(&entry.0))
        .map(|entry| entry.1)
}

/// Whether a text is only ASCII words with single spaces between, as most names are.
fn is_plain(text: &str) -> bool {
    let mut last = b' ';
    for &byte in text.as_bytes() {
        if !matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9') && (byte != b' ' || last == b' ') {
            return false;
        }
        last = byte;
    }
    last != b' '
}

/// Compatibility forms, case, invisible marks and typographic punctuation make no difference.
/// Accents come out as marks after their letters.
fn fold(text: &str) -> String {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let decomposed = DecomposingNormalizerBorrowed::new_nfkd().normalize_iter(visible);
    let plain = decomposed.flat_map(char::to_lowercase).map(|c| match c {
        'ς' => 'σ',
        '‘' | '’' | 'ʼ' => '\'',
        '“' | '”' => '"',
        '\u{2010}'..='\u{2014}' => '-',
        c => c,
    });
    // The Turkish İ leaves its dot behind.
    plain.collect::<String>().replace("i\u{307}", "i").replace('ß', "ss")
}

/// One form for an English noun's singular and plural. It need not be a word.
fn either_number(word: &str) -> String {
    if word.len() < 2 || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return word.to_owned();
    }
    if OWN_MEANING.contains(&word) {
        return format!("{word}*");
    }
    let mut irregular = IRREGULAR.iter().filter(|(_, many)| many.as_bytes().last() == word.as_bytes().last());
    let singular = irregular.find_map(|&(one, many)| {
        // A short stem is more often chance than a compound: "slice", "ramen".
        word.strip_suffix(many)
            .filter(|stem| !(1..=2).contains(&stem.len()) || many.ends_with('s'))
            .map(|stem| [stem, one].concat())
    });
    let word = singular.as_deref().unwrap_or(word);
    // "ox" and "oxes" meet at "ox", and so that "horse" meets "horses", it too loses the e after a hiss.
    let stem = if word.ends_with("ss") { word } else { word.strip_suffix('s').unwrap_or(word) };
    if let Some(start) = stem.strip_suffix("ie").filter(|start| start.len() > 1) {
        return [start, "y"].concat();
    }
    match stem.strip_suffix('e') {
        Some(start)
            if start.ends_with("us")
                && start.len() > 2
                && !start.ends_with("ous")
                && !start.ends_with("aus") =>
        {
            start[..start.len() - 1].to_owned()
        }
        Some(start) if ["ss", "x", "zz", "ch", "sh"].iter().any(|hiss| start.ends_with(hiss)) => {
            start.to_owned()
        }
        Some(start) if start.ends_with('o') && start.len() > 3 => start.to_owned(),
        _ => stem.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(list: &str) -> impl Iterator<Item = (&str, &str)> {
        list.split(", ").map(|pair| pair.split_once('=').unwrap())
    }

    #[test]
    fn spellings_that_look_alike_are_the_same() {
        let list = "Guinea pig=a guinea-pig, guinea pig= THE  guinea pig. , ÉLAN=élan, café=cafe\u{301}, İnek=inek, \
            cat=c\u{200b}at\u{feff}, STRASSE=straße, ＣＡＴ=cat, shepherd’s pie=shepherd's pie, ΟΔΟΣ=οδος, \
            rain\u{ad}bow=rainbow, \u{200e}a dog=dog";
        for (one, other) in pairs(list) {
            assert_eq!(thing_key(one), thing_key(other));
        }
        assert_eq!(question_key("¿Vuela?"), question_key("vuela"));
    }

    #[test]
    fn accents_and_plurals_are_alike_but_not_the_same() {
        let list = "fox=foxes, wolf=wolves, puppy=puppies, cookie=cookies, horse=horses, bus=buses, emu=emus, \
            octopus=octopuses, octopus=octopi, mouse=mice, house=houses, potato=potatoes, shoe=shoes, \
            piano=pianos, knife=knives, werewolf=werewolves, snowman=snowmen, axe=axes, peach=peaches, \
            dress=dresses, pie=pies, monkey=monkeys, bag of chips=bags of chips, sea horse=seahorses, \
            crème brûlée=creme brulee, Saint Bernard=St Bernard, jalapeño=jalapenos, \
            shepherd's pie=shepherds pie, fish & chips=fish and chips, smørrebrød=smorrebrod";
        for (one, other) in pairs(list) {
            assert_eq!(likeness_key(one), likeness_key(other));
            assert_ne!(thing_key(one), thing_key(other));
        }
    }

    #[test]
    fn other_words_stay_apart() {
        let list = "C=C++, -1=1, ?=!, 🐈=🐕, A=an, plan=planes, car=cares, glass=glasses, café=cave, \
            blue=Bluey, slice=slouse, かき=かぎ, rose=row, bas=bass, pin=pine";
        for (one, other) in pairs(list) {
            assert_ne!(likeness_key(one), likeness_key(other));
        }
    }
}
