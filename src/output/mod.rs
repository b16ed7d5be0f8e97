//! Where results go and what they look like: files, tables, pages and pictures.

pub mod csv;
pub mod files;
mod first_source;
mod growing_file;
pub mod html;
mod leftovers;
pub mod picture;
mod row;
pub mod rows;
pub mod table;
pub mod terminal;

pub use first_source::first_source;
pub use growing_file::GrowingFile;
pub use leftovers::remove_leftovers;
pub use row::{FailureRow, Format, Row, json_line};
