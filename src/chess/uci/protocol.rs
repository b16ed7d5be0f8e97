//! The words of the UCI protocol.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};

use crate::chess::game::{self, ChessGame};
use crate::record::{EngineInfo, Side, WhiteScore};

/// Enough for a chunk of a game, and quick to clear between chunks.
pub(super) const HASH_MEGABYTES: i64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Depth(u32),
    Nodes(u64),
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Limit::Depth(depth) => write!(f, "depth {depth}"),
            Limit::Nodes(nodes) => write!(f, "nodes {nodes}"),
        }
    }
}

/// One search.
#[derive(Clone, Debug)]
pub struct Request {
    pub position: Chess,
    /// The `position` command, with the moves that led here so that repetitions count.
    pub command: String,
    pub limit: Limit,
    pub cap: Option<Duration>,
    pub lines: u8,
    /// Options for this search, by the engine's own names.
    pub options: Vec<(String, String)>,
    /// Off when only the move matters: some engines that imitate people give no score.
    pub needs_score: bool,
}

impl Request {
    /// The position after `plies` plies of the game.
    pub fn new(game: &ChessGame, plies: usize, limit: Limit, cap: Option<Duration>) -> Request {
        // Engines take no null moves, so the history starts after the last one.
        let from = game.plies[..plies]
            .iter()
            .rposition(|ply| ply.action.is_none())
            .map_or(0, |null| null + 1);
        let mut command = match from == 0 && game.has_standard_start() && !game.is_chess960() {
            true => "position startpos".to_owned(),
            false => format!("position fen {}", game::fen(&game.positions[from])),
        };
        command.push_str(if from < plies { " moves" } else { "" });
        command.extend(
            (from..plies)
                .filter_map(|index| game.uci(index))
                .map(|uci| format!(" {uci}")),
        );
        Request {
            position: game.positions[plies].clone(),
            command,
            limit,
            cap,
            lines: 1,
            options: Vec::new(),
            needs_score: true,
        }
    }

    /// The same search on one thread and with our own size of hash table.
    pub fn repeatable(self) -> Request {
        let options = vec![
            ("Threads".into(), "1".into()),
            ("Hash".into(), HASH_MEGABYTES.to_string()),
        ];
        Request { options, ..self }
    }

    /// The same search one move further on.
    pub fn after(mut self, action: Move) -> Request {
        let keyword = if self.command.contains(" moves") {
            ""
        } else {
            " moves"
        };
        self.command = format!(
            "{}{keyword} {}",
            self.command,
            action.to_uci(self.position.castles().mode())
        );
        self.position.play_unchecked(action);
        self
    }

