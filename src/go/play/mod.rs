//! Playing Go: a game in progress, computer players, matches, and the board in the terminal.

mod contest;
pub(super) mod exploration;
mod leases;
mod players;
mod ranked;
mod record;
mod screen;
mod session;
mod sparring;
mod standings;
pub mod terminal;
mod verdict;

pub use contest::{Contest, Contestant, PlayedGame};
pub use leases::{Leases, with_leases};
pub use players::{Player, PlayerKind, Weight};
pub use ranked::RankedPlayer;
pub use record::Scoresheet;
pub use session::{Opponent, Session};
pub use sparring::name_opponent;
pub use standings::Scoreboard;
