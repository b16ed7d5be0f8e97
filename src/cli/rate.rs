//! `gsa rate`.

use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;

use super::engine_args::EngineArgs;
use super::input_args::InputArgs;
use super::review_args::ReviewArgs;
use super::{Format, usage, usage_stats};
use crate::chess::uci::Limit;
use crate::input::Sources;
use crate::output::files::print;
use crate::output::ratings::{self, SideRating};
use crate::output::{csv, json};
use crate::rating::summary::{PlayerGames, Players, Ranks};
use crate::record::Analysis;
use crate::run::{self, Analyser, Entry, Event, Method, Rated, Selection, Status, Tally, rater};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum By {
    /// Pool each player's games
    #[default]
    Player,
    /// Each side of each game
    Game,
    /// GSS and accuracy by stated rank, from a review of every game
    Rank,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum MethodName {
    /// A model fitted to rated games
    #[default]
    Model,
    /// Chess: the strength setting at which --engine plays most like the player
    Match,
}

#[derive(clap::Args)]
pub struct Args {
    /// What a line stands for
    #[arg(long, value_enum, default_value_t)]
    by: By,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[arg(long, value_enum, default_value_t)]
    method: MethodName,
    /// Rate from the moves alone, with no engine and no evaluations
    #[arg(long)]
    no_engine: bool,
    /// At the end, print positions, cache hits, time and memory
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    review: ReviewArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

/// Deep enough for Stockfish's strength limit to tell, since it picks among the lines it has seen.
const MATCH_LIMIT: Limit = Limit::Depth(6);

pub fn run(args: Args) -> Result<Status> {
    let started = Instant::now();
    let method = match (args.method, args.no_engine) {
        (_, true) if args.by == By::Rank => {
            return Err(usage("--by rank needs an engine for GSS and accuracy"));
        }
        (MethodName::Match, true) => return Err(usage("--method match needs an engine")),
        (MethodName::Match, false) => Method::Match(args.review.limit().unwrap_or(MATCH_LIMIT)),
        (MethodName::Model, true) => Method::MovesAlone,
        (MethodName::Model, false) => Method::Evaluations,
    };
    let mut engines = args.engine.engines();
    engines.settings.prefers_small_network = true;
    let scales = args.review.scales()?;
    let analyser = Analyser {
        engines: &engines,
        scales: &scales,
        settings: args.review.settings()?,
    };
    let (sources, selection, mut tally) = (
        args.input.sources(&[])?,
        args.input.selection(),
        Tally::default(),
    );
    let text = match args.by {
        By::Rank => engines.run(by_rank(&args, &analyser, &sources, &selection, &mut tally))?,
        _ => engines.run(by_player_or_game(
            &args, method, &analyser, &sources, &selection, &mut tally,
        ))?,
    };
    let status = tally.finish(&selection);
    if tally.games > 0 {
        print(text)?;
    }
    if args.stats {
        usage_stats::print(&engines.services.usage, started.elapsed())?;
    }
    Ok(status)
}

async fn by_rank(
    args: &Args,
    analyser: &Analyser<'_>,
    sources: &Sources,
    selection: &Selection,
    tally: &mut Tally,
) -> Result<String> {
    let mut ranks = Ranks::default();
    let sink = |event: Event<(Entry, Analysis)>| {
        if let Some((entry, analysis)) = tally.note(event) {
            Tally::warn(&entry.origin, &analysis.warnings);
            entry
                .wanted_sides()
                .for_each(|side| ranks.add(&analysis, side));
        }
        Ok(())
    };
    run::in_order(
        sources,
        selection,
        analyser.games_at_once(),
        async |task| analyser.analyse(task).await,
        sink,
    )
    .await?;
    let rows = ranks.rows();
    if rows.is_empty() && tally.games > 0 {
        tracing::warn!("no game states a rank or a rating");
    }
    Ok(args.format.render(
        &rows,
        ratings::rank_table,
        ratings::RANK_HEADER,
        ratings::rank_row,
    ))
}

async fn by_player_or_game(
    args: &Args,
    method: Method,
    analyser: &Analyser<'_>,
    sources: &Sources,
    selection: &Selection,
    tally: &mut Tally,
) -> Result<String> {
    let (mut players, mut sides) = (Players::default(), Vec::new());
    let streams = args.by == By::Game && args.format != Format::Text;
    if streams && args.format == Format::Csv {
        print(ratings::GAME_HEADER)?;
    }
    let sink = |event: Event<(Entry, Rated)>| {
        if let (Event::Failed(failure), true) = (&event, streams) {
            print(match args.format {
                Format::Csv => csv::failure_row(
                    ratings::GAME_HEADER,
                    &failure.source,
                    failure.index,
                    &failure.cause,
                ),
                _ => json::failure_line(&failure.source, failure.index, &failure.cause),
            })?;
        }
        let Some((entry, rated)) = tally.note(event) else {
            return Ok(());
        };
        Tally::warn(&entry.origin, &rated.warnings);
        for side in entry.wanted_sides() {
            let (player, model) = (
                &entry.game.header().players[side],
                analyser.scales.for_game(&entry.game),
            );
            let name = if args.by == By::Game {
                player.name.clone()
            } else {
                Some(rater::pooled_name(&entry, side, &selection.player))
            };
            let mut dossier = PlayerGames::of_side(
                name,
                model,
                rated.findings[side].clone(),
                player.level.map(crate::record::Level::number),
            );
            dossier.matched_engine.clone_from(&rated.matched_engine);
            if args.by == By::Player {
                players.add(dossier);
                continue;
            }
            let line = SideRating {
                origin: entry.origin.clone(),
                side,
                rating: dossier.rating(),
            };
            match args.format {
                Format::Text => sides.push(line),
                Format::Json => print(json::versioned_line(&line))?,
                Format::Csv => print(ratings::side_row(&line))?,
            }
        }
        Ok(())
    };
    run::in_order(
        sources,
        selection,
        analyser.games_at_once(),
        async |task| analyser.rate(task, method).await,
        sink,
    )
    .await?;
    Ok(match args.by {
        By::Game if streams => String::new(),
        By::Game => ratings::side_table(&sides),
        _ => args.format.render(
            &players.ratings(),
            ratings::player_table,
            ratings::PLAYER_HEADER,
            ratings::player_row,
        ),
    })
}
