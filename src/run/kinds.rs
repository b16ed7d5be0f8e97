//! The one place that asks which game it is. Past here, code is generic over `Game`.

use std::rc::Rc;

use super::copies::Copies;
use super::entry::Entry;
use super::job::{Done, Job, Task};
use super::runtime::block_on;
use super::selection::{Omission, Reading};
use super::settings::{EngineSettings, ReviewSettings, Settings};
use super::sieve::Sieve;
use crate::chess::formats::pgn;
use crate::chess::{self, ChessGame};
use crate::coach::homework::REPERTOIRE;
use crate::collection::book::Repertoire;
use crate::collection::tree::{Continuation, Tree};
use crate::engine::{EngineError, Services, install, locate};
use crate::game::{Collectable, Explorable, Game, GameRecord, Problem, Turn};
use crate::go::formats::{servers, sgf};
use crate::go::{self, GoGame, Overrides};
use crate::input::{BadGame, Format, Playable, RawGame};
use crate::output::json_line;
use crate::record::{BySide, Kind, Measures, Origin, Side, WarningCode, saved_kind};

/// How many moves of 19x19 Go are reviewed in the time of one ply of chess.
const GO_MOVES_A_PLY: f64 = 8.0;

pub enum AnyEntry {
    Go(Box<Entry<GoGame>>),
    Chess(Box<Entry<ChessGame>>),
}

impl AnyEntry {
    /// From one game's bytes, in any format, to a checked game.
    pub fn parse(raw: &RawGame, origin: Origin, reading: Reading) -> Result<AnyEntry, BadGame> {
        let mut warnings = Vec::new();
        let text = raw.decode(&mut warnings);
        let tree = match raw.format {
            Format::Sgf => sgf::read(&text, raw.line, &mut warnings)?,
            Format::Gib => servers::read_gib(&text, raw.line)?,
            Format::Ngf => servers::read_ngf(&text, raw.line, &mut warnings)?,
            Format::Ugf => servers::read_ugf(&text, raw.line)?,
            Format::Pgn => {
                let mut game = salvage(pgn::playable(&text, raw.line)?, reading)?;
                game.header.warnings.splice(..0, warnings);
                return Ok(AnyEntry::Chess(Entry::new(origin, game).into()));
            }
            Format::Json => {
                let entry = AnyEntry::from_json(&text);
                let entry = entry.map_err(|bad| BadGame::at(raw.line, bad.cause))?;
                return Ok(entry.with_overrides(reading.overrides));
            }
        };
        let game = salvage(
            GoGame::playable(tree, reading.overrides, warnings)?,
            reading,
        )?;
        Ok(AnyEntry::Go(Entry::new(origin, game).into()))
    }

    pub fn from_json(line: &str) -> Result<AnyEntry, BadGame> {
        Ok(match saved_kind(line).map_err(BadGame::whole)? {
            Kind::Go => AnyEntry::Go(Entry::from_json(line)?.into()),
            Kind::Chess => AnyEntry::Chess(Entry::from_json(line)?.into()),
        })
    }

    /// Another komi or other rules make another game of a saved one.
    fn with_overrides(mut self, overrides: Overrides) -> AnyEntry {
        if let AnyEntry::Go(entry) = &mut self {
            let game = &mut entry.game;
            let saved = (game.komi, game.rules);
            game.komi = overrides.komi.unwrap_or(game.komi);
            game.rules = overrides.rules.unwrap_or(game.rules);
            entry.saved.take_if(|_| (game.komi, game.rules) != saved);
        }
        self
    }

    /// `name` is "chess", or a Go board's size and any handicap, as in "go-19-4".
    pub fn empty_board(name: &str) -> Option<AnyEntry> {
        if name == "chess" {
            let game = pgn::read("[Event \"?\"]\n*", 1).ok()?;
            return Some(AnyEntry::Chess(Entry::new(Origin::default(), game).into()));
        }
        let board = name.strip_prefix("go-")?;
        let (size, handicap) = board.split_once('-').unwrap_or((board, "0"));
        let (size, handicap) = (go::Size::parse(size)?, handicap.parse().ok()?);
        if handicap > 1 {
            size.handicap_points(handicap)?;
        }
        let tree =
            go::play::Scoresheet::new(size, go::rules::count::Terms::for_play(handicap)).tree;
        let game = GoGame::from_tree(tree, Overrides::default(), Vec::new()).ok()?;
        Some(AnyEntry::Go(Entry::new(Origin::default(), game).into()))
    }

    pub fn kind(&self) -> Kind {
        match self {
            AnyEntry::Go(_) => Kind::Go,
            AnyEntry::Chess(_) => Kind::Chess,
        }
    }

    /// That of the selected player, unless both are wanted.
    pub fn side(&self) -> Option<Side> {
        match self {
            AnyEntry::Go(entry) => entry.side,
            AnyEntry::Chess(entry) => entry.side,
        }
    }

    pub fn without_review(mut self) -> AnyEntry {
        match &mut self {
            AnyEntry::Go(entry) => entry.saved = None,
            AnyEntry::Chess(entry) => entry.saved = None,
        }
        self
    }

