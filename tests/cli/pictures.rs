//! `gsa report` and `gsa draw`.

use resvg::tiny_skia::Pixmap;

use crate::sandbox::Sandbox;

const NAME: &str = "</script><img src=x onerror=alert(1)> 柯洁";

fn with_hostile_names() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("club.pgn", sandbox.read("club.pgn").replace("Hasty", NAME));
    sandbox.write("nine.sgf", sandbox.read("nine.sgf").replace("Loose", NAME));
    sandbox
}

#[test]
#[ignore = "needs Chromium"]
fn every_kind_of_page_works_in_a_browser_offline() {
    let sandbox = with_hostile_names();
    sandbox
        .run("analyse club.pgn club.pgn opera.pgn club.pgn club.pgn --depth 8 --format json --output saved.json")
        .exits(0);
    for line in [
        "club.pgn --depth 8 --output chess.html".to_owned(),
        "nine.sgf --output go.html".to_owned(),
        format!("saved.json --engine nowhere --player '{NAME}' --output player.html"),
        "saved.json nine.sgf --engine nowhere --output class.html".to_owned(),
    ] {
        sandbox.run(&format!("report {line}")).exits(0);
    }
    assert_eq!(
        sandbox
            .python_with(&["playwright"], "browse.py", &[])
            .lines()
            .count(),
        8
    );
}

#[test]
fn a_report_on_500_games_is_small_and_holds_no_markup_of_the_users() {
    let sandbox = with_hostile_names();
    let saved = sandbox
        .run("analyse game.sgf club.pgn --visits 1 --depth 4 --format json")
        .exits(0)
        .stdout;
    let page = sandbox.pipe(saved.repeat(250), "report").exits(0).stdout;
    assert!(page.len() < 10_000_000 && page.contains("柯洁") && !page.contains("<img"));
}

#[test]
fn a_plain_board_needs_no_engine_and_names_stay_text() {
    let sandbox = with_hostile_names();
    for (game, number, caption) in [
        ("nine.sgf", "3", "Move 3 E3."),
        ("club.pgn", "2b", "Move 2... Nc6."),
    ] {
        for picture in ["board.svg", "board.png"] {
            sandbox
                .run(&format!(
                    "draw {game} --move {number} --output {picture} --force --engine nowhere --katago nowhere"
                ))
                .exits(0);
        }
        let svg = sandbox.read("board.svg");
        assert!(
            svg.contains("&lt;/script&gt;&lt;img") && svg.contains("柯洁") && svg.contains(caption),
            "{svg}"
        );
        let png = Pixmap::load_png(sandbox.path("board.png")).unwrap();
        let caption_rows = &png.pixels()[((png.height() - 70) * png.width()) as usize..];
        assert!(
            caption_rows
                .iter()
                .filter(|pixel| pixel.red() < 128)
                .count()
                > 200,
            "the caption is drawn"
        );
    }
    assert_eq!(
        sandbox
            .read("board.svg")
            .matches("transform=\"translate")
            .count(),
        32
    );
    sandbox
        .run("draw nine.sgf --move 99 --output late.png")
        .exits(2)
        .says("ends after 30");
    sandbox
        .run("draw nine.sgf --output board.jpg")
        .exits(2)
        .says(".png or .svg");
    sandbox
        .run("draw nine.sgf --output board.png")
        .exits(1)
        .says("--force");
}

#[test]
fn with_analysis_come_the_better_move_and_the_graph() {
    let sandbox = Sandbox::new();
    let saved = sandbox
        .run("analyse club.pgn --depth 8 --format json")
        .says("White's chances ▅")
        .stdout;
    sandbox
        .pipe(&saved, "draw --move 5 --output better.svg --engine nowhere")
        .exits(0);
    assert!(
        sandbox
            .read("better.svg")
            .contains("Move 5. Nxf7. Blunder. Better: Bxf7+.")
    );
    sandbox
        .run("draw club.pgn --graph --evals embedded --output graph.svg")
        .exits(0);
    assert!(sandbox.read("graph.svg").contains(">??</text>"));
}
