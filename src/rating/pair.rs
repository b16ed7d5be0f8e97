//! The two players of a game, as one of them sees it.

use crate::record::{BySide, Side};

#[derive(Clone, Copy, Debug)]
pub struct Pair<T> {
    pub own: T,
    pub opponent: T,
}

impl<T> Pair<T> {
    pub fn seen_by(side: Side, both: &BySide<T>) -> Pair<T>
    where
        T: Clone,
    {
        Pair {
            own: both[side].clone(),
            opponent: both[!side].clone(),
        }
    }

    /// The reverse of `seen_by`.
    pub fn by_side(&self, own_side: Side) -> BySide<&T> {
        BySide {
            black: own_side.pick(&self.own, &self.opponent),
            white: own_side.pick(&self.opponent, &self.own),
        }
    }
}
