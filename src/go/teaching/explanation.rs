//! Choosing an error's facts, and putting the largest thing at stake first.

use super::error::{Chance, Error};
use super::fact::{Finding, Form, Tag};
use super::life::{self, Fight};
use super::{captures, connections, direction, ko};

/// Stones with less than this share of the largest stake are beside the point.
const LEAST_SHARE: f64 = 0.4;
const MOST_OF_A_KIND: usize = 2;

pub fn findings(error: &Error) -> Vec<Finding> {
    let fight = Fight::of(error);
    let mut allowed = error
        .allowed()
        .map_or_else(Vec::new, |chance| blows(error, &fight, chance));
    let mut missed = error
        .missed()
        .map_or_else(Vec::new, |chance| blows(error, &fight, chance));
    if let Some(race) = fight
        .race()
        .filter(|_| !is_led_by_capture(&allowed) && !is_led_by_capture(&missed))
    {
        allowed.insert(0, race);
    }
    let cut = allowed.iter().find(|finding| finding.tag == Tag::AllowsCut);
    let defences = connections::connection(error, cut)
        .into_iter()
        .chain(fight.defence());
    missed.extend(defences);
    keep_what_matters(error, &mut allowed, &mut missed);

    let leads_with_miss = match (missed.first(), allowed.first()) {
        (Some(missed), Some(allowed)) => {
            missed
                .stones
                .as_ref()
                .is_some_and(|stones| stones.side != error.mover())
                && stake(error, missed) > stake(error, allowed)
                && allowed.tag != Tag::LosesRace
        }
        (missed, _) => missed.is_some(),
    };
    let is_concrete = !allowed.is_empty() || !missed.is_empty();
    let causes = causes(error, &allowed, is_concrete);
    let names_reply = causes.first().is_some_and(|cause| !cause.line.is_empty());
    if names_reply && causes[0].tag == Tag::SmallKoThreat {
        allowed.retain(|finding| finding.tag != Tag::AllowsKo);
    }
    if !is_concrete
        && !names_reply
        && let Some([given, wanted]) = direction::key_point(error)
    {
        allowed.extend(
            error
                .allowed()
                .and_then(|chance| direction::invasion(error, chance))
                .or(Some(given)),
        );
        missed.extend(Some(wanted).filter(|_| allowed[0].tag == Tag::AllowsKeyPoint));
    }
    if allowed.is_empty() && !leads_with_miss {
        let chance = error.allowed();
        allowed.extend(chance.and_then(|chance| {
            direction::invasion(error, chance)
                .or_else(|| direction::ground(error, chance).filter(|_| !names_reply))
        }));
    }
    if missed.is_empty() {
        missed.extend(quiet_miss(error));
    }
    if causes.is_empty() && allowed.is_empty() && !is_concrete {
        allowed.extend(direction::answer(error));
    }
    let is_own_fault = causes.first().is_some_and(|cause| {
        cause.tag.is_of_the_move_itself()
            || cause.tag == Tag::SmallKoThreat
            || cause.form == Some(Form::Threat)
    });
    match () {
        () if leads_with_miss && !is_own_fault => [missed, causes, allowed].concat(),
        () => [causes, allowed, missed].concat(),
    }
}

/// What the first move of `chance` does to the other side's stones, the more exact first.
fn blows(error: &Error, fight: &Fight, chance: Chance) -> Vec<Finding> {
    let capture = captures::capture(error, chance);
    let caught = capture.as_ref().map_or(0, Finding::stone_count);
    let attack = fight
        .attack(chance)
        .filter(|attack| attack.stone_count() > caught);
    let all = [
        ko::fight(error, chance),
        capture,
        connections::cut(error, chance),
        attack,
    ];
    all.into_iter().flatten().collect()
}

fn is_led_by_capture(findings: &[Finding]) -> bool {
    findings.first().is_some_and(|first| {
        matches!(
            first.tag,
            Tag::AllowsCapture | Tag::LeavesStonesInAtari | Tag::MissesCapture
        ) || first.tag.is_of_a_ko()
    })
}

/// In points. A ko stands for all that is decided around it.
fn stake(error: &Error, finding: &Finding) -> f64 {
    let own = finding
        .stones
        .as_ref()
        .map_or(f64::MAX, |stones| error.fates.stake(stones));
    own.min(2.0 * error.loss)
}

/// Drops what is small beside the largest stake, and then all but the first few.
fn keep_what_matters(error: &Error, allowed: &mut Vec<Finding>, missed: &mut Vec<Finding>) {
    let with_stones = allowed
        .iter()
        .chain(&*missed)
        .filter(|finding| finding.stones.is_some());
    let largest = with_stones
        .map(|finding| stake(error, finding))
        .fold(0.0, f64::max);
    for findings in [allowed, missed] {
        // A capture is the plainest way to say what a move does, whatever else hangs on it.
        let is_plain =
            |finding: &Finding| finding.tag == Tag::MissesCapture && finding.stone_count() > 1;
        findings
            .retain(|finding| is_plain(finding) || stake(error, finding) >= LEAST_SHARE * largest);
        findings.truncate(MOST_OF_A_KIND);
    }
}

/// What is wrong with the move itself. Where stones are at stake, its size and shape are no news.
fn causes(error: &Error, allowed: &[Finding], is_concrete: bool) -> Vec<Finding> {
    let tactical = ko::small_threat(error)
        .or_else(|| ko::needless_answer(error))
        .or_else(|| captures::fault(error));
    if let Some(fault) = tactical.or_else(|| direction::ignored_threat(error)) {
        return vec![fault];
    }
    let is_about_the_move = allowed
        .first()
        .and_then(|first| first.stones.as_ref())
        .zip(error.played)
        .is_some_and(|(stones, played)| stones.distance(played) <= 1);
    let gote = direction::gote(error);
    let quiet = |finding: Option<Finding>| finding.filter(|_| !is_concrete);
    let causes = [
        life::waste(error),
        direction::rash_invasion(error),
        direction::too_low(error)
            .filter(|low| !is_about_the_move && (low.form.is_some() || gote.is_none())),
        gote.filter(|gote| {
            !is_about_the_move && (allowed.is_empty() || gote.tag == Tag::NeedlessAnswer)
        }),
        direction::empty_triangle(error),
        quiet(direction::bad_exchange(error)),
    ];
    causes.into_iter().flatten().take(MOST_OF_A_KIND).collect()
}

/// What the better move does where no stones hang on it.
fn quiet_miss(error: &Error) -> Option<Finding> {
    let missed = error.missed()?;
    direction::invasion(error, missed)
        .or_else(|| direction::big_point(error))
        .or_else(|| direction::missed_sente(error))
        .or_else(|| direction::ground(error, missed))
        .or_else(|| direction::better_shape(error))
}
