//! What a Go problem asks for, which has to be what its answer does.

use super::view::ELSEWHERE;
use crate::coach::homework::Goal;
use crate::game::Lapse;
use crate::go::teaching::{Fact, Form, Tag};
use crate::go::{GoGame, Size};
use crate::record::Aspect;

/// An answer within so many lines of some stones is about them.
const NEAR: u8 = 2;

pub struct Aim<'a> {
    pub goal: Goal,
    /// Its stones have to be in sight.
    pub fact: Option<&'a Fact>,
}

pub fn of_answer<'a>(lapse: &Lapse<'a, GoGame>, size: Size) -> Aim<'a> {
    let answer = lapse
        .error
        .best
        .as_ref()
        .and_then(|name| size.parse_point(name));
    let is_near = |fact: &Fact| {
        let mut stones = fact.stones.iter().filter_map(|name| size.parse_point(name));
        stones.any(|stone| answer.is_some_and(|answer| answer.distance(stone) <= NEAR))
    };
    let aim = |goal: Option<Goal>, fact| {
        goal.map(|goal| Aim {
            goal,
            fact: Some(fact),
        })
    };
    let missed = lapse.facts().find_map(|fact| aim(missed_goal(fact), fact));
    let prevented = || {
        lapse
            .facts()
            .filter(|fact| is_near(fact))
            .find_map(|fact| aim(preventing_goal(fact), fact))
    };
    // A move that saves the stones in question is asked for as that, although it may attack too.
    let own = lapse
        .facts()
        .next()
        .filter(|lead| is_near(lead))
        .and_then(|lead| aim(preventing_goal(lead), lead));
    let missed = match missed {
        Some(Aim {
            goal: Goal::Attack | Goal::Biggest,
            ..
        }) if own.is_some() => own,
        other => other,
    };
    let is_small = lapse.facts().any(|fact| {
        matches!(
            fact.tag,
            Tag::TooSmall | Tag::NeedlessAnswer | Tag::SavesTooLittle | Tag::TakesTooLittle
        )
    });
    let goal = if is_small {
        Goal::Biggest
    } else {
        Goal::Improve
    };
    missed
        .or_else(prevented)
        .unwrap_or(Aim { goal, fact: None })
}

/// Whether the answer has to do with the stones for whose sake the puzzle is set.
pub fn serves_its_title(lapse: &Lapse<'_, GoGame>, aim: &Aim, size: Size) -> bool {
    let lead = lapse.facts().next();
    let Some(lead) = lead.filter(|&lead| preventing_goal(lead).is_some()) else {
        return true;
    };
    let best = lapse.error.best.as_ref();
    let answer = best.and_then(|name| size.parse_point(name));
    let mut stones = lead.stones.iter().filter_map(|name| size.parse_point(name));
    aim.fact.is_some_and(|fact| fact.stones == lead.stones)
        || stones.any(|stone| answer.is_some_and(|answer| answer.distance(stone) <= ELSEWHERE))
}

fn missed_goal(fact: &Fact) -> Option<Goal> {
    Some(match (fact.tag, fact.form) {
        (Tag::MissesKill, Some(Form::Race)) => Goal::WinRace,
        (Tag::MissesKill, Some(Form::VitalPoint | Form::Eyes)) => Goal::Kill,
        (Tag::MissesKill | Tag::MissesCapture | Tag::MissesLadderCapture, _) => Goal::Capture,
        (Tag::MissesAtari, Some(Form::Dies)) => Goal::Capture,
        (Tag::MissesAtari | Tag::MissesAttack, _) => Goal::Attack,
        (Tag::MissesCut, _) => Goal::Cut,
        (Tag::MissesConnection, _) => Goal::Connect,
        (Tag::MissesDefence, Some(Form::VitalPoint | Form::Eyes)) => Goal::Live,
        (Tag::MissesDefence, Some(Form::Atari | Form::Life)) => Goal::Save,
        (Tag::MissesDefence, _) => Goal::Defend,
        (Tag::MissesKo, _) => Goal::Ko,
        (Tag::MissesBigPoint | Tag::MissesGround, _) => Goal::Biggest,
        _ => return None,
    })
}

fn preventing_goal(fact: &Fact) -> Option<Goal> {
    use Tag::*;
    match fact.tag {
        LeavesStonesInAtari | AtariWhileInAtari | AllowsCapture => Some(Goal::Save),
        LosesGroup | LosesRace | AllowsCut | WeakensGroup => Some(Goal::Defend),
        _ => None,
    }
}

/// What the opponent could do after the error, unless the puzzle is about a chance that it missed.
pub fn of_threat<'a>(lapse: &Lapse<'a, GoGame>) -> Option<(Goal, &'a Fact)> {
    let lead = lapse.facts().next()?.tag;
    if lead.aspect() == Aspect::Missed
        && !matches!(lead, Tag::MissesDefence | Tag::MissesConnection)
    {
        return None;
    }
    lapse
        .facts()
        .filter(|fact| !fact.line.is_empty())
        .find_map(|fact| {
            let goal = match (fact.tag, fact.form) {
                (_, Some(Form::Later)) => return None,
                (Tag::LosesGroup, Some(Form::VitalPoint | Form::Eyes | Form::NoEyes)) => Goal::Kill,
                (Tag::LosesGroup | Tag::LeavesStonesInAtari | Tag::AllowsCapture, _) => {
                    Goal::Capture
                }
                (Tag::LosesRace, _) => Goal::WinRace,
                (Tag::AllowsCut, _) => Goal::Cut,
                (Tag::WeakensGroup | Tag::AllowsAtari, _) => Goal::Attack,
                _ => return None,
            };
            Some((goal, fact))
        })
}

/// It depends on stones at the far side of the board.
pub fn is_a_ladder(fact: &Fact) -> bool {
    fact.tag == Tag::MissesLadderCapture || fact.form == Some(Form::Ladder)
}
