//! The patterns that one chess move is an instance of.
//!
//! Black's moves are mirrored, so that one pattern serves both colours.

use shakmaty::variant::VariantPosition;
use shakmaty::{Bitboard, Board, Move, Position, Rank, Square};

use crate::chess::review::division;
use crate::chess::rules::material::value;
use crate::math::mix;
use crate::rating::features::MoveFeatures;

const OPENING_PLIES: usize = 20;
/// The last move number of each stage of the game but the last.
const STAGE_ENDS: [u32; 6] = [4, 8, 12, 18, 26, 40];

/// Stored models depend on the numbers.
#[derive(Clone, Copy)]
enum Pattern {
    /// Which man went from where to where.
    Route = 0,
    Destination = 1,
    /// Whether it captures, checks, lands loose, recaptures or moves the same man again.
    Character = 2,
    /// What the mover stood to lose, before and after.
    Defence = 3,
    /// What the mover stood to win, before and after.
    Attack = 4,
    /// The move together with the opponent's last.
    Reply = 5,
    /// The move together with the mover's own last.
    FollowUp = 6,
    /// The whole position that it reaches in the opening.
    OpeningPosition = 7,
    /// The mover's pawns and minor pieces in the opening.
    OpeningSetup = 8,
    /// After the opening: the ranks that it moves between, and the pieces left and undeveloped.
    Advance = 9,
}

impl From<Pattern> for u64 {
    fn from(pattern: Pattern) -> u64 {
        pattern as u64
    }
}

/// A move in its game.
pub struct Played<'a> {
    /// How many plies came before it.
    pub index: usize,
    pub action: Move,
    /// The move before, and the one before that.
    pub last: Option<Move>,
    pub own_last: Option<Move>,
    pub before: &'a VariantPosition,
    pub after: &'a VariantPosition,
    /// The men of both colours that could be won.
    pub exposed_before: Bitboard,
    pub exposed_after: Bitboard,
}

impl Played<'_> {
    pub fn note_patterns(&self, features: &mut MoveFeatures) {
        let role = self.action.role() as u64;
        let from = self.action.from().map_or(0, |from| self.square(from));
        let to = self.square(self.action.to());
        let captures = u64::from(self.action.capture().is_some());
        let stage = self.stage();
        features.note(Pattern::Route, [role, from, to, captures, stage / 2]);
        features.note(Pattern::Destination, [role, to, stage]);
        self.note_tactics(features, stage);
        self.note_sequence(features, Pattern::Reply, self.last);
        self.note_sequence(features, Pattern::FollowUp, self.own_last);
        if self.index < OPENING_PLIES {
            self.note_opening(features);
        } else {
            let board = self.after.board();
            let pieces = division::pieces(board) as u64;
            let at_home = self.own_men(!board.pawns()).intersect(Rank::First).count() as u64;
            features.note(
                Pattern::Advance,
                [role, to / 8, from / 8, pieces / 3, at_home],
            );
        }
    }

    fn note_tactics(&self, features: &mut MoveFeatures, stage: u64) {
        let Played { before, after, .. } = self;
        let captured = self.action.capture().map_or(0, |role| role as u64);
        let checks = u64::from(after.is_check());
        let lands_loose = u64::from(self.exposed_after.contains(self.action.to()));
        features.note(
            Pattern::Character,
            [
                self.action.role() as u64,
                captured,
                checks,
                lands_loose,
                self.is_recapture().into(),
                self.moves_again().into(),
                stage,
            ],
        );

        let threatened = dearest(before.board(), self.exposed_before & before.us());
        let left_loose = dearest(after.board(), self.exposed_after & after.them());
        features.note(Pattern::Defence, [threatened, left_loose, captured, checks]);

        let on_offer = dearest(before.board(), self.exposed_before & before.them());
        let threatens = dearest(after.board(), self.exposed_after & after.us());
        features.note(
            Pattern::Attack,
            [on_offer, captured, threatens, lands_loose, stage / 3],
        );
    }

    fn note_sequence(&self, features: &mut MoveFeatures, kind: Pattern, earlier: Option<Move>) {
        if let Some(earlier) = earlier {
            features.note(
                kind,
                [
                    earlier.role() as u64,
                    self.square(earlier.to()),
                    self.action.role() as u64,
                    self.square(self.action.to()),
                ],
            );
        }
    }

    fn note_opening(&self, features: &mut MoveFeatures) {
        let board = self.after.board();
        let position = [
            board.white(),
            board.pawns(),
            board.knights(),
            board.bishops(),
            board.rooks(),
            board.queens(),
            board.occupied(),
        ];
        features.note(Pattern::OpeningPosition, position.map(|men| mix(men.0)));
        let setup = [
            self.own_men(board.pawns()).0,
            self.own_men(board.knights()).0,
            self.own_men(board.bishops()).0,
            self.action.role() as u64,
            self.square(self.action.to()),
        ];
        features.note(Pattern::OpeningSetup, setup.map(mix));
    }

    /// How far the game has come, from 0.
    fn stage(&self) -> u64 {
        let number = self.before.fullmoves().get();
        STAGE_ENDS.partition_point(|&end| end < number) as u64
    }

    fn is_recapture(&self) -> bool {
        self.last
            .is_some_and(|last| last.is_capture() && last.to() == self.action.to())
    }

    fn moves_again(&self) -> bool {
        self.own_last
            .is_some_and(|own_last| Some(own_last.to()) == self.action.from())
    }

    /// The number of a square, counted from the mover's end of the board.
    fn square(&self, square: Square) -> u64 {
        self.before.turn().fold_wb(square, square.flip_vertical()) as u64
    }

    /// Those of `men` that are the mover's after the move, seen from the mover's end.
    fn own_men(&self, men: Bitboard) -> Bitboard {
        let own = men & self.after.them();
        self.before.turn().fold_wb(own, own.flip_vertical())
    }
}

/// The value of the dearest of `men`, or 0 without any.
fn dearest(board: &Board, men: Bitboard) -> u64 {
    let roles = men.into_iter().filter_map(|square| board.role_at(square));
    roles.map(value).max().unwrap_or(0) as u64
}
