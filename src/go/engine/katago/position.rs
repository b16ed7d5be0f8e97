//! A position as KataGo is told it.

use crate::go::{Board, GoGame, Point, Rules, Size};
use crate::input::BadGame;
use crate::record::Side;

/// Refuses what a KataGo that takes up to `largest_komi` would.
pub fn check_analysable(game: &GoGame, largest_komi: f64) -> Result<(), BadGame> {
    if !game.size.fits_katago() {
        return Err(BadGame::whole(format!(
            "the board is {}, and the Go engines take none above {}",
            game.size,
            Size::STANDARD
        )));
    }
    if game.komi.abs() > largest_komi {
        return Err(BadGame::whole(format!(
            "the komi is {}, and this engine takes none above {largest_komi}; set it with --komi",
            game.komi
        )));
    }
    Ok(())
}

/// A board and the alternating moves played on it since.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub(super) size: Size,
    pub(super) rules: Rules,
    pub(super) komi: f64,
    pub(super) stones: Vec<(Side, Point)>,
    pub(super) first_mover: Side,
    pub(super) moves: Vec<Option<Point>>,
}

impl Position {
    /// A position without history. `komi` includes any compensation for handicap stones.
    pub fn new(board: &Board, mover: Side, rules: Rules, komi: f64) -> Position {
        // Setup has no way to state prisoners, so they go into the komi.
        let prisoners = if rules.counts_territory() {
            f64::from(board.lost.black) - f64::from(board.lost.white)
        } else {
            0.0
        };
        let komi = komi + prisoners;
        Position {
            size: board.size(),
            rules,
            komi,
            stones: board.stones().collect(),
            first_mover: mover,
            moves: Vec::new(),
        }
    }

    /// The position before each move of `game`, and at its end.
    ///
    /// KataGo misreads two moves in a row by one side and has no setup in mid-game, so the history
    /// starts anew at each.
    pub fn of_game(game: &GoGame) -> Vec<Position> {
        let komi = game.terms().komi_with_compensation();
        let mut positions: Vec<Position> = Vec::with_capacity(game.moves.len() + 1);
        for (index, board) in game.boards().iter().enumerate() {
            let mover = game.mover_at(index);
            let has_setup = game
                .moves
                .get(index)
                .is_some_and(|step| !step.edits.is_empty());
            let position = match positions.last() {
                Some(last) if last.mover() != mover && !has_setup && index > game.placements => {
                    last.after(game.moves[index - 1].point)
                }
                _ => Position::new(board, mover, game.rules, komi),
            };
            positions.push(position);
        }
        positions
    }

    pub fn mover(&self) -> Side {
        if self.moves.len().is_multiple_of(2) {
            self.first_mover
        } else {
            !self.first_mover
        }
    }

    pub fn after(&self, point: Option<Point>) -> Position {
        let mut next = self.clone();
        next.moves.push(point);
        next
    }
}
