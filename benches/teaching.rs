//! How often a review explains an error, and whether its claims hold. Nothing is timed.
//!
//!     cargo bench --bench teaching -- [chess] [go]

mod support;

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use gsa::go::Size;
use regex_lite::Regex;
use serde_json::{Value, json};
use support::engines::go_network;
use support::{
    LichessGames, gsa, json_lines, part, report, reported_go_games, scratch, sgf_of, succeed,
    use_go_network, use_stockfish, write,
};

const GAMES: usize = 20;
const VISITS: u32 = 128;
const MOST_CLAIMS: usize = 100;
const CONFIG: &str = "numAnalysisThreads = 8\nnumSearchThreadsPerAnalysisThread = 1\nnnMaxBatchSize = 16\nreportAnalysisWinratesAs = BLACK\n";

fn main() {
    part("chess", chess);
    part("go", go);
}

fn analyse(cache: &str, input: &Path) -> Vec<Value> {
    json_lines(&succeed(gsa(cache, "analyse --format json").arg(input)))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

fn report_explained(games: &[Value]) {
    let place = Regex::new(r"[a-h][1-8]|[A-T]\d|O-O").unwrap();
    let moves = games.iter().flat_map(|game| list(&game["moves"]));
    let errors: Vec<&Value> = moves
        .filter(|step| step["judgement"] == "mistake" || step["judgement"] == "blunder")
        .collect();
    let explained = errors
        .iter()
        .filter(|error| place.is_match(&error["reasons"].to_string()));
    let what = format!(
        "% of {} mistakes and blunders with a reason that names a place",
        errors.len()
    );
    report(&what, percent(explained.count(), errors.len()));
}

fn chess() {
    use_stockfish();
    let games = analyse(
        "chess-default",
        &write("recent.pgn", &LichessGames::recent(GAMES).bare),
    );
    report_explained(&games);
    let moves: Vec<&Value> = games.iter().flat_map(|game| list(&game["moves"])).collect();
    let brilliant = moves.iter().filter(|step| step["judgement"] == "brilliant");
    report(
        "% of moves that are brilliant",
        percent(brilliant.count(), moves.len()),
    );
}

/// That the stone at `point` lives, or dies, if `action` is played in place of the game's move.
struct Fate {
    action: Value,
    point: String,
    is_black: bool,
    lives: bool,
}

/// A reason about life and death, which holds if all of its fates do.
struct Claim<'a> {
    game: &'a Value,
    index: usize,
    reason: &'a str,
    fates: Vec<Fate>,
}

fn claims(game: &Value) -> Vec<Claim<'_>> {
    let mut claims = Vec::new();
    for (index, step) in list(&game["moves"]).iter().enumerate() {
        for (fact, reason) in list(&step["facts"]).iter().zip(list(&step["reasons"])) {
            // Whether the stones live after the played move, and after the best one.
            let lives = match fact["tag"].as_str().unwrap() {
                "loses_group" => [Some(false), None],
                "loses_race" => [Some(false), Some(true)],
                "misses_kill" => [None, Some(false)],
                "adds_to_dead_stones" | "attacks_dead_stones" => [Some(false), Some(false)],
                _ => continue,
            };
            let reason = reason.as_str().unwrap();
            let (colour, point) = (&fact["owner"], fact["stones"][0].as_str().unwrap());
            let mut fates = Vec::new();
            for (action, lives) in [&step["move"], &step["best"]].into_iter().zip(lives) {
                fates.extend(lives.map(|lives| Fate {
                    action: action.clone(),
                    point: point.into(),
                    is_black: colour == "black",
                    lives,
                }));
            }
            claims.push(Claim {
                game,
                index,
                reason,
                fates,
            });
        }
    }
    claims
}

impl Claim<'_> {
    fn id(&self, fate: &Fate) -> String {
        format!("{} {} {}", self.game["index"], self.index, fate.action)
    }

    fn query(&self, fate: &Fate) -> Value {
        let game = self.game;
        let steps = &list(&game["moves"])[..=self.index];
        let mut moves: Vec<Value> = steps
            .iter()
            .map(|step| json!([step["side"], step["move"]]))
            .collect();
        moves[self.index][1] = fate.action.clone();
        let mut stones = Vec::new();
        for side in ["black", "white"] {
            stones.extend(
                list(&game["setup"][side])
                    .iter()
                    .map(|point| json!([side, point])),
            );
        }
        json!({
            "id": self.id(fate), "initialStones": stones, "moves": moves,
            "rules": game["rules"], "komi": game["komi"],
            "boardXSize": game["width"], "boardYSize": game["height"],
            "maxVisits": VISITS, "includeOwnership": true,
        })
    }

    fn holds(&self, ownership: &HashMap<String, Value>) -> bool {
        let size = Size::parse(&format!("{}x{}", self.game["width"], self.game["height"])).unwrap();
        self.fates.iter().all(|fate| {
            let index = size.index(size.parse_point(&fate.point).unwrap());
            let is_blacks = ownership[&self.id(fate)][index].as_f64().unwrap() > 0.0;
            (is_blacks == fate.is_black) == fate.lives
        })
    }
}

/// By the id of each query.
fn search(katago: &Path, claims: &[&Claim]) -> HashMap<String, Value> {
    let mut queries = HashMap::new();
    for claim in claims {
        for fate in &claim.fates {
            queries.insert(claim.id(fate), format!("{}\n", claim.query(fate)));
        }
    }
    let input = write("claims.jsonl", &queries.into_values().collect::<String>());
    let mut command = Command::new(katago);
    command
        .args(["analysis", "-config"])
        .arg(write("claims.cfg", CONFIG));
    command
        .arg("-model")
        .arg(go_network())
        .current_dir(scratch(""));
    let output = command.stdin(File::open(input).unwrap()).output().unwrap();
    let mut ownership = HashMap::new();
    for answer in json_lines(&String::from_utf8_lossy(&output.stdout)) {
        ownership.insert(
            answer["id"].as_str().unwrap().to_owned(),
            answer["ownership"].clone(),
        );
    }
    ownership
}

fn go() {
    use_go_network();
    let katago = &support::engines::katago().program;
    let games = analyse(
        "go-default",
        &write("go.sgf", &sgf_of(&reported_go_games()[..GAMES])),
    );
    report_explained(&games);

    let all: Vec<Claim> = games.iter().flat_map(claims).collect();
    let sample: Vec<&Claim> = all
        .iter()
        .step_by(all.len().div_ceil(MOST_CLAIMS))
        .collect();
    let ownership = search(katago, &sample);
    let failed: Vec<_> = sample
        .iter()
        .filter(|claim| !claim.holds(&ownership))
        .collect();
    for claim in &failed {
        println!(
            "  game {}, move {}: {}",
            claim.game["index"],
            claim.index + 1,
            claim.reason
        );
    }
    let what = format!(
        "% of {} claims of life and death that hold, out of {}",
        sample.len(),
        all.len()
    );
    report(&what, percent(sample.len() - failed.len(), sample.len()));
}
