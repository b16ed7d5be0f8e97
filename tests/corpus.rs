//! Ground truth and real files. These need `GSA_CORPUS`, so they run with `cargo test -- --include-ignored`.

mod support;

use std::path::PathBuf;
use std::process::Command;

use gsa::go::gss::{self, Gss};
use gsa::input::Sources;
use gsa::record::{MoverValue, Points};
use gsa::run::{Event, Game, Reader, Selection};
use serde_json::Value;
use support::{GSA, json_lines, succeed, unpack};

fn corpus(name: &str) -> PathBuf {
    support::corpus(name).expect("set GSA_CORPUS to the corpus's folder")
}

fn embedded(name: &str) -> Vec<Value> {
    json_lines(&succeed(
        Command::new(GSA)
            .args(["analyse", "--evals", "embedded", "--format", "json"])
            .arg(corpus(name)),
    ))
}

/// Lichess's figure in a tag, and ours as Lichess would show it.
fn compared(analysis: &Value, tag: &str, ours: &Value) -> Option<(f64, f64)> {
    Some((
        analysis["tags"][format!("Lichess{tag}")]
            .as_str()?
            .parse()
            .unwrap(),
        (ours.as_f64().unwrap() + 0.5).floor(),
    ))
}

const SIDES: [(&str, &str); 2] = [("White", "white"), ("Black", "black")];

