//! How well the budgets agree with Lichess and with a deep KataGo. Nothing is timed, so answers
//! stay cached from one run to the next.
//!
//!     cargo bench --bench agreement -- [chess] [brilliant] [go] [go-one-visit]

mod support;

use std::path::Path;
use std::process::ExitCode;

use gsa::math::mean;
use serde_json::Value;
use support::{Targets, gsa, json_lines, succeed, write};

const SIDES: [&str; 2] = ["black", "white"];

fn main() -> ExitCode {
    support::run(&[
        ("chess", chess),
        ("brilliant", brilliant),
        ("go", go),
        ("go-one-visit", go_at_one_visit),
    ])
}

fn analyse(cache: &str, flags: &str, input: &Path) -> Vec<Value> {
    json_lines(&succeed(
        gsa(cache, &format!("analyse --format json {flags}")).arg(input),
    ))
}

fn moves(analyses: &[Value]) -> impl Iterator<Item = &Value> + Clone {
    analyses
        .iter()
        .flat_map(|analysis| analysis["moves"].as_array().unwrap())
}

fn percent(holds: impl Iterator<Item = bool>) -> f64 {
    100.0 * mean(holds.map(f64::from)).unwrap()
}

fn chess(targets: &mut Targets) {
    let (noted, bare) = support::lichess_games(20);
    let bare = write("twenty.pgn", &bare);
    let [default, fast] = ["default", "fast"].map(|preset| {
        analyse(
            &format!("chess-{preset}"),
            &format!("--preset {preset}"),
            &bare,
        )
    });
    let games = noted
        .split_inclusive("\n\n[")
        .map(|game| gsa::chess::pgn::read(&format!("[{}", game.trim_matches('[')), 1).unwrap());
    let nags: Vec<Option<u8>> = games
        .flat_map(|game| game.plies)
        .map(|ply| ply.notes.nags.first().copied())
        .collect();
    let verdicts = || {
        nags.iter()
            .copied()
            .zip(moves(&default).map(|step| step["judgement"].as_str()))
    };

    let found = verdicts()
        .filter(|&(theirs, _)| theirs == Some(4))
        .map(|(_, ours)| matches!(ours, Some("blunder" | "mistake")));
    println!(
        "       Lichess calls {} of {} moves blunders",
        found.clone().count(),
        nags.len()
    );
    targets.at_least(
        "% of Lichess's blunders that are our blunders or mistakes",
        percent(found),
        92.0,
    );
    let ours = verdicts().filter(|&(_, ours)| ours == Some("blunder"));
    println!(
        "       Lichess leaves {} of our {} blunders unmarked",
        ours.clone().filter(|(theirs, _)| theirs.is_none()).count(),
        ours.count()
    );
    targets.at_most(
        "% of amateur moves that are brilliant",
        percent(verdicts().map(|(_, ours)| ours == Some("brilliant"))),
        0.5,
    );

    let lichess = analyse(
        "none",
        "--evals embedded",
        &write("twenty-noted.pgn", &noted),
    );
    let distance = |ours: &[Value], games: usize| {
        let gap = |(ours, theirs): (&Value, &Value)| {
            SIDES.map(|side| {
                (ours[side]["accuracy"].as_f64().unwrap()
                    - theirs[side]["accuracy"].as_f64().unwrap())
                .abs()
            })
        };
        mean(ours.iter().zip(&lichess).take(games).flat_map(gap)).unwrap()
    };
    for games in [10, 20] {
        println!(
            "       accuracy from Lichess's in {games} games: default {:.2}, fast {:.2}",
            distance(&default, games),
            distance(&fast, games)
        );
        targets.at_most(
            "fast is further than default by",
            distance(&fast, games) - distance(&default, games),
            1.0,
        );
    }
}

fn brilliant(targets: &mut Targets) {
    let games = support::fixture("chess/famous.pgn");
    let text = std::fs::read_to_string(games).unwrap();
    let is_found = |game: &str| {
        let sacrifice = game
            .split("[Sacrifice \"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap();
        let (number, san) = sacrifice.split_once(' ').unwrap();
        let analysis = analyse(
            "chess-default",
            &format!("--moves {}", number.trim_end_matches('.')),
            &write("famous.pgn", game),
        );
        let verdict = moves(&analysis)
            .find(|step| step["move"] == san && !step["eval"].is_null())
            .unwrap();
        println!(
            "       {sacrifice}: {} {}",
            verdict["judgement"], verdict["sacrifice"]
        );
        verdict["judgement"] == "brilliant"
    };
    let found = text
        .split("[Event ")
        .skip(1)
        .filter(|game| is_found(&format!("[Event {game}")))
        .count();
    targets.at_least(
        "famous sacrifices of ten that are brilliant",
        found as f64,
        6.0,
    );
}

/// The correlation and the mean error of GSS, and the F1 on moves that lose 3 points.
fn against_reference(games: &[Value], cache: &str, flags: &str) -> [f64; 3] {
    let ours = analyse(
        cache,
        flags,
        &write(&format!("{cache}.sgf"), &support::sgf_of(games)),
    );
    let scores = ours.iter().zip(games).flat_map(|(ours, deep)| {
        SIDES.map(|side| {
            (
                ours[side]["gss"].as_f64().unwrap(),
                deep[side]["gss"].as_f64().unwrap(),
            )
        })
    });
    let scores: Vec<(f64, f64)> = scores.collect();
    let pairs = ours.iter().zip(games).flat_map(|(ours, deep)| {
        ours["moves"]
            .as_array()
            .unwrap()
            .iter()
            .zip(deep["moves"].as_array().unwrap())
    });
    let flags: Vec<[bool; 2]> = pairs
        .map(|(ours, deep)| {
            [
                ours["loss"].as_f64().unwrap_or(0.0),
                deep["best"][1].as_f64().unwrap() - deep["played"][1].as_f64().unwrap(),
            ]
            .map(|loss| loss >= 3.0)
        })
        .collect();
    let both = flags.iter().filter(|&&pair| pair == [true, true]).count();
    let f1 = 2.0 * both as f64 / flags.iter().flatten().filter(|&&flag| flag).count() as f64;
    [
        support::correlation(&scores),
        mean(scores.iter().map(|(ours, deep)| (ours - deep).abs())).unwrap(),
        f1,
    ]
}

fn go(targets: &mut Targets) {
    let games = support::reported_go_games();
    let [correlation, error, f1] = against_reference(&games, "go-default", "--preset default");
    targets.at_least("Go, default, GSS correlation", correlation, 0.955);
    targets.at_most("Go, default, GSS mean error", error, 700.0);
    targets.at_least("Go, default, F1", f1, 0.81);
    // Its questions are a part of the default's.
    let [correlation, error, f1] = against_reference(&games, "go-default", "--preset fast");
    println!("       Go, fast: mean error {error:.0}, F1 {f1:.3}");
    targets.at_least("Go, fast, GSS correlation", correlation, 0.94);
}

fn go_at_one_visit(targets: &mut Targets) {
    let games = json_lines(&support::unpack(&support::data(
        "go/gss-reference.jsonl.gz",
    )));
    targets.at_least(
        "all reference games at one visit, GSS correlation",
        against_reference(&games, "go-default", "--visits 1")[0],
        0.94,
    );
}
