//! Rating by human-likeness: at which strength setting does an engine play the moves that were
//! played?
//!
//! A sweep gives both sides the same rating. Three ever finer grids around the best pair so far
//! then let the two ratings part.

use std::collections::{BTreeSet, HashMap};
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use futures::future::try_join_all;
use shakmaty::Position;

use crate::chess::ChessGame;
use crate::chess::engine::uci::{Identity, Limit, Pool, Request};
use crate::chess::review::division::Divider;
use crate::engine::EngineError;
use crate::game::Progress;
use crate::record::{BySide, Phase, Side};

const SWEEP_STEP: usize = 50;
/// The rating steps of the three 8x8 grids.
const GRID_STEPS: [i64; 3] = [100, 40, 16];
/// A grid's rows and columns, in steps from its centre.
const GRID_OFFSETS: Range<i64> = -4..4;
/// The sweep and each grid make up an equal share of a game's progress.
const ROUND_SHARE: f64 = 1.0 / (1 + GRID_STEPS.len()) as f64;
const HIGHEST_RATING: i64 = 5000;

/// A side with fewer moves gives too few positions.
pub const LEAST_MOVES_TO_MATCH: usize = 8;
const POSITIONS_A_SIDE: usize = 12;
pub(super) const LEAST_POSITIONS: usize = 4;
/// The plies that are left out when a game has too short a middlegame.
const OPENING_PLIES: usize = 8;

/// The options that set the engine's own rating, and its opponent's.
const SELF_OPTION: &str = "SelfElo";
const OWN_OPTIONS: [&str; 3] = [SELF_OPTION, "Elo", "UCI_Elo"];
const OPPONENT_OPTION: &str = "OppoElo";

#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub ratings: BySide<i64>,
    /// The share of the sampled moves that the engine plays at those ratings.
    pub rate: f64,
}

pub struct Matcher<'a> {
    pub game: &'a ChessGame,
    pub pool: &'a Pool,
    pub limit: Limit,
    pub cap: Option<Duration>,
    pub turn: usize,
    pub progress: &'a Progress,
}

/// A rating for each side.
type Pair = BySide<i64>;

/// How the engine is set up to play one side's positions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Strength {
    side: Side,
    rating: i64,
    /// Only if the engine has an option for it.
    opponent_rating: Option<i64>,
}

/// The moves that the engine is tried on, and how it has done so far.
struct Trials {
    plies: BySide<Vec<usize>>,
    /// How many of its side's moves the engine played at each strength.
    matches: HashMap<Strength, usize>,
}

