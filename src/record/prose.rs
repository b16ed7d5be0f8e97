//! An analysis in a player's words, for the terminal and for comments inside a game.

use super::{Analysis, Estimate, Kind, MoveReport, Side};
use crate::text::counted;

impl Estimate {
    /// "3k on the kgs scale (likely 5k to 1k)", where there is an estimate.
    pub fn sentence(&self) -> Option<String> {
        let speed = self
            .speed
            .as_ref()
            .map(|speed| format!(" {speed}"))
            .unwrap_or_default();
        let interval = self
            .interval
            .as_ref()
            .map(|interval| format!(" (80% likely {interval})"))
            .unwrap_or_default();
        Some(format!(
            "{} on the {}{speed} scale{interval}",
            self.label.as_ref()?,
            self.scale.as_ref()?
        ))
    }
}

impl Analysis {
    /// The engine, its budget, the way of judging, and the range if there is one.
    pub fn method(&self) -> String {
        let range = self
            .scope
            .moves
            .map(|range| format!(", partial: {range}"))
            .unwrap_or_default();
        let side = self
            .scope
            .side
            .map(|side| format!(", {side}'s moves only"))
            .unwrap_or_default();
        format!("{}, {}{range}{side}", self.engine, self.classification)
    }

    /// "Black (Ann, 3k)".
    pub fn player_title(&self, side: Side) -> String {
        let player = &self.players[side];
        let level = player
            .stated_rank
            .clone()
            .or_else(|| player.stated_rating.map(|rating| rating.to_string()));
        let known: Vec<String> = player.name.iter().cloned().chain(level).collect();
        if known.is_empty() {
            side.to_string()
        } else {
            format!("{side} ({})", known.join(", "))
        }
    }

    /// A faulty move with what it cost.
    pub fn costly_move(&self, report: &MoveReport) -> String {
        let label = self.move_label(report);
        match (self.game, report.eval_before, report.eval) {
            (Kind::Chess, Some(before), Some(after)) => {
                format!(
                    "{label}{} ({before} → {after})",
                    report.judgement.map_or("", |judgement| judgement.symbol())
                )
            }
            _ => format!("move {label} ({:.1} points)", report.loss.unwrap_or(0.0)),
        }
    }

    /// One side's figures: a headline, then details.
    pub fn side_summary(&self, side: Side) -> Vec<String> {
        let player = &self.players[side];
        let figures: Vec<String> = [
            player
                .accuracy
                .map(|accuracy| format!("accuracy {accuracy:.1}%")),
            player
                .gss
                .map(|gss| format!("Go Strength Score (GSS) {gss:.0} of 10000")),
            player
                .mean_point_loss
                .map(|loss| format!("{loss:.1} points lost a move")),
            player
                .acpl
                .map(|loss| format!("{loss:.0} centipawns lost a move")),
        ]
        .into_iter()
        .flatten()
        .collect();
        if figures.is_empty() {
            let why = if self.scope.includes(side) {
                "no moves to score"
            } else {
                "not reviewed"
            };
            return vec![format!("{}: {why}", self.player_title(side))];
        }
        let partial = if self.partial { " (partial)" } else { "" };
        let mut lines = vec![format!(
            "{}: {}{partial}",
            self.player_title(side),
            figures.join(", ")
        )];

        let brilliant = player.brilliant.filter(|&count| count > 0);
        let counts = [
            (player.inaccuracies, "inaccuracy"),
            (player.mistakes, "mistake"),
            (player.blunders, "blunder"),
            (brilliant, "brilliant move"),
        ];
        lines.push(
            counts
                .into_iter()
                .filter_map(|(count, noun)| Some(counted(count?, noun)))
                .collect::<Vec<_>>()
                .join(", "),
        );
        if let Some(weakest) = player.phases.weakest() {
            let phases: Vec<String> = player
                .phases
                .known()
                .map(|(phase, accuracy)| format!("{} {accuracy:.0}%", phase.key()))
                .collect();
            lines.push(format!(
                "Weakest phase: {} ({})",
                weakest.key(),
                phases.join(", ")
            ));
        }
        let costliest: Vec<String> = player
            .costliest
            .iter()
            .filter_map(|&index| Some(self.costly_move(self.moves.get(index)?)))
            .collect();
        if !costliest.is_empty() {
            lines.push(format!("Costliest: {}", costliest.join(", ")));
        }
        lines.extend(
            player
                .estimate
                .sentence()
                .map(|sentence| format!("Played like {sentence}")),
        );
        lines
    }
}
