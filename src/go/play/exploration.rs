//! Lines beside a Go game's moves, and the engine's view of any position.

use crate::game::{Candidate, Explorable, Note, Outlook, Problem, Standing, Turn, Variation};
use crate::go::engine::katago::{self, KataGo, Position, Query};
use crate::go::formats::annotate;
use crate::go::formats::sgf::{Node, Tree};
use crate::go::review::curve::WinCurve;
use crate::go::review::{self, DEFAULT_THRESHOLDS, Options};
use crate::go::{Analyst, GoGame, Move, Point};
use crate::input::{BadGame, limits};
use crate::output::html::tenths;
use crate::record::{Analysis, EngineInfo, Scope, Side};
use crate::text::excerpt;

/// Fewer would give one candidate.
const LEAST_VISITS: u32 = 12;
/// A move with fewer has only the network's first guess at its value.
const LEAST_CANDIDATE_VISITS: u32 = 2;

impl Explorable for GoGame {
    fn outline(&self) -> Analysis<Self> {
        let options = Options {
            thresholds: DEFAULT_THRESHOLDS,
            scope: Scope::default(),
        };
        let values = vec![None; self.moves.len()];
        review::review(self, &values, EngineInfo::none("no engine"), &options)
    }

    fn branch(&self, variation: &Variation) -> Result<Self, BadGame> {
        variation.check_start(self)?;
        let Variation { ply, moves } = variation;
        if ply + moves.len() > limits::MOVES {
            return Err(BadGame::whole("the line is longer than any game"));
        }
        let mut game = self.clone();
        let mut board = self.board_after(*ply);
        let (mut node, mut side) = (self.node_after(*ply), self.mover_at(*ply));
        game.tree.nodes[node].children.clear();
        game.moves.truncate(*ply);
        game.placements = game.placements.min(*ply);
        for name in moves {
            let refusal = |why: &dyn ToString| {
                let (name, why) = (excerpt(name, 10), why.to_string());
                BadGame::whole(format!("{name} is illegal: {why}"))
            };
            let point = self.size.parse_move(name);
            let point = point.map_err(|_| refusal(&"it is not on the board"))?;
            let played = board.play(side, point, self.rules.allows_suicide());
            played.map_err(|illegal| refusal(&illegal))?;
            node = game.tree.add(node, Node::with_move(side, point));
            game.moves.push(Move {
                side,
                point,
                edits: Vec::new(),
                node,
            });
            side = !side;
        }
        if game.moves.is_empty() {
            game.tree.root_mut().set("PL", side.letter());
        }
        Ok(game)
    }

    fn last_mover(&self) -> Option<Side> {
        Some(self.moves.last()?.side)
    }

    async fn outlook(
        &self,
        variation: &Variation,
        analyst: &Analyst,
        turn: Turn<'_>,
    ) -> Result<Outlook, Problem> {
        let branch = self.branch(variation)?;
        analyst.check(self).await?;
        // Only the game itself knows if one side moves twice here.
        let game = if variation.moves.is_empty() {
            self
        } else {
            &branch
        };
        let position = Position::of_game(game).swap_remove(branch.moves.len());
        let mover = position.mover();
        let visits = analyst.review.budget.least_visits().on(self.size).doubtful;
        let query = Query::value(position, visits.max(LEAST_VISITS)).with_ownership();
        let ask =
            async |katago: &KataGo| katago.lease(self.size, turn.number).await.ask(query).await;
        let answer = analyst.with_katago(ask).await?;

        let lead = |own: &katago::Candidate| own.value.for_mover(mover).lead.0;
        let played = branch.moves.len() - branch.placements;
        let candidate = |own: &katago::Candidate| {
            let chance = WinCurve::AMATEUR.chance(own.value.lead, played, self.size);
            Candidate {
                moves: own.moves.clone(),
                standing: Standing::new::<Self>(own.value, chance),
                damage: tenths((lead(&answer.candidates[0]) - lead(own)).max(0.0)),
            }
        };
        let searched = answer.candidates.iter().enumerate();
        let searched =
            searched.filter(|(rank, own)| *rank == 0 || own.visits >= LEAST_CANDIDATE_VISITS);
        let mut candidates = Vec::from_iter(searched.map(|(_, own)| candidate(own)));
        candidates.sort_by(|a, b| a.damage.total_cmp(&b.damage));
        let ownership = answer.ownership.iter().flat_map(|owners| owners.iter());
        Ok(Outlook {
            candidates,
            ownership: ownership.copied().map(tenths).collect(),
        })
    }

