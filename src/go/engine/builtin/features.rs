//! What the network is told of a position.

use std::iter::successors;

use super::areas;
use super::state::{State, Superko, Verdict};
use crate::go::rules::board::Marks;
use crate::go::{Point, Rules};

pub const PLANES: usize = 22;
pub const GLOBALS: usize = 19;

// The planes. The first marks the board, and those left out serve only KataGo's own end of a game.
const OWN_STONE: usize = 1;
const OTHERS_STONE: usize = 2;
const ONE_LIBERTY: usize = 3;
const KO: usize = 6;
const LAST_MOVE: usize = 9;
const IN_LADDER: usize = 14;
const STARTS_LADDER: usize = 17;
const OWN_AREA: usize = 18;
const OTHERS_AREA: usize = 19;

// The globals. The first five tell which of the last moves were passes.
const KOMI: usize = 5;
const SUPERKO: usize = 6;
const SUPERKO_KIND: usize = 7;
const SUICIDE: usize = 8;
const TERRITORY: usize = 9;
const TAXES_SEKI: usize = 10;
const TAXES_GROUPS: usize = 11;
const PASS_ENDS_PLAY: usize = 14;
const KOMI_PARITY: usize = 18;

const REMEMBERED_MOVES: usize = 5;
const REMEMBERED_LADDERS: usize = 3;
/// Scores go in and come out in this unit.
pub const POINTS_A_UNIT: f32 = 20.0;

pub struct Inputs {
    /// The points and the planes that hold a 1.
    pub marks: Vec<(Point, usize)>,
    pub globals: [f32; GLOBALS],
    /// Every legal move but a pass.
    pub moves: Vec<Point>,
}

impl Inputs {
    pub fn of(state: &State) -> Inputs {
        let mut inputs = Inputs {
            marks: Vec::new(),
            globals: [0.0; GLOBALS],
            moves: Vec::new(),
        };
        inputs.add_stones(state);
        for point in state.board.empty_points() {
            match state.verdict(point) {
                Verdict::Legal => inputs.moves.push(point),
                Verdict::Repeats => inputs.marks.push((point, KO)),
                Verdict::Suicide => {}
            }
        }
        inputs.add_history(state);
        inputs.add_area(state);
        inputs.add_rules(state);
        inputs
    }

    fn mark_all(&mut self, points: &[Point], plane: usize) {
        self.marks
            .extend(points.iter().map(|&point| (point, plane)));
    }

    fn add_stones(&mut self, State { board, mover, .. }: &State) {
        let mut seen = Marks::default();
        for (side, point) in board.stones() {
            if seen.insert(point) {
                let chain = board.chain(point);
                seen.extend(chain.iter().copied());
                self.mark_all(
                    &chain,
                    if side == *mover {
                        OWN_STONE
                    } else {
                        OTHERS_STONE
                    },
                );
                if let liberties @ 1..=3 = board.liberties(point, 4).len() {
                    self.mark_all(&chain, ONE_LIBERTY + liberties - 1);
                }
            }
        }
    }

    /// The network sees only the moves of the search. Those of the game would make it take a weak
    /// player's threats at face value.
    fn add_history(&mut self, state: &State) {
        // Under area rules a second pass is shown as if it did not end the game.
        let is_hidden = !state.rules.counts_territory() && state.would_pass_end_play();
        let states = successors(Some(state), |state| state.previous.as_deref());
        let mut states = Vec::from_iter(states.take(REMEMBERED_MOVES + 1));
        if is_hidden || state.passes > 1 {
            states.truncate(1);
        }
        for (age, later) in states[..states.len() - 1].iter().enumerate() {
            match later.last_move {
                Some(point) => self.marks.push((point, LAST_MOVE + age)),
                None => self.globals[age] = 1.0,
            }
        }
        for age in 0..REMEMBERED_LADDERS {
            let earlier = states[age.min(states.len() - 1)];
            self.mark_all(&earlier.ladders().stones, IN_LADDER + age);
        }
        let ataris = state.ladders().ataris.iter();
        let mut seen = Marks::default();
        for &(_, point) in ataris.filter(|(prey, _)| *prey != state.mover) {
            if seen.insert(point) {
                self.marks.push((point, STARTS_LADDER));
            }
        }
    }

    fn add_area(&mut self, state: &State) {
        let State { board, rules, .. } = state;
        let owners = if rules.counts_territory() {
            return;
        } else if rules.taxes_groups() {
            areas::area_outside_seki(board, rules.allows_suicide())
        } else {
            areas::area(board, rules.allows_suicide())
        };
        for (point, owner) in board.size().points().zip(owners) {
            let plane = |owner| {
                if owner == state.mover {
                    OWN_AREA
                } else {
                    OTHERS_AREA
                }
            };
            self.marks.extend(owner.map(|owner| (point, plane(owner))));
        }
    }

    fn add_rules(&mut self, state: &State) {
        let rules: Rules = state.rules;
        let area = state.board.size().area();
        let largest_komi = area as f32 + POINTS_A_UNIT;
        let komi = state.movers_komi().clamp(-largest_komi, largest_komi);
        let globals = &mut self.globals;
        globals[KOMI] = komi / POINTS_A_UNIT;
        [globals[SUPERKO], globals[SUPERKO_KIND]] = match Superko::of(rules) {
            Superko::None => [0.0, 0.0],
            Superko::Positional => [1.0, 0.5],
            Superko::Situational => [1.0, -0.5],
        };
        globals[SUICIDE] = rules.allows_suicide().into();
        globals[TERRITORY] = rules.counts_territory().into();
        globals[TAXES_SEKI] = (rules.counts_territory() || rules.taxes_groups()).into();
        globals[TAXES_GROUPS] = rules.taxes_groups().into();
        if rules.counts_territory() {
            globals[PASS_ENDS_PLAY] = state.would_pass_end_play().into();
        } else {
            globals[KOMI_PARITY] = komi_parity(komi, area);
        }
    }
}

/// Under area rules only every other komi allows a draw. This wave rises through 0 at those.
fn komi_parity(komi: f32, area: usize) -> f32 {
    match (komi - (area % 2) as f32).rem_euclid(2.0) {
        above @ ..0.5 => above,
        above @ ..1.5 => 1.0 - above,
        above => above - 2.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wave_peaks_half_a_point_above_a_komi_that_allows_a_draw() {
        let wave = [-7.5, 6.0, 6.5, 7.0, 7.5].map(|komi| komi_parity(komi, 361));
        assert_eq!(wave, [-0.5, 0.0, -0.5, 0.0, 0.5]);
    }
}
