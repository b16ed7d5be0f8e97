//! The models that gsa ships, and which one a game gets.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use tracing::warn;

use super::Model;
use crate::record::Kind;
use crate::text::listed;

struct ShippedScale {
    name: &'static str,
    model: &'static [u8],
}

static GO: &[u8] = include_bytes!("../../models/go.json");
static LICHESS: &[u8] = include_bytes!("../../models/lichess.json");
static FIDE: &[u8] = include_bytes!("../../models/fide.json");
const SHIPPED: &[ShippedScale] = &[
    ShippedScale {
        name: "lichess",
        model: LICHESS,
    },
    ShippedScale {
        name: "fide",
        model: FIDE,
    },
    ShippedScale {
        name: "kgs",
        model: GO,
    },
    ShippedScale {
        name: "ogs",
        model: GO,
    },
    ShippedScale {
        name: "fox",
        model: GO,
    },
];
const LARGEST_FILE: u64 = 256 << 20;

#[derive(Default)]
pub struct Scales {
    /// Each is unpacked when it is first needed.
    shipped: [OnceLock<Arc<Model>>; SHIPPED.len()],
    chosen: Option<Arc<Model>>,
    has_warned: AtomicBool,
}

impl Scales {
    /// `choice` is a shipped scale's name, or a model's path.
    pub fn new(choice: Option<&OsStr>) -> Result<Scales> {
        let mut scales = Scales::default();
        if let Some(choice) = choice {
            scales.chosen = Some(match scales.shipped(choice) {
                Some(model) => model,
                None => load(Path::new(choice))?.into(),
            });
        }
        Ok(scales)
    }

    /// The shipped scales.
    pub fn names() -> Vec<&'static str> {
        SHIPPED.iter().map(|scale| scale.name).collect()
    }

    fn shipped(&self, name: &OsStr) -> Option<Arc<Model>> {
        let place = SHIPPED
            .iter()
            .position(|scale| name.eq_ignore_ascii_case(scale.name))?;
        let model = self.shipped[place].get_or_init(|| {
            Model::parse(SHIPPED[place].model)
                .expect("a test reads every shipped model")
                .on_scale(SHIPPED[place].name)
                .into()
        });
        Some(model.clone())
    }

    /// The model that was asked for, whatever its game.
    pub fn chosen(&self) -> Option<&Model> {
        self.chosen.as_deref()
    }

    /// The chosen model if it is one for this `kind` of game, else the shipped one called `usual`.
    pub fn for_game(&self, kind: Kind, usual: &'static str) -> Arc<Model> {
        match &self.chosen {
            Some(chosen) if chosen.game == kind => return chosen.clone(),
            Some(chosen) if !self.has_warned.swap(true, Ordering::Relaxed) => warn!(
                "the {} scale is for {}, so {kind} is rated on its usual one, here {usual}",
                chosen.scale.name, chosen.game
            ),
            _ => {}
        }
        self.shipped(usual.as_ref())
            .expect("a game's usual scale is shipped")
    }
}

fn load(path: &Path) -> Result<Model> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes))
        .map_err(|error| {
            anyhow!(
                "the scale {name} is not {}, nor a model file: {error}",
                listed(Scales::names(), "or")
            )
        })?;
    Model::parse(&bytes).map_err(|cause| anyhow!("cannot use the model {name}: {cause}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_model_opens_and_together_they_are_small() {
        for name in Scales::names() {
            let scales = Scales::new(Some(name.as_ref())).unwrap();
            assert_eq!(scales.chosen().unwrap().scale.name, name);
        }
        assert!(GO.len() + LICHESS.len() + FIDE.len() < 8_000_000);
    }

    #[test]
    fn a_chosen_scale_serves_only_its_own_game() {
        let scales = Scales::new(Some("FOX".as_ref())).unwrap();
        assert_eq!(scales.for_game(Kind::Go, "kgs").scale.name, "fox");
        assert_eq!(scales.for_game(Kind::Chess, "lichess").game, Kind::Chess);
        assert_eq!(Scales::default().for_game(Kind::Go, "kgs").game, Kind::Go);
    }
}
