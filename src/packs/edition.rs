//! Built-in trees as this release has them: the base from which a player's additions are measured.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::Pack;
use super::file::PackFile;
use crate::knowledge::spelling::likeness_key;
use crate::knowledge::{Kind, Knowledge, Name, QuestionId};

/// One built-in tree. Later releases may reword, add and remove questions and things, and will grow
/// another shape. What lasts is a question's code and a thing's name.
pub struct Edition {
    /// `None` for the empty edition, from which a player's own tree differs.
    pub pack: Option<Pack>,
    /// The tree as it ships.
    pub knowledge: Knowledge,
    /// Each question's code, in order of id.
    pub codes: Vec<String>,
    /// The code and wording of each question that only earlier editions had.
    pub retired: Vec<(String, String)>,
    /// Other ways of asking its questions, for [`Matcher::new`](crate::play::matcher::Matcher::new).
    pub wordings: String,
    /// Its secrets, kinds and rules, for the games in which the player guesses.
    pub asking: String,
    /// Tells its shape from any other edition's. The compact form works it out when it first needs it.
    pub(crate) fingerprint: OnceCell<u32>,
    spellings: OnceCell<HashMap<String, String>>,
}

impl Edition {
    /// An edition with no retired questions.
    pub fn new(pack: Option<Pack>, knowledge: Knowledge, codes: Vec<String>) -> Self {
        Self {
            pack,
            knowledge,
            codes,
            retired: Vec::new(),
            wordings: String::new(),
            asking: String::new(),
            fingerprint: OnceCell::new(),
            spellings: OnceCell::new(),
        }
    }

    /// The edition of no built-in tree.
    pub fn empty() -> Self {
        Self::new(None, Knowledge::empty(Kind::Guessing, ""), Vec::new())
    }

    pub(super) fn read(pack: Pack, text: &str) -> Option<Self> {
        let file = PackFile::read(text, pack.title())?;
        let wordings = file.wording_lines();
        Some(Self {
            retired: file.retired,
            wordings,
            asking: file.asking,
            ..Self::new(Some(pack), file.knowledge, file.codes)
        })
    }

    /// The question that has this code.
    pub fn question_with_code(&self, code: &str) -> Option<QuestionId> {
        self.codes.iter().position(|known| known == code).map(|index| QuestionId(index as u32))
    }

    /// The wording of the question that once had this code.
    pub fn retired_question(&self, code: &str) -> Option<&str> {
        self.retired.iter().find(|retired| retired.0 == code).map(|retired| retired.1.as_str())
    }

    /// How a name is written in the middle of a sentence, if it is a known one.
    pub fn spelling_of(&self, name: &str) -> Option<&str> {
        let spellings = self.spellings.get_or_init(|| {
            let things = || self.knowledge.things().map(|(_, thing)| thing);
            let others = things().flat_map(|thing| &thing.aliases).map(|alias| Name::new(alias));
            let names = others.chain(things().map(|thing| thing.name.clone()));
            names.map(|name| (likeness_key(name.text()), name.bare().to_owned())).collect()
        });
        spellings.get(&likeness_key(name)).map(String::as_str)
    }
}

/// A built-in tree is needed, and its file has not arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that needs the built-in tree “{}”, which is not downloaded yet", .0.title())]
pub struct Missing(pub Pack);

/// The editions at hand. Clones share them, so one that arrives later is there for all.
#[derive(Clone)]
pub struct Editions(Rc<Shared>);

struct Shared {
    empty: Edition,
    by_pack: Vec<OnceCell<Edition>>,
    /// Where an edition comes from when it is first needed, if it does not have to be added.
    source: Option<fn(Pack) -> Edition>,
}

impl Editions {
    /// None yet. Each is missing until it is [added](Editions::add).
    pub fn none() -> Self {
        Self::from(None)
    }

    /// All of them, from the copies that are part of the program.
    pub fn embedded() -> Self {
        Self::from(Some(Pack::embedded))
    }

    fn from(source: Option<fn(Pack) -> Edition>) -> Self {
        let by_pack = Pack::all().map(|_| OnceCell::new()).collect();
        Self(Rc::new(Shared { empty: Edition::empty(), by_pack, source }))
    }

    /// Takes in the text of a built-in tree's file, and says whether it was one.
    pub fn add(&self, pack: Pack, text: &str) -> bool {
        Edition::read(pack, text).map(|edition| _ = self.0.by_pack[pack.0].set(edition)).is_some()
    }

    /// The edition to write a tree's difference from. Without its own, the whole tree is written.
    pub fn get_or_empty(&self, pack: Option<Pack>) -> &Edition {
        self.get(pack).unwrap_or(&self.0.empty)
    }

    /// A built-in tree's edition, or for `None` the empty one.
    pub fn get(&self, pack: Option<Pack>) -> Result<&Edition, Missing> {
        let Some(pack) = pack else { return Ok(&self.0.empty) };
        let slot = &self.0.by_pack[pack.0];
        match self.0.source {
            Some(source) => Ok(slot.get_or_init(|| source(pack))),
            None => slot.get().ok_or(Missing(pack)),
        }
    }
}
