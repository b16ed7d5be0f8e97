//! What the columns of a spreadsheet of students hold, by their titles.

use super::account::{is_server, server_in};
use crate::text::has_word;

const NAMES: [&str; 10] = [
    "name", "names", "student", "students", "pupil", "player", "schüler", "nom", "nombre", "naam",
];
const FIRST_NAMES: [&str; 6] = [
    "first", "given", "forename", "vorname", "prénom", "voornaam",
];
const LAST_NAMES: [&str; 8] = [
    "last",
    "family",
    "surname",
    "nachname",
    "familienname",
    "apellido",
    "apellidos",
    "achternaam",
];
const ACCOUNTS: [&str; 18] = [
    "account",
    "accounts",
    "alias",
    "aliases",
    "username",
    "usernames",
    "user",
    "handle",
    "handles",
    "login",
    "nick",
    "nickname",
    "online",
    "id",
    "com",
    "benutzername",
    "pseudo",
    "usuario",
];
/// With one of these, a name or an account is not the student's.
const OTHERS: [&str; 12] = [
    "rating", "rank", "elo", "email", "mail", "parent", "parents", "guardian", "teacher", "coach",
    "school", "class",
];
const FILLERS: [&str; 4] = ["full", "your", "the", "s"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    FirstName,
    LastName,
    Accounts(Option<&'static str>),
    Other,
}

impl Column {
    fn titled(title: &str) -> Column {
        let server = server_in(title);
        if has_word(title, &OTHERS) {
            Column::Other
        } else if server.is_some() || has_word(title, &ACCOUNTS) {
            Column::Accounts(server)
        } else if has_word(title, &FIRST_NAMES) {
            Column::FirstName
        } else if has_word(title, &LAST_NAMES) {
            Column::LastName
        } else if has_word(title, &NAMES) {
            Column::Name
        } else {
            Column::Other
        }
    }

    /// The columns, if `cells` are their titles and no student. `next` is the row below.
    pub fn of_header(cells: &[String], next: &[String]) -> Option<Vec<Column>> {
        // A server's name may also stand in every row.
        let is_titled_by_server = |(place, cell): (usize, &String)| {
            is_server(cell) && !next.get(place).is_some_and(|below| is_server(below))
        };
        let has_no_account = !cells
            .iter()
            .any(|cell| cell.contains(|c: char| c.is_numeric()));
        let has_titles = cells.iter().any(|cell| is_title_of_names(cell))
            || (has_no_account && cells.iter().enumerate().any(is_titled_by_server));
        let mut columns: Vec<Column> = cells.iter().map(|cell| Column::titled(cell)).collect();
        // The title may be in any language.
        let has_names = columns.contains(&Column::Name) || columns.contains(&Column::FirstName);
        if !has_names && columns.first() == Some(&Column::Other) {
            columns[0] = Column::Name;
        }
        has_titles.then_some(columns)
    }
}

fn is_title_of_names(cell: &str) -> bool {
    let titles = [&NAMES[..], &FIRST_NAMES, &LAST_NAMES].concat();
    let lower = cell.to_lowercase();
    let mut words = lower
        .trim_end_matches([':', '?'])
        .split([' ', '_', '-', '\'']);
    has_word(cell, &titles) && words.all(|word| titles.contains(&word) || FILLERS.contains(&word))
}
