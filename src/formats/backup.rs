//! A backup: all of a player's trees in one JSON file.
//!
//! Of a built-in tree or a copy of one it holds only what the player added, which fits later
//! editions of it too.

use super::json::VERSION;
use super::json::document::{Document, Value, before_cut};
use super::json::reader::{check_header, read_tree};
use super::json::writer::{FILE, LINES, Members, OBJECT, write_tree};
use super::{ReadError, TooLarge, compact, readable};
use crate::guide::outline_text::Unfinished;
use crate::knowledge::{Kind, Knowledge};
use crate::packs::{Editions, Pack};

pub(super) const TYPE: &str = "twigged-backup";

/// A few bytes unpack to a whole built-in tree, so only this many copies are written that way.
const MOST_COPIES: usize = 200;

/// All of a player's trees.
#[derive(Clone, Debug, Default)]
pub struct Backup {
    /// The trees that could be read.
    pub trees: Vec<Tree>,
    /// The scores and the games in which the player guesses: each log's name and lines.
    pub logs: Vec<(String, Vec<String>)>,
    /// The name of each tree that could not be read, and why.
    pub left_out: Vec<(String, String)>,
}

/// One tree in a backup.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The built-in tree that it grew from.
    pub base: Option<Pack>,
    /// Whether it is that tree itself, and not a copy.
    pub is_built_in: bool,
    /// Everything, the built-in part included.
    pub knowledge: Knowledge,
    /// Outline text that a guide does not have yet.
    pub unfinished: Vec<Unfinished>,
    /// The names of the things that its links leave out.
    pub unticked: Vec<String>,
}

impl Tree {
    fn new(base: Option<Pack>, is_built_in: bool, knowledge: Knowledge) -> Self {
        Self { base, is_built_in, knowledge, unfinished: Vec::new(), unticked: Vec::new() }
    }
}

impl Backup {
    /// Whether it holds nothing to restore.
    pub fn is_empty(&self) -> bool {
        self.trees.is_empty() && self.logs.is_empty()
    }

    /// The file's text, unless even its densest form is too large to be read again.
    pub fn write(&self, editions: &Editions) -> Result<String, TooLarge> {
        readable(self.write_as(false, editions)).or_else(|_| readable(self.write_as(true, editions)))
    }

    fn write_as(&self, packs_all: bool, editions: &Editions) -> String {
        let mut out = String::new();
        let mut file = Members::new(&mut out, &FILE);
        file.text("type", TYPE);
        file.number("version", VERSION);
        let (mut trees, mut copies) = (Members::new(file.field("trees"), &LINES), 0);
        for Tree { base, is_built_in, knowledge, .. } in &self.trees {
            copies += usize::from(base.is_some() && !is_built_in);
            let base = base.filter(|_| *is_built_in || copies <= MOST_COPIES);
            if base.is_none() && !packs_all {
                write_tree(trees.item(), knowledge);
                continue;
            }
            let mut entry = Members::new(trees.item(), &OBJECT);
            match base.filter(|_| *is_built_in) {
                Some(pack) => entry.text("builtin", pack.id()),
                None => entry.text("title", knowledge.title()),
            }
            entry.text("additions", &compact::write(knowledge, editions.get_or_empty(base)));
        }
        drop(trees);
        if self.trees.iter().any(|tree| !tree.unfinished.is_empty()) {
            let mut texts = Members::new(file.field("unfinished"), &LINES);
            for (index, tree) in (0..).zip(&self.trees) {
                for unfinished in &tree.unfinished {
                    let mut entry = Members::new(texts.item(), &OBJECT);
                    entry.number("tree", index);
                    entry.text("text", &unfinished.text);
                    if unfinished.is_behind {
                        entry.field("behind").push_str("true");
                    }
                }
            }
        }
        if self.trees.iter().any(|tree| !tree.unticked.is_empty()) {
            let mut things = Members::new(file.field("unticked"), &LINES);
            for (index, tree) in (0..).zip(&self.trees) {
                for name in &tree.unticked {
                    let mut entry = Members::new(things.item(), &OBJECT);
                    entry.number("tree", index);
                    entry.text("thing", name);
                }
            }
        }
        if !self.logs.is_empty() {
            let mut logs = Members::new(file.field("logs"), &LINES);
            for (name, lines) in &self.logs {
                let mut entry = Members::new(logs.item(), &OBJECT);
                entry.text("name", name);
                entry.text("text", &lines.join("\n"));
            }
        }
        drop(file);
        out + "\n"
    }

