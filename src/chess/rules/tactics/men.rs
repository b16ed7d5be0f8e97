//! One man on one board: who attacks and defends him, and whether he can get away.

use serde::{Deserialize, Serialize};
use shakmaty::variant::VariantPosition;
use shakmaty::{Bitboard, Board, Color, Piece, Position, Role, Square, attacks};

use crate::chess::rules::material::value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Man {
    pub colour: Color,
    pub role: Role,
    pub square: Square,
}

pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// His letter as in a FEN, and his square: "nc6".
impl From<Man> for String {
    fn from(man: Man) -> String {
        format!("{}{}", man.role.of(man.colour).char(), man.square)
    }
}

impl TryFrom<String> for Man {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Man, Self::Error> {
        let piece = text.chars().next().and_then(Piece::from_char);
        let square = text.get(1..).and_then(|square| square.parse().ok());
        let (piece, square) = piece.zip(square).ok_or("a fact names no man")?;
        Ok(Man {
            colour: piece.color,
            role: piece.role,
            square,
        })
    }
}

impl Man {
    pub fn at(board: &Board, square: Square) -> Option<Man> {
        let piece = board.piece_at(square)?;
        Some(Man {
            colour: piece.color,
            role: piece.role,
            square,
        })
    }

    pub fn all(board: &Board, squares: Bitboard) -> impl Iterator<Item = Man> {
        squares
            .into_iter()
            .filter_map(|square| Man::at(board, square))
    }

    /// How badly he must be kept, which for the king is beyond all.
    pub fn importance(self) -> i32 {
        match self.role {
            Role::King => i32::MAX,
            role => value(role),
        }
    }

    pub fn is_long_range(self) -> bool {
        matches!(self.role, Role::Bishop | Role::Rook | Role::Queen)
    }

    pub fn attackers(self, board: &Board) -> Bitboard {
        board.attacks_to(self.square, !self.colour, board.occupied())
    }

    /// A defender may stand behind the attacker.
    pub fn is_undefended(self, board: &Board) -> bool {
        let is_defended_without = |gone: Bitboard| {
            board
                .attacks_to(self.square, self.colour, board.occupied() & !gone)
                .any()
        };
        let mut attackers = self.attackers(board).into_iter();
        !is_defended_without(Bitboard::EMPTY)
            && !attackers.any(|square| is_defended_without(square.into()))
    }

    /// Attacked and undefended, or attacked by a lesser man.
    pub fn is_in_danger(self, board: &Board) -> bool {
        let mut attackers = Man::all(board, self.attackers(board));
        attackers
            .any(|attacker| attacker.importance() < self.importance() || self.is_undefended(board))
    }

    /// The man who shields his king from a long-range enemy is pinned by that one.
    pub fn pinner(self, board: &Board) -> Option<Man> {
        let king = board.king_of(self.colour)?;
        let without = board.occupied().without(self.square);
        let revealed = board.attacks_to(king, !self.colour, without);
        Man::all(board, revealed)
            .find(|enemy| attacks::between(king, enemy.square).contains(self.square))
    }

    /// Whether he is in danger, and each move of his runs into more or takes too little. It is his
    /// side's turn.
    pub fn is_trapped(self, position: &VariantPosition) -> bool {
        let board = position.board();
        let is_piece = !matches!(self.role, Role::Pawn | Role::King);
        if !is_piece
            || position.is_check()
            || self.pinner(board).is_some()
            || !self.is_in_danger(board)
        {
            return false;
        }
        let mut escapes = position.legal_moves();
        escapes.retain(|escape| escape.from() == Some(self.square));
        escapes.into_iter().all(|escape| {
            let mut next = position.clone();
            next.play_unchecked(escape);
            let moved = Man {
                square: escape.to(),
                ..self
            };
            escape.capture().map_or(0, value) < self.importance()
                && moved.is_in_danger(next.board())
        })
    }
}
