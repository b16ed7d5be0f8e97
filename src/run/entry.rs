//! One game of a run's input.

use std::cell::OnceCell;

use crate::game::Game;
use crate::input::BadGame;
use crate::input::people::Seat;
use crate::math::hash_text;
use crate::rating::{Model, MoveFeatures, Unit, Venue};
use crate::record::{Analysis, BySide, NameKey, Origin, Player, Side, WarningCode};

const UNREPEATABLE_MOVES: usize = 30;

pub struct Entry<G: Game> {
    pub origin: Origin,
    pub game: G,
    /// Its analysis, if the input was saved JSON. `Task::saved` has it only if it serves the run.
    pub saved: Option<Analysis<G>>,
    /// The side of the selected player, unless both sides are wanted.
    pub side: Option<Side>,
    /// Who plays each side, by the place among the selected people.
    pub people: BySide<Option<usize>>,
    /// Kept, since it takes a search of the tags and is often asked for.
    pub venue: Venue,
    features: OnceCell<BySide<MoveFeatures>>,
}

impl<G: Game> Entry<G> {
    pub fn new(origin: Origin, game: G) -> Entry<G> {
        Entry {
            origin,
            venue: game.venue(),
            game,
            saved: None,
            side: None,
            people: BySide::default(),
            features: OnceCell::new(),
        }
    }

    /// The game in a line of saved JSON, which keeps the origin that it was saved with.
    pub fn from_json(line: &str) -> Result<Entry<G>, BadGame> {
        let analysis = Analysis::<G>::from_json(line).map_err(BadGame::whole)?;
        let mut game = G::from_analysis(&analysis)?;
        let header = game.header_mut();
        header.unplayed.clone_from(&analysis.header.unplayed);
        header.warnings.clone_from(&analysis.header.warnings);
        header
            .warnings
            .retain(|warning| warning.code == WarningCode::GameSalvaged);
        for side in Side::BOTH {
            let player = &mut header.players[side];
            let saved = &analysis.header.players[side];
            player.level = player.level.or(saved.level);
            player.rename(saved.name.as_deref().and_then(Player::name_from));
        }
        let mut entry = Entry::new(analysis.origin.clone(), game);
        entry.saved = Some(analysis);
        Ok(entry)
    }

    /// Its record with no verdict on any move.
    pub fn outline(&self) -> Analysis<G> {
        Analysis {
            origin: self.origin.clone(),
            ..self.game.outline()
        }
    }

    /// Equal for two copies of one game, whatever their format and their notes.
    pub fn fingerprint(&self) -> u64 {
        let header = self.game.header();
        let players = header.players.each_ref();
        let names = players.map(|player| player.name.as_deref().map(NameKey::of));
        // A short game may well be played twice in a day.
        let when = if self.game.move_count() < UNREPEATABLE_MOVES {
            Some(header.moment())
        } else {
            header.day()
        };
        let facts = format!("{names:?}{when:?}{:?}", header.result);
        hash_text(&facts) ^ self.game.hash_of_moves()
    }

    pub fn wanted_sides(&self) -> impl Iterator<Item = Side> {
        G::SIDES
            .into_iter()
            .filter(|&side| self.side.is_none_or(|only| only == side))
    }

    /// What a rating reads from the moves. It is worked out once, and only if it is asked for.
    pub fn features(&self) -> &BySide<MoveFeatures> {
        self.features.get_or_init(|| self.game.move_features())
    }

    /// The level that the game states for `side`, on the scale of peers and lessons.
    pub fn stated_level(&self, side: Side, model: &Model) -> Option<f64> {
        let level = self.game.header().players[side].level?;
        let unit = Unit {
            scale: self.venue.assumed_scale(model),
            speed: self.features()[side].speed,
        };
        let is_of_its_kind = level.rank().is_some() == model.scale.has_ranks;
        is_of_its_kind.then(|| model.common_level(level.number().into(), unit))
    }

    /// Sides without a name are strangers to each other.
    pub fn name(&self, side: Side) -> String {
        let name = self.game.header().players[side].name.clone();
        name.unwrap_or_else(|| format!("{side} in {}", self.origin))
    }

    pub fn seat(&self, side: Side) -> Option<Seat> {
        let player = &self.game.header().players[side];
        Some(Seat {
            person: self.people[side],
            name: player.name.clone()?,
            identity: player.identity()?,
        })
    }
}
