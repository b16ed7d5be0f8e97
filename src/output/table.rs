//! Aligned columns for the terminal.

use unicode_width::UnicodeWidthStr;

use crate::text::one_line;

/// The first `left` columns are text and align left; the rest are figures and align right.
pub fn table(header: &[&str], left: usize, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let header = header.iter().map(|&title| title.to_owned()).collect();
    let clean = |row: Vec<String>| {
        row.iter()
            .map(|cell| one_line(cell).into_owned())
            .collect::<Vec<_>>()
    };
    let rows: Vec<Vec<String>> = std::iter::once(header).chain(rows).map(clean).collect();
    let widths: Vec<usize> = (0..rows[0].len())
        .map(|column| {
            rows.iter()
                .filter_map(|row| Some(row.get(column)?.width()))
                .max()
                .unwrap_or(0)
        })
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            // A cell past the header's end is a remark, and needs no alignment.
            let padding = " ".repeat(widths.get(column).map_or(0, |width| width - cell.width()));
            if column < left {
                format!("{cell}{padding}")
            } else {
                format!("{padding}{cell}")
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// A figure with `decimals`, or a dash where there is none.
pub fn figure(value: Option<f64>, decimals: usize) -> String {
    value.map_or_else(|| "-".into(), |value| format!("{value:.decimals$}"))
}
