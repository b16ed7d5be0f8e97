//! Choosing an error's facts, and putting the largest thing at stake first.

use shakmaty::{Move, Role};

use super::claim::{Claim, pawns_to_explain};
use super::error::{Chance, Error};
use super::fact::{Fact, Form, Kind, Stance};
use super::{draws, endings, king, means, pawns, pieces, tactical, threats, trades};

/// In centipawns: no principle accounts for a larger loss.
const MOST_FOR_A_PRINCIPLE: i32 = 300;
/// A missed gain below this share of an allowed one, or the other way round, is beside the point.
const LEAST_SHARE: f64 = 0.4;
/// In pawns.
const LEAST_GAIN_BESIDE_A_MATE: i32 = 3;

/// What the engine and the game's history add to an error's two lines.
#[derive(Default)]
pub struct Evidence {
    /// The claims that have stood their tests.
    pub allowed: Option<Claim>,
    pub missed: Option<Claim>,
    /// A move of the refutation that was in the air before the error.
    pub threat: Option<Move>,
    /// Why the first move of either line cannot simply be taken.
    pub poisons: Vec<Fact>,
    pub may_claim_draw: bool,
}

pub fn facts(error: &Error, evidence: &Evidence) -> Vec<Fact> {
    let mut facts = decisive(error, evidence)
        .or_else(|| material(error, evidence))
        .unwrap_or_else(|| positional(error, evidence));
    let is_final = |fact: &Fact| {
        fact.mate_in.is_some()
            || matches!(
                fact.tag.kind,
                Kind::Stalemate | Kind::Repetition | Kind::FiftyMoves | Kind::PerpetualCheck
            )
    };
    if !facts.iter().any(is_final) {
        facts.extend(draws::changed_result(error));
    }
    if facts.is_empty() {
        facts.push(draws::changed_standing(error));
    }
    // Scripts count the motifs, also those that are not told.
    for motif in gain(error, error.allowed(), &evidence.allowed) {
        if facts.iter().any(|fact| fact.tag.stance == Stance::Allows)
            && facts
                .iter()
                .all(|fact| fact.tag != motif.tag && fact.mate_in.is_none())
        {
            facts.push(motif);
        }
    }
    for poison in &evidence.poisons {
        let is_explained =
            |fact: &Fact| fact.tag.stance == poison.tag.stance && !fact.line.is_empty();
        if let Some(place) = facts
            .iter()
            .position(is_explained)
            .filter(|&place| facts[place].mate_in.is_none())
        {
            facts.insert(place + 1, poison.clone());
        }
    }
    if facts.iter().all(|fact| fact.tag.stance != Stance::Misses) {
        facts.extend(better_move(error, true));
    }
    facts
}

fn gain(error: &Error, chance: Chance, claim: &Option<Claim>) -> Vec<Fact> {
    match claim {
        Some(claim) => tactical::gain(error, chance, claim),
        None => tactical::without_gain(error, chance),
    }
}

fn threat(error: &Error, evidence: &Evidence) -> Vec<Fact> {
    evidence
        .threat
        .filter(|threat| {
            threat.is_capture() || threat.role() != Role::Pawn || threat.is_promotion()
        })
        .map_or_else(Vec::new, |threat| threats::ignored(error, threat))
}

/// Mates and draws.
fn decisive(error: &Error, evidence: &Evidence) -> Option<Vec<Fact>> {
    let missed =
        tactical::mate(error, error.missed()).or_else(|| Some(vec![draws::missed(error)?]));
    if let Some(draw) = draws::allowed(error, evidence.may_claim_draw) {
        return Some([vec![draw], missed.unwrap_or_default()].concat());
    }
    match (tactical::mate(error, error.allowed()), missed) {
        (Some(allowed), Some(missed)) => Some([allowed, missed].concat()),
        (Some(allowed), None) => {
            // A move that wins a piece is more than a defence.
            let claim = evidence.missed.as_ref();
            let aside =
                match claim.is_some_and(|claim| claim.gain.pawns >= LEAST_GAIN_BESIDE_A_MATE) {
                    true => gain(error, error.missed(), &evidence.missed),
                    false => threat(error, evidence),
                };
            Some([allowed, aside].concat())
        }
        (None, missed) => Some([missed?, gain(error, error.allowed(), &evidence.allowed)].concat()),
    }
}

/// `None` unless the material accounts for the loss.
fn material(error: &Error, evidence: &Evidence) -> Option<Vec<Fact>> {
    let pawns = |claim: &Option<Claim>| claim.as_ref().map_or(0, |claim| claim.gain.pawns);
    let (lost, forgone) = (pawns(&evidence.allowed), pawns(&evidence.missed));
    if lost + forgone < pawns_to_explain(error.loss()).max(1) {
        return None;
    }
    let matters =
        |own: i32| own > 1 || f64::from(own) >= LEAST_SHARE * f64::from(lost.max(forgone));
    let mut allowed = gain(error, error.allowed(), &evidence.allowed);
    let mut missed = gain(error, error.missed(), &evidence.missed);
    allowed.retain(|fact| fact.gain.is_none() || matters(lost));
    missed.retain(|_| matters(forgone));
    let is_far_off = missed
        .first()
        .is_some_and(|fact| fact.form == Some(Form::Long))
        && !allowed.is_empty();
    if forgone > lost && !is_far_off {
        return Some([missed, allowed].concat());
    }
    let mating = king::attack(error, error.allowed()).filter(|fact| fact.form.is_some());
    let is_long = allowed[0].tag.kind == Kind::Material;
    allowed.splice(..0, mating.filter(|_| is_long));
    let mut ignored = threat(error, evidence);
    if ignored.is_empty() && allowed[0].gain == Some(1) {
        ignored = threats::left_attacked(error);
    }
    ignored.truncate(if missed.is_empty() { 2 } else { 1 });
    Some([allowed, ignored, missed].concat())
}

