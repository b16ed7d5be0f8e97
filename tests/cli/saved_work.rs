//! Saved reviews: when one serves, and what the flags do to it.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains, column, list, number};
use crate::support::{fixture, json_lines};

fn save(sandbox: &Sandbox, name: &str, words: &str) {
    sandbox
        .run(&format!("analyse {words} --format json --force -o {name}"))
        .exits(0);
}

fn plan(sandbox: &Sandbox, words: &str) -> Value {
    let plan = sandbox
        .run(&format!("coach --format json --no-maia {words}"))
        .json();
    json!([
        plan["player"],
        plan["games"],
        plan["habits"],
        plan["estimate"]
    ])
}

#[test]
fn the_fullest_copy_counts_in_any_order() {
    let sandbox = Sandbox::new();
    save(
        &sandbox,
        "early.json",
        "club.pgn --evals embedded --moves 1-2",
    );
    save(
        &sandbox,
        "black.json",
        "club.pgn --evals embedded --player Patient",
    );
    save(&sandbox, "whole.json", "club.pgn --evals embedded");
    let expected = plan(&sandbox, "club.pgn --player Hasty --evals embedded");
    assert!(list(&expected[2]).iter().any(|habit| habit["count"] == 1));
    // No engine is at hand, so without `--evals` only the whole review will do.
    for inputs in [
        "early.json black.json club.pgn --evals embedded",
        "club.pgn early.json whole.json black.json",
        "black.json --evals embedded",
    ] {
        assert_eq!(
            plan(&sandbox, &format!("{inputs} --player Hasty")),
            expected,
            "{inputs}"
        );
    }
    let piped = sandbox.read("early.json") + &sandbox.read("whole.json");
    let run = sandbox.pipe(piped, "coach --format json --player Hasty");
    assert_eq!(run.json()["habits"], expected[2]);
    sandbox
        .run("coach early.json --evals embedded")
        .exits(1)
        .says("to use an engine");
}

#[test]
fn what_a_saved_review_lacks_is_reviewed_from_its_moves() {
    let sandbox = Sandbox::new().with_stockfish();
    let expected = plan(&sandbox, "club.pgn --player Hasty");
    for flags in ["--moves 1-2", "--player Patient"] {
        save(
            &sandbox,
            "part.json",
            &format!("club.pgn --preset fast {flags}"),
        );
        assert_eq!(
            plan(&sandbox, "part.json --player Hasty"),
            expected,
            "{flags}"
        );
    }
}

fn verdicts(analysis: &Value) -> Value {
    let figures = [
        "accuracy",
        "blunders",
        "inaccuracies",
        "acpl",
        "gss",
        "phases",
    ];
    let sides = ["white", "black"].map(|side| figures.map(|name| &analysis[side][name]));
    json!([
        sides,
        column(analysis, "judgement"),
        column(analysis, "loss"),
        analysis["partial"],
        analysis["classification"]
    ])
}

#[test]
fn thresholds_and_ranges_change_a_saved_review_without_an_engine() {
    let sandbox = Sandbox::new();
    save(&sandbox, "whole.json", "byrne-fischer.pgn --evals embedded");
    let analysis = |words: &str| {
        verdicts(
            &sandbox
                .run(&format!("analyse --format json {words}"))
                .json(),
        )
    };
    for flags in [
        "--moves 5-20",
        "--inaccuracy 10 --blunder 300",
        "--phases fixed",
    ] {
        let revised = analysis(&format!("whole.json {flags}"));
        assert_eq!(
            revised,
            analysis(&format!("byrne-fischer.pgn --evals embedded {flags}")),
            "{flags}"
        );
        assert_ne!(revised, analysis("whole.json"), "{flags}");
    }
    let strict = sandbox
        .run("analyse go.json --format json --go-inaccuracy 0.5")
        .json();
    for step in list(&strict["moves"]) {
        assert_eq!(step["judgement"].is_string(), number(&step["loss"]) >= 0.5);
    }
}

