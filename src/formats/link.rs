//! A tree in the fragment of a link, where no server sees it.

use std::net::IpAddr;

use percent_encoding::percent_decode_str;

use super::compact::{self, CompactError, Unpacked, wire};
use super::csv::Links;
use super::import::{self, Choices, Contents};
use crate::knowledge::wording::is_invisible;
use crate::knowledge::{Kind, Knowledge};
use crate::packs::{Edition, Editions, Missing};

/// What comes between the page's address and the payload.
pub const PREFIX: &str = "#/open/";

/// [`PREFIX`] as it is, and as mail filters and redirects spell it inside an address of their own.
pub(super) const PREFIX_SPELLINGS: [&str; 4] = [PREFIX, "%23/open/", "%23%2Fopen%2F", "%23%2fopen%2f"];

/// Characters in a link that every chat app carries.
pub const FITS_ANY_CHAT: usize = 2_000;

/// Characters in a link that most chat apps carry.
pub const FITS_MOST_CHATS: usize = 4_000;

/// Characters in a link that every browser opens.
pub const FITS_A_BROWSER: usize = 1_000_000;

/// Ends every payload, since chat apps leave a final `-` or `_` out of a link.
pub(super) const END: char = 'Z';

/// How many links in a text, or possible ends of one, are checked. Each check reads a whole payload.
const MOST_TRIES: usize = 32;

/// Why a link could not be opened, in words for the person who opened it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// Part of it is missing or different.
    #[error(
        "This link was cut off or changed on its way here. Chat apps do that to long links. \
         Ask for it again, or ask for the tree as a file."
    )]
    Broken,
    /// It is whole, but too new.
    #[error("This link was made by a newer version of Twigged.")]
    Newer,
    /// It is whole, and waits for its built-in tree.
    #[error(transparent)]
    Missing(Missing),
    /// It is whole, but holds nothing usable.
    #[error("This link does not hold a usable tree: {0}.")]
    Unusable(CompactError),
}

/// Who can open an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Only the computer that made it.
    ThisComputer,
    /// Only devices on the same network.
    ThisNetwork,
    /// Anyone, as far as the address shows.
    Anyone,
}

/// The payload for a tree, less the dates of its games. What the edition has stays behind.
pub fn write(knowledge: &Knowledge, edition: &Edition) -> String {
    let mut payload = compact::write_smallest(&knowledge.clone().undated(), edition);
    payload.push(END);
    payload
}

/// The tree in a payload. Whatever the link picked up on its way is ignored: the rest of a sentence,
/// tracking parameters, escapes and line breaks.
pub fn read(payload: &str, editions: &Editions) -> Result<Unpacked, LinkError> {
    compact::read(&envelope(payload).ok_or(LinkError::Broken)?, editions).map_err(|error| match error {
        CompactError::Damaged => LinkError::Broken,
        CompactError::Newer => LinkError::Newer,
        CompactError::Missing(missing) => LinkError::Missing(missing),
        other => LinkError::Unusable(other),
    })
}

/// The payload of the link in a message, for [`read`]. A tree's own text has none, whatever it mentions.
///
/// Of several links, the first whole one is taken.
pub fn find(text: &str) -> Option<&str> {
    let starts = PREFIX_SPELLINGS.iter().flat_map(|prefix| text.match_indices(prefix).take(MOST_TRIES));
    let rests: Vec<_> = starts.map(|(at, prefix)| &text[at + prefix.len()..]).collect();
    let first = rests.first()?;
    if holds_a_tree(text) {
        return None;
    }
    let whole = rests.iter().find_map(|rest| {
        // An email breaks a long link over several lines.
        let paragraph = &rest[..rest.find(|c| !is_payload(c) && !is_filler(c)).unwrap_or(rest.len())];
        [run(rest), paragraph.trim_end()].into_iter().find(|payload| envelope(payload).is_some())
    });
    Some(whole.unwrap_or_else(|| run(first)))
}

