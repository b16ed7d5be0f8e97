//! How well the budgets agree with Lichess and with a deep KataGo. Nothing is timed, so answers
//! stay cached from one run to the next.
//!
//!     cargo bench --bench agreement -- [chess] [accuracy] [brilliant] [go] [go-one-visit]

mod support;

use std::path::Path;

use regex_lite::Regex;
use serde_json::Value;
use support::statistics::mean;
use support::{
    LichessGames, correlation, fixture, gsa, json_lines, part, reference_go_games, report,
    reported_go_games, sgf_of, split_games, succeed, use_go_network, use_stockfish, write,
};

const SIDES: [&str; 2] = ["black", "white"];
const BLUNDER_NAG: &str = "$4";
/// A Go move that loses this many points is an error.
const ERROR_POINTS: f64 = 3.0;
/// The reference gives each value as a win rate and a lead.
const LEAD: usize = 1;

fn main() {
    part("chess", chess);
    part("accuracy", accuracy);
    part("brilliant", brilliant);
    part("go", go);
    part("go-one-visit", go_at_one_visit);
}

fn analyse(cache: &str, flags: &str, input: &Path) -> Vec<Value> {
    let mut command = gsa(cache, &format!("analyse --format json {flags}"));
    json_lines(&succeed(command.arg(input)))
}

