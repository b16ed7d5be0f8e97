//! From a move as people write it to a legal move.

use pgn_reader::SanPlus;
use shakmaty::san::{San, SanError};
use shakmaty::uci::UciMove;
use shakmaty::variant::VariantPosition;
use shakmaty::{Move, Position, Role};

use super::lexer::{Lexer, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("is illegal in this position")]
    Illegal,
    #[error("is ambiguous: more than one piece can make it")]
    Ambiguous,
    #[error("is not a move in English notation, whose piece letters are K, Q, R, B and N")]
    ForeignPiece,
    #[error("is not a chess move")]
    Unreadable,
}

/// The moves of a variation from `start`, as far as they are legal, without its own variations.
pub fn main_line(start: &VariantPosition, variation: &str) -> Vec<Move> {
    let mut lexer = Lexer::new(variation);
    let mut position = start.clone();
    let mut moves = Vec::new();
    let mut depth = 0;
    while let Ok(Some(token)) = lexer.token() {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Word(word) if depth == 0 => {
                let Ok(Some(action)) = parse(word, &position) else {
                    break;
                };
                position.play_unchecked(action);
                moves.push(action);
            }
            _ => {}
        }
    }
    moves
}

/// The move that `san` means, or `None` for a null move.
pub fn legal(san: San, position: &VariantPosition) -> Result<Option<Move>, MoveError> {
    if san == San::Null {
        return Ok(None);
    }
    match san.to_move(position) {
        Ok(action) => Ok(Some(action)),
        Err(SanError::IllegalSan) => Err(MoveError::Illegal),
        Err(SanError::AmbiguousSan) => Err(MoveError::Ambiguous),
    }
}

/// The move that `word` means, or `None` for a null move.
pub fn parse(word: &str, position: &VariantPosition) -> Result<Option<Move>, MoveError> {
    parse_as_written(word, position).or_else(|error| repair(word, position, error).map(Some))
}

/// The one legal move that `word` can mean if its `x` is missing or wrong, or in "ed" its rank.
fn repair(word: &str, position: &VariantPosition, error: MoveError) -> Result<Move, MoveError> {
    let plain = plain_form(word).replace('-', "");
    let mut moves = position.legal_moves();
    if let [from @ b'a'..=b'h', to @ b'a'..=b'h'] = *plain.replace('x', "").as_bytes() {
        moves.retain(|action| {
            let files = action
                .from()
                .map(|start| [start.file(), action.to().file()]);
            let letters = files.map(|files| files.map(|file| file.char() as u8));
            action.role() == Role::Pawn && action.is_capture() && letters == Some([from, to])
        });
    } else if let Ok(mut san) = plain.parse::<San>()
        && let San::Normal { role, file, capture, .. } = &mut san
        // A pawn's bare square is a push, and never a capture.
        && (*role != Role::Pawn || file.is_some())
    {
        *capture = !*capture;
        moves.retain(|action| san.matches(*action));
    } else {
        return Err(error);
    }
    match moves[..] {
        [only] if error != MoveError::Ambiguous => Ok(only),
        [] => Err(error),
        _ => Err(MoveError::Ambiguous),
    }
}

/// The same as `parse`, without its repairs.
pub fn parse_as_written(word: &str, position: &VariantPosition) -> Result<Option<Move>, MoveError> {
    if let Ok(action) = parse_san(word, position) {
        return Ok(action);
    }
    let plain = plain_form(word);
    let lower = plain.to_ascii_lowercase();
    match lower.as_str() {
        "z0" | "0000" | "--" | "@@@@" => return Ok(None),
        "o-o" | "0-0" | "oo" => return parse_san("O-O", position),
        "o-o-o" | "0-0-0" | "ooo" => return parse_san("O-O-O", position),
        _ => {}
    }
    if let Some(action) = parse_coordinates(&lower, position) {
        return Ok(Some(action));
    }
    if let Ok(action) = parse_san(&plain.replace('-', ""), position) {
        return Ok(action);
    }
    parse_in_any_case(&plain, position)
}

fn parse_san(text: &str, position: &VariantPosition) -> Result<Option<Move>, MoveError> {
    let parsed = SanPlus::from_ascii(text.as_bytes()).map_err(|_| MoveError::Unreadable)?;
    legal(parsed.san, position)
}

/// `e2e4`, `e2-e4`, `d7xc8=q` and the like.
fn parse_coordinates(lower: &str, position: &VariantPosition) -> Option<Move> {
    let uci: UciMove = lower.replace(['-', 'x', '='], "").parse().ok()?;
    uci.to_move(position).ok()
}

/// Tries the first letter as a pawn's file and as a piece: `bxc3` can be either.
fn parse_in_any_case(plain: &str, position: &VariantPosition) -> Result<Option<Move>, MoveError> {
    // A capital before lower-case squares is a piece. `Cxd4` is a French knight, not the c-pawn.
    let has_piece =
        plain.starts_with(char::is_uppercase) && plain.chars().any(|c| c.is_ascii_lowercase());
    let is_english = plain.starts_with(['K', 'Q', 'R', 'B', 'N', 'P']);
    if has_piece && !is_english && plain.ends_with(|c: char| c.is_ascii_digit()) {
        return Err(MoveError::ForeignPiece);
    }
    let by_pawn = if has_piece {
        Err(MoveError::Unreadable)
    } else {
        parse_san(&as_pawn_move(plain), position)
    };
    let by_piece = parse_san(&as_piece_move(plain), position);
    match (by_pawn, by_piece) {
        (Ok(_), Ok(_)) | (Err(MoveError::Ambiguous), _) | (_, Err(MoveError::Ambiguous)) => {
            Err(MoveError::Ambiguous)
        }
        (Ok(action), _) | (_, Ok(action)) => Ok(action),
        (Err(MoveError::Unreadable), _) => by_piece,
        _ => by_pawn,
    }
}

/// Lower case, but for the piece of a promotion.
fn as_pawn_move(plain: &str) -> String {
    let mut text = plain.to_ascii_lowercase();
    if text.ends_with(['q', 'r', 'b', 'n']) {
        let last = text.len() - 1;
        text[last..].make_ascii_uppercase();
    }
    text
}

/// Lower case, but for the first letter.
fn as_piece_move(plain: &str) -> String {
    let mut text = plain.to_ascii_lowercase();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The move in ASCII, with `=` before a promotion, and without marks for check or en passant.
fn plain_form(word: &str) -> String {
    let bare = word.trim_end_matches(['+', '#', '†', '‡', '=', '-', '/']);
    let bare = if bare.is_empty() {
        word
    } else {
        bare.trim_end_matches("e.p.").trim_end_matches("ep")
    };
    let mut plain: String = bare.chars().filter_map(plain_char).collect();
    if let [.., b'1' | b'8', piece] = plain.as_bytes()
        && b"QRBNKqrbn".contains(piece)
    {
        plain.insert(plain.len() - 1, '=');
    }
    plain
}

/// A letter for a figurine, and ASCII for other signs. A pawn has no letter.
fn plain_char(c: char) -> Option<char> {
    match c {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '♙' | '♟' | '\u{fe0e}' | '\u{fe0f}' => None,
        '×' | ':' => Some('x'),
        '–' | '—' | '‑' => Some('-'),
        other => Some(other),
    }
}
