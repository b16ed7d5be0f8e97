//! From a chess fact to the catalogue's message for it.

use shakmaty::Role;

use super::fact::{Fact, Kind, Stance};
use crate::chess::rules::tactics::{Man, role_name};
use crate::record::{self, Aspect, Scene, Side};
use crate::words::{Phrase, all_of, message};

impl record::Fact for Fact {
    fn tag(&self) -> String {
        self.tag.to_string()
    }

    fn aspect(&self) -> Aspect {
        match (self.tag.stance, self.tag.kind) {
            (Stance::Misses, Kind::Poison) => Aspect::MissedDetail,
            (_, Kind::Poison | Kind::WeakensKing) => Aspect::Detail,
            (Stance::Misses, _) => Aspect::Missed,
            (Stance::Allows, _) | (_, Kind::MiscountsExchange) => Aspect::Allowed,
            (_, Kind::WorsensPosition) => Aspect::Standing,
            (Stance::Own, _) => Aspect::Cause,
        }
    }

    fn is_concrete(&self) -> bool {
        self.gain.is_some() || self.mate_in.is_some()
    }

    fn line(&self) -> &[String] {
        &self.line
    }

    fn sentence(&self, scene: &Scene) -> Phrase {
        let man = |place: usize| self.men.get(place).copied().map(man).unwrap_or_default();
        let own = scene
            .message(format!("chess-{}", self.tag))
            .with("form", self.form.map_or("other", Into::into))
            .with("line", Phrase::san(self.told_line(scene)))
            .with(
                "answer",
                Phrase::san(self.line.get(1).map_or("", String::as_str)),
            )
            .with(
                "blow",
                Phrase::san(self.line.last().map_or("", String::as_str)),
            )
            .with("spoils", self.spoils())
            .with("piece", man(0))
            .with("second", man(1))
            .with("pieces", all_of((0..self.men.len()).map(man)))
            .with("square", self.squares.last().map_or("", String::as_str))
            .with("count", self.mate_in.unwrap_or_default());
        if own.is_in_catalogue() {
            return own;
        }
        let frame = match (self.tag.stance, self.won.is_empty()) {
            (Stance::Misses, true) => "chess-misses-deed",
            (Stance::Misses, false) => "chess-misses-gain",
            (_, true) => "chess-allows-deed",
            (_, false) => "chess-allows-gain",
        };
        let deed = own.called(format!("chess-deed-{}", self.tag.kind));
        own.called(frame).with("deed", deed)
    }
}

impl Fact {
    fn told_line(&self, scene: &Scene) -> String {
        let moves = &self.line[..self.told_plies.unwrap_or(usize::MAX).min(self.line.len())];
        match self.tag.stance {
            Stance::Misses => numbered(scene.number, scene.mover, moves),
            // A threat belongs to no move.
            _ if self.tag.kind == Kind::IgnoresThreat => moves.join(" "),
            _ => numbered_after(scene, moves),
        }
    }

    /// "a rook for a pawn".
    fn spoils(&self) -> Phrase {
        match (&*self.won, &*self.given) {
            ("R", "N" | "B") => message("chess-exchange"),
            (won, "") if self.regains => message("chess-spoils-back").with("won", men(won)),
            (won, "") => men(won),
            (won, given) => {
                let both = message("chess-spoils-for").with("won", men(won));
                both.with("given", men(given))
            }
        }
    }
}

/// The `moves` that answer the scene's, as in "21... Nf6 22. Qxc6".
pub fn numbered_after(scene: &Scene, moves: &[String]) -> String {
    numbered(
        scene.number.saturating_add(scene.mover.pick(1, 0)),
        !scene.mover,
        moves,
    )
}

fn numbered(mut number: u32, mut side: Side, moves: &[String]) -> String {
    let mut words = Vec::new();
    for san in moves {
        if side == Side::White || words.is_empty() {
            words.push(format!("{number}{}", side.pick("...", ".")));
        }
        words.push(san.clone());
        number = number.saturating_add(side.pick(1, 0));
        side = !side;
    }
    words.join(" ")
}

fn man(man: Man) -> Phrase {
    let id = if man.role == Role::King {
        "chess-king"
    } else {
        "chess-man"
    };
    let named = message(id).with("role", role_name(man.role));
    named.with("square", man.square.to_string())
}

/// From their letters, the dearest first.
fn men(letters: &str) -> Phrase {
    let phrase = |own: Role| match letters.matches(own.upper_char()).count() {
        0 => None,
        1 if own == Role::Queen => Some(message("chess-queen")),
        count => Some(
            message("chess-men")
                .with("role", role_name(own))
                .with("count", count),
        ),
    };
    all_of(Role::ALL.into_iter().rev().filter_map(phrase))
}
