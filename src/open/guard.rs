//! Who may talk to the server: only this run's own page.

use anyhow::Result;
use hyper::HeaderMap;
use hyper::header::{HOST, ORIGIN};
use subtle::ConstantTimeEq;

pub struct Guard {
    port: u16,
    /// The first part of every path. A cookie would go to every port of this machine.
    token: String,
}

#[derive(Debug, PartialEq, Eq, strum::Display)]
pub enum Refusal {
    #[strum(to_string = "gsa answers only at the address that it printed.")]
    ForeignHost,
    #[strum(to_string = "gsa does not answer other sites.")]
    ForeignOrigin,
    #[strum(
        to_string = "This address is not that of the running gsa. Use the one that it printed."
    )]
    WrongToken,
}

impl Guard {
    pub fn new(port: u16) -> Result<Guard> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| anyhow::anyhow!("cannot make a token: {error}"))?;
        let token = format!("{:032x}", u128::from_le_bytes(bytes));
        Ok(Guard { port, token })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    /// Returns the `path` after the token.
    pub fn admit<'a>(&self, path: &'a str, headers: &HeaderMap) -> Result<&'a str, Refusal> {
        // Another name that leads here is a site that wants to pass for this page.
        let hosts = ["127.0.0.1", "localhost"].map(|name| format!("{name}:{}", self.port));
        let mut given = headers.get_all(HOST).iter();
        let host = given.next().filter(|_| given.next().is_none());
        let host = hosts
            .iter()
            .find(|&own| host.is_some_and(|host| host == own));
        let origin = format!("http://{}", host.ok_or(Refusal::ForeignHost)?);
        if headers.get_all(ORIGIN).iter().any(|given| *given != origin) {
            return Err(Refusal::ForeignOrigin);
        }
        let path = path.strip_prefix('/').unwrap_or(path);
        let (token, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
        let is_right = token.as_bytes().ct_eq(self.token.as_bytes());
        bool::from(is_right)
            .then_some(rest)
            .ok_or(Refusal::WrongToken)
    }
}
