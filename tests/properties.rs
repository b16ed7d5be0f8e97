//! Seeded property tests of the formulas and the readers.

mod support;

use std::collections::BTreeSet;

use gsa::chess::division::Divider;
use gsa::chess::review::Evaluations;
use gsa::chess::{self, ChessGame, pgn};
use gsa::game::Game;
use gsa::go::katago::Answer;
use gsa::go::sgf::{self, Node, Tree};
use gsa::go::values::{Glance, MoveValues};
use gsa::go::{self, GoGame, Point, Size};
use gsa::input::{Piece, Splitter};
use gsa::record::{
    Analysis, BlackValue, Classification, EngineInfo, Measures, Points, Scope, Side, SideReport,
    WhiteScore,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};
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
        AnyGame::Go(game) => {
            game.annotate(&review_go(game, &vec![None; game.moves.len()]), Some(true))
        }
        AnyGame::Chess(game) => {
            game.annotate(&review_chess(game, &Evaluations::new(game)), Some(true))
        }
    }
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
