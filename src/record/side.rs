//! The two sides of a game.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Black,
    White,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Black, Side::White];

    /// `black` for Black and `white` for White.
    pub fn pick<T>(self, black: T, white: T) -> T {
        match self {
            Side::Black => black,
            Side::White => white,
        }
    }

    pub fn letter(self) -> &'static str {
        self.pick("B", "W")
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        self.pick(Side::White, Side::Black)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("Black", "White"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BySide<T> {
    pub black: T,
    pub white: T,
}

impl<T> BySide<T> {
    pub fn each_ref(&self) -> BySide<&T> {
        BySide {
            black: &self.black,
            white: &self.white,
        }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide {
            black: change(self.black),
            white: change(self.white),
        }
    }

    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        BySide {
            black: make(Side::Black),
            white: make(Side::White),
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        side.pick(&self.black, &self.white)
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        side.pick(&mut self.black, &mut self.white)
    }
}
