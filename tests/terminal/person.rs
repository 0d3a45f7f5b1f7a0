//! `play`, with a person.

use super::*;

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
fn quitting_in_the_middle_of_a_lesson_offers_to_learn_the_thing() {
    let folder = Folder::with("middle", PETS);
    for (rest, is_learned) in [("q\nn\n", false), ("", false), ("q\ny\n", true)] {
        folder.output("play tree.txt --classic --save out.json", &format!("n\nn\nowl\n{rest}"));
        assert_eq!(folder.output("convert out.json --to json", "").contains("owl"), is_learned, "{rest}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_warns_in_the_middle_of_the_first_lesson_and_not_once_saving_is_offered() {
    fn read_until(stream: &mut impl std::io::Read, words: &str) {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(words.as_bytes()) {
            stream.read_exact(&mut byte).unwrap_or_else(|_| panic!("it ended before “{words}”"));
            seen.extend(byte);
        }
    }

    let mut child = Folder::with("interrupted", PETS).spawn("play tree.txt --classic");
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let kill = format!("kill -INT {}", child.id());
    let interrupt = || assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());

    input.write_all(b"n\nn\nowl\n").unwrap();
    read_until(&mut output, "tells an owl from a cat?");
    interrupt();
    read_until(child.stderr.as_mut().unwrap(), "Press Enter to save it");
    input.write_all(b"\ny\n").unwrap();
    read_until(&mut output, "Save what I learned from 1 game");
    interrupt();
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
