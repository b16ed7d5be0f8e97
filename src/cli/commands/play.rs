//! `gsa play`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::flags::{BoardArgs, EngineArgs, check_player, input, parsers};
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::cli::{logging, signals};
use crate::game::{Drawable, Game, GameRecord, MoveNumber, Problem};
use crate::go::GoGame;
use crate::go::play::{Opponent, PlayerKind, Scoresheet, Session, name_opponent, terminal};
use crate::go::review::search::Budget;
use crate::input::BadGame;
use crate::record::Side;
use crate::run::kinds::Analysts;
use crate::run::{self, Done, Job, Reading, Run, Selection, Settings, Status, Task};

#[derive(clap::Args)]
pub struct Args {
    /// A Go game to go on from [default: an empty board]
    #[arg(conflicts_with = "handicap")]
    game: Option<PathBuf>,
    /// Start after this move of the game [default: its last]
    #[arg(long = "move", value_name = "N", requires = "game")]
    move_number: Option<usize>,
    /// Who plays the other side: a rank such as 12k or 3d, katago, tree or random [default: you]
    #[arg(long, value_parser = parsers::player)]
    opponent: Option<PlayerKind>,
    /// Your colour [default: the side to move, or Black with --handicap]
    #[arg(long, alias = "color", value_enum)]
    colour: Option<Side>,
    /// The engine's visits for a move, a hint or a verdict, which no variable or config sets
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = parsers::visits())]
    visits: u32,
    /// Stop a move that loses more than so many points, say why, and offer it back
    #[arg(long, value_name = "POINTS", value_parser = clap::value_parser!(u16).range(1..))]
    teach: Option<u16>,
    /// The name that saving suggests
    #[arg(long, short, value_name = "FILE", default_value = "game.sgf")]
    output: String,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let mut settings = Settings {
        engines: args.engine.settings(layers)?,
        ..Settings::default()
    };
    let allowed_loss = args.teach.map(f64::from);
    let review = &mut settings.review.go;
    review.budget = Budget::visits(args.visits);
    // Only an error has reasons.
    let least = &mut review.thresholds.inaccuracy;
    *least = allowed_loss.map_or(*least, |loss| loss.min(*least));
    let mut record = match &args.game {
        Some(path) => resume(args, path)?,
        None => Scoresheet::new(args.board.size, args.board.terms()?),
    };
    if let Some(opponent) = args.opponent {
        check_player(opponent, record.board().size())?;
    }
    if !std::io::stdout().is_terminal() {
        return Err(usage(
            "gsa play needs a terminal; `gsa match` plays without one",
        ));
    }
    let own_side = match args.colour {
        Some(side) => side,
        None if args.board.handicap.is_some() => Side::Black,
        None => record.mover(),
    };
    if let (None, Some(rank)) = (&args.game, args.opponent.and_then(PlayerKind::rank)) {
        name_opponent(record.tree.root_mut(), !own_side, rank);
    }
    let tree = args.board.tree()?;
    let analysts = Analysts::new(&settings);
    let mut session = Session {
        record,
        opponent: args.opponent.map(|kind| Opponent {
            kind,
            side: !own_side,
        }),
        tree: &tree,
        weight: args.board.weight,
        analyst: &analysts.go,
        allowed_loss,
        visits: args.visits,
        rng: fastrand::Rng::with_seed(args.board.seed()),
        view: Default::default(),
    };
    analysts.block_on(async {
        // A missing KataGo is better told before the screen is taken over.
        if args.teach.is_some() || args.opponent.is_some_and(PlayerKind::needs_katago) {
            analysts.go.with_katago(async |_| Ok(())).await?;
        }
        signals::UNDO.get_or_init(|| terminal::restore);
        let _quiet = logging::Muted::new();
        terminal::run(&mut session, args.output.clone(), args.game.clone()).await
    })?;
    Ok(Status::Done)
}

/// The first game in `path`, up to `--move`.
fn resume(args: &Args, path: &Path) -> Result<Scoresheet> {
    let selection = Selection {
        reading: Reading {
            overrides: args.board.overrides(),
            salvages: false,
        },
        ..Selection::default()
    };
    let sources = input::list(&[path.to_owned()], &[], &selection.filter)?;
    let entry = run::nth_game(sources, &selection, 1)?;
    let game = Run::new(Settings::default()).one_game(&entry, &TakeGo)?;
    let number = args.move_number.unwrap_or(game.move_count());
    let moves_played = game
        .moves_up_to(MoveNumber { number, side: None })
        .map_err(usage)?;
    Ok(Scoresheet::from_game(&game, moves_played)?)
}

struct TakeGo;

impl Job for TakeGo {
    type Value = GoGame;

    async fn work<G: Game>(&self, _: &Task<'_, G>) -> Result<Done<GoGame>, Problem> {
        let cause = format!("only Go can be played, and this is {}", G::KIND);
        Err(BadGame::whole(cause).into())
    }

    async fn work_on_go(&self, task: &Task<'_, GoGame>) -> Result<Done<GoGame>, Problem> {
        Ok(Done::with(task.entry.game.clone()))
    }
}