    /// With the names that a user has given the players in saved JSON.
    pub fn with_names(mut self, names: &BySide<Option<String>>) -> AnyEntry {
        let header = match &mut self {
            AnyEntry::Go(entry) => entry.game.header_mut(),
            AnyEntry::Chess(entry) => entry.game.header_mut(),
        };
        for side in Side::BOTH {
            header.players[side].rename(names[side].clone());
        }
        self
    }

    pub fn has_notes(&self) -> bool {
        match self {
            AnyEntry::Go(entry) => !entry.game.notes().is_empty(),
            AnyEntry::Chess(entry) => !entry.game.notes().is_empty(),
        }
    }

    /// A line of saved JSON with no verdict on any move.
    pub fn outline_json(&self) -> String {
        match self {
            AnyEntry::Go(entry) => json_line(&entry.outline()),
            AnyEntry::Chess(entry) => json_line(&entry.outline()),
        }
    }

    pub fn origin(&self) -> &Origin {
        match self {
            AnyEntry::Go(entry) => &entry.origin,
            AnyEntry::Chess(entry) => &entry.origin,
        }
    }

    pub fn is_saved(&self) -> bool {
        match self {
            AnyEntry::Go(entry) => entry.saved.is_some(),
            AnyEntry::Chess(entry) => entry.saved.is_some(),
        }
    }

    /// Whether its review needs neither an engine nor Maia.
    pub(super) fn is_instant(&self, settings: &Settings) -> bool {
        let chess = &settings.review.chess;
        let needs_nothing = chess.evals == chess::Evals::Embedded && chess.maia == Some(false);
        let review = &settings.review;
        let is_ready = match self {
            AnyEntry::Go(entry) => entry.saved_for(review).is_some(),
            AnyEntry::Chess(entry) => needs_nothing || entry.saved_for(review).is_some(),
        };
        // Another scale may need either for a saved game.
        is_ready && !(self.is_saved() && review.demands.has_scale)
    }

    /// In proportion to the time that its review takes.
    pub(super) fn work_size(&self, settings: &Settings) -> f64 {
        match self {
            _ if self.is_instant(settings) => 0.0,
            AnyEntry::Go(entry) => {
                let share = entry.game.size.area() as f64 / go::Size::STANDARD.area() as f64;
                share * entry.game.move_count() as f64
            }
            AnyEntry::Chess(entry) => GO_MOVES_A_PLY * entry.game.move_count() as f64,
        }
    }

    /// Who plays each side, by the place among the selected people.
    pub(super) fn people(&self) -> BySide<Option<usize>> {
        match self {
            AnyEntry::Go(entry) => entry.people,
            AnyEntry::Chess(entry) => entry.people,
        }
    }

    pub(super) fn pass(&mut self, sieve: &mut Sieve, place: &Origin) -> Result<bool, Omission> {
        match self {
            AnyEntry::Go(entry) => sieve.admit(entry, place),
            AnyEntry::Chess(entry) => sieve.admit(entry, place),
        }
    }

    pub(super) fn add_to(&self, copies: &mut Copies, place: &Origin, review: &ReviewSettings) {
        match self {
            AnyEntry::Go(entry) => copies.add(entry, place, review),
            AnyEntry::Chess(entry) => copies.add(entry, place, review),
        }
    }

    pub(super) fn prepare<J: Job>(&self) {
        match self {
            AnyEntry::Go(entry) => J::prepare(entry),
            AnyEntry::Chess(entry) => J::prepare(entry),
        }
    }
}

/// The game if it is whole, or if the user wants the moves before its fault.
fn salvage<G: Game>(playable: Playable<G>, reading: Reading) -> Result<G, BadGame> {
    let Playable { mut game, fault } = playable;
    let Some(mut fault) = fault else {
        return Ok(game);
    };
    if game.move_count() == 0 {
        return Err(fault);
    }
    if !reading.salvages {
        fault.cause += "; --salvage reviews the moves before it";
        return Err(fault);
    }
    let message = format!("{fault}; took the moves before it, so the figures are partial");
    game.header_mut()
        .warnings
        .push(WarningCode::GameSalvaged.with(message));
    Ok(game)
}

/// Each game's engines. None starts before a game needs it, and all stay until they are closed.
pub struct Analysts {
    pub go: go::Analyst,
    chess: chess::Analyst,
    pub services: Rc<Services>,
}

impl Analysts {
    pub fn new(settings: &Settings) -> Analysts {
        let Settings {
            engines, review, ..
        } = settings;
        let services = Rc::new(engines.services());
        Analysts {
            go: go::Analyst::new(engines.go.clone(), review.go, services.clone()),
            chess: chess::Analyst::new(engines.chess.clone(), review.chess, services.clone()),
            services,
        }
    }

    /// The same engines for a job with other settings.
    pub fn reviewing(&self, review: &ReviewSettings) -> Analysts {
        Analysts {
            go: self.go.reviewing(review.go),
            chess: self.chess.reviewing(review.chess),
            services: self.services.clone(),
        }
    }

