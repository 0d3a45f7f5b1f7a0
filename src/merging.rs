//! The rules of a merge that need to know the built-in trees, for the page and the terminal alike.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::knowledge::spelling::{likeness_key, question_key};
use crate::knowledge::wording::quoted_up_to;
use crate::knowledge::{Kind, Knowledge, MergeError, Merger, Thing, ThingId};
use crate::packs::{Edition, Editions, Missing, Pack};

/// Why a tree was not added to a merge.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refused {
    /// It cannot be merged at all.
    #[error(transparent)]
    Merge(#[from] MergeError),
    /// It may have grown from a built-in tree that is not at hand.
    #[error(transparent)]
    Missing(#[from] Missing),
}

/// Adds a tree to a merge. If both grew from a built-in tree, only what the other added to it counts.
///
/// Returns the built-in tree that only the other grew from, all of which comes with it.
pub fn add(merger: &mut Merger, theirs: &Knowledge, editions: &Editions) -> Result<Option<Pack>, Refused> {
    let base = common_edition(merger.so_far(), theirs, editions)?;
    let origin = base.is_none().then(|| common_edition(theirs, theirs, editions).ok()?).flatten();
    match origin {
        Some(origin) => merger.add_grown_from(theirs, &origin.knowledge),
        None => merger.add_beside(theirs, base.map(|edition| &edition.knowledge)),
    }?;
    Ok(origin.and_then(|edition| edition.pack))
}

/// The things that a person wants kept out of a merge, whichever tree brings them, however it spells them.
pub struct Selection {
    /// Things with lower ids were ours before the merge, and stay.
    first_new: usize,
    unwanted: Vec<Unwanted>,
}

struct Unwanted {
    /// As the person gave it.
    name: String,
    /// The [`likeness_key`]s of that name, and then of the other names that trees have given the thing.
    keys: Vec<String>,
}

impl Unwanted {
    /// The things of a tree that a merge would take as this one. `strangers` are those with names that
    /// the merge does not have, each with its [`keys_of`].
    fn find(&mut self, theirs: &Knowledge, strangers: &[(ThingId, Vec<String>)]) -> Vec<ThingId> {
        // A shared other name is not enough, and two things that a tree keeps apart stay apart.
        let alike =
            strangers.iter().filter(|(_, keys)| self.keys.contains(&keys[0]) || keys.contains(&self.keys[0]));
        let found = match theirs.thing_named(&self.name) {
            Some(same) => vec![same],
            None => alike.map(|it| it.0).collect(),
        };
        self.keys.extend(found.iter().filter_map(|&id| theirs.thing(id)).flat_map(keys_of));
        found
    }
}

/// The likeness of a thing's name, and then of its other names. Words after a comma say that it is not
/// the thing that goes by the words before.
fn keys_of(thing: &Thing) -> Vec<String> {
    let namesake = thing.name.text().split_once(',').map(|(start, _)| likeness_key(start));
    let others =
        thing.aliases.iter().map(|name| likeness_key(name)).filter(|key| Some(key) != namesake.as_ref());
    [likeness_key(thing.name.text())].into_iter().chain(others).collect()
}

/// What a tree brought that its [`Gain`](crate::knowledge::Gain) does not list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    /// New things that an earlier tree of this merge brought too.
    pub repeated: Vec<String>,
    /// The unwanted things that it had, as the person named them.
    pub left_out: Vec<String>,
    /// A sentence about what else came with it, for a person to vet.
    pub remark: Option<String>,
}

impl Selection {
    /// A selection for a merge to which nothing has been added yet.
    pub fn new(ours: &Knowledge, mut unwanted: Vec<String>) -> Self {
        unwanted.retain(|name| ours.thing_named(name).is_none());
        let unwanted = unwanted.into_iter().map(|name| Unwanted { keys: vec![likeness_key(&name)], name });
        Self { first_new: ours.thing_limit(), unwanted: unwanted.collect() }
    }

