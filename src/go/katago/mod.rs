//! Talking to KataGo's JSON analysis engine.

mod client;
mod launch;
mod protocol;
mod supervisor;

pub use client::{KataGo, Table};
pub use launch::{Build, KataGoSettings};
pub use protocol::{Answer, Candidate, Policy, Position, Query, check_analysable};
