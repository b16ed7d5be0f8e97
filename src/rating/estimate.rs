//! From a player's raw estimates to a level with its label, on whichever scale is asked for.

use super::calibration::{LEAST_GAMES_OF_A_SERIES, Percentiles, Pool};
use super::conversion::{Column, MARGIN_IN_POINTS, MARGIN_IN_RANKS, Unit};
use super::head::RawEstimate;
use super::model::Model;
use super::range::LevelRange;
use super::scale::{Labels, Scale};
use super::scales::Scales;
use super::unrated::Unrated;
use crate::math::{commonest, mean, median};
use crate::record::{Equivalent, Estimate, Kind, OR_BELOW, RANDOM_PLAY, Speed};

/// A mean lead of this share of the scale is more likely real than not.
const TELLING_LEAD: f64 = 0.08;
/// Of beginners' games, one or two in a hundred have this much aimlessness.
pub(super) const LOOKS_RANDOM: f64 = 0.65;
/// The aimlessness at which an interval's low end, its middle and its high end have sunk to the
/// bottom of the scale. The high end goes last, in case a person made the moves.
const SUNK_AT: [f64; 3] = [0.5, LOOKS_RANDOM, 1.0];
/// Each starts to sink so much earlier.
const SINKING: f64 = 0.2;
const OUTSIDE_THE_GAMES: &str =
    "beyond any single game's figure, since one game is drawn towards the middle";

/// A level on a scale that a model was fitted on.
struct Reading<'a> {
    model: &'a Model,
    unit: Unit<'a>,
    level: Percentiles,
}

impl Model {
    /// One estimate from all of a player's `raw_estimates`, or `reason` if there are none.
    pub fn pool(&self, raw_estimates: &[RawEstimate], reason: Option<&Unrated>) -> Estimate {
        let reading = Reading::of(raw_estimates);
        let speed = reading.as_ref().and_then(|reading| reading.unit.speed);
        let unit = self.unit(self.scale_name(), speed);
        let mut named = Estimate {
            scale: Some(unit.scale.into()),
            speed: speed.and(unit.speed).map(|speed| speed.to_string()),
            model: Some(self.id.clone()),
            ..Estimate::default()
        };
        let Some(reading) = reading else {
            let reason = reason.map(ToString::to_string);
            return Estimate { reason, ..named };
        };
        let Percentiles { low, middle, high } = reading.on(unit);
        let labels = reading.model.labels(unit);
        let heads = || raw_estimates.iter().map(|raw| &raw.model.heads[raw.head]);
        let other_scales = reading.equivalents(unit.scale);
        let reaches = |other: &Equivalent| !other.label.ends_with(OR_BELOW);
        if labels.is_lowest(middle) && other_scales.iter().any(reaches) {
            named.add_note(format!("the {} scale does not reach so low", unit.scale));
        } else if unit.scale != reading.unit.scale {
            named.add_note(format!("converted from the {} scale", reading.unit.scale));
        }
        if aimlessness(raw_estimates) >= LOOKS_RANDOM {
            named.add_note(RANDOM_PLAY);
        } else if is_outside(raw_estimates, unit, labels.named(middle), labels) {
            named.add_note(OUTSIDE_THE_GAMES);
        }
        Estimate {
            estimate: Some(middle),
            low: Some(low),
            high: Some(high),
            label: Some(labels.level(middle)),
            interval: Some(labels.interval(low, high)),
            model: Some(reading.model.id.clone()),
            from_moves_alone: heads().all(|head| head.source.is_none()),
            with_maia: self.game == Kind::Chess && heads().any(|head| head.reads_appraisal),
            other_scales,
            ..named
        }
    }

