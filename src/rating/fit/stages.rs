//! A fit from start to end: the split of the players, the scorers, the heads, and the test.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use super::digest::digest;
use super::folds::is_for_test;
use super::heads::FittedHeads;
use super::joint::Joint;
use super::levels::Levels;
use super::mismatches;
use super::plan::{Population, Specification};
use super::sample::{Sample, Weighted};
use super::scorers::{self, Scored};
use super::test_report::{self, TestReport};
use crate::math::{Counted, commonest};
use crate::rating::features::{self, BoardSize};
use crate::rating::model::{self, Model};
use crate::record::Speed;

const LEAST_SIDES_OF_A_SPEED: usize = 500;
const LEAST_SIDES_OF_ANOTHER_BOARD: usize = 100;

/// The model, and how it does in its test, if it has one. The `joined` are fitted with the input.
/// The `others` teach what strength looks like, but not what a level means.
pub fn fit(
    plan: Specification,
    mut samples: Vec<Sample>,
    mut joined: Vec<Population>,
    others: &[Population],
) -> Result<(Model, Option<Vec<TestReport>>)> {
    let board = boards(&samples).first().map(|board| board.value);
    for (population, number) in joined.iter_mut().zip(1..) {
        samples.extend(population.samples.drain(..).map(|sample| Sample {
            population: number,
            ..sample
        }));
    }
    let mut other_boards = boards(&samples);
    other_boards
        .retain(|other| Some(other.value) != board && other.count >= LEAST_SIDES_OF_ANOTHER_BOARD);
    let other_boards = Vec::from_iter(other_boards.iter().map(|other| Some(other.value)));
    samples.retain(|sample| {
        other_boards
            .iter()
            .chain([&board])
            .any(|&own| is_usable(sample, own))
    });
    let is_kept_out = |player| plan.has_test && is_for_test(player);
    let (test, mut fitting): (Vec<&Sample>, Vec<&Sample>) = samples
        .iter()
        .partition(|sample| is_kept_out(sample.player));
    // A head may read the opponent, so a test game must be unseen from both sides.
    fitting.retain(|sample| !is_kept_out(sample.opponent));

    let mut on_board = fitting.clone();
    on_board.retain(|sample| is_usable(sample, board));
    let joint = Joint::new(&plan, &joined, &on_board)?;
    let others = weigh_other_scales(others, board, &test)?;
    let scorers = scorers::fit(&plan, &fitting, board, &joint, &others)?;
    let scored = scorers.score_unseen(&fitting, mismatches::are_enough(&fitting, &joint));

    let scorers = scorers.into_scorers()?;
    let mut fitted = FittedHeads::new(&joint);
    fitted.add_board(None, &on_board_of(board, &scored));
    ensure!(
        !fitted.heads.is_empty(),
        "too few rated games are left to fit on"
    );
    for &other in &other_boards {
        fitted.add_board(other, &on_board_of(other, &scored));
    }
    let mut model = Model {
        format: model::FORMAT.into(),
        version: model::VERSION,
        features: features::VERSION,
        id: String::new(),
        game: plan.game,
        board,
        speeds: common_speeds(&fitting),
        scale: fitted.scales.remove(0),
        other_scales: fitted.scales,
        scorers,
        heads: fitted.heads,
        shown_scale: None,
    };
    model.id = format!("{}-{}-{}", plan.scale, model::VERSION, digest(&model)?);
    let reports = plan
        .has_test
        .then(|| test_report::all(&model, &test, &joint));
    Ok((model, reports))
}

/// The commonest speed, then any other with enough sides.
fn common_speeds(samples: &[&Sample]) -> Vec<Speed> {
    let people = samples.iter().filter(|sample| !sample.is_anchor());
    let speeds = commonest(people.filter_map(|sample| sample.speed()));
    let least = || LEAST_SIDES_OF_A_SPEED.min(speeds[0].count);
    let common = speeds.iter().filter(|speed| speed.count >= least());
    common.map(|speed| speed.value).collect()
}

/// The commonest first.
fn boards(samples: &[Sample]) -> Vec<Counted<BoardSize>> {
    commonest(samples.iter().filter_map(|it| it.features.own.board))
}

fn on_board_of<'a, 'b>(board: Option<BoardSize>, scored: &'a [Scored<'b>]) -> Vec<&'a Scored<'b>> {
    scored
        .iter()
        .filter(|entry| is_usable(entry.sample, board))
        .collect()
}

fn is_usable(sample: &Sample, board: Option<BoardSize>) -> bool {
    let features = &sample.features.own;
    features.board == board && features.has_enough_moves() && features.doubt.is_none()
}

/// One person may have games on several scales, so the players of `test` are left out here too.
fn weigh_other_scales<'a>(
    others: &'a [Population],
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
            .with_context(|| format!("cannot learn from {}", other.title))?;
        scales.push(levels.weigh(&samples));
    }
    Ok(scales)
}
