//! Fits the rates that `gsa coach` holds a player against, and prints them as `models/peers.json`.
//!
//! `cargo run --release --example fit_peers -- SAVED.json...`

use std::path::PathBuf;

use gsa::coach::{Performance, fit};
use gsa::game::Game;
use gsa::input::Sources;
use gsa::rating::Scales;
use gsa::run::kinds::AnyEntry;
use gsa::run::{Entry, Event, Reader, Selection, coaching};

fn main() -> anyhow::Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let scales = Scales::default();
    let mut sides = Vec::new();
    for event in Reader::new(Sources::list(&paths, &[]), Selection::default()) {
        match event {
            Event::Game(game) => sides.extend(match &game.entry {
                AnyEntry::Go(entry) => performances(entry, &scales),
                AnyEntry::Chess(entry) => performances(entry, &scales),
            }),
            Event::Failed(failure) => eprintln!("left out: {failure}"),
            _ => {}
        }
    }
    eprintln!("{} sides", sides.len());
    println!("{}", serde_json::to_string(&fit::fit(sides))?);
    Ok(())
}

fn performances<G: Game>(entry: &Entry<G>, scales: &Scales) -> Vec<Performance> {
    let model = scales.for_game(G::KIND, entry.venue);
    let positions = entry.game.opening(usize::MAX).positions;
    let mut sides = Vec::new();
    if let Some(analysis) = &entry.saved {
        for side in G::SIDES {
            let setting = coaching::setting(entry, side, &model, None);
            sides.push(Performance::of(analysis, side, setting, &positions));
        }
    }
    sides
}
