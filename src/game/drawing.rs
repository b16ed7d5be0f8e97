//! Showing a game in a picture or on a page.

use super::diagram::Diagram;
use super::record::GameRecord;
use crate::record::{PositionData, Side};

pub trait Drawable: GameRecord {
    /// How many moves of both sides are played once `wanted` is, or why there is no such move.
    fn moves_up_to(&self, wanted: MoveNumber) -> Result<usize, String>;

    /// One position as SVG.
    fn draw(&self, diagram: &Diagram<Self>) -> String;

    /// The position before the move at `index`.
    fn position_data(&self, index: usize) -> PositionData;
}

/// A move as a user names it. Number 0 is the start.
#[derive(Clone, Copy, Debug)]
pub struct MoveNumber {
    pub number: usize,
    /// For a game in which both sides' moves share a number.
    pub side: Option<Side>,
}
