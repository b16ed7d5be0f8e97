//! The people whom a run is about, and which of them played a side.
//!
//! An account matches the games of its server and those that name none. A real name matches the
//! games that name no server, and those of a server on which its owner has no account.

use std::collections::{HashMap, HashSet};

use super::{Account, Person};
use crate::record::{Identity, NameKey, Server};

/// Each is known by their place in the list that this was made from.
#[derive(Clone, Debug, Default)]
pub struct People {
    all: Vec<Person>,
    /// Those who are not wanted are still known, so that their games go to nobody else.
    is_wanted: Vec<bool>,
    by_account: HashMap<NameKey, Vec<(Option<Server>, usize)>>,
    by_real_name: HashMap<NameKey, Vec<usize>>,
    /// With those that the games have shown.
    by_fide_id: HashMap<u64, usize>,
    /// Where the games have shown an account that was listed without its server.
    found_on: HashSet<(usize, Server)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    One(usize),
    /// Namesakes, whom the game does not tell apart.
    Several,
    Nobody,
}

impl People {
    pub fn new(all: Vec<Person>) -> People {
        let mut people = People::default();
        for (place, person) in all.iter().enumerate() {
            for Account { server, name } in &person.accounts {
                let holders = people.by_account.entry(NameKey::of(name)).or_default();
                holders.push((*server, place));
            }
            if let Some(key) = person.name_key() {
                people.by_real_name.entry(key).or_default().push(place);
            }
            people
                .by_fide_id
                .extend(person.fide_ids.iter().map(|&id| (id, place)));
        }
        people.is_wanted = vec![true; all.len()];
        people.all = all;
        people
    }

    /// Keeps as wanted only those whom one of the `names` means.
    pub fn narrow_to(&mut self, names: &[Account]) {
        let is_named = |person: &Person| names.iter().any(|name| person.is_called(name));
        self.is_wanted = self.all.iter().map(is_named).collect();
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn get(&self, place: usize) -> &Person {
        &self.all[place]
    }

    /// With their places.
    pub fn wanted(&self) -> impl Iterator<Item = (usize, &Person)> {
        self.all
            .iter()
            .enumerate()
            .filter(|&(place, _)| self.is_wanted[place])
    }

    pub(super) fn shares_real_name(&self, place: usize) -> bool {
        let key = self.all[place].name_key();
        key.is_some_and(|key| self.by_real_name[&key].len() > 1)
    }

    /// Which of the wanted people it is.
    pub fn find(&self, identity: &Identity) -> Match {
        match self.candidates(identity)[..] {
            [only] if self.is_wanted[only] => Match::One(only),
            ref several if several.iter().any(|&place| self.is_wanted[place]) => Match::Several,
            _ => Match::Nobody,
        }
    }

    /// Whether any game may tell on which server an account is, and so whose a real name is there.
    pub fn has_accounts_to_place(&self) -> bool {
        let is_loose = |account: &Account| account.server.is_none();
        let mut people = self.all.iter();
        people.any(|person| person.real_name.is_some() && person.accounts.iter().any(is_loose))
    }

    /// Takes in what one side of a game shows: a person's FIDE id, or the server of their account.
    pub fn learn(&mut self, identity: &Identity) {
        if let (Some(id), &[only]) = (identity.fide_id, &self.candidates(identity)[..]) {
            self.by_fide_id.insert(id, only);
        }
        if let (Some(server), &[only]) = (identity.server, &self.account_holders(identity)[..]) {
            self.found_on.insert((only, server));
        }
    }

    fn candidates(&self, identity: &Identity) -> Vec<usize> {
        if let Some(&owner) = identity.fide_id.and_then(|id| self.by_fide_id.get(&id)) {
            return vec![owner];
        }
        let mut found = self.account_holders(identity);
        if found.is_empty() {
            found.extend(self.by_real_name.get(&identity.name).into_iter().flatten());
            found.retain(|&place| {
                !identity
                    .server
                    .is_some_and(|server| self.plays_on(place, server))
            });
        }
        // Whoever has a listed id has no other.
        found.retain(|&place| identity.fide_id.is_none() || self.all[place].fide_ids.is_empty());
        found
    }

    fn account_holders(&self, identity: &Identity) -> Vec<usize> {
        let holders = self.by_account.get(&identity.name).into_iter().flatten();
        let fits = |server: Option<Server>| {
            server
                .zip(identity.server)
                .is_none_or(|(own, its)| own == its)
        };
        let mut found = Vec::from_iter(
            holders
                .filter(|(server, _)| fits(*server))
                .map(|&(_, place)| place),
        );
        found.dedup();
        found
    }

    fn plays_on(&self, place: usize, server: Server) -> bool {
        self.all[place].has_account_on(server) || self.found_on.contains(&(place, server))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn people(rows: &[(&str, &str)]) -> People {
        let person = |&(name, accounts): &(&str, &str)| Person {
            real_name: Some(name.into()),
            ..Person::with_accounts(accounts.split_whitespace().map(Account::typed))
        };
        People::new(rows.iter().map(person).collect())
    }

    fn side(typed: &str, fide_id: Option<u64>) -> Identity {
        let Account { server, name } = Account::typed(typed);
        Identity {
            name: NameKey::of(&name),
            server,
            fide_id,
        }
    }

    #[test]
    fn an_account_belongs_to_its_server() {
        let people = people(&[("Ben", "lichess:big_ben")]);
        for own in ["lichess:Big_Ben", "big_ben", "ben", "chesscom:ben"] {
            assert_eq!(people.find(&side(own, None)), Match::One(0), "{own}");
        }
        for stranger in ["lichess:ben", "chesscom:big_ben"] {
            assert_eq!(
                people.find(&side(stranger, None)),
                Match::Nobody,
                "{stranger}"
            );
        }
    }

    #[test]
    fn the_games_show_where_an_account_is_and_whose_an_id_is() {
        let mut people = people(&[("Ann Lee", "ann99")]);
        let [namesake, initial] = [side("ogs:Ann Lee", None), side("Lee,A", Some(7))];
        assert_eq!(
            [people.find(&namesake), people.find(&initial)],
            [Match::One(0), Match::Nobody]
        );
        people.learn(&side("ogs:ann99", None));
        people.learn(&side("Lee, Ann", Some(7)));
        assert_eq!(
            [people.find(&namesake), people.find(&initial)],
            [Match::Nobody, Match::One(0)]
        );
    }

    #[test]
    fn a_shared_name_is_neither_students_also_when_one_is_asked_for() {
        let mut people = people(&[("Emma", "lichess:e1"), ("Emma", "lichess:e2")]);
        people.narrow_to(&[Account::typed("e2")]);
        let found = ["Emma", "lichess:e1", "lichess:e2"].map(|name| people.find(&side(name, None)));
        assert_eq!(found, [Match::Several, Match::Nobody, Match::One(1)]);
    }
}
