//! Installing Fairy-Stockfish, which plays the variants of chess.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tracing::info;

use super::or_else;
use super::release::{ORIGIN, download_checked};
use super::staging::Staging;
use super::stockfish::{Package, from_package, staging_if_missing};
use super::tool::Tool;
use crate::engine::locate;
use crate::sys::unix;

const PACKAGE: Package = Package {
    name: "fairy-stockfish",
    title: "Fairy-Stockfish",
    megabytes: 1,
    website: "fairy-stockfish.github.io",
};
const RELEASE_PATH: &str = "fairy-stockfish/Fairy-Stockfish/releases/download/fairy_sf_14_0_1_xq/\
                            fairy-stockfish-largeboard_x86-64";
const RELEASE_SHA256: &str = "7584bbf366f4be1c88ed37ded80c496dd561ddf0c5b4f5a710702500aa49dc56";
/// Its makers' build for WebAssembly.
const NPM_PACKAGE: &str = "fairy-stockfish-nnue.wasm@1.1.12";
/// That build would load its own file with `fetch` where there is one.
const NODE_SCRIPT: &str = "#!/bin/sh
exec node --import 'data:text/javascript,delete globalThis.fetch' \\
    \"${0%/*}/node_modules/fairy-stockfish-nnue.wasm/uci.js\"
";

/// Installs one unless one is found.
pub async fn any() -> Result<()> {
    let Some(staging) = staging_if_missing(&PACKAGE, false).await? else {
        return Ok(());
    };
    or_else(from_release(&staging).await, async || {
        from_package(&PACKAGE, &staging).await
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
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "Fairy-Stockfish publishes no build for this kind of machine"
    );
    info!(
        "Installing Fairy-Stockfish 14 into {}",
        staging.data.display()
    );
    let program = download_checked(ORIGIN, RELEASE_PATH.into(), RELEASE_SHA256).await?;
    finish(staging, staging.fresh_folder()?, &program)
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
    finish(staging, folder, NODE_SCRIPT.as_bytes())
}

fn finish(staging: &Staging, folder: &Path, program: &[u8]) -> Result<()> {
    let path = folder.join(PACKAGE.name);
    fs::write(&path, program)?;
    fs::set_permissions(path, unix::program_permissions())?;
    Ok(staging.move_to(&staging.data.join(locate::NEWER_FAIRY_FOLDER))?)
}
