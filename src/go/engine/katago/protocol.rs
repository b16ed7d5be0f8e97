//! Queries and replies in KataGo's JSON.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::answer::{Answer, Candidate, Policy};
use super::ownership::Ownership;
use super::position::Position;
use super::version::Abilities;
use crate::go::{Point, Size};
use crate::record::{BlackValue, Points, Priors, Side};

const MOST_CANDIDATES: usize = 6;
/// A search this small learns nothing from KataGo's table of biases, which takes 7 MB a thread.
const MOST_VISITS_WITHOUT_BIASES: u32 = 16;
const WITHOUT_BIASES: &str = r#""overrideSettings":{"subtreeValueBiasFactor":0},"#;
/// Rounding may take a win rate just below 0 or above 1.
const POSSIBLE_WINRATES: RangeInclusive<f64> = -0.001..=1.001;
/// No board and no komi give a lead of so many points.
const IMPOSSIBLE_LEAD: f64 = 2000.0;

/// Whether a query asks what the network's first instinct is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PolicyRequest {
    NotWanted,
    /// With what it thinks of this move, or of a pass.
    ForMove(Option<Point>),
    /// With that, and every move's prior.
    Whole(Option<Point>),
}

impl PolicyRequest {
    /// For a position in which no move was played, so that only the favourites matter.
    pub const FAVOURITES: PolicyRequest = PolicyRequest::ForMove(None);

