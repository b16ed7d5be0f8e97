//! Fits `WinCurve::AMATEUR` to the results of real games, and prints it with its calibration.
//!
//!     cargo run --release --example fit_win_curve -- 1500 train-fox.sgf.gz train-kgs.sgf.gz ...
//!
//! It takes up to that many decided 19x19 games from each file, and evaluates two positions of each.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result};
use futures::future::try_join_all;
use gsa::engine::{EngineCommand, Services, locate};
use gsa::go::Size;
use gsa::go::curve::WinCurve;
use gsa::go::info::{self, Ending};
use gsa::go::katago::{Build, KataGo, KataGoSettings, Position, Query};
use gsa::input::Sources;
use gsa::math::mix;
use gsa::record::{Points, Side};
use gsa::run::{Event, Game, Reader, Selection};

struct Case {
    moves: usize,
    lead: Points,
    winrate: f64,
    black_won: bool,
}

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let games: usize = args
        .next()
        .context("give the number of games, then files")?
        .parse()?;
    let positions: Vec<_> = args.flat_map(|path| sample(path.into(), games)).collect();
    let cases = gsa::run::block_on(evaluate(positions))?;

    let chance = |curve: WinCurve, case: &Case| {
        curve.chance(case.lead, case.moves, Size::STANDARD).0 / 100.0
    };
    let mut best = WinCurve::AMATEUR;
    for step in [0.3, 0.1, 0.03, 0.01, 0.003]
        .into_iter()
        .flat_map(|step| [step; 40])
    {
        let offsets = || [0.0, -step, step].into_iter();
        let around =
            offsets().flat_map(|a| offsets().flat_map(move |b| offsets().map(move |c| (a, b, c))));
        let curves = around.map(|(a, b, c)| WinCurve {
            points: best.points * (1.0 + a),
            linear: best.linear + b,
            quadratic: best.quadratic + c,
        });
        let scored = curves.map(|curve| (log_loss(&cases, |case| chance(curve, case)), curve));
        best = scored
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .context("no curve")?
            .1;
    }
    println!("{best:.3?} on {} positions", cases.len());
    println!(
        "log loss: curve {:.3}, KataGo's win rate {:.3}",
        log_loss(&cases, |case| chance(best, case)),
        log_loss(&cases, |case| case.winrate)
    );
    for fifth in 0..5 {
        let own: Vec<&Case> = cases
            .iter()
            .filter(|case| ((chance(best, case) * 5.0) as usize).min(4) == fifth)
            .collect();
        let share = |value: &dyn Fn(&Case) -> f64| {
            100.0 * own.iter().map(|case| value(case)).sum::<f64>() / own.len() as f64
        };
        println!(
            "predicted {:.0}%, won {:.0}%, {} positions",
            share(&|case| chance(best, case)),
            share(&|case| case.black_won.into()),
            own.len()
        );
    }
    Ok(())
}

fn log_loss(cases: &[Case], chance: impl Fn(&Case) -> f64) -> f64 {
    let loss = |case: &Case| {
        -(if case.black_won {
            chance(case)
        } else {
            1.0 - chance(case)
        })
        .max(1e-3)
        .ln()
    };
    cases.iter().map(loss).sum::<f64>() / cases.len() as f64
}

/// Positions, each with its move number and whether Black won.
fn sample(path: PathBuf, most_games: usize) -> Vec<(Position, usize, bool)> {
    let games =
        Reader::new(Sources::list(&[path], &[]), Selection::default()).filter_map(|event| {
            match event {
                Event::Game(gsa::run::Entry {
                    game: Game::Go(game),
                    ..
                }) => Some(game),
                _ => None,
            }
        });
    // In a handicap game the lead is meant to melt, and a loss on time says nothing of the board.
    let decided = games
        .filter(|game| game.size == Size::STANDARD && game.handicap == 0 && game.moves.len() >= 30)
        .filter_map(|game| {
            let (outcome, ending) = info::result(game.header.tag("RE")?)?;
            let winner = outcome
                .winner()
                .filter(|_| matches!(ending, Ending::Count(_) | Ending::Resignation))?;
            Some((Position::of_game(&game), winner == Side::Black))
        });
    let pick = |(ordinal, (positions, black_won)): (u64, (Vec<Position>, bool))| {
        [0, 1]
            .map(|draw| mix(2 * ordinal + draw) as usize % positions.len())
            .map(|moves| (positions[moves].clone(), moves, black_won))
    };
    (0..).zip(decided.take(most_games)).flat_map(pick).collect()
}

async fn evaluate(positions: Vec<(Position, usize, bool)>) -> Result<Vec<Case>> {
    let program = locate::katago().context("run `gsa setup` first")?;
    let network = locate::small_network(&program).context("run `gsa setup` first")?;
    let (command, services) = (EngineCommand::from(program), Rc::<Services>::default());
    let build = Build::of(&command, &services).await?;
    let katago = KataGo::new(
        KataGoSettings {
            command,
            build,
            network,
            config: None,
            cores: gsa::sys::cores(),
        },
        services,
    )?;
    let table = katago.table(Size::STANDARD, 0).await;
    let cases = positions
        .into_iter()
        .map(async |(position, moves, black_won)| {
            let value = table.ask(Query::value(position, 1)).await?.value;
            Ok(Case {
                moves,
                lead: value.lead,
                winrate: value.winrate,
                black_won,
            })
        });
    try_join_all(cases).await
}
