//! gsa's own memory and time as the input grows tenfold.
//!
//!     cargo bench --bench memory

mod support;

use std::io::Write;
use std::process::{ExitCode, Stdio};

use support::Targets;

fn main() -> ExitCode {
    support::run(&[("memory", memory)])
}

/// Seconds and peak megabytes for the fixture game, piped in `count` times.
fn measure(count: usize) -> [f64; 2] {
    let game = std::fs::read(support::fixture("chess/club.pgn")).unwrap();
    let mut command = support::gsa("none", "analyse --evals embedded --quiet --stats");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = std::io::BufWriter::new(child.stdin.take().unwrap());
    (0..count).for_each(|_| stdin.write_all(&game).unwrap());
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let said = String::from_utf8(output.stderr).unwrap();
    ["wall time: ", "gsa peak memory: "].map(|name| {
        said.lines()
            .find_map(|line| line.strip_prefix(name)?.split(' ').next()?.parse().ok())
            .unwrap()
    })
}

fn memory(targets: &mut Targets) {
    let ([small_time, small_memory], [large_time, large_memory]) =
        (measure(10_000), measure(100_000));
    targets.at_most("megabytes for 10,000 games", small_memory, 100.0);
    targets.at_most("megabytes for 100,000 games", large_memory, 100.0);
    targets.at_most(
        "time for 100,000 games, beside 10,000",
        large_time / small_time,
        12.0,
    );
}
