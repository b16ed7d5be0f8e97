//! Choosing an error's facts, and putting the largest thing at stake first.

use super::connections::LEAST_HARM;
use super::error::{Chance, Error};
use super::fact::{Finding, Form, Tag};
use super::life::{self, Fight};
use super::stones::Stones;
use super::{captures, connections, direction, ko};

/// Stones with less than this share of the largest stake are beside the point.
const LEAST_SHARE: f64 = 0.4;
const MOST_OF_A_KIND: usize = 2;

pub fn findings(error: &Error) -> Vec<Finding> {
    let fight = Fight::of(error);
    let blows = |chance: Option<Chance>| {
        chance.map_or_else(Vec::new, |chance| blows(error, &fight, chance))
    };
    let (mut allowed, mut missed) = (blows(error.allowed()), blows(error.missed()));
    if !is_led_by_capture(&allowed) && !is_led_by_capture(&missed) {
        allowed.splice(..0, fight.race());
    }
    let cut = allowed.iter().find(|finding| finding.tag == Tag::AllowsCut);
    missed.extend(connections::connection(
        error,
        cut,
        least_harm(fight.defence().is_some()),
    ));
    missed.extend(fight.defence().or_else(|| captures::rescue(error)));
    allowed.extend(fight.escape());
    if error
        .allowed()
        .is_some_and(|chance| error.happens_anyway(chance))
    {
        allowed.retain(|finding| {
            finding.tag == Tag::LosesRace
                || finding
                    .stones
                    .as_ref()
                    .is_some_and(|stones| error.fates.falls(stones))
        });
    }
    keep_what_matters(error, &mut allowed, &mut missed);

    let leads_with_miss = is_miss_larger(error, missed.first(), allowed.first());
    if !leads_with_miss {
        // The answer to what is allowed comes before a vaguer attack.
        missed.sort_by_key(|finding| finding.tag == Tag::MissesAttack);
    }
    let is_concrete = !allowed.is_empty() || !missed.is_empty();
    let causes = causes(error, &allowed, is_concrete);
    if causes.iter().any(|cause| cause.tag == Tag::SmallKoThreat) {
        allowed.retain(|finding| finding.tag != Tag::AllowsKo);
    }
    if let Some(cause) = causes
        .first()
        .filter(|cause| cause.tag == Tag::AtariWhileInAtari && cause.point == error.reply())
    {
        allowed.retain(|finding| finding.stone_count() > cause.stone_count());
    }
    let names_reply = causes.first().is_some_and(|cause| {
        !cause.line.is_empty() || cause.point.is_some() && cause.point == error.reply()
    });
    if allowed.is_empty()
        && !leads_with_miss
        && causes
            .first()
            .is_none_or(|cause| cause.tag != Tag::AtariWhileInAtari)
    {
        allowed.extend(quiet_reply(
            error,
            names_reply,
            causes.is_empty() && !is_concrete,
        ));
    }
    if missed.is_empty() {
        missed.extend(quiet_miss(error, allowed.first()));
    }
    let is_own_fault = causes.first().is_some_and(|cause| {
        cause.tag.is_of_the_move_itself()
            || matches!(cause.tag, Tag::SmallKoThreat | Tag::IgnoresThreat)
            || cause.form == Some(Form::Threat)
    });

    match leads_with_miss && !is_own_fault {
        true => [missed, allowed, causes].concat(),
        false => [causes, allowed, missed].concat(),
    }
}

/// Whether the stones that could have been taken or attacked are the news.
fn is_miss_larger(error: &Error, missed: Option<&Finding>, allowed: Option<&Finding>) -> bool {
    let (Some(missed), Some(allowed)) = (missed, allowed) else {
        return missed.is_some();
    };
    let is_attack = missed
        .stones
        .as_ref()
        .is_some_and(|stones| stones.side != error.mover());
    let is_larger =
        allowed.tag == Tag::AllowsDefence || stake(error, missed) > stake(error, allowed);
    is_attack && is_larger && allowed.tag != Tag::LosesRace
}

