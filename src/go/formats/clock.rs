//! A Go game's time settings, and the clocks beside its moves.

use super::sgf::Node;
use crate::go::GoGame;
use crate::record::{Header, Side, Speed, Timing};

/// A side makes about one move for every so many points of the board.
const POINTS_A_MOVE: f64 = 3.0;

/// What follows the main time, in seconds.
#[derive(Clone, Copy, Default)]
struct Overtime {
    per_move: f64,
    /// What the clock shows when a period begins.
    period: f64,
    /// It is added to the main time after every move.
    is_increment: bool,
}

impl Overtime {
    /// Reads "5x30 byo-yomi", "25/600 Canadian" and "10 fischer", and Fox's `TT`.
    fn of(header: &Header) -> Option<Overtime> {
        let text = header.tag("OT").or(header.tag("TT"))?.to_lowercase();
        let numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
        let numbers: Vec<f64> = numbers.filter_map(seconds).collect();
        let is_increment = text.contains("fischer");
        let (moves, period) = match numbers[..] {
            [moves, time, ..] if text.contains('/') && moves > 0.0 => (moves, time),
            [_, period, ..] if !is_increment => (1.0, period),
            [only, ..] => (1.0, only),
            [] => return None,
        };
        Some(Overtime {
            per_move: period / moves,
            period,
            is_increment,
        })
    }
}

fn seconds(text: &str) -> Option<f64> {
    let seconds = text.trim().parse().ok()?;
    (0.0..1e9).contains(&seconds).then_some(seconds)
}

/// As the file words it: "300 + 5x30 byo-yomi".
pub fn time_control(header: &Header) -> Option<String> {
    let overtime = header.tag("OT").or(header.tag("TT"));
    let parts = Vec::from_iter(header.tag("TM").into_iter().chain(overtime));
    (!parts.is_empty()).then(|| parts.join(" + "))
}

/// By the seconds that there are for a move.
pub fn speed(game: &GoGame) -> Option<Speed> {
    let main = game.header.tag("TM").and_then(seconds).unwrap_or_default();
    let overtime = Overtime::of(&game.header).unwrap_or_default();
    let per_move = main * POINTS_A_MOVE / game.size.area() as f64 + overtime.per_move;
    (per_move > 0.0).then_some(match per_move {
        ..5.0 => Speed::Bullet,
        ..20.0 => Speed::Blitz,
        ..50.0 => Speed::Rapid,
        ..3600.0 => Speed::Classical,
        _ => Speed::Correspondence,
    })
}

/// Gives a move's node the clock from which `timing` reads the same again.
pub fn write(node: &mut Node, side: Side, Timing { taken, left }: Timing) {
    if let Some(left) = left {
        node.set(side.pick("BL", "WL"), &left.to_string());
        if taken.is_none() {
            node.set(side.pick("OB", "OW"), "1");
        }
    }
}

pub fn timing(game: &GoGame, index: usize) -> Timing {
    let side = game.moves[index].side;
    let node = |index: usize| &game.tree.nodes[game.moves[index].node];
    let clock = |index| seconds(&node(index).text(side.pick("BL", "WL"))?);
    let left = clock(index);
    // In overtime a clock starts anew, and so does not show what a move took.
    if left.is_none() || node(index).has(side.pick("OB", "OW")) {
        return Timing { taken: None, left };
    }
    let before = match (0..index).rfind(|&earlier| game.moves[earlier].side == side) {
        Some(earlier) => clock(earlier),
        None => game.header.tag("TM").and_then(seconds),
    };
    let overtime = Overtime::of(&game.header).unwrap_or_default();
    let taken = before.zip(left).and_then(|(before, left)| {
        if overtime.is_increment {
            return Some(before - left + overtime.per_move);
        }
        // Not every server marks the moves in overtime.
        (before > overtime.period).then_some(before - left)
    });
    Timing {
        taken: taken
            .filter(|&taken| taken >= 0.0)
            .map(|taken| (taken * 100.0).round() / 100.0),
        left,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::formats::sgf;

    fn game(text: &str) -> GoGame {
        let tree = sgf::read(text, 1, &mut Vec::new()).unwrap();
        GoGame::from_tree(tree, Default::default(), Vec::new()).unwrap()
    }

    #[test]
    fn the_time_for_a_move_gives_the_speed() {
        for (settings, expected) in [
            ("TM[60]OT[3x10 byo-yomi]", Some(Speed::Blitz)),
            ("TM[300]OT[25/600 Canadian]", Some(Speed::Rapid)),
            ("TM[3600]TT[60]", Some(Speed::Classical)),
            ("TM[259200]OT[86400 fischer]", Some(Speed::Correspondence)),
            ("TM[0]", None),
        ] {
            assert_eq!(
                speed(&game(&format!("(;{settings})"))),
                expected,
                "{settings}"
            );
        }
    }

    #[test]
    fn only_the_main_time_shows_what_a_move_took() {
        let game = game("(;TM[60];B[aa]BL[50];W[bb]WL[58];B[cc]BL[20.5];W[dd]WL[30]OW[5])");
        let taken = Vec::from_iter((0..4).map(|index| timing(&game, index).taken));
        assert_eq!(taken, [Some(10.0), Some(2.0), Some(29.5), None]);
    }

    #[test]
    fn a_clock_that_may_be_in_overtime_does_not() {
        let game = game("(;TM[0]OT[3x30 byo-yomi];B[aa]BL[30];W[bb]WL[30];B[cc]BL[30])");
        assert_eq!(timing(&game, 2).taken, None);
    }
}
