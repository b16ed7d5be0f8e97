//! Queries and answers.

use serde::{Deserialize, Serialize};

use crate::go::{Board, GoGame, Point, Rules, Size};
use crate::input::BadGame;
use crate::record::{BlackValue, Points, Side};

const LARGEST_KOMI: f64 = 150.0;

/// Refuses what KataGo would.
pub fn check_analysable(game: &GoGame) -> Result<(), BadGame> {
    if !game.size.fits_katago() {
        return Err(BadGame::whole(format!(
            "the board is {}, and KataGo takes none above {}",
            game.size,
            Size::STANDARD
        )));
    }
    if game.komi.abs() > LARGEST_KOMI {
        return Err(BadGame::whole(format!(
            "the komi is {}, and KataGo takes none above {LARGEST_KOMI}; set it with --komi",
            game.komi
        )));
    }
    Ok(())
}

/// A board and the alternating moves played on it since.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    size: Size,
    rules: Rules,
    komi: f64,
    stones: Vec<(Side, Point)>,
    first_mover: Side,
    moves: Vec<Option<Point>>,
}

impl Position {
    /// A position without history. `komi` includes any compensation for handicap stones.
    pub fn new(board: &Board, mover: Side, rules: Rules, komi: f64) -> Position {
        // Setup has no way to state prisoners, so they go into the komi.
        let prisoners = if rules.counts_territory() {
            f64::from(board.lost.black) - f64::from(board.lost.white)
        } else {
            0.0
        };
        let komi = (komi + prisoners).clamp(-LARGEST_KOMI, LARGEST_KOMI);
        Position {
            size: board.size(),
            rules,
            komi,
            stones: board.stones().collect(),
            first_mover: mover,
            moves: Vec::new(),
        }
    }

    /// The position before each move of `game`, and at its end.
    ///
    /// KataGo misreads two moves in a row by one side and has no setup in mid-game, so the history
    /// starts anew at each.
    pub fn of_game(game: &GoGame) -> Vec<Position> {
        let komi = game.komi + game.rules.handicap_compensation(game.handicap);
        let mut positions: Vec<Position> = Vec::with_capacity(game.moves.len() + 1);
        for (index, board) in game.boards().iter().enumerate() {
            let step = game.moves.get(index);
            let mover = step.map_or_else(|| game.next_mover(), |step| step.side);
            let continued = positions
                .last()
                .map(|last| last.after(game.moves[index - 1].point));
            let fits = |next: &Position| {
                next.mover() == mover
                    && step.is_none_or(|step| step.edits.is_empty())
                    && index > game.placements
            };
            positions.push(
                continued
                    .filter(fits)
                    .unwrap_or_else(|| Position::new(board, mover, game.rules, komi)),
            );
        }
        positions
    }

    pub fn mover(&self) -> Side {
        if self.moves.len().is_multiple_of(2) {
            self.first_mover
        } else {
            !self.first_mover
        }
    }

    pub fn after(&self, point: Option<Point>) -> Position {
        let mut next = self.clone();
        next.moves.push(point);
        next
    }
}

#[derive(Clone, Debug)]
pub struct Query {
    pub position: Position,
    pub visits: u32,
    /// Asks what the network's first instinct is, and what it thinks of this move.
    pub policy_for: Option<Option<Point>>,
    pub wants_ownership: bool,
}

impl Query {
    pub fn value(position: Position, visits: u32) -> Query {
        Query {
            position,
            visits,
            policy_for: None,
            wants_ownership: false,
        }
    }

    /// The query's JSON object without its opening brace, to follow an id.
    pub(super) fn body(&self) -> String {
        let Position {
            size,
            rules,
            komi,
            stones,
            first_mover,
            moves,
        } = &self.position;
        let sides = [*first_mover, !*first_mover].into_iter().cycle();
        // Written out, since building a JSON value for each move would cost more than all else gsa does.
        let list = |pairs: &mut dyn Iterator<Item = (Side, Option<Point>)>| {
            let mut text = String::new();
            pairs.for_each(|(side, point)| {
                text.extend([
                    r#"[""#,
                    side.letter(),
                    r#"",""#,
                    &size.name(point),
                    r#""],"#,
                ])
            });
            text.pop();
            text
        };
        format!(
            concat!(
                r#""boardXSize":{},"boardYSize":{},"includeOwnership":{},"includePolicy":{},"initialPlayer":"{}","#,
                r#""initialStones":[{}],"komi":{:?},"maxVisits":{},"moves":[{}],"rules":"{}","whiteHandicapBonus":"0"}}"#
            ),
            size.width,
            size.height,
            self.wants_ownership,
            self.policy_for.is_some(),
            first_mover.letter(),
            list(&mut stones.iter().map(|&(side, point)| (side, Some(point)))),
            komi,
            self.visits,
            list(&mut sides.zip(moves.iter().copied())),
            rules.katago_name(),
        )
    }

