//! Seeded property tests of the formulas and the readers.

mod support;

use std::collections::BTreeSet;

use futures::FutureExt;
use gsa::chess::formats::pgn;
use gsa::chess::review::Evaluations;
use gsa::chess::review::division::Divider;
use gsa::chess::teaching::Teacher;
use gsa::chess::{self, ChessGame};
use gsa::game::Reviewable;
use gsa::go::engine::katago::Answer;
use gsa::go::formats::sgf::{self, Node, Tree};
use gsa::go::review::values::{Glance, MoveValues};
use gsa::go::{self, GoGame, Point, Size};
use gsa::input::{Piece, Splitter};
use gsa::record::{
    Analysis, BlackValue, Classification, EngineInfo, Measures, Points, Scope, Side, SideReport,
    WhiteScore,
};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use regex_lite::Regex;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, Position};
use support::games::{AnyGame, only_game, read_bytes};

const SAMPLES: [&[u8]; 7] = [
    include_bytes!("../fixtures/chess/club.pgn"),
    include_bytes!("../fixtures/go/nine.sgf"),
    include_bytes!("../fixtures/odd/tygem.gib"),
    include_bytes!("../fixtures/odd/wbaduk.ngf"),
    include_bytes!("../fixtures/odd/shift-jis-5c.sgf"),
    include_bytes!("../fixtures/odd/windows-1251.pgn"),
    include_bytes!("../fixtures/formats/analysis-1.json"),
];
/// Any text, or text that is rich in what the format gives a meaning to.
const SGF_COMMENT: &str = "[^\r]{0,12}|[\\]\\\\();\n\\[]{0,8}";
const PGN_NAME: &str = "[^\\pC\\s?]{1,12}|[\"\\\\\\]\\[{}]{1,6}";

fn review_chess(game: &ChessGame, evaluations: &Evaluations) -> Analysis<ChessGame> {
    let options = chess::review::Options {
        classification: Classification::Lichess,
        divider: Divider::Fixed,
        scope: Scope::default(),
    };
    chess::review::review(game, evaluations, EngineInfo::default(), &options)
}

fn review_go(game: &GoGame, values: &[Option<MoveValues>]) -> Analysis<GoGame> {
    let options = go::review::Options {
        thresholds: go::review::DEFAULT_THRESHOLDS,
        scope: Scope::default(),
    };
    go::review::review(game, values, EngineInfo::default(), &options)
}

fn chess_score() -> impl Strategy<Value = WhiteScore> {
    prop_oneof![
        8 => (-1500..1500).prop_map(WhiteScore::Cp),
        1 => (1..9).prop_map(WhiteScore::Mate),
        1 => (-9..0).prop_map(WhiteScore::Mate),
    ]
}

/// Knights going out and back, with `first` to move and these evaluations.
fn scored_chess_game(first: Side, scores: Vec<WhiteScore>) -> Analysis<ChessGame> {
    let cycle = first.pick(["Nf6", "Nf3", "Ng8", "Ng1"], ["Nf3", "Nf6", "Ng1", "Ng8"]);
    let moves: Vec<&str> = cycle.into_iter().cycle().take(scores.len() - 1).collect();
    let text = format!(
        "[FEN \"1n2k1n1/8/8/8/8/8/8/1N2K1N1 {} - - 0 1\"] {}",
        first.pick("b", "w"),
        moves.join(" ")
    );
    let game = pgn::read(&text, 1).unwrap();
    let evaluations = Evaluations {
        scores: scores.into_iter().map(Some).collect(),
        ..Evaluations::new(&game)
    };
    review_chess(&game, &evaluations)
}

/// The values after the played move, the best move and a pass.
type GoMove = [BlackValue; 3];

fn go_move() -> impl Strategy<Value = GoMove> {
    let value = (0.0..1.0, -60.0..60.0).prop_map(|(winrate, lead)| BlackValue {
        winrate,
        lead: Points(lead),
    });
    [value.clone(), value.clone(), value]
}

