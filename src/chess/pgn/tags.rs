//! What a game's tags mean.

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, KnownOutcome, PositionError};

use super::lexer;
use crate::chess::side_of;
use crate::record::{BySide, Header, Level, Outcome, Player, Rating, Side, Warning, WarningCode};
use crate::text::{excerpt, iso_date};

/// The tags that gsa writes for each side, after "White" or "Black".
pub const OUR_SIDE_TAGS: [&str; 6] = [
    "Accuracy",
    "Inaccuracies",
    "Mistakes",
    "Blunders",
    "BrilliantMoves",
    "AverageCentipawnLoss",
];

const KNOWN: [&str; 16] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "FEN",
    "SetUp",
    "Variant",
    "WhiteElo",
    "BlackElo",
    "TimeControl",
    "UTCDate",
    "Annotator",
    "Termination",
];

/// The standard spelling of a tag's name.
pub fn canonical(name: &str) -> &str {
    KNOWN
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(name))
        .unwrap_or(name)
}

pub fn outcome(outcome: shakmaty::Outcome) -> Option<Outcome> {
    outcome.known().map(|known| match known {
        KnownOutcome::Decisive { winner } => Outcome::win_for(side_of(winner)),
        KnownOutcome::Draw => Outcome::Draw,
    })
}

/// Fills in the players, the date and the result from the tags, and drops an earlier review's tags.
pub fn describe(header: &mut Header) {
    if header
        .tag("Annotator")
        .is_some_and(|annotator| annotator.starts_with("gsa "))
    {
        let is_ours = |name: &str| {
            let after_side = name
                .strip_prefix("White")
                .or_else(|| name.strip_prefix("Black"));
            matches!(name, "Accuracy" | "Annotator")
                || after_side.is_some_and(|rest| OUR_SIDE_TAGS.contains(&rest))
        };
        header.tags.retain(|name, _| !is_ours(name));
    }
    header.players = BySide::from_fn(|side: Side| Player {
        name: header
            .tag(side.pick("Black", "White"))
            .map(str::trim)
            .filter(|name| !matches!(*name, "" | "?"))
            .map(Into::into),
        level: header
            .tag(side.pick("BlackElo", "WhiteElo"))
            .and_then(|elo| elo.trim().trim_end_matches('?').parse().ok())
            .filter(|&elo| elo > 0)
            .map(|elo| Level::Rating(Rating(elo))),
    });
    header.date = ["Date", "UTCDate"]
        .into_iter()
        .find_map(|name| iso_date(header.tag(name)?));
    header.result = header
        .tag("Result")
        .and_then(lexer::outcome)
        .and_then(outcome)
        .or(header.result);
}

/// The position that the tags start from.
pub fn start(header: &mut Header) -> Result<Chess, String> {
    let variant = header.tag("Variant").unwrap_or_default();
    let key: String = variant
        .chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect();
    let chess960 = match key.as_str() {
        "" | "standard" | "normal" | "chess" | "classical" | "fromposition" => false,
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "freestyle" | "wildfr" => true,
        _ => {
            return Err(format!(
                "the variant \"{}\" is not supported; gsa reads standard chess and Chess960",
                excerpt(variant, 40)
            ));
        }
    };
    match header.tags.get("FEN").filter(|fen| !fen.trim().is_empty()) {
        Some(fen) => position(fen, chess960, &mut header.warnings),
        None if chess960 => position(&Fen::default().to_string(), true, &mut header.warnings),
        None => Ok(Chess::default()),
    }
}

pub fn position(text: &str, chess960: bool, warnings: &mut Vec<Warning>) -> Result<Chess, String> {
    let quoted = excerpt(text, 100);
    let fen: Fen = text
        .trim()
        .parse()
        .map_err(|error| format!("the FEN \"{quoted}\" cannot be read: {error}"))?;
    let in_mode = |mode| {
        fen.clone()
            .into_position::<Chess>(mode)
            .or_else(PositionError::ignore_too_much_material)
            .map_err(Box::new)
    };
    let stated = in_mode(CastlingMode::from_chess960(chess960));
    // Files that set up a Chess960 position often leave out the variant.
    let position = stated
        .or_else(|error| in_mode(CastlingMode::Chess960).map_err(|_| error))
        .or_else(|error| {
            warnings.push(WarningCode::FenRepaired.with(
                "ignored castling or en-passant rights in the FEN that the position rules out",
            ));
            let repaired = error
                .ignore_invalid_castling_rights()
                .or_else(PositionError::ignore_invalid_ep_square);
            repaired
                .or_else(PositionError::ignore_too_much_material)
                .map_err(|error| format!("the FEN \"{quoted}\" is an impossible position: {error}"))
        })?;
    // No game gets there, and engines crash on it.
    let board = shakmaty::Position::board(&position);
    if board.white().count() > 16 || board.black().count() > 16 {
        return Err(format!(
            "the FEN \"{quoted}\" is an impossible position: a side has more than 16 men"
        ));
    }
    Ok(position)
}
