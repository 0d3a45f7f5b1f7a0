//! Where a note has Markdown that is drawn, by the parser's offsets into the source.

use std::collections::VecDeque;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag as Element};

use super::addresses;

/// These begin only Markdown that is not drawn: HTML, escapes, entities, headings, quotations,
/// definitions and the like. Hidden from the parser, they cannot swallow the Markdown after them.
const HIDDEN: &str = "<>\\&#_~=+:";

/// What takes the place of a few characters within a line.
#[derive(Clone, Copy)]
pub enum Tag<'t> {
    Bold,
    BoldEnd,
    Code,
    CodeEnd,
    Link(&'t str),
    LinkEnd,
}

/// The bullet or the number that begins an item.
#[derive(Clone, Copy)]
pub struct Marker {
    pub length: usize,
    pub number: Option<u8>,
}

/// Each kind of mark in the order of the text, in which they must be asked for.
#[derive(Default)]
pub struct Marks<'t> {
    tags: VecDeque<(Range<usize>, Tag<'t>)>,
    markers: VecDeque<(Range<usize>, Marker)>,
    fences: VecDeque<(Range<usize>, ())>,
}

impl<'t> Marks<'t> {
    pub fn find(text: &'t str) -> Self {
        let hide = |c: char| match c {
            '\n' | '\t' => c,
            '\r' => ' ',
            _ if c.is_ascii_control() || HIDDEN.contains(c) => '%',
            _ => c,
        };
        let shown: String = text.chars().map(hide).collect();
        let mut marks = Self::default();
        // The closing tag of each open element, if it is drawn. Nothing within a picture is.
        let mut open = Vec::new();
        let mut picture_end = 0;
        for (event, range) in Parser::new(&shown).into_offset_iter() {
            let is_drawn = range.start >= picture_end;
            match event {
                Event::Start(element) => {
                    if matches!(element, Element::Image { .. }) {
                        picture_end = picture_end.max(range.end);
                    }
                    open.push(is_drawn.then(|| marks.start(text, &element, range)).flatten());
                }
                Event::End(_) => marks.tags.extend(open.pop().flatten()),
                Event::Code(_) if is_drawn && !text[range.clone()].contains('\n') => {
                    let ticks = text[range.clone()].bytes().take_while(|&byte| byte == b'`').count();
                    marks.tags.push_back((range.start..range.start + ticks, Tag::Code));
                    marks.tags.push_back((range.end - ticks..range.end, Tag::CodeEnd));
                }
                _ => {}
            }
        }
        marks
    }

    /// Notes the start of an element that is drawn. Returns its closing tag, if it has one.
    fn start(
        &mut self,
        text: &'t str,
        element: &Element,
        range: Range<usize>,
    ) -> Option<(Range<usize>, Tag<'t>)> {
        let source = text.get(range.clone())?;
        let Range { start, end } = range;
        match element {
            Element::Item => {
                let first = end - source.trim_start().len();
                self.markers.push_back((first..first, marker(source.trim_start())?));
                None
            }
            Element::CodeBlock(CodeBlockKind::Fenced(_)) => {
                let ticks = source.bytes().take_while(|&byte| byte == b'`').count();
                let last = source.rsplit_once('\n')?.1.trim();
                let is_closed = last.len() >= ticks && last.bytes().all(|byte| byte == b'`');
                self.fences.extend(is_closed.then_some((range, ())));
                None
            }
            Element::Strong if is_bold(&text[..start], source, &text[end..]) => {
                self.tags.push_back((start..start + 2, Tag::Bold));
                Some((end - 2..end, Tag::BoldEnd))
            }
            Element::Link { link_type: LinkType::Inline, dest_url, title, .. } if title.is_empty() => {
                let inside = source.strip_suffix(')')?;
                let (name, address) = inside.split_at_checked(inside.len().checked_sub(dest_url.len())?)?;
                let name = name.strip_prefix('[')?.strip_suffix("](")?;
                if name.trim().is_empty() || name.contains('\n') || !addresses::is_allowed(address) {
                    return None;
                }
                self.tags.push_back((start..start + 1, Tag::Link(address)));
                Some((start + 1 + name.len()..end, Tag::LinkEnd))
            }
            _ => None,
        }
    }

    /// Where the block of code that opens here ends.
    pub fn fence_at(&mut self, at: usize) -> Option<usize> {
        take(&mut self.fences, at..at + 1).map(|(range, ())| range.end)
    }

    pub fn marker_at(&mut self, at: usize) -> Option<Marker> {
        take(&mut self.markers, at..at + 1).map(|(_, marker)| marker)
    }

    pub fn next_tag(&mut self, within: Range<usize>) -> Option<(Range<usize>, Tag<'t>)> {
        take(&mut self.tags, within)
    }
}

/// The first mark that starts `within`, passing over any before it.
fn take<T>(marks: &mut VecDeque<(Range<usize>, T)>, within: Range<usize>) -> Option<(Range<usize>, T)> {
    while marks.front()?.0.start < within.end {
        let mark = marks.pop_front()?;
        if mark.0.start >= within.start {
            return Some(mark);
        }
    }
    None
}

/// An item's marker, if a browser would draw the same one, and words follow it. A year is no step.
fn marker(item: &str) -> Option<Marker> {
    let (marker, words) = item.lines().next()?.split_once([' ', '\t'])?;
    let number = match marker {
        "-" | "*" => None,
        _ if marker.len() > 3 || marker.starts_with('0') => return None,
        _ => Some(marker.strip_suffix('.')?.parse().ok()?),
    };
    (!words.trim().is_empty()).then_some(Marker { length: marker.len(), number })
}

/// Stars within a word, a sum or a path are not Markdown: `2**3**4`, `src/**/tests/**`.
fn is_bold(before: &str, source: &str, after: &str) -> bool {
    let joins = |c: char| c.is_ascii_alphanumeric() || "*/\\#".contains(c);
    let is_pattern = source.starts_with("***") || source.starts_with("**/") && source.ends_with("/**");
    !(before.ends_with(joins) || after.starts_with(joins) || is_pattern || source.contains('\n'))
}
