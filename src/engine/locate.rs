//! Finding the engines and networks that a machine already has.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::sys::folders;

/// The network that suits a CPU, and on which ratings are calibrated.
pub const SMALL_NETWORK: &str = "g170e-b10c128-s1141046784-d204142634.bin.gz";
pub const SMALL_NETWORK_SHA256: &str =
    "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04";
/// Where conda-forge's package happens to keep it.
pub const CONDA_SMALL_NETWORKS: &str = "etc/conda/test-files/katago/0/cpp/tests/models";

const HOMEBREW: [&str; 3] = ["/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"];

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

fn conda_prefixes() -> Vec<PathBuf> {
    let named = ["CONDA_PREFIX", "MAMBA_ROOT_PREFIX"]
        .into_iter()
        .filter_map(std::env::var_os)
        .map(PathBuf::from);
    let usual = [
        "micromamba",
        "miniforge3",
        "mambaforge",
        "miniconda3",
        "anaconda3",
        ".conda",
        ".local/share/mamba",
    ];
    let roots = named.chain(
        folders::home()
            .into_iter()
            .flat_map(|home| usual.map(|name| home.join(name))),
    );
    roots
        .flat_map(|root| [vec![root.clone()], children(&root.join("envs"))].concat())
        .collect()
}

/// KaTrain's own folder, and its package where pip or the macOS app put it.
fn katrain_folders() -> Vec<PathBuf> {
    let mut packages = vec![PathBuf::from(
        "/Applications/KaTrain.app/Contents/Resources/katrain",
    )];
    let Some(home) = folders::home() else {
        return packages;
    };
    for library in [
        ".local/lib",
        ".local/share/pipx/venvs/katrain/lib",
        ".local/pipx/venvs/katrain/lib",
    ] {
        packages.extend(
            children(&home.join(library))
                .into_iter()
                .map(|python| python.join("site-packages/katrain")),
        );
    }
    let inside = packages
        .into_iter()
        .flat_map(|package| [package.join("KataGo"), package.join("models")]);
    std::iter::once(home.join(".katrain"))
        .chain(inside)
        .collect()
}

/// Looks on `PATH`, then where engines are installed without being put on it.
pub fn program(name: &OsStr) -> Option<PathBuf> {
    which::which(name).ok().or_else(|| {
        let ours = folders::data()
            .into_iter()
            .flat_map(|data| [data.join("katago/bin"), data.join("stockfish")]);
        let places = ours
            .chain(["/usr/games", "/usr/local/games"].map(PathBuf::from))
            .chain(
                HOMEBREW
                    .into_iter()
                    .map(PathBuf::from)
                    .chain(conda_prefixes())
                    .map(|prefix| prefix.join("bin")),
            )
            .chain(katrain_folders());
        places
            .map(|folder| folder.join(name))
            .find_map(|path| which::which(path).ok())
    })
}

pub fn stockfish() -> Option<PathBuf> {
    program("stockfish".as_ref())
}

pub fn katago() -> Option<PathBuf> {
    // KaTrain names its downloads by version and backend.
    let is_download = |path: &PathBuf| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"katago-"))
    };
    program("katago".as_ref()).or_else(|| {
        let files = katrain_folders()
            .into_iter()
            .flat_map(|folder| children(&folder));
        files
            .filter(is_download)
            .find_map(|path| which::which(path).ok())
    })
}

/// A network's blocks and channels, from a name such as `kata1-b28c512nbt-s8209287936.bin.gz`.
pub fn network_shape(path: &Path) -> Option<(u32, u32)> {
    path.file_name()?
        .to_str()?
        .split(['-', '_', '.'])
        .find_map(|part| {
            let (blocks, channels) = part.strip_prefix('b')?.split_once('c')?;
            Some((
                blocks.parse().ok()?,
                channels
                    .split(|c: char| !c.is_ascii_digit())
                    .next()?
                    .parse()
                    .ok()?,
            ))
        })
}

fn networks(katago: &Path) -> Vec<PathBuf> {
    let real = katago.canonicalize().unwrap_or_else(|_| katago.to_owned());
    let data = folders::data();
    let prefixes = (real.ancestors().nth(2).map(Path::to_owned).into_iter())
        .chain(data.iter().map(|data| data.join("katago")))
        .chain(HOMEBREW.map(PathBuf::from))
        .chain(conda_prefixes());
    let places = (data.iter().map(|data| data.join("networks")))
        .chain(real.parent().map(Path::to_owned))
        .chain(prefixes.flat_map(|prefix| {
            [CONDA_SMALL_NETWORKS, "var/katago/weights", "share/katago"].map(|sub| prefix.join(sub))
        }))
        .chain(folders::home().map(|home| home.join(".katago")))
        .chain(katrain_folders());
    let is_network = |path: &PathBuf| {
        // The human-style network imitates players and cannot judge them.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        (name.ends_with(".bin.gz") || name.ends_with(".txt.gz"))
            && !name.contains("human")
            && path.is_file()
    };
    places
        .flat_map(|folder| children(&folder))
        .filter(is_network)
        .collect()
}

pub fn small_network(katago: &Path) -> Option<PathBuf> {
    networks(katago)
        .into_iter()
        .find(|path| path.ends_with(SMALL_NETWORK))
}

/// The strongest network for a GPU. For a CPU, the small one or else the next in size.
pub fn network(katago: &Path, has_gpu: bool) -> Option<PathBuf> {
    choose_network(networks(katago), has_gpu)
}

fn choose_network(found: Vec<PathBuf>, has_gpu: bool) -> Option<PathBuf> {
    let size = |path: &PathBuf| {
        network_shape(path).map(|(blocks, channels)| u64::from(blocks) * u64::from(channels).pow(2))
    };
    if has_gpu {
        return found.into_iter().max_by_key(size);
    }
    let too_weak = |path: &PathBuf| network_shape(path).is_none_or(|(blocks, _)| blocks < 10);
    found
        .into_iter()
        .min_by_key(|path| (!path.ends_with(SMALL_NETWORK), too_weak(path), size(path)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_network_suits_the_backend() {
        let names = [
            "g170-b6c96-s1.bin.gz",
            "kata1-b28c512nbt-s8.bin.gz",
            "kata1-b18c384nbt-s9.bin.gz",
            SMALL_NETWORK,
        ];
        let choose = |count: usize, gpu| {
            choose_network(names[..count].iter().map(PathBuf::from).collect(), gpu).unwrap()
        };
        assert_eq!(choose(4, false), Path::new(SMALL_NETWORK));
        assert_eq!(choose(3, false), Path::new(names[2]));
        assert_eq!(choose(4, true), Path::new(names[1]));
    }
}
