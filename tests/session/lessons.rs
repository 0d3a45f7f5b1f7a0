//! It learns exactly what it says, and an undone lesson leaves no trace.

use twigged::Branch::{No, Yes};
use twigged::internals::formats::{self, compact};
use twigged::internals::play::{Event, Mode, Objection, Refusal, Session, Taught, View};
use twigged::knowledge::{Answer, Description, Edit, Flaw, Kind, Tally};

use super::Tab;
use super::support::{chain, grown, taught, tree};

const FRUIT: &str = "yellow? banana apple";

fn refusal(tab: &mut Tab) -> Refusal {
    tab.session.handle(Event::Submit, &mut tab.open).unwrap_err()
}

fn result(tab: &Tab) -> Taught {
    let View::Taught { result, .. } = tab.view() else { panic!("{:?}", tab.view()) };
    result
}

#[test]
fn a_slip_is_learned_the_other_way_and_belongs_to_one_lesson() {
    let mut tab = Tab::classic(FRUIT);
    tab.answer("yn").enter("An Apple").send(Event::MarkSlip("yellow?".into(), true)).send(Event::Submit);
    let (apple, yellow) =
        (tab.known().find_thing("apple").unwrap(), tab.known().find_question("yellow?").unwrap());
    assert_eq!(tab.known().facts_of(apple).get(yellow), Tally { yes: 0, no: 200 });
    assert_eq!(tab.shape(), FRUIT);

    tab.send(Event::Back).enter("lemon").teach("sour?", Yes);
    assert_eq!(
        (tab.shape().as_str(), tab.lean("lemon", "yellow?")),
        ("yellow? sour? lemon banana apple", Some(Yes))
    );
}

#[test]
fn a_win_is_learned_at_once_and_again_when_a_slip_is_marked() {
    let mut tab = Tab::classic(FRUIT);
    tab.answer("pny");
    assert_eq!(tab.known().games()[0].answers[0].1, Answer::Probably);
    tab.reload().send(Event::MarkSlip("yellow?".into(), true));
    assert_eq!((tab.known().games().len(), tab.known().games()[0].answers[0].1), (1, Answer::No));
    assert_eq!(tab.send(Event::SetLearning(false)).known().games(), []);
}

#[test]
fn undoing_a_lesson_after_a_reload_leaves_the_tree_as_it_was() {
    let mut tab = Tab::classic(FRUIT);
    tab.answer("nn").enter("cherry").send(Event::SkipQuestion);
    let before = tab.known().clone();
    tab.start().answer("nn").send(Event::Tell).enter("cherry").send(Event::Submit).teach("tiny?", Yes);
    assert_eq!(tab.shape(), "yellow? banana tiny? cherry apple");
    tab.reload().send(Event::Back);
    assert!(compact::same(tab.known(), &before), "{}", tab.shape());
}

#[test]
fn undoing_a_lesson_that_filled_an_unfinished_branch_leaves_it_unfinished() {
    let mut tab = Tab::new(Mode::Classic, tree(Kind::Guessing, "yellow? banana _"));
    assert_eq!(tab.answer("n").enter("plum").shape(), "yellow? banana plum");
    assert_eq!(tab.reload().send(Event::Back).shape(), "yellow? banana _");
}

#[test]
fn a_question_that_the_rival_answers_alike_is_refused_unless_the_player_corrects_it() {
    for answers in ["y", "d"] {
        let mut tab = Tab::new(Mode::Guesser, taught(FRUIT));
        tab.answer(answers);
        while tab.showing() != "banana" {
            tab.answer("y").send(Event::Back).answer("n");
        }
        tab.answer("n").send(Event::Tell).enter("lemon");
        let View::Distinguishing { rival, .. } = tab.view() else { panic!("no question was asked for") };
        let agreed = tab.lean(rival.text(), "yellow?").unwrap();
        tab.send(Event::Type("Yellow".into())).send(Event::ChooseAnswer(agreed));
        assert_eq!(
            refusal(&mut tab),
            Objection::RivalAgrees { rival: rival.phrase(), answer: agreed }.into()
        );

        tab.send(Event::TeachAnyway);
        assert_eq!([tab.lean("lemon", "yellow?"), tab.lean(rival.text(), "yellow?")], [Some(agreed); 2]);
        tab.send(Event::Back).send(Event::Submit).send(Event::CorrectRival);
        assert_ne!(tab.lean(rival.text(), "yellow?"), Some(agreed));
    }
}

