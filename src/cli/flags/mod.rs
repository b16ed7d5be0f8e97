//! The groups of flags that several commands share. Each makes its own part of the `Settings`.

mod board;
mod coaching;
mod engine;
mod filter;
pub mod input;
pub mod parsers;
mod people;
mod review;
mod verdicts;

pub use board::{BoardArgs, check_player, new_seed};
pub use coaching::{CoachingArgs, LibraryArgs, RepertoireArgs, settings_for_students};
pub use engine::{CacheArgs, EngineArgs};
pub use filter::FilterArgs;
pub use input::InputArgs;
pub use review::ReviewArgs;
