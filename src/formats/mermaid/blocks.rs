//! Finding the flowcharts in a file, which may be a Markdown page with other things in it.

use crate::formats::label::{visible_start, without_emphasis};
use crate::formats::text::after;

/// One flowchart.
#[derive(Clone, Copy)]
pub struct Block<'t> {
    /// The line of its `flowchart TD`.
    pub line: usize,
    /// Everything after those words.
    pub body: &'t str,
    /// The title in its front matter.
    pub title: &'t str,
    /// The last Markdown heading above it.
    pub heading: &'t str,
}

/// Where `only_fenced`, a flowchart counts only inside a code fence.
pub fn find(text: &str, only_fenced: bool) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let (mut title, mut heading, mut is_fenced, mut is_first) = ("", "", false, true);
    let mut open: Option<(Block, usize)> = None;
    let mut offset = 0;
    for (line, whole) in (1..).zip(text.split_inclusive('\n')) {
        let words = visible_start(whole);
        if is_fence(words.trim_end()) {
            blocks.extend(open.take().map(|(block, start)| Block { body: &text[start..offset], ..block }));
            (title, is_fenced) = ("", true);
            is_first = words.contains("mermaid");
        } else if open.is_none() {
            if let Some(body) = after_header(words, is_first).filter(|_| is_fenced || !only_fenced) {
                open = Some((Block { line, body, title, heading }, offset + whole.len() - body.len()));
            } else if let Some(words) = words.strip_prefix("title:") {
                title = words.trim().trim_matches(['"', '\'']);
            } else if words.starts_with('#') {
                heading = without_emphasis(words.trim_start_matches('#').trim());
            } else if !words.is_empty() && !words.starts_with(['%', '-']) {
                is_first = false;
            }
        }
        offset += whole.len();
    }
    blocks.extend(open.map(|(block, start)| Block { body: &text[start..], ..block }));
    blocks
}

fn is_fence(line: &str) -> bool {
    let is_marked = |mark| line.strip_prefix(mark).is_some_and(|rest| matches!(rest.trim(), "" | "mermaid"));
    line.starts_with("```") || ["~~~", ":::", "</div>", "</pre>"].into_iter().any(is_marked)
}

/// What follows `flowchart TD`. Only at the top can the direction be missing.
fn after_header(line: &str, is_first: bool) -> Option<&str> {
    let rest =
        ["flowchart-elk", "flowchart", "graph"].into_iter().find_map(|word| line.strip_prefix(word))?;
    let directed = ["TD", "TB", "BT", "LR", "RL"].into_iter().find_map(|way| after(way, rest.trim_start()));
    match directed {
        Some(body) if body.is_empty() || body.starts_with([' ', '\t', '\n', ';']) => Some(body),
        _ => (is_first && matches!(rest.trim(), "" | ";")).then_some(rest),
    }
}
