//! Whether `gsa coach` finds a weakness that is there and none that is not, whether it tells one
//! player from another, whether the puzzles serve it and hold up, and what a large collection costs.
//!
//!     cargo bench --bench coaching -- [chess] [go] [collection]

mod support;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gsa::chess::ChessGame;
use gsa::go::GoGame;
use gsa::record::Measures;
use regex_lite::Regex;
use serde_json::Value;
use support::{
    GSA, cache_folder, data, gsa, json_lines, part, programs, report, scratch, split_games, stat,
    succeed, tools, unpack, use_go_network, use_stockfish, write,
};

const GAMES_A_SET: usize = 40;
const SETS: usize = 20;
/// A planted set is drawn from the one side in so many that has the weakness most.
const PLANTED_PART: usize = 4;
/// Each player's games are halved in so many ways.
const HALVINGS: usize = 20;
const PUZZLES: usize = 100;
/// Two for each of three priorities.
const LEAST_PUZZLES: usize = 6;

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

/// The `count` games' places in an order that `seed` gives.
fn shuffled(count: usize, seed: usize) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by_key(|&place| gsa::math::mix((seed * count + place) as u64));
    places
}

/// The `seats` as one student's games, in saved JSON.
fn as_students<'a>(seats: impl IntoIterator<Item = &'a Seat<'a>>) -> PathBuf {
    let mut saved = String::new();
    for seat in seats {
        let mut game = seat.game.clone();
        game[seat.side]["name"] = "Student".into();
        saved += &format!("{game}\n");
    }
    write("set.json", &saved)
}

/// None is below the peers' rate.
fn priorities(seats: &[Seat], places: &[usize]) -> Vec<Value> {
    let mut coach = gsa("none", "coach --player Student --format json --no-maia");
    let saved = as_students(places.iter().map(|&place| &seats[place]));
    let priorities = json_lines(&succeed(coach.arg(saved)))[0]["priorities"].take();
    let priorities = priorities.as_array().unwrap().clone();
    let is_above = |own: &Value| own["rate"].as_f64() > own["peer_rate"].as_f64();
    assert!(priorities.iter().all(is_above), "{priorities:?}");
    priorities
}

fn first_habit(seats: &[Seat], places: &[usize]) -> Option<Value> {
    Some(priorities(seats, places).first()?["habit"].clone())
}

fn seats_of(games: &[Value]) -> Vec<Seat<'_>> {
    let both = |game| ["black", "white"].map(|side| Seat { game, side });
    games.iter().flat_map(both).collect()
}

fn report_sets<G: Measures>(games: &[Value], tags: &[&str]) {
    let mut seats = seats_of(games);
    seats.retain(|seat| seat.level().is_some());
    let drawn = |seats: &[Seat], seed| shuffled(seats.len(), seed)[..GAMES_A_SET].to_vec();
    for &tag in tags {
        seats.sort_by(|a, b| b.rate(tag).total_cmp(&a.rate(tag)));
        let afflicted = seats.partition_point(|seat| seat.rate(tag) > 0.0);
        assert!(afflicted > GAMES_A_SET, "too few sides have {tag}");
        let weak = &seats[..afflicted.min(seats.len() / PLANTED_PART)];
        let habit = G::HABITS
            .of_tag(tag)
            .map(|fault| Value::from(fault.habit.name));
        let found = (0..SETS).filter(|&seed| first_habit(weak, &drawn(weak, seed)) == habit);
        report(
            &format!("of {SETS} sets planted with {tag}, those where its habit is first"),
            found.count() as f64,
        );
    }
    seats.sort_by_key(Seat::level);
    let mut alarms = 0;
    for third in seats.chunks_exact(seats.len() / 3) {
        let is_clear = |priority: &Value| priority["clear"] == true;
        alarms += (0..SETS)
            .filter(|&seed| priorities(third, &drawn(third, seed)).iter().any(is_clear))
            .count();
    }
    report(
        &format!("of {} random sets, those with a clear priority", 3 * SETS),
        alarms as f64,
    );
}

/// One player's first games, reviewed.
struct Regular {
    name: String,
    games: Vec<Value>,
}

impl Regular {
    /// Everyone who has enough of the `games`. The corpus's aliases start with a `p`.
    fn all(games: &[String], cache: &str, flags: &str) -> Vec<Regular> {
        let names = Regex::new(r#"(?:\[White "|\[Black "|P[BW]\[)(p\w+)"#).unwrap();
        let mut by_name: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for game in games {
            for found in names.captures_iter(game) {
                by_name.entry(found[1].into()).or_default().push(game);
            }
        }
        let review = |(name, own): (String, Vec<&str>)| {
            let input = write("regular.txt", &own.get(..GAMES_A_SET)?.join("\n"));
            let mut analyse = gsa(
                cache,
                &format!("analyse --format json --player {name} {flags}"),
            );
            Some(Regular {
                name,
                games: json_lines(&succeed(analyse.arg(input))),
            })
        };
        by_name.into_iter().filter_map(review).collect()
    }

    fn seats(&self) -> Vec<Seat<'_>> {
        let mut seats = seats_of(&self.games);
        seats.retain(|seat| seat.game[seat.side]["name"] == *self.name);
        seats
    }
}

