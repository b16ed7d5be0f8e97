//! The folders into which Homebrew, conda and KaTrain install things.

use std::path::{Path, PathBuf};

use crate::sys::folders;

const HOMEBREW_PREFIXES: [&str; 3] = ["/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"];

const CONDA_VARIABLES: [&str; 2] = ["CONDA_PREFIX", "MAMBA_ROOT_PREFIX"];
const CONDA_ROOTS_IN_HOME: [&str; 7] = [
    "micromamba",
    "miniforge3",
    "mambaforge",
    "miniconda3",
    "anaconda3",
    ".conda",
    ".local/share/mamba",
];

const KATRAIN_MACOS_PACKAGE: &str = "/Applications/KaTrain.app/Contents/Resources/katrain";
/// Where pip and pipx keep a folder for each version of Python.
const PYTHON_LIBRARIES_IN_HOME: [&str; 3] = [
    ".local/lib",
    ".local/share/pipx/venvs/katrain/lib",
    ".local/pipx/venvs/katrain/lib",
];

/// What `folder` holds, sorted. Nothing, if it cannot be read.
pub fn children(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else {
        return Vec::new();
    };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The folders that hold a package manager's `bin` and `share`: Homebrew's, then conda's.
pub fn package_prefixes() -> Vec<PathBuf> {
    let mut prefixes = Vec::from(HOMEBREW_PREFIXES.map(PathBuf::from));
    for root in conda_roots() {
        let environments = children(&root.join("envs"));
        prefixes.push(root);
        prefixes.extend(environments);
    }
    prefixes
}

fn conda_roots() -> Vec<PathBuf> {
    let mut roots = Vec::new();
    for variable in CONDA_VARIABLES {
        roots.extend(std::env::var_os(variable).map(PathBuf::from));
    }
    if let Some(home) = folders::home() {
        roots.extend(CONDA_ROOTS_IN_HOME.map(|name| home.join(name)));
    }
    roots
}

/// KaTrain's own folder, and its package where pip or the macOS app put it.
pub fn katrain_folders() -> Vec<PathBuf> {
    let mut packages = vec![PathBuf::from(KATRAIN_MACOS_PACKAGE)];
    let Some(home) = folders::home() else {
        return packages;
    };
    for library in PYTHON_LIBRARIES_IN_HOME {
        for python in children(&home.join(library)) {
            packages.push(python.join("site-packages/katrain"));
        }
    }
    let mut folders = vec![home.join(".katrain")];
    for package in packages {
        folders.push(package.join("KataGo"));
        folders.push(package.join("models"));
    }
    folders
}