#[test]
fn questions_that_cannot_help_are_refused_and_never_suggested() {
    let mut tab = Tab::classic("flies? hoots? owl bee barks? dog cat");
    tab.answer("nnn").send(Event::Type(" \u{200b}".into()));
    assert_eq!(refusal(&mut tab), Flaw::Blank("the name").into());
    assert_eq!(refusal(tab.send(Event::Type("I don’t know!".into()))), Refusal::NoName);
    assert_eq!(refusal(tab.enter("cow")), Flaw::Blank("the question").into());
    assert_eq!(refusal(tab.send(Event::Type("BARKS".into()))), Refusal::NoAnswer);
    let earlier = Objection::AnsweredOtherwise { turn: 1, said: Answer::No };
    assert_eq!(refusal(tab.send(Event::ChooseAnswer(Yes))), earlier.into());
    assert_eq!(refusal(tab.send(Event::ChooseAnswer(No))), Objection::SameForBoth.into());
    for open in ["what colour is it", "Where does it live?", "Look, how big?"] {
        assert_eq!(refusal(tab.send(Event::Type(open.into()))), Objection::Open.into());
    }
    for closed in ["When it is cross does it moo?", "What about horns, does it have any?"] {
        let view = tab.send(Event::Type(closed.into())).view();
        assert!(matches!(view, View::Distinguishing { objection: None, .. }), "{closed}");
    }

    let suggester = tab.session.question_suggester(&tab.open.engine, "");
    assert_eq!([suggester.complete("ho", 3), suggester.complete("ba", 3)], [vec!["hoots?"], vec![]]);
}

#[test]
fn a_new_question_assumes_nothing_about_the_other_things_of_a_leaf() {
    let mut tab = Tab::new(Mode::Classic, grown(&["owl +flies?", "frog -flies?", "toad -flies?"]));
    tab.answer("nnn").enter("newt").teach("tailed?", Yes);
    assert_eq!(tab.shape(), "flies? owl tailed? newt/toad frog/toad");
    assert_eq!(tab.lean("toad", "tailed?"), None);
    assert_eq!(tab.start().answer("nyn").showing(), "toad");
}

#[test]
fn what_a_shared_path_said_is_kept_through_a_lesson_and_its_undoing() {
    let file = br#"{"type":"twigged-tree","version":1,"kind":"guessing","tree":[
        {"question":"flies?"},{"things":["owl"]},{"things":["frog","toad"]}]}"#;
    let before = formats::read(file).unwrap();
    let mut tab = Tab::new(Mode::Classic, before.clone());
    tab.answer("nnn").enter("newt").teach("tailed?", Yes);
    assert_eq!([tab.lean("toad", "flies?"), tab.lean("toad", "tailed?")], [Some(No), None]);
    assert!(compact::same(tab.reload().send(Event::Back).known(), &before));
}

#[test]
fn classic_promises_to_remember_only_what_the_same_answers_will_find() {
    let mut tab = Tab::classic(FRUIT);
    tab.answer("yn").enter("apple").send(Event::Submit).send(Event::SkipQuestion);
    assert_eq!(result(&tab), Taught::Placed);
    assert_eq!(tab.start().answer("yn").showing(), "apple");

    let mut tab = Tab::classic(&chain(19));
    tab.answer(&"n".repeat(20)).enter("newt").teach("tailed?", Yes);
    assert_eq!(result(&tab), Taught::OutOfReach);
}

#[test]
fn naming_the_guessed_thing_after_another_learns_the_win() {
    let mut tab = Tab::classic(FRUIT);
    tab.answer("yy")
        .send(Event::Tell)
        .enter("lemon")
        .send(Event::Tell)
        .enter("banana")
        .send(Event::SkipQuestion);
    assert!(matches!(tab.view(), View::Won { is_learned: true, .. }));
    assert_eq!((tab.shape().as_str(), tab.known().games().len()), (FRUIT, 1));
}

#[test]
fn a_lesson_taken_back_from_elsewhere_is_no_longer_claimed() {
    let mut tab = Tab::classic(FRUIT);
    tab.answer("yn").enter("lemon").teach("sour?", Yes);
    tab.edit(Edit::RemoveThing(tab.known().find_thing("lemon").unwrap()));
    assert_eq!(tab.showing(), "Naming");
}

#[test]
fn undoing_a_lesson_takes_the_thing_though_it_was_described_since() {
    let mut tab = Tab::classic(FRUIT);
    tab.answer("yn").enter("lemon").teach("sour?", Yes);
    let description = Description { note: "Good in tea.".into(), ..Description::named("lemon") };
    tab.edit(Edit::Describe(tab.known().find_thing("lemon").unwrap(), description));
    assert!(compact::same(tab.send(Event::Back).known(), &taught(FRUIT)), "{}", tab.shape());
}

#[test]
fn a_thing_that_two_tabs_played_stays_in_its_place_until_both_have_undone_it() {
    let mut tab = Tab::classic(FRUIT);
    let first = tab.answer("yn").enter("lemon").teach("sour?", Yes).saved();
    let second = tab.start().answer("yyy").saved();
    assert_eq!(tab.known().games().len(), 2);

    tab.session = Session::resume(&first, &tab.open.engine);
    assert_eq!(tab.send(Event::Back).shape(), "yellow? sour? lemon banana apple");
    tab.session = Session::resume(&second, &tab.open.engine);
    assert!(compact::same(tab.send(Event::Back).known(), &taught(FRUIT)), "{}", tab.shape());
}
