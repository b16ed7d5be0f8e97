//! One search: what an engine is asked, and what it answers.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use shakmaty::fen::Epd;
use shakmaty::uci::UciMove;
use shakmaty::variant::VariantPosition;
use shakmaty::{EnPassantMode, Move, Position};

use super::options::HASH_MEGABYTES;
use crate::chess::game::{self, ChessGame};
use crate::chess::rules::{draws, material, variant};
use crate::record::{Side, WhiteScore};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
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
    pub position: VariantPosition,
    /// The `position` command, with the moves that led here so that repetitions count.
    pub command: String,
    pub limit: Limit,
    /// The time after which the search is stopped.
    pub cap: Option<Duration>,
    /// How many of the best lines are wanted.
    pub lines: u8,
    /// Options for this search, by the engine's own names.
    pub options: Vec<(String, String)>,
    /// Off when only the move matters: some engines that imitate people give no score.
    pub needs_score: bool,
    /// By a repetition or the fifty moves, now or with the next move.
    pub may_claim_draw: bool,
    /// By those rules, without a claim or with one that ended the game.
    pub is_drawn: bool,
    /// Whether its game started with material that another game could have led to.
    pub has_possible_material: bool,
}

impl Request {
    /// The position after `plies` plies of the game.
    pub fn new(game: &ChessGame, plies: usize, limit: Limit, cap: Option<Duration>) -> Request {
        Request {
            position: game.positions[plies].clone(),
            command: position_command(game, plies),
            limit,
            cap,
            lines: 1,
            options: Vec::new(),
            needs_score: true,
            may_claim_draw: draws::may_be_claimed(game, plies),
            is_drawn: draws::has_happened(game, plies),
            has_possible_material: material::is_possible(game.start().board()),
        }
    }

    /// The same search of a `position` without a past.
    pub fn from(self, position: VariantPosition) -> Request {
        Request {
            command: format!("position fen {}", game::fen(&position)),
            position,
            may_claim_draw: false,
            is_drawn: false,
            ..self
        }
    }

    /// The same search without the move order, so that transpositions share an answer. It is for
    /// an early position of a game in which none has been repeated.
    pub fn by_position(self) -> Request {
        let position = Epd::from_position(&self.position, EnPassantMode::Legal);
        Request {
            command: format!("position fen {position} 0 1"),
            ..self
        }
    }

    /// Moves on by a legal move.
    pub fn play(&mut self, action: Move) {
        if !self.command.contains(" moves") {
            self.command.push_str(" moves");
        }
        self.command += &format!(" {}", action.to_uci(self.position.castles().mode()));
        self.position.play_unchecked(action);
        self.may_claim_draw = self.position.halfmoves() > 0;
    }

    /// The same search on one thread and with our own size of hash table.
    pub fn repeatable(self) -> Request {
        let options = vec![
            ("Threads".into(), "1".into()),
            ("Hash".into(), HASH_MEGABYTES.to_string()),
        ];
        Request { options, ..self }
    }

    /// Everything in the request that changes the answer.
    pub(super) fn cache_text(&self) -> String {
        let Request {
            position,
            command,
            limit,
            cap,
            lines,
            options,
            needs_score,
            ..
        } = self;
        let mode = position.castles().mode();
        // Some variants start from the FEN of standard chess.
        let variant = variant::title(position.variant()).unwrap_or_default();
        format!("{variant}{command}|{mode:?}|{limit}|{cap:?}|{lines}|{options:?}|{needs_score}")
    }
}

fn position_command(game: &ChessGame, plies: usize) -> String {
    // Engines take no null moves, so the history starts after the last one.
    let last_null = game.plies[..plies]
        .iter()
        .rposition(|ply| ply.action.is_none());
    let start = last_null.map_or(0, |index| index + 1);
    let mut command = if start == 0 && game.has_standard_start() && !game.is_chess960() {
        "position startpos".to_owned()
    } else {
        format!("position fen {}", game::fen(&game.positions[start]))
    };
    if start < plies {
        command.push_str(" moves");
    }
    for uci in (start..plies).filter_map(|index| game.uci(index)) {
        command.push(' ');
        command.push_str(&uci);
    }
    command
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EngineLine {
    pub score: WhiteScore,
    /// In UCI notation, unchecked.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// A legal move in UCI notation, or nothing once the game is over.
    pub best: String,
    /// The best first.
    pub lines: Vec<EngineLine>,
    pub depth: u32,
    /// The best line's scores at the few depths before the last, the latest first.
    pub earlier_scores: Vec<WhiteScore>,
    /// The time cap ended the search.
    pub was_cut: bool,
}

impl Answer {
    pub(super) fn without_search(score: WhiteScore) -> Answer {
        Answer {
            best: String::new(),
            lines: vec![EngineLine {
                score,
                moves: Vec::new(),
            }],
            depth: 0,
            earlier_scores: Vec::new(),
            was_cut: false,
        }
    }

    /// The score of the best line.
    pub fn score(&self) -> Option<WhiteScore> {
        Some(self.lines.first()?.score)
    }

    /// In win percent, how far the score has moved over the last depths.
    pub fn drift(&self) -> f64 {
        let scores = self.earlier_scores.iter().copied().chain(self.score());
        let chances = scores.map(|score| score.win_percent_for(Side::White).0);
        let highest = chances.clone().fold(0.0, f64::max);
        highest - chances.fold(highest, f64::min)
    }

    /// The score one depth before the last.
    pub fn earlier_score(&self) -> Option<WhiteScore> {
        self.earlier_scores.first().copied().or(self.score())
    }

    pub fn best_move(&self, position: &VariantPosition) -> Option<Move> {
        self.best.parse::<UciMove>().ok()?.to_move(position).ok()
    }
}
