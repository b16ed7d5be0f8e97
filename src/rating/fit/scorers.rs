//! Fitting the first stage of a model: the styles, networks and preferences that score a side's
//! moves.

use anyhow::Result;
use rayon::prelude::*;
use tracing::info;

use super::appraiser;
use super::folds::{FOLDS, fold_of, fold_of_game};
use super::joint::{Joint, of_population};
use super::members::{MEMBERS, Members, held_from};
use super::plan::Specification;
use super::sample::{Origin, Sample, Weighted};
use super::style::{self, FittedStyle};
use crate::rating::appraiser::Appraiser;
use crate::rating::features::BoardSize;
use crate::rating::head::{Head, Shown};
use crate::rating::pair::Pair;
use crate::rating::scorers::Scorers;
use crate::record::{Appraisal, Evidence};

/// This keeps the shipped models small.
const MOST_PATTERNS: usize = 48_000;
/// A model holds its base's patterns too.
const MOST_WITH_A_BASE: usize = 30_000;
/// Of another scale's patterns, only the common ones carry over.
const MOST_PATTERNS_OF_ANOTHER_SCALE: usize = 30_000;
/// Aimless play gets a small style of its own, so that the others learn from people alone.
const PATTERNS_OF_AIMLESS_PLAY: usize = 3_000;
/// In the style of one population among several.
const PATTERNS_A_SIDE: usize = 3;

/// One side as scorers that have not seen it see it.
#[derive(Default)]
pub(super) struct Seen {
    pub scores: Vec<f64>,
    /// One for each source, with its priors summed up.
    pub evidence: Vec<Evidence>,
    pub appraisal: Option<Appraisal>,
    pub appraisal_without_clocks: Option<Appraisal>,
}

pub(super) struct Scored<'a> {
    pub sample: &'a Sample,
    /// The opponent's is empty unless it was asked for.
    pub seen: Pair<Seen>,
}

impl<'a> Scored<'a> {
    pub fn new(
        sample: &'a Sample,
        scorers: Pair<Option<&Scorers>>,
        appraiser: Option<&Appraiser>,
    ) -> Scored<'a> {
        let sides = Pair::from_fn(|role| {
            let Some(scorers) = role.of(&scorers) else {
                return Seen::default();
            };
            let features = role.of(&sample.features);
            let mut evidence: Vec<Evidence> = sample
                .evidence
                .iter()
                .map(|pair| role.of(pair).clone())
                .collect();
            for evidence in &mut evidence {
                evidence.table = None;
                scorers.sum_up(evidence, features);
                if !scorers.made_choices_of(evidence) {
                    evidence.choices = None;
                }
            }
            let appraise = |with_clocks| {
                let table = role.of(sample.tables.as_ref()?);
                Some(appraiser?.appraise(table, with_clocks))
            };
            let appraisal = appraise(true);
            Seen {
                scores: scorers.scores(features),
                evidence,
                appraisal_without_clocks: if features.has_clocks {
                    appraise(false)
                } else {
                    appraisal.clone()
                },
                appraisal,
            }
        });
        Scored {
            sample,
            seen: sides,
        }
    }

    pub fn suits(&self, head: &Head) -> bool {
        self.sample.suits(head.source.as_deref()) && head.can_read(self.shown_to(head).own)
    }

    /// With what `head` reads, as far as the sample has it.
    pub fn shown_to(&self, head: &Head) -> Pair<Shown<'_>> {
        let source = head.source.as_deref();
        Pair::from_fn(|role| {
            let seen = role.of(&self.seen);
            let appraisal = if head.reads_clocks == Some(false) {
                &seen.appraisal_without_clocks
            } else {
                &seen.appraisal
            };
            Shown {
                appraisal: appraisal.as_ref().filter(|_| head.reads_appraisal),
                features: role.of(&self.sample.features).as_ref(),
                scores: &seen.scores,
                evidence: seen
                    .evidence
                    .iter()
                    .find(|evidence| Some(evidence.source.as_str()) == source),
            }
        })
    }
}

pub(super) struct FittedScorers {
    /// Those that saw none of this fit's samples: the base model's, and other scales' styles.
    borrowed: Scorers,
    styles: Vec<FittedStyle>,
    members: Members,
    appraiser: Option<Appraiser>,
}

