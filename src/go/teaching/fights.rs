//! What an error changes for groups and ground, in sentences that the ownership bears out.

use super::fates::{Fates, Shift};
use super::reason::{Reason, Stones, Tag};
use crate::go::Point;
use crate::go::board::MANY_LIBERTIES;
use crate::record::Side;

// In lines.
/// A move so close to stones is part of their fight.
const CLOSE: u8 = 2;
/// Points further apart are in different areas.
const SAME_AREA: u8 = 4;

/// What changes in an area must be this share of the move's loss, to be the reason for it.
const LEAST_SHARE: f64 = 0.4;
/// A move that gains fewer points is as good as a pass.
const NO_GAIN: f64 = 1.0;
/// Each side of a capturing race has at least so many stones.
const LEAST_RACERS: usize = 2;

pub struct Error<'a> {
    pub fates: Fates<'a>,
    pub played: Option<Point>,
    pub best: Point,
    /// The opponent's move before the error, and their best one after it.
    pub last: Option<Point>,
    pub reply: Option<Point>,
    /// In points.
    pub loss: f64,
    /// What the move gains over a pass, in points.
    pub gain: Option<f64>,
}

impl Error<'_> {
    /// Those about life and death, and then the others.
    pub fn reasons(&self) -> [Vec<Reason>; 2] {
        let mover = self.fates.mover;
        let (own, theirs) = (self.shift(mover), self.shift(!mover));
        let mut shifts: Vec<&Shift> = own.iter().chain(&theirs).collect();
        shifts.sort_by_key(|shift| std::cmp::Reverse(shift.stones.points.len()));
        let mut grave = Vec::from_iter(self.race(own.as_ref(), theirs.as_ref()));
        let mut others = Vec::new();
        others.extend(self.ignored_threat(own.as_ref()));
        others.extend(self.allowed_cut());
        others.extend(self.missed_cut());
        for shift in shifts {
            let list = if shift.is_decisive {
                &mut grave
            } else {
                &mut others
            };
            list.push(self.fate(shift));
        }
        if grave.is_empty() {
            others.extend(self.waste());
            if others.is_empty() {
                others.extend(
                    self.too_small(self.surroundings(self.best))
                        .or_else(|| self.ground()),
                );
            } else {
                // Marks on further stones would blur those of the first reason.
                others.extend(self.too_small(self.open_area(self.best)));
            }
        }
        [grave, others]
    }

    fn name(&self, point: Point) -> String {
        self.fates.board.size().name(Some(point))
    }

    /// It must be the business of one of the moves, and large enough to explain the loss.
    fn shift(&self, side: Side) -> Option<Shift> {
        let mut shift = self.fates.shift(side)?;
        let moves = [Some(self.best), self.played, self.reply]
            .into_iter()
            .flatten();
        let nearest =
            moves.min_by_key(|&point| shift.stones.distance(point).saturating_sub(CLOSE))?;
        shift.stones = shift.stones.named_near(nearest);
        if shift.is_decisive && side == self.fates.mover {
            self.add_played_chain(&mut shift.stones);
        }
        (shift.stones.distance(nearest) <= SAME_AREA && self.explains(shift.stones.points[0]))
            .then_some(shift)
    }

    /// A stone that is added to a lost group goes with it, and so do those that it joins on.
    fn add_played_chain(&self, group: &mut Stones) {
        let mut after = self.fates.board.clone();
        if let Some(played) = self.played
            && after.play(group.side, self.played, false).is_ok()
            && let Some(mut chain) = Stones::chain(&after, played)
            && chain
                .points
                .iter()
                .any(|stone| group.points.contains(stone))
        {
            chain.points.retain(|stone| !group.points.contains(stone));
            group.points.extend(chain.points);
        }
    }

    /// The move is spent on stones that are dead whatever is played.
    fn waste(&self) -> Option<Reason> {
        let played = self.played.filter(|_| self.is_small())?;
        let dead_beside = |side| {
            let mut chains = Stones::chains_beside(self.fates.board, played, side);
            chains.retain(|chain| self.fates.stays_dead(chain));
            chains.into_iter().max_by_key(|chain| chain.points.len())
        };
        if let Some(own) = dead_beside(self.fates.mover) {
            let sentence = format!("Adds to {own}, which cannot be saved.");
            return Some(own.reason(Tag::AddsToDeadStones, sentence));
        }
        let theirs = dead_beside(!self.fates.mover)?;
        let sentence = format!("Spends a move on {theirs}, dead already.");
        Some(theirs.reason(Tag::AttacksDeadStones, sentence))
    }

    /// Whether the move gains less than half of what the best one does.
    fn is_small(&self) -> bool {
        self.gain.is_some_and(|gain| gain < self.loss)
    }

    fn explains(&self, centre: Point) -> bool {
        self.fates.loss_around(centre, SAME_AREA) >= LEAST_SHARE * self.loss
    }

    fn fate(
        &self,
        Shift {
            stones,
            is_decisive,
        }: &Shift,
    ) -> Reason {
        let best = self.name(self.best);
        let is_own = stones.side == self.fates.mover;
        let is_at_hand = stones.distance(self.best) <= CLOSE;
        let rescue = if is_at_hand {
            format!(", which {best} would have saved")
        } else {
            String::new()
        };
        let blow = self.reply.filter(|&reply| stones.distance(reply) <= CLOSE);
        let blow = blow
            .map(|reply| format!(" by {}", self.name(reply)))
            .unwrap_or_default();
        let (tag, sentence) = match (is_own, is_decisive) {
            (true, true) => (Tag::LosesGroup, format!("Loses {stones}{rescue}.")),
            (true, false) => (
                Tag::WeakensGroup,
                format!("Leaves {stones} open to attack{blow}."),
            ),
            (false, true) if is_at_hand => (
                Tag::MissesKill,
                format!("Misses {best}, which kills {stones}."),
            ),
            (false, true) => (Tag::MissesKill, format!("Lets {stones} live.")),
            (false, false) if is_at_hand => (
                Tag::MissesAttack,
                format!("Misses {best}, which attacks {stones}."),
            ),
            (false, false) => (
                Tag::MissesAttack,
                format!("Eases the pressure on {stones}."),
            ),
        };
        stones.reason(tag, sentence)
    }

    /// Two groups touch, both are short of liberties, and one lives as the other dies.
    fn race(&self, own: Option<&Shift>, theirs: Option<&Shift>) -> Option<Reason> {
        let board = self.fates.board;
        let is_racer = |shift: &&Shift| {
            let mut stones = shift.stones.points.iter();
            shift.is_decisive
                && stones.len() >= LEAST_RACERS
                && stones
                    .any(|&stone| board.liberties(stone, MANY_LIBERTIES).len() < MANY_LIBERTIES)
        };
        let (own, theirs) = (
            &own.filter(is_racer)?.stones,
            &theirs.filter(is_racer)?.stones,
        );
        let touches = own.points.iter().any(|&stone| theirs.distance(stone) == 1);
        let best = self.name(self.best);
        let sentence =
            format!("Loses {own} in a capturing race: {best} would have killed {theirs}.");
        touches.then(|| own.reason(Tag::LosesRace, sentence))
    }

    /// The last move called for an answer, and the error is elsewhere.
    fn ignored_threat(&self, own: Option<&Shift>) -> Option<Reason> {
        let (last, reply, stones) = (self.last?, self.reply?, &own?.stones);
        let is_elsewhere = self.played.is_none_or(|played| {
            played.distance(last) > SAME_AREA && stones.distance(played) > CLOSE
        });
        let is_threat = [last, reply, self.best]
            .iter()
            .all(|&point| stones.distance(point) <= CLOSE);
        let sentence = format!(
            "Ignores the threat of {}: {} follows, against {stones}.",
            self.name(last),
            self.name(reply)
        );
        (is_elsewhere && is_threat).then(|| stones.reason(Tag::IgnoresThreat, sentence))
    }

    fn allowed_cut(&self) -> Option<Reason> {
        let reply = self.reply.filter(|reply| reply.distance(self.best) <= 1)?;
        let stones = self.cut_off(reply, self.fates.mover)?;
        Some(stones.reason(
            Tag::AllowsCut,
            format!("Allows {}, which cuts off {stones}.", self.name(reply)),
        ))
    }

    fn missed_cut(&self) -> Option<Reason> {
        let stones = self.cut_off(self.best, !self.fates.mover)?;
        Some(stones.reason(
            Tag::MissesCut,
            format!("Misses {}, which cuts off {stones}.", self.name(self.best)),
        ))
    }

    /// Of the chains of `side` that would join at `point`, the one whose fate hangs on it.
    fn cut_off(&self, point: Point, side: Side) -> Option<Stones> {
        let board = self.fates.board;
        let chains = Stones::chains_beside(board, point, side);
        let mut after = board.clone();
        let is_a_cut = chains.len() > 1
            && after.play(!side, Some(point), false) == Ok(0)
            && !after.is_in_atari(point);
        let is_joined_to_safety = chains.iter().any(|chain| !self.fates.changes(chain));
        let hanging = chains.into_iter().filter(|chain| self.fates.changes(chain));
        hanging
            .max_by_key(|chain| chain.points.len())
            .filter(|_| is_a_cut && is_joined_to_safety && self.explains(point))
    }

    fn too_small(&self, (stones, place): (Stones, String)) -> Option<Reason> {
        let is_elsewhere = self
            .played
            .is_none_or(|played| played.distance(self.best) > SAME_AREA);
        let is_idle = self.gain.is_some_and(|gain| gain < NO_GAIN);
        let fault = if is_idle {
            "Gains nothing"
        } else {
            "Is too small"
        };
        let sentence = format!("{fault} while {} waits {place}.", self.name(self.best));
        (is_elsewhere && (self.is_small() || self.explains(self.best)))
            .then(|| stones.reason(Tag::TooSmall, sentence))
    }

    /// No stone's fate changes, but territory does.
    fn ground(&self) -> Option<Reason> {
        let best = self.name(self.best);
        if self.explains(self.best) {
            let (stones, place) = self.surroundings(self.best);
            let sentence = format!("Gives up ground {place}, which {best} would have kept.");
            return Some(stones.reason(Tag::LosesGround, sentence));
        }
        let reply = self.reply.filter(|&reply| self.explains(reply))?;
        let (stones, place) = self.surroundings(reply);
        let sentence = format!(
            "Lets {} gain ground with {}, {place}.",
            !self.fates.mover,
            self.name(reply)
        );
        Some(stones.reason(Tag::LosesGround, sentence))
    }

    /// The nearest stones and words for them.
    fn surroundings(&self, point: Point) -> (Stones, String) {
        let board = self.fates.board;
        let stones = board.stones().map(|(_, stone)| stone);
        let nearest = stones
            .filter(|stone| stone.distance(point) <= CLOSE)
            .min_by_key(|stone| stone.x.abs_diff(point.x) + stone.y.abs_diff(point.y));
        match nearest.and_then(|stone| Stones::chain(board, stone)) {
            Some(chain) => {
                let words = format!("near {chain}");
                (chain, words)
            }
            None => self.open_area(point),
        }
    }

    /// The point stands in for stones.
    fn open_area(&self, point: Point) -> (Stones, String) {
        let size = self.fates.board.size();
        let alone = Stones {
            side: self.fates.mover,
            points: vec![point],
            size,
        };
        (alone, size.area_of(point).into())
    }
}
