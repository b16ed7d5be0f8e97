//! The nine networks together, each unpacked when it is first asked.

use std::sync::OnceLock;

use anyhow::Result;
use shakmaty::variant::VariantPosition;
use tracing::warn;

use super::network::{Network, Opinion};
use crate::engine::install::maia::{self, NETWORKS};
use crate::sys::folders;

struct Member {
    rating: u16,
    file: Vec<u8>,
    network: OnceLock<Network>,
}

pub struct Maia {
    members: Vec<Member>,
}

impl Maia {
    /// Downloads what is missing first, if it `may_install`. Says why, if there is no Maia to be had.
    pub async fn open_or_warn(may_install: bool) -> Option<Maia> {
        let problem = match Maia::open(may_install).await {
            Ok(maia) => return Some(maia),
            Err(problem) => problem,
        };
        let remedy = if folders::named_maia().is_some() {
            "GSA_MAIA_DIR should name the folder of its nine networks"
        } else if may_install {
            "GSA_MAIA_DIR may name a folder with a copy of its nine networks"
        } else {
            "`gsa setup chess` downloads it"
        };
        warn!(
            "chess ratings are rougher without Maia, the networks that know how people play: {problem:#}; {remedy} [maia_missing]"
        );
        None
    }

    async fn open(may_install: bool) -> Result<Maia> {
        if may_install {
            maia::install().await?;
        }
        let folder = maia::folder()?;
        let mut members = Vec::new();
        for published in NETWORKS {
            members.push(Member {
                rating: published.rating,
                file: published.read(&folder)?,
                network: OnceLock::new(),
            });
        }
        Ok(Maia { members })
    }

    pub fn ratings() -> [u16; NETWORKS.len()] {
        NETWORKS.map(|published| published.rating)
    }

    /// What the network nearest to `rating` makes of the last position of each of `histories`.
    pub fn opinions(&self, rating: u16, histories: &[&[VariantPosition]]) -> Vec<Opinion> {
        let members = self.members.iter();
        let nearest = members.min_by_key(|member| member.rating.abs_diff(rating));
        let Member { file, network, .. } = nearest.expect("there are nine");
        let read = || Network::read(&file[..]).expect("its hash is that of a good network");
        network.get_or_init(read).opinions(histories)
    }
}
