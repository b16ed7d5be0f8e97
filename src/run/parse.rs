//! From one game's bytes, in any format, to a checked game.

use serde::Deserialize;

use super::Game;
use crate::chess::pgn;
use crate::go::{self, Overrides, servers, sgf};
use crate::input::encoding::Certainty;
use crate::input::{BadGame, Format, RawGame};
use crate::record::{Analysis, SCHEMA, WarningCode};

/// The game, and its analysis if it was saved as JSON.
pub fn parse(
    raw: &RawGame,
    overrides: Overrides,
) -> Result<(Game, Option<Box<Analysis>>), BadGame> {
    let (text, was_damaged) = raw.encoding.decode_without_bom_handling(&raw.bytes);
    let (mut warnings, encoding) = (Vec::new(), raw.encoding.name());
    if was_damaged {
        warnings.push(WarningCode::EncodingRepaired.with(format!(
            "replaced bytes that are not {encoding} (--encoding names another)"
        )));
    } else if raw.certainty == Certainty::Guessed {
        warnings.push(WarningCode::EncodingAssumed.with(format!(
            "read the text as {encoding} (--encoding names another)"
        )));
    }
    warnings.extend(raw.skipped_line.map(|line| {
        WarningCode::TextIgnored.with(format!("line {line}: ignored text that belongs to no game"))
    }));

    let tree = match raw.format {
        Format::Sgf => sgf::read(&text, raw.line, &mut warnings)?,
        Format::Gib => servers::read_gib(&text, raw.line)?,
        Format::Ngf => servers::read_ngf(&text, raw.line, &mut warnings)?,
        Format::Pgn => {
            let mut game = pgn::read(&text, raw.line)?;
            game.header.warnings.splice(..0, warnings);
            return Ok((Game::Chess(game.into()), None));
        }
        Format::Json => {
            let analysis = saved_analysis(&text).map_err(|cause| BadGame::at(raw.line, cause))?;
            let game =
                Game::from_analysis(&analysis).map_err(|bad| BadGame::at(raw.line, bad.cause))?;
            return Ok((game, Some(analysis.into())));
        }
    };
    Ok((
        Game::Go(go::GoGame::from_tree(tree, overrides, warnings)?.into()),
        None,
    ))
}

fn saved_analysis(text: &str) -> Result<Analysis, String> {
    #[derive(Deserialize)]
    struct Envelope {
        schema: u32,
        source: String,
        error: Option<String>,
    }
    let unreadable = |error: serde_json::Error| {
        format!("this is not a whole line of `gsa analyse --format json`: {error}")
    };
    let envelope: Envelope = serde_json::from_str(text).map_err(unreadable)?;
    match envelope {
        Envelope { schema, .. } if schema != SCHEMA => Err(format!(
            "the JSON has schema {schema} and this gsa reads {SCHEMA}; upgrade gsa"
        )),
        Envelope {
            source,
            error: Some(error),
            ..
        } => Err(format!(
            "the saved run could not analyse a game of {source}: {error}"
        )),
        _ => serde_json::from_str(text).map_err(unreadable),
    }
}
