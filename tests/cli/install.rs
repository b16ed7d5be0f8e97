//! Installing from a mirror on loopback, and doing with what is found.
//!
//! Only the Go network is at hand as its makers publish it, so the engines' downloads can only be
//! seen to be refused here. Their unpacking is tested beside its code.

use std::fs;
use std::os::unix::fs::symlink;
use std::sync::mpsc;

use gsa::engine::file_stamp;

use crate::sandbox::{Run, Sandbox, assert_contains, finish};
use crate::support::engines;
use crate::support::server::{Response, respond};

/// Its origin. It gives the Go network for any file, and `spoil` changes that reply.
pub fn mirror(spoil: fn(Response) -> Response) -> String {
    respond(move |request| {
        assert!(
            !request.path.starts_with("/repos/"),
            "it asked GitHub's API"
        );
        spoil(Response::ok(fs::read(engines::go_network()).unwrap()))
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
    let setup = run(&sandbox, &origin, "setup go")
        .exits(0)
        .never_says("Installing");
    setup.says("gsa go-engine").says("positions a second");
    assert!(!sandbox.path("data/katago-release").exists());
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
fn a_slow_stockfish_gives_way_to_a_faster_one_that_is_to_be_had() {
    let (sandbox, origin) = (bare_machine(), mirror(|response| response));
    let real = engines::stockfish().program.display();
    let slow = format!(
        "[ \"$1\" = compiler ] && echo 'Compilation settings: 64bit SSE2' && exit\nexec '{real}'"
    );
    sandbox.add_program("stockfish", &slow);
    let setup = run(&sandbox, &origin, "setup chess").exits(0);
    let setup = setup.says("bin/stockfish\n");
    for words in ["Downloading stockfish-", "Keeping", "build is slow"] {
        assert_eq!(
            setup.stderr.contains(words),
            gsa::sys::has_avx2(),
            "{words}"
        );
    }

    // As a download that works leaves the folder.
    let stamp = file_stamp(&sandbox.path("bin/stockfish"));
    sandbox.write("data/stockfish/replaces.txt", stamp);
    symlink(
        &engines::stockfish().program,
        sandbox.path("data/stockfish/stockfish"),
    )
    .unwrap();
    run(&sandbox, &origin, "setup chess").says("data/stockfish/stockfish\n");
    sandbox.add_program("stockfish", &format!("exec '{real}'"));
    run(&sandbox, &origin, "setup chess").says("bin/stockfish\n");
}

#[test]
fn stockfish_19_is_never_given_a_position_on_which_it_exits() {
    let sandbox = Sandbox::new().with_stockfish();
    let real = engines::stockfish().program.display();
    sandbox.add_program(
        "newer",
        &format!("'{real}' | sed -u 's/^id name .*/id name Stockfish 19/'"),
    );
    let games = "[FEN \"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1\"]\n\n1. e4 Kd7 *\n\n\
                 [FEN \"4k3/8/8/8/8/8/PPPPPPPP/NNN1K3 w - - 0 1\"]\n\n1. e4 Kd7 *\n\n\
                 [FEN \"4k3/8/8/8/8/8/1PPPPPPP/NNN1K3 w - - 0 1\"]\n\n1. e4 Kd7 *\n";
    let line = "analyse --depth 4 --format json";
    let run = sandbox.pipe(games, &format!("{line} --engine bin/newer --log trace"));
    let refused = Vec::from_iter(run.lines().iter().map(|game| game["error"].is_string()));
    assert_eq!(refused, [true, true, false]);
    run.says("game 1")
        .says("more than eight pawns")
        .never_says("< position fen 4k3/8/8/8/8/P7");
}

#[test]
fn a_katago_that_cannot_start_is_passed_over() {
    let (sandbox, origin) = (bare_machine(), mirror(|response| response));
    sandbox.add_program("katago", "echo 'No OpenCL devices found' >&2; exit 1");
    let line = "analyse nine.sgf --visits 1 --katago katago";
    run(&sandbox, &origin, line).exits(3).says("--install");
    let sandbox = sandbox.with_katago();
    run(&sandbox, &origin, line).exits(0);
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
