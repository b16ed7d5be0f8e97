//! The people whom a run is about, as a teacher types them or saves them from a spreadsheet.

mod account;
mod columns;
mod rows;
mod titles;

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tracing::info;

use account::{Handle, handles_in};
use columns::Table;
use rows::Row;

use super::people::Person;
use super::{Source, encoding};
use crate::record::{NameKey, Server};
use crate::text::{counted, excerpt};

const LARGEST_FILE: u64 = 16 << 20;

/// Says on stderr how it was read.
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
    let Roster { people, layout, .. } =
        read().with_context(|| format!("cannot use the roster {}", path.display()))?;
    info!(
        "{}: {}, {layout}",
        path.display(),
        counted(people.len(), "student")
    );
    Ok(people)
}

#[derive(Debug, Default)]
struct Roster {
    people: Vec<Person>,
    /// Which columns were used.
    layout: String,
    /// The places of the people who have an account of that name, with its server.
    holders: HashMap<NameKey, Vec<(Option<Server>, usize)>>,
}

fn parse(text: &str) -> Result<Roster> {
    let text = rows::without_remarks(text);
    let mut roster = Roster::default();
    if let Some(table) = Table::of(&rows::of_table(&text)?) {
        roster.layout = table.describe();
        for row in &table.rows {
            roster.add(row, table.student(row))?;
        }
    } else {
        roster.layout = "each with the name first and then any accounts".into();
        for row in &rows::of_typed_list(&text)? {
            roster.add(row, typed_student(row))?;
        }
    }
    ensure!(!roster.people.is_empty(), "it names nobody");
    Ok(roster)
}

/// A cell with a server's name tells the server of those after it.
fn typed_student(row: &Row) -> (String, Vec<Handle>) {
    let mut server = None;
    let mut handles = Vec::new();
    for cell in &row.cells[1..] {
        match Server::called(cell) {
            Some(named) => server = Some(named),
            None => handles.extend(handles_in(cell, server)),
        }
    }
    (row.cells[0].clone(), handles)
}

impl Roster {
    /// Two rows are two people, unless both the name and an account come again.
    fn add(&mut self, row: &Row, (name, mut handles): (String, Vec<Handle>)) -> Result<()> {
        let words = Vec::from_iter(name.split_whitespace());
        let marked = words.iter().position(|word| Handle::marked(word).is_some());
        let (name, accounts) = words.split_at(marked.unwrap_or(words.len()));
        handles.splice(..0, handles_in(&accounts.join(","), None));
        if name.is_empty() && handles.is_empty() {
            return Ok(());
        }
        let real_name = (!name.is_empty()).then(|| name.join(" "));
        let same = self.same_person(real_name.as_deref(), &handles);
        let place = same
            .with_context(|| format!("line {}", row.line))?
            .unwrap_or(self.people.len());
        if place == self.people.len() {
            self.people.push(Person {
                real_name,
                ..Person::default()
            });
        }
        for handle in handles {
            // A column without a title may hold a year or a rating.
            if let Handle::Account(server, name) = &handle
                && name.contains(char::is_alphabetic)
            {
                let holders = self.holders.entry(NameKey::of(name)).or_default();
                if !holders.contains(&(*server, place)) {
                    holders.push((*server, place));
                }
            }
            handle.give_to(&mut self.people[place]);
        }
        Ok(())
    }

