//! The ladder reader against a plain exhaustive search, and against itself.

use gsa::go::planes::{Layers, Surveyor};
use gsa::go::reasons::{self, Reason};
use gsa::go::{Board, Point, Size, Symmetry, ladder};
use gsa::math::mix;
use gsa::record::Side;

fn after(board: &Board, side: Side, point: Point, seen: &[u64]) -> Option<(Board, Vec<u64>)> {
    let mut next = board.clone();
    next.play(side, Some(point), false).ok()?;
    (!seen.contains(&next.hash())).then(|| (next, [seen, &[board.hash()]].concat()))
}

fn liberties(board: &Board, stone: Point) -> usize {
    board
        .at(stone)
        .map_or(0, |_| board.liberties(stone, 3).len())
}

/// The attacker tries every point of the board that takes the prey or leaves it in atari.
fn attacker_wins(board: &Board, prey: Point, owner: Side, seen: &[u64]) -> bool {
    let mut moves = board
        .size()
        .points()
        .filter_map(|point| after(board, !owner, point, seen));
    moves.any(|(next, seen)| {
        liberties(&next, prey) == 0
            || liberties(&next, prey) == 1 && !defender_wins(&next, prey, owner, &seen)
    })
}

/// The defender tries every point of the board.
fn defender_wins(board: &Board, prey: Point, owner: Side, seen: &[u64]) -> bool {
    let mut moves = board
        .size()
        .points()
        .filter_map(|point| after(board, owner, point, seen));
    moves.any(|(next, seen)| survives(&next, prey, owner, &seen))
}

fn survives(board: &Board, prey: Point, owner: Side, seen: &[u64]) -> bool {
    match liberties(board, prey) {
        1 => after(board, !owner, board.liberties(prey, 1)[0], seen).is_none(),
        _ => !attacker_wins(board, prey, owner, seen),
    }
}

fn exhaustive(board: &Board, side: Side, point: Point) -> (bool, bool) {
    let Some((next, seen)) = after(board, side, point, &[]) else {
        return (false, false);
    };
    let stones = |owner: Side, count: usize| {
        board
            .stones()
            .filter(move |&(own, stone)| own == owner && liberties(board, stone) == count)
    };
    let captures = stones(!side, 2)
        .any(|(_, prey)| liberties(&next, prey) == 1 && !defender_wins(&next, prey, !side, &seen));
    let is_helped = |prey: Point| next.liberties(prey, 3) != board.liberties(prey, 3);
    (
        captures,
        stones(side, 1).any(|(_, prey)| is_helped(prey) && survives(&next, prey, side, &seen)),
    )
}

fn read(board: &Board, side: Side, point: Point) -> (bool, bool) {
    (
        ladder::captures(board, side, point),
        ladder::escapes(board, side, point),
    )
}

fn random_board(seed: u64) -> Board {
    let size = Size::new(7, 7).unwrap();
    let mut board = Board::new(size);
    for turn in 0..14 + seed % 20 {
        let point = size
            .points()
            .nth(mix(seed << 8 | turn) as usize % size.area());
        board.play(Side::BOTH[turn as usize % 2], point, false).ok();
    }
    // Setup has no ko ban, so the turned copies below are the same position.
    turned(&board, Symmetry::IDENTITY, false)
}

fn turned(board: &Board, symmetry: Symmetry, swaps_colours: bool) -> Board {
    let mut copy = Board::new(board.size());
    board.stones().for_each(|(side, point)| {
        copy.set(
            symmetry.apply(point, board.size()),
            Some(if swaps_colours { !side } else { side }),
        )
    });
    copy
}

#[test]
fn the_reader_agrees_with_an_exhaustive_search_and_with_its_mirror_images() {
    let (mut captures, mut escapes) = (0, 0);
    for (seed, board) in (0..400).map(|seed| (seed, random_board(seed))) {
        let images: Vec<_> = Symmetry::ALL
            .into_iter()
            .flat_map(|symmetry| {
                [false, true].map(|swap| (symmetry, swap, turned(&board, symmetry, swap)))
            })
            .collect();
        for (side, point) in board
            .size()
            .points()
            .flat_map(|point| Side::BOTH.map(|side| (side, point)))
        {
            let found = read(&board, side, point);
            assert_eq!(
                found,
                exhaustive(&board, side, point),
                "seed {seed}, {side} at {point:?}"
            );
            for (symmetry, swap, image) in &images {
                assert_eq!(
                    read(
                        image,
                        if *swap { !side } else { side },
                        symmetry.apply(point, board.size())
                    ),
                    found,
                    "seed {seed}"
                );
            }
            captures += usize::from(found.0);
            escapes += usize::from(found.1);
        }
    }
    assert!(
        captures > 500 && escapes > 200,
        "{captures} captures and {escapes} escapes are too few to prove anything"
    );
}

#[test]
fn the_planes_follow_a_game_with_what_the_reader_says_of_each_point() {
    let (size, mut kos) = (Size::new(9, 9).unwrap(), 0);
    for seed in 0..40 {
        let (mut board, mut surveyor) = (Board::new(size), Surveyor::default());
        for turn in 0..250 {
            let point = size
                .points()
                .nth(mix(seed << 8 | turn) as usize % size.area());
            board.play(Side::BOTH[turn as usize % 2], point, false).ok();
            kos += usize::from(board.ko_point().is_some());
            for (point, layers) in size.points().zip(surveyor.layers(&board)) {
                for side in Side::BOTH {
                    let has = |bit: u8| layers.seen_by(side) & bit != 0;
                    let shown = (has(Layers::CAPTURES), has(Layers::ESCAPES));
                    assert_eq!(
                        shown,
                        read(&board, side, point),
                        "seed {seed}, turn {turn}, {side} at {point:?}"
                    );
                }
            }
        }
    }
    assert!(kos > 20, "{kos} kos are too few to prove anything");
}

#[test]
fn a_breaker_across_the_board_turns_the_words_around() {
    let at = |name: &str| Size::STANDARD.parse_move(name).unwrap();
    let board = |black: &[&str], white: &[&str]| {
        let mut board = Board::new(Size::STANDARD);
        for (side, names) in [(Side::Black, black), (Side::White, white)] {
            names
                .iter()
                .for_each(|name| board.set(at(name).unwrap(), Some(side)));
        }
        board
    };
    // Black's atari at D5 drives D4 towards the upper right.
    let (open, broken) = (
        board(&["C4", "D3", "E3"], &["D4"]),
        board(&["C4", "D3", "E3"], &["D4", "Q16"]),
    );
    assert_eq!(
        reasons::of_move(&open, Side::Black, at("K3"), at("D5")),
        [Reason::MissesLadderCapture]
    );
    assert_eq!(
        reasons::of_move(&broken, Side::Black, at("D5"), at("K3")),
        [Reason::StartsFailingLadder]
    );

    let (open, broken) = (
        board(&["C4", "D3", "E3", "D5"], &["D4"]),
        board(&["C4", "D3", "E3", "D5"], &["D4", "Q16"]),
    );
    assert_eq!(
        reasons::of_move(&open, Side::White, at("E4"), at("K3")),
        [Reason::RunsFromWorkingLadder]
    );
    assert_eq!(
        reasons::of_move(&broken, Side::White, at("K3"), at("E4")),
        [Reason::LeavesStonesInAtari(1)]
    );
    assert_eq!(
        reasons::of_move(&board(&["A2"], &[]), Side::White, at("A1"), at("K3")),
        [Reason::SelfAtari]
    );
}
