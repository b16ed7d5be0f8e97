//! The Go Strength Score, formula V1 of samabcde's go-strength-analyser. It places each move
//! between a pass (-1) and the engine's move (1).
//!
//! See
//! <https://github.com/samabcde/go-strength-analyser/blob/50ce155cb56c/src/main/java/com/samabcde/analyse/formula/FormulaV1.java>.
//! A move weighs as much as the best move gains over a pass, and a game's score is the mean of
//! those by win rate and by lead.
//!
//! ```
//! use gsa::go::review::gss::Span;
//! assert_eq!(Span { played: 5.0, best: 10.0, pass: -10.0 }.score(), 0.5);
//! ```

use crate::math::mean;
use crate::record::{GssMove, MoverValue};

/// One metric's values after the played move, the best move and a pass.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub played: f64,
    pub best: f64,
    pub pass: f64,
}

impl Span {
    pub fn weight(self) -> f64 {
        (self.best - self.pass).max(0.0)
    }

    pub fn score(self) -> f64 {
        if self.best <= self.pass {
            return 1.0;
        }
        (2.0 * self.played.max(self.pass).min(self.best) - self.pass - self.best)
            / (self.best - self.pass)
    }
}

type Metric = fn(MoverValue) -> f64;
const METRICS: [Metric; 2] = [|value| value.winrate, |value| value.lead.0];

fn span(values: &GssMove, metric: Metric) -> Option<Span> {
    Some(Span {
        played: metric(values.played),
        best: metric(values.best),
        pass: metric(values.pass?),
    })
}

/// A move's values with its score, the mean over both metrics. Without a `pass` it has no weight.
pub fn score_move(played: MoverValue, best: MoverValue, pass: Option<MoverValue>) -> GssMove {
    let values = GssMove {
        played,
        best,
        pass,
        pass_estimated: false,
        score: None,
    };
    GssMove {
        score: mean(
            METRICS
                .into_iter()
                .filter_map(|metric| Some(span(&values, metric)?.score())),
        ),
        ..values
    }
}

/// One side's score, up to 10000. A metric whose weights sum to zero has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gss {
    pub winrate: Option<f64>,
    pub score_lead: Option<f64>,
}

impl Gss {
    pub fn of(moves: &[GssMove]) -> Gss {
        let [winrate, score_lead] = METRICS.map(|metric| {
            let spans = moves.iter().filter_map(|values| span(values, metric));
            let (sum, weights) = spans.fold((0.0, 0.0), |(sum, weights), span| {
                (sum + span.score() * span.weight(), weights + span.weight())
            });
            (weights > 0.0).then(|| 10_000.0 * sum / weights)
        });
        Gss {
            winrate,
            score_lead,
        }
    }

    pub fn total(self) -> Option<f64> {
        mean(self.winrate.into_iter().chain(self.score_lead))
    }
}
