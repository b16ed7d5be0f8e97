//! Makes `src/chess/teaching/openings.tsv` from the files `a.tsv` to `e.tsv` of Lichess's chess-openings.
//!
//!     cargo run --example list_openings -- chess-openings/?.tsv > src/chess/teaching/openings.tsv

use std::collections::HashSet;

use anyhow::{Context, Result, anyhow};
use gsa::chess::formats::pgn;
use gsa::chess::teaching::openings;

fn main() -> Result<()> {
    let mut seen = HashSet::new();
    for path in std::env::args().skip(1) {
        let table = std::fs::read_to_string(&path).with_context(|| path.clone())?;
        for line in table.lines().skip(1) {
            let (code_and_name, moves) = line.rsplit_once('\t').context("a line has no moves")?;
            let game = pgn::read(moves, 1).map_err(|bad| anyhow!("{line}: {}", bad.cause))?;
            let hash = openings::key(game.end());
            if seen.insert(hash) {
                println!("{hash:016x}\t{code_and_name}");
            }
        }
    }
    Ok(())
}
