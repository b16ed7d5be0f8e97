//! Pooling the sides of many games by who played them.

use crate::input::people::{People, Seat};
use crate::rating::summary::PlayerGames;

/// One side of one game.
pub struct SidePlayer {
    /// Missing if the side has no name.
    pub seat: Option<Seat>,
    pub games: PlayerGames,
}

/// Gives one name to all of a player's `sides`, and to no other player's.
pub fn label<'a>(sides: impl Iterator<Item = &'a mut SidePlayer>, people: &People) {
    let named = sides.filter_map(|side| Some((side.seat.as_ref()?, &mut side.games)));
    let (seats, games): (Vec<_>, Vec<_>) = named.unzip();
    for (games, label) in games.into_iter().zip(people.labels(&seats)) {
        games.rename(label);
    }
}
