//! Installing from a mirror on loopback that holds the real engines, and doing with what is found.

use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::fs::symlink;
use std::sync::{LazyLock, mpsc};

use gsa::sys::checksum::sha256_of;
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::sandbox::{Run, Sandbox, assert_contains, finish};
use crate::support::engines;
use crate::support::server::{Response, respond};

const KATAGO_ZIP: &str = "katago-v1.16.4-eigen-linux-x64.zip";
const STOCKFISH_TAR: &str = "stockfish-ubuntu-x86-64.tar";

/// The tests' own KataGo, behind a script, since it needs the libraries beside it.
static KATAGO: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    zip.start_file("katago", stored).unwrap();
    let program = engines::katago().program.canonicalize().unwrap();
    write!(zip, "#!/bin/sh\nexec '{}' \"$@\"\n", program.display()).unwrap();
    zip.finish().unwrap().into_inner()
});

static STOCKFISH: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut tar = tar::Builder::new(Vec::new());
    let name = "stockfish/stockfish-ubuntu-x86-64";
    tar.append_path_with_name(&engines::stockfish().program, name)
        .unwrap();
    tar.into_inner().unwrap()
});

/// Its origin. `spoil` changes each reply that holds a file.
pub fn mirror(spoil: fn(Response) -> Response) -> String {
    respond(move |request| {
        let files = [(KATAGO_ZIP, &*KATAGO), (STOCKFISH_TAR, &*STOCKFISH)];
        let name = request.path.rsplit('/').next().unwrap();
        if request.path.starts_with("/repos/") {
            let assets = files.map(|(name, bytes)| {
                json!({"name": name, "digest": format!("sha256:{}", sha256_of(bytes))})
            });
            return Response::ok(json!({"assets": assets}).to_string());
        }
        match files.into_iter().find(|(own, _)| *own == name) {
            Some((_, bytes)) => spoil(Response::ok(bytes.clone())),
            None if name.starts_with("g170e") => {
                spoil(Response::ok(fs::read(engines::go_network()).unwrap()))
            }
            None => Response::empty(404),
        }
    })
}

/// Its package tools all fail, and leave a file to show that they were tried.
fn bare_machine() -> Sandbox {
    let sandbox = Sandbox::new();
    for tool in ["micromamba", "apt-get", "dpkg"] {
        sandbox.add_program(
            tool,
            &format!(": > '{}'; exit 1", sandbox.path("tried").display()),
        );
    }
    sandbox
}

fn run(sandbox: &Sandbox, origin: &str, line: &str) -> Run {
    let mut command = sandbox.command(line);
    command
        .env("HOME", sandbox.path("home"))
        .env("PATH", sandbox.path("bin"));
    command
        .env_remove("CONDA_PREFIX")
        .env_remove("MAMBA_ROOT_PREFIX");
    finish(command.env("GSA_DOWNLOAD_URL", origin), b"")
}

#[test]
fn a_review_starts_from_nothing_without_a_package_tool() {
    let (sandbox, origin) = (bare_machine(), mirror(|response| response));
    let review = run(&sandbox, &origin, "analyse --install nine.sgf --visits 1").exits(0);
    assert_contains(&review.stdout, "g170e-b10c128");
    // The machine may have a Stockfish in a place where gsa looks.
    let setup = run(&sandbox, &origin, "setup chess --force").exits(0);
    setup
        .says("data/stockfish/stockfish\n")
        .says("positions a second")
        .says("GSA_MAIA_DIR");
    run(&sandbox, &origin, "analyse club.pgn --depth 3").exits(0);
    let setup = run(&sandbox, &origin, "setup go")
        .exits(0)
        .never_says("Installing");
    setup.says("gsa go-engine").says("positions a second");
    assert!(!sandbox.path("data/katago-release").exists());
    let setup = run(&sandbox, &origin, "setup go --with-katago").exits(0);
    setup.says("KataGo 1.").says("data/katago-release");
    assert!(!sandbox.path("tried").exists());
}

#[test]
fn a_bad_download_leaves_nothing_and_gives_way_to_the_package_tools() {
    let corrupt = mirror(|mut response| {
        response.body[100] ^= 1;
        response
    });
    let cut_off = mirror(|response| Response {
        cut_at: Some(100),
        ..response
    });
    let absent = mirror(|_| Response::empty(404));
    for (origin, words) in [
        (corrupt, "SHA-256"),
        (cut_off, "cannot download"),
        (absent, "404"),
    ] {
        for game in ["chess", "go"] {
            let sandbox = bare_machine();
            run(&sandbox, &origin, &format!("setup {game} --force"))
                .exits(3)
                .says(words);
            assert!(sandbox.path("tried").exists());
            for entry in sandbox.path("data").read_dir().unwrap() {
                assert_eq!(entry.unwrap().path().extension().unwrap(), "lock");
            }
        }
    }
}

#[test]
fn a_katago_that_cannot_start_is_passed_over() {
    let (sandbox, origin) = (bare_machine(), mirror(|response| response));
    sandbox.add_program("katago", "echo 'No OpenCL devices found' >&2; exit 1");
    let line = "analyse nine.sgf --visits 1 --katago katago";
    run(&sandbox, &origin, line).exits(3).says("--install");
    run(&sandbox, &origin, &format!("{line} --install"))
        .exits(0)
        .says("No OpenCL");
    run(&sandbox, &origin, line).exits(0).never_says("OpenCL");
}

#[test]
fn a_working_katago_gets_the_small_network_alone() {
    let (sandbox, origin) = (bare_machine(), mirror(|response| response));
    let real = engines::katago().program.canonicalize().unwrap();
    sandbox.add_program("katago", &format!("exec '{}' \"$@\"", real.display()));
    symlink(engines::go_network(), sandbox.path("bin/other.bin.gz")).unwrap();
    run(&sandbox, &origin, "analyse --install nine.sgf --visits 1")
        .exits(0)
        .says("b10c128 into");
    assert!(!sandbox.path("data/katago-release").exists());
}

#[test]
fn a_whole_network_that_is_too_new_is_not_called_damaged() {
    let sandbox = Sandbox::new().with_katago();
    sandbox.write("new.txt", "b10c384h6nbttflrs\n15\n22\n19\n");
    let run = sandbox.run("analyse nine.sgf --model new.txt").exits(3);
    run.says("needs version 1.17").never_says("damaged");
}

#[test]
fn downloads_go_through_a_proxy() {
    let (sender, requests) = mpsc::channel();
    let proxy = respond(move |request| {
        sender.send(request.path.clone()).unwrap();
        Response::empty(502)
    });
    let sandbox = Sandbox::new();
    let variables = format!("ALL_PROXY={proxy} NO_PROXY= no_proxy=");
    sandbox
        .run_with(&variables, "rate longer.pgn --no-engine --install")
        .exits(0);
    assert_contains(&requests.try_recv().unwrap(), "127.0.0.1:1");
}
