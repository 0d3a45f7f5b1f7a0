//! A secret in a short link.
//!
//! The payload is a built-in tree's id and the secret's name, scrambled against a glance and no more.
//! A thing that is not built in also needs its answers, which follow as the payload of a shared tree.

use std::rc::Rc;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::answerer::has_enough_answers;
use super::{Answerer, Occasion, Reply, SavedRound};
use crate::formats::link::{self, LinkError};
use crate::knowledge::{Answer, Description, Edit, GameId, Knowledge, LeftOut, Lesson, Name, ThingId};
use crate::packs::{Edition, Editions, Pack};

/// What comes between the page's address and the payload.
pub const PREFIX: &str = "#/c/";

/// Ends the first part, since chat apps leave a final `-` or `_` out of a link.
const END: &str = "Z";

/// The name is padded to a multiple of this, so that the link's length says little.
const PADDING: usize = 9;

/// Leaves room in a link that every chat app carries for the page's address.
const LONGEST: usize = link::FITS_ANY_CHAT - 100;

static CHECKSUM: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_IBM_SDLC);

/// Why a thing cannot be a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsendable {
    /// The tree has no such thing.
    #[error("I do not know that one. Pick another, or teach it to me in a game first.")]
    Unknown,
    /// The player keeps it out of links.
    #[error("You left that thing out of this tree's links. Tick it on Share to send it.")]
    LeftOut,
    /// Nearly every question would get "I don't know".
    #[error("I know too little about that to answer questions. Play a game or two with it in mind first.")]
    TooLittle,
    /// The tree would have to travel, and is too big.
    #[error(
        "Your friend would need this whole tree, which is too big for a short link. Share the tree instead."
    )]
    TooLong,
}

/// A link that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The built-in tree that it needs.
    pub pack: Option<Pack>,
    secret: String,
    /// The payload of the tree that came with it.
    tree: Option<String>,
}

/// The thing that a typed name means, and its payload.
///
/// Of a tree that grew from a built-in one, no other thing travels. Any other tree does, less what is `left_out`.
pub fn write(
    knowledge: &Knowledge,
    edition: &Edition,
    left_out: &LeftOut,
    typed: &str,
) -> Result<(Name, String), Unsendable> {
    let shared = edition.pack.is_none().then(|| left_out.applied_to(knowledge, None));
    let meant =
        knowledge.namesakes(typed).first().and_then(|it| knowledge.thing(it.0)).ok_or(Unsendable::Unknown)?;
    let knowledge = shared.as_ref().unwrap_or(knowledge);
    let thing = knowledge.thing_named(meant.name.text()).ok_or(Unsendable::LeftOut)?;
    Ok((meant.name.clone(), payload(knowledge, edition, thing)?))
}

fn payload(knowledge: &Knowledge, edition: &Edition, thing: ThingId) -> Result<String, Unsendable> {
    let name = knowledge.thing_text(thing);
    let mut text = [edition.pack.map_or("", Pack::id), "\n", name].concat().into_bytes();
    text.resize(text.len().next_multiple_of(PADDING), b' ');
    let checksum = CHECKSUM.checksum(&text);
    scramble(&mut text, checksum);
    let start = URL_SAFE_NO_PAD.encode([&checksum.to_le_bytes(), &text[..]].concat()) + END;
    if edition.knowledge.thing_named(name).is_some() {
        return Ok(start);
    } else if !has_enough_answers(&knowledge.facts_of(thing)) {
        return Err(Unsendable::TooLittle);
    }
    let tree = match edition.pack {
        Some(_) => link::write(
            &with_thing(&edition.knowledge, knowledge, thing).ok_or(Unsendable::TooLong)?,
            edition,
        ),
        None => link::write(knowledge, edition),
    };
    Some([start, tree].join("/")).filter(|payload| payload.len() <= LONGEST).ok_or(Unsendable::TooLong)
}

