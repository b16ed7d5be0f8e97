//! An analysis as JSON, CSV and text.

pub mod collections;
pub mod csv;
pub mod files;
pub mod html;
pub mod json;
pub mod picture;
pub mod ratings;
pub mod table;
pub mod text;
