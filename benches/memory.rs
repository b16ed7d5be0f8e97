//! gsa's own memory and time as the input grows tenfold.
//!
//!     cargo bench --bench memory

mod support;

use std::io::{BufWriter, Write};
use std::process::Stdio;

use support::{fixture, gsa, part, report, stat};

fn main() {
    part("memory", memory);
}

struct Cost {
    seconds: f64,
    megabytes: f64,
}

/// Reviews the fixture game, piped in `count` times.
fn measure(count: usize) -> Cost {
    let game = std::fs::read(fixture("chess/club.pgn")).unwrap();
    let mut child = gsa("none", "analyse --evals embedded --quiet --stats")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = BufWriter::new(child.stdin.take().unwrap());
    for _ in 0..count {
        stdin.write_all(&game).unwrap();
    }
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{stderr}");
    Cost {
        seconds: stat(&stderr, "wall time"),
        megabytes: stat(&stderr, "gsa peak memory"),
    }
}

fn memory() {
    let small = measure(10_000);
    let large = measure(100_000);
    report("megabytes for 10,000 games", small.megabytes);
    report("megabytes for 100,000 games", large.megabytes);
    report(
        "time for 100,000 games, beside 10,000",
        large.seconds / small.seconds,
    );
}
