//! Lines beside a chess game's moves, and the engine's view of any position.

use std::mem;

use indexmap::IndexMap;
use shakmaty::Position;
use shakmaty::variant::VariantPosition;

use crate::chess::engine::uci::{EngineLine, Pool, Request};
use crate::chess::formats::pgn::{self, Lexer, Token, Writer};
use crate::chess::formats::{notes, our_tags};
use crate::chess::game::{ChessGame, legal_line, side_of};
use crate::chess::review::judgement::Change;
use crate::chess::review::{self, Evaluations, Options};
use crate::chess::rules::tactics::Sequence;
use crate::chess::{Analyst, ReviewSettings};
use crate::game::{Candidate, Explorable, Note, Outlook, Problem, Standing, Turn, Variation};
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

    fn notes(&self) -> Vec<Note> {
        let comment = |ply: usize, text: &str| Note::new(ply, &[], &pgn::without_commands(text));
        let mut all = vec![comment(0, &notes::peoples_intro(self, "").comment)];
        let theirs = notes::peoples_notes(self, &vec![""; self.plies.len()]);
        for (ply, notes) in theirs.into_iter().enumerate() {
            all.push(comment(ply + 1, &notes.comment));
            for text in notes.variations {
                read_variation(&self.positions[ply], ply, &text, &mut all);
            }
        }
        all.retain(|note| !note.is_empty());
        all
    }

    fn add_variations(&mut self, lines: &[Note]) {
        for (index, ply) in self.plies.iter_mut().enumerate() {
            let own = Vec::from_iter(lines.iter().filter(|line| line.variation.ply == index));
            let commented = Vec::from_iter(
                own.iter()
                    .map(|line| with_comments(&line.variation.moves, &own)),
            );
            for (first, rest) in by_first_move(commented.iter().map(Vec::as_slice)) {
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

/// Adds a note for each comment and for each end of a line in the movetext of a variation.
fn read_variation(start: &VariantPosition, ply: usize, text: &str, notes: &mut Vec<Note>) {
    let mut lexer = Lexer::new(text);
    let mut names: Vec<String> = Vec::new();
    let mut outer = Vec::new();
    let mut ends = Vec::new();
    while let Ok(Some(token)) = lexer.token() {
        match token {
            Token::Word(word) => names.push(word.into()),
            Token::Comment(comment) if !names.is_empty() => {
                ends.push((names.clone(), pgn::without_commands(comment).to_string()))
            }
            Token::Open => {
                // The line so far comes first, so that it stays the main one.
                ends.push((names.clone(), String::new()));
                outer.push(names.clone());
                names.pop();
            }
            Token::Close => ends.push((
                mem::replace(&mut names, outer.pop().unwrap_or_default()),
                String::new(),
            )),
            _ => {}
        }
    }
    ends.push((names, String::new()));
    for (names, comment) in ends
        .into_iter()
        .take(Note::MOST_OF_A_FILE.saturating_sub(notes.len()))
    {
        let line = Sequence::new(start, pgn::main_line(start, &names.join(" ")));
        let moves = Vec::from_iter((0..line.moves.len()).map(|ply| line.san(ply)));
        notes.push(Note::new(ply, &moves, &comment));
    }
}

/// Each of the `moves`, followed by the words that any of the `lines` has on it.
fn with_comments(moves: &[String], lines: &[&Note]) -> Vec<String> {
    let commented = |count: usize| {
        let own = lines
            .iter()
            .find(|line| !line.text.is_empty() && line.variation.moves == moves[..count]);
        let comment = own.map(|line| format!(" {{{}}}", line.text.replace('}', ")")));
        moves[count - 1].clone() + &comment.unwrap_or_default()
    };
    (1..=moves.len()).map(commented).collect()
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
        let lines = [
            ("c5", "Sharp}"),
            ("c5 Nf3 d6", ""),
            ("c5 c3 d5", "Even"),
            ("d5", ""),
        ];
        let lines = lines.map(|(moves, text)| Note::new(1, &variation(1, moves).moves, text));
        game.add_variations(&lines);
        let text = game.text().replace('\n', " ");
        let expected =
            "( 1... e6 ) ( 1... c5 { Sharp) } 2. Nf3 ( 2. c3 d5 { Even } ) 2... d6 ) ( 1... d5 )";
        assert!(text.contains(expected), "{text}");
        let notes = pgn::read(&game.text(), 1).unwrap().notes();
        assert!(notes.contains(&Note::new(2, &[], "Solid")));
        assert!(
            lines[1..].iter().all(|line| notes.contains(line)),
            "{notes:?}"
        );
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
