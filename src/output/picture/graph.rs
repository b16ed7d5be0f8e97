//! Graphs of a game and of a match.

use std::cmp::Reverse;

use super::canvas::{BETTER, Canvas, FAULT, INK, caption_height};
use crate::record::{Analysis, Judgement, Measures, MoveReport, Phase};

const WIDTH: f64 = 860.0;
const LEFT: f64 = 56.0;
const TOP: f64 = 30.0;
const PLOT_WIDTH: f64 = WIDTH - LEFT - 20.0;
const PLOT_HEIGHT: f64 = 240.0;
const BOTTOM: f64 = TOP + PLOT_HEIGHT;
const CAPTION_TOP: f64 = BOTTOM + 28.0;
const LABEL_SIZE: f64 = 13.0;
const GRID_LINE: &str = r##"stroke="#ccc""##;
const EVEN_LINE: &str = r##"stroke="#666""##;
const PHASE_LINE: &str = r##"stroke="#888" stroke-dasharray="3 3""##;
const LABEL_STRIDES: [usize; 8] = [1, 2, 4, 10, 20, 50, 100, 500];
/// An axis of leads ends on a multiple of this.
const LEAD_STEP: f64 = 10.0;
const MOST_LABELS: usize = 14;
/// With more errors than this, only the costliest get a symbol.
const MOST_SYMBOLS: usize = 25;
const SYMBOL_RADIUS: f64 = 9.0;
const SYMBOL_DISTANCE: f64 = 15.0;

/// What the height of a graph measures.
#[derive(Clone, Copy)]
enum Axis {
    Percent,
    /// The first side's lead, up to this much either way.
    Lead(f64),
}

impl Axis {
    fn label(self, percent: f64) -> String {
        match self {
            Axis::Percent => format!("{percent}%"),
            Axis::Lead(most) => format!("{:+}", most * (percent / 50.0 - 1.0)),
        }
    }

    /// How high the position after a move is, in percent.
    fn height<G: Measures>(self, report: &MoveReport<G>) -> Option<f64> {
        match self {
            Axis::Percent => report.win_percent.map(|chance| chance.0),
            Axis::Lead(most) => report.eval.map(|eval| 50.0 + 50.0 * G::lead(eval) / most),
        }
    }
}

struct Plot {
    axis: Axis,
    canvas: Canvas,
    steps: usize,
}

impl Plot {
    /// `label` names a step on the axis.
    fn new(
        axis: Axis,
        steps: usize,
        caption: &str,
        label: impl Fn(usize) -> Option<String>,
    ) -> Plot {
        let canvas = Canvas::new(WIDTH, CAPTION_TOP + caption_height(caption, WIDTH));
        let mut plot = Plot {
            axis,
            canvas,
            steps,
        };
        plot.draw_grid();
        plot.label_steps(label);
        plot.canvas.caption(CAPTION_TOP, caption);
        plot
    }

    fn x(&self, step: usize) -> f64 {
        LEFT + PLOT_WIDTH * step as f64 / self.steps.max(1) as f64
    }

    fn draw_grid(&mut self) {
        for percent in [0.0, 25.0, 50.0, 75.0, 100.0] {
            let y = y_of(percent);
            let style = if percent == 50.0 {
                EVEN_LINE
            } else {
                GRID_LINE
            };
            self.canvas
                .line(&[(LEFT, y), (LEFT + PLOT_WIDTH, y)], style);
            let label = self.axis.label(percent);
            self.canvas
                .text((LEFT - 8.0, y), LABEL_SIZE, "end", INK, &label);
        }
    }

    fn label_steps(&mut self, label: impl Fn(usize) -> Option<String>) {
        let stride = LABEL_STRIDES
            .into_iter()
            .find(|stride| self.steps / stride <= MOST_LABELS)
            .unwrap_or(self.steps / 10);
        for step in (stride..=self.steps).step_by(stride) {
            if let Some(text) = label(step) {
                let place = (self.x(step), BOTTOM + 16.0);
                self.canvas.text(place, LABEL_SIZE, "middle", INK, &text);
            }
        }
    }

    fn draw_phases<G: Measures>(&mut self, analysis: &Analysis<G>) {
        for phase in Phase::ALL {
            if let Some(start) = analysis.start_of(phase) {
                let x = self.x(start);
                self.canvas
                    .line(&[(x, TOP - 20.0), (x, BOTTOM)], PHASE_LINE);
                let place = (x.min(WIDTH - 90.0) + 5.0, TOP - 13.0);
                self.canvas
                    .text(place, LABEL_SIZE, "start", INK, phase.key());
            }
        }
    }

