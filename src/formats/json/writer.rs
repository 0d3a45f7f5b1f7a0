//! Writing Twigged's JSON: a line for each entry, and no field that has its default.

use super::{ANSWERS, ARTICLES, BRANCHES, KINDS, TYPE, VERSION};
use crate::formats::put;
use crate::knowledge::{Facts, GameRecord, Kind, Knowledge, Leaf, QuestionId, Tally, Thing, Traits};
use crate::tree::{Node, Place, Visit};

/// What surrounds and parts the members of a list or object.
pub(crate) struct Style {
    open: &'static str,
    between: &'static str,
    close: &'static str,
    empty: &'static str,
}

pub(crate) const FILE: Style = Style { open: "{\n  ", between: ",\n  ", close: "\n}", empty: "{}" };
pub(crate) const LINES: Style = Style { open: "[\n    ", between: ",\n    ", close: "\n  ]", empty: "[]" };
pub(crate) const OBJECT: Style = Style { open: "{", between: ", ", close: "}", empty: "{}" };
const LIST: Style = Style { open: "[", between: ", ", close: "]", empty: "[]" };
const TIGHT: Style = Style { between: ",", ..LIST };

/// A list or object being written. Dropping it closes it.
pub(crate) struct Members<'o> {
    out: &'o mut String,
    style: &'static Style,
    is_empty: bool,
}

impl<'o> Members<'o> {
    pub fn new(out: &'o mut String, style: &'static Style) -> Self {
        Self { out, style, is_empty: true }
    }

    /// Where to write the next item.
    pub fn item(&mut self) -> &mut String {
        self.out.push_str(if self.is_empty { self.style.open } else { self.style.between });
        self.is_empty = false;
        self.out
    }

    /// Where to write the value for a key.
    pub fn field(&mut self, key: &str) -> &mut String {
        let out = self.item();
        out.extend(["\"", key, "\": "]);
        out
    }

    /// Writes text for a key, unless it is empty.
    pub fn text(&mut self, key: &str, text: &str) {
        if !text.is_empty() {
            write_string(self.field(key), text);
        }
    }

    pub fn number(&mut self, key: &str, number: u32) {
        put!(self.field(key), "{number}");
    }

    fn texts<'t>(&mut self, key: &str, texts: impl Iterator<Item = &'t str>) {
        let mut texts = texts.peekable();
        if texts.peek().is_some() {
            let mut list = Members::new(self.field(key), &LIST);
            texts.for_each(|text| write_string(list.item(), text));
        }
    }
}

impl Drop for Members<'_> {
    fn drop(&mut self) {
        self.out.push_str(if self.is_empty { self.style.empty } else { self.style.close });
    }
}

/// Escapes every control character, also those that JSON allows and terminals obey.
fn write_string(out: &mut String, text: &str) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            _ if c.is_control() => put!(out, "\\u{:04x}", c as u32),
            _ => out.push(c),
        }
    }
    out.push('"');
}

