//! An SVG document, in which text stays text.

use std::borrow::Cow;

use crate::text::one_line;

pub const INK: &str = "#222";
/// Blue and orange stay apart for those who cannot tell red from green.
pub const BETTER: &str = "#0b62c4";
pub const FAULT: &str = "#d55e00";
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const CAPTION_SIZE: f64 = 16.0;
const CAPTION_SPACING: f64 = 22.0;

pub struct Canvas {
    pub width: f64,
    body: String,
}

fn escape(text: &str) -> String {
    one_line(text)
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

impl Canvas {
    pub fn new(width: f64, height: f64) -> Canvas {
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let head = format!(r#"<svg xmlns="{SVG_NAMESPACE}" {size} font-family="sans-serif">"#);
        let mut canvas = Canvas {
            width,
            body: head + "\n",
        };
        canvas.rect((0.0, 0.0), (width, height), r#"fill="white""#);
        canvas
    }

    /// Adds markup of our own. Users' text goes through `text`.
    pub fn add(&mut self, element: &str) {
        self.body.extend([element, "\n"]);
    }

    pub fn rect(&mut self, (x, y): (f64, f64), (width, height): (f64, f64), style: &str) {
        self.add(&format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {style}/>"#
        ));
    }

    pub fn circle(&mut self, (x, y): (f64, f64), radius: f64, style: &str) {
        self.add(&format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {style}/>"#
        ));
    }

    pub fn line(&mut self, points: &[(f64, f64)], style: &str) {
        let points: Vec<String> = points
            .iter()
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .collect();
        self.add(&format!(
            r#"<polyline points="{}" {style}/>"#,
            points.join(" ")
        ));
    }

    /// `anchor` is "start", "middle" or "end", and `y` the middle of the line.
    pub fn text(&mut self, (x, y): (f64, f64), size: f64, anchor: &str, colour: &str, text: &str) {
        let baseline = y + 0.35 * size;
        let ink = format!(r#"fill="{colour}" stroke="{colour}" stroke-width="0.3""#);
        let style = format!(r#"font-size="{size:.1}" text-anchor="{anchor}" {ink}"#);
        self.add(&format!(
            r#"<text x="{x:.1}" y="{baseline:.1}" {style}>{}</text>"#,
            escape(text)
        ));
    }

    /// Centred lines from `top` down.
    pub fn caption(&mut self, top: f64, caption: &str) {
        for (row, line) in wrapped(caption, self.width).iter().enumerate() {
            let y = top + CAPTION_SIZE + CAPTION_SPACING * row as f64;
            self.text((self.width / 2.0, y), CAPTION_SIZE, "middle", INK, line);
        }
    }

    pub fn finish(self) -> String {
        self.body + "</svg>\n"
    }
}

fn wrapped(caption: &str, width: f64) -> Vec<Cow<'_, str>> {
    // A letter is a little over half as wide as it is high.
    textwrap::wrap(caption, (1.8 * width / CAPTION_SIZE) as usize)
}

/// On a canvas of this `width`.
pub fn caption_height(caption: &str, width: f64) -> f64 {
    if caption.is_empty() {
        0.0
    } else {
        10.0 + CAPTION_SPACING * wrapped(caption, width).len() as f64
    }
}
