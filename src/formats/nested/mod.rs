//! Nested JSON, as hobby games save it: some text, and a yes and a no that hold the same again.

mod part;

use super::doubt::{Doubts, Topic};
use super::error::quoted;
use super::json::document::Value;
use super::shape::Sketch;
use super::{Choices, ReadError};
use crate::knowledge::{Knowledge, Name, Question, Thing};
use crate::tree::{Branch, Place};
use part::{NOTE_KEYS, Part, SPLIT_IT, asks, is_key_among, leave_out};

/// Objects that may stand around the tree, as in `{"game": {"root": ...}}`.
const MOST_WRAPPERS: usize = 3;

/// The first question and the title beside it, if this JSON holds a nested tree, even a faulty one.
fn find_top<'d>(mut value: Value<'d>, doubts: &mut Doubts) -> Result<Option<(Value<'d>, String)>, ReadError> {
    let (mut title, mut faulty) = (String::new(), None);
    for _ in 0..=MOST_WRAPPERS {
        if value.is_list() {
            let [only] = value.items()?.take(2).collect::<Vec<_>>()[..] else { break };
            value = only;
            continue;
        }
        if !value.is_object() {
            break;
        }
        let mut part = Part::read(value)?;
        if part.names_a_branch {
            return Ok(Some((value, title)));
        }
        if faulty.is_none() && (part.hides_branches() || part.many_answers().is_some()) {
            faulty = Some((value, String::new()));
        }
        if let Some(words) = part.take_under("title titulo título titre titel name") {
            title = words.text()?.into();
        }
        let named = part
            .containers()
            .find(|(key, _)| is_key_among("root tree raiz raíz arbol árbol racine arbre wurzel baum", key));
        let Some(inner) = named.or(part.containers().next().filter(|_| part.containers().count() == 1))
        else {
            break;
        };
        let others = part.fields.iter().filter(|&field| !std::ptr::eq(field, inner));
        others.for_each(|(key, value)| leave_out(key, *value, doubts));
        value = inner.1;
    }
    Ok(faulty)
}

/// Reads the tree, or gives `None` if this JSON is something else.
pub(super) fn read(
    root: Value,
    choices: Choices,
    doubts: &mut Doubts,
) -> Result<Option<Knowledge>, ReadError> {
    let Some((top, title)) = find_top(root, doubts)? else { return Ok(None) };
    let mut sketch = Sketch::new(&title, choices);
    let mut pending = vec![(Place::Root, top)];
    let mut first_with_sides = None;
    while let Some((place, value)) = pending.pop() {
        let mut part = Part::read(value)?;
        let is_question = part.branches.iter().any(Option::is_some);
        if let Some((key, count)) = part.many_answers().filter(|_| !is_question) {
            let rule = "but a question has only two, called yes and no";
            return Err(value.error(format!("{} holds {count} branches, {rule}. {SPLIT_IT}", quoted(key))));
        }
        if !is_question && part.hides_branches() {
            let question =
                part.take(|field| field.1.text_is(asks)).map(Value::text).transpose()?.unwrap_or_default();
            let what = "lacks branches called yes and no, or left and right";
            return Err(value.error(format!("the question {} {what}. {SPLIT_IT}", quoted(&question))));
        }
        let words = part.take_words(is_question);
        let text =
            words.ok_or_else(|| value.error("this part of the tree has no question or name"))?.text()?;
        let lacks = |what: &str| value.error(format!("the question {} lacks {what}", quoted(&text)));
        let added = match part.branches {
            [Some(yes), Some(no)] => sketch.question(place, Question::worded(&text)).inspect(|&id| {
                pending.extend([(Place::Under(id, Branch::No), no), (Place::Under(id, Branch::Yes), yes)]);
            }),
            [None, Some(_)] => return Err(lacks("its Yes (or left) branch")),
            [Some(_), None] => return Err(lacks("its No (or right) branch")),
            [None, None] => {
                let note = part.take_under(NOTE_KEYS).map(Value::text).transpose()?.unwrap_or_default();
                sketch.leaf(place, Thing { note: note.into(), ..Thing::named(Name::new(&text)) })
            }
        };
        added.map_err(|flaw| value.error(flaw))?;
        part.leave_rest(is_question, doubts)?;
        first_with_sides = first_with_sides.or(part.has_sides.then_some(value));
    }
    if let Some(value) = first_with_sides {
        let message = "the file does not say which side is yes, so “left” was taken as yes and “right” as no";
        doubts.add(Topic::Sides, || value.error(message));
    }
    sketch.finish().map(Some)
}
