//! `guess`: the player guesses.

use super::*;

#[test]
fn a_person_guesses_a_challenge_and_corrects_an_answer() {
    let folder = Folder::with("guess", PETS);
    let link = folder.output("guess builtin:animals --challenge giraffe", "");
    let typed = "1\n1\nzzqq\nbigger than a giraffe\nstarts with g\na giraf\n1\n9\n\n";
    let said = folder.output(&format!("guess https://example.com/{link} --save mine.json"), typed);
    for part in [
        "costs nothing",
        "There is no offer 1.",
        " f1. Is it bigger than a giraffe?",
        "  1. Does it start with G?",
        "Does it start with G? Yes.",
        "1. Is it a giraffe?",
        "You got it in 2 turns.",
        "not the number",
    ] {
        assert!(said.contains(part), "{part} is not in {said}");
    }
    let said = folder.output(&format!("guess {link} --save mine.json"), "Can it fly?\ngive up\n1\n1\n");
    assert!(said.contains("Can it fly? No.") && said.contains("It was a giraffe."), "{said}");
    assert!(said.contains("I will remember that."), "{said}");
    assert!(folder.output("guess mine.json --seed 1", "hint\nq\n").contains("Hint: "));
}

#[test]
fn guess_plays_a_past_puzzle_and_says_why_it_cannot_play() {
    let folder = Folder::with("daily", PETS);
    assert!(folder.output("guess --daily 2020-02-29", "give up\n").contains("Twigged 2020-02-29: X/20"));
    let refusals = [
        ("tree.txt", "does not know enough"),
        ("--daily 9999-01-01", "not out yet"),
        ("--daily soon", "not a date"),
        ("#/c/abc", "cut off"),
        ("tree.txt --challenge dog", "too little"),
    ];
    for (args, reason) in refusals {
        let (status, _, errors) = folder.run(&format!("guess {args}"), "");
        assert!(status == 1 && errors.contains(reason), "{args}: {errors}");
    }
}
