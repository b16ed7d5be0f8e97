//! Where gsa keeps things.

use std::path::PathBuf;

use directories::{BaseDirs, ProjectDirs};

use super::variables::variable;

/// Installed engines and networks.
pub fn data() -> Option<PathBuf> {
    from_variable("GSA_DATA_DIR").or_else(|| Some(usual_folders()?.data_local_dir().to_owned()))
}

/// Maia's networks, if the user keeps them in a folder of their own.
pub fn named_maia() -> Option<PathBuf> {
    from_variable("GSA_MAIA_DIR")
}

pub fn cache() -> Option<PathBuf> {
    from_variable("GSA_CACHE_DIR").or_else(|| Some(usual_folders()?.cache_dir().to_owned()))
}

pub fn config_file() -> Option<PathBuf> {
    Some(usual_folders()?.config_dir().join("config.toml"))
}

pub fn home() -> Option<PathBuf> {
    Some(BaseDirs::new()?.home_dir().to_owned())
}

fn from_variable(name: &str) -> Option<PathBuf> {
    variable(name).map(Into::into)
}

/// The folders that this system's conventions give to gsa.
fn usual_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "gsa")
}
