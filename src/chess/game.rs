//! A chess game whose every main-line move is legal.

use shakmaty::attacks::attacks;
use shakmaty::fen::Fen;
use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::uci::UciMove;
use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{CastlingMode, Color, EnPassantMode, Move, MoveList, Position, PositionError};

use super::TimeControl;
use super::formats::notes::Ledger;
use crate::record::{Header, Outcome, Side, Timing, WhiteScore};

#[derive(Clone, Debug)]
pub struct ChessGame {
    pub header: Header,
    /// The position before each ply, and after the last.
    pub positions: Vec<VariantPosition>,
    pub plies: Vec<Ply>,
    /// Comments before the first move.
    pub intro: Notes,
    /// Its tags said that gsa annotated it.
    pub was_reviewed: bool,
    /// What that review added to the moves.
    pub ledger: Ledger,
    pub control: Option<TimeControl>,
}

#[derive(Clone, Debug)]
pub struct Ply {
    /// `None` for a null move.
    pub action: Option<Move>,
    pub notes: Notes,
    /// The file's own evaluation after the move.
    pub eval: Option<WhiteScore>,
    pub reading: Reading,
    /// What follows from the readings of the whole game.
    pub timing: Timing,
}

/// What the commands after a move say of time, in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    /// `%clk`, with two parts taken for minutes and seconds.
    pub clock: Option<f64>,
    /// Then it may also be hours and minutes.
    pub has_two_parts: bool,
    /// `%emt` or `%timestamp`.
    pub elapsed: Option<f64>,
}

/// What a file says after a move.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub nags: Vec<u8>,
    pub comment: String,
    /// The text between each pair of brackets, unchecked.
    pub variations: Vec<String>,
}

pub fn side_of(colour: Color) -> Side {
    colour.fold_wb(Side::White, Side::Black)
}

/// The position after a legal move, or after a null move unless that leaves a king in check.
pub(super) fn after(position: &VariantPosition, action: Option<Move>) -> Option<VariantPosition> {
    match action {
        Some(action) => Some(after_move(position, action)),
        None => after_null_move(position),
    }
}

pub(super) fn after_move(position: &VariantPosition, action: Move) -> VariantPosition {
    let mut next = position.clone();
    next.play_unchecked(action);
    next
}

fn after_null_move(position: &VariantPosition) -> Option<VariantPosition> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    if setup.turn.is_black() {
        setup.fullmoves = setup.fullmoves.saturating_add(1);
    }
    setup.swap_turn();
    let next = VariantPosition::from_setup(position.variant(), setup, position.castles().mode());
    next.or_else(PositionError::ignore_too_much_material).ok()
}

pub(super) fn san(
    position: &VariantPosition,
    action: Option<Move>,
    next: &VariantPosition,
) -> SanPlus {
    match action {
        // Looking for mate generates every legal move, so only a check gets that look.
        Some(action) => SanPlus {
            san: if has_rival(position, action) {
                San::from_move(position, action)
            } else {
                San::disambiguate(action, &MoveList::new())
            },
            suffix: next
                .is_check()
                .then(|| Suffix::from_position(next))
                .flatten(),
        },
        None => SanPlus {
            san: San::Null,
            suffix: None,
        },
    }
}

/// Whether another such man bears on the move's square, which is quicker to see than if it may go.
fn has_rival(position: &VariantPosition, action: Move) -> bool {
    let board = position.board();
    let piece = action.role().of(position.turn());
    (attacks(action.to(), piece, board.occupied()) & board.by_piece(piece)).more_than_one()
}

/// The legal move that `text` names in SAN.
pub(super) fn san_move(position: &VariantPosition, text: &str) -> Option<Move> {
    text.parse::<SanPlus>().ok()?.san.to_move(position).ok()
}

/// "12. Nf3" or "12... Nf6".
pub(super) fn move_label(number: u32, side: Side, played: &str) -> String {
    format!("{number}{} {played}", side.pick("...", "."))
}

pub(super) fn fen(position: &VariantPosition) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

/// By mate, or by a variant's own rule.
pub(super) fn is_won(position: &VariantPosition) -> bool {
    position.outcome().winner().is_some()
}

/// One move of an engine's line.
pub(super) struct LineMove {
    pub action: Move,
    pub san: SanPlus,
}

/// An engine's line as legal moves, cut at the first that is not.
pub(super) fn legal_line<'a>(
    start: &VariantPosition,
    line: &'a [String],
) -> impl Iterator<Item = LineMove> + 'a {
    let mut position = start.clone();
    line.iter().map_while(move |text| {
        let action = text.parse::<UciMove>().ok()?.to_move(&position).ok()?;
        let san = SanPlus::from_move_and_play_unchecked(&mut position, action);
        Some(LineMove { action, san })
    })
}

pub(super) fn first_move(position: &VariantPosition, line: &[String]) -> Option<Move> {
    Some(legal_line(position, line).next()?.action)
}

impl ChessGame {
    pub fn start(&self) -> &VariantPosition {
        &self.positions[0]
    }

    pub fn end(&self) -> &VariantPosition {
        &self.positions[self.plies.len()]
    }

    pub fn is_chess960(&self) -> bool {
        self.start().castles().mode() == CastlingMode::Chess960
    }

    pub fn is_standard_chess(&self) -> bool {
        self.start().variant() == Variant::Chess
    }

    /// Whether it is standard chess from the usual position.
    pub fn has_standard_start(&self) -> bool {
        *self.start() == VariantPosition::default()
    }

    /// The side that plays ply `index`.
    pub fn mover(&self, index: usize) -> Side {
        side_of(self.positions[index].turn())
    }

    pub fn number(&self, index: usize) -> u32 {
        self.positions[index].fullmoves().get()
    }

    pub fn san(&self, index: usize) -> String {
        let mut text = String::new();
        san(
            &self.positions[index],
            self.plies[index].action,
            &self.positions[index + 1],
        )
        .append_to_string(&mut text);
        text
    }

    pub fn label(&self, index: usize) -> String {
        move_label(self.number(index), self.mover(index), &self.san(index))
    }

    pub fn uci(&self, index: usize) -> Option<String> {
        let mode = self.start().castles().mode();
        Some(self.plies[index].action?.to_uci(mode).to_string())
    }

    pub fn result_text(&self) -> &'static str {
        match self.header.result {
            Some(Outcome::White) => "1-0",
            Some(Outcome::Black) => "0-1",
            Some(Outcome::Draw) => "1/2-1/2",
            None => "*",
        }
    }
}
