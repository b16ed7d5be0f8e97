//! Whether `gsa coach` finds a weakness that is there and none that is not, whether a deeper
//! search bears out the puzzles, and what a large collection costs.
//!
//!     cargo bench --bench coaching -- [chess] [go] [collection]

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;
use serde_json::Value;
use support::{
    GSA, cache_folder, data, files, gsa, json_lines, part, programs, report, scratch, stat,
    succeed, tools, use_go_network, use_stockfish, write,
};

const GAMES_A_SET: usize = 40;
const SETS: usize = 20;
/// A planted set is drawn from the one side in so many that has the weakness most.
const PLANTED_PART: usize = 4;
const PUZZLES: usize = 100;

fn main() {
    part("chess", chess);
    part("go", go);
    part("collection", collection);
}

/// One side of a reviewed game.
#[derive(Clone, Copy)]
struct Seat<'a> {
    game: &'a Value,
    side: &'static str,
}

impl Seat<'_> {
    fn level(&self) -> Option<i64> {
        self.game[self.side]["stated_rating"].as_i64()
    }

    /// Its mistakes and blunders with that tag, for each move.
    fn rate(&self, tag: &str) -> f64 {
        let moves = self.game["moves"].as_array().unwrap();
        let has_tag = |step: &&Value| {
            step["side"] == self.side
                && (step["judgement"] == "mistake" || step["judgement"] == "blunder")
                && step["repeats"].is_null()
                && step["tags"].as_array().unwrap().contains(&tag.into())
        };
        moves.iter().filter(has_tag).count() as f64 / moves.len() as f64
    }
}

/// The priorities of a player who had some of `seats`, drawn by `seed`.
fn priorities(seats: &[Seat], seed: usize) -> Vec<Value> {
    let mut places = Vec::from_iter(0..seats.len());
    places.sort_by_key(|&place| gsa::math::mix((seed * seats.len() + place) as u64));
    let mut saved = String::new();
    for &place in &places[..GAMES_A_SET] {
        let mut game = seats[place].game.clone();
        game[seats[place].side]["name"] = "Student".into();
        saved += &format!("{game}\n");
    }
    let mut coach = gsa("none", "coach --player Student --format json");
    let plans = json_lines(&succeed(coach.arg(write("set.json", &saved))));
    plans[0]["priorities"].as_array().unwrap().clone()
}

fn report_sets(saved: &Path, tags: &[&str]) {
    let games = json_lines(&std::fs::read_to_string(saved).unwrap());
    let mut seats = Vec::new();
    for game in &games {
        seats.extend(["black", "white"].map(|side| Seat { game, side }));
    }
    seats.retain(|seat| seat.level().is_some());
    for &tag in tags {
        seats.sort_by(|a, b| b.rate(tag).total_cmp(&a.rate(tag)));
        let afflicted = seats.partition_point(|seat| seat.rate(tag) > 0.0);
        assert!(afflicted > GAMES_A_SET, "too few sides have {tag}");
        let weak = &seats[..afflicted.min(seats.len() / PLANTED_PART)];
        let found = (0..SETS).filter(|&seed| priorities(weak, seed)[0]["tag"] == tag);
        report(
            &format!("of {SETS} sets planted with {tag}, those where it is first"),
            found.count() as f64,
        );
    }
    seats.sort_by_key(Seat::level);
    let mut alarms = 0;
    for third in seats.chunks_exact(seats.len() / 3) {
        let is_clear = |priority: &Value| priority["clear"] == true;
        alarms += (0..SETS)
            .filter(|&seed| priorities(third, seed).iter().any(is_clear))
            .count();
    }
    report(
        &format!("of {} random sets, those with a clear priority", 3 * SETS),
        alarms as f64,
    );
}

