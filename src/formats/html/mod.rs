//! A tree as one web page that needs no other file.
//!
//! The page is a numbered key whose answers are links, which is how it prints and how it reads with
//! no styles. `page.css` shows only the step that the address names, and `page.js` does so faster and adds the trail.
//! Tags that HTML lets go unclosed or unquoted are left so, since each is written for every step.

mod accent;
mod steps;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

use super::{ReadError, put};
use crate::guide::markup::{self, escaped};
use crate::knowledge::wording::is_blank;
use crate::knowledge::{Kind, Knowledge};
pub use accent::Accent;
use steps::{Arrival, Step};

const GENERATOR: &str = r#"name="generator" content="Twigged""#;

/// Runs before anything is styled, since a browser keeps up the slow searches of `page.css` once it has made one.
const FIRST_SCRIPT: &str = "document.documentElement.className=''";

/// What the publisher chooses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look<'t> {
    /// The heading and the tab's name. A blank one means the tree's own.
    pub title: &'t str,
    /// The colour of the answers and links.
    pub accent: Accent,
}

/// A guide as a page to follow, or a guessing tree as a Classic game.
pub fn write(knowledge: &Knowledge, look: Look) -> String {
    let (stand_in, introduction, again) = match knowledge.kind() {
        Kind::Guide => ("Guide", knowledge.introduction(), "Start again"),
        Kind::Guessing => {
            ("Twenty Questions", "Think of something, and I will try to guess it.", "Play again")
        }
    };
    let title = [look.title, knowledge.title()].into_iter().find(|title| !is_blank(title));
    let title = escaped(title.unwrap_or(stand_in).trim());
    let script = compact(include_str!("page.js"));
    let mut out = String::new();
    put!(
        out,
        r#"<!doctype html>
<html lang=en class=unscripted>
<meta charset=utf-8>
<meta {GENERATOR}>
<meta http-equiv=Content-Security-Policy content="default-src 'none'; script-src 'sha256-{first_hash}' 'sha256-{hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">
<meta http-equiv=x-dns-prefetch-control content=off>
<meta name=viewport content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel=icon href="data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='0%200%202%202'%3E%3Ccircle%20cx='1'%20cy='1'%20r='1'%20fill='%23{icon}'/%3E%3C/svg%3E">
<style>:root{{--accent:{accent};--on-light:{on_light};--on-dark:{on_dark}}}{style}</style>
<script>{FIRST_SCRIPT}</script>
<main>
<h1 dir=auto>{title}</h1>
<div class=intro dir=auto>{introduction}</div>
"#,
        first_hash = STANDARD.encode(Sha256::digest(FIRST_SCRIPT)),
        hash = STANDARD.encode(Sha256::digest(&script)),
        icon = &look.accent.hex()[1..],
        accent = look.accent.hex(),
        on_light = look.accent.on_light().hex(),
        on_dark = look.accent.on_dark().hex(),
        style = compact(include_str!("page.css")).replace(": ", ":").replace(" {", "{").replace('\n', ""),
        introduction = markup::note(introduction),
    );
    let steps = steps::of(knowledge);
    if steps.len() > 1 {
        out += "<p class=hint>Start at 1, and follow your answers.</p>\n";
    }
    out += "<ol class=steps>\n";
    for number in 1..=steps.len() {
        write_step(&mut out, number, &steps);
    }
    put!(
        out,
        "</ol>\n<p class=tools hidden><a href=#1>{again}</a></p>\n</main>\n<script>{script}</script>\n"
    );
    out
}

fn write_step(out: &mut String, number: usize, steps: &[Step]) {
    let step = &steps[number - 1];
    let is_shared = step.from.len() > 1;
    let mut words =
        [&*step.heading, step.note].into_iter().chain(step.answers.iter().map(|&(label, _)| label));
    let direction = if words.all(str::is_ascii) { "" } else { " dir=auto" };
    let class = if is_shared { " class=shared" } else { "" };
    put!(out, "<li id={number}{class}{direction}><h2>{}</h2>", markup::line(&step.heading));
    if !step.note.is_empty() {
        put!(out, "<div>{}</div>", markup::note(step.note));
    }
    for (label, to) in &step.answers {
        put!(out, "<p><a href=#{}>{}</a><i>: go to {}</i>", to.address(steps), escaped(label), to.step);
    }
    // Each way into a shared step has its address on its own Back link, so that only that one shows.
    for (way, from) in step.from.iter().enumerate() {
        *out += "<p hidden";
        if is_shared {
            put!(out, " id={}", Arrival { step: number, way }.address(steps));
        }
        put!(out, "><a href=#{from}>Back</a>");
    }
    out.push('\n');
}

/// A style sheet or a script without its indents and its lines of comment.
fn compact(source: &str) -> String {
    let is_code =
        |line: &&str| !line.is_empty() && !["/*", "*", "//"].iter().any(|mark| line.starts_with(mark));
    source.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// Refuses a page that [`write`] wrote, whose notes might pass for some other format.
pub(super) fn refuse(text: &str) -> Result<(), ReadError> {
    let is_page =
        text.trim_start().starts_with('<') && text.lines().take(8).any(|line| line.contains(GENERATOR));
    if is_page {
        return Err(ReadError::new(
            "this is a web page that Twigged published, which it does not read back. \
            Open it in a browser, or ask its author for the link or the JSON file",
        ));
    }
    Ok(())
}
