//! `gsa match`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::value_parser;
use futures::{StreamExt, stream};
use tracing::{info, warn};

use super::Format;
use super::board_args::{BoardArgs, check_player};
use super::engine_args::EngineArgs;
use crate::collection::openings;
use crate::collection::tree::Tree;
use crate::go::katago::Table;
use crate::go::play::contest::{Contest, Scoreboard};
use crate::go::play::{Player, PlayerKind};
use crate::go::{GoGame, Overrides};
use crate::input::Sources;
use crate::output::files::{self, GrowingFile};
use crate::output::{collections, picture};
use crate::run::Status;
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    /// The player who has Black in the first game
    #[arg(value_enum, default_value = "tree")]
    first: PlayerKind,
    #[arg(value_enum, default_value = "random")]
    second: PlayerKind,
    /// Games in each trial; colours alternate
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, value_name = "M", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    trials: u16,
    /// Count a game as it stands after this many moves
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u16).range(1..=4000))]
    max_moves: u16,
    /// KataGo's visits; only 1 repeats by the seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=10_000_000))]
    visits: u32,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Save the games as SGF
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the first player's win rate in each trial, as .png or .svg
    #[arg(long, value_name = "FILE", value_parser = picture::path)]
    plot: Option<PathBuf>,
    /// Add the games to this tree file, which starts as the playing tree if it is new
    #[arg(long, value_name = "FILE")]
    learn: Option<PathBuf>,
    /// Overwrite the files of --output and --plot
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let kinds = [args.first, args.second];
    kinds
        .into_iter()
        .try_for_each(|kind| check_player(kind, args.board.size))?;
    let trees = Sources::list(
        &args
            .board
            .tree
            .iter()
            .chain(&args.learn)
            .cloned()
            .collect::<Vec<_>>(),
        &[],
    );
    args.plot
        .iter()
        .try_for_each(|path| files::check_free(path, &trees, args.force))?;
    let tree = args.board.tree()?;
    let mut learner = args
        .learn
        .as_ref()
        .map(|path| {
            if path.exists() {
                Tree::load(path)
            } else {
                Ok(tree.clone())
            }
        })
        .transpose()?;
    let mut saved = args
        .output
        .as_ref()
        .map(|path| GrowingFile::create(path, &trees, args.force))
        .transpose()?;
    let names = if args.first == args.second {
        [1, 2].map(|seat| format!("{} {seat}", args.first))
    } else {
        kinds.map(|kind| kind.to_string())
    };
    let (engines, seed, mut scores, mut cut_short) = (
        args.engine.engines(),
        args.board.seed(),
        Scoreboard::default(),
        0,
    );
    info!(
        "{} against {} on {}, with --seed {seed}",
        names[0], names[1], args.board.size
    );

    let mut play_all = async |table: Option<&Table<'_>>| {
        let player = |kind| match (kind, table) {
            (PlayerKind::Katago, Some(table)) => Player::KataGo(table, args.visits),
            (PlayerKind::Tree, _) => Player::Tree(&tree, args.board.weight),
            _ => Player::Random,
        };
        let players = [0, 1].map(|seat| (names[seat].clone(), player(kinds[seat])));
        let contest = Contest {
            players,
            size: args.board.size,
            terms: args.board.terms(),
            most_moves: args.max_moves.into(),
            seed,
        };
        let (total, mut reported) = (
            args.games as usize * usize::from(args.trials),
            Instant::now(),
        );
        let mut games = stream::iter(0..total)
            .map(|number| contest.play(number))
            .buffered(4 * engines.settings.katago_cores)
            .enumerate();
        while let Some((number, played)) = games.next().await {
            let played = played?;
            scores.add(number / args.games as usize, &played);
            cut_short += usize::from(played.was_cut_short);
            saved
                .iter_mut()
                .try_for_each(|file| file.write(played.record.tree.to_string().as_bytes()))?;
            if total == 1 {
                info!(
                    "Result: {}",
                    played.record.tree.info("RE").unwrap_or_default()
                );
            } else if reported.elapsed() > Duration::from_secs(3) {
                info!("{number} of {total} games");
                reported = Instant::now();
            }
            if let Some(learner) = &mut learner {
                openings::add_go_game(
                    learner,
                    &GoGame::from_tree(played.record.tree, Overrides::default(), Vec::new())?,
                );
            }
        }
        anyhow::Ok(())
    };
    engines.run(async {
        match kinds.contains(&PlayerKind::Katago) {
            true => {
                engines
                    .with_katago(async |katago| {
                        Ok(play_all(Some(&katago.table(args.board.size, 0).await)).await)
                    })
                    .await?
            }
            false => play_all(None).await,
        }
    })?;

    if cut_short > 0 {
        warn!("--max-moves cut {} short", counted(cut_short, "game"));
    }
    saved.map(GrowingFile::publish).transpose()?;
    if let Some((path, learner)) = args.learn.as_ref().zip(learner) {
        files::write_bytes(path, learner.to_json().as_bytes())?;
    }
    let (mut standings, trials) = (
        scores.standings([&names[0], &names[1]]),
        scores.trials(&names[0]),
    );
    if let Some(path) = &args.plot {
        files::write_bytes(
            path,
            &picture::encode(
                &picture::trials(&trials, &format!("{} against {}", names[0], names[1])),
                path,
            )?,
        )?;
    }
    standings.extend(trials.into_iter().filter(|_| args.trials > 1));
    files::print(args.format.render(
        &standings,
        collections::standing_table,
        collections::STANDING_HEADER,
        collections::standing_row,
    ))?;
    Ok(Status::Done)
}