/// `others` are the sides on other scales, which each get a style and an output of the network.
/// Styles and networks learn from the main `board` alone.
pub(super) fn fit(
    plan: &Specification,
    samples: &[&Sample],
    board: Option<BoardSize>,
    joint: &Joint,
    others: &[Vec<Weighted>],
) -> Result<FittedScorers> {
    let mut borrowed = match plan.base {
        Some(base) if base.board == board => base.scorers.clone(),
        Some(base) => Scorers {
            styles: Vec::new(),
            networks: Vec::new(),
            ..base.scorers.clone()
        },
        None => Scorers::default(),
    };
    // A base knows weak play already, and scorers that learn it again tell the others apart less.
    let mut samples = samples.to_vec();
    samples.retain(|sample| plan.base.is_none() || sample.origin == Origin::Rated);
    let mut people = samples.clone();
    people.retain(|sample| !sample.is_anchor());
    let mut on_board = people.clone();
    on_board.retain(|sample| sample.features.own.board == board);
    let mut styles = Vec::new();
    if plan.recipe.has_patterns {
        info!("Fitting patterns on {} sides", on_board.len());
        for other in others {
            let fitted = style::fit(other, MOST_PATTERNS_OF_ANOTHER_SCALE);
            borrowed.styles.push(fitted.whole);
        }
        let most = plan.base.map_or(MOST_PATTERNS, |_| MOST_WITH_A_BASE);
        styles.push(style::fit(&joint.weigh(&on_board), most));
        if let Some(marked) = joint.by_aimlessness(&samples) {
            styles.push(style::fit(&marked, PATTERNS_OF_AIMLESS_PLAY));
        }
        // What a server and its years have of their own is lost on a style that serves them all.
        let servers = joint.named();
        for &population in servers.iter().filter(|_| servers.len() > 1) {
            let own = joint.weigh(&of_population(&on_board, population));
            let most = MOST_PATTERNS.min(PATTERNS_A_SIDE * own.len());
            styles.push(style::fit(&own, most));
        }
    }
    let mut members = Members::default();
    members.train_network(plan.recipe, &on_board, joint, others)?;
    if plan.recipe.has_preferences && borrowed.preferences.is_none() {
        members.fit_preferences(&people, joint);
    }
    Ok(FittedScorers {
        appraiser: appraiser::train(&samples, joint, borrowed.appraiser.as_ref())?,
        borrowed,
        styles,
        members,
    })
}

impl FittedScorers {
    /// The scorers for the model, which have seen every sample.
    pub fn into_scorers(self) -> Result<Scorers> {
        let mut scorers = self.borrowed;
        scorers
            .styles
            .extend(self.styles.into_iter().map(|style| style.whole));
        scorers.appraiser = self.appraiser.or(scorers.appraiser);
        self.members.add_all_to(&mut scorers)?;
        Ok(scorers)
    }

    /// Scores each of `samples` with the parts that have not seen it. One that all the members
    /// have seen is left out.
    pub fn score_unseen<'a>(
        &self,
        samples: &[&'a Sample],
        with_opponents: bool,
    ) -> Vec<Scored<'a>> {
        let by_member: Vec<Vec<Scorers>> = (0..MEMBERS)
            .map(|member| (0..FOLDS).map(|fold| self.part(member, fold)).collect())
            .collect();
        let appraisers: Vec<Option<Appraiser>> = (0..FOLDS)
            .map(|fold| self.appraiser_without(fold))
            .collect();
        samples
            .par_iter()
            .filter_map(|sample| {
                let without_fold = &by_member[self.member_for(sample)?];
                let scorers = Pair {
                    own: Some(&without_fold[fold_of(sample.player)]),
                    opponent: with_opponents.then(|| &without_fold[fold_of(sample.opponent)]),
                };
                Some(Scored::new(
                    sample,
                    scorers,
                    appraisers[fold_of_game(sample)].as_ref(),
                ))
            })
            .collect()
    }

    fn appraiser_without(&self, fold: usize) -> Option<Appraiser> {
        let own = self.appraiser.as_ref().map(|own| own.member(fold));
        own.or_else(|| self.borrowed.appraiser.clone())
    }

    /// One member, and the styles without one fold.
    fn part(&self, member: usize, left_out_fold: usize) -> Scorers {
        let mut scorers = self.borrowed.clone();
        for style in &self.styles {
            scorers
                .styles
                .push(style.without_fold[left_out_fold].clone());
        }
        self.members.add_one_to(&mut scorers, member);
        scorers
    }

    /// The member that may score `sample`. Where there are none, any will do.
    fn member_for(&self, sample: &Sample) -> Option<usize> {
        if self.members.is_empty() {
            Some(0)
        } else {
            held_from(sample)
        }
    }
}
