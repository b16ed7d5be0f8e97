//! `gsa play`.

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::Result;
use clap::{ValueEnum, value_parser};

use super::board_args::{BoardArgs, check_player};
use super::engine_args::EngineArgs;
use super::{input_args, logging, signals, usage};
use crate::go::play::{PlayerKind, Record, Session, terminal};
use crate::input::Sources;
use crate::record::Side;
use crate::run::{Game, Selection, Status};

#[derive(Clone, Copy, ValueEnum)]
enum Colour {
    Black,
    White,
}

#[derive(clap::Args)]
pub struct Args {
    /// A Go game to go on from [default: an empty board]
    game: Option<PathBuf>,
    /// Start after this move of the game [default: its last]
    #[arg(long = "move", value_name = "N", requires = "game")]
    move_number: Option<usize>,
    /// Who plays the other side [default: you]
    #[arg(long, alias = "against", value_enum)]
    opponent: Option<PlayerKind>,
    /// Your colour [default: the side to move]
    #[arg(long, alias = "color", value_enum)]
    colour: Option<Colour>,
    /// KataGo's visits for a move or a hint
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = value_parser!(u32).range(1..=10_000_000))]
    visits: u32,
    /// The name that saving suggests
    #[arg(long, short, value_name = "FILE", default_value = "game.sgf")]
    output: String,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let record = match &args.game {
        None => Record::new(args.board.size, args.board.terms()),
        Some(path) => {
            let selection = Selection {
                overrides: args.board.overrides(),
                ..Selection::default()
            };
            let entry =
                input_args::one_game(Sources::list(std::slice::from_ref(path), &[]), selection, 1)?;
            let Game::Go(game) = &entry.game else {
                anyhow::bail!("{}: only Go can be played, and this is chess", entry.origin)
            };
            Record::from_game(
                game,
                input_args::move_within(args.move_number, game.moves.len())?,
            )?
        }
    };
    args.opponent
        .into_iter()
        .try_for_each(|kind| check_player(kind, record.board().size()))?;
    if !std::io::stdout().is_terminal() {
        return Err(usage(
            "gsa play needs a terminal; `gsa match` plays without one",
        ));
    }
    let own = args
        .colour
        .map_or(record.mover(), |colour| Side::BOTH[colour as usize]);
    let (tree, engines) = (args.board.tree()?, args.engine.engines());
    let mut session = Session {
        record,
        opponent: args.opponent.map(|kind| (kind, !own)),
        tree: &tree,
        weight: args.board.weight,
        engines: &engines,
        visits: args.visits,
        rng: fastrand::Rng::with_seed(args.board.seed()),
        view: Default::default(),
    };
    engines.run(async {
        if args.opponent == Some(PlayerKind::Katago) {
            engines.with_katago(async |_| Ok(())).await?;
        }
        signals::RESTORE_TERMINAL.get_or_init(|| terminal::restore);
        let _quiet = logging::Muted::new();
        terminal::run(&mut session, args.output.clone(), args.game.clone()).await
    })?;
    Ok(Status::Done)
}
