//! Choosing an error's facts, and putting the largest thing at stake first.

use shakmaty::{Move, Role};

use super::claim::{Claim, pawns_to_explain};
use super::error::{Chance, Error};
use super::fact::{Fact, Kind};
use super::{draws, endings, king, pawns, pieces, tactical, threats, trades};

/// In centipawns: no principle accounts for a larger loss.
const MOST_FOR_A_PRINCIPLE: i32 = 300;
/// A missed gain below this share of an allowed one, or the other way round, is beside the point.
const LEAST_SHARE: f64 = 0.4;

/// What the engine and the game's history add to an error's two lines.
#[derive(Default)]
pub struct Evidence {
    /// The claims that have stood their tests.
    pub allowed: Option<Claim>,
    pub missed: Option<Claim>,
    /// A move of the refutation that was in the air before the error.
    pub threat: Option<Move>,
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
    facts
}

fn gain(error: &Error, chance: Chance, claim: &Option<Claim>) -> Vec<Fact> {
    let facts = claim
        .iter()
        .flat_map(|claim| tactical::gain(error, chance, claim));
    facts.collect()
}

fn threat(error: &Error, evidence: &Evidence) -> Vec<Fact> {
    evidence
        .threat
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
        (Some(allowed), None) => Some([allowed, threat(error, evidence)].concat()),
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
    let matters = |own: i32| f64::from(own) >= LEAST_SHARE * f64::from(lost.max(forgone));
    let mut allowed = gain(error, error.allowed(), &evidence.allowed);
    let mut missed = gain(error, error.missed(), &evidence.missed);
    allowed.retain(|_| matters(lost));
    missed.retain(|_| matters(forgone));
    if forgone > lost {
        return Some([missed, allowed].concat());
    }
    let mating = king::attack(error, error.allowed()).filter(|fact| fact.form.is_some());
    let is_long = allowed[0].tag.kind == Kind::Material;
    allowed.splice(..0, mating.filter(|_| is_long));
    let mut ignored = threat(error, evidence);
    ignored.truncate(if missed.is_empty() { 2 } else { 1 });
    if missed.is_empty() && ignored.len() < 2 {
        missed
            .extend(threats::recapture(error).or_else(|| threats::capture(error, error.missed())));
    }
    Some([allowed, ignored, missed].concat())
}

fn is_about_a_pawn(fact: &Fact) -> bool {
    fact.men.first().is_some_and(|man| man.role == Role::Pawn)
}

/// The first of each list that holds. The more concrete come first.
fn positional(error: &Error, evidence: &Evidence) -> Vec<Fact> {
    let (allowed, missed) = (error.allowed(), error.missed());
    let is_slight = error.loss() <= MOST_FOR_A_PRINCIPLE;
    let principle = |fact: Option<Fact>| fact.filter(|_| is_slight);
    let part = |chance, claim| gain(error, chance, claim).into_iter().next();

    let cause = endings::square_of_the_pawn(error)
        .or_else(|| endings::opposition(error))
        .or_else(|| trades::wrong(error).filter(|fact| is_slight || fact.form.is_some()))
        .or_else(|| king::removed_defender(error))
        .or_else(|| king::lost_castling(error));
    let attack = king::attack(error, allowed);
    let shelter = king::weakened_shelter(error).filter(|_| is_slight || attack.is_some());
    let habits = [
        principle(pieces::blocked(error)),
        shelter,
        principle(pieces::lost_time(error)),
        principle(pieces::misplaced(error)),
        principle(pawns::weakened(error)),
    ];
    let consequence = attack
        .or_else(|| pawns::passed(error, allowed))
        .or_else(|| part(allowed, &evidence.allowed))
        .or_else(|| king::storm(allowed))
        .or_else(|| pieces::shut_in(error))
        .or_else(|| threats::capture(error, allowed))
        .or_else(|| king::drive(allowed))
        .or_else(|| threats::made(allowed).filter(|fact| !is_about_a_pawn(fact)))
        .or_else(|| threats::bind(allowed))
        .or_else(|| endings::active_king(error, allowed))
        .or_else(|| pieces::invasion(allowed))
        .or_else(|| principle(pawns::centre(error, allowed)))
        .or_else(|| threats::made(allowed));
    let concrete = king::attack(error, missed)
        .or_else(|| threats::recapture(error))
        .or_else(|| part(missed, &evidence.missed))
        .or_else(|| pawns::passed(error, missed))
        .or_else(|| threats::capture(error, missed))
        .or_else(|| king::drive(missed))
        .or_else(|| threats::made(missed).filter(|fact| !is_about_a_pawn(fact)))
        .or_else(|| threats::bind(missed));
    let quiet = || {
        trades::missed(error)
            .or_else(|| king::missed_castling(error))
            .or_else(|| endings::active_king(error, missed))
            .or_else(|| principle(king::storm(missed)))
            .or_else(|| principle(pawns::centre(error, missed)))
            .or_else(|| principle(pieces::missed_development(error)))
            .or_else(|| principle(pawns::missed_break(error)))
            .or_else(|| threats::made(missed))
            .or_else(|| principle(pieces::open_file(error)))
            .or_else(|| principle(pieces::active_piece(error)))
    };

    let mut causes = Vec::from_iter(cause.into_iter().chain(habits.into_iter().flatten()));
    let mut ignored = Vec::new();
    if consequence.is_some() && causes.is_empty() {
        ignored = threat(error, evidence);
    }
    causes.truncate(2);
    // What was thrown away is the news if the mover stood better, and otherwise what befalls them.
    let was_the_chance = concrete.is_some() && error.before() > -error.after() && causes.is_empty();
    let (consequence, better) = (
        Vec::from_iter(consequence),
        Vec::from_iter(concrete.or_else(quiet)),
    );
    match was_the_chance {
        true => [better, consequence].concat(),
        false => [causes, consequence, ignored, better].concat(),
    }
}
