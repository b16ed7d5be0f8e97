//! Whether a saved review serves a run, or its game has to be reviewed anew.

use super::entry::Entry;
use super::settings::ReviewSettings;
use crate::game::{Game, Revision};
use crate::record::{Analysis, EngineInfo, Kind, MoveRange, Side};

/// What a run asks of a saved review.
#[derive(Clone, Debug, Default)]
pub struct Demands {
    pub need: Need,
    /// Whether a flag names the estimates' scale.
    pub has_scale: bool,
    pub chess: Flagged,
    pub go: Flagged,
}

/// What a command needs of every game, whatever its flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Need {
    /// It shows a review by itself, with the label of what that covers.
    #[default]
    Nothing,
    /// A rating's evidence, which any review of all the moves holds for both sides.
    Evidence,
    /// A verdict on every move of the wanted sides.
    Review,
}

/// What the command line says about the reviews of one kind of game.
#[derive(Clone, Debug, Default)]
pub struct Flagged {
    /// As a review names its own.
    pub budget: Option<String>,
    /// The file's evaluations will not do.
    pub engine: bool,
    pub thresholds: bool,
    pub phases: bool,
}

/// Why a saved review does not serve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Shortfall {
    #[strum(to_string = "leaves moves out")]
    Moves,
    #[strum(to_string = "is of the other side alone")]
    Side,
    #[strum(to_string = "has another budget")]
    Budget,
}

impl ReviewSettings {
    pub fn needing(mut self, need: Need) -> ReviewSettings {
        self.demands.need = need;
        self
    }

    /// For a coach, since the peers' errors were counted by those.
    pub fn with_usual_thresholds(mut self) -> ReviewSettings {
        let usual = ReviewSettings::default();
        self.go.thresholds = usual.go.thresholds;
        self.chess.classification = usual.chess.classification;
        self.demands.go.thresholds = false;
        self.demands.chess.thresholds = false;
        self
    }

    fn flagged(&self, kind: Kind) -> &Flagged {
        match kind {
            Kind::Chess => &self.demands.chess,
            Kind::Go => &self.demands.go,
        }
    }

    pub(super) fn revision(&self, kind: Kind) -> Revision {
        let flagged = self.flagged(kind);
        Revision {
            moves: self.moves,
            thresholds: flagged.thresholds,
            phases: flagged.phases,
        }
    }

    /// Whether a flag changes even a saved review that serves.
    pub fn revises(&self, kind: Kind) -> bool {
        self.revision(kind) != Revision::default() || self.demands.has_scale
    }
}

impl<G: Game> Entry<G> {
    /// The moves to review, unless that is the whole game.
    pub(super) fn moves_for(&self, review: &ReviewSettings) -> Option<MoveRange> {
        let salvaged = self.game.header().is_salvaged().then(|| MoveRange {
            first: 1,
            last: Some(self.game.last_move_number()),
        });
        review.moves.or(salvaged)
    }

    pub(super) fn saved_for(&self, review: &ReviewSettings) -> Option<&Analysis<G>> {
        self.saved
            .as_ref()
            .filter(|_| self.shortfall(review).is_none())
    }

    /// With nobody selected, a review of one side is about that side.
    pub(super) fn shortfall(&self, review: &ReviewSettings) -> Option<Shortfall> {
        let is_selected = |&side: &Side| self.side.is_some() || self.people[side].is_some();
        self.shortfall_for(self.wanted_sides().filter(is_selected), review)
    }

    pub(super) fn shortfall_for(
        &self,
        mut sides: impl Iterator<Item = Side>,
        review: &ReviewSettings,
    ) -> Option<Shortfall> {
        let saved = self.saved.as_ref()?;
        let need = review.demands.need;
        let has_moves = match (saved.scope.moves, self.moves_for(review)) {
            (None, _) => true,
            (Some(own), Some(wanted)) if need != Need::Nothing || review.moves.is_some() => {
                let end = |range: MoveRange| {
                    range
                        .last
                        .unwrap_or(u32::MAX)
                        .min(self.game.last_move_number())
                };
                own.first <= wanted.first && end(wanted) <= end(own)
            }
            (Some(_), _) => need == Need::Nothing,
        };
        if !has_moves {
            Some(Shortfall::Moves)
        } else if need == Need::Evidence {
            None
        } else if !sides.all(|side| saved.scope.includes(side)) {
            Some(Shortfall::Side)
        } else {
            (!review.flagged(G::KIND).is_met_by(saved)).then_some(Shortfall::Budget)
        }
    }
}

impl Flagged {
    fn is_met_by<G: Game>(&self, saved: &Analysis<G>) -> bool {
        let Some(own) = &saved.engine.budget else {
            return saved.moves.is_empty() || self.budget.is_none() && !self.engine;
        };
        // Chess may add where its other evaluations came from.
        let own = own.split(EngineInfo::BESIDE_THE_FILE).next();
        self.budget.is_none() || self.budget.as_deref() == own
    }
}
