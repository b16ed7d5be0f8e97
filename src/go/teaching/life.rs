//! What an error does to groups: life and death, capturing races, attack and defence.

use super::error::{CLOSE, Chance, Error};
use super::fact::{Finding, Form, Tag};
use super::fates::{SURE, Shift};
use super::shapes::Shape;
use super::stones::{Stones, around};
use crate::go::Point;
use crate::record::Side;

/// Fewer stones are captured or saved, but nobody speaks of their eyes.
const LEAST_GROUP: usize = 4;
/// A group that would hold more empty points than this does not live by a vital point.
const LARGEST_EYE_SPACE: usize = 14;
/// Each side of a capturing race has at least so many stones, and at most so many liberties.
const LEAST_RACERS: usize = 2;
const MOST_LIBERTIES: usize = 6;

/// In ownership: how much stones under pressure change, and from where on they feel none.
const LEAST_PRESSURE: f64 = 0.15;
const SAFE: f64 = 0.65;

/// The groups whose fates account for the loss.
pub struct Fight<'a> {
    error: &'a Error<'a>,
    pub own: Option<Shift>,
    pub theirs: Option<Shift>,
}

/// It must be the business of one of the moves, and large enough to explain the loss.
fn shift(error: &Error, side: Side) -> Option<Shift> {
    let mut shift = error.fates.shift(side)?;
    let moves = [error.best(), error.played, error.reply()]
        .into_iter()
        .flatten();
    let nearest = moves.min_by_key(|&point| shift.stones.distance(point).saturating_sub(CLOSE))?;
    shift.stones = shift.stones.named_near(nearest);
    let is_reason = error.explains(shift.stones.points[0])
        || error.fates.stake(&shift.stones) >= error.loss / 2.0;
    (shift.stones.distance(nearest) <= error.reach() && is_reason).then_some(shift)
}

impl<'a> Fight<'a> {
    pub fn of(error: &'a Error<'a>) -> Fight<'a> {
        Fight {
            error,
            own: shift(error, error.mover()),
            theirs: shift(error, !error.mover()),
        }
    }

    /// Two chains touch, both are short of liberties, and one lives as the other dies.
    pub fn race(&self) -> Option<Finding> {
        let board = self.error.board();
        let racers = |shift: &Option<Shift>| {
            let group = &shift.as_ref().filter(|shift| shift.is_decisive)?.stones;
            let chains = Stones::chains_at(board, group.points.clone(), group.side);
            let main = chains.into_iter().max_by_key(Stones::count)?;
            let is_racer = main.count() >= LEAST_RACERS
                && (2..=MOST_LIBERTIES).contains(&main.liberties(board).len());
            is_racer.then_some(main)
        };
        let (own, theirs) = (racers(&self.own)?, racers(&self.theirs)?);
        let liberties = [&own, &theirs].map(|chain| chain.liberties(board).len() as f64);
        let touch = own
            .border(board)
            .into_iter()
            .find(|&point| theirs.has(point))?;
        Some(
            Finding::new(Tag::LosesRace)
                .about(own.named_near(touch))
                .naming(touch)
                .counting(liberties),
        )
    }

    /// The empty points that the group holds where it lives, if it lives there by itself.
    fn eye_space(&self, group: &Stones) -> Option<Vec<Point>> {
        let (board, fates) = (self.error.board(), &self.error.fates);
        let mut held = group.clone();
        loop {
            let mut border = held.border(board);
            border.retain(|&point| fates.at_best(group.side, &[point]) >= SURE);
            if border.is_empty() {
                break;
            }
            held.points.extend(border);
        }
        let is_safe_anyway = |&point: &Point| {
            board.at(point) == Some(group.side) && fates.at_worst(group.side, &[point]) >= SURE
        };
        let has_help = held.points.iter().any(is_safe_anyway);
        held.points
            .retain(|&point| board.at(point) != Some(group.side));
        let fits = (2..=LARGEST_EYE_SPACE).contains(&held.count());
        (group.count() >= LEAST_GROUP && fits && !has_help).then_some(held.points)
    }

    /// How a move at `key` decides whether the group has eyes, if it does.
    fn eyes(&self, group: &Stones, key: Point) -> Option<Form> {
        let space = self
            .eye_space(group)
            .filter(|_| group.distance(key) <= CLOSE)?;
        let size = self.error.board().size();
        let is_inside = size
            .neighbours(key)
            .chain([key])
            .all(|point| space.contains(&point) || group.has(point));
        Some(if is_inside {
            Form::VitalPoint
        } else {
            Form::Eyes
        })
    }

    /// Whether a move at `key` takes or makes the room along the edge that the group needs.
    fn is_base(&self, group: &Stones, key: Point) -> bool {
        let board = self.error.board();
        let line = board.size().line_of(key);
        let is_above = |&stone: &Point| {
            (line..=4).contains(&board.size().line_of(stone)) && stone.distance(key) <= CLOSE
        };
        let is_quiet = |side| {
            !matches!(
                Shape::of(board, side, key),
                Some(Shape::Capture | Shape::Atari | Shape::Cut | Shape::Connection)
            )
        };
        let has_none_lower = group
            .points
            .iter()
            .all(|&stone| board.size().line_of(stone) >= line);
        let is_open = around(board, key, 1).all(|point| {
            board.at(point).is_none() || group.distance(point) <= 1 || group.distance(key) == 1
        });
        is_open
            && !self.error.is_endgame()
            && group.count() <= 2 * LEAST_GROUP
            && (2..=3).contains(&line)
            && group.count() > 1
            && group.points.iter().any(is_above)
            && has_none_lower
            && Side::BOTH.into_iter().all(is_quiet)
    }

    /// What the first move of `chance` does to the other side's group.
    pub fn attack(&self, chance: Chance) -> Option<Finding> {
        let Shift {
            stones,
            is_decisive,
        } = if chance.is_missed {
            self.theirs.clone()?
        } else {
            self.own.clone()?
        };
        let key = chance.key();
        let is_at_hand = stones.distance(key)
            <= CLOSE + u8::from(!is_decisive && self.error.board().size().line_of(key) > 3);
        let board = self.error.board();
        let tries_for_eyes = |played: Point| {
            let is_inside =
                board.size().line_of(played) <= 2 && !board.touches(played, !stones.side);
            !chance.is_missed
                && is_inside
                && stones.count() >= LEAST_GROUP
                && stones.distance(played) <= 1
        };
        let form = match is_decisive {
            true if self.error.played.is_some_and(tries_for_eyes) => Some(Form::NoEyes),
            _ if !is_at_hand && chance.is_missed => return None,
            _ if !is_at_hand => Some(Form::Later),
            true if self.race().is_some() => Some(Form::Race),
            true => self.eyes(&stones, key),
            false => self.is_base(&stones, key).then_some(Form::Base),
        };
        let finding = match is_decisive {
            true => chance.finding(Tag::LosesGroup, Tag::MissesKill),
            false => chance.finding(Tag::WeakensGroup, Tag::MissesAttack),
        };
        Some(plainly(finding).in_form(form).about(stones))
    }

    /// The reply helps the group that the better move would have attacked.
    pub fn escape(&self) -> Option<Finding> {
        let (
            Shift {
                stones,
                is_decisive,
            },
            allowed,
        ) = (self.theirs.clone()?, self.error.allowed()?);
        let is_same = self.error.best() == Some(allowed.key());
        let lives = is_decisive && self.error.fates.at_best(stones.side, &stones.points) >= SURE;
        let finding = plainly(allowed.tagged(Tag::AllowsDefence)).in_form(
            lives
                .then_some(Form::Life)
                .or(is_same.then_some(Form::Same)),
        );
        (stones.distance(allowed.key()) <= CLOSE).then(|| finding.about(stones))
    }

    /// What the better move does for the mover's own group.
    pub fn defence(&self) -> Option<Finding> {
        let (
            Shift {
                stones,
                is_decisive,
            },
            missed,
        ) = (self.own.clone()?, self.error.missed()?);
        let key = missed.key();
        let lives = self.error.fates.at_best(stones.side, &stones.points) >= SAFE;
        let form = match is_decisive {
            true if !lives => Some(Form::Chance),
            true => self.eyes(&stones, key).or(Some(Form::Life)),
            false => self.is_base(&stones, key).then_some(Form::Base),
        };
        let is_at_hand = stones.distance(key) <= CLOSE + 1;
        is_at_hand.then(|| {
            plainly(missed.tagged(Tag::MissesDefence))
                .in_form(form)
                .about(stones)
        })
    }
}

