//! Servers' dialects and people's slips: what is repaired, what is refused, and what is salvaged.

use gsa::go::formats::result;
use gsa::record::{Ending, Outcome, WarningCode};

use crate::sandbox::{Sandbox, assert_contains, list, warning_codes};
use crate::support::fixture;
use crate::support::games::{AnyGame, only_game, read_bytes};

const GO_ROOT: &str = "(;GM[1]SZ[9]RU[Japanese]KM[6.5]PB[kuro]PW[shiro]";
const CHESS_TAGS: &str = "[Event \"Ladder\"]\n[White \"Ida\"]\n[Black \"Max\"]\n";

fn moves(game: &AnyGame) -> String {
    game.moves().join(" ")
}

fn has_warning(game: &AnyGame, code: WarningCode) -> bool {
    game.header()
        .warnings
        .iter()
        .any(|warning| warning.code == code)
}

fn refusal(text: &str) -> String {
    read_bytes(text.as_bytes()).remove(0).unwrap_err()
}

fn odd_fixture(name: &str) -> String {
    std::fs::read_to_string(fixture(&format!("odd/{name}"))).unwrap()
}

/// The players, the date, the komi, the result and the moves.
fn facts(game: &AnyGame) -> String {
    let tags = ["PB", "BR", "PW", "WR", "DT", "RE"];
    let tags = tags.map(|name| game.header().tag(name).unwrap_or("-"));
    format!("{} {} {}", tags.join(" "), game.go().komi, moves(game))
}

#[test]
fn each_servers_record_reads_the_same_however_it_is_saved() {
    let cases = [
        (
            "tygem-today.gib",
            "kuro 2d shiro 3d 2026-03-07 W+12.5 6.5 R16 C4 pass pass",
        ),
        (
            "wbaduk-gi.ngf",
            "kuro 2d shiro 3d 2026-03-07 - 6.5 Q16 D4 R3",
        ),
        (
            "pandanet.ugi",
            "kuro 4k shiro 2k 2026-03-07 W+R 0.5 R4 D17 pass",
        ),
    ];
    for (name, expected) in cases {
        let text = odd_fixture(name);
        let forms = [
            text.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "  \n"),
            format!("\u{feff}\n{}", text.trim_end()),
        ];
        for form in forms {
            assert_eq!(facts(&only_game(&form)), expected, "{form}");
        }
        let in_lower_case = facts(&only_game(&text.to_lowercase()));
        assert_eq!(in_lower_case, expected, "{name}");
        let japanese = text.replace("kuro", "黒石ひかる");
        let (bytes, ..) = encoding_rs::SHIFT_JIS.encode(&japanese);
        let game = read_bytes(&bytes).remove(0).unwrap();
        assert_eq!(facts(&game), expected.replace("kuro", "黒石ひかる"));
    }
}

#[test]
fn a_move_that_was_taken_back_is_not_the_game() {
    let played = ";B[cc];W[gc];B[cg];W[gg];B[];W[]TB[aa]TW[ii]";
    let undone = only_game(&format!(
        "{GO_ROOT}RE[W+6.5];B[ee];W[ec](;B[ab])({played}))"
    ));
    assert_eq!(moves(&undone), "E5 E7 C7 G7 C3 G3 pass pass");
    assert!(has_warning(&undone, WarningCode::UndoSkipped));

    // A teacher's line after the last move of a resigned game.
    let taught = only_game(&format!(
        "{GO_ROOT}RE[B+R];B[ee];W[ec](;B[dc])(;B[cc];W[gc];B[cg]))"
    ));
    assert_eq!(moves(&taught), "E5 E7 D7");
}

#[test]
fn a_komi_that_cannot_be_meant_is_mended_or_doubted() {
    use WarningCode::{KomiAssumed, KomiRepaired, KomiUnusual};
    let cases = [
        ("KM[0]RU[Japanese]AP[Sabaki]TC[3]TT[30]", 6.5, KomiAssumed),
        ("KM[0]RU[Chinese]AP[foxwq]", 7.5, KomiAssumed),
        ("KM[0]RU[Japanese]DT[2026-01-01]", 0.0, KomiUnusual),
        ("KM[350]RU[Chinese]", 7.0, KomiRepaired),
        ("KM[3.5]RU[Chinese]", 3.5, KomiUnusual),
        ("KM[65]RU[Japanese]", 65.0, KomiUnusual),
    ];
    for (properties, komi, code) in cases {
        let game = only_game(&format!("(;SZ[19]{properties};B[pd])"));
        assert_eq!(game.go().komi, komi, "{properties}");
        assert!(has_warning(&game, code), "{properties}");
    }
}

#[test]
fn results_are_read_in_chinese_japanese_and_korean() {
    let cases = [
        ("白胜4.5目", Outcome::White, Ending::Count(4.5)),
        ("黑中盘胜", Outcome::Black, Ending::Resignation),
        ("黒2目半勝ち", Outcome::Black, Ending::Count(2.5)),
        ("백 불계승", Outcome::White, Ending::Resignation),
        ("흑 시간승", Outcome::Black, Ending::Time),
    ];
    for (text, outcome, ending) in cases {
        assert_eq!(result::parse(text), Some((outcome, ending)), "{text}");
    }
}

