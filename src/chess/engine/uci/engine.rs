//! One running UCI engine.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use shakmaty::{CastlingMode, Position};
use tokio::time::Instant;

use super::identity::{Identity, VARIANT_OPTION};
use super::message::{Message, RankedLine};
use super::request::{Answer, EngineLine, Request};
use crate::chess::game::side_of;
use crate::engine::process::{Fault, Process};
use crate::engine::{EngineCommand, EngineError, Patience};
use crate::record::{Side, WhiteScore};

/// The protocol says to ignore unknown lines, but an endless flood of them is no engine.
const MOST_UNKNOWN_LINES: u32 = 5_000;
const MOST_OPTIONS: usize = 1000;
const EARLIER_DEPTHS: usize = 2;
/// An abandoned engine that takes longer is replaced.
const TIME_TO_SETTLE: Duration = Duration::from_secs(2);

pub struct Engine {
    pub process: Process,
    pub identity: Identity,
    pub was_greeted: bool,
    /// The values that options were last given.
    option_values: HashMap<String, String>,
    has_loaded: bool,
    /// What it has yet to say, if whoever asked has stopped waiting.
    owed: Option<Owed>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owed {
    Greeting,
    Readiness,
    BestMove,
}

impl Engine {
    pub fn spawn(command: &EngineCommand) -> Result<Engine, EngineError> {
        Ok(Engine {
            process: Process::spawn_with_farewell(command, "quit\n")?,
            identity: Identity::default(),
            was_greeted: false,
            option_values: HashMap::new(),
            has_loaded: false,
            owed: None,
        })
    }

    /// Learns the engine's name and options.
    pub async fn greet(&mut self, patience: Duration) -> Result<(), Fault> {
        self.process.send("uci");
        self.owed = Some(Owed::Greeting);
        self.read_until(Message::UciOk, patience).await?;
        self.was_greeted = true;
        Ok(())
    }

    /// Sets the options and clears all that earlier searches left.
    pub async fn prepare(
        &mut self,
        options: &[(String, String)],
        patience: Patience,
    ) -> Result<(), Fault> {
        for (name, value) in options {
            self.set_option(name, value);
        }
        self.process.send("ucinewgame");
        self.process.send("isready");
        self.owed = Some(Owed::Readiness);
        // Engines load their networks at the first `isready`.
        let wait = if self.has_loaded {
            patience.silence
        } else {
            patience.loading()
        };
        self.has_loaded = true;
        self.read_until(Message::ReadyOk, wait).await
    }

    pub async fn search(&mut self, request: &Request, silence: Duration) -> Result<Answer, Fault> {
        self.start_search(request);
        let mut answer = self.read_answer(request, silence).await?;
        // Some engines claim the draw, and then have no move.
        if request.may_claim_draw && answer.best_move(&request.position).is_none() {
            return Ok(Answer::without_search(WhiteScore::Cp(0)));
        }
        check_answer(&answer, request)?;
        // A search that ends between two iterations may have a newer move than its last line.
        if request.lines == 1
            && let Some(line) = answer.lines.first_mut()
            && line.moves.first() != Some(&answer.best)
        {
            line.moves = vec![answer.best.clone()];
        }
        Ok(answer)
    }

    fn start_search(&mut self, request: &Request) {
        let is_chess960 = request.position.castles().mode() == CastlingMode::Chess960;
        self.set_option(VARIANT_OPTION, request.position.variant().uci());
        self.set_option("UCI_Chess960", &is_chess960.to_string());
        let lines = self.most_lines().min(request.lines.into());
        self.set_option("MultiPV", &lines.to_string());
        for (name, value) in &request.options {
            self.set_option(name, value);
        }
        self.process.send(&request.command);
        // The cap is kept here and not sent: some engines drop the depth when they get a time too.
        self.process.send(&format!("go {}", request.limit));
        self.owed = Some(Owed::BestMove);
    }

    /// Ends any search, since nobody waits for it.
    pub fn abandon(&self) {
        if self.owed == Some(Owed::BestMove) {
            self.process.send("stop");
        }
    }

    /// Reads what it owes from before it was abandoned, so that no answer is taken for another's.
    pub async fn settle(&mut self) -> Result<(), Fault> {
        let deadline = Instant::now() + TIME_TO_SETTLE;
        match self.owed {
            Some(Owed::Greeting) => {
                self.read_until(Message::UciOk, TIME_TO_SETTLE).await?;
                self.was_greeted = true;
            }
            Some(Owed::Readiness) => self.read_until(Message::ReadyOk, TIME_TO_SETTLE).await?,
            _ => {}
        }
        while self.owed.is_some() {
            let message = self.next_message(Side::White, deadline).await?;
            if let Message::BestMove(_) = message.ok_or(Fault::Silent(TIME_TO_SETTLE))? {
                self.owed = None;
            }
        }
        Ok(())
    }

