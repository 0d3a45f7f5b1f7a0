//! The commands that read a file and write a result.

use super::*;

#[test]
fn convert_writes_the_format_and_remarks_on_what_it_drops() {
    let folder = Folder::with("convert", &format!("Pets\n{PETS}"));
    let (status, output, remark) = folder.run("convert tree.txt --to qa", "");
    assert_eq!((status, output.as_str()), (0, PETS));
    assert!(remark.contains("Leaves out the title"));
    assert_eq!(folder.output("convert - --to qa --swap", PETS), "Q:Does it bark?\nA:cat\nA:a dog\n");
    assert!(folder.output("convert - --to outline --guide", PETS).starts_with("Guide:\n"));
}

#[test]
fn convert_publishes_a_page_with_a_title_and_a_colour() {
    let page =
        Folder::with("publish", PETS).output("convert tree.txt --to html --title Pets --accent teal", "");
    assert!(page.contains("<title>Pets</title>") && page.contains("--accent:#008080"));
}

#[test]
fn refusals_go_to_standard_error_with_status_1() {
    let folder = Folder::with("refusals", "Q:Big?\n\x1b[2Jwhale\n");
    let cases = [
        ("convert tree.txt --to json", "tree.txt: line 2: “␛[2Jwhale”"),
        ("convert missing.txt --to json", "missing.txt"),
        ("convert builtin:plants --to json", "builtin:animals"),
        ("convert builtin:animals --to json --swap", "--swap does not apply"),
        ("convert tree.txt --to html --accent sparkly", "CSS colour"),
        ("convert tree.txt --to json --title Pets", "only to --to html"),
        ("convert tree.txt --to pdf", "mermaid"),
        ("play builtin:animals --save nowhere/out.json", "cannot save"),
        ("", "Usage"),
    ];
    for (args, cause) in cases {
        let (status, output, errors) = folder.run(args, "");
        assert_eq!((status, output.as_str()), (1, ""), "{args}");
        assert!(errors.contains(cause), "{args}: {errors}");
    }
    assert!(folder.output("--help", "").contains("builtin:animals"));
}

