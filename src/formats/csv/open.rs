//! Making a tree of a table: a guessing tree of its things, or a guide from its examples.

use std::borrow::Cow;
use std::sync::Arc;

use super::frame::{Frame, spaces_as_tabs};
use super::layout::Layout;
use super::learned::Learned;
use super::sheet::Sheet;
use super::{decisions, heading, markdown, purpose, reader};
use crate::formats::doubt::{Doubts, Topic};
use crate::formats::error::quoted;
use crate::formats::{Choices, Doubt, ReadError, check_size, text};
use crate::knowledge::{Kind, Knowledge};
use crate::learn::{Accuracy, Limits};
use crate::packs::Editions;

const LEAST_ROWS: usize = 2;
const LEAST_ROWS_WITHOUT_HEADER: usize = 4;

/// In words.
const SENTENCE: usize = 5;

/// What a table offers besides its tree.
#[derive(Clone, Debug)]
pub struct Table {
    /// The headings of its columns.
    pub columns: Vec<String>,
    /// How its guide was learned, if it was read as examples.
    pub learned: Option<Arc<Learned>>,
}

/// A table's tree. One that can be read only one way has no [`Table`].
type Opened = Result<(Knowledge, Option<Table>), ReadError>;

/// Reads a table in Markdown, if the text holds one.
pub(crate) fn read_markdown(
    text: &str,
    choices: Choices,
    editions: &Editions,
    doubts: &mut Doubts,
) -> Option<Opened> {
    let table = markdown::as_plain_table(text, doubts)?;
    read(&table, Layout::with(&table, markdown::SEPARATOR), choices, editions, doubts)
}

/// Reads a table, if the text holds one. `layout` is where it would have answers about things.
pub(crate) fn read(
    text: &str,
    layout: Option<Layout>,
    choices: Choices,
    editions: &Editions,
    doubts: &mut Doubts,
) -> Option<Opened> {
    if let Some(layout) = layout.as_ref().filter(|layout| layout.is_guide()) {
        return Some(decisions::read(text, layout).map(|guide| (guide, None)));
    }
    let as_answers = |doubts: &mut Doubts| {
        let mut own = Doubts::default();
        let read = reader::read(text, layout.as_ref()?, None, editions, &mut own);
        Some(read.inspect(|_| doubts.0.append(&mut own.0)))
    };
    // An export may be very large, and needs no survey.
    if layout.as_ref().is_some_and(Layout::is_ours)
        && choices.kind != Some(Kind::Guide)
        && let Some(Ok(knowledge)) = as_answers(doubts)
    {
        return Some(Ok((knowledge, None)));
    }
    let plain = with_separators(text);
    let sheet = Frame::find(&plain).map(|frame| Sheet::read(&plain, &frame));
    let mut sheet = match sheet {
        Some(Ok(sheet)) if is_convincing(&sheet) => sheet,
        unusable => {
            let is_certain = layout.as_ref().is_some_and(Layout::is_certain);
            return match (as_answers(doubts), unusable) {
                (Some(Err(_)) | None, Some(Err(error))) if !is_certain => Some(Err(error)),
                (read, _) => Some(read?.map(|knowledge| (knowledge, None))),
            };
        }
    };
    let columns = sheet.columns.iter().map(|column| column.heading.clone()).collect();
    let names = purpose::names(&sheet);
    let likely = if names.is_some() || choices.rows_are_things { Kind::Guessing } else { Kind::Guide };
    if choices.kind.unwrap_or(likely) == Kind::Guide {
        let target = choices.target.filter(|&at| at < sheet.columns.len()).unwrap_or_else(|| {
            let target = purpose::target(&sheet);
            let heading = quoted(&sheet.columns[target].heading);
            doubts.add(Topic::Target, || {
                sheet.at_header(format!(
                    "the rows were read as examples, with {heading} as the column to decide"
                ))
            });
            target
        });
        let read = learn(sheet, target, choices.limits, doubts);
        return Some(read.map(|(guide, it)| (guide, Some(Table { columns, learned: Some(Arc::new(it)) }))));
    }
    let things = as_answers(doubts).and_then(Result::ok).map(Ok).unwrap_or_else(|| {
        sheet.layout.name_column = sheet.columns[names.unwrap_or_else(|| purpose::target(&sheet))].at;
        doubts.0.append(&mut sheet.doubts.0);
        reader::read(&plain, &sheet.layout, Some(&sheet), editions, doubts)
    });
    Some(things.map(|knowledge| (knowledge, Some(Table { columns, learned: None }))))
}

