//! Deciding which of another tree's things and questions are ours already.

use crate::knowledge::registry::{Registry, Spelled};
use crate::knowledge::{Knowledge, Question, QuestionId, Thing, ThingId, Translation};

/// Gives each of `theirs` an id among `ours`, adding what is new, without any facts yet.
pub(super) fn match_up(ours: &mut Knowledge, theirs: &Knowledge) -> Translation {
    let mut translation = Translation {
        things: vec![None; theirs.thing_limit()],
        questions: vec![None; theirs.question_limit()],
    };
    for (their_id, question) in theirs.questions() {
        let (id, spellings) = claim(&mut ours.questions, question, || Question::worded(&question.text));
        if let Some(known) = ours.questions.get(id).filter(|_| !spellings.is_empty()) {
            let aliases = [&known.aliases[..], &spellings].concat();
            ours.questions.replace(id, Some(Question { aliases, ..known.clone() }));
        }
        translation.questions[their_id.index()] = Some(QuestionId(id));
    }
    for (their_id, thing) in theirs.things() {
        let (id, spellings) = claim(&mut ours.things, thing, || Thing::named(thing.name.clone()));
        if let Some(known) = ours.things.get(id).filter(|_| !spellings.is_empty()) {
            let aliases = [&known.aliases[..], &spellings].concat();
            ours.things.replace(id, Some(Thing { aliases, ..known.clone() }));
        }
        if let Some(known) = ours.things.get_mut(id) {
            for (own, offered) in [(&mut known.emoji, &thing.emoji), (&mut known.note, &thing.note)] {
                if own.is_empty() {
                    own.clone_from(offered);
                }
            }
        }
        translation.things[their_id.index()] = Some(ThingId(id));
    }
    translation
}

/// Finds or adds an entry, and lists its spellings that nothing has yet.
///
/// One side's main spelling must match. A shared other name is not enough: "panther" is said of
/// both the puma and the leopard.
fn claim<T: Spelled>(ours: &mut Registry<T>, entry: &T, bare: impl FnOnce() -> T) -> (u32, Vec<String>) {
    let by_alias = |alias: &String| {
        ours.find(alias).filter(|&id| ours.get(id).is_some_and(|own| T::key(own.text()) == T::key(alias)))
    };
    let found = ours.find(entry.text()).or_else(|| entry.aliases().iter().find_map(by_alias));
    let id = found.unwrap_or_else(|| {
        let id = ours.reserve();
        ours.replace(id, Some(bare()));
        id
    });
    (id, entry.spellings().filter(|text| ours.find(text).is_none()).map(str::to_owned).collect())
}
