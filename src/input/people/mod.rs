//! People, their accounts, and whose each side of a game is.

mod directory;
mod labels;
mod person;

pub use directory::{Match, People};
pub use labels::Seat;
pub use person::{Account, Person};
