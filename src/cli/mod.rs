//! The command line: flags, variables and the config file to `Settings`, and a file for each command.

mod commands;
mod config_file;
mod flags;
mod key;
mod layers;
mod logging;
mod program;
mod signals;
mod spelling;
mod usage;
mod usage_stats;

pub use program::main;
