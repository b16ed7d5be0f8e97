//! Fetching a file from the web.

use std::time::Duration;

use anyhow::{Context, Result};
use ureq::Agent;

use super::variables::variable;

const USER_AGENT: &str = concat!("gsa/", env!("CARGO_PKG_VERSION"));
const TIME_TO_CONNECT: Duration = Duration::from_secs(15);
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// The file at `path` on `origin`, or on the mirror that `GSA_DOWNLOAD_URL` names.
pub fn download(origin: &str, path: &str, most_bytes: u64) -> Result<Vec<u8>> {
    let mirror = variable("GSA_DOWNLOAD_URL");
    let origin = mirror
        .as_ref()
        .map_or(origin.into(), |mirror| mirror.to_string_lossy());
    let address = format!("{}/{path}", origin.trim_end_matches('/'));
    let response = agent().get(&address).call();
    response
        .and_then(|response| {
            response
                .into_body()
                .with_config()
                .limit(most_bytes)
                .read_to_vec()
        })
        .with_context(|| format!("cannot download {address}"))
}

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
