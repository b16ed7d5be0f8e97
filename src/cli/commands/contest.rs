//! `gsa match`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::value_parser;
use futures::{StreamExt, stream};
use tracing::{info, warn};

use crate::cli::flags::{BoardArgs, EngineArgs, check_player, parsers};
use crate::cli::layers::Layers;
use crate::collection::tree::Tree;
use crate::game::Collectable;
use crate::go::play::{
    Contest, Contestant, Leases, PlayedGame, Player, PlayerKind, RankedPlayer, Scoreboard,
    with_leases,
};
use crate::go::rules::count::Terms;
use crate::go::{GoGame, Overrides};
use crate::input::Sources;
use crate::output::{Format, GrowingFile, files, picture, terminal};
use crate::run::kinds::Analysts;
use crate::run::{Settings, Status};
use crate::text::counted;

/// A game asks one query at a time, so several are needed to keep KataGo's batches full.
const GAMES_PER_CORE: usize = 4;
const PROGRESS_INTERVAL: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    /// A rank such as 12k or 3d, katago, tree or random; has Black in the first even game
    #[arg(default_value = "tree", value_parser = parsers::player)]
    first: PlayerKind,
    #[arg(default_value = "random", value_parser = parsers::player)]
    second: PlayerKind,
    /// Games in each trial; colours alternate, but a handicap goes to the lower rank
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, value_name = "M", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    trials: u16,
    /// Count a game as it stands after this many moves
    #[arg(long, value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = value_parser!(u16).range(1..=4000))]
    max_moves: u16,
    /// The engine's visits, which no variable or config sets; with KataGo only 1 repeats by the seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parsers::visits())]
    visits: u32,
    /// What to write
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

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let settings = Settings {
        engines: args.engine.settings(layers)?,
        ..Settings::default()
    };
    check_player(args.first, args.board.size)?;
    check_player(args.second, args.board.size)?;
    let tree_files: Vec<PathBuf> = args.board.tree.iter().chain(&args.learn).cloned().collect();
    let inputs = Sources::list(&tree_files, &[]);
    if let Some(path) = &args.plot {
        files::check_free(path, &inputs, args.force)?;
    }
    let series = Series::new(args, GAMES_PER_CORE * settings.engines.go.cores)?;
    let mut results = Results::default();
    if let Some(path) = &args.learn {
        files::check_free(path, &Sources::default(), true)?;
        results.learner = Some(Tree::new(series.tree_to_extend(path)?.depth));
    }
    if let Some(path) = &args.output {
        results.games_file = Some(GrowingFile::create(path, &inputs, args.force)?);
    }
    info!(
        "{} on {}, with --seed {}",
        series.title(),
        args.board.size,
        series.seed
    );

    let analysts = Analysts::new(&settings);
    let players = [args.first, args.second];
    let play = async |leases: Leases<'_>| series.play(leases, &mut results).await;
    let played = with_leases(&analysts.go, &players, args.board.size, play);
    analysts.block_on(async { played.await? })?;

    if results.cut_short > 0 {
        warn!(
            "--max-moves cut {} short",
            counted(results.cut_short, "game")
        );
    }
    if let Some(file) = results.games_file {
        file.publish()?;
    }
    if let (Some(path), Some(learner)) = (&args.learn, results.learner) {
        // Another run may have added to it meanwhile.
        files::update(path, || {
            let mut tree = series.tree_to_extend(path)?;
            tree.merge(&learner);
            Ok(tree.to_json().into())
        })?;
    }
    if let Some(path) = &args.plot {
        series.plot(&results.scores, path)?;
    }
    series.print_standings(&results.scores)?;
    Ok(Status::Done)
}

/// All the games of all the trials.
struct Series<'a> {
    args: &'a Args,
    first_name: String,
    second_name: String,
    terms: Terms,
    tree: Tree,
    seed: u64,
    games_at_once: usize,
}

impl<'a> Series<'a> {
    fn new(args: &'a Args, games_at_once: usize) -> Result<Series<'a>> {
        let mut first_name = args.first.to_string();
        let mut second_name = args.second.to_string();
        if first_name == second_name {
            first_name += " 1";
            second_name += " 2";
        }
        Ok(Series {
            args,
            first_name,
            second_name,
            terms: args.board.terms()?,
            tree: args.board.tree()?,
            seed: args.board.seed(),
            games_at_once,
        })
    }

    fn tree_to_extend(&self, path: &Path) -> Result<Tree> {
        if path.exists() {
            Tree::load(path)
        } else {
            Ok(self.tree.clone())
        }
    }

    fn title(&self) -> String {
        format!("{} against {}", self.first_name, self.second_name)
    }

    async fn play(&self, leases: Leases<'_>, results: &mut Results) -> Result<()> {
        let args = self.args;
        let contest = Contest {
            first: Contestant {
                name: &self.first_name,
                player: self.player(args.first, leases),
            },
            second: Contestant {
                name: &self.second_name,
                player: self.player(args.second, leases),
            },
            size: args.board.size,
            terms: self.terms,
            most_moves: args.max_moves.into(),
            seed: self.seed,
        };
        let games_per_trial = args.games as usize;
        let total = games_per_trial * usize::from(args.trials);
        let mut last_line = Instant::now();
        let mut games = stream::iter(0..total)
            .map(|number| contest.play(number))
            .buffered(self.games_at_once)
            .enumerate();
        while let Some((number, game)) = games.next().await {
            let game = game?;
            if total == 1 {
                info!(
                    "Result: {}",
                    game.record.tree.info("RE").unwrap_or_default()
                );
            } else if last_line.elapsed() > PROGRESS_INTERVAL {
                info!("{number} of {total} games");
                last_line = Instant::now();
            }
            results.add(number / games_per_trial, game)?;
        }
        Ok(())
    }

    fn player<'b>(&'b self, kind: PlayerKind, leases: Leases<'b>) -> Player<'b> {
        match (kind, leases.katago, leases.ranked) {
            (PlayerKind::Katago, Some(lease), _) => Player::KataGo(lease, self.args.visits),
            (PlayerKind::Ranked(rank), _, Some(lease)) => {
                let model = RankedPlayer::shipped_model();
                Player::Ranked(RankedPlayer { lease, model, rank })
            }
            (PlayerKind::Tree, ..) => Player::Tree(&self.tree, self.args.board.weight),
            _ => Player::Random,
        }
    }

    fn plot(&self, scores: &Scoreboard, path: &Path) -> Result<()> {
        picture::write(
            path,
            &picture::trials(&scores.trial_win_rates(), &self.title()),
        )
    }

    fn print_standings(&self, scores: &Scoreboard) -> Result<()> {
        let mut standings = scores.standings(&self.first_name, &self.second_name);
        if self.args.trials > 1 {
            standings.extend(scores.trial_standings(&self.first_name));
        }
        terminal::print(self.args.format.table(&standings))
    }
}

#[derive(Default)]
struct Results {
    scores: Scoreboard,
    cut_short: usize,
    games_file: Option<GrowingFile>,
    /// Of these games alone.
    learner: Option<Tree>,
}

impl Results {
    fn add(&mut self, trial: usize, game: PlayedGame) -> Result<()> {
        self.scores.add(trial, &game);
        self.cut_short += usize::from(game.was_cut_short);
        if let Some(file) = &mut self.games_file {
            file.write(game.record.tree.to_string().as_bytes())?;
        }
        if let Some(learner) = &mut self.learner {
            let game = GoGame::from_tree(game.record.tree, Overrides::default(), Vec::new())?;
            learner.add(game.opening(learner.depth));
        }
        Ok(())
    }
}
