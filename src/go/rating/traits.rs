//! The traits of every move in a position, by which people of each level choose among them.
//!
//! Stored models depend on each number here.

use super::planes::Layers;
use super::rings::{RINGS, ShapeHash};
use super::surroundings::Surroundings;
use super::tactics::{Fight, Tactics};
use crate::go::{Board, Point, Size};
use crate::rating::choice::{Alternative, TRAITS};
use crate::rating::features::pattern_hash;
use crate::record::{Phase, Priors, Side};

/// On 19x19, how many moves have been played when each stage but the first starts.
const STAGE_STARTS: [usize; 4] = [10, 40, 90, 160];
/// Lines from the edge, and distances along an axis, are told apart up to these.
const FAR: u8 = 7;
const NEAR: u8 = 3;
/// The distance from a move that was not played.
const NO_DISTANCE: u64 = 999;
/// The last move is marked in a shape if it lies within so many rings.
const RINGS_WITH_LAST_MOVE: usize = 3;

/// The families of traits. A move has at most one of each.
#[derive(Clone, Copy)]
enum Family {
    Lines = 0,
    FromLastMove = 1,
    FromOwnLastMove = 2,
    Fight = 3,
    Shape8 = 4,
    Shape8WithLiberties = 5,
    Shape12 = 6,
    Shape20 = 7,
    Shape28 = 8,
    Shape80 = 9,
    Shape8WithLastMove = 10,
    Shape20WithLastMove = 11,
    Prior = 12,
    BehindFavourite = 13,
    PriorAndNearness = 14,
    PriorAndAtaris = 15,
}

struct Traits([u32; TRAITS]);

impl Traits {
    #[inline]
    fn set<const N: usize>(&mut self, family: Family, parts: [u64; N]) {
        self.0[family as usize] = pattern_hash(family as u64, parts);
    }
}

/// A position, with what a player remembers of the way there.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub board: &'a Board,
    pub side: Side,
    /// In the order of `Size::index`.
    pub layers: &'a [Layers],
    /// The move before, and the one before that.
    pub last: Option<Point>,
    pub own_last: Option<Point>,
    /// Without the handicap stones.
    pub moves_played: usize,
    pub priors: Option<&'a Priors>,
}

/// The moves of one position, and their traits in the same order.
pub struct Described {
    pub points: Vec<Point>,
    pub alternatives: Vec<Alternative>,
}

impl Situation<'_> {
    /// How far the game has come, from 0. A small board gets there sooner.
    fn stage(&self) -> u64 {
        let on_standard = self.moves_played * Size::STANDARD.area() / self.board.size().area();
        STAGE_STARTS.partition_point(|&start| start <= on_standard) as u64
    }

    /// Thirds of what a usual game shows of a player.
    pub(super) fn phase(&self) -> Phase {
        match self.stage() {
            0 | 1 => Phase::Opening,
            2 => Phase::Middlegame,
            _ => Phase::Endgame,
        }
    }

    /// Every stone that the side could put down without suicide.
    pub fn describe(self) -> Described {
        self.describe_after(&mut Surroundings::new(self.board.size(), self.side))
    }

    /// The same, sooner, with the `surroundings` that the side's last position left.
    pub(super) fn describe_after(self, surroundings: &mut Surroundings) -> Described {
        surroundings.catch_up(self.board);
        let size = self.board.size();
        let tactics = Tactics::new(self.board, self.side);
        let survey = Survey {
            situation: self,
            stage: self.stage(),
            board_class: board_class(size),
            urgency: self
                .last
                .map_or(0, |last| tactics.fewest_liberties_beside(last)),
            best_log_prior: self.priors.map_or(0.0, |priors| highest(priors, size)),
            tactics,
            surroundings,
        };
        let mut described = Described {
            points: Vec::with_capacity(size.area()),
            alternatives: Vec::with_capacity(size.area()),
        };
        for point in self.board.empty_points() {
            if let Some(alternative) = survey.alternative(point) {
                described.points.push(point);
                described.alternatives.push(alternative);
            }
        }
        described
    }
}

/// What all the moves of one position have in common.
struct Survey<'a> {
    situation: Situation<'a>,
    stage: u64,
    board_class: u64,
    /// The fewest liberties of an own chain that the last move touches.
    urgency: u64,
    best_log_prior: f32,
    tactics: Tactics<'a>,
    surroundings: &'a Surroundings,
}

