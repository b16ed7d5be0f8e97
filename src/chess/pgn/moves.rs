//! From a move as people write it to a legal move.

use pgn_reader::SanPlus;
use shakmaty::san::{San, SanError};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move};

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

/// The move that `word` means, or `None` for a null move.
pub fn parse(word: &str, position: &Chess) -> Result<Option<Move>, MoveError> {
    let exact = san(word, position);
    if exact.is_ok() {
        return exact;
    }
    let plain = plain_form(word);
    let lower = plain.to_ascii_lowercase();
    match lower.as_str() {
        "z0" | "0000" | "--" | "@@@@" => return Ok(None),
        "o-o" | "0-0" | "oo" => return san("O-O", position),
        "o-o-o" | "0-0-0" | "ooo" => return san("O-O-O", position),
        _ => {}
    }
    if let Ok(action) = lower
        .replace(['-', 'x', '='], "")
        .parse::<UciMove>()
        .map_err(drop)
        .and_then(|uci| uci.to_move(position).map_err(drop))
    {
        return Ok(Some(action));
    }
    if let found @ Ok(_) = san(&plain.replace('-', ""), position) {
        return found;
    }

    // A capital before lower-case squares is a piece. `Cxd4` is a French knight, not the c-pawn.
    let has_piece =
        plain.starts_with(char::is_uppercase) && plain.chars().any(|c| c.is_ascii_lowercase());
    if has_piece
        && !plain.starts_with(['K', 'Q', 'R', 'B', 'N', 'P'])
        && lower.ends_with(|c: char| c.is_ascii_digit())
    {
        return Err(MoveError::ForeignPiece);
    }
    let as_piece = lower
        .get(..1)
        .map(|letter| letter.to_ascii_uppercase() + &lower[1..])
        .unwrap_or_default();
    let as_pawn = match lower.char_indices().last() {
        _ if has_piece => String::new(),
        Some((at, 'q' | 'r' | 'b' | 'n')) => {
            lower[..at].to_owned() + &lower[at..].to_ascii_uppercase()
        }
        _ => lower,
    };
    match (san(&as_pawn, position), san(&as_piece, position)) {
        (Ok(_), Ok(_)) | (Err(MoveError::Ambiguous), _) | (_, Err(MoveError::Ambiguous)) => {
            Err(MoveError::Ambiguous)
        }
        (found @ Ok(_), _) | (_, found @ Ok(_)) => found,
        (Err(MoveError::Unreadable), error) | (error, _) => error,
    }
}

fn san(text: &str, position: &Chess) -> Result<Option<Move>, MoveError> {
    match SanPlus::from_ascii(text.as_bytes())
        .map_err(|_| MoveError::Unreadable)?
        .san
    {
        San::Null => Ok(None),
        san => san
            .to_move(position)
            .map(Some)
            .map_err(|error| match error {
                SanError::IllegalSan => MoveError::Illegal,
                SanError::AmbiguousSan => MoveError::Ambiguous,
            }),
    }
}

/// Letters for figurines, ASCII for other signs, `=` before a promotion, and no check or en-passant marks.
fn plain_form(word: &str) -> String {
    let bare = word.trim_end_matches(['+', '#', '†', '‡', '=', '-', '/']);
    let bare = if bare.is_empty() {
        word
    } else {
        bare.trim_end_matches("e.p.").trim_end_matches("ep")
    };
    let letter = |c: char| match c {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '♙' | '♟' | '\u{fe0e}' | '\u{fe0f}' => None,
        '×' | ':' => Some('x'),
        '–' | '—' | '‑' => Some('-'),
        other => Some(other),
    };
    let mut plain: String = bare.chars().filter_map(letter).collect();
    if let [
        ..,
        b'1' | b'8',
        b'Q' | b'R' | b'B' | b'N' | b'q' | b'r' | b'b' | b'n',
    ] = plain.as_bytes()
    {
        plain.insert(plain.len() - 1, '=');
    }
    plain
}
