//! The machine: its folders, its cores, and every call that only Unix has.

pub mod folders;
pub mod unix;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
