//! Aligned columns for the terminal.

use unicode_width::UnicodeWidthStr;

use crate::text::one_line;

/// The first `left` columns are text and align left; the rest are figures and align right.
pub fn table(header: &[&str], left: usize, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut lines = vec![safe_cells(header)];
    lines.extend(rows.into_iter().map(|row| safe_cells(&row)));
    let mut widths = vec![0; header.len()];
    for cells in &lines {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.width().max(*width);
        }
    }
    lines
        .iter()
        .map(|cells| aligned(cells, &widths, left))
        .collect()
}

fn safe_cells(cells: &[impl AsRef<str>]) -> Vec<String> {
    cells
        .iter()
        .map(|cell| one_line(cell.as_ref()).into_owned())
        .collect()
}

fn aligned(cells: &[String], widths: &[usize], left: usize) -> String {
    let mut padded = Vec::new();
    for (column, cell) in cells.iter().enumerate() {
        // A cell past the header's end is a remark, and needs no alignment.
        let padding = " ".repeat(widths.get(column).map_or(0, |width| width - cell.width()));
        padded.push(if column < left {
            format!("{cell}{padding}")
        } else {
            format!("{padding}{cell}")
        });
    }
    padded.join("  ").trim_end().to_owned() + "\n"
}

/// A figure with `decimals`, or a dash where there is none.
pub fn figure(value: Option<f64>, decimals: usize) -> String {
    or_dash(value.map(|value| format!("{value:.decimals$}")))
}

pub fn or_dash(text: Option<String>) -> String {
    text.unwrap_or_else(|| "-".into())
}

/// A share from 0 to 1 as "52.5%".
pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