fn is_about_a_pawn(fact: &Fact) -> bool {
    fact.men.first().is_some_and(|man| man.role == Role::Pawn)
}

/// What the first move of a line achieves, if it is forcing. The more concrete come first.
fn blow(error: &Error, chance: Chance, claim: &Option<Claim>) -> Option<Fact> {
    let means = means::threat(chance);
    let gain = gain(error, chance, claim).into_iter().next();
    means
        .clone()
        .filter(|fact| fact.tag.kind == Kind::MateThreat)
        .or_else(|| king::attack(error, chance))
        .or_else(|| threats::recapture(error).filter(|_| chance.stance == Stance::Misses))
        .or_else(|| gain.clone().filter(|fact| fact.tag.kind != Kind::Material))
        .or(means)
        .or(gain)
        .or_else(|| pawns::passed(error, chance))
        .or_else(|| threats::capture(error, chance))
        .or_else(|| king::drive(chance))
}

/// What else the better move does. With `is_aside`, the error's other facts carry the loss.
fn better_move(error: &Error, is_aside: bool) -> Option<Fact> {
    let missed = error.missed();
    let pressure = threats::made(missed).filter(|fact| !is_about_a_pawn(fact));
    if is_aside {
        return threats::recapture(error)
            .or_else(|| threats::capture(error, missed))
            .or_else(|| means::prevention(error))
            .or_else(|| threats::rescue(error));
    }
    let principle = || {
        king::storm(missed)
            .or_else(|| pawns::centre(error, missed))
            .or_else(|| pieces::missed_development(error))
            .or_else(|| pawns::pawn_break(error, missed))
            .or_else(|| pieces::freed_bishop(error))
            .or_else(|| pieces::open_file(missed))
            .or_else(|| threats::made(missed))
            .or_else(|| pieces::central_piece(error))
            .or_else(|| pieces::active_piece(error))
            .or_else(|| pawns::space(error))
    };
    threats::rescue(error)
        .or(pressure)
        .or_else(|| threats::bind(missed))
        .or_else(|| means::prevention(error))
        .or_else(|| pawns::missed_damage(error))
        .or_else(|| trades::missed(error))
        .or_else(|| trades::offered(error))
        .or_else(|| king::missed_castling(error))
        .or_else(|| endings::active_king(error, missed))
        .or_else(|| principle().filter(|_| error.loss() <= MOST_FOR_A_PRINCIPLE))
}

/// What the opponent gains in position.
fn pressure(error: &Error) -> Option<Fact> {
    let allowed = error.allowed();
    king::storm(allowed)
        .or_else(|| pieces::shut_in(error))
        .or_else(|| threats::made(allowed).filter(|fact| !is_about_a_pawn(fact)))
        .or_else(|| threats::bind(allowed))
        .or_else(|| trades::allowed(error))
        .or_else(|| trades::lost_bishop(error))
        .or_else(|| endings::active_king(error, allowed))
        .or_else(|| pieces::invasion(allowed))
        .or_else(|| pawns::centre(error, allowed).filter(|_| error.loss() <= MOST_FOR_A_PRINCIPLE))
        .or_else(|| pieces::open_file(allowed))
        .or_else(|| pawns::pawn_break(error, allowed))
        .or_else(|| threats::made(allowed))
}

/// What is wrong with the move itself.
fn causes(error: &Error, is_attacked: bool) -> Vec<Fact> {
    let is_slight = error.loss() <= MOST_FOR_A_PRINCIPLE;
    let principle = |fact: Option<Fact>| fact.filter(|_| is_slight);
    let causes = [
        endings::square_of_the_pawn(error).or_else(|| endings::opposition(error)),
        trades::wrong(error).filter(|fact| is_slight || fact.form.is_some()),
        king::removed_defender(error),
        king::lost_castling(error),
        principle(pieces::blocked(error)),
        pawns::opened_file(error)
            .or_else(|| king::weakened_shelter(error))
            .filter(|_| is_slight || is_attacked),
        means::lost_control(error),
        principle(pieces::lost_time(error)),
        principle(pieces::misplaced(error)),
        principle(pawns::weakened(error)),
    ];
    causes.into_iter().flatten().take(2).collect()
}

fn positional(error: &Error, evidence: &Evidence) -> Vec<Fact> {
    let suffered = blow(error, error.allowed(), &evidence.allowed);
    let forgone = blow(error, error.missed(), &evidence.missed);
    let causes = causes(
        error,
        suffered
            .as_ref()
            .is_some_and(|fact| fact.tag.kind == Kind::KingAttack),
    );
    // What was thrown away is the news, unless something as forcing befalls the mover.
    if let Some(forgone) = forgone.clone().filter(|_| suffered.is_none()) {
        return [vec![forgone], causes].concat();
    }
    let takes = |fact: &Fact| {
        fact.gain.is_some() || fact.tag.kind == Kind::Capture || fact.tag.kind == Kind::MateThreat
    };
    let ignored = match &suffered {
        Some(fact) if causes.is_empty() && takes(fact) => threat(error, evidence),
        _ => Vec::new(),
    };
    let better = forgone.or_else(|| better_move(error, false).filter(|_| ignored.len() < 2));
    let is_told = |fact: &Fact| {
        let tells = |cause: &Fact| cause.tells_the_reply() && cause.line == fact.line;
        fact.tag.kind == Kind::Capture && causes.iter().any(tells)
    };
    let consequence = suffered
        .or_else(|| pressure(error))
        .filter(|fact| !is_told(fact));
    [
        causes,
        Vec::from_iter(consequence),
        ignored,
        Vec::from_iter(better),
    ]
    .concat()
}
