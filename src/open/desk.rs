//! Doing what the page asks.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use hyper::body::Bytes;

use super::api::{Care, Inquiry, MissingEngine, Reply, Request, Shelf, Status, Trouble};
use super::engines::{WarmEngines, restart_count};
use super::inquiry::{Answer, Answering};
use super::library::Stored;
use super::reviewer::Order;
use super::workshop::Workshop;
use super::{browser, import, installer, people};
use crate::chess::engine::uci::Limit;
use crate::chess::review::budget::Budget;
use crate::game::{Preset, Progress, Turn, Variation};
use crate::output::html::SetResults;
use crate::record::{Kind, Side};
use crate::run::{Settings, kinds};

/// A depth takes ten times longer in one position than in another. A verdict needs up to a dozen searches.
const GLANCE_NODES: u64 = 10_000;

pub struct Desk {
    workshop: Arc<Workshop>,
    engines: WarmEngines,
    /// The kinds whose engine has been started.
    warmed: RefCell<HashSet<Kind>>,
    /// The game of the last inquiry, by its id.
    latest: RefCell<Option<(String, Rc<Stored>)>>,
    /// Each question that is under way holds a copy.
    questions: Rc<()>,
}

impl Desk {
    pub fn new(workshop: Arc<Workshop>) -> Desk {
        Desk {
            workshop,
            engines: WarmEngines::default(),
            warmed: RefCell::default(),
            latest: RefCell::default(),
            questions: Rc::default(),
        }
    }

    pub async fn answer(self: &Rc<Self>, request: Request) -> Result<Reply, Trouble> {
        let reviewer = &self.workshop.reviewer;
        Ok(match request {
            Request::Status { game } => {
                // A page has arrived.
                browser::remove_signpost();
                Reply::Status(self.status(game))
            }
            Request::Library {} => Reply::Library(self.aside(|own| Ok(shelf(own))).await?),
            Request::People { player } => Reply::People(
                self.aside(move |own| people::collection(own, player.as_deref()))
                    .await?,
            ),
            Request::Homework {} => Reply::Homework(
                self.aside(|own| Ok(SetResults::all(&own.gradebook.read().0)))
                    .await?,
            ),
            Request::Fetch { account } => {
                Reply::Fetch(self.aside(move |own| import::remote(own, &account)).await?)
            }
            Request::Install { kind } => {
                let workshop = self.workshop.clone();
                installer::start(kind, move || workshop.reviewer.retry_failures());
                Reply::Install(())
            }
            Request::Review { game, is_deeper } => Reply::Review(
                self.aside(move |own| order_review(own, game, is_deeper))
                    .await?,
            ),
            Request::ReviewAll {} => Reply::ReviewAll(self.aside(review_all).await?),
            Request::StopReviews {} => {
                reviewer.cancel(|_| true);
                Reply::StopReviews(())
            }
            Request::Remove { game } => {
                reviewer.cancel(|other| other == game);
                Reply::Remove(self.aside(move |own| own.library.remove(&game)).await?)
            }
            Request::AddVariation { game, variation } => Reply::AddVariation(
                self.aside(move |own| own.library.add_variation(&game, variation))
                    .await?,
            ),
            Request::RemoveVariation { game, variation } => Reply::RemoveVariation(
                self.aside(move |own| own.library.remove_variation(&game, &variation))
                    .await?,
            ),
            Request::Inquiry(inquiry) => self.inquire(inquiry).await?,
        })
    }

    pub async fn take_upload(&self, name: String, bytes: Bytes) -> Result<Reply, Trouble> {
        let imported = self.aside(move |own| import::upload(own, &name, &bytes));
        Ok(Reply::Upload(imported.await?))
    }

