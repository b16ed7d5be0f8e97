//! The command line: flags, variables and the config file to `Settings`, and the commands.

mod commands;
mod config_file;
mod flags;
mod further_inputs;
mod help;
mod key;
mod layers;
mod logging;
mod program;
mod signals;
mod spelling;
mod usage;
mod usage_stats;

pub use program::main;