#[test]
fn another_komi_or_budget_makes_a_saved_review_anew() {
    let sandbox = Sandbox::new().with_go_network();
    save(&sandbox, "nine.json", "nine.sgf --visits 1");
    for flags in [
        "--komi 20 --visits 1",
        "--rules aga --visits 1",
        "--preset fast",
    ] {
        let [saved, fresh] = ["nine.json", "nine.sgf"].map(|input| {
            let found = sandbox
                .run(&format!("analyse {input} --format json {flags}"))
                .json();
            json!([
                found["komi"],
                found["rules"],
                found["engine"],
                verdicts(&found)
            ])
        });
        assert_eq!(saved, fresh, "{flags}");
    }
    let idle = Sandbox::new();
    idle.pipe(sandbox.read("nine.json"), "analyse --visits 1")
        .exits(0);
}

#[test]
fn the_first_releases_go_accuracy_is_worked_out_anew_for_a_mean() {
    let sandbox = Sandbox::new();
    let stored = json_lines(&std::fs::read_to_string(fixture("formats/analysis-1.json")).unwrap());
    let mut old = stored
        .into_iter()
        .find(|analysis| analysis["game"] == "go")
        .unwrap();
    (old["black"]["stated_rating"], old["black"]["stated_rank"]) = (json!(-4), json!("5k"));
    let mean = |analysis: &Value| {
        let run = sandbox.pipe(
            analysis.to_string(),
            "rate --by rank --colour black --format json",
        );
        number(&run.json()["accuracy"]["mean"])
    };
    assert_ne!(mean(&old), number(&old["black"]["accuracy"]));
    let mut flawless = old.clone();
    for step in flawless["moves"].as_array_mut().unwrap() {
        step["loss"] = json!(0.0);
    }
    assert_eq!(mean(&flawless), 100.0);
}

#[test]
fn a_salvaged_game_stays_partial_and_keeps_the_rest_of_its_record() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    for (game, rest) in [
        (
            "[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 {mine} Nc5 3. Bb5 {[%clk 0:01:00] late} 1-0",
            "Nc5 3. Bb5",
        ),
        ("(;SZ[9];B[ee];W[cc]C[mine];B[ee];W[gg]C[late])", "W[gg"),
    ] {
        let review = |text: &str, flags: &str| {
            sandbox
                .pipe(text, &format!("analyse --depth 4 --visits 1 {flags}"))
                .exits(0)
                .stdout
        };
        let first = review(game, "--salvage");
        assert_eq!(review(&first, ""), first);
        let json = review(&first, "--format json");
        for again in [
            review(&json, ""),
            review(&json, "--replace-comments"),
            review(&first, "--replace-comments"),
        ] {
            let again = again.replace('\n', " ");
            for words in ["partial", rest, "late"] {
                assert_contains(&again, words);
            }
        }
    }
}

#[test]
fn no_file_that_a_run_reads_is_its_output() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "Hasty\n");
    sandbox.write("class.html", "Hasty\n");
    sandbox.write("my.toml", "model = \"net.bin.gz\"\n");
    sandbox.write("net.bin.gz", "weights");
    sandbox.write("in/a.pgn", sandbox.read("club.pgn"));
    sandbox.write("in/b.pgn", sandbox.read("club.pgn"));
    for (line, file) in [
        (
            "analyse club.pgn --roster class.csv --format csv",
            "class.csv",
        ),
        ("report club.pgn --roster class.html", "class.html"),
        ("analyse club.pgn --config my.toml", "my.toml"),
        ("analyse club.pgn --config my.toml", "net.bin.gz"),
        ("analyse in", "in/a.pgn"),
    ] {
        let before = sandbox.read(file);
        sandbox
            .run(&format!("{line} --evals embedded --force -o {file}"))
            .exits(1)
            .says("is an input");
        assert_eq!(sandbox.read(file), before);
    }
    for _ in 0..2 {
        sandbox
            .run("analyse in --evals embedded --force -o in/all.pgn")
            .exits(0)
            .says("2 games done");
    }
}
