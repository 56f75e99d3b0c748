//! Columns of text, lined up for a terminal.

/// A cell wider than this pushes its row along, and does not widen its whole column.
const WIDEST_COLUMN: usize = 32;

/// `rows` as lines, with no line break after the last.
pub fn lined_up(rows: &[Vec<String>]) -> String {
    let width_of = |column: usize| {
        let widths = rows.iter().filter_map(|row| Some(row.get(column)?.chars().count()));
        widths.filter(|width| *width <= WIDEST_COLUMN).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width_of).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  "));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
