//! Training an appraiser.
//!
//! Each of its networks is kept from one fold of the games, and the heads learn from what it says
//! of those.

use anyhow::Result;
use fastrand::Rng;
use ndarray::{Array2, Axis};
use rayon::prelude::*;
use tracing::info;

use super::digest::digest;
use super::folds::{FOLDS, fold_of_game};
use super::joint::Joint;
use super::mismatches;
use super::optimiser::AdamW;
use super::sample::{Sample, Weighted};
use super::statistics::level_unit;
use crate::math::{deviation, mean};
use crate::rating::appraiser::{Appraiser, Column, Pooled, SCORES, Score, standardised};
use crate::rating::dense::{self, Layer, random_matrix};
use crate::rating::pair::Pair;
use crate::rating::rounded::Rounded;
use crate::record::MoveTable;

/// Fewer teach a network nothing.
const LEAST_SIDES: usize = 500;
const HIDDEN: [usize; 2] = [96, 48];
const PASSES: usize = 5;
const BATCH: usize = 48;
const LEARNING_RATE: f32 = 3e-3;
/// A network that has learnt from other games needs only a nudge.
const LEARNING_RATE_FROM_A_BASE: f32 = 1e-3;
const WARM_UP_SHARE: f32 = 0.02;
const WEIGHT_DECAY: f32 = 0.05;
const SQUARE_MEMORY: f32 = 0.99;
/// So that one network serves games with clocks and without.
const SHARE_WITH_CLOCKS_HIDDEN: f32 = 0.3;
/// An error pulls no harder for being larger than this many deviations of the levels.
const LARGEST_PULL: f32 = 0.6;
const WEIGHT_OF_ALONE: f32 = 0.3;
const MISMATCH_SHARE: f64 = 0.15;
const LEAST_SPREAD: f32 = 1e-3;

/// One side to learn from. Levels are in deviations from the middle.
struct Lesson<'a> {
    tables: Pair<&'a MoveTable>,
    fold: usize,
    level: f32,
    weight: f32,
    gap: f32,
    /// 0 if the opponent's level is unknown.
    gap_weight: f32,
}

/// Starts from `base`, if there is one. Missing if too few of `samples` have tables.
pub(super) fn train(
    samples: &[&Sample],
    joint: &Joint,
    base: Option<&Appraiser>,
) -> Result<Option<Appraiser>> {
    let mut samples = samples.to_vec();
    samples.retain(|sample| sample.tables.is_some());
    if samples.len() < LEAST_SIDES {
        return Ok(None);
    }
    info!("Training the appraiser on {} sides", samples.len());
    let lessons = lessons(&joint.weigh(&samples), joint);
    let mut columns = columns(&lessons);
    let base = base.filter(|base| base.columns.len() == columns.len());
    for (column, of_base) in columns
        .iter_mut()
        .zip(base.iter().flat_map(|base| &base.columns))
    {
        column.centre = of_base.centre;
        column.spread = of_base.spread;
    }
    let members: Vec<Vec<Layer>> = (0..FOLDS)
        .into_par_iter()
        .map(|fold| train_without(fold, &lessons, &columns, base))
        .collect();
    let mut appraiser = Appraiser {
        digest: String::new(),
        columns,
        members: Rounded::all(&members)?,
    };
    appraiser.digest = digest(&appraiser)?;
    Ok(Some(appraiser))
}

fn lessons<'a>(samples: &[Weighted<'a>], joint: &Joint) -> Vec<Lesson<'a>> {
    let unit = level_unit(samples);
    let gaps = mismatches::gaps(samples, joint, MISMATCH_SHARE);
    let mut lessons = Vec::new();
    for (entry, gap) in samples.iter().zip(gaps) {
        lessons.extend(entry.sample.tables.as_ref().map(|tables| Lesson {
            tables: Pair::from_fn(|role| role.of(tables).as_ref()),
            fold: fold_of_game(entry.sample),
            level: ((entry.level - unit.middle) / unit.spread) as f32,
            weight: entry.weight as f32,
            gap: (gap.level / unit.spread) as f32,
            gap_weight: gap.weight as f32,
        }));
    }
    lessons
}

