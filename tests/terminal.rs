//! The terminal program, run as a person or another program would.

#![cfg(feature = "cli")]

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const PETS: &str = "Q:Does it bark?\nA:a dog\nA:cat\n";

/// An empty folder but for `tree.txt`.
struct Folder(PathBuf);

impl Folder {
    fn with(name: &str, tree: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("terminal").join(name);
        let _absent = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        fs::write(path.join("tree.txt"), tree).unwrap();
        Self(path)
    }

    fn spawn(&self, args: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_twigged"));
        command.current_dir(&self.0).args(args.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// The exit status, standard output and standard error.
    fn run(&self, args: &str, input: &str) -> (i32, String, String) {
        let mut child = self.spawn(args);
        let _refused_early = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    #[track_caller]
    fn output(&self, args: &str, input: &str) -> String {
        let (status, output, errors) = self.run(args, input);
        assert_eq!(status, 0, "{errors}");
        output
    }

    /// Checks each reply of the JSON protocol. `{"error": ""}` stands for any error.
    #[track_caller]
    fn exchange(&self, options: &str, turns: &[(Value, Value)]) {
        let requests: String = turns.iter().map(|(request, _)| format!("{request}\n")).collect();
        let output = self.output(&format!("play --json tree.txt {options}"), &requests);
        let replies = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let replies: Vec<_> =
            replies.map(|reply| if reply["error"].is_string() { error() } else { reply }).collect();
        assert_eq!(replies, turns.iter().map(|(_, reply)| reply.clone()).collect::<Vec<_>>());
    }
}

fn start() -> Value {
    json!({"do": "start"})
}

fn answer(answer: &str) -> Value {
    json!({"do": "answer", "answer": answer})
}

fn reveal(thing: &str) -> Value {
    json!({"do": "reveal", "thing": thing})
}

fn teach(question: &str) -> Value {
    json!({"do": "teach", "question": question, "answer": "yes"})
}

fn error() -> Value {
    json!({"error": ""})
}

/// A Classic game about an owl, up to the request for a question.
fn lost_game() -> Vec<(Value, Value)> {
    vec![
        (start(), json!({"ask": "Does it bark?"})),
        (answer("no"), json!({"guess": "cat"})),
        (answer("no"), json!({"over": "stumped"})),
        (reveal("owl"), json!({"tell_apart_from": "cat"})),
    ]
}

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
fn refusals_go_to_standard_error_with_status_1() {
    let folder = Folder::with("refusals", "Q:Big?\n\x1b[2Jwhale\n");
    let cases = [
        ("convert tree.txt --to json", "tree.txt: line 2: “␛[2Jwhale”"),
        ("convert missing.txt --to json", "missing.txt"),
        ("convert builtin:plants --to json", "builtin:animals"),
        ("convert builtin:animals --to json --swap", "--swap does not apply"),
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
fn a_person_loses_teaches_and_is_guessed_next_time() {
    let folder = Folder::with("person", PETS);
    let lesson = "y\nback\nhmm\nn\nn\nowl\nDoes it bark?\ny\nn\ndoes it fly\ny\ny\n";
    let output =
        folder.output("play tree.txt --classic --save out.json", &format!("{lesson}y\nn\ny\ny\nn\n"));
    for words in [
        "Is it a dog?",
        "You answered “No” to that",
        "Yes: an owl\n    No: a cat",
        "Is it an owl?",
        "in 3 turns",
    ] {
        assert!(output.contains(words), "{words} is not in {output}");
    }
    assert_eq!(
        folder.output("convert out.json --to qa", ""),
        "Q:Does it bark?\nA:a dog\nQ:does it fly\nA:owl\nA:cat\n"
    );
    assert_eq!(fs::read_to_string(folder.0.join("tree.txt")).unwrap(), PETS);
}

#[test]
fn quitting_offers_to_save_the_lessons() {
    let folder = Folder::with("quitting", PETS);
    let lesson = "n\nn\nowl\nDoes it fly?\ny\ny\n";
    let play = |rest: &str| folder.output("play tree.txt --classic", &format!("{lesson}{rest}"));
    assert!(play("n\nn\n").ends_with("Nothing was saved.\n"));
    assert!(!play("b\n\nq\n").contains("Save what I learned"), "the lesson was undone");
    assert!(play("n\nno thanks\nn\n").contains("Type y, n, or a file name"));
    assert!(play("y\nn\nn\nn\nq\nn\n").ends_with("Nothing was saved.\n"), "q quits at a name too");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);

    assert!(play("y\nq\n\n").ends_with("What I learned is in tree-learned.json.\n"));
    assert!(play("n\ntree.txt\nnowhere/a.json\nmine.json\n").ends_with("What I learned is in mine.json.\n"));
    for file in ["tree-learned.json", "mine.json"] {
        assert!(folder.output(&format!("convert {file} --to qa"), "").contains("A:owl"));
    }
}

#[test]
fn a_person_can_teach_a_second_thing_of_one_name() {
    let folder = Folder::with("namesake", PETS);
    folder.output(
        "play tree.txt --classic --save out.json",
        "n\nn\nCat\nn\nthe digger\nIs it yellow?\ny\ny\nn\n",
    );
    assert!(folder.output("convert out.json --to qa", "").ends_with("A:Cat, the digger\nA:cat\n"));
}

#[test]
fn a_program_that_names_the_guess_after_all_has_taught_nothing_else() {
    let folder = Folder::with("after-all", PETS);
    let turns = [
        (start(), json!({"ask": "Does it bark?"})),
        (answer("yes"), json!({"guess": "dog"})),
        (answer("yes"), json!({"over": "won"})),
        (reveal("wolf"), json!({"tell_apart_from": "dog"})),
        (reveal("Dogs"), json!({"over": "learned"})),
        (start(), json!({"ask": "Does it bark?"})),
    ];
    folder.exchange("--classic --save out.json", &turns);
    let saved: Value = serde_json::from_str(&folder.output("convert out.json --to json", "")).unwrap();
    assert_eq!((saved["things"].as_array().unwrap().len(), &saved["games"][0]["guessed"]), (2, &json!(true)));
}

#[test]
fn saving_never_destroys_a_file() {
    let folder = Folder::with("save", PETS);
    assert_eq!(folder.run("play tree.txt --save ./tree.txt", "").0, 1);
    folder.output("play tree.txt --save out.json", "");
    fs::write(folder.0.join("out.json"), "earlier lessons").unwrap();
    folder.output("play tree.txt --save out.json", "");
    assert_eq!(fs::read_to_string(folder.0.join("out.json.~1~")).unwrap(), "earlier lessons");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[test]
fn a_guide_is_followed_and_its_text_cannot_steer_the_terminal() {
    let folder = Folder::with("guide", "Guide: Lamp\nOn\x1b[2J?\n  Yes: Enjoy it\n    > All day.\n");
    let output = folder.output("play tree.txt", "p\ny\ny\nn\nn\n");
    for words in ["On␛[2J?", "Enjoy it\n    All day.", "not written yet"] {
        assert!(output.contains(words), "{words} is not in {output}");
    }
}

#[test]
fn a_program_teaches_and_the_next_game_uses_the_lesson_unless_frozen() {
    let folder = Folder::with("protocol", PETS);
    let taught =
        [(teach("Does it fly?"), json!({"over": "learned"})), (start(), json!({"ask": "Does it bark?"}))];
    let learned = [
        (answer("probably_not"), json!({"ask": "Does it fly?"})),
        (answer("yes"), json!({"guess": "owl"})),
        (answer("yes"), json!({"over": "won"})),
    ];
    folder.exchange("--classic", &[&lost_game()[..], &taught, &learned].concat());
    folder.exchange(
        "--classic --frozen",
        &[&lost_game()[..], &taught, &[(answer("no"), json!({"guess": "cat"}))]].concat(),
    );
}

#[test]
fn a_revealed_thing_is_learned_without_its_question() {
    let folder = Folder::with("revealed", PETS);
    let next_game = [&lost_game()[..2], &[(answer("no"), json!({"guess": "owl"}))]].concat();
    folder.exchange("--classic", &[lost_game(), next_game].concat());
    folder.exchange("--classic --save out.json", &lost_game());
    assert!(folder.output("convert out.json --to qa", "").contains("A:owl"));
}

/// Every question parts the pets in another way, so some are always left after a game.
const TABLE: &str = "thing,barks,purrs,swims,hops,sings,digs\n\
    dog,1,0,1,0,0,1\ncat,0,1,0,1,1,0\nfish,0,0,1,0,0,0\nrabbit,0,0,0,1,0,1\ncanary,0,0,0,1,1,0\n";

#[test]
fn a_person_calls_a_guess_close_and_answers_more_after_a_lesson() {
    let output = Folder::with("close", PETS).output("play tree.txt", "c\ny\nc\nq\n");
    assert_eq!(
        output.matches("Type c if a guess is close").count(),
        2,
        "a question cannot be close: {output}"
    );
    assert!(output.contains("Is it a dog?") && output.contains("Is it a cat?"), "{output}");

    let folder = Folder::with("more", TABLE);
    let output = folder.output("play tree.txt --save out.json", "t\nowl\n\nm\ny\nn\nb\np\n\nn\n");
    assert!(output.contains("m to tell me more") && output.contains(" 3/5 "), "{output}");
    let saved: Value = serde_json::from_str(&folder.output("convert out.json --to json", "")).unwrap();
    let games = saved["games"].as_array().unwrap();
    assert_eq!((games.len(), games[0]["answers"].as_array().unwrap().len()), (1, 2), "{games:?}");
}

#[test]
fn a_program_may_call_only_a_guess_close() {
    let turns = [
        (start(), json!({"ask": "Does it bark?"})),
        (answer("close"), error()),
        (answer("yes"), json!({"guess": "dog"})),
        (answer("close"), json!({"guess": "cat"})),
        (answer("no"), json!({"over": "stumped"})),
        (reveal("wolf"), json!({"tell_apart_from": "dog"})),
    ];
    Folder::with("protocol-close", PETS).exchange("", &turns);
}

#[test]
fn a_program_gets_up_to_five_more_questions_once_a_game_is_learned() {
    let more = json!({"do": "more"});
    let lesson = [more.clone(), start(), more.clone(), reveal("owl"), teach("flies")];
    let further = std::iter::repeat_n([more.clone(), answer("yes")], 5).flatten();
    let requests = lesson.into_iter().chain(further).chain([more, answer("yes")]);
    let requests: String = requests.map(|request| format!("{request}\n")).collect();
    let output = Folder::with("protocol-more", TABLE).output("play --json tree.txt", &requests);
    let replies: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    let learned = json!({"over": "learned"});
    assert!([0, 2, 16].iter().all(|&at| replies[at]["error"].is_string()), "{output}");
    assert!([4, 6, 8, 10, 12, 14, 15].iter().all(|&at| replies[at] == learned), "{output}");
    let asked: HashSet<_> = replies[5..15].iter().filter_map(|reply| reply["ask"].as_str()).collect();
    assert_eq!(asked.len(), 5, "{output}");
}

#[test]
fn a_bad_request_gets_an_error_and_changes_nothing() {
    let turns = [
        (answer("yes"), error()),
        (reveal("owl"), error()),
        (start(), json!({"ask": "Does it bark?"})),
        (json!("start"), error()),
        (json!(["start"]), error()),
        (json!({"do": "dance"}), error()),
        (answer("perhaps"), error()),
        (teach("Does it fly?"), error()),
        (reveal(" "), error()),
        (answer("yes"), json!({"guess": "dog"})),
        (reveal("wolf"), json!({"tell_apart_from": "dog"})),
        (teach(""), error()),
        (answer("no"), error()),
        (teach("Is it wild?"), json!({"over": "learned"})),
    ];
    Folder::with("errors", PETS).exchange("--classic", &turns);
}

#[test]
fn a_program_can_play_past_twenty_turns() {
    let tree: String = (0..25).map(|n| format!("Q:q{n}\nA:t{n}\n")).chain(["A:last".to_owned()]).collect();
    let asked =
        (0..25).map(|n| (if n == 0 { start() } else { answer("no") }, json!({"ask": format!("q{n}")})));
    let end = [(answer("no"), json!({"guess": "last"})), (answer("yes"), json!({"over": "won"}))];
    Folder::with("overtime", &tree).exchange("--classic", &asked.chain(end).collect::<Vec<_>>());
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
    let report = "twigged: -: 1 new thing, 1 new question; 0 disagreements\ntwigged: -: Brings “cow”.";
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

#[test]
fn merge_says_who_brought_what_from_a_chat_and_leaves_out_a_thing() {
    use twigged::internals::{formats::link, packs::Edition};
    let link = |tree: &str| {
        let tree = twigged::formats::read(tree.as_bytes()).unwrap();
        format!("https://example.org/{}{}", link::PREFIX, link::write(&tree, &Edition::empty()))
    };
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
    let link = include_str!("fixtures/v1/links.txt").lines().last().unwrap();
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
fn suggest_offers_known_questions_at_any_point_and_changes_nothing() {
    let suggest = |text: &str| json!({"do": "suggest", "text": text});
    let (barks, none) = (json!({"questions": ["Does it bark?"]}), json!({"questions": []}));
    Folder::with("suggest", PETS).exchange(
        "--classic",
        &[
            (suggest("do u go woof"), barks.clone()),
            (start(), json!({"ask": "Does it bark?"})),
            (suggest("barking"), barks),
            (suggest("qwxz"), none.clone()),
            (json!({"do": "suggest"}), error()),
            (answer("no"), json!({"guess": "cat"})),
            (reveal("cow"), json!({"tell_apart_from": "cat"})),
            // It cannot tell these two apart.
            (suggest("barking"), none),
            (teach("Does it moo?"), json!({"over": "learned"})),
            (suggest("mooing"), json!({"questions": ["Does it moo?"]})),
        ],
    );
}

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

#[test]
fn suggest_offers_guesses_and_letters_too() {
    let offers = |text, first| (json!({"do": "suggest", "text": text}), json!({"questions": [first]}));
    let turns = [
        offers("is it a dog", "Is it a dog?"),
        offers("starts with b", "Does it start with B?"),
        offers("", "Does it bark?"),
    ];
    Folder::with("offers", PETS).exchange("", &turns);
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
