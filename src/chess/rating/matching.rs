//! Rating by human-likeness: at which strength setting does an engine play the moves that were played?

use std::collections::HashMap;
use std::time::Duration;

use futures::future::try_join_all;
use shakmaty::Position;

use crate::chess::ChessGame;
use crate::chess::division::Divider;
use crate::chess::uci::{Limit, Pool, Request};
use crate::engine::EngineError;
use crate::game::Progress;
use crate::record::{BySide, Phase, Side};

const SWEEP_STEP: usize = 50;
/// The rating steps of the three 8x8 grids.
const GRID_STEPS: [i64; 3] = [100, 40, 16];
const POSITIONS_A_SIDE: usize = 12;
const LEAST_POSITIONS: usize = 4;
const OWN_OPTIONS: [&str; 3] = ["SelfElo", "Elo", "UCI_Elo"];
const OPPONENT_OPTION: &str = "OppoElo";

#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub ratings: BySide<i64>,
    /// The share of the sampled moves that the engine plays at those ratings.
    pub rate: f64,
}

/// Evenly spaced middlegame plies in which `side` had a choice.
fn sample(game: &ChessGame, side: Side) -> Vec<usize> {
    let division = Divider::Lichess.divide(&game.positions);
    let has_choice = |&index: &usize| {
        game.mover(index) == side
            && game.plies[index].action.is_some()
            && game.positions[index].legal_moves().len() > 1
    };
    let mut plies: Vec<usize> = (0..game.plies.len())
        .filter(|&index| division.phase(index + 1) == Phase::Middlegame)
        .filter(has_choice)
        .collect();
    if plies.len() < LEAST_POSITIONS {
        plies = (8..game.plies.len()).filter(has_choice).collect();
    }
    let count = plies.len().min(POSITIONS_A_SIDE);
    (0..count)
        .map(|rank| plies[rank * plies.len() / count])
        .collect()
}

pub struct Matcher<'a> {
    pub game: &'a ChessGame,
    pub pool: &'a Pool,
    pub limit: Limit,
    pub cap: Option<Duration>,
    pub turn: usize,
    pub progress: &'a Progress,
}

/// A side, its rating, and its opponent's if the engine has an option for that.
type Setting = (Side, i64, Option<i64>);

impl Matcher<'_> {
    /// The best pair of ratings, unless the game is too short.
    pub async fn best_pair(&self) -> Result<Option<Match>, EngineError> {
        let identity = &self.pool.identity;
        let (least, most) = OWN_OPTIONS
            .iter()
            .find_map(|name| identity.option(name)?.range)
            .ok_or_else(|| EngineError::NoStrengthOption(identity.name.clone()))?;
        let (least, most) = (least.clamp(0, 5000), most.clamp(0, 5000));
        let samples = BySide::from_fn(|side| sample(self.game, side));
        if Side::BOTH
            .iter()
            .any(|&side| samples[side].len() < LEAST_POSITIONS)
        {
            return Ok(None);
        }

        let mut matches = HashMap::new();
        let sweep = (least..=most)
            .step_by(SWEEP_STEP)
            .map(|rating| BySide {
                black: rating,
                white: rating,
            })
            .collect();
        let mut best = self.best_of(sweep, &samples, &mut matches, None).await?;
        for step in GRID_STEPS {
            let around = |centre: i64| {
                (-4..4).map(move |offset| (centre + offset * step).clamp(least, most))
            };
            let grid = around(best.ratings.white)
                .flat_map(|white| {
                    around(best.ratings.black).map(move |black| BySide { black, white })
                })
                .collect();
            best = self
                .best_of(grid, &samples, &mut matches, Some(best.ratings))
                .await?;
        }
        Ok(Some(best))
    }

    /// Of equally good pairs, the one nearest to `centre`, or without one the middle of them.
    async fn best_of(
        &self,
        pairs: Vec<BySide<i64>>,
        samples: &BySide<Vec<usize>>,
        matches: &mut HashMap<Setting, usize>,
        centre: Option<BySide<i64>>,
    ) -> Result<Match, EngineError> {
        let sees_opponent = self.pool.identity.option(OPPONENT_OPTION).is_some();
        let settings = |pair: BySide<i64>| {
            Side::BOTH.map(|side| (side, pair[side], sees_opponent.then_some(pair[!side])))
        };
        let mut new: Vec<Setting> = pairs
            .iter()
            .flat_map(|&pair| settings(pair))
            .filter(|setting| !matches.contains_key(setting))
            .collect();
        new.sort_unstable();
        new.dedup();
        let share = 0.25 / new.len() as f64;
        let counts = try_join_all(
            new.iter()
                .map(|&setting| self.count_matches(setting, &samples[setting.0], share)),
        )
        .await?;
        matches.extend(new.into_iter().zip(counts));

        let total = |pair: BySide<i64>| {
            settings(pair)
                .iter()
                .map(|setting| matches[setting])
                .sum::<usize>()
        };
        let most = pairs.iter().map(|&pair| total(pair)).max().unwrap_or(0);
        let tied: Vec<BySide<i64>> = pairs
            .into_iter()
            .filter(|&pair| total(pair) == most)
            .collect();
        let centre = centre.unwrap_or(tied[tied.len() / 2]);
        let ratings = tied
            .into_iter()
            .min_by_key(|pair| {
                (pair.black - centre.black).abs() + (pair.white - centre.white).abs()
            })
            .unwrap_or(centre);
        Ok(Match {
            ratings,
            rate: most as f64 / (samples.black.len() + samples.white.len()) as f64,
        })
    }

    async fn count_matches(
        &self,
        (_, own, opponent): Setting,
        plies: &[usize],
        share: f64,
    ) -> Result<usize, EngineError> {
        // Maia's `Elo` sets both ratings, so it is left alone where each has its own option.
        let mut options = vec![("UCI_LimitStrength".to_owned(), "true".to_owned())];
        let names = if opponent.is_some() && self.pool.identity.option(OWN_OPTIONS[0]).is_some() {
            &OWN_OPTIONS[..1]
        } else {
            &OWN_OPTIONS[..]
        };
        options.extend(names.iter().map(|&name| (name.to_owned(), own.to_string())));
        options.extend(opponent.map(|rating| (OPPONENT_OPTION.to_owned(), rating.to_string())));
        let (mut session, mut count) = (self.pool.session(self.turn), 0);
        for &index in plies {
            let request = Request {
                options: options.clone(),
                needs_score: false,
                ..Request::new(self.game, index, self.limit, self.cap)
            };
            count += usize::from(
                session
                    .search(request)
                    .await?
                    .best_move(&self.game.positions[index])
                    == self.game.plies[index].action,
            );
            self.progress
                .advance(share / plies.len() as f64, self.game.label(index));
        }
        Ok(count)
    }
}