    /// How many lines the engine can give at once.
    fn most_lines(&self) -> i64 {
        let option = self.identity.option("MultiPV");
        match option.and_then(|option| option.range) {
            Some((_, most)) => most.max(1),
            None => 1,
        }
    }

    /// Sets an option if the engine has it and it does not have that value yet.
    fn set_option(&mut self, name: &str, value: &str) {
        let Some(option) = self.identity.option(name) else {
            return;
        };
        let name = &option.name;
        let earlier = self.option_values.insert(name.clone(), value.to_owned());
        if earlier.as_deref() == Some(value) {
            return;
        }
        let command = if option.is_button() {
            format!("setoption name {name}")
        } else {
            format!("setoption name {name} value {value}")
        };
        self.process.send(&command);
    }

    /// Reads up to the best move, and stops the search when it reaches the request's cap.
    async fn read_answer(&mut self, request: &Request, silence: Duration) -> Result<Answer, Fault> {
        let mover = side_of(request.position.turn());
        let mut deadline = Instant::now() + request.cap.unwrap_or(silence);
        let mut latest = LatestLines::default();
        let mut was_cut = false;
        loop {
            match self.next_message(mover, deadline).await? {
                Some(Message::BestMove(best)) => {
                    self.owed = None;
                    return Ok(latest.into_answer(best, was_cut));
                }
                Some(Message::Line(line)) if line.rank <= request.lines.into() => latest.add(line),
                Some(Message::AbsurdScore(score)) => {
                    return Err(Fault::Nonsense(format!("gave the absurd score {score}")));
                }
                Some(_) => {}
                None if request.cap.is_some() && !was_cut => {
                    self.process.send("stop");
                    was_cut = true;
                    deadline = Instant::now() + silence;
                }
                None => return Err(Fault::Silent(silence)),
            }
            // Without a cap, a search may last for as long as the engine keeps talking.
            if request.cap.is_none() {
                deadline = Instant::now() + silence;
            }
        }
    }

    /// Reads up to the message `last`, noting what the engine says about itself on the way.
    async fn read_until(&mut self, last: Message, patience: Duration) -> Result<(), Fault> {
        let deadline = Instant::now() + patience;
        while let Some(message) = self.next_message(Side::White, deadline).await? {
            match message {
                _ if message == last => {
                    self.owed = None;
                    return Ok(());
                }
                Message::Name(name) if last == Message::UciOk => self.identity.name = name,
                Message::Option(option) if self.identity.options.len() < MOST_OPTIONS => {
                    self.identity.options.push(option);
                }
                _ => {}
            }
        }
        Err(Fault::Silent(patience))
    }

    /// The next line that means something, unless `deadline` comes first.
    async fn next_message(
        &mut self,
        mover: Side,
        deadline: Instant,
    ) -> Result<Option<Message>, Fault> {
        if Instant::now() >= deadline {
            return Ok(None);
        }
        for _ in 0..MOST_UNKNOWN_LINES {
            let wait = deadline.saturating_duration_since(Instant::now());
            let line = match self.process.read_line(wait).await {
                Ok(line) => line,
                Err(Fault::Silent(_)) => return Ok(None),
                Err(fault) => return Err(fault),
            };
            if line == "uci" {
                return Err(Fault::Nonsense("repeats what it is told".into()));
            }
            let message = Message::parse(&line, mover);
            if message != Message::Unknown {
                return Ok(Some(message));
            }
        }
        Err(Fault::Nonsense("talks nonsense without end".into()))
    }
}

/// The newest line of each rank in a running search.
#[derive(Default)]
struct LatestLines {
    by_rank: BTreeMap<usize, EngineLine>,
    /// The best line's scores.
    by_depth: BTreeMap<u32, WhiteScore>,
    depth: u32,
}

impl LatestLines {
    fn add(&mut self, RankedLine { rank, depth, line }: RankedLine) {
        self.depth = self.depth.max(depth);
        if rank == 1 {
            self.by_depth.insert(depth, line.score);
        }
        // A score without a line must not push out a line with the same score.
        let known = self.by_rank.get(&rank);
        let has_same_score = known.is_some_and(|known| known.score == line.score);
        if !line.moves.is_empty() || !has_same_score {
            self.by_rank.insert(rank, line);
        }
    }

    fn into_answer(self, best: String, was_cut: bool) -> Answer {
        let earlier = self.by_depth.into_values().rev().skip(1);
        Answer {
            best,
            earlier_scores: earlier.take(EARLIER_DEPTHS).collect(),
            lines: self.by_rank.into_values().collect(),
            depth: self.depth,
            was_cut,
        }
    }
}

fn check_answer(answer: &Answer, request: &Request) -> Result<(), Fault> {
    if answer.best_move(&request.position).is_none() {
        let what = format!("answered with the illegal move \"{}\"", answer.best);
        return Err(Fault::Nonsense(what));
    }
    if request.needs_score && answer.lines.is_empty() {
        return Err(Fault::Nonsense("gave a move without an evaluation".into()));
    }
    Ok(())
}
