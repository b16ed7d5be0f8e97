//! Lines beside a chess game's moves, and the engine's view of any position.

use indexmap::IndexMap;
use shakmaty::Position;

use super::game::{ChessGame, legal_line, side_of};
use super::judgement::Change;
use super::pgn::{self, Writer};
use super::review::{self, Evaluations, Options};
use super::tactics::Sequence;
use super::uci::{EngineLine, Pool, Request};
use super::{Analyst, ReviewSettings, notes, our_tags};
use crate::game::{
    Annotations, Candidate, Explorable, Outlook, Problem, Standing, Turn, Variation,
};
use crate::input::BadGame;
use crate::output::html::tenths;
use crate::record::{Analysis, EngineInfo, Scope, Side, UNPLAYED_TITLE};

const CANDIDATES: u8 = 3;
const MOST_CANDIDATE_PLIES: usize = 10;

impl Explorable for ChessGame {
    fn outline(&self) -> Analysis<Self> {
        let usual = ReviewSettings::default();
        let options = Options {
            classification: usual.classification,
            divider: usual.divider,
            scope: Scope::default(),
        };
        let engine = EngineInfo::none("no engine");
        review::review(self, &Evaluations::new(self), engine, &options)
    }

    fn branch(&self, variation: &Variation) -> Result<Self, BadGame> {
        variation.check_start(self)?;
        let mut game = self.clone();
        game.header.result = None;
        game.plies.truncate(variation.ply);
        game.positions.truncate(variation.ply + 1);
        for name in &variation.moves {
            pgn::play(&mut game, name).map_err(BadGame::whole)?;
        }
        Ok(game)
    }

    fn last_mover(&self) -> Option<Side> {
        Some(self.mover(self.plies.len().checked_sub(1)?))
    }

    async fn outlook(
        &self,
        variation: &Variation,
        analyst: &Analyst,
        turn: Turn<'_>,
    ) -> Result<Outlook, Problem> {
        let game = self.branch(variation)?;
        let position = game.end();
        if position.legal_moves().is_empty() {
            return Ok(Outlook::default());
        }
        let search = async |pool: &Pool| {
            let budget = analyst.review.budget_for(pool);
            let request = Request {
                lines: CANDIDATES,
                ..Request::new(&game, game.plies.len(), budget.limit, budget.cap)
            };
            pool.session(turn.number).search(request).await
        };
        let answer = analyst.with_pool(&game, search).await?;
        let candidate = |line: &EngineLine| {
            let moves = legal_line(position, &line.moves).take(MOST_CANDIDATE_PLIES);
            let change = Change {
                mover: side_of(position.turn()),
                before: answer.lines[0].score,
                after: line.score,
            };
            let chance = line.score.win_percent_for(Side::White);
            Candidate {
                moves: moves.map(|step| step.san.to_string()).collect(),
                standing: Standing::new::<Self>(line.score, chance),
                damage: tenths(change.win_percent_loss().max(0.0)),
            }
        };
        Ok(Outlook {
            candidates: answer.lines.iter().map(candidate).collect(),
            ownership: Vec::new(),
        })
    }

    fn annotations(&self) -> Annotations {
        let words = |comment: &str| pgn::without_commands(comment).trim().to_owned();
        let mut annotations = Annotations {
            comments: vec![words(&notes::peoples_intro(self, "").comment)],
            variations: Vec::new(),
        };
        let all = notes::peoples_notes(self, &vec![""; self.plies.len()]);
        for (ply, notes) in all.into_iter().enumerate() {
            annotations.comments.push(words(&notes.comment));
            for text in notes.variations {
                let start = &self.positions[ply];
                let line = Sequence::new(start, pgn::main_line(start, &text));
                let moves = (0..line.moves.len()).map(|ply| line.san(ply)).collect();
                annotations.variations.push(Variation { ply, moves });
            }
        }
        annotations
    }

    fn add_variations(&mut self, variations: &[Variation]) {
        for (index, ply) in self.plies.iter_mut().enumerate() {
            let own = variations.iter().filter(|own| own.ply == index);
            for (first, rest) in by_first_move(own.map(|own| &own.moves[..])) {
                ply.notes.variations.push(movetext(first, rest));
            }
        }
    }

    fn text(&self) -> String {
        let mut writer = Writer::default();
        writer.comment(&self.intro.comment);
        for (ply, positions) in self.plies.iter().zip(self.positions.windows(2)) {
            writer.ply(&positions[0], ply.action, &positions[1]);
            ply.notes.nags.iter().for_each(|&nag| writer.nag(nag));
            writer.comment(&ply.notes.comment);
            for moves in &ply.notes.variations {
                if !writer.variation(&positions[0], moves) {
                    writer.comment(moves);
                }
            }
        }
        if let Some(rest) = &self.header.unplayed {
            writer.comment(&format!("{UNPLAYED_TITLE} {rest}"));
        }
        writer.finish_under(our_tags::plain(self).into_iter(), self.result_text())
    }
}

/// What is left of the `lines` after each first move.
fn by_first_move<'a>(
    lines: impl IntoIterator<Item = &'a [String]>,
) -> IndexMap<&'a str, Vec<&'a [String]>> {
    let mut groups: IndexMap<&str, Vec<_>> = IndexMap::new();
    for (first, rest) in lines.into_iter().filter_map(<[String]>::split_first) {
        groups.entry(first).or_default().push(rest);
    }
    groups
}

/// One line that starts with `first`, with the others in brackets where they part from it.
fn movetext(first: &str, mut sequels: Vec<&[String]>) -> String {
    let mut text = first.to_owned();
    loop {
        let mut groups = by_first_move(sequels).into_iter();
        let Some((next, rest)) = groups.next() else {
            return text;
        };
        text += &format!(" {next}");
        for (other, rest) in groups {
            text += &format!(" ({})", movetext(other, rest));
        }
        sequels = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn variation(ply: usize, moves: &str) -> Variation {
        let moves = moves.split(' ').map(Into::into).collect();
        Variation { ply, moves }
    }

    #[test]
    fn lines_that_share_a_start_are_nested_beside_the_files_own() {
        let mut game = pgn::read("1. e4 e5 {Solid} (1... e6) 2. Nf3 *", 1).unwrap();
        let lines = ["c5 Nf3 d6", "c5 c3 d5", "d5"].map(|moves| variation(1, moves));
        game.add_variations(&lines);
        let text = game.text().replace('\n', " ");
        let expected = "{ Solid } ( 1... e6 ) ( 1... c5 2. Nf3 ( 2. c3 d5 ) 2... d6 ) ( 1... d5 )";
        assert!(text.contains(expected), "{text}");
    }

    #[test]
    fn a_branch_names_its_illegal_move() {
        let game = pgn::read("1. e4 e5 2. Nf3 *", 1).unwrap();
        assert_eq!(game.branch(&variation(1, "c5 Nc3")).unwrap().san(2), "Nc3");
        let refusal = game.branch(&variation(1, "c5 Nc4")).unwrap_err();
        assert!(refusal.cause.contains("2. Nc4"), "{refusal}");
        assert!(game.branch(&variation(4, "c5")).is_err());
    }
}
