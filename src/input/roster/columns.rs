//! What the columns of a spreadsheet of students hold.

use std::collections::HashSet;

use super::account::{Handle, handles_in, is_blank, looks_like_handle, marked_in};
use super::rows::{Row, is_proper_name};
use super::titles::{Title, mentions_names};
use crate::record::{NameKey, Server};
use crate::text::{excerpt, listed};

/// How far down the titles may stand.
const MOST_ROWS_ABOVE: usize = 10;
const YES_OR_NO: [&str; 9] = ["yes", "y", "n", "x", "true", "false", "ja", "nein", "✓"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Name,
    FirstName,
    LastName,
    Accounts(Option<Server>),
    /// Only the cells that say where they belong, as a profile's address does.
    MarkedAccounts,
    FideIds,
    /// The server of the row's accounts.
    Servers,
    Unused,
}

pub struct Table<'a> {
    titles: &'a [String],
    columns: Vec<Column>,
    pub rows: Vec<&'a Row>,
}

impl Table<'_> {
    /// `None` unless one of the first `rows` holds titles.
    pub fn of(rows: &[Row]) -> Option<Table<'_>> {
        let place = header_place(rows)?;
        let titles = &rows[place].cells;
        // A sheet of several classes repeats its titles.
        let rows = Vec::from_iter(rows[place + 1..].iter().filter(|row| row.cells != *titles));
        let all = Vec::from_iter(
            titles
                .iter()
                .enumerate()
                .map(|(place, title)| Cells::of(title, place, &rows)),
        );
        let mut columns = Vec::from_iter(all.iter().map(Cells::column));
        settle_accounts(&mut columns, &all);
        settle_names(&mut columns, &all);
        Some(Table {
            titles,
            columns,
            rows,
        })
    }

    /// The student's name, which may be empty, and what tells their games.
    pub fn student(&self, row: &Row) -> (String, Vec<Handle>) {
        let cells = || {
            self.columns
                .iter()
                .zip(&row.cells)
                .filter(|(_, cell)| !cell.is_empty())
        };
        let cell_of = |wanted| {
            cells()
                .find(|(column, _)| **column == wanted)
                .map(|(_, cell)| &**cell)
        };
        let rows_server = cell_of(Column::Servers).and_then(Server::called);
        let mut handles = Vec::new();
        for (&column, cell) in cells() {
            match column {
                Column::Accounts(server) => {
                    handles.extend(handles_in(cell, server.or(rows_server)))
                }
                Column::MarkedAccounts => handles.extend(marked_in(cell)),
                Column::FideIds => {
                    handles.extend(Handle::fide_id(cell).or_else(|| Handle::marked(cell)))
                }
                _ => {}
            }
        }
        if self.titles.len() == 1 && row.cells.iter().all(|cell| is_proper_name(cell)) {
            // Under a lone title, the comma of "Lee, Ann" parts no columns.
            return (row.cells.join(", "), handles);
        }
        let parts = [Column::FirstName, Column::Name, Column::LastName].map(cell_of);
        (
            Vec::from_iter(parts.into_iter().flatten()).join(" "),
            handles,
        )
    }

    /// `names from "Name", accounts from "Lichess" and "Link"`.
    pub fn describe(&self) -> String {
        let titles = |is_wanted: fn(&Column) -> bool| {
            let own = self
                .columns
                .iter()
                .zip(self.titles)
                .filter(|(column, _)| is_wanted(column));
            listed(
                own.map(|(_, title)| format!("\"{}\"", excerpt(title, 40))),
                "and",
            )
        };
        let uses = [
            (
                "names",
                titles(|column| {
                    matches!(column, Column::Name | Column::FirstName | Column::LastName)
                }),
            ),
            (
                "accounts",
                titles(|column| matches!(column, Column::Accounts(_) | Column::MarkedAccounts)),
            ),
            ("FIDE ids", titles(|column| *column == Column::FideIds)),
        ];
        let used = uses.iter().filter(|(_, titles)| !titles.is_empty());
        Vec::from_iter(used.map(|(what, titles)| format!("{what} from {titles}"))).join(", ")
    }
}