/// Stones that never touch, with `first` to move and these values.
fn scored_go_game(first: Side, moves: &[GoMove]) -> Analysis<GoGame> {
    let mut text = String::from("(;SZ[19]KM[0]RU[Chinese]");
    let mut values = Vec::new();
    let mut side = first;
    for (index, &[played, best, pass]) in (0..).zip(moves) {
        let point = Point {
            x: 2 * (index % 9),
            y: 2 * (index / 9),
        };
        text += &format!(";{}[{}]", side.letter(), point.sgf());
        side = !side;
        let before = Answer {
            value: best,
            candidates: Vec::new(),
            policy: None,
            ownership: None,
            trunk: None,
        };
        values.push(Some(MoveValues {
            played,
            best,
            pass: Some(pass),
            estimated_pass: None,
            candidates: Vec::new(),
            glance: Glance {
                after: Answer {
                    value: played,
                    ..before.clone()
                },
                before,
            },
            refutation: Vec::new(),
            ownership_if_played: None,
            ownership_if_best: None,
        }));
    }
    let game = read_bytes((text + ")").as_bytes()).remove(0).unwrap();
    review_go(game.go(), &values)
}

/// A side's figures to six decimals, the game's `own` among them.
fn figures<G: Measures>(side: &SideReport<G>, own: &[Option<f64>]) -> Vec<Option<i64>> {
    let mut all = vec![
        side.accuracy,
        side.phases.opening,
        side.phases.middlegame,
        side.phases.endgame,
    ];
    for count in [side.inaccuracies, side.mistakes, side.blunders] {
        all.push(count.map(|count| count as f64));
    }
    all.extend(own);
    all.iter()
        .map(|figure| figure.map(|figure| (figure * 1e6).round() as i64))
        .collect()
}

fn chess_figures(side: &SideReport<ChessGame>) -> Vec<Option<i64>> {
    figures(side, &[side.figures.acpl])
}

fn go_figures(side: &SideReport<GoGame>) -> Vec<Option<i64>> {
    let share = side.figures.gss.map(|gss| gss / 10_000.0);
    figures(side, &[share, side.figures.mean_loss.map(f64::from)])
}

/// Each node hangs from an earlier one, and has a move in that column and a comment.
fn sgf_tree(nodes: &[(Index, u8, String)]) -> Tree {
    let mut tree = Tree::new(Size::STANDARD);
    for (parent, x, comment) in nodes {
        let mut node = Node::with_move(Side::Black, Some(Point { x: *x, y: 3 }));
        node.set("C", comment);
        tree.add(parent.index(tree.nodes.len()), node);
    }
    tree
}

/// One legal move for each choice, until the game is over.
fn chess_moves(choices: &[Index]) -> Vec<String> {
    let mut position = Chess::default();
    let mut moves = Vec::new();
    for choice in choices {
        let legal = position.legal_moves();
        if legal.is_empty() {
            break;
        }
        let san = SanPlus::from_move_and_play_unchecked(&mut position, *choice.get(&legal));
        moves.push(san.to_string());
    }
    moves
}

#[derive(Clone, Debug)]
enum Damage {
    Overwrite(u8),
    Insert(u8),
    CutShort,
    Remove(usize),
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        any::<u8>().prop_map(Damage::Overwrite),
        proptest::sample::select(b"()[]{};\\\"\n".as_slice()).prop_map(Damage::Insert),
        Just(Damage::CutShort),
        (0..8_usize).prop_map(Damage::Remove),
    ]
}

/// It always leaves a byte.
fn damaged(sample: &[u8], damages: Vec<(Index, Damage)>) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for (place, damage) in damages {
        let at = place.index(bytes.len());
        match damage {
            Damage::Overwrite(byte) => bytes[at] = byte,
            Damage::Insert(byte) => bytes.insert(at, byte),
            Damage::CutShort => bytes.truncate(at + 1),
            Damage::Remove(count) => drop(bytes.drain(at + 1..bytes.len().min(at + 1 + count))),
        }
    }
    bytes
}

/// The game as gsa writes it, with its own comments and a review that knows nothing.
fn written_back(game: &AnyGame) -> String {
    match game {
        AnyGame::Go(game) => game.annotate(&review_go(game, &vec![None; game.moves.len()]), true),
        AnyGame::Chess(game) => game.annotate(&review_chess(game, &Evaluations::new(game)), true),
    }
}

