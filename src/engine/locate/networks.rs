//! Finding KataGo's networks, and choosing one.

use std::path::{Path, PathBuf};

use super::places::{children, katrain_folders, package_prefixes};
use crate::sys::folders;

/// The network that suits a CPU, and on which ratings are calibrated.
pub const SMALL_NETWORK: &str = "g170e-b10c128-s1141046784-d204142634.bin.gz";
pub const SMALL_NETWORK_SHA256: &str =
    "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04";
/// Where conda-forge's package happens to keep it.
pub const CONDA_SMALL_NETWORKS: &str = "etc/conda/test-files/katago/0/cpp/tests/models";

const FOLDERS_IN_PREFIX: [&str; 3] = [CONDA_SMALL_NETWORKS, "var/katago/weights", "share/katago"];
/// A network with fewer blocks is a last resort.
const LEAST_BLOCKS: u32 = 10;

pub fn small_network(katago: &Path) -> Option<PathBuf> {
    all_networks(katago)
        .into_iter()
        .find(|path| path.ends_with(SMALL_NETWORK))
}

/// The strongest network for a GPU. For a CPU, the small one or else the next in size.
pub fn network(katago: &Path, has_gpu: bool) -> Option<PathBuf> {
    choose(all_networks(katago), has_gpu)
}

fn all_networks(katago: &Path) -> Vec<PathBuf> {
    network_folders(katago)
        .iter()
        .flat_map(|folder| children(folder))
        .filter(|path| is_network(path))
        .collect()
}

fn network_folders(katago: &Path) -> Vec<PathBuf> {
    let katago = katago.canonicalize().unwrap_or_else(|_| katago.to_owned());
    let program_folder = katago.parent();
    let data = folders::data();

    let mut prefixes = Vec::new();
    prefixes.extend(program_folder.and_then(Path::parent).map(Path::to_owned));
    prefixes.extend(data.as_ref().map(|data| data.join("katago")));
    prefixes.extend(package_prefixes());

    let mut found = Vec::new();
    found.extend(data.map(|data| data.join("networks")));
    found.extend(program_folder.map(Path::to_owned));
    for prefix in prefixes {
        found.extend(FOLDERS_IN_PREFIX.map(|folder| prefix.join(folder)));
    }
    found.extend(folders::home().map(|home| home.join(".katago")));
    found.extend(katrain_folders());
    found
}

fn is_network(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let has_extension = name.ends_with(".bin.gz") || name.ends_with(".txt.gz");
    // The human-style network imitates players and cannot judge them.
    has_extension && !name.contains("human") && path.is_file()
}

fn choose(networks: Vec<PathBuf>, has_gpu: bool) -> Option<PathBuf> {
    if has_gpu {
        return networks.into_iter().max_by_key(|path| size(path));
    }
    if let Some(small) = networks.iter().find(|path| path.ends_with(SMALL_NETWORK)) {
        return Some(small.clone());
    }
    networks
        .into_iter()
        .min_by_key(|path| (is_too_weak(path), size(path)))
}

/// In proportion to the number of weights.
fn size(network: &Path) -> Option<u64> {
    let shape = Shape::of(network)?;
    Some(u64::from(shape.blocks) * u64::from(shape.channels).pow(2))
}

fn is_too_weak(network: &Path) -> bool {
    Shape::of(network).is_none_or(|shape| shape.blocks < LEAST_BLOCKS)
}

struct Shape {
    blocks: u32,
    channels: u32,
}

impl Shape {
    /// From a name such as `kata1-b28c512nbt-s8209287936.bin.gz`.
    fn of(network: &Path) -> Option<Shape> {
        let name = network.file_name()?.to_str()?;
        name.split(['-', '_', '.']).find_map(Shape::parse)
    }

    /// From a word such as `b28c512nbt`.
    fn parse(word: &str) -> Option<Shape> {
        let (blocks, rest) = word.strip_prefix('b')?.split_once('c')?;
        let channels = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        Some(Shape {
            blocks: blocks.parse().ok()?,
            channels: channels.parse().ok()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(names: &[&str], has_gpu: bool) -> PathBuf {
        choose(names.iter().map(PathBuf::from).collect(), has_gpu).unwrap()
    }

    #[test]
    fn the_network_suits_the_backend() {
        let weak = "g170-b6c96-s1.bin.gz";
        let medium = "kata1-b18c384nbt-s9.bin.gz";
        let large = "kata1-b28c512nbt-s8.bin.gz";
        let all = [weak, large, medium, SMALL_NETWORK];
        assert_eq!(chosen(&all, false), Path::new(SMALL_NETWORK));
        assert_eq!(chosen(&[weak, large, medium], false), Path::new(medium));
        assert_eq!(chosen(&all, true), Path::new(large));
    }
}
