//! Where a game was played, as far as that matters to its rating.

use super::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    /// The shipped scale that the game gets unless the user chooses another.
    pub usual_scale: &'static str,
    /// The scale whose games it is most like, if that can be told. Any other is converted from that.
    pub fitted_scale: Option<&'static str>,
    /// The scales that the game's stated levels may be on, the likeliest first. Without one, any.
    pub stated_scales: &'static [&'static str],
}

impl Venue {
    pub const fn new(stated_scales: &'static [&'static str], fitted_scale: &'static str) -> Venue {
        Venue {
            usual_scale: stated_scales[0],
            fitted_scale: Some(fitted_scale),
            stated_scales,
        }
    }

    pub const fn unknown(usual_scale: &'static str) -> Venue {
        Venue {
            usual_scale,
            fitted_scale: None,
            stated_scales: &[],
        }
    }

    /// The scale of the stated levels, if that can be told.
    pub fn stated_scale(self, model: &Model) -> Option<&'static str> {
        let mut scales = self.stated_scales.iter().copied();
        scales
            .clone()
            .find(|&scale| scale == model.scale_name())
            .or(scales.next())
    }

    /// What the stated levels are taken to be on. A scale of the user's own is that of their games.
    pub fn assumed_scale(self, model: &Model) -> &str {
        let stated = model.shown_scale.and(self.stated_scale(model));
        stated.unwrap_or(model.scale_name())
    }
}
