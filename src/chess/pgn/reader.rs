//! From one game's text to a checked game.

use shakmaty::Position;

use super::lexer::{Lexer, Token};
use super::{commands, moves, tags};
use crate::chess::game::{self, ChessGame, Notes, Ply};
use crate::input::{BadGame, limits};
use crate::record::{Header, WarningCode};
use crate::text::{excerpt, line_breaks};

/// Reads the game in `text`, which starts on `first_line` of its file.
pub fn read(text: &str, first_line: usize) -> Result<ChessGame, BadGame> {
    let mut lexer = Lexer::new(text);
    let at = |offset: usize, cause: String| {
        BadGame::at(first_line + line_breaks(&text.as_bytes()[..offset]), cause)
    };

    let mut header = read_tags(&mut lexer).map_err(|cause| at(lexer.token_start, cause))?;
    tags::describe(&mut header);
    let start = tags::start(&mut header).map_err(|cause| at(0, cause))?;
    let mut game = ChessGame {
        header,
        positions: Vec::with_capacity(128),
        plies: Vec::with_capacity(128),
        intro: Notes::default(),
    };
    game.positions.push(start);
    read_moves(&mut lexer, text, &mut game).map_err(|cause| at(lexer.token_start, cause))?;
    Ok(game)
}

fn read_tags(lexer: &mut Lexer) -> Result<Header, String> {
    let mut header = Header::default();
    for _ in 0..=limits::PGN_TAGS {
        let Some((name, value)) = lexer.tag()? else {
            return Ok(header);
        };
        let name = tags::canonical(name);
        match header.tags.get(name) {
            Some(first) if *first != value && matches!(name, "FEN" | "Variant") => {
                return Err(format!("the game has two different {name} tags"));
            }
            Some(first) if *first != value => WarningCode::SyntaxRepaired
                .add_once(&mut header.warnings, || {
                    format!("the tag {name} is given twice; kept the first value")
                }),
            Some(_) => {}
            None => drop(header.tags.insert(name.to_owned(), value)),
        }
    }
    Err(format!(
        "the game has more tags than the limit of {}",
        limits::PGN_TAGS
    ))
}

fn read_moves(lexer: &mut Lexer, text: &str, game: &mut ChessGame) -> Result<(), String> {
    let mut has_ended = false;
    while let Some(token) = lexer.token()? {
        let is_first = game.plies.is_empty();
        let notes = game
            .plies
            .last_mut()
            .map_or(&mut game.intro, |ply| &mut ply.notes);
        match token {
            Token::Comment(comment) => {
                if !notes.comment.is_empty() {
                    notes.comment.push(' ');
                }
                notes.comment.push_str(comment);
                if let Some(ply) = game.plies.last_mut() {
                    let (eval, clock) = commands::read(comment);
                    (ply.eval, ply.clock) = (ply.eval.or(eval), ply.clock.or(clock));
                }
            }
            Token::Nag(nag) => notes.nags.push(nag),
            Token::Open => {
                let start = lexer.offset;
                skip_variation(lexer)?;
                notes
                    .variations
                    .push(text[start..lexer.token_start].to_owned());
            }
            Token::Close => return Err("a ) closes no variation".into()),
            Token::Number(number) if is_first && number > 1 && game.header.tag("FEN").is_none() => {
                return Err(format!(
                    "the moves start at number {number}, but there is no FEN tag for that position"
                ));
            }
            Token::Number(_) => {}
            Token::Word(word) if has_ended => {
                return Err(format!(
                    "\"{}\" follows the game's result",
                    excerpt(word, 20)
                ));
            }
            Token::Word(word) => play(game, word)?,
            Token::Result(outcome) => {
                has_ended = true;
                match (game.header.result, tags::outcome(outcome)) {
                    (Some(stated), Some(written)) if stated != written => game
                        .header
                        .warnings
                        .push(WarningCode::ResultConflict.with(format!(
                            "the moves end in {outcome}, against the Result tag; used the tag"
                        ))),
                    (stated, written) => game.header.result = stated.or(written),
                }
            }
        }
    }
    Ok(())
}

/// Leaves the lexer on the bracket that closes the variation.
fn skip_variation(lexer: &mut Lexer) -> Result<(), String> {
    let (opening, mut depth) = (lexer.token_start, 1);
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
    Ok(())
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
    let position = &game.positions[index];
    let label = || {
        format!(
            "move {}",
            game::move_label(
                position.fullmoves().get(),
                game.mover(index),
                &excerpt(word, 20)
            )
        )
    };
    let action = moves::parse(word, position).map_err(|error| format!("{} {error}", label()))?;
    let next = game::after(position, action)
        .ok_or_else(|| format!("{} is a null move while in check", label()))?;
    game.positions.push(next);
    game.plies.push(Ply {
        action,
        notes: Notes::default(),
        eval: None,
        clock: None,
    });
    Ok(())
}