    /// Work on the disk or the network, which must not hold up a verdict.
    async fn aside<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Workshop) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let workshop = self.workshop.clone();
        tokio::task::spawn_blocking(move || work(&workshop)).await?
    }

    fn status(&self, game: Option<String>) -> Status {
        let Workshop {
            library, reviewer, ..
        } = &*self.workshop;
        // Read in this order, a finished review is never newer than the version.
        let review = game.and_then(|game| reviewer.state_of(&game));
        let waiting = reviewer.waiting();
        Status {
            version: library.version(),
            waiting,
            review,
            installation: installer::state(),
            restarts: restart_count(),
            questions: Rc::strong_count(&self.questions) - 1,
        }
    }

    async fn inquire(self: &Rc<Self>, inquiry: Inquiry) -> Result<Reply, Trouble> {
        let needs_newest = matches!(inquiry, Inquiry::Game { .. } | Inquiry::Export { .. });
        let stored = self.stored(inquiry.game(), needs_newest).await?;
        if let Inquiry::Game { game } = &inquiry {
            self.warm_up(game, &stored);
        }
        match self.ask(&inquiry, &stored).await? {
            Answer::Ready(reply) => Ok(reply),
            Answer::Played { text, student } => {
                let kept = self.aside(move |own| keep_played(own, &text, student));
                Ok(Reply::Finish(kept.await?))
            }
        }
    }

    async fn stored(&self, id: &str, needs_newest: bool) -> Result<Rc<Stored>> {
        if let Some((latest, stored)) = &*self.latest.borrow()
            && latest == id
            && !needs_newest
        {
            return Ok(stored.clone());
        }
        let own_id = id.to_owned();
        let stored = Rc::new(self.aside(move |own| own.library.load(&own_id)).await?);
        self.latest.replace(Some((id.into(), stored.clone())));
        Ok(stored)
    }

    /// Starts the engine while the page draws the board, so that the first verdict need not wait.
    fn warm_up(self: &Rc<Self>, game: &str, stored: &Rc<Stored>) {
        if !self.warmed.borrow_mut().insert(stored.entry.kind()) {
            return;
        }
        let look = Inquiry::Look {
            game: game.into(),
            variation: Variation::default(),
            care: Care::Glance,
        };
        let (desk, stored) = (self.clone(), stored.clone());
        tokio::task::spawn_local(async move {
            desk.ask(&look, &stored).await.ok();
        });
    }

    async fn ask(&self, inquiry: &Inquiry, stored: &Stored) -> Result<Answer, Trouble> {
        let _question = self.questions.clone();
        let settings = self.settings_for(inquiry, stored.entry.kind());
        let turn = Turn {
            number: (inquiry.care() == Care::Thorough).into(),
            progress: &Progress::default(),
        };
        let job = Answering { inquiry, stored };
        self.engines
            .work(&job, &stored.entry, &settings, turn)
            .await
    }

    fn settings_for(&self, inquiry: &Inquiry, kind: Kind) -> Settings {
        let usual = &self.workshop.settings;
        // One position can afford more than each of a game's.
        let preset = match (inquiry.care(), kind) {
            (Care::Glance, _) | (Care::Check, Kind::Chess) => Preset::Fast,
            (Care::Check, Kind::Go) | (Care::Thorough, Kind::Chess) => Preset::Default,
            (Care::Thorough, Kind::Go) => Preset::Deep,
        };
        let mut settings = Settings {
            engines: usual.engines.clone(),
            coaching: usual.coaching.clone(),
            review: usual.review.clone().with_preset(preset),
            ..Settings::default()
        };
        if inquiry.care() == Care::Glance {
            let budget = &mut settings.review.chess.budget;
            *budget = Budget::fixed(Limit::Nodes(GLANCE_NODES), budget.cap);
        }
        // An answer from the cache would leave the engine cold, and a second engine starts cold.
        settings.engines.cache = None;
        settings.engines.chess.uci.jobs = 1;
        settings.review.chess.maia = Some(matches!(inquiry, Inquiry::Opponent { .. }));
        settings
    }
}

fn shelf(workshop: &Workshop) -> Shelf {
    let (games, mut faults) = workshop.library.list();
    faults.extend(
        workshop
            .faults
            .lock()
            .iter()
            .flat_map(|own| own.iter().cloned()),
    );
    let people = &workshop.settings.selection.people;
    let missing = kinds::missing_engines(&workshop.settings.engines).into_iter();
    Shelf {
        folder: workshop.library.folder().display().to_string(),
        players: people::to_offer(people, &games),
        has_roster: people.wanted().nth(1).is_some(),
        has_homework: workshop.gradebook.is_in_use(),
        games,
        faults,
        missing: missing
            .map(|(kind, name)| MissingEngine { kind, name })
            .collect(),
    }
}

fn order_review(workshop: &Workshop, game: String, is_deeper: bool) -> Result<()> {
    let preset = workshop
        .library
        .listing(&game)?
        .effort
        .filter(|_| is_deeper)
        .map(|effort| match effort {
            Preset::Fast => Preset::Default,
            Preset::Default | Preset::Deep => Preset::Deep,
        });
    workshop.reviewer.add_first(Order { game, preset });
    Ok(())
}

fn review_all(workshop: &Workshop) -> Result<()> {
    let (games, _) = workshop.library.list();
    for listing in games.into_iter().filter(|listing| listing.effort.is_none()) {
        workshop.reviewer.add(listing.id);
    }
    Ok(())
}

/// Returns the game's id.
fn keep_played(workshop: &Workshop, text: &str, student: Side) -> Result<String> {
    let mut imported = import::bytes(workshop, "played in gsa", text.as_bytes(), Some(student))?;
    let fault = || anyhow::anyhow!(imported.faults.join("; "));
    imported.games.pop().ok_or_else(fault)
}
