//! Mermaid flowcharts, as people draw them.

use twigged::internals::formats::{Topic, mermaid};
use twigged::knowledge::Kind;

use crate::{assert_doubted, assert_plain, assert_refused, read, shape};

const RAIN: &str = "Wet? Stay Go";

pub const PAGE: &str = r#"[![badge](b.svg)](b)
# Weather

```mermaid
graph LR
  Cloud --> Rain
```

``` mermaid
---
title: "Going out"
config:
  theme: dark
---
%%{init: {
  "theme": "base"}}%%
flowchart TD
  accTitle: Rain
  accDescr {
    What to do
  }
  S([Start]) --> A{"Is it
  wet?"}:::big %% the first question
  subgraph in [Indoors]
    direction LR
    B[Stay] --> B2(Read a book) --> E((End))
  end
  A -- Yes --> B
  A -. No .-> C@{ shape: diam, label: "Cold, too?" }
  C ==>|"✅ Yes"| B; C -->|❌ No| D>Go] --> E
  classDef big fill:#f9f,stroke:#333;color:red
  style A fill:#bbf
  click D "https://example.org"
```

That is all.
"#;

fn chart(lines: &str) -> String {
    format!("flowchart TD\n{lines}\n")
}

#[test]
fn every_style_of_arrow_is_read() {
    let arrows = [
        " -->|@| ",
        "-->|@|",
        " --> |\"@\"| ",
        " -- @ --> ",
        "--@-->",
        " -- \"@\" ---> ",
        " ==>|@| ",
        " == @ ==> ",
        " -.->|@| ",
        " -. @ .-> ",
        " ---|@| ",
        " -- @ --- ",
        " --x|@| ",
        " -- @ --o ",
        " e1@-->|<b>@</b>| ",
        "\n-->|@|\n",
    ];
    for arrow in arrows {
        let [no, yes] =
            ["No", "Yes"].map(|word| arrow.replace('@', word).replace(&format!("e1{word}"), "e1@"));
        assert_plain(&chart(&format!("is-wet{{Wet?}}{no}C[Go]\nis-wet{yes}B[Stay]")), RAIN);
    }
    assert_plain("graph LR; A{Wet?}; A--ja-->Stay; A--nein-->Go;", RAIN);
    assert_plain(&chart("A{Wet?} --> N[No] --> Go\nA --> Y[Yes] --> Stay"), RAIN);
}

#[test]
fn every_shape_of_box_is_read() {
    let shapes = "[@] (@) ([@]) [[@]] [(@)] ((@)) (((@))) >@] {@} {{@}} [/@/] [\\@\\] [/@\\] [\"@\"] [\"`**@**`\"] (fa:fa-sun\u{a0}@)";
    for form in shapes.split(' ') {
        let [a, b, c] = ["Wet?", "Stay", "Go"].map(|words| form.replace('@', words));
        assert_plain(&chart(&format!("A -->|yes| B\nA -->|no| C\nA{a}\nB{b}\nC{c}")), RAIN);
    }
    let marked = r#"A{"a[0] < 3<br/>#quot;or#quot; &amp; so\non?"} -->|Y| B["(<i>x</i>)"]"#;
    assert_plain(&chart(marked), "a[0] < 3 \"or\" & so on? (x) _");
}

#[test]
fn a_page_gives_its_chart_with_shared_branches_copied() {
    assert_eq!(shape(PAGE), "Is it wet? Stay Cold, too? Stay Go");
    assert_doubted(PAGE, Topic::LeftOut, 17, "2 flowcharts");
    let guide = read(PAGE);
    assert_eq!((guide.kind(), guide.title()), (Kind::Guide, "Going out"));
    assert_eq!(guide.things().next().unwrap().1.note, "Read a book");
    assert_plain(
        &chart("A{Wet?} -->|No| B{Cold?} -->|No| Go\nA & B -->|Yes| Stay"),
        "Wet? Stay Cold? Stay Go",
    );
}

#[test]
fn steps_and_other_labels_keep_their_words() {
    let steps = chart("T[Dark lamp] --> P[Plug it in] --> A{Lit?}\nA -->|Yes| Read\nA -->|No| Nap");
    assert_eq!((read(&steps).title(), shape(&steps).as_str()), ("Dark lamp", "Lit? Read Nap"));
    assert_eq!(read(&steps).questions().next().unwrap().1.note, "Plug it in");
    assert_doubted(&steps, Topic::Steps, 2, "“Plug it in”");
    let worded = chart("A{Works?} -->|Errors| Fix\nA -->|No errors| Ship");
    assert_plain(&worded, "Works? [Errors | No errors] Fix Ship");
    assert_plain(
        &chart("A{Wet?} -->|No, dry| Go\nA -->|Yes it is| Stay"),
        "Wet? [Yes it is | No, dry] Stay Go",
    );
    assert_doubted(&chart("A{Wet?} --> Go\nA -->|Yes| Stay"), Topic::Sides, 2, "no label");
}

#[test]
fn any_label_beside_a_plain_answer_is_the_other_answer() {
    let later = chart("A{Wet?} -->|Yes| Stay\nA -->|Not yet| Go");
    assert_plain(&later, "Wet? [Yes | Not yet] Stay Go");
    assert_eq!(shape(chart("A{Wet?} -->|Soaked| Stay\nA -->|No| Go")), "Wet? [Soaked | No] Stay Go");
    assert_eq!(shape(chart("A{Wet?} -->|Maybe| Go\nA -->|Yes| Stay")), "Wet? [Yes | Maybe] Stay Go");
}

#[test]
fn what_is_no_yes_no_tree_is_refused_at_its_line() {
    let top = "A{Wet?} -->|Yes| B[Wait]\n";
    let faults = [
        ("A -->|No| Go\nB --> A", 4, "leads back to “Wet?”"),
        ("A -->|No| A", 3, "loop"),
        ("A -->|No| Go\nA -->|Maybe| Look", 4, "third arrow"),
        ("A -->|Yes| Look", 3, "same answer"),
        ("B --> C & D", 3, "neither yes nor no"),
        ("X{Cold?} -->|Yes| B", 3, "nothing leads to “Cold?”"),
        ("A -->|No| C[Go", 3, "closing bracket"),
        ("A -> C", 3, "an arrow"),
        ("subgraph out\nGo\nend\nA -->|No| out", 6, "subgraph"),
    ];
    for (lines, line, cause) in faults {
        assert_refused(chart(&[top, lines].concat()), line, cause);
    }
    assert_refused(chart("A --> B --> C"), 1, "no question");
}

#[test]
fn copying_stops_at_the_limit_and_depth_is_no_trouble() {
    let ladder = |count, no: fn(usize) -> String| {
        chart(
            &(0..count)
                .map(|n| format!("q{n} -->|Yes| q{}\nq{n} -->|No| {}\n", n + 1, no(n)))
                .collect::<String>(),
        )
    };
    let doubling = |n| format!("q{}", n + 1);
    assert_eq!(read(ladder(10, doubling)).tree().len(), 2047);
    assert_refused(ladder(200, doubling), 362, "limit of 1,000,000");
    assert_eq!(read(ladder(20_000, |n| format!("a{n}"))).tree().len(), 40_001);
}

#[test]
fn our_own_wrapped_lines_are_joined_again() {
    let guide = read(
        "Guide:\nDoes the long question wrap over lines?\n  Yes: これはとても長い名前で二行になります\n  No: x",
    );
    assert_eq!(shape(mermaid::write(&guide)), crate::support::words(&guide));
}
