//! The forms of an English word.
//!
//! Only inflections are the same word here. A Snowball stemmer would also join "animal" with "animated",
//! and would still keep "furry" from "fur".

/// Endings that make a related word, as [`stem`] leaves them: "furry", "swimmer", "poisonous".
const ENDINGS: &str = "i er est or ous ful less li al ic ish ist ian an n abl ibl ion ation iv en ness ment";

/// Beginnings that make an opposite, or a stronger word.
const BEGINNINGS: &str = "un non in im super";

/// What "fly", "flies" and "flying" share. It need not be a word.
pub(super) fn stem(word: &str) -> String {
    if !word.is_ascii() {
        return word.to_owned();
    }
    let can_stand = |start: &&str| start.len() > 2 && start.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    let keeps_s = word.ends_with("ss") || word.ends_with("us");
    let word = word.strip_suffix('s').filter(|start| start.len() > 2 && !keeps_s).unwrap_or(word);
    let past = || word.strip_suffix("ed").filter(|start| !start.ends_with('e'));
    let mut stem = match word.strip_suffix("ing").or_else(past).filter(can_stand) {
        Some(start) => before_ending(start),
        None => word.to_owned(),
    };
    if stem.len() > 3 && stem.ends_with('e') && !is_short(&stem[..stem.len() - 1]) {
        stem.pop();
    } else if stem.len() > 2 && stem.ends_with('y') {
        stem.pop();
        stem.push('i');
    }
    stem
}

/// The stems of the words from which this stem may be made.
pub(super) fn roots(word: &str) -> Vec<String> {
    let mut roots = Vec::new();
    for start in ENDINGS.split(' ').filter_map(|ending| word.strip_suffix(ending)).filter(|it| it.len() > 2) {
        roots.extend([stem(&before_ending(start)), start.to_owned()]);
    }
    let rests = BEGINNINGS.split(' ').filter_map(|beginning| word.strip_prefix(beginning));
    roots.extend(rests.filter(|rest| rest.len() > 3).map(str::to_owned));
    roots
}

/// A word as it was before an ending doubled its last letter or took its e: "swimm", "scal".
fn before_ending(start: &str) -> String {
    match start.as_bytes() {
        [_, _, .., a, b] if a == b && b"bdgmnprt".contains(b) => start[..start.len() - 1].to_owned(),
        _ if is_short(start) => [start, "e"].concat(),
        _ => start.to_owned(),
    }
}

/// Whether a final e would make another word of it, as with "plan" and "plane".
fn is_short(word: &str) -> bool {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    matches!(word.as_bytes(), [start @ .., vowel, last]
        if is_vowel(vowel) && !b"aeiouwxy".contains(last) && !start.iter().any(is_vowel))
}

/// What a word shares with its spelling by ear: "nocturnal" and "nokternel", "phone" and "fone".
pub(super) fn sound(word: &str) -> String {
    let (letters, mut sound) = (word.as_bytes(), String::new());
    for (at, &letter) in letters.iter().enumerate() {
        let heard = match (letter, letters.get(at + 1).copied().unwrap_or(b' ')) {
            (b'p', b'h') => b'f',
            (b'c', b'e' | b'i' | b'y') | (b'z', _) => b's',
            (b'c' | b'q', _) => b'k',
            (b'g', b'e' | b'i') => b'j',
            (b'g', b'h') | (b'k', b'n') | (b'w', b'r') | (b'e', b' ') => continue,
            (b'h', _) if at > 0 => continue,
            (b'a' | b'e' | b'i' | b'o' | b'u' | b'y', _) => b'a',
            _ => letter,
        };
        if !sound.ends_with(char::from(heard)) {
            sound.push(char::from(heard));
        }
    }
    sound
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(list: &str) -> impl Iterator<Item = (&str, &str)> {
        list.split(' ').map(|pair| pair.split_once('=').unwrap())
    }

    #[test]
    fn inflections_share_a_stem() {
        let list = "fly=flies fly=flying swim=swimming stripe=striped stripe=stripes wing=winged box=boxes \
            horse=horses live=living carry=carried glass=glasses egg=eggs dance=dancing play=played";
        pairs(list).for_each(|(one, other)| assert_eq!(stem(one), stem(other)));
    }

    #[test]
    fn other_words_keep_their_own() {
        let list = "animal=animated plan=plane car=care hop=hope see=seed win=wing man=mane";
        pairs(list).for_each(|(one, other)| assert_ne!(stem(one), stem(other)));
    }

    #[test]
    fn a_derived_word_leads_to_its_root() {
        let list = "furry=fur scaly=scale bigger=big poisonous=poison legless=leg unreal=real african=africa";
        pairs(list).for_each(|(word, root)| assert!(roots(&stem(word)).contains(&stem(root)), "{word}"));
    }

    #[test]
    fn spellings_by_ear_sound_alike() {
        let list = "nocturnal=nokternel phone=fone night=nite dangerous=danjerus";
        pairs(list).for_each(|(one, other)| assert_eq!(sound(one), sound(other)));
    }
}