#[test]
fn stray_text_in_sgf_is_passed_with_a_warning() {
    let cases = [
        ";B[ee]C[shiro [2k]: thanks];W[cc];B[gg])",
        "\n;B[ee]\n=====\n;W[cc];B[gg])",
        ";B[ee]C[nice :]) one];W[cc];B[gg])",
        ";B[ee]];W[cc];B[gg])",
        ";B[ee]);W[cc];B[gg])",
    ];
    for nodes in cases {
        let game = only_game(&format!("{GO_ROOT}{nodes}"));
        assert_eq!(moves(&game), "E5 C7 G3", "{nodes}");
        assert!(has_warning(&game, WarningCode::SyntaxRepaired), "{nodes}");
    }
    let closed_early = format!("{GO_ROOT};B[ee])(;W[cc])(;W[gg]))");
    assert_contains(&refusal(&closed_early), "more of it follows");
    let game = only_game(&format!("{GO_ROOT}{}", cases[0]));
    assert_eq!(
        game.go().tree.nodes[1].text("C").unwrap(),
        "shiro [2k]: thanks"
    );
    assert_contains(&refusal(&format!("{GO_ROOT};B[ee];W cc;B[gg])")), "\"W cc");
}

#[test]
fn slips_in_pgn_with_one_meaning_are_repaired() {
    let cases = [
        ("\n1. d4 e5 2. de5 Bb4+ *", None),
        ("\n1. d4 e5 2. dxe5 Bxb4+ *", None),
        ("\n1. d4 e5 2. dxe5 Bb4+ 0.5-0.5", Some(Outcome::Draw)),
        ("\n1. d4 e5 2. dxe5 Bb4+1-0", Some(Outcome::White)),
        ("\n1. d4 e5 (1... d5)) 2. dxe5 Bb4+ *", None),
        ("\n1. d4 e5 ] 2. dxe5 Bb4+ *", None),
        ("\n1. d4 e5\n-- page break --\n2. dxe5 Bb4+ *", None),
        ("[Site \"Hall]\n\n1. d4 e5 2. dxe5 Bb4+ *", None),
        (
            "[Site \"Hall] [Round \"1\"]\n\n1. d4 e5 2. dxe5 Bb4+ *",
            None,
        ),
        ("[Site “Hall”]\n\n1. d4 e5 2. dxe5 Bb4+ *", None),
    ];
    for (rest, result) in cases {
        let game = only_game(&format!("{CHESS_TAGS}{rest}"));
        assert_eq!(moves(&game), "d4 e5 dxe5 Bb4+", "{rest}");
        assert_eq!(game.header().result, result, "{rest}");
        assert_eq!(game.header().warnings.len(), 1, "{rest}");
        assert!(
            game.header().tag("Site").is_none_or(|site| site == "Hall"),
            "{rest}"
        );
    }
    let forfeit = only_game(&format!("{CHESS_TAGS}[Result \"-:+\"]\n\n-:+"));
    assert_eq!(forfeit.header().result, Some(Outcome::Black));
    assert_eq!(moves(&forfeit), "");
    let two_knights = "\n1. e4 d5 2. Nc3 a6 3. Nge2 a5 4. Nf4 a4 5. Nd5 *";
    assert_contains(&refusal(&format!("{CHESS_TAGS}{two_knights}")), "ambiguous");
}

#[test]
fn an_illegal_move_fails_the_game_unless_it_is_salvaged() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    sandbox.write(
        "a.sgf",
        format!("{GO_ROOT}RE[B+R];B[ee];W[cc];B[gg];W[ee];B[cg])"),
    );
    sandbox.write(
        "a.pgn",
        format!("{CHESS_TAGS}\n1. d4 d5 2. c4 e6 3. Kd5 Ke4 1/2-1/2"),
    );
    for (name, count, rest) in [("a.sgf", 3, "B[cg\\]"), ("a.pgn", 4, "Kd5 Ke4")] {
        let line = format!("analyse {name} --depth 4 --visits 1");
        sandbox.run(&line).exits(1).says("--salvage");
        let analysis = sandbox
            .run(&format!("{line} --salvage --format json"))
            .json();
        assert_eq!(list(&analysis["moves"]).len(), count);
        assert!(warning_codes(&analysis).contains(&"game_salvaged"));
        assert!(!analysis["scope"]["moves"].is_null());
        assert!(!analysis["result"].is_null());
        let review = sandbox
            .run(&format!("{line} --salvage"))
            .exits(0)
            .says("partial")
            .stdout;
        assert_contains(&review.replace('\n', " "), rest);
    }
}

#[test]
fn a_review_starts_with_the_seven_roster_tags() {
    let game = "[Black \"Max\"]\n[ECO \"A40\"]\n[White \"Ida\"]\n\n1. d4 { [%eval 0.2] } 1-0";
    let review = Sandbox::new()
        .pipe(game, "analyse --evals embedded")
        .exits(0)
        .stdout;
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
                    [White \"Ida\"]\n[Black \"Max\"]\n[Result \"1-0\"]\n";
    assert!(review.starts_with(expected), "{review}");
}

#[test]
fn messages_name_the_true_cause() {
    let sandbox = Sandbox::new();
    let late = "Minutes of the meeting.\n".repeat(50_000) + &sandbox.read("club.pgn");
    sandbox.pipe(late, "stats").exits(1).says("the first 1 MB");
    let illegal = format!("{CHESS_TAGS}\n1. d4 d4 *");
    let run = sandbox.pipe(illegal, "stats --player Ida");
    run.exits(1).says("d4").never_says("no game has");
}
