//! Sorting a side's errors into kinds that a coach can work on.

use std::collections::BTreeMap;

use shakmaty::san::SanPlus;

use crate::record::{Analysis, Eval, MoveReport, Side};
use crate::run::Game;
use crate::{chess, go};

const NEAR: u8 = 3;
const TIME_TROUBLE_SECONDS: f64 = 30.0;

/// For each kind, the indices of `side`'s errors of that kind.
pub(super) fn of(
    game: &Game,
    analysis: &Analysis,
    side: Side,
) -> BTreeMap<&'static str, Vec<usize>> {
    let mut kinds: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, report) in analysis
        .moves
        .iter()
        .enumerate()
        .filter(|(_, report)| report.side == side && report.is_error())
    {
        let kind = match game {
            Game::Go(game) => go_kind(game, index, report),
            Game::Chess(game) => chess_kind(game, analysis, index),
        };
        kinds.entry(kind).or_default().push(index);
    }
    kinds
}

fn go_kind(game: &go::GoGame, index: usize, report: &MoveReport) -> &'static str {
    let best = report
        .best
        .as_ref()
        .and_then(|name| game.size.parse_move(name))
        .flatten();
    let (played, last) = (
        game.moves[index].point,
        index.checked_sub(1).and_then(|last| game.moves[last].point),
    );
    let are_near = |a: Option<go::Point>, b: Option<go::Point>| {
        a.zip(b)
            .is_some_and(|(a, b)| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) <= NEAR)
    };
    match report.tags.first().map(String::as_str) {
        Some(tag) if tag.contains("ladder") => "Misreads a ladder",
        Some("self_atari") => "Plays self-atari",
        Some(_) => "Leaves stones in atari",
        None if played.is_none() => "Passes too early",
        None if are_near(played, best) => "Right area, wrong point",
        None if are_near(best, last) => "Plays away when an answer is needed",
        None if are_near(played, last) => "Follows the opponent when elsewhere is bigger",
        None => "Chooses the smaller area",
    }
}

fn chess_kind(game: &chess::ChessGame, analysis: &Analysis, index: usize) -> &'static str {
    let report = &analysis.moves[index];
    let score = |eval| {
        if let Some(Eval::Chess(score)) = eval {
            Some(score)
        } else {
            None
        }
    };
    let (before, after, side) = (score(report.eval_before), score(report.eval), report.side);
    // With embedded evaluations there is no best move, and the one played next has to do.
    let wins_material = |index: usize, name: Option<&String>| {
        let action = name.and_then(|name| {
            name.parse::<SanPlus>()
                .ok()?
                .san
                .to_move(&game.positions[index])
                .ok()
        });
        action.is_some_and(|action| {
            action.is_capture() && chess::brilliant::exchange(&game.positions[index], action) > 0
        })
    };
    let reply = analysis
        .moves
        .get(index + 1)
        .map(|reply| reply.best.as_ref().unwrap_or(&reply.played));
    let is_trade = game.plies[index]
        .action
        .is_some_and(|action| action.is_capture());
    match () {
        () if after.is_some_and(|score| score.mating_side() == Some(!side)) => {
            "Allows a forced mate"
        }
        () if before.is_some_and(|score| score.mating_side() == Some(side)) => {
            "Misses a forced mate"
        }
        () if report
            .clock
            .is_some_and(|seconds| seconds < TIME_TROUBLE_SECONDS) =>
        {
            "Errs in time trouble"
        }
        () if wins_material(index, report.best.as_ref()) => "Misses a capture that wins material",
        () if is_trade => "Makes the wrong capture",
        () if wins_material(index + 1, reply) => "Leaves material to be taken",
        () if before.is_some_and(|score| score.clamped_for(side).0 >= 200) => {
            "Lets a winning position slip"
        }
        () => "Other errors of plan or tactics",
    }
}
