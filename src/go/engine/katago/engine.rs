//! One running engine, and whether it still shows signs of life.

use std::time::{Duration, Instant};

use tracing::{debug, info};

use super::launch::Launch;
use super::protocol::Reply;
use crate::engine::process::{Fault, Process};
use crate::engine::{EngineError, Patience};
use crate::go::Size;
use crate::text::excerpt;

/// How long one read waits, and so how often the silence is checked.
const READ_WAIT: Duration = Duration::from_millis(250);
/// A start that takes longer is reported to the user.
const SLOW_START: Duration = Duration::from_secs(10);
/// A wrapper may print a greeting before the engine starts.
const MOST_GREETING_LINES: u32 = 200;
const QUOTED_CHARACTERS: usize = 100;
/// What KataGo writes to stderr once it has loaded its network.
const READY_TEXT: &str = "ready to begin handling requests";

pub struct Engine {
    pub process: Process,
    /// The board size that the network's buffer was started with.
    pub buffer: Size,
    /// Whether it has loaded its network.
    pub is_ready: bool,
    patience: Patience,
    greeting_lines: u32,
    last_sign_of_life: Instant,
    has_reported_slow_start: bool,
}

impl Engine {
    pub fn start(launch: &Launch, buffer: Size, patience: Patience) -> Result<Engine, EngineError> {
        let network = &launch.network_name;
        debug!(
            "starting {} with {network} for {buffer} boards",
            launch.engine_name()
        );
        debug!("the network is {}", launch.settings.network.display());
        let process = Process::spawn(&launch.command(buffer))?;
        process.send(r#"{"id":"ready","action":"query_version"}"#);
        Ok(Engine {
            process,
            buffer,
            is_ready: false,
            patience,
            greeting_lines: 0,
            last_sign_of_life: Instant::now(),
            has_reported_slow_start: false,
        })
    }

    /// Sends the `body` of a query that takes so many `visits`.
    pub fn send_query(&self, id: u64, body: &str, visits: u32) {
        // Reports during a search tell a long one from a hang.
        let reports = if visits > 1 {
            let seconds = (self.patience.silence.as_secs_f64() / 3.0).clamp(0.05, 10.0);
            format!(r#""reportDuringSearchEvery":{seconds:.2},"#)
        } else {
            String::new()
        };
        let line = format!(r#"{{"id":"{id}",{reports}{body}"#);
        self.process.send(&line);
    }

    pub fn cancel_query(&self, id: u64) {
        let line = format!(r#"{{"id":"stop","action":"terminate","terminateId":"{id}"}}"#);
        self.process.send(&line);
    }

    /// The next line if it is a reply and comes soon. Cancelling the call loses nothing.
    pub async fn read_reply(&mut self) -> Result<Option<Reply>, Fault> {
        let line = match self.process.read_line(READ_WAIT).await {
            Ok(line) if !line.is_empty() => line,
            Ok(_) | Err(Fault::Silent(_)) => return Ok(None),
            Err(fault) => return Err(fault),
        };
        if let Ok(reply) = serde_json::from_str(&line) {
            self.note_ready();
            return Ok(Some(reply));
        }
        if !self.is_ready && self.greeting_lines < MOST_GREETING_LINES {
            self.greeting_lines += 1;
            return Ok(None);
        }
        let quote = excerpt(&line, QUOTED_CHARACTERS);
        Err(Fault::Nonsense(format!("talked nonsense: \"{quote}\"")))
    }

    /// Counts the silence from now.
    pub fn reset_silence(&mut self) {
        self.last_sign_of_life = Instant::now();
    }

    /// Fails if the engine has been silent for too long.
    pub fn check_silence(&mut self) -> Result<(), Fault> {
        if !self.is_ready && self.process.has_logged(READY_TEXT) {
            self.note_ready();
        }
        let silence = self.last_sign_of_life.elapsed();
        if !self.is_ready && silence > SLOW_START && !self.has_reported_slow_start {
            self.has_reported_slow_start = true;
            info!(
                "the Go engine is still starting; a large network, or tuning for a GPU, can take minutes"
            );
        }
        let allowed = if self.is_ready {
            self.patience.silence
        } else {
            self.patience.loading()
        };
        if silence > allowed {
            return Err(Fault::Silent(allowed));
        }
        Ok(())
    }

    fn note_ready(&mut self) {
        if !self.is_ready {
            self.is_ready = true;
            self.reset_silence();
        }
    }
}
