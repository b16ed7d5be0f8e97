//! `gsa draw`.

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use shakmaty::Position;
use shakmaty::san::SanPlus;

use super::engine_args::EngineArgs;
use super::input_args::{self, InputArgs};
use super::review_args::ReviewArgs;
use crate::chess::picture::ChessScene;
use crate::game::Progress;
use crate::go::picture::GoScene;
use crate::output::{files, picture};
use crate::record::{Analysis, Kind, MoveReport, Side};
use crate::run::{Analyser, Entry, Game, Problem, Status, Tally, Task};
use crate::text::excerpt;

#[derive(clap::Args)]
pub struct Args {
    /// The picture to write, as .png or .svg
    #[arg(long, short, value_name = "FILE", value_parser = picture::path)]
    output: PathBuf,
    /// The board after this move; in chess 12 or 12w is White's and 12b Black's [default: the last]
    #[arg(long = "move", value_name = "N", value_parser = move_number, conflicts_with = "graph")]
    move_number: Option<(usize, Option<Side>)>,
    /// Draw the game's graph, in place of a board
    #[arg(long)]
    graph: bool,
    /// Ask the engine for the better move, which saved JSON already has
    #[arg(long, alias = "analyze")]
    analyse: bool,
    /// Which game of the input, from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    game: u32,
    /// Chess: put Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Overwrite the picture if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    review: ReviewArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

fn move_number(text: &str) -> Result<(usize, Option<Side>), &'static str> {
    let (number, side) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let side = match side {
        "" => None,
        "w" | "." => Some(Side::White),
        "b" | "..." => Some(Side::Black),
        _ => return Err("expected a move number, such as 57, or in chess 12w or 12b"),
    };
    Ok((
        number
            .parse()
            .map_err(|_| "expected a move number, with 0 for the start")?,
        side,
    ))
}

/// How many moves of both sides have been played in the picture.
fn moves_played(game: &Game, wanted: Option<(usize, Option<Side>)>) -> Result<usize> {
    match (game, wanted) {
        (Game::Chess(game), Some((number @ 1.., side))) => {
            let is_wanted = |&index: &usize| {
                game.number(index) as usize == number
                    && side.is_none_or(|side| side == game.mover(index))
            };
            let last = game
                .plies
                .len()
                .checked_sub(1)
                .map_or("it has none".into(), |last| {
                    format!("its last is {}", game.label(last))
                });
            (0..game.plies.len())
                .find(is_wanted)
                .map(|index| index + 1)
                .ok_or_else(|| super::usage(format!("the game has no such move; {last}")))
        }
        _ => input_args::move_within(wanted.map(|(number, _)| number), game.move_count()),
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let sources = args.input.sources(&[])?;
    files::check_free(&args.output, &sources, args.force)?;
    let entry = input_args::one_game(sources, args.input.selection(), args.game as usize)?;
    let played = moves_played(&entry.game, args.move_number)?;
    let analysis = if args.graph || args.analyse || entry.saved.is_some() {
        Some(analyse(args, &entry)?)
    } else {
        None
    };
    Tally::warn(
        &entry.origin,
        analysis
            .as_ref()
            .map_or(&entry.game.header().warnings, |analysis| &analysis.warnings),
    );

    let [first, second] = entry.game.kind().sides().map(|side| {
        entry.game.header().players[side].name.as_ref().map_or_else(
            || side.to_string(),
            |name| format!("{} ({side})", excerpt(name, 40)),
        )
    });
    let title = format!("{first} – {second}");
    let svg = match &analysis {
        Some(analysis) if args.graph => picture::chances(analysis, &title),
        _ => board(
            &entry.game,
            played,
            analysis
                .as_ref()
                .and_then(|analysis| analysis.moves.get(played.checked_sub(1)?)),
            title,
            args.flip,
        ),
    };
    files::write_bytes(&args.output, &picture::encode(&svg, &args.output)?)?;
    Ok(Status::Done)
}

fn analyse(args: &Args, entry: &Entry) -> Result<Analysis> {
    let (engines, scales) = (args.engine.engines(), args.review.scales()?);
    let analyser = Analyser {
        engines: &engines,
        scales: &scales,
        settings: args.review.settings()?,
    };
    if entry.saved.is_none() {
        tracing::info!("Analysing {}", entry.origin);
    }
    engines.run(async {
        analyser
            .analyse(&Task {
                entry,
                observations: &entry.game.features(),
                turn: 0,
                progress: &Progress::default(),
            })
            .await
            .map_err(|problem| match problem {
                Problem::Bad(bad) => anyhow::anyhow!("{}: {bad}", entry.origin),
                Problem::Engine(error) => error.into(),
            })
    })
}

fn board(
    game: &Game,
    played: usize,
    report: Option<&MoveReport>,
    title: String,
    is_flipped: bool,
) -> String {
    let better = report
        .filter(|report| report.is_error() || report.loss.is_some_and(|loss| loss > 0.0))
        .and_then(|report| report.best.as_ref().filter(|best| **best != report.played));
    let verdict = report
        .and_then(|report| report.judgement)
        .map(|judgement| format!(" {}.", judgement.title()))
        .unwrap_or_default();
    let advice = better
        .map(|name| {
            format!(
                " Better: {name}{}.",
                if game.kind() == Kind::Go { " (A)" } else { "" }
            )
        })
        .unwrap_or_default();
    let last = played.checked_sub(1);
    let caption = |label: Option<String>| {
        format!(
            "{title}\n{}.{verdict}{advice}",
            label.map_or("The start".into(), |label| format!("Move {label}"))
        )
    };
    match game {
        Game::Go(game) => {
            let (board, better) = (
                &game.board_after(played),
                better.and_then(|name| game.size.parse_move(name)).flatten(),
            );
            GoScene {
                board,
                last: last.and_then(|index| game.moves[index].point),
                better,
                count: None,
                caption: caption(last.map(|index| game.label(index))),
            }
            .svg()
        }
        Game::Chess(game) => {
            let better = better.and_then(|name| {
                name.parse::<SanPlus>()
                    .ok()?
                    .san
                    .to_move(&game.positions[last?])
                    .ok()
            });
            let (board, caption) = (
                game.positions[played].board(),
                caption(last.map(|index| game.label(index))),
            );
            ChessScene {
                board,
                last: last.and_then(|index| game.plies[index].action),
                better,
                is_flipped,
                caption,
            }
            .svg()
        }
    }
}