    pub(super) fn cache_text(&self) -> String {
        let Request {
            position,
            command,
            limit,
            cap,
            lines,
            options,
            needs_score,
        } = self;
        format!(
            "{command}|{:?}|{limit}|{cap:?}|{lines}|{options:?}|{needs_score}",
            position.castles().mode()
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EngineLine {
    pub score: WhiteScore,
    /// In UCI notation, unchecked.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// A legal move, in UCI notation.
    pub best: String,
    /// The best first.
    pub lines: Vec<EngineLine>,
    pub depth: u32,
    /// The time cap ended the search.
    pub was_cut: bool,
}

impl Answer {
    pub fn best_move(&self, position: &Chess) -> Option<Move> {
        self.best.parse::<UciMove>().ok()?.to_move(position).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UciOption {
    pub name: String,
    pub kind: String,
    pub range: Option<(i64, i64)>,
}

/// What an engine says about itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub name: String,
    pub options: Vec<UciOption>,
}

impl Identity {
    pub fn option(&self, name: &str) -> Option<&UciOption> {
        self.options
            .iter()
            .find(|option| option.name.eq_ignore_ascii_case(name))
    }

    pub fn info(&self, budget: String) -> EngineInfo {
        let is_version = |word: &&str| {
            word.trim_start_matches("dev-")
                .trim_start_matches('v')
                .starts_with(|c: char| c.is_ascii_digit())
        };
        let version = self
            .name
            .split_whitespace()
            .skip(1)
            .find(is_version)
            .map(Into::into);
        EngineInfo {
            name: self.name.clone(),
            version,
            network: None,
            budget: Some(budget),
        }
    }
}

/// A line from the engine.
#[derive(Debug, PartialEq)]
pub(super) enum Message {
    Name(String),
    Option(UciOption),
    UciOk,
    ReadyOk,
    /// An exact score, with the rank of its line counted from 1.
    Line {
        rank: usize,
        depth: u32,
        line: EngineLine,
    },
    /// Any other sign of life.
    Info,
    BestMove(String),
    Unknown,
}

impl Message {
    /// `mover` is the side to move, from whose side engines score.
    pub fn parse(text: &str, mover: Side) -> Message {
        let words: Vec<&str> = text.split_ascii_whitespace().collect();
        match words[..] {
            ["uciok", ..] => Message::UciOk,
            ["readyok", ..] => Message::ReadyOk,
            ["id", "name", ref name @ ..] => Message::Name(name.join(" ")),
            ["option", "name", ref rest @ ..] => {
                let (name, details) = rest.split_at(
                    rest.iter()
                        .position(|&word| word == "type")
                        .unwrap_or(rest.len()),
                );
                let range = number(details, "min")
                    .zip(number(details, "max"))
                    .filter(|(least, most)| least <= most);
                Message::Option(UciOption {
                    name: name.join(" "),
                    kind: details.get(1).unwrap_or(&"").to_string(),
                    range,
                })
            }
            ["bestmove", ref rest @ ..] => {
                Message::BestMove(rest.first().unwrap_or(&"").to_string())
            }
            ["info", ref rest @ ..] => scored_line(rest, mover).unwrap_or(Message::Info),
            _ => Message::Unknown,
        }
    }
}

fn after<'a, 'b>(words: &'a [&'b str], key: &str) -> Option<&'a [&'b str]> {
    Some(&words[words.iter().position(|&word| word == key)? + 1..])
}

fn number<T: std::str::FromStr>(words: &[&str], key: &str) -> Option<T> {
    after(words, key)?.first()?.parse().ok()
}

fn scored_line(words: &[&str], mover: Side) -> Option<Message> {
    if words.first() == Some(&"string")
        || words
            .iter()
            .any(|word| matches!(*word, "lowerbound" | "upperbound"))
    {
        return None;
    }
    let own = match after(words, "score")? {
        ["cp", cp, ..] => WhiteScore::Cp(cp.parse().ok()?),
        ["mate", moves, ..] => WhiteScore::Mate(moves.parse().ok().filter(|&moves| moves != 0)?),
        _ => return None,
    };
    let moves = after(words, "pv")
        .unwrap_or_default()
        .iter()
        .take(16)
        .map(|&word| word.to_owned())
        .collect();
    let line = EngineLine {
        score: mover.pick(own.mirrored(), own),
        moves,
    };
    Some(Message::Line {
        rank: number(words, "multipv").unwrap_or(1),
        depth: number(words, "depth").unwrap_or(0),
        line,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_turn_to_whites_side_and_bounds_are_ignored() {
        let line = EngineLine {
            score: WhiteScore::Mate(-3),
            moves: vec!["e7e5".into()],
        };
        let exact = Message::parse(
            "info depth 9 multipv 2 score mate 3 nodes 5 pv e7e5",
            Side::Black,
        );
        assert_eq!(
            exact,
            Message::Line {
                rank: 2,
                depth: 9,
                line
            }
        );
        assert_eq!(
            Message::parse("info depth 9 score cp 30 lowerbound pv e7e5", Side::Black),
            Message::Info
        );
        assert_eq!(
            Message::parse("info string score cp 30", Side::Black),
            Message::Info
        );
    }
}
