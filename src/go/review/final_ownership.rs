//! Whose each point is at the end of a game, with a search where a group's fate is open.

use crate::engine::EngineError;
use crate::go::engine::katago::{Lease, Position};
use crate::go::rules::count::{Terms, unsettled_stones};
use crate::go::{Board, Point};
use crate::record::Side;

const VISITS: u32 = 40;

pub struct FinalOwnership {
    pub owners: Vec<f64>,
    /// The stones whose fate the search leaves open, or that hangs on who moves first.
    pub in_doubt: Vec<Point>,
}

impl FinalOwnership {
    pub async fn of(
        board: &Board,
        terms: Terms,
        lease: &Lease<'_>,
    ) -> Result<FinalOwnership, EngineError> {
        let glance = Self::with_either_to_move(board, terms, 1, lease).await?;
        if glance.in_doubt.is_empty() {
            return Ok(glance);
        }
        Self::with_either_to_move(board, terms, VISITS, lease).await
    }

    /// After two passes it is nobody's turn, so both views count alike.
    async fn with_either_to_move(
        board: &Board,
        terms: Terms,
        visits: u32,
        lease: &Lease<'_>,
    ) -> Result<FinalOwnership, EngineError> {
        let [black, white] = Side::BOTH.map(|mover| {
            let position = Position::new(board, mover, terms.rules, terms.komi_with_compensation());
            lease.ownership(position, visits)
        });
        let (black, white) = futures::try_join!(black, white)?;
        let owners: Vec<f64> = black
            .iter()
            .zip(white)
            .map(|(one, other)| one.midpoint(other))
            .collect();
        Ok(FinalOwnership {
            in_doubt: unsettled_stones(board, &owners),
            owners,
        })
    }
}
