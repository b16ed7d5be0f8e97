//! The one source of a rating's evidence: what the evaluations of a game, and Maia, say about each
//! side.

use super::job::Task;
use crate::game::{FoundEvidence, Game, Problem};
use crate::rating::Unrated;
use crate::record::{Analysis, Appraisal, BySide, Evidence, Measures, Side};

const STALE: &str = "the saved evidence is for another model, and no engine is at hand to renew it";

/// The evidence for an estimate, in the form in which it is saved: that of the saved analysis or of
/// the review that was just made if it serves the model, and else new.
pub async fn for_estimate<G: Game>(
    task: &Task<'_, G>,
    from_review: Option<&BySide<Evidence>>,
) -> Result<FoundEvidence, Problem> {
    if let Some(variant) = task.entry.game.variant() {
        return Ok(Err(Unrated::Variant(variant)));
    }
    if task.moves().is_some() {
        return Ok(Err(Unrated::Partial));
    }
    let model = task.model();
    if let Some(saved) = task.saved() {
        return Ok(match of_saved(saved) {
            // Saved work needs no engine, so the lack of one costs only the better estimate.
            Ok(evidence) if model.wants_anew(&evidence.white) => match find_anew(task).await {
                Err(Problem::Engine(error)) if error.is_lasting() => {
                    Err(Unrated::NoEvaluator(STALE.into()))
                }
                found => found?,
            },
            found => found,
        });
    }
    if let Some(evidence) = from_review.map(|evidence| summed_up(task, evidence.clone()))
        && model.source_for(&evidence.white.source).is_ok()
        && !model.wants_anew(&evidence.white)
    {
        return Ok(Ok(evidence));
    }
    find_anew(task).await
}

/// From the file's own evaluations, or from the rating's own search.
async fn find_anew<G: Game>(task: &Task<'_, G>) -> Result<FoundEvidence, Problem> {
    let (game, model) = (&task.entry.game, task.model());
    let found = if G::wants_embedded_evals(task.analyst) {
        Ok(game.embedded_evidence()?)
    } else if let Some(why) = model.rules_out(task.entry.features()) {
        Err(why)
    } else {
        game.search_evidence(task.analyst, Some(&model), task.turn)
            .await?
    };
    Ok(found.map(|evidence| summed_up(task, evidence)))
}

fn summed_up<G: Game>(task: &Task<'_, G>, mut evidence: BySide<Evidence>) -> BySide<Evidence> {
    for side in Side::BOTH {
        task.model()
            .sum_up(&mut evidence[side], &task.entry.features()[side]);
    }
    evidence
}

/// The saved appraisals if they are the model's own, and else new ones if the game can give them.
pub async fn appraisals<G: Game>(task: &Task<'_, G>) -> Option<BySide<Appraisal>> {
    let entry = task.entry;
    let model = task.model();
    let appraiser = model
        .appraiser()
        .filter(|_| G::wants_appraisals(task.analyst))?;
    if task.moves().is_some() || model.rules_out(entry.features()).is_some() {
        return None;
    }
    if let Some(saved) = task.saved()
        && let Some(black) = saved.sides.black.appraisal.clone()
        && let Some(white) = saved.sides.white.appraisal.clone()
        && appraiser.has_made(&black)
        && appraiser.has_made(&white)
    {
        return Some(BySide { black, white });
    }
    let tables = entry.game.move_tables(task.analyst).await?;
    Some(tables.map(|table| appraiser.appraise(&table, true)))
}

/// Evidence from each of the same sources, since a scale gets a head for each. `may_search` is
/// asked only about a game that a search would suit.
pub async fn for_fitting<G: Game>(
    task: &Task<'_, G>,
    may_search: impl FnOnce() -> bool,
) -> Result<Vec<BySide<Evidence>>, Problem> {
    if let Some(saved) = task.saved().filter(|saved| !saved.is_partial()) {
        return Ok(Vec::from_iter(of_saved(saved)));
    }
    let game = &task.entry.game;
    let mut evidence = Vec::from_iter(game.embedded_evidence());
    let suits_a_search =
        !G::wants_embedded_evals(task.analyst) && game.move_count() >= G::LEAST_MOVES_TO_SEARCH;
    if suits_a_search && may_search() {
        evidence.extend(game.search_evidence(task.analyst, None, task.turn).await?);
    }
    Ok(evidence)
}

fn of_saved<G: Measures>(analysis: &Analysis<G>) -> FoundEvidence {
    let sides = &analysis.sides;
    if let (Some(black), Some(white)) = (&sides.black.evidence, &sides.white.evidence) {
        return Ok(BySide {
            black: black.clone(),
            white: white.clone(),
        });
    }
    if analysis.is_partial() {
        return Err(Unrated::Partial);
    }
    Err(Unrated::NoEvaluator(
        "the saved analysis holds no evidence from an engine".into(),
    ))
}
