//! What the analysis of a chess game holds that another game's does not.

use serde::{Deserialize, Serialize};

use super::judgement::Change;
use crate::chess::ChessGame;
use crate::record::{
    Centipawns, Classification, Habits, Judgement, Kind, Measures, MoveReport, Side, Timing,
    WhiteScore, WinPercent, schema,
};
use crate::words::{Phrase, counted, message};

/// After more moves than this, the same best move is another chance.
const LONGEST_PAUSE: u32 = 4;

/// Its fields are those of the JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    pub fen: String,
    pub chess960: bool,
    /// Its name in PGN.
    #[serde(default)]
    pub variant: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Figures {
    /// The average centipawn loss.
    pub acpl: Option<f64>,
    pub brilliant: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Details {
    /// What a brilliant move gives up.
    pub sacrifice: Option<String>,
    pub timing: Timing,
    /// The position before it.
    pub fen: Option<String>,
    /// On an error, those among the engine's best few that would have been none.
    pub good_moves: Option<Vec<String>>,
}

pub fn change(report: &MoveReport<ChessGame>) -> Option<Change> {
    Some(Change {
        mover: report.side,
        before: report.eval_before?,
        after: report.eval?,
    })
}

impl Measures for ChessGame {
    const KIND: Kind = Kind::Chess;
    const SIDES: [Side; 2] = [Side::White, Side::Black];

    const CHANCES: &str = "winning chances";
    const LEAD_UNIT: &str = "pawns";
    const HABITS: &Habits = &crate::chess::teaching::habits::HABITS;
    const MOVE_TEN: usize = 20;

    type Start = Start;
    type Eval = WhiteScore;
    type Loss = Centipawns;
    type Figures = Figures;
    type Details = Details;
    type Fact = crate::chess::teaching::fact::Fact;

    fn variant_of(start: &Start) -> Option<&str> {
        start.variant.as_deref()
    }

    fn move_label(number: u32, side: Side, played: &str) -> String {
        crate::chess::game::move_label(number, side, played)
    }

    fn name_move(report: &MoveReport<Self>) -> Phrase {
        Phrase::san(report.label())
    }

    fn is_mate(last: &MoveReport<Self>) -> bool {
        last.played.ends_with('#')
    }

    /// In winning chances, since centipawns thrown away in a decided position cost nothing.
    fn cost(error: &MoveReport<Self>) -> f64 {
        100.0 - error.accuracy.unwrap_or(100.0)
    }

    fn damage(report: &MoveReport<Self>) -> f64 {
        change(report).map_or(0.0, |change| change.win_percent_loss().max(0.0))
    }

    /// JSON without facts has only the words for what a brilliant move offers.
    fn praise(report: &MoveReport<Self>) -> Vec<Phrase> {
        let piece = report.details.sacrifice.as_deref();
        let offer = piece.filter(|_| report.facts.is_empty()).map(|piece| {
            let offer = report.scene().message("chess-saved-sacrifice");
            offer.with("piece", piece)
        });
        offer.into_iter().chain(report.explanation()).collect()
    }

    fn mate_in(eval: WhiteScore) -> Option<i32> {
        match eval {
            WhiteScore::Mate(moves) => Some(moves),
            WhiteScore::Cp(_) => None,
        }
    }

    fn usual_judgement(report: &MoveReport<Self>) -> Option<Judgement> {
        change(report)?.judge(Classification::Lichess)
    }

    fn timing(report: &MoveReport<Self>) -> Timing {
        report.details.timing
    }

    fn is_same_chance(moves: &[MoveReport<Self>]) -> bool {
        let [earlier, .., later] = moves else {
            return false;
        };
        let misses_mate =
            |error: &MoveReport<Self>| error.tags.iter().any(|tag| tag == "misses_mate");
        let punishment = |error: &MoveReport<Self>| {
            let is_explained = error.tags.first()?.starts_with("allows_");
            error
                .refutation
                .as_ref()?
                .moves
                .first()
                .filter(|_| is_explained)
                .cloned()
        };
        let has_same_answer = earlier.best.is_some() && earlier.best == later.best;
        later.number - earlier.number <= LONGEST_PAUSE
            && earlier.tags.first() == later.tags.first()
            && (has_same_answer && punishment(later).is_none()
                || misses_mate(earlier) && misses_mate(later) && punishment(later).is_none()
                || punishment(earlier).is_some() && punishment(earlier) == punishment(later))
    }

    fn lesson_value(moves: &[MoveReport<Self>], _: &Start) -> f64 {
        moves.last().map_or(0.0, Self::cost)
    }

    fn standing(eval: WhiteScore, _: &Start) -> f64 {
        eval.win_percent_for(Side::White).0
    }

    fn lead(eval: WhiteScore) -> f64 {
        f64::from(eval.clamped_for(Side::White).0) / 100.0
    }

    fn chance_before(report: &MoveReport<Self>) -> Option<WinPercent> {
        Some(report.eval_before?.win_percent_for(Side::White))
    }

    fn describe_cost(error: &MoveReport<Self>) -> Phrase {
        let [before, after] =
            [error.eval_before, error.eval].map(|eval| eval.map_or("?".into(), Phrase::figure));
        message("chess-cost")
            .with("before", before)
            .with("after", after)
    }

    fn describe_figures(figures: Figures) -> Vec<Phrase> {
        Vec::from_iter(
            figures
                .acpl
                .map(|loss| message("summary-centipawns").with("loss", Phrase::decimal(loss, 0))),
        )
    }

    fn describe_praise(figures: Figures) -> Option<Phrase> {
        let count = figures.brilliant.filter(|&count| count > 0)?;
        Some(counted("brilliant-moves", count))
    }
}

impl From<schema::Figures> for Figures {
    fn from(wire: schema::Figures) -> Figures {
        Figures {
            acpl: wire.acpl,
            brilliant: wire.brilliant,
        }
    }
}

impl From<Figures> for schema::Figures {
    fn from(figures: Figures) -> schema::Figures {
        // Taken apart, so that a new field cannot be left unwritten.
        let Figures { acpl, brilliant } = figures;
        schema::Figures {
            acpl,
            brilliant,
            ..schema::Figures::default()
        }
    }
}

impl From<schema::Details> for Details {
    fn from(wire: schema::Details) -> Details {
        Details {
            sacrifice: wire.sacrifice,
            timing: Timing {
                taken: wire.seconds,
                left: wire.clock,
            },
            fen: wire.fen,
            good_moves: wire.good_moves,
        }
    }
}

impl From<Details> for schema::Details {
    fn from(details: Details) -> schema::Details {
        let Details {
            sacrifice,
            timing,
            fen,
            good_moves,
        } = details;
        schema::Details {
            sacrifice,
            clock: timing.left,
            seconds: timing.taken,
            fen,
            good_moves,
            ..schema::Details::default()
        }
    }
}
