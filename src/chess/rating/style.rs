//! What a chess player's moves show without an engine: openings, habits, loose pieces and clock use.

use shakmaty::{Bitboard, Board, Color, File, Move, Position, Square, attacks};

use crate::chess::ChessGame;
use crate::chess::brilliant::value;
use crate::math::{deviation, mean, mix};
use crate::rating::features::MoveFeatures;
use crate::rating::speed::{Speed, TimeControl};
use crate::record::{BySide, Side};

const MOST_PLIES: usize = 160;
const OPENING_PLIES: usize = 20;

pub fn features(game: &ChessGame) -> BySide<MoveFeatures> {
    let mut sides = BySide::from_fn(|_| MoveFeatures {
        patterns: Vec::with_capacity(512),
        ..MoveFeatures::default()
    });
    let mut exposed = exposure(game.start().board());
    for index in 0..game.plies.len().min(MOST_PLIES) {
        let exposed_before =
            std::mem::replace(&mut exposed, exposure(game.positions[index + 1].board()));
        if let Some(action) = game.plies[index].action {
            note_move(
                &mut sides[game.mover(index)],
                game,
                index,
                action,
                [exposed_before, exposed],
            );
        }
    }
    let stated = game.header.tag("TimeControl").and_then(TimeControl::parse);
    let control = stated.unwrap_or(TimeControl::USUAL);
    for side in Side::BOTH {
        let own = &mut sides[side];
        own.speed = Some(control.speed());
        own.features = vec![
            (own.moves as f64).ln_1p(),
            control.duration().ln(),
            f64::from(control.increment > 0.0),
        ];
        own.features.extend(
            [Speed::Bullet, Speed::Blitz, Speed::Classical]
                .map(|speed| f64::from(speed == control.speed())),
        );
        own.features.extend(
            stated
                .and_then(|control| clock_use(game, side, control))
                .unwrap_or_default(),
        );
    }
    sides
}

/// The men that are attacked and undefended, or attacked by a lesser one.
fn exposure(board: &Board) -> Bitboard {
    // What each colour's pawns attack, then with the minor pieces, with the rooks, and with all.
    let reach = [Color::Black, Color::White].map(|colour| {
        let (own, all) = (board.by_color(colour), board.occupied());
        let of = |men: Bitboard, attacks: fn(Square, Bitboard) -> Bitboard| {
            (men & own)
                .into_iter()
                .fold(Bitboard::EMPTY, |sum, square| sum | attacks(square, all))
        };
        let ahead = (board.pawns() & own).shift(colour.fold_wb(8, -8));
        let pawns = ahead.without(File::A).shift(-1) | ahead.without(File::H).shift(1);
        let minors = pawns
            | of(board.knights(), |square, _| attacks::knight_attacks(square))
            | of(board.bishops(), attacks::bishop_attacks);
        let rooks = minors | of(board.rooks(), attacks::rook_attacks);
        [
            pawns,
            minors,
            rooks,
            rooks
                | of(board.queens(), attacks::queen_attacks)
                | of(board.kings(), |square, _| attacks::king_attacks(square)),
        ]
    });
    let of = |men: Bitboard, own: [Bitboard; 4], theirs: [Bitboard; 4]| {
        let by_lesser =
            theirs[0] & !board.pawns() | theirs[1] & board.rooks() | theirs[2] & board.queens();
        men & !board.kings() & (theirs[3] & !own[3] | by_lesser)
    };
    of(board.black(), reach[0], reach[1]) | of(board.white(), reach[1], reach[0])
}

