//! One request at a time, with the patience that the servers ask for.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Read};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use serde::de::DeserializeOwned;
use tracing::{debug, warn};
use ureq::http::{Response, StatusCode};
use ureq::{Agent, Body};

use super::Server;
use crate::input::limits::REPLY_BYTES;
use crate::sys::{agent, variable};
use crate::text::duration;

const TRIES: usize = 4;
/// Lichess asks for a full minute, and the others name no time.
const USUAL_WAIT: u64 = 60;
const LONGEST_WAIT: u64 = 900;

impl Server {
    fn api_origin(self) -> &'static str {
        match self {
            Server::Lichess => "https://lichess.org",
            Server::ChessCom => "https://api.chess.com",
            Server::Ogs => "https://online-go.com",
        }
    }

    fn variable_name(self, suffix: &str) -> String {
        format!("GSA_{}_{suffix}", self.prefix().to_uppercase())
    }

    fn setting(self, suffix: &str) -> Option<String> {
        let value = variable(&self.variable_name(suffix))?;
        Some(value.to_string_lossy().trim().into())
    }

    /// Chess.com's interface has none.
    pub fn token(self) -> Option<String> {
        self.setting("TOKEN").filter(|_| self != Server::ChessCom)
    }
}

pub(super) struct Request<'a> {
    pub server: Server,
    pub origin: &'static str,
    pub path: String,
    pub accepts: &'static str,
    /// The state that we have, which the server need not send again.
    pub etag: Option<&'a str>,
}

impl Request<'_> {
    pub fn new(server: Server, path: String, accepts: &'static str) -> Self {
        Request {
            server,
            origin: server.api_origin(),
            path,
            accepts,
            etag: None,
        }
    }

    pub fn json(server: Server, path: String) -> Self {
        Request::new(server, path, "application/json")
    }
}

pub(super) enum Reply {
    Found(Content),
    Unchanged,
    Missing,
    Forbidden,
}

impl Reply {
    /// `None` if the server does not have it.
    pub fn content(self, server: Server) -> Result<Option<Content>> {
        match self {
            Reply::Found(content) => Ok(Some(content)),
            Reply::Missing => Ok(None),
            Reply::Unchanged | Reply::Forbidden => bail!(forbidden(server)),
        }
    }
}

pub(super) fn forbidden(server: Server) -> String {
    if server == Server::ChessCom || server.token().is_some() {
        return format!("{server} refuses to show it");
    }
    let name = server.variable_name("TOKEN");
    format!("{server} refuses to show it; if it is private, put a token in {name}")
}

pub(super) struct Content {
    server: Server,
    pub etag: Option<String>,
    body: Body,
}

impl Content {
    pub fn stream(self) -> impl Read + Send {
        self.body.into_reader()
    }

    pub fn bytes(self) -> Result<Vec<u8>> {
        let server = self.server;
        let mut bytes = Vec::new();
        let outcome = self.stream().take(REPLY_BYTES).read_to_end(&mut bytes);
        ensure!(outcome.is_ok(), cut_short(server));
        ensure!(
            (bytes.len() as u64) < REPLY_BYTES,
            "the reply from {server} is larger than the limit of {} MB",
            REPLY_BYTES >> 20
        );
        Ok(bytes)
    }

    pub fn json<T: DeserializeOwned>(self) -> Result<T> {
        let server = self.server;
        serde_json::from_slice(&self.bytes()?).map_err(|error| {
            debug!("{error}");
            anyhow!(if error.is_eof() {
                cut_short(server)
            } else {
                unexpected(server)
            })
        })
    }
}

pub(super) fn cut_short(server: Server) -> String {
    format!("the reply from {server} was cut short; try again")
}

pub(super) fn unexpected(server: Server) -> String {
    format!("the reply is not what {server} documents; is a login page or a proxy in the way?")
}

pub struct Client {
    agent: Agent,
    /// Why a server is not asked again in this run.
    given_up: RefCell<HashMap<Server, String>>,
}

impl Default for Client {
    fn default() -> Client {
        Client {
            agent: agent(),
            given_up: RefCell::default(),
        }
    }
}

impl Client {
    pub(super) fn get(&self, request: &Request) -> Result<Reply> {
        let server = request.server;
        if let Some(reason) = self.given_up.borrow().get(&server) {
            bail!(reason.clone());
        }
        let response = self.send_patiently(request).map_err(|reason| {
            self.given_up.borrow_mut().insert(server, reason.clone());
            anyhow!(reason)
        })?;
        Ok(match response.status() {
            StatusCode::OK => Reply::Found(Content {
                server,
                etag: header(&response, "etag").map(Into::into),
                body: response.into_body(),
            }),
            StatusCode::NOT_MODIFIED => Reply::Unchanged,
            StatusCode::NOT_FOUND | StatusCode::GONE => Reply::Missing,
            StatusCode::UNAUTHORIZED if server.token().is_some() => {
                bail!(
                    "{server} refuses the token in {}",
                    server.variable_name("TOKEN")
                )
            }
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => Reply::Forbidden,
            status => bail!("{server} answers {status}; try again later"),
        })
    }

    fn send_patiently(&self, request: &Request) -> Result<Response<Body>, String> {
        let server = request.server;
        let mut tries = 0;
        loop {
            let response = self
                .send(request)
                .map_err(|error| unreachable(server, error))?;
            if response.status() != StatusCode::TOO_MANY_REQUESTS {
                return Ok(response);
            }
            let stated = header(&response, "retry-after").and_then(|text| text.parse().ok());
            let seconds = stated.unwrap_or(USUAL_WAIT);
            let wait = duration(seconds as f64);
            drop(response);
            tries += 1;
            if tries == TRIES || seconds > LONGEST_WAIT {
                return Err(format!(
                    "{server} has had too many requests; try again in {wait}"
                ));
            }
            warn!("{server} has had too many requests; waiting {wait}");
            std::thread::sleep(Duration::from_secs(seconds));
        }
    }

    /// ureq drops the token when it follows a redirect.
    fn send(&self, request: &Request) -> Result<Response<Body>, ureq::Error> {
        let origin = request.server.setting("URL");
        let origin = origin.as_deref().unwrap_or(request.origin);
        let address = format!("{}{}", origin.trim_end_matches('/'), request.path);
        debug!("GET {address}");
        let mut call = self.agent.get(address).header("Accept", request.accepts);
        if let Some(token) = request.server.token() {
            call = call.header("Authorization", format!("Bearer {token}"));
        }
        if let Some(etag) = request.etag {
            call = call.header("If-None-Match", etag);
        }
        call.config().http_status_as_error(false).build().call()
    }
}

fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

fn unreachable(server: Server, error: ureq::Error) -> String {
    match error {
        ureq::Error::Http(_) | ureq::Error::BadUri(_) => format!(
            "cannot ask {server}: {error}; check {} and {}",
            server.variable_name("URL"),
            server.variable_name("TOKEN")
        ),
        ureq::Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => cut_short(server),
        ureq::Error::Io(error) => format!("cannot reach {server}: {error}; is the network up?"),
        error => format!("cannot reach {server}: {error}; is the network up?"),
    }
}
