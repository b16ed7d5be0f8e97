//! The files that an engine's makers publish, each checked against a hash that is pinned here.

use std::env::consts::{ARCH, OS};

use anyhow::{Result, ensure};
use tracing::info;

use crate::sys;
use crate::sys::checksum::sha256_of;

const ORIGIN: &str = "https://github.com";
/// Where a repository's own files are.
pub const SOURCE_ORIGIN: &str = "https://raw.githubusercontent.com";
const LARGEST_FILE: u64 = 400 << 20;

/// One version on a project's release page.
pub struct Release {
    pub repository: &'static str,
    pub tag: &'static str,
    /// The faster builds first.
    pub assets: &'static [Asset],
}

pub struct Asset {
    /// As Rust names a system and a processor, as in "linux x86_64". It may add "avx2".
    pub machine: &'static str,
    pub name: &'static str,
    pub sha256: &'static str,
}

pub struct Download {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

impl Release {
    /// The first build that runs on a machine with these traits.
    pub fn asset_for(&self, traits: &[&str]) -> Option<&Asset> {
        let runs = |asset: &&Asset| asset.machine.split(' ').all(|need| traits.contains(&need));
        self.assets.iter().find(runs)
    }

    /// The build for this machine.
    pub async fn download(&self) -> Result<Download> {
        let Release {
            repository, tag, ..
        } = self;
        let vectors = if sys::has_avx2() { "avx2" } else { "" };
        let Some(Asset { name, sha256, .. }) = self.asset_for(&[OS, ARCH, vectors]) else {
            anyhow::bail!("{repository} publishes no build for this kind of machine");
        };
        info!("Downloading {name}");
        let path = format!("{repository}/releases/download/{tag}/{name}");
        let bytes = download_checked(ORIGIN, path, sha256).await?;
        Ok(Download { name, bytes })
    }
}

pub async fn download_checked(origin: &'static str, path: String, sha256: &str) -> Result<Vec<u8>> {
    let name = path.rsplit('/').next().unwrap_or_default().to_owned();
    let download = move || sys::download(origin, &path, LARGEST_FILE);
    let bytes = tokio::task::spawn_blocking(download).await??;
    ensure!(
        sha256_of(&bytes) == sha256,
        "the download of {name} does not have the SHA-256 hash {sha256}"
    );
    Ok(bytes)
}
