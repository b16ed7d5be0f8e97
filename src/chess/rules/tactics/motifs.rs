//! Naming the means by which a line wins. Each motif must bear fruit within the line.

use shakmaty::{Bitboard, Color, Position, Rank, Role, Square, attacks};

use super::men::Man;
use super::sequence::Sequence;
use crate::chess::rules::material::value;

/// In the order in which they explain a line best.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Motif {
    BackRankMate,
    HangingPiece(Man),
    Fork(Vec<Man>),
    Skewer { front: Man, back: Man },
    DiscoveredAttack { attacker: Man, target: Man },
    TrappedPiece(Man),
    Deflection { defender: Man, guarded: Square },
    Pin { pinned: Man, pinner: Man },
    Promotion(Square),
}

#[derive(Clone, Debug)]
pub struct Found {
    pub motif: Motif,
    /// The winner's ply on which it shows.
    pub ply: usize,
}

/// A line up to where its point has been made.
pub struct Tactic<'a> {
    pub line: &'a Sequence,
    pub winner: Color,
    pub plies: usize,
    /// The line may stop short of it.
    pub ends_in_mate: bool,
}

impl Tactic<'_> {
    pub fn motifs(&self) -> Vec<Found> {
        let finders: [fn(&Self, usize) -> Option<Motif>; 9] = [
            Self::back_rank_mate,
            Self::hanging_piece,
            Self::fork,
            Self::skewer,
            Self::discovered_attack,
            Self::trapped_piece,
            Self::deflection,
            Self::pin,
            Self::promotion,
        ];
        let first_find = |finder: fn(&Self, usize) -> Option<Motif>| {
            self.own_plies(0).find_map(|ply| {
                Some(Found {
                    motif: finder(self, ply)?,
                    ply,
                })
            })
        };
        finders.into_iter().filter_map(first_find).collect()
    }

    /// The winner's, from ply `first` on.
    pub(super) fn own_plies(&self, first: usize) -> impl Iterator<Item = usize> {
        self.line
            .plies_of(self.winner)
            .filter(move |ply| (first..self.plies).contains(ply))
    }

    /// The man who has just played `ply`.
    pub(super) fn mover(&self, ply: usize) -> Option<Man> {
        Man::at(self.line.board(ply + 1), self.line.moves[ply].to())
    }

    /// The man whom `ply` captures, if the line gets that far.
    pub(super) fn victim(&self, ply: usize) -> Option<Man> {
        let action = self
            .line
            .moves
            .get(ply)
            .filter(|action| action.is_capture() && ply < self.plies)?;
        Man::at(self.line.board(ply), action.to())
    }

    fn is_last(&self, ply: usize) -> bool {
        ply + 1 >= self.plies
    }

    /// The king is walled in by his own men, and checked along his rank.
    fn back_rank_mate(&self, ply: usize) -> Option<Motif> {
        let end = &self.line.positions[ply + 1];
        let rank = Bitboard::from_rank(end.turn().relative_rank(Rank::First));
        let king = end
            .our(Role::King)
            .first()
            .filter(|&king| rank.contains(king))?;
        let ahead = attacks::king_attacks(king) & !rank;
        let is_walled_in = (ahead & !end.us()).is_empty();
        (is_walled_in && (end.checkers() & rank).any() && end.is_checkmate())
            .then_some(Motif::BackRankMate)
    }

    fn hanging_piece(&self, ply: usize) -> Option<Motif> {
        let victim = self
            .victim(ply)
            .filter(|victim| ply < 2 && victim.role != Role::Pawn)?;
        let before = ply.checked_sub(1).map(|before| self.line.moves[before]);
        let is_recapture = before.is_some_and(|before| {
            before.to() == victim.square && before.capture().map_or(0, value) >= victim.importance()
        });
        let is_kept = self.ends_in_mate || self.is_last(ply);
        let is_lost_back = self.victim(ply + 1).is_some() && self.victim(ply + 2).is_none();
        (victim.is_undefended(self.line.board(ply)) && !is_recapture && is_kept && !is_lost_back)
            .then_some(Motif::HangingPiece(victim))
    }

    fn fork(&self, ply: usize) -> Option<Motif> {
        let board = self.line.board(ply + 1);
        let forker = self
            .mover(ply)
            .filter(|forker| forker.role != Role::King && !forker.is_in_danger(board))?;
        let attacked =
            board.attacks_from(forker.square) & board.by_color(!self.winner) & !board.pawns();
        let mut targets: Vec<Man> = Man::all(board, attacked).collect();
        targets.retain(|target| {
            let strikes_back = forker.attackers(board).contains(target.square);
            target.importance() > forker.importance()
                || target.is_undefended(board) && !strikes_back
        });
        targets.sort_by_key(|target| std::cmp::Reverse(target.importance()));
        let mut victims = self
            .own_plies(ply + 1)
            .filter_map(|later| self.victim(later));
        let bears_fruit =
            victims.any(|victim| targets.iter().any(|target| target.role == victim.role));
        (targets.len() > 1 && bears_fruit).then_some(Motif::Fork(targets))
    }

    fn trapped_piece(&self, ply: usize) -> Option<Motif> {
        let victim = self.victim(ply + 2)?;
        let reply = self.line.moves[ply + 1];
        let square = if reply.to() == victim.square {
            reply.from()?
        } else {
            victim.square
        };
        let position = &self.line.positions[ply + 1];
        let trapped = Man::at(position.board(), square)?;
        trapped
            .is_trapped(position)
            .then_some(Motif::TrappedPiece(trapped))
    }

    /// The reply is forced, and leaves unguarded the square that the next move strikes on.
    fn deflection(&self, ply: usize) -> Option<Motif> {
        let [lure, reply, blow] = *self.line.moves[..self.plies].get(ply..)?.first_chunk()?;
        let defender = Man::at(self.line.board(ply + 1), reply.from()?)?;
        let guarded = blow.to();
        let is_forced = reply.to() == lure.to() || self.line.positions[ply + 1].is_check();
        let is_a_trade = lure
            .capture()
            .is_some_and(|taken| value(taken) >= value(reply.role()) && reply.role() != Role::King);
        let was_guarded = self
            .line
            .board(ply + 1)
            .attacks_from(defender.square)
            .contains(guarded);
        let is_guarded = self
            .line
            .board(ply + 2)
            .attacks_from(reply.to())
            .contains(guarded);
        // A greater man would be worth taking even if he were guarded.
        let striker = Man::at(self.line.board(ply + 2), blow.from()?)?;
        let needs_it = blow.is_promotion()
            || blow
                .capture()
                .is_some_and(|taken| value(taken) <= striker.importance());
        let is_elsewhere = guarded != lure.to() && guarded != reply.to();
        (is_forced && !is_a_trade && was_guarded && !is_guarded && needs_it && is_elsewhere)
            .then_some(Motif::Deflection { defender, guarded })
    }

    fn promotion(&self, ply: usize) -> Option<Motif> {
        let action = self.line.moves[ply];
        action.is_promotion().then(|| Motif::Promotion(action.to()))
    }
}
