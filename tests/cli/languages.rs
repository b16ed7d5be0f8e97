//! Who gets which language, and that every language fits the pages.

use std::process::Command;

use crate::sandbox::{Sandbox, assert_contains, assert_lacks, club_games};
use crate::support::succeed;

const TRANSLATIONS: [&str; 4] = ["de", "es", "ja", "zh"];

#[test]
fn the_systems_language_reaches_the_terminal_but_no_file() {
    let sandbox = Sandbox::new();
    for format in ["annotated", "json", "csv", "moves-csv"] {
        let line = format!("analyse chess.json go.json --format {format}");
        let english = sandbox.run(&line).exits(0).says("accuracy");
        let german = sandbox.run_with("LANG=de_DE.UTF-8", &line).exits(0);
        assert_eq!(german.stdout, english.stdout);
        german.says("Genauigkeit").never_says("accuracy");
    }
    let line = "analyse chess.json --format text -o summary.txt";
    sandbox.run_with("LANG=de_DE.UTF-8", line).exits(0);
    assert_contains(&sandbox.read("summary.txt"), "accuracy");
    let mut redirected = sandbox.command("rate chess.json");
    let file = std::fs::File::create(sandbox.path("table.txt")).unwrap();
    succeed(redirected.env("LANG", "de_DE.UTF-8").stdout(file));
    assert_contains(&sandbox.read("table.txt"), "Player");
    let french = sandbox.run_with("LANG=fr_FR.UTF-8", "analyse chess.json");
    french.exits(0).says("accuracy");
}

#[test]
fn a_config_file_from_powershell_chooses_the_language_and_the_flag_wins() {
    let sandbox = Sandbox::new();
    let config = "\u{feff}lang = \"de\"\r\n".encode_utf16();
    sandbox.write("c.toml", Vec::from_iter(config.flat_map(u16::to_le_bytes)));
    let line = "analyse chess.json --config c.toml";
    sandbox.run(line).exits(0).says("Genauigkeit");
    sandbox.run(&format!("{line} --lang en")).says("accuracy");
    sandbox
        .run("analyse chess.json --lang tlh")
        .exits(2)
        .says("en, de, es, ja and zh");
}

#[test]
fn a_review_in_one_language_is_replaced_whole_by_one_in_another() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    for (game, budget) in [("club.pgn", "--depth 8"), ("nine.sgf", "--visits 1")] {
        let english = sandbox.run(&format!("analyse {game} {budget}")).stdout;
        // After a Lichess study has dropped the list of what gsa wrote.
        let anew = |review: &str| {
            let lines = review.lines().filter(|line| !line.starts_with("[GsaNotes"));
            let run = sandbox.pipe(
                Vec::from_iter(lines).join("\n"),
                &format!("analyse {budget}"),
            );
            run.exits(0).stdout
        };
        for language in TRANSLATIONS {
            let line = format!("analyse {game} {budget} --lang {language}");
            let translated = sandbox.run(&line).exits(0).stdout;
            assert_lacks(&translated, "White was");
            assert_ne!(translated, english);
            let back = sandbox.pipe(&translated, &format!("analyse {budget}"));
            assert_eq!(back.exits(0).stdout, english, "{language}");
            assert_eq!(anew(&translated), anew(&english), "{language}");
        }
    }
}

#[test]
fn prose_has_the_languages_piece_letters_and_the_moves_do_not() {
    let sandbox = Sandbox::new().with_stockfish();
    let review = sandbox.run("analyse club.pgn --depth 8 --lang de").stdout;
    let (mut moves, mut prose) = (String::new(), String::new());
    for (place, part) in review.split(['{', '}']).enumerate() {
        *[&mut moves, &mut prose][place % 2] += part;
    }
    assert_contains(&moves, "Nxf7");
    assert_lacks(&moves, "Sxf7");
    assert_contains(&prose, "Sxf7");
    assert_lacks(&prose, "Nxf7");
}

#[test]
#[ignore = "needs Chromium"]
fn the_pages_follow_the_browser_and_fit_a_phone_in_every_language() {
    let fonts = succeed(Command::new("fc-list").arg(":lang=ja"));
    assert!(!fonts.is_empty(), "install fonts-noto-cjk");
    let sandbox = Sandbox::new().with_stockfish();
    sandbox.write("ann.pgn", club_games("Ann", "Ben", 4));
    for line in [
        "report go.json -o go.html",
        "report club.pgn --depth 8 -o chess.html",
        "report club.pgn --depth 8 -o spanish.html --lang es",
        "report ann.pgn --depth 8 --player Ann -o player.html",
        "report ann.pgn --depth 8 -o class.html",
        "puzzles ann.pgn --depth 8 --player Ann --output-dir homework",
    ] {
        sandbox.run(line).exits(0);
    }
    let read = sandbox.python_with(&["playwright"], "languages.py", &TRANSLATIONS);
    assert_eq!(Vec::from_iter(read.lines()), TRANSLATIONS);
}
