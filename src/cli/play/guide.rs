//! A guide's introduction, questions and outcomes, as a person meets them in the terminal.

use super::console::{Console, Talk, Typed};
use super::person::Reply;
use crate::knowledge::{Answer, Knowledge, QuestionId, ThingId};
use crate::play::Event;
use crate::tree::Branch;

const PLAIN_KEYS: &str = "Answer y (yes) or n (no). Type b to go back, or q to quit.";
const LABEL_KEYS: &str = "Answer 1 or 2. Type b to go back, or q to quit.";

pub(super) fn introduce(guide: &Knowledge, console: &mut Console) -> Talk {
    if !guide.introduction().is_empty() {
        console.say(&["\n", guide.introduction(), "\n"].concat())?;
    }
    console.say(PLAIN_KEYS)
}

pub(super) fn ask(guide: &Knowledge, id: QuestionId, turn: usize, console: &mut Console) -> Talk<Reply> {
    let question = guide.question(id).cloned().unwrap_or_default();
    let mut prompt = format!("{turn:>2}. {}{}", question.text, indented(&question.note));
    if !question.labels.is_plain() {
        let [first, second] = Branch::BOTH.map(|branch| question.labels.of(branch));
        prompt += &format!("\n    1) {first}\n    2) {second}\n    (1/2)");
    } else if !question.note.is_empty() {
        prompt += "\n    (y/n)";
    }
    loop {
        match console.ask_labelled(&prompt, &question.labels)? {
            Typed::Answer(answer @ (Answer::Yes | Answer::No)) => return Ok(Event::Answer(answer).into()),
            Typed::Back => return Ok(Event::Back.into()),
            _ => console.say(if question.labels.is_plain() { PLAIN_KEYS } else { LABEL_KEYS })?,
        }
    }
}

pub(super) fn outcome(guide: &Knowledge, id: ThingId) -> String {
    format!("\n →  {}{}", guide.thing_text(id), indented(guide.note_of(id)))
}

fn indented(note: &str) -> String {
    note.lines().flat_map(|line| ["\n    ", line]).collect()
}
