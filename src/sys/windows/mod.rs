//! Every call and path that only Windows has. `unix/` has the same names.

mod files;
mod process_tree;
mod this_process;

pub use files::*;
pub use process_tree::{ProcessTree, TreeHandle};
pub use this_process::*;
