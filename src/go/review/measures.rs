//! What the analysis of a Go game holds that another game's does not.

use serde::{Deserialize, Serialize};

use super::gss::Gss;
use super::{DEFAULT_THRESHOLDS, chances};
use crate::go::GoGame;
use crate::record::{
    BlackValue, BoardEdit, BySide, GssMove, Habits, Judgement, Kind, Measures, MoveReport, Points,
    Side, Timing, WinPercent, schema,
};
use crate::words::{Phrase, message};

/// In points for each line of the board: a lead of 7 on 19x19 stands at odds of e to 1.
const CLEAR_LEAD_A_LINE: f64 = 7.0 / 19.0;

/// Its fields are those of the JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    pub komi: f64,
    pub rules: String,
    pub width: u8,
    pub height: u8,
    pub handicap: u32,
    pub setup: BySide<Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Figures {
    pub gss: Option<f64>,
    /// The two scores of which GSS is the mean.
    pub gss_parts: Gss,
    pub mean_loss: Option<Points>,
}

#[derive(Clone, Debug, Default)]
pub struct Details {
    pub gss: Option<GssMove>,
    /// Changes to the board just before the move.
    pub setup: Option<BoardEdit>,
    /// The points that the reasons speak of.
    pub stones: Vec<String>,
    pub timing: Timing,
}

impl Measures for GoGame {
    const KIND: Kind = Kind::Go;
    const SIDES: [Side; 2] = [Side::Black, Side::White];

    const CHANCES: &str = "winning chances between amateurs";
    const LEAD_UNIT: &str = "points";
    const HABITS: &Habits = &crate::go::teaching::habits::HABITS;
    const MOVE_TEN: usize = 10;

    type Start = Start;
    type Eval = BlackValue;
    type Loss = Points;
    type Figures = Figures;
    type Details = Details;
    type Fact = crate::go::teaching::Fact;

    fn move_label(number: u32, _: Side, played: &str) -> String {
        crate::go::game::move_label(number as usize, played)
    }

    fn name_move(report: &MoveReport<Self>) -> Phrase {
        let id = match report.played.as_str() {
            "pass" => "go-pass",
            _ => "go-move",
        };
        let named = message(id).with("number", report.number);
        named.with("move", Phrase::points(&report.played))
    }

    fn cost(error: &MoveReport<Self>) -> f64 {
        error.loss.map_or(0.0, |points| points.0)
    }

    fn usual_judgement(report: &MoveReport<Self>) -> Option<Judgement> {
        DEFAULT_THRESHOLDS.judge(report.loss?.0)
    }

    fn timing(report: &MoveReport<Self>) -> Timing {
        report.details.timing
    }

    fn is_same_chance(moves: &[MoveReport<Self>]) -> bool {
        chances::is_same_chance(moves)
    }

    fn lesson_value(moves: &[MoveReport<Self>], start: &Start) -> f64 {
        chances::lesson_value(moves, start)
    }

    fn standing(eval: BlackValue, start: &Start) -> f64 {
        let side = f64::from(u16::from(start.width) * u16::from(start.height)).sqrt();
        100.0 / (1.0 + (-eval.lead.0 / (CLEAR_LEAD_A_LINE * side)).exp())
    }

    fn lead(eval: BlackValue) -> f64 {
        eval.lead.0
    }

    fn chance_before(_: &MoveReport<Self>) -> Option<WinPercent> {
        None
    }

    fn describe_cost(error: &MoveReport<Self>) -> Phrase {
        message("go-cost").with("points", Phrase::decimal(Self::cost(error), 1))
    }

    fn describe_figures(figures: Figures) -> Vec<Phrase> {
        let loss =
            |loss: Points| message("summary-points").with("loss", Phrase::decimal(loss.0, 1));
        let gss = figures.gss.map(describe_gss);
        gss.into_iter().chain(figures.mean_loss.map(loss)).collect()
    }

    fn describe_praise(_: Figures) -> Option<Phrase> {
        None
    }
}

/// The scale runs from -10000, for passing at every move, to 10000, for the engine's moves.
fn describe_gss(gss: f64) -> Phrase {
    let phrase = match gss < 0.0 {
        true => message("summary-gss-negative"),
        false => message("summary-gss"),
    };
    phrase.with("score", Phrase::decimal(gss, 0))
}

impl From<schema::Figures> for Figures {
    fn from(wire: schema::Figures) -> Figures {
        Figures {
            gss: wire.gss,
            gss_parts: Gss {
                winrate: wire.gss_winrate,
                score_lead: wire.gss_score_lead,
            },
            mean_loss: wire.mean_point_loss.map(Points),
        }
    }
}

impl From<Figures> for schema::Figures {
    fn from(figures: Figures) -> schema::Figures {
        // Taken apart, so that a new field cannot be left unwritten.
        let Figures {
            gss,
            gss_parts,
            mean_loss,
        } = figures;
        schema::Figures {
            gss,
            gss_winrate: gss_parts.winrate,
            gss_score_lead: gss_parts.score_lead,
            mean_point_loss: mean_loss.map(f64::from),
            ..schema::Figures::default()
        }
    }
}

impl From<schema::Details> for Details {
    fn from(wire: schema::Details) -> Details {
        Details {
            gss: wire.gss,
            setup: wire.setup,
            stones: wire.stones.unwrap_or_default(),
            timing: Timing {
                taken: wire.seconds,
                left: wire.clock,
            },
        }
    }
}

impl From<Details> for schema::Details {
    fn from(details: Details) -> schema::Details {
        let Details {
            gss,
            setup,
            stones,
            timing,
        } = details;
        schema::Details {
            gss,
            setup,
            stones: Some(stones),
            clock: timing.left,
            seconds: timing.taken,
            ..schema::Details::default()
        }
    }
}
