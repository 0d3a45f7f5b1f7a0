//! Unlisted facts behave as listed ones.

use fastrand::Rng;

use super::*;

const QUESTIONS: u32 = 9;

fn any_tally(random: &mut Rng) -> Tally {
    Tally { yes: random.u16(..2), no: random.u16(..3) }
}

fn some_facts(random: &mut Rng) -> Vec<Fact> {
    (0..random.usize(..4)).map(|_| (QuestionId(random.u32(..QUESTIONS)), any_tally(random))).collect()
}

fn sparse(random: &mut Rng) -> Facts {
    let questions =
        Vec::from_iter((0..random.u32(..QUESTIONS)).filter(|_| random.u8(..4) > 0).map(QuestionId));
    Facts::alike(&questions, any_tally(random)).with(some_facts(random))
}

/// The tally for each question, once every way of asking has been seen to agree.
fn cells(facts: &Facts) -> Vec<Tally> {
    let all = Vec::from_iter((0..QUESTIONS).map(QuestionId).map(|question| (question, facts.get(question))));
    let known = Vec::from_iter(all.iter().copied().filter(|fact| fact.1.total() > 0));
    assert_eq!((Vec::from_iter(facts.iter()), facts.len()), (known.clone(), known.len()));
    assert_eq!(*facts, known.into());
    all.into_iter().map(|fact| fact.1).collect()
}

#[test]
fn every_change_gives_what_a_full_row_would() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..2000 {
        let (mut facts, other) = (sparse(random), sparse(random));
        let (mut row, other_row) = (cells(&facts), cells(&other));
        let sums = Vec::from_iter(row.iter().zip(&other_row).map(|(&one, &other)| one + other));
        assert_eq!(cells(&facts.joined(&other)), sums);
        assert_eq!(cells(&facts.plus(other.iter())), sums);
        assert_eq!(cells(&facts.with(other.changes_from(&facts))), other_row);
        assert_eq!(facts == other, row == other_row);
        assert_eq!(cells(&facts.unlisting(any_tally(random))), row);
        let only_yes = |tally| Tally { no: 0, ..tally };
        assert_eq!(cells(&facts.map(&only_yes)), Vec::from_iter(row.iter().copied().map(only_yes)));
        for (question, tally) in some_facts(random) {
            facts.set(question, tally);
            row[question.index()] = tally;
        }
        assert_eq!(cells(&facts), row);
    }
}

#[test]
fn clearing_a_fact_lists_no_others() {
    let mut facts = Facts::default().with_unlisted(1000, Tally { yes: 0, no: 1 });
    facts.set(QuestionId(7), Tally::default());
    assert_eq!((facts.len(), facts.listed().len()), (999, 0));
}
