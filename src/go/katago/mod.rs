//! Talking to KataGo's JSON analysis engine.

mod client;
mod engine;
mod launch;
mod protocol;
mod supervisor;
mod version;

pub use client::{KataGo, Table};
pub use launch::KataGoSettings;
pub use protocol::{Answer, Candidate, Policy, Position, Query, check_analysable};
pub use version::Build;
