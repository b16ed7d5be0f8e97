//! Reading and writing SGF.
//!
//! `sgf-parse` reads point lists. Whole games go through `reader`: with the crate's parser, reading
//! takes nearly twice as long, and its tree keeps neither lines nor values as they were written.
//!
//! ```
//! let text = "(PlayerBlack[Ann];B[dd](;W[pp])(;W[pd]))";
//! let tree = gsa::go::formats::sgf::read(text, 1, &mut Vec::new()).unwrap();
//! assert_eq!(tree.root().text("PB").as_deref(), Some("Ann"));
//! assert_eq!(tree.main_line().count(), 3);
//! ```

mod node;
mod reader;
mod tree;

pub use node::Node;
pub use reader::read;
pub use tree::Tree;
