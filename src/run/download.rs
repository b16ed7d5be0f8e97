//! Games from servers as a run's sources.

use std::ops::ControlFlow;

use anyhow::Result;
use tracing::{info, warn};

use super::kinds::AnyEntry;
use super::selection::{Filter, Reading, Selection};
use super::sieve::Sieve;
use crate::input::people::{Account, People, Person};
use crate::input::servers::{Client, Listed, Moment, Profile, Query, Remote, Text, Visitor};
use crate::input::{Piece, Source, Splitter, Spool};
use crate::record::{Date, Origin};
use crate::text::counted;

/// How many games a name means without a filter.
const USUAL_COUNT: usize = 20;
const GAMES_BETWEEN_LINES: usize = 100;

/// Which of an account's games are wanted.
pub(super) struct Wish {
    pub query: Query,
    pub most: Option<usize>,
    pub is_filtered: bool,
    sieve: Sieve,
}

impl Wish {
    pub fn new(account: &Profile, filter: &Filter) -> Wish {
        let most = filter.last.or((!filter.is_set()).then_some(USUAL_COUNT));
        // An account may have had another name, so the name counts only where it must.
        let person = filter.colour.map(|_| {
            Person::with_accounts([Account {
                server: None,
                name: account.name.clone(),
            }])
        });
        Wish {
            query: Query {
                from: filter.since.and_then(day_before),
                to: filter.until.and_then(day_after),
                count: most,
                speeds: filter.speeds.iter().map(ToString::to_string).collect(),
                colour: filter.colour,
                ..Query::default()
            },
            most,
            is_filtered: filter.is_set(),
            sieve: Sieve::quiet(Selection {
                people: People::new(Vec::from_iter(person)),
                filter: filter.clone(),
                ..Selection::default()
            }),
        }
    }

    /// A game that cannot be read is wanted, so that its fault is told.
    pub fn admits(&mut self, text: &[u8]) -> bool {
        let Some(Piece::Game(raw)) = Splitter::new(text, None).next() else {
            return true;
        };
        let origin = Origin::default();
        match AnyEntry::parse(&raw, origin.clone(), Reading::default()) {
            Ok(mut entry) => entry.pass(&mut self.sieve, &origin) == Ok(true),
            Err(_) => true,
        }
    }

    pub fn is_met_by(&self, count: usize) -> bool {
        self.most.is_some_and(|most| count >= most)
    }

    pub fn flow_after(&self, count: usize) -> ControlFlow<()> {
        if self.is_met_by(count) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    pub fn tell_limit(&self, account: &Profile, count: usize) {
        if !self.is_filtered && count <= USUAL_COUNT && count > 0 {
            info!(
                "{account}: without a filter, a name means its last {USUAL_COUNT} games; --last \
                 or --since takes more"
            );
        }
    }

    pub fn nothing_found(&self) -> &'static str {
        if self.is_filtered {
            "none of the account's finished games passes the filter"
        } else {
            "the account has no finished games"
        }
    }
}

/// A record's date may be that of another time zone, so the server is asked for a day more.
fn day_before(date: Date) -> Option<Moment> {
    Some(date.first_day.pred_opt()?.and_hms_opt(0, 0, 0)?.and_utc())
}

fn day_after(date: Date) -> Option<Moment> {
    Some(date.last_day.succ_opt()?.and_hms_opt(23, 59, 59)?.and_utc())
}

pub(super) fn tell_progress(account: &Profile, count: usize) {
    if count.is_multiple_of(GAMES_BETWEEN_LINES) {
        info!("{account}: {count} games so far");
    }
}

#[derive(Default)]
pub struct Downloader {
    client: Client,
    spool: Spool,
}

impl Downloader {
    /// A source for each game, the oldest first, and one for each fault.
    pub fn sources(&mut self, remote: &Remote, filter: &Filter) -> Vec<Source> {
        match remote {
            Remote::Profile(account) => self.games_of(account, filter),
            Remote::OgsPlayer(id) => match Profile::of_ogs_player(&self.client, *id) {
                Ok(profile) => self.games_of(&profile, filter),
                Err(error) => vec![Source::unreadable(
                    &format!("OGS player {id}"),
                    format!("{error:#}"),
                )],
            },
            Remote::Page(page) => {
                let name = page.to_string();
                let source = (page.download(&self.client))
                    .and_then(|text| Ok(Source::of_bytes(&name, &text, &mut self.spool)?));
                vec![source.unwrap_or_else(|error| Source::unreadable(&name, format!("{error:#}")))]
            }
        }
    }

    fn games_of(&mut self, account: &Profile, filter: &Filter) -> Vec<Source> {
        let wish = Wish::new(account, filter);
        let query = wish.query.clone();
        let mut collector = Collector {
            account,
            wish,
            spool: &mut self.spool,
            games: Vec::new(),
            unnamed: 0,
        };
        let outcome = account.walk(&self.client, &query, &mut collector).map(drop);
        if collector.unnamed > 0 {
            warn!(
                "{account}: the name is not in {}; if the account had another, add both with --player",
                counted(collector.unnamed, "game")
            );
        }
        let Collector {
            wish, mut games, ..
        } = collector;
        games.reverse();
        wish.tell_limit(account, games.len());
        let fault = match outcome {
            Ok(()) if games.is_empty() => wish.nothing_found().into(),
            Ok(()) => return games,
            Err(error) if games.is_empty() => format!("{error:#}"),
            Err(error) => format!("{error:#} (only {} came)", counted(games.len(), "game")),
        };
        games.push(Source::unreadable(&account.to_string(), fault));
        games
    }
}

struct Collector<'a> {
    account: &'a Profile,
    wish: Wish,
    spool: &'a mut Spool,
    games: Vec<Source>,
    /// Of those, the ones whose text lacks the account's name.
    unnamed: usize,
}

impl Visitor for Collector<'_> {
    fn visit(
        &mut self,
        game: &Listed,
        download: &mut dyn FnMut() -> Result<Text>,
    ) -> Result<ControlFlow<()>> {
        match download()? {
            Ok(text) if self.wish.admits(&text) => {
                self.games
                    .push(Source::of_bytes(&game.address, &text, self.spool)?);
                let lower = String::from_utf8_lossy(&text).to_lowercase();
                self.unnamed += usize::from(!lower.contains(&self.account.name.to_lowercase()));
                tell_progress(self.account, self.games.len());
            }
            Ok(_) => {}
            Err(reason) => warn!("{}: left out, since {reason}", game.address),
        }
        Ok(self.wish.flow_after(self.games.len()))
    }
}
