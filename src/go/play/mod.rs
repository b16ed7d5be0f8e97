//! Playing Go: a game in progress, computer players, matches, and the board in the terminal.

mod contest;
mod players;
mod ranked;
mod record;
mod screen;
mod session;
mod sparring;
mod standings;
mod tables;
pub mod terminal;
mod verdict;

pub use contest::{Contest, Contestant, PlayedGame};
pub use players::{Player, PlayerKind, Weight};
pub use ranked::RankedPlayer;
pub use record::Record;
pub use session::{Opponent, Session};
pub use sparring::name_opponent;
pub use standings::Scoreboard;
pub use tables::{Tables, with_tables};
