//! From one game's text to a checked game.

use shakmaty::Position;
use shakmaty::san::San;

use super::builder::{self, Builder};
use super::lexer::{Lexer, Repair, Token};
use super::moves::{self, MoveError};
use super::{languages, salvage, tags, well_formed};
use crate::chess::formats::{clock, ending};
use crate::chess::game::{ChessGame, move_label};
use crate::input::{BadGame, Playable, limits};
use crate::record::{Header, WarningCode};
use crate::text::{excerpt, line_breaks};

const NO_VARIATION: &str = "a ) closes no variation; its ( may be missing";

/// Reads the game in `text`, which starts on `first_line` of its file.
pub fn read(text: &str, first_line: usize) -> Result<ChessGame, BadGame> {
    playable(text, first_line)?.whole()
}

/// The same, up to the first move that cannot be played.
pub fn playable(text: &str, first_line: usize) -> Result<Playable<ChessGame>, BadGame> {
    let mut playable = match well_formed::read(text) {
        Some(game) => Playable { game, fault: None },
        None => languages::read(text, |text| read_with_repairs(text, first_line))?,
    };
    if playable.fault.is_none() {
        salvage::resume(&mut playable.game);
    }
    clock::settle(&mut playable.game);
    ending::take_from_closing_comment(&mut playable.game);
    Ok(playable)
}

fn read_with_repairs(text: &str, first_line: usize) -> Result<Playable<ChessGame>, BadGame> {
    let mut lexer = Lexer::new(text);
    let header = read_tags(&mut lexer).map_err(|cause| fault(&lexer, first_line, cause))?;
    let mut builder = Builder::new(header).map_err(|cause| BadGame::at(first_line, cause))?;
    let stop =
        read_moves(&mut lexer, &mut builder).map_err(|cause| fault(&lexer, first_line, cause))?;
    let fault = stop.map(|cause| fault(&lexer, first_line, cause));
    if let Some(Repair { offset, what }) = lexer.first_repair.take() {
        let line = first_line + line_breaks(&text.as_bytes()[..offset]);
        let warning = WarningCode::SyntaxRepaired.with(format!("line {line}: {what}"));
        builder.game.header.warnings.push(warning);
    }
    if fault.is_some() {
        keep_unplayed(&mut lexer, &mut builder);
    }
    Ok(Playable {
        game: builder.game,
        fault,
    })
}

/// Keeps the text from the last token on, and takes the result from its end.
fn keep_unplayed(lexer: &mut Lexer, builder: &mut Builder) {
    builder.game.header.unplayed = Some(lexer.text[lexer.token_start..].trim().into());
    let tokens = std::iter::from_fn(|| lexer.token().ok().flatten());
    if let Some(Token::Result(result)) = tokens
        .filter(|token| !matches!(token, Token::Comment(_)))
        .last()
    {
        builder.add_result(result);
    }
}

/// A fault on the line of the lexer's last token.
fn fault(lexer: &Lexer, first_line: usize, cause: String) -> BadGame {
    let before = &lexer.text.as_bytes()[..lexer.token_start];
    BadGame::at(first_line + line_breaks(before), cause)
}

fn read_tags(lexer: &mut Lexer) -> Result<Header, String> {
    let mut header = Header::default();
    for _ in 0..=limits::PGN_TAGS {
        let Some(tag) = lexer.tag()? else {
            return Ok(header);
        };
        tags::add(&mut header, tag.name, tag.escaped_value)?;
    }
    Err(format!(
        "the game has more tags than the limit of {}",
        limits::PGN_TAGS
    ))
}

/// Stops at a move that cannot be played, and returns what is wrong with it.
fn read_moves(lexer: &mut Lexer, builder: &mut Builder) -> Result<Option<String>, String> {
    let mut follows_stray_bracket = false;
    while let Some(token) = lexer.token()? {
        match token {
            Token::Comment(comment) => builder.add_comment(comment),
            Token::Nag(nag) => builder.notes().nags.push(nag),
            Token::Open => {
                let variation = read_variation(lexer)?;
                builder.notes().variations.push(variation.to_owned());
            }
            Token::Close => {
                lexer.note_repair("ignored a ) that closes no variation".into());
                follows_stray_bracket = true;
            }
            Token::Number(digits) => {
                builder.check_number(digits)?;
                // Then the moves before the bracket were a variation's.
                let expected = builder.game.end().fullmoves().get();
                if follows_stray_bracket && digits.parse() != Ok(expected) {
                    return Err(NO_VARIATION.into());
                }
            }
            Token::Word(word) if builder.has_ended => {
                let word = excerpt(word, 20);
                return Err(format!("\"{word}\" follows the game's result"));
            }
            // A double forfeit, since nobody can castle at once.
            Token::Word("0-0")
                if builder.game.header.tag("Result") == Some("0-0")
                    && builder.game.plies.is_empty() => {}
            // As a move, the dashes that open a stray line would be a null move.
            Token::Word("--") if lexer.has_words_on_line() && lexer.skip_stray_line() => {}
            Token::Word(word) => match play(&mut builder.game, word) {
                Ok(()) => {}
                Err(_) if lexer.skip_stray_line() => {}
                Err(cause) if follows_stray_bracket || has_stray_bracket(lexer) => {
                    return Err(format!("{cause}, and {NO_VARIATION}"));
                }
                Err(cause) if is_no_fault_of_the_game(word, &builder.game) => return Err(cause),
                Err(cause) => return Ok(Some(cause)),
            },
            Token::Result(result) => builder.add_result(result),
        }
    }
    Ok(None)
}

