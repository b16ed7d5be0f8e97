//! `gsa draw`.

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use tracing::info;

use crate::cli::flags::{EngineArgs, InputArgs, ReviewArgs};
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::game::{Crop, Diagram, Game, MoveNumber, Problem, View};
use crate::go::GoGame;
use crate::output::{files, picture};
use crate::record::Side;
use crate::run::{self, Done, Job, Run, Settings, Status, Task, review};
use crate::text::excerpt;

const LONGEST_NAME: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// The picture to write, as .png or .svg
    #[arg(long, short, value_name = "FILE", value_parser = picture::path)]
    output: PathBuf,
    /// The board after this move; in chess 12 or 12w is White's and 12b Black's [default: the last]
    #[arg(long = "move", value_name = "N", value_parser = move_number, conflicts_with = "graph")]
    move_number: Option<MoveNumber>,
    /// Draw the game's graph, in place of a board
    #[arg(long, conflicts_with = "view")]
    graph: bool,
    /// Draw the graph in points or pawns, and not in winning chances
    #[arg(long, conflicts_with_all = ["move_number", "view", "crop", "territory"])]
    points: bool,
    /// Number one of the lines of the error at --move
    #[arg(long, value_enum, group = "view", conflicts_with = "territory")]
    line: Option<Line>,
    /// Number the game's moves from this one to --move
    #[arg(long, value_name = "N", value_parser = move_number, group = "view", conflicts_with = "territory")]
    from: Option<MoveNumber>,
    /// Show the position before --move, as a question
    #[arg(long, group = "view")]
    hide_answer: bool,
    /// Go: show whose each point is likely to be
    #[arg(long, conflicts_with = "graph")]
    territory: bool,
    /// Go: show only this part of the board
    #[arg(long, value_enum, value_name = "PART", conflicts_with = "graph")]
    crop: Option<Crop>,
    /// Ask the engine for the better move, which saved JSON already has
    #[arg(long, alias = "analyze")]
    analyse: bool,
    /// Which game of the input, from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Line {
    /// What should have been played
    Better,
    /// How the move is punished
    Refutation,
}

fn move_number(text: &str) -> Result<MoveNumber, &'static str> {
    let (digits, suffix) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let side = match suffix {
        "" => None,
        "w" | "." => Some(Side::White),
        "b" | "..." => Some(Side::Black),
        _ => return Err("expected a move number, such as 57, or in chess 12w or 12b"),
    };
    let number = digits
        .parse()
        .or(Err("expected a move number, with 0 for the start"))?;
    Ok(MoveNumber { number, side })
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let mut settings = Settings {
        selection: args.input.selection(layers)?,
        ..Settings::default()
    };
    let sources = args.input.sources(&[])?;
    files::check_free(&args.output, &sources, args.force)?;
    let entry = run::nth_game(sources, &settings.selection, args.game as usize)?;
    let shows_review =
        args.graph || args.points || args.analyse || args.line.is_some() || entry.is_saved();
    if shows_review || args.territory {
        settings.engines = args.engine.settings(layers)?;
        settings.review = args.review.settings(layers)?;
        // A picture shows no estimate.
        settings.review.chess.maia = Some(false);
    }
    let job = Draw { args, shows_review };
    let svg = Run::new(settings).one_game(&entry, &job)??;
    picture::write(&args.output, &svg)?;
    Ok(Status::Done)
}

struct Draw<'a> {
    args: &'a Args,
    shows_review: bool,
}

impl Job for Draw<'_> {
    /// The picture as SVG. A `--move` beyond the game is the fault of the flag, not of the game.
    type Value = Result<String>;

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Self::Value>, Problem> {
        if self.args.territory || self.args.crop.is_some() {
            return Ok(Done::with(Err(usage("--territory and --crop are for Go"))));
        }
        self.picture(task, None).await
    }

    async fn work_on_go(&self, task: &Task<'_, GoGame>) -> Result<Done<Self::Value>, Problem> {
        let game = &task.entry.game;
        let mut ownership = None;
        if let Ok((moves_played, view)) = self.subject(game)
            && self.args.territory
        {
            let moves = view.moves_on_board(moves_played);
            ownership = Some(game.ownership_after(moves, task.analyst, task.turn).await?);
        }
        self.picture(task, ownership.as_deref()).await
    }
}

impl Draw<'_> {
    /// How many moves are played once that of the picture is, and how it is shown.
    fn subject<G: Game>(&self, game: &G) -> Result<(usize, View), String> {
        let args = self.args;
        let moves_played = match args.move_number {
            Some(wanted) => game.moves_up_to(wanted)?,
            None => game.move_count(),
        };
        let view = match (args.line, args.from) {
            (Some(Line::Better), _) => View::BetterLine,
            (Some(Line::Refutation), _) => View::Refutation,
            (None, Some(first)) => View::MovesAfter(game.moves_up_to(first)?.saturating_sub(1)),
            (None, None) if args.hide_answer => View::Question,
            (None, None) => View::Position,
        };
        if matches!(view, View::MovesAfter(before) if before >= moves_played) {
            return Err("--from must not come after --move".into());
        }
        Ok((moves_played, view))
    }

    async fn picture<G: Game>(
        &self,
        task: &Task<'_, G>,
        ownership: Option<&[f64]>,
    ) -> Result<Done<Result<String>>, Problem> {
        let game = &task.entry.game;
        let (moves_played, view) = match self.subject(game) {
            Ok(subject) => subject,
            Err(cause) => return Ok(Done::with(Err(usage(cause)))),
        };
        let mut analysis = None;
        if self.shows_review {
            if task.saved().is_none() {
                info!("Analysing {}", task.entry.origin);
            }
            analysis = Some(review::analyse(task).await?);
        }
        let diagram = Diagram {
            moves_played,
            report: analysis
                .as_ref()
                .and_then(|analysis| analysis.moves[..moves_played].last()),
            view,
            title: &title(game),
            is_flipped: self.args.flip,
            crop: self.args.crop,
            ownership,
        };
        let svg = match &analysis {
            Some(analysis) if self.args.points => Ok(picture::lead(analysis, diagram.title)),
            Some(analysis) if self.args.graph => Ok(picture::chances(analysis, diagram.title)),
            _ if self.args.line.is_some() && diagram.line().is_empty() => Err(usage(
                "the review has no such line for that move; name an error with --move",
            )),
            _ => Ok(game.draw(&diagram)),
        };
        let header = analysis
            .as_ref()
            .map_or(game.header(), |analysis| &analysis.header);
        Ok(Done::with(svg).warnings(header.warnings.clone()))
    }
}

fn title<G: Game>(game: &G) -> String {
    let players = G::SIDES.map(|side| match &game.header().players[side].name {
        Some(name) => format!("{} ({side})", excerpt(name, LONGEST_NAME)),
        None => side.to_string(),
    });
    players.join(" – ")
}
