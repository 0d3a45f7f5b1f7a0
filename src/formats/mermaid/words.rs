//! The plain words of a label, without its HTML, Markdown, icons and character codes.

use crate::formats::diagram::is_wide;
use crate::knowledge::wording::tidy;
use crate::word_list::is_among;

const BREAKS: &str = "br p div li ul hr h1 h2 h3 h4";
const STYLES: &str = "a b i u s em strong small big code tt span font sub sup center img";
const NAMED: [(&str, char); 8] = [
    ("quot", '"'),
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("le", '≤'),
    ("ge", '≥'),
];
/// How far to look for the end of a tag, so that a label full of `<` is still quick.
const MOST_TAG_BYTES: usize = 300;

pub(super) fn plain(label: &str) -> String {
    let label = label.trim();
    let label = inside(label, '"').unwrap_or(label);
    let markdown = inside(label, '`');
    let mut rest = markdown.unwrap_or(label);
    let has_bold = rest.matches("**").count().is_multiple_of(2);
    let mut out = String::new();
    while let Some(c) = rest.chars().next() {
        rest = if let Some((is_break, after)) =
            tag(rest).or(rest.strip_prefix("\\n").map(|after| (true, after)))
        {
            // Chinese and Japanese break lines without a space.
            let is_unspaced = |c: char| is_wide(c) && !('가'..='힣').contains(&c);
            if is_break && !(out.ends_with(is_unspaced) && after.starts_with(is_unspaced)) {
                out.push(' ');
            }
            after
        } else if let Some((c, after)) = coded(rest) {
            out.push(c);
            after
        } else if let Some(icon) = rest.strip_prefix("fa:fa-") {
            icon.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-')
        } else if let Some(after) = rest.strip_prefix("**").filter(|_| has_bold) {
            after
        } else {
            out.extend((c != '\u{2060}').then_some(c));
            &rest[c.len_utf8()..]
        };
    }
    tidy(&out)
}

fn inside(text: &str, mark: char) -> Option<&str> {
    text.strip_prefix(mark)?.strip_suffix(mark).filter(|inside| !inside.contains(mark))
}

/// Whether the HTML tag at the start breaks the line, and what follows it.
fn tag(text: &str) -> Option<(bool, &str)> {
    let text = text.strip_prefix('<')?;
    let end = text.bytes().take(MOST_TAG_BYTES).position(|byte| byte == b'>')?;
    let name = text[..end].trim_start_matches('/').split([' ', '/']).next()?;
    let is_break = is_among(BREAKS, name);
    (is_break || is_among(STYLES, name)).then(|| (is_break, &text[end + 1..]))
}

/// The character that `#35;`, `#quot;` or `&amp;` at the start stands for, and what follows it.
fn coded(text: &str) -> Option<(char, &str)> {
    let text = text.strip_prefix("&#").or_else(|| text.strip_prefix(['#', '&']))?;
    let end = text.bytes().take(8).position(|byte| byte == b';')?;
    let named = NAMED.iter().find(|(name, _)| *name == &text[..end]).map(|&(_, c)| c);
    Some((named.or_else(|| char::from_u32(text[..end].parse().ok()?))?, &text[end + 1..]))
}
