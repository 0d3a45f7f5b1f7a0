//! A guide's words as safe HTML.
//!
//! Notes take a little Markdown: links, bold, code, numbered steps and bullets. The parser only says
//! where those are. Every word is copied from the source, so all else shows exactly as it was typed.

mod addresses;
mod marks;

use std::ops::Range;

use marks::{Marker, Marks, Tag};

/// A note or an introduction, as paragraphs, lists and blocks of code.
/// It needs `white-space: pre-wrap` to keep its indents.
pub fn note(text: &str) -> String {
    let mut writer = Writer { text, marks: Marks::find(text), ..Writer::default() };
    let mut start = 0;
    while start < text.len() {
        start = writer.block(start) + 1;
    }
    writer.end_paragraph();
    writer.end_lists(0);
    writer.out
}

/// One line, such as a question or an outcome. Nothing but its addresses is marked.
pub fn line(text: &str) -> String {
    let mut out = String::new();
    addresses::write_linked(&mut out, text);
    out
}

/// Text that stays text, between tags or within double quotes.
pub fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => out += "&amp;",
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '"' => out += "&quot;",
            other => out.push(other),
        }
    }
    out
}

/// A list that has been opened, with an item open in it.
struct List {
    indent: usize,
    /// The number that a browser would give the next item. Bullets have none.
    next: Option<u8>,
}

#[derive(Default)]
struct Writer<'t> {
    text: &'t str,
    marks: Marks<'t>,
    out: String,
    lists: Vec<List>,
    in_paragraph: bool,
    /// The line ends met since the last words, unless those ended a block.
    breaks: usize,
}

impl Writer<'_> {
    /// Writes the line at `start`, or the block of code that it opens. Returns where that ends.
    fn block(&mut self, start: usize) -> usize {
        let whole = self.text[start..].split('\n').next().unwrap_or_default();
        let words = whole.trim_start_matches([' ', '\t']);
        let indent = whole.len() - words.len();
        let (first, end) = (start + indent, start + whole.len());
        if words.trim().is_empty() {
            self.breaks += 1;
            return end;
        }
        if let Some(fence_end) = self.marks.fence_at(first) {
            self.end_paragraph();
            self.end_lists(indent);
            self.code(first..fence_end, indent);
            self.breaks = 0;
            return fence_end;
        }
        let from = if let Some(marker) = self.marks.marker_at(first) {
            self.item(indent, marker);
            end - words[marker.length..].trim_start_matches([' ', '\t']).len()
        } else {
            self.continue_words(indent);
            if self.lists.is_empty() { start } else { first }
        };
        self.words(from..end);
        self.breaks = 1;
        end
    }

    fn item(&mut self, indent: usize, Marker { number, .. }: Marker) {
        self.end_paragraph();
        self.end_lists(indent + 2);
        // One space more is a slip, or lines 9 up with 10. Two begin a list within the item.
        let is_sibling = |list: &List| indent < list.indent + 2;
        let expected = match self.lists.pop_if(|list| is_sibling(list)) {
            Some(list) if list.next.is_some() == number.is_some() => {
                self.out += "</li>";
                list.next
            }
            other => {
                self.out.extend(other.map(|list| list.end_tags()));
                self.out += if number.is_some() { "<ol>" } else { "<ul>" };
                Some(1)
            }
        };
        match number.filter(|_| number != expected) {
            Some(number) => self.out.extend(["<li value=\"", &number.to_string(), "\">"]),
            None => self.out += "<li>",
        }
        self.lists.push(List { indent, next: number.map(|number| number + 1) });
    }

    /// Makes way for a line that belongs to the item that it is indented under, or else to a paragraph.
    fn continue_words(&mut self, indent: usize) {
        self.end_lists(indent);
        if self.lists.is_empty() && (!self.in_paragraph || self.breaks > 1) {
            self.end_paragraph();
            self.out += "<p>";
            self.in_paragraph = true;
            self.breaks = self.breaks.saturating_sub(2);
        } else if self.out.ends_with("l>") {
            // The end of an inner list has broken the line already.
            self.breaks = self.breaks.saturating_sub(1);
        }
        self.out += &"<br>".repeat(self.breaks);
    }

    fn end_paragraph(&mut self) {
        if std::mem::take(&mut self.in_paragraph) {
            self.out += "</p>";
        }
    }

    /// Ends every list whose markers are indented this far or further.
    fn end_lists(&mut self, indent: usize) {
        while let Some(list) = self.lists.pop_if(|list| list.indent >= indent) {
            self.out += list.end_tags();
        }
    }

    /// A fenced block. Any words after the opening fence become its caption.
    fn code(&mut self, block: Range<usize>, indent: usize) {
        let mut lines = self.text[block].lines();
        let caption = lines.next().unwrap_or_default().trim_start_matches('`').trim();
        lines.next_back();
        self.out += "<pre>";
        if !caption.is_empty() {
            self.out.extend(["<small>", &escaped(caption), " </small>"]);
        }
        for (at, line) in lines.enumerate() {
            let margin = line.bytes().take(indent).take_while(u8::is_ascii_whitespace).count();
            self.out.extend([if at == 0 { "" } else { "\n" }, &escaped(&line[margin..])]);
        }
        self.out += "</pre>";
    }

    /// Words within one line, with their bold, code and links.
    fn words(&mut self, Range { start: mut from, end }: Range<usize>) {
        // Code and links hold no further links.
        let mut depth = 0;
        loop {
            let next = self.marks.next_tag(from..end);
            let words = &self.text[from..next.as_ref().map_or(end, |(range, _)| range.start)];
            self.out += &if depth == 0 { line(words) } else { escaped(words) };
            let Some((range, tag)) = next else { return };
            match tag {
                Tag::Bold => self.out += "<strong>",
                Tag::BoldEnd => self.out += "</strong>",
                Tag::Code => self.out += "<code>",
                Tag::CodeEnd => self.out += "</code>",
                Tag::Link(address) => addresses::open_link(&mut self.out, address, true),
                Tag::LinkEnd => self.out += "</a>",
            }
            depth += i32::from(matches!(tag, Tag::Code | Tag::Link(_)));
            depth -= i32::from(matches!(tag, Tag::CodeEnd | Tag::LinkEnd));
            from = range.end;
        }
    }
}

impl List {
    fn end_tags(&self) -> &'static str {
        if self.next.is_some() { "</li></ol>" } else { "</li></ul>" }
    }
}
