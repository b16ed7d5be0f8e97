//! How a chess game ended, by its last position, its `Termination` tag and its closing comment.

use shakmaty::Position;

use super::pgn::without_commands;
use crate::chess::ChessGame;
use crate::record::{Ending, Header, Outcome, Side};

const TAG: &str = "Termination";

// How the words start that servers write in their users' languages.
const TIME: [&str; 20] = [
    "time", "tiempo", "temps", "tempo", "zeit", "tijd", "tid", "czas", "čas", "süre", "zaman",
    "waktu", "timp", "idő", "врем", "час", "时", "時", "시간", "flag",
];
const FORFEIT: [&str; 10] = [
    "abandoned",
    "abandonad",
    "abandonn",
    "abbandonat",
    "verlassen",
    "abgebrochen",
    "verlaten",
    "infraction",
    "forfeit",
    "disconnect",
];
/// Outside English, to abandon is to resign.
const RESIGNATION: [&str; 10] = [
    "normal",
    "resign",
    "abandon",
    "abbandon",
    "aufgabe",
    "aufgegeben",
    "opgave",
    "desist",
    "rendi",
    "сда",
];

/// A remark tells a loss on time only in one of these phrases.
const ON_TIME: [&str; 15] = [
    "on time",
    "out of time",
    "time forfeit",
    "by time",
    "timeout",
    "flagged",
    "por tiempo",
    "au temps",
    "auf zeit",
    "zeitüberschreitung",
    "per tempo",
    "per il tempo",
    "por tempo",
    "op tijd",
    "по времени",
];
/// "On time" tells how a game ended only beside one of these, unlike "short on time".
const OUTCOMES: [&str; 11] = [
    "win",
    "wins",
    "won",
    "lose",
    "loses",
    "lost",
    "loss",
    "forfeit",
    "forfeits",
    "forfeited",
    "flagged",
];
/// With one of these it tells of something that did not happen.
const HEDGES: [&str; 12] = [
    "almost", "nearly", "not", "never", "could", "should", "would", "if", "fast", "casi",
    "presque", "quasi",
];
const MOST_CLOSING_WORDS: usize = 8;

pub fn of(game: &ChessGame) -> Ending {
    let last = game.end();
    match game.header.result {
        _ if last.is_variant_end() => Ending::Variant,
        _ if last.is_checkmate() => Ending::Checkmate,
        _ if last.is_stalemate() => Ending::Stalemate,
        None => Ending::Unknown,
        Some(Outcome::Draw) => Ending::Draw,
        // As pairing programs write it: "+:-".
        Some(_)
            if game
                .header
                .tag("Result")
                .is_some_and(|text| text.contains(['+', 'F'])) =>
        {
            Ending::Forfeit
        }
        Some(_) => of_win(&words_of(
            game.header.tag(TAG).unwrap_or_default(),
            &game.header,
        )),
    }
}

/// In lower case and without the players' names, which may hold any word.
fn words_of(text: &str, header: &Header) -> Vec<String> {
    let mut text = format!(" {} ", text.to_lowercase());
    for name in Side::BOTH
        .iter()
        .flat_map(|&side| &header.players[side].name)
    {
        text = text.replacen(&format!(" {} ", name.to_lowercase()), " ", 1);
    }
    // Chess.com puts the winner's name before its words, also after the tags were edited.
    let how = text.rsplit(" won ").next().unwrap_or_default();
    let words = how.split(|c: char| !c.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

fn of_win(words: &[String]) -> Ending {
    let has = |starts: &[&str]| {
        // Chinese, Japanese and Korean put no space before such a word.
        let is_in = |word: &String, start: &str| {
            word.starts_with(start) || start >= "\u{3000}" && word.contains(start)
        };
        words
            .iter()
            .any(|word| starts.iter().any(|start| is_in(word, start)))
    };
    if has(&TIME) {
        Ending::Time
    } else if has(&FORFEIT) {
        Ending::Forfeit
    } else if has(&RESIGNATION) {
        Ending::Resignation
    } else {
        Ending::Unknown
    }
}

/// Gives a game without the tag the one that its last comment implies, as in "{Black forfeits on
/// time}". Unlike a comment, a tag is in every form in which the game is saved.
pub fn take_from_closing_comment(game: &mut ChessGame) {
    let has_tag = game
        .header
        .tag(TAG)
        .is_some_and(|text| text.contains(char::is_alphabetic));
    let has_winner = game.header.result.and_then(Outcome::winner).is_some();
    let Some(last) = game.plies.last().filter(|_| has_winner && !has_tag) else {
        return;
    };
    let comment = without_commands(&last.notes.comment);
    let mut sentences = comment.split(['.', '!']);
    if let Some(value) = sentences.find_map(|text| tag_value(&words_of(text, &game.header))) {
        game.header.tags.insert(TAG.into(), value.into());
    }
}

/// In the words of PGN's standard.
fn tag_value(words: &[String]) -> Option<&'static str> {
    if words.len() > MOST_CLOSING_WORDS || words.iter().any(|word| HEDGES.contains(&&**word)) {
        return None;
    }
    let text = format!(" {} ", words.join(" "));
    let has = |phrase: &&str| text.contains(&format!(" {phrase} "));
    let is_idle = has(&"on time") && words.len() > 2 && !OUTCOMES.iter().any(has);
    if ["resigns", "resigned", "by resignation"].iter().any(has) {
        Some("normal")
    } else if ON_TIME.iter().any(has) && !is_idle {
        Some("time forfeit")
    } else {
        let has_left = ["by disconnection", "left the game"].iter().any(has);
        has_left.then_some("abandoned")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::formats::pgn;

    fn ending(tags: &str, comment: &str) -> Ending {
        let text = format!("[White \"Timea\"]{tags}\n\n1. e4 {{{comment}}} 1-0");
        of(&pgn::read(&text, 1).unwrap())
    }

    #[test]
    fn the_tag_is_read_in_the_players_language() {
        for (words, expected) in [
            ("Timea won on time", Ending::Time),
            ("Timea ha ganado por tiempo", Ending::Time),
            ("Timea gewinnt durch Zeitüberschreitung", Ending::Time),
            ("Timea выиграл по времени", Ending::Time),
            ("Timea 超时获胜", Ending::Time),
            ("Timea a gagné par abandon", Ending::Resignation),
            ("Timea won - game abandoned", Ending::Forfeit),
            ("Timea wint", Ending::Unknown),
        ] {
            assert_eq!(
                ending(&format!("[Termination \"{words}\"]"), ""),
                expected,
                "{words}"
            );
        }
    }

    #[test]
    fn a_closing_comment_stands_in_for_the_tag() {
        for (comment, expected) in [
            ("Black forfeits on time", Ending::Time),
            ("[%clk 0:00:01] 1-0 White wins on time.", Ending::Time),
            ("Timea won on time", Ending::Time),
            ("Black resigns", Ending::Resignation),
            ("I almost lost on time", Ending::Unknown),
            ("Short on time, I resigned", Ending::Resignation),
            ("I was low on time", Ending::Unknown),
            ("Take more time here", Ending::Unknown),
        ] {
            assert_eq!(ending("", comment), expected, "{comment}");
        }
    }
}
