//! A tree search by PUCT that asks for one evaluation at a time.
//!
//! It has no randomness and no second thread, so its result depends on the query alone. Batches
//! are made of several searches.

use std::sync::Arc;

use super::evaluator::{Evaluation, Evaluator, Question};
use super::state::State;
use crate::go::Point;

// KataGo's own values: https://github.com/lightvector/KataGo/blob/v1.16.4/cpp/configs/gtp_example.cfg
const EXPLORATION: f32 = 1.0;
/// An untried move is taken to be worse than its position by up to this much utility.
const FIRST_PLAY_REDUCTION: f32 = 0.2;
/// In sides of the board: the lead, against the root's, that gives half of the score's utility.
const SCORE_SCALE: f32 = 0.75;

/// KataGo weighs a win at 1 and the score at 0.4, but a review counts points, in a decided game too.
const WIN_UTILITY: f32 = 0.5;
const SCORE_UTILITY: f32 = 1.5;
/// How fast a move stops counting towards its position's value as it proves worse than the best.
const SHARPNESS: f32 = 3.0;
const LONGEST_LINE: usize = 15;

/// From Black's side.
#[derive(Clone, Copy, Default)]
pub struct Value {
    pub winrate: f32,
    pub lead: f32,
    utility: f32,
}

struct Node {
    state: Arc<State>,
    evaluation: Arc<Evaluation>,
    /// The network's own.
    first_value: Value,
    value: Value,
    visits: u32,
    /// Those after the first of the evaluation's priors.
    children: Vec<usize>,
}

pub struct Candidate {
    /// The move and the expected play after it.
    pub line: Vec<Option<Point>>,
    pub value: Value,
    pub visits: u32,
    pub prior: f32,
}

pub struct Search {
    /// The root first.
    nodes: Vec<Node>,
    wanted_visits: u32,
    /// The position that waits for its evaluation, and the nodes that lead to it.
    question: Option<Question>,
    path: Vec<usize>,
    root: Arc<State>,
    /// The point at which the root's trunk is wanted.
    probe: Option<Point>,
}

impl Search {
    pub fn new(root: State, visits: u32, probe: Option<Point>) -> Search {
        Search {
            nodes: Vec::new(),
            wanted_visits: visits,
            question: None,
            path: Vec::new(),
            root: Arc::new(root),
            probe,
        }
    }

    pub fn root(&self) -> &State {
        &self.root
    }

    pub fn visits(&self) -> u32 {
        self.nodes.first().map_or(0, |root| root.visits)
    }

    pub fn is_done(&self) -> bool {
        self.visits() >= self.wanted_visits
    }

    /// Goes on until it needs the network, and returns for which position.
    pub fn advance(&mut self, evaluator: &Evaluator) -> Option<&Question> {
        while !self.is_done() {
            let Some(state) = self.descend() else {
                self.back_up();
                continue;
            };
            let mut question = Question::new(state);
            question.probe = self.probe.take();
            let known = evaluator.known(&question);
            self.question = Some(question);
            match known {
                Some(evaluation) => self.take(evaluation),
                None => break,
            }
        }
        self.question.as_ref()
    }

    /// The answer to the question of `advance`.
    pub fn take(&mut self, evaluation: Arc<Evaluation>) {
        let state = self.question.take().expect("it has asked").state;
        let root_lead = self
            .nodes
            .first()
            .map_or(evaluation.lead, |root| root.evaluation.lead);
        let scale = SCORE_SCALE * (state.board.size().area() as f32).sqrt();
        let score = ((evaluation.lead - root_lead) / scale).atan() * std::f32::consts::FRAC_2_PI;
        let value = Value {
            winrate: evaluation.winrate,
            lead: evaluation.lead,
            utility: WIN_UTILITY * (2.0 * evaluation.winrate - 1.0) + SCORE_UTILITY * score,
        };
        let place = self.nodes.len();
        if let Some(&parent) = self.path.last() {
            self.nodes[parent].children.push(place);
        }
        self.nodes.push(Node {
            state,
            evaluation,
            first_value: value,
            value,
            visits: 1,
            children: Vec::new(),
        });
        self.back_up();
    }

    /// Fills the path, and returns the new position at its end, unless the game is over there.
    fn descend(&mut self) -> Option<Arc<State>> {
        self.path.clear();
        if self.nodes.is_empty() {
            return Some(self.root.clone());
        }
        let mut place = 0;
        loop {
            self.path.push(place);
            let node = &self.nodes[place];
            // People agree on the dead stones after two passes, and the network knows them best.
            if place != 0 && node.state.passes >= 2 {
                return None;
            }
            let choice = self.choose(node);
            match node.children.get(choice) {
                Some(&child) => place = child,
                None => {
                    return Some(Arc::new(
                        node.state.after(node.evaluation.priors[choice].point),
                    ));
                }
            }
        }
    }

