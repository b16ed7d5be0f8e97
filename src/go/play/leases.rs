//! The engines that the players of a contest need.

use super::PlayerKind;
use crate::engine::EngineError;
use crate::go::engine::katago::Lease;
use crate::go::{Analyst, Size};

/// A contest's games are all alike, so none comes before another in the engine's queue.
const TURN: usize = 0;

/// One for `katago` and one for players with a rank, since they may run different networks.
#[derive(Clone, Copy)]
pub struct Leases<'a> {
    pub katago: Option<&'a Lease<'a>>,
    pub ranked: Option<&'a Lease<'a>>,
}

/// Does `work` with the leases that `players` need, and starts no engine that they do not.
pub async fn with_leases<T>(
    analyst: &Analyst,
    players: &[PlayerKind],
    size: Size,
    work: impl AsyncFnOnce(Leases<'_>) -> T,
) -> Result<T, EngineError> {
    let has_rank = players.iter().any(|player| player.rank().is_some());
    let with_ranked = async |katago: Option<&Lease<'_>>| {
        if !has_rank {
            let ranked = None;
            return Ok(work(Leases { katago, ranked }).await);
        }
        let done = analyst.with_small_network_or_any(async |small| {
            let ranked = Some(&small.lease(size, TURN).await);
            Ok(work(Leases { katago, ranked }).await)
        });
        done.await
    };
    if !players.contains(&PlayerKind::Katago) {
        return with_ranked(None).await;
    }
    analyst
        .with_katago(async |katago| with_ranked(Some(&katago.lease(size, TURN).await)).await)
        .await
}
