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

use super::Host;
use crate::input::limits::REPLY_BYTES;
use crate::sys::{agent, variable};
use crate::text::duration;

const MOST_ERROR_BYTES: u64 = 4096;
const TRIES: usize = 4;
/// Lichess asks for a full minute, and the others name no time.
const USUAL_WAIT: u64 = 60;
const LONGEST_WAIT: u64 = 900;

impl Host {
    fn api_origin(self) -> &'static str {
        match self {
            Host::Lichess => "https://lichess.org",
            Host::ChessCom => "https://api.chess.com",
            Host::Ogs => "https://online-go.com",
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
        self.setting("TOKEN").filter(|_| self != Host::ChessCom)
    }
}

pub(super) struct Request<'a> {
    pub host: Host,
    pub origin: &'static str,
    pub path: String,
    pub accepts: &'static str,
    /// The state that we have, which the server need not send again.
    pub etag: Option<&'a str>,
}

impl Request<'_> {
    pub fn new(host: Host, path: String, accepts: &'static str) -> Self {
        Request {
            host,
            origin: host.api_origin(),
            path,
            accepts,
            etag: None,
        }
    }

    pub fn json(host: Host, path: String) -> Self {
        Request::new(host, path, "application/json")
    }
}

pub(super) enum Reply {
    Found(Content),
    Unchanged,
    /// With what the server says of it.
    Missing(String),
    Forbidden,
    BadRequest,
}

impl Reply {
    /// `None` if the server does not have it.
    pub fn content(self, host: Host) -> Result<Option<Content>> {
        match self {
            Reply::Found(content) => Ok(Some(content)),
            Reply::Missing(_) => Ok(None),
            Reply::BadRequest => bail!("{host} does not understand the request"),
            Reply::Unchanged | Reply::Forbidden => bail!(forbidden(host)),
        }
    }
}

pub(super) fn forbidden(host: Host) -> String {
    if host == Host::ChessCom || host.token().is_some() {
        return format!("{host} refuses to show it");
    }
    let name = host.variable_name("TOKEN");
    format!("{host} refuses to show it; if it is private, put a token in {name}")
}

pub(super) struct Content {
    host: Host,
    pub etag: Option<String>,
    body: Body,
}

impl Content {
    pub fn stream(self) -> impl Read + Send {
        self.body.into_reader()
    }

    pub fn bytes(self) -> Result<Vec<u8>> {
        let host = self.host;
        let mut bytes = Vec::new();
        let outcome = self.stream().take(REPLY_BYTES).read_to_end(&mut bytes);
        ensure!(outcome.is_ok(), cut_short(host));
        ensure!(
            (bytes.len() as u64) < REPLY_BYTES,
            "the reply from {host} is larger than the limit of {} MB",
            REPLY_BYTES >> 20
        );
        Ok(bytes)
    }

    pub fn json<T: DeserializeOwned>(self) -> Result<T> {
        let host = self.host;
        serde_json::from_slice(&self.bytes()?).map_err(|error| {
            debug!("{error}");
            anyhow!(if error.is_eof() {
                cut_short(host)
            } else {
                unexpected(host)
            })
        })
    }
}

pub(super) fn cut_short(host: Host) -> String {
    format!("the reply from {host} was cut short; try again")
}

pub(super) fn unexpected(host: Host) -> String {
    format!("the reply is not what {host} documents; is a login page or a proxy in the way?")
}

pub struct Client {
    agent: Agent,
    /// Why a server is not asked again in this run.
    given_up: RefCell<HashMap<Host, String>>,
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
        let host = request.host;
        if let Some(reason) = self.given_up.borrow().get(&host) {
            bail!(reason.clone());
        }
        let response = self.send_patiently(request).map_err(|reason| {
            self.given_up.borrow_mut().insert(host, reason.clone());
            anyhow!(reason)
        })?;
        Ok(match response.status() {
            StatusCode::OK => Reply::Found(Content {
                host,
                etag: header(&response, "etag").map(Into::into),
                body: response.into_body(),
            }),
            StatusCode::NOT_MODIFIED => Reply::Unchanged,
            StatusCode::NOT_FOUND | StatusCode::GONE => {
                let mut words = String::new();
                let mut start = response.into_body().into_reader().take(MOST_ERROR_BYTES);
                start.read_to_string(&mut words).ok();
                Reply::Missing(words)
            }
            StatusCode::BAD_REQUEST => Reply::BadRequest,
            StatusCode::UNAUTHORIZED if host.token().is_some() => {
                bail!(
                    "{host} refuses the token in {}",
                    host.variable_name("TOKEN")
                )
            }
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => Reply::Forbidden,
            status => bail!("{host} answers {status}; try again later"),
        })
    }

    fn send_patiently(&self, request: &Request) -> Result<Response<Body>, String> {
        let host = request.host;
        let mut tries = 0;
        loop {
            let response = self
                .send(request)
                .map_err(|error| unreachable(host, error))?;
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
                    "{host} has had too many requests; try again in {wait}"
                ));
            }
            warn!("{host} has had too many requests; waiting {wait}");
            std::thread::sleep(Duration::from_secs(seconds));
        }
    }

    /// ureq drops the token when it follows a redirect.
    fn send(&self, request: &Request) -> Result<Response<Body>, ureq::Error> {
        let origin = request.host.setting("URL");
        let origin = origin.as_deref().unwrap_or(request.origin);
        let address = format!("{}{}", origin.trim_end_matches('/'), request.path);
        debug!("GET {address}");
        let mut call = self.agent.get(address).header("Accept", request.accepts);
        if let Some(token) = request.host.token() {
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

fn unreachable(host: Host, error: ureq::Error) -> String {
    match error {
        ureq::Error::Http(_) | ureq::Error::BadUri(_) => format!(
            "cannot ask {host}: {error}; check {} and {}",
            host.variable_name("URL"),
            host.variable_name("TOKEN")
        ),
        ureq::Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => cut_short(host),
        ureq::Error::Io(error) => format!("cannot reach {host}: {error}; is the network up?"),
        error => format!("cannot reach {host}: {error}; is the network up?"),
    }
}
