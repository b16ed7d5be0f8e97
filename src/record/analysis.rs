//! The `Analysis` record. Its JSON form is a public format: fields may be added, with a default
//! for older files, and never renamed or removed.

use std::fmt;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::accuracy::{self, Step};
use super::{
    BlackValue, BySide, Estimate, Evidence, MoverValue, Scope, Side, Warning, WhiteScore,
    WinPercent,
};

pub const SCHEMA: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Go,
    Chess,
}

impl Kind {
    pub fn key(self) -> &'static str {
        match self {
            Kind::Go => "go",
            Kind::Chess => "chess",
        }
    }

    /// The sides in the order in which they usually move.
    pub fn sides(self) -> [Side; 2] {
        match self {
            Kind::Go => [Side::Black, Side::White],
            Kind::Chess => [Side::White, Side::Black],
        }
    }

    /// A move as players write it: "12. Nf3", "12... Nf6" or "57 Q16".
    pub fn move_label(self, number: u32, side: Side, text: impl fmt::Display) -> String {
        match self {
            Kind::Go => format!("{number} {text}"),
            Kind::Chess => format!("{number}{} {text}", side.pick("...", ".")),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Kind::Go { "Go" } else { "chess" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Black,
    White,
    Draw,
}

impl Outcome {
    pub fn win_for(side: Side) -> Outcome {
        side.pick(Outcome::Black, Outcome::White)
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| Outcome::win_for(side) == self)
    }

    pub fn key(self) -> &'static str {
        self.winner().map_or("draw", Side::key)
    }
}

/// Where a game came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub source: String,
    /// From 0 within the source.
    pub index: usize,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, game {}",
            if self.source == "-" {
                "stdin"
            } else {
                &self.source
            },
            self.index + 1
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub schema: u32,
    #[serde(flatten)]
    pub origin: Origin,
    pub game: Kind,
    pub result: Option<Outcome>,
    pub date: Option<String>,
    pub tags: IndexMap<String, String>,
    pub engine: EngineInfo,
    pub classification: Classification,
    /// The figures cover only the moves that `scope` names.
    pub partial: bool,
    pub scope: Scope,
    #[serde(flatten)]
    pub go: Option<GoSettings>,
    #[serde(flatten)]
    pub chess: Option<ChessSettings>,
    pub division: Division,
    #[serde(flatten)]
    pub players: BySide<PlayerReport>,
    pub moves: Vec<MoveReport>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EngineInfo {
    pub name: String,
    pub version: Option<String>,
    pub network: Option<String>,
    pub budget: Option<String>,
}

impl EngineInfo {
    /// The name with the version, said once.
    pub fn title(&self) -> String {
        match &self.version {
            Some(version) if !self.name.contains(version) => format!("{} {version}", self.name),
            _ => self.name.clone(),
        }
    }
}

impl fmt::Display for EngineInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title())?;
        [&self.network, &self.budget]
            .into_iter()
            .flatten()
            .try_for_each(|part| write!(f, ", {part}"))
    }
}

/// The least loss that earns each verdict.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thresholds {
    pub inaccuracy: f64,
    pub mistake: f64,
    pub blunder: f64,
}

impl Thresholds {
    pub fn ascend(&self) -> bool {
        0.0 < self.inaccuracy && self.inaccuracy < self.mistake && self.mistake < self.blunder
    }

    pub fn judge(&self, loss: f64) -> Option<Judgement> {
        [
            (self.blunder, Judgement::Blunder),
            (self.mistake, Judgement::Mistake),
            (self.inaccuracy, Judgement::Inaccuracy),
        ]
        .into_iter()
        .find_map(|(least, judgement)| (loss >= least).then_some(judgement))
    }
}

/// How verdicts were reached. Lichess's thresholds are in win percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
pub enum Classification {
    Lichess,
    Centipawns(Thresholds),
    Points(Thresholds),
}

