//! Reviews a built-in tree's source as it is on disk, so that editing needs no rebuild.

#[allow(dead_code, unused_imports, reason = "the build script shares this module")]
#[path = "../build/source/mod.rs"]
mod source;

use std::{env, error::Error, fs};

use source::{Grade, Sheet, SheetRow, Wordings};
use twigged::formats::json;
use twigged::internals::knowledge;

const USAGE: &str = "usage: review_pack TREE COMMAND
  problems            everything that the tests would refuse
  questions [CODE...] the things that are not a plain no, question by question
  things [NAME...]    each thing's facts
  alike NAME          the ten things most like it, and where they differ
  json                the tree as a file for `twigged play` and `twigged simulate`
  release             adds its new codes and names to the list of released ones";

const GRADES: [Grade; 4] = [Grade::Yes, Grade::MostlyYes, Grade::Sometimes, Grade::MostlyNo];

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let [pack, command, wanted @ ..] = args.as_slice() else {
        return Err(USAGE.into());
    };
    let listed = source::manifest()?.into_iter().find(|listed| listed.id == *pack);
    let listed = listed.ok_or(format!("trees/manifest.json has no tree with the id {pack}"))?;
    let sources = listed.read()?;
    let sheet = sources.compile();
    match (*command, wanted) {
        ("problems", []) => print_problems(&sheet, &Wordings::read()?)?,
        ("questions", _) => print_questions(&sheet, wanted),
        ("things", _) => print_things(&sheet, wanted),
        ("alike", [name]) => print_alike(&sheet, name)?,
        ("json", []) => print!("{}", json::write(&sheet.to_knowledge(pack)?)),
        ("release", []) => {
            fs::write(source::root().join(listed.released_path()), sources.released_with(&sheet))?
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn print_problems(sheet: &Sheet, wordings: &Wordings) -> Result<(), String> {
    let problems = [sheet.review(), wordings.review(sheet)].concat();
    for problem in &problems {
        println!("{problem}");
    }
    let (things, questions) = (sheet.rows.len(), sheet.columns.len());
    println!("{things} things, {questions} questions");
    match problems.len() {
        0 => Ok(()),
        count => Err(format!("{count} problems")),
    }
}

fn print_questions(sheet: &Sheet, codes: &[&str]) {
    for (at, column) in sheet.columns.iter().enumerate() {
        if codes.is_empty() || codes.contains(&column.code) {
            let things = marked(|| sheet.rows.iter().map(|row| (row.name, row.grades[at])));
            println!("{} | {} | {}", column.code, column.text, things.join(", "));
        }
    }
}

fn print_things(sheet: &Sheet, names: &[&str]) {
    for row in &sheet.rows {
        if names.is_empty() || names.contains(&row.name) {
            let codes = || sheet.columns.iter().map(|column| column.code);
            let facts = marked(|| codes().zip(row.grades.iter().copied()));
            println!("{} | {}", row.name, facts.join(" "));
        }
    }
}

/// The texts that are not a plain no, each with its mark, surest first.
fn marked<'a, I: Iterator<Item = (&'a str, Grade)>>(graded: impl Fn() -> I) -> Vec<String> {
    let with = |wanted| graded().filter(move |&(_, grade)| grade == wanted);
    let sorted = GRADES.into_iter().flat_map(with);
    sorted.map(|(text, grade)| grade.mark(text)).collect()
}

fn print_alike(sheet: &Sheet, name: &str) -> Result<(), String> {
    let (named, mut others): (Vec<&SheetRow>, _) = sheet.rows.iter().partition(|row| row.name == name);
    let row = named.first().ok_or(format!("no thing is called {name}"))?;
    others.sort_by_cached_key(|other| row.differences(other).count());
    for other in others.iter().take(10) {
        let fact = |at: usize| other.grades[at].mark(sheet.columns[at].code);
        let facts: Vec<_> = row.differences(other).map(fact).collect();
        println!("{} | {}", other.name, facts.join(" "));
    }
    Ok(())
}
