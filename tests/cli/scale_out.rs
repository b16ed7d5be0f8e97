//! The cache, saved JSON, shards and remote engines.

use std::os::unix::fs::symlink;
use std::path::Path;

use crate::sandbox::{Sandbox, assert_contains, assert_lacks, finish};
use crate::support::files::in_project;
use crate::support::tools::debian_program;
use crate::support::{GSA, engines};

const BOTH: &str = "analyse club.pgn nine.sgf --depth 6 --visits 1 --stats";

#[test]
fn a_second_run_asks_nothing_and_another_setting_asks_again() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    let first = sandbox.run(BOTH).exits(0).says("cache hits: 0\n");
    let second = sandbox
        .run(&format!("{BOTH} --log trace"))
        .says("engine time: 0.00 s")
        .never_says("< uci")
        .never_says("maxVisits");
    assert_eq!(second.stdout, first.stdout);
    for flags in ["--komi 5 --engine-option Hash=4", "--no-cache"] {
        let run = sandbox.run(&format!("{BOTH} {flags}"));
        run.exits(0).says("cache hits: 0\n");
    }

    assert_lacks(&sandbox.run("cache").exits(0).stdout, "entries: 0");
    sandbox.write("cache/mine.txt", "not gsa's");
    sandbox.run("cache clear").exits(0);
    assert_contains(&sandbox.run("cache").stdout, "entries: 0");
    assert!(sandbox.path("cache/mine.txt").exists());
}

#[test]
fn a_damaged_cache_is_dropped_and_concurrent_runs_share_one() {
    let sandbox = Sandbox::new().with_stockfish();
    let line = "analyse opera.pgn --depth 6 --time 600 --no-maia";
    let outputs: [String; 4] = std::thread::scope(|scope| {
        let threads = std::array::from_fn(|_| scope.spawn(|| sandbox.run(line)));
        threads.map(|thread| thread.join().unwrap().exits(0).never_says("warning").stdout)
    });
    for output in &outputs {
        assert_eq!(*output, outputs[0]);
    }

    for file in sandbox.path("cache").read_dir().unwrap() {
        std::fs::write(file.unwrap().path(), "rubbish".repeat(1000)).unwrap();
    }
    let after_damage = sandbox.run(line).exits(0).says("was damaged");
    assert_eq!(after_damage.stdout, outputs[0]);
    sandbox
        .run(&format!("{line} --stats"))
        .says("engine time: 0.00 s");
}

#[test]
fn saved_json_gives_every_format_without_an_engine() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    let saved = sandbox.run(&format!("{BOTH} --format json")).stdout;
    for format in ["json", "csv", "text", "annotated"] {
        let line = format!("analyse --format {format} --engine nowhere --katago nowhere");
        let again = sandbox.pipe(&saved, &line).exits(0).stdout;
        let direct = format!("{BOTH} --format {format} --replace-comments");
        let direct = sandbox.run(&direct).stdout;
        assert_eq!(again, direct, "{format}");
    }
    sandbox
        .pipe(saved.replace("\"schema\":1", "\"schema\":2"), "analyse")
        .exits(1)
        .says("upgrade gsa");
}

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_unstable();
    lines
}

/// The line of the manual that begins with `start`.
fn recipe(start: &str) -> String {
    let manual = std::fs::read_to_string(in_project("docs/analyse.md")).unwrap();
    let line = manual.lines().find(|line| line.starts_with(start));
    line.unwrap().to_owned()
}

fn path_with_gsa_and_parallel() -> String {
    let parallel = debian_program("parallel", "usr/bin/parallel");
    format!(
        "{}:{}:{}",
        Path::new(GSA).parent().unwrap().display(),
        parallel.parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    )
}

#[test]
fn the_manuals_parallel_and_slurm_recipes_cover_every_game_once() {
    let sandbox = Sandbox::new().with_stockfish();
    sandbox.write("games/a.pgn", sandbox.read("club.pgn").repeat(3));
    sandbox.write("games/b.pgn", sandbox.read("opera.pgn").repeat(2));
    let whole = sandbox.run("analyse games/ --depth 3 --format json");
    let mut expected = sorted_lines(&whole.stdout);
    expected.dedup();
    assert_eq!(expected.len(), 5);

    let slurm_task = recipe("gsa analyse games/ --shard \"$SLURM");
    let slurm_array = format!("for SLURM_ARRAY_TASK_ID in $(seq 8); do {slurm_task}; done");
    for shards in [recipe("seq 8 | parallel"), slurm_array] {
        let script = format!("rm -f part-*; {shards} && {}", recipe("cat part-"));
        let mut shell = sandbox.program("sh");
        shell
            .args(["-c", &script])
            .env("PATH", path_with_gsa_and_parallel())
            .env("GSA_DEPTH", "3")
            .env("PARALLEL_HOME", sandbox.path(""));
        finish(&mut shell, b"").exits(0);
        assert_eq!(sorted_lines(&sandbox.read("all.json")), expected);
    }
}

#[test]
fn engines_run_behind_a_wrapper_that_passes_one_line_to_a_shell_as_ssh_does() {
    let sandbox = Sandbox::new();
    sandbox.write("ssh", "cd far && exec sh -c \"$*\"");
    sandbox.write("far/keep", "");
    symlink(engines::go_network(), sandbox.path("far/net.bin.gz")).unwrap();
    let remote = format!(
        "--engine 'sh ssh {}' --katago 'sh ssh {}' --model net.bin.gz",
        engines::stockfish().program.display(),
        engines::katago().program.display()
    );
    let analyses = sandbox
        .run(&format!("{BOTH} --format json {remote}"))
        .exits(0)
        .lines();
    assert!(analyses[0]["white"]["accuracy"].is_number());
    assert!(analyses[1]["white"]["gss"].is_number());
}
