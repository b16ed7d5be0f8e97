//! The ladder reader against a plain exhaustive search, and against itself.

use gsa::go::rating::planes::{Layers, Surveyor};
use gsa::go::rules::ladder;
use gsa::go::teaching::{Tag, tactics};
use gsa::go::{Board, Point, Size, Symmetry};
use gsa::math::mix;
use gsa::record::Side;

/// A chain with so many liberties is out of a ladder.
const FREE_LIBERTIES: usize = 3;

/// What a move does about ladders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Effect {
    captures: bool,
    escapes: bool,
}

/// A position of the exhaustive search.
struct Chase {
    board: Board,
    /// The hashes of the earlier positions, which may not return.
    seen: Vec<u64>,
}

impl Chase {
    fn after(&self, side: Side, point: Point) -> Option<Chase> {
        let mut board = self.board.clone();
        board.play(side, Some(point), false).ok()?;
        if self.seen.contains(&board.hash()) {
            return None;
        }
        let mut seen = self.seen.clone();
        seen.push(self.board.hash());
        Some(Chase { board, seen })
    }

    fn after_each_move(&self, side: Side) -> impl Iterator<Item = Chase> {
        let points = self.board.size().points();
        points.filter_map(move |point| self.after(side, point))
    }

    /// The attacker tries every point of the board that takes the prey or leaves it in atari.
    fn attacker_wins(&self, prey: Point, owner: Side) -> bool {
        self.after_each_move(!owner)
            .any(|next| liberties(&next.board, prey) == 0 || next.is_caught(prey, owner))
    }

    /// Whether the prey is in atari, and no point of the board saves it.
    fn is_caught(&self, prey: Point, owner: Side) -> bool {
        liberties(&self.board, prey) == 1
            && !self
                .after_each_move(owner)
                .any(|next| next.survives(prey, owner))
    }

    /// The attacker is to move.
    fn survives(&self, prey: Point, owner: Side) -> bool {
        if liberties(&self.board, prey) == 1 {
            let last_liberty = self.board.liberties(prey, 1)[0];
            return self.after(!owner, last_liberty).is_none();
        }
        !self.attacker_wins(prey, owner)
    }
}

/// A captured stone has none.
fn liberties(board: &Board, stone: Point) -> usize {
    match board.at(stone) {
        Some(_) => board.liberties(stone, FREE_LIBERTIES).len(),
        None => 0,
    }
}

fn search_exhaustively(board: &Board, side: Side, point: Point) -> Effect {
    let start = Chase {
        board: board.clone(),
        seen: Vec::new(),
    };
    let mut effect = Effect::default();
    let Some(next) = start.after(side, point) else {
        return effect;
    };
    for (owner, prey) in board.stones() {
        let before = board.liberties(prey, FREE_LIBERTIES);
        if owner != side && before.len() == 2 {
            effect.captures = effect.captures || next.is_caught(prey, owner);
        }
        if owner == side && before.len() == 1 {
            let is_helped = next.board.liberties(prey, FREE_LIBERTIES) != before;
            effect.escapes = effect.escapes || (is_helped && next.survives(prey, owner));
        }
    }
    effect
}

fn read(board: &Board, side: Side, point: Point) -> Effect {
    Effect {
        captures: ladder::captures(board, side, point),
        escapes: ladder::escapes(board, side, point),
    }
}

/// Tries one point, and skips the turn if it is illegal.
fn play_at_random(board: &mut Board, seed: u64, turn: u64) {
    let size = board.size();
    let index = mix((seed << 8) | turn) as usize % size.area();
    let side = Side::BOTH[turn as usize % 2];
    board.play(side, size.points().nth(index), false).ok();
}

fn random_board(seed: u64) -> Board {
    let mut board = Board::new(Size::new(7, 7).unwrap());
    let turns = 14 + seed % 20;
    for turn in 0..turns {
        play_at_random(&mut board, seed, turn);
    }
    // Setup has no ko ban, so the images of this copy are the same position.
    Image::of(&board, Symmetry::IDENTITY, false).board
}

/// A board turned, and perhaps with its colours swapped.
struct Image {
    board: Board,
    symmetry: Symmetry,
    swaps_colours: bool,
}

impl Image {
    fn of(original: &Board, symmetry: Symmetry, swaps_colours: bool) -> Image {
        let board = Board::new(original.size());
        let mut image = Image {
            board,
            symmetry,
            swaps_colours,
        };
        for (side, point) in original.stones() {
            image.board.set(image.point(point), Some(image.side(side)));
        }
        image
    }

