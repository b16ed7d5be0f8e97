//! Games into a tree, and a position's continuations out of it.

use serde::Serialize;
use shakmaty::san::SanPlus;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Position};

use super::tree::{Results, Tree};
use crate::go::info::{self, Ending};
use crate::go::{self, Board, Point, Size, Symmetry};
use crate::math::mix;
use crate::record::Side;
use crate::run::Game;

pub const CHESS: &str = "chess";

/// One move from a position, and how the games went that reached the position after it.
#[derive(Clone, Debug, Serialize)]
pub struct Continuation {
    #[serde(rename = "move")]
    pub name: String,
    pub side: Side,
    pub games: u32,
    pub black_wins: u32,
    pub white_wins: u32,
    pub draws: u32,
    /// For the side that plays the move, from 0 to 1.
    pub win_rate: Option<f64>,
    /// Go: that side's mean final margin in the counted games.
    pub mean_margin: Option<f64>,
}

impl Continuation {
    fn new(name: String, side: Side, results: Results) -> Continuation {
        let Results {
            games,
            black_wins,
            white_wins,
            draws,
            ..
        } = results;
        Continuation {
            name,
            side,
            games,
            black_wins,
            white_wins,
            draws,
            win_rate: results.win_rate(side),
            mean_margin: results.mean_margin(side),
        }
    }
}

/// A Go position's hash under each symmetry of its board.
#[derive(Clone, Copy)]
struct Images([u64; 8], Size);

impl Images {
    fn of(board: &Board) -> Images {
        board
            .stones()
            .fold(Images([0; 8], board.size()), Images::with)
    }

    fn with(mut self, (side, point): (Side, Point)) -> Images {
        for (hash, symmetry) in self.0.iter_mut().zip(Symmetry::of(self.1)) {
            let Point { x, y } = symmetry.apply(point, self.1);
            *hash ^= mix(u64::from_le_bytes([x, y, side.pick(1, 2), 0, 0, 0, 0, 2]));
        }
        self
    }

    fn key(self, to_move: Side) -> u64 {
        mix(self.0[..Symmetry::of(self.1).len()]
            .iter()
            .min()
            .unwrap_or(&0)
            ^ to_move.pick(1, 2))
    }
}

fn chess_key(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

pub fn add_game(tree: &mut Tree, game: &Game) {
    match game {
        Game::Go(game) => add_go_game(tree, game),
        Game::Chess(game) => tree.add(
            CHESS,
            game.positions
                .iter()
                .take(tree.depth.saturating_add(1))
                .map(chess_key)
                .collect(),
            game.header.result,
            None,
        ),
    }
}

pub fn add_go_game(tree: &mut Tree, game: &go::GoGame) {
    let mover = |index: usize| {
        game.moves
            .get(index)
            .map_or_else(|| game.next_mover(), |step| step.side)
    };
    let positions = game
        .boards()
        .iter()
        .enumerate()
        .take(tree.depth.saturating_add(1))
        .map(|(index, board)| Images::of(board).key(mover(index)))
        .collect();
    let margin = match game.header.tag("RE").and_then(info::result) {
        Some((outcome, Ending::Count(points))) if points < 10_000.0 => {
            Some(if outcome.winner() == Some(Side::White) {
                -points
            } else {
                points
            })
        }
        _ => None,
    };
    tree.add(
        &game.size.to_string(),
        positions,
        game.header.result,
        margin,
    );
}

/// The known moves of `side`, the commonest first. Of moves that mirror each other, one stands for all.
pub fn go_moves(tree: &Tree, board: &Board, side: Side) -> Vec<(Option<Point>, Results)> {
    let (size, images) = (board.size(), Images::of(board));
    let (name, mut seen, mut found) = (size.to_string(), Vec::new(), Vec::new());
    // By custom the first move is in the upper right.
    let mut points: Vec<Point> = size
        .points()
        .filter(|&point| board.at(point).is_none())
        .collect();
    points.sort_by_key(|point| (std::cmp::Reverse(point.x), point.y));
    for point in points.into_iter().map(Some).chain([None]) {
        let mut next = board.clone();
        let key = match (next.play(side, point, false), point) {
            (Err(_), _) => continue,
            (Ok(0), Some(point)) => images.with((side, point)).key(!side),
            (Ok(_), _) => Images::of(&next).key(!side),
        };
        if let Some(results) = tree.get(&name, key).filter(|_| !seen.contains(&key)) {
            seen.push(key);
            found.push((point, results));
        }
    }
    found.sort_by_key(|(_, results)| std::cmp::Reverse(results.games));
    found
}

pub fn go_continuations(tree: &Tree, board: &Board, side: Side) -> Vec<Continuation> {
    go_moves(tree, board, side)
        .into_iter()
        .map(|(point, results)| Continuation::new(board.size().name(point), side, results))
        .collect()
}

pub fn chess_continuations(tree: &Tree, position: &Chess) -> Vec<Continuation> {
    let known = |action| {
        let mut next = position.clone();
        let san = SanPlus::from_move_and_play_unchecked(&mut next, action);
        Some(Continuation::new(
            san.to_string(),
            crate::chess::side_of(position.turn()),
            tree.get(CHESS, chess_key(&next))?,
        ))
    };
    let mut found: Vec<Continuation> = position
        .legal_moves()
        .into_iter()
        .filter_map(known)
        .collect();
    found.sort_by(|a, b| b.games.cmp(&a.games).then_with(|| a.name.cmp(&b.name)));
    found
}
