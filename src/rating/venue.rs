//! Where a game was played, as far as that matters to its rating.

use super::Scales;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    /// The shipped scale that the game gets unless the user chooses another.
    pub usual_scale: &'static str,
    /// The scale of the levels that the game states, if that can be told.
    pub stated_scale: Option<&'static str>,
    /// What a reader should know about an estimate on the usual scale.
    pub note: Option<&'static str>,
}

impl Venue {
    /// A place that has a shipped scale of its own.
    pub const fn with_scale(scale: &'static str) -> Venue {
        Venue {
            usual_scale: scale,
            stated_scale: Some(scale),
            note: None,
        }
    }

    pub const fn unknown(usual_scale: &'static str) -> Venue {
        Venue {
            usual_scale,
            stated_scale: None,
            note: None,
        }
    }

    /// A scale of the user's own is taken to be that of their games.
    pub fn states_levels_on(self, scale: &str) -> bool {
        self.stated_scale.is_none_or(|stated| stated == scale) || !Scales::names().contains(&scale)
    }

    pub fn note_on(self, scale: &str) -> Option<&'static str> {
        self.note.filter(|_| scale == self.usual_scale)
    }
}