#[test]
#[ignore = "needs the corpus"]
fn the_formula_reproduces_every_reference_gss() {
    let games = json_lines(&unpack(&corpus("go/gss-reference.jsonl.gz")));
    assert_eq!(games.len(), 69);
    for game in games {
        for (parity, side) in ["black", "white"].into_iter().enumerate() {
            let value = |pair: &Value| MoverValue {
                winrate: pair[0].as_f64().unwrap(),
                lead: Points(pair[1].as_f64().unwrap()),
            };
            let own = game["moves"]
                .as_array()
                .unwrap()
                .iter()
                .skip(parity)
                .step_by(2);
            let moves: Vec<_> = own
                .map(|step| {
                    gss::score_move(
                        value(&step["played"]),
                        value(&step["best"]),
                        Some(value(&step["pass"])),
                    )
                })
                .collect();
            assert!(
                (Gss::of(&moves).total().unwrap() - game[side]["gss"].as_f64().unwrap()).abs()
                    <= 0.01,
                "{}",
                game["id"]
            );
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn accuracies_and_phases_are_lichess_s() {
    let (mut games, mut phases) = (Vec::new(), Vec::new());
    for analysis in embedded("chess/lichess-accuracy.pgn") {
        let stated = |tag: &str| {
            analysis["tags"][tag]
                .as_str()
                .map(|ply| ply.parse::<u64>().unwrap())
        };
        let agrees = [
            ("LichessDivisionMiddle", "middle"),
            ("LichessDivisionEnd", "end"),
        ]
        .iter()
        .all(|(tag, ours)| stated(tag) == analysis["division"][ours].as_u64());
        for (tag, side) in SIDES {
            games.extend(compared(
                &analysis,
                &format!("{tag}Accuracy"),
                &analysis[side]["accuracy"],
            ));
            for phase in ["Opening", "Middlegame", "Endgame"]
                .into_iter()
                .filter(|_| agrees)
            {
                phases.extend(compared(
                    &analysis,
                    &format!("{tag}{phase}"),
                    &analysis[side]["phases"][phase.to_lowercase()],
                ));
            }
        }
    }
    assert!(
        games.len() == 46 && phases.len() >= 46,
        "{} and {}",
        games.len(),
        phases.len()
    );
    assert!(
        games
            .iter()
            .chain(&phases)
            .all(|(theirs, ours)| theirs == ours),
        "{games:?} {phases:?}"
    );
    println!("{} phase accuracies", phases.len());
}

#[test]
#[ignore = "needs the corpus"]
fn average_losses_are_lichess_s() {
    let analyses = embedded("chess/lichess-numbers.pgn.gz");
    let losses = analyses.iter().flat_map(|analysis| {
        SIDES.map(|(tag, side)| compared(analysis, &format!("{tag}Acpl"), &analysis[side]["acpl"]))
    });
    assert_eq!(
        losses
            .flatten()
            .filter(|(theirs, ours)| theirs == ours)
            .count(),
        2000
    );
}

fn read(path: PathBuf) -> Vec<Result<Game, String>> {
    let outcome = |event: Event| match event {
        Event::Game(entry) => Some(Ok(entry.game)),
        Event::Failed(failure) => Some(Err(failure.cause)),
        _ => None,
    };
    Reader::new(Sources::list(&[path], &[]), Selection::default())
        .filter_map(outcome)
        .collect()
}

fn index(folder: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(corpus(&format!("{folder}/index.tsv"))).unwrap();
    text.lines()
        .skip(1)
        .map(|line| line.split('\t').map(Into::into).collect())
        .collect()
}

fn leading_number(cell: &str) -> Option<f64> {
    cell.split(' ').next()?.parse().ok()
}

#[test]
#[ignore = "needs the corpus"]
fn wild_go_files_are_read_as_their_index_says() {
    for row in index("go/wild") {
        let games = read(corpus("go/wild").join(&row[0]));
        let Ok(Game::Go(first)) = &games[0] else {
            panic!("{}: {:?}", row[0], games[0])
        };
        let found = [games.len(), first.moves.len(), first.size.width.into()]
            .map(|count| Some(count as f64));
        assert_eq!(
            found,
            [2, 3, 4].map(|cell| leading_number(&row[cell])),
            "{}",
            row[0]
        );
        let warns = first
            .header
            .warnings
            .iter()
            .any(|warning| warning.message.contains("komi"));
        assert!(
            leading_number(&row[5]).is_none_or(|komi| komi == first.komi),
            "{}",
            row[0]
        );
        assert_eq!(warns, row[5].parse::<f64>().is_err(), "{}", row[0]);
        assert!(
            games.iter().all(|game| game
                .as_ref()
                .err()
                .is_none_or(|cause| cause.contains("GM[19]"))),
            "{}",
            row[0]
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn wild_chess_files_are_read_as_their_index_says() {
    for row in index("chess/wild") {
        let games = read(corpus("chess/wild").join(&row[0]));
        assert_eq!(games.len().to_string(), row[2], "{}", row[0]);
        let refusals: Vec<&String> = games
            .iter()
            .filter_map(|game| game.as_ref().err())
            .collect();
        let text =
            String::from_utf8_lossy(&std::fs::read(corpus("chess/wild").join(&row[0])).unwrap())
                .into_owned();
        if let Some(variant) = ["Crazyhouse", "Antichess", "Atomic", "Horde"]
            .into_iter()
            .find(|name| text.contains(&format!("[Variant \"{name}")))
        {
            assert!(
                refusals.len() == games.len()
                    && refusals.iter().all(|cause| cause.contains(variant)),
                "{}",
                row[0]
            );
        } else if row[1].contains("ambiguous") {
            assert!(
                refusals.len() == 1 && refusals[0].contains("Nd7 is ambiguous"),
                "{refusals:?}"
            );
        } else {
            assert_eq!(refusals, Vec::<&String>::new(), "{}", row[0]);
            // The index counts two moves in this file, which holds only `e4`.
            let expected = if row[0] == "pgn-extract-nested-comment.pgn" {
                "1"
            } else {
                &row[3]
            };
            assert_eq!(
                games
                    .iter()
                    .flatten()
                    .map(Game::move_count)
                    .sum::<usize>()
                    .to_string(),
                expected,
                "{}",
                row[0]
            );
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_training_game_is_read_or_refused_for_an_illegal_move() {
    let go = ["fox", "igs", "kgs", "ogs", "pro"].map(|server| format!("go/train-{server}.sgf.gz"));
    let (mut read, mut refused) = (0, 0);
    for name in go
        .into_iter()
        .chain(["evals", "plain"].map(|kind| format!("chess/train-{kind}.pgn.gz")))
    {
        for event in Reader::new(Sources::list(&[corpus(&name)], &[]), Selection::default()) {
            match event {
                Event::Game(_) => read += 1,
                Event::Failed(failure) => {
                    assert!(failure.cause.contains("is illegal"), "{failure}");
                    println!("{failure}");
                    refused += 1;
                }
                _ => {}
            }
        }
    }
    assert_eq!(read + refused, 85_971);
    assert!(refused < 50);
}
