//! What a chess puzzle asks for, which has to be what its line does.

use super::guesses::{Choice, moves_to_mate};
use crate::chess::ChessGame;
use crate::chess::teaching::fact::{Fact, Kind, Stance};
use crate::coach::homework::Goal;
use crate::game::Lapse;
use crate::record::{Fact as _, Side};

/// A longer mate is asked for without its length.
const LONGEST_MATE: u32 = 4;
/// No more of a long mate is shown.
const MOST_PLIES: usize = 15;

pub struct Aim {
    pub goal: Goal,
    pub line: Vec<String>,
}

impl Aim {
    /// The solver has the last word.
    fn new(goal: Goal, line: &[String]) -> Aim {
        let length = line.len() - usize::from(line.len().is_multiple_of(2));
        Aim {
            goal,
            line: line[..length].to_vec(),
        }
    }
}

/// The mate or the loss that an error allowed, unless the puzzle is about a chance that it missed.
pub fn allowed<'a>(lapse: &Lapse<'a, ChessGame>) -> Option<&'a Fact> {
    let is_chance = |fact: &Fact| {
        fact.tag.stance == Stance::Misses
            && !matches!(fact.tag.kind, Kind::Defence | Kind::Prevention)
    };
    if lapse.lead().is_some_and(is_chance) || lapse.error.misses_mate_in_one() {
        return None;
    }
    lapse
        .facts()
        .find(|fact| fact.tells_the_reply() && !fact.line.is_empty() && fact.is_concrete())
}

pub fn aim(lapse: &Lapse<'_, ChessGame>, choice: &Choice, allowed: Option<&Fact>) -> Aim {
    let error = lapse.error;
    let is_about_answer = |fact: &&Fact| {
        fact.tag.stance == Stance::Misses && fact.line.first() == choice.line.first()
    };
    let missed = || error.facts.iter().filter(is_about_answer).find_map(of_fact);
    let defence = || {
        let goal = if allowed?.mate_in.is_some() {
            Goal::StopMate
        } else {
            Goal::KeepMaterial
        };
        Some(Aim::new(goal, &choice.line[..1]))
    };
    // Where other moves are as good, they need not win what this one does.
    let is_alone = choice.equals.is_empty() && choice.passable.is_empty();
    let found = match is_alone {
        true => missed().or_else(defence),
        false => defence(),
    };
    let usual = || {
        let mut facts = error.facts.iter().filter(is_about_answer);
        // An offer of a trade takes nothing yet.
        let fits = |goal: &Goal| is_alone && (*goal != Goal::Take || choice.line[0].contains('x'));
        Aim::new(
            facts.find_map(means).filter(fits).unwrap_or(Goal::Improve),
            &choice.line[..1],
        )
    };
    mate(choice, error.side).or(found).unwrap_or_else(usual)
}

pub fn mate(choice: &Choice, side: Side) -> Option<Aim> {
    let moves = moves_to_mate(choice.score, side)?;
    let is_whole = choice.line.last().is_some_and(|last| last.ends_with('#'));
    let goal = if moves <= LONGEST_MATE && is_whole {
        Goal::Mate(moves)
    } else {
        Goal::LongMate
    };
    Some(Aim::new(
        goal,
        &choice.line[..choice.line.len().min(MOST_PLIES)],
    ))
}

pub fn of_fact(fact: &Fact) -> Option<Aim> {
    let goal = match (fact.tag.kind, fact.gain) {
        (Kind::PerpetualCheck, _) => Goal::Draw,
        (Kind::Promotion, _) => Goal::Promote,
        (Kind::Recapture, _) => Goal::Recapture,
        (_, Some(_)) if fact.regains => Goal::WinBack,
        // The review names the man that is taken, and something else may be given for him.
        (Kind::HangingPiece, Some(_))
            if !fact
                .men
                .iter()
                .take(1)
                .all(|man| fact.won.contains(man.role.upper_char())) =>
        {
            Goal::WinMaterial
        }
        (_, Some(_)) => spoils(&fact.won, &fact.given),
        (Kind::KingAttack | Kind::MateThreat, None) => Goal::AttackKing,
        _ => return None,
    };
    Some(Aim::new(goal, &fact.line))
}

/// For a move that wins nothing yet.
fn means(fact: &Fact) -> Option<Goal> {
    use Kind::*;
    Some(match fact.tag.kind {
        Tempo | Threat | DoubleAttack | Fork | Skewer | LineUp | DiscoveredAttack => Goal::Threaten,
        Capture | HangingPiece | Trade => Goal::Take,
        Defence | Prevention => Goal::Defend,
        Development | ActivePiece | OpenFile | ActiveKing => Goal::Activate,
        _ => return None,
    })
}

/// By the letters of the men that are won, and of those given for them.
fn spoils(won: &str, given: &str) -> Goal {
    let is_free = given.chars().all(|man| man == 'P');
    match won.trim_end_matches('P') {
        "Q" => Goal::WinQueen,
        "R" if is_free => Goal::WinRook,
        "N" | "B" if is_free => Goal::WinPiece,
        _ if won == "P" => Goal::WinPawn,
        _ => Goal::WinMaterial,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_names_only_what_is_kept() {
        assert_eq!(spoils("NP", ""), Goal::WinPiece);
        assert_eq!(spoils("Q", "N"), Goal::WinQueen);
        assert_eq!(spoils("R", "B"), Goal::WinMaterial);
        assert_eq!(spoils("PP", ""), Goal::WinMaterial);
    }
}
