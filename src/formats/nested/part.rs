//! One object of nested JSON: which of its keys hold the words, which the branches, and what is left.

use std::borrow::Cow;

use crate::formats::ReadError;
use crate::formats::answer_words::{self, branch_in_pair};
use crate::formats::doubt::{Doubts, Topic};
use crate::formats::error::quoted;
use crate::formats::json::document::Value;
use crate::formats::label::visible_end;
use crate::knowledge::wording::{QUESTION_MARKS, is_blank};
use crate::tree::Branch;
use crate::word_list::is_among;

/// Where an object has several texts, the keys that hold each role, best first.
const QUESTION_KEYS: &str = "question q prompt pregunta pergunta frage domanda vraag pytanie вопрос 问题 質問 \
    text texto texte testo data value content label name";
const THING_KEYS: &str = "answer a animal guess thing object result outcome respuesta resposta réponse reponse antwort risposta \
    antwoord ответ 答案 tier animale dier resultado résultat resultat ergebnis name nombre nome nom naam \
    text texto texte testo data value content label";
pub(super) const NOTE_KEYS: &str = "note notes description explanation details nota descripción descripcion descrição descricao beschreibung";
/// Keys whose value describes the object, and is not for the player.
const BOOKKEEPING_KEYS: &str = "id uuid key type kind nodetype class typename parent depth version schema";

/// Keys that hold all of a question's branches together.
const ANSWER_LIST_KEYS: &str = "options choices answers branches children opciones respuestas antworten";

/// What to do about a question whose branches are not a yes and a no.
pub(super) const SPLIT_IT: &str =
    r#"Ask about one answer at a time, as in {"question": "Is it red?", "yes": "cherry", "no": {…}}"#;

/// A key in lower case without punctuation, so that `yes_node` is `yesNode`.
fn plain(key: &str) -> String {
    key.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

pub(super) fn is_key_among(keys: &str, key: &str) -> bool {
    is_among(keys, &plain(key))
}

/// How a key names a branch, the surest way first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    Word,
    /// As left or right, on which programs disagree.
    Side,
    /// By a letter or digit, which counts only beside a key for the other branch.
    Short,
}

fn branch_for(key: &str) -> Option<(Naming, Branch)> {
    let plain = plain(key);
    let stem = ["if", "on", "rama", "nodo", "hijo", "respuesta", "resposta", "wenn", "antwort", "reponse"]
        .iter()
        .find_map(|start| plain.strip_prefix(start))
        .unwrap_or(&plain);
    let endings = ["node", "child", "branch", "path", "tree", "answer", "zweig", "knoten"];
    match endings.iter().find_map(|ending| stem.strip_suffix(ending)).unwrap_or(stem) {
        "left" | "izquierda" | "izquierdo" | "izq" | "esquerda" | "gauche" | "sinistra" => {
            Some((Naming::Side, Branch::Yes))
        }
        "right" | "derecha" | "derecho" | "der" | "direita" | "droite" | "destra" => {
            Some((Naming::Side, Branch::No))
        }
        stem => {
            let word = answer_words::branch(stem).or_else(|| answer_words::branch(key));
            word.map(|branch| (Naming::Word, branch)).or_else(|| Some((Naming::Short, branch_in_pair(key)?)))
        }
    }
}

/// A key with its value.
pub(super) type Field<'d> = (Cow<'d, str>, Value<'d>);

/// One object of the tree, or a bare name.
#[derive(Default)]
pub(super) struct Part<'d> {
    pub branches: [Option<Value<'d>>; 2],
    pub names_a_branch: bool,
    pub has_sides: bool,
    /// Everything else that it says. What is used is taken out.
    pub fields: Vec<Field<'d>>,
}

impl<'d> Part<'d> {
    pub fn read(value: Value<'d>) -> Result<Self, ReadError> {
        if value.is_text() {
            return Ok(Self { fields: vec![("text".into(), value)], ..Self::default() });
        }
        if !value.is_object() {
            return Err(value.expected("a name in quotation marks, or a question in { }"));
        }
        let entries = value.entries_with_nulls()?;
        let names: Vec<_> = entries.iter().map(|(key, _)| branch_for(key)).collect();
        let surest = Branch::BOTH
            .map(|branch| names.iter().flatten().filter(|name| name.1 == branch).min().map(|name| name.0));
        let is_pair = surest.iter().all(Option::is_some);
        let mut part = Self::default();
        for ((key, field), name) in entries.into_iter().zip(&names) {
            let counts = |&(naming, branch): &(Naming, Branch)| {
                naming != Naming::Short || (is_pair && surest[branch as usize] == Some(naming))
            };
            if let Some((naming, branch)) = name.filter(counts) {
                part.names_a_branch = true;
                if field.is_nothing() {
                    continue;
                }
                part.has_sides |= naming == Naming::Side;
                if part.branches[branch as usize].replace(field).is_some() {
                    let (key, side) = (quoted(&key), branch.label());
                    return Err(field.error(format!("{key} is a second {side} branch of this question")));
                }
            } else if !field.is_nothing() && !field.is_flag() && !field.text_is(is_blank) {
                let is_container = field.is_object() || field.is_list();
                part.fields
                    .extend((is_container || !is_key_among(BOOKKEEPING_KEYS, &key)).then_some((key, field)));
            }
        }
        Ok(part)
    }