#[test]
fn every_command_says_what_it_assumed_and_how_to_swap() {
    let folder = Folder::with("assumed", r#"{"data": "it has wheels", "right": "cart", "left": "sledge"}"#);
    let commands = [
        ("convert tree.txt --to qa", "convert tree.txt --to qa --swap"),
        ("check tree.txt", "check tree.txt --swap"),
        ("play tree.txt --json", "play tree.txt --json --swap"),
        ("rebuild tree.txt", "rebuild swap:tree.txt"),
        ("simulate tree.txt --games 1", "simulate swap:tree.txt --games 1"),
        ("merge - tree.txt", "merge - swap:tree.txt"),
    ];
    for (plain, swapped) in commands {
        let (status, _, remarks) = folder.run(plain, PETS);
        assert!(status == 0 && remarks.contains("“left” was taken as yes"), "{plain}: {remarks}");
        assert!(remarks.contains("--swap"), "{plain}: {remarks}");
        let (status, _, remarks) = folder.run(swapped, PETS);
        assert!(status == 0 && !remarks.contains("left"), "{swapped}: {remarks}");
    }
    let merged = folder.output("merge swap:tree.txt -", "Q:it has wheels\nA:cart\nA:sledge\n");
    assert_eq!(folder.output("convert - --to csv", &merged), "thing,it has wheels\nsledge,0\ncart,1\n");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = Folder::with("pipe", "").spawn("convert builtin:animals --to json");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn check_gives_size_depth_and_a_screenful_of_each_kind_of_problem() {
    let chain: String = (0..100).map(|level| format!("Q:Is it {level}?\nA:thing\u{1b}{level}\n")).collect();
    let folder = Folder::with("check", &(chain + "A:last\n"));
    let report = folder.output("check tree.txt", "");
    for part in ["101 things", "100 at most", "out of Classic's reach (82)", "and 62 more"] {
        assert!(report.contains(part), "{report}");
    }
    assert!(!report.contains('\u{1b}'));
    assert_eq!(folder.output("check tree.txt --all", "").matches("It takes").count(), 82);
    assert!(folder.output("check -", PETS).ends_with("No problems.\n"));
}

#[test]
fn rebuild_writes_the_best_tree_it_has_and_refuses_a_guide() {
    let folder = Folder::with("rebuild", "Q:Does it bark?\nA:dog\nQ:Is it shy?\nA:cat\nA:cat\n");
    let (status, rebuilt, remark) = folder.run("rebuild tree.txt", "");
    assert_eq!((status, remark.as_str()), (0, "twigged: mean depth 1.67 → 1.00, deepest 2 → 1\n"));
    assert_eq!(folder.output("rebuild -", &rebuilt), rebuilt);

    let (status, output, refusal) = folder.run("rebuild -", "Guide: Lamp\nOn?\n  Yes: a\n  No: b\n");
    assert!(status == 1 && output.is_empty() && refusal.contains("cannot be rebuilt"), "{refusal}");
}

#[test]
fn merge_writes_both_trees_as_json_and_refuses_a_guide() {
    let folder = Folder::with("merge", PETS);
    let (status, merged, remarks) =
        folder.run("merge tree.txt -", "Q:Does it bark?\nA:dog\nQ:Does it moo?\nA:cow\nA:cat\n");
    let report = "twigged: -: 1 new thing, 1 new question; 0 disagreements\ntwigged: -: Brings “cow”.\ntwigged: -: It asks “Does it moo?”.";
    assert_eq!((status, remarks.trim()), (0, report));
    assert_eq!(
        folder.output("convert - --to qa", &merged),
        "Q:Does it bark?\nA:a dog\nQ:Does it moo?\nA:cow\nA:cat\n"
    );

    let (status, output, errors) =
        folder.run("merge tree.txt -", "Guide: Lamp\nIs it on?\n  Yes: Read\n  No: Sleep\n");
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(errors.contains("-: a guide cannot be merged"), "{errors}");
}

fn link(tree: &str) -> String {
    use twigged::internals::{formats::link, packs::Edition};
    let tree = twigged::formats::read(tree.as_bytes()).unwrap();
    format!("https://example.org/{}{}", link::PREFIX, link::write(&tree, &Edition::empty()))
}

#[test]
fn merge_takes_a_sheet_of_links_names_disagreements_and_goes_on_past_a_broken_link() {
    let (ann, ben) = (link("Q:Does it bark?\nA:cat\nA:cow\n"), link("Q:Does it moo?\nA:ox\nA:hen\n"));
    let cut = &ben[..ben.len() - 5];
    let folder = Folder::with("merge-sheet", PETS);
    let (status, merged, remarks) =
        folder.run("merge tree.txt -", &format!("Name,Link\nBen,{cut}\nAnn,{ann}\n"));
    assert!(status == 0 && merged.contains("cow") && !merged.contains("Ann"), "{remarks}");
    for line in [
        "Ben: the link in this text was cut off",
        "Ann: Disagrees about “cat”: Does it bark? So far No, this tree Yes.",
    ] {
        assert!(remarks.contains(line), "{remarks}");
    }
    let (status, merged, _) = folder.run("merge tree.txt -", &format!("Ben: {cut}\nCy: {cut}"));
    assert_eq!((status, merged.as_str()), (1, ""));
}

#[test]
fn a_thing_left_out_of_a_merge_stays_out_however_it_is_spelled() {
    let with_alias = r#"{"type": "twigged-tree", "version": 2, "kind": "guessing", "title": "",
        "things": [{"name": "fox", "aliases": ["Reynard"]}], "questions": [], "tree": [{"things": ["fox"]}]}"#;
    let others = ["Foxes", "Reynard"].map(|name| link(&format!("Q:Is it sly?\nA:{name}\nA:hen\n")));
    let chat = format!("Ann: {}\nBen: {}\nCy: {}", link(with_alias), others[0], others[1]);
    let folder = Folder::with("merge-spellings", PETS);
    for name in ["fox", "foxes", "reynard"] {
        let (status, merged, remarks) = folder.run(&format!("merge tree.txt - --without {name}"), &chat);
        let merged = merged.to_lowercase();
        assert!(status == 0 && merged.contains("hen"), "{remarks}");
        assert!(!merged.contains("fox") && !merged.contains("reynard"), "{name}: {merged}");
    }
}

#[test]
fn merge_takes_a_tables_heading_as_the_question_that_it_stands_for() {
    let folder = Folder::with("merge-headings", PETS);
    let (_, _, remarks) = folder.run("merge tree.txt -", "Animal,Barks,Can fly\nseal,yes,no\nowl,no,yes\n");
    assert!(remarks.contains("2 new things, 1 new question;"), "{remarks}");
}

#[test]
fn merge_says_who_brought_what_from_a_chat_and_leaves_out_a_thing() {
    let ana = link("Q:Does it bark?\nA:dog\nQ:Is it rude?\nA:bogey\nA:cow\n");
    let chat = format!("Ana: {ana}\nBen: look! {}\n", link("Q:Does it moo?\nA:cow\nA:Bogey\n"));
    let folder = Folder::with("merge-links", PETS);
    let (status, merged, remarks) = folder.run("merge tree.txt - --without bogey", &chat);
    assert!(
        status == 0 && merged.contains("cow") && !merged.contains("ogey") && !merged.contains("rude"),
        "{merged}"
    );
    for line in ["Ana: Brings “cow”.", "Ben: Like an earlier tree, brings “cow”.", "Ben: Left out “bogey”."]
    {
        assert!(remarks.contains(line), "{remarks}");
    }
    let (_, with_dee, remarks) = folder.run("merge tree.txt - --without bogey", &format!("{chat}Dee: {ana}"));
    assert!(remarks.contains("Dee: Brought the same as Ana"), "{remarks}");
    assert_eq!(with_dee, merged);
    let (status, merged, errors) = folder.run("merge tree.txt - --without bogie", &chat);
    assert!(status == 1 && merged.is_empty() && errors.contains("“bogie” is not a new thing"), "{errors}");
}

#[test]
fn simulate_prints_the_score_of_its_player() {
    let folder = Folder::with("simulate", PETS);
    let perfect = "Games              20\nWon                100.0%\nFirst guess right  100.0%\nTurns per win      2.0\n";
    assert_eq!(folder.output("simulate tree.txt --games 20", ""), perfect);
    let contrary =
        "Games              20\nWon                100.0%\nFirst guess right  0.0%\nTurns per win      3.0\n";
    assert_eq!(folder.output("simulate tree.txt --games 20 --slip 100%", ""), contrary);
    assert_eq!(
        folder.output("simulate tree.txt --games 20 --player -", ",does it BARK\nDog,no\nCat,yes\n"),
        contrary
    );

    let seeded = |seed| {
        folder.output(&format!("simulate tree.txt --games 20 --slip 0.3 --show all --seed {seed}"), "")
    };
    assert_eq!(seeded(1), seeded(1));
    assert_ne!(seeded(1), seeded(2));
}

#[test]
fn simulate_loses_to_an_unknown_secret_until_it_learns() {
    let folder = Folder::with("simulate-unknown", PETS);
    let table = "thing,Does it bark?,Does it fly?\nowl,no,yes\n";
    let lost = folder.output("simulate tree.txt --games 1 --player - --show lost", table);
    assert!(lost.starts_with("owl: lost\n   1. Does it bark?  No\n   2. Guess: cat  No\n"), "{lost}");
    let learned = folder.output("simulate tree.txt --games 10 --player - --learn", table);
    assert!(learned.contains("Unknown secrets    10.0%\nWon when known     100.0%\n"), "{learned}");
}

#[test]
fn simulate_refuses_what_it_cannot_play() {
    let folder = Folder::with("simulate-refused", PETS);
    let guide = "Guide: Lamp\nIs it lit?\n  Yes: Read\n  No: Plug it in\n";
    let cases = [
        ("tree.txt --slip 5", "0 to 1"),
        ("tree.txt --slip NaN", "0 to 1"),
        ("tree.txt --games 0", "--games"),
        ("-", "is a guide"),
    ];
    for (args, reason) in cases {
        let (status, output, errors) = folder.run(&format!("simulate {args}"), guide);
        assert!(status == 1 && output.is_empty() && errors.contains(reason), "{args}: {errors}");
    }
}

#[test]
fn a_file_may_hold_a_link() {
    let link = include_str!("../fixtures/v1/links.txt").lines().last().unwrap();
    let folder = Folder::with("link", "");
    assert!(
        folder
            .output("convert - --to outline", &format!("Try my tree! {link}. See you"))
            .contains("Is it purple?")
    );
    let (status, _, remarks) = folder.run("convert - --to outline", &link[..link.len() - 9]);
    assert!(status == 1 && remarks.contains("cut off"), "{remarks}");
}

#[test]
fn a_guide_is_learned_from_a_table_and_tried_on_another() {
    let folder = Folder::with("learn", "id,weight,kind\n1,2,cat\n2,3,dog\n3,1.5,cat\n4,9,dog\n");
    let (status, guide, errors) =
        folder.run("learn tree.txt --target kind --test -", "kind,weight\ndog,7\ndog,1\n");
    assert_eq!((status, errors.lines().last()), (0, Some("Right on 1 of 2 test rows")), "{errors}");
    assert_eq!(folder.output("convert - --to qa", &guide), "Q:Is the weight over 2.5?\nA:dog\nA:cat\n");
    assert!(folder.run("learn tree.txt --target 3 --depth 0", "").2.ends_with(" of 4 held-out rows\n"));
    let explained = folder.run("learn --explain tree.txt --target kind", "").2;
    assert!(explained.contains("  1.000 bits  Is the weight over 2.5? (2 yes, 2 no)\n"), "{explained}");

    let (status, guide, errors) = folder.run("learn tree.txt --target kind --test -", "kind,size\ndog,7\n");
    assert_eq!((status, guide.as_str()), (1, ""));
    assert!(errors.contains("no column “weight”"), "{errors}");
}
