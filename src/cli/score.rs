//! `gsa score`.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use tracing::info;

use super::engine_args::EngineArgs;
use super::input_args::InputArgs;
use super::{Format, usage};
use crate::go::count::{self, Count};
use crate::go::katago::{self, Position};
use crate::go::picture::GoScene;
use crate::input::BadGame;
use crate::output::csv::{self, Row};
use crate::output::{files, json, picture};
use crate::record::{BySide, Origin, Warning, WarningCode};
use crate::run::{self, Engines, Entry, Event, Game, Problem, Status, Tally, Task};
use crate::text::{counted, one_line};

const HEADER: &str = "source,index,lead,result,rules,komi,dead,error\n";

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Find dead stones from the board alone, which is rougher
    #[arg(long)]
    no_engine: bool,
    /// Draw the counted board of one game, as .png or .svg
    #[arg(long, short, value_name = "FILE", value_parser = picture::path)]
    output: Option<PathBuf>,
    /// Overwrite that file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

/// One line of the output.
#[derive(Serialize)]
struct Score {
    #[serde(flatten)]
    origin: Origin,
    lead: f64,
    result: String,
    dead: Vec<String>,
    rules: &'static str,
    komi: f64,
    territory: BySide<usize>,
    prisoners: BySide<u32>,
    /// What found the dead stones: "engine" or "board".
    method: &'static str,
    warnings: Vec<Warning>,
}

async fn score(
    task: &Task<'_>,
    engines: Option<&Engines>,
    draws: bool,
) -> Result<(Score, Option<String>), Problem> {
    let Game::Go(game) = &task.entry.game else {
        return Err(BadGame::whole("only Go games are counted, and this is chess").into());
    };
    let board = &game.final_board();
    let ownership = match engines {
        Some(engines) => {
            katago::check_analysable(game)?;
            let komi = game.komi + game.rules.handicap_compensation(game.handicap);
            let position = Position::new(board, game.next_mover(), game.rules, komi);
            engines
                .with_katago(async |katago| {
                    katago
                        .table(game.size, task.turn)
                        .await
                        .ownership(position)
                        .await
                })
                .await?
        }
        None => count::guess_ownership(board),
    };
    let count: Count = count::count(board, game.terms(), Some(&ownership));
    let mut warnings = game.header.warnings.clone();
    if count.looks_unfinished(board) {
        let message = format!(
            "the game looks unfinished: {} belong to neither side, and were not counted",
            counted(count.neutral, "point")
        );
        warnings.push(WarningCode::GameUnfinished.with(message));
    }
    let caption = format!(
        "{}, komi {}, {} rules",
        count.result(),
        game.komi,
        game.rules.name()
    );
    let score = Score {
        origin: task.entry.origin.clone(),
        lead: count.lead,
        result: count.result(),
        dead: count
            .dead
            .iter()
            .map(|&point| game.size.name(Some(point)))
            .collect(),
        rules: game.rules.name(),
        komi: game.komi,
        territory: BySide::from_fn(|side| count.territory[side].len()),
        prisoners: count.prisoners,
        method: if engines.is_some() { "engine" } else { "board" },
        warnings,
    };
    Ok((
        score,
        draws.then(|| {
            GoScene {
                board,
                last: None,
                better: None,
                count: Some(&count),
                caption,
            }
            .svg()
        }),
    ))
}

fn render(score: &Score, format: Format) -> String {
    let Score {
        origin,
        result,
        territory,
        prisoners,
        rules,
        komi,
        ..
    } = score;
    match format {
        Format::Json => json::versioned_line(score),
        Format::Csv => {
            let start = Row::default()
                .text(origin.source.as_str())
                .numbers([Some(origin.index)])
                .numbers([Some(score.lead)]);
            start
                .text(result.as_str())
                .text(*rules)
                .numbers([Some(komi)])
                .text(score.dead.join(" ").as_str())
                .text(None)
                .finish()
        }
        Format::Text => format!(
            "{}: {result}\n  Territory: Black {}, White {}. Prisoners: Black {}, White {}. Komi {komi}, {rules} rules.\n  Dead: {}\n",
            one_line(&origin.to_string()),
            territory.black,
            territory.white,
            prisoners.black,
            prisoners.white,
            if score.dead.is_empty() {
                "none".into()
            } else {
                score.dead.join(" ")
            },
        ),
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let (sources, selection, mut tally) = (
        args.input.sources(&[])?,
        args.input.selection(),
        Tally::default(),
    );
    args.output
        .iter()
        .try_for_each(|path| files::check_free(path, &sources, args.force))?;
    if args.no_engine {
        info!(
            "Without an engine the dead stones are guessed from the board alone, which is rougher"
        );
    }
    if args.format == Format::Csv {
        files::print(HEADER)?;
    }
    let (engines, mut drawing) = (args.engine.engines(), None);
    let sink = |event: Event<(Entry, (Score, Option<String>))>| {
        match (&event, args.format) {
            (Event::Failed(failure), Format::Json) => files::print(json::failure_line(
                &failure.source,
                failure.index,
                &failure.cause,
            ))?,
            (Event::Failed(failure), Format::Csv) => files::print(csv::failure_row(
                HEADER,
                &failure.source,
                failure.index,
                &failure.cause,
            ))?,
            _ => {}
        }
        let Some((_, (score, svg))) = tally.note(event) else {
            return Ok(());
        };
        if std::mem::replace(&mut drawing, svg).is_some() {
            return Err(usage("--output draws one game, and the input has several"));
        }
        Tally::warn(&score.origin, &score.warnings);
        files::print(render(&score, args.format))
    };
    let work = async |task: &Task<'_>| {
        score(
            task,
            (!args.no_engine).then_some(&engines),
            args.output.is_some(),
        )
        .await
    };
    engines.run(run::in_order(
        &sources,
        &selection,
        8 * engines.settings.katago_cores,
        work,
        sink,
    ))?;
    if let Some((path, svg)) = args.output.as_ref().zip(drawing) {
        files::write_bytes(path, &picture::encode(&svg, path)?)?;
    }
    Ok(tally.finish(&selection))
}