    pub fn take(&mut self, fits: impl Fn(&Field) -> bool) -> Option<Value<'d>> {
        let at = self.fields.iter().position(|field| field.1.is_text() && fits(field))?;
        Some(self.fields.remove(at).1)
    }

    pub fn take_under(&mut self, keys: &str) -> Option<Value<'d>> {
        let texts = (0..).zip(&self.fields).filter(|(_, field)| field.1.is_text());
        let ranks = texts.filter_map(|(at, (key, _))| {
            let key = plain(key);
            Some((keys.split(' ').position(|known| known == key)?, at))
        });
        let (_, at) = ranks.min()?;
        Some(self.fields.remove(at).1)
    }

    /// The question or name: under a usual key, or else the text that looks most like one.
    pub fn take_words(&mut self, is_question: bool) -> Option<Value<'d>> {
        self.take_under(if is_question { QUESTION_KEYS } else { THING_KEYS })
            .or_else(|| self.take(|field| field.1.text_is(asks) == is_question))
            .or_else(|| self.take(|_| true))
    }

    /// Whether it asks something and has what must be the answers, under keys that are not understood.
    pub fn hides_branches(&self) -> bool {
        let unknown = self.fields.iter().filter(|(key, value)| {
            value.is_text()
                && ![QUESTION_KEYS, THING_KEYS, NOTE_KEYS].iter().any(|keys| is_key_among(keys, key))
        });
        let is_asking = self.fields.iter().any(|field| field.1.text_is(asks));
        let is_named = self
            .fields
            .iter()
            .any(|(key, value)| is_key_among(THING_KEYS, key) && value.text_is(|text| !asks(text)));
        is_asking
            && !is_named
            && (self.containers().next().is_some()
                || unknown.filter(|field| !field.1.text_is(asks)).count() > 1)
    }

    /// The key under which it has more than two branches, and how many.
    pub fn many_answers(&self) -> Option<(&str, usize)> {
        self.containers().filter(|(key, _)| is_key_among(ANSWER_LIST_KEYS, key)).find_map(|(key, value)| {
            let count =
                if value.is_list() { value.items().ok()?.count() } else { value.entries().ok()?.len() };
            (count > 2).then_some((&**key, count))
        })
    }

    pub fn containers(&self) -> impl Iterator<Item = &Field<'d>> {
        self.fields.iter().filter(|(_, value)| value.is_object() || value.is_list())
    }

    /// Refuses what is left if it is more of the tree, and otherwise notes that it is left out.
    pub fn leave_rest(&self, is_question: bool, doubts: &mut Doubts) -> Result<(), ReadError> {
        for (key, value) in &self.fields {
            let is_answer = is_question && answer_words::meaning(key).is_some() && key.chars().count() > 1;
            if is_answer || holds_tree(*value) {
                let rule = "but a question has only two, called yes and no, or left and right";
                return Err(value.error(format!("{} is another branch, {rule}. {SPLIT_IT}", quoted(key))));
            }
            leave_out(key, *value, doubts);
        }
        Ok(())
    }
}

pub(super) fn asks(text: &str) -> bool {
    visible_end(text).ends_with(QUESTION_MARKS)
}

/// Whether a value, or an item of it, is an object with branches, a question or an answer.
fn holds_tree(value: Value) -> bool {
    let is_words = |(key, _): &Field| is_key_among("question answer animal text data value", key);
    let is_plain =
        |part: Part| part.branches.iter().any(Option::is_none) && !part.fields.iter().any(is_words);
    let is_part = |value: Value| value.is_object() && !Part::read(value).is_ok_and(is_plain);
    is_part(value) || (value.is_list() && value.items().is_ok_and(|mut items| items.any(is_part)))
}

pub(super) fn leave_out(key: &str, value: Value, doubts: &mut Doubts) {
    doubts.add(Topic::LeftOut, || {
        value.error(format!("{} is no part of a yes/no tree, so it was left out", quoted(key)))
    });
}
