//! Answering a guess, and "Is it a kind of…?". A poodle must not say no to "Is it a dog?".

use super::answers::Test;
use super::notes::Kind;
use super::{Answerer, Form, Query, Reply};
use crate::knowledge::spelling::search_key;
use crate::knowledge::{QuestionId, Tally, ThingId};
use crate::word_list::is_among;

/// A wrong guess that is this like the secret is close.
const CLOSE: f32 = 0.62;

/// A thing that is less like another than this is no kind of it, whatever its name: a hot dog, a sea lion.
const AKIN: f32 = 0.5;

/// Words that may share a kind with a word for anybody, as "actress" does with "actor", but fit no man.
const FOR_WOMEN: &str = "actress goddess waitress hostess stewardess princess duchess empress heiress heroine \
    priestess sorceress headmistress lioness tigress";

pub(super) fn is_for_women(name: &str) -> bool {
    let word = name.rsplit(' ').next().unwrap_or(name);
    is_among(FOR_WOMEN, word) || word.ends_with("woman")
}

/// A thing that somebody named, as a kind that other things may be of.
struct Named {
    thing: ThingId,
    key: String,
    /// The questions to which it says a plain yes, apart from those about size.
    yeses: Vec<QuestionId>,
    /// How surely its name is a word for many things, like "farm animal" or "king".
    is_group: Reply,
}

impl Answerer {
    pub(super) fn test_name<'a>(&'a self, query: &'a Query) -> Test<'a> {
        let (bearers, kind) = (self.names().bearers(&query.words), self.notes.kind_named(&query.words));
        let named = bearers.first().map(|&thing| self.named(thing, &query.words));
        let is_group = named.as_ref().is_some_and(|named| named.is_group >= Reply::Sometimes);
        let male = is_for_women(&query.words).then(|| self.question_saying("is it male")).flatten();
        Box::new(move |thing| {
            if bearers.contains(&thing) {
                return Reply::Right;
            }
            let is_man = male.is_some_and(|male| self.stated(thing, male).is_yes());
            let is_kind = is_man.then_some(Reply::No).or_else(|| self.is_listed_as(thing, kind?.0));
            let is_kind = is_kind.or_else(|| Some(self.seems_kind_of(thing, named.as_ref()?)));
            match is_kind.unwrap_or(Reply::Unknown) {
                reply if query.form == Form::Kind => reply,
                reply
                @ (Reply::Sometimes | Reply::SortOf | Reply::Mostly | Reply::Yes | Reply::InStories) => reply,
                Reply::Unknown if is_group => Reply::Unknown,
                _ if named.as_ref().is_some_and(|it| self.likeness(thing, it.thing) >= CLOSE) => Reply::Close,
                _ => Reply::No,
            }
        })
    }

    /// Whether a name is only a word for all that says yes to a question, as "pet" is, and never a secret.
    pub(super) fn is_word_for(&self, name: &str, question: &str) -> bool {
        let asked = self.notes.kind_named(name).and_then(|(kind, _)| kind.question);
        asked.is_some_and(|id| self.knowledge().question_text(id) == question)
            && self.names().bearers(name).iter().all(|thing| !self.notes.secrets.contains(thing))
    }

    fn named(&self, thing: ThingId, name: &str) -> Named {
        let groups = self.notes.groups.as_ref();
        let is_telling =
            |id: &QuestionId| !self.sizes.contains(id) && groups.and_then(|it| it.question) != Some(*id);
        let yeses = self.facts[thing.index()].listed().iter().filter(|fact| Reply::of(fact.1) == Reply::Yes);
        let is_group = match groups {
            Some(groups) if groups.members.binary_search(&thing).is_ok() => Reply::Sometimes,
            Some(Kind { question: Some(question), .. }) => self.stated(thing, *question),
            _ => Reply::No,
        };
        let is_group = if is_group.is_free() { Reply::No } else { is_group };
        Named {
            thing,
            key: search_key(name),
            yeses: yeses.map(|fact| fact.0).filter(is_telling).collect(),
            is_group,
        }
    }

    /// What the notes say, if anything. They do not know the things that a player taught.
    fn is_listed_as(&self, thing: ThingId, kind: &Kind) -> Option<Reply> {
        match kind.question.map(|question| self.fact(thing, question)) {
            _ if kind.members.binary_search(&thing).is_ok() => Some(Reply::Yes),
            Some(Reply::DoesNotApply) => Some(Reply::No),
            None if self.notes.is_built_in[thing.index()] => Some(Reply::No),
            reply => reply,
        }
    }

    /// Goes by clear evidence only: the name, and the named thing's yeses.
    fn seems_kind_of(&self, thing: ThingId, named: &Named) -> Reply {
        let (mut denied, mut shared) = (0, 0);
        for &question in &named.yeses {
            match self.stated(thing, question) {
                Reply::No if self.kinds.settles(question) => return Reply::No,
                Reply::No => denied += 1,
                reply => shared += usize::from(reply.is_yes()),
            }
        }
        let likeness = self.likeness(thing, named.thing);
        let has_name = || search_key(self.knowledge().thing_text(thing)).ends_with(&named.key);
        match named.is_group {
            _ if likeness >= AKIN && has_name() => Reply::Yes,
            Reply::Yes if shared == named.yeses.len() && shared > 0 => Reply::Yes,
            _ if denied > 1 => Reply::No,
            _ => Reply::Unknown,
        }
    }

    /// How much of their yeses two things share, from 0 to 1.
    pub(super) fn likeness(&self, one: ThingId, other: ThingId) -> f32 {
        let (one, other) = (&self.facts[one.index()], &self.facts[other.index()]);
        let yes = |tally: Tally| tally.share().unwrap_or(0.0);
        let mut all: f32 = other.listed().iter().map(|fact| yes(fact.1)).sum();
        let mut shared = 0.0;
        for &(question, tally) in one.listed() {
            let both = yes(tally).min(yes(other.get(question)));
            shared += both;
            all += yes(tally) - both;
        }
        // A yes or two in common is chance.
        shared / (all + 2.0)
    }
}
