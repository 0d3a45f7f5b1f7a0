//! What Twigged would say to a query about any thing.
//!
//! A built-in thing says a plain no to all that its source does not list. That is wrong wherever nobody
//! thought of putting the question to such a thing, so a plain no must pass some checks.

use super::notes::Rule;
use super::{Answerer, Form, Query, Reply};
use crate::knowledge::spelling::search_key;
use crate::knowledge::{Article, Question, QuestionId, Thing, ThingId};

/// A question with at most this percentage of stray yeses is a matter of definition.
const FIRM: u8 = 3;

/// How the questions about a thing's parts begin.
const HAS: &str = "Does it have ";

/// A no to a question that begins like this is true of things of any other kind, as a car has no fur.
const FOR_ANYTHING: [&str; 9] = [
    HAS,
    "Can it ",
    "Is it a ",
    "Is it an ",
    "Are they a ",
    "Are they an ",
    "Are they known for ",
    "Do they make ",
    "Do they play ",
];

/// Gives the reply for each thing.
pub(super) type Test<'a> = Box<dyn Fn(ThingId) -> Reply + 'a>;

impl Answerer {
    pub(super) fn test<'a>(&'a self, query: &'a Query) -> Test<'a> {
        let (knowledge, words) = (self.knowledge(), query.words.as_str());
        match query.form {
            Form::Question => {
                let (question, named) = (knowledge.find_question(words), self.thing_named_by(words));
                let opposite = self.notes.opposites.iter().find(|it| it.0 == words).map(|it| it.1);
                Box::new(move |thing| match question {
                    _ if named == Some(thing) => Reply::Right,
                    Some(question) => self.fact(thing, question),
                    None => opposite.map_or(Reply::Unknown, |it| self.fact(thing, it).opposite()),
                })
            }
            Form::Guess | Form::Kind => self.test_name(query),
            Form::Bigger | Form::Smaller => {
                let other = self.names().bearers(words).first().copied();
                let size = self.sizes.iter().find(|&&size| self.yardstick(size) == Some(words));
                Box::new(move |thing| match (query.form, size, other) {
                    (Form::Smaller, Some(&size), _) => self.is_smaller(thing, size),
                    (Form::Smaller, _, Some(other)) => self.is_bigger(other, thing),
                    (_, _, Some(other)) => self.is_bigger(thing, other),
                    _ => Reply::Unknown,
                })
            }
            Form::Starts | Form::Ends => {
                let letter = letter_of(words, query.form);
                let fits = move |name: &str| letter_of(name, query.form) == letter;
                Box::new(move |thing| match knowledge.thing(thing) {
                    Some(Thing { name, .. }) if fits(name.shared_part()) => Reply::Yes,
                    Some(Thing { aliases, .. }) if aliases.iter().any(|alias| fits(alias)) => {
                        Reply::Sometimes
                    }
                    _ => Reply::No,
                })
            }
            Form::Among => {
                let things: Vec<_> =
                    words.split('\t').filter_map(|name| knowledge.thing_named(name)).collect();
                Box::new(move |thing| if things.contains(&thing) { Reply::Yes } else { Reply::No })
            }
        }
    }

    /// The thing that a question such as "Is it a bird?" also guesses.
    fn thing_named_by(&self, question: &str) -> Option<ThingId> {
        let (knowledge, phrase) = (self.knowledge(), question.strip_prefix("Is it ")?.strip_suffix('?')?);
        match phrase.strip_prefix("a kind of ") {
            Some(name) => knowledge.thing_named(name),
            // "Is it orange?" does not guess an orange.
            None => knowledge.thing_named(phrase).filter(|&id| self.phrase(id) == phrase),
        }
    }

    /// A thing's name with its article.
    pub(super) fn phrase(&self, thing: ThingId) -> String {
        self.knowledge().thing(thing).map(|thing| thing.name.phrase()).unwrap_or_default()
    }

    pub(super) fn stated(&self, thing: ThingId, question: QuestionId) -> Reply {
        Reply::of(self.facts[thing.index()].get(question))
    }

