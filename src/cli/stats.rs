//! `gsa stats`.

use std::collections::BTreeMap;

use super::Format;
use super::input_args::InputArgs;
use crate::collection::stats::{Stats, Summary};
use crate::output::collections;
use crate::output::files::print;
use crate::record::Kind;
use crate::run::{Reader, Status, Tally};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let selection = args.input.selection();
    let (mut reader, mut tally) = (
        Reader::new(args.input.sources(&[])?, selection.clone()),
        Tally::default(),
    );
    let mut kinds: BTreeMap<Kind, Stats> = BTreeMap::new();
    while let Some(entry) = tally.next_game(&mut reader) {
        kinds.entry(entry.game.kind()).or_default().add(
            &entry.game,
            entry
                .wanted_sides()
                .filter(|_| !selection.player.is_empty()),
        );
    }
    let summaries: Vec<Summary> = kinds
        .iter()
        .map(|(&kind, stats)| stats.summary(kind))
        .collect();
    print(args.format.render(
        &summaries,
        collections::stats_table,
        collections::STATS_HEADER,
        collections::stats_row,
    ))?;
    Ok(tally.finish(&selection))
}
