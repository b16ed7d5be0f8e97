//! Files as servers, editors and people write them, read through the library's front door.

use std::path::Path;

use gsa::go::Rules;
use gsa::record::{Level, Outcome, Rank, WarningCode};
use serde_json::Value;

use crate::sandbox::Sandbox;
use crate::support::fixture;
use crate::support::games::{AnyGame, only_game, read_bytes, read_file};

const THREE_DAN: Option<Level> = Some(Level::Rank(Rank::Amateur(3)));

fn read_fixture(name: &str) -> AnyGame {
    let path = fixture(&format!("odd/{name}"));
    let first = read_file(Path::new(&path)).next();
    first.expect(name).expect(name)
}

fn moves(game: &AnyGame) -> String {
    game.moves().join(" ")
}

fn codes(game: &AnyGame) -> Vec<WarningCode> {
    game.header()
        .warnings
        .iter()
        .map(|warning| warning.code)
        .collect()
}

#[test]
fn each_encoding_gives_the_right_name() {
    let cases = [
        ("gbk-no-ca.sgf", "小明", true),
        ("euc-kr-says-utf8.sgf", "바둑이", true),
        ("shift-jis-5c.sgf", "黒ソ", true),
        ("latin1.sgf", "Jürgen", true),
        ("broken-utf8.sgf", "小\u{fffd}?", true),
        ("late-ca.sgf", "Иван", false),
        ("utf16.sgf", "小明", false),
    ];
    for (name, player, warns) in cases {
        let game = read_fixture(name);
        let black = &game.header().players.black;
        assert_eq!(black.name.as_deref(), Some(player), "{name}");
        assert_eq!(black.level, THREE_DAN, "{name}");
        assert_eq!(game.go().komi, 6.5, "{name}");
        assert_eq!(moves(&game), "Q16 D4 R3 D16");
        assert_eq!(
            codes(&game).iter().any(|code| matches!(
                code,
                WarningCode::EncodingAssumed | WarningCode::EncodingRepaired
            )),
            warns,
            "{name}"
        );
    }
    for (name, player) in [
        ("latin1.pgn", "Jürgen"),
        ("windows-1251.pgn", "Иванов, Сергей"),
    ] {
        assert_eq!(
            read_fixture(name).header().players.white.name.as_deref(),
            Some(player)
        );
    }
}

#[test]
fn tygem_and_wbaduk_records_become_sgf() {
    let tygem = read_fixture("tygem.gib");
    assert_eq!(moves(&tygem), "Q4 O3 pass R6");
    assert_eq!(
        tygem.go().tree.root().texts("AB").collect::<Vec<_>>(),
        ["pd", "dp", "dd"]
    );
    assert_eq!(tygem.go().komi, 0.5);
    assert_eq!(tygem.header().tag("RE"), Some("W+2.5"));
    assert_eq!(tygem.header().tag("PB"), Some("검은돌"));
    let wbaduk = read_fixture("wbaduk.ngf");
    assert_eq!(moves(&wbaduk), "Q16 D4 R3 D16");
    assert_eq!(wbaduk.go().komi, 6.5);
    assert_eq!(wbaduk.header().result, Some(Outcome::Black));
    assert_eq!(wbaduk.header().players.white.level, THREE_DAN);
    let annotated = Sandbox::new()
        .with_go_network()
        .run(&format!("analyse --visits 1 {}", fixture("odd/wbaduk.ngf")))
        .exits(0)
        .stdout;
    assert!(annotated.starts_with("(;GM[1]FF[4]CA[UTF-8]SZ[19]") && annotated.contains("KM[6.5]"));
}

#[test]
fn komi_and_rules_are_read_or_assumed_aloud() {
    use WarningCode::{KomiAssumed, KomiRepaired, RulesAssumed};
    let cases: [(&str, f64, Rules, &[WarningCode]); 13] = [
        ("KM[6.500000]RU[jp]", 6.5, Rules::Japanese, &[]),
        ("KM[-3]RU[NZ]", -3.0, Rules::NewZealand, &[]),
        ("KM[8]HA[0]RU[GOE]", 8.0, Rules::Ing, &[]),
        ("KM[6,5]RU[JAPANESE]", 6.5, Rules::Japanese, &[KomiRepaired]),
        (
            "KO[7.5]RU[Old Chinese]",
            7.5,
            Rules::StoneScoring,
            &[KomiRepaired],
        ),
        (
            "KM[375]",
            7.5,
            Rules::Chinese,
            &[KomiRepaired, RulesAssumed],
        ),
        (
            "KM[3.75]RU[]",
            7.5,
            Rules::Chinese,
            &[KomiRepaired, RulesAssumed],
        ),
        (
            "KM[650]RU[house]",
            6.5,
            Rules::Japanese,
            &[KomiRepaired, RulesAssumed],
        ),
        (
            "KM[0]HA[0]RU[Japanese]AP[GNU Go]AP[foxwq]",
            6.5,
            Rules::Japanese,
            &[KomiAssumed],
        ),
        ("KM[0]HA[1]RU[Japanese]AP[foxwq]", 0.0, Rules::Japanese, &[]),
        ("KM[]RU[AGA]", 7.5, Rules::Aga, &[KomiAssumed]),
        (
            "HA[2]AB[dp][pd]RU[Chinese]",
            0.5,
            Rules::Chinese,
            &[KomiAssumed],
        ),
        ("GM[1]", 6.5, Rules::Japanese, &[KomiAssumed, RulesAssumed]),
    ];
    for (root, komi, rules, warnings) in cases {
        let game = only_game(&format!("(;{root};W[aa])"));
        assert_eq!(
            (game.go().komi, game.go().rules, codes(&game)),
            (komi, rules, warnings.to_vec()),
            "{root}"
        );
    }
}

