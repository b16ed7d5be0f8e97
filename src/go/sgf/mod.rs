//! Reading and writing SGF.
//!
//! `sgf-parse` reads points and point lists. Its tree is recursive and overflows the stack on long
//! records, and its errors have no position, so the tree is our own flat one.
//!
//! ```
//! let text = "(PlayerBlack[Ann];B[dd](;W[pp])(;W[pd]))";
//! let tree = gsa::go::sgf::read(text, 1, &mut Vec::new()).unwrap();
//! assert_eq!(tree.root().text("PB").as_deref(), Some("Ann"));
//! assert_eq!(tree.main_line().count(), 3);
//! ```

mod node;
mod reader;
mod tree;

pub use node::Node;
pub use reader::read;
pub use tree::Tree;
