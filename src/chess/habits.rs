//! Each tag of a chess error, in a coach's words.

use crate::record::Habit;

pub const HABITS: &[Habit] = &[
    Habit::new(
        "allows_hanging_piece",
        "Hanging pieces",
        "leave pieces hanging",
    ),
    Habit::new(
        "misses_hanging_piece",
        "Missed free pieces",
        "overlook pieces that are free to take",
    ),
    Habit::new("allows_fork", "Allowed forks", "walk into forks"),
    Habit::new("misses_fork", "Missed forks", "miss forks"),
    Habit::new("allows_pin", "Allowed pins", "lose material to pins"),
    Habit::new("misses_pin", "Missed pins", "miss wins by a pin"),
    Habit::new("allows_skewer", "Allowed skewers", "walk into skewers"),
    Habit::new("misses_skewer", "Missed skewers", "miss skewers"),
    Habit::new(
        "allows_discovered_attack",
        "Allowed discovered attacks",
        "allow discovered attacks",
    ),
    Habit::new(
        "misses_discovered_attack",
        "Missed discovered attacks",
        "miss discovered attacks",
    ),
    Habit::new(
        "allows_trapped_piece",
        "Trapped pieces",
        "get pieces trapped",
    ),
    Habit::new(
        "misses_trapped_piece",
        "Missed traps",
        "miss chances to trap a piece",
    ),
    Habit::new(
        "allows_deflection",
        "Allowed deflections",
        "let defenders be drawn away",
    ),
    Habit::new(
        "misses_deflection",
        "Missed deflections",
        "miss chances to draw a defender away",
    ),
    Habit::new(
        "allows_promotion",
        "Allowed promotions",
        "let pawns promote",
    ),
    Habit::new("misses_promotion", "Missed promotions", "miss promotions"),
    Habit::new(
        "allows_back_rank_mate",
        "Weak back rank",
        "allow back-rank mates",
    ),
    Habit::new(
        "misses_back_rank_mate",
        "Missed back-rank mates",
        "miss back-rank mates",
    ),
    Habit::new("allows_mate", "Allowed mates", "allow forced mates"),
    Habit::new("misses_mate", "Missed mates", "miss forced mates"),
    Habit::new(
        "allows_material",
        "Lost material",
        "lose material in short sequences",
    ),
    Habit::new(
        "misses_material",
        "Missed material",
        "miss sequences that win material",
    ),
    Habit::new(
        "miscounts_exchange",
        "Miscounted exchanges",
        "miscount exchanges",
    ),
    Habit::new("wrong_trade", "Wrong trades", "make the wrong trade"),
    Habit::new("allows_stalemate", "Stalemates", "allow stalemate"),
    Habit::new(
        "allows_perpetual_check",
        "Allowed perpetual checks",
        "allow perpetual check",
    ),
    Habit::new(
        "misses_perpetual_check",
        "Missed perpetual checks",
        "miss a saving perpetual check",
    ),
    Habit::new(
        "allows_king_attack",
        "Exposed king",
        "let your king be driven about",
    ),
    Habit::new(
        "misses_king_attack",
        "Missed attacks on the king",
        "miss strong checks",
    ),
    Habit::new(
        "allows_capture",
        "Allowed captures",
        "allow strong captures",
    ),
    Habit::new("misses_capture", "Missed captures", "miss strong captures"),
    Habit::new("allows_tempo", "Chased pieces", "let your pieces be chased"),
    Habit::new(
        "misses_tempo",
        "Missed threats",
        "miss chances to chase a piece",
    ),
    Habit::new(
        "allows_passed_pawn",
        "Allowed passed pawns",
        "let passed pawns run",
    ),
    Habit::new(
        "misses_passed_pawn",
        "Unpushed passed pawns",
        "fail to push passed pawns",
    ),
    Habit::new(
        "allows_castling",
        "Allowed castling",
        "let the other king castle to safety",
    ),
    Habit::new("misses_castling", "Late castling", "put off castling"),
    Habit::new(
        "allows_repetition",
        "Repetitions",
        "repeat the position when winning",
    ),
    Habit::new(
        "allows_fifty_moves",
        "Fifty-move draws",
        "let fifty moves run out",
    ),
    Habit::new("ignores_threat", "Ignored threats", "ignore threats"),
    Habit::new(
        "misses_defence",
        "Missed defences",
        "miss the defence to a threat",
    ),
    Habit::new("allows_threat", "Allowed threats", "allow strong threats"),
    Habit::new("misses_threat", "Unmade threats", "miss strong threats"),
    Habit::new(
        "misses_recapture",
        "Wrong recaptures",
        "take back with the wrong piece",
    ),
    Habit::new("allows_bind", "Pinned pieces", "let your pieces be pinned"),
    Habit::new("misses_bind", "Unmade pins", "miss useful pins"),
    Habit::new(
        "weakens_king",
        "Weakened shelter",
        "weaken the pawns around your king",
    ),
    Habit::new(
        "removes_defender",
        "Deserted king",
        "take defenders away from your king",
    ),
    Habit::new("loses_castling", "Lost castling", "give up castling"),
    Habit::new(
        "misses_development",
        "Slow development",
        "leave pieces at home",
    ),
    Habit::new(
        "early_queen",
        "Early queen",
        "bring the queen out too early",
    ),
    Habit::new(
        "loses_time",
        "Lost time",
        "move one piece twice in the opening",
    ),
    Habit::new("allows_centre", "Lost centre", "give up the centre"),
    Habit::new(
        "misses_centre",
        "Neglected centre",
        "fail to fight for the centre",
    ),
    Habit::new(
        "misses_pawn_break",
        "Missed pawn breaks",
        "miss pawn breaks",
    ),
    Habit::new("blocks_piece", "Blocked pieces", "block your own pieces"),
    Habit::new(
        "misplaces_piece",
        "Pieces out of play",
        "put pieces out of play",
    ),
    Habit::new("allows_shut_in", "Shut-in pieces", "let pieces be shut in"),
    Habit::new(
        "allows_invasion",
        "Allowed invasions",
        "let pieces into your position",
    ),
    Habit::new(
        "misses_active_piece",
        "Passive pieces",
        "leave pieces passive",
    ),
    Habit::new("misses_open_file", "Idle rooks", "leave open files unused"),
    Habit::new("weakens_pawns", "Weak pawns", "weaken your pawns"),
    Habit::new(
        "trades_when_behind",
        "Trading when behind",
        "trade when you are behind",
    ),
    Habit::new("misses_trade", "Missed trades", "miss good trades"),
    Habit::new(
        "loses_opposition",
        "The opposition",
        "give up the opposition",
    ),
    Habit::new(
        "leaves_square",
        "The square of the pawn",
        "leave the square of a passed pawn",
    ),
    Habit::new(
        "allows_active_king",
        "Their active king",
        "let the other king in",
    ),
    Habit::new(
        "misses_active_king",
        "Passive king",
        "leave your king passive in endings",
    ),
    Habit::new(
        "allows_mate_threat",
        "Allowed mate threats",
        "allow threats of mate",
    ),
    Habit::new(
        "misses_mate_threat",
        "Missed mate threats",
        "miss threats of mate",
    ),
    Habit::new(
        "allows_double_attack",
        "Allowed double attacks",
        "allow double attacks",
    ),
    Habit::new(
        "misses_double_attack",
        "Missed double attacks",
        "miss double attacks",
    ),
    Habit::new(
        "allows_line_up",
        "Pieces in line",
        "line up your pieces for an attack",
    ),
    Habit::new(
        "misses_line_up",
        "Missed line attacks",
        "miss attacks on pieces in line",
    ),
    Habit::new(
        "loses_control",
        "Unguarded squares",
        "stop guarding important squares",
    ),
    Habit::new(
        "misses_prevention",
        "Missed prevention",
        "fail to stop your opponent's plans",
    ),
    Habit::new("allows_open_file", "Lost files", "give up open files"),
    Habit::new(
        "allows_trade",
        "Allowed queen trades",
        "allow the queens to be traded",
    ),
    Habit::new(
        "allows_pawn_break",
        "Allowed pawn breaks",
        "allow pawn breaks",
    ),
    Habit::new("misses_space", "Unused space", "miss chances to gain space"),
];
