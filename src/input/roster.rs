//! The people whom a run is about, as a teacher types them or saves them from a spreadsheet.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{Source, encoding};
use crate::text::{excerpt, has_word};

const LARGEST_FILE: u64 = 1 << 20;
const SERVERS: [&str; 12] = [
    "lichess",
    "chesscom",
    "chess.com",
    "ogs",
    "kgs",
    "fox",
    "tygem",
    "igs",
    "pandanet",
    "wbaduk",
    "fide",
    "goquest",
];
/// What stands between a server's address and an account's name.
const PROFILE_PATHS: [&str; 4] = ["/@/", "/member/", "/player/", "/user/view/"];
const NAME_TITLES: [&str; 6] = ["name", "names", "student", "students", "pupil", "player"];
const FIRST_NAME_TITLES: [&str; 3] = ["first", "given", "forename"];
const LAST_NAME_TITLES: [&str; 3] = ["last", "family", "surname"];
const ACCOUNT_TITLES: [&str; 15] = [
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
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub accounts: Vec<Account>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// In lower case, if the roster tells it.
    pub server: Option<String>,
    pub name: String,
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

impl Account {
    /// Reads "ann99", "@ann99", "lichess:ann99", "ann99 (lichess)" and a profile's address.
    fn parse(text: &str, columns_server: Option<&str>) -> Option<Account> {
        let text = text.trim();
        let suffixed = text
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('));
        let (server, name) = if let Some((site, name)) = split_profile(text) {
            (server_in(site), name)
        } else if let Some((server, name)) = text.split_once(':')
            && is_server(server)
        {
            (server_in(server), name)
        } else if let Some((name, server)) = suffixed
            && is_server(server)
        {
            (server_in(server), name)
        } else {
            (columns_server, text)
        };
        let name = name.trim().trim_start_matches('@');
        (!["", "-", "–"].contains(&name)).then(|| Account {
            server: server.map(|server| server.replace('.', "")),
            name: name.into(),
        })
    }
}

fn split_profile(text: &str) -> Option<(&str, &str)> {
    let (site, path) = PROFILE_PATHS
        .iter()
        .find_map(|mark| text.split_once(mark))?;
    // OGS puts a number before the name.
    let mut parts = path.split('/').filter(|part| !part.is_empty());
    let name = match server_in(site) {
        Some("ogs") => parts.next_back(),
        _ => parts.next(),
    };
    Some((site, name?))
}

fn is_server(text: &str) -> bool {
    SERVERS.contains(&text.trim().to_lowercase().as_str())
}

fn server_in(text: &str) -> Option<&'static str> {
    let text = text.to_lowercase().replace("online-go", "ogs");
    let is_named = |server: &&str| text.contains("chess.com") && *server == "chess.com";
    let named = SERVERS.into_iter().find(is_named);
    named.or_else(|| {
        SERVERS
            .into_iter()
            .find(|server| has_word(&text, &[server]))
    })
}

/// What a spreadsheet's column holds, by its title.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    FirstName,
    LastName,
    Accounts(Option<&'static str>),
    Other,
}

impl Column {
    fn titled(title: &str) -> Column {
        let server = server_in(title);
        if has_word(title, &["rating", "rank", "elo", "email", "mail"]) {
            Column::Other
        } else if server.is_some() || has_word(title, &ACCOUNT_TITLES) {
            Column::Accounts(server)
        } else if has_word(title, &FIRST_NAME_TITLES) {
            Column::FirstName
        } else if has_word(title, &LAST_NAME_TITLES) {
            Column::LastName
        } else if has_word(title, &NAME_TITLES) {
            Column::Name
        } else {
            Column::Other
        }
    }

    /// The columns, if `cells` are their titles and no student.
    fn of_header(cells: &[String]) -> Option<Vec<Column>> {
        let is_title = |cell: &String| {
            let lower = cell.to_lowercase();
            let mut words = lower.split([' ', '_', '-']);
            let titles = [
                &NAME_TITLES[..],
                &FIRST_NAME_TITLES,
                &LAST_NAME_TITLES,
                &["full"],
            ];
            words.all(|word| titles.concat().contains(&word))
        };
        let has_titles = cells.iter().any(|cell| is_server(cell)) || is_title(&cells[0]);
        let mut columns: Vec<Column> = cells.iter().map(|cell| Column::titled(cell)).collect();
        if !columns.contains(&Column::Name) && !columns.contains(&Column::FirstName) {
            // The title may be in any language.
            if columns[0] == Column::Other {
                columns[0] = Column::Name;
            }
        }
        (has_titles || cells[1..].iter().any(is_title)).then_some(columns)
    }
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

fn parse(text: &str) -> Result<Vec<Person>> {
    let mut people: Vec<Person> = Vec::new();
    let mut columns = None;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    for (line, number) in text.lines().zip(1..) {
        if line.trim_start().starts_with('#') || line.starts_with("sep=") {
            continue;
        }
        let cells = cells(line)?;
        if cells.iter().all(String::is_empty) {
            continue;
        }
        if people.is_empty() && columns.is_none() {
            columns = Column::of_header(&cells);
            if columns.is_some() {
                continue;
            }
        }
        if let Some(person) = person(&cells, columns.as_deref()) {
            add(&mut people, person).with_context(|| format!("line {number}"))?;
        }
    }
    ensure!(!people.is_empty(), "it names nobody");
    Ok(people)
}

/// A name ends at the first tab, semicolon or comma, unless it is typed as "Name: accounts".
fn cells(line: &str) -> Result<Vec<String>> {
    let line = line.trim_start_matches(' ');
    let line = line.strip_prefix("- ").unwrap_or(line);
    if !line.contains(['\t', '"'])
        && let Some((name, accounts)) = line.split_once([':', '='])
        && !accounts.starts_with("//")
        && !name.contains(';')
        && !name.rsplit([',', ' ']).next().is_some_and(is_server)
    {
        return Ok(vec![name.trim().into(), accounts.trim().into()]);
    }
    let unquoted: String = line.split('"').step_by(2).collect();
    let delimiter = ['\t', ';']
        .into_iter()
        .find(|&mark| unquoted.contains(mark));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter.unwrap_or(',') as u8)
        .from_reader(line.as_bytes());
    let record = reader.records().next().transpose()?.unwrap_or_default();
    Ok(record.iter().map(|cell| cell.trim().into()).collect())
}

fn person(cells: &[String], columns: Option<&[Column]>) -> Option<Person> {
    let mut names = Vec::new();
    let mut surname = None;
    let mut accounts = Vec::new();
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
            Column::Accounts(server) => accounts.extend(accounts_in(cell, server)),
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

fn is_marked_account(word: &str) -> bool {
    let has_server = word
        .split_once(':')
        .is_some_and(|(server, _)| is_server(server));
    has_server || split_profile(word).is_some()
}

/// A cell may be one name with a comma or a space in it, or a list, so it counts as both.
fn accounts_in(cell: &str, server: Option<&str>) -> Vec<Account> {
    let mut accounts = Vec::new();
    for part in cell.split([',', ';', '|']) {
        let words: Vec<&str> = part.split_whitespace().collect();
        if words.len() > 1
            && words
                .iter()
                .any(|word| is_marked_account(word) && !word.ends_with(':'))
        {
            accounts.extend(words.iter().filter_map(|word| Account::parse(word, server)));
        } else {
            accounts.extend(Account::parse(part, server));
        }
    }
    if cell.matches(',').count() == 1 && server.is_none() && !cell.contains(':') {
        accounts.extend(Account::parse(cell, None));
    }
    accounts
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
