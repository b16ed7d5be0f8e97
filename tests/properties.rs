//! Seeded property tests of the formulas and the readers.

use gsa::chess::division::Divider;
use gsa::chess::review::{Evaluations, Options, review};
use gsa::go::gss::{self, Gss};
use gsa::go::sgf::{self, Node, Tree};
use gsa::go::{Overrides, Point, Size};
use gsa::input::{Piece, Splitter};
use gsa::record::{
    Analysis, BlackValue, Classification, EngineInfo, PlayerReport, Points, Scope, Side, WhiteScore,
};
use gsa::run::{self, Game};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};

const OPTIONS: Options = Options {
    classification: Classification::Lichess,
    divider: Divider::Fixed,
    scope: Scope {
        moves: None,
        side: None,
    },
};

fn score() -> impl Strategy<Value = WhiteScore> {
    prop_oneof![8 => (-1500..1500).prop_map(WhiteScore::Cp), 1 => (1..9).prop_map(WhiteScore::Mate), 1 => (-9..0).prop_map(WhiteScore::Mate)]
}

/// Knights going out and back, with `first` to move and these evaluations.
fn scored_game(first: Side, scores: Vec<WhiteScore>) -> Analysis {
    let cycle = first.pick(["Nf6", "Nf3", "Ng8", "Ng1"], ["Nf3", "Nf6", "Ng1", "Ng8"]);
    let moves: Vec<&str> = cycle.into_iter().cycle().take(scores.len() - 1).collect();
    let text = format!(
        "[FEN \"1n2k1n1/8/8/8/8/8/8/1N2K1N1 {} - - 0 1\"] {}",
        first.pick("b", "w"),
        moves.join(" ")
    );
    let game = gsa::chess::pgn::read(&text, 1).unwrap();
    review(
        &game,
        &Evaluations {
            scores: scores.into_iter().map(Some).collect(),
            ..Evaluations::new(&game)
        },
        EngineInfo::default(),
        &OPTIONS,
    )
}

fn figures(player: &PlayerReport) -> Vec<Option<i64>> {
    let counts = [player.inaccuracies, player.mistakes, player.blunders]
        .map(|count| count.map(|count| count as f64));
    let all = [
        player.accuracy,
        player.acpl,
        player.phases.opening,
        player.phases.middlegame,
        player.phases.endgame,
    ]
    .into_iter()
    .chain(counts);
    all.map(|figure| figure.map(|figure| (figure * 1e6).round() as i64))
        .collect()
}

fn read_all(bytes: &[u8]) -> Vec<Game> {
    let parse = |piece| {
        if let Piece::Game(raw) = piece {
            run::parse(&raw, Overrides::default()).ok()
        } else {
            None
        }
    };
    Splitter::new(bytes, None)
        .filter_map(parse)
        .map(|(game, _)| game)
        .collect()
}