    /// Whoever has one of these accounts already. It is an error if that is someone else.
    fn same_person(&self, real_name: Option<&str>, handles: &[Handle]) -> Result<Option<usize>> {
        let mut same = None;
        for handle in handles {
            let Handle::Account(server, name) = handle else {
                continue;
            };
            let holders = self.holders.get(&NameKey::of(name)).into_iter().flatten();
            for &(_, place) in
                holders.filter(|(own, _)| own.zip(*server).is_none_or(|(own, new)| own == new))
            {
                let holder = &self.people[place];
                if holder.name_key() != real_name.map(NameKey::of) {
                    bail!(
                        "\"{}\" is an account of both {} and {}; if that column holds no accounts, \
                         give the columns titles",
                        excerpt(name, 40),
                        excerpt(holder.name(), 40),
                        excerpt(real_name.unwrap_or("another row"), 40)
                    );
                }
                same = Some(place);
            }
        }
        Ok(same)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::people::Account;

    fn described(text: &str) -> Vec<String> {
        parse(text)
            .unwrap()
            .people
            .iter()
            .map(Person::describe)
            .collect()
    }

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
            "Name;Vorname;Lichess;Benutzername\nLee;Ann;ann99;AnnL\n;Ben;big_ben;",
            "1,Ann Lee,ann99,AnnL\n2,Ben,big_ben",
            "Name,Lichess,Lichess level,Nickname,Chess.com\nAnn Lee,ann99,quick,Rooks,AnnL\nBen,big_ben,slow,Benny,not yet",
            "1. Ann Lee - ann99 AnnL\n2) Ben (big_ben)",
            "Ann Lee,lichess,ann99,chesscom,AnnL\nBen,lichess,big_ben",
            "Lichess club, autumn 2026\n\nNo;Name;Team name;Last lesson;School Lichess account;Lichess rating;Link\n\
             1;Ann Lee;Rooks;Monday;ann99;1500;https://www.chess.com/member/AnnL?ref=1\n2;Ben;Rooks;4b;big_ben;1500?;",
            "Students,,\nИмя,Lichess,Chess.com\nAnn Lee,ann99,AnnL\nИмя,Lichess,Chess.com\nBen,big_ben,",
            "Name,Konto,Profile,Lichess password\nAnn Lee,ann99,chess.com/member/AnnL,1500\nBen,big_ben,,4b",
        ] {
            let people = parse(text).unwrap().people;
            assert_eq!(
                Vec::from_iter(people.iter().map(Person::name)),
                ["Ann Lee", "Ben"],
                "{text}"
            );
            let is_called = |place: usize, name| people[place].is_called(&Account::typed(name));
            assert!(
                is_called(0, "ANN99") && is_called(0, "annl") && is_called(1, "big_ben"),
                "{text}"
            );
            assert!(
                !["1500", "1500?", "4b", "Rooks"]
                    .iter()
                    .any(|name| is_called(1, name)),
                "{text}"
            );
        }
    }

    #[test]
    fn a_column_a_prefix_or_an_address_tells_an_accounts_server() {
        let text = "Name,Chess.com,Accounts,Link\nAnn,a,ogs:b,https://lichess.org/@/c?tab=all\n";
        assert_eq!(described(text), ["Ann or chesscom:a or ogs:b or lichess:c"]);
        let layout = r#"names from "Name", accounts from "Chess.com", "Accounts" and "Link""#;
        assert_eq!(parse(text).unwrap().layout, layout);
        assert_eq!(
            described("Name,Account,Site\nAnn,a1,OGS"),
            ["Ann or ogs:a1"]
        );
    }

    #[test]
    fn ids_are_no_names() {
        let text =
            "Name,FIDE ID,FIDE rating,OGS\nAnn,99000011,1500,https://online-go.com/player/12/";
        let ann = parse(text).unwrap().people.remove(0);
        assert_eq!(
            (ann.accounts, ann.fide_ids, ann.ogs_ids),
            (vec![], vec![99_000_011], vec![12])
        );
    }

    #[test]
    fn a_student_is_not_taken_for_a_title() {
        assert_eq!(
            described("Dan Fox: dan99\nNick, nick_1"),
            ["Dan Fox or dan99", "Nick or nick_1"]
        );
        assert_eq!(described("Fox, Dan\nLee, Ann"), ["Fox, Dan", "Lee, Ann"]);
    }

    #[test]
    fn two_rows_are_two_people_and_one_account_is_one_persons() {
        let text = "Emma, lichess:e1\nEmma, chesscom:e1\nEmma\nemma, lichess:E1, ogs:e";
        let expected = [
            "Emma or lichess:e1 or lichess:E1 or ogs:e",
            "Emma or chesscom:e1",
            "Emma",
        ];
        assert_eq!(described(text), expected);
        let error = parse("Ann: x1\n\nBen: X1").unwrap_err();
        assert!(format!("{error:#}").starts_with("line 3: \"X1\" is an account of both"));
    }

    #[test]
    fn a_list_of_surnames_and_first_names_has_no_accounts() {
        for text in [
            "Lee, Ann\nFox,Dan\nvan Dijk, Sam",
            "Name\nLee, Ann\nFox, Dan",
        ] {
            let people = parse(text).unwrap().people;
            assert!(people[0].is_called(&Account::typed("Ann Lee")), "{text}");
            assert!(people.iter().all(|person| person.accounts.is_empty()));
        }
    }
}
