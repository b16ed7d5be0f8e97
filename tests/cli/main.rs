//! The real binary, run as a user runs it.

mod chess;
mod chess_ratings;
mod class;
mod coach;
mod collections;
mod faults;
mod features;
mod files;
mod go;
mod go_ranks;
mod lessons;
mod maia;
mod odd_input;
mod opponents;
mod pictures;
mod pinned_scores;
mod puzzles;
mod rate;
mod sandbox;
mod scale_out;
mod settings;
mod shape;
mod snapshots;
mod stored_formats;
#[path = "../support/mod.rs"]
mod support;
