//! Whom a command line is about.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tracing::warn;

use crate::cli::usage::usage;
use crate::input::people::{Account, People, Person};
use crate::input::roster;
use crate::input::servers::{Client, Profile, Remote};
use crate::record::{NameKey, Server};
use crate::run::names_by_number;

/// Those of a roster, or one person with all the `names`, or else the holders of the accounts
/// among the `inputs`.
pub fn selected(roster: Option<&Path>, names: &[String], inputs: &[PathBuf]) -> Result<People> {
    let accounts = Vec::from_iter(names.iter().map(|name| Account::typed(name)));
    let Some(path) = roster else {
        let person = (!accounts.is_empty()).then(|| vec![Person::with_accounts(accounts)]);
        return Ok(People::new(
            person.unwrap_or_else(|| account_holders(inputs)),
        ));
    };
    let mut students = roster::read(path)?;
    name_numbered_accounts(&mut students, inputs);
    for account in &accounts {
        if !students.iter().any(|person| person.is_called(account)) {
            let suggestion =
                nearest(&account.name, &students).map(|name| format!("; the nearest is {name}"));
            let suggestion = suggestion.unwrap_or_default();
            return Err(usage(format!(
                "{account} is not in {}{suggestion}",
                path.display()
            )));
        }
    }
    let mut people = People::new(students);
    if !accounts.is_empty() {
        people.narrow_to(&accounts);
    }
    Ok(people)
}

fn nearest<'a>(name: &str, students: &'a [Person]) -> Option<&'a str> {
    let names = students.iter().flat_map(Person::names);
    NameKey::of(name)
        .nearest(names, |name| name)
        .first()
        .copied()
}

/// Whoever names one name on two servers means one person.
fn account_holders(inputs: &[PathBuf]) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::new();
    for input in inputs {
        let profile = match Remote::named(input) {
            Some(Ok(Remote::Profile(profile))) => profile,
            // Its download tells a fault.
            Some(Ok(Remote::OgsPlayer(id)))
                if let Ok(profile) = Profile::of_ogs_player(&Client::default(), id) =>
            {
                profile
            }
            _ => continue,
        };
        let account = Account::from(profile);
        let key = NameKey::of(&account.name);
        match people
            .iter_mut()
            .find(|person| NameKey::of(person.name()) == key)
        {
            Some(person) => person.accounts.push(account),
            None => people.push(Person::with_accounts([account])),
        }
    }
    people
}

/// No game has an account's number, so its name comes from an earlier fetch or else from OGS.
fn name_numbered_accounts(students: &mut [Person], inputs: &[PathBuf]) {
    if students.iter().all(|person| person.ogs_ids.is_empty()) {
        return;
    }
    let fetched = names_by_number(inputs);
    let client = Client::default();
    for person in students {
        for id in person.ogs_ids.clone() {
            let ask = || Ok(Profile::of_ogs_player(&client, id)?.name);
            match fetched.get(&id).cloned().map_or_else(ask, anyhow::Ok) {
                Ok(name) => person.accounts.push(Account {
                    server: Some(Server::Ogs),
                    name,
                }),
                Err(error) => warn!(
                    "cannot tell the name of {}'s account on OGS, so add it to the roster: {error:#}",
                    person.name()
                ),
            }
        }
    }
}
