//! Bundles the front end in `web/`, with the packages of its lock file.
//!
//! The bundle is kept in `web/dist`, so that a packaged crate carries it and needs no npm. Without
//! either, the build goes on with an empty one.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const BUNDLE: [&str; 3] = ["page.js", "page.css", "licenses.txt"];
const SOURCES: [&str; 5] = [
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "build.mjs",
    "src",
];
/// Holds the hash of the sources that the bundle was made from.
const STAMP: &str = "sources.txt";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let web = Path::new("web");
    let mut sources = Vec::new();
    for name in SOURCES {
        watch(&web.join(name));
        list_files(web, name.into(), &mut sources)?;
    }
    let stamp = hash(web, &sources)?;
    let kept = web.join("dist");
    if fs::read_to_string(kept.join(STAMP)).is_ok_and(|own| own == stamp) {
        return copy_bundle(&kept, &out);
    }

    let workspace = out.join("web");
    fs::remove_dir_all(workspace.join("src")).ok();
    for source in &sources {
        let copy = workspace.join(source);
        fs::create_dir_all(copy.parent().expect("it is in the workspace"))?;
        fs::write(copy, fs::read(web.join(source))?)?;
    }
    if let Err(error) = install(&workspace) {
        return go_without(&error, &out);
    }
    // A fault in our own code stops the build.
    run(Command::new("node")
        .arg("build.mjs")
        .current_dir(&workspace))?;
    copy_bundle(&workspace.join("dist"), &out)?;
    // Cargo forbids a packaged crate to change, and a checkout may be read-only.
    if !Path::new("Cargo.toml.orig").exists() {
        keep(&out, &kept, &stamp).ok();
    }
    Ok(())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

/// Adds the files at `path` under `root`, in order.
fn list_files(root: &Path, path: PathBuf, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if root.join(&path).is_file() {
        files.push(path);
        return Ok(());
    }
    let names = fs::read_dir(root.join(&path))?.map(|entry| Ok(entry?.file_name()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.sort();
    names
        .iter()
        .try_for_each(|name| list_files(root, path.join(name), files))
}

/// FNV-1a, since the standard library's hash may change with the compiler.
fn hash(root: &Path, files: &[PathBuf]) -> io::Result<String> {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for file in files {
        for byte in fs::read(root.join(file))? {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    Ok(format!("{hash:016x}"))
}

fn install(workspace: &Path) -> io::Result<()> {
    let flags = [
        "--omit=dev",
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        "--prefer-offline",
    ];
    run(Command::new(NPM)
        .arg("ci")
        .args(flags)
        .current_dir(workspace))
}

fn run(command: &mut Command) -> io::Result<()> {
    let status = command.stdout(io::stderr()).status()?;
    let failure = || io::Error::other(format!("it ended with {status}"));
    status.success().then_some(()).ok_or_else(failure)
}

fn copy_bundle(from: &Path, to: &Path) -> io::Result<()> {
    BUNDLE
        .iter()
        .try_for_each(|name| fs::write(to.join(name), fs::read(from.join(name))?))
}

fn keep(bundle: &Path, folder: &Path, stamp: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::remove_file(folder.join(STAMP)).ok();
    copy_bundle(bundle, folder)?;
    fs::write(folder.join(STAMP), stamp)
}

/// Leaves an empty bundle, and has cargo try again when that may help.
fn go_without(error: &io::Error, out: &Path) -> io::Result<()> {
    println!(
        "cargo::warning=gsa is built without its web pages, since npm could not be run: {error}"
    );
    if error.kind() == io::ErrorKind::NotFound {
        println!("cargo::rerun-if-env-changed=PATH");
        let path = env::var_os("PATH").unwrap_or_default();
        let folders =
            env::split_paths(&path).filter(|folder| folder.is_absolute() && folder.is_dir());
        folders.for_each(|folder| watch(&folder));
    } else {
        watch(&out.join("not-there"));
    }
    BUNDLE
        .iter()
        .try_for_each(|name| fs::write(out.join(name), ""))
}
