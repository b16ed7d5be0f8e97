//! What a game's tags mean.

use shakmaty::fen::Fen;
use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{CastlingMode, Color, KnownOutcome, Position, PositionError};

use super::results;
use crate::chess::rating::venue;
use crate::chess::rules::variant;
use crate::chess::{game, side_of};
use crate::record::{
    BySide, Header, Level, Outcome, Player, Rating, Server, Side, Warning, WarningCode,
};
use crate::text::excerpt;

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

const STANDARD_NAMES: [&str; 7] = [
    "",
    "standard",
    "normal",
    "chess",
    "classical",
    "fromposition",
    "thematic",
];
const CHESS960_NAMES: [&str; 8] = [
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "frc",
    "freestyle",
    "wildfr",
];
const ODDS_NAMES: [&str; 4] = ["odds", "oddschess", "oddsgame", "handicap"];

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
    let server = venue::server(header);
    header.players = BySide::from_fn(|side| player(header, side, server));
    header.read_date(["Date", "UTCDate"]);
    let result = header.tag("Result").and_then(results::in_tag);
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

fn player(header: &Header, side: Side, server: Option<Server>) -> Player {
    let stated = |tag| header.tag(tag).and_then(level);
    let uscf = stated(side.pick("BlackUSCF", "WhiteUSCF")).filter(|_| venue::is_us_chess(header));
    Player {
        name: header
            .tag(side.pick("Black", "White"))
            .and_then(Player::name_from),
        level: uscf.or(stated(side.pick("BlackElo", "WhiteElo"))),
        server,
        fide_id: venue::fide_id(header, side),
    }
}

fn level(elo: &str) -> Option<Level> {
    let elo = elo.trim().trim_end_matches('?').parse().ok()?;
    (elo > 0).then_some(Level::Rating(Rating(elo)))
}

/// The position that the tags start from.
pub fn start(header: &mut Header) -> Result<VariantPosition, String> {
    let name = header.tag("Variant").unwrap_or_default();
    let fen = header.tags.get("FEN").filter(|fen| !fen.trim().is_empty());
    let key = variant::key(name);
    let chess960 = CHESS960_NAMES.contains(&key.as_str());
    let is_at_odds = ODDS_NAMES.contains(&key.as_str());
    let variant = match variant::called(name) {
        Some(variant) => variant,
        None if is_at_odds && fen.is_none() => {
            return Err("a game at odds needs a FEN tag for its first position".into());
        }
        None if chess960 || is_at_odds || STANDARD_NAMES.contains(&key.as_str()) => Variant::Chess,
        None => {
            return Err(format!(
                "the variant \"{}\" is not supported; gsa reads standard chess, Chess960, {}",
                excerpt(name, 40),
                variant::all_titles()
            ));
        }
    };
    let usual = VariantPosition::new(variant);
    match fen {
        Some(fen) => position(fen, variant, chess960, &mut header.warnings),
        None if chess960 => position(&game::fen(&usual), variant, true, &mut header.warnings),
        None => Ok(usual),
    }
}

/// The position in a FEN, without any rights that it rules out.
pub fn position(
    text: &str,
    variant: Variant,
    chess960: bool,
    warnings: &mut Vec<Warning>,
) -> Result<VariantPosition, String> {
    let quoted = excerpt(text, 100);
    let fen: Fen = text
        .trim()
        .parse()
        .map_err(|error| format!("the FEN \"{quoted}\" cannot be read: {error}"))?;
    let position = set_up(&fen, variant, CastlingMode::from_chess960(chess960))
        // Files that set up a Chess960 position often leave out the variant.
        .or_else(|error| set_up(&fen, variant, CastlingMode::Chess960).map_err(|_| error))
        .or_else(|error| drop_impossible_rights(*error, warnings))
        .and_then(check_men);
    position.map_err(|cause| format!("the FEN \"{quoted}\" is an impossible position: {cause}"))
}

fn set_up(
    fen: &Fen,
    variant: Variant,
    mode: CastlingMode,
) -> Result<VariantPosition, Box<PositionError<VariantPosition>>> {
    VariantPosition::from_setup(variant, fen.as_setup().clone(), mode)
        .or_else(PositionError::ignore_too_much_material)
        .map_err(Box::new)
}

fn drop_impossible_rights(
    error: PositionError<VariantPosition>,
    warnings: &mut Vec<Warning>,
) -> Result<VariantPosition, String> {
    let message = "ignored castling or en-passant rights in the FEN that the position rules out";
    warnings.push(WarningCode::FenRepaired.with(message));
    error
        .ignore_invalid_castling_rights()
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_too_much_material)
        .map_err(|error| error.to_string())
}

/// No game gets to more men than it starts with, and engines crash on it.
fn check_men(position: VariantPosition) -> Result<VariantPosition, String> {
    let usual = VariantPosition::new(position.variant());
    let in_hand = position
        .pockets()
        .into_iter()
        .flat_map(|pockets| pockets.iter().flatten());
    let all =
        position.board().occupied().count() + in_hand.map(|&men| usize::from(men)).sum::<usize>();
    for colour in Color::ALL {
        let own = position.board().by_color(colour).count();
        let most = usual.board().by_color(colour).count();
        // In Crazyhouse the men change sides.
        if position.pockets().is_none() && own > most {
            return Err(format!("a side has more than {most} men"));
        }
    }
    if all > usual.board().occupied().count() {
        return Err("it has more men than a set".into());
    }
    Ok(position)
}
