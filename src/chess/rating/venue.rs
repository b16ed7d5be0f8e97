//! Where a chess game was played, by its tags.

use crate::chess::TimeControl;
use crate::rating::Venue;
use crate::record::{Header, Server, Side, Speed};
use crate::text::has_word;

const LICHESS: Venue = Venue::new(&["lichess"], "lichess");
const CHESS_COM: Venue = Venue::new(&["chesscom"], "lichess");
const FIDE: Venue = Venue::new(&["fide"], "fide");
const US_CHESS: Venue = Venue::new(&["uscf"], "fide");
/// PGN's standard has the Elo tags hold FIDE ratings, but not every club keeps to that.
const TOURNAMENT: Venue = Venue::new(&["fide", "uscf"], "fide");
const UNKNOWN: Venue = Venue::unknown("lichess");

/// Only programs for running and collecting tournaments write these.
const TOURNAMENT_TAGS: [&str; 4] = ["EventDate", "EventType", "WhiteTeam", "Board"];
const TOURNAMENT_WORDS: [&str; 10] = [
    "ch",
    "championship",
    "congress",
    "cup",
    "league",
    "masters",
    "memorial",
    "olympiad",
    "open",
    "tournament",
];
/// The Week in Chess puts "INT" where the country would be.
const ONLINE_WORDS: [&str; 8] = [
    "com", "org", "net", "int", "fics", "icc", "online", "internet",
];
/// Hardly anybody online sits down for so many seconds.
const TOURNAMENT_DURATION: f64 = 3600.0;

pub fn of(header: &Header, control: Option<&TimeControl>) -> Venue {
    let site = lower_case(header, "Site");
    let mut venue = if has_fide_id(header) {
        FIDE
    } else if header.players.white.server == Some(Server::ChessCom) {
        CHESS_COM
    } else if is_lichess(header) {
        LICHESS
    } else if is_us_chess(header) {
        US_CHESS
    } else if (is_hosted(&site) || !has_word(&site, &ONLINE_WORDS))
        && looks_like_a_tournament(header, control)
    {
        TOURNAMENT
    } else {
        UNKNOWN
    };
    // FIDE's scale is fitted on classical games alone.
    if control.is_some_and(|control| control.speed() < Speed::Classical) {
        venue.fitted_scale = LICHESS.fitted_scale;
    }
    venue
}

pub fn is_us_chess(header: &Header) -> bool {
    let has = |tags: [&str; 2]| tags.iter().any(|tag| is_filled(header, tag));
    let names_it = |tag| {
        let text = lower_case(header, tag).replace("us chess", "uschess");
        has_word(&text, &["uscf", "uschess"])
    };
    let has_its_ratings = has(["WhiteUSCF", "BlackUSCF"]) && !has(["WhiteElo", "BlackElo"]);
    (has_its_ratings || ["Event", "Site", "Source"].into_iter().any(names_it))
        && !has_fide_id(header)
}

/// The one on which the game's names are accounts. With a FIDE id, they are real names.
pub fn server(header: &Header) -> Option<Server> {
    let places = ["Site", "Link"].map(|tag| lower_case(header, tag));
    if has_fide_id(header) || is_hosted(&places[0]) {
        return None;
    }
    let server = places.iter().find_map(|place| Server::named_in(place));
    server.filter(|server| server.has_chess())
}

/// Lichess also hosts games that were played elsewhere.
fn is_hosted(site: &str) -> bool {
    site.contains("/broadcast/") || site.contains("/study/")
}

/// Also without its address, by the way in which it names an event.
pub fn is_lichess(header: &Header) -> bool {
    if let Some(server) = header.players.white.server {
        return server == Server::Lichess;
    }
    let event = lower_case(header, "Event");
    !is_filled(header, "Site") && (event.starts_with("rated ") || event.starts_with("casual "))
}

pub fn is_online(header: &Header) -> bool {
    header.players.white.server.is_some() || is_lichess(header)
}

/// By the tags that only tournaments have.
pub fn is_over_the_board(header: &Header) -> bool {
    !has_word(&lower_case(header, "Site"), &ONLINE_WORDS)
        && (has_fide_id(header) || TOURNAMENT_TAGS.iter().any(|tag| is_filled(header, tag)))
}

fn lower_case(header: &Header, tag: &str) -> String {
    header.tag(tag).unwrap_or_default().to_lowercase()
}

fn is_filled(header: &Header, tag: &str) -> bool {
    let text = header.tag(tag).unwrap_or_default();
    text.contains(char::is_alphanumeric)
}

pub fn fide_id(header: &Header, side: Side) -> Option<u64> {
    let tag = side.pick("BlackFideId", "WhiteFideId");
    let mut tags = header.tags.iter();
    let (_, id) = tags.find(|(name, _)| name.eq_ignore_ascii_case(tag))?;
    id.trim().parse().ok().filter(|&id| id > 0)
}

fn has_fide_id(header: &Header) -> bool {
    Side::BOTH
        .iter()
        .any(|&side| fide_id(header, side).is_some())
}

fn looks_like_a_tournament(header: &Header, control: Option<&TimeControl>) -> bool {
    let is_filled = |tag| is_filled(header, tag);
    let is_at_a_place = is_filled("Site") && !lower_case(header, "Site").contains("://");
    is_filled("Round")
        || control.is_none() && is_at_a_place && is_filled("Event")
        || TOURNAMENT_TAGS.into_iter().any(is_filled)
        || has_word(&lower_case(header, "Event"), &TOURNAMENT_WORDS)
        || control.is_some_and(|control| control.duration() >= TOURNAMENT_DURATION)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::formats::pgn;

    #[test]
    fn tags_tell_the_venue() {
        let cases = [
            (r#"[WhiteFideID "4100018"] [Site "lichess.org"]"#, FIDE),
            (
                r#"[WhiteFideId "0"] [Round "?"] [EventDate "????.??.??"]"#,
                UNKNOWN,
            ),
            (r#"[Site "Chess.com"] [Round "3"]"#, CHESS_COM),
            (r#"[Site "https://lichess.org/abcd1234"]"#, LICHESS),
            (
                r#"[Site "https://lichess.org/broadcast/a/b"] [Round "2.1"]"#,
                TOURNAMENT,
            ),
            (r#"[Event "Rated Blitz tournament"]"#, LICHESS),
            (r#"[Site "FICS freechess.org"] [Round "1"]"#, UNKNOWN),
            (r#"[Event "Leeds Open"]"#, TOURNAMENT),
            (r#"[Event "Reno Open"] [WhiteUSCF "1210"]"#, US_CHESS),
            (r#"[Event "Town v Gown"] [Site "Oxford"]"#, TOURNAMENT),
            (r#"[Event "Opening practice"]"#, UNKNOWN),
            (r#"[TimeControl "40/5400+30:1800+30"]"#, TOURNAMENT),
        ];
        for (tags, venue) in cases {
            let game = pgn::read(&format!("{tags}\n\n1. e4 *"), 1).unwrap();
            assert_eq!(of(&game.header, game.control.as_ref()), venue, "{tags}");
        }
    }
}
