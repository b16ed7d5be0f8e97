//! From a Go fact to the catalogue's message for it.

use super::fact::{Fact, Form};
use crate::go::Size;
use crate::record::{self, Aspect, Scene};
use crate::words::{Phrase, message};

/// So many stones are a group, which is known by its place on the board.
const LEAST_GROUP: usize = 5;
/// So are fewer, if they lie more lines apart.
const MOST_SPREAD: u8 = 2;

impl record::Fact for Fact {
    fn tag(&self) -> String {
        self.tag.to_string()
    }

    fn aspect(&self) -> Aspect {
        self.tag.aspect()
    }

    fn names(&self, action: &str) -> bool {
        self.line
            .iter()
            .chain(&self.point)
            .any(|name| name == action)
    }

    fn is_concrete(&self) -> bool {
        !self.stones.is_empty()
    }

    fn line(&self) -> &[String] {
        &self.line
    }

    fn sentence(&self, scene: &Scene) -> Phrase {
        let name = |place: usize| Phrase::points(self.line.get(place).map_or("", String::as_str));
        let count = |place: usize| self.counts.get(place).copied().unwrap_or_default();
        let key = message("go-shape").with("shape", self.shape.map_or("other", Into::into));
        scene
            .message(format!("go-{}", self.tag))
            .with("form", self.form.map_or("other", Into::into))
            .with("move", name(0))
            .with("key", key.with("move", name(0)))
            .with("answer", name(1))
            .with("third", name(2))
            .with("stones", self.subject())
            .with("place", self.place())
            .with(
                "point",
                Phrase::points(self.point.as_deref().unwrap_or_default()),
            )
            .with("count", count(0))
            .with("rival", count(1))
    }
}

impl Fact {
    fn place(&self) -> Phrase {
        message("go-place").with("region", self.region.map_or("", Into::into))
    }

    /// "the two black stones at C3", or "the black group in the lower left".
    fn subject(&self) -> Phrase {
        let (Some(owner), Some(first)) = (self.owner, self.stones.first()) else {
            return Phrase::default();
        };
        let is_counted = matches!(
            self.form,
            Some(Form::Capture | Form::Snapback | Form::Atari)
        );
        // Only distances matter, so any board that is large enough will do.
        let point = |name: &String| Size::STANDARD.parse_point(name);
        let is_far = |other: &String| {
            point(first)
                .zip(point(other))
                .is_some_and(|(first, other)| first.distance(other) > MOST_SPREAD)
        };
        let is_group =
            (self.stones.len() >= LEAST_GROUP || self.stones.iter().any(is_far)) && !is_counted;
        message(if is_group { "go-group" } else { "go-stones" })
            .with("colour", owner.pick("black", "white"))
            .with("place", self.place())
            .with("count", self.stones.len())
            .with("point", first.as_str())
    }
}
