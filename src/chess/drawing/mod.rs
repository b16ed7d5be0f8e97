//! Boards as pictures, and for the pages.

pub(super) mod page;
pub(super) mod picture;
