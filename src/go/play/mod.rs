//! Playing Go: a game in progress, computer players, matches, and the board in the terminal.

mod contest;
mod players;
mod record;
mod screen;
mod session;
mod standings;
pub mod terminal;

pub use contest::{Contest, Contestant, PlayedGame};
pub use players::{Player, PlayerKind, Weight};
pub use record::Record;
pub use session::{Opponent, Session};
pub use standings::Scoreboard;