/// Halves without a priority agree with nothing.
fn report_agreement(players: &[Regular]) {
    let (mut same, mut different) = (0, 0);
    for seed in 0..HALVINGS {
        let halve = |player: &Regular| {
            let seats = player.seats();
            let places = shuffled(seats.len(), seed);
            let (one, other) = places.split_at(places.len() / 2);
            [one, other].map(|half| first_habit(&seats, half))
        };
        let firsts = Vec::from_iter(players.iter().map(halve));
        for (place, [one, _]) in firsts
            .iter()
            .enumerate()
            .filter(|(_, [one, _])| one.is_some())
        {
            let agreeing = firsts.iter().filter(|[_, other]| other == one).count();
            let own = usize::from(firsts[place][1] == *one);
            same += own;
            different += agreeing - own;
        }
    }
    let count = players.len();
    let same = same as f64 / (HALVINGS * count) as f64;
    let different = different as f64 / (HALVINGS * count * (count - 1)) as f64;
    report(
        &format!("two halves of one of {count} players' games, agreeing on the first priority"),
        same,
    );
    report("halves of two players' games", different);
    report("one against the other", same / different);
}

/// Sets each player a few puzzles, counts those for their priorities, and has them searched again.
fn report_puzzles(players: &[Regular], cache: &str, deeper: &str) {
    let count = PUZZLES.div_ceil(players.len()).max(LEAST_PUZZLES);
    let (mut puzzles, mut students, mut served) = (String::new(), 0, 0);
    for player in players {
        let seats = player.seats();
        let mut teachable = priorities(&seats, &shuffled(seats.len(), 0));
        teachable.retain(|priority| priority["habit"] != "losing_on_time");
        let mut set = gsa(
            cache,
            &format!("puzzles --player Student --no-maia --count {count}"),
        );
        let own = succeed(set.arg(as_students(&seats)));
        let has_two = |priority: &Value| {
            let title = regex_lite::escape(priority["title"].as_str().unwrap());
            Regex::new(&format!(r#"(Event "|GN\[)Student: {title}"#))
                .unwrap()
                .find_iter(&own)
                .count()
                >= 2
        };
        students += usize::from(!teachable.is_empty());
        served += usize::from(!teachable.is_empty() && teachable.iter().all(has_two));
        puzzles += &own;
    }
    report(
        &format!("of {students} students with such priorities, those with two puzzles for each"),
        served as f64,
    );
    report_answers(&puzzles, cache, deeper);
}

fn report_answers(puzzles: &str, cache: &str, deeper: &str) {
    let mut check = gsa(cache, &format!("analyse --format json {deeper}"));
    let checked = json_lines(&succeed(
        check.arg(write("puzzles.txt", &first_moves(puzzles))),
    ));
    let answers = checked.iter().map(|puzzle| &puzzle["moves"][0]);
    let is_best = |answer: &&Value| answer["best"] == answer["move"];
    let is_error = |answer: &&Value| {
        ["inaccuracy", "mistake", "blunder"]
            .iter()
            .any(|&own| answer["judgement"] == own)
    };
    let survivors = answers
        .clone()
        .filter(|answer| is_best(answer) || !is_error(answer));
    report(
        &format!(
            "of {} answers, those in which a deeper search finds no error",
            checked.len()
        ),
        survivors.count() as f64,
    );
    report(
        "those that it plays itself",
        answers.filter(is_best).count() as f64,
    );
}

/// Each puzzle cut after the first move of its answer.
fn first_moves(puzzles: &str) -> String {
    let go = Regex::new(r"(?s)\(;([BW]\[\w*\]).*?\n?(\(;GM|\z)").unwrap();
    let chess = Regex::new(r"(?s)\s\$1.*?\*\n").unwrap();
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
    let games = json_lines(&std::fs::read_to_string(reviewed_chess()).unwrap());
    report_sets::<ChessGame>(
        &games,
        &["allows_hanging_piece", "allows_fork", "allows_mate"],
    );
    let all = split_games(&unpack(&data("chess/train-evals.pgn.gz")), "Event");
    let players = Regular::all(&all, "coach-chess", "--evals auto --depth 10 --no-maia");
    report_agreement(&players);
    report_puzzles(&players, "coach-chess", "--depth 20 --time 60");
}

fn go() {
    use_go_network();
    // The peers are fitted on another shard of these. Of the Fox games below, they hold one in 43.
    let mut analyse = gsa(
        "coach-go",
        "analyse --format json --preset fast --shard 2/20",
    );
    let games = json_lines(&succeed(analyse.arg(data("go/train-kgs.sgf.gz"))));
    report_sets::<GoGame>(&games, &["loses_group", "too_small", "allows_cut"]);
    let all = Vec::from_iter(
        unpack(&data("go/train-fox.sgf.gz"))
            .lines()
            .map(String::from),
    );
    let players = Regular::all(&all, "coach-go", "--preset fast");
    report_agreement(&players);
    report_puzzles(&players, "coach-go", "--visits 256");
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
