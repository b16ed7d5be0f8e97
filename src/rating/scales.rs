//! The models that gsa ships, and which one a game gets.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::Model;
use crate::record::Kind;
use crate::run::Game;

const SHIPPED: [(&str, Kind, &[u8]); 3] = [
    (
        "lichess",
        Kind::Chess,
        include_bytes!("../../models/lichess.json"),
    ),
    ("kgs", Kind::Go, include_bytes!("../../models/kgs.json")),
    ("fox", Kind::Go, include_bytes!("../../models/fox.json")),
];
const LARGEST_FILE: u64 = 256 << 20;

#[derive(Default)]
pub struct Scales {
    /// Each is unpacked when it is first needed.
    shipped: [OnceCell<Model>; 3],
    chosen_name: Option<&'static str>,
    chosen_file: Option<Model>,
}

impl Scales {
    /// `choice` is a shipped scale's name, or a model's path.
    pub fn new(choice: Option<&OsStr>) -> Result<Scales> {
        let chosen_name = SHIPPED
            .iter()
            .map(|&(name, ..)| name)
            .find(|name| choice.is_some_and(|choice| choice.eq_ignore_ascii_case(name)));
        let load = |path: &Path| {
            let mut bytes = Vec::new();
            let read = std::fs::File::open(path)
                .and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes));
            read.map_err(|error| {
                anyhow!(
                    "the scale {} is not lichess, kgs or fox, nor a model file: {error}",
                    path.display()
                )
            })?;
            Model::parse(&bytes)
                .map_err(|cause| anyhow!("cannot use the model {}: {cause}", path.display()))
        };
        let chosen_file = choice
            .filter(|_| chosen_name.is_none())
            .map(|path| load(Path::new(path)))
            .transpose()?;
        Ok(Scales {
            chosen_name,
            chosen_file,
            ..Scales::default()
        })
    }

    fn shipped(&self, index: usize) -> &Model {
        self.shipped[index].get_or_init(|| {
            Model::parse(SHIPPED[index].2).expect("a test reads every shipped model")
        })
    }

    /// The model that was asked for, if it is one for this kind of game.
    pub fn chosen(&self, kind: Kind) -> Option<&Model> {
        let named = || {
            SHIPPED
                .iter()
                .position(|&(name, game, _)| Some(name) == self.chosen_name && game == kind)
        };
        self.chosen_file
            .as_ref()
            .filter(|model| model.game == kind)
            .or_else(|| Some(self.shipped(named()?)))
    }

    /// The chosen model, else that of the game's server.
    pub fn for_game(&self, game: &Game) -> &Model {
        let names_fox = |id| {
            game.header().tag(id).is_some_and(|text| {
                text.contains("野狐")
                    || text
                        .to_lowercase()
                        .split(|c: char| !c.is_alphabetic())
                        .any(|word| matches!(word, "fox" | "foxwq"))
            })
        };
        self.chosen(game.kind())
            .unwrap_or_else(|| match game.kind() {
                Kind::Chess => self.shipped(0),
                Kind::Go => self.shipped(if ["AP", "PC", "SO"].into_iter().any(names_fox) {
                    2
                } else {
                    1
                }),
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_model_opens_and_together_they_are_small() {
        for (index, (name, kind, _)) in SHIPPED.into_iter().enumerate() {
            let scales = Scales::default();
            assert_eq!(
                (
                    scales.shipped(index).scale.as_str(),
                    scales.shipped(index).game
                ),
                (name, kind)
            );
        }
        assert!(SHIPPED.iter().map(|(.., bytes)| bytes.len()).sum::<usize>() < 5_000_000);
    }
}