/// Whether a tree knows enough about any thing for it to be a secret.
pub fn has_secret(knowledge: &Knowledge) -> bool {
    let evidence = knowledge.evidence();
    knowledge.things().any(|(id, _)| has_enough_answers(&evidence.facts(id)))
}

/// A built-in tree that has been taught one thing of another tree.
fn with_thing(built_in: &Knowledge, knowledge: &Knowledge, id: ThingId) -> Option<Knowledge> {
    let (thing, facts) = (knowledge.thing(id)?, knowledge.facts_of(id));
    let answers = facts
        .iter()
        .map(|(id, tally)| (knowledge.question_text(id).to_owned(), Reply::of(tally).as_answer()));
    let mut taught = built_in.clone();
    let lesson = Lesson {
        id: GameId(1),
        day: 0,
        guessed: false,
        turns: 0,
        thing: thing.name.clone(),
        is_distinct: true,
        answers: answers.filter(|it| it.1 != Answer::Unsure).collect(),
        distinction: None,
    };
    taught.apply(Edit::Learn(lesson)).ok()?;
    let (name, aliases, emoji) = (thing.name.clone(), thing.aliases.clone(), thing.emoji.clone());
    let id = taught.thing_named(name.text())?;
    // A game has no answer for what people disagree on.
    for (question, _) in facts.iter().filter(|fact| Reply::of(fact.1) == Reply::Sometimes) {
        taught.apply(Edit::SplitFact(id, knowledge.question_text(question).to_owned())).ok()?;
    }
    taught.apply(Edit::Describe(id, Description { name, aliases, emoji, note: String::new() })).ok()?;
    Some(taught)
}

/// Its own inverse, and the same in every release.
fn scramble(bytes: &mut [u8], seed: u16) {
    let mut state = u32::from(seed);
    for byte in bytes {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *byte ^= (state >> 24) as u8;
    }
}

impl Challenge {
    /// Reads a payload, less any punctuation that it picked up in a message.
    pub fn read(payload: &str) -> Result<Self, LinkError> {
        let (start, rest) = payload.split_at(payload.find(|c| !link::is_payload(c)).unwrap_or(payload.len()));
        let text = start.strip_suffix(END).and_then(|start| {
            let mut bytes = URL_SAFE_NO_PAD.decode(start).ok()?;
            let (checksum, text) = bytes.split_first_chunk_mut()?;
            let checksum = u16::from_le_bytes(*checksum);
            scramble(text, checksum);
            String::from_utf8(text.to_vec()).ok().filter(|_| CHECKSUM.checksum(text) == checksum)
        });
        let (id, secret) = text.as_ref().and_then(|text| text.split_once('\n')).ok_or(LinkError::Broken)?;
        let pack = if id.is_empty() { None } else { Some(Pack::from_id(id).ok_or(LinkError::Newer)?) };
        let tree = rest.strip_prefix('/').filter(|tree| !tree.is_empty());
        let tree =
            tree.map(|tree| link::envelope(tree).map(|it| it + END).ok_or(LinkError::Broken)).transpose()?;
        if pack.is_none() && tree.is_none() {
            return Err(LinkError::Broken);
        }
        Ok(Self { pack, secret: secret.trim_end().to_owned(), tree })
    }

    /// Whether the secret is a thing of its built-in tree.
    pub fn is_built_in(&self) -> bool {
        self.tree.is_none()
    }

    /// What to play it on, and the game with no turns yet.
    pub fn open(&self, editions: &Editions) -> Result<(Rc<Answerer>, SavedRound), LinkError> {
        let edition = editions.get(self.pack).map_err(LinkError::Missing)?;
        let answerer = match &self.tree {
            Some(tree) => Answerer::new(link::read(tree, editions)?.knowledge, edition, &edition.wordings),
            None => Answerer::of_edition(edition),
        };
        let parts = [self.pack.map_or("", Pack::id), &self.secret, self.tree.as_deref().unwrap_or_default()];
        let id = link::checksum(&parts.join("\n"));
        Ok((Rc::new(answerer), SavedRound::new(Occasion::Challenge(id), GameId(id), &self.secret)))
    }
}
