//! The engine's side of KataGo's JSON analysis protocol, with all values from Black's side.
//!
//! See <https://github.com/lightvector/KataGo/blob/v1.16.4/docs/Analysis_Engine.md>.
//!
//! One field is our own: `includeTrunkAt` names a point, and the reply's `trunk` then has a byte in
//! base64 for each channel there, which is 64 times the root of its activation. As with KataGo's
//! `ignorePreRootHistory`, the network sees only the moves of the search.

use std::collections::BTreeMap;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::search::{Search, Value};
use super::state::State;
use crate::go::{Board, Point, Rules, Size};
use crate::record::Side;

const USUAL_VISITS: u32 = 100;
/// A visit takes some kilobytes until its search ends.
pub const MOST_VISITS: u32 = 20_000;
const LARGEST_KOMI: f32 = 400.0;
/// The fields and settings of KataGo's that change no answer of this engine.
const HARMLESS: [&str; 2] = ["priority", "subtreeValueBiasFactor"];
const USUAL_KOMI: [f32; 2] = [7.5, 6.5];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Request {
    pub id: Option<String>,
    pub action: Option<String>,
    pub terminate_id: Option<String>,
    board_x_size: u8,
    board_y_size: u8,
    rules: String,
    komi: Option<f32>,
    white_handicap_bonus: Option<String>,
    initial_stones: Vec<(String, String)>,
    initial_player: Option<String>,
    moves: Vec<(String, String)>,
    analyze_turns: Option<Vec<usize>>,
    max_visits: Option<u32>,
    include_policy: bool,
    include_ownership: bool,
    /// KataGo has no such field.
    include_trunk_at: Option<String>,
    report_during_search_every: Option<f64>,
    override_settings: BTreeMap<String, IgnoredAny>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

/// What is wrong with a request.
#[derive(Serialize)]
pub struct Refusal {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<&'static str>,
}

/// One position of a request.
pub struct Task {
    pub id: String,
    turn: usize,
    wants_policy: bool,
    wants_ownership: bool,
    wants_trunk: bool,
    pub report_interval: Option<Duration>,
    pub search: Search,
}

impl Request {
    pub fn refusal(&self, field: &'static str, error: impl Into<String>) -> Refusal {
        Refusal {
            id: self.id.clone(),
            error: error.into(),
            field: Some(field),
        }
    }

    pub fn tasks(&self) -> Result<Vec<Task>, Refusal> {
        let id = self
            .id
            .as_ref()
            .ok_or_else(|| self.refusal("id", "a query needs an id"))?;
        let mut names = self.others.keys().chain(self.override_settings.keys());
        if let Some(name) = names.find(|name| !HARMLESS.contains(&name.as_str())) {
            return Err(Refusal {
                field: None,
                ..self.refusal("", format!("{name} is not supported"))
            });
        }
        let last = vec![self.moves.len()];
        let task = |&turn: &usize| {
            let visits = self
                .max_visits
                .unwrap_or(USUAL_VISITS)
                .clamp(1, MOST_VISITS);
            let interval = self.report_during_search_every;
            let state = self.state_after(turn)?;
            let probe = self.probe(state.board.size())?;
            Ok(Task {
                id: id.clone(),
                turn,
                wants_policy: self.include_policy,
                wants_ownership: self.include_ownership,
                wants_trunk: probe.is_some(),
                report_interval: interval.and_then(|time| Duration::try_from_secs_f64(time).ok()),
                search: Search::new(state, visits, probe),
            })
        };
        self.analyze_turns
            .as_ref()
            .unwrap_or(&last)
            .iter()
            .map(task)
            .collect()
    }

    fn probe(&self, size: Size) -> Result<Option<Point>, Refusal> {
        let point = |name: &String| {
            let point = size.parse_move(name).ok().flatten();
            point.ok_or_else(|| self.refusal("includeTrunkAt", format!("{name} is no point")))
        };
        self.include_trunk_at.as_ref().map(point).transpose()
    }

    fn state_after(&self, turn: usize) -> Result<State, Refusal> {
        let size = Size::new(self.board_x_size, self.board_y_size)
            .filter(|size| size.fits_katago())
            .ok_or_else(|| self.refusal("boardXSize", "each side must be from 2 to 19"))?;
        let rules = Rules::parse(&self.rules)
            .filter(|rules| self.rules.eq_ignore_ascii_case(rules.name()))
            .ok_or_else(|| self.refusal("rules", "unknown rules"))?;
        let board = self.initial_board(size)?;
        let moves = self.parsed("moves", &self.moves, size)?;
        if turn > moves.len() {
            return Err(self.refusal("analyzeTurns", format!("there is no turn {turn}")));
        }
        let handicap = handicap(&board);
        let mover = match &self.initial_player {
            Some(name) => side(name).ok_or_else(|| self.refusal("initialPlayer", "no player"))?,
            None if handicap > 0 => moves.first().map_or(Side::White, |step| step.0),
            None => moves.first().map_or(Side::Black, |step| step.0),
        };
        let mut state = State::new(board, mover, rules, self.whites_komi(rules, handicap)?);
        for (index, &(side, point)) in moves[..turn].iter().enumerate() {
            state.play(side, point).map_err(|why| {
                let name = size.name(point);
                self.refusal("moves", format!("illegal move {index}, {name}: {why}"))
            })?;
        }
        Ok(state)
    }

    fn initial_board(&self, size: Size) -> Result<Board, Refusal> {
        let mut board = Board::new(size);
        for (side, point) in self.parsed("initialStones", &self.initial_stones, size)? {
            let point = point.ok_or_else(|| self.refusal("initialStones", "a pass is no stone"))?;
            board.set(point, Some(side));
        }
        let stones = board.stones().map(|(_, point)| point);
        for point in Vec::from_iter(stones.filter(|&point| board.liberties(point, 1).is_empty())) {
            board.set(point, None);
        }
        Ok(board)
    }

    fn whites_komi(&self, rules: Rules, handicap: u32) -> Result<f32, Refusal> {
        let komi = self
            .komi
            .unwrap_or(USUAL_KOMI[usize::from(rules.counts_territory())]);
        if komi.abs() > LARGEST_KOMI || (2.0 * komi).fract() != 0.0 {
            let error = format!("the komi must be a multiple of 0.5 within {LARGEST_KOMI}");
            return Err(self.refusal("komi", error));
        }
        let bonus = match self.white_handicap_bonus.as_deref() {
            // KataGo gives none under these rules.
            None if rules == Rules::Ing => 0.0,
            None => rules.handicap_compensation(handicap) as f32,
            Some("0") => 0.0,
            Some("N") => handicap as f32,
            Some("N-1") => handicap.saturating_sub(1) as f32,
            Some(_) => return Err(self.refusal("whiteHandicapBonus", "it must be 0, N or N-1")),
        };
        Ok(komi + bonus)
    }

    fn parsed(
        &self,
        field: &'static str,
        moves: &[(String, String)],
        size: Size,
    ) -> Result<Vec<(Side, Option<Point>)>, Refusal> {
        let parsed = |(player, name): &(String, String)| {
            let step = side(player).zip(size.parse_move(name).ok());
            step.ok_or_else(|| self.refusal(field, format!("{player} {name} is no move")))
        };
        moves.iter().map(parsed).collect()
    }
}

fn side(name: &str) -> Option<Side> {
    let is_called = |side: &Side| {
        name.eq_ignore_ascii_case(side.letter()) || name.eq_ignore_ascii_case(&side.to_string())
    };
    Side::BOTH.into_iter().find(is_called)
}

fn handicap(board: &Board) -> u32 {
    let stones = board.stones().count() as u32;
    let is_blacks = board.stones().all(|(side, _)| side == Side::Black);
    if is_blacks && stones >= 2 { stones } else { 0 }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reply<'a> {
    id: &'a str,
    turn_number: usize,
    is_during_search: bool,
    #[serde(flatten)]
    results: Option<Results>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    no_results: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Results {
    root_info: RootInfo,
    move_infos: Vec<MoveInfo>,
    /// With -1 for an illegal move, and the pass last.
    #[serde(skip_serializing_if = "Option::is_none")]
    policy: Option<Vec<f32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ownership: Option<Vec<f32>>,
    /// In base64.
    #[serde(skip_serializing_if = "Option::is_none")]
    trunk: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Values {
    winrate: f32,
    score_lead: f32,
    visits: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RootInfo {
    #[serde(flatten)]
    values: Values,
    current_player: &'static str,
}

#[derive(Serialize)]
struct MoveInfo {
    r#move: String,
    order: usize,
    #[serde(flatten)]
    values: Values,
    prior: f32,
    pv: Vec<String>,
}

impl Values {
    fn new(value: Value, visits: u32) -> Values {
        Values {
            winrate: value.winrate,
            score_lead: value.lead,
            visits,
        }
    }
}

impl Task {
    pub fn size(&self) -> Size {
        self.search.root().board.size()
    }

    pub fn reply(&self, is_during_search: bool) -> Reply<'_> {
        let results = (self.search.visits() > 0).then(|| self.results());
        Reply {
            id: &self.id,
            turn_number: self.turn,
            is_during_search,
            no_results: results.is_none(),
            results,
        }
    }

    fn results(&self) -> Results {
        let (search, size) = (&self.search, self.size());
        let candidates = search.candidates().into_iter().enumerate();
        let move_infos = candidates.map(|(order, candidate)| MoveInfo {
            r#move: size.name(candidate.line[0]),
            order,
            values: Values::new(candidate.value, candidate.visits),
            prior: candidate.prior,
            pv: candidate
                .line
                .iter()
                .map(|&point| size.name(point))
                .collect(),
        });
        let policy = || {
            let mut policy = vec![-1.0; size.area() + 1];
            for prior in &search.evaluation().priors {
                policy[size.move_index(prior.point)] = prior.chance;
            }
            policy
        };
        Results {
            root_info: RootInfo {
                values: Values::new(search.value(), search.visits()),
                current_player: search.root().mover.letter(),
            },
            move_infos: move_infos.collect(),
            policy: self.wants_policy.then(policy),
            ownership: self.wants_ownership.then(|| search.ownership()),
            trunk: (search.evaluation().trunk.as_ref())
                .filter(|_| self.wants_trunk)
                .map(|probe| STANDARD.encode(&probe.activations)),
        }
    }
}
