//! The people whom a run is about, as a teacher types them or saves them from a spreadsheet.

mod account;
mod columns;

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

pub use account::Account;
use account::{accounts_in, is_marked_account, is_server, server_in};
use columns::Column;

use super::{Source, encoding};
use crate::text::excerpt;

const LARGEST_FILE: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub accounts: Vec<Account>,
}

impl Person {
    /// One person with all these names, who goes by the first.
    pub fn called(names: &[String]) -> Option<Person> {
        let (name, others) = names.split_first()?;
        let account = |name: &String| Account {
            server: None,
            name: name.trim().into(),
        };
        Some(Person {
            name: name.trim().into(),
            accounts: others.iter().map(account).collect(),
        })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let accounts = self.accounts.iter().map(|account| account.name.as_str());
        [self.name.as_str()].into_iter().chain(accounts)
    }

    pub fn has_account(&self, name: &str) -> bool {
        let mut accounts = self.accounts.iter();
        accounts.any(|account| is_same_name(&account.name, name))
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.names().any(|own| is_same_name(own, name))
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    let lower = |name| str::chars(name).flat_map(char::to_lowercase);
    lower(one.trim()).eq(lower(other.trim()))
}

pub fn read(path: &Path) -> Result<Vec<Person>> {
    let read = || {
        let mut bytes = Vec::new();
        let stream = Source::file(path).open()?;
        stream.take(LARGEST_FILE).read_to_end(&mut bytes)?;
        ensure!(
            !bytes.contains(&0) && bytes.len() < LARGEST_FILE as usize,
            "it is no list of names; save a spreadsheet as CSV"
        );
        let (encoding, _) = encoding::detect(&bytes, None);
        parse(&encoding.decode(&bytes).0)
    };
    read().with_context(|| format!("cannot use the roster {}", path.display()))
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

fn parse(text: &str) -> Result<Vec<Person>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_remark = |line: &str| {
        // A first column of numbers may have this title.
        let remark = line.trim_start().strip_prefix('#');
        remark.is_some_and(|rest| !rest.starts_with([',', ';', '\t'])) || line.starts_with("sep=")
    };
    let lines = Vec::from_iter(
        text.lines()
            .map(|line| if is_remark(line) { "" } else { line }),
    );
    let mut rows = rows_of(&lines.join("\n"))?;
    let below = rows.get(1).map_or(&[][..], |row| &row.cells);
    let columns = rows
        .first()
        .and_then(|first| Column::of_header(&first.cells, below));
    if columns.is_some() {
        rows.remove(0);
    } else {
        // A teacher may type each line in another way.
        rows.clear();
        for (line, number) in lines.into_iter().zip(1..) {
            rows.push(Row {
                line: number,
                cells: typed_cells(line)?,
            });
        }
    }
    let mut people: Vec<Person> = Vec::new();
    for Row { line, cells } in rows {
        if let Some(person) = person(&cells, columns.as_deref()) {
            add(&mut people, person).with_context(|| format!("line {line}"))?;
        }
    }
    ensure!(!people.is_empty(), "it names nobody");
    Ok(people)
}

/// Those that are not empty. The first of them tells the delimiter.
fn rows_of(text: &str) -> Result<Vec<Row>> {
    let first = text
        .trim_start_matches(['\n', ' '])
        .lines()
        .next()
        .unwrap_or_default();
    let unquoted: String = first.split('"').step_by(2).collect();
    let delimiter = ['\t', ';']
        .into_iter()
        .find(|&mark| unquoted.contains(mark));
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.unwrap_or(',') as u8)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.into_records() {
        let record = record?;
        rows.push(Row {
            line: record.position().map_or(0, csv::Position::line),
            cells: record.iter().map(|cell| cell.trim().into()).collect(),
        });
    }
    rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    Ok(rows)
}

/// A name ends at the first tab, semicolon or comma, unless it is typed as "Name: accounts",
/// "Name - accounts" or "Name (accounts)".
fn typed_cells(line: &str) -> Result<Vec<String>> {
    let line = without_bullet(line.trim_matches(' '));
    let is_name = |name: &str| {
        !name.contains([';', '\t', '"'])
            && name.matches(',').count() <= 1
            && !name.ends_with(char::is_numeric)
            && !name.rsplit([',', ' ']).next().is_some_and(is_server)
    };
    let splits = [
        line.split_once([':', '='])
            .filter(|(_, accounts)| !accounts.starts_with("//")),
        line.split_once(" - ").or(line.split_once(" – ")),
        (line
            .strip_suffix(')')
            .and_then(|rest| rest.split_once(" (")))
        .filter(|(_, accounts)| !is_server(accounts)),
    ];
    if let Some((name, accounts)) = splits.into_iter().flatten().find(|(name, _)| is_name(name)) {
        return Ok(vec![name.trim().into(), accounts.trim().into()]);
    }
    Ok(rows_of(line)?
        .pop()
        .map(|row| row.cells)
        .unwrap_or_default())
}

fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let bullets = [". ", ") ", "- ", "* ", "• "];
    bullets
        .into_iter()
        .find_map(|bullet| after_number.strip_prefix(bullet))
        .unwrap_or(line)
}

