//! Fits `WinCurve::AMATEUR` to the results of real games, and prints it with its calibration.
//!
//!     cargo run --release --example fit_win_curve -- 1500 train-fox.sgf.gz train-kgs.sgf.gz ...
//!
//! It takes up to that many decided 19x19 games from each file, and two positions of each.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result};
use futures::future::try_join_all;
use gsa::engine::{EngineCommand, Services, locate};
use gsa::game::Collectable;
use gsa::go::engine::katago::{Build, KataGo, KataGoSettings, Position, Query};
use gsa::go::review::curve::WinCurve;
use gsa::go::{GoGame, Size};
use gsa::input::Sources;
use gsa::math::{mean, mix};
use gsa::record::{BlackValue, Ending, Side};
use gsa::run::kinds::AnyEntry;
use gsa::run::{Event, Reader, Selection};

const LEAST_MOVES: usize = 30;
const STEPS: [f64; 5] = [0.3, 0.1, 0.03, 0.01, 0.003];
const ROUNDS_PER_STEP: usize = 40;

/// A position of a decided game.
struct Sample {
    position: Position,
    moves: usize,
    black_won: bool,
}

/// A sample with KataGo's value.
struct Case {
    moves: usize,
    value: BlackValue,
    black_won: bool,
}

impl Case {
    /// Black's, from 0 to 1.
    fn chance(&self, curve: WinCurve) -> f64 {
        curve.chance(self.value.lead, self.moves, Size::STANDARD).0 / 100.0
    }
}

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let most_games: usize = args
        .next()
        .context("give the number of games, then files")?
        .parse()?;
    let samples = args
        .flat_map(|path| sample(path.into(), most_games))
        .collect();
    let cases = gsa::run::block_on(evaluate(samples))?;
    let curve = fit(&cases);
    println!("{curve:.3?} on {} positions", cases.len());
    println!(
        "log loss: curve {:.3}, KataGo's win rate {:.3}",
        log_loss(&cases, |case| case.chance(curve)),
        log_loss(&cases, |case| case.value.winrate)
    );
    print_calibration(&cases, curve);
    Ok(())
}

/// Walks to the best neighbour, with ever smaller steps.
fn fit(cases: &[Case]) -> WinCurve {
    let mut best = WinCurve::AMATEUR;
    let mut least_loss = f64::INFINITY;
    for step in STEPS {
        for _ in 0..ROUNDS_PER_STEP {
            for curve in neighbours(best, step) {
                let loss = log_loss(cases, |case| case.chance(curve));
                if loss < least_loss {
                    best = curve;
                    least_loss = loss;
                }
            }
        }
    }
    best
}

fn neighbours(curve: WinCurve, step: f64) -> Vec<WinCurve> {
    let offsets = [0.0, -step, step];
    let mut curves = Vec::new();
    for points in offsets {
        for linear in offsets {
            for quadratic in offsets {
                curves.push(WinCurve {
                    points: curve.points * (1.0 + points),
                    linear: curve.linear + linear,
                    quadratic: curve.quadratic + quadratic,
                });
            }
        }
    }
    curves
}

fn log_loss(cases: &[Case], blacks_chance: impl Fn(&Case) -> f64) -> f64 {
    let mut sum = 0.0;
    for case in cases {
        let chance = blacks_chance(case);
        let winners_chance = if case.black_won { chance } else { 1.0 - chance };
        sum -= winners_chance.max(1e-3).ln();
    }
    sum / cases.len() as f64
}

fn print_calibration(cases: &[Case], curve: WinCurve) {
    let mut fifths: [Vec<&Case>; 5] = Default::default();
    for case in cases {
        fifths[((case.chance(curve) * 5.0) as usize).min(4)].push(case);
    }
    for fifth in fifths {
        let predicted = mean(fifth.iter().map(|case| 100.0 * case.chance(curve)));
        let won = mean(fifth.iter().map(|case| 100.0 * f64::from(case.black_won)));
        if let (Some(predicted), Some(won)) = (predicted, won) {
            println!(
                "predicted {predicted:.0}%, won {won:.0}%, {} positions",
                fifth.len()
            );
        }
    }
}

/// In a handicap game the lead is meant to melt, and a loss on time says nothing of the board.
fn winner_on_the_board(game: &GoGame) -> Option<Side> {
    let is_usable = game.size == Size::STANDARD
        && game.handicap == 0
        && game.moves.len() >= LEAST_MOVES
        && matches!(game.ending(), Ending::Count(_) | Ending::Resignation);
    game.header.result?.winner().filter(|_| is_usable)
}

fn sample(path: PathBuf, most_games: usize) -> Vec<Sample> {
    let mut samples = Vec::new();
    for event in Reader::new(Sources::list(&[path], &[]), Selection::default()) {
        if samples.len() == 2 * most_games {
            break;
        }
        if let Event::Game(read) = event
            && let AnyEntry::Go(entry) = read.entry
            && let Some(winner) = winner_on_the_board(&entry.game)
        {
            let positions = Position::of_game(&entry.game);
            for _ in 0..2 {
                let moves = mix(samples.len() as u64) as usize % positions.len();
                samples.push(Sample {
                    position: positions[moves].clone(),
                    moves,
                    black_won: winner == Side::Black,
                });
            }
        }
    }
    samples
}

async fn evaluate(samples: Vec<Sample>) -> Result<Vec<Case>> {
    let program = locate::katagos()
        .into_iter()
        .next()
        .context("run `gsa setup go --with-katago` first")?;
    let network = locate::small_network(Some(&program)).context("run `gsa setup` first")?;
    let command = EngineCommand::from(program);
    let services = Rc::<Services>::default();
    let build = Build::of(&command, &services).await?;
    let settings = KataGoSettings {
        command,
        build,
        network,
        config: None,
        cores: gsa::sys::cores(),
    };
    let katago = KataGo::new(settings, services)?;
    let lease = katago.lease(Size::STANDARD, 0).await;
    let cases = samples.into_iter().map(async |sample| {
        let answer = lease.ask(Query::value(sample.position, 1)).await?;
        Ok(Case {
            moves: sample.moves,
            value: answer.value,
            black_won: sample.black_won,
        })
    });
    try_join_all(cases).await
}
