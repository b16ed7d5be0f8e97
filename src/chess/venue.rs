//! Where a chess game was played, by its tags.

use super::TimeControl;
use crate::rating::Venue;
use crate::record::{Header, Server, Side};
use crate::text::has_word;

const LICHESS: &str = "lichess";
const FIDE: &str = "fide";
const CHESS_COM: Venue = Venue {
    usual_scale: LICHESS,
    stated_scale: Some("chess.com"),
    note: Some("a Lichess figure, not a Chess.com rating"),
};
/// PGN's standard has the Elo tags hold FIDE ratings.
const TOURNAMENT: Venue = Venue {
    usual_scale: LICHESS,
    stated_scale: Some(FIDE),
    note: Some("for a tournament game, try --scale fide"),
};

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
    if has_fide_id(header) {
        Venue::with_scale(FIDE)
    } else if header.players.white.server == Some(Server::ChessCom) {
        CHESS_COM
    } else if is_lichess(header) {
        Venue::with_scale(LICHESS)
    } else if (is_hosted(&site) || !has_word(&site, &ONLINE_WORDS))
        && looks_like_a_tournament(header, control)
    {
        TOURNAMENT
    } else {
        Venue::unknown(LICHESS)
    }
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
    use crate::chess::pgn;

    #[test]
    fn tags_tell_the_venue() {
        let unknown = Venue::unknown(LICHESS);
        let cases = [
            (
                r#"[WhiteFideID "4100018"] [Site "lichess.org"]"#,
                Venue::with_scale(FIDE),
            ),
            (
                r#"[WhiteFideId "0"] [Round "?"] [EventDate "????.??.??"]"#,
                unknown,
            ),
            (r#"[Site "Chess.com"] [Round "3"]"#, CHESS_COM),
            (
                r#"[Site "https://lichess.org/abcd1234"]"#,
                Venue::with_scale(LICHESS),
            ),
            (
                r#"[Site "https://lichess.org/broadcast/a/b"] [Round "2.1"]"#,
                TOURNAMENT,
            ),
            (
                r#"[Event "Rated Blitz tournament"]"#,
                Venue::with_scale(LICHESS),
            ),
            (r#"[Site "FICS freechess.org"] [Round "1"]"#, unknown),
            (r#"[Event "Leeds Open"]"#, TOURNAMENT),
            (r#"[Event "Town v Gown"] [Site "Oxford"]"#, TOURNAMENT),
            (r#"[Event "Opening practice"]"#, unknown),
            (r#"[TimeControl "40/5400+30:1800+30"]"#, TOURNAMENT),
        ];
        for (tags, venue) in cases {
            let game = pgn::read(&format!("{tags}\n\n1. e4 *"), 1).unwrap();
            assert_eq!(of(&game.header, game.control.as_ref()), venue, "{tags}");
        }
    }
}
