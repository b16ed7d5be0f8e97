//! Playing chess against Maia or the engine.

use shakmaty::{Move, Position};

use crate::chess::Analyst;
use crate::chess::engine::maia::Maia;
use crate::chess::engine::uci::{Pool, Request};
use crate::chess::game::{ChessGame, after_move, san, side_of};
use crate::chess::rules::draws;
use crate::engine::EngineError;
use crate::game::{
    Conclusion, ENGINES_NAME, Explorable, Opponent, Problem, Reason, Sitting, Sparring, Turn,
};
use crate::input::BadGame;
use crate::record::{Header, Side};

/// Maia's favourite alone would play one game for ever, and all its moves by their chances would
/// play far below its rating. A move needs this share of the favourite's chance.
const LEAST_SHARE: f32 = 0.25;

impl Sparring for ChessGame {
    async fn reply(
        &self,
        opponent: Opponent,
        analyst: &Analyst,
        turn: Turn<'_>,
    ) -> Result<String, Problem> {
        let position = self.end();
        let choice = match opponent {
            _ if position.legal_moves().is_empty() => None,
            Opponent::Level(_) if !self.is_standard_chess() || self.is_chess960() => {
                return Err(BadGame::whole("Maia plays only standard chess").into());
            }
            Opponent::Level(rating) => {
                let maia = analyst.maia().await.ok_or(EngineError::NoMaia)?;
                maias_move(&maia, nearest_rating(rating), self)
            }
            Opponent::Engine => {
                let search = async |pool: &Pool| {
                    let budget = analyst.review.budget_for(pool).for_errors();
                    let request = Request {
                        // It has to move, also where it could claim a draw.
                        may_claim_draw: false,
                        ..Request::new(self, self.plies.len(), budget.limit, budget.cap)
                    };
                    pool.session(turn.number).search(request).await
                };
                let answer = analyst.with_pool(self, search).await?;
                answer.best_move(position)
            }
        };
        let action = choice.ok_or_else(|| BadGame::whole("the game is over"))?;
        Ok(san(position, Some(action), &after_move(position, action)).to_string())
    }

    async fn conclusion(&self, _: &Analyst, _: Turn<'_>) -> Result<Option<Conclusion>, Problem> {
        let winner = self.end().outcome().winner().map(side_of);
        Ok(reason_to_end(self).map(|reason| Conclusion::new(winner, reason)))
    }

    fn text_of_sitting(
        &self,
        ply: usize,
        sitting: &Sitting,
        conclusion: Option<&Conclusion>,
    ) -> String {
        let opponent = match sitting.opponent {
            Opponent::Level(rating) => format!("Maia-{}", nearest_rating(rating)),
            Opponent::Engine => ENGINES_NAME.into(),
        };
        let mut tags = vec![
            ("Event", "Played in gsa".into()),
            ("Date", sitting.date.replace('-', ".")),
            ("Time", sitting.time.clone()),
            (title(sitting.side), sitting.name.clone()),
            (title(!sitting.side), opponent),
        ];
        if conclusion.is_some_and(|end| end.reason == Reason::Resignation) {
            tags.push(("Termination", "Resignation".into()));
        }
        let header = Header {
            tags: tags
                .into_iter()
                .map(|(name, value)| (name.into(), value))
                .collect(),
            result: conclusion.map(|end| end.outcome),
            ..Header::default()
        };
        let game = ChessGame {
            header,
            positions: self.positions[ply..].to_vec(),
            plies: self.plies[ply..].to_vec(),
            intro: Default::default(),
            was_reviewed: false,
            ledger: Default::default(),
            control: None,
        };
        game.text()
    }
}

fn title(side: Side) -> &'static str {
    side.pick("Black", "White")
}

fn nearest_rating(wanted: i32) -> u16 {
    let ratings = Maia::ratings().into_iter();
    let nearest = ratings.min_by_key(|&rating| i32::from(rating).abs_diff(wanted));
    nearest.expect("there are nine")
}

fn maias_move(maia: &Maia, rating: u16, game: &ChessGame) -> Option<Move> {
    let opinion = maia.opinions(rating, &[&game.positions]).pop()?;
    let least = LEAST_SHARE * opinion.favourite()?.log_chance.exp();
    let mut likely = opinion.choices;
    likely.retain(|choice| choice.log_chance.exp() >= least);
    let total: f32 = likely.iter().map(|choice| choice.log_chance.exp()).sum();
    let mut left = fastrand::f32() * total;
    let drawn = likely.iter().find(|choice| {
        left -= choice.log_chance.exp();
        left <= 0.0
    });
    Some(drawn.or(likely.last())?.action)
}

/// A draw that could be claimed is taken as claimed, as on most servers.
fn reason_to_end(game: &ChessGame) -> Option<Reason> {
    let end = game.end();
    if end.is_variant_end() || end.variant_outcome().winner().is_some() {
        Some(Reason::Variant)
    } else if end.is_checkmate() {
        Some(Reason::Checkmate)
    } else if end.is_stalemate() {
        Some(Reason::Stalemate)
    } else if end.is_insufficient_material() {
        Some(Reason::InsufficientMaterial)
    } else if draws::is_threefold(game) {
        Some(Reason::Repetition)
    } else {
        (end.halfmoves() >= draws::FIFTY_MOVES).then_some(Reason::FiftyMoves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::formats::pgn;

    #[test]
    fn the_rules_end_a_game_and_not_a_move_sooner() {
        let from = |fen: &str, moves: &str| format!("[FEN \"{fen}\"]\n{moves}");
        for (text, reason) in [
            ("f3 e5 g4 Qh4#".into(), Reason::Checkmate),
            ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".into(), Reason::Repetition),
            (
                from("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6"),
                Reason::Stalemate,
            ),
            (
                from("7k/8/8/8/8/8/1r6/K7 w - - 0 1", "Kxb2"),
                Reason::InsufficientMaterial,
            ),
            (
                from("7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2"),
                Reason::FiftyMoves,
            ),
        ] {
            let mut game = pgn::read(&format!("{text} *"), 1).unwrap();
            assert_eq!(reason_to_end(&game), Some(reason));
            game.plies.pop();
            game.positions.pop();
            assert_eq!(reason_to_end(&game), None);
        }
    }
}
