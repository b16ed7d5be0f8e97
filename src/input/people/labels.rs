//! Which sides of a run's games are one player's, and what to call each player.
//!
//! It takes all the games, since a later one may show that a name is two people's.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexMap;

use super::People;
use crate::record::{Identity, NameKey, Server};

/// Who sat on one side of one game.
#[derive(Clone, Debug)]
pub struct Seat {
    /// The place among the selected people.
    pub person: Option<usize>,
    /// As the game spells it.
    pub name: String,
    pub identity: Identity,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Player {
    /// With a FIDE id only if their name has turned out to have several.
    Selected(usize, Option<u64>),
    FideId(u64),
    Name(NameKey, Option<Server>),
}

/// What the games show of one name, or of one selected person.
#[derive(Default)]
struct Sightings {
    fide_ids: BTreeSet<u64>,
    servers: BTreeSet<Server>,
}

fn only<T: Copy + Ord>(set: &BTreeSet<T>) -> Option<T> {
    set.first().copied().filter(|_| set.len() == 1)
}

impl People {
    /// A label for each of the `seats`, which two have in common only if they are one player's.
    pub fn labels(&self, seats: &[&Seat]) -> Vec<String> {
        let players = self.players(seats);
        let mut names: IndexMap<&Player, String> = IndexMap::new();
        for (player, seat) in players.iter().zip(seats) {
            names
                .entry(player)
                .or_insert_with(|| self.name_for(seat).into());
        }
        let mut namesakes: HashMap<NameKey, usize> = HashMap::new();
        for name in names.values() {
            *namesakes.entry(NameKey::of(name)).or_default() += 1;
        }
        for (player, name) in &mut names {
            if (namesakes[&NameKey::of(name)] > 1 || self.has_namesake(player))
                && let Some(distinction) = self.distinction(player)
            {
                *name += &format!(" ({distinction})");
            }
        }
        players.iter().map(|player| names[player].clone()).collect()
    }

    fn players(&self, seats: &[&Seat]) -> Vec<Player> {
        let holder = |seat: &Seat| seat.person.ok_or_else(|| seat.identity.name.clone());
        let mut sightings: HashMap<Result<usize, NameKey>, Sightings> = HashMap::new();
        for seat in seats {
            let own = sightings.entry(holder(seat)).or_default();
            own.fide_ids.extend(seat.identity.fide_id);
            own.servers.extend(seat.identity.server);
        }
        let player = |seat: &&Seat| self.player(seat, &sightings[&holder(seat)]);
        seats.iter().map(player).collect()
    }

    fn player(&self, seat: &Seat, seen: &Sightings) -> Player {
        let Identity {
            name,
            server,
            fide_id,
        } = &seat.identity;
        if let Some(place) = seat.person {
            let is_several = seen.fide_ids.len() > 1 && self.get(place).fide_ids.is_empty();
            return Player::Selected(place, fide_id.filter(|_| is_several));
        }
        match fide_id.or(only(&seen.fide_ids).filter(|_| server.is_none())) {
            Some(id) => Player::FideId(id),
            None => Player::Name(name.clone(), server.or(only(&seen.servers))),
        }
    }

    /// A selected person's own name, and for an account the games' spelling of it.
    fn name_for<'a>(&'a self, seat: &'a Seat) -> &'a str {
        match seat.person.map(|place| self.get(place)) {
            Some(person)
                if person.real_name.is_some()
                    || NameKey::of(person.name()) != seat.identity.name =>
            {
                person.name()
            }
            _ => &seat.name,
        }
    }

    fn has_namesake(&self, player: &Player) -> bool {
        matches!(player, Player::Selected(place, _) if self.shares_real_name(*place))
    }

    fn distinction(&self, player: &Player) -> Option<String> {
        match *player {
            Player::FideId(id) | Player::Selected(_, Some(id)) => Some(format!("FIDE {id}")),
            Player::Name(_, server) => server.map(|server| server.to_string()),
            Player::Selected(place, None) => {
                let person = self.get(place);
                let account = person.accounts.first().map(ToString::to_string);
                let id = person.fide_ids.first().map(|id| format!("FIDE {id}"));
                account
                    .or(id)
                    .or_else(|| Some(format!("student {}", place + 1)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::people::Account;

    fn labels(sides: &[(&str, Option<u64>)]) -> Vec<String> {
        let seat = |&(typed, fide_id): &(&str, Option<u64>)| {
            let Account { server, name } = Account::typed(typed);
            let identity = Identity {
                name: NameKey::of(&name),
                server,
                fide_id,
            };
            Seat {
                person: None,
                name,
                identity,
            }
        };
        let seats = Vec::from_iter(sides.iter().map(seat));
        People::default().labels(&Vec::from_iter(&seats))
    }

    #[test]
    fn a_fide_id_joins_spellings_and_parts_namesakes() {
        let joined = labels(&[("Ann Lee", None), ("Lee,A", Some(7)), ("Lee, Ann", Some(7))]);
        assert_eq!(joined, ["Ann Lee"; 3]);
        let parted = labels(&[("Ann Lee", Some(7)), ("Ann Lee", Some(8))]);
        assert_eq!(parted, ["Ann Lee (FIDE 7)", "Ann Lee (FIDE 8)"]);
    }

    #[test]
    fn one_name_on_two_servers_is_two_players() {
        assert_eq!(labels(&[("Ben", None), ("lichess:ben", None)]), ["Ben"; 2]);
        let parted = labels(&[("chesscom:ben", None), ("lichess:ben", None)]);
        assert_eq!(parted, ["ben (chesscom)", "ben (lichess)"]);
    }
}
