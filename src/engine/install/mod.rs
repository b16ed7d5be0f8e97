//! Installing engines and networks into the data folder: the makers' own builds, or else packages.

pub mod fairy;
pub mod katago;
pub mod maia;
mod package;
mod release;
mod staging;
pub mod stockfish;
mod tool;

pub use staging::Staging;

use anyhow::{Result, anyhow};
use tracing::info;

/// Tries the `package` tools if the `download` has failed, and tells both faults if they do too.
pub async fn or_else<T>(
    download: Result<T>,
    package: impl AsyncFnOnce() -> Result<T>,
) -> Result<T> {
    let first = match download {
        Ok(installed) => return Ok(installed),
        Err(error) => format!("{error:#}"),
    };
    info!("Trying a package tool, since {first}");
    package()
        .await
        .map_err(|second| anyhow!("{first}; and {second:#}"))
}
