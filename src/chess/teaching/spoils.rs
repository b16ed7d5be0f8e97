//! What a line wins, in words.

use shakmaty::Position;
use shakmaty::{Color, Role};

use crate::chess::material::value;
use crate::chess::tactics::{Sequence, role_name};
use crate::text::listed;

/// The dearest first.
const ROLES: [Role; 5] = [
    Role::Queen,
    Role::Rook,
    Role::Bishop,
    Role::Knight,
    Role::Pawn,
];
const NUMBERS: [&str; 3] = ["two", "three", "four"];

/// "a rook for a pawn": what `winner` has taken beyond an even trade from ply `first` until the
/// exchange that is under way after so many `plies` is over. Missing if that is no gain.
pub fn spoils(line: &Sequence, winner: Color, first: usize, plies: usize) -> Option<String> {
    let (mut won, mut given) = (Vec::new(), Vec::new());
    for ply in first..line.end_of_exchange(plies) {
        let is_winners = line.positions[ply].turn() == winner;
        let (own, other) = if is_winners {
            (&mut won, &mut given)
        } else {
            (&mut given, &mut won)
        };
        let Some(role) = line.moves[ply].capture() else {
            continue;
        };
        match other
            .iter()
            .position(|&taken| taken == role || is_minor(taken) && is_minor(role))
        {
            Some(traded) => _ = other.remove(traded),
            None => own.push(role),
        }
    }
    match (&won[..], &given[..]) {
        _ if worth(&won) <= worth(&given) => None,
        ([Role::Rook], [minor]) if is_minor(*minor) => Some("the exchange".into()),
        (_, []) => Some(men(&won)),
        _ => Some(format!("{} for {}", men(&won), men(&given))),
    }
}

fn worth(roles: &[Role]) -> i32 {
    roles.iter().map(|&role| value(role)).sum()
}

fn is_minor(role: Role) -> bool {
    matches!(role, Role::Knight | Role::Bishop)
}

fn men(roles: &[Role]) -> String {
    let mut phrases = Vec::new();
    for role in ROLES {
        let name = role_name(role);
        match roles.iter().filter(|&&other| other == role).count() {
            0 => {}
            1 if role == Role::Queen => phrases.push("the queen".to_owned()),
            1 => phrases.push(format!("a {name}")),
            count => phrases.push(format!(
                "{} {name}s",
                NUMBERS.get(count - 2).unwrap_or(&"many")
            )),
        }
    }
    listed(phrases, "and")
}