    fn notes(&self) -> Vec<Note> {
        let tree = annotate::without_review(self, true);
        let mut notes = Vec::new();
        let mut ply = 0;
        for at in tree.main_line() {
            ply += usize::from(self.moves.get(ply).is_some_and(|step| step.node == at));
            notes.extend(
                tree.nodes[at]
                    .text("C")
                    .map(|text| Note::new(ply, &[], &text)),
            );
            self.read_variations(&tree, at, ply, &mut notes);
        }
        notes.retain(|note| !note.is_empty());
        notes
    }

    fn add_variations(&mut self, lines: &[Note]) {
        for Note {
            variation: Variation { ply, moves },
            text,
        } in lines
        {
            let (mut node, mut side) = (self.node_after(*ply), self.mover_at(*ply));
            // The first child is the game itself.
            let mut skipped = 1;
            for point in moves
                .iter()
                .map_while(|name| self.size.parse_move(name).ok())
            {
                let mut children = self.tree.nodes[node].children.iter().skip(skipped);
                let known = children
                    .find(|&&child| self.move_in(&self.tree.nodes[child], side) == Some(point));
                node = match known {
                    Some(&child) => child,
                    None => self.tree.add(node, Node::with_move(side, point)),
                };
                (side, skipped) = (!side, 0);
            }
            if !text.is_empty() && !self.tree.nodes[node].has("C") {
                self.tree.nodes[node].set("C", text);
            }
        }
    }

    fn text(&self) -> String {
        let mut tree = self.tree.clone();
        annotate::add_unplayed(self, &mut tree);
        tree.root_mut().set("CA", "UTF-8");
        tree.to_string()
    }
}

impl GoGame {
    /// The node of the main line from which other moves than the one at `index` branch.
    fn node_after(&self, index: usize) -> usize {
        if let Some(last) = self.moves[..index].last() {
            return last.node;
        }
        let nodes = self.tree.main_line();
        let setup = nodes.take_while(|&at| self.tree.nodes[at].mover().is_none());
        setup.last().unwrap_or_default()
    }

    /// A move of `side`, if the node has one.
    fn move_in(&self, node: &Node, side: Side) -> Option<Option<Point>> {
        let point = node.move_point(side, self.size).ok();
        point.filter(|_| node.mover() == Some(side))
    }

    /// Adds a note for each comment and for each end of a line that leaves the main line at `node`.
    /// A line ends where its moves stop alternating.
    fn read_variations(&self, tree: &Tree, node: usize, ply: usize, notes: &mut Vec<Note>) {
        let first = self.mover_at(ply);
        let sidelines = tree.nodes[node].children.iter().skip(1).rev();
        let mut waiting = Vec::from_iter(sidelines.map(|&child| (child, 0)));
        let mut moves = Vec::new();
        while let Some((at, depth)) = waiting.pop().filter(|_| notes.len() < Note::MOST_OF_A_FILE) {
            let node = &tree.nodes[at];
            moves.truncate(depth);
            let Some(point) = self.move_in(node, if depth % 2 == 0 { first } else { !first })
            else {
                notes.push(Note::new(ply, &moves, ""));
                continue;
            };
            moves.push(self.size.name(point));
            if node.has("C") || node.children.is_empty() {
                notes.push(Note::new(ply, &moves, &node.text("C").unwrap_or_default()));
            }
            waiting.extend(node.children.iter().rev().map(|&child| (child, depth + 1)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::Overrides;
    use crate::go::formats::sgf;

    fn game(text: &str) -> GoGame {
        let tree = sgf::read(text, 1, &mut Vec::new()).unwrap();
        GoGame::from_tree(tree, Overrides::default(), Vec::new()).unwrap()
    }

    fn variation(ply: usize, moves: &str) -> Variation {
        let moves = moves.split(' ').map(Into::into).collect();
        Variation { ply, moves }
    }

    #[test]
    fn new_lines_join_the_files_own_and_leave_the_game_alone() {
        let mut own = game("(;SZ[9];B[ee]C[Centre](;W[cc];B[gg])(;W[gc]))");
        let line = |ply, moves, text| Note::new(ply, &variation(ply, moves).moves, text);
        let lines = [line(1, "G7 C3", "Sharp"), line(2, "G3 C3", "")];
        own.add_variations(&lines);
        let again = game(&own.text());
        assert_eq!(again.moves.len(), 3);
        assert_eq!(
            again.notes(),
            [&[Note::new(1, &[], "Centre")][..], &lines].concat()
        );
    }

    #[test]
    fn a_branch_names_its_illegal_move() {
        let own = game("(;SZ[9];B[ee];W[cc])");
        assert_eq!(own.branch(&variation(1, "G7 pass")).unwrap().moves.len(), 3);
        for name in ["E5", "K9"] {
            let refusal = own.branch(&variation(1, name)).unwrap_err();
            assert!(refusal.cause.starts_with(&format!("{name} is illegal")));
        }
    }
}