    fn all_of(original: &Board) -> Vec<Image> {
        let mut images = Vec::new();
        for symmetry in Symmetry::ALL {
            images.push(Image::of(original, symmetry, false));
            images.push(Image::of(original, symmetry, true));
        }
        images
    }

    fn point(&self, original: Point) -> Point {
        self.symmetry.apply(original, self.board.size())
    }

    fn side(&self, original: Side) -> Side {
        if self.swaps_colours {
            !original
        } else {
            original
        }
    }
}

#[test]
fn the_reader_agrees_with_an_exhaustive_search_and_with_its_mirror_images() {
    let mut captures = 0;
    let mut escapes = 0;
    for seed in 0..400 {
        let board = random_board(seed);
        let images = Image::all_of(&board);
        for point in board.size().points() {
            for side in Side::BOTH {
                let effect = read(&board, side, point);
                let expected = search_exhaustively(&board, side, point);
                assert_eq!(effect, expected, "seed {seed}, {side} at {point:?}");
                for image in &images {
                    let mirrored = read(&image.board, image.side(side), image.point(point));
                    assert_eq!(mirrored, effect, "seed {seed}, {side} at {point:?}");
                }
                captures += usize::from(effect.captures);
                escapes += usize::from(effect.escapes);
            }
        }
    }
    assert!(
        captures > 500 && escapes > 200,
        "{captures} captures and {escapes} escapes are too few to prove anything"
    );
}

fn shown_in(layers: Layers, side: Side) -> Effect {
    let bits = layers.seen_by(side);
    Effect {
        captures: bits & Layers::CAPTURES != 0,
        escapes: bits & Layers::ESCAPES != 0,
    }
}

#[test]
fn the_planes_follow_a_game_with_what_the_reader_says_of_each_point() {
    let size = Size::new(9, 9).unwrap();
    let mut kos = 0;
    for seed in 0..40 {
        let mut board = Board::new(size);
        let mut surveyor = Surveyor::default();
        for turn in 0..250 {
            play_at_random(&mut board, seed, turn);
            kos += usize::from(board.ko_point().is_some());
            for (point, layers) in size.points().zip(surveyor.layers(&board)) {
                for side in Side::BOTH {
                    assert_eq!(
                        shown_in(layers, side),
                        read(&board, side, point),
                        "seed {seed}, turn {turn}, {side} at {point:?}"
                    );
                }
            }
        }
    }
    assert!(kos > 20, "{kos} kos are too few to prove anything");
}

fn point(name: &str) -> Point {
    Size::STANDARD.parse_point(name).unwrap()
}

fn board_with(black: &[&str], white: &[&str]) -> Board {
    let mut board = Board::new(Size::STANDARD);
    for name in black {
        board.set(point(name), Some(Side::Black));
    }
    for name in white {
        board.set(point(name), Some(Side::White));
    }
    board
}

fn reasons_for(board: &Board, side: Side, played: &str, best: &str) -> Vec<Tag> {
    tactics::tags_of(board, side, point(played), Some(point(best)))
}

#[test]
fn a_breaker_across_the_board_turns_the_words_around() {
    // Black's atari at D5 drives D4 towards the upper right.
    let open = board_with(&["C4", "D3", "E3"], &["D4"]);
    let broken = board_with(&["C4", "D3", "E3"], &["D4", "Q16"]);
    assert_eq!(
        reasons_for(&open, Side::Black, "K3", "D5"),
        [Tag::MissesLadderCapture]
    );
    assert_eq!(
        reasons_for(&broken, Side::Black, "D5", "K3"),
        [Tag::StartsFailingLadder]
    );

    let open = board_with(&["C4", "D3", "E3", "D5"], &["D4"]);
    let broken = board_with(&["C4", "D3", "E3", "D5"], &["D4", "Q16"]);
    assert_eq!(
        reasons_for(&open, Side::White, "E4", "K3"),
        [Tag::RunsFromWorkingLadder]
    );
    assert_eq!(reasons_for(&broken, Side::White, "E4", "K3"), []);

    let corner = board_with(&["A2"], &[]);
    assert_eq!(
        reasons_for(&corner, Side::White, "A1", "K3"),
        [Tag::SelfAtari]
    );
}
