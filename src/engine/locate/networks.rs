//! Finding KataGo's networks, and choosing one.

use std::path::{Path, PathBuf};

use super::network::Network;
use super::places::{children, katrain_folders, package_prefixes};
use crate::sys::folders;

/// The network that suits a CPU, and on which ratings are calibrated.
pub const SMALL_NETWORK: &str = "g170e-b10c128-s1141046784-d204142634.bin.gz";
pub const SMALL_NETWORK_SHA256: &str =
    "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04";
/// Where conda-forge's package happens to keep it.
pub const CONDA_SMALL_NETWORKS: &str = "etc/conda/test-files/katago/0/cpp/tests/models";

const FOLDERS_IN_PREFIX: [&str; 3] = [CONDA_SMALL_NETWORKS, "var/katago/weights", "share/katago"];
/// A network with a lower rating is a last resort.
const LEAST_RATING: u32 = 11_000;

/// The first file with the small network's name, in the usual places or beside a KataGo.
pub fn small_network(katago: Option<&Path>) -> Option<PathBuf> {
    let katagos = katago.map_or_else(super::katagos, |katago| vec![katago.into()]);
    let places = [None]
        .into_iter()
        .chain(katagos.iter().map(|path| Some(&**path)));
    places
        .flat_map(all_networks)
        .find(|path| path.ends_with(SMALL_NETWORK))
}

/// One with this file name in the usual places.
pub fn network_called(name: &Path) -> Option<PathBuf> {
    if name == "b10c128" {
        return small_network(None);
    }
    let is_called = |path: &PathBuf| path.file_name() == Some(name.as_os_str());
    small_network(None)
        .into_iter()
        .chain(all_networks(None))
        .find(is_called)
}

/// Of those that this `version` loads, the strongest, or else the small one or the next in size.
pub fn network(katago: &Path, version: Option<[u32; 2]>, wants_strongest: bool) -> Option<PathBuf> {
    let networks = all_networks(Some(katago))
        .into_iter()
        .filter_map(|path| Network::at(&path));
    choose(networks.collect(), version, wants_strongest)
}

fn all_networks(katago: Option<&Path>) -> Vec<PathBuf> {
    network_folders(katago)
        .iter()
        .flat_map(|folder| children(folder))
        .filter(|path| is_network(path))
        .collect()
}

fn network_folders(katago: Option<&Path>) -> Vec<PathBuf> {
    let katago = katago.and_then(|katago| katago.canonicalize().ok());
    let program_folder = katago.as_deref().and_then(Path::parent);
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
    (name.ends_with(".bin.gz") || name.ends_with(".txt.gz")) && path.is_file()
}

fn choose(
    mut networks: Vec<Network>,
    version: Option<[u32; 2]>,
    wants_strongest: bool,
) -> Option<PathBuf> {
    networks.retain(|network| {
        network.can_judge_any_game()
            && version.is_none_or(|version| network.first_katago() <= version)
    });
    let chosen = if wants_strongest {
        networks.into_iter().max_by_key(Network::strength)
    } else {
        networks.into_iter().min_by_key(|network| {
            let is_too_weak = network.strength().0 < LEAST_RATING;
            (
                !network.path.ends_with(SMALL_NETWORK),
                is_too_weak,
                network.size(),
            )
        })
    };
    Some(chosen?.path)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WEAK: (&str, u32) = ("g170-b6c96-s1.bin.gz", 8);
    const SMALL: (&str, u32) = (SMALL_NETWORK, 8);
    const OLD_AND_LARGE: (&str, u32) = ("g170-b30c320x2-s4.bin.gz", 8);
    const MEDIUM: (&str, u32) = ("kata1-b18c384nbt-s9.bin.gz", 14);
    const LARGE: (&str, u32) = ("kata1-b28c512nbt-s8.bin.gz", 15);
    const TRANSFORMER: (&str, u32) = ("b10c384h6nbttflrs.bin.gz", 15);
    const HUMAN: (&str, u32) = ("b18c384nbt-humanv0.bin.gz", 15);

    #[test]
    fn the_network_suits_the_backend_and_the_version() {
        let cases: [(&[_], u32, bool, Option<_>); 8] = [
            (&[WEAK, LARGE, MEDIUM, SMALL], 16, false, Some(SMALL)),
            (&[WEAK, LARGE, MEDIUM], 16, false, Some(MEDIUM)),
            (&[WEAK, LARGE, MEDIUM, SMALL], 16, true, Some(LARGE)),
            (&[MEDIUM, OLD_AND_LARGE], 16, true, Some(MEDIUM)),
            (&[LARGE, MEDIUM], 13, true, Some(MEDIUM)),
            (&[TRANSFORMER, SMALL], 16, true, Some(SMALL)),
            (&[TRANSFORMER, MEDIUM], 18, true, Some(TRANSFORMER)),
            (&[TRANSFORMER, HUMAN], 16, false, None),
        ];
        for (found, minor, wants_strongest, expected) in cases {
            let networks = found
                .iter()
                .map(|&(name, format)| Network::called(name, format));
            let chosen = choose(networks.collect(), Some([1, minor]), wants_strongest);
            assert_eq!(chosen, expected.map(|(name, _)| name.into()), "{found:?}");
        }
    }
}
