//! Other people's programs, installed under `target/` when they are first asked for.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::files::{lock, target_folder};
use super::programs::succeed;

/// A folder that `fill` fills once, even when tests run in several processes.
fn prepared(name: &str, fill: impl FnOnce(&Path)) -> PathBuf {
    let folder = target_folder(name);
    let _lock = lock(&folder);
    let marker = folder.join("ready");
    if !marker.exists() {
        fill(&folder);
        std::fs::write(marker, "").unwrap();
    }
    folder
}

/// The `bin` folder of a Python environment with `packages`.
pub fn python_with(packages: &[&str]) -> PathBuf {
    let name = format!("python-{}", packages.join("-").replace("==", ""));
    prepared(&name, |folder| install_python_packages(packages, folder)).join("bin")
}

fn install_python_packages(packages: &[&str], folder: &Path) {
    succeed(Command::new("python3").args(["-m", "venv"]).arg(folder));
    let mut pip = Command::new(folder.join("bin/pip"));
    succeed(pip.args(["install", "--quiet"]).args(packages));
}

/// A program from this machine, or else the file `inside` Debian's package of the same name.
pub fn debian_program(name: &str, inside: &str) -> PathBuf {
    which::which(name)
        .or_else(|_| which::which(Path::new("/").join(inside)))
        .unwrap_or_else(|_| prepared(name, |folder| unpack_package(name, folder)).join(inside))
}

/// Uses package lists of its own, since only root may refresh the system's.
fn unpack_package(name: &str, folder: &Path) {
    let script = format!(
        r#"set -e
        mkdir -p lists/partial
        options="-oDir::State::Lists=$PWD/lists -oDir::Cache=$PWD"
        apt-get $options update
        apt-get $options download {name}
        dpkg -x {name}*.deb .
        rm -r lists"#
    );
    succeed(Command::new("sh").args(["-c", &script]).current_dir(folder));
}
