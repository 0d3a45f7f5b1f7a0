//! Graphviz's DOT.

use super::diagram::{Role, figures};
use super::put;
use super::text::harmless;
use crate::knowledge::Knowledge;

/// Graphviz refuses a quoted string of over 16 KB, so longer labels are joined from pieces.
const STRING_CHARS: usize = 2_000;

/// Writes a graph with a box for each question, and a rounded one for each leaf.
pub fn write(knowledge: &Knowledge) -> String {
    let mut out = "digraph tree {\n  ordering=out;\n".to_owned();
    if !knowledge.title().is_empty() {
        put!(
            out,
            "  label=\"{}\"; labelloc=t; fontname=\"sans-serif\";\n",
            escaped(&harmless(knowledge.title()))
        );
    }
    out.push_str("  node [shape=box, fontname=\"sans-serif\"];\n  edge [fontname=\"sans-serif\"];\n");
    for (number, figure) in figures(knowledge).enumerate() {
        let style = match figure.role {
            Role::Question => "",
            Role::Leaf => ", style=\"rounded,filled\", fillcolor=\"#e4f0d8\"",
            Role::Unfinished => ", style=\"rounded,dashed\"",
        };
        put!(out, "  n{number} [label=\"{}\"{style}];\n", escaped(&figure.lines.join("\n")));
        if let Some((parent, _)) = figure.from {
            put!(out, "  n{parent} -> n{number} [label=\"{}\"];\n", escaped(&figure.label.join("\n")));
        }
    }
    out + "}\n"
}

/// Graphviz gives meaning to backslashes and to HTML entities, even within quotation marks.
fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for (at, c) in text.chars().enumerate() {
        if at > 0 && at % STRING_CHARS == 0 {
            out.push_str("\" + \"");
        }
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '&' => out.push_str("&amp;"),
            '\n' => out.push_str("\\n"),
            _ => out.push(c),
        }
    }
    out
}
