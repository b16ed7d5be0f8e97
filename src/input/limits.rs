//! The largest game that gsa reads. Each limit lies well above real files.

/// One game's text, after decompression.
pub const GAME_BYTES: usize = 16 << 20;
/// Main-line moves in Go, plies in chess.
pub const MOVES: usize = 4_000;
pub const SGF_NODES: usize = 1_000_000;
pub const SGF_VALUES: usize = 3_000_000;
/// Kinds of property in one node. Searching among them takes quadratic time.
pub const SGF_PROPERTIES: usize = 200;
pub const SGF_NESTING: usize = 50_000;
pub const PGN_NESTING: usize = 1_000;
pub const PGN_TAGS: usize = 1_000;
/// Text that may stand before the first game; a file with more is not a game file.
pub const LEADING_TEXT_BYTES: usize = 1 << 20;
/// How far to look for the next game after text that is none.
pub const SKIPPED_BYTES: usize = 64 << 20;
/// All that one archive unpacks to, with the archives in it.
pub const ARCHIVE_BYTES: u64 = 4 << 30;
pub const ARCHIVE_FILES: usize = 1_000_000;
/// Archives within each other.
pub const ARCHIVE_NESTING: usize = 3;
/// The memory that an xz stream may ask for. `xz -9` needs a quarter of it.
pub const XZ_KILOBYTES: u32 = 256 << 10;
/// A reply that is read whole, such as a month of a player's games.
pub const REPLY_BYTES: u64 = 256 << 20;
/// A file that is dropped on the page of `gsa open`, which holds it in memory.
pub const UPLOAD_BYTES: usize = 256 << 20;