#[test]
fn each_form_of_sgf_gives_the_same_moves() {
    for text in [
        "(;B[pd];W[dp];B[])",
        "\u{feff}My game (the best)\n( ;SZ[19:19]B[pd] (;W[dp] (;B[tt]))))",
        "(GM[1];Black[pd];White[dp]CoPyright[x];Black[])",
        "(;gm[1];b[PD];w[DP];b[])",
        "(;AB[aa:bb]AB[cc]PL[B];B[pd]C[one]C[two]W[dp];;B[])",
    ] {
        assert_eq!(moves(&only_game(text)), "Q16 D4 pass", "{text}");
    }
    assert_eq!(
        only_game("(;AB[aa:bb]AB[cc])").go().start.stones().count(),
        5
    );
}

#[test]
fn a_long_repetition_is_only_a_warning() {
    let game =
        only_game("(;SZ[9]KM[7]RU[Chinese]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[];B[];W[bb])");
    assert_eq!(codes(&game), [WarningCode::PositionRepeated]);
}

#[test]
fn each_form_of_pgn_gives_the_same_moves() {
    let expected = "e4 Nf6 e5 d5 exd6 e6 dxc7 Be7 cxb8=Q O-O";
    for text in [
        expected,
        "1.e4 ♞f6 2.e5 2. ... d5 3.exd6 e.p. e6 4.dxc7 ♝e7 5.cxb8Q 0-0 ½-½",
        "[White \"A \"B\" C\"] [Event \"ends in \\\"]\n\n[Site \"\"] 1. e2e4 g8f6 2. e4-e5 d7d5 \
         3. e5xd6 e7e6 4. d6c7 Bf8-e7 5. c7b8q o-o",
        "% note\r\n1. e4!? ; why (not\r\nNf6 {a {b} c} 2. e5 $1 (2. Nc3 {1-0} d5) d5 +- \
         3. exd6 { [%eval\r\n0.3] } e6\r\n%x\r\n4. dxc7 Be7 5. cxb8=Q O-O 1-0 {won}",
        "[event \"x\"]\n\n1. E4 NF6 2. E5 D5 3. EXD6 E6 4. DXC7 BE7 5. CXB8=Q O-O *",
        "A title\n\n[Variant \"From Position\"]\n\n1. e4 nf6 2. e5 {:-{} d5\n\n\
         3. exd6 e6 4. dxc7 be7 5. cxb8=q o-o *",
    ] {
        assert_eq!(moves(&only_game(text)), expected, "{text}");
    }
    assert_eq!(moves(&only_game("1. e4 Z0 2. d4 -- *")), "e4 -- d4 --");
    assert_eq!(
        read_bytes(b"[Event \"a\"]\n\n[Event \"b\"]\n\n1. e4 e5\n\n1. d4 *[Event \"c\"] 1. c4")
            .len(),
        4
    );
}

#[test]
fn what_cannot_be_read_surely_is_refused_with_its_cause() {
    for (text, cause) in [
        ("1. e4 e5 2. Xf3 *", "move 2. Xf3 is not a move"),
        (
            "1. c3 e5 2. d4 exd4 3. Cxd4 *",
            "move 3. Cxd4 is not a move in English",
        ),
        ("1. d4 d5 2. Nf3 e6 3. Nd2 *", "move 3. Nd2 is ambiguous"),
        ("1. e4 e5\n2. Ke3 *", "line 2: move 2. Ke3 is illegal"),
        (
            "1. e4 e5 White resigned",
            "move 2. White is not a chess move",
        ),
        ("7. e4 e5 *", "no FEN tag"),
        ("1. e4 (1. d4 d5", "never closes"),
        (
            "[Variant \"Bughouse\"] 1. e4 *",
            "\"Bughouse\" is not supported",
        ),
        (
            "[FEN \"8/8/8/8/8/8/8/K7 w - - 0 1\"] *",
            "impossible position",
        ),
        ("(;GM[3];B[aa])", "GM[3] is another game"),
        ("(;B[aa](;W[cc]));W[bb])", "more of it follows"),
        ("(;B[aa];W[b", "cut short"),
    ] {
        let error = read_bytes(text.as_bytes())
            .remove(0)
            .err()
            .unwrap_or_else(|| panic!("{text} was accepted"));
        assert!(error.contains(cause), "{text}: {error}");
    }
    let after_a_cut: Vec<bool> = read_bytes(b"(;GM[1];B[aa];W[b\n(;GM[1];B[cc])\n(;GM[19])")
        .iter()
        .map(Result::is_ok)
        .collect();
    assert_eq!(after_a_cut, [false, true, false]);
}

fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let with_mark = format!("\u{feff}{text}");
    with_mark.encode_utf16().flat_map(byte_order).collect()
}

fn figures(sandbox: &Sandbox, bytes: &[u8]) -> [Value; 5] {
    let analysis = sandbox
        .pipe(bytes, "analyse --depth 5 --visits 1 --format json")
        .json();
    ["moves", "komi", "rules", "fen", "result"].map(|field| analysis[field].clone())
}

#[test]
fn a_fixture_saved_another_way_gives_the_same_numbers() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    for name in ["club.pgn", "nine.sgf"] {
        let text = sandbox.read(name);
        let clean = figures(&sandbox, text.as_bytes());
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\n\n").into_bytes(),
            text.to_lowercase().into_bytes(),
            text.to_uppercase().into_bytes(),
            format!("Round 3\n\n{text}").into_bytes(),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
        ] {
            let shown = String::from_utf8_lossy(&bytes);
            assert_eq!(figures(&sandbox, &bytes), clean, "{shown}");
        }
    }
}