    /// The level on `to` of a person who has `level` on `from`.
    pub fn convert(&self, level: f64, from: Unit, to: Unit) -> f64 {
        if from == to {
            return level;
        }
        let offset = |unit: Unit| self.scale.speed_offsets.get(&unit.speed?);
        if let Some((from, to)) = offset(from)
            .zip(offset(to))
            .filter(|_| from.scale == to.scale)
        {
            return level + to - from;
        }
        let fitted = |unit: Unit| self.scales().find(|scale| scale.name == unit.scale);
        let reference = match self.column(from) {
            Some(column) => column.reference_of(level),
            None => fitted(from).map_or(level, |scale| scale.map.underlying(level)),
        };
        match self.column(to) {
            Some(column) => column.level_at(reference),
            None => fitted(to).map_or(reference, |scale| scale.map.on_scale(reference)),
        }
    }

    /// The same on the scale of peers and of lessons: KGS, or Lichess at that speed.
    pub fn common_level(&self, level: f64, from: Unit) -> f64 {
        let scale = if self.game == Kind::Go {
            "kgs"
        } else {
            "lichess"
        };
        self.convert(level, from, Unit { scale, ..from })
    }

    /// A scale of the user's own has none, whatever its name.
    fn column(&self, unit: Unit) -> Option<&'static Column> {
        self.shown_scale.and_then(|_| Column::of(unit))
    }

    fn unit<'a>(&self, scale: &'a str, speed: Option<Speed>) -> Unit<'a> {
        let unit = Unit { scale, speed };
        self.column(unit).map_or(unit, |column| column.unit)
    }

    fn labels(&self, unit: Unit) -> Labels {
        let main = self.scale_at(self.main_scale());
        let on_unit = |level| self.convert(level, self.unit(&main.name, unit.speed), unit);
        let converted =
            || LevelRange::from((on_unit(main.range.lowest), on_unit(main.range.highest)));
        let fitted = self.scales().find(|scale| scale.name == unit.scale);
        let mut range = fitted.map_or_else(converted, |scale| scale.range);
        if let Some(column) = self.column(unit) {
            range.lowest = column.floor.max(range.lowest);
        }
        let has_ranks = self.scale.has_ranks;
        Labels { range, has_ranks }
    }
}

/// The level behind `raw_estimates` on the scale of peers and lessons, which has no floor.
pub fn common_level(raw_estimates: &[RawEstimate]) -> Option<f64> {
    let Reading { model, unit, level } = Reading::of(raw_estimates)?;
    Some(model.common_level(level.middle, unit))
}

/// Of the level behind some `raw_estimates`, on the scale that they were read on.
pub(super) fn percentiles(raw_estimates: &[RawEstimate]) -> Percentiles {
    let reading = Reading::of(raw_estimates).expect("there are some");
    reading.on(Unit {
        scale: &raw_estimates[0].model.scale.name,
        ..reading.unit
    })
}

/// Whether each of several games alone comes out above the level that is `named`, or each below.
fn is_outside(raw_estimates: &[RawEstimate], unit: Unit, named: f64, labels: Labels) -> bool {
    let alone = raw_estimates.chunks(1).filter_map(Reading::of);
    let mut alone = alone.map(|reading| labels.named(reading.on(unit).middle));
    raw_estimates.len() > 1
        && (alone.clone().all(|level| level > named) || alone.all(|level| level < named))
}

