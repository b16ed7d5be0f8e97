//! The machine: its folders, variables and cores, and every call that only Unix has.

pub mod folders;
pub mod unix;
mod variables;

pub use variables::{allows_colour, variable};

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