/// The row with the most titles. Those above it are a heading, and so have fewer cells.
fn header_place(rows: &[Row]) -> Option<usize> {
    let mut best: Option<(usize, usize)> = None;
    for (place, row) in rows.iter().enumerate().take(MOST_ROWS_ABOVE) {
        let count = count_titles(row, &rows[place + 1..]);
        let is_below_heading = rows[..place].iter().all(|above| {
            above.cells.iter().all(|cell| marked_in(cell).is_empty())
                && (count > 1 || above.filled() < row.filled() || is_lone_title(row))
        });
        let is_better =
            |(above, most): (usize, usize)| (count, row.filled()) > (most, rows[above].filled());
        if count > 0 && is_below_heading && best.is_none_or(is_better) {
            best = Some((place, count));
        }
    }
    best.map(|(place, _)| place)
}

fn is_lone_title(row: &Row) -> bool {
    row.filled() == 1 && row.cells.iter().any(|cell| Title::of(cell).is_of_names())
}

/// None unless the row has one for the names or for a server, since "Nick" may be a student.
fn count_titles(row: &Row, below: &[Row]) -> usize {
    let has_handle = |cell: &String| looks_like_handle(cell) && Title::of(cell) == Title::Unknown;
    let mut is_header = false;
    let mut count = 0;
    for (place, cell) in row.cells.iter().enumerate() {
        if !marked_in(cell).is_empty() {
            return 0;
        }
        let title = Title::of(cell);
        is_header |= match title {
            // A server's name may also stand in every row, and Fox is a surname too.
            Title::Accounts {
                server: Some(server),
                is_plain,
            } => {
                let mut under = below
                    .iter()
                    .take(MOST_ROWS_ABOVE)
                    .filter(|other| other.cells != row.cells)
                    .filter_map(|row| row.cells.get(place));
                (server != Server::Fox || is_plain && place > 0 && !below.is_empty())
                    && (!is_plain || !row.cells.iter().any(has_handle))
                    && row.filled() > 1
                    && !under.any(|cell| Server::called(cell).is_some())
            }
            _ => title.is_of_names(),
        };
        count += usize::from(
            title.is_plain()
                || matches!(
                    title,
                    Title::Accounts {
                        server: Some(_),
                        ..
                    }
                ),
        );
    }
    if is_header { count } else { 0 }
}

/// One column's cells that say something.
struct Cells<'a> {
    title: &'a str,
    filled: Vec<&'a str>,
}

impl<'a> Cells<'a> {
    fn of(title: &'a str, place: usize, rows: &[&'a Row]) -> Cells<'a> {
        let cells = rows.iter().filter_map(|row| row.cells.get(place));
        let filled = cells
            .map(String::as_str)
            .filter(|cell| !is_blank(cell))
            .collect();
        Cells { title, filled }
    }

    /// It holds for a column without cells too.
    fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        2 * self.filled.iter().filter(|cell| holds(cell)).count() >= self.filled.len()
    }

    /// A team or a level comes again and again, and an account only with its owner.
    fn are_distinct(&self) -> bool {
        let distinct: HashSet<&&str> = self.filled.iter().collect();
        4 * distinct.len() > 3 * self.filled.len()
    }

    fn column(&self) -> Column {
        let title = Title::of(self.title);
        let has_marked = self.filled.iter().any(|cell| !marked_in(cell).is_empty());
        match title {
            Title::NotTheStudents => Column::Unused,
            _ if title.is_of_names() && !self.mostly(is_name) && !has_marked => Column::Unused,
            Title::Name => Column::Name,
            Title::FirstName => Column::FirstName,
            Title::LastName => Column::LastName,
            Title::Fide
                if self
                    .filled
                    .iter()
                    .any(|cell| Handle::fide_id(cell).is_some()) =>
            {
                Column::FideIds
            }
            _ if self.filled.is_empty() => Column::Unused,
            _ if self.mostly(|cell| Server::called(cell).is_some()) => Column::Servers,
            Title::Accounts { server, is_plain } if self.hold_accounts(is_plain) => {
                Column::Accounts(server)
            }
            _ if has_marked && self.are_distinct() => Column::MarkedAccounts,
            Title::Unknown
                if self.hold_accounts(false)
                    && self.filled.iter().all(|cell| is_unmistakable_account(cell)) =>
            {
                Column::Accounts(None)
            }
            _ => Column::Unused,
        }
    }

    fn hold_accounts(&self, has_plain_title: bool) -> bool {
        self.mostly(may_be_account)
            && (has_plain_title || self.are_distinct() && self.mostly(is_one_name))
    }
}

