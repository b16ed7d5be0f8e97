//! The things that a player can be weak at, and how each is counted in a game.

use super::performance::{Decision, Performance, Reasons};
use crate::record::{Habit, Habits, Phase, Speed, Timing};
use crate::words::{Phrase, message};

/// A side's chances, in percent, from which a game counts as won.
const WON: f64 = 85.0;
/// A move is rushed if it takes this share of a clock that has so many seconds or more.
const RUSHED_SHARE: f64 = 0.01;
const LEAST_CLOCK_TO_RUSH: f64 = 60.0;
/// A name for `--theme`: the errors right after one of the opponent's.
const PUNISHING: &str = "punishing";

/// A habit on the board, or one of how a game is handled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Board(&'static Habit),
    Converting,
    Rushing,
    LosingOnTime,
}

/// A theme in one game.
#[derive(Clone, Debug, Default)]
pub struct Count {
    /// How often it could have gone wrong.
    pub occasions: usize,
    pub failures: usize,
    /// The places in `decisions` of the errors behind the failures.
    pub errors: Vec<usize>,
    /// The share of a win that they lost.
    pub cost: f64,
}

impl Theme {
    pub fn all(habits: &Habits) -> Vec<Theme> {
        let mut themes = Vec::from_iter(habits.all.iter().map(Theme::Board));
        themes.extend([Theme::Converting, Theme::Rushing, Theme::LosingOnTime]);
        themes
    }

    pub fn name(self) -> &'static str {
        match self {
            Theme::Board(habit) => habit.name,
            Theme::Converting => "converting",
            Theme::Rushing => "rushing",
            Theme::LosingOnTime => "losing_on_time",
        }
    }

    pub fn title(self) -> Phrase {
        message(format!("habit-{}", self.name()))
    }

    /// What follows "You".
    pub fn deed(self) -> Phrase {
        message(format!("habit-{}-deed", self.name()))
    }

    pub fn drill(self) -> Phrase {
        message(format!("habit-{}-drill", self.name()))
    }

    /// As in `Habits`. The games that these were measured on had no clocks, so rushing borrows
    /// converting's.
    pub fn variance_between_players(self, habits: &Habits) -> f64 {
        match self {
            Theme::Board(_) => habits.variance_between_players,
            Theme::Converting | Theme::Rushing => 0.2,
            Theme::LosingOnTime => 1.0,
        }
    }

    /// Whether the theme is about this move, whatever came of it.
    fn is_at_stake(self, decision: &Decision, game: &Performance) -> bool {
        match self {
            Theme::Board(_) => game.reasons != Reasons::Missing,
            Theme::Converting => decision.chance >= WON && !game.is_uneven,
            Theme::Rushing => decision.timing.taken.is_some() && may_have_running_clock(game),
            Theme::LosingOnTime => false,
        }
    }

    /// Whether the move is a serious error of this theme.
    pub fn is_failed_by(self, decision: &Decision, game: &Performance) -> bool {
        let Some(error) = decision.serious_error() else {
            return false;
        };
        self.is_at_stake(decision, game)
            && match self {
                Theme::Board(habit) => error
                    .fault
                    .is_some_and(|fault| fault.habit.name == habit.name),
                Theme::Rushing => error.is_mistake_or_blunder() && is_rushed(decision.timing),
                _ => true,
            }
    }

    pub fn count(self, game: &Performance) -> Count {
        let mut count = Count::default();
        for (place, decision) in game.decisions.iter().enumerate() {
            count.occasions += usize::from(self.is_at_stake(decision, game));
            if let Some(error) = &decision.error
                && self.is_failed_by(decision, game)
            {
                count.errors.push(place);
                count.cost = (count.cost + error.chance_lost / 100.0).min(1.0);
            }
        }
        count.failures = count.errors.len();
        match self {
            Theme::Converting => converting(count, game),
            Theme::LosingOnTime => losing_on_time(game),
            _ => count,
        }
    }
}

/// It is counted by the game, since a slip that leaves the win in hand costs nothing.
fn converting(by_move: Count, game: &Performance) -> Count {
    let Some(score) = game.score.filter(|_| by_move.occasions > 0) else {
        return Count::default();
    };
    let is_lost_by_clock = game.is_lost_on_time() && game.final_chance >= WON;
    if score == 1.0 || is_lost_by_clock {
        return Count {
            occasions: usize::from(!is_lost_by_clock),
            ..Count::default()
        };
    }
    Count {
        occasions: 1,
        failures: 1,
        errors: by_move.errors,
        cost: 1.0 - score,
    }
}

fn losing_on_time(game: &Performance) -> Count {
    let is_lost = game.is_lost_on_time();
    let is_timed = game.setting.speed.is_some() && may_have_running_clock(game);
    Count {
        occasions: usize::from(is_lost || is_timed && game.score.is_some()),
        failures: is_lost.into(),
        errors: Vec::new(),
        cost: f64::from(is_lost) * game.final_chance / 100.0,
    }
}

/// A game that states no time control may still have clocks.
pub(super) fn may_have_running_clock(game: &Performance) -> bool {
    game.setting.speed != Some(Speed::Correspondence)
}

pub(super) fn is_rushed(timing: Timing) -> bool {
    let Timing {
        taken: Some(taken),
        left: Some(left),
    } = timing
    else {
        return false;
    };
    left >= LEAST_CLOCK_TO_RUSH && taken <= RUSHED_SHARE * left
}

/// Every name by which a user can ask for some of a game's errors.
pub fn theme_names(habits: &Habits) -> Vec<&'static str> {
    let mut names = Vec::from_iter(Theme::all(habits).into_iter().map(Theme::name));
    names.extend(Phase::ALL.map(Phase::key));
    names.push(PUNISHING);
    names.extend(habits.all.iter().flat_map(|habit| habit.tags));
    names
}

/// Those of them that fit one error, its tags first.
pub(super) fn names_of(decision: &Decision, game: &Performance) -> Vec<&'static str> {
    let mut names = Vec::from_iter(decision.error.iter().flat_map(|error| error.tags.clone()));
    let themes = Theme::all(game.habits).into_iter();
    names.extend(
        themes
            .filter(|theme| theme.is_failed_by(decision, game))
            .map(Theme::name),
    );
    names.push(decision.phase.key());
    names.extend(decision.follows_error.then_some(PUNISHING));
    names
}

/// Without `wanted` themes, any will do.
pub(super) fn is_wanted(wanted: &[String], name: &str) -> bool {
    wanted.is_empty() || wanted.iter().any(|own| is_wanted_tag(own, name))
}

/// Whether a user who asks for `wanted` means `tag`. "fork" is both `allows_fork` and `misses_fork`.
pub fn is_wanted_tag(wanted: &str, tag: &str) -> bool {
    let wanted = wanted.trim().to_lowercase().replace([' ', '-'], "_");
    let singular = wanted.strip_suffix('s').unwrap_or(&wanted);
    let motif = tag.split_once('_').map_or(tag, |(_, motif)| motif);
    [tag, motif]
        .into_iter()
        .any(|name| name == wanted || name == singular)
}
