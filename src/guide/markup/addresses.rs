//! Which addresses become links, and finding those that stand bare among words.

use linkify::{LinkFinder, LinkKind};

use super::escaped;

/// How an address may begin, and what a browser needs before it.
const BEGINNINGS: [(&str, &str); 5] =
    [("https://", ""), ("http://", ""), ("mailto:", ""), ("tel:", ""), ("www.", "https://")];

/// What goes before an address to make it whole, or `None` if it may not be a link.
fn scheme_for(address: &str) -> Option<&'static str> {
    let begins = |beginning: &str| {
        address.len() > beginning.len()
            && address.as_bytes()[..beginning.len()].eq_ignore_ascii_case(beginning.as_bytes())
    };
    BEGINNINGS.iter().find(|(beginning, _)| begins(beginning)).map(|&(_, scheme)| scheme)
}

pub fn is_allowed(address: &str) -> bool {
    scheme_for(address).is_some()
}

/// The opening tag for an allowed address. A link that `is_named` does not show it, so paper must.
pub fn open_link(out: &mut String, address: &str, is_named: bool) {
    out.extend([
        "<a href=\"",
        scheme_for(address).unwrap_or("mailto:"),
        &escaped(address),
        if is_named { "\" class=\"named" } else { "" },
        "\" target=\"_blank\" rel=\"noopener noreferrer\">",
    ]);
}

/// Writes words with each bare address as a link.
pub fn write_linked(out: &mut String, words: &str) {
    let mut finder = LinkFinder::new();
    finder.url_must_have_scheme(false);
    let mut from = 0;
    for found in finder.links(words) {
        if *found.kind() == LinkKind::Email || is_allowed(found.as_str()) {
            write_with_telephones(out, &words[from..found.start()]);
            write_bare(out, found.as_str());
            from = found.end();
        }
    }
    write_with_telephones(out, &words[from..]);
}

fn write_bare(out: &mut String, address: &str) {
    let is_mailbox = address.contains('@') && !address.contains(['/', ':']);
    open_link(out, &[if is_mailbox { "mailto:" } else { "" }, address].concat(), false);
    out.extend([&escaped(address), "</a>"]);
}

/// The finder knows no `tel:` addresses.
fn write_with_telephones(out: &mut String, words: &str) {
    let mut from = 0;
    for (start, scheme) in words.match_indices("tel:") {
        let rest = &words[start + scheme.len()..];
        let length = rest.bytes().take_while(|byte| b"0123456789+-.()".contains(byte)).count();
        let number = rest[..length].trim_end_matches(|c: char| !c.is_ascii_digit());
        // Half of a number that is written with spaces would ring somebody else.
        let goes_on = rest[length..].trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '(');
        if !number.is_empty() && !goes_on && !words[..start].ends_with(char::is_alphanumeric) {
            *out += &escaped(&words[from..start]);
            from = start + scheme.len() + number.len();
            write_bare(out, &words[start..from]);
        }
    }
    *out += &escaped(&words[from..]);
}
