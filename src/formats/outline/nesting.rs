//! Which line stands under which, by their indentation.

use super::reader::Item;

/// Puts each line under the nearest one above that is indented less. Returns those under none.
pub(super) fn nest(items: &mut [Item]) -> Vec<usize> {
    // Unless the outline goes in by single spaces, a single space is a stray one.
    let steps = items.windows(2).map(|pair| pair[1].line.indent.saturating_sub(pair[0].line.indent));
    let unit = steps.max().unwrap_or(1).clamp(1, 2);

    // Markdown puts a question above its list of answers, without indenting the list.
    let is_answer =
        |at: usize| items.get(at).is_some_and(|item| item.line.label.or(item.line.lone_label()).is_some());
    let is_above_list = |at: usize| {
        let above = items[at].line;
        is_answer(at + 1)
            && (above.is_heading || (items[at + 1].line.is_bulleted && !above.is_bulleted))
            && above.label.is_none()
            && above.indent == 0
    };
    let has_lists = (0..items.len()).find(|&at| is_answer(at + 1)).is_some_and(is_above_list);
    let levels: Vec<_> = (0..items.len())
        .map(|at| items[at].line.indent / unit + usize::from(!(has_lists && is_above_list(at))))
        .collect();

    let (mut tops, mut open) = (Vec::new(), Vec::<usize>::new());
    for (index, &level) in levels.iter().enumerate() {
        open.truncate(open.partition_point(|&above| levels[above] < level));
        open.last().map_or(&mut tops, |&parent| &mut items[parent].children).push(index);
        open.push(index);
    }
    tops
}