    /// Like [`add`], without the unwanted things, their games and the questions taught with them.
    pub fn add(
        &mut self,
        merger: &mut Merger,
        theirs: &Knowledge,
        editions: &Editions,
    ) -> Result<Extras, Refused> {
        let is_stranger = |thing: &Thing| {
            !self.unwanted.is_empty() && merger.so_far().thing_named(thing.name.text()).is_none()
        };
        let strangers = theirs.things().filter(|(_, thing)| is_stranger(thing));
        let strangers: Vec<_> = strangers.map(|(id, thing)| (id, keys_of(thing))).collect();
        let (mut things, mut left_out) = (Vec::new(), Vec::new());
        for unwanted in &mut self.unwanted {
            let found = unwanted.find(theirs, &strangers);
            left_out.extend((!found.is_empty()).then(|| unwanted.name.clone()));
            things.extend(found);
        }
        let mut theirs = Cow::Borrowed(theirs);
        if !things.is_empty() {
            let base = common_edition(merger.so_far(), &theirs, editions)?;
            theirs = Cow::Owned(theirs.leaving_out(&things, base.map(|edition| &edition.knowledge)));
        }
        let so_far = merger.so_far();
        let known = theirs.things().filter_map(|(_, thing)| so_far.thing_named(thing.name.text()));
        let repeated = known.filter(|id| id.index() >= self.first_new);
        let repeated = repeated.map(|id| so_far.thing_text(id).to_owned()).collect();
        let first_question = so_far.question_limit();
        let remark = match add(merger, &theirs, editions)?.map(Pack::title) {
            Some(title) => {
                Some(format!("It grew from {title} and yours did not, so all of {title} comes with it."))
            }
            None => new_questions(merger.so_far(), first_question),
        };
        Ok(Extras { repeated, left_out, remark })
    }
}

/// A sentence with the questions from this id on, if there are any.
fn new_questions(so_far: &Knowledge, first: usize) -> Option<String> {
    const MOST_NAMED: usize = 30;
    let new = so_far.questions().filter(|(id, _)| id.index() >= first);
    let new: Vec<_> = new.map(|(id, _)| so_far.shown_question(id)).collect();
    (!new.is_empty()).then(|| format!("It asks {}.", quoted_up_to(&new, MOST_NAMED)))
}

/// The one of `mine` that the incoming trees most plausibly belong to. The first wins a tie.
///
/// Surest is a game that both have, then a built-in tree that both grew from, then the title, and
/// then how much of their things and questions they share.
pub fn target<Id>(
    incoming: &[&Knowledge],
    mine: impl Iterator<Item = (Id, Knowledge)>,
    editions: &Editions,
) -> Option<Id> {
    let pack_of = |tree: &Knowledge| common_edition(tree, tree, editions).ok()??.pack;
    let games: HashSet<_> = incoming.iter().flat_map(|tree| tree.games()).map(|game| game.id).collect();
    let words: HashSet<_> = incoming.iter().flat_map(|tree| words_of(tree)).collect();
    let packs: Vec<_> = incoming.iter().filter_map(|tree| pack_of(tree)).collect();
    let rated = mine.filter(|(_, own)| own.kind() == Kind::Guessing).map(|(id, own)| {
        let own_words: HashSet<_> = words_of(&own).collect();
        let shared = own_words.intersection(&words).count() as u64;
        let title = likeness_key(own.title());
        let rating = (
            own.games().iter().any(|game| games.contains(&game.id)),
            !packs.is_empty() && pack_of(&own).is_some_and(|pack| packs.contains(&pack)),
            !title.is_empty() && incoming.iter().any(|tree| likeness_key(tree.title()) == title),
            shared * 1_000_000 / ((own_words.len() + words.len()) as u64 - shared).max(1),
        );
        (rating, id)
    });
    rated.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| best.1)
}

fn words_of(tree: &Knowledge) -> impl Iterator<Item = String> {
    let things = tree.things().map(|(_, thing)| likeness_key(thing.name.text()));
    things.chain(tree.questions().map(|(_, question)| question_key(&question.text)))
}

/// The largest built-in tree that both grew from.
///
/// Files do not say where they came from, and titles change. But a tree keeps nearly all of a built-in
/// tree's questions however many things are removed, since each thing has an answer to each.
fn common_edition<'e>(
    one: &Knowledge,
    other: &Knowledge,
    editions: &'e Editions,
) -> Result<Option<&'e Edition>, Missing> {
    /// Fewer than any built-in tree has, so that small trees need not load one.
    const FEWEST_FACTS: usize = 50;
    if ![one, other].iter().all(|tree| tree.things().any(|(_, thing)| thing.facts.len() >= FEWEST_FACTS)) {
        return Ok(None);
    }
    let grew_from = |tree: &Knowledge, base: &Knowledge| {
        let kept = base.questions().filter(|(_, question)| tree.find_question(&question.text).is_some());
        kept.count() * 10 >= base.question_limit() * 8
    };
    let all = Pack::all().map(|pack| editions.get(Some(pack))).collect::<Result<Vec<_>, _>>()?;
    let common =
        all.into_iter().filter(|it| grew_from(one, &it.knowledge) && grew_from(other, &it.knowledge));
    Ok(common.max_by_key(|edition| edition.codes.len()))
}
