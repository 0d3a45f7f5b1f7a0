//! Deciding which of another tree's things and questions are ours already.

use std::collections::{HashMap, HashSet};

use super::Gain;
use super::base::Base;
use crate::knowledge::parts::registry::{Registry, Spelled};
use crate::knowledge::spelling::{likeness_key, thing_key};
use crate::knowledge::words::subject::rewordings;
use crate::knowledge::{Facts, Knowledge, Question, QuestionId, Thing, ThingId, Translation};

/// Our things by the likeness of their main names, and of their other names. `None` stands for several.
#[derive(Debug, Default)]
pub(super) struct Names {
    alike: [HashMap<String, Option<ThingId>>; 2],
}

impl Names {
    pub fn of(ours: &Knowledge) -> Self {
        let mut names = Self::default();
        ours.things().for_each(|(id, thing)| names.note(id, thing));
        names
    }

    /// Gives each of `theirs` an id among `ours`, adding what is new, without any facts yet.
    pub fn match_up(
        &mut self,
        ours: &mut Knowledge,
        theirs: &Knowledge,
        base: &Base,
        gain: &mut Gain,
    ) -> Translation {
        let questions = match_questions(ours, theirs, base, gain);
        let mut things = self.find_things(ours, theirs, base);
        let mut matched = Vec::new();
        for (their_id, thing) in theirs.things() {
            match (things[their_id.index()], base.thing(their_id)) {
                (Some(id), inherited) => matched.push((id, thing, inherited.map(|it| it.original))),
                (None, Some(_)) => gain.left_out.push(thing.name.text().to_owned()),
                (None, None) => {
                    let id = ThingId(ours.things.reserve());
                    ours.things.replace(
                        id.0,
                        Some(Thing { popularity: 0, facts: Facts::default(), ..thing.clone() }),
                    );
                    self.note(id, thing);
                    things[their_id.index()] = Some(id);
                    gain.things.push(id);
                }
            }
        }
        for (id, thing, original) in matched {
            if ours.thing(id) == Some(thing) {
                continue;
            }
            if thing_key(thing.text()) != thing_key(ours.thing_text(id)) {
                gain.taken_as.push((thing.text().to_owned(), id));
            }
            let spellings = new_spellings(&ours.things, thing, original);
            let Some(mut own) = ours.thing(id).cloned() else { continue };
            own.aliases.extend(spellings);
            if own.emoji.is_empty() && original.is_none_or(|original| original.emoji != thing.emoji) {
                own.emoji.clone_from(&thing.emoji);
            }
            if own.note.is_empty() && original.is_none_or(|original| original.note != thing.note) {
                own.note.clone_from(&thing.note);
            }
            ours.things.replace(id.0, Some(own));
        }
        Translation::new(things, questions)
    }

    /// Tries the surest sort of match for every thing before the next. The looser sorts pass over a
    /// thing of ours that is taken, so two things that either tree keeps apart stay apart.
    fn find_things(&self, ours: &Knowledge, theirs: &Knowledge, base: &Base) -> Vec<Option<ThingId>> {
        let mut found = vec![None; theirs.thing_limit()];
        let mut open = Vec::new();
        for (id, thing) in theirs.things() {
            let same = |&own: &ThingId| thing_key(ours.thing_text(own)) == thing_key(thing.text());
            found[id.index()] =
                base.thing(id).map_or_else(|| ours.find_thing(thing.text()).filter(same), |it| it.ours);
            open.extend((found[id.index()].is_none() && base.thing(id).is_none()).then_some((id, thing)));
        }
        let mut taken: HashSet<ThingId> = found.iter().flatten().copied().collect();

        // A shared other name is not enough: "panther" is said of both the puma and the leopard.
        let by_our_other_name = |thing: &Thing| {
            ours.find_thing(thing.text()).filter(|&own| !is_namesake(ours.thing_text(own), thing.text()))
        };
        let by_their_other_name = |thing: &Thing| {
            let names = thing.aliases.iter().filter(|name| !is_namesake(thing.text(), name));
            let own: HashSet<_> = names.filter_map(|name| ours.thing_named(name)).collect();
            own.iter().next().copied().filter(|_| own.len() == 1)
        };
        let by_likeness = |thing: &Thing| {
            let key = likeness_key(thing.text());
            *self.alike.iter().find_map(|alike| alike.get(&key))?
        };
        for rule in [&by_our_other_name as &dyn Fn(&Thing) -> _, &by_their_other_name, &by_likeness] {
            open.retain(|&(id, thing)| {
                found[id.index()] = rule(thing).filter(|&own| taken.insert(own));
                found[id.index()].is_none()
            });
        }
        found
    }

    fn note(&mut self, id: ThingId, thing: &Thing) {
        for (at, name) in thing.spellings().enumerate().filter(|(_, name)| !is_namesake(thing.text(), name)) {
            let bearer = self.alike[at.min(1)].entry(likeness_key(name)).or_insert(Some(id));
            bearer.take_if(|bearer| *bearer != id);
        }
    }
}

/// Whether `main` is `name` with words after a comma, which are there to say that it is another thing.
fn is_namesake(main: &str, name: &str) -> bool {
    main.split_once(',').is_some_and(|(start, _)| likeness_key(start) == likeness_key(name))
}

/// One side's main wording must match. Two of theirs may be one of ours, if we joined them.
fn match_questions(
    ours: &mut Knowledge,
    theirs: &Knowledge,
    base: &Base,
    gain: &mut Gain,
) -> Vec<Option<QuestionId>> {
    let mut found = vec![None; theirs.question_limit()];
    for (id, question) in theirs.questions() {
        let by_words = || {
            let by_other_wording = || question.aliases.iter().find_map(|text| ours.questions.find_main(text));
            let by_subject = || {
                let mut texts = rewordings(&question.text).into_iter();
                texts.find_map(|text| {
                    ours.questions.find(&text).filter(|_| theirs.find_question(&text).is_none())
                })
            };
            ours.questions.find(&question.text).or_else(by_other_wording).or_else(by_subject).map(QuestionId)
        };
        found[id.index()] = base.question(id).map_or_else(by_words, |it| it.ours);
    }
    let (matched, unmatched): (Vec<_>, Vec<_>) =
        theirs.questions().partition(|(id, _)| found[id.index()].is_some());
    for (their_id, question) in unmatched.into_iter().filter(|(id, _)| base.question(*id).is_none()) {
        let id = ours.questions.reserve();
        ours.questions.replace(id, Some(question.clone()));
        found[their_id.index()] = Some(QuestionId(id));
        gain.questions += 1;
    }
    for (their_id, question) in matched {
        let spellings =
            new_spellings(&ours.questions, question, base.question(their_id).map(|it| it.original));
        let Some((id, own)) = found[their_id.index()].and_then(|id| Some((id, ours.question(id)?))) else {
            continue;
        };
        if !spellings.is_empty() {
            let aliases = [&own.aliases[..], &spellings].concat();
            ours.questions.replace(id.0, Some(Question { aliases, ..own.clone() }));
        }
    }
    found
}

/// An entry's spellings that nothing of ours has, and that it did not merely inherit.
fn new_spellings<T: Spelled>(ours: &Registry<T>, entry: &T, original: Option<&T>) -> Vec<String> {
    let is_own =
        |text: &&str| original.is_none_or(|original| original.spellings().all(|other| other != *text));
    entry.spellings().filter(is_own).filter(|text| ours.find(text).is_none()).map(str::to_owned).collect()
}
