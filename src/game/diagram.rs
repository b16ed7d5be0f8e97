//! What a picture of a position shows, in either game.

use crate::record::{Measures, MoveReport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// After the move, with the better one.
    Position,
    /// Before the move, with nothing that gives the answer away.
    Question,
    /// The game's moves after so many, numbered.
    MovesAfter(usize),
    BetterLine,
    Refutation,
}

/// A part of a Go board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Crop {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    /// Around the moves and the marked stones
    Fight,
}

pub struct Diagram<'a, G: Measures> {
    /// Up to and with the move that the picture is about.
    pub moves_played: usize,
    /// That move's review, if there is one.
    pub report: Option<&'a MoveReport<G>>,
    pub view: View,
    pub title: &'a str,
    pub is_flipped: bool,
    pub crop: Option<Crop>,
    /// Whose each point of a Go board will be, from 1 for Black's to -1 for White's.
    pub ownership: Option<&'a [f64]>,
}

impl View {
    /// How many of the game's moves stand on the board without a number.
    pub fn moves_on_board(self, moves_played: usize) -> usize {
        match self {
            View::Position | View::Refutation => moves_played,
            View::Question | View::BetterLine => moves_played.saturating_sub(1),
            View::MovesAfter(moves) => moves,
        }
    }
}

impl<'a, G: Measures> Diagram<'a, G> {
    pub fn moves_on_board(&self) -> usize {
        self.view.moves_on_board(self.moves_played)
    }

    /// The engine's line to number, if the view has one.
    pub fn line(&self) -> &'a [String] {
        let line = self.report.and_then(|report| match self.view {
            View::BetterLine => report.lines.first(),
            View::Refutation => report.refutation.as_ref(),
            _ => None,
        });
        line.map_or(&[], |line| &line.moves)
    }

    /// The engine's choice, if it is to be shown and the played move lost something against it.
    pub fn better(&self) -> Option<&'a str> {
        let report = self.report.filter(|_| self.view == View::Position)?;
        let has_lost = report.is_error() || report.loss.is_some_and(|loss| loss.into() > 0.0);
        report
            .best
            .as_deref()
            .filter(|&best| has_lost && best != report.played)
    }

    /// `label` names the move, and `better_mark` follows the better one where a mark shows it.
    pub fn caption(
        &self,
        label: Option<String>,
        to_play: impl ToString,
        better_mark: &str,
    ) -> String {
        let label = label.unwrap_or_default();
        let mut subject = match self.view {
            View::Question => return format!("{}\n{} to play.", self.title, to_play.to_string()),
            _ if self.moves_played == 0 => "The start.".into(),
            View::Position => format!("Move {label}."),
            View::MovesAfter(_) => format!("Up to move {label}."),
            View::BetterLine => format!("Better than {label}: {}.", self.line().join(" ")),
            View::Refutation => format!("How {label} is punished: {}.", self.line().join(" ")),
        };
        if let Some(judgement) = self.report.and_then(|report| report.judgement)
            && self.line().is_empty()
        {
            subject += &format!(" {}.", judgement.title());
        }
        if let Some(better) = self.better() {
            subject += &format!(" Better: {better}{better_mark}.");
        }
        let mut lines = vec![self.title.to_owned(), subject];
        let reasons = self.report.map(MoveReport::explanation).unwrap_or_default();
        // The font of a picture has Latin letters only, and its other words are English.
        lines.extend(reasons.iter().map(crate::words::Phrase::in_english));
        lines.join("\n")
    }
}
