//! The inside of the `gsa` command.
//!
//! This library is internal: it exists for the binary, its tests and its benchmarks, and any release
//! may change any of it. The public interface is the command line and the file formats.

pub mod analysis;
pub mod chess;
pub mod cli;
pub mod collection;
pub mod engine;
pub mod games;
pub mod go;
pub mod input;
pub mod pipeline;
pub mod play;
pub mod rating;
pub mod report;