/// What a person wrote after a move: a mark, some words, and words in a variation.
#[derive(Clone, Debug)]
struct Remark {
    nag: Option<u8>,
    words: Vec<String>,
    in_variation: Option<String>,
}

fn remark() -> impl Strategy<Value = Remark> {
    let like_ours = proptest::sample::select(
        &[
            "Blunder.", "Allows", "e4", "was", "best.", "gsa:", "+0.30", "→",
        ][..],
    );
    let word = prop_oneof!["[a-zé柯(),.;!?%]{1,8}", like_ours.prop_map(String::from)];
    (
        option::of(1..20_u8),
        vec(word, 0..4),
        option::of("[a-z]{3,8}"),
    )
        .prop_map(|(nag, words, in_variation)| Remark {
            nag,
            words,
            in_variation,
        })
}

fn remarked_game(moves: &[String], remarks: &[Remark]) -> String {
    let mut text = String::new();
    for (
        san,
        Remark {
            nag,
            words,
            in_variation,
        },
    ) in moves.iter().zip(remarks)
    {
        text += &format!(
            "{san} {} {{{}}} ",
            nag.map_or(String::new(), |nag| format!("${nag}")),
            words.join(" ")
        );
        text.extend(
            in_variation
                .iter()
                .map(|word| format!("({san} {{{word}}}) ")),
        );
    }
    text + "*"
}

/// With these evaluations, and the reasons and lessons that follow from them.
fn reviewed(text: &str, scores: &[WhiteScore]) -> String {
    let game = pgn::read(text, 1).unwrap();
    let mut evaluations = Evaluations::new(&game);
    for (plies, position) in game.positions.iter().enumerate() {
        if let Some(first) = position.legal_moves().first() {
            evaluations.scores[plies] = Some(scores[plies]);
            evaluations.lines[plies] = vec![first.to_uci(CastlingMode::Standard).to_string()];
        }
    }
    let mut analysis = review_chess(&game, &evaluations);
    analysis.engine.budget = Some("any".into());
    let teacher = Teacher {
        game: &game,
        evaluations: &evaluations,
        maia: None,
        levels: Default::default(),
        search: None,
    };
    teacher
        .explain(&mut analysis)
        .now_or_never()
        .unwrap()
        .unwrap();
    game.annotate(&analysis, true)
}

/// As a Lichess study leaves it.
fn without_ledger(review: &str) -> String {
    Regex::new(r"\[GsaNotes.*\n")
        .unwrap()
        .replace_all(review, "")
        .into()
}

