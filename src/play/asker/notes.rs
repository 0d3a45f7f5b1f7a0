//! What a built-in tree's file says for this game, fitted to a tree that grew from it.
//!
//! `build/source/asking.rs` writes these notes. They name things and questions by their ids in the edition.

use super::Day;
use crate::knowledge::spelling::likeness_key;
use crate::knowledge::{Knowledge, QuestionId, ThingId};
use crate::packs::Edition;

/// How a thing's yes to one question changes its answer to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// The first question's answer is the other's too.
    Lend,
    /// The other question does not apply.
    Unfit,
    /// Nobody judged the other question for such things.
    Doubt,
    /// A no to the other question stands, whatever the other rules say.
    Plain,
    /// A yes to the other question holds only in stories.
    Story,
    /// The other question has no straight answer, since the thing is made up.
    MadeUp,
}

/// An everyday kind of thing, such as dog.
#[derive(Debug)]
pub(super) struct Kind {
    /// What it is called, with the main name first.
    pub names: Vec<String>,
    /// The question whose yes makes a thing one of the kind.
    pub question: Option<QuestionId>,
    /// The edition's things that are of the kind anyway, in order.
    pub members: Vec<ThingId>,
}

#[derive(Debug, Default)]
pub(super) struct Notes {
    /// The things whose facts have been read through.
    pub secrets: Vec<ThingId>,
    daily: Vec<Option<ThingId>>,
    kinds: Vec<Kind>,
    /// The things whose names are words for many things.
    pub groups: Option<Kind>,
    /// By question id, each rule with the question that sets it off.
    pub rules: Vec<Vec<(Rule, QuestionId)>>,
    /// Questions that the tree lacks, each with the one that it is the opposite of.
    pub opposites: Vec<(String, QuestionId)>,
    /// By thing id, whether the edition has it. Only those are known to be outside a kind.
    pub is_built_in: Vec<bool>,
}

impl Notes {
    pub fn read(edition: &Edition, knowledge: &Knowledge) -> Self {
        let shipped = &edition.knowledge;
        let mut notes = Self {
            rules: vec![Vec::new(); knowledge.question_limit()],
            is_built_in: vec![false; knowledge.thing_limit()],
            ..Self::default()
        };
        let mut things = vec![None; shipped.thing_limit()];
        for (id, name) in shipped.things().map(|(id, thing)| (id, thing.name.text())) {
            let own = if knowledge.thing_text(id) == name { Some(id) } else { knowledge.thing_named(name) };
            own.iter().for_each(|own| notes.is_built_in[own.index()] = true);
            things[id.index()] = own;
        }
        let thing = |id: &str| *things.get(id.parse::<usize>().ok()?)?;
        let question =
            |id: &str| knowledge.find_question(shipped.question_text(QuestionId(id.parse().ok()?)));
        let run = |run: &str| {
            let (start, end) = run.split_once('-')?;
            things.get(start.parse::<usize>().ok()?..end.parse().ok()?)
        };

        for line in edition.asking.lines() {
            match line.split(';').collect::<Vec<_>>()[..] {
                ["secrets", list] => notes.secrets = list.split(' ').filter_map(thing).collect(),
                ["daily", list] => notes.daily = list.split(' ').map(thing).collect(),
                ["kind", names, asked, runs] => {
                    let mut members: Vec<_> =
                        runs.split(' ').filter_map(run).flatten().flatten().copied().collect();
                    members.sort_unstable();
                    let kind = Kind {
                        names: names.split(',').map(str::to_owned).collect(),
                        question: question(asked),
                        members,
                    };
                    if names == "*" { notes.groups = Some(kind) } else { notes.kinds.push(kind) }
                }
                ["opposite", asked, texts] => {
                    let Some(asked) = question(asked) else { continue };
                    notes.opposites.extend(texts.split(", ").map(|text| (text.to_owned(), asked)));
                }
                [word, cause, list] => {
                    let rule = match word {
                        "lend" => Rule::Lend,
                        "unfit" => Rule::Unfit,
                        "plain" => Rule::Plain,
                        "story" => Rule::Story,
                        "made-up" => Rule::MadeUp,
                        _ => Rule::Doubt,
                    };
                    let Some(cause) = question(cause) else { continue };
                    list.split(' ')
                        .filter_map(question)
                        .for_each(|id| notes.rules[id.index()].push((rule, cause)));
                }
                _ => {}
            }
        }
        notes
    }

    pub fn secret_of(&self, day: Day) -> Option<ThingId> {
        self.daily[day.place_among(self.daily.len())?]
    }

    /// The kind with a name like this, and that name.
    pub fn kind_named(&self, words: &str) -> Option<(&Kind, &str)> {
        let key = likeness_key(words);
        let is_meant = |name: &&String| {
            name.get(..1).zip(key.get(..1)).is_some_and(|(one, other)| one.eq_ignore_ascii_case(other))
                && likeness_key(name) == key
        };
        self.kinds.iter().find_map(|kind| Some((kind, kind.names.iter().find(is_meant)?.as_str())))
    }
}
