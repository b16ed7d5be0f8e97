//! Playing Go: a game in progress, computer players, matches, and the board in the terminal.

pub mod contest;
mod players;
mod record;
mod screen;
mod session;
pub mod terminal;

pub use players::{Player, PlayerKind, Weight};
pub use record::Record;
pub use session::Session;