/// Sets the errors of all the games' `sides` as one student's, and has them searched again.
fn report_puzzles(saved: &Path, sides: &[&str], cache: &str, deeper: &str) {
    let mut own = String::new();
    for side in sides {
        for mut game in json_lines(&std::fs::read_to_string(saved).unwrap()) {
            game[side]["name"] = "Student".into();
            own += &format!("{game}\n");
        }
    }
    let mut set = gsa(
        cache,
        &format!("puzzles --player Student --count {PUZZLES}"),
    );
    let puzzles = succeed(set.arg(write("student.json", &own)));
    let mut check = gsa(cache, &format!("analyse --format json {deeper}"));
    let checked = json_lines(&succeed(
        check.arg(write("puzzles.txt", &first_moves(&puzzles))),
    ));
    let answers = checked.iter().map(|puzzle| &puzzle["moves"][0]);
    let is_confirmed = |answer: &&Value| answer["best"] == answer["move"];
    let count = checked.len();
    report(
        &format!("of {count} puzzles, those whose answer a deeper search plays"),
        answers.clone().filter(is_confirmed).count() as f64,
    );
    let errors = answers.filter(|answer| !is_confirmed(answer) && !answer["judgement"].is_null());
    report(
        "those whose answer it calls an error",
        errors.count() as f64,
    );
}

/// Each puzzle cut after the first move of its answer.
fn first_moves(puzzles: &str) -> String {
    let go = Regex::new(r"(?s)\(;([BW]\[\w*\]).*?\n?(\(;GM|\z)").unwrap();
    let chess = Regex::new(r"(?s) \$1.*?\*\n").unwrap();
    chess
        .replace_all(&go.replace_all(puzzles, ";$1)\n$2"), " *\n")
        .into_owned()
}

fn reviewed_chess() -> PathBuf {
    use_stockfish();
    let mut analyse = gsa(
        "coach-chess",
        "analyse --format json --preset fast --shard 1/25",
    );
    write(
        "chess.json",
        &succeed(analyse.arg(data("chess/train-blitz.pgn.gz"))),
    )
}

fn chess() {
    let saved = reviewed_chess();
    report_sets(
        &saved,
        &["allows_hanging_piece", "allows_fork", "allows_mate"],
    );
    // One side's errors hold too few clear answers.
    let sides = ["white", "black"];
    report_puzzles(&saved, &sides, "coach-chess", "--depth 20 --time 60");
}

fn go() {
    use_go_network();
    // The peers are fitted on the first shards.
    let mut today = Command::new(files::in_project("models/ogs-today.sh"));
    let ogs = write("ogs.sgf", &succeed(today.arg(data("go/train-ogs.sgf.gz"))));
    let mut saved = String::new();
    for (games, shard) in [(ogs, "2/6"), (data("go/train-kgs.sgf.gz"), "2/60")] {
        let line = format!("analyse --format json --preset fast --shard {shard}");
        saved += &succeed(gsa("coach-go", &line).arg(games));
    }
    let saved = write("go.json", &saved);
    report_sets(&saved, &["loses_group", "too_small"]);
    report_puzzles(&saved, &["white"], "coach-go", "--visits 256");
}

struct Cost {
    seconds: f64,
    megabytes: f64,
}

fn cost(line: &str, input: &Path) -> Cost {
    let time = tools::debian_program("time", "usr/bin/time");
    let mut command = programs::isolated(time, &scratch("data"), &cache_folder("none"));
    command.args(["--format", "seconds: %e\nkilobytes: %M", GSA]);
    command.args(line.split(' ')).args(["--player", "Student"]);
    let stderr = programs::printed_by(command.arg(input).current_dir(scratch(""))).stderr;
    Cost {
        seconds: stat(&stderr, "seconds"),
        megabytes: stat(&stderr, "kilobytes") / 1e3,
    }
}

/// Times `coach` and `report` on saved games, beside only reading them.
fn collection() {
    let saved = std::fs::read_to_string(reviewed_chess()).unwrap();
    for count in [1000, 4000] {
        let mut games = String::new();
        for (number, mut game) in json_lines(&saved)
            .into_iter()
            .cycle()
            .take(count)
            .enumerate()
        {
            game["white"]["name"] = "Student".into();
            game["black"]["name"] = format!("Opponent {number}").into();
            games += &format!("{game}\n");
        }
        let input = write("collection.json", &games);
        let reading = cost("stats", &input).seconds;
        report(
            &format!("time of coach on {count} games, beside stats"),
            cost("coach", &input).seconds / reading,
        );
        let memory = cost("report --force --output collection.html", &input).megabytes;
        report("megabytes that report takes", memory);
        report(
            "megabytes of its page",
            std::fs::metadata(scratch("collection.html")).unwrap().len() as f64 / 1e6,
        );
    }
}
