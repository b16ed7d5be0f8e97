//! A roster's text as rows of cells.

use anyhow::Result;

use crate::record::Server;

/// So many lines tell the delimiter.
const SAMPLE_LINES: usize = 20;

pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// With an empty line for each remark.
pub fn without_remarks(text: &str) -> String {
    let is_remark = |line: &str| {
        // A first column of numbers may have this title.
        let remark = line.trim_start().strip_prefix('#');
        remark.is_some_and(|rest| !rest.starts_with([',', ';', '\t'])) || line.starts_with("sep=")
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Vec::from_iter(
        text.lines()
            .map(|line| if is_remark(line) { "" } else { line }),
    )
    .join("\n")
}

/// As a spreadsheet saves them, without the empty ones.
pub fn of_table(text: &str) -> Result<Vec<Row>> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter(text))
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.into_records() {
        let record = record?;
        rows.push(Row {
            line: record.position().map_or(0, csv::Position::line),
            cells: record.iter().map(|cell| cell.trim().into()).collect(),
        });
    }
    rows.retain(|row| row.filled() > 0);
    Ok(rows)
}

/// The one that most lines have. A comma is the last choice, since names and lists have it too.
fn delimiter(text: &str) -> u8 {
    let unquoted: String = text
        .split('"')
        .step_by(2)
        .take(100 * SAMPLE_LINES)
        .collect();
    let lines = || {
        unquoted
            .lines()
            .filter(|line| !line.trim().is_empty())
            .take(SAMPLE_LINES)
    };
    let count = |mark: &u8| {
        lines()
            .filter(|line| line.contains(char::from(*mark)))
            .count()
    };
    b",;\t".iter().copied().max_by_key(count).unwrap_or(b',')
}

/// A teacher may type each line in another way.
pub fn of_typed_list(text: &str) -> Result<Vec<Row>> {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let has_names_alone = are_surnames_and_first_names(&lines);
    let mut rows = Vec::new();
    for (text, line) in text.lines().zip(1..) {
        let cells = if has_names_alone {
            vec![text.trim().into()]
        } else {
            typed_cells(text)?
        };
        rows.push(Row { line, cells });
    }
    rows.retain(|row| row.filled() > 0);
    Ok(rows)
}

/// "Lee, Ann", as opposed to "Ann Lee, AnnL". Most surnames are one plain word, and the others may
/// be such as "McDonald" and "van Dijk".
fn are_surnames_and_first_names(lines: &[&str]) -> bool {
    let names = Vec::from_iter(lines.iter().filter_map(|line| line.split_once(',')));
    let is_in_a_name = |c: char| c.is_alphabetic() || " -.'’".contains(c);
    let fits =
        |(last, first): &(&str, &str)| last.chars().all(is_in_a_name) && is_proper_name(first);
    let is_plain = |last: &str| is_proper_name(last) && !last.trim().contains(' ');
    let plain = names.iter().filter(|(last, _)| is_plain(last)).count();
    names.len() == lines.len() && names.iter().all(fits) && 2 * plain >= names.len()
}

/// Capitalised words, as few accounts are.
pub fn is_proper_name(text: &str) -> bool {
    text.trim().split([' ', '-']).all(|word| {
        let mut letters = word.chars();
        letters.next().is_some_and(char::is_uppercase)
            && letters.all(|c| c.is_lowercase() || c == '.')
    })
}

/// A name ends at the first tab, semicolon or comma, unless it is typed as "Name: accounts",
/// "Name - accounts" or "Name (accounts)".
fn typed_cells(line: &str) -> Result<Vec<String>> {
    let line = without_bullet(line.trim_matches(' '));
    let is_server =
        |word: &str| Server::called(word).is_some() || word.eq_ignore_ascii_case("fide");
    let is_name = |name: &str| {
        !name.contains([';', '\t', '"', '/'])
            && name.matches(',').count() <= 1
            && !name.ends_with(char::is_numeric)
    };
    // "Dan Fox: dan99" has a surname before its colon, and "Dan fox:dan99" a server.
    let ends_name = |&(name, accounts): &(&str, &str)| {
        let last_word = name.rsplit([',', ' ']).next().unwrap_or_default();
        let is_surname = last_word == "Fox" && accounts.starts_with(' ') && !name.contains(',');
        !accounts.starts_with("//") && (is_surname || !is_server(last_word))
    };
    let splits = [
        line.split_once([':', '=']).filter(ends_name),
        line.split_once(" - ").or(line.split_once(" – ")),
        (line
            .strip_suffix(')')
            .and_then(|rest| rest.split_once(" (")))
        .filter(|(_, accounts)| !is_server(accounts)),
    ];
    if let Some((name, accounts)) = splits.into_iter().flatten().find(|(name, _)| is_name(name)) {
        return Ok(vec![name.trim().into(), accounts.trim().into()]);
    }
    let delimiter = ['\t', ';']
        .into_iter()
        .find(|&mark| line.contains(mark))
        .unwrap_or(',');
    if !line.contains('"') {
        return Ok(line
            .split(delimiter)
            .map(|cell| cell.trim().into())
            .collect());
    }
    Ok(of_table(line)?
        .pop()
        .map(|row| row.cells)
        .unwrap_or_default())
}

fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let bullets = [". ", ") ", "- ", "* ", "• "];
    let after_bullet = bullets
        .into_iter()
        .find_map(|bullet| after_number.strip_prefix(bullet));
    let after_column = after_number
        .strip_prefix([',', ';', '\t'])
        .filter(|_| after_number.len() < line.len());
    after_bullet.or(after_column).unwrap_or(line)
}
