//! Talking KataGo's JSON analysis protocol, to KataGo or to `gsa go-engine`.

mod answer;
mod client;
mod engine;
mod finder;
mod launch;
mod ownership;
mod position;
mod protocol;
mod supervisor;
mod version;

pub use answer::{Answer, Candidate, Policy};
pub use client::{KataGo, Lease, SMALL_NETWORK_NAME};
pub use finder::{Finder, empty_board};
pub use launch::KataGoSettings;
pub use ownership::Ownership;
pub use position::{Position, check_analysable};
pub use protocol::{PolicyRequest, Query};
pub use version::{Build, LARGEST_KOMI, USUAL_LARGEST_KOMI};
