//! Random edits, for property tests.

use proptest::prelude::*;
use twigged::knowledge::{Answer, Description, Distinction, Edit, GameId, Knowledge, Labels, Lesson, Name};
use twigged::{Branch, Place};

/// Raw choices, which become an edit once the knowledge they apply to is known.
pub type Dice = [usize; 6];

/// Few words, so that edits often meet a known thing or question.
pub fn name(number: usize) -> String {
    format!("thing {}", number % 12)
}

pub fn wording(number: usize) -> String {
    format!("Question {}?", number % 8)
}

fn pick<T>(options: impl Iterator<Item = T>, number: usize) -> Option<T> {
    let mut options: Vec<T> = options.collect();
    (!options.is_empty()).then(|| options.swap_remove(number % options.len()))
}

/// The edit that some dice pick, if the knowledge has what it needs.
pub fn edit_for(known: &Knowledge, [kind, a, b, c, d, e]: Dice) -> Option<Edit> {
    let tree = known.tree();
    let node = || pick(tree.nodes().map(|(id, _)| id), a);
    let leaf = || pick(tree.leaves(), a);
    let gap = || pick(tree.preorder().filter(|visit| visit.id.is_none()).map(|visit| visit.place), a);
    let thing = |number| pick(known.things().map(|(id, _)| id), number);
    let question = |number| pick(known.questions().map(|(id, _)| id), number);
    let (branch, answer) = (Branch::BOTH[c % 2], |number: usize| Answer::ALL[number % 5]);
    Some(match kind % 32 {
        0..=5 => Edit::Learn(Lesson {
            id: GameId(a as u64),
            day: 0,
            guessed: false,
            turns: 3,
            thing: Name::new(&name(b)),
            is_distinct: false,
            answers: [d, d / 40, e].map(|number| (wording(number), answer(number / 8))).into(),
            distinction: thing(c / 2).filter(|_| kind % 32 > 0).map(|rival| Distinction {
                question: wording(e / 40),
                answer: branch,
                rival: known.thing_text(rival).to_owned(),
            }),
        }),
        6 => Edit::Forget(known.receipt_for(&known.lesson_of(pick(known.games().iter(), a)?))),
        7..=8 => Edit::AddQuestion(gap()?, wording(b)),
        9..=11 => Edit::AddThing(gap().unwrap_or(Place::Root), Description::named(&name(b))),
        12..=14 => Edit::InsertAbove(node()?, wording(b), branch),
        15 => Edit::Swap(node()?),
        16 => Edit::Remove(node()?),
        17 => Edit::Dissolve(node()?, branch),
        18 => Edit::TakeOut(leaf()?.0, pick(leaf()?.1.things(), b)?),
        19 => Edit::RemoveThing(thing(a)?),
        20 => Edit::RemoveQuestion(question(a)?),
        21 => Edit::Part(leaf()?.0, wording(b), leaf()?.1.things().take(1).collect()),
        22 => Edit::JoinThings(thing(a)?, thing(b)?),
        23 => Edit::JoinQuestions(question(a)?, question(b)?),
        24 => Edit::Reword(question(a)?, wording(b)),
        25 => {
            Edit::Describe(thing(a)?, Description { aliases: vec![name(c)], ..Description::named(&name(b)) })
        }
        26 => Edit::Introduce(name(a)),
        27 => Edit::Annotate(question(a)?, name(b), Labels::new(&name(c), &name(d))),
        28 => Edit::ShareNote(known.sharing_note(thing(a)?), name(b)),
        29 => Edit::ShareWords(known.sharing_note(thing(a)?), name(b)),
        _ => Edit::SetFact(thing(a)?, question(b)?, answer(c)),
    })
}

/// Dice for up to `most` edits.
pub fn runs(most: usize) -> impl Strategy<Value = Vec<Dice>> {
    prop::collection::vec(prop::array::uniform6(0..10_000usize), 0..most)
}

/// The knowledge after each of these edits that it accepts.
pub fn edited(mut known: Knowledge, run: &[Dice]) -> Knowledge {
    for &dice in run {
        if let Some(edit) = edit_for(&known, dice) {
            _ = known.apply(edit);
        }
    }
    known
}
