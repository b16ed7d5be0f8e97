//! Answering a request about one game, whichever kind it is.

use super::api::{Inquiry, Judged, OpenGame, Reply};
use super::export;
use super::library::Stored;
use crate::game::{Conclusion, Game, Problem, Pupils, Reason, Revision, Variation};
use crate::input::BadGame;
use crate::output::html::MoveData;
use crate::record::{Analysis, BySide, Side};
use crate::run::{Done, Job, Task, coaching};

pub struct Answering<'a> {
    pub inquiry: &'a Inquiry,
    pub stored: &'a Stored,
}

pub enum Answer {
    Ready(Reply),
    /// A game that has yet to go into the library.
    Played {
        text: String,
        student: Side,
    },
}

impl Job for Answering<'_> {
    type Value = Answer;

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Answer>, Problem> {
        let &Task { analyst, turn, .. } = task;
        let game = &task.entry.game;
        let reply = match self.inquiry {
            Inquiry::Game { .. } => Reply::Game(self.open(task)?.into()),
            Inquiry::Judge {
                variation, damage, ..
            } => Reply::Judge(judge(task, variation, *damage).await?),
            Inquiry::Look { variation, .. } => {
                Reply::Look(game.outlook(variation, analyst, turn).await?)
            }
            Inquiry::Opponent {
                variation,
                opponent,
                ..
            } => Reply::Opponent(
                game.branch(variation)?
                    .reply(*opponent, analyst, turn)
                    .await?,
            ),
            Inquiry::Conclusion { variation, .. } => {
                Reply::Conclusion(game.branch(variation)?.conclusion(analyst, turn).await?)
            }
            Inquiry::Finish {
                variation,
                first,
                sitting,
                resigns,
                ..
            } => {
                let played = game.branch(variation)?;
                let resignation =
                    resigns.then(|| Conclusion::new(Some(!sitting.side), Reason::Resignation));
                let conclusion = played.conclusion(analyst, turn).await?.or(resignation);
                let text = played.text_of_sitting(
                    played.move_count().min(*first),
                    sitting,
                    conclusion.as_ref(),
                );
                let student = sitting.side;
                return Ok(Done::with(Answer::Played { text, student }));
            }
            Inquiry::Export { lines, .. } => {
                Reply::Export(export::download(game, self.review(task)?.as_ref(), lines)?)
            }
        };
        Ok(Done::with(Answer::Ready(reply)))
    }
}

impl Answering<'_> {
    fn review<G: Game>(&self, task: &Task<'_, G>) -> Result<Option<Analysis<G>>, BadGame> {
        let Some(line) = &self.stored.review else {
            return Ok(None);
        };
        let mut analysis = Analysis::from_json(line).map_err(BadGame::whole)?;
        let game = &task.entry.game;
        game.revise(task.analyst, &mut analysis, Revision::default());
        Ok(Some(analysis))
    }

    fn open<G: Game>(&self, task: &Task<'_, G>) -> Result<OpenGame, BadGame> {
        let game = &task.entry.game;
        let analysis = self.review(task)?.unwrap_or_else(|| task.entry.outline());
        let mut data = coaching::game_data(task, &analysis);
        data.id = Some(self.inquiry.game().into());
        Ok(OpenGame {
            data,
            effort: self.stored.effort,
            student: self.stored.student,
            notes: game.notes(),
            variations: self.stored.variations.clone(),
        })
    }
}

async fn judge<G: Game>(
    task: &Task<'_, G>,
    variation: &Variation,
    allowed_damage: Option<f64>,
) -> Result<Judged, Problem> {
    let model = task.model();
    let pupils = Pupils {
        model: &model,
        levels: BySide::from_fn(|side| task.entry.stated_level(side, &model)),
    };
    let game = task.entry.game.branch(variation)?;
    let analysis = game
        .review_last_move(task.analyst, pupils, task.turn)
        .await?;
    let index = analysis.moves.len() - 1;
    let report = &analysis.moves[index];
    Ok(Judged {
        played: MoveData::new(&analysis, index),
        damage: G::damage(report),
        is_best: report.best.as_ref() == Some(&report.played),
        is_stopped: allowed_damage.is_some_and(|damage| report.is_stopped_at(damage)),
        warning: if report.is_error() {
            report.warning()
        } else {
            Vec::new()
        },
    })
}
