//! A running `gsa open`, and plain HTTP to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const PATIENCE: Duration = Duration::from_secs(180);

/// It is killed when it is dropped.
pub struct Live {
    pub child: Child,
    pub address: String,
    /// "127.0.0.1:PORT".
    pub host: String,
    pub token: String,
}

pub struct Reply {
    pub status: u16,
    pub body: String,
}

impl Live {
    pub fn start(command: &mut Command) -> Live {
        let command = command.stdout(Stdio::piped()).stderr(Stdio::inherit());
        let mut child = command.spawn().unwrap();
        let mut address = String::new();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        stdout.read_line(&mut address).unwrap();
        let parts = Vec::from_iter(address.trim().split('/'));
        assert!(parts.len() > 3, "no address: {address}");
        Live {
            host: parts[2].into(),
            token: parts[3].into(),
            address: address.trim().into(),
            child,
        }
    }

    /// The id of the game that the address leads to.
    pub fn game(&self) -> &str {
        self.address.split_once("#game/").unwrap().1
    }

    /// `head` is the request's first line and its headers.
    pub fn open(&self, head: &str, body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let length = match head.contains("Content-Length") {
            true => String::new(),
            false => format!("Content-Length: {}\r\n", body.len()),
        };
        let head = format!("{head}\r\n{length}Connection: close\r\n\r\n");
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    pub fn send(&self, head: &str, body: &[u8]) -> Reply {
        let mut text = String::new();
        // A refusal may close the connection before the body is read.
        self.open(head, body).read_to_string(&mut text).ok();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply {
            status: head[9..12].parse().unwrap(),
            body: body.into(),
        }
    }

    /// As the page would send it, for a `path` after the token.
    pub fn head(&self, method: &str, path: &str) -> String {
        let Live { host, token, .. } = self;
        format!("{method} /{token}/{path} HTTP/1.1\r\nHost: {host}")
    }

    /// Dropping the stream abandons the question.
    pub fn begin(&self, name: &str, question: Value) -> TcpStream {
        let body = json!({ name: question }).to_string();
        self.open(&self.head("POST", "api"), body.as_bytes())
    }

    /// The answer, or the trouble.
    pub fn try_ask(&self, name: &str, question: Value) -> Result<Value, Value> {
        let body = json!({ name: question }).to_string();
        let reply = self.send(&self.head("POST", "api"), body.as_bytes());
        let mut whole: Value = serde_json::from_str(&reply.body).unwrap();
        match reply.status {
            200 => Ok(whole[name].take()),
            _ => Err(whole["trouble"].take()),
        }
    }

    #[track_caller]
    pub fn ask(&self, name: &str, question: Value) -> Value {
        self.try_ask(name, question).unwrap()
    }

    pub fn upload(&self, name: &str, bytes: &[u8]) -> Value {
        let reply = self.send(&self.head("POST", &format!("upload/{name}")), bytes);
        serde_json::from_str::<Value>(&reply.body).unwrap()["upload"].take()
    }

    pub fn status(&self) -> Value {
        self.ask("status", json!({}))
    }

    pub fn games(&self) -> Vec<Value> {
        let mut shelf = self.ask("library", json!({}));
        serde_json::from_value(shelf["games"].take()).unwrap()
    }

    #[track_caller]
    pub fn wait_until(&self, is_done: impl Fn(&Live) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            assert!(Instant::now() < deadline, "it did not happen");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Until the library has so many games, each with a review, and none is under way.
    #[track_caller]
    pub fn wait_for_reviews(&self, count: usize) {
        self.wait_until(|live| {
            let reviewed = live
                .games()
                .into_iter()
                .filter(|game| !game["effort"].is_null());
            reviewed.count() == count && live.status()["waiting"] == 0
        });
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub fn variation(ply: usize, moves: &str) -> Value {
    json!({ "ply": ply, "moves": Vec::from_iter(moves.split_whitespace()) })
}

/// A request for the verdict on the variation's last move.
pub fn judging(game: &str, variation: Value, care: &str) -> Value {
    json!({ "game": game, "variation": variation, "care": care })
}
