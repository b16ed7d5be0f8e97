//! Ground truth and real files. These need `GSA_CORPUS`, and run with `cargo test -- --ignored`.

mod support;

use std::path::PathBuf;

use gsa::go::review::gss::{self, Gss};
use gsa::record::{MoverValue, Points};
use serde_json::Value;
use support::games::{AnyGame, read_file};
use support::programs::isolated;
use support::{GSA, json_lines, succeed, unpack};

const SIDES: [&str; 2] = ["White", "Black"];
/// Even games with `KM[0]`, which is taken as written and gets a warning.
const UNDATED_WITHOUT_KOMI: [&str; 2] = ["utf16le.sgf", "utf8-bom.sgf"];

fn corpus(name: &str) -> PathBuf {
    support::corpus(name).expect("set GSA_CORPUS to the corpus's folder")
}

fn embedded(name: &str) -> Vec<Value> {
    let home = tempfile::tempdir().unwrap();
    let mut gsa = isolated(GSA, home.path(), home.path());
    gsa.args(["analyse", "--evals", "embedded", "--format", "json"]);
    json_lines(&succeed(gsa.arg(corpus(name))))
}

/// A figure that Lichess states in a tag.
fn stated(analysis: &Value, tag: &str) -> Option<f64> {
    let text = analysis["tags"][format!("Lichess{tag}")].as_str()?;
    Some(text.parse().unwrap())
}

#[derive(Debug)]
struct Compared {
    theirs: f64,
    /// Rounded as Lichess would show it.
    ours: f64,
}

impl Compared {
    fn of(analysis: &Value, tag: &str, ours: &Value) -> Option<Compared> {
        Some(Compared {
            theirs: stated(analysis, tag)?,
            ours: (ours.as_f64().unwrap() + 0.5).floor(),
        })
    }

    fn agrees(&self) -> bool {
        self.theirs == self.ours
    }
}

