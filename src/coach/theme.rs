//! The things that a player can be weak at, and how each is counted in a game.

use super::performance::{Decision, Performance, Reasons};
use crate::rating::features::Speed;
use crate::record::{Habit, Phase, Timing};

/// A side's chances, in percent, from which a game counts as won.
const WON: f64 = 85.0;
/// A move is rushed if it takes this share of a clock that has so many seconds or more.
const RUSHED_SHARE: f64 = 0.01;
const LEAST_CLOCK_TO_RUSH: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Tag(Habit),
    Phase(Phase),
    Converting,
    Punishing,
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
    pub fn all(habits: &[Habit]) -> Vec<Theme> {
        let mut themes = Vec::from_iter(habits.iter().copied().map(Theme::Tag));
        themes.extend(Phase::ALL.map(Theme::Phase));
        themes.extend([
            Theme::Converting,
            Theme::Punishing,
            Theme::Rushing,
            Theme::LosingOnTime,
        ]);
        themes
    }

    pub fn habit(self) -> Habit {
        let (tag, title, deed) = match self {
            Theme::Tag(habit) => return habit,
            Theme::Phase(Phase::Opening) => ("opening", "The opening", "go wrong in the opening"),
            Theme::Phase(Phase::Middlegame) => {
                ("middlegame", "The middlegame", "go wrong in the middlegame")
            }
            Theme::Phase(Phase::Endgame) => ("endgame", "The endgame", "go wrong in the endgame"),
            Theme::Converting => (
                "converting",
                "Converting won positions",
                "fail to win won positions",
            ),
            Theme::Punishing => (
                "punishing",
                "Punishing errors",
                "let the opponent's errors go unpunished",
            ),
            Theme::Rushing => (
                "rushing",
                "Rushed moves",
                "err on quick moves with time to spare",
            ),
            Theme::LosingOnTime => ("losing_on_time", "Losses on time", "lose on time"),
        };
        Habit { tag, title, deed }
    }

    /// Whether the theme is about this move, whatever came of it.
    fn is_at_stake(self, decision: &Decision, game: &Performance) -> bool {
        match self {
            Theme::Tag(_) => game.reasons != Reasons::Missing,
            Theme::Phase(phase) => {
                decision.phase == phase && (100.0 - WON..WON).contains(&decision.chance)
            }
            Theme::Converting => decision.chance >= WON,
            Theme::Punishing => decision.follows_error,
            Theme::Rushing => decision.timing.taken.is_some() && has_running_clock(game),
            Theme::LosingOnTime => false,
        }
    }

    /// Whether the move is a mistake or a blunder of this theme.
    pub fn is_failed_by(self, decision: &Decision, game: &Performance) -> bool {
        let Some(error) = decision.serious_error() else {
            return false;
        };
        self.is_at_stake(decision, game)
            && match self {
                Theme::Tag(habit) => error.tags.contains(&habit.tag),
                Theme::Rushing => is_rushed(decision.timing),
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
            Theme::LosingOnTime => Count {
                occasions: usize::from(game.score.is_some() && has_running_clock(game)),
                failures: usize::from(game.is_lost_on_time() && has_running_clock(game)),
                errors: Vec::new(),
                cost: f64::from(game.is_lost_on_time()) * game.final_chance / 100.0,
            },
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

pub(super) fn has_running_clock(game: &Performance) -> bool {
    game.setting
        .speed
        .is_some_and(|speed| speed != Speed::Correspondence)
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

/// Whether a user who asks for `wanted` means `tag`. "fork" is both `allows_fork` and `misses_fork`.
pub fn is_wanted_tag(wanted: &str, tag: &str) -> bool {
    let wanted = wanted.trim().to_lowercase().replace([' ', '-'], "_");
    let singular = wanted.strip_suffix('s').unwrap_or(&wanted);
    let motif = tag.split_once('_').map_or(tag, |(_, motif)| motif);
    [tag, motif]
        .into_iter()
        .any(|name| name == wanted || name == singular)
}
