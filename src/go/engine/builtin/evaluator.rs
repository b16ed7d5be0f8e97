//! From positions to what the network thinks of them, asking it of none twice.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex};

use super::features::{Inputs, POINTS_A_UNIT};
use super::network::{Network, Outputs, Workspace};
use super::state::{State, Superko};
use crate::go::{Point, Size};
use crate::neural::log_sum_exp;

/// The cache holds between one and two times so many evaluations, of about 4 KB each.
const GENERATION: usize = 6_000;
/// The network never gets to be surer of a pass.
const LARGEST_PASS_ODDS: f32 = 19.0;

/// An activation is given as its square root, in so many steps a unit.
const STEPS_OF_A_ROOT: f32 = 64.0;

/// From Black's side.
pub struct Evaluation {
    /// Every legal move, the likeliest first.
    pub priors: Vec<Prior>,
    pub winrate: f32,
    pub lead: f32,
    /// In the order of `Size::index`.
    pub ownership: Vec<f32>,
    /// The trunk's activations at the point that was asked for.
    pub trunk: Option<Probe>,
}

pub struct Probe {
    pub point: Point,
    /// A byte for each channel.
    pub activations: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Prior {
    pub point: Option<Point>,
    pub chance: f32,
}

/// A position that waits for the network.
pub struct Question {
    pub state: Arc<State>,
    inputs: Inputs,
    key: u64,
    /// Where the trunk is wanted.
    pub probe: Option<Point>,
}

impl Question {
    pub fn new(state: Arc<State>) -> Question {
        let inputs = Inputs::of(&state);
        let mut hasher = DefaultHasher::new();
        let globals = inputs.globals.map(f32::to_bits);
        (state.board.size(), state.mover, &inputs.marks, globals).hash(&mut hasher);
        Question {
            state,
            inputs,
            key: hasher.finish(),
            probe: None,
        }
    }

    fn evaluation<'a>(
        &self,
        outputs: Outputs,
        trunk_at: impl Fn(Point) -> &'a [f32],
    ) -> Evaluation {
        let State {
            board,
            mover,
            rules,
            ..
        } = &*self.state;
        let size = board.size();
        let mut logits = Vec::from_iter(
            self.inputs
                .moves
                .iter()
                .map(|&point| outputs.policy[size.index(point)]),
        );
        let most_for_a_pass = match logits[..] {
            [] => f32::MAX,
            _ => log_sum_exp(&logits) + LARGEST_PASS_ODDS.ln(),
        };
        logits.push(outputs.policy[size.area()].min(most_for_a_pass));
        let total = log_sum_exp(&logits);
        let moves = self.inputs.moves.iter().copied().map(Some).chain([None]);
        let mut priors = Vec::from_iter(moves.zip(logits).map(|(point, logit)| Prior {
            point,
            chance: (logit - total).exp(),
        }));
        priors.sort_by(|a, b| b.chance.total_cmp(&a.chance));

        // With superko and area rules every game has a result.
        let is_decisive = Superko::of(*rules) != Superko::None && !rules.counts_territory();
        let outcomes = &outputs.outcomes[..if is_decisive { 2 } else { 3 }];
        let total = log_sum_exp(outcomes);
        let [win, loss] = [0, 1].map(|outcome| (outcomes[outcome] - total).exp());
        let sign = mover.pick(1.0, -1.0);
        let probe = |point| Probe {
            point,
            activations: Vec::from_iter(
                trunk_at(point)
                    .iter()
                    .map(|value| (STEPS_OF_A_ROOT * value.sqrt()).round() as u8),
            ),
        };
        Evaluation {
            trunk: self.probe.map(probe),
            priors,
            winrate: 0.5 + 0.5 * sign * (win - loss),
            lead: sign * POINTS_A_UNIT * outputs.lead * (win + loss),
            ownership: outputs
                .ownership
                .iter()
                .map(|logit| sign * logit.tanh())
                .collect(),
        }
    }
}

pub struct Evaluator {
    network: Network,
    /// The newer generation, and the older.
    cache: Mutex<[HashMap<u64, Arc<Evaluation>>; 2]>,
}

impl Evaluator {
    pub fn new(network: Network) -> Evaluator {
        Evaluator {
            network,
            cache: Mutex::default(),
        }
    }

    pub fn known(&self, question: &Question) -> Option<Arc<Evaluation>> {
        let cache = self.cache.lock().expect("no thread panics");
        let known = cache.iter().find_map(|map| map.get(&question.key))?;
        let probed = known.trunk.as_ref().map(|probe| probe.point);
        let serves = question.probe.is_none() || probed == question.probe;
        serves.then(|| known.clone())
    }

    /// For positions on boards of one `size`.
    pub fn evaluate(
        &self,
        size: Size,
        questions: &[&Question],
        workspace: &mut Workspace,
    ) -> Vec<Arc<Evaluation>> {
        let batch = Vec::from_iter(questions.iter().map(|question| &question.inputs));
        let outputs = self.network.run(size, &batch, workspace);
        let evaluations = questions.iter().zip(outputs).enumerate();
        let evaluations = Vec::from_iter(evaluations.map(|(place, (question, outputs))| {
            Arc::new(question.evaluation(outputs, |point| workspace.trunk_at(place, point)))
        }));
        let [newer, older] = &mut *self.cache.lock().expect("no thread panics");
        if newer.len() >= GENERATION {
            *older = std::mem::take(newer);
        }
        let keys = questions.iter().map(|question| question.key);
        newer.extend(keys.zip(evaluations.iter().cloned()));
        evaluations
    }
}
