//! Graphs of a percentage.

use super::canvas::{BETTER, Canvas, FAULT, INK, caption_height};
use crate::record::{Analysis, Measures, MoveReport, Phase};

const WIDTH: f64 = 860.0;
const LEFT: f64 = 56.0;
const TOP: f64 = 30.0;
const PLOT: (f64, f64) = (WIDTH - LEFT - 20.0, 240.0);
const GRID: &str = r##"stroke="#ccc""##;

/// Axes from 0 to 100%, over `steps` steps.
struct Plot {
    canvas: Canvas,
    steps: f64,
}

impl Plot {
    /// `label` names a step on the axis.
    fn new(steps: usize, caption: &str, label: impl Fn(usize) -> Option<String>) -> Plot {
        let mut plot = Plot {
            canvas: Canvas::new(WIDTH, TOP + PLOT.1 + 28.0 + caption_height(caption)),
            steps: steps.max(1) as f64,
        };
        for percent in [0.0, 25.0, 50.0, 75.0, 100.0] {
            let (_, y) = plot.place(0.0, percent);
            plot.canvas.line(
                &[(LEFT, y), (LEFT + PLOT.0, y)],
                if percent == 50.0 {
                    r##"stroke="#666""##
                } else {
                    GRID
                },
            );
            plot.canvas
                .text((LEFT - 8.0, y), 13.0, "end", INK, &format!("{percent}%"));
        }
        let stride = [1, 2, 4, 10, 20, 50, 100, 500]
            .into_iter()
            .find(|stride| steps / stride <= 14)
            .unwrap_or(steps / 10);
        for (step, text) in (stride..=steps)
            .step_by(stride)
            .filter_map(|step| Some((step, label(step)?)))
        {
            plot.canvas.text(
                (plot.place(step as f64, 0.0).0, TOP + PLOT.1 + 16.0),
                13.0,
                "middle",
                INK,
                &text,
            );
        }
        plot.canvas.caption(TOP + PLOT.1 + 28.0, caption);
        plot
    }

    fn place(&self, step: f64, percent: f64) -> (f64, f64) {
        (
            LEFT + PLOT.0 * step / self.steps,
            TOP + PLOT.1 * (1.0 - percent.clamp(0.0, 100.0) / 100.0),
        )
    }
}

/// The first side's winning chances through a game, with its phases and errors.
pub fn chances<G: Measures>(analysis: &Analysis<G>, title: &str) -> String {
    let caption = format!(
        "{title}\n{}'s winning chances by move.  ?! inaccuracy,  ? mistake,  ?? blunder",
        G::SIDES[0]
    );
    let mut plot = Plot::new(analysis.moves.len(), &caption, |ply| {
        Some(analysis.moves.get(ply - 1)?.number.to_string())
    });
    for phase in Phase::ALL {
        let Some(start) = analysis
            .moves
            .iter()
            .position(|report| report.phase == phase)
        else {
            continue;
        };
        let (x, bottom) = plot.place(start as f64, 0.0);
        plot.canvas.line(
            &[(x, TOP - 20.0), (x, bottom)],
            r##"stroke="#888" stroke-dasharray="3 3""##,
        );
        plot.canvas.text(
            (x.min(WIDTH - 90.0) + 5.0, TOP - 13.0),
            13.0,
            "start",
            INK,
            phase.key(),
        );
    }
    let place = |(index, report): (usize, &MoveReport<G>)| {
        Some(plot.place(index as f64 + 1.0, report.win_percent?.0))
    };
    let points: Vec<(f64, f64)> = analysis
        .moves
        .iter()
        .enumerate()
        .filter_map(place)
        .collect();
    if let (Some(first), Some(last)) = (points.first(), points.last()) {
        let middle = plot.place(0.0, 50.0).1;
        plot.canvas.line(
            &[&[(first.0, middle)], &points[..], &[(last.0, middle)]].concat(),
            &format!(r#"fill="{BETTER}" opacity="0.15""#),
        );
    }
    plot.canvas.line(
        &points,
        &format!(r#"fill="none" stroke="{BETTER}" stroke-width="2" stroke-linejoin="round""#),
    );
    // Where errors abound, only the costliest get a symbol.
    let is_crowded = analysis
        .moves
        .iter()
        .filter(|report| report.is_error())
        .count()
        > 25;
    for (index, report) in analysis.moves.iter().enumerate() {
        let (Some(judgement), Some(chance)) = (report.judgement, report.win_percent) else {
            continue;
        };
        let ((x, y), colour) = (
            plot.place(index as f64 + 1.0, chance.0),
            if judgement.is_error() { FAULT } else { BETTER },
        );
        let is_labelled = !is_crowded || analysis.sides[report.side].costliest.contains(&index);
        let radius = [4.0, 2.5, 3.5, 4.5][judgement as usize] * if is_labelled { 1.0 } else { 0.6 };
        plot.canvas
            .circle((x, y), radius, &format!(r#"fill="{colour}""#));
        if is_labelled {
            plot.canvas.text(
                (x, if y < TOP + 24.0 { y + 14.0 } else { y - 14.0 }),
                14.0,
                "middle",
                colour,
                judgement.symbol(),
            );
        }
    }
    plot.canvas.finish()
}

/// A share from 0 to 1, between its bounds.
pub struct Interval {
    pub low: f64,
    pub share: f64,
    pub high: f64,
}

/// One player's win rate in each trial of a match.
pub fn trials(trials: &[Interval], title: &str) -> String {
    let caption = format!("{title}\nThe first player's win rate by trial, with its 95% interval");
    let mut plot = Plot::new(trials.len() + 1, &caption, |trial| {
        (trial <= trials.len()).then(|| trial.to_string())
    });
    for (index, trial) in trials.iter().enumerate() {
        let [low, rate, high] = [trial.low, trial.share, trial.high]
            .map(|share| plot.place(index as f64 + 1.0, 100.0 * share));
        plot.canvas.line(
            &[low, high],
            &format!(r#"stroke="{BETTER}" stroke-width="2""#),
        );
        plot.canvas
            .circle(rate, 4.0, &format!(r#"fill="{BETTER}""#));
    }
    plot.canvas.finish()
}
