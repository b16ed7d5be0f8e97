//! `gsa explore`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tracing::{info, warn};

use crate::cli::flags::InputArgs;
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::collection::tree::{Continuation, DEFAULT_DEPTH, Opening, Tree};
use crate::game::{Game, Problem};
use crate::input::Sources;
use crate::output::{Format, files, terminal};
use crate::record::Side;
use crate::run::{Done, Job, Run, Settings, Status, Task, kinds};

#[derive(clap::Args)]
pub struct Args {
    /// The moves played so far, such as "E5 C4" or "e4 e5 Nf3"
    #[arg(long, value_name = "MOVES", default_value = "")]
    moves: String,
    /// Which board to list: 9, 19, 9x13 or chess [default: the tree's only one]
    #[arg(long, value_name = "BOARD", value_parser = board_name)]
    board: Option<String>,
    /// Start from this saved tree [default: with no games given, the built-in 9x9 tree, or for
    /// --board 19 the corners of professional games]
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
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    input: InputArgs,
}

impl Args {
    fn is_update(&self) -> bool {
        let both = self.tree.as_ref().zip(self.output.as_ref());
        both.is_some_and(|(tree, output)| is_same_path(tree, output))
    }

    fn check_output(&self, sources: Option<&Sources>) -> Result<()> {
        let Some(path) = &self.output else {
            return Ok(());
        };
        let may_overwrite = self.force || self.is_update();
        files::check_free(path, sources.unwrap_or(&Sources::default()), may_overwrite)
    }
}

fn board_name(text: &str) -> Result<String, &'static str> {
    kinds::board_name(text).ok_or("expected chess, a variant of it, or a board such as 9 or 9x13")
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let selection = args.input.selection_for_collection(layers)?;
    let own_files: Vec<PathBuf> = args.output.iter().chain(&args.tree).cloned().collect();
    let sources = args.input.optional_sources(&own_files)?;
    args.check_output(sources.as_ref())?;
    if let (None, None, None, Some(board)) = (&args.tree, &sources, &args.output, &args.board)
        && let Some(listed) = kinds::joseki(board, &args.moves)
    {
        let mut listed = listed.map_err(|cause| usage(format!("--moves: {cause}")))?;
        listed.retain(|next| next.games >= args.min_games);
        terminal::print(args.format.table(&listed))?;
        return Ok(Status::Done);
    }
    let mut tree = match (&args.tree, &sources) {
        (Some(path), _) => Tree::load(path)?,
        (None, Some(_)) => Tree::new(DEFAULT_DEPTH),
        (None, None) => Tree::built_in(),
    };
    tree.depth = args.max_moves.unwrap_or(tree.depth);

    let colour = selection.filter.colour;
    let mut own_moves = selection.has_people().then(|| Tree::of_moves(tree.depth));
    if sources.is_none() && own_moves.take().is_some() {
        warn!("a tree does not know who played; name the games for one player's moves");
    }
    let mut added = Tree::new(tree.depth);
    let mut status = Status::Done;
    if let Some(sources) = &sources {
        let mut run = Run::new(Settings {
            selection,
            ..Settings::default()
        });
        run.each_game(sources, &Follow { depth: tree.depth }, |game| {
            if let Some(own_moves) = &mut own_moves {
                // With one colour, the opponents' moves cannot be mistaken for the player's.
                let sides = if colour.is_some() {
                    &Side::BOTH[..]
                } else {
                    &game.sides
                };
                own_moves.add_moves(game.opening.clone(), sides);
            }
            added.add(game.opening);
            Ok(())
        })?;
        status = run.finish()?;
        if run.games_done() == 0 {
            return Ok(status);
        }
    }
    tree.merge(&added);
    tree.prune(args.min_games);
    let listed = match own_moves {
        Some(own_moves) => players_continuations(args, own_moves, colour)?,
        None => continuations(args, &tree)?,
    };
    if let Some(path) = &args.output {
        // Another run may have written it meanwhile.
        files::update(path, || {
            args.check_output(sources.as_ref())?;
            if args.is_update() {
                tree = Tree::load(path)?;
                tree.depth = added.depth;
                tree.merge(&added);
                tree.prune(args.min_games);
            }
            Ok(tree.to_json().into())
        })?;
        info!("Saved the tree to {}", path.display());
    }
    if let Some(listed) = listed {
        terminal::print(args.format.table(&listed))?;
    }
    Ok(status)
}

fn is_same_path(first: &Path, second: &Path) -> bool {
    let real = first.canonicalize().ok();
    real.is_some() && real == second.canonicalize().ok()
}

fn players_continuations(
    args: &Args,
    mut own_moves: Tree,
    colour: Option<Side>,
) -> Result<Option<Vec<Continuation>>> {
    own_moves.prune(args.min_games);
    let mut listed = continuations(args, &own_moves)?;
    for next in listed.iter_mut().flatten() {
        let is_own = colour.is_none_or(|colour| colour == next.side);
        next.player_score = next
            .win_rate
            .map(|rate| if is_own { rate } else { 1.0 - rate });
    }
    Ok(listed)
}

/// There is nothing to list when a tree of several boards is only being saved.
fn continuations(args: &Args, tree: &Tree) -> Result<Option<Vec<Continuation>>> {
    let boards: Vec<&str> = tree.boards().collect();
    let board = match (args.board.as_deref(), &boards[..]) {
        (Some(board), _) | (None, &[board]) => board,
        _ if args.output.is_some() && args.moves.is_empty() => return Ok(None),
        _ => {
            let boards = boards.join(", ");
            return Err(usage(format!(
                "the tree holds several boards; choose with --board: {boards}"
            )));
        }
    };
    let listed = kinds::continuations(tree, board, &args.moves)
        .map_err(|cause| usage(format!("--moves: {cause}")))?;
    Ok(Some(listed))
}

/// Follows each game for `depth` moves.
struct Follow {
    depth: usize,
}

struct FollowedGame {
    opening: Opening,
    /// Those of the selected people.
    sides: Vec<Side>,
}

impl Job for Follow {
    type Value = FollowedGame;

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<FollowedGame>, Problem> {
        Ok(Done::with(FollowedGame {
            opening: task.entry.game.opening(self.depth),
            sides: task.entry.wanted_sides().collect(),
        })
        .warnings(task.entry.game.header().warnings_about_moves()))
    }
}