const SAMPLES: [&[u8]; 7] = [
    include_bytes!("../fixtures/chess/club.pgn"),
    include_bytes!("../fixtures/go/nine.sgf"),
    include_bytes!("../fixtures/odd/tygem.gib"),
    include_bytes!("../fixtures/odd/wbaduk.ngf"),
    include_bytes!("../fixtures/odd/shift-jis-5c.sgf"),
    include_bytes!("../fixtures/odd/windows-1251.pgn"),
    include_bytes!("../fixtures/formats/analysis-1.json"),
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn mirroring_chess_evaluations_and_colours_swaps_the_scores(scores in vec(score(), 3..90)) {
        let mirrored = scored_game(Side::Black, scores.iter().map(|score| score.mirrored()).collect());
        let original = scored_game(Side::White, scores);
        prop_assert!(original.players.white.accuracy.is_some());
        for side in Side::BOTH {
            prop_assert_eq!(figures(&original.players[side]), figures(&mirrored.players[!side]));
        }
    }

    #[test]
    fn mirroring_go_evaluations_and_colours_swaps_the_scores(moves in vec([(0.0..1.0, -60.0..60.0), (0.0..1.0, -60.0..60.0), (0.0..1.0, -60.0..60.0)], 1..40)) {
        let total = |mover: Side, turn: fn(BlackValue) -> BlackValue| {
            let values = moves.iter().map(|triple| triple.map(|(winrate, lead)| turn(BlackValue { winrate, lead: Points(lead) }).for_mover(mover)));
            Gss::of(&values.map(|[played, best, pass]| gss::score_move(played, best, Some(pass))).collect::<Vec<_>>()).total().map(|gss| (gss * 1e3).round())
        };
        for side in Side::BOTH {
            prop_assert_eq!(total(side, |value| value), total(!side, BlackValue::mirrored));
        }
    }

    #[test]
    fn any_sgf_tree_reads_back_as_it_was_written(nodes in vec((any::<Index>(), 0..19_u8, "[^\r]{0,12}|[\\]\\\\();\n\\[]{0,8}"), 0..40)) {
        let mut tree = Tree::new(Size::STANDARD);
        for (parent, x, comment) in &nodes {
            let mut node = Node::with_move(Side::Black, Some(Point { x: *x, y: 3 }));
            node.set("C", comment);
            tree.add(parent.index(tree.nodes.len()), node);
        }
        let text = tree.to_string();
        let Some(Piece::Game(raw)) = Splitter::new(text.as_bytes(), None).next() else { panic!("no game in {text}") };
        let again = sgf::read(std::str::from_utf8(&raw.bytes).unwrap(), 1, &mut Vec::new()).unwrap();
        prop_assert_eq!(again.to_string(), text);
        let comments = again.nodes.iter().filter_map(|node| node.text("C")).collect::<std::collections::BTreeSet<_>>();
        prop_assert_eq!(comments, nodes.into_iter().map(|(.., comment)| comment).collect());
    }

    #[test]
    fn any_chess_game_reads_back_with_its_moves_and_its_name(choices in vec(any::<Index>(), 0..150), name in "[^\\pC\\s?]{1,12}|[\"\\\\\\]\\[{}]{1,6}", comment in "[ -z]{0,120}") {
        let mut position = Chess::default();
        let play = |choice: &Index| Some(position.legal_moves()).filter(|legal| !legal.is_empty()).map(|legal| SanPlus::from_move_and_play_unchecked(&mut position, *choice.get(&legal)).to_string());
        let moves: Vec<String> = choices.iter().map_while(play).collect();
        let mut game = gsa::chess::pgn::read(&format!("{{{comment}}} {}", moves.join(" ")), 1).unwrap();
        game.header.tags.insert("White".into(), name.clone());
        let text = gsa::chess::annotate(&game, &review(&game, &Evaluations::new(&game), EngineInfo::default(), &OPTIONS), true);
        let [Game::Chess(again)] = &read_all(text.as_bytes())[..] else { panic!("not one game: {text}") };
        prop_assert_eq!((0..again.plies.len()).map(|index| again.san(index)).collect::<Vec<_>>(), moves);
        prop_assert_eq!(again.header.players.white.name.as_ref(), Some(&name));
    }

    #[test]
    fn a_mutated_file_is_refused_or_gives_games_that_write_back(sample in any::<Index>(), edits in vec((any::<Index>(), any::<u8>(), 0..4), 1..6)) {
        let mut bytes = sample.get(&SAMPLES).to_vec();
        for (place, byte, kind) in edits {
            let at = place.index(bytes.len());
            match kind {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, b"()[]{};\\\"\n"[usize::from(byte) % 10]),
                2 => bytes.truncate(at + 1),
                _ => drop(bytes.drain(at + 1..(at + 1 + usize::from(byte % 8)).min(bytes.len()))),
            }
        }
        for game in read_all(&bytes) {
            let analysis = match &game {
                Game::Go(game) => {
                    let options = gsa::go::review::Options { thresholds: gsa::go::review::DEFAULT_THRESHOLDS, scope: Scope::default() };
                    gsa::go::review::review(game, &vec![None; game.moves.len()], EngineInfo::default(), &options)
                }
                Game::Chess(game) => review(game, &Evaluations::new(game), EngineInfo::default(), &OPTIONS),
            };
            let again = read_all(game.annotate(&analysis, Some(true)).as_bytes());
            prop_assert_eq!(again.iter().map(Game::move_count).collect::<Vec<_>>(), [game.move_count()]);
        }
    }
}
