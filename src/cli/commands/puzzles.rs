//! `gsa puzzles`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use tracing::{info, warn};

use crate::cli::flags::{EngineArgs, InputArgs, ReviewArgs, parsers};
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::coach::{self, Class, Peers, is_wanted_tag};
use crate::game::Preset;
use crate::output::html::{Page, PuzzleData, page};
use crate::output::{files, terminal};
use crate::record::Kind;
use crate::run::coaching::{self, Coach};
use crate::run::homework::{self, AsJson, Assignment, SetPuzzle};
use crate::run::{Need, Run, Settings, Status, kinds};
use crate::text::counted;

const MOST_CHAPTERS_ON_LICHESS: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    /// A .html page to solve or print, a .pgn study, or .sgf problems [default: PGN or SGF on
    /// stdout]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite it if it exists
    #[arg(long)]
    force: bool,
    /// The most puzzles for each player
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = parsers::at_least_one())]
    count: u64,
    /// Only these themes: tags such as misses_fork or loses_group, motifs such as fork, or phases
    #[arg(long, value_delimiter = ',', value_parser = theme)]
    theme: Vec<String>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    review: ReviewArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

fn theme(text: &str) -> Result<String, String> {
    let tags = kinds::theme_tags();
    if tags.iter().any(|tag| is_wanted_tag(text, tag)) {
        return Ok(text.into());
    }
    Err(format!("the themes are {}", tags.join(", ")))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileType {
    Page,
    /// Those of one kind of game, or of any on stdout.
    Games(Option<Kind>),
}

impl FileType {
    fn of(path: &Path) -> Result<FileType> {
        let suffix = path.extension().unwrap_or_default().to_ascii_lowercase();
        match suffix.to_str() {
            Some("html" | "htm") => Ok(FileType::Page),
            Some("pgn") => Ok(FileType::Games(Some(Kind::Chess))),
            Some("sgf") => Ok(FileType::Games(Some(Kind::Go))),
            _ => Err(usage("--output must end in .html, .pgn or .sgf")),
        }
    }

    fn holds(self, kind: Kind) -> bool {
        !matches!(self, FileType::Games(Some(only)) if only != kind)
    }
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let output = args.output.as_deref().filter(|&path| path != "-");
    let file_type = output.map_or(Ok(FileType::Games(None)), FileType::of)?;
    if file_type == FileType::Page {
        page::check_bundle()?;
    }
    let sources = args.input.sources(args.output.as_slice())?;
    if let Some(path) = output {
        files::check_free(path, &sources, args.force)?;
    }
    let settings = Settings {
        selection: args.input.selection_for_players(layers)?.without_variants(),
        engines: args.engine.settings(layers)?,
        review: args
            .review
            .settings_with(layers, Preset::Fast)?
            .needing(Need::Review),
        ..Settings::default()
    };
    let mut run = Run::new(settings.clone());
    let mut sides = Vec::new();
    let mut reviews = Vec::new();
    run.each_game(&sources, &Coach(AsJson), |(review, own)| {
        sides.extend(coaching::placed(own, reviews.len()));
        reviews.push(review);
        Ok(())
    })?;
    let status = run.finish()?;
    if run.games_done() == 0 || status == Status::EngineFailed {
        return Ok(status);
    }
    let class = coaching::class_of(sides, &settings.selection);
    let assignments = assignments(args, &class, file_type)?;
    let puzzles = homework::set(&assignments, &reviews, &settings)?;
    if puzzles.is_empty() {
        bail!("no error in these games makes a puzzle with one clear answer; try more games");
    }
    let text = render(&puzzles, file_type)?;
    match output {
        Some(path) => {
            files::write_bytes(path, &text)?;
            info!(
                "Wrote {} to {}",
                counted(puzzles.len(), "puzzle"),
                path.display()
            );
        }
        None => terminal::print(text)?,
    }
    Ok(status)
}

fn assignments(args: &Args, class: &Class, file_type: FileType) -> Result<Vec<Assignment>> {
    let mut assignments = Vec::new();
    for (student, plan) in class.students().zip(class.plans(Peers::built_in())) {
        if !file_type.holds(plan.game) {
            warn!(
                "left out {}: this file cannot hold {}, and a .html page can",
                plan.player, plan.game
            );
            continue;
        }
        assignments.push(Assignment {
            candidates: coach::candidates(&student.games, &plan, &args.theme),
            // What stands in for a missing name holds a path.
            player: if plan.names.is_empty() {
                student.games[0].side.to_string()
            } else {
                plan.player
            },
            count: args.count as usize,
        });
    }
    if assignments.is_empty() && file_type != FileType::Page {
        return Err(usage(
            "--output must end in .pgn for chess, in .sgf for Go, or in .html",
        ));
    }
    Ok(assignments)
}

fn render(puzzles: &[SetPuzzle], file_type: FileType) -> Result<Vec<u8>> {
    if file_type == FileType::Page {
        let data = |set: &SetPuzzle| PuzzleData::new(&set.puzzle, set.start.clone());
        return Page::Homework(puzzles.iter().map(data).collect()).into_bytes();
    }
    let chapters = puzzles.iter().filter(|set| set.kind == Kind::Chess).count();
    if chapters > 0 {
        info!(
            "In a Lichess study, choose \"Interactive lesson\" as the analysis mode when you \
             import these, or the solutions show"
        );
    }
    if chapters > MOST_CHAPTERS_ON_LICHESS {
        warn!(
            "a Lichess study takes {MOST_CHAPTERS_ON_LICHESS} of these; --player or --count sets fewer"
        );
    }
    Ok(puzzles.iter().flat_map(|set| set.text.bytes()).collect())
}
