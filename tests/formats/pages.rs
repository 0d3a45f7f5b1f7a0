//! A tree published as one web page.

use twigged::internals::formats::html::{self, Accent, Look};
use twigged::internals::formats::outline;
use twigged::knowledge::{Kind, Knowledge};

use super::assert_refused;
use super::support::{taught, tree};

fn guide(text: &str) -> Knowledge {
    outline::parse(text, Kind::Guide).knowledge
}

fn page(knowledge: &Knowledge) -> String {
    html::write(knowledge, Look::default())
}

/// Each step as its heading and where its answers lead.
fn steps(knowledge: &Knowledge) -> Vec<String> {
    let step = |line: &str| {
        let heading = line.split_once("<h2>")?.1.split_once("</h2>")?.0;
        let leads = line.split("<p><a href=").skip(1).filter_map(|lead| lead.split('>').next());
        Some([heading].into_iter().chain(leads).collect::<Vec<_>>().join(" "))
    };
    page(knowledge).lines().filter_map(step).collect()
}

#[test]
fn an_outcome_is_written_once_and_has_an_address_for_each_way_in() {
    let lamp = guide(
        "On?\n  Yes: Hot?\n    Yes: Call\n      > 555\n  No: Lit?\n    Yes: Call\n      > 555\n    No: Call\n",
    );
    let expected =
        ["On? #2 #3", "Hot? #4-1 #5", "Lit? #4-2 #6", "Call", "This part is not written yet", "Call"];
    assert_eq!(steps(&lamp), expected);
    assert!(page(&lamp).contains("<p hidden id=4-1><a href=#2>Back</a><p hidden id=4-2><a href=#3>Back</a>"));
}

#[test]
fn a_guide_with_no_question_has_one_step() {
    assert_eq!(steps(&Knowledge::empty(Kind::Guide, "")), ["This part is not written yet"]);
    assert_eq!(steps(&tree(Kind::Guide, "rest")), ["rest"]);
}

#[test]
fn a_guessing_tree_is_a_game() {
    let expected = [
        "Flies? #2 #5",
        "Is it an owl? #3-1 #4-1",
        "I guessed it!",
        "You stumped me!",
        "Is it a cat? #3-2 #4-2",
    ];
    assert_eq!(steps(&taught("flies? owl cat")), expected);

    let twins = super::read("thing,flies\nowl,1\nbat,1\ncat,0\n");
    assert_eq!(steps(&twins)[1..3], ["Is it an owl? #4-1 #3", "Is it a bat? #4-2 #5-1"]);
}

#[test]
fn words_stay_text() {
    let markup = "</title></script><img src=x>";
    let look = Look { title: markup, accent: Accent([255, 255, 0]) };
    let written = html::write(&guide(&format!("{markup}?\n  Yes: {markup}\n    > {markup}\n")), look);
    assert!(!written.contains("<img"));
    assert_eq!(written.matches("&lt;img src=x&gt;").count(), 5);
}

#[test]
fn a_page_adds_little_to_its_words() {
    for (questions, most) in [(1, 10_000), (50, 20_000), (500, 100_000)] {
        let words: String = (0..questions).map(|n| format!("q{n}? a{n} ")).collect::<String>() + "end";
        let added = page(&tree(Kind::Guide, &words)).len() - words.len();
        assert!(added < most, "{added} bytes for {questions} questions");
    }
}

#[test]
fn a_page_is_not_read_back() {
    let written = page(&guide(
        "On?\n  Yes: Draw\n    > ```\n    > flowchart TD\n    > A --> B\n    > ```\n  No: Rest\n",
    ));
    assert_refused(written, 0, "a web page that Twigged published");
}
