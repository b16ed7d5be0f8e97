//! `gsa report` and `gsa draw`.

use std::path::Path;

use resvg::tiny_skia::Pixmap;

use crate::puzzles::MISSES;
use crate::sandbox::{Sandbox, assert_contains, assert_lacks, data_of, longer_games};

const NAME: &str = "</script><img src=x onerror=alert(1)> 柯洁";
const CAPTION_HEIGHT: u32 = 70;

fn with_hostile_names() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("club.pgn", sandbox.read("club.pgn").replace("Hasty", NAME));
    sandbox.write("nine.sgf", sandbox.read("nine.sgf").replace("Loose", NAME));
    sandbox
}

#[test]
#[ignore = "needs Chromium"]
fn every_kind_of_page_works_in_a_browser_offline() {
    let sandbox = with_hostile_names().with_stockfish().with_go_network();
    sandbox.write(
        "many.pgn",
        longer_games(NAME, "Patient", 20) + &longer_games("Ann", "Patient", 4),
    );
    sandbox.write("misses.pgn", MISSES.replace("Ann", NAME));
    let folder = sandbox.path("").display().to_string();
    for line in [
        &format!("analyse {folder}many.pgn opera.pgn --depth 8 --format json --output saved.json"),
        "report club.pgn --depth 8 --output chess.html",
        "report nine.sgf --output go.html",
        "report go.json --output long-go.html",
        &format!("report misses.pgn --preset fast --player '{NAME}' --output quiz.html"),
        &format!("report saved.json --engine nowhere --player '{NAME}' --output player.html"),
        "report saved.json nine.sgf --engine nowhere --output class.html",
        &format!("puzzles misses.pgn --depth 8 --player '{NAME}' --output homework.html"),
    ] {
        sandbox.run(line).exits(0);
    }
    assert_lacks(&data_of(&sandbox.read("class.html")), &folder);
    let visited = sandbox.python_with(&["playwright"], "browse.py", &[]);
    assert_eq!(visited.lines().count(), 14, "seven pages on two screens");
}

#[test]
fn a_report_on_500_games_is_small_and_holds_no_markup_of_the_users() {
    let sandbox = with_hostile_names().with_stockfish().with_go_network();
    let saved = sandbox
        .run("analyse game.sgf club.pgn --visits 1 --depth 4 --format json")
        .exits(0)
        .stdout;
    let others = (0..250).map(|number| {
        saved
            .replace("Careful", &format!("Go {number}"))
            .replace("Patient", &format!("Chess {number}"))
    });
    let page = sandbox
        .pipe(String::from_iter(others), "report")
        .exits(0)
        .stdout;
    assert!(page.len() < 5_000_000);
    let data = data_of(&page);
    assert!((1_000_000..15_000_000).contains(&data.len()));
    assert!(data.contains("柯洁"));
    assert!(!page.contains("<img"));
}

fn dark_pixels_in_caption(path: &Path) -> usize {
    let png = Pixmap::load_png(path).unwrap();
    let first_pixel = (png.height() - CAPTION_HEIGHT) * png.width();
    let caption = &png.pixels()[first_pixel as usize..];
    caption.iter().filter(|pixel| pixel.red() < 128).count()
}

#[test]
fn a_plain_board_needs_no_engine_and_names_stay_text() {
    let sandbox = with_hostile_names();
    let flags = "--force --engine nowhere --katago nowhere";
    for (game, number, caption) in [
        ("nine.sgf", "3", "Move 3 E3."),
        ("club.pgn", "2b", "Move 2... Nc6."),
    ] {
        for picture in ["board.svg", "board.png"] {
            let line = format!("draw {game} --move {number} --output {picture} {flags}");
            sandbox.run(&line).exits(0);
        }
        for words in ["&lt;/script&gt;&lt;img", "柯洁", caption] {
            assert_contains(&sandbox.read("board.svg"), words);
        }
        assert!(dark_pixels_in_caption(&sandbox.path("board.png")) > 200);
    }
    let chess_board = sandbox.read("board.svg");
    let pieces = chess_board.matches("transform=\"translate").count();
    assert_eq!(pieces, 32);

    for (flags, status, words) in [
        ("--move 99 --output late.png", 2, "ends after 30"),
        ("--output board.jpg", 2, ".png or .svg"),
        ("--output board.png", 1, "--force"),
    ] {
        let run = sandbox.run(&format!("draw nine.sgf {flags}"));
        run.exits(status).says(words);
    }
}

#[test]
fn with_analysis_come_the_better_move_and_the_graph() {
    let sandbox = Sandbox::new().with_stockfish();
    let saved = sandbox
        .run("analyse club.pgn --depth 8 --format json")
        .says("White's chances ▅")
        .stdout;
    sandbox
        .pipe(&saved, "draw --move 5 --output better.svg --engine nowhere")
        .exits(0);
    assert_contains(
        &sandbox.read("better.svg"),
        "Move 5. Nxf7. Blunder. Better: Bxf7+.",
    );
    sandbox
        .run("draw club.pgn --graph --evals embedded --output graph.svg")
        .exits(0);
    assert_contains(&sandbox.read("graph.svg"), ">??</text>");
}
