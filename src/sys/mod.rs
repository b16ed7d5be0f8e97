//! The machine: its folders, variables, cores and network, and every call that only one system has.

pub mod checksum;
mod download;
pub mod file_names;
pub mod folders;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
pub mod os;
pub mod process_group;
mod text_file;
mod variables;

use std::time::Duration;

pub use download::{agent, download};
pub use text_file::read_text;
pub use variables::{allows_colour, variable};

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Whether the processor has the vectors that the engines' faster builds use.
pub fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;
        has!("avx2") && has!("fma") && has!("bmi1")
    }
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// What one process or several have used so far.
#[derive(Clone, Copy, Default)]
pub struct Resources {
    pub cpu: Duration,
    /// Of the largest.
    pub peak_bytes: u64,
}
