//! What a report's page needs to know of a Go game.

use serde_json::json;

use super::teaching::Tag;
use super::{GoGame, Point};
use crate::output::html::{BoardData, MoveData};
use crate::record::{Analysis, MoveReport};

/// Points this many lines apart, or fewer, are in the same area.
const NEAR: u8 = 3;

pub fn board_data(game: &GoGame, analysis: &Analysis<GoGame>) -> BoardData {
    let size = game.size;
    let stars: Vec<String> = size
        .star_points()
        .into_iter()
        .map(|point| size.name(Some(point)))
        .collect();
    let mut moves = Vec::new();
    for (index, report) in analysis.moves.iter().enumerate() {
        moves.push(MoveData {
            change: json!(report.details.setup),
            line_changes: Vec::new(),
            remark: (!report.reasons.is_empty()).then(|| report.explanation().join(" ")),
            cost: report
                .loss
                .filter(|_| report.is_error())
                .map(|loss| format!("costs {:.1} points", loss.0)),
            error_kind: report.is_error().then(|| error_kind(game, index, report)),
        });
    }
    let start = json!({
        "width": size.width,
        "height": size.height,
        "stones": analysis.start.setup,
        "stars": stars,
    });
    BoardData { start, moves }
}

fn error_kind(game: &GoGame, index: usize, report: &MoveReport<GoGame>) -> &'static str {
    match report.tags.first().and_then(|tag| tag.parse().ok()) {
        Some(Tag::RunsFromWorkingLadder | Tag::StartsFailingLadder | Tag::MissesLadderCapture) => {
            "Misreads a ladder"
        }
        Some(Tag::SelfAtari) => "Plays self-atari",
        Some(Tag::LeavesStonesInAtari) => "Leaves stones in atari",
        Some(Tag::LosesRace) => "Loses a capturing race",
        Some(Tag::LosesGroup) => "Lets stones die",
        Some(Tag::MissesKill) => "Misses a kill",
        Some(Tag::WeakensGroup) => "Leaves stones weak",
        Some(Tag::MissesAttack) => "Misses an attack",
        Some(Tag::AllowsCut) => "Allows a cut",
        Some(Tag::MissesCut) => "Misses a cut",
        Some(Tag::IgnoresThreat) => "Ignores a threat",
        Some(Tag::AddsToDeadStones | Tag::AttacksDeadStones) => "Moves on dead stones",
        Some(Tag::TooSmall | Tag::LosesGround) | None => error_kind_by_place(game, index, report),
    }
}

fn error_kind_by_place(game: &GoGame, index: usize, report: &MoveReport<GoGame>) -> &'static str {
    let played = game.moves[index].point;
    let best = report
        .best
        .as_ref()
        .and_then(|name| game.size.parse_point(name));
    let last = index.checked_sub(1).and_then(|last| game.moves[last].point);
    if played.is_none() {
        "Passes too early"
    } else if are_near(played, best) {
        "Right area, wrong point"
    } else if are_near(best, last) {
        "Plays away when an answer is needed"
    } else if are_near(played, last) {
        "Follows the opponent when elsewhere is bigger"
    } else {
        "Chooses the smaller area"
    }
}

fn are_near(one: Option<Point>, other: Option<Point>) -> bool {
    one.zip(other).is_some_and(|(a, b)| a.distance(b) <= NEAR)
}
