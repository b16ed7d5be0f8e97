//! From one game to what it tells a coach about each of its wanted sides.

use tracing::{info, warn};

use super::entry::Entry;
use super::job::{Done, Job, Task};
use super::players::{self, SidePlayer};
use super::rate::RatedSides;
use super::review::{self, RatedAnalysis};
use super::settings::Settings;
use crate::coach::{Class, Performance, Setting, Split};
use crate::collection::book::{Authority, Book, Departure, Repertoire};
use crate::game::{Game, Problem};
use crate::input::people::{Account, People, Seat};
use crate::output::html::{Collection, GameData, PackedGame};
use crate::rating::Model;
use crate::record::{Analysis, Ending, Identity, Side};
use crate::text::{counted, listed};

/// One wanted side of one game.
pub struct CoachedSide {
    pub player: SidePlayer,
    pub performance: Performance,
}

struct CoachedGame<G: Game> {
    analysis: Analysis<G>,
    sides: Vec<CoachedSide>,
}

async fn coach<G: Game>(task: &Task<'_, G>) -> Result<CoachedGame<G>, Problem> {
    let entry = task.entry;
    let RatedAnalysis {
        analysis,
        estimates,
    } = review::analyse_and_rate(task).await?;
    let rated = RatedSides::of(estimates);
    let positions = entry.game.opening(usize::MAX).positions;
    let mut sides = Vec::new();
    for side in entry
        .wanted_sides()
        .filter(|&side| analysis.scope.includes(side) && entry.game.variant().is_none())
    {
        let setting = setting(
            entry,
            side,
            &task.model(),
            task.settings.coaching.repertoire.as_deref(),
        );
        let player = rated.player(task, side);
        let mut performance = Performance::of(&analysis, side, setting, &positions);
        performance.accounts.extend(
            player
                .seat
                .iter()
                .flat_map(|seat| accounts(seat, &task.settings.selection.people)),
        );
        sides.push(CoachedSide {
            player,
            performance,
        });
    }
    Ok(CoachedGame { analysis, sides })
}

/// A student's listed accounts, and the server's account that played. A name over the board may be
/// anyone's, so it counts only for someone who has nothing else.
fn accounts(seat: &Seat, people: &People) -> Vec<String> {
    let Identity {
        server, fide_id, ..
    } = seat.identity;
    let mut keys = seat
        .person
        .map(|place| people.get(place).keys())
        .unwrap_or_default();
    keys.extend(fide_id.map(|id| format!("fide:{id}")));
    if server.is_some() || keys.is_empty() {
        keys.push(
            Account {
                server,
                name: seat.name.clone(),
            }
            .key(),
        );
    }
    keys
}

pub fn setting<G: Game>(
    entry: &Entry<G>,
    side: Side,
    model: &Model,
    repertoire: Option<&Repertoire>,
) -> Setting {
    let game = &entry.game;
    let [own, others] = [side, !side].map(|side| book(game, repertoire, side));
    let board = entry.features()[side].board.map(|board| board.to_string());
    Setting {
        speed: game.speed(),
        group: board.or(game.speed().map(|speed| speed.to_string())),
        opening: game.opening_family(),
        opening_line: game.opening_line(),
        book: own.or(others).map(|book| book.authority),
        is_book_for_other_side: own.is_none() && others.is_some(),
        departures: own
            .or(others)
            .map(|book| game.departures(book))
            .unwrap_or_default(),
        handicap_stones: game.handicap_stones(),
        is_decided_on_time: game.ending() == Ending::Time,
        level: entry.stated_level(side, model),
    }
}

fn book<'a>(game: &impl Game, repertoire: Option<&'a Repertoire>, side: Side) -> Option<&'a Book> {
    game.book(repertoire.map(|books| &books[side]))
}

