//! The terminal program, run as a person or another program would.

#![cfg(feature = "cli")]

mod commands;
mod guess;
mod guides;
mod person;
mod protocol;

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const PETS: &str = "Q:Does it bark?\nA:a dog\nA:cat\n";

/// Every question parts the pets in another way, so some are always left after a game.
const TABLE: &str = "thing,barks,purrs,swims,hops,sings,digs\n\
    dog,1,0,1,0,0,1\ncat,0,1,0,1,1,0\nfish,0,0,1,0,0,0\nrabbit,0,0,0,1,0,1\ncanary,0,0,0,1,1,0\n";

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
