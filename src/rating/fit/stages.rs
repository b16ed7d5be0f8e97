//! A fit from start to end: the split of the players, the scorers, the heads, and the test.

use std::collections::HashSet;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::folds::is_for_test;
use super::levels::Levels;
use super::plan::{OtherScale, Plan};
use super::sample::{Sample, Weighted};
use super::statistics::commonest;
use super::test_report::TestReport;
use super::{heads, scorers};
use crate::rating::features::{self, BoardSize, Speed};
use crate::rating::model::{self, Model};

const LEAST_SIDES_OF_A_SPEED: usize = 500;
const DIGEST_BYTES: usize = 4;

/// The model, and a report for each of its heads.
pub fn fit(
    plan: Plan,
    mut samples: Vec<Sample>,
    others: &[OtherScale],
) -> Result<(Model, Vec<TestReport>)> {
    let board = commonest_board(&samples);
    samples.retain(|sample| is_usable(sample, board));
    let (test, mut fitting): (Vec<&Sample>, Vec<&Sample>) = samples
        .iter()
        .partition(|sample| is_for_test(sample.player));
    // A head may read the opponent, so a test game must be unseen from both sides.
    fitting.retain(|sample| !is_for_test(sample.opponent));

    let levels = Levels::of(&fitting, plan.has_ranks)?;
    let others = weigh_other_scales(others, board, &test)?;
    let scorers = scorers::fit(&plan, &fitting, &levels, &others)?;
    let heads = heads::fit(&fitting, &scorers.score_unseen(&fitting), &levels);

    let mut model = Model {
        format: model::FORMAT.into(),
        version: model::VERSION,
        features: features::VERSION,
        scale: plan.scale,
        id: String::new(),
        game: plan.game,
        has_ranks: plan.has_ranks,
        board,
        speeds: common_speeds(&fitting),
        range: levels.range,
        grid: levels.grid(),
        scorers: scorers.into_scorers(),
        heads,
    };
    model.id = id_of(&model)?;
    let reports = model
        .heads
        .iter()
        .map(|head| TestReport::new(&model, head.source.as_deref(), &test, &levels))
        .collect();
    Ok((model, reports))
}

fn commonest_board(samples: &[Sample]) -> Option<BoardSize> {
    let boards = samples
        .iter()
        .filter_map(|sample| sample.features.own.board);
    commonest(boards).first().map(|board| board.value)
}

fn is_usable(sample: &Sample, board: Option<BoardSize>) -> bool {
    let features = &sample.features.own;
    features.board == board && features.has_enough_moves()
}

/// One person may have games on several scales, so the players of `test` are left out here too.
fn weigh_other_scales<'a>(
    others: &'a [OtherScale],
    board: Option<BoardSize>,
    test: &[&Sample],
) -> Result<Vec<Vec<Weighted<'a>>>> {
    let tested: HashSet<u64> = test.iter().map(|sample| sample.player).collect();
    let mut scales = Vec::new();
    for other in others {
        let mut samples = Vec::new();
        for sample in &other.samples {
            let is_tested = tested.contains(&sample.player) || tested.contains(&sample.opponent);
            if is_usable(sample, board) && !is_tested {
                samples.push(sample);
            }
        }
        let levels = Levels::of(&samples, other.has_ranks)
            .with_context(|| format!("cannot learn from {}", other.name))?;
        scales.push(levels.weigh(&samples));
    }
    Ok(scales)
}

/// The commonest speed, then any other with enough sides.
fn common_speeds(samples: &[&Sample]) -> Vec<Speed> {
    let all = samples
        .iter()
        .filter_map(|sample| sample.features.own.speed);
    let mut speeds = Vec::new();
    for speed in commonest(all) {
        if speeds.is_empty() || speed.count >= LEAST_SIDES_OF_A_SPEED {
            speeds.push(speed.value);
        }
    }
    speeds
}

fn id_of(model: &Model) -> Result<String> {
    let digest = Sha256::digest(serde_json::to_vec(model)?);
    let hex: String = digest[..DIGEST_BYTES]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    Ok(format!("{}-{}-{hex}", model.scale, model::VERSION))
}
