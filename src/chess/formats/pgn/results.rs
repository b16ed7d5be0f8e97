//! A game's result, however people and pairing programs spell it.

use shakmaty::{Color, KnownOutcome, Outcome};

const WHITE: Outcome = Outcome::Known(KnownOutcome::Decisive {
    winner: Color::White,
});
const BLACK: Outcome = Outcome::Known(KnownOutcome::Decisive {
    winner: Color::Black,
});
const DRAW: Outcome = Outcome::Known(KnownOutcome::Draw);

/// The ways to write one side's score, the longer of two alike first. `+` and `-` tell a forfeit.
const WON: [&str; 4] = ["1.0", "1F", "1", "+"];
const LOST: [&str; 5] = ["0.0", "0F", "0", "O", "-"];
const DRAWN: [&str; 6] = ["1/2", "½", "0.5", "0,5", ".5", "="];
const DASHES: [char; 6] = ['-', ':', '–', '—', '‑', '−'];
/// These need no warning.
const USUAL: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

pub struct Written<'a> {
    pub outcome: Outcome,
    pub text: &'a str,
}

impl Written<'_> {
    pub fn is_usual(&self) -> bool {
        USUAL.contains(&self.text)
    }
}

/// The result with which `text` starts.
pub fn at_start(text: &str) -> Option<Written<'_>> {
    for (white, black, outcome) in [
        (&DRAWN[..], &DRAWN[..], DRAW),
        (&WON, &LOST, WHITE),
        (&LOST, &WON, BLACK),
    ] {
        if let Some(rest) = after_any(text, white)
            && let Some(rest) = rest.trim_start_matches(' ').strip_prefix(DASHES)
            && let Some(rest) = after_any(rest.trim_start_matches(' '), black)
            && is_word_end(rest)
            // That is a null move with check.
            && !text.starts_with("--")
        {
            let text = &text[..text.len() - rest.len()];
            return Some(Written { outcome, text });
        }
    }
    let half = ["1/2", "½"]
        .into_iter()
        .find(|half| text.strip_prefix(half).is_some_and(is_word_end));
    Some(Written {
        outcome: DRAW,
        text: half?,
    })
}

fn after_any<'a>(text: &'a str, starts: &[&str]) -> Option<&'a str> {
    starts.iter().find_map(|start| text.strip_prefix(start))
}

fn is_word_end(rest: &str) -> bool {
    rest.chars()
        .next()
        .is_none_or(|c| c.is_whitespace() || "{}();$]".contains(c))
}

/// Where a result starts that is written onto the end of a move.
pub fn glued_to(word: &str) -> Option<usize> {
    let may_end_move = |c| matches!(c, '0'..='8' | '+' | '#' | 'O' | 'Q' | 'R' | 'B' | 'N');
    (2..word.len().min(10)).find(|&at| {
        word.split_at_checked(at).is_some_and(|(played, rest)| {
            played.ends_with(may_end_move)
                && rest.starts_with(['0', '1', '½'])
                && at_start(rest).is_some()
        })
    })
}

/// A tag can also have what among the moves would be an annotation.
pub fn in_tag(text: &str) -> Option<Outcome> {
    let text = text.trim();
    match text.to_lowercase().as_str() {
        "+-" | "+/-" => Some(WHITE),
        "-+" | "-/+" => Some(BLACK),
        "=" | "0.5" | "draw" | "remis" => Some(DRAW),
        _ => Some(at_start(text)?.outcome),
    }
}
