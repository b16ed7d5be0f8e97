//! How people of each level choose among the moves that a position offers.

mod offer;
mod packed;
mod preferences;
mod tally;

pub use offer::{Alternative, Offer, Offers, TRAITS};
pub(super) use preferences::{Coefficients, LevelUnit, Preferences, TERMS};