fn word<T: PartialEq>(meaning: T, words: &[(&'static str, T)]) -> &'static str {
    words.iter().find(|entry| entry.1 == meaning).map_or("", |entry| entry.0)
}

pub(crate) fn write_tree(out: &mut String, knowledge: &Knowledge) {
    let writer = Writer::new(knowledge);
    let mut file = Members::new(out, &FILE);
    file.text("type", TYPE);
    file.number("version", VERSION);
    write_string(file.field("title"), knowledge.title());
    file.text("kind", word(knowledge.kind(), &KINDS));
    file.text("introduction", knowledge.introduction());

    // In a guide each place has its own words, so the tree says everything.
    let is_guessing = knowledge.kind() == Kind::Guessing;
    if is_guessing {
        writer.questions(Members::new(file.field("questions"), &LINES));
        let mut things = Members::new(file.field("things"), &LINES);
        knowledge.things().for_each(|(_, thing)| writer.thing(things.item(), thing));
    }
    writer.tree(Members::new(file.field("tree"), &LINES));
    if is_guessing {
        let mut games = Members::new(file.field("games"), &LINES);
        knowledge.games().iter().for_each(|game| writer.game(games.item(), game));
    }
}

struct Writer<'k> {
    knowledge: &'k Knowledge,
    /// Each question's id in the file, counting from 1 with no gap where one was removed.
    question_ids: Vec<String>,
}

impl<'k> Writer<'k> {
    fn new(knowledge: &'k Knowledge) -> Self {
        let mut question_ids = vec![String::new(); knowledge.question_limit()];
        for (number, (id, _)) in (1_u32..).zip(knowledge.questions()) {
            question_ids[id.index()] = number.to_string();
        }
        Self { knowledge, question_ids }
    }

    fn id(&self, question: QuestionId) -> &str {
        &self.question_ids[question.index()]
    }

    fn questions(&self, mut lines: Members) {
        for (id, question) in self.knowledge.questions() {
            let mut entry = Members::new(lines.item(), &OBJECT);
            entry.field("id").push_str(self.id(id));
            entry.text("text", &question.text);
            entry.texts("aliases", question.aliases.iter().map(String::as_str));
            let (traits, usual) = (&question.traits, Traits::default());
            for (key, percent, usual) in [
                ("stray_yes", traits.stray_yes, usual.stray_yes),
                ("stray_no", traits.stray_no, usual.stray_no),
                ("unsure", traits.unsure, usual.unsure),
            ] {
                if percent != usual {
                    entry.number(key, percent.into());
                }
            }
            entry.text("settles", &traits.settles);
            entry.text("needs", &traits.needs);
        }
    }

    fn thing(&self, out: &mut String, thing: &Thing) {
        let mut entry = Members::new(out, &OBJECT);
        entry.text("name", thing.name.text());
        entry.text("article", thing.name.corrected_article().map_or("", |article| word(article, &ARTICLES)));
        entry.texts("aliases", thing.aliases.iter().map(String::as_str));
        entry.text("emoji", &thing.emoji);
        entry.text("note", &thing.note);
        if thing.popularity > 0 {
            entry.number("popularity", thing.popularity);
        }
        if !thing.facts.is_empty() {
            self.facts(Members::new(entry.field("facts"), &LIST), &thing.facts);
        }
    }

    /// Groups questions by tally, most yes first: a thing has hundreds of facts but few tallies.
    fn facts(&self, mut groups: Members, all: &Facts) {
        let exists = |question: &QuestionId| !self.id(*question).is_empty();
        let ((count, usual), gaps) = (all.unlisted(), all.gaps());
        let last = (0..count as u32).map(QuestionId).rfind(|it| gaps.binary_search(it).is_err());
        let gaps = Vec::from_iter(gaps.iter().copied().filter(|gap| Some(*gap) < last && exists(gap)));
        // One group stands for the unlisted facts, unless naming those without a tally would take longer.
        let last = last.filter(|_| gaps.len() <= all.len());
        let mut facts: Vec<_> = match last {
            Some(_) => {
                all.listed().iter().copied().chain(gaps.iter().map(|&gap| (gap, Tally::default()))).collect()
            }
            None => all.iter().collect(),
        };
        facts.sort_unstable_by_key(|&(question, tally)| (!tally.yes, tally.no, question));
        for alike in facts.chunk_by(|a, b| a.1 == b.1) {
            let mut group = Members::new(groups.item(), &OBJECT);
            group.number("yes", alike[0].1.yes.into());
            group.number("no", alike[0].1.no.into());
            let mut ids = Members::new(group.field("questions"), &TIGHT);
            alike.iter().for_each(|&(question, _)| ids.item().push_str(self.id(question)));
        }
        if let Some(last) = last {
            let mut group = Members::new(groups.item(), &OBJECT);
            group.number("yes", usual.yes.into());
            group.number("no", usual.no.into());
            group.field("questions").push_str(TIGHT.empty);
            group.field("others_up_to").push_str(self.id(last));
        }
    }

    fn tree(&self, mut lines: Members) {
        let tree = self.knowledge.tree();
        for Visit { place, node, .. } in tree.preorder().filter(|_| !tree.is_empty()) {
            let mut entry = Members::new(lines.item(), &OBJECT);
            if let Place::Under(_, branch) = place {
                entry.text("if", word(branch, &BRANCHES));
            }
            match node {
                Some(Node::Question(id)) => self.question(entry, *id),
                Some(Node::Leaf(leaf)) => self.leaf(entry, leaf),
                None => {}
            }
        }
    }

    fn question(&self, mut entry: Members, id: QuestionId) {
        let Some(question) = self.knowledge.question(id) else { return };
        entry.text("question", &question.text);
        entry.text("note", &question.note);
        if !question.labels.is_plain() {
            let mut labels = Members::new(entry.field("labels"), &OBJECT);
            BRANCHES.into_iter().for_each(|(key, branch)| labels.text(key, question.labels.of(branch)));
        }
    }

    fn leaf(&self, mut entry: Members, leaf: &Leaf) {
        if self.knowledge.kind() == Kind::Guide {
            for outcome in leaf.things().filter_map(|id| self.knowledge.thing(id)) {
                entry.text("outcome", outcome.name.text());
                entry.text("emoji", &outcome.emoji);
                entry.text("note", &outcome.note);
            }
            return;
        }
        entry.texts("things", leaf.things().map(|id| self.knowledge.thing_text(id)));
        if leaf.0.iter().any(|resident| !resident.witnessed) {
            let mut flags = Members::new(entry.field("witnessed"), &LIST);
            leaf.0.iter().for_each(|resident| put!(flags.item(), "{}", resident.witnessed));
        }
    }

    fn game(&self, out: &mut String, game: &GameRecord) {
        let mut entry = Members::new(out, &OBJECT);
        put!(entry.field("id"), "\"{:016x}\"", game.id.0);
        entry.number("day", game.day);
        put!(entry.field("guessed"), "{}", game.guessed);
        entry.number("turns", game.turns);
        entry.text("thing", self.knowledge.thing_text(game.thing));
        let mut answers = Members::new(entry.field("answers"), &LIST);
        for &(question, answer) in &game.answers {
            put!(answers.item(), "[{},\"{}\"]", self.id(question), word(answer, &ANSWERS));
        }
        drop(answers);
        if let Some(taught) = game.contrast {
            let mut contrast = Members::new(entry.field("contrast"), &OBJECT);
            contrast.field("question").push_str(self.id(taught.question));
            contrast.text("rival", self.knowledge.thing_text(taught.rival));
        }
    }
}
