//! Go games into an opening tree, and a position's continuations out of it.

use std::cmp::Reverse;

use crate::collection::tree::{Continuation, Opening, OpeningLine, Results, Tree};
use crate::go::{Board, GoGame, Point, Size, Symmetry};
use crate::math::mix;
use crate::record::{Ending, Measures, Outcome, Side};
use crate::words::message;

const ROOM_FOR_CORNERS: u8 = 13;
const MOVES_OF_A_LINE: usize = 12;

/// A position's hash under each symmetry of its board. Stored trees depend on these.
#[derive(Clone, Copy)]
struct Hashes {
    by_symmetry: [u64; Symmetry::ALL.len()],
    size: Size,
}

impl Hashes {
    fn of(board: &Board) -> Hashes {
        let mut hashes = Hashes {
            by_symmetry: [0; Symmetry::ALL.len()],
            size: board.size(),
        };
        for (side, point) in board.stones() {
            hashes = hashes.with_stone(side, point);
        }
        hashes
    }

    fn with_stone(mut self, side: Side, point: Point) -> Hashes {
        for (hash, symmetry) in self.by_symmetry.iter_mut().zip(Symmetry::of(self.size)) {
            let Point { x, y } = symmetry.apply(point, self.size);
            *hash ^= mix(u64::from_le_bytes([x, y, side.pick(1, 2), 0, 0, 0, 0, 2]));
        }
        self
    }

    /// The same however the board is turned.
    fn key(self, to_move: Side) -> u64 {
        let hashes = &self.by_symmetry[..Symmetry::of(self.size).len()];
        let least = hashes.iter().min().unwrap_or(&0);
        mix(least ^ to_move.pick(1, 2))
    }
}

pub fn of_game(game: &GoGame, ending: Ending, depth: usize) -> Opening {
    let mut positions = Vec::new();
    let mut boards = game.boards();
    boards.truncate(depth.saturating_add(1));
    for (index, board) in boards.iter().enumerate() {
        positions.push(Hashes::of(board).key(game.mover_at(index)));
    }
    let result = game.header.result;
    let sign = if result == Some(Outcome::White) {
        -1.0
    } else {
        1.0
    };
    Opening {
        board: game.size.to_string(),
        positions,
        movers: game
            .moves
            .iter()
            .take(depth)
            .map(|step| step.side)
            .collect(),
        result,
        blacks_margin: ending.margin().map(|points| sign * points),
    }
}

/// A move that the tree knows, and how the games went after it.
pub struct KnownMove {
    pub point: Option<Point>,
    pub results: Results,
}

/// The known moves of `side`, the commonest first. Of moves that mirror each other, one stands
/// for all.
pub fn known_moves(tree: &Tree, board: &Board, side: Side) -> Vec<KnownMove> {
    let hashes = Hashes::of(board);
    let board_name = board.size().to_string();
    // By custom the first move is in the upper right.
    let mut points: Vec<Point> = board.empty_points().collect();
    points.sort_by_key(|point| (Reverse(point.x), point.y));
    let mut seen = Vec::new();
    let mut known = Vec::new();
    for point in points.into_iter().map(Some).chain([None]) {
        let mut next = board.clone();
        let Ok(taken) = next.play(side, point, false) else {
            continue;
        };
        let next_hashes = match point {
            Some(point) if taken == 0 => hashes.with_stone(side, point),
            _ => Hashes::of(&next),
        };
        let key = next_hashes.key(!side);
        if let Some(results) = tree.after(&board_name, hashes.key(side), key)
            && !seen.contains(&key)
        {
            seen.push(key);
            known.push(KnownMove { point, results });
        }
    }
    known.sort_by_key(|known| Reverse(known.results.games));
    known
}

pub fn continuations(tree: &Tree, board: &Board, side: Side) -> Vec<Continuation> {
    let mut continuations = Vec::new();
    for known in known_moves(tree, board, side) {
        let name = board.size().name(known.point);
        continuations.push(Continuation::new(name, side, known.results));
    }
    continuations
}

/// The continuations after `moves`, such as "E5 C4", on an empty board.
pub fn after_typed_moves(
    tree: &Tree,
    size: Size,
    moves: &str,
) -> Result<Vec<Continuation>, String> {
    let mut board = Board::new(size);
    let mut side = Side::Black;
    for name in moves.split([' ', ',']).filter(|name| !name.is_empty()) {
        let point = size
            .parse_move(name)
            .map_err(|_| format!("{name} is no point on the {size} board"))?;
        board
            .play(side, point, false)
            .map_err(|illegal| format!("{name} is illegal: {illegal}"))?;
        side = !side;
    }
    Ok(continuations(tree, &board, side))
}

pub fn board_and_handicap(game: &GoGame) -> String {
    let board = game.size.to_string();
    match game.handicap {
        ..=1 => board,
        stones => message("tree-handicap")
            .with("board", board)
            .with("stones", stones)
            .in_english(),
    }
}

/// Turned so that games which mirror each other have the same moves, starting in the upper right.
pub fn line(game: &GoGame) -> Option<OpeningLine> {
    let size = game.size;
    if game.handicap <= 1 && game.start.stones().next().is_some() {
        return None;
    }
    let moves = &game.moves[..game.moves.len().min(MOVES_OF_A_LINE)];
    let keeps_start = |symmetry: &&Symmetry| {
        let mut stones = game.start.stones();
        stones.all(|(side, point)| game.start.at(symmetry.apply(point, size)) == Some(side))
    };
    let turned = |symmetry: &Symmetry| {
        Vec::from_iter(
            moves
                .iter()
                .map(|own| Some(symmetry.apply(own.point?, size))),
        )
    };
    let order = |points: &Vec<Option<Point>>| {
        Vec::from_iter(
            points
                .iter()
                .flatten()
                .map(|point| (Reverse(point.x), point.y)),
        )
    };
    let points = Symmetry::of(size)
        .iter()
        .filter(keeps_start)
        .map(turned)
        .min_by_key(order)?;
    let label = |index: usize| {
        GoGame::move_label(
            index as u32 + 1,
            moves[index].side,
            &size.name(points[index]),
        )
    };
    Some(OpeningLine {
        board: board_and_handicap(game),
        labels: (0..moves.len()).map(label).collect(),
    })
}

/// By the handicap, or else by where `side` put its first stones: "4-4 and 3-4".
pub fn name(game: &GoGame, side: Side) -> Option<String> {
    let size = game.size;
    let name = if game.handicap > 1 {
        format!("Handicap of {}", game.handicap)
    } else {
        // On a small board the second stone already answers the opponent.
        let count = if size.width.min(size.height) < ROOM_FOR_CORNERS {
            1
        } else {
            2
        };
        let own = game.moves.iter().filter(|step| step.side == side);
        let mut places = Vec::new();
        for point in own.take(count).filter_map(|step| step.point) {
            let across = (point.x + 1).min(size.width - point.x);
            let down = (point.y + 1).min(size.height - point.y);
            places.push(format!("{}-{}", across.min(down), across.max(down)));
        }
        places.sort_by(|a, b| b.cmp(a));
        (!places.is_empty()).then(|| places.join(" and "))?
    };
    Some(if size == Size::STANDARD {
        name
    } else {
        format!("{name} on {size}")
    })
}