fn columns(lessons: &[Lesson]) -> Vec<Column> {
    let column = |place: usize| {
        let rows = lessons.iter().flat_map(|lesson| lesson.tables.own.rows());
        let values = Vec::from_iter(rows.map(|row| f64::from(row[place])));
        Column {
            least: values.iter().copied().fold(f64::MAX, f64::min) as f32,
            most: values.iter().copied().fold(f64::MIN, f64::max) as f32,
            spread: (deviation(&values).unwrap_or(0.0) as f32).max(LEAST_SPREAD),
            centre: mean(values).unwrap_or(0.0) as f32,
        }
    };
    (0..lessons[0].tables.own.width()).map(column).collect()
}

fn train_without(
    fold: usize,
    lessons: &[Lesson],
    columns: &[Column],
    base: Option<&Appraiser>,
) -> Vec<Layer> {
    let mut rng = Rng::with_seed(fold as u64);
    let mut order = Vec::new();
    for _ in 0..PASSES {
        let start = order.len();
        order.extend(lessons.iter().filter(|lesson| lesson.fold != fold));
        rng.shuffle(&mut order[start..]);
    }
    let (mut layers, rate) = match base {
        Some(base) => (
            base.members[fold % base.members.len()].layers.clone(),
            LEARNING_RATE_FROM_A_BASE,
        ),
        None => (random_layers(columns.len(), &mut rng), LEARNING_RATE),
    };
    let mut optimiser = AdamW::new(&layers, WEIGHT_DECAY, SQUARE_MEMORY);
    for (step, batch) in order.chunks(BATCH).enumerate() {
        let gradients = gradients(&layers, columns, batch, &mut rng);
        let progress = (step * BATCH) as f32 / order.len() as f32;
        let pace = (progress / WARM_UP_SHARE).min(1.0 - progress);
        optimiser.step(&mut layers, &gradients, rate * pace);
    }
    layers
}

fn random_layers(columns: usize, rng: &mut Rng) -> Vec<Layer> {
    let [first, second] = HIDDEN;
    vec![
        random_matrix(columns + 1, first, 0.17, rng),
        random_matrix(first + 1, second, 0.25, rng),
        random_matrix(second + 1, SCORES + 1, 0.09, rng),
    ]
}

/// One for each layer.
fn gradients(layers: &[Layer], columns: &[Column], batch: &[&Lesson], rng: &mut Rng) -> Vec<Layer> {
    let mut tables = Vec::new();
    for lesson in batch {
        let with_clocks = rng.f32() >= SHARE_WITH_CLOCKS_HIDDEN;
        tables.extend([
            (lesson.tables.own, with_clocks),
            (lesson.tables.opponent, with_clocks),
        ]);
    }
    let activations = dense::activations(layers, standardised(columns, tables));
    let mut slopes = output_slopes(&activations[layers.len()], batch);
    dense::gradients(layers, &activations, &mut slopes)
}

/// `outputs` has the rows of each lesson's side, and then those of its opponent.
fn output_slopes(outputs: &Array2<f32>, batch: &[&Lesson]) -> Array2<f32> {
    let mut slopes = Array2::zeros((0, outputs.ncols()));
    let mut rest = outputs.view();
    for lesson in batch {
        let (own, opponent);
        (own, rest) = rest.split_at(Axis(0), lesson.tables.own.rows().len());
        (opponent, rest) = rest.split_at(Axis(0), lesson.tables.opponent.rows().len());
        let rows = Pair { own, opponent };
        let pooled = Pair::from_fn(|role| Pooled::of(*role.of(&rows)));
        let at_scores = score_slopes(lesson, &pooled);
        for at_rows in [
            pooled.own.slopes(own, at_scores.own),
            pooled.opponent.slopes(opponent, at_scores.opponent),
        ] {
            slopes
                .append(Axis(0), at_rows.view())
                .expect("they are equally wide");
        }
    }
    slopes
}

/// In the order of `Score`.
fn score_slopes(lesson: &Lesson, pooled: &Pair<Pooled>) -> Pair<[f32; SCORES]> {
    let Pair { own, opponent } = pooled;
    let pull = |error: f32| error.clamp(-LARGEST_PULL, LARGEST_PULL) / BATCH as f32;
    let game = (own.score(Score::Game) + opponent.score(Score::Game)) / 2.0;
    let gap = own.score(Score::Gap) - opponent.score(Score::Gap);
    let alone = WEIGHT_OF_ALONE * lesson.weight * pull(own.score(Score::Alone) - lesson.level);
    let game = lesson.weight * pull(game - lesson.level) / 2.0;
    // The game comes up again for the opponent.
    let gap = lesson.gap_weight * pull(gap - lesson.gap) / 2.0;
    Pair {
        own: [alone, game, gap],
        opponent: [0.0, game, -gap],
    }
}