/// Who can open a link to the page at this address.
pub fn reach(address: &str) -> Reach {
    let address = address.to_ascii_lowercase();
    let Some(("http" | "https", rest)) = address.split_once("://") else { return Reach::ThisComputer };
    let host = rest.split(['/', '?', '#']).next().unwrap_or_default();
    let host = match host.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => host.split(':').next(),
    };
    let host = host.unwrap_or_default().trim_end_matches('.');
    match (host.parse::<IpAddr>(), host.rsplit('.').next()) {
        (Ok(ip), _) if ip.is_loopback() || ip.is_unspecified() => Reach::ThisComputer,
        (Ok(IpAddr::V4(ip)), _) if ip.is_private() || ip.is_link_local() => Reach::ThisNetwork,
        (Ok(IpAddr::V6(ip)), _) if ip.is_unique_local() || ip.is_unicast_link_local() => Reach::ThisNetwork,
        (Err(_), Some("localhost")) => Reach::ThisComputer,
        (Err(_), Some(last)) if last == "local" || last == host => Reach::ThisNetwork,
        _ => Reach::Anyone,
    }
}

/// The same in every release.
pub fn checksum(text: &str) -> u64 {
    static CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    CRC.checksum(text.as_bytes())
}

pub(crate) fn is_payload(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '_')
}

/// What mail and chat apps put inside a long link: line breaks, quoting marks and Markdown's escapes.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || matches!(c, '>' | '\\')
}

/// The start of a text, as far as it could be a payload with escapes.
pub(super) fn run(text: &str) -> &str {
    &text[..text.find(|c| !is_payload(c) && c != '%').unwrap_or(text.len())]
}

/// The envelope with which a text starts. Its checksum shows where it ends.
pub(crate) fn envelope(text: &str) -> Option<String> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let mut joined = String::new();
    let mut ends = Vec::new();
    for piece in text.split(|c| !is_payload(c) && !is_filler(c)).next()?.split(is_filler) {
        // The last two, since words may follow with no space between.
        ends.extend(piece.rmatch_indices(END).take(2).map(|(at, _)| joined.len() + at));
        joined.push_str(piece);
    }
    // A link on one line ends in its first piece, and a broken one near its last.
    let tries = ends.iter().take(2).chain(ends.iter().skip(2).rev().take(MOST_TRIES));
    let end =
        tries.copied().find(|&end| wire::unwrap(&joined[..end]).err() != Some(CompactError::Damaged))?;
    joined.truncate(end);
    Some(joined)
}

/// Whether a text is a tree, or is meant as one and has a mistake that its author should hear of.
fn holds_a_tree(text: &str) -> bool {
    const LABELS: [&str; 5] = ["q", "a", "yes", "no", "guide"];
    const CELLS: [&str; 8] = ["yes", "no", "y", "n", "true", "false", "1", "0"];
    let is_one_of = |words: &[&str], text: &str| {
        let text = text.trim_matches(|c: char| !c.is_alphanumeric());
        words.iter().any(|word| word.eq_ignore_ascii_case(text))
    };
    let is_labelled = |line: &str| line.split_once(':').is_some_and(|(label, _)| is_one_of(&LABELS, label));
    let is_row = |line: &str| line.split([',', ';', '\t', '|']).skip(1).any(|cell| is_one_of(&CELLS, cell));
    let opening = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace() || is_invisible(c));
    if opening.starts_with('{') || text.lines().filter(|line| is_labelled(line)).count() > 1 {
        return true;
    }
    if Links::find(text).is_some() {
        return false;
    }
    if text.lines().filter(|line| is_labelled(line) || is_row(line)).count() > 1 {
        return true;
    }
    let as_written = Choices { kind: Some(Kind::Guide), ..Choices::default() };
    import::import_written(text, as_written, &Editions::none())
        .and_then(Contents::into_tree)
        .is_ok_and(|tree| tree.tree().leaves().count() > 1)
}