    pub async fn work<J: Job>(
        &self,
        job: &J,
        entry: &AnyEntry,
        settings: &Settings,
        turn: Turn<'_>,
    ) -> Result<Done<J::Value>, Problem> {
        match entry {
            AnyEntry::Go(entry) => {
                job.work_on_go(&Task {
                    entry,
                    analyst: &self.go,
                    settings,
                    turn,
                })
                .await
            }
            AnyEntry::Chess(entry) => {
                job.work(&Task {
                    entry,
                    analyst: &self.chess,
                    settings,
                    turn,
                })
                .await
            }
        }
    }

    /// Ends the engines and waits for them.
    pub async fn close(&self) {
        self.chess.close().await;
        self.go.close().await;
    }

    /// For a command with one piece of `work`, after which the engines end.
    pub fn block_on<T>(&self, work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
        block_on(async {
            let result = work.await;
            self.close().await;
            result
        })
    }
}

/// The name of every theme, in either game.
pub fn theme_names() -> Vec<&'static str> {
    let mut names = [ChessGame::HABITS, GoGame::HABITS]
        .map(crate::coach::theme_names)
        .concat();
    names.push(REPERTOIRE);
    names.sort_unstable();
    names.dedup();
    names
}

/// Adds one game of a repertoire's file, with all its variations.
pub fn add_to_repertoire(books: &mut Repertoire, raw: &RawGame) -> Result<(), BadGame> {
    let text = raw.decode(&mut Vec::new());
    match raw.format {
        Format::Pgn => {
            chess::teaching::repertoire::add_chapter(books, &pgn::read(&text, raw.line)?)
        }
        Format::Sgf => {
            let tree = sgf::read(&text, raw.line, &mut Vec::new())?;
            Side::BOTH
                .into_iter()
                .try_for_each(|side| go::teaching::joseki::add_dictionary(&mut books[side], &tree))
        }
        _ => Err(BadGame::whole("it is neither PGN nor SGF")),
    }
}

/// In the order in which `gsa setup` takes them: the quicker first.
pub const KINDS: [Kind; 2] = [Kind::Chess, Kind::Go];

/// A report on each of the game's engines, or what is wrong with it.
pub async fn set_up_engines(
    kind: Kind,
    force: bool,
    with_katago: bool,
) -> Vec<Result<String, EngineError>> {
    match kind {
        Kind::Go => vec![go::set_up_engine(force, with_katago).await],
        Kind::Chess => chess::set_up(force).await,
    }
}

/// What `set_up_engines` would install for these `settings`, by its game and its name.
pub fn missing_engines(settings: &EngineSettings) -> Vec<(Kind, &'static str)> {
    let EngineSettings { chess, go, .. } = settings;
    let has_stockfish = chess.command.is_some() || locate::stockfish().is_some();
    let has_network =
        go.command.is_some() || go.network.is_some() || locate::small_network(None).is_some();
    let all = [
        (has_stockfish, Kind::Chess, "Stockfish"),
        (install::maia::is_at_hand(), Kind::Chess, "Maia"),
        (has_network, Kind::Go, "the Go network"),
    ];
    let missing = all.into_iter().filter(|(is_there, ..)| !is_there);
    missing.map(|(_, kind, name)| (kind, name)).collect()
}

/// What an opening tree calls the board that a user calls `text`.
pub fn board_name(text: &str) -> Option<String> {
    ChessGame::board_name(text).or_else(|| GoGame::board_name(text))
}

/// What professionals play in a corner after `moves`, if it is their `board`.
pub fn joseki(board: &str, moves: &str) -> Option<Result<Vec<Continuation>, String>> {
    let is_known = go::teaching::joseki::professionals().boards.contains(board);
    is_known.then(|| go::teaching::joseki::continuations(moves))
}

pub fn continuations(tree: &Tree, board: &str, moves: &str) -> Result<Vec<Continuation>, String> {
    if GoGame::board_name(board).is_some() {
        GoGame::continuations(tree, board, moves)
    } else {
        ChessGame::continuations(tree, board, moves)
    }
}

/// The extension of the file that this game's review is written to.
pub(super) fn annotated_extension(raw: &RawGame) -> &'static str {
    let is_chess = match raw.format {
        Format::Sgf | Format::Gib | Format::Ngf | Format::Ugf => false,
        Format::Pgn => true,
        Format::Json => saved_kind(&String::from_utf8_lossy(&raw.bytes)) == Ok(Kind::Chess),
    };
    if is_chess { "pgn" } else { "sgf" }
}

/// Whether it is a sound game that gsa has not annotated.
pub fn is_unreviewed(raw: &RawGame) -> bool {
    match AnyEntry::parse(raw, Origin::default(), Reading::default()) {
        Ok(entry) if entry.is_saved() => false,
        Ok(AnyEntry::Go(entry)) => !entry.game.was_reviewed(),
        Ok(AnyEntry::Chess(entry)) => !entry.game.was_reviewed,
        Err(_) => false,
    }
}
