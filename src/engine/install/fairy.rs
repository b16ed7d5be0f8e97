//! Installing Fairy-Stockfish, which plays the variants of chess.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tracing::info;

use super::or_else;
use super::package::{self, Package, staging_if_missing};
use super::release::{Asset, Release};
use super::staging::Staging;
use super::tool::Tool;
use crate::engine::locate;
use crate::sys::os;

const PACKAGE: Package = Package {
    name: "fairy-stockfish",
    title: "Fairy-Stockfish",
    megabytes: 1,
    website: "fairy-stockfish.github.io",
};
const RELEASE: Release = Release {
    repository: "fairy-stockfish/Fairy-Stockfish",
    tag: "fairy_sf_14_0_1_xq",
    assets: &[Asset {
        machine: "linux x86_64",
        name: "fairy-stockfish-largeboard_x86-64",
        sha256: "7584bbf366f4be1c88ed37ded80c496dd561ddf0c5b4f5a710702500aa49dc56",
    }],
};
/// Its makers' build for WebAssembly.
const NPM_PACKAGE: &str = "fairy-stockfish-nnue.wasm@1.1.12";
/// That build would load its own file with `fetch` where there is one.
#[cfg(unix)]
const NODE_SCRIPT: &str = "#!/bin/sh
exec node --import 'data:text/javascript,delete globalThis.fetch' \\
    \"${0%/*}/node_modules/fairy-stockfish-nnue.wasm/uci.js\"
";
#[cfg(windows)]
const NODE_SCRIPT: &str = "@node --import \"data:text/javascript,delete globalThis.fetch\" \
    \"%~dp0node_modules\\fairy-stockfish-nnue.wasm\\uci.js\"\r\n";
const SCRIPT_NAME: &str = if cfg!(windows) {
    "fairy-stockfish.cmd"
} else {
    PACKAGE.name
};

/// Installs one unless one is found.
pub async fn any() -> Result<()> {
    let Some(staging) = staging_if_missing(&PACKAGE, false).await? else {
        return Ok(());
    };
    or_else(from_release(&staging).await, async || {
        package::install(&PACKAGE, &staging).await
    })
    .await
}

/// Installs one that is newer than Debian's, which lacks Atomic.
pub async fn newer() -> Result<()> {
    if locate::newer_fairy_stockfish().is_some() {
        return Ok(());
    }
    let staging = Staging::open("stockfish").await?;
    // Another gsa may have done the work while this one waited.
    if locate::newer_fairy_stockfish().is_some() {
        return Ok(());
    }
    or_else(from_release(&staging).await, async || {
        from_npm(&staging).await
    })
    .await
}

async fn from_release(staging: &Staging) -> Result<()> {
    info!(
        "Installing Fairy-Stockfish 14 into {}",
        staging.data.display()
    );
    let program = RELEASE.download().await?.bytes;
    finish(staging, staging.fresh_folder()?, PACKAGE.name, &program)
}

async fn from_npm(staging: &Staging) -> Result<()> {
    let npm = Tool::find("npm").context(
        "there is no npm to install it with. Download it from fairy-stockfish.github.io and name it \
         with --engine",
    )?;
    info!(
        "Installing Fairy-Stockfish into {} with npm",
        staging.data.display()
    );
    let folder = staging.fresh_folder()?;
    npm.run(
        &["install", "--ignore-scripts", "--prefix", ".", NPM_PACKAGE],
        folder,
    )
    .await?;
    finish(staging, folder, SCRIPT_NAME, NODE_SCRIPT.as_bytes())
}

fn finish(staging: &Staging, folder: &Path, name: &str, program: &[u8]) -> Result<()> {
    let path = folder.join(name);
    fs::write(&path, program)?;
    os::make_executable(&path)?;
    Ok(staging.move_to(&staging.data.join(locate::NEWER_FAIRY_FOLDER))?)
}
