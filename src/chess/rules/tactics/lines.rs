//! The motifs of ranks, files and diagonals.

use shakmaty::{Position, attacks};

use super::men::Man;
use super::motifs::{Motif, Tactic};

impl Tactic<'_> {
    /// A greater man steps off a line, and the one behind him falls.
    pub(super) fn skewer(&self, ply: usize) -> Option<Motif> {
        let line = self.line;
        let back = self.victim(ply + 2)?;
        let (reply, blow) = (line.moves[ply + 1], line.moves[ply + 2]);
        let front = Man::at(line.board(ply + 1), reply.from()?)?;
        let is_in_line = attacks::between(blow.from()?, back.square).contains(front.square);
        let is_skewer = is_in_line
            && reply.to() != back.square
            && front.importance() > back.importance()
            && back.is_in_danger(line.board(ply + 2))
            && !line.positions[ply + 3].is_checkmate();
        is_skewer.then_some(Motif::Skewer { front, back })
    }

    /// The move opens a line on the king, or on a man who then falls.
    pub(super) fn discovered_attack(&self, ply: usize) -> Option<Motif> {
        let line = self.line;
        let action = line.moves[ply];
        let vacated = action.from().filter(|_| !action.is_castle())?;
        let after = &line.positions[ply + 1];
        let board = after.board();
        if let Some(attacker) = Man::all(board, after.checkers().without(action.to())).next() {
            let target = Man::at(board, board.king_of(after.turn())?)?;
            return Some(Motif::DiscoveredAttack { attacker, target });
        }
        let target = self.victim(ply + 2)?;
        let attacker = Man::at(board, line.moves[ply + 2].from()?)?;
        let is_uncovered = attacks::between(attacker.square, target.square).contains(vacated)
            && attacker.square != action.to()
            && Man::at(board, target.square) == Some(target);
        is_uncovered.then_some(Motif::DiscoveredAttack { attacker, target })
    }

    /// A man who shields his king cannot take what the move offers him, or cannot flee and falls.
    pub(super) fn pin(&self, ply: usize) -> Option<Motif> {
        let board = self.line.board(ply + 1);
        let mover = self.mover(ply)?;
        for pinned in Man::all(board, board.by_color(!self.winner)) {
            let Some(pinner) = pinned.pinner(board) else {
                continue;
            };
            let cannot_take = mover.attackers(board).contains(pinned.square)
                && !attacks::aligned(pinner.square, pinned.square, mover.square)
                && (mover.importance() > pinned.importance() || mover.is_undefended(board));
            let cannot_flee = pinned.is_in_danger(board)
                && self
                    .own_plies(ply + 1)
                    .filter_map(|later| self.victim(later))
                    .any(|victim| victim.role == pinned.role);
            if cannot_take || cannot_flee {
                return Some(Motif::Pin { pinned, pinner });
            }
        }
        None
    }
}
