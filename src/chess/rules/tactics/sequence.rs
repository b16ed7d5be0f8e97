//! A line of legal moves, and the material that it wins for good.

use shakmaty::san::SanPlus;
use shakmaty::variant::VariantPosition;
use shakmaty::{Board, Color, Move, Position};

use crate::chess::rules::material::{lead, value};

/// Material counts as won if it is not given back within so many plies.
const KEPT_FOR: usize = 4;
/// An engine's line is trusted for so many of the winner's moves.
const MOST_MOVES: usize = 5;
/// A pawn that falls later than this is not the point of a line.
const MOST_MOVES_FOR_A_PAWN: usize = 3;
/// With this much won, a line has made its point, whatever falls later.
const DECISIVE: i32 = 2;

#[derive(Clone, Debug)]
pub struct Sequence {
    /// Before each move, and after the last.
    pub positions: Vec<VariantPosition>,
    pub moves: Vec<Move>,
}

/// What one side wins in a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub pawns: i32,
    /// The number of plies after which it has been won.
    pub plies: usize,
}

/// What `capture` wins once both sides have traded on its square for as long as that pays.
pub fn exchange(position: &VariantPosition, capture: Move) -> i32 {
    let mut next = position.clone();
    next.play_unchecked(capture);
    let cheapest_reply = next
        .capture_moves()
        .into_iter()
        .filter(|reply| reply.to() == capture.to())
        .min_by_key(|reply| reply.role());
    let won_back = cheapest_reply.map_or(0, |reply| exchange(&next, reply).max(0));
    capture.capture().map_or(0, value) - won_back
}

impl Sequence {
    pub fn new(start: &VariantPosition, moves: impl IntoIterator<Item = Move>) -> Sequence {
        let moves: Vec<Move> = moves.into_iter().collect();
        let mut positions = vec![start.clone()];
        for (ply, &action) in moves.iter().enumerate() {
            positions.push(positions[ply].clone());
            positions[ply + 1].play_unchecked(action);
        }
        Sequence { positions, moves }
    }

    /// After so many `plies`.
    pub fn board(&self, plies: usize) -> &Board {
        self.positions[plies].board()
    }

    pub fn san(&self, ply: usize) -> String {
        SanPlus::from_move(self.positions[ply].clone(), self.moves[ply]).to_string()
    }

    /// The plies that `colour` plays.
    pub fn plies_of(&self, colour: Color) -> impl Iterator<Item = usize> + use<> {
        (usize::from(self.positions[0].turn() != colour)..self.moves.len()).step_by(2)
    }

    /// The first gain of `colour` that settles the game, or else the largest.
    pub fn gain_of(&self, colour: Color) -> Option<Gain> {
        self.gain_since(0, colour, DECISIVE)
    }

    /// The same, counted from the position after so many `plies`, where it takes `enough` pawns.
    pub fn gain_since(&self, plies: usize, colour: Color, enough: i32) -> Option<Gain> {
        let start = lead(self.board(plies), colour);
        let mut best: Option<Gain> = None;
        for (earlier_moves, ply) in self.plies_of(colour).take(MOST_MOVES).enumerate() {
            let pawns = self.kept_lead(ply + 1, colour) - start;
            let least = match best {
                Some(best) => best.pawns + 1,
                None if earlier_moves < MOST_MOVES_FOR_A_PAWN => 1,
                None => DECISIVE,
            };
            if pawns >= least && best.is_none_or(|best| best.pawns < DECISIVE.max(enough)) {
                best = Some(Gain {
                    pawns,
                    plies: ply + 1,
                });
            }
        }
        best
    }

    /// How many plies it takes, from so many on, until the captures stop.
    pub fn end_of_exchange(&self, plies: usize) -> usize {
        let captures = self
            .moves
            .iter()
            .skip(plies)
            .take_while(|action| action.is_capture());
        (plies + captures.take(KEPT_FOR).count()).min(self.moves.len())
    }

    /// How many pawns `colour` comes out ahead, or behind.
    pub fn outcome_for(&self, colour: Color) -> i32 {
        let last = |gain: Option<Gain>| gain.map(|gain| gain.plies);
        let (won, lost) = (self.gain_of(colour), self.gain_of(!colour));
        let pawns = |gain: Option<Gain>| gain.map_or(0, |gain| gain.pawns);
        if last(won) > last(lost) {
            pawns(won)
        } else {
            -pawns(lost)
        }
    }

    /// The least that `colour`, who has just moved, leads by in the next few plies.
    fn kept_lead(&self, plies: usize, colour: Color) -> i32 {
        let mut kept = lead(self.board(plies), colour);
        for answered in (plies + 1..=plies + KEPT_FOR).step_by(2) {
            let with_next_move = if answered < self.moves.len() {
                lead(self.board(answered + 1), colour)
            } else {
                self.lead_at_the_end(colour)
            };
            kept = kept.min(with_next_move);
        }
        kept
    }

    /// A line may break off in the middle of an exchange.
    fn lead_at_the_end(&self, colour: Color) -> i32 {
        let end = &self.positions[self.moves.len()];
        let captures = end.capture_moves().into_iter();
        let pending = captures
            .map(|capture| exchange(end, capture))
            .fold(0, i32::max);
        lead(end.board(), colour)
            + if end.turn() == colour {
                pending
            } else {
                -pending
            }
    }
}
