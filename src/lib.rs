//! The inside of the `gsa` command.
//!
//! This library is internal: it exists for the binary, its tests and its benchmarks, and any
//! release may change any of it. The public interface is the command line and the file formats.

pub mod chess;
pub mod cli;
pub mod coach;
pub mod collection;
pub mod engine;
pub mod game;
pub mod go;
pub mod input;
pub mod math;
pub mod neural;
pub mod open;
pub mod output;
pub mod rating;
pub mod record;
pub mod run;
pub mod sys;
pub mod text;
pub mod words;
