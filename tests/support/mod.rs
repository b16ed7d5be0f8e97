//! What tests and benchmarks share: the real engines, other tools, and the corpus.
#![allow(dead_code, reason = "each test and benchmark uses a part")]

pub mod engines;
pub mod files;
pub mod games;
pub mod go_engines;
pub mod live;
pub mod programs;
pub mod server;
pub mod statistics;
pub mod tools;

#[allow(unused_imports, reason = "each test and benchmark uses a part")]
pub use self::{
    files::{corpus, fixture, json_lines, unpack},
    programs::{GSA, succeed},
    statistics::correlation,
};
