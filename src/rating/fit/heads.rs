//! Fitting the heads: on each board, one for each combination of what may be known of a game.

use super::additive::{self, widened};
use super::calibrate::Pooling;
use super::joint::Joint;
use super::levels::LEAST_SIDES;
use super::mismatches::{self, FittedGap};
use super::sample::{Sample, Weighted};
use super::scorers::Scored;
use super::{series, specialist};
use crate::math::commonest;
use crate::rating::calibration::Calibration;
use crate::rating::features::{BoardSize, EMBEDDED};
use crate::rating::head::{Gap, Head};
use crate::rating::regression::Additive;
use crate::rating::scale::Scale;
use crate::record::Evidence;

/// With fewer, what clocks add is less than what a head loses by learning from those games alone.
const LEAST_SIDES_WITH_CLOCKS: usize = 500;

/// The heads, and the scales with a calibration for each.
pub(super) struct FittedHeads<'a> {
    joint: &'a Joint,
    pub heads: Vec<Head>,
    pub scales: Vec<Scale>,
}

impl<'a> FittedHeads<'a> {
    pub fn new(joint: &'a Joint) -> FittedHeads<'a> {
        FittedHeads {
            joint,
            heads: Vec::new(),
            scales: joint
                .named()
                .into_iter()
                .map(|population| joint.scale(population))
                .collect(),
        }
    }

    /// Adds the heads for the board of `scored`, which `board` names unless it is the main one.
    pub fn add_board(&mut self, board: Option<BoardSize>, scored: &[&Scored]) {
        for head in unfitted(board, scored) {
            let mut usable = scored.to_vec();
            usable.retain(|entry| entry.suits(&head));
            let least = if head.reads_clocks == Some(true) {
                LEAST_SIDES_WITH_CLOCKS
            } else {
                LEAST_SIDES
            };
            if usable.len() >= least {
                self.add(head, &usable);
            }
        }
    }

    fn add(&mut self, mut head: Head, scored: &[&Scored]) {
        let joint = self.joint;
        let samples: Vec<&Sample> = scored.iter().map(|entry| entry.sample).collect();
        // Style alone cannot tell the two sides apart.
        let is_telling = head.source.is_some() || head.reads_appraisal;
        let has_mismatches = is_telling && mismatches::are_enough(&samples, joint);
        let twin = self.start_for(&head);
        let start = twin.map(|place| &self.heads[place]);
        head.reads_opponent = start.map_or(has_mismatches, |start| start.reads_opponent);
        let inputs: Vec<Vec<f64>> = scored
            .iter()
            .map(|entry| head.inputs(entry.shown_to(&head)))
            .collect();

        let weighted = joint.weigh(&samples);
        let start_gap = self.start_gap_for(&head, &inputs);
        let start = start.map(|start| widened(&start.regression, &inputs));
        let (start, start_gap) = (start.as_ref(), start_gap.as_ref());
        let has_gap = head.reads_appraisal && head.reads_opponent;
        let mut aims = weighted.clone();
        if has_gap {
            aims = mismatches::means(&weighted, joint);
        } else if head.reads_opponent && has_mismatches {
            mismatches::emphasise(&mut aims, joint, mismatches::USUAL_SHARE);
        }
        let mut fitted = additive::fit(&aims, &inputs, start);
        if has_gap {
            let FittedGap { gap, leads } = match start_gap {
                Some(gap) if !has_mismatches => FittedGap::borrowed(gap, &inputs),
                _ => mismatches::fit_gap(&weighted, &inputs, joint, start_gap),
            };
            for ((raw_estimate, aim), lead) in
                fitted.raw_estimates.iter_mut().zip(&mut aims).zip(leads)
            {
                *raw_estimate += lead;
                aim.level += lead;
            }
            head.gap = Some(gap);
        }
        for (place, population) in joint.named().into_iter().enumerate() {
            let calibrations = &mut self.scales[place].calibrations;
            if head.board.is_some() {
                calibrations.push(joint.calibrate_rare_board(
                    population,
                    &weighted,
                    &fitted.raw_estimates,
                ));
                continue;
            }
            let range = joint.underlying_range(population);
            let mut raw_estimates = fitted.raw_estimates.clone();
            let refit = || {
                let head = &fitted.regression;
                specialist::fit(
                    population,
                    range,
                    &weighted,
                    &inputs,
                    head,
                    &mut raw_estimates,
                )
            };
            // A refit on even games would undo what the mismatches taught.
            let specialist = (!head.reads_opponent).then(refit).flatten();
            let calibrate = |raw_estimates: &[f64], pooling| {
                joint.calibrate(population, &weighted, raw_estimates, pooling)
            };
            let start = twin.and_then(|twin| calibrations[twin].series.clone());
            calibrations.push(Calibration {
                specialist,
                series: series::fit(population, &aims, &inputs, &raw_estimates, start, calibrate),
                ..calibrate(&raw_estimates, Pooling::None)
            });
        }
        head.regression = fitted.regression;
        let marked = joint.by_aimlessness(&samples);
        head.aimless = marked.map(|marked| fit_aimless(&marked, inputs, &head));
        self.heads.push(head);
    }

    /// The place of the head on the main board that is like `head` but for its source and its clocks.
    fn twin(&self, head: &Head, source: Option<&str>, reads_clocks: Option<bool>) -> Option<usize> {
        self.heads.iter().position(|twin| {
            twin.board.is_none()
                && twin.source.as_deref() == source
                && twin.reads_clocks == reads_clocks
                && twin.reads_appraisal == head.reads_appraisal
        })
    }

    /// A head that was fitted on more games, of which `head` is a correction.
    fn start_for(&self, head: &Head) -> Option<usize> {
        let source = head.source.as_deref();
        let clocks = head.reads_clocks;
        let on_main_board = self.twin(head, source, clocks);
        let on_embedded = self.twin(head, source.and(Some(EMBEDDED)), clocks);
        let without_clocks = self.twin(head, source, Some(false));
        if head.reads_appraisal {
            // Clocks change the appraisal, and evaluations add little to it.
            let without_evidence = self.twin(head, None, clocks);
            on_main_board
                .or(on_embedded)
                .or(without_evidence)
                .or(without_clocks)
        } else {
            on_main_board.or(without_clocks).or(on_embedded)
        }
    }

    /// Evaluations show a gap better than clocks do.
    fn start_gap_for(&self, head: &Head, inputs: &[Vec<f64>]) -> Option<Gap> {
        let without_clocks = self.twin(head, head.source.as_deref(), Some(false));
        let gap = self.heads[without_clocks.or_else(|| self.start_for(head))?]
            .gap
            .as_ref()?;
        Some(Gap {
            regression: widened(&gap.regression, inputs),
            size: gap.size.clone(),
        })
    }
}

/// It does not see the opponent's inputs, since meeting a random player is no sign of being one.
fn fit_aimless(marked: &[Weighted], mut inputs: Vec<Vec<f64>>, head: &Head) -> Additive {
    for row in &mut inputs {
        row.truncate(head.own_inputs());
    }
    additive::fit(marked, &inputs, None).regression
}

/// Every head that might be fitted, each after those that it may start from. That of a source reads
/// all that most of its evidence has.
fn unfitted(board: Option<BoardSize>, scored: &[&Scored]) -> Vec<Head> {
    let has_clocks = scored
        .iter()
        .any(|entry| entry.sample.features.own.has_clocks);
    let plain = Head {
        board,
        reads_clocks: has_clocks.then_some(false),
        ..Head::default()
    };
    let mut heads = vec![plain.clone()];
    let evidence = scored.iter().flat_map(|entry| &entry.seen.own.evidence);
    let appraised = scored.iter().flat_map(|entry| &entry.seen.own.appraisal);
    let is_mostly_appraised = 2 * appraised.count() > evidence.clone().count();
    let mut pairs = scored.iter().flat_map(|entry| &entry.sample.evidence);
    // Go's tables come with the evidence, and Maia's apart from it.
    let has_tables = pairs.any(|pair| pair.own.table.is_some());
    for source in commonest(evidence.clone().map(|evidence| &evidence.source)) {
        let own = evidence
            .clone()
            .filter(|evidence| &evidence.source == source.value);
        let most_have = |part: fn(&Evidence) -> bool| {
            2 * own.clone().filter(|evidence| part(evidence)).count() > source.count
        };
        heads.push(Head {
            source: Some(source.value.clone()),
            reads_choices: most_have(|evidence| evidence.choices.is_some()),
            reads_common_features: most_have(|evidence| evidence.common_features.is_some()),
            reads_appraisal: has_tables && is_mostly_appraised,
            ..plain.clone()
        });
    }
    for head in heads.clone().into_iter().filter(|_| !has_tables) {
        heads.push(Head {
            reads_appraisal: true,
            ..head
        });
    }
    for head in heads.clone() {
        heads.push(Head {
            reads_clocks: Some(true),
            ..head
        });
    }
    heads
}
