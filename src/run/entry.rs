//! One game of a run's input.

use std::cell::OnceCell;

use super::selection::{Omission, Selection};
use crate::game::Game;
use crate::input::BadGame;
use crate::math::hash_text;
use crate::rating::{Model, MoveFeatures, Venue};
use crate::record::{Analysis, BySide, Origin, Side};

const UNREPEATABLE_MOVES: usize = 30;

pub struct Entry<G: Game> {
    pub origin: Origin,
    pub game: G,
    /// Its analysis, if the input was saved JSON.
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
        header.warnings.clear();
        // Editing a name in the JSON should be enough to merge a player's accounts.
        for side in Side::BOTH {
            header.players[side].name = analysis.header.players[side].name.clone();
        }
        let mut entry = Entry::new(analysis.origin.clone(), game);
        entry.saved = Some(analysis);
        Ok(entry)
    }

    /// The sides that `selection` wants, by their players.
    pub fn select(&mut self, selection: &Selection) -> Result<Vec<Side>, Omission> {
        let mut sides = Vec::with_capacity(2);
        for side in G::SIDES {
            let name = self.game.header().players[side].name.as_deref();
            self.people[side] = name.and_then(|name| selection.person_called(name));
            let has_colour = selection.filter.colour.is_none_or(|colour| colour == side);
            if has_colour && (self.people[side].is_some() || !selection.has_people()) {
                sides.push(side);
            }
        }
        if !sides.is_empty() && !selection.filter.admits(&self.game)? {
            sides.clear();
        }
        if !sides.is_empty() && selection.is_for_standard_rules && self.game.variant().is_some() {
            return Err(Omission::Variant);
        }
        Ok(sides)
    }

    /// Equal for two copies of one game, whatever their format and their notes.
    pub fn fingerprint(&self) -> u64 {
        let header = self.game.header();
        let names = header
            .players
            .each_ref()
            .map(|player| player.name.as_deref());
        // A short game may well be played twice in a day.
        let when = if self.game.move_count() < UNREPEATABLE_MOVES {
            Some(header.moment())
        } else {
            header.date.clone()
        };
        let facts = format!("{names:?}{when:?}{:?}", header.result).to_lowercase();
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

    /// The level that the game states for `side`, if it is on the scale of `model`.
    pub fn stated_level(&self, side: Side, model: &Model) -> Option<f64> {
        let level = self.game.header().players[side].level?;
        let is_on_scale = level.rank().is_some() == model.scale.has_ranks
            && self.venue.states_levels_on(&model.scale.name);
        is_on_scale.then(|| level.number().into())
    }

    /// The name under which a side is pooled. Sides without one are strangers to each other.
    pub fn pooled_name(&self, side: Side, selection: &Selection) -> String {
        let person = self.people[side].map(|place| &selection.people[place]);
        match (&self.game.header().players[side].name, person) {
            (_, Some(person)) if !person.accounts.is_empty() => person.name.clone(),
            (Some(name), _) => name.clone(),
            (None, _) => format!("{side} in {}", self.origin),
        }
    }
}