fn person(cells: &[String], columns: Option<&[Column]>) -> Option<Person> {
    let mut names = Vec::new();
    let mut surname = None;
    let mut accounts = Vec::new();
    let mut rows_server = None;
    for (place, cell) in cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| !cell.is_empty())
    {
        let usual = if place == 0 {
            Column::Name
        } else {
            Column::Accounts(None)
        };
        match columns
            .and_then(|all| all.get(place).copied())
            .unwrap_or(usual)
        {
            Column::Name | Column::FirstName => names.push(cell.as_str()),
            Column::LastName => surname = Some(cell.as_str()),
            Column::Accounts(None) if is_server(cell) => rows_server = server_in(cell),
            Column::Accounts(server) => accounts.extend(accounts_in(cell, server.or(rows_server))),
            Column::Other => {}
        }
    }
    // Tournament files have "Smith, Ann".
    if let (Some(surname), [first, ..]) = (surname, &names[..]) {
        accounts.extend(Account::parse(&format!("{surname}, {first}"), None));
    }
    names.extend(surname);
    let mut name = names.join(" ");
    if let Some(start) = name.split(' ').position(is_marked_account) {
        let words: Vec<&str> = name.split(' ').collect();
        accounts.splice(..0, accounts_in(&words[start..].join(","), None));
        name = words[..start].join(" ");
    }
    if name.is_empty() {
        name = accounts.first()?.name.clone();
    }
    Some(Person { name, accounts })
}

/// A student may have a line for each account.
fn add(people: &mut Vec<Person>, new: Person) -> Result<()> {
    for other in people
        .iter()
        .filter(|other| !is_same_name(&other.name, &new.name))
    {
        let is_shared = |account: &&Account| {
            // A column without a title may hold a year or a rating.
            other.has_account(&account.name) && account.name.contains(char::is_alphabetic)
        };
        if let Some(account) = new.accounts.iter().find(is_shared) {
            bail!(
                "\"{}\" is an account of both {} and {}; if that column holds no accounts, \
                 give the columns titles",
                excerpt(&account.name, 40),
                excerpt(&other.name, 40),
                excerpt(&new.name, 40)
            );
        }
    }
    match people
        .iter_mut()
        .find(|old| is_same_name(&old.name, &new.name))
    {
        Some(old) => old.accounts.extend(new.accounts),
        None => people.push(new),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roster_reads_the_same_however_it_is_written() {
        for text in [
            "Ann Lee: ann99, AnnL\nBen: big_ben\n",
            "# class 4b\r\n\r\nAnn Lee = ann99; AnnL\r\nBen = @big_ben",
            "Ann Lee,ann99,AnnL\rBen,big_ben,\r,,",
            "Ann Lee, lichess:ann99, chesscom:AnnL\nBen ogs:big_ben",
            "Ann Lee: lichess:ann99 chesscom:AnnL\n- Ben: big_ben (OGS)",
            "sep=;\nSchüler;Lichess;Chess.com;Rating\nAnn Lee;ann99;AnnL;1500\nBen;-;big_ben;1500",
            "Year\tStudent\tAccounts\n4b\tAnn Lee\tann99, AnnL\n4b\tBen\tbig_ben",
            "Last name,First name,Username\nLee,Ann,\"ann99, AnnL\"\n,Ben,big_ben",
            "Timestamp,Your name,Your Lichess username\n2026/09/01 10:11,Ann Lee,\"ann99, AnnL\"\n2026/09/01 10:12,Ben,big_ben",
            "Name,Parent name,Account,Chess.com,Note\nAnn Lee,Mary,ann99,AnnL,\"quick;\ncareless\"\nBen,Joe,big_ben,n/a,Mon 16:00",
            "Vorname;Nachname;Lichess;Benutzername\nAnn;Lee;ann99;AnnL\nBen;;big_ben;",
            "1. Ann Lee - ann99 AnnL\n2) Ben (big_ben)",
            "Ann Lee,lichess,ann99\nAnn Lee,chesscom,AnnL\nBen,lichess,big_ben",
            "Ann Lee,https://lichess.org/@/ann99\nBen,big_ben\nann lee,https://www.chess.com/member/AnnL",
        ] {
            let people = parse(text).unwrap();
            let names: Vec<&str> = people.iter().map(|person| person.name.as_str()).collect();
            assert_eq!(names, ["Ann Lee", "Ben"], "{text}");
            assert!(
                people[0].has_account("ANN99") && people[0].has_account("annl"),
                "{text}"
            );
            assert!(people[1].has_account("big_ben"), "{text}");
            assert!(
                !people[1].is_called("1500") && !people[1].is_called("4b"),
                "{text}"
            );
        }
    }

    #[test]
    fn a_column_or_a_prefix_tells_an_accounts_server() {
        let people = parse("Name,Chess.com,Accounts\nAnn,a,ogs:b\n").unwrap();
        let servers = people[0]
            .accounts
            .iter()
            .map(|account| account.server.as_deref());
        assert_eq!(Vec::from_iter(servers), [Some("chesscom"), Some("ogs")]);
    }

    #[test]
    fn one_account_cannot_be_two_peoples() {
        let error = parse("Ann: x1\n\nBen: X1").unwrap_err();
        assert!(format!("{error:#}").starts_with("line 3: \"X1\" is an account of both"));
    }
}