/// Without a name for its move that would speak of other stones than the finding does.
fn plainly(finding: Finding) -> Finding {
    let is_tactical = |shape: &Shape| {
        matches!(
            shape,
            Shape::Capture | Shape::Atari | Shape::Cut | Shape::Connection
        )
    };
    Finding {
        shape: finding.shape.filter(|shape| !is_tactical(shape)),
        ..finding
    }
}

/// The first move bears on stones that are not yet safe, although no fate is decided.
pub fn pressure(error: &Error, chance: Chance) -> Option<Finding> {
    let (board, fates, key) = (error.board(), &error.fates, chance.key());
    let unsettled = |side| {
        let mut chains = Stones::chains_at(board, around(board, key, CLOSE), side);
        chains.retain(|chain| {
            fates.swing(&chain.points) >= LEAST_PRESSURE
                && fates.at_worst(side, &chain.points) < SAFE
                && fates.at_best(side, &chain.points) > -SURE
        });
        let points = Vec::from_iter(chains.into_iter().flat_map(|chain| chain.points));
        (!points.is_empty()).then_some(Stones { side, points })
    };
    let stones = Side::BOTH
        .into_iter()
        .filter_map(unsettled)
        .max_by(|a, b| fates.stake(a).total_cmp(&fates.stake(b)))?;
    let finding = match stones.side == chance.side {
        true => chance.finding(Tag::AllowsDefence, Tag::MissesDefence),
        false => chance
            .finding(Tag::WeakensGroup, Tag::MissesAttack)
            .in_form(Form::Pressure),
    };
    (fates.stake(&stones) >= error.loss / 3.0).then(|| plainly(finding).about(stones))
}

/// The move is spent on stones that are dead whatever is played.
pub fn waste(error: &Error) -> Option<Finding> {
    let is_small = error.gain.is_none_or(|gain| gain < error.loss);
    let played = error.played.filter(|_| is_small)?;
    let dead_beside = |side| {
        let mut chains = Stones::chains_beside(error.board(), played, side);
        chains.retain(|chain| error.fates.stays_dead(chain));
        Some(
            chains
                .into_iter()
                .max_by_key(Stones::count)?
                .named_near(played),
        )
    };
    let has_living_friend = Stones::chains_beside(error.board(), played, error.mover())
        .iter()
        .any(|chain| !error.fates.may_die(chain));
    if let Some(own) = dead_beside(error.mover()).filter(|_| !has_living_friend) {
        return Some(Finding::new(Tag::AddsToDeadStones).about(own));
    }
    let is_elsewhere = error
        .best()
        .is_none_or(|best| best.distance(played) > CLOSE);
    let theirs = dead_beside(!error.mover()).filter(|_| is_elsewhere)?;
    Some(Finding::new(Tag::AttacksDeadStones).about(theirs))
}