fn note_move(
    own: &mut MoveFeatures,
    game: &ChessGame,
    index: usize,
    action: Move,
    exposed: [Bitboard; 2],
) {
    let (before, after) = (&game.positions[index], &game.positions[index + 1]);
    let (mover, board) = (before.turn(), after.board());
    let square = |square: Square| mover.fold_wb(square, square.flip_vertical()) as u64;
    let dearest = |board: &Board, men: Bitboard| {
        men.into_iter()
            .filter_map(|at| board.role_at(at))
            .map(value)
            .max()
            .unwrap_or(0) as u64
    };
    let previous = index
        .checked_sub(1)
        .and_then(|previous| game.plies[previous].action);
    let own_previous = index
        .checked_sub(2)
        .and_then(|previous| game.plies[previous].action);

    let (role, from, to) = (
        action.role() as u64,
        action.from().map_or(0, square),
        square(action.to()),
    );
    let (taken, checks) = (
        action.capture().map_or(0, |role| role as u64),
        u64::from(after.is_check()),
    );
    let number = u64::from(before.fullmoves().get());
    let stage = [4, 8, 12, 18, 26, 40]
        .into_iter()
        .filter(|&start| number > start)
        .count() as u64;
    let threatened = dearest(before.board(), exposed[0] & before.us());
    let on_offer = dearest(before.board(), exposed[0] & before.them());
    let left_loose = dearest(board, exposed[1] & after.them());
    let threatens = dearest(board, exposed[1] & after.us());
    let lands_loose = u64::from(exposed[1].contains(action.to()));
    let is_recapture = u64::from(
        previous.is_some_and(|previous| previous.is_capture() && previous.to() == action.to()),
    );
    let moves_again =
        u64::from(own_previous.is_some_and(|previous| Some(previous.to()) == action.from()));
    let own_men = |men: Bitboard| {
        let men = men & after.them();
        mover.fold_wb(men, men.flip_vertical()).0
    };

    own.moves += 1;
    own.note(0, [role, from, to, taken.min(1), stage / 2]);
    own.note(1, [role, to, stage]);
    own.note(
        2,
        [
            role,
            taken,
            checks,
            lands_loose,
            is_recapture,
            moves_again,
            stage,
        ],
    );
    own.note(3, [threatened, left_loose, taken, checks]);
    own.note(4, [on_offer, taken, threatens, lands_loose, stage / 3]);
    if let Some(previous) = previous {
        own.note(5, [previous.role() as u64, square(previous.to()), role, to]);
    }
    if let Some(previous) = own_previous {
        own.note(6, [previous.role() as u64, square(previous.to()), role, to]);
    }
    if index < OPENING_PLIES {
        let men = [
            board.white(),
            board.pawns(),
            board.knights(),
            board.bishops(),
            board.rooks(),
            board.queens(),
            board.occupied(),
        ];
        own.note(7, men.map(|men| mix(men.0)));
        own.note(
            8,
            [
                own_men(board.pawns()),
                own_men(board.knights()),
                own_men(board.bishops()),
                role,
                to,
            ]
            .map(mix),
        );
    } else {
        let pieces = crate::chess::division::pieces(board) as u64;
        let home = (own_men(!board.pawns()) & 0xff).count_ones().into();
        own.note(9, [role, to / 8, from / 8, pieces / 3, home]);
    }
}

/// How fast the opening was, how much time a move took later and how unevenly. Each is near zero
/// for a usual player, which is also what a game without clocks gets.
fn clock_use(game: &ChessGame, side: Side, control: TimeControl) -> Option<[f64; 3]> {
    let own = (0..game.plies.len()).filter(|&index| game.mover(index) == side);
    let clocks: Vec<f64> = own.map_while(|index| game.plies[index].clock).collect();
    let share = |pair: &[f64]| {
        (((pair[0] - pair[1] + control.increment).max(0.0) + 0.5) / control.duration() * 120.0).ln()
    };
    let shares: Vec<f64> = clocks.windows(2).map(share).collect();
    let (opening, later) = shares.split_at_checked(7)?;
    Some([
        mean(opening.iter().copied())? + 0.4,
        mean(later.iter().copied())? - 0.3,
        deviation(&shares)? - 0.9,
    ])
}
