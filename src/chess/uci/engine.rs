//! One running UCI engine.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use shakmaty::{CastlingMode, Position};
use tokio::time::Instant;

use super::protocol::{Answer, EngineLine, Identity, Message, Request};
use crate::chess::side_of;
use crate::engine::Patience;
use crate::engine::process::{Fault, Process};
use crate::record::Side;

/// The protocol says to ignore unknown lines, but an endless flood of them is no engine.
const MOST_UNKNOWN_LINES: u32 = 5_000;

pub(super) struct Engine {
    pub process: Process,
    pub identity: Identity,
    /// The values that options were last given.
    options: HashMap<String, String>,
    has_loaded: bool,
}

impl Engine {
    pub fn new(process: Process) -> Engine {
        Engine {
            process,
            identity: Identity::default(),
            options: HashMap::new(),
            has_loaded: false,
        }
    }

    /// The next line that means something, unless `deadline` comes first.
    async fn message(&mut self, mover: Side, deadline: Instant) -> Result<Option<Message>, Fault> {
        for _ in 0..MOST_UNKNOWN_LINES {
            let wait = deadline.saturating_duration_since(Instant::now());
            match self.process.read_line(wait).await {
                Ok(line) if line == "uci" => {
                    return Err(Fault::Nonsense("repeats what it is told".into()));
                }
                Ok(line) => match Message::parse(&line, mover) {
                    Message::Unknown => {}
                    message => return Ok(Some(message)),
                },
                Err(Fault::Silent(_)) => return Ok(None),
                Err(fault) => return Err(fault),
            }
        }
        Err(Fault::Nonsense("talks nonsense without end".into()))
    }

    async fn read_until(&mut self, last: Message, patience: Duration) -> Result<(), Fault> {
        let deadline = Instant::now() + patience;
        while Instant::now() < deadline {
            match self.message(Side::White, deadline).await? {
                Some(message) if message == last => return Ok(()),
                Some(Message::Name(name)) if last == Message::UciOk => self.identity.name = name,
                Some(Message::Option(option)) if self.identity.options.len() < 1000 => {
                    self.identity.options.push(option)
                }
                _ => {}
            }
        }
        Err(Fault::Silent(patience))
    }

    pub async fn greet(&mut self, patience: Duration) -> Result<(), Fault> {
        self.process.send("uci");
        self.read_until(Message::UciOk, patience).await
    }

    /// Sets an option if the engine has it and it does not have that value yet.
    fn set(&mut self, name: &str, value: &str) {
        let Some(option) = self.identity.option(name) else {
            return;
        };
        if self
            .options
            .insert(option.name.clone(), value.to_owned())
            .as_deref()
            != Some(value)
        {
            let value = if option.kind == "button" {
                String::new()
            } else {
                format!(" value {value}")
            };
            self.process
                .send(&format!("setoption name {}{value}", option.name));
        }
    }

    /// Sets the options and clears all that earlier searches left.
    pub async fn prepare(
        &mut self,
        options: &[(String, String)],
        patience: Patience,
    ) -> Result<(), Fault> {
        options
            .iter()
            .for_each(|(name, value)| self.set(name, value));
        self.process.send("ucinewgame");
        self.process.send("isready");
        // Engines load their networks at the first `isready`.
        let wait = if std::mem::replace(&mut self.has_loaded, true) {
            patience.silence
        } else {
            patience.loading()
        };
        self.read_until(Message::ReadyOk, wait).await
    }

    pub async fn search(&mut self, request: &Request, silence: Duration) -> Result<Answer, Fault> {
        let is_chess960 = request.position.castles().mode() == CastlingMode::Chess960;
        self.set("UCI_Chess960", if is_chess960 { "true" } else { "false" });
        let most_lines = self
            .identity
            .option("MultiPV")
            .and_then(|option| option.range)
            .map_or(1, |(_, most)| most.max(1));
        self.set("MultiPV", &most_lines.min(request.lines.into()).to_string());
        request
            .options
            .iter()
            .for_each(|(name, value)| self.set(name, value));
        self.process.send(&request.command);
        // The cap is kept here and not sent: some engines drop the depth when they get a time too.
        self.process.send(&format!("go {}", request.limit));

        let mover = side_of(request.position.turn());
        let mut deadline = Instant::now() + request.cap.unwrap_or(silence);
        let (mut lines, mut depth, mut was_cut) = (BTreeMap::<usize, EngineLine>::new(), 0, false);
        let best = loop {
            let message = if Instant::now() < deadline {
                self.message(mover, deadline).await?
            } else {
                None
            };
            match message {
                None if was_cut || request.cap.is_none() => return Err(Fault::Silent(silence)),
                None => {
                    self.process.send("stop");
                    (was_cut, deadline) = (true, Instant::now() + silence);
                }
                Some(Message::BestMove(best)) => break best,
                Some(Message::Line {
                    rank,
                    depth: reached,
                    line,
                }) if rank <= request.lines.into() => {
                    depth = depth.max(reached);
                    // A score without a line must not push out a line with the same score.
                    if !line.moves.is_empty()
                        || lines
                            .get(&rank)
                            .is_none_or(|known| known.score != line.score)
                    {
                        lines.insert(rank, line);
                    }
                }
                Some(_) => {}
            }
            if request.cap.is_none() {
                deadline = Instant::now() + silence;
            }
        };

        let mut answer = Answer {
            best,
            lines: lines.into_values().collect(),
            depth,
            was_cut,
        };
        if answer.best_move(&request.position).is_none() {
            return Err(Fault::Nonsense(format!(
                "answered with the illegal move \"{}\"",
                answer.best
            )));
        }
        match answer.lines.first_mut() {
            None if request.needs_score => {
                return Err(Fault::Nonsense("gave a move without an evaluation".into()));
            }
            // A search that ends between two iterations may have a newer move than its last line.
            Some(line) if request.lines == 1 && line.moves.first() != Some(&answer.best) => {
                line.moves = vec![answer.best.clone()]
            }
            _ => {}
        }
        Ok(answer)
    }
}
