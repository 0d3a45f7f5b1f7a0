//! Nested JSON, as hobby games save it: some text, and a yes and a no that hold the same again.

use std::borrow::Cow;

use super::error::quoted;
use super::json::document::Value;
use super::shape::Sketch;
use super::{Choices, ReadError};
use crate::knowledge::wording::is_blank;
use crate::knowledge::{Knowledge, Name, Thing};
use crate::tree::{Branch, Place};

/// Where an object has several texts, the keys that hold each role, best first.
const QUESTION_KEYS: &str = "question q prompt text data value content label name";
const THING_KEYS: &str =
    "answer a animal guess thing object result outcome name text data value content label";
/// Keys whose text describes the object, and is not for the player.
const BOOKKEEPING_KEYS: &str = "id uuid key type kind nodetype class typename parent";

/// Objects that may stand around the tree, as in `{"game": {"root": ...}}`.
const MOST_WRAPPERS: usize = 3;

/// A key in lower case without punctuation, so that `yes_node` is `yesNode`.
fn plain(key: &str) -> String {
    key.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

fn branch_for(key: &str) -> Option<Branch> {
    let key = ["if", "on"].iter().find_map(|start| key.strip_prefix(start)).unwrap_or(key);
    let endings = ["node", "child", "branch", "path", "tree", "answer"];
    match endings.iter().find_map(|ending| key.strip_suffix(ending)).unwrap_or(key) {
        "yes" | "y" | "true" | "left" => Some(Branch::Yes),
        "no" | "n" | "false" | "right" => Some(Branch::No),
        _ => None,
    }
}

/// One object of the tree, or a bare name.
#[derive(Default)]
struct Part<'d> {
    texts: Vec<(String, Cow<'d, str>)>,
    branches: [Option<Value<'d>>; 2],
    names_a_branch: bool,
    /// Lists and objects under other keys.
    others: Vec<(String, Value<'d>)>,
}

impl<'d> Part<'d> {
    fn read(value: Value<'d>) -> Result<Self, ReadError> {
        let mut part = Self::default();
        if value.is_text() {
            part.texts.push((String::new(), value.text()?));
            return Ok(part);
        }
        if !value.is_object() {
            return Err(value.expected("a name in quotation marks, or a question in { }"));
        }
        for (key, field) in value.entries_with_nulls()? {
            let key = plain(&key);
            if let Some(branch) = branch_for(&key) {
                part.names_a_branch = true;
                if !field.is_nothing() && part.branches[branch as usize].replace(field).is_some() {
                    return Err(field.error(format!("this question has two {} branches", branch.label())));
                }
            } else if field.is_text() && !BOOKKEEPING_KEYS.split(' ').any(|known| known == key) {
                part.texts.extend(Some((key, field.text()?)).filter(|(_, text)| !is_blank(text)));
            } else if field.is_object() || field.is_list() {
                part.others.push((key, field));
            }
        }
        Ok(part)
    }

    fn text_under(&self, keys: &str) -> Option<&str> {
        keys.split(' ').find_map(|key| self.texts.iter().find(|text| text.0 == key)).map(|text| &*text.1)
    }

    fn text(&self, keys: &str, is_question: bool) -> Option<&str> {
        let mut texts = self.texts.iter().map(|text| &*text.1);
        let fitting = || texts.clone().find(|text| text.trim_end().ends_with('?') == is_question);
        self.text_under(keys).or_else(fitting).or_else(|| texts.next())
    }
}

/// The first question and the title beside it, if this JSON holds a nested tree.
fn find_top(mut value: Value) -> Result<Option<(Value, String)>, ReadError> {
    let mut title = String::new();
    for _ in 0..=MOST_WRAPPERS {
        let inner: Vec<_> = if value.is_list() {
            value.items()?.take(2).collect()
        } else if value.is_object() {
            let part = Part::read(value)?;
            if part.names_a_branch {
                return Ok(Some((value, title)));
            }
            title = part.text_under("title name").map_or(title, str::to_owned);
            let named = part.others.iter().find(|(key, _)| key == "root" || key == "tree");
            named.map_or_else(|| part.others.iter().map(|other| other.1).collect(), |other| vec![other.1])
        } else {
            break;
        };
        let [only] = inner[..] else { break };
        value = only;
    }
    Ok(None)
}

/// Reads the tree, or gives `None` if this JSON is something else.
pub(super) fn read(root: Value, choices: Choices) -> Result<Option<Knowledge>, ReadError> {
    let Some((top, title)) = find_top(root)? else { return Ok(None) };
    let mut sketch = Sketch::new(&title, choices);
    let mut pending = vec![(Place::Root, top)];
    while let Some((place, value)) = pending.pop() {
        let part = Part::read(value)?;
        let is_question = part.branches.iter().any(Option::is_some);
        let text = part.text(if is_question { QUESTION_KEYS } else { THING_KEYS }, is_question);
        let text = text.ok_or_else(|| value.error("this part of the tree has no question or name"))?;
        let lacks = |what: &str| value.error(format!("the question {} lacks {what}", quoted(text)));
        let added = match part.branches {
            [Some(yes), Some(no)] => sketch.question(place, text).inspect(|&id| {
                pending.extend([(Place::Under(id, Branch::No), no), (Place::Under(id, Branch::Yes), yes)]);
            }),
            [None, Some(_)] => return Err(lacks("its Yes (or left) branch")),
            [Some(_), None] => return Err(lacks("its No (or right) branch")),
            [None, None] if text.ends_with('?') && part.others.iter().any(|other| !other.1.is_nothing()) => {
                return Err(lacks("branches called yes and no, or left and right"));
            }
            [None, None] => sketch.leaf(place, Thing::named(Name::new(text))),
        };
        added.map_err(|flaw| value.error(flaw))?;
    }
    sketch.finish().map(Some)
}
