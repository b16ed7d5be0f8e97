//! How strong a file says that a player is.

use std::fmt;

/// A Go rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// 1d is 1, 1k is 0 and 2k is -1.
    Amateur(i32),
    /// With its dan.
    Professional(i32),
}

impl Rank {
    /// What any professional rank counts as: just above 9d.
    pub const PROFESSIONAL: i32 = 10;

    pub fn number(self) -> i32 {
        match self {
            Rank::Amateur(number) => number,
            Rank::Professional(_) => Rank::PROFESSIONAL,
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Rank::Amateur(dan @ 1..) => write!(f, "{dan}d"),
            Rank::Amateur(number) => write!(f, "{}k", 1 - i64::from(number)),
            Rank::Professional(dan) => write!(f, "{dan}p"),
        }
    }
}

/// Elo points, or a server's like of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Rank(Rank),
    Rating(Rating),
}

impl Level {
    /// The place on its own scale, which means nothing on the other.
    pub fn number(self) -> i32 {
        match self {
            Level::Rank(rank) => rank.number(),
            Level::Rating(rating) => rating.0,
        }
    }

    pub fn rank(self) -> Option<Rank> {
        match self {
            Level::Rank(rank) => Some(rank),
            Level::Rating(_) => None,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Level::Rank(rank) => rank.fmt(f),
            Level::Rating(rating) => rating.0.fmt(f),
        }
    }
}