    /// Reads all that can be read, and lists the rest.
    pub(super) fn read(root: Value, editions: &Editions) -> Result<Self, ReadError> {
        check_header(root, TYPE)?;
        let [_, _, _, trees, texts, unticked, listed_logs] =
            root.fields(["$schema", "type", "version", "trees", "unfinished", "unticked", "logs"])?;
        let (mut read, mut left_out) = (Vec::<Named>::new(), Vec::new());
        let mut bases = Vec::new();
        for (number, entry) in (1..).zip(root.needs("trees", trees)?.items()?) {
            let built_in = || Some(Pack::from_id(&text_at(entry, "builtin")?)?.title().to_owned());
            let name = text_at(entry, "title").filter(|title| !title.is_empty()).or_else(built_in);
            let name = name.unwrap_or_else(|| format!("Tree {number}"));
            let tree = read_entry(entry, &mut bases, editions);
            let tree = tree.map_err(|error| left_out.push((name.clone(), error.to_string()))).ok();
            read.push((name, tree));
        }
        for entry in texts.map(Value::items).transpose()?.into_iter().flatten() {
            if let Err(error) = read_unfinished(entry, &mut read) {
                left_out.push(("Unfinished outline text".to_owned(), error.to_string()));
            }
        }
        for entry in unticked.map(Value::items).transpose()?.into_iter().flatten() {
            if let Err(error) = read_unticked(entry, &mut read) {
                left_out.push(("An unticked box on Share".to_owned(), error.to_string()));
            }
        }
        let mut logs = Vec::new();
        for entry in listed_logs.map(Value::items).transpose()?.into_iter().flatten() {
            match read_log(entry) {
                Ok(log) => logs.push(log),
                Err(error) => left_out.push(("Scores or a game".to_owned(), error.to_string())),
            }
        }
        Ok(Self { trees: read.into_iter().filter_map(|(_, tree)| tree).collect(), logs, left_out })
    }

    /// Reads the whole entries of a backup that is cut off, if the text is one and has any.
    pub(super) fn read_cut_off(text: &str, editions: &Editions) -> Option<Self> {
        let whole = before_cut(text)?;
        let mut backup = Self::read(Document::parse(&whole).ok()?.root(), editions).ok()?;
        let cause = "the file is cut off here, so any later trees, unfinished text, unticked boxes and scores \
                     are missing";
        let cut = ReadError::at(text.lines().count(), cause);
        backup.left_out.push(("The end of the file".to_owned(), cut.to_string()));
        Some(backup)
    }
}

fn text_at(object: Value, key: &str) -> Option<String> {
    Some(object.entries().ok()?.into_iter().find(|entry| entry.0 == key)?.1.text().ok()?.into_owned())
}

/// `bases` lists the built-in trees unpacked so far, and whether each was that tree itself.
fn read_entry(entry: Value, bases: &mut Vec<(Pack, bool)>, editions: &Editions) -> Result<Tree, ReadError> {
    if !entry.entries()?.iter().any(|(key, _)| key == "builtin" || key == "additions") {
        return Ok(Tree::new(None, false, read_tree(entry)?));
    }
    let [id, _, additions] = entry.fields(["builtin", "title", "additions"])?;
    let additions = entry.needs("additions", additions)?.text()?;
    let unpacked = compact::read(&additions, editions).map_err(|error| entry.error(error))?;
    let (id, base) = (id.map(Value::text).transpose()?, unpacked.pack);
    if let Some(id) = &id
        && base.is_none_or(|pack| pack.id() != id || bases.contains(&(pack, true)))
    {
        return Err(entry.error("these additions are for another built-in tree, or one listed before"));
    }
    if id.is_none() && base.is_some() && bases.iter().filter(|base| !base.1).count() >= MOST_COPIES {
        return Err(entry.error(format!("a backup holds at most {MOST_COPIES} copies of built-in trees")));
    }
    bases.extend(base.map(|pack| (pack, id.is_some())));
    Ok(Tree::new(base, id.is_some(), unpacked.knowledge))
}

/// A tree's name, and the tree if it could be read.
type Named = (String, Option<Tree>);

fn tree_at<'t>(
    entry: Value,
    index: Option<Value>,
    trees: &'t mut [Named],
) -> Result<&'t mut Named, ReadError> {
    let index = entry.needs("tree", index)?.number(u32::MAX)? as usize;
    trees.get_mut(index).ok_or_else(|| entry.error("there is no such tree"))
}

fn read_log(entry: Value) -> Result<(String, Vec<String>), ReadError> {
    let [name, text] = entry.fields(["name", "text"])?;
    let lines = entry.needs("text", text)?.text()?.lines().map(str::to_owned).collect();
    Ok((entry.needs("name", name)?.text()?.into_owned(), lines))
}

fn read_unticked(entry: Value, trees: &mut [Named]) -> Result<(), ReadError> {
    let [index, thing] = entry.fields(["tree", "thing"])?;
    let name = entry.needs("thing", thing)?.text()?;
    if let (_, Some(tree)) = tree_at(entry, index, trees)? {
        tree.knowledge.find_thing(&name).ok_or_else(|| entry.error("that tree has no such thing"))?;
        tree.unticked.push(name.into_owned());
    }
    Ok(())
}

fn read_unfinished(entry: Value, trees: &mut [Named]) -> Result<(), ReadError> {
    let [index, text, behind] = entry.fields(["tree", "text", "behind"])?;
    let unfinished = Unfinished {
        text: text.map(Value::text).transpose()?.unwrap_or_default().into_owned(),
        is_behind: behind.map(Value::flag).transpose()?.unwrap_or(false),
    };
    let (name, tree) = tree_at(entry, index, trees)?;
    // The text may be all that is left of a damaged guide.
    let tree = tree.get_or_insert_with(|| Tree::new(None, false, Knowledge::empty(Kind::Guide, name)));
    if tree.knowledge.kind() != Kind::Guide {
        return Err(entry.error("that tree is not a guide"));
    }
    tree.unfinished.push(unfinished);
    Ok(())
}