/// What the first move of `chance` does to the other side's stones, the more exact first.
fn blows(error: &Error, fight: &Fight, chance: Chance) -> Vec<Finding> {
    let capture = captures::capture(error, chance);
    let caught = capture.as_ref().map_or(0, Finding::stone_count);
    let attack = fight
        .attack(chance)
        .filter(|attack| attack.stone_count() > caught);
    let is_telling = |atari: &Finding| {
        let has_played = |stones: &Stones| error.played.is_some_and(|played| stones.has(played));
        atari.form.is_some()
            || atari.stone_count() > 1
            || atari.stones.as_ref().is_some_and(has_played)
    };
    let atari =
        captures::atari(error, chance).filter(|atari| capture.is_none() && is_telling(atari));
    let all = [
        ko::fight(error, chance),
        capture,
        atari,
        connections::cut(
            error,
            chance,
            least_harm(attack.is_some() && chance.board.touches(chance.key(), !chance.side)),
        ),
        attack,
    ];
    all.into_iter().flatten().collect()
}

/// Where a move bears on a group's fate, any cut or connection says better how.
fn least_harm(bears_on_a_group: bool) -> f64 {
    if bears_on_a_group { 0.0 } else { LEAST_HARM }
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
        let is_plain = |finding: &Finding| {
            matches!(finding.tag, Tag::MissesCapture | Tag::MissesAtari)
                && finding.stone_count() > 1
        };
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
    if let Some(fault) = tactical
        .or_else(|| direction::wrong_order(error))
        .or_else(|| direction::ignored_threat(error))
    {
        return vec![fault];
    }
    let is_about_the_move = allowed
        .first()
        .and_then(|first| first.stones.as_ref())
        .zip(error.played)
        .is_some_and(|(stones, played)| stones.distance(played) <= 1);
    let gote = direction::gote(error);
    let causes = [
        life::waste(error).or_else(|| captures::too_little(error)),
        direction::rash_invasion(error),
        direction::too_low(error)
            .filter(|low| !is_about_the_move && (low.form.is_some() || gote.is_none())),
        gote.filter(|gote| {
            !is_about_the_move && (allowed.is_empty() || gote.tag == Tag::NeedlessAnswer)
        }),
        direction::empty_triangle(error),
        direction::bad_exchange(error).filter(|_| {
            !is_concrete
                || error
                    .missed()
                    .is_some_and(|missed| error.happens_anyway(missed))
                || allowed.is_empty()
        }),
    ];
    causes.into_iter().flatten().take(MOST_OF_A_KIND).collect()
}

/// What the first move of `chance` does on the spot, where no stones' fate hangs on it.
fn contact(error: &Error, chance: Chance) -> Option<Finding> {
    let touches = chance.board.touches(chance.key(), !chance.side);
    direction::invasion(error, chance)
        .or_else(|| captures::atari(error, chance))
        .or_else(|| connections::cut(error, chance, f64::MIN).filter(|_| touches))
        .or_else(|| life::pressure(error, chance))
}

/// `is_named` says that a cause speaks of the reply already, and `is_needed` that nothing else does.
fn quiet_reply(error: &Error, is_named: bool, is_needed: bool) -> Option<Finding> {
    let allowed = error
        .allowed()
        .filter(|&chance| is_needed || !error.happens_anyway(chance))?;
    let vaguer = || {
        direction::key_point(error)
            .or_else(|| direction::ground(error, allowed))
            .or_else(|| direction::answer(error).filter(|_| is_needed))
    };
    contact(error, allowed).or_else(|| vaguer().filter(|_| !is_named))
}

fn quiet_miss(error: &Error, allowed: Option<&Finding>) -> Option<Finding> {
    let missed = error.missed()?;
    let cut = allowed.filter(|finding| finding.tag == Tag::AllowsCut);
    let touches = |side| missed.board.touches(missed.key(), side);
    connections::connection(error, cut, f64::MIN)
        .filter(|_| cut.is_some() || touches(missed.side))
        .or_else(|| contact(error, missed))
        .or_else(|| direction::big_point(error))
        .or_else(|| direction::missed_sente(error))
        .or_else(|| direction::ground(error, missed))
        .or_else(|| direction::better_shape(error))
}