impl Matcher<'_> {
    /// The best pair of ratings, unless the game is too short.
    pub async fn best_pair(&self) -> Result<Option<Match>, EngineError> {
        let range = rating_range(&self.pool.identity)?;
        let plies = BySide::from_fn(|side| sample(self.game, side));
        if plies.black.len() < LEAST_POSITIONS || plies.white.len() < LEAST_POSITIONS {
            return Ok(None);
        }
        let mut trials = Trials {
            plies,
            matches: HashMap::new(),
        };
        let mut best = self.best_of(sweep(&range), None, &mut trials).await?;
        for step in GRID_STEPS {
            let pairs = grid(best.ratings, step, &range);
            best = self.best_of(pairs, Some(best.ratings), &mut trials).await?;
        }
        Ok(Some(best))
    }

    /// Of equally good pairs, the one nearest to `centre`, or without one the middle of them.
    async fn best_of(
        &self,
        mut pairs: Vec<Pair>,
        centre: Option<Pair>,
        trials: &mut Trials,
    ) -> Result<Match, EngineError> {
        self.try_pairs(&pairs, trials).await?;
        let totals = pairs.iter().map(|&pair| self.total_matches(pair, trials));
        let most = totals.max().unwrap_or(0);
        pairs.retain(|&pair| self.total_matches(pair, trials) == most);
        let centre = centre.unwrap_or(pairs[pairs.len() / 2]);
        let nearest = pairs.into_iter().min_by_key(|&pair| distance(pair, centre));
        let positions = trials.plies.black.len() + trials.plies.white.len();
        Ok(Match {
            ratings: nearest.unwrap_or(centre),
            rate: most as f64 / positions as f64,
        })
    }

    fn strengths(&self, pair: Pair) -> [Strength; 2] {
        let sees_opponent = self.pool.identity.has_option(OPPONENT_OPTION);
        Side::BOTH.map(|side| Strength {
            side,
            rating: pair[side],
            opponent_rating: sees_opponent.then_some(pair[!side]),
        })
    }

    fn total_matches(&self, pair: Pair, trials: &Trials) -> usize {
        let [first, second] = self.strengths(pair);
        trials.matches[&first] + trials.matches[&second]
    }

    /// Tries each strength that `pairs` need and that has not been tried yet.
    async fn try_pairs(&self, pairs: &[Pair], trials: &mut Trials) -> Result<(), EngineError> {
        let mut untried = BTreeSet::new();
        for &pair in pairs {
            untried.extend(self.strengths(pair));
        }
        untried.retain(|strength| !trials.matches.contains_key(strength));
        let share = ROUND_SHARE / untried.len() as f64;
        let searches = untried
            .iter()
            .map(|&strength| self.count_matches(strength, &trials.plies[strength.side], share));
        let counts = try_join_all(searches).await?;
        trials.matches.extend(untried.into_iter().zip(counts));
        Ok(())
    }

    /// In how many of `plies` the engine plays the game's move. It makes `share` of the progress.
    async fn count_matches(
        &self,
        strength: Strength,
        plies: &[usize],
        share: f64,
    ) -> Result<usize, EngineError> {
        let game = self.game;
        let options = self.options(strength);
        let mut session = self.pool.session(self.turn);
        let mut count = 0;
        for &index in plies {
            let request = Request {
                options: options.clone(),
                needs_score: false,
                ..Request::new(game, index, self.limit, self.cap)
            };
            let answer = session.search(request).await?;
            if answer.best_move(&game.positions[index]) == game.plies[index].action {
                count += 1;
            }
            self.progress
                .advance(share / plies.len() as f64, game.label(index));
        }
        Ok(count)
    }

    fn options(&self, strength: Strength) -> Vec<(String, String)> {
        // Maia's `Elo` sets both ratings, so it is left alone where each has its own option.
        let has_option_for_each =
            strength.opponent_rating.is_some() && self.pool.identity.has_option(SELF_OPTION);
        let own_options: &[&str] = if has_option_for_each {
            &[SELF_OPTION]
        } else {
            &OWN_OPTIONS
        };
        let mut options = vec![
            ("UCI_LimitStrength".to_owned(), "true".to_owned()),
            // Maia-3 otherwise draws its move by lot.
            ("Temperature".to_owned(), "0".to_owned()),
        ];
        for &name in own_options {
            options.push((name.to_owned(), strength.rating.to_string()));
        }
        if let Some(rating) = strength.opponent_rating {
            options.push((OPPONENT_OPTION.to_owned(), rating.to_string()));
        }
        options
    }
}

/// The ratings at which the engine can play.
fn rating_range(identity: &Identity) -> Result<RangeInclusive<i64>, EngineError> {
    let (least, most) = OWN_OPTIONS
        .iter()
        .find_map(|name| identity.option(name)?.range)
        .ok_or_else(|| EngineError::NoStrengthOption(identity.name.clone()))?;
    Ok(least.clamp(0, HIGHEST_RATING)..=most.clamp(0, HIGHEST_RATING))
}

/// Evenly spaced middlegame plies in which `side` had a choice.
fn sample(game: &ChessGame, side: Side) -> Vec<usize> {
    let division = Divider::Lichess.divide(&game.positions);
    let mut plies: Vec<usize> = (0..game.plies.len())
        .filter(|&index| division.phase(index + 1) == Phase::Middlegame)
        .filter(|&index| had_choice(game, side, index))
        .collect();
    if plies.len() < LEAST_POSITIONS {
        plies = (OPENING_PLIES..game.plies.len())
            .filter(|&index| had_choice(game, side, index))
            .collect();
    }
    let count = plies.len().min(POSITIONS_A_SIDE);
    (0..count)
        .map(|rank| plies[rank * plies.len() / count])
        .collect()
}

pub(super) fn had_choice(game: &ChessGame, side: Side, index: usize) -> bool {
    game.mover(index) == side
        && game.plies[index].action.is_some()
        && game.positions[index].legal_moves().len() > 1
}

fn sweep(range: &RangeInclusive<i64>) -> Vec<Pair> {
    let ratings = range.clone().step_by(SWEEP_STEP);
    ratings.map(|rating| BySide::from_fn(|_| rating)).collect()
}

fn grid(centre: Pair, step: i64, range: &RangeInclusive<i64>) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for row in GRID_OFFSETS {
        let white = (centre.white + row * step).clamp(*range.start(), *range.end());
        for column in GRID_OFFSETS {
            let black = (centre.black + column * step).clamp(*range.start(), *range.end());
            pairs.push(BySide { black, white });
        }
    }
    pairs
}

fn distance(a: Pair, b: Pair) -> i64 {
    (a.black - b.black).abs() + (a.white - b.white).abs()
}
