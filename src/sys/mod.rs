//! The machine: its folders, variables, cores and network, and every call that only Unix has.

pub mod checksum;
mod download;
pub mod folders;
pub mod unix;
mod variables;

pub use download::{agent, download};
pub use variables::{allows_colour, variable};

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