fn moves(games: &[Value]) -> Vec<&Value> {
    games
        .iter()
        .flat_map(|game| game["moves"].as_array().unwrap())
        .collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

/// The first NAG on each move, in games without variations.
fn nags(pgn: &str) -> Vec<Option<String>> {
    let tags_and_comments = Regex::new(r"(?m)^\[.*$|\{[^}]*\}").unwrap();
    let mut nags: Vec<Option<String>> = Vec::new();
    for word in tags_and_comments.replace_all(pgn, "").split_whitespace() {
        if word.starts_with(char::is_alphabetic) {
            nags.push(None);
        } else if word.starts_with('$') {
            nags.last_mut().unwrap().get_or_insert(word.to_owned());
        }
    }
    nags
}

fn compare_judgements(ours: &[Value], lichess_pgn: &str) {
    let nags = nags(lichess_pgn);
    let moves = moves(ours);
    assert_eq!(nags.len(), moves.len());

    let mut their_blunders = 0;
    let mut found = 0;
    let mut our_blunders = 0;
    let mut unmarked = 0;
    let mut brilliant = 0;
    for (nag, step) in nags.iter().zip(&moves) {
        let judgement = &step["judgement"];
        if nag.as_deref() == Some(BLUNDER_NAG) {
            their_blunders += 1;
            found += usize::from(judgement == "blunder" || judgement == "mistake");
        }
        if judgement == "blunder" {
            our_blunders += 1;
            unmarked += usize::from(nag.is_none());
        }
        brilliant += usize::from(judgement == "brilliant");
    }

    let total = moves.len();
    println!("Lichess calls {their_blunders} of {total} moves blunders");
    report(
        "% of Lichess's blunders that are our blunders or mistakes",
        percent(found, their_blunders),
    );
    println!("Lichess leaves {unmarked} of our {our_blunders} blunders unmarked");
    report(
        "% of amateur moves that are brilliant",
        percent(brilliant, total),
    );
}

/// Our figure and the other's, for each side of each game.
fn paired(ours: &[Value], others: &[Value], figure: &str) -> Vec<(f64, f64)> {
    assert_eq!(ours.len(), others.len());
    let mut pairs = Vec::new();
    for (our, other) in ours.iter().zip(others) {
        for side in SIDES {
            pairs.push((number(&our[side][figure]), number(&other[side][figure])));
        }
    }
    pairs
}

fn bias(pairs: &[(f64, f64)]) -> f64 {
    mean(pairs.iter().map(|(ours, theirs)| ours - theirs))
}

fn mean_distance(pairs: &[(f64, f64)]) -> f64 {
    mean(pairs.iter().map(|(ours, theirs)| (ours - theirs).abs()))
}

fn chess() {
    use_stockfish();
    let games = LichessGames::first(20);
    let bare = write("twenty.pgn", &games.bare);
    let default = analyse("chess-default", "--preset default", &bare);
    compare_judgements(&default, &games.with_notes);
}

/// Only recent games will do, since Lichess's older evaluations are on another scale than ours.
fn accuracy() {
    use_stockfish();
    let games = LichessGames::recent(80);
    let bare = write("recent.pgn", &games.bare);
    let lichess = analyse(
        "none",
        "--evals embedded",
        &write("recent-noted.pgn", &games.with_notes),
    );
    for preset in ["default", "fast"] {
        let ours = analyse(
            &format!("chess-{preset}"),
            &format!("--preset {preset}"),
            &bare,
        );
        let accuracies = paired(&ours, &lichess, "accuracy");
        report(
            &format!("distance from Lichess's accuracy, {preset}"),
            mean_distance(&accuracies),
        );
        report(
            &format!("bias against Lichess's accuracy, {preset}"),
            bias(&accuracies),
        );
        report(
            &format!("F1 on mistakes and blunders, {preset}"),
            f1_on_judgements(&ours, &lichess),
        );
    }
}

fn f1_on_judgements(ours: &[Value], theirs: &[Value]) -> f64 {
    let serious = |games| {
        let judgements = moves(games).into_iter().map(|step| &step["judgement"]);
        Vec::from_iter(judgements.map(|judgement| judgement == "mistake" || judgement == "blunder"))
    };
    let (ours, theirs) = (serious(ours), serious(theirs));
    let shared = ours
        .iter()
        .zip(&theirs)
        .filter(|&(&our, &their)| our && their)
        .count();
    2.0 * shared as f64
        / ours
            .iter()
            .chain(&theirs)
            .filter(|&&is_serious| is_serious)
            .count() as f64
}

/// Whether the move in the game's `Sacrifice` tag is called brilliant.
fn is_sacrifice_brilliant(game: &str) -> bool {
    let tag = Regex::new(r#"\[Sacrifice "((\d+)\.+ (\S+))"\]"#).unwrap();
    let (_, [sacrifice, move_number, san]) = tag.captures(game).unwrap().extract();
    let flags = format!("--moves {move_number}");
    let analyses = analyse("chess-default", &flags, &write("famous.pgn", game));
    let step = moves(&analyses)
        .into_iter()
        .find(|step| step["move"] == san && !step["eval"].is_null())
        .unwrap();
    println!("  {sacrifice}: {} {}", step["judgement"], step["sacrifice"]);
    step["judgement"] == "brilliant"
}

fn brilliant() {
    use_stockfish();
    let pgn = std::fs::read_to_string(fixture("chess/famous.pgn")).unwrap();
    let games = split_games(&pgn, "Event");
    let found = games
        .iter()
        .filter(|game| is_sacrifice_brilliant(game))
        .count();
    println!("{found} of {} famous sacrifices are brilliant", games.len());
}

/// The F1 score of our errors, if those of the deep search are the true ones.
fn f1_on_errors(ours: &[Value], deep: &[Value]) -> f64 {
    let mut our_errors = 0;
    let mut deep_errors = 0;
    let mut shared = 0;
    for (our_game, deep_game) in ours.iter().zip(deep) {
        let our_moves = our_game["moves"].as_array().unwrap();
        let deep_moves = deep_game["moves"].as_array().unwrap();
        for (our, deep) in our_moves.iter().zip(deep_moves) {
            let our_loss = our["loss"].as_f64().unwrap_or(0.0);
            let deep_loss = number(&deep["best"][LEAD]) - number(&deep["played"][LEAD]);
            our_errors += usize::from(our_loss >= ERROR_POINTS);
            deep_errors += usize::from(deep_loss >= ERROR_POINTS);
            shared += usize::from(our_loss >= ERROR_POINTS && deep_loss >= ERROR_POINTS);
        }
    }
    2.0 * shared as f64 / (our_errors + deep_errors) as f64
}

fn compare_with_deep_search(what: &str, deep: &[Value], flags: &str) {
    // The smaller budgets ask a part of the default's questions, so all share one cache.
    let ours = analyse("go-default", flags, &write("go.sgf", &sgf_of(deep)));
    let scores = paired(&ours, deep, "gss");
    report(&format!("{what}, GSS correlation"), correlation(&scores));
    report(&format!("{what}, GSS mean error"), mean_distance(&scores));
    report(&format!("{what}, F1"), f1_on_errors(&ours, deep));
}

fn go() {
    use_go_network();
    let games = reported_go_games();
    compare_with_deep_search("Go, default", &games, "--preset default");
    compare_with_deep_search("Go, fast", &games, "--preset fast");
}

fn go_at_one_visit() {
    use_go_network();
    let games = reference_go_games();
    compare_with_deep_search("all reference games at one visit", &games, "--visits 1");
}
