//! Counts the corners of professional games, and prints them as `models/joseki.json`.
//!
//! `cargo run --release --example count_joseki -- "$GSA_CORPUS/go/train-pro.sgf.gz"`

use std::path::PathBuf;

use gsa::collection::book::{Authority, Book};
use gsa::go::teaching::joseki;
use gsa::input::Sources;
use gsa::run::kinds::AnyEntry;
use gsa::run::{Event, ReadGame, Reader, Selection};

/// A position that fewer games went on from is one game's own fight.
const LEAST_GAMES: u32 = 3;

fn main() -> anyhow::Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let mut book = Book::default();
    book.authority = Authority::Professionals;
    for event in Reader::new(Sources::list(&paths, &[]), Selection::default()) {
        match event {
            Event::Game(ReadGame {
                entry: AnyEntry::Go(entry),
                ..
            }) => joseki::count_game(&mut book, &entry.game),
            Event::Failed(failure) => eprintln!("left out: {failure}"),
            _ => {}
        }
    }
    book.prune(LEAST_GAMES);
    println!("{}", serde_json::to_string(&book)?);
    Ok(())
}