/// The task's game as a page needs it. Without a student, it is held against the book that it
/// follows longest.
pub fn game_data<G: Game>(task: &Task<'_, G>, analysis: &Analysis<G>) -> GameData {
    let (game, repertoire) = (
        &task.entry.game,
        task.settings.coaching.repertoire.as_deref(),
    );
    let sides = task.entry.wanted_sides();
    let mut books = Vec::from_iter(sides.filter_map(|side| book(game, repertoire, side)));
    // The built-in joseki serve both sides.
    books.dedup_by(|one, other| std::ptr::eq(*one, *other));
    let length = |own: &Vec<Departure>| own.last().map_or(usize::MAX, |last| last.index);
    let departures = books
        .into_iter()
        .map(|book| game.departures(book))
        .max_by_key(length);
    let mut data = GameData::new(
        analysis,
        game.position_data(0),
        &departures.unwrap_or_default(),
    );
    data.handicap = game.handicap_stones();
    data
}

fn warn_of_unused_repertoire(sides: &[CoachedSide], settings: &Settings) {
    let is_used = |side: &CoachedSide| side.performance.setting.book == Some(Authority::Repertoire);
    if let Some(books) = settings
        .coaching
        .repertoire
        .as_ref()
        .filter(|_| !sides.iter().any(is_used))
    {
        warn!(
            "the repertoire is for {}, and none of these games is",
            listed(books.black.boards.union(&books.white.boards), "and")
        );
    }
}

/// The sides of the game that was read in this `place`.
pub fn placed(mut sides: Vec<CoachedSide>, place: usize) -> Vec<CoachedSide> {
    for side in &mut sides {
        side.performance.place = place;
    }
    sides
}

/// The selected people in their order, or without any the regulars.
pub fn class_of(mut sides: Vec<CoachedSide>, settings: &Settings) -> Class {
    warn_of_unused_repertoire(&sides, settings);
    let selection = &settings.selection;
    players::label(
        sides.iter_mut().map(|side| &mut side.player),
        &selection.people,
    );
    sides.sort_by_key(|side| side.player.seat.as_ref().and_then(|seat| seat.person));
    let mut class = Class::default();
    for side in sides {
        class.add(side.player.games, side.performance);
    }
    if selection.has_people() {
        class.sort_by_game();
    } else if let left_out @ 1.. = class.keep_regulars() {
        let players = counted(left_out, "player");
        info!("Left out {players} with few games; --player or --roster chooses whom to coach");
    }
    class
}

/// What the pages say of the `games`, and of the people whose `sides` these are.
pub fn collection_of(
    games: Vec<PackedGame>,
    mut sides: Vec<CoachedSide>,
    settings: &Settings,
) -> Collection {
    warn_of_unused_repertoire(&sides, settings);
    let selection = &settings.selection;
    players::label(
        sides.iter_mut().map(|side| &mut side.player),
        &selection.people,
    );
    let mut class = Class::default();
    for side in &sides {
        class.add(side.player.games.clone(), side.performance.clone());
    }
    if !selection.has_people() {
        class.keep_regulars();
    }
    let plans = class.plans(settings.coaching.split.or(Some(Split::Halfway)));
    let sides = sides
        .iter()
        .map(|side| (&side.player.games, &side.performance));
    Collection::new(games, sides, &plans, selection.has_people())
}

/// Reviews each game for a coach, and hands its sides on with what `K` keeps of its review.
pub struct Coach<K>(pub K);

pub trait Keep {
    type Kept: Send + 'static;

    fn keep<G: Game>(&self, task: &Task<'_, G>, analysis: &Analysis<G>) -> Self::Kept;
}

impl Keep for () {
    type Kept = ();

    fn keep<G: Game>(&self, _: &Task<'_, G>, _: &Analysis<G>) {}
}

impl<K: Keep> Job for Coach<K> {
    type Value = (K::Kept, Vec<CoachedSide>);

    fn prepare<G: Game>(entry: &Entry<G>) {
        entry.features();
    }

    fn games_at_once(&self, settings: &Settings) -> usize {
        review::games_at_once(settings)
    }

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Self::Value>, Problem> {
        let CoachedGame { analysis, sides } = coach(task).await?;
        let kept = self.0.keep(task, &analysis);
        Ok(Done::with((kept, sides)).warnings(analysis.header.warnings))
    }
}