impl<'a> Reading<'a> {
    /// On the scale of most of the games. With several, or below its end, on its model's main one.
    fn of(raw_estimates: &'a [RawEstimate]) -> Option<Reading<'a>> {
        let names = commonest(raw_estimates.iter().map(|raw| &raw.model.scale.name));
        let mut models = raw_estimates.iter().map(|raw| &*raw.model);
        let model = models.find(|model| &model.scale.name == names[0].value)?;
        let own = Reading::on_scale(model, raw_estimates, |_| 0);
        if model.main_scale() == 0 {
            return Some(own);
        }
        let main = Reading::on_scale(model, raw_estimates, Model::main_scale);
        let is_below =
            model.convert(main.level.middle, main.unit, own.unit) < model.scale.range.lowest;
        Some(if is_below || names.len() > 1 {
            main
        } else {
            own
        })
    }

    /// `choose` gives the place of a scale among a model's.
    fn on_scale(
        model: &'a Model,
        raw_estimates: &[RawEstimate],
        choose: fn(&Model) -> usize,
    ) -> Reading<'a> {
        let scale = model.scale_at(choose(model));
        let speeds = commonest(raw_estimates.iter().filter_map(|raw| raw.speed));
        let speed = speeds
            .first()
            .map(|speed| speed.value)
            .filter(|speed| model.speeds.contains(speed));
        let unit = model.unit(&scale.name, model.speed_for(speed));
        let doubtful_lead = doubtful_lead(raw_estimates, scale);
        let is_in_series = raw_estimates.len() >= LEAST_GAMES_OF_A_SERIES;
        let mut pool = Pool::new(&scale.grid);
        for raw in raw_estimates {
            let place = choose(&raw.model);
            let own = raw.model.scale_at(place);
            let of_game = model.unit(&own.name, raw.speed);
            let alone = &own.calibrations[raw.head];
            let value = raw.values[place];
            let (calibration, value) = match &alone.series {
                Some(series) if is_in_series => (&series.calibration, value.in_series),
                _ => (alone, value.alone),
            };
            pool.add(calibration, value - doubtful_lead, raw.moves, |level| {
                own.grid.place(model.convert(level, unit, of_game))
            });
        }
        let aimlessness = aimlessness(raw_estimates);
        let mut level = pool.percentiles();
        let parts = [&mut level.low, &mut level.middle, &mut level.high];
        for (part, sunk_at) in parts.into_iter().zip(SUNK_AT) {
            let kept = ((sunk_at - aimlessness) / SINKING).clamp(0.0, 1.0);
            *part += (1.0 - kept) * (scale.grid.first - *part);
        }
        Reading { model, unit, level }
    }

    /// A conversion widens the interval by its margin.
    fn on(&self, unit: Unit) -> Percentiles {
        let converted = |level| self.model.convert(level, self.unit, unit);
        let mut level = self.level.map(converted);
        let labels = self.model.labels(unit);
        if unit.scale != self.unit.scale {
            let margin = if labels.has_ranks {
                MARGIN_IN_RANKS
            } else {
                MARGIN_IN_POINTS
            };
            level.low = level.middle - margin.hypot(level.middle - level.low);
            level.high = level.middle + margin.hypot(level.high - level.middle);
        }
        if self.model.shown_scale.is_none() && unit.scale == self.unit.scale {
            return level;
        }
        level.map(|level| labels.range.clamp(level))
    }

    /// On each scale but the `shown` one that reaches this level, and on the one that reaches deepest.
    fn equivalents(&self, shown: &str) -> Vec<Equivalent> {
        let model = self.model;
        let mut names = match model.shown_scale {
            Some(_) => Scales::names_for(model.game),
            None => model.scales().map(|scale| scale.name.as_str()).collect(),
        };
        let deepest = names[0];
        names.retain(|&name| name != shown);
        let equivalent = |name| {
            let unit = model.unit(name, self.unit.speed);
            let (estimate, labels) = (self.on(unit).middle, model.labels(unit));
            let is_kept = model.shown_scale.is_none() || name == deepest;
            (is_kept || !labels.is_lowest(estimate)).then(|| Equivalent {
                scale: unit.scale.into(),
                speed: unit.speed.map(|speed| speed.to_string()),
                estimate,
                label: labels.level(estimate),
            })
        };
        names.into_iter().filter_map(equivalent).collect()
    }
}

/// That of the median game.
fn aimlessness(raw_estimates: &[RawEstimate]) -> f64 {
    median(raw_estimates.iter().map(|raw| raw.aimlessness)).unwrap_or(0.0)
}

/// What is not believed of a player's mean lead over their opponents. People mostly meet equals,
/// so a small lead that lasts comes from which games they keep, and a large one from a mismatch.
fn doubtful_lead(raw_estimates: &[RawEstimate], scale: &Scale) -> f64 {
    let lead = mean(raw_estimates.iter().map(|raw| raw.lead)).unwrap_or(0.0);
    let doubt = (-(lead / (TELLING_LEAD * scale.range.span())).powi(2)).exp();
    lead * doubt * (1.0 - 1.0 / raw_estimates.len() as f64)
}