    /// The place of a move among the node's priors.
    fn choose(&self, node: &Node) -> usize {
        let sign = node.state.mover.pick(1.0, -1.0);
        let priors = &node.evaluation.priors;
        let reach = EXPLORATION * ((node.visits - 1) as f32 + 0.01).sqrt();
        let mut best = (0, f32::MIN);
        let mut tried_share = 0.0;
        for (choice, (&child, prior)) in node.children.iter().zip(priors).enumerate() {
            let child = &self.nodes[child];
            let urgency =
                sign * child.value.utility + reach * prior.chance / (1 + child.visits) as f32;
            tried_share += prior.chance;
            if urgency > best.1 {
                best = (choice, urgency);
            }
        }
        let untried = sign * node.value.utility - FIRST_PLAY_REDUCTION * f32::sqrt(tried_share);
        match priors.get(node.children.len()) {
            Some(prior) if untried + reach * prior.chance > best.1 => node.children.len(),
            _ => best.0,
        }
    }

    /// How much each child counts towards the node's value, against 1 for the node's own.
    fn weights(&self, node: &Node) -> impl Iterator<Item = (&Node, f32)> {
        let sign = node.state.mover.pick(1.0, -1.0);
        let children = node.children.iter().map(|&child| &self.nodes[child]);
        let best = children
            .clone()
            .map(|child| sign * child.value.utility)
            .fold(f32::MIN, f32::max);
        children.map(move |child| {
            let shortfall = best - sign * child.value.utility;
            (child, child.visits as f32 * (-SHARPNESS * shortfall).exp())
        })
    }

    fn back_up(&mut self) {
        while let Some(place) = self.path.pop() {
            let node = &self.nodes[place];
            let (mut sum, mut total) = (node.first_value, 1.0);
            for (child, weight) in self.weights(node) {
                sum.winrate += weight * child.value.winrate;
                sum.lead += weight * child.value.lead;
                sum.utility += weight * child.value.utility;
                total += weight;
            }
            let node = &mut self.nodes[place];
            node.visits += 1;
            node.value = Value {
                winrate: sum.winrate / total,
                lead: sum.lead / total,
                utility: sum.utility / total,
            };
        }
    }

    /// This and what follows need a visit.
    pub fn value(&self) -> Value {
        self.nodes[0].value
    }

    pub fn evaluation(&self) -> &Evaluation {
        &self.nodes[0].evaluation
    }

    /// The mean over the tree, with the weights of the value.
    pub fn ownership(&self) -> Vec<f32> {
        let mut sums = vec![0.0; self.evaluation().ownership.len()];
        let mut open = vec![(&self.nodes[0], 1.0)];
        while let Some((node, share)) = open.pop() {
            let unit = share / (1.0 + self.weights(node).map(|(_, weight)| weight).sum::<f32>());
            open.extend(
                self.weights(node)
                    .map(|(child, weight)| (child, unit * weight)),
            );
            for (sum, owner) in sums.iter_mut().zip(&node.evaluation.ownership) {
                *sum += unit * owner;
            }
        }
        sums
    }

    /// The places of the node's children, the best first: by their weights, which grow with both
    /// visits and value, and then by their priors.
    fn ranked(&self, node: &Node) -> Vec<usize> {
        let weights = Vec::from_iter(self.weights(node).map(|(_, weight)| weight));
        let mut choices = Vec::from_iter(0..weights.len());
        choices.sort_by(|&a, &b| weights[b].total_cmp(&weights[a]));
        choices
    }

    pub fn candidates(&self) -> Vec<Candidate> {
        let root = &self.nodes[0];
        let candidate = |choice: usize| {
            let child = &self.nodes[root.children[choice]];
            Candidate {
                line: self.line_to_and_from(child),
                value: child.value,
                visits: child.visits,
                prior: root.evaluation.priors[choice].chance,
            }
        };
        self.ranked(root).into_iter().map(candidate).collect()
    }

    /// It ends with the network's favourite in the last position that was evaluated.
    fn line_to_and_from<'a>(&'a self, mut node: &'a Node) -> Vec<Option<Point>> {
        let mut line = vec![node.state.last_move];
        while line.len() < LONGEST_LINE && node.state.passes < 2 {
            let Some(&choice) = self.ranked(node).first() else {
                line.push(node.evaluation.priors[0].point);
                break;
            };
            node = &self.nodes[node.children[choice]];
            line.push(node.state.last_move);
        }
        line
    }
}
