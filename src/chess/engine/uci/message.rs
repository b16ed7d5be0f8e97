//! Reading the lines that an engine writes.

use std::str::FromStr;

use super::identity::UciOption;
use super::request::EngineLine;
use crate::record::{Side, WhiteScore};

/// How much of an engine's line is kept.
const MOST_LINE_PLIES: usize = 16;
/// Some engines give a mate or a tablebase win as centipawns, up to about this.
const LARGEST_CENTIPAWNS: f64 = 100_000.0;
const LONGEST_MATE: f64 = 10_000.0;

#[derive(Debug, PartialEq)]
pub enum Message {
    Name(String),
    Option(UciOption),
    UciOk,
    ReadyOk,
    Line(RankedLine),
    /// Any other sign of life.
    Info,
    BestMove(String),
    /// A score that no position has, as the engine wrote it.
    AbsurdScore(String),
    Unknown,
}

/// A line with an exact score.
#[derive(Debug, PartialEq)]
pub struct RankedLine {
    /// 1 for the best line.
    pub rank: usize,
    pub depth: u32,
    pub line: EngineLine,
}

impl Message {
    /// `mover` is the side to move, from whose side engines score.
    pub fn parse(text: &str, mover: Side) -> Message {
        let words: Vec<&str> = text.split_ascii_whitespace().collect();
        match words.as_slice() {
            ["uciok", ..] => Message::UciOk,
            ["readyok", ..] => Message::ReadyOk,
            ["id", "name", name @ ..] => Message::Name(name.join(" ")),
            ["option", "name", rest @ ..] => Message::Option(option(rest)),
            ["bestmove", rest @ ..] => Message::BestMove(word_at(rest, 0)),
            ["info", "string", ..] => Message::Info,
            ["info", rest @ ..] => match absurd_score(rest) {
                Some(score) => Message::AbsurdScore(score),
                None => ranked_line(rest, mover).map_or(Message::Info, Message::Line),
            },
            _ => Message::Unknown,
        }
    }
}

/// From words such as `Skill Level type spin default 20 min 0 max 20`.
fn option(words: &[&str]) -> UciOption {
    let name_length = words.iter().position(|&word| word == "type");
    let (name, details) = words.split_at(name_length.unwrap_or(words.len()));
    let range = number_after(details, "min").zip(number_after(details, "max"));
    UciOption {
        name: name.join(" "),
        kind: word_at(details, 1),
        range: range.filter(|(least, most)| least <= most),
        choices: (details.windows(2).filter(|pair| pair[0] == "var"))
            .map(|pair| pair[1].to_owned())
            .collect(),
    }
}

fn absurd_score(words: &[&str]) -> Option<String> {
    let [unit @ ("cp" | "mate"), number, ..] = words_after(words, "score")? else {
        return None;
    };
    let most = if *unit == "cp" {
        LARGEST_CENTIPAWNS
    } else {
        LONGEST_MATE
    };
    let is_bound = words.contains(&"lowerbound") || words.contains(&"upperbound");
    (!is_bound && number.parse::<f64>().ok()?.abs() > most).then(|| format!("{unit} {number}"))
}

/// From words such as `depth 9 multipv 2 score cp 30 pv e2e4 e7e5`.
fn ranked_line(words: &[&str], mover: Side) -> Option<RankedLine> {
    if words.contains(&"lowerbound") || words.contains(&"upperbound") {
        return None;
    }
    let own_score = match words_after(words, "score")? {
        ["cp", cp, ..] => WhiteScore::Cp(cp.parse().ok()?),
        ["mate", moves, ..] => WhiteScore::Mate(moves.parse().ok().filter(|&moves| moves != 0)?),
        _ => return None,
    };
    let moves = words_after(words, "pv").unwrap_or_default();
    let kept_moves = moves.iter().take(MOST_LINE_PLIES);
    Some(RankedLine {
        rank: number_after(words, "multipv").unwrap_or(1),
        depth: number_after(words, "depth").unwrap_or(0),
        line: EngineLine {
            score: mover.pick(own_score.mirrored(), own_score),
            moves: kept_moves.map(|&word| word.to_owned()).collect(),
        },
    })
}

/// Empty if there are too few words.
fn word_at(words: &[&str], index: usize) -> String {
    words.get(index).copied().unwrap_or_default().to_owned()
}

fn words_after<'a>(words: &'a [&'a str], key: &str) -> Option<&'a [&'a str]> {
    let index = words.iter().position(|&word| word == key)?;
    Some(&words[index + 1..])
}

fn number_after<T: FromStr>(words: &[&str], key: &str) -> Option<T> {
    words_after(words, key)?.first()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_turn_to_whites_side_and_bounds_are_ignored() {
        let exact = "info depth 9 multipv 2 score mate 3 nodes 5 pv e7e5";
        let expected = RankedLine {
            rank: 2,
            depth: 9,
            line: EngineLine {
                score: WhiteScore::Mate(-3),
                moves: vec!["e7e5".into()],
            },
        };
        assert_eq!(Message::parse(exact, Side::Black), Message::Line(expected));

        let bound = "info depth 9 score cp 30 lowerbound pv e7e5";
        assert_eq!(Message::parse(bound, Side::Black), Message::Info);
        let remark = "info string score cp 30";
        assert_eq!(Message::parse(remark, Side::Black), Message::Info);
    }
}
