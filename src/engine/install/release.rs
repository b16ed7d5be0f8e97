//! The files that an engine's makers publish, each checked against its hash.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tracing::info;

use crate::sys;
use crate::sys::checksum::sha256_of;

const API_ORIGIN: &str = "https://api.github.com";
pub const ORIGIN: &str = "https://github.com";
/// Where a repository's own files are.
pub const SOURCE_ORIGIN: &str = "https://raw.githubusercontent.com";
const LARGEST_FILE: u64 = 400 << 20;

/// One version on a project's release page.
pub struct Release {
    pub repository: &'static str,
    pub tag: &'static str,
}

#[derive(Deserialize)]
struct Listing {
    assets: Vec<Asset>,
}

#[derive(Deserialize)]
struct Asset {
    name: String,
    digest: Option<String>,
}

pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Release {
    /// The first of the files `wanted` that it has.
    pub async fn download(&self, wanted: &[String]) -> Result<Download> {
        let Release { repository, tag } = self;
        ensure!(
            !wanted.is_empty(),
            "{repository} publishes no build for this kind of machine"
        );
        let listing = fetch(
            API_ORIGIN,
            format!("repos/{repository}/releases/tags/{tag}"),
        )
        .await?;
        let listing: Listing = serde_json::from_slice(&listing)
            .with_context(|| format!("the list of the files of {repository} {tag} is damaged"))?;
        let listed = |name: &String| listing.assets.iter().find(|asset| asset.name == *name);
        let Asset { name, digest } = (wanted.iter().find_map(listed))
            .with_context(|| format!("{repository} {tag} has no build for this machine"))?;
        let sha256 = (digest
            .as_ref()
            .and_then(|digest| digest.strip_prefix("sha256:")))
        .with_context(|| format!("{repository} publishes no hash to check {name} against"))?;
        info!("Downloading {name}");
        let path = format!("{repository}/releases/download/{tag}/{name}");
        Ok(Download {
            name: name.clone(),
            bytes: download_checked(ORIGIN, path, sha256).await?,
        })
    }
}

pub async fn download_checked(origin: &'static str, path: String, sha256: &str) -> Result<Vec<u8>> {
    let bytes = fetch(origin, path.clone()).await?;
    let name = path.rsplit('/').next().unwrap_or_default();
    ensure!(
        sha256_of(&bytes).eq_ignore_ascii_case(sha256),
        "the download of {name} does not have the SHA-256 hash {sha256}"
    );
    Ok(bytes)
}

async fn fetch(origin: &'static str, path: String) -> Result<Vec<u8>> {
    tokio::task::spawn_blocking(move || sys::download(origin, &path, LARGEST_FILE)).await?
}
