//! What players of the mover's level would play, by the model that ranks them.

use crate::game::Pupils;
use crate::go::rating::planes::Surveyor;
use crate::go::rating::traits::Situation;
use crate::go::{Board, GoGame, Point};
use crate::record::Priors;

/// For a player whose level is unknown: 8k.
const USUAL_LEVEL: f64 = -7.0;
/// A move that players so many ranks stronger find is the next thing to learn.
const NEXT_STEP: f64 = 3.0;

/// The share of players who would choose each point.
pub struct Choices {
    points: Vec<Point>,
    of_peers: Vec<f32>,
    of_stronger: Vec<f32>,
}

impl Choices {
    /// In place of the move at `index`, which is played on `board`.
    pub fn new(
        game: &GoGame,
        index: usize,
        board: &Board,
        priors: &Priors,
        pupils: Pupils,
    ) -> Option<Choices> {
        let side = game.moves[index].side;
        let situation = Situation {
            board,
            side,
            layers: &Surveyor::default().layers(board),
            last: game.point_before(index, 1),
            own_last: game.point_before(index, 2),
            moves_played: index.saturating_sub(game.placements),
            priors: Some(priors),
        };
        let described = situation.describe();
        let level = pupils.levels[side].unwrap_or(USUAL_LEVEL);
        let [of_peers, of_stronger] = [level, level + NEXT_STEP]
            .map(|level| pupils.model.chances(&described.alternatives, level));
        (!of_peers.is_empty()).then(|| Choices {
            points: described.points.to_vec(),
            of_peers,
            of_stronger,
        })
    }

    fn share(&self, chances: &[f32], points: &[Point]) -> f64 {
        let wanted = self
            .points
            .iter()
            .zip(chances)
            .filter(|(point, _)| points.contains(point));
        let share: f32 = wanted.map(|(_, chance)| chance).sum();
        // More digits would tell only of the processor.
        (f64::from(share.abs()) * 1000.0).round() / 1000.0
    }

    pub fn peers_who_play(&self, point: Point) -> f64 {
        self.share(&self.of_peers, &[point])
    }

    pub fn stronger_who_play(&self, points: &[Point]) -> f64 {
        self.share(&self.of_stronger, points)
    }

    pub fn usual_move(&self) -> Option<Point> {
        let likeliest = self
            .points
            .iter()
            .zip(&self.of_peers)
            .max_by(|a, b| a.1.total_cmp(b.1));
        likeliest.map(|(&point, _)| point)
    }
}
