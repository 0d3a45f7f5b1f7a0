//! A picture of the whole tree, from left to right with yes above no, as the page draws it.

use super::diagram::{Figure, Role, figures, is_wide};
use super::put;
use super::text::harmless;
use crate::knowledge::Knowledge;
use crate::tree::Branch;
use crate::tree::layout::{LANE, Layout, Spot};

const BOX_WIDTH: u64 = 196;
/// From one level to the next there is room for a line and a Yes, and more where labels are longer.
const PLAIN_COLUMN: u64 = BOX_WIDTH + 64;
const PLAIN_LABEL: usize = 4;
const LABEL_LETTER: u64 = 6;
const LABEL_LINE_HEIGHT: u64 = 13;
const LINE_HEIGHT: u64 = 16;
const PADDING: u64 = 6;
const GAP: u64 = 12;
const MARGIN: u64 = 20;

/// A box shows this many lines at most. The rest appears when one points at it.
const MOST_LINES: usize = 5;

/// Fonts differ, so a line that is likely to overflow is told its length.
const ROOMY_WIDTH: usize = 27;

const STYLE: &str = "text{font:13px system-ui,sans-serif;text-anchor:middle;fill:#2c2a24;unicode-bidi:plaintext}\
    path{fill:none;stroke:#8a7a62;stroke-width:1.5}rect{stroke:#8a7a62;fill:#fff}\
    .leaf{fill:#e4f0d8;stroke:#4c7a34}.unfinished{stroke-dasharray:4}.answer{font-size:11px}";

/// Writes a picture that needs no other file and holds no script.
pub fn write(knowledge: &Knowledge) -> String {
    let layout = Layout::new(knowledge.tree());
    let figures: Vec<_> = figures(knowledge).collect();
    // A label stands above or below the line to its box.
    let room = |figure: &Figure| {
        box_height(figure).max(2 * LABEL_LINE_HEIGHT * figure.label.len().min(MOST_LINES) as u64)
    };
    let tallest = figures.iter().map(room).max().unwrap_or(0);
    let widest =
        figures.iter().flat_map(|figure| &figure.label).map(|line| likely_width(line)).max().unwrap_or(0);
    let label_room = (widest.clamp(PLAIN_LABEL, 2 * ROOMY_WIDTH) - PLAIN_LABEL) as u64 * LABEL_LETTER;
    let column = PLAIN_COLUMN + label_room;
    let step = (tallest + GAP).div_ceil(LANE.into());
    let left_middle = |spot: &Spot| {
        (MARGIN + u64::from(spot.depth) * column, MARGIN + tallest / 2 + u64::from(spot.offset) * step)
    };
    let width = 2 * MARGIN + u64::from(layout.depth()) * column + BOX_WIDTH;
    let height = 2 * MARGIN + u64::from(layout.breadth()) * step + tallest;

    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <title>{}</title>\n<style>{STYLE}</style>\n<path d=\"M0 0H{width}V{height}H0z\" style=\"fill:#fdfaf3;stroke:none\"/>\n",
        escaped(&harmless(knowledge.title())),
    );
    for (spot, figure) in layout.spots().iter().zip(&figures) {
        let (x, y) = left_middle(spot);
        if let Some((parent, (_, branch))) = layout.parent(spot).zip(figure.from) {
            let (from_x, from_y) = left_middle(parent);
            put!(out, "<path d=\"M{} {from_y}h20V{y}H{x}\"/>", from_x + BOX_WIDTH);
            write_label(&mut out, &figure.label, branch, x - 22 - label_room / 2, y);
        }
        write_box(&mut out, figure, x, y);
    }
    out + "</svg>\n"
}

fn write_label(out: &mut String, lines: &[String], branch: Branch, centre: u64, line_y: u64) {
    let shown = lines.len().min(MOST_LINES) as u64;
    let above = if branch == Branch::Yes { shown * LABEL_LINE_HEIGHT + 5 } else { 0 };
    for (row, line) in (1..=shown).zip(lines) {
        let baseline = line_y + row * LABEL_LINE_HEIGHT - above;
        let more = if row == shown && lines.len() > MOST_LINES { "…" } else { "" };
        put!(out, "<text class=\"answer\" x=\"{centre}\" y=\"{baseline}\">{}{more}</text>", escaped(line));
    }
}

fn box_height(figure: &Figure) -> u64 {
    figure.lines.len().min(MOST_LINES) as u64 * LINE_HEIGHT + 2 * PADDING
}

fn write_box(out: &mut String, figure: &Figure, left: u64, middle: u64) {
    let height = box_height(figure);
    let top = middle - height / 2;
    let look = match figure.role {
        Role::Question => "rx=\"4\"",
        Role::Leaf => "rx=\"14\" class=\"leaf\"",
        Role::Unfinished => "rx=\"14\" class=\"unfinished\"",
    };
    put!(out, "<g><title>{}</title>", escaped(&figure.lines.join(" ")));
    put!(out, "<rect x=\"{left}\" y=\"{top}\" width=\"{BOX_WIDTH}\" height=\"{height}\" {look}/>");
    for (row, line) in (1..).zip(figure.lines.iter().take(MOST_LINES)) {
        let baseline = top + PADDING + row as u64 * LINE_HEIGHT - 4;
        put!(out, "<text x=\"{}\" y=\"{baseline}\"", left + BOX_WIDTH / 2);
        if likely_width(line) > ROOMY_WIDTH {
            put!(out, " textLength=\"{}\" lengthAdjust=\"spacingAndGlyphs\"", BOX_WIDTH - 2 * PADDING);
        }
        let is_cut = row == MOST_LINES && figure.lines.len() > MOST_LINES;
        put!(out, ">{}{}</text>", escaped(line), if is_cut { "…" } else { "" });
    }
    out.push_str("</g>\n");
}

/// In lower-case letters. Capitals are wider, and East Asian scripts twice as wide.
fn likely_width(line: &str) -> usize {
    let thirds = line.chars().map(|c| match c {
        _ if is_wide(c) => 6,
        _ if c.is_uppercase() => 4,
        _ => 3,
    });
    thirds.sum::<usize>() / 3
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