/// Whether a `)` further on closes no variation, so that the last move may belong to one.
fn has_stray_bracket(lexer: &Lexer) -> bool {
    let mut ahead = Lexer::new(&lexer.text[lexer.token_start..]);
    let mut depth = 0;
    while let Ok(Some(token)) = ahead.token() {
        match token {
            Token::Open => depth += 1,
            Token::Close if depth == 0 => return true,
            Token::Close => depth -= 1,
            _ => {}
        }
    }
    false
}

/// Then reviewing the moves before `word` is no cure.
fn is_no_fault_of_the_game(word: &str, game: &ChessGame) -> bool {
    game.plies.len() == limits::MOVES
        || moves::parse(word, game.end()) == Err(MoveError::ForeignPiece)
}

/// The text from the bracket just read to its partner.
fn read_variation<'a>(lexer: &mut Lexer<'a>) -> Result<&'a str, String> {
    let opening = lexer.token_start;
    let mut depth = 1;
    while depth > 0 {
        match lexer.token()? {
            Some(Token::Open) if depth == limits::PGN_NESTING => {
                return Err(format!(
                    "variations nest deeper than the limit of {}",
                    limits::PGN_NESTING
                ));
            }
            Some(Token::Open) => depth += 1,
            Some(Token::Close) => depth -= 1,
            Some(_) => {}
            None => {
                lexer.token_start = opening;
                return Err("a variation opens with ( and never closes".into());
            }
        }
    }
    Ok(&lexer.text[opening + 1..lexer.token_start])
}

/// Adds the move that `word` means to the main line.
pub fn play(game: &mut ChessGame, word: &str) -> Result<(), String> {
    let index = game.plies.len();
    if index == limits::MOVES {
        return Err(format!(
            "the game has more moves than the limit of {} plies",
            limits::MOVES
        ));
    }
    let action = moves::parse(word, &game.positions[index])
        .map_err(|error| format!("{} {error}", next_move_label(game, word)))?;
    if let Some(meant) = action
        && moves::parse_as_written(word, game.end()).is_err()
    {
        let label = next_move_label(game, word);
        let meant = San::from_move(game.end(), meant);
        let warnings = &mut game.header.warnings;
        WarningCode::MoveRepaired.add_once(warnings, || format!("read {label} as {meant}"));
    }
    builder::add_ply(game, action).ok_or_else(|| {
        let label = next_move_label(game, word);
        format!("{label} is a null move while in check")
    })
}

fn next_move_label(game: &ChessGame, word: &str) -> String {
    let index = game.plies.len();
    let label = move_label(game.number(index), game.mover(index), &excerpt(word, 20));
    format!("move {label}")
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANNOTATED: &str = "[Event \"A \\\"B\\\" \\\\\"]\r\n[Result \"1-0\"]\r\n\r\n\
        {Intro} 1.e4! {[%eval 0.3] é} e5?! $14 (1... c5 {x} (1... e6 *) 2. Nf3)\n\
        2. Nf3 2... -- 3. Bc4 Nc6 4. O-O 0-1";

    /// Whether the crate parses `text`. If it does, the lexer must give the same game.
    fn is_well_formed(text: &str) -> bool {
        let Some(game) = well_formed::read(text) else {
            return false;
        };
        assert_eq!(
            format!("{:?}", Ok::<_, BadGame>(game)),
            format!("{:?}", read_with_repairs(text, 1).and_then(Playable::whole)),
            "{text}"
        );
        true
    }

    #[test]
    fn the_crate_parses_well_formed_games() {
        assert!(is_well_formed(ANNOTATED));
        assert!(is_well_formed(include_str!(
            "../../../../fixtures/chess/opera.pgn"
        )));
        let longer_than_its_buffer = "é ".repeat(20_000);
        assert!(is_well_formed(&format!(
            "1. e4 {{{longer_than_its_buffer}}} e5 *"
        )));
    }

    #[test]
    fn whatever_the_crate_skips_is_noticed() {
        for text in [
            "1. e4 Nf9 e5 *",
            "1. e4 e5 2. ♘f3",
            "1. e4 ; a remark\ne5 *",
            "1. e4 {a {b} c} e5 *",
            "1. e4\n\ne5 *",
            "1. e4 $300 e5 *",
            "7. e4 e5 *",
            "[Event]\n1. e4 *",
            "[White \"A \"B\" C\"]\n1. e4 *",
            "plain prose",
        ] {
            assert!(!is_well_formed(text), "{text}");
        }
    }

    #[test]
    fn both_parsers_agree_after_any_small_edit() {
        let mut accepted = 0;
        for (at, old) in ANNOTATED.char_indices() {
            let before = &ANNOTATED[..at];
            let after = &ANNOTATED[at + old.len_utf8()..];
            accepted += usize::from(is_well_formed(&format!("{before}{after}")));
            for new in " \n\r.,;%$!?*+-=012ex(){}[]\"\\½".chars() {
                accepted += usize::from(is_well_formed(&format!("{before}{new}{after}")));
                accepted += usize::from(is_well_formed(&format!("{before}{new}{old}{after}")));
            }
        }
        assert!(accepted > 1_000, "only {accepted} edits were compared");
    }
}
