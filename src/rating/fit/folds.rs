//! Splitting the players by a hash of their names, so that all of one's games stay together.

use crate::math::hash_text;

pub(super) const FOLDS: usize = 4;
/// One player in this many is kept for the test.
const TEST_SHARE: u64 = 7;

pub(super) fn player_key(name: &str) -> u64 {
    hash_text(&name.to_lowercase())
}

pub(super) fn is_for_test(player: u64) -> bool {
    player.is_multiple_of(TEST_SHARE)
}

pub(super) fn fold_of(player: u64) -> usize {
    (player / TEST_SHARE % FOLDS as u64) as usize
}
