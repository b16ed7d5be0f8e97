//! Where gsa keeps things.

use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

fn folder(variable: &str, usual: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    let chosen = std::env::var_os(variable)
        .filter(|path| !path.is_empty())
        .map(PathBuf::from);
    chosen.or_else(|| ProjectDirs::from("", "", "gsa").map(|folders| usual(&folders).to_owned()))
}

/// Installed engines and networks.
pub fn data() -> Option<PathBuf> {
    folder("GSA_DATA_DIR", ProjectDirs::data_dir)
}

pub fn cache() -> Option<PathBuf> {
    folder("GSA_CACHE_DIR", ProjectDirs::cache_dir)
}

pub fn config_file() -> Option<PathBuf> {
    ProjectDirs::from("", "", "gsa").map(|folders| folders.config_dir().join("config.toml"))
}

pub fn home() -> Option<PathBuf> {
    BaseDirs::new().map(|folders| folders.home_dir().to_owned())
}