/// A side's clock after each move that took so many seconds, with a second period after move 6.
fn clocks(taken: &[u32], increment: u32) -> Vec<u32> {
    let mut left = 3000;
    let after = |(seconds, number): (&u32, u32)| {
        left = left + increment + if number == 6 { 900 } else { 0 } - seconds;
        left
    };
    taken.iter().zip(1..).map(after).collect()
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 400,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn mirroring_chess_evaluations_and_colours_swaps_the_scores(
        scores in vec(chess_score(), 3..90),
    ) {
        let turned = scores.iter().map(|score| score.mirrored()).collect();
        let mirrored = scored_chess_game(Side::Black, turned).sides;
        let original = scored_chess_game(Side::White, scores).sides;
        prop_assert!(original.white.accuracy.is_some());
        for side in Side::BOTH {
            prop_assert_eq!(chess_figures(&original[side]), chess_figures(&mirrored[!side]));
        }
    }

    #[test]
    fn mirroring_go_evaluations_and_colours_swaps_the_scores(moves in vec(go_move(), 30..60)) {
        let turned: Vec<GoMove> = moves.iter().map(|all| all.map(BlackValue::mirrored)).collect();
        let mirrored = scored_go_game(Side::White, &turned).sides;
        let original = scored_go_game(Side::Black, &moves).sides;
        // Or the swap would show nothing.
        prop_assert_ne!(original.black.figures.gss, original.white.figures.gss);
        for side in Side::BOTH {
            prop_assert_eq!(go_figures(&original[side]), go_figures(&mirrored[!side]));
        }
    }

    #[test]
    fn any_sgf_tree_reads_back_as_it_was_written(
        nodes in vec((any::<Index>(), 0..19_u8, SGF_COMMENT), 0..40),
    ) {
        let text = sgf_tree(&nodes).to_string();
        let Some(Piece::Game(raw)) = Splitter::new(text.as_bytes(), None).next() else {
            panic!("no game in {text}")
        };
        let again = sgf::read(str::from_utf8(&raw.bytes).unwrap(), 1, &mut Vec::new()).unwrap();
        prop_assert_eq!(again.to_string(), text);
        let comments: BTreeSet<_> = again.nodes.iter().filter_map(|node| node.text("C")).collect();
        prop_assert_eq!(comments, nodes.into_iter().map(|(.., comment)| comment).collect());
    }

    #[test]
    fn any_chess_game_reads_back_with_its_moves_and_its_name(
        choices in vec(any::<Index>(), 0..150),
        name in PGN_NAME,
        comment in "[ -z]{0,120}",
    ) {
        let moves = chess_moves(&choices);
        let mut game = pgn::read(&format!("{{{comment}}} {}", moves.join(" ")), 1).unwrap();
        game.header.tags.insert("White".into(), name.clone());
        let again = only_game(&written_back(&AnyGame::Chess(game.into())));
        prop_assert_eq!(again.moves(), moves);
        prop_assert_eq!(again.header().players.white.name.as_ref(), Some(&name));
    }

    #[test]
    fn thinking_times_and_increments_add_up_to_the_clock(
        taken in vec(1..200_u32, 2..14),
        increment in 0..40_u32,
        has_clocks: bool,
    ) {
        let left = clocks(&taken, increment);
        let mut text = format!("[TimeControl \"6/3000+{increment}:900+{increment}\"]\n\n");
        for (place, (taken, left)) in taken.iter().zip(&left).enumerate() {
            let (name, seconds) = if has_clocks { ("clk", left) } else { ("emt", taken) };
            let command = pgn::time_command(name, f64::from(*seconds));
            let [white, black] = [["Nf3", "Nf6"], ["Ng1", "Ng8"]][place % 2];
            text += &format!("{white} {{{command}}} {black} ");
        }
        let game = pgn::read(&text, 1).unwrap();
        for (ply, (&taken, &left)) in game.plies.iter().step_by(2).zip(taken.iter().zip(&left)) {
            prop_assert_eq!(ply.timing.taken, Some(taken.into()));
            prop_assert_eq!(ply.timing.left, Some(left.into()));
        }
    }

    #[test]
    fn reviewing_a_review_changes_nothing_and_loses_no_word(
        choices in vec(any::<Index>(), 4..24),
        remarks in vec(remark(), 24),
        scores in vec(chess_score(), 25),
        other_scores in vec(chess_score(), 25),
    ) {
        let moves = chess_moves(&choices);
        let original = remarked_game(&moves, &remarks);
        let first = reviewed(&original, &scores);
        prop_assert_eq!(&reviewed(&first, &scores), &first);
        let second = reviewed(&first, &other_scores);
        prop_assert_eq!(&second, &reviewed(&original, &other_scores));
        let after_a_study = reviewed(&without_ledger(&first), &other_scores);
        for (review, keeps_marks) in [(second, true), (after_a_study, false)] {
            for (ply, remark) in pgn::read(&review, 1).unwrap().plies.iter().zip(&remarks) {
                let notes = &ply.notes;
                let words = Vec::from_iter(notes.comment.split_whitespace()).join(" ");
                prop_assert!(words.contains(&remark.words.join(" ")), "{}", review);
                let is_kept = |word: &String| notes.variations.iter().any(|line| line.contains(word));
                prop_assert!(remark.in_variation.as_ref().is_none_or(is_kept));
                prop_assert!(!keeps_marks || remark.nag.is_none_or(|nag| notes.nags.contains(&nag)));
                prop_assert!(notes.nags.iter().filter(|&&nag| nag <= 6).count() <= 1);
            }
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_games_that_write_back(
        sample in any::<Index>(),
        damages in vec((any::<Index>(), damage()), 1..6),
    ) {
        let bytes = damaged(SAMPLES[sample.index(SAMPLES.len())], damages);
        for game in read_bytes(&bytes).into_iter().flatten() {
            prop_assert_eq!(only_game(&written_back(&game)).moves(), game.moves());
        }
    }
}
