//! One scale of centipawns for ratings: that of Stockfish 15.1 and later.
//!
//! Earlier versions, and Lichess until December 2022, give more for the same advantage.

use shakmaty::{Color, Position};

use crate::chess::ChessGame;
use crate::chess::rules::material;
use crate::rating::features::EMBEDDED;
use crate::record::WhiteScore;

const FIRST_VERSION_ON_THE_SCALE: f64 = 15.1;
/// The two scales agree up to here, and beyond it the old one runs so much faster.
const AGREEMENT: f64 = 50.0;
const OLD_STRETCH: f64 = 1.6;

/// A lead of one pawn says too little about the evaluation to expect.
const LEAST_LEAD: i32 = 2;
/// From this lead on, the evaluation follows the material closely.
const TELLING_LEAD: f64 = 5.0;
/// The mean logarithm of an evaluation over the one to expect, below which a game is surely on the
/// new scale and above which it is surely on the old.
const NEW_EXCESS: f64 = 0.08;
const OLD_EXCESS: f64 = 0.32;
/// A sacrifice or a won attack is no sign of a scale.
const LEAST_EXCESS: f64 = -0.4;
const MOST_EXCESS: f64 = 0.8;

/// `scores`, one for each position, as they would be on the common scale.
pub fn on_common_scale(
    game: &ChessGame,
    scores: &[Option<WhiteScore>],
    source: &str,
) -> Vec<Option<WhiteScore>> {
    let chance = if source == EMBEDDED {
        chance_of_old_scale(game, scores)
    } else {
        f64::from(is_old_stockfish(source))
    };
    let stretch = 1.0 + chance * (OLD_STRETCH - 1.0);
    scores
        .iter()
        .map(|&score| Some(shrunk(score?, stretch)))
        .collect()
}

fn is_old_stockfish(name: &str) -> bool {
    let version = name
        .strip_prefix("Stockfish ")
        .and_then(|rest| rest.split(' ').next());
    let version: Option<f64> = version.and_then(|version| version.parse().ok());
    version.is_some_and(|version| version < FIRST_VERSION_ON_THE_SCALE)
}

fn shrunk(score: WhiteScore, stretch: f64) -> WhiteScore {
    let WhiteScore::Cp(centipawns) = score else {
        return score;
    };
    let centipawns = f64::from(centipawns);
    let agreed = centipawns.clamp(-AGREEMENT, AGREEMENT);
    WhiteScore::Cp((agreed + (centipawns - agreed) / stretch).round() as i32)
}

/// By what the evaluations give for a lead in material, where nothing is being exchanged.
fn chance_of_old_scale(game: &ChessGame, scores: &[Option<WhiteScore>]) -> f64 {
    let mut sum = (NEW_EXCESS + OLD_EXCESS) / 2.0;
    let mut total_weight = 1.0;
    for (index, plies) in game.plies.array_windows::<2>().enumerate() {
        let is_quiet = plies
            .iter()
            .all(|ply| ply.action.is_some_and(|action| !action.is_capture()));
        if is_quiet
            && let Some(WhiteScore::Cp(centipawns)) = scores[index + 1]
            && let lead = material::lead(game.positions[index + 1].board(), Color::White)
            && lead.abs() >= LEAST_LEAD
            && centipawns.signum() == lead.signum()
        {
            let lead = f64::from(lead.abs());
            let excess = (f64::from(centipawns).abs() / usual_centipawns(lead)).ln();
            let weight = (lead / TELLING_LEAD).min(1.0);
            sum += weight * excess.clamp(LEAST_EXCESS, MOST_EXCESS);
            total_weight += weight;
        }
    }
    ((sum / total_weight - NEW_EXCESS) / (OLD_EXCESS - NEW_EXCESS)).clamp(0.0, 1.0)
}

/// A curve through the medians in Lichess games on the new scale, for a `lead` in pawns.
fn usual_centipawns(lead: f64) -> f64 {
    320.0 * lead.powf(0.41)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::formats::pgn;

    /// What becomes of `centipawns`, if every position with a knight less for Black has them.
    fn converted(centipawns: i32, source: &str) -> Option<WhiteScore> {
        let fen = "[FEN \"r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"]";
        let game = pgn::read(&format!("{fen}\n\n{}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(4)), 1).unwrap();
        let scores = vec![Some(WhiteScore::Cp(centipawns)); game.positions.len()];
        on_common_scale(&game, &scores, source)[5]
    }

    #[test]
    fn a_knight_is_worth_the_same_on_either_scale() {
        let common = Some(WhiteScore::Cp(500));
        assert_eq!(converted(500, EMBEDDED), common);
        assert_eq!(converted(770, EMBEDDED), common);
        assert_eq!(converted(770, "Stockfish 14.1"), common);
        assert_eq!(converted(500, "Stockfish 15.1"), common);
        assert_eq!(converted(500, "Stockfish dev-20260101"), common);
    }
}
