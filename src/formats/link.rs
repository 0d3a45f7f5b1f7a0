//! A tree in the fragment of a link, where no server sees it.

use super::compact::{self, CompactError, Unpacked};
use crate::knowledge::Knowledge;
use crate::packs::Pack;

/// What comes between the page's address and the payload.
pub const PREFIX: &str = "#/open/";

/// Characters in a link that every chat app carries.
pub const FITS_ANY_CHAT: usize = 2_000;

/// Characters in a link that most chat apps carry.
pub const FITS_MOST_CHATS: usize = 4_000;

/// Characters in a link that every browser opens.
pub const FITS_A_BROWSER: usize = 1_000_000;

/// Ends every payload, since chat apps leave a final `-` or `_` out of a link.
const END: char = 'Z';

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
    #[error("This link was made by a newer version of Twigged. Go online and reload the page to update.")]
    Newer,
    /// It is whole, but holds nothing usable.
    #[error("This link does not hold a usable tree: {0}.")]
    Unusable(CompactError),
}

/// The payload for a tree. With a `pack`, the built-in part stays behind.
pub fn write(knowledge: &Knowledge, pack: Option<Pack>) -> String {
    let mut payload = compact::write_smallest(knowledge, pack);
    payload.push(END);
    payload
}

/// The tree in a payload. Punctuation picked up from the sentence around a link is ignored.
pub fn read(payload: &str) -> Result<Unpacked, LinkError> {
    let payload = payload.trim_end_matches(['.', ',', ';', ':', '!', '?', ')']);
    compact::read(payload.strip_suffix(END).ok_or(LinkError::Broken)?).map_err(|error| match error {
        CompactError::Damaged => LinkError::Broken,
        CompactError::Newer => LinkError::Newer,
        other => LinkError::Unusable(other),
    })
}

/// The payload of the text, if the text is one link.
pub fn find(text: &str) -> Option<&str> {
    let link = text.trim();
    let (_, payload) = link.split_once(PREFIX)?;
    (!link.contains(|c: char| c.is_whitespace() || c == '"')).then_some(payload)
}
