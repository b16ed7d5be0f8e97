//! What a move loses, for someone who tries a reviewed game again.

use super::Record;
use crate::engine::EngineError;
use crate::go::Point;
use crate::go::katago::{PolicyRequest, Query, Table};
use crate::go::review::DEFAULT_THRESHOLDS;

/// A smaller loss, in points, is within the noise of a short search.
const LEAST_LOSS: f64 = 0.5;

/// A sentence on `point`, which the side to move in `before` is about to play.
pub async fn judge(
    before: &Record,
    point: Option<Point>,
    table: &Table<'_>,
    visits: u32,
) -> Result<String, EngineError> {
    let size = before.board().size();
    let position = before.position();
    let search = Query::value(position.clone(), visits).with_policy(PolicyRequest::FAVOURITES);
    let line = table.ask(search).await?.line();
    let best = line.first().and_then(|name| size.parse_move(name).ok());
    let Some(best) = best.filter(|&best| best != point) else {
        return Ok("That is KataGo's move.".into());
    };
    // Two searches of one size err alike.
    let ask = |point| table.ask(Query::value(position.after(point), visits));
    let (after_best, after_own) = futures::try_join!(ask(best), ask(point))?;
    let [best_lead, own_lead] =
        [after_best, after_own].map(|answer| answer.value.for_mover(before.mover()).lead.0);
    let loss = best_lead - own_lead;
    Ok(match DEFAULT_THRESHOLDS.judge(loss) {
        Some(judgement) => format!("{}: it loses {loss:.1} points.", judgement.title()),
        None if loss < LEAST_LOSS => "It loses nothing.".into(),
        None => format!("It loses only {loss:.1} points."),
    })
}
