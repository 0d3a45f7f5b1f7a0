//! Writing a flowchart.

use crate::formats::diagram::{Role, figures};
use crate::formats::put;
use crate::knowledge::Knowledge;

/// The most arrows that Mermaid draws, unless its `maxEdges` setting is raised.
pub const MOST_EDGES: usize = 500;

/// Writes a flowchart with a box for each question, and a rounded one for each leaf.
pub fn write(knowledge: &Knowledge) -> String {
    let mut out = "flowchart TD\n".to_owned();
    for (number, figure) in figures(knowledge).enumerate() {
        out.push_str("  ");
        if let Some((parent, branch)) = figure.from {
            let arrow = if figure.role == Role::Unfinished { "-.->" } else { "-->" };
            let quote = if figure.label == [branch.label()] { "" } else { "\"" };
            put!(out, "n{parent} {arrow}|{quote}{}{quote}| ", joined(&figure.label));
        }
        let (open, close) = if figure.role == Role::Question { ("[", "]") } else { ("([", "])") };
        put!(out, "n{number}{open}\"{}\"{close}\n", joined(&figure.lines));
    }
    out
}

/// Mermaid takes any line that holds “direction LR” for a setting, even within quotation marks.
fn joined(lines: &[String]) -> String {
    Vec::from_iter(lines.iter().map(|line| escaped(line).replace("direction ", "direction#32;"))).join("<br>")
}

/// A label may hold HTML, Markdown, mathematics and icons, so all but the plainest punctuation is
/// written as a character code.
fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii_punctuation() && !"?!,.'()/-".contains(c) {
            put!(out, "#{};", c as u32);
        } else if matches!(c, '¶' | 'ﬂ') {
            // These begin Mermaid's own stand-ins for `&#` and `;`. An invisible joiner breaks those up.
            out.extend([c, '\u{2060}']);
        } else {
            out.push(c);
        }
    }
    out
}
