//! The cache, saved JSON, shards and remote engines.

use crate::sandbox::{Sandbox, finish};
use crate::support::{GSA, engines, fixture};

const BOTH: &str = "analyse club.pgn nine.sgf --depth 6 --visits 1 --stats";

#[test]
fn a_second_run_asks_nothing_and_another_setting_asks_again() {
    let sandbox = Sandbox::new();
    let first = sandbox.run(BOTH).says("cache hits: 0\n").stdout;
    let second = sandbox
        .run(&format!("{BOTH} --log trace"))
        .says("engine time: 0.00 s");
    assert!(
        second.stdout == first
            && !second.stderr.contains("< uci")
            && !second.stderr.contains("maxVisits")
    );
    sandbox
        .run(&format!("{BOTH} --komi 5 --engine-option Hash=4"))
        .says("cache hits: 0\n");
    sandbox
        .run(&format!("{BOTH} --no-cache"))
        .says("cache hits: 0\n");

    assert!(!sandbox.run("cache").stdout.contains("entries: 0"));
    sandbox.write("cache/mine.txt", "not gsa's");
    sandbox.run("cache clear").exits(0);
    assert!(
        sandbox.run("cache").stdout.contains("entries: 0")
            && sandbox.path("cache/mine.txt").exists()
    );
}

#[test]
fn a_damaged_cache_is_dropped_and_concurrent_runs_share_one() {
    let sandbox = Sandbox::new();
    let line = "analyse opera.pgn --depth 6 --time 600";
    let runs = std::thread::scope(|scope| {
        [0; 4]
            .map(|_| scope.spawn(|| sandbox.run(line).exits(0)))
            .map(|run| run.join().unwrap())
    });
    assert!(
        runs.iter()
            .all(|run| run.stdout == runs[0].stdout && !run.stderr.contains("warning"))
    );
    for file in sandbox.path("cache").read_dir().unwrap() {
        std::fs::write(file.unwrap().path(), "rubbish".repeat(1000)).unwrap();
    }
    assert_eq!(
        sandbox.run(line).exits(0).says("was damaged").stdout,
        runs[0].stdout
    );
    sandbox
        .run(&format!("{line} --stats"))
        .says("engine time: 0.00 s");
}

#[test]
fn saved_json_gives_every_format_without_an_engine() {
    let sandbox = Sandbox::new();
    let saved = sandbox.run(&format!("{BOTH} --format json")).stdout;
    for format in ["json", "csv", "text", "annotated"] {
        let again = sandbox
            .pipe(
                &saved,
                &format!("analyse --format {format} --engine nowhere --katago nowhere"),
            )
            .exits(0)
            .stdout;
        let direct = sandbox.run(&format!("{BOTH} --format {format}")).stdout;
        assert_eq!(again, direct, "{format}");
    }
    sandbox
        .pipe(saved.replace("\"schema\":1", "\"schema\":2"), "analyse")
        .exits(1)
        .says("upgrade gsa");
}

#[test]
fn the_manuals_parallel_and_slurm_recipes_cover_every_game_once() {
    let sandbox = Sandbox::new();
    sandbox.write("games/a.pgn", sandbox.read("club.pgn").repeat(3));
    sandbox.write("games/b.pgn", sandbox.read("opera.pgn").repeat(2));
    let sorted = |text: String| {
        text.lines()
            .map(str::to_owned)
            .collect::<std::collections::BTreeSet<_>>()
    };
    let whole = sorted(sandbox.run("analyse games/ --depth 3 --format json").stdout);
    assert_eq!(whole.len(), 5);

    let manual = std::fs::read_to_string(fixture("../docs/speed.md")).unwrap();
    let recipe = |start: &str| {
        manual
            .lines()
            .find(|line| line.starts_with(start))
            .unwrap()
            .to_owned()
    };
    let parallel = crate::support::debian_program("parallel", "usr/bin/parallel");
    let path = format!(
        "{}:{}:{}",
        GSA.trim_end_matches("/gsa"),
        parallel.parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let array = format!(
        "for SLURM_ARRAY_TASK_ID in $(seq 8); do {}; done",
        recipe("gsa analyse games/ --shard \"$SLURM")
    );
    for script in [recipe("seq 8 | parallel"), array] {
        let script = format!("rm -f part-*; {script} && {}", recipe("cat part-"));
        finish(
            sandbox
                .program("sh")
                .args(["-c", &script])
                .env("PATH", &path)
                .env("GSA_DEPTH", "3")
                .env("PARALLEL_HOME", sandbox.path("")),
            b"",
        )
        .exits(0);
        assert!(
            sandbox.read("all.json").lines().count() == 5
                && sorted(sandbox.read("all.json")) == whole
        );
    }
}

#[test]
fn engines_run_behind_a_wrapper_that_passes_one_line_to_a_shell_as_ssh_does() {
    let sandbox = Sandbox::new();
    sandbox.write("ssh", "cd far && exec sh -c \"$*\"");
    sandbox.write("far/keep", "");
    std::os::unix::fs::symlink(&engines().network, sandbox.path("far/net.bin.gz")).unwrap();
    let remote = format!(
        "--engine 'sh ssh {}' --katago 'sh ssh {}' --model net.bin.gz",
        engines().stockfish.display(),
        engines().katago.display()
    );
    let analyses = sandbox
        .run(&format!("{BOTH} --format json {remote}"))
        .exits(0)
        .lines();
    assert!(
        analyses[0]["white"]["accuracy"].is_number() && analyses[1]["white"]["gss"].is_number()
    );
}
