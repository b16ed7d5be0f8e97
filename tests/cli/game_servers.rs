//! Lichess, Chess.com and OGS on loopback, as their documentation and their trackers describe them.

use std::sync::{Arc, Mutex, MutexGuard};

use chrono::{DateTime, Days, Utc};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use crate::sandbox::club_games;
use crate::support::server::{Request, Response, respond};

const OGS_PAGE_SIZE: usize = 10;
/// These two are a hundred and ten thousand on the real servers.
const OGS_LAST_PAGE: usize = 3;
const MOST_FILTERED_ON_LICHESS: usize = 25;

/// Ann's game with this number. She plays one every third day from 1 September 2026 on, and has
/// White in the even ones.
#[derive(Clone, Copy)]
struct Game(u64);

impl Game {
    fn moment(self) -> DateTime<Utc> {
        "2026-09-01T12:00:00Z".parse::<DateTime<Utc>>().unwrap() + Days::new(3 * self.0)
    }

    fn id(self) -> u64 {
        10_000_000 + self.0
    }

    fn uuid(self) -> String {
        format!("893e98a9-f697-11ef-89e5-0000{}", self.id())
    }

    fn white_and_black(self) -> [&'static str; 2] {
        if self.0.is_multiple_of(2) {
            ["Ann", "Max"]
        } else {
            ["Max", "Ann"]
        }
    }

    fn pgn(self, site: &str) -> String {
        let [white, black] = self.white_and_black();
        let date = self.moment().format("%Y.%m.%d").to_string();
        let game = club_games(white, black, 1).replace("2026.11.01", &date);
        let others = game
            .trim()
            .lines()
            .filter(|line| !line.starts_with("[Site"));
        let tags = format!("\n[Site \"{site}\"]\n[UTCDate \"{date}\"]\n[UTCTime \"12:00:00\"]\n");
        Vec::from_iter(others).join("\n").replacen('\n', &tags, 1) + "\n\n\n"
    }

    fn sgf(self) -> String {
        let [white, black] = self.white_and_black();
        let date = self.moment().date_naive();
        format!(
            "(;GM[1]SZ[9]RU[Japanese]KM[6.5]DT[{date}]PB[{black}]PW[{white}]RE[B+R];B[ee];W[cc])"
        )
    }
}

/// Changes the reply to a request.
type Fault = Box<dyn FnMut(&Request, Response) -> Response + Send>;

#[derive(Default)]
pub struct State {
    pub game_count: u64,
    /// Lichess lists it only on request, and OGS wants a login for it.
    pub unfinished: Option<u64>,
    pub fault: Option<Fault>,
    pub requests: Vec<Request>,
    /// The number of each game whose moves were sent.
    pub sent: Vec<u64>,
}

pub struct Servers {
    pub origin: String,
    state: Arc<Mutex<State>>,
}

