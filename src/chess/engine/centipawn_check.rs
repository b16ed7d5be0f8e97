//! Noticing an engine whose `cp` is something else, such as a chance of winning.

use std::ops::RangeInclusive;
use std::time::Duration;

use tracing::warn;

use super::uci::{Limit, Pool, Request};
use crate::chess::formats::pgn;
use crate::engine::EngineError;
use crate::record::WhiteScore;

const LIMIT: Limit = Limit::Nodes(200);
/// Some engines take no count of nodes, and would search for ever.
const CAP: Duration = Duration::from_secs(1);

/// A position, and the centipawns that any engine gives White in it.
struct Probe {
    what: &'static str,
    board: &'static str,
    usual: RangeInclusive<i32>,
}

const PROBES: [Probe; 3] = [
    Probe {
        what: "the start",
        board: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
        usual: -100..=200,
    },
    Probe {
        what: "a knight more",
        board: "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
        usual: 100..=1500,
    },
    // Chances in thousandths stop at 1,000.
    Probe {
        what: "seven pieces more",
        board: "4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
        usual: 1001..=i32::MAX,
    },
];

pub async fn warn_once(pool: &Pool) -> Result<(), EngineError> {
    if pool.identity.is_stockfish() || pool.are_centipawns_checked.replace(true) {
        return Ok(());
    }
    let mut session = pool.session(0);
    for Probe { what, board, usual } in PROBES {
        let game = pgn::read(&format!("[FEN \"{board} w - - 0 1\"] *"), 1);
        let game = game.expect("the probes are legal positions");
        let request = Request::new(&game, 0, LIMIT, Some(CAP));
        if let Some(WhiteScore::Cp(cp)) = session.search(request).await?.score()
            && !usual.contains(&cp)
        {
            warn!(
                "{} scores {what} as cp {cp}, which is not in centipawns, so accuracy and \
                 judgements will be off; review with Stockfish [engine_scale_differs]",
                pool.identity.name
            );
            break;
        }
    }
    Ok(())
}
