//! An error with its two lines, which is what every kind of fact is found from.

use shakmaty::variant::VariantPosition;
use shakmaty::{Board, Color, Move, Position};

use super::fact::{Fact, Kind, Stance};
use crate::chess::review::judgement::Change;
use crate::chess::rules::tactics::{Man, Sequence};

/// With no more knights, bishops, rooks and queens on the board, a game is in its ending.
const MOST_PIECES_OF_AN_ENDING: usize = 6;
const LAST_MOVE_OF_THE_OPENING: u32 = 14;

/// Both lines start before the error.
pub struct Error {
    /// The error and its refutation.
    pub played: Sequence,
    pub best: Sequence,
    pub change: Change,
    /// The opponent's move before it.
    pub last: Option<Move>,
}

/// One of the two lines, from the side of whoever gains by it.
#[derive(Clone, Copy)]
pub struct Chance<'a> {
    pub stance: Stance,
    pub line: &'a Sequence,
    /// The winner's first ply.
    pub first: usize,
    pub winner: Color,
}

impl Error {
    pub fn mover(&self) -> Color {
        self.start().turn()
    }

    pub fn start(&self) -> &VariantPosition {
        &self.played.positions[0]
    }

    pub fn board(&self) -> &Board {
        self.start().board()
    }

    pub fn action(&self) -> Move {
        self.played.moves[0]
    }

    pub fn reply(&self) -> Option<Move> {
        self.played.moves.get(1).copied()
    }

    pub fn better(&self) -> Option<Move> {
        self.best.moves.first().copied()
    }

    /// In centipawns from the mover's side, as are the next two.
    pub fn before(&self) -> i32 {
        self.change.before.clamped_for(self.change.mover).0
    }

    pub fn after(&self) -> i32 {
        self.change.after.clamped_for(self.change.mover).0
    }

    pub fn loss(&self) -> i32 {
        self.before() - self.after()
    }

    pub fn allowed(&self) -> Chance<'_> {
        Chance {
            stance: Stance::Allows,
            line: &self.played,
            first: 1,
            winner: !self.mover(),
        }
    }

    pub fn missed(&self) -> Chance<'_> {
        Chance {
            stance: Stance::Misses,
            line: &self.best,
            first: 0,
            winner: self.mover(),
        }
    }

    /// Whether the error captures, and is taken back at once.
    pub fn is_trade(&self) -> bool {
        let action = self.action();
        action.is_capture() && self.reply().is_some_and(|reply| reply.to() == action.to())
    }

    pub fn is_in_ending(&self) -> bool {
        let board = self.board();
        (board.occupied() & !board.pawns() & !board.kings()).count() <= MOST_PIECES_OF_AN_ENDING
    }

    pub fn is_in_opening(&self) -> bool {
        self.start().fullmoves().get() <= LAST_MOVE_OF_THE_OPENING && !self.is_in_ending()
    }
}

impl Chance<'_> {
    /// The winner's first move.
    pub fn action(&self) -> Option<Move> {
        self.line.moves.get(self.first).copied()
    }

    /// The answer to it.
    pub fn answer(&self) -> Option<Move> {
        self.line.moves.get(self.first + 1).copied()
    }

    pub fn before(&self) -> &VariantPosition {
        &self.line.positions[self.first]
    }

    /// For a chance that has an `action`, as is the next.
    pub fn after(&self) -> &VariantPosition {
        &self.line.positions[self.first + 1]
    }

    pub fn moved_man(&self) -> Option<Man> {
        Man::at(
            self.action().map(|_| self.after().board())?,
            self.action()?.to(),
        )
    }

    /// The winner's first so many plies.
    pub fn plies(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        (self.first..self.line.moves.len()).step_by(2).take(count)
    }

    /// With the winner's first move for its line.
    pub fn fact(&self, kind: Kind) -> Fact {
        self.fact_up_to(kind, self.first)
    }

    /// With the line up to that ply of the winner's.
    pub fn fact_up_to(&self, kind: Kind, ply: usize) -> Fact {
        Fact::new(self.stance, kind).along(self.line, ply + 1)
    }
}

#[cfg(test)]
pub mod tests {
    use shakmaty::variant::Variant;

    use super::*;
    use crate::chess::formats::pgn;
    use crate::chess::side_of;
    use crate::record::{Fact as _, Scene, WhiteScore};

    /// From "FEN | error and refutation | better line | centipawns before | after", for the mover.
    pub fn error(text: &str) -> Error {
        let parts = Vec::from_iter(text.split('|').map(str::trim));
        let start = pgn::position(parts[0], Variant::Chess, false, &mut Vec::new()).unwrap();
        let line = |moves: &str| {
            let line = Sequence::new(&start, pgn::main_line(&start, moves));
            assert_eq!(
                line.moves.len(),
                moves.split_whitespace().count(),
                "{moves} in {text}"
            );
            line
        };
        let sign = start.turn().fold_wb(1, -1);
        let score = |place: usize, usual| match parts.get(place).map(|text| text.split_once('#')) {
            Some(Some((_, moves))) => WhiteScore::Mate(sign * moves.parse::<i32>().unwrap()),
            Some(None) => WhiteScore::Cp(sign * parts[place].parse::<i32>().unwrap()),
            None => WhiteScore::Cp(sign * usual),
        };
        Error {
            played: line(parts[1]),
            best: line(parts[2]),
            change: Change {
                mover: side_of(start.turn()),
                before: score(3, 30),
                after: score(4, -70),
            },
            last: None,
        }
    }

    pub fn sentence(error: &Error, fact: &Fact) -> String {
        let better = error.best.san(0);
        let sentence = fact
            .sentence(&Scene {
                game: crate::record::Kind::Chess,
                number: error.start().fullmoves().get(),
                mover: error.change.mover,
                played: &error.played.san(0),
                better: Some(&better),
            })
            .in_english();
        let is_known = crate::words::sentences(&sentence)
            .into_iter()
            .all(crate::words::is_ours);
        assert!(is_known, "{sentence}");
        sentence
    }

    /// `find` says these `words` of the first error, and nothing of the second.
    #[track_caller]
    pub fn check(find: impl Fn(&Error) -> Option<Fact>, words: &str, holds: &str, nearly: &str) {
        let first = error(holds);
        let said = find(&first).map(|fact| sentence(&first, &fact));
        assert!(
            said.as_ref().is_some_and(|said| said.contains(words)),
            "{said:?} of {holds}"
        );
        assert_eq!(find(&error(nearly)), None, "{nearly}");
    }
}