impl Servers {
    /// Beside Ann, each knows "newcomer", who has no games.
    pub fn with_games(game_count: u64) -> Servers {
        let state = Arc::new(Mutex::new(State {
            game_count,
            ..State::default()
        }));
        let shared = state.clone();
        let origin = respond(move |request| {
            let mut state = shared.lock().unwrap();
            state.requests.push(request.clone());
            let response = state.answer(request).unwrap_or(Response::empty(404));
            match &mut state.fault {
                Some(fault) => fault(request, response),
                None => response,
            }
        });
        Servers { origin, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn fail(&self, fault: impl FnMut(&Request, Response) -> Response + Send + 'static) {
        self.state().fault = Some(Box::new(fault));
    }

    /// The numbers of the games sent since the last call, in order.
    pub fn take_sent(&self) -> Vec<u64> {
        let mut sent = std::mem::take(&mut self.state().sent);
        sent.sort();
        sent
    }
}

pub fn variables(origin: &str) -> String {
    format!("GSA_LICHESS_URL={origin} GSA_CHESSCOM_URL={origin} GSA_OGS_URL={origin}")
}

fn json_response(value: Value) -> Option<Response> {
    Some(Response::ok(value.to_string()))
}

fn number(request: &Request, name: &str) -> Option<i64> {
    request.parameters.get(name)?.parse().ok()
}

impl State {
    fn answer(&mut self, request: &Request) -> Option<Response> {
        let parts: Vec<&str> = request
            .path
            .split('/')
            .filter(|part| !part.is_empty())
            .collect();
        match parts[..] {
            ["api", "games", "user", _] if !request.headers["user-agent"].contains('(') => None,
            ["api", "user", "closed"] => json_response(json!({"id": "closed", "disabled": true})),
            ["api", "user", name] => json_response(json!({"count": self.games_of(name)?.len()})),
            ["api", "broadcast", "tour1234.pgn"] => Some(Response::ok(club_games("Ann", "Max", 3))),
            ["api", "games", "user", name] => self.lichess_games(name, request),
            ["game", "export", id] => Some(Response::ok(self.lichess_pgn(self.game(id)?))),
            ["api", "study", "study123.pgn"] => Some(Response::ok(club_games("Ann", "Max", 2))),
            ["pub", "player", name, "games", "archives"] => self
                .chesscom_months(name)
                .or_else(|| Some(chesscom_fault(&format!("User \"{name}\" not found.")))),
            ["pub", "player", name, "games", year, month] => {
                self.chesscom_month(name, &format!("{year}/{month}"), request)
            }
            ["callback", "live", "game", id] => json_response(json!({"game": {
                "endTime": self.game(id)?.moment().timestamp(),
                "pgnHeaders": {"White": self.game(id)?.white_and_black()[0]},
            }})),
            ["api", "v1", "players"] => ogs_players(request),
            ["api", "v1", "players", "1"] => json_response(json!({"id": 1, "username": "Ann"})),
            ["api", "v1", "players", id, "games"] => self.ogs_games(id, request),
            ["api", "v1", "games", id, "sgf"] => {
                let game = self.game(id)?;
                if self.unfinished == Some(game.0) {
                    return Some(Response::empty(403));
                }
                self.sent.push(game.0);
                Some(Response::ok(game.sgf()))
            }
            _ => None,
        }
    }

    fn game(&self, id: &str) -> Option<Game> {
        (0..self.game_count)
            .map(Game)
            .find(|game| game.id().to_string() == id || game.uuid() == id)
    }

    /// The oldest first.
    fn games_of(&self, name: &str) -> Option<Vec<Game>> {
        match name.to_lowercase().as_str() {
            "ann" => Some((0..self.game_count).map(Game).collect()),
            "newcomer" => Some(Vec::new()),
            _ => None,
        }
    }

    fn lichess_pgn(&mut self, game: Game) -> String {
        self.sent.push(game.0);
        let pgn = game.pgn(&format!("https://lichess.org/{}", game.id()));
        if self.unfinished == Some(game.0) {
            pgn.replace("0-1", "*")
        } else {
            pgn
        }
    }

    fn lichess_games(&mut self, name: &str, request: &Request) -> Option<Response> {
        let since = number(request, "since").unwrap_or(0);
        let times = since..=number(request, "until").unwrap_or(i64::MAX);
        let mut games = self.games_of(name)?;
        games.retain(|game| {
            times.contains(&game.moment().timestamp_millis())
                && (self.unfinished != Some(game.0) || request.parameters.contains_key("ongoing"))
        });
        let mut most = number(request, "max").unwrap_or(i64::MAX) as usize;
        if request.parameters.contains_key("color") || request.parameters.contains_key("perfType") {
            most = most.min(MOST_FILTERED_ON_LICHESS);
        }
        let newest = games.into_iter().rev().take(most);
        Some(Response::ok(String::from_iter(
            newest.map(|game| self.lichess_pgn(game)),
        )))
    }

    fn chesscom_months(&self, name: &str) -> Option<Response> {
        let mut addresses = Vec::new();
        for game in self.games_of(name)? {
            let month = game.moment().format("%Y/%m");
            addresses.push(format!(
                "https://api.chess.com/pub/player/{name}/games/{month}"
            ));
        }
        addresses.dedup();
        json_response(json!({"archives": addresses}))
    }

    fn chesscom_month(&mut self, name: &str, month: &str, request: &Request) -> Option<Response> {
        let mut games = self.games_of(name)?;
        games.retain(|game| game.moment().format("%Y/%m").to_string() == month);
        let etag = format!("\"{month}-{}\"", games.len());
        if request.headers.get("if-none-match") == Some(&etag) {
            return Some(Response::empty(304));
        }
        let mut listed =
            vec![json!({"url": "https://www.chess.com/game/live/1", "rules": "bughouse"})];
        for game in games {
            self.sent.push(game.0);
            listed.push(json!({
                "url": format!("https://www.chess.com/game/live/{}", game.id()),
                "uuid": game.uuid(),
                "pgn": game.pgn("Chess.com"),
                "end_time": game.moment().timestamp(),
            }));
        }
        Some(json_response(json!({"games": listed}))?.with("ETag", etag))
    }

    fn ogs_games(&self, player: &str, request: &Request) -> Option<Response> {
        assert_eq!(request.parameters["ordering"], "-ended");
        let mut games = self.games_of(if player == "1" { "ann" } else { "newcomer" })?;
        if let Some(before) = request.parameters.get("ended__lt") {
            let before: DateTime<Utc> = before.replace("%3A", ":").parse().unwrap();
            games.retain(|game| game.moment() < before);
        }
        let page = number(request, "page")? as usize;
        if page > OGS_LAST_PAGE {
            return Some(Response::empty(400));
        }
        let mut listed = Vec::new();
        for game in games
            .iter()
            .rev()
            .skip((page - 1) * OGS_PAGE_SIZE)
            .take(OGS_PAGE_SIZE)
        {
            listed.push(json!({"id": game.id(), "ended": game.moment(), "annulled": false}));
        }
        let next = (page * OGS_PAGE_SIZE < games.len()).then_some("https://online-go.com/next");
        json_response(json!({"next": next, "results": listed}))
    }
}

/// Chess.com answers its own errors as it does an unknown player.
pub fn chesscom_fault(message: &str) -> Response {
    Response {
        status: 404,
        ..Response::ok(json!({"code": 0, "message": message}).to_string())
    }
}

/// A search by `username` minds case.
fn ogs_players(request: &Request) -> Option<Response> {
    let exact = request.parameters.get("username");
    let sought = exact.or(request.parameters.get("username__istartswith"))?;
    let sought = percent_decode_str(sought).decode_utf8().ok()?;
    let mut players = vec![(3, "Anne"), (1, "Ann"), (2, "newcomer"), (1, "../a &b")];
    players.retain(|&(_, name)| match exact {
        Some(_) => name == sought,
        None => name.to_lowercase().starts_with(&sought.to_lowercase()),
    });
    let players = players
        .iter()
        .map(|(id, name)| json!({"id": id, "username": name}));
    json_response(json!({"next": null, "results": Vec::from_iter(players)}))
}
