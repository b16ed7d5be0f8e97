//! The real engines, each installed when it is first asked for.
//!
//! Each has a data folder of its own under `target/`, and a run sees it only through `link_into`.
//! So no test can lean on an engine that another test installed.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::files::{corpus, lock, target_folder};
use super::programs::{GSA, isolated, printed_by};

pub struct Engine {
    pub program: PathBuf,
    data: PathBuf,
    /// What `gsa setup` said, with every line to and from the engine.
    setup_log: String,
}

impl Engine {
    /// Installs what `gsa setup` does with these `args` if it is missing, and proves that it works.
    fn set_up(folder: &str, args: &[&str]) -> Engine {
        let data = target_folder(&format!("engines/{folder}"));
        let _lock = lock(&data);
        let cache = tempfile::tempdir().unwrap();
        let mut setup = isolated(GSA, &data, cache.path());
        let setup_log = printed_by(setup.args(["setup", "--log", "trace"]).args(args)).stderr;
        // As in "Stockfish 15.1 works: PATH". The machine may have had an engine already.
        let (_, program) = rest_of_line(&setup_log, " works").split_once(": ").unwrap();
        Engine {
            program: program.into(),
            data,
            setup_log,
        }
    }

    /// Makes the engine a part of another data folder.
    pub fn link_into(&self, other: &Path) {
        std::fs::create_dir_all(other).unwrap();
        for entry in self.data.read_dir().unwrap() {
            let entry = entry.unwrap();
            let link = other.join(entry.file_name());
            if entry.path().is_dir() && !link.is_symlink() {
                symlink(entry.path(), link).unwrap();
            }
        }
    }
}

#[track_caller]
fn rest_of_line<'a>(log: &'a str, words: &str) -> &'a str {
    match log.lines().find_map(|line| line.split_once(words)) {
        Some((_, rest)) => rest,
        None => panic!("no \"{words}\" in:\n{log}"),
    }
}

pub fn stockfish() -> &'static Engine {
    static ENGINE: OnceLock<Engine> = OnceLock::new();
    ENGINE.get_or_init(|| Engine::set_up("chess", &["chess"]))
}

/// Makes the corpus's copy of Maia's networks a part of a data folder.
pub fn link_maia_into(data: &Path) {
    std::fs::create_dir_all(data).unwrap();
    symlink(maia_folder(), data.join("maia")).unwrap();
}

pub fn maia_folder() -> PathBuf {
    let folder = corpus("maia").expect("set GSA_CORPUS to the corpus's folder");
    folder.canonicalize().unwrap()
}

pub fn katago() -> &'static Engine {
    static ENGINE: OnceLock<Engine> = OnceLock::new();
    ENGINE.get_or_init(|| Engine::set_up("go", &["go", "--with-katago"]))
}

/// The built-in engine, whose data folder holds the small network alone.
pub fn go_engine() -> &'static Engine {
    static ENGINE: OnceLock<Engine> = OnceLock::new();
    ENGINE.get_or_init(|| Engine::set_up("go-network", &["go"]))
}

/// The small network, at the place from which gsa says that it loads it.
pub fn go_network() -> &'static Path {
    Path::new(rest_of_line(&go_engine().setup_log, "the network is "))
}
