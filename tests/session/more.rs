//! Close, and the further questions after a lesson.

use twigged::Branch::{No, Yes};
use twigged::internals::formats::compact;
use twigged::internals::play::{Event, MORE_QUESTIONS, View};
use twigged::knowledge::{Answer, Edit};

use super::Tab;

/// A tab that has just been taught an owl.
fn taught() -> Tab {
    let mut tab = Tab::guesser();
    tab.answer("y").send(Event::Tell).enter("owl").teach("hoots?", Yes);
    tab
}

#[track_caller]
fn asked(tab: &Tab) -> String {
    let View::More { question, .. } = tab.view() else { panic!("{:?}", tab.view()) };
    tab.known().question_text(question).to_owned()
}

#[test]
fn a_close_guess_is_a_miss_that_outlasts_a_reload_and_becomes_the_rival() {
    let mut tab = Tab::guesser();
    tab.reach_guess("n").answer("n");
    let close = tab.reach_guess("n").showing();
    tab.send(Event::Answer(Answer::CLOSE)).reload();
    assert_eq!(tab.session.game().misses().count(), 2);
    tab.send(Event::Tell).enter("owl");
    assert!(
        matches!(tab.view(), View::Distinguishing { rival, .. } if rival.text() == close),
        "{:?}",
        tab.view()
    );
}

#[test]
fn five_new_questions_join_the_one_lesson() {
    let mut tab = taught();
    let before = tab.known().games()[0].answers.len();
    tab.send(Event::More(true));
    for _ in 0..MORE_QUESTIONS {
        let question = asked(&tab);
        assert_eq!(tab.lean("owl", &question), None);
        assert_eq!(asked(tab.reload()), question);
        assert_eq!(tab.send(Event::Answer(Answer::Yes)).lean("owl", &question), Some(Yes));
    }
    assert_eq!(tab.send(Event::More(true)).showing(), "Taught");
    assert_eq!(
        (tab.known().games().len(), tab.known().games()[0].answers.len()),
        (1, before + MORE_QUESTIONS)
    );
    assert_eq!(tab.lean("owl", "hoots?"), Some(Yes));
}

#[test]
fn back_takes_one_further_answer_and_then_leaves_the_lesson_be() {
    let mut tab = taught();
    let first = asked(tab.send(Event::More(true)));
    tab.send(Event::Answer(Answer::Yes)).send(Event::More(false)).reload().send(Event::Back);
    assert_eq!((asked(&tab), tab.lean("owl", &first)), (first.clone(), None));
    assert_eq!(tab.send(Event::Answer(Answer::No)).lean("owl", &first), Some(No));
    assert_eq!(tab.send(Event::Back).send(Event::Back).showing(), "Taught");
    assert_eq!(tab.lean("owl", "hoots?"), Some(Yes));
}

#[test]
fn undoing_the_lesson_takes_its_further_answers_too() {
    let mut tab = taught();
    tab.send(Event::More(true)).send(Event::Answer(Answer::Yes)).send(Event::Answer(Answer::No));
    tab.send(Event::More(false)).reload().send(Event::UndoLesson);
    assert_eq!(tab.showing(), "Naming");
    assert!(compact::same(tab.known(), Tab::guesser().known()));
}

#[test]
fn the_questions_end_when_their_thing_is_removed() {
    let mut tab = taught();
    tab.send(Event::More(true)).send(Event::Answer(Answer::Yes));
    tab.edit(Edit::RemoveThing(tab.known().find_thing("owl").unwrap()));
    assert_eq!(tab.send(Event::Answer(Answer::Yes)).showing(), "Naming");
    assert_eq!(tab.known().games(), []);
}

#[test]
fn a_lesson_shows_the_leaf_that_it_split() {
    let mut tab = Tab::classic("yellow? banana apple");
    tab.answer("nn").enter("plum");
    assert_eq!(tab.session.split(&tab.open.engine), None);
    tab.teach("pips?", No).reload();
    let (question, [yes, no]) = tab.session.split(&tab.open.engine).unwrap();
    assert_eq!([&question, yes.text(), no.text()], ["pips?", "apple", "plum"]);
}
