//! What a Go player's moves show without an engine: local shapes, distances and simple tactics.

use std::sync::Arc;

use super::encoder::SideEncoder;
use super::offers::SideOffers;
use super::patterns::Played;
use super::timeline::Timeline;
use crate::go::{GoGame, Move, Point};
use crate::rating::Unrated;
use crate::rating::features::{BoardSize, MoveFeatures};
use crate::record::{BySide, Side};

/// An estimate needs this many of the player's own moves.
const LEAST_MOVES: usize = 10;
/// Games once began with so many stones of each colour on the star points.
const OLD_CHINESE_START: usize = 2;
pub(super) const MOST_MOVES: usize = 240;
/// How many moves have been played when each stage of the game but the first starts.
const STAGE_STARTS: [usize; 6] = [8, 20, 40, 70, 110, 160];

pub fn features(game: &GoGame) -> BySide<MoveFeatures> {
    let start = game.board_after(game.placements);
    let played = game.moves.iter().skip(game.placements);
    let moves: Arc<[Move]> = played.take(MOST_MOVES).cloned().collect();
    let timeline = Timeline::lazy(start.clone(), moves.clone());
    let white_stones = start.stones().filter(|&(side, _)| side == Side::White);
    let is_set_up = white_stones.count() > OLD_CHINESE_START;
    let mut sides = BySide::from_fn(|side| MoveFeatures {
        least_moves: LEAST_MOVES,
        doubt: is_set_up.then_some(Unrated::OtherStart),
        board: Some(BoardSize {
            width: game.size.width,
            height: game.size.height,
        }),
        encoder: Some(Arc::new(SideEncoder {
            timeline: timeline.clone(),
            side,
        })),
        offers: Some(Arc::new(SideOffers {
            start: start.clone(),
            moves: moves.clone(),
            timeline: timeline.clone(),
            side,
        })),
        ..MoveFeatures::default()
    });

    let boards = game.boards();
    for index in (game.placements..game.moves.len()).take(MOST_MOVES) {
        let side = game.moves[index].side;
        let Some(point) = game.moves[index].point else {
            continue;
        };
        let played = Played {
            board: &boards[index],
            side,
            point,
            last: earlier_point(game, index, 1),
            own_last: earlier_point(game, index, 2),
            stage: stage_after(index - game.placements),
        };
        sides[side].moves += 1;
        played.note_patterns(&mut sides[side]);
    }
    for side in Side::BOTH {
        sides[side].numbers = vec![(sides[side].moves as f64).ln_1p()];
    }
    sides
}

/// Where the move `back` before the one at `index` was, unless it was a pass or a handicap stone.
fn earlier_point(game: &GoGame, index: usize, back: usize) -> Option<Point> {
    if index < game.placements + back {
        return None;
    }
    game.moves[index - back].point
}

fn stage_after(moves: usize) -> u64 {
    STAGE_STARTS.partition_point(|&start| start <= moves) as u64
}