/// Lines with commas may be only a message: all words, with a space after each comma, and either whole
/// sentences or nothing repeated.
fn is_convincing(sheet: &Sheet) -> bool {
    let words: Vec<_> = sheet.columns.iter().filter_map(|column| column.words()).collect();
    let has_sentence = || words.iter().flat_map(|it| &it.names).any(|it| it.split(' ').count() >= SENTENCE);
    let is_prose = words.len() == sheet.columns.len()
        && sheet.layout.header().cells.iter().skip(1).all(|cell| cell.starts_with(' '))
        && (has_sentence() || words.iter().all(|words| words.names.len() == words.known()));
    let least_rows = if sheet.has_header { LEAST_ROWS } else { LEAST_ROWS_WITHOUT_HEADER };
    sheet.columns.len() > 1 && sheet.len() >= least_rows && !is_prose
}

fn with_separators(text: &str) -> Cow<'_, str> {
    Frame::find(text).is_none().then(|| spaces_as_tabs(text)).flatten().map_or(text.into(), Cow::Owned)
}

fn learn(
    sheet: Sheet,
    target: usize,
    limits: Limits,
    doubts: &mut Doubts,
) -> Result<(Knowledge, Learned), ReadError> {
    let title = sheet.layout.title().to_owned();
    let learned = Learned::new(sheet, target, limits, doubts)?;
    Ok((learned.guide(&title)?, learned))
}

/// Gives `read` the text and frame of a file that is known to be a table.
fn with_table<T>(
    bytes: &[u8],
    read: impl FnOnce(&str, Frame, &mut Doubts) -> Result<T, ReadError>,
) -> Result<(T, Vec<Doubt>), ReadError> {
    check_size(bytes.len() as u64)?;
    let (text, mut doubts) = (text::decode(bytes)?, Doubts::default());
    let text = text::unwrapped(&text);
    let plain =
        markdown::as_plain_table(&text, &mut doubts).map_or_else(|| with_separators(&text), Cow::Owned);
    let frame = Frame::find(&plain).ok_or_else(|| {
        ReadError::new(
            "this is not a table. It needs two or more rows, with commas, semicolons or tabs between cells",
        )
    })?;
    Ok((read(&plain, frame, &mut doubts)?, doubts.in_order()))
}

/// Learns a guide from a file of examples. `target` is a column's heading, or its number from 1.
pub fn learn_file(
    bytes: &[u8],
    target: &str,
    limits: Limits,
) -> Result<((Knowledge, Learned), Vec<Doubt>), ReadError> {
    with_table(bytes, |text, mut frame, doubts| {
        let is_target = |heading: &str| heading::key(heading) == heading::key(target);
        let number = target.trim().parse::<usize>().ok();
        let top = Layout::at(text, frame.separator, frame.rows_above);
        frame.has_header |= number.is_none() && top.header().cells.iter().any(is_target);
        let sheet = Sheet::read(text, &frame)?;
        let find = |is_it: &dyn Fn(&str, usize) -> bool| {
            sheet.columns.iter().position(|it| is_it(&it.heading, it.at))
        };
        let found = find(&|heading, _| heading == target)
            .or_else(|| find(&|heading, _| is_target(heading)))
            .or_else(|| find(&|_, at| Some(at + 1) == number));
        let found = found.ok_or_else(|| sheet.at_header(no_such_column(&sheet, target)))?;
        learn(sheet, found, limits, doubts)
    })
}

fn no_such_column(sheet: &Sheet, target: &str) -> String {
    const SHOWN: usize = 40;
    let advice = if sheet.has_header {
        let shown = Vec::from_iter(sheet.columns.iter().take(SHOWN).map(|column| quoted(&column.heading)));
        format!(
            "The columns are {}{}",
            shown.join(", "),
            if sheet.columns.len() > SHOWN { " and more" } else { "" }
        )
    } else {
        format!("It has no header, so give a number from 1 to {}", sheet.layout.header().cells.len())
    };
    format!("the table has no column {}. {advice}", quoted(target))
}

/// How many rows of a file of other examples a learned guide decides rightly.
pub fn test_file(bytes: &[u8], learned: &Learned) -> Result<(Accuracy, Vec<Doubt>), ReadError> {
    with_table(bytes, |text, mut frame, doubts| {
        let top = Layout::at(text, frame.separator, frame.rows_above);
        frame.has_header = learned.is_header(&top.header().cells, frame.has_header);
        learned.try_on(Sheet::read(text, &frame)?, doubts)
    })
}
