//! From a file's bytes to its text, and from users' text to what is safe to show.

use std::borrow::Cow;

use super::error::{ReadError, line_at};
use crate::knowledge::wording::is_blank;

const SAVE_AS_UTF8: &str = "Save the file again as UTF-8 (“CSV UTF-8” in a spreadsheet)";

/// How files that people mistake for trees begin.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a spreadsheet, document or zip file"),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet or document"),
    (b"{\\rtf", "a rich text document"),
];

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and ends every line with `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if let Some((_, what)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ReadError::new(format!("this is {what}. Save the tree as plain text, CSV or JSON")));
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => Cow::Owned(utf16(rest, u16::from_le_bytes)?),
        [0xfe, 0xff, rest @ ..] => Cow::Owned(utf16(rest, u16::from_be_bytes)?),
        _ => Cow::Borrowed(utf8(bytes)?),
    };
    // UTF-32, and UTF-16 without its mark, decode without complaint into text full of zeros.
    let start = &text.as_bytes()[..text.len().min(1024)];
    if start.iter().filter(|&&byte| byte == 0).count() * 4 > start.len() {
        return Err(not_text(bytes, 0));
    }
    if !text.contains('\r') && !text.starts_with('\u{feff}') {
        return Ok(text);
    }
    // Some programs double the carriage return of a Windows line end.
    let lines = text
        .trim_start_matches('\u{feff}')
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut clean = String::with_capacity(text.len() + 1);
    lines.for_each(|line| clean.extend([line, "\n"]));
    clean.pop();
    Ok(Cow::Owned(clean))
}

fn utf8(bytes: &[u8]) -> Result<&str, ReadError> {
    str::from_utf8(bytes).or_else(|error| {
        // JSON that ends in the middle of a character is cut off, which its reader will say.
        let is_cut_off = error.error_len().is_none() && bytes.starts_with(b"{");
        let start = str::from_utf8(&bytes[..error.valid_up_to()]).ok().filter(|_| is_cut_off);
        start.ok_or_else(|| not_text(bytes, error.valid_up_to()))
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| not_text(text.as_bytes(), text.len()))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(not_text(text.as_bytes(), text.len())) }
}

fn not_text(bytes: &[u8], offset: usize) -> ReadError {
    ReadError::at(line_at(bytes, offset), format!("this is not text that Twigged can read. {SAVE_AS_UTF8}"))
}

/// Empties the comments at the top, and the code fence that chat apps put around pasted text.
/// Every line keeps its number.
pub(super) fn unwrapped(text: &str) -> Cow<'_, str> {
    const FENCE: &str = "```";
    let is_wrapping = |line: &&str| is_filler(line) || line.starts_with(FENCE);
    let top = || text.split_inclusive('\n').take_while(is_wrapping);
    if top().all(is_blank) {
        return Cow::Borrowed(text);
    }
    let rest = &text[top().map(str::len).sum()..];
    let is_fenced = top().any(|line| line.starts_with(FENCE));
    let rest = rest.trim_end().strip_suffix(FENCE).filter(|_| is_fenced).unwrap_or(rest);
    Cow::Owned("\n".repeat(top().count()) + rest)
}

fn is_filler(line: &str) -> bool {
    is_blank(line) || is_comment(line)
}

pub(crate) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("//")
}

/// The lines that say something, with their numbers. `//` starts a comment line.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !is_filler(line))
}

/// What follows `prefix`, whatever its letter case.
pub(super) fn after<'t>(prefix: &str, text: &'t str) -> Option<&'t str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|parts| parts.1)
}

/// Text that a terminal or a drawing can only show: control characters become their symbols, and
/// marks that would reverse the text around them are replaced.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let stand_in = |c: char| match c {
        '\n' => None,
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            Some(char::REPLACEMENT_CHARACTER)
        }
        _ => None,
    };
    if text.chars().any(|c| stand_in(c).is_some()) {
        text.chars().map(|c| stand_in(c).unwrap_or(c)).collect()
    } else {
        Cow::Borrowed(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_becomes_one_newline() {
        assert_eq!(decode("\u{feff}a\r\nb\rc\r\r\nd\n".as_bytes()).unwrap(), "a\nb\nc\nd\n");
    }

    #[test]
    fn another_encoding_is_refused_at_its_first_strange_byte() {
        let error = decode(b"Q:Big?\nA:\xe9lan\nA:ant\n").unwrap_err();
        assert_eq!(error.line, Some(2));
        assert!(error.message.contains("UTF-8"));
    }

    #[test]
    fn terminal_escapes_are_shown_and_not_obeyed() {
        assert_eq!(harmless("\x1b[2Jcat\u{9b}\x07"), "␛[2Jcat\u{fffd}␇");
        assert_eq!(harmless("חתול\n"), "חתול\n");
    }
}
