//! The models that gsa ships, and which one a game gets.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow, ensure};
use tracing::warn;

use super::{Model, Venue};
use crate::record::Kind;
use crate::text::listed;

struct ShippedScale {
    name: &'static str,
    game: Kind,
    /// The scale on which a game from an unknown place is read for it.
    fitted: &'static str,
}

const fn shipped(name: &'static str, game: Kind, fitted: &'static str) -> ShippedScale {
    ShippedScale { name, game, fitted }
}

const SHIPPED: [ShippedScale; 9] = [
    shipped("lichess", Kind::Chess, "lichess"),
    shipped("chesscom", Kind::Chess, "lichess"),
    shipped("fide", Kind::Chess, "fide"),
    shipped("uscf", Kind::Chess, "fide"),
    shipped("kgs", Kind::Go, "kgs"),
    shipped("ogs", Kind::Go, "ogs"),
    shipped("fox", Kind::Go, "fox"),
    shipped("egf", Kind::Go, "kgs"),
    shipped("aga", Kind::Go, "kgs"),
];
static GO: &[u8] = include_bytes!("../../models/go.json");
static LICHESS: &[u8] = include_bytes!("../../models/lichess.json");
static FIDE: &[u8] = include_bytes!("../../models/fide.json");

#[derive(Default)]
pub struct Scales {
    /// By the scale that is shown and the one that is fitted. Each is unpacked when first needed.
    shipped: [[OnceLock<Arc<Model>>; SHIPPED.len()]; SHIPPED.len()],
    chosen: Option<Arc<Model>>,
    has_warned: AtomicBool,
}

impl Scales {
    /// `choice` is a shipped scale's name, or a model's path.
    pub fn new(choice: Option<&OsStr>) -> Result<Scales> {
        let mut scales = Scales::default();
        if let Some(choice) = choice {
            scales.chosen = Some(match place_of(choice) {
                Some(place) => scales.shipped(SHIPPED[place].name, None),
                None => load(Path::new(choice))?.into(),
            });
        }
        Ok(scales)
    }

    /// The shipped scales.
    pub fn names() -> Vec<&'static str> {
        SHIPPED.iter().map(|scale| scale.name).collect()
    }

    pub(super) fn names_for(game: Kind) -> Vec<&'static str> {
        let own = SHIPPED.iter().filter(|scale| scale.game == game);
        own.map(|scale| scale.name).collect()
    }

    pub(super) fn fitted_behind(model: &Model) -> &str {
        let shown = model.shown_scale.and_then(|name| place_of(name.as_ref()));
        shown.map_or(&model.scale.name, |place| SHIPPED[place].fitted)
    }

    fn shipped(&self, shown: &'static str, fitted: Option<&'static str>) -> Arc<Model> {
        let place = |name: &str| place_of(name.as_ref()).expect("it is shipped");
        let fitted = fitted.unwrap_or(SHIPPED[place(shown)].fitted);
        let model = self.shipped[place(shown)][place(fitted)].get_or_init(|| {
            let file = match fitted {
                "lichess" => LICHESS,
                "fide" => FIDE,
                _ => GO,
            };
            let model = Model::parse(file).expect("a test reads every shipped model");
            Arc::new(Model {
                shown_scale: Some(shown),
                ..model.on_scale(fitted)
            })
        });
        model.clone()
    }

    /// The model that was asked for, whatever its game.
    pub fn chosen(&self) -> Option<&Model> {
        self.chosen.as_deref()
    }

    /// The chosen scale's model if that is for this `kind` of game, and else the venue's own.
    pub fn for_game(&self, kind: Kind, venue: Venue) -> Arc<Model> {
        let mut shown = venue.usual_scale;
        match &self.chosen {
            Some(chosen) if chosen.game == kind => match chosen.shown_scale {
                Some(name) => shown = name,
                None => return chosen.clone(),
            },
            Some(chosen) if !self.has_warned.swap(true, Ordering::Relaxed) => warn!(
                "the {} scale is for {}, so {kind} is rated on its usual one, here {shown}",
                chosen.scale_name(),
                chosen.game
            ),
            _ => {}
        }
        self.shipped(shown, venue.fitted_scale)
    }
}

fn place_of(name: &OsStr) -> Option<usize> {
    SHIPPED
        .iter()
        .position(|scale| name.eq_ignore_ascii_case(scale.name))
}

fn load(path: &Path) -> Result<Model> {
    let name = path.display();
    let names = listed(Scales::names(), "or");
    ensure!(
        path.exists(),
        "the scale {name} is not {names}, nor a model file"
    );
    let text = crate::sys::read_text(path)
        .map_err(|error| anyhow!("cannot read the model {name}: {error}"))?;
    Model::parse(text.as_bytes()).map_err(|cause| anyhow!("cannot use the model {name}: {cause}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_model_opens_and_together_they_are_small() {
        for name in Scales::names() {
            let scales = Scales::new(Some(name.as_ref())).unwrap();
            assert_eq!(scales.chosen().unwrap().scale_name(), name);
        }
        assert!(GO.len() + LICHESS.len() + FIDE.len() < 5_000_000);
    }

    #[test]
    fn a_chosen_scale_serves_only_its_own_game() {
        let scales = Scales::new(Some("FOX".as_ref())).unwrap();
        let name = |kind, usual| {
            scales
                .for_game(kind, Venue::unknown(usual))
                .scale
                .name
                .clone()
        };
        assert_eq!(
            [name(Kind::Go, "kgs"), name(Kind::Chess, "lichess")],
            ["fox", "lichess"]
        );
    }
}
