//! What a page's board needs to know of a Go position.

use crate::go::GoGame;
use crate::record::{BySide, PositionData};

pub fn position_data(game: &GoGame, index: usize) -> PositionData {
    let board = game.boards().swap_remove(index);
    let name = |point| game.size.name(Some(point));
    let mut stones = BySide::<Vec<String>>::default();
    for (side, point) in board.stones() {
        stones[side].push(name(point));
    }
    PositionData::Go {
        width: game.size.width,
        height: game.size.height,
        stones,
        turn: game.mover_at(index),
        komi: game.komi,
        allows_suicide: game.rules.allows_suicide(),
        last: game.point_before(index, 1).map(name),
        ko: board.ko_point().map(name),
    }
}
