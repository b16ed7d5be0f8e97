//! Fetching a file from the web.

use std::io::Read;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tracing::info;
use ureq::Agent;

use super::variables::variable;

/// Lichess turns away a client that does not say what it is.
const USER_AGENT: &str = concat!(
    "gsa/",
    env!("CARGO_PKG_VERSION"),
    " (game-strength analyser for Go and chess; a command-line tool that its user runs)"
);
const TIME_TO_CONNECT: Duration = Duration::from_secs(15);
const LONGEST_SILENCE: Duration = Duration::from_secs(60);
const TIME_BETWEEN_LINES: Duration = Duration::from_secs(2);
const BLOCK_BYTES: u64 = 64 << 10;

/// The file at `path` on `origin`, or on the mirror that `GSA_DOWNLOAD_URL` names.
pub fn download(origin: &str, path: &str, most_bytes: u64) -> Result<Vec<u8>> {
    let mirror = variable("GSA_DOWNLOAD_URL");
    let origin = mirror
        .as_ref()
        .map_or(origin.into(), |mirror| mirror.to_string_lossy());
    let address = format!("{}/{path}", origin.trim_end_matches('/'));
    receive(&address, most_bytes).with_context(|| format!("cannot download {address}"))
}

fn receive(address: &str, most_bytes: u64) -> Result<Vec<u8>> {
    let body = agent().get(address).call()?.into_body();
    let total = body.content_length();
    let mut stream = body.into_reader().take(most_bytes);
    let mut bytes = Vec::new();
    let mut last_line = Instant::now();
    while stream.by_ref().take(BLOCK_BYTES).read_to_end(&mut bytes)? > 0 {
        if last_line.elapsed() >= TIME_BETWEEN_LINES {
            last_line = Instant::now();
            let of_total = total.map_or(String::new(), |total| format!(" of {}", total >> 20));
            info!("  {}{of_total} MB", bytes.len() >> 20);
        }
    }
    ensure!(stream.limit() > 0, "it is larger than it can be");
    Ok(bytes)
}

/// It takes a proxy from the usual variables.
#[expect(deprecated, reason = "the other provider takes minutes to build")]
pub fn agent() -> Agent {
    // It fails only when an earlier call has done the same.
    rustls::crypto::ring::default_provider()
        .install_default()
        .ok();
    Agent::config_builder()
        .user_agent(USER_AGENT)
        .timeout_connect(Some(TIME_TO_CONNECT))
        .timeout_per_read(Some(LONGEST_SILENCE))
        .build()
        .into()
}
