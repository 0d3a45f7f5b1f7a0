//! A backup: all of a player's trees in one JSON file.
//!
//! Of a built-in tree it holds only what the player added, which fits later editions of it too.

use super::json::VERSION;
use super::json::document::Value;
use super::json::reader::{check_header, read_tree};
use super::json::writer::{FILE, LINES, Members, OBJECT, write_tree};
use super::{ReadError, compact};
use crate::knowledge::Knowledge;
use crate::packs::Pack;

pub(super) const TYPE: &str = "twigged-backup";

/// One tree in a backup, with the built-in tree that it grew from, if any.
pub type Entry = (Option<Pack>, Knowledge);

/// Writes a backup.
pub fn write(entries: &[Entry]) -> String {
    let mut out = String::new();
    let mut file = Members::new(&mut out, &FILE);
    file.text("type", TYPE);
    file.number("version", VERSION);
    let mut trees = Members::new(file.field("trees"), &LINES);
    for (pack, knowledge) in entries {
        match pack {
            None => write_tree(trees.item(), knowledge),
            Some(pack) => {
                let mut additions = Members::new(trees.item(), &OBJECT);
                additions.text("builtin", pack.id());
                additions.text("additions", &compact::write(knowledge, Some(*pack)));
            }
        }
    }
    drop(trees);
    drop(file);
    out + "\n"
}

pub(super) fn read(root: Value) -> Result<Vec<Entry>, ReadError> {
    check_header(root, TYPE)?;
    let [_, _, _, trees] = root.fields(["$schema", "type", "version", "trees"])?;
    let mut entries: Vec<Entry> = Vec::new();
    for entry in root.needs("trees", trees)?.items()? {
        if !entry.entries()?.iter().any(|(key, _)| key == "builtin") {
            entries.push((None, read_tree(entry)?));
            continue;
        }
        let [id, additions] = entry.fields(["builtin", "additions"])?;
        let additions = entry.needs("additions", additions)?.text()?;
        let unpacked = compact::read(&additions).map_err(|error| entry.error(error))?;
        // Each of these few bytes unpacks to a whole built-in tree, so none may come twice.
        let is_new = entries.iter().all(|earlier| earlier.0 != unpacked.pack);
        if !is_new || unpacked.pack.map(Pack::id) != Some(&entry.needs("builtin", id)?.text()?) {
            return Err(entry.error("these additions are for another built-in tree, or one listed before"));
        }
        entries.push((unpacked.pack, unpacked.knowledge));
    }
    Ok(entries)
}
