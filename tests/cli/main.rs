//! The real binary, run as a user runs it.

mod archives;
mod budgets;
mod chess;
mod chess_ratings;
mod class;
mod coach;
mod collections;
mod faults;
mod features;
mod files;
mod game_servers;
mod go;
mod go_ranks;
mod install;
mod lessons;
mod maia;
mod odd_input;
mod opponents;
mod other_engines;
mod pictures;
mod pinned_scores;
mod puzzles;
mod rate;
mod resume;
mod sandbox;
mod scale_out;
mod servers;
mod settings;
mod shape;
mod slips;
mod snapshots;
mod stored_formats;
#[path = "../support/mod.rs"]
mod support;
mod unlucky;
mod variants;