    /// The line, shaded to the even one.
    fn draw_course<G: Measures>(&mut self, analysis: &Analysis<G>) {
        let mut points = Vec::new();
        for (index, report) in analysis.moves.iter().enumerate() {
            if let Some(height) = self.axis.height(report) {
                points.push((self.x(index + 1), y_of(height)));
            }
        }
        if let (Some(&(first_x, _)), Some(&(last_x, _))) = (points.first(), points.last()) {
            let even = y_of(50.0);
            let area = [&[(first_x, even)], &points[..], &[(last_x, even)]].concat();
            self.canvas
                .line(&area, &format!(r#"fill="{BETTER}" opacity="0.15""#));
        }
        let style =
            format!(r#"fill="none" stroke="{BETTER}" stroke-width="2" stroke-linejoin="round""#);
        self.canvas.line(&points, &style);
    }

    /// Where marks would overlap, the graver verdict keeps its own.
    fn draw_verdicts<G: Measures>(&mut self, analysis: &Analysis<G>) {
        let errors = analysis.moves.iter().filter(|report| report.is_error());
        let is_crowded = errors.count() > MOST_SYMBOLS;
        let mut verdicts = Vec::new();
        for (index, report) in analysis.moves.iter().enumerate() {
            if let (Some(judgement), Some(height)) = (report.judgement, self.axis.height(report)) {
                let has_symbol =
                    !is_crowded || analysis.sides[report.side].costliest.contains(&index);
                verdicts.push((has_symbol, judgement, (self.x(index + 1), y_of(height))));
            }
        }
        verdicts.sort_by_key(|&(has_symbol, judgement, _)| Reverse((has_symbol, judgement)));
        let mut marks = Marks::default();
        for (has_symbol, judgement, place) in verdicts {
            self.draw_verdict(place, judgement, has_symbol, &mut marks);
        }
    }

    fn draw_verdict(
        &mut self,
        (x, y): (f64, f64),
        judgement: Judgement,
        has_symbol: bool,
        marks: &mut Marks,
    ) {
        let colour = if judgement.is_error() { FAULT } else { BETTER };
        let full_radius = match judgement {
            Judgement::Brilliant => 4.0,
            Judgement::Inaccuracy => 2.5,
            Judgement::Mistake => 3.5,
            Judgement::Blunder => 4.5,
        };
        let radius = full_radius * if has_symbol { 1.0 } else { 0.6 };
        if !marks.claim(Disc { x, y, radius }) {
            return;
        }
        self.canvas
            .circle((x, y), radius, &format!(r#"fill="{colour}""#));
        let radius = SYMBOL_RADIUS;
        let mut heights = [y - SYMBOL_DISTANCE, y + SYMBOL_DISTANCE].into_iter();
        let is_free = |&y: &f64| (TOP..BOTTOM).contains(&y) && marks.claim(Disc { x, y, radius });
        if has_symbol && let Some(y) = heights.find(is_free) {
            self.canvas
                .text((x, y), 14.0, "middle", colour, judgement.symbol());
        }
    }
}

struct Disc {
    x: f64,
    y: f64,
    radius: f64,
}

/// The room that a graph's marks have taken.
#[derive(Default)]
struct Marks(Vec<Disc>);

impl Marks {
    /// Takes the room, if it is free.
    fn claim(&mut self, disc: Disc) -> bool {
        let is_apart =
            |other: &Disc| (other.x - disc.x).hypot(other.y - disc.y) >= other.radius + disc.radius;
        let is_free = self.0.iter().all(is_apart);
        self.0.extend(is_free.then_some(disc));
        is_free
    }
}

fn y_of(percent: f64) -> f64 {
    TOP + PLOT_HEIGHT * (1.0 - percent.clamp(0.0, 100.0) / 100.0)
}

/// The first side's winning chances through a game, with its phases and errors.
pub fn chances<G: Measures>(analysis: &Analysis<G>, title: &str) -> String {
    course(analysis, title, Axis::Percent, G::CHANCES)
}

/// The same for the first side's lead.
pub fn lead<G: Measures>(analysis: &Analysis<G>, title: &str) -> String {
    let leads = analysis.moves.iter().filter_map(|report| report.eval);
    let largest = leads.map(|eval| G::lead(eval).abs()).fold(1.0, f64::max);
    let axis = Axis::Lead((largest / LEAD_STEP).ceil() * LEAD_STEP);
    course(analysis, title, axis, &format!("lead in {}", G::LEAD_UNIT))
}

fn course<G: Measures>(analysis: &Analysis<G>, title: &str, axis: Axis, measure: &str) -> String {
    let caption = format!(
        "{title}\n{}'s {measure}, by move.  ?! inaccuracy,  ? mistake,  ?? blunder",
        G::SIDES[0]
    );
    let mut plot = Plot::new(axis, analysis.moves.len(), &caption, |ply| {
        Some(analysis.moves.get(ply - 1)?.number.to_string())
    });
    plot.draw_phases(analysis);
    plot.draw_course(analysis);
    plot.draw_verdicts(analysis);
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
    let mut plot = Plot::new(Axis::Percent, trials.len() + 1, &caption, |trial| {
        (trial <= trials.len()).then(|| trial.to_string())
    });
    for (index, trial) in trials.iter().enumerate() {
        let [low, rate, high] = [trial.low, trial.share, trial.high]
            .map(|share| (plot.x(index + 1), y_of(100.0 * share)));
        plot.canvas.line(
            &[low, high],
            &format!(r#"stroke="{BETTER}" stroke-width="2""#),
        );
        plot.canvas
            .circle(rate, 4.0, &format!(r#"fill="{BETTER}""#));
    }
    plot.canvas.finish()
}