    /// The query's body does not name the move, and the answer depends on it. Stored caches
    /// depend on this text.
    pub(super) fn cache_key(self) -> String {
        match self {
            PolicyRequest::NotWanted => "None".into(),
            PolicyRequest::ForMove(None) => "Some(None)".into(),
            PolicyRequest::ForMove(Some(Point { x, y })) => {
                format!("Some(Some(Point {{ x: {x}, y: {y} }}))")
            }
            PolicyRequest::Whole(point) => {
                format!("Whole {}", PolicyRequest::ForMove(point).cache_key())
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Query {
    pub position: Position,
    pub visits: u32,
    pub policy: PolicyRequest,
    pub wants_ownership: bool,
    /// Where the trunk's activations are wanted, from an engine that shows them.
    pub trunk_at: Option<Point>,
}

impl Query {
    pub fn value(position: Position, visits: u32) -> Query {
        Query {
            position,
            visits,
            policy: PolicyRequest::NotWanted,
            wants_ownership: false,
            trunk_at: None,
        }
    }

    pub fn with_policy(self, policy: PolicyRequest) -> Query {
        Query { policy, ..self }
    }

    pub fn with_ownership(self) -> Query {
        Query {
            wants_ownership: true,
            ..self
        }
    }

    /// The query's JSON object without its opening brace, to follow an id.
    pub(super) fn body(&self, abilities: Abilities) -> String {
        let position = &self.position;
        let stones = position
            .stones
            .iter()
            .map(|&(side, point)| (side, Some(point)));
        let movers = [position.first_mover, !position.first_mover]
            .into_iter()
            .cycle();
        let moves = movers.zip(position.moves.iter().copied());
        let is_small = self.visits <= MOST_VISITS_WITHOUT_BIASES;
        let trunk = match self.trunk_at.filter(|_| abilities.shows_trunk) {
            None => String::new(),
            point => format!(r#""includeTrunkAt":"{}","#, position.size.name(point)),
        };
        format!(
            concat!(
                r#""boardXSize":{width},"boardYSize":{height},"#,
                r#""includeOwnership":{ownership},"includePolicy":{policy},{trunk}"#,
                r#""initialPlayer":"{first_mover}","initialStones":[{stones}],"#,
                r#""komi":{komi:?},"maxVisits":{visits},"moves":[{moves}],"#,
                r#"{overrides}"rules":"{rules}","whiteHandicapBonus":"0"}}"#
            ),
            width = position.size.width,
            height = position.size.height,
            ownership = self.wants_ownership,
            policy = self.policy != PolicyRequest::NotWanted,
            trunk = trunk,
            first_mover = position.first_mover.letter(),
            stones = move_list(stones, position.size),
            komi = position
                .komi
                .clamp(-abilities.largest_komi, abilities.largest_komi),
            visits = self.visits,
            moves = move_list(moves, position.size),
            overrides = if is_small { WITHOUT_BIASES } else { "" },
            rules = abilities.name_of(position.rules),
        )
    }

    /// The answer in `reply`, or what is wrong with it.
    pub(super) fn answer(&self, reply: Reply) -> Result<Answer, &'static str> {
        let size = self.position.size;
        let mut answer = Answer {
            value: reply.root_info.ok_or("no evaluation")?.value()?,
            candidates: candidates(reply.move_infos, size)?,
            policy: None,
            ownership: None,
            trunk: reply.trunk,
        };
        if let PolicyRequest::ForMove(played) | PolicyRequest::Whole(played) = self.policy {
            let points_and_pass = size.area() + 1;
            let priors = reply
                .policy
                .filter(|priors| priors.len() == points_and_pass)
                .ok_or("no policy")?;
            let is_whole = self.policy == PolicyRequest::Whole(played);
            answer.policy = Some(Policy {
                priors: is_whole.then(|| Priors::new(&priors)),
                ..Policy::new(&priors, size, played)
            });
        }
        if self.wants_ownership {
            let owners = reply.ownership.filter(|owners| owners.len() == size.area());
            answer.ownership = Some(Ownership::new(&owners.ok_or("no ownership")?));
        }
        Ok(answer)
    }
}

/// `["B","Q16"],["W","pass"]`. It is written out, since building a JSON value for each move would
/// cost more than all else gsa does.
fn move_list(moves: impl Iterator<Item = (Side, Option<Point>)>, size: Size) -> String {
    let mut text = String::new();
    for (side, point) in moves {
        if !text.is_empty() {
            text.push(',');
        }
        let name = size.name(point);
        text.extend([r#"[""#, side.letter(), r#"",""#, &name, r#""]"#]);
    }
    text
}

/// KataGo sometimes lists a move without a line, or ends a line in something that is no move.
fn candidates(mut infos: Vec<MoveInfo>, size: Size) -> Result<Vec<Candidate>, &'static str> {
    infos.sort_by_key(|info| info.order);
    let mut candidates = Vec::new();
    for info in infos {
        let names = info.pv.into_iter();
        let moves: Vec<String> = names
            .take_while(|name| size.parse_move(name).is_ok())
            .collect();
        if !moves.is_empty() {
            candidates.push(Candidate {
                moves,
                value: info.values.value()?,
                visits: info.visits,
            });
        }
        if candidates.len() == MOST_CANDIDATES {
            break;
        }
    }
    Ok(candidates)
}

/// A line from the engine.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Reply {
    pub id: Option<String>,
    pub error: Option<String>,
    pub warning: Option<String>,
    pub is_during_search: bool,
    root_info: Option<Values>,
    move_infos: Vec<MoveInfo>,
    policy: Option<Vec<f64>>,
    ownership: Option<Vec<f64>>,
    trunk: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Values {
    winrate: f64,
    score_lead: f64,
}

impl Values {
    fn value(&self) -> Result<BlackValue, &'static str> {
        let is_possible =
            POSSIBLE_WINRATES.contains(&self.winrate) && self.score_lead.abs() < IMPOSSIBLE_LEAD;
        if !is_possible {
            return Err("an impossible evaluation");
        }
        Ok(BlackValue {
            winrate: self.winrate.clamp(0.0, 1.0),
            lead: Points(self.score_lead),
        })
    }
}

#[derive(Debug, Deserialize)]
struct MoveInfo {
    #[serde(flatten)]
    values: Values,
    #[serde(default)]
    order: u32,
    visits: u32,
    /// The move and the expected play after it.
    pv: Vec<String>,
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::go::{Board, Rules};

    fn move_info(line: &[&str]) -> Value {
        json!({"winrate": 0.5, "scoreLead": 0, "visits": 1, "pv": line})
    }

    #[test]
    fn a_candidates_line_ends_before_what_is_no_move() {
        let board = Board::new(Size::STANDARD);
        let query = Query::value(Position::new(&board, Side::Black, Rules::Japanese, 6.5), 8);
        let reply = json!({
            "rootInfo": {"winrate": 0.5, "scoreLead": 0},
            "moveInfos": [move_info(&[]), move_info(&["Q16", "null", "D4"])],
        });
        let answer = query
            .answer(serde_json::from_value(reply).unwrap())
            .unwrap();
        assert_eq!(answer.candidates.len(), 1);
        assert_eq!(answer.candidates[0].moves, ["Q16"]);
    }

    #[test]
    fn a_query_has_the_text_by_which_stored_caches_know_it() {
        let mut board = Board::new(Size::new(9, 13).unwrap());
        let point = Point { x: 2, y: 3 };
        board.set(Point { x: 0, y: 0 }, Some(Side::Black));
        let position = Position::new(&board, Side::White, Rules::Ing, 8.0);
        let query = Query::value(position.after(Some(point)).after(None), 4);
        assert_eq!(
            query.body(crate::go::engine::katago::Build::default().abilities()),
            concat!(
                r#""boardXSize":9,"boardYSize":13,"includeOwnership":false,"#,
                r#""includePolicy":false,"initialPlayer":"W","initialStones":[["B","A13"]],"#,
                r#""komi":8.0,"maxVisits":4,"moves":[["W","C10"],["B","pass"]],"#,
                r#""overrideSettings":{"subtreeValueBiasFactor":0},"#,
                r#""rules":"new-zealand","whiteHandicapBonus":"0"}"#
            )
        );
        assert_eq!(query.policy.cache_key(), "None");
        assert_eq!(PolicyRequest::FAVOURITES.cache_key(), "Some(None)");
        assert_eq!(
            PolicyRequest::ForMove(Some(point)).cache_key(),
            "Some(Some(Point { x: 2, y: 3 }))"
        );
    }
}
