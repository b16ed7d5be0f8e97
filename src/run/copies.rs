//! Which copy of a game counts, where the input has several.

use std::collections::HashMap;

use super::entry::Entry;
use super::saved::Need;
use super::settings::ReviewSettings;
use crate::game::Game;
use crate::record::{Origin, Side};

/// How much a copy holds for one side, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fullness {
    /// A saved review that does not serve, and has lost the file's evaluations.
    MovesAlone,
    /// A saved review from before there were reasons.
    WithoutReasons,
    Unreviewed,
    OneSidedReview,
    WholeReview,
}

/// The fullest copy for each side of each game, by its fingerprint. Of equal ones, the first.
#[derive(Debug, Default)]
pub struct Copies(HashMap<(u64, Side), (Fullness, Origin)>);

impl Copies {
    /// `place` is where the entry stands in the input.
    pub(super) fn add<G: Game>(
        &mut self,
        entry: &Entry<G>,
        place: &Origin,
        review: &ReviewSettings,
    ) {
        let fingerprint = entry.fingerprint();
        for side in entry.wanted_sides() {
            let own = (fullness(entry, side, review), place.clone());
            let best = self
                .0
                .entry((fingerprint, side))
                .or_insert_with(|| own.clone());
            if own.0 > best.0 {
                *best = own;
            }
        }
    }

    /// Leaves of the wanted `sides` those for which the copy in this `place` counts.
    pub(super) fn narrow(&self, fingerprint: u64, place: &Origin, sides: &mut Vec<Side>) {
        let best = |side: Side| self.0.get(&(fingerprint, side));
        // A copy that is reviewed for one side anyway serves both.
        let mut all = sides.iter().filter_map(|&side| best(side));
        let unreviewed = all.find(|(fullness, _)| *fullness == Fullness::Unreviewed);
        sides.retain(|&side| {
            unreviewed
                .or(best(side))
                .is_none_or(|(_, own)| own == place)
        });
    }
}

fn fullness<G: Game>(entry: &Entry<G>, side: Side, review: &ReviewSettings) -> Fullness {
    let Some(saved) = &entry.saved else {
        return Fullness::Unreviewed;
    };
    if entry.shortfall_for([side].into_iter(), review).is_some() {
        Fullness::MovesAlone
    } else if review.demands.need == Need::Review && saved.lacks_reasons(side) {
        Fullness::WithoutReasons
    } else if saved.scope.side.is_some() {
        Fullness::OneSidedReview
    } else {
        Fullness::WholeReview
    }
}
