//! The engine's part in a game with a person, in the terminal and on the page.

use fastrand::Rng;

use super::{Player, RankedPlayer, Scoresheet};
use crate::engine::EngineError;
use crate::game::{Conclusion, ENGINES_NAME, Opponent, Problem, Reason, Sitting, Sparring, Turn};
use crate::go::engine::katago::KataGo;
use crate::go::formats::sgf::Node;
use crate::go::review::final_ownership::FinalOwnership;
use crate::go::rules::count::{self, Count, Terms};
use crate::go::{Analyst, GoGame, Point};
use crate::input::BadGame;
use crate::record::{Rank, Side};

/// A sitting has one game, so none comes before it in the engine's queue.
pub(super) const TURN: usize = 0;
const ENGINE_VISITS: u32 = 32;
/// 30k and 9d.
const WEAKEST: i32 = -29;
const STRONGEST: i32 = 9;

pub(super) async fn ranked_move(
    record: &Scoresheet,
    rank: Rank,
    analyst: &Analyst,
    rng: &mut Rng,
) -> Result<Option<Point>, EngineError> {
    let choose = async |katago: &KataGo| {
        let player = RankedPlayer {
            lease: &katago.lease(record.board().size(), TURN).await,
            model: RankedPlayer::shipped_model(),
            rank,
        };
        player.choose(record, rng).await
    };
    analyst.with_small_network_or_any(choose).await
}

pub(super) async fn engines_move(
    record: &Scoresheet,
    visits: u32,
    analyst: &Analyst,
    rng: &mut Rng,
) -> Result<Option<Point>, EngineError> {
    let choose = async |katago: &KataGo| {
        let lease = katago.lease(record.board().size(), TURN).await;
        Player::KataGo(&lease, visits).choose(record, rng).await
    };
    analyst.with_katago(choose).await
}

/// With the dead stones found as `gsa score` finds them.
pub(super) async fn final_count(
    record: &Scoresheet,
    analyst: &Analyst,
) -> Result<Count, EngineError> {
    let board = record.board();
    let ask = async |katago: &KataGo| {
        let lease = katago.lease(board.size(), TURN).await;
        FinalOwnership::of(board, record.terms, &lease).await
    };
    let ownership = analyst.with_katago(ask).await?;
    Ok(count::count(board, record.terms, Some(&ownership.owners)))
}

/// Names the computer's side in the record.
pub fn name_opponent(root: &mut Node, side: Side, rank: Rank) {
    root.set(side.pick("PB", "PW"), &format!("gsa {rank}"));
    root.set(side.pick("BR", "WR"), &rank.to_string());
}

fn rank_at(level: i32) -> Rank {
    Rank::Amateur(level.clamp(WEAKEST, STRONGEST))
}

impl Sparring for GoGame {
    async fn reply(
        &self,
        opponent: Opponent,
        analyst: &Analyst,
        _: Turn<'_>,
    ) -> Result<String, Problem> {
        analyst.check(self).await?;
        let record = Scoresheet::from_game(self, self.moves.len())?;
        if record.has_two_passes() {
            return Err(BadGame::whole("the game is over").into());
        }
        let rng = &mut Rng::new();
        let point = match opponent {
            Opponent::Level(level) => ranked_move(&record, rank_at(level), analyst, rng).await?,
            Opponent::Engine => engines_move(&record, ENGINE_VISITS, analyst, rng).await?,
        };
        Ok(self.size.name(point))
    }

    async fn conclusion(
        &self,
        analyst: &Analyst,
        _: Turn<'_>,
    ) -> Result<Option<Conclusion>, Problem> {
        let record = Scoresheet::from_game(self, self.moves.len())?;
        if !record.has_two_passes() {
            return Ok(None);
        }
        analyst.check(self).await?;
        let count = final_count(&record, analyst).await?;
        let names = |points: &Vec<Point>| {
            points
                .iter()
                .map(|&point| self.size.name(Some(point)))
                .collect()
        };
        Ok(Some(Conclusion {
            margin: count.lead.abs(),
            points: count.points,
            komi: record.terms.komi_with_compensation(),
            territory: count.territory.each_ref().map(names),
            dead: names(&count.dead),
            ..Conclusion::new(count.winner(), Reason::Count)
        }))
    }

    fn text_of_sitting(
        &self,
        ply: usize,
        sitting: &Sitting,
        conclusion: Option<&Conclusion>,
    ) -> String {
        // Black stones alone would be read as a handicap.
        let has_white = self
            .board_after(ply)
            .stones()
            .any(|(owner, _)| owner == Side::White);
        let ply = if has_white { ply } else { 0 };
        let board = self.board_after(ply);
        let has_history = ply > 0;
        // Setup has no way to state prisoners, so they go into the komi.
        let prisoners = f64::from(board.lost.black) - f64::from(board.lost.white);
        let terms = Terms {
            komi: match has_history {
                true if self.rules.counts_territory() => self.komi + prisoners,
                true => self.terms().komi_with_compensation(),
                false => self.komi,
            },
            handicap: 0,
            rules: self.rules,
        };
        let mut tree = Scoresheet::new(self.size, terms).tree;
        let root = tree.root_mut();
        for side in Side::BOTH {
            let own = board.stones().filter(|&(owner, _)| owner == side);
            root.set_all(side.pick("AB", "AW"), own.map(|(_, point)| point.sgf()));
        }
        if !has_history && self.handicap > 0 {
            root.set("HA", &self.handicap.to_string());
        }
        root.set("PL", self.mover_at(ply).letter());
        root.set("DT", &sitting.date);
        root.set("GN", &format!("Played in gsa at {}", sitting.time));
        root.set(sitting.side.pick("PB", "PW"), &sitting.name);
        match sitting.opponent {
            Opponent::Level(level) => name_opponent(root, !sitting.side, rank_at(level)),
            Opponent::Engine => root.set(sitting.side.pick("PW", "PB"), ENGINES_NAME),
        }
        root.set_all("RE", conclusion.map(result));
        let nodes = self.moves[ply..].iter();
        nodes.fold(0, |last, step| {
            tree.add(last, Node::with_move(step.side, step.point))
        });
        tree.to_string()
    }
}

fn result(conclusion: &Conclusion) -> String {
    match (conclusion.outcome.winner(), conclusion.reason) {
        (None, _) => "0".into(),
        (Some(winner), Reason::Resignation) => format!("{}+R", winner.letter()),
        (Some(winner), _) => format!("{}+{}", winner.letter(), conclusion.margin),
    }
}
