//! One command's pass over its games.

use anyhow::{Result, anyhow};
use tracing::warn;

use super::folder::FolderPlan;
use super::job::{Done, Job, Task};
use super::kinds::{Analysts, AnyEntry};
use super::pieces::Event;
use super::read_ahead::FinishedGame;
use super::schedule::in_order;
use super::selection::Selection;
use super::settings::Settings;
use super::survey;
use super::tally::{Status, Tally};
use super::target::{Content, Target};
use crate::engine::Usage;
use crate::game::{Game, Problem, Progress, Turn};
use crate::input::Sources;
use crate::record::{Origin, Warning};

pub struct Run {
    settings: Settings,
    analysts: Analysts,
    tally: Tally,
    target: Target,
}

impl Run {
    /// Games' texts go to stdout, and failures only to stderr, until the run is told otherwise.
    pub fn new(settings: Settings) -> Run {
        Run {
            analysts: Analysts::new(&settings),
            settings,
            tally: Tally::default(),
            target: Target::stdout(Content::default()),
        }
    }

    pub fn write_to(&mut self, target: Target) {
        self.target = target;
    }

    /// Writes a file for each input, and removes from `sources` those that need or allow none.
    pub fn write_to_folder(
        &mut self,
        plan: &FolderPlan,
        content: Content,
        sources: &mut Sources,
    ) -> Result<()> {
        // The files that are done already still count among the last games.
        self.settings.selection = survey::settled(&self.settings, sources);
        let outputs = plan.assign_outputs(sources, &self.settings, &mut self.tally)?;
        self.target = Target::folder(outputs, content);
        Ok(())
    }

    /// Does `job` on every game, and gives `collect` the values in input order.
    pub fn each_game<J: Job>(
        &mut self,
        sources: &Sources,
        job: &J,
        mut collect: impl FnMut(J::Value) -> Result<()>,
    ) -> Result<()> {
        let Run {
            settings,
            analysts,
            tally,
            target,
        } = self;
        let sources = survey::with_saved_pipe_spooled(sources, &settings.selection)?;
        analysts.block_on(in_order(job, &sources, settings, analysts, |event| {
            match event {
                Event::SourceBegins(place) => target.begin_source(place),
                Event::SourceEnds => {
                    if let Some(failure) = target.end_source() {
                        tally.fail(&failure, None);
                    }
                }
                Event::Strangers(accounts) => tally.strangers = accounts,
                Event::PassedOver => tally.passed_over += 1,
                Event::LeftOut(omission) => *tally.left_out.entry(omission).or_default() += 1,
                Event::Failed(failure) => {
                    let fate = target.write_failure(&failure)?;
                    tally.fail(&failure, fate);
                }
                Event::Game(FinishedGame {
                    origin,
                    people,
                    done,
                }) => {
                    for place in [people.black, people.white].into_iter().flatten() {
                        tally.people.insert(place);
                        target.note_person(settings.selection.people.get(place));
                    }
                    if let Some(text) = &done.text {
                        target.write_game(text)?;
                    }
                    tell_warnings(&origin, &done.warnings);
                    tally.games += usize::from(!done.is_left_out);
                    collect(done.value)?;
                }
            }
            Ok(())
        }))
    }

    /// Does `job` on a command's only game, whose failure is the command's.
    pub fn one_game<J: Job>(&self, entry: &AnyEntry, job: &J) -> Result<J::Value> {
        let turn = Turn {
            number: 0,
            progress: &Progress::default(),
        };
        let work = self.analysts.work(job, entry, &self.settings, turn);
        match self.analysts.block_on(async { Ok(work.await) })? {
            Ok(done) => {
                tell_warnings(entry.origin(), &done.warnings);
                Ok(done.value)
            }
            Err(Problem::Bad(bad)) => Err(anyhow!("{}: {bad}", entry.origin())),
            Err(Problem::Engine(error)) => Err(error.into()),
        }
    }

    /// Reports every fault that needs no engine to be seen, and says whether there was none.
    pub fn check(settings: Settings, sources: &Sources) -> Result<bool> {
        let mut run = Run::new(settings);
        run.each_game(sources, &Check, Ok)?;
        Ok(run.tally.failed == 0)
    }

    pub fn selection(&self) -> &Selection {
        &self.settings.selection
    }

    pub fn games_done(&self) -> usize {
        self.tally.games
    }

    pub fn engine_usage(&self) -> &Usage {
        &self.analysts.services.usage
    }

    /// For a command that has work to do even if no game is selected.
    pub fn need_no_game(&mut self) {
        self.tally.needs_no_game = true;
    }

    /// Sums the run up on stderr, and completes its output.
    pub fn finish(&mut self) -> Result<Status> {
        let status = self.tally.finish(&self.settings.selection);
        self.target.finish(status == Status::Done)?;
        Ok(status)
    }
}

fn tell_warnings(origin: &Origin, warnings: &[Warning]) {
    for Warning { code, message } in warnings {
        warn!("{origin}: {message} [{code}]");
    }
}

struct Check;

impl Job for Check {
    type Value = ();

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<()>, Problem> {
        if task.saved().is_none() {
            task.entry.game.check(task.analyst)?;
        }
        Ok(Done::with(()))
    }
}
