//! Playing Go: a game in progress, computer players, matches, and the board in the terminal.

mod contest;
mod players;
mod ranked;
mod record;
mod retry;
mod screen;
mod session;
mod standings;
mod tables;
pub mod terminal;

pub use contest::{Contest, Contestant, PlayedGame};
pub use players::{Player, PlayerKind, Weight};
pub use ranked::RankedPlayer;
pub use record::Record;
pub use session::{Opponent, Session};
pub use standings::Scoreboard;
pub use tables::{Tables, with_tables};
