//! `gsa explore`.

use std::path::PathBuf;

use anyhow::Result;
use tracing::info;

use super::input_args::InputArgs;
use super::{Format, usage};
use crate::chess::pgn;
use crate::collection::openings::{self, CHESS, Continuation};
use crate::collection::tree::{DEFAULT_DEPTH, Tree};
use crate::go::{Board, Size};
use crate::input::Sources;
use crate::output::{collections, files};
use crate::record::Side;
use crate::run::{Reader, Status, Tally};

#[derive(clap::Args)]
pub struct Args {
    /// The moves played so far, such as "E5 C4" or "e4 e5 Nf3"
    #[arg(long, value_name = "MOVES", default_value = "")]
    moves: String,
    /// Which board to list: 9, 19, 9x13 or chess [default: the tree's only one]
    #[arg(long, alias = "size", value_name = "BOARD", value_parser = board_name)]
    board: Option<String>,
    /// Start from this saved tree [default: with no games given, the built-in 9x9 tree]
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Save the tree here, which may be the file of --tree
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite another file that exists
    #[arg(long)]
    force: bool,
    /// Follow each game for this many moves [default: 30, or as the saved tree does]
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// Keep only the positions that this many games reached
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u32,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    input: InputArgs,
}

fn board_name(text: &str) -> Result<String, &'static str> {
    let size = || Size::parse(text).map(|size| size.to_string());
    text.eq_ignore_ascii_case(CHESS)
        .then(|| CHESS.to_owned())
        .or_else(size)
        .ok_or("expected chess, or a board such as 9 or 9x13")
}

pub fn run(args: &Args) -> Result<Status> {
    let own_files: Vec<PathBuf> = args.output.iter().chain(&args.tree).cloned().collect();
    let sources = args.input.optional_sources(&own_files)?;
    if let Some(path) = &args.output {
        let is_loaded = args.tree.as_ref().is_some_and(|tree| {
            tree.canonicalize()
                .is_ok_and(|real| Some(real) == path.canonicalize().ok())
        });
        files::check_free(
            path,
            sources.as_ref().unwrap_or(&Sources::default()),
            args.force || is_loaded,
        )?;
    }
    let mut tree = match (&args.tree, &sources) {
        (Some(path), _) => Tree::load(path)?,
        (None, Some(_)) => Tree::new(DEFAULT_DEPTH),
        (None, None) => Tree::built_in(),
    };
    tree.depth = args.max_moves.unwrap_or(tree.depth);

    let mut status = Status::Done;
    if let Some(sources) = sources {
        let selection = args.input.selection();
        let (mut reader, mut tally) = (Reader::new(sources, selection.clone()), Tally::default());
        while let Some(entry) = tally.next_game(&mut reader) {
            openings::add_game(&mut tree, &entry.game);
        }
        status = tally.finish(&selection);
        if tally.games == 0 {
            return Ok(status);
        }
    }
    tree.prune(args.min_games);
    let boards: Vec<&str> = tree.boards().collect();
    let board = args
        .board
        .as_deref()
        .or(boards.first().copied().filter(|_| boards.len() == 1));
    let listed = match board {
        Some(board) => Some(continuations(&tree, board, &args.moves)?),
        None if args.output.is_some() && args.moves.is_empty() => None,
        None => {
            return Err(usage(format!(
                "the tree holds several boards; choose with --board: {}",
                boards.join(", ")
            )));
        }
    };
    if let Some(path) = &args.output {
        files::write_bytes(path, tree.to_json().as_bytes())?;
        info!("Saved the tree to {}", path.display());
    }
    if let Some(listed) = listed {
        files::print(args.format.render(
            &listed,
            collections::continuation_table,
            collections::CONTINUATION_HEADER,
            collections::continuation_row,
        ))?;
    }
    Ok(status)
}

fn continuations(tree: &Tree, board: &str, moves: &str) -> Result<Vec<Continuation>> {
    let Some(size) = Size::parse(board) else {
        let game = pgn::read(moves, 1).map_err(|bad| usage(format!("--moves: {}", bad.cause)))?;
        return Ok(openings::chess_continuations(
            tree,
            &game.positions[game.plies.len()],
        ));
    };
    let (mut board, mut side) = (Board::new(size), Side::Black);
    for name in moves.split([' ', ',']).filter(|name| !name.is_empty()) {
        let point = size
            .parse_move(name)
            .ok_or_else(|| usage(format!("--moves: {name} is no point on the {size} board")))?;
        board
            .play(side, point, false)
            .map_err(|illegal| usage(format!("--moves: {name} is illegal: {illegal}")))?;
        side = !side;
    }
    Ok(openings::go_continuations(tree, &board, side))
}
