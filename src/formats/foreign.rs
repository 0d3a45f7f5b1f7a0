//! Kinds of file that hold trees but are not read. Each could pass for a broken outline or table.

use super::ReadError;
use super::answer_words;
use super::text::{after, content_lines};
use crate::word_list::is_among;

/// How far down a file's kind may show.
const TOP_LINES: usize = 30;

const OTHER_MERMAID: &str =
    "sequenceDiagram stateDiagram stateDiagram-v2 classDiagram erDiagram mindmap gantt";
const AS_MERMAID: &str = "Write its arrows as a Mermaid flowchart: the line “flowchart TD”, then lines such as \
    “A{Is it wet?} -->|Yes| B[Stay in]”";

/// What the file looks like and what to do instead, if it is one of these.
pub(super) fn refusal(text: &str) -> Option<ReadError> {
    let lines: Vec<_> = content_lines(text).take(TOP_LINES).map(|(_, line)| line).collect();
    let (kind, advice) = if lines.first()?.trim().starts_with('<') && !lines[0].trim().starts_with("<!--") {
        ("XML, a web page or a drawing", "Write the tree as an indented outline, Q:/A: text or a CSV table")
    } else if (0..lines.len()).any(|at| is_dot(&lines[at..])) {
        ("a Graphviz DOT graph", AS_MERMAID)
    } else if lines.iter().any(|line| is_among(OTHER_MERMAID, line.trim())) {
        ("a Mermaid diagram other than a flowchart", AS_MERMAID)
    } else if lines.iter().any(|line| is_scikit_learn(line)) {
        (
            "a tree printed by scikit-learn",
            "Import the CSV table that it was trained on, and Twigged learns a guide from that",
        )
    } else if is_arff(text) {
        (
            "a Weka ARFF table",
            "Make it a CSV table: one line of the @attribute names with commas between them, then the lines after @data",
        )
    } else if is_yaml(&lines) {
        ("YAML", "Convert it to JSON with yes and no branches, or write it as an indented outline")
    } else {
        return None;
    };
    Some(ReadError::new(format!("this looks like {kind}, which Twigged does not read. {advice}")))
}

fn is_dot(lines: &[&str]) -> bool {
    let word = lines[0].trim_start().trim_start_matches("strict ").split([' ', '{']).next();
    matches!(word, Some("digraph" | "graph")) && lines.iter().take(2).any(|line| line.contains('{'))
}

/// Its comments may run on for pages.
fn is_arff(text: &str) -> bool {
    let first = content_lines(text).map(|(_, line)| line.trim_start()).find(|line| !line.starts_with('%'));
    let rest = first.and_then(|line| after("@relation", line).or(after("@attribute", line)));
    rest.is_some_and(|rest| rest.starts_with([' ', '\t']))
}

fn is_scikit_learn(line: &str) -> bool {
    let test = line.trim_start_matches(['|', ' ']).strip_prefix("--- ").filter(|_| line.contains("|--- "));
    test.is_some_and(|test| {
        test.contains(" <= ") || test.starts_with("class: ") || test.starts_with("value: [")
    })
}

/// In YAML a question's branches are beside it, where an outline has them under it.
fn is_yaml(lines: &[&str]) -> bool {
    let entries = lines.iter().filter_map(|line| {
        let entry = line.trim_start_matches([' ', '-']);
        Some((line.len() - entry.len(), entry.split_once(':')?.0.trim_matches(['"', '\''])))
    });
    let mut questions =
        entries.clone().filter(|&(_, key)| is_among("question text q prompt pregunta frage", key));
    questions.any(|(indent, _)| {
        entries.clone().any(|(other, key)| {
            let answer = key.trim_start_matches("if_").trim_start_matches("on_");
            other == indent
                && (answer_words::branch(answer).is_some()
                    || is_among("left answers options choices children branches", key))
        })
    })
}