impl Survey<'_> {
    /// An illegal move is none.
    fn alternative(&self, point: Point) -> Option<Alternative> {
        let Situation { board, last, .. } = self.situation;
        let index = board.size().index(point);
        let fight = self
            .tactics
            .fight(point, self.situation.layers[index], last)?;
        let is_near = last
            .is_some_and(|last| point.x.abs_diff(last.x) < NEAR && point.y.abs_diff(last.y) < NEAR);
        let mut traits = Traits([0; TRAITS]);
        traits.set(Family::Fight, [fight.whole(), is_near.into()]);
        self.set_place(&mut traits, point, is_near);
        self.set_shapes(&mut traits, point, fight, is_near);
        let mut log_prior = 0.0;
        if let Some(priors) = self.situation.priors {
            log_prior = priors.log_prior(index)?;
            self.set_prior(&mut traits, point, fight, log_prior);
        }
        Some(Alternative {
            traits: traits.0,
            log_prior,
        })
    }

    fn set_place(&self, traits: &mut Traits, point: Point, is_near: bool) {
        let lines = lines(point, self.situation.board.size());
        let last = distance(point, self.situation.last, FAR);
        let own_last = distance(point, self.situation.own_last, FAR);
        let (stage, board_class) = (self.stage, self.board_class);
        traits.set(Family::Lines, [lines, stage, board_class]);
        traits.set(
            Family::FromLastMove,
            [last, stage, self.urgency, board_class],
        );
        traits.set(Family::FromOwnLastMove, [own_last, is_near.into(), stage]);
    }

    fn set_shapes(&self, traits: &mut Traits, point: Point, fight: Fight, is_near: bool) {
        let [shape8, shape12, shape20, shape28, _, shape80] = self.surroundings.shapes(point);
        let mut with_liberties = shape8;
        for cell in &RINGS[0] {
            if let Some(liberties) = self.tactics.few_liberties(cell.point(point)) {
                with_liberties ^= cell.liberties[liberties - 1];
            }
        }
        traits.set(
            Family::Shape8,
            [shape8.canonical(), self.stage, is_near.into()],
        );
        traits.set(
            Family::Shape8WithLiberties,
            [with_liberties.canonical(), fight.safety()],
        );
        traits.set(Family::Shape12, [shape12.canonical()]);
        traits.set(Family::Shape20, [shape20.canonical()]);
        traits.set(Family::Shape28, [shape28.canonical()]);
        traits.set(Family::Shape80, [shape80.canonical()]);
        if is_near && let Some(mark) = self.mark_of_last_move(point) {
            traits.set(Family::Shape8WithLastMove, [(shape8 ^ mark).canonical()]);
            traits.set(Family::Shape20WithLastMove, [(shape20 ^ mark).canonical()]);
        }
    }

    fn mark_of_last_move(&self, point: Point) -> Option<ShapeHash> {
        let last = self.situation.last?;
        let mut cells = RINGS[..RINGS_WITH_LAST_MOVE].iter().flatten();
        Some(cells.find(|cell| cell.point(point) == last)?.last)
    }

    /// Each use cuts the logarithm of the prior into steps of its own.
    fn set_prior(&self, traits: &mut Traits, point: Point, fight: Fight, log_prior: f32) {
        let behind = (self.best_log_prior - log_prior).ceil() as u64;
        let doubt = steps(self.best_log_prior, 0.4).min(5);
        let nearness = distance(point, self.situation.last, NEAR);
        let is_large = self.board_class == board_class(Size::STANDARD);
        traits.set(
            Family::Prior,
            [steps(log_prior, 0.5), self.stage, is_large.into()],
        );
        traits.set(Family::BehindFavourite, [behind, doubt]);
        traits.set(Family::PriorAndNearness, [steps(log_prior, 1.5), nearness]);
        traits.set(
            Family::PriorAndAtaris,
            [steps(log_prior, 3.0), fight.ataris()],
        );
    }
}

fn steps(log_prior: f32, step: f32) -> u64 {
    (-log_prior / step) as u64
}

fn highest(priors: &Priors, size: Size) -> f32 {
    let known = (0..size.area()).filter_map(|index| priors.log_prior(index));
    known.fold(f32::MIN, f32::max)
}

/// Small, middling or large.
fn board_class(size: Size) -> u64 {
    match size.width.min(size.height) {
        ..=10 => 0,
        11..=15 => 1,
        _ => 2,
    }
}

fn lines(Point { x, y }: Point, size: Size) -> u64 {
    unordered(x.min(size.width - 1 - x), y.min(size.height - 1 - y), FAR)
}

fn distance(point: Point, other: Option<Point>, most: u8) -> u64 {
    other.map_or(NO_DISTANCE, |other| {
        unordered(point.x.abs_diff(other.x), point.y.abs_diff(other.y), most)
    })
}

/// One number for two lengths, whichever way the board is turned.
fn unordered(one: u8, other: u8, most: u8) -> u64 {
    u64::from(one.max(other).min(most) * (FAR + 1) + one.min(other).min(most))
}
