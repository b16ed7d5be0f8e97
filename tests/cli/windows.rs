//! The build for Windows, under Wine. `.ci/build-for-windows` makes it.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Once;

use serde_json::json;

use crate::sandbox::{Run, Sandbox, assert_contains, column, data_of, eventually, finish, number};
use crate::support::files::{in_project, target_folder};
use crate::support::live::Live;
use crate::support::succeed;

const PROGRAMS: &str = "target/windows/programs";
const ENGINE: &str = "data/stockfish/stockfish.exe";

/// With the engines where `gsa setup` would put them.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new().with_go_network();
    let engine = std::fs::read(in_project(&format!("{PROGRAMS}/fairy-stockfish.exe")));
    sandbox.write(ENGINE, engine.expect("run .ci/build-for-windows first"));
    // The first start makes Wine's folder, which two at once would spoil.
    static START: Once = Once::new();
    START.call_once(|| {
        let mut boot = wine(&sandbox);
        let boot = boot.args(["wineboot", "--init"]).stdout(Stdio::null());
        assert!(boot.stderr(Stdio::null()).status().unwrap().success());
    });
    sandbox
}

fn windows_path(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

fn wine(sandbox: &Sandbox) -> Command {
    let mut command = sandbox.program("wine");
    command
        .env("WINEPREFIX", target_folder("wine"))
        .env("WINEDEBUG", "-all")
        // Wine would offer to download these.
        .env("WINEDLLOVERRIDES", "mscoree,mshtml=")
        // Wine reads the names of files by it.
        .env("LANG", "C.UTF-8")
        .env("GSA_CONFIG", "NUL")
        .env("GSA_DATA_DIR", windows_path(&sandbox.path("data")))
        .env("GSA_CACHE_DIR", windows_path(&sandbox.path("wine cache")));
    command
}

fn gsa_exe(sandbox: &Sandbox, line: &str) -> Command {
    let mut command = wine(sandbox);
    command.arg(in_project(&format!("{PROGRAMS}/gsa.exe")));
    command.args(shlex::split(line).unwrap());
    command
}

fn run(sandbox: &Sandbox, line: &str) -> Run {
    finish(&mut gsa_exe(sandbox, line), b"")
}

#[test]
#[ignore = "needs Wine"]
fn a_go_review_is_the_same_as_on_linux() {
    let sandbox = sandbox();
    let line = "analyse nine.sgf --visits 4 --format json";
    let (windows, linux) = (run(&sandbox, line).json(), sandbox.run(line).json());
    assert_eq!(windows["engine"]["name"], "gsa go-engine");
    for field in ["best", "judgement", "reasons"] {
        assert_eq!(column(&windows, field), column(&linux, field));
    }
    assert!((number(&windows["black"]["gss"]) - number(&linux["black"]["gss"])).abs() < 1.0);
}

#[test]
#[ignore = "needs Wine"]
fn chess_that_powershell_saved_is_reviewed_and_reported() {
    let sandbox = sandbox();
    let game = sandbox.read("club.pgn").replace('\n', "\r\n");
    let utf16 = [0xfeff].into_iter().chain(game.encode_utf16());
    sandbox.write("Zoë.pgn", Vec::from_iter(utf16.flat_map(u16::to_le_bytes)));
    let review = run(&sandbox, "analyse Zoë.pgn --depth 6").exits(0).stdout;
    assert_contains(&review, "Blunder");
    run(&sandbox, "report Zoë.pgn --depth 6 -o page.html").exits(0);
    assert_contains(&data_of(&sandbox.read("page.html")), "Hasty");
    run(&sandbox, "analyse club.pgn -o CLUB.PGN --force").exits(1);
    assert_eq!(sandbox.read("club.pgn").replace('\n', "\r\n"), game);
}

#[test]
#[ignore = "needs Wine"]
fn a_folder_job_takes_a_pattern_and_redoes_only_what_changed() {
    let sandbox = sandbox();
    let game = sandbox.read("nine.sgf");
    sandbox.write("in/a.sgf", &game);
    sandbox.write("in/b.sgf", &game);
    let line = r"analyse 'in\*.sgf' --visits 1 --output-dir out";
    run(&sandbox, line).exits(0);
    let written = |name| sandbox.path(name).metadata().unwrap().modified().unwrap();
    let first = written("out/a.sgf");

    sandbox.write("in/b.sgf", game.replace("PB[", "PB[Young "));
    run(&sandbox, line).exits(0);
    assert_eq!(written("out/a.sgf"), first);
    assert_contains(&sandbox.read("out/b.sgf"), "PB[Young ");
    assert_contains(&sandbox.read("out/b.sgf"), "SBKV[");
    assert_eq!(sandbox.path("out").read_dir().unwrap().count(), 3);
}

#[test]
#[ignore = "needs Wine"]
fn the_live_board_reviews_a_game_into_its_library() {
    let sandbox = sandbox();
    let line = "open club.pgn --no-browser --library library";
    let live = Live::start(&mut gsa_exe(&sandbox, line));
    live.wait_for_reviews(1);
    assert_contains(&live.ask("library", json!({})).to_string(), "Hasty");
}

/// Wine shows each process under its path on Windows.
fn has_engine(sandbox: &Sandbox) -> bool {
    let processes = succeed(Command::new("ps").args(["-eww", "-o", "args"]));
    processes.contains(&windows_path(&sandbox.path(ENGINE)))
}

fn start_long_search(sandbox: &Sandbox) -> Child {
    let line = "analyse club.pgn --depth 60 --time 600 --jobs 1 --log trace";
    let log = std::fs::File::create(sandbox.path("log")).unwrap();
    let gsa = gsa_exe(sandbox, line).stderr(log).spawn().unwrap();
    eventually(|| sandbox.read("log").contains("go depth 60"));
    assert!(has_engine(sandbox));
    gsa
}

/// The engine is stopped first, so it cannot end by itself when its input closes.
#[test]
#[ignore = "needs Wine"]
fn no_engine_outlives_a_kill() {
    let sandbox = sandbox();
    let mut gsa = start_long_search(&sandbox);
    let engine = regex_lite::escape(&windows_path(&sandbox.path(ENGINE)));
    succeed(Command::new("pkill").args(["-STOP", "-f", &engine]));
    gsa.kill().unwrap();
    gsa.wait().unwrap();
    eventually(|| !has_engine(&sandbox));
}

#[test]
#[ignore = "needs Wine"]
fn ctrl_c_ends_gsa_and_its_engine() {
    let sandbox = sandbox();
    let mut gsa = start_long_search(&sandbox);
    succeed(Command::new("kill").args(["-INT", &gsa.id().to_string()]));
    assert_eq!(gsa.wait().unwrap().code(), Some(130));
    eventually(|| !has_engine(&sandbox));
}
