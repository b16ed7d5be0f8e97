//! Maia's nine networks on disk, and downloading them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tracing::info;

use super::release::{SOURCE_ORIGIN, download_checked};
use super::staging::Staging;
use crate::sys::checksum::sha256_of;
use crate::sys::folders;

const PATH: &str = "CSSLab/maia-chess/e464f161c295f4246c2082f7b36d646d9bd14e7c/maia_weights";

#[derive(Clone, Copy)]
pub struct Published {
    /// Of the Lichess players whose moves it learnt.
    pub rating: u16,
    sha256: &'static str,
}

/// From the weakest to the strongest.
pub const NETWORKS: [Published; 9] = [
    Published {
        rating: 1100,
        sha256: "e1cf1cd0c96b8a4fa6a275f4b9fd54ed1ffebf9fe44641b9fceded310e9619c4",
    },
    Published {
        rating: 1200,
        sha256: "ead4ba953f233ae732999ebc1e2b675378148527ebcfad2f0acbc5e4c224d98e",
    },
    Published {
        rating: 1300,
        sha256: "36195f87bf4761834baa0bf87472b18509a7261a9d7d6f1a8443261369a733f2",
    },
    Published {
        rating: 1400,
        sha256: "d5353ea6766356dad2d28920c6692f37a5f30963767f1a3105d33b4d0af011e8",
    },
    Published {
        rating: 1500,
        sha256: "35ab6f20421d59e1df3b17c5a5016947af4c6761368ef84044a9a9c7619a9a00",
    },
    Published {
        rating: 1600,
        sha256: "d2c9e5948581acf4b9fc0b1e720c5dc0fe64ce80cfc4a239d3f8a42e1176c876",
    },
    Published {
        rating: 1700,
        sha256: "d277eacd792d340a30abb464dc65127254e65cac57abca17facc469889b96478",
    },
    Published {
        rating: 1800,
        sha256: "0031ad7c4256b1fd09fbebd28418d644d68b26cd2a45df4967ccf5c7ec9c4965",
    },
    Published {
        rating: 1900,
        sha256: "e2f565f42d7cd9f122557e6dc4eb84e5bbaedceda1d404dc485d3611c7c97a12",
    },
];

impl Published {
    fn file_name(self) -> String {
        format!("maia-{}.pb.gz", self.rating)
    }

    /// Models are fitted on these very networks, so no other file passes for one.
    pub fn read(self, folder: &Path) -> Result<Vec<u8>> {
        let path = folder.join(self.file_name());
        ensure!(path.is_file(), "{} is missing", path.display());
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            sha256_of(&bytes) == self.sha256,
            "{} is not the published network",
            path.display()
        );
        Ok(bytes)
    }

    async fn download(self) -> Result<Vec<u8>> {
        let path = format!("{PATH}/{}", self.file_name());
        download_checked(SOURCE_ORIGIN, path, self.sha256).await
    }
}

pub fn folder() -> Result<PathBuf> {
    folders::named_maia()
        .or_else(|| Some(folders::data()?.join("maia")))
        .context("there is no home folder; set GSA_DATA_DIR")
}

/// A quick look, which does not check the files.
pub fn is_at_hand() -> bool {
    let has_all = |folder: PathBuf| {
        NETWORKS
            .iter()
            .all(|own| folder.join(own.file_name()).is_file())
    };
    folder().is_ok_and(has_all)
}

/// Downloads those that are missing or damaged. A folder that the user names is left as it is.
pub async fn install() -> Result<()> {
    let folder = folder()?;
    if folders::named_maia().is_some() || lacking(&folder).is_empty() {
        return Ok(());
    }
    let staging = Staging::open("maia").await?;
    info!(
        "Installing Maia's networks into {} (a download of 12 MB)",
        folder.display()
    );
    fs::create_dir_all(&staging.folder)?;
    // Another gsa may have done the work while this one waited.
    for network in lacking(&folder) {
        let bytes = network.download().await?;
        let staged = staging.folder.join(network.file_name());
        fs::write(&staged, bytes)?;
        fs::create_dir_all(&folder)?;
        fs::rename(staged, folder.join(network.file_name()))?;
    }
    Ok(())
}

fn lacking(folder: &Path) -> Vec<Published> {
    let mut networks = NETWORKS.to_vec();
    networks.retain(|network| network.read(folder).is_err());
    networks
}
