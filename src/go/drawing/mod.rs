//! Boards as pictures, and for the pages.

pub(super) mod diagram;
pub(super) mod grid;
pub(super) mod page;
pub(super) mod picture;
