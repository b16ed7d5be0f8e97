//! How a player's errors go with their time.

use serde::Serialize;

use super::example::Example;
use super::performance::{Decision, Error, Performance};
use super::theme::{Theme, is_rushed, may_have_running_clock};
use crate::record::Judgement;
use crate::words::{Phrase, message};

/// Where the bands after the first start, in seconds.
const THINKING_TIMES: [f64; 4] = [2.0, 5.0, 15.0, 60.0];
const TIMES_LEFT: [f64; 4] = [15.0, 60.0, 180.0, 600.0];
const EXAMPLES: usize = 3;
/// With these chances, in percent, a side was not losing on the board.
const NOT_LOSING: f64 = 40.0;

#[derive(Clone, Debug, Serialize)]
pub struct ClockUse {
    /// Those with clocks beside their moves.
    pub games: usize,
    pub by_thinking_time: Vec<Band>,
    pub by_time_left: Vec<Band>,
    /// In those games.
    pub blunders: usize,
    pub rushed_blunders: usize,
    /// With the mistakes, as the habit counts them.
    pub rushed_errors: usize,
    pub rushed_examples: Vec<Example>,
    /// In all games.
    pub losses: usize,
    pub losses_on_time: usize,
    /// Of those, the ones that were not lost on the board.
    pub losses_on_time_when_not_losing: usize,
    pub time_loss_examples: Vec<Example>,
}

/// The moves from so many seconds up to so many.
#[derive(Clone, Debug, Serialize)]
pub struct Band {
    pub from: f64,
    pub to: Option<f64>,
    pub moves: usize,
    /// Mistakes and blunders.
    pub errors: usize,
}

impl Band {
    pub fn label(&self) -> Phrase {
        let id = match self.to {
            Some(_) if self.from == 0.0 => "band-under",
            Some(_) => "band-between",
            None => "band-from",
        };
        let to = self.to.map(duration).unwrap_or_default();
        message(id).with("from", duration(self.from)).with("to", to)
    }
}

/// "45 s", or from two minutes on and at one "3 min".
pub(super) fn duration(seconds: f64) -> Phrase {
    if seconds >= 120.0 || seconds == 60.0 {
        message("minutes").with("number", Phrase::decimal(seconds / 60.0, 0))
    } else {
        message("seconds").with("number", Phrase::decimal(seconds, 0))
    }
}

/// A move with its game.
struct Timed<'a> {
    game: &'a Performance,
    decision: &'a Decision,
}

impl ClockUse {
    pub(super) fn of(games: &[Performance]) -> ClockUse {
        let mut moves = Vec::new();
        let mut timed_games = 0;
        for game in games.iter().filter(|game| may_have_running_clock(game)) {
            let before = moves.len();
            let timed = game
                .decisions
                .iter()
                .filter(|decision| decision.timing.left.is_some());
            moves.extend(timed.map(|decision| Timed { game, decision }));
            timed_games += usize::from(moves.len() > before);
        }
        let is_blunder = |timed: &&Timed| {
            let error = timed.decision.error.as_ref();
            error.is_some_and(|error| error.judgement == Some(Judgement::Blunder))
        };
        let mut rushed = Vec::from_iter(moves.iter().filter(is_blunder));
        let blunders = rushed.len();
        rushed.retain(|timed| is_rushed(timed.decision.timing));
        rushed.sort_by(|a, b| b.decision.worth().total_cmp(&a.decision.worth()));
        let examples = rushed
            .iter()
            .filter_map(|timed| timed.game.example(timed.decision))
            .map(Example::rushed);

        let mut on_time = Vec::from_iter(games.iter().filter(|game| game.is_lost_on_time()));
        on_time.sort_by(|a, b| b.final_chance.total_cmp(&a.final_chance));
        let last_moves = on_time.iter().filter_map(|game| game.last_move());
        ClockUse {
            games: timed_games,
            by_thinking_time: bands(&moves, THINKING_TIMES, |decision| decision.timing.taken),
            by_time_left: bands(&moves, TIMES_LEFT, |decision| decision.timing.left),
            blunders,
            rushed_blunders: rushed.len(),
            rushed_errors: games
                .iter()
                .map(|game| Theme::Rushing.count(game).failures)
                .sum(),
            rushed_examples: examples.take(EXAMPLES).collect(),
            losses: games.iter().filter(|game| game.score == Some(0.0)).count(),
            losses_on_time: on_time.len(),
            losses_on_time_when_not_losing: on_time
                .partition_point(|game| game.final_chance >= NOT_LOSING),
            time_loss_examples: last_moves.take(EXAMPLES).collect(),
        }
    }

    pub fn describe_rushing(&self) -> Option<Phrase> {
        let errors: usize = self.by_thinking_time.iter().map(|band| band.errors).sum();
        let sentence = message("coach-rushed").with("count", self.rushed_errors);
        (errors > 0).then(|| sentence.with("errors", errors))
    }

    pub fn describe_losses(&self) -> Option<Phrase> {
        let sound = self.losses_on_time_when_not_losing;
        let sentence = message(if sound > 0 {
            "coach-losses-not-losing"
        } else {
            "coach-losses"
        })
        .with("count", self.losses_on_time)
        .with("losses", self.losses)
        .with("sound", sound);
        (self.losses_on_time > 0 || self.games > 0 && self.losses > 0).then_some(sentence)
    }
}

/// Those that have a move.
fn bands(moves: &[Timed], starts: [f64; 4], seconds: fn(&Decision) -> Option<f64>) -> Vec<Band> {
    let mut bands = Vec::new();
    for (place, from) in [0.0].into_iter().chain(starts).enumerate() {
        bands.push(Band {
            from,
            to: starts.get(place).copied(),
            moves: 0,
            errors: 0,
        });
    }
    for Timed { decision, .. } in moves {
        if let Some(seconds) = seconds(decision) {
            let band = &mut bands[starts.partition_point(|&start| start <= seconds)];
            band.moves += 1;
            band.errors += usize::from(
                decision
                    .serious_error()
                    .is_some_and(Error::is_mistake_or_blunder),
            );
        }
    }
    bands.retain(|band| band.moves > 0);
    bands
}
