//! One file for each command: its own flags, and what it does with each game.

pub mod analyse;
pub mod cache;
pub mod calibrate;
pub mod coach;
pub mod contest;
pub mod draw;
pub mod explore;
pub mod features;
pub mod fetch;
pub mod go_engine;
pub mod open;
pub mod play;
pub mod puzzles;
pub mod rate;
pub mod report;
pub mod score;
pub mod setup;
pub mod stats;