impl fmt::Display for Classification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (unit, thresholds) = match self {
            Classification::Lichess => return f.write_str("Lichess judgements"),
            Classification::Centipawns(thresholds) => ("centipawns", thresholds),
            Classification::Points(thresholds) => ("points", thresholds),
        };
        write!(
            f,
            "errors at {}/{}/{} {unit}",
            thresholds.inaccuracy, thresholds.mistake, thresholds.blunder
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoSettings {
    pub komi: f64,
    pub rules: String,
    pub width: u8,
    pub height: u8,
    pub handicap: u32,
    pub setup: BySide<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChessSettings {
    pub fen: String,
    pub chess960: bool,
}

/// The number of plies played when each later phase first shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Division {
    pub middle: Option<usize>,
    pub end: Option<usize>,
}

impl Division {
    /// Phases that start at fixed plies, as far as a game of `plies` gets.
    pub fn fixed(middle: usize, end: usize, plies: usize) -> Division {
        Division {
            middle: (middle <= plies).then_some(middle),
            end: (end <= plies).then_some(end),
        }
    }

    /// The phase of a ply counted from 1. A game without a middlegame is all opening.
    pub fn phase(&self, ply: usize) -> Phase {
        match (self.middle, self.end) {
            (Some(_), Some(end)) if ply >= end => Phase::Endgame,
            (Some(middle), _) if ply >= middle => Phase::Middlegame,
            _ => Phase::Opening,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    pub fn key(self) -> &'static str {
        ["opening", "middlegame", "endgame"][self as usize]
    }
}

/// Accuracy in each phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Phases {
    pub opening: Option<f64>,
    pub middlegame: Option<f64>,
    pub endgame: Option<f64>,
}

impl Phases {
    pub fn get(&self, phase: Phase) -> Option<f64> {
        [self.opening, self.middlegame, self.endgame][phase as usize]
    }

    pub fn set(&mut self, phase: Phase, accuracy: Option<f64>) {
        *[&mut self.opening, &mut self.middlegame, &mut self.endgame][phase as usize] = accuracy;
    }

    pub fn known(&self) -> impl Iterator<Item = (Phase, f64)> {
        Phase::ALL
            .into_iter()
            .filter_map(|phase| Some((phase, self.get(phase)?)))
    }

    /// The least accurate phase, where there are at least two to compare.
    pub fn weakest(&self) -> Option<Phase> {
        self.known().nth(1)?;
        self.known()
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(phase, _)| phase)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerReport {
    pub name: Option<String>,
    pub stated_rating: Option<i32>,
    /// Go: the stated rank as a label, which tells professionals apart.
    pub stated_rank: Option<String>,
    pub accuracy: Option<f64>,
    pub phases: Phases,
    pub inaccuracies: Option<usize>,
    pub mistakes: Option<usize>,
    pub blunders: Option<usize>,
    pub brilliant: Option<usize>,
    pub acpl: Option<f64>,
    pub gss: Option<f64>,
    pub gss_winrate: Option<f64>,
    pub gss_score_lead: Option<f64>,
    pub mean_point_loss: Option<f64>,
    /// Indices into `moves` of up to three errors, the costliest first.
    pub costliest: Vec<usize>,
    pub estimate: Estimate,
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    Brilliant,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    pub fn is_error(self) -> bool {
        self != Judgement::Brilliant
    }

    pub fn title(self) -> &'static str {
        ["Brilliant", "Inaccuracy", "Mistake", "Blunder"][self as usize]
    }

    pub fn symbol(self) -> &'static str {
        ["!!", "?!", "?", "??"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Eval {
    Chess(WhiteScore),
    Go(BlackValue),
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Eval::Chess(score) => score.fmt(f),
            Eval::Go(value) => value.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub moves: Vec<String>,
    pub eval: Eval,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GssMove {
    pub played: MoverValue,
    pub best: MoverValue,
    /// Missing, like the score, where the move has no weight.
    pub pass: Option<MoverValue>,
    pub score: Option<f64>,
}

/// Stones that a Go record places or removes between two moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardEdit {
    pub black: Vec<String>,
    pub white: Vec<String>,
    pub empty: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveReport {
    pub number: u32,
    pub side: Side,
    #[serde(rename = "move")]
    pub played: String,
    pub phase: Phase,
    /// What the best move would have kept.
    pub eval_before: Option<Eval>,
    pub eval: Option<Eval>,
    /// After the move, from the same side as `eval`.
    pub win_percent: Option<WinPercent>,
    pub loss: Option<f64>,
    pub accuracy: Option<f64>,
    pub gss: Option<GssMove>,
    pub judgement: Option<Judgement>,
    pub best: Option<String>,
    pub lines: Vec<Line>,
    /// Stable names for `reasons`.
    pub tags: Vec<String>,
    pub reasons: Vec<String>,
    /// Chess: what a brilliant move gives up.
    pub sacrifice: Option<String>,
    /// Chess: the mover's seconds left after the move.
    pub clock: Option<f64>,
    /// Go: changes to the board just before the move.
    pub setup: Option<BoardEdit>,
}

impl MoveReport {
    pub fn unscored(number: u32, side: Side, played: String, phase: Phase) -> MoveReport {
        MoveReport {
            number,
            side,
            played,
            phase,
            eval_before: None,
            eval: None,
            win_percent: None,
            loss: None,
            accuracy: None,
            gss: None,
            judgement: None,
            best: None,
            lines: Vec::new(),
            tags: Vec::new(),
            reasons: Vec::new(),
            sacrifice: None,
            clock: None,
            setup: None,
        }
    }

    pub fn is_error(&self) -> bool {
        self.judgement.is_some_and(Judgement::is_error)
    }
}

impl Analysis {
    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = &MoveReport> {
        self.moves.iter().filter(move |report| report.side == side)
    }

    pub fn move_label(&self, report: &MoveReport) -> String {
        self.game
            .move_label(report.number, report.side, &report.played)
    }

    /// Fills in the figures of each reviewed side that follow from its moves.
    pub fn aggregate(&mut self, steps: &[Step]) {
        let (accuracy, phases) = (accuracy::of_game(steps), accuracy::of_phases(steps));
        for side in Side::BOTH {
            let Some(mean_loss) =
                crate::math::mean(self.moves_of(side).filter_map(|report| report.loss))
            else {
                continue;
            };
            let count = |judgement| {
                Some(
                    self.moves_of(side)
                        .filter(|report| report.judgement == Some(judgement))
                        .count(),
                )
            };
            let [inaccuracies, mistakes, blunders, brilliant] = [
                Judgement::Inaccuracy,
                Judgement::Mistake,
                Judgement::Blunder,
                Judgement::Brilliant,
            ]
            .map(count);
            let costliest = self.costliest(side);

            let player = &mut self.players[side];
            player.accuracy = accuracy.map(|both| both[side]);
            player.phases = phases[side];
            (player.inaccuracies, player.mistakes, player.blunders) =
                (inaccuracies, mistakes, blunders);
            player.costliest = costliest;
            match self.game {
                Kind::Go => player.mean_point_loss = Some(mean_loss),
                Kind::Chess => (player.acpl, player.brilliant) = (Some(mean_loss), brilliant),
            }
        }
    }

    /// Go counts cost in points. Chess counts it in winning chances, since centipawns thrown away
    /// in a decided position cost nothing.
    fn costliest(&self, side: Side) -> Vec<usize> {
        let cost = |index: usize| match self.game {
            Kind::Go => self.moves[index].loss.unwrap_or(0.0),
            Kind::Chess => -self.moves[index].accuracy.unwrap_or(100.0),
        };
        let mut errors: Vec<usize> = (0..self.moves.len())
            .filter(|&index| self.moves[index].side == side && self.moves[index].is_error())
            .collect();
        errors.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        errors.truncate(3);
        errors
    }
}