    /// The answer in `reply`, or what is wrong with it.
    pub(super) fn answer(&self, reply: Reply) -> Result<Answer, &'static str> {
        let size = self.position.size;
        let value = reply.root_info.ok_or("no evaluation")?.value()?;
        let mut infos = reply.move_infos;
        infos.sort_by_key(|info| info.order);
        // KataGo sometimes lists a move without a line, or ends a line in something that is no move.
        infos.iter_mut().for_each(|info| {
            info.pv = info
                .pv
                .drain(..)
                .take_while(|name| size.parse_move(name).is_some())
                .collect()
        });
        let candidates = infos
            .into_iter()
            .filter(|info| !info.pv.is_empty())
            .take(6)
            .map(|info| {
                info.values.value().map(|value| Candidate {
                    moves: info.pv,
                    value,
                    visits: info.visits,
                })
            });
        let has_length = |list: &Vec<f64>, extra: usize| list.len() == size.area() + extra;
        let policy = self.policy_for.map(|played| {
            reply
                .policy
                .filter(|priors| has_length(priors, 1))
                .map(|priors| Policy::new(&priors, size, played))
                .ok_or("no policy")
        });
        let ownership = self.wants_ownership.then(|| {
            reply
                .ownership
                .filter(|owners| has_length(owners, 0))
                .ok_or("no ownership")
        });
        Ok(Answer {
            value,
            candidates: candidates.collect::<Result<_, _>>()?,
            policy: policy.transpose()?,
            ownership: ownership.transpose()?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub value: BlackValue,
    /// The searched moves, the best first. At one visit there are none.
    pub candidates: Vec<Candidate>,
    pub policy: Option<Policy>,
    /// For each point, from 1 for Black's to -1 for White's.
    pub ownership: Option<Vec<f64>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// The move and the expected play after it.
    pub moves: Vec<String>,
    pub value: BlackValue,
    pub visits: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Policy {
    /// The likeliest moves, the likeliest first.
    pub favourites: Vec<String>,
    pub favourite_prior: f64,
    pub played_prior: f64,
    /// How many moves are likelier than the played one.
    pub played_rank: usize,
    pub entropy: f64,
}

impl Policy {
    /// `priors` has the pass last, and illegal moves below zero.
    fn new(priors: &[f64], size: Size, played: Option<Point>) -> Policy {
        let moves = size.points().map(Some).chain([None]);
        let mut legal: Vec<(Option<Point>, f64)> = moves
            .zip(priors.iter().copied())
            .filter(|&(_, prior)| prior >= 0.0)
            .collect();
        legal.sort_by(|a, b| b.1.total_cmp(&a.1));
        let played_prior = priors[played.map_or(size.area(), |point| size.index(point))].max(0.0);
        Policy {
            favourites: legal
                .iter()
                .take(3)
                .map(|&(point, _)| size.name(point))
                .collect(),
            favourite_prior: legal.first().map_or(0.0, |&(_, prior)| prior),
            played_prior,
            played_rank: legal
                .iter()
                .take_while(|&&(_, prior)| prior > played_prior)
                .count(),
            entropy: legal
                .iter()
                .filter(|&&(_, prior)| prior > 0.0)
                .map(|&(_, prior)| -prior * prior.ln())
                .sum(),
        }
    }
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
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Values {
    winrate: f64,
    score_lead: f64,
}

impl Values {
    fn value(&self) -> Result<BlackValue, &'static str> {
        let is_sane = (-0.001..=1.001).contains(&self.winrate) && self.score_lead.abs() < 2000.0;
        is_sane
            .then(|| BlackValue {
                winrate: self.winrate.clamp(0.0, 1.0),
                lead: Points(self.score_lead),
            })
            .ok_or("an impossible evaluation")
    }
}

#[derive(Debug, Deserialize)]
struct MoveInfo {
    #[serde(flatten)]
    values: Values,
    #[serde(default)]
    order: u32,
    visits: u32,
    pv: Vec<String>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_candidates_line_ends_before_what_is_no_move() {
        let position = Position::new(
            &Board::new(Size::STANDARD),
            Side::Black,
            Rules::Japanese,
            6.5,
        );
        let candidate = |line: &[&str]| serde_json::json!({"winrate": 0.5, "scoreLead": 0, "visits": 1, "pv": line});
        let reply = serde_json::json!({
            "rootInfo": {"winrate": 0.5, "scoreLead": 0},
            "moveInfos": [candidate(&[]), candidate(&["Q16", "null", "D4"])],
        });
        let answer = Query::value(position, 8)
            .answer(serde_json::from_value(reply).unwrap())
            .unwrap();
        assert_eq!(
            answer
                .candidates
                .iter()
                .map(|candidate| &candidate.moves)
                .collect::<Vec<_>>(),
            [&["Q16"]]
        );
    }
}
