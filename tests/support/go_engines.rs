//! Asking the built-in engine and KataGo the same questions, and comparing their answers.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use gsa::go::{GoGame, Rules};
use serde_json::{Value, json};

use super::engines;
use super::files::in_project;
use super::programs::{GSA, isolated};

const RULES: [Rules; 8] = [
    Rules::Japanese,
    Rules::Chinese,
    Rules::Aga,
    Rules::NewZealand,
    Rules::Ing,
    Rules::TrompTaylor,
    Rules::StoneScoring,
    Rules::AncientTerritory,
];
const KOMIS: [f64; 5] = [6.5, 7.0, 7.5, 0.5, -4.0];

pub fn built_in(cores: usize) -> Command {
    let mut command = isolated(GSA, Path::new("/nowhere"), Path::new("/nowhere"));
    command.args(["go-engine", "--jobs", &cores.to_string(), "--model"]);
    command.arg(engines::go_network());
    command
}

/// With gsa's settings, for boards up to 19x19.
pub fn katago(cores: usize, more_settings: &str) -> Command {
    let mut command = Command::new(&engines::katago().program);
    command.arg("analysis");
    command.arg("-model").arg(engines::go_network());
    command.args(["-config", &in_project("config/katago.cfg")]);
    command.arg("-override-config").arg(format!(
        "reportAnalysisWinratesAs=BLACK,nnMaxBatchSize=16,numAnalysisThreads={},\
         numEigenThreadsPerModel={cores}{more_settings}",
        4 * cores
    ));
    command
}

/// The position after so many `moves` of the game, at one visit.
pub fn query(game: &GoGame, moves: usize) -> Value {
    let name = |point| game.size.name(point);
    let stones = game.start.stones();
    let moves = game.moves[..moves].iter();
    json!({
        "boardXSize": game.size.width,
        "boardYSize": game.size.height,
        "initialStones": Vec::from_iter(stones.map(|(side, point)| (side.letter(), name(Some(point))))),
        "initialPlayer": game.moves[0].side.letter(),
        "moves": Vec::from_iter(moves.map(|step| (step.side.letter(), name(step.point)))),
        "rules": game.rules.name(),
        "komi": game.komi,
        "whiteHandicapBonus": "0",
        "maxVisits": 1,
    })
}

/// Any position of the game, under any rules and komi, and now and then after a pass.
pub fn random_query(game: &GoGame, random: &mut fastrand::Rng) -> Value {
    let moves = random.usize(1..=game.moves.len());
    let mut query = query(game, moves);
    if random.u8(..8) == 0 {
        let pass = json!([(!game.moves[moves - 1].side).letter(), "pass"]);
        query["moves"].as_array_mut().unwrap().push(pass);
    }
    query["rules"] = random.choice(RULES).unwrap().name().into();
    query["komi"] = random.choice(KOMIS).into();
    query["includePolicy"] = true.into();
    query["includeOwnership"] = true.into();
    query
}

pub struct Running {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Running {
    /// Returns once the engine has loaded its network.
    pub fn start(command: &mut Command) -> Running {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.stderr(Stdio::null()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut running = Running { child, replies };
        running.ask(&[json!({"action": "query_version"})]);
        running
    }

    /// In the order of the queries.
    pub fn ask(&mut self, queries: &[Value]) -> Vec<Value> {
        let input = self.child.stdin.as_mut().unwrap();
        let mut answers = vec![Value::Null; queries.len()];
        std::thread::scope(|scope| {
            scope.spawn(|| {
                for (id, mut query) in queries.iter().cloned().enumerate() {
                    query["id"] = id.to_string().into();
                    input.write_all(format!("{query}\n").as_bytes()).unwrap();
                }
            });
            for line in self.replies.by_ref().lines().take(queries.len()) {
                let answer: Value = serde_json::from_str(&line.unwrap()).unwrap();
                let id: usize = answer["id"].as_str().unwrap().parse().unwrap();
                answers[id] = answer;
            }
        });
        answers
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// The shares of the positions in which two engines agree.
#[derive(Debug)]
pub struct Agreement {
    /// Within 0.3 points of lead, 0.01 of win rate, and 0.05 of every point's ownership.
    pub values: f64,
    pub favourite: f64,
}

impl Agreement {
    pub fn of(ours: &[Value], theirs: &[Value]) -> Agreement {
        let numbers = |value: &Value| -> Vec<f64> {
            serde_json::from_value(value.clone()).unwrap_or_else(|_| vec![value.as_f64().unwrap()])
        };
        let is_within = |(one, other): (&Value, &Value), pointer, tolerance| {
            let [one, other] = [one, other].map(|answer| numbers(answer.pointer(pointer).unwrap()));
            one.len() == other.len()
                && one
                    .iter()
                    .zip(other)
                    .all(|(a, b)| (a - b).abs() <= tolerance)
        };
        let favourite = |answer: &Value| {
            let priors = numbers(&answer["policy"]);
            (0..priors.len()).max_by(|&a, &b| priors[a].total_cmp(&priors[b]))
        };
        let pairs = || ours.iter().zip(theirs);
        let close = pairs().filter(|&pair| {
            is_within(pair, "/rootInfo/scoreLead", 0.3)
                && is_within(pair, "/rootInfo/winrate", 0.01)
                && is_within(pair, "/ownership", 0.05)
        });
        let alike = pairs().filter(|(one, other)| favourite(one) == favourite(other));
        Agreement {
            values: close.count() as f64 / ours.len() as f64,
            favourite: alike.count() as f64 / ours.len() as f64,
        }
    }
}
