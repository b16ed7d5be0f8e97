//! Asking the engine which moves of a position are right, and how each wrong one is punished.

use shakmaty::Position;
use shakmaty::variant::VariantPosition;

use crate::chess::engine::uci::{EngineLine, Limit, Request, Session};
use crate::chess::game::{after_move, legal_line, san, san_move, side_of};
use crate::chess::review::budget::Budget;
use crate::chess::review::judgement::Change;
use crate::chess::review::search::Search;
use crate::coach::homework::{Ask, Grade};
use crate::engine::EngineError;
use crate::record::{Side, WhiteScore};

/// How much deeper than the review the last search goes, and how many times its nodes.
const EXTRA_DEPTH: u32 = 4;
const NODES_FACTOR: u64 = 8;
/// Every legal move is searched to this depth at most.
const DEPTH_OF_ALL_MOVES: u32 = 9;

// In win percent, behind the best move.
/// An answer stands alone when every other move is so far behind.
const CLEAR_GAP: f64 = 12.0;
const EQUAL: f64 = 3.0;
/// Lichess's inaccuracy, and its mistake.
const SAFE: f64 = 5.0;
const PASSABLE: f64 = 10.0;
/// These are the mover's own chances.
const WINNING: f64 = 70.0;
/// In a won position, a move that keeps so many centipawns more stands alone too.
const CLEAR_CENTIPAWNS: i32 = 200;

/// A mate of so many moves is the answer even where other moves win too.
const LONGEST_SHORT_MATE: u32 = 3;
/// Up to this length, mates are worked out from the rules.
const LONGEST_PROVEN_MATE: u32 = 2;
const MOST_ASKS: usize = 4;
const PLIES_OF_A_REPLY: usize = 3;

/// The move to find in a position.
pub struct Choice {
    pub line: Vec<String>,
    pub score: WhiteScore,
    pub equals: Vec<String>,
    /// Those of the other searched moves that are no mistake, with the equals.
    pub passable: Vec<String>,
}

pub struct Examiner<'a> {
    session: Session<'a>,
    budget: Budget,
}

