//! A small table and the choices made for it, kept in this tab through Back and reloads until it is used.

use leptos::prelude::*;

use super::candidate::Candidate;
use super::results::Chosen;
use crate::formats::Choices;
use crate::knowledge::Kind;
use crate::learn::Limits;
use crate::store::Storage;
use crate::web::browser::files::ChosenFile;
use crate::web::browser::storage::BrowserStorage;

const KEY: &str = "twigged:import:table";

/// Games and typed words need the tab's storage too.
const MOST_BYTES: usize = 250_000;

/// Between the fields of the record, of which only the last may hold it.
const SEPARATOR: &str = "\0";

/// Keeps what was chosen if it is one small table, in place of any earlier one. Reactive.
pub fn keep(chosen: &Chosen) {
    discard();
    let [table] = &chosen.candidates[..] else { return };
    let ChosenFile { name, bytes: Ok(bytes) } = &*table.file else { return };
    if bytes.len() > MOST_BYTES || untrack(|| table.with_steps(|_| ())).is_none() {
        return;
    }
    let Choices { kind, target, limits, .. } = table.choices.get();
    let is_guide = kind.map(|kind| usize::from(kind == Kind::Guide));
    let numbers =
        [chosen.is_pasted.then_some(1), is_guide, target, limits.depth, Some(limits.least_examples)];
    let mut fields = Vec::from(numbers.map(|number| number.map_or(String::new(), |it| it.to_string())));
    // A character for each byte, since the file may be in any encoding.
    fields.extend([name.clone(), table.title.get(), bytes.iter().map(|&byte| char::from(byte)).collect()]);
    _ = BrowserStorage::Tab.set(KEY, &fields.join(SEPARATOR));
}

/// What was kept, for [`read`].
pub fn record() -> Option<String> {
    BrowserStorage::Tab.get(KEY)
}

/// The table in a record, read with its choices.
pub fn read(record: &str) -> Option<Chosen> {
    let fields = Vec::from_iter(record.splitn(8, SEPARATOR));
    let [pasted, is_guide, target, depth, least, name, title, bytes] = fields[..] else { return None };
    let number = |field: &str| field.parse::<usize>().ok();
    let choices = Choices {
        kind: number(is_guide).map(|it| if it == 1 { Kind::Guide } else { Kind::Guessing }),
        target: number(target),
        limits: Limits { depth: number(depth), least_examples: number(least)? },
        ..Choices::default()
    };
    let file = ChosenFile { name: name.to_owned(), bytes: Ok(bytes.chars().map(|c| c as u8).collect()) };
    let table = Candidate::new(file, choices);
    table.title.set(title.to_owned());
    Some(Chosen { candidates: vec![table], is_pasted: !pasted.is_empty() })
}

pub fn discard() {
    BrowserStorage::Tab.remove(KEY);
}
