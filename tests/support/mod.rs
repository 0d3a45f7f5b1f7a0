//! Short ways to write knowledge in a test, and to read its shape back.

#![allow(dead_code, reason = "each test file uses only some of these")]

pub mod edits;

use twigged::internals::tree::PreorderBuilder;
use twigged::knowledge::{Distinction, Draft, Edit, GameId, Kind, Knowledge, Leaf, Lesson, Name};
use twigged::{Branch, Node};

/// A tree from its words in preorder. Questions end in `?`, and `_` is an unfinished branch.
pub fn tree(kind: Kind, words: &str) -> Knowledge {
    let mut draft = Draft::new(kind, "");
    let mut builder = PreorderBuilder::default();
    for word in words.split_whitespace() {
        let node = match word {
            "_" => None,
            _ if word.ends_with('?') => Some(Node::Question(draft.question(word).unwrap())),
            _ => Some(Node::Leaf(Leaf::witnessed(draft.thing(word).unwrap()))),
        };
        builder.push(node).unwrap();
    }
    draft.set_tree(builder.finish());
    draft.finish().unwrap()
}

/// A guessing tree from its words, as for [`tree`].
pub fn taught(words: &str) -> Knowledge {
    tree(Kind::Guessing, words)
}

/// A tree grown from rows such as `owl +flies? -barks?`.
pub fn grown(rows: &[&str]) -> Knowledge {
    let mut draft = Draft::new(Kind::Guessing, "");
    for row in rows {
        let mut words = row.split(' ');
        let thing = draft.thing(words.next().unwrap()).unwrap();
        let facts = words
            .map(|word| (draft.question(&word[1..]).unwrap(), Branch::from(word.starts_with('+')).into()));
        let facts = facts.collect();
        draft.add_facts(thing, facts);
    }
    draft.finish().unwrap()
}

/// The words that [`tree`] reads. Things that share a leaf are joined by `/`, and labels are in brackets.
pub fn words(knowledge: &Knowledge) -> String {
    let words = knowledge.tree().preorder().map(|visit| match visit.node {
        None => "_".to_owned(),
        Some(Node::Question(question)) => match knowledge.question(*question).unwrap() {
            plain if plain.labels.is_plain() => plain.text.clone(),
            it => format!("{} [{} | {}]", it.text, it.labels.of(Branch::Yes), it.labels.of(Branch::No)),
        },
        Some(Node::Leaf(leaf)) => {
            leaf.things().map(|id| knowledge.thing_text(id)).collect::<Vec<_>>().join("/")
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Words for a chain of questions, each with one thing on its yes side.
pub fn chain(depth: usize) -> String {
    (0..depth).map(|level| format!("q{level}? t{level} ")).chain(["last".to_owned()]).collect()
}

/// A game with no answers that teaches `name`, for which `question` is yes and for `rival` no.
pub fn lesson(id: u64, name: &str, question: &str, rival: &str) -> Edit {
    Edit::Learn(Lesson {
        id: GameId(id),
        day: 0,
        guessed: false,
        turns: 1,
        thing: Name::new(name),
        is_distinct: false,
        answers: Vec::new(),
        distinction: Some(Distinction {
            question: question.into(),
            answer: Branch::Yes,
            rival: rival.into(),
        }),
    })
}
