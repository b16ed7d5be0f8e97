//! What tests and benchmarks share: the real engines, Python tools, and the corpus.
#![allow(dead_code, reason = "each test and benchmark uses a part")]

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use gsa::engine::locate;

pub const GSA: &str = env!("CARGO_BIN_EXE_gsa");

pub fn fixture(name: &str) -> String {
    format!("{}/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn succeed(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?} failed:\n{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).into_owned()
}

pub struct RealEngines {
    pub stockfish: PathBuf,
    pub katago: PathBuf,
    pub network: PathBuf,
}

/// Installs the engines if they are missing.
pub fn engines() -> &'static RealEngines {
    static FOUND: OnceLock<RealEngines> = OnceLock::new();
    FOUND.get_or_init(|| {
        succeed(Command::new(GSA).arg("setup"));
        let katago = locate::katago().unwrap();
        RealEngines {
            stockfish: locate::stockfish().unwrap(),
            network: locate::small_network(&katago).unwrap(),
            katago,
        }
    })
}

/// A folder under `target/` that `fill` fills once, even when tests run in several processes.
pub fn prepared(name: &str, fill: impl FnOnce(&Path)) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    let lock = std::fs::File::open(&folder).unwrap();
    lock.lock().unwrap();
    if !folder.join("ready").exists() {
        fill(&folder);
        std::fs::write(folder.join("ready"), "").unwrap();
    }
    folder
}

/// The `bin` folder of a Python environment with `packages`.
pub fn python_with(packages: &[&str]) -> PathBuf {
    let install = |folder: &Path| {
        succeed(Command::new("python3").args(["-m", "venv"]).arg(folder));
        succeed(
            Command::new(folder.join("bin/pip"))
                .args(["install", "--quiet"])
                .args(packages),
        );
    };
    prepared(
        &format!("python-{}", packages.join("-").replace("==", "")),
        install,
    )
    .join("bin")
}

/// A file of the corpus, if `GSA_CORPUS` names it.
pub fn corpus(name: &str) -> Option<PathBuf> {
    Some(PathBuf::from(std::env::var_os("GSA_CORPUS")?).join(name))
}

pub fn unpack(path: &Path) -> String {
    let mut text = String::new();
    flate2::read::MultiGzDecoder::new(std::fs::File::open(path).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    text
}

pub fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{error}: {line}")))
        .collect()
}

pub fn correlation(pairs: &[(f64, f64)]) -> f64 {
    let mean = |value: &dyn Fn(f64, f64) -> f64| {
        pairs.iter().map(|&(x, y)| value(x, y)).sum::<f64>() / pairs.len() as f64
    };
    let (centre_x, centre_y) = (mean(&|x, _| x), mean(&|_, y| y));
    mean(&|x, y| (x - centre_x) * (y - centre_y))
        / (mean(&|x, _| (x - centre_x).powi(2)) * mean(&|_, y| (y - centre_y).powi(2))).sqrt()
}

/// A program from this machine, or else from Debian's package of its name, in which it lies at `inside`.
pub fn debian_program(name: &str, inside: &str) -> PathBuf {
    let script = format!(
        "mkdir -p lists/partial && o=\"-oDir::State::Lists=$PWD/lists -oDir::Cache=$PWD\" && apt-get $o update && \
         apt-get $o download {name} && dpkg -x {name}*.deb . && rm -r lists"
    );
    let unpack = |folder: &Path| {
        drop(succeed(
            Command::new("sh").args(["-c", &script]).current_dir(folder),
        ))
    };
    locate::program(name.as_ref()).unwrap_or_else(|| prepared(name, unpack).join(inside))
}