fn is_name(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).count()
        > cell.chars().filter(|c| c.is_numeric()).count()
        && !cell.contains(['@', '/'])
}

/// As opposed to a rating, a rank, a date, a tick or an e-mail address.
fn may_be_account(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let unit = lower.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let is_rank = unit.len() < lower.len() && ["k", "kyu", "d", "dan", "p"].contains(&unit);
    let is_mail = cell
        .split_whitespace()
        .any(|word| word.rfind('@').is_some_and(|at| at > 0));
    cell.contains(char::is_alphabetic) && !is_rank && !is_mail && !YES_OR_NO.contains(&&*lower)
}

fn is_one_name(cell: &str) -> bool {
    !cell.contains(' ') || !marked_in(cell).is_empty()
}

/// Such as "ann99" and "big_ben", and not "4b" or "S1023".
fn is_unmistakable_account(cell: &str) -> bool {
    let is_plain = cell
        .chars()
        .all(|c| c.is_alphanumeric() || c == '_' || c == '-');
    is_plain && looks_like_handle(cell) && cell.chars().filter(|c| c.is_lowercase()).count() >= 3
}

/// Beside a column called "Lichess", "Lichess level" holds no accounts, and nor does a "Nickname"
/// that is full of first names.
fn settle_accounts(columns: &mut [Column], all: &[Cells]) {
    let plain_server = |(column, cells): (&Column, &Cells)| match column {
        Column::Accounts(server) if Title::of(cells.title).is_plain() => *server,
        _ => None,
    };
    let servers = Vec::from_iter(columns.iter().zip(all).filter_map(plain_server));
    for (column, cells) in columns.iter_mut().zip(all) {
        let is_something_else = match *column {
            Column::Accounts(Some(server)) => {
                servers.contains(&server)
                    && !Title::of(cells.title).is_plain()
                    && !cells.filled.iter().any(|cell| looks_like_handle(cell))
            }
            Column::Accounts(None) => {
                !servers.is_empty() && cells.filled.iter().all(|cell| is_proper_name(cell))
            }
            _ => false,
        };
        if is_something_else {
            *column = Column::Unused;
        }
    }
}

/// Leaves one column for each part of a name, and finds one by its cells if no title tells it.
fn settle_names(columns: &mut [Column], all: &[Cells]) {
    let place_of = |columns: &[Column], wanted| columns.iter().position(|&own| own == wanted);
    for part in [Column::Name, Column::FirstName, Column::LastName] {
        let own = columns.iter_mut().filter(|column| **column == part);
        own.skip(1).for_each(|column| *column = Column::Unused);
    }
    let [whole, first, last] =
        [Column::Name, Column::FirstName, Column::LastName].map(|part| place_of(columns, part));
    match (whole, first.or(last)) {
        // "Name" beside "Vorname" is the surname, unless it holds both.
        (Some(whole), Some(part)) if holds_part(&all[whole], &all[part]) => {
            first
                .into_iter()
                .chain(last)
                .for_each(|place| columns[place] = Column::Unused);
        }
        (None, None) => {
            let unused = (0..columns.len()).filter(|&place| columns[place] == Column::Unused);
            let fitting = unused.filter(|&place| {
                let cells = &all[place];
                Title::of(cells.title) == Title::Unknown
                    && !cells.filled.is_empty()
                    && cells.mostly(is_name)
            });
            let likeliest = fitting.min_by_key(|&place| {
                (
                    !all[place].are_distinct(),
                    !mentions_names(all[place].title),
                )
            });
            likeliest
                .into_iter()
                .for_each(|place| columns[place] = Column::Name);
        }
        _ => {}
    }
}

fn holds_part(whole: &Cells, part: &Cells) -> bool {
    let first = whole.filled.first().zip(part.filled.first());
    first.is_some_and(|(whole, part)| {
        let [whole, part] = [whole, part].map(|name| format!(" {} ", NameKey::of(name).as_str()));
        whole != part && whole.contains(&part)
    })
}