    pub(super) fn fact(&self, thing: ThingId, question: QuestionId) -> Reply {
        let stated = self.stated(thing, self.source(thing, question));
        let is_under = |wanted| {
            let rules = &self.notes.rules[question.index()];
            rules.iter().any(|&(rule, cause)| rule == wanted && self.stated(thing, cause).is_yes())
        };
        let is_other_kind = |kind| self.stated(thing, kind) <= Reply::NotUsually;
        if (Reply::Sometimes..=Reply::Yes).contains(&stated) && is_under(Rule::Story) {
            Reply::InStories
        } else if matches!(stated, Reply::NotUsually | Reply::Sometimes) && is_under(Rule::MadeUp) {
            Reply::MadeUp
        } else if stated != Reply::No || is_under(Rule::Plain) {
            self.as_said(stated, thing, question)
        } else if is_under(Rule::Unfit) {
            Reply::DoesNotApply
        } else if is_under(Rule::Doubt) {
            Reply::Unknown
        } else if self.kinds.needed_by(question).is_some_and(is_other_kind) && !self.suits_anything(question)
        {
            Reply::DoesNotApply
        } else {
            Reply::No
        }
    }

    /// A grade says how many people would answer yes, which is not how often a thing is so. "Mostly" is
    /// kept for what may differ from one apple to the next.
    fn as_said(&self, stated: Reply, thing: ThingId, question: QuestionId) -> Reply {
        let is_one_of_a_kind = |thing: &Thing| {
            thing.name.bare().starts_with(char::is_uppercase)
                && matches!(thing.name.article(), Article::None | Article::The)
        };
        let is_fact = |it: &Question| is_firm(it) || it.traits.unsure > 0 || it.text.starts_with(HAS);
        match stated {
            Reply::Yes | Reply::No | Reply::Unknown => stated,
            _ if self.knowledge().thing(thing).is_some_and(is_one_of_a_kind) => {
                if stated == Reply::Sometimes { Reply::SortOf } else { stated.plain() }
            }
            _ if self.knowledge().question(question).is_some_and(is_fact) => stated.plain(),
            _ => stated,
        }
    }

    /// The question whose fact answers this one: itself, unless another lends it a yes.
    pub(super) fn source(&self, thing: ThingId, question: QuestionId) -> QuestionId {
        let lenders = self.notes.rules[question.index()].iter().filter(|it| it.0 == Rule::Lend);
        let has_yes =
            |&lender: &QuestionId| (Reply::Sometimes..=Reply::Yes).contains(&self.stated(thing, lender));
        let lender = lenders.map(|it| it.1).filter(has_yes).max_by_key(|&lender| self.stated(thing, lender));
        lender.filter(|_| self.stated(thing, question) == Reply::No).unwrap_or(question)
    }

    /// Whether a no is true of things of any other kind.
    fn suits_anything(&self, question: QuestionId) -> bool {
        self.knowledge()
            .question(question)
            .is_some_and(|it| is_firm(it) || FOR_ANYTHING.iter().any(|start| it.text.starts_with(start)))
    }

    /// Whether anything is firmly known of a thing's size. Love has none.
    pub(super) fn has_size(&self, thing: ThingId) -> bool {
        self.sizes.iter().any(|&size| matches!(self.stated(thing, size), Reply::Yes | Reply::No))
    }

    /// The opposite of a thing's answer to a question about size, if it has a size.
    fn is_smaller(&self, thing: ThingId, size: QuestionId) -> Reply {
        match self.fact(thing, size) {
            reply if reply.is_free() || self.has_size(thing) => reply.opposite(),
            _ => Reply::DoesNotApply,
        }
    }

    fn is_bigger(&self, one: ThingId, other: ThingId) -> Reply {
        let (mut steps, mut known) = (0.0, 0);
        for &size in &self.sizes {
            let [one, other] = [one, other].map(|thing| self.facts[thing.index()].get(size).share());
            if let (Some(one), Some(other)) = (one, other) {
                steps += one - other;
                known += 1;
            }
        }
        match steps {
            _ if known == 0 => Reply::Unknown,
            _ if !(self.has_size(one) && self.has_size(other)) => Reply::DoesNotApply,
            0.75.. => Reply::Yes,
            0.35.. => Reply::Mostly,
            ..-0.75 => Reply::No,
            ..-0.35 => Reply::NotUsually,
            // Two things that agree on a question or two may be of any size.
            _ if known < 4 => Reply::Unknown,
            _ => Reply::SameSize,
        }
    }
}

/// Whether a question is a matter of definition.
fn is_firm(question: &Question) -> bool {
    question.traits.stray_yes <= FIRM || !question.traits.settles.is_empty()
}

/// The first or last letter of a name, without its accent or article.
pub(super) fn letter_of(name: &str, form: Form) -> Option<char> {
    let key = search_key(name);
    let mut letters = key.chars().filter(|c| c.is_alphanumeric());
    if form == Form::Starts { letters.next() } else { letters.next_back() }
}
