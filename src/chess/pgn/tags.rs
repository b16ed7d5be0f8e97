//! What a game's tags mean.

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, KnownOutcome, Position, PositionError};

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

const MEN_PER_SIDE: usize = 16;

/// Adds a tag as the file has it. Of two values, the first stays.
pub fn add(header: &mut Header, name: &str, escaped_value: &str) -> Result<(), String> {
    let name = standard_spelling(name);
    let value = unescape(escaped_value);
    match header.tags.get(name) {
        None => {
            header.tags.insert(name.to_owned(), value);
        }
        Some(first) if *first == value => {}
        Some(_) if matches!(name, "FEN" | "Variant") => {
            return Err(format!("the game has two different {name} tags"));
        }
        Some(_) => WarningCode::SyntaxRepaired.add_once(&mut header.warnings, || {
            format!("the tag {name} is given twice; kept the first value")
        }),
    }
    Ok(())
}

fn standard_spelling(name: &str) -> &str {
    KNOWN
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(name))
        .unwrap_or(name)
}

/// `pgn-reader`'s own decoding drops a backslash that stands before an escaped character.
fn unescape(value: &str) -> String {
    if !value.contains('\\') {
        return value.to_owned();
    }
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|&next| c == '\\' && matches!(next, '\\' | '"'));
        text.push(escaped.unwrap_or(c));
    }
    text
}

pub fn outcome(outcome: shakmaty::Outcome) -> Option<Outcome> {
    outcome.known().map(|known| match known {
        KnownOutcome::Decisive { winner } => Outcome::win_for(side_of(winner)),
        KnownOutcome::Draw => Outcome::Draw,
    })
}

/// Fills in the players, the date and the result from the tags, and drops an earlier review's.
pub fn describe(header: &mut Header) {
    if is_reviewed(header) {
        header.tags.retain(|name, _| !is_ours(name));
    }
    header.players = BySide::from_fn(|side| player(header, side));
    header.date = ["Date", "UTCDate"]
        .into_iter()
        .find_map(|name| iso_date(header.tag(name)?));
    let result = header.tag("Result").and_then(lexer::outcome);
    header.result = result.and_then(outcome).or(header.result);
}

pub fn is_reviewed(header: &Header) -> bool {
    header
        .tag("Annotator")
        .is_some_and(|annotator| annotator.starts_with("gsa "))
}

/// Whether a review writes this tag.
fn is_ours(name: &str) -> bool {
    match name.strip_prefix("White").or(name.strip_prefix("Black")) {
        Some(rest) => OUR_SIDE_TAGS.contains(&rest),
        None => matches!(name, "Accuracy" | "Annotator"),
    }
}

fn player(header: &Header, side: Side) -> Player {
    let name = header.tag(side.pick("Black", "White")).unwrap_or_default();
    let elo = header.tag(side.pick("BlackElo", "WhiteElo"));
    Player {
        name: match name.trim() {
            "" | "?" => None,
            name => Some(name.to_owned()),
        },
        level: elo.and_then(level),
    }
}

fn level(elo: &str) -> Option<Level> {
    let elo = elo.trim().trim_end_matches('?').parse().ok()?;
    (elo > 0).then_some(Level::Rating(Rating(elo)))
}

/// The position that the tags start from.
pub fn start(header: &mut Header) -> Result<Chess, String> {
    let chess960 = is_chess960(header.tag("Variant").unwrap_or_default())?;
    match header.tags.get("FEN").filter(|fen| !fen.trim().is_empty()) {
        Some(fen) => position(fen, chess960, &mut header.warnings),
        None if chess960 => position(&Fen::default().to_string(), true, &mut header.warnings),
        None => Ok(Chess::default()),
    }
}

/// Fails for a variant that is neither Chess960 nor standard chess.
fn is_chess960(variant: &str) -> Result<bool, String> {
    let key: String = variant
        .chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect();
    match key.as_str() {
        "" | "standard" | "normal" | "chess" | "classical" | "fromposition" => Ok(false),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "freestyle" | "wildfr" => Ok(true),
        _ => Err(format!(
            "the variant \"{}\" is not supported; gsa reads standard chess and Chess960",
            excerpt(variant, 40)
        )),
    }
}

/// The position in a FEN, without any rights that it rules out.
pub fn position(text: &str, chess960: bool, warnings: &mut Vec<Warning>) -> Result<Chess, String> {
    let quoted = excerpt(text, 100);
    let fen: Fen = text
        .trim()
        .parse()
        .map_err(|error| format!("the FEN \"{quoted}\" cannot be read: {error}"))?;
    let position = set_up(&fen, CastlingMode::from_chess960(chess960))
        // Files that set up a Chess960 position often leave out the variant.
        .or_else(|error| set_up(&fen, CastlingMode::Chess960).map_err(|_| error))
        .or_else(|error| drop_impossible_rights(*error, warnings))
        .and_then(check_men);
    position.map_err(|cause| format!("the FEN \"{quoted}\" is an impossible position: {cause}"))
}

fn set_up(fen: &Fen, mode: CastlingMode) -> Result<Chess, Box<PositionError<Chess>>> {
    fen.clone()
        .into_position(mode)
        .or_else(PositionError::ignore_too_much_material)
        .map_err(Box::new)
}

fn drop_impossible_rights(
    error: PositionError<Chess>,
    warnings: &mut Vec<Warning>,
) -> Result<Chess, String> {
    let message = "ignored castling or en-passant rights in the FEN that the position rules out";
    warnings.push(WarningCode::FenRepaired.with(message));
    error
        .ignore_invalid_castling_rights()
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_too_much_material)
        .map_err(|error| error.to_string())
}

/// No game gets to more men than it starts with, and engines crash on it.
fn check_men(position: Chess) -> Result<Chess, String> {
    let board = position.board();
    if board.white().count() > MEN_PER_SIDE || board.black().count() > MEN_PER_SIDE {
        return Err(format!("a side has more than {MEN_PER_SIDE} men"));
    }
    Ok(position)
}
