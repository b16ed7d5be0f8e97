//! Between the typed `Analysis` and its JSON form in `schema`.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    Analysis, BySide, Header, Kind, Lesson, Level, Measures, MoveReport, Player, Rank, Rating,
    Side, SideReport, schema,
};
use crate::words::{Phrase, paragraph};

type WireAnalysis<G> =
    schema::Analysis<<G as Measures>::Start, <G as Measures>::Eval, <G as Measures>::Fact>;

/// The kind of game in a line of saved JSON, or why that line holds no analysis.
pub fn saved_kind(line: &str) -> Result<Kind, String> {
    #[derive(Deserialize)]
    struct Envelope {
        schema: u32,
        source: String,
        error: Option<String>,
        /// Unchecked at first, since another schema may know other games.
        game: Option<serde_json::Value>,
    }
    let Envelope {
        schema,
        source,
        error,
        game,
    } = serde_json::from_str(line).map_err(unreadable)?;
    if schema != schema::VERSION {
        return Err(format!(
            "the JSON has schema {schema} and this gsa reads {}; upgrade gsa",
            schema::VERSION
        ));
    }
    if let Some(error) = error {
        return Err(format!(
            "the saved run could not analyse a game of {source}: {error}"
        ));
    }
    let game = game.ok_or_else(|| unreadable(serde::de::Error::missing_field("game")))?;
    Kind::deserialize(game).map_err(unreadable)
}

fn unreadable(error: serde_json::Error) -> String {
    format!("this is not a whole line of `gsa analyse --format json`: {error}")
}

impl<G: Measures> Analysis<G> {
    /// Reads a line whose `saved_kind` is this game's.
    pub fn from_json(line: &str) -> Result<Self, String> {
        let wire: WireAnalysis<G> = serde_json::from_str(line).map_err(unreadable)?;
        Ok(Analysis {
            origin: wire.origin,
            header: Header {
                tags: wire.tags,
                result: wire.result,
                date: wire.date.and_then(|day| day.parse().ok()),
                unplayed: wire.unplayed,
                players: wire.sides.each_ref().map(read_player),
                warnings: wire.warnings,
            },
            start: wire.start,
            engine: wire.engine,
            classification: wire.classification,
            scope: wire.scope,
            division: wire.division,
            opening: wire.opening,
            turning_point: wire.turning_point,
            sides: wire.sides.map(read_side),
            moves: wire.moves.into_iter().map(read_move).collect(),
        })
    }

    fn to_wire(&self) -> WireAnalysis<G> {
        let header = &self.header;
        schema::Analysis {
            origin: self.origin.clone(),
            game: G::KIND,
            result: header.result,
            date: header.day(),
            tags: header.tags.clone(),
            engine: self.engine.clone(),
            classification: self.classification,
            partial: self.is_partial(),
            scope: self.scope,
            start: self.start.clone(),
            division: self.division,
            opening: self.opening.clone(),
            turning_point: self.turning_point,
            sides: BySide::from_fn(|side| write_side(self, side)),
            moves: self.moves.iter().cloned().map(write_move).collect(),
            warnings: header.warnings.clone(),
            unplayed: header.unplayed.clone(),
            story: Some(paragraph(self.story()).for_file()).filter(|story| !story.is_empty()),
        }
    }
}

impl<G: Measures> Serialize for Analysis<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_wire().serialize(serializer)
    }
}

fn read_player(side: &schema::Side) -> Player {
    Player {
        name: side.name.clone(),
        level: side
            .stated_rating
            .map(|number| read_level(number, side.stated_rank.as_deref())),
        ..Player::default()
    }
}

fn read_level(number: i32, rank_label: Option<&str>) -> Level {
    let Some(label) = rank_label else {
        return Level::Rating(Rating(number));
    };
    let dan = label.strip_suffix('p').and_then(|dan| dan.parse().ok());
    Level::Rank(dan.map_or(Rank::Amateur(number), Rank::Professional))
}

fn read_side<G: Measures>(side: schema::Side) -> SideReport<G> {
    SideReport {
        accuracy: side.accuracy,
        phases: side.phases,
        inaccuracies: side.inaccuracies,
        mistakes: side.mistakes,
        blunders: side.blunders,
        figures: side.figures.into(),
        costliest: side.costliest,
        lessons: side.lessons,
        estimate: side.estimate,
        evidence: side.evidence,
        appraisal: side.appraisal,
    }
}

fn write_side<G: Measures>(analysis: &Analysis<G>, side: Side) -> schema::Side {
    let (player, report) = (&analysis.header.players[side], &analysis.sides[side]);
    let lesson = |lesson: &Lesson| Lesson {
        text: analysis.describe_lesson(lesson).for_file(),
        ..lesson.clone()
    };
    schema::Side {
        name: player.name.clone(),
        stated_rating: player.level.map(Level::number),
        stated_rank: player
            .level
            .and_then(Level::rank)
            .map(|rank| rank.to_string()),
        accuracy: report.accuracy,
        phases: report.phases,
        inaccuracies: report.inaccuracies,
        mistakes: report.mistakes,
        blunders: report.blunders,
        figures: report.figures.into(),
        costliest: report.costliest.clone(),
        lessons: report.lessons.iter().map(lesson).collect(),
        estimate: report.estimate.clone(),
        evidence: report.evidence.clone(),
        appraisal: report.appraisal.clone(),
    }
}

fn read_move<G: Measures>(wire: schema::Move<G::Eval, G::Fact>) -> MoveReport<G> {
    let details = schema::Details {
        gss: wire.gss,
        sacrifice: wire.sacrifice,
        clock: wire.clock,
        setup: wire.setup,
        stones: wire.stones,
        fen: wire.fen,
        seconds: wire.seconds,
        good_moves: wire.good_moves,
    };
    MoveReport {
        number: wire.number,
        side: wire.side,
        played: wire.played,
        phase: wire.phase,
        eval_before: wire.eval_before,
        eval: wire.eval,
        win_percent: wire.win_percent,
        loss: wire.loss.map(Into::into),
        accuracy: wire.accuracy,
        judgement: wire.judgement,
        best: wire.best,
        lines: wire.lines,
        facts: wire.facts,
        tags: wire.tags,
        saved_reasons: wire.reasons,
        refutation: wire.refutation,
        found_by: wire.found_by,
        repeats: wire.repeats,
        details: details.into(),
    }
}

fn write_move<G: Measures>(report: MoveReport<G>) -> schema::Move<G::Eval, G::Fact> {
    let reasons = report.reasons().iter().map(Phrase::for_file).collect();
    let schema::Details {
        gss,
        sacrifice,
        clock,
        setup,
        stones,
        fen,
        seconds,
        good_moves,
    } = report.details.into();
    schema::Move {
        number: report.number,
        side: report.side,
        played: report.played,
        phase: report.phase,
        eval_before: report.eval_before,
        eval: report.eval,
        win_percent: report.win_percent,
        loss: report.loss.map(Into::into),
        accuracy: report.accuracy,
        gss,
        judgement: report.judgement,
        best: report.best,
        lines: report.lines,
        facts: report.facts,
        tags: report.tags,
        reasons,
        sacrifice,
        clock,
        setup,
        refutation: report.refutation,
        found_by: report.found_by,
        repeats: report.repeats,
        stones,
        fen,
        seconds,
        good_moves,
    }
}