/// From a win rate and a lead.
fn mover_value(pair: &Value) -> MoverValue {
    MoverValue {
        winrate: pair[0].as_f64().unwrap(),
        lead: Points(pair[1].as_f64().unwrap()),
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_formula_reproduces_every_reference_gss() {
    let games = json_lines(&unpack(&corpus("go/gss-reference.jsonl.gz")));
    assert_eq!(games.len(), 69);
    for game in games {
        let steps = game["moves"].as_array().unwrap();
        for (parity, side) in ["black", "white"].into_iter().enumerate() {
            let mut moves = Vec::new();
            for step in steps.iter().skip(parity).step_by(2) {
                let [played, best, pass] =
                    ["played", "best", "pass"].map(|name| mover_value(&step[name]));
                moves.push(gss::score_move(played, best, Some(pass)));
            }
            let ours = Gss::of(&moves).total().unwrap();
            let theirs = game[side]["gss"].as_f64().unwrap();
            assert!((ours - theirs).abs() <= 0.01, "{}", game["id"]);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn accuracies_and_phases_are_lichess_s() {
    let mut games = Vec::new();
    let mut phases = Vec::new();
    for analysis in embedded("chess/lichess-accuracy.pgn") {
        let division = &analysis["division"];
        let is_divided_alike = stated(&analysis, "DivisionMiddle") == division["middle"].as_f64()
            && stated(&analysis, "DivisionEnd") == division["end"].as_f64();
        for side in SIDES {
            let figures = &analysis[side.to_lowercase()];
            games.extend(Compared::of(
                &analysis,
                &format!("{side}Accuracy"),
                &figures["accuracy"],
            ));
            if !is_divided_alike {
                continue;
            }
            for phase in ["Opening", "Middlegame", "Endgame"] {
                let ours = &figures["phases"][phase.to_lowercase()];
                phases.extend(Compared::of(&analysis, &format!("{side}{phase}"), ours));
            }
        }
    }
    assert_eq!(games.len(), 46);
    assert!(phases.len() >= 46, "{}", phases.len());
    assert!(games.iter().all(Compared::agrees), "{games:?}");
    assert!(phases.iter().all(Compared::agrees), "{phases:?}");
    println!("{} phase accuracies", phases.len());
}

#[test]
#[ignore = "needs the corpus"]
fn average_losses_are_lichess_s() {
    let mut losses = Vec::new();
    for analysis in embedded("chess/lichess-numbers.pgn.gz") {
        for side in SIDES {
            let ours = &analysis[side.to_lowercase()]["acpl"];
            losses.extend(Compared::of(&analysis, &format!("{side}Acpl"), ours));
        }
    }
    assert_eq!(losses.iter().filter(|loss| loss.agrees()).count(), 2000);
}

/// The rows of a wild folder's index.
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

fn refusals(games: &[Result<AnyGame, String>]) -> Vec<&String> {
    games
        .iter()
        .filter_map(|game| game.as_ref().err())
        .collect()
}

#[test]
#[ignore = "needs the corpus"]
fn wild_go_files_are_read_as_their_index_says() {
    for row in index("go/wild") {
        let [name, _, count, moves, width, komi, ..] = &row[..] else {
            panic!("{row:?}")
        };
        let games: Vec<_> = read_file(&corpus("go/wild").join(name)).collect();
        let Ok(AnyGame::Go(first)) = &games[0] else {
            panic!("{name}: {:?}", games[0])
        };
        let found = [games.len(), first.moves.len(), first.size.width.into()];
        assert_eq!(
            found.map(|number| Some(number as f64)),
            [count, moves, width].map(|cell| leading_number(cell)),
            "{name}"
        );
        assert!(
            leading_number(komi).is_none_or(|komi| komi == first.komi),
            "{name}"
        );
        let warnings = &first.header.warnings;
        let warns_of_komi = warnings
            .iter()
            .any(|warning| warning.message.contains("komi"));
        let is_unusual = UNDATED_WITHOUT_KOMI.contains(&name.as_str());
        let is_unclear = komi.parse::<f64>().is_err();
        assert_eq!(warns_of_komi, is_unclear || is_unusual, "{name}");
        for cause in refusals(&games) {
            assert!(cause.contains("GM[19]"), "{name}: {cause}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn wild_chess_files_are_read_as_their_index_says() {
    for row in index("chess/wild") {
        let [name, oddity, count, plies, ..] = &row[..] else {
            panic!("{row:?}")
        };
        let path = corpus("chess/wild").join(name);
        let games: Vec<_> = read_file(&path).collect();
        assert_eq!(games.len().to_string(), *count, "{name}");
        let refusals = refusals(&games);
        if oddity.contains("ambiguous") {
            assert_eq!(refusals.len(), 1, "{name}");
            assert!(refusals[0].contains("Nd7 is ambiguous"), "{refusals:?}");
        } else {
            assert!(refusals.is_empty(), "{name}: {refusals:?}");
            // The index counts two moves in this file, which holds only `e4`.
            let is_miscounted = name == "pgn-extract-nested-comment.pgn";
            let expected = if is_miscounted { "1" } else { plies };
            let found: usize = games.iter().flatten().map(|game| game.moves().len()).sum();
            assert_eq!(found.to_string(), expected, "{name}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_training_game_is_read_or_refused_for_an_illegal_move() {
    let go = ["fox", "igs", "kgs", "ogs", "pro"].map(|server| format!("go/train-{server}.sgf.gz"));
    let chess = ["evals", "plain"].map(|kind| format!("chess/train-{kind}.pgn.gz"));
    let mut total = 0;
    let mut refused = 0;
    for name in go.iter().chain(&chess) {
        for game in read_file(&corpus(name)) {
            total += 1;
            if let Err(cause) = game {
                assert!(cause.contains("is illegal"), "{name}: {cause}");
                println!("{name}: {cause}");
                refused += 1;
            }
        }
    }
    assert_eq!(total, 85_971);
    assert!(refused < 50);
}