impl<'a> Examiner<'a> {
    pub fn new(search: &Search<'a>) -> Examiner<'a> {
        Examiner {
            session: search.pool.session(search.turn),
            budget: search.budget,
        }
    }

    async fn lines(
        &mut self,
        request: &Request,
        budget: Budget,
        lines: usize,
    ) -> Result<Vec<EngineLine>, EngineError> {
        let request = Request {
            lines: lines as u8,
            limit: budget.limit,
            cap: budget.cap,
            ..request.clone()
        };
        Ok(self.session.search(request).await?.lines)
    }

    /// So many plies beyond what the review gives an error.
    fn deeper(&self, plies: u32) -> Budget {
        let limit = match self.budget.for_errors().limit {
            Limit::Depth(depth) => Limit::Depth(depth + plies),
            Limit::Nodes(nodes) => Limit::Nodes(nodes.saturating_mul(NODES_FACTOR)),
        };
        Budget::fixed(limit, self.budget.cap.map(|cap| 2 * cap))
    }

    pub async fn only_move(&mut self, request: &Request) -> Result<Option<Choice>, EngineError> {
        let (position, mut choice) = (&request.position, None);
        // Most positions fail at the first of these, which is cheap.
        for budget in [self.budget.shallower(), self.deeper(EXTRA_DEPTH)] {
            choice = match &self.lines(request, budget, 2).await?[..] {
                [best, second, ..] if stands_alone(position, best, second) => alone(position, best),
                _ => return Ok(None),
            };
        }
        Ok(choice)
    }

    /// The best of `count` moves, or the `favourite` if it is as good.
    pub async fn good_moves(
        &mut self,
        request: &Request,
        count: usize,
        favourite: Option<&str>,
    ) -> Result<Option<Choice>, EngineError> {
        let position = &request.position;
        let lines = &self.lines(request, self.deeper(EXTRA_DEPTH), count).await?;
        let within = |most: f64| {
            let own = lines
                .iter()
                .filter(move |line| gap(position, &lines[0], line) < most);
            own.filter_map(|line| alone(position, line))
        };
        let mate = |score| moves_to_mate(score, side_of(position.turn()));
        let shortest = lines.first().and_then(|best| mate(best.score));
        let mut good = Vec::from_iter(within(EQUAL).filter(|own| mate(own.score) == shortest));
        let Some(place) = good
            .iter()
            .position(|own| favourite.is_none_or(|name| own.line[0] == name))
        else {
            return Ok(None);
        };
        let mut choice = good.remove(place);
        choice
            .equals
            .extend(good.into_iter().map(|own| own.line[0].clone()));
        choice.passable.extend(
            within(PASSABLE)
                .map(|own| own.line[0].clone())
                .filter(|name| *name != choice.line[0]),
        );
        Ok(Some(choice))
    }

    /// The move `expected`, if it is clearly the best. The position may be won already.
    pub async fn next_move(
        &mut self,
        request: &Request,
        expected: &str,
    ) -> Result<Option<Choice>, EngineError> {
        let position = &request.position;
        let lines = self.lines(request, self.deeper(0), 2).await?;
        let best = match &lines[..] {
            [best, second, ..]
                if stands_alone(position, best, second) || wins_more(best, second) =>
            {
                best
            }
            [only] => only,
            _ => return Ok(None),
        };
        let mut choice = alone(position, best);
        // Of several short mates, the engine may name any.
        if let Some(own) = &mut choice
            && let Some(equal) = own.equals.iter_mut().find(|name| *name == expected)
        {
            let first = std::mem::replace(equal, own.line[0].clone());
            own.line = vec![first];
        }
        Ok(choice.filter(|own| own.line[0] == expected))
    }

    /// For the `first` move of the `line`, and for the solver's next ones while each is clearly best.
    /// A first move that is nearly as good gets the grade `near_miss`.
    pub async fn asks(
        &mut self,
        mut request: Request,
        line: &[String],
        first: &Choice,
        near_miss: Grade,
    ) -> Result<Vec<Ask>, EngineError> {
        let mut asks = vec![self.ask(&request, first, near_miss).await?];
        for (ply, expected) in line
            .iter()
            .enumerate()
            .step_by(2)
            .skip(1)
            .take(MOST_ASKS - 1)
        {
            for name in &line[ply - 2..ply] {
                match san_move(&request.position, name) {
                    Some(action) => request.play(action),
                    None => return Ok(asks),
                }
            }
            match self.next_move(&request, expected).await? {
                Some(choice) => asks.push(self.ask(&request, &choice, Grade::Wrong).await?),
                None => break,
            }
        }
        Ok(asks)
    }

    async fn ask(
        &mut self,
        request: &Request,
        choice: &Choice,
        near_miss: Grade,
    ) -> Result<Ask, EngineError> {
        let position = &request.position;
        let mut budget = self.budget.for_errors();
        if let Limit::Depth(depth) = &mut budget.limit {
            *depth = DEPTH_OF_ALL_MOVES.min(*depth);
        }
        let lines = self
            .lines(request, budget, position.legal_moves().len())
            .await?;
        let mut ask = Ask::default();
        for line in &lines {
            let Some((name, reply)) = reply_to(position, line, &choice.line[0]) else {
                continue;
            };
            // A shallow search may not yet see how good the answer is.
            let loss = gap(position, &lines[0], line).max(loss(position, choice.score, line.score));
            let [own, wanted] = [line.score, choice.score]
                .map(|score| moves_to_mate(score, side_of(position.turn())));
            let grade = match near_miss {
                _ if own.is_some() && own <= wanted => Grade::Equal,
                // It may meet the goal in its own way.
                Grade::Wrong
                    if wanted.is_none() && name.contains('x') && is_winning(position, line) =>
                {
                    Grade::Fair
                }
                Grade::Wrong => Grade::Wrong,
                _ if wanted.is_some() && loss < PASSABLE => Grade::Fair,
                _ if loss < SAFE => near_miss,
                _ if loss < PASSABLE || choice.passable.contains(&name) => Grade::Fair,
                _ => Grade::Wrong,
            };
            ask.add(name, grade, reply);
        }
        ask.accept(choice.equals.clone());
        ask.guesses.remove(&choice.line[0]);
        Ok(ask)
    }
}

fn loss(position: &VariantPosition, before: WhiteScore, after: WhiteScore) -> f64 {
    let mover = side_of(position.turn());
    Change {
        mover,
        before,
        after,
    }
    .win_percent_loss()
}

fn gap(position: &VariantPosition, best: &EngineLine, other: &EngineLine) -> f64 {
    loss(position, best.score, other.score)
}

fn stands_alone(position: &VariantPosition, best: &EngineLine, second: &EngineLine) -> bool {
    let mate = |line: &EngineLine| moves_to_mate(line.score, side_of(position.turn()));
    match mate(best) {
        Some(..=LONGEST_PROVEN_MATE) => true,
        Some(moves) if moves <= LONGEST_SHORT_MATE => {
            mate(second).is_none_or(|other| other > moves + 1)
        }
        _ => gap(position, best, second) >= CLEAR_GAP,
    }
}

fn is_winning(position: &VariantPosition, line: &EngineLine) -> bool {
    line.score.win_percent_for(side_of(position.turn())).0 >= WINNING
}

fn wins_more(best: &EngineLine, second: &EngineLine) -> bool {
    matches!((best.score, second.score), (WhiteScore::Cp(one), WhiteScore::Cp(other)) if (one - other).abs() >= CLEAR_CENTIPAWNS)
}

pub fn moves_to_mate(score: WhiteScore, winner: Side) -> Option<u32> {
    match score {
        WhiteScore::Mate(moves) if score.mating_side() == Some(winner) => {
            Some(moves.unsigned_abs())
        }
        _ => None,
    }
}

/// Whether the side that has just moved mates in so many further `moves`, whatever the defence.
fn is_mated_within(position: &VariantPosition, moves: u32) -> bool {
    let all = |position: &VariantPosition| {
        let position = position.clone();
        position
            .legal_moves()
            .into_iter()
            .map(move |action| after_move(&position, action))
    };
    let loses =
        |defence: VariantPosition| all(&defence).any(|next| is_mated_within(&next, moves - 1));
    position.is_checkmate() || moves > 0 && !position.is_stalemate() && all(position).all(loses)
}

/// The line's move, whose only equals are the other shortest mates. An engine may overlook those.
fn alone(position: &VariantPosition, best: &EngineLine) -> Option<Choice> {
    let line = Vec::from_iter(legal_line(position, &best.moves).map(|step| step.san.to_string()));
    let answer = line.first()?;
    let length = moves_to_mate(best.score, side_of(position.turn()))
        .filter(|&moves| moves <= LONGEST_PROVEN_MATE);
    let mates = position.legal_moves().into_iter().filter_map(|action| {
        let next = after_move(position, action);
        is_mated_within(&next, length?.saturating_sub(1))
            .then(|| san(position, Some(action), &next).to_string())
    });
    Some(Choice {
        equals: mates.filter(|name| name != answer).collect(),
        line,
        score: best.score,
        passable: Vec::new(),
    })
}

/// The line's first move, and what follows it until the solver would play the `answer` after all.
fn reply_to(
    position: &VariantPosition,
    line: &EngineLine,
    answer: &str,
) -> Option<(String, Vec<String>)> {
    let secret = san_move(position, answer).map(|action| (action.role(), action.to()));
    let steps = legal_line(position, &line.moves)
        .enumerate()
        .take(1 + PLIES_OF_A_REPLY);
    let mut names = steps
        .take_while(|(ply, step)| {
            *ply != 2 || secret != Some((step.action.role(), step.action.to()))
        })
        .map(|(_, step)| step.san.to_string());
    let name = names.next()?;
    let mut reply = Vec::from_iter(names);
    // The opponent has the last word.
    if reply.len() == 2 {
        reply.pop();
    }
    Some((name, reply))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::formats::pgn;

    #[test]
    fn every_mate_in_two_is_right() {
        let game = pgn::read("[FEN \"7k/8/2p5/8/8/8/R7/1R4K1 w - - 0 1\"]\n\n*", 1).unwrap();
        let best = EngineLine {
            score: WhiteScore::Mate(2),
            moves: vec!["b1b7".into()],
        };
        assert_eq!(alone(game.start(), &best).unwrap().equals, ["Ra7"]);
    }
}
