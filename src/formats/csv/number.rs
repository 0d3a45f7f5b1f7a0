//! Numbers as people write them: “2.5”, “2,5”, “1,200”, “$4” and “30%”.

use lexical_parse_float::FromLexical;

const SIGNS: [char; 8] = ['$', '€', '£', '¥', '%', '°', ' ', '\u{a0}'];
const GROUP_MARKS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// The number in a cell, given the column's decimal mark.
pub(super) fn read(cell: &str, decimal: char) -> Option<f64> {
    let parse = |text: &str| f64::from_lexical(text.as_bytes()).ok().filter(|number| number.is_finite());
    if decimal == '.'
        && let Some(number) = parse(cell)
    {
        return Some(number);
    }
    let (sign, rest) = cell.strip_prefix(['-', '−']).map_or(("", cell), |rest| ("-", rest));
    let rest = rest.trim_matches(SIGNS);
    let (whole, fraction) = rest.split_once(decimal).unwrap_or((rest, "0"));
    let groups = || whole.split(|c| matches!(c, '.' | ',') || GROUP_MARKS.contains(&c));
    let is_grouped_well = !whole.starts_with('0')
        && groups().enumerate().all(|(at, group)| group.len() == 3 || (at == 0 && group.len() < 3));
    if !rest.contains(|c: char| c.is_ascii_digit()) {
        None
    } else if is_grouped_well {
        parse(&[sign, &String::from_iter(groups()), ".", fraction].concat())
    } else {
        parse(&[sign, &rest.replace(decimal, ".")].concat())
    }
}

/// Whether a cell is a number with either decimal mark.
pub(super) fn is_number(cell: &str) -> bool {
    read(cell, '.').or_else(|| read(cell, ',')).is_some()
}

/// The decimal mark of a column, and a cell such as “1,234” if nothing settles what its comma means.
pub(super) fn decimal_mark<'c>(cells: impl Iterator<Item = &'c str>, separator: u8) -> (char, Option<usize>) {
    let mut unsettled = None;
    for (row, cell) in cells.enumerate().filter(|(_, cell)| cell.contains(',')) {
        match (read(cell, '.'), read(cell, ',')) {
            (Some(_), None) => return ('.', None),
            (None, Some(_)) => return (',', None),
            (Some(_), Some(_)) => unsettled = unsettled.or(Some(row)),
            (None, None) => {}
        }
    }
    // Spreadsheets part cells with semicolons where the comma is the decimal mark.
    (if unsettled.is_some() && separator == b';' { ',' } else { '.' }, unsettled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_they_are_written() {
        let points =
            [("2.5", 2.5), (".5", 0.5), ("1,200.5", 1200.5), ("-$4", -4.0), ("30 %", 30.0), ("1e3", 1e3)];
        let commas =
            [("2,5", 2.5), ("1.200,5", 1200.5), ("1 200", 1200.0), ("−0,125 €", -0.125), ("2.5", 2.5)];
        for (mark, cases) in [('.', &points[..]), (',', &commas)] {
            cases.iter().for_each(|&(cell, number)| assert_eq!(read(cell, mark), Some(number), "{cell}"));
        }
        for cell in ["", "-", "$", "inf", "NaN", "5more", "1,2,3", "2024-01-31", "10-19", "1.2.3", "1e999"] {
            assert!(!is_number(cell), "{cell}");
        }
    }
}
