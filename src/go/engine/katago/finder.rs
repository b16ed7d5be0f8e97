//! Choosing a KataGo and a network that work together on this machine.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use tracing::debug;

use super::{Build, KataGo, KataGoSettings, Position, Query};
use crate::engine::{EngineCommand, EngineError, Services, locate};
use crate::go::{Board, Rules, Size};
use crate::record::Side;

/// Any working network gives Black more than this on an empty board without komi.
const LEAST_WIN_RATE: f64 = 0.6;

#[derive(Clone)]
pub struct Finder {
    /// Without one, a network is looked for.
    pub network: Option<PathBuf>,
    pub config: Option<PathBuf>,
    pub cores: usize,
    /// Use the network on which ratings are fitted, even on a GPU.
    pub prefers_small_network: bool,
    pub services: Rc<Services>,
}

impl Finder {
    /// The first that is found and proves itself.
    pub async fn find(&self, trusts_ours: bool) -> Result<KataGo, EngineError> {
        let mut faults = Vec::new();
        for program in locate::katagos() {
            if trusts_ours && locate::is_ours(&program) {
                return self.open(program.into()).await;
            }
            match self.open_proven(&program).await {
                Ok(katago) => return Ok(katago),
                // Another KataGo would not mend these.
                Err(
                    error @ (EngineError::NoSuchFile { .. } | EngineError::DamagedNetwork { .. }),
                ) => {
                    return Err(error);
                }
                Err(error) => {
                    debug!("passed over {}: {error}", program.display());
                    faults.push(format!("{}: {error}", program.display()));
                }
            }
        }
        Err(match faults[..] {
            [] => EngineError::NotInstalled {
                what: "KataGo",
                flag: "--katago",
            },
            _ => EngineError::NoWorkingKataGo(faults.join("; ")),
        })
    }

    /// A KataGo for a GPU that proves itself, unless the small network is all that is needed.
    pub async fn find_for_gpu(&self) -> Option<KataGo> {
        if self.prefers_small_network && self.network.is_none() {
            return None;
        }
        // gsa installs builds for a CPU alone.
        for program in locate::katagos()
            .iter()
            .filter(|path| !locate::is_ours(path))
        {
            let build = Build::of(&program.clone().into(), &self.services).await;
            if build.is_ok_and(|build| build.has_gpu()) {
                match self.open_proven(program).await {
                    Ok(katago) => return Some(katago),
                    Err(error) => debug!("passed over {}: {error}", program.display()),
                }
            }
        }
        None
    }

    pub fn open_built_in(&self, network: PathBuf) -> Result<KataGo, EngineError> {
        let settings = KataGoSettings::built_in(network, self.cores)?;
        KataGo::new(settings, self.services.clone())
    }

    /// The process starts with the first query.
    pub async fn open(&self, command: EngineCommand) -> Result<KataGo, EngineError> {
        KataGo::new(self.settings(command).await?, self.services.clone())
    }

    pub async fn open_proven(&self, program: &Path) -> Result<KataGo, EngineError> {
        let settings = self.settings(program.to_owned().into()).await?;
        // An earlier answer says nothing of today's graphics driver.
        let is_repeatable = settings.build.version().is_some() && !settings.build.has_gpu();
        let katago = KataGo::new(settings, self.services.clone())?;
        let proof = prove(&katago, is_repeatable).await;
        if proof.is_err() {
            katago.close().await;
        }
        proof.map(|()| katago)
    }

    async fn settings(&self, command: EngineCommand) -> Result<KataGoSettings, EngineError> {
        let build = Build::of(&command, &self.services).await?;
        if build.is_built_in() && self.config.is_some() {
            return Err(EngineError::DidNotStart {
                engine: build.name().into(),
                fault: "takes no --katago-config".into(),
            });
        }
        let wants_strongest = build.has_gpu() && !self.prefers_small_network;
        let found = || match build.is_built_in() {
            // It finds that name on its own machine.
            true => Some(model_in(&command).unwrap_or_else(|| locate::SMALL_NETWORK.into())),
            false => locate::network(&command.program, build.numbers(), wants_strongest),
        };
        let network = self
            .network
            .clone()
            .or_else(found)
            .ok_or(EngineError::NotInstalled {
                what: "a network that this KataGo can load",
                flag: "--model",
            })?;
        Ok(KataGoSettings {
            command,
            build,
            network,
            config: self.config.clone(),
            cores: self.cores,
        })
    }
}

/// The network that a command for the built-in engine names itself.
fn model_in(command: &EngineCommand) -> Option<PathBuf> {
    let mut args = command.args.iter();
    while let Some(arg) = args.next() {
        match arg.to_str().and_then(|arg| arg.strip_prefix("--model")) {
            Some("") => return args.next().map(PathBuf::from),
            Some(rest) if rest.starts_with('=') => return Some(rest[1..].into()),
            _ => {}
        }
    }
    None
}

pub fn empty_board(komi: f64) -> Position {
    Position::new(
        &Board::new(Size::STANDARD),
        Side::Black,
        Rules::Chinese,
        komi,
    )
}

async fn prove(katago: &KataGo, is_repeatable: bool) -> Result<(), EngineError> {
    let lease = katago.lease(Size::STANDARD, 0).await;
    let query = Query::value(empty_board(0.0), 1);
    let answer = match is_repeatable {
        true => lease.ask(query).await?,
        false => lease.ask_anew(query).await?,
    };
    if answer.value.winrate < LEAST_WIN_RATE {
        return Err(EngineError::DidNotStart {
            engine: "KataGo".into(),
            fault: "sees no lead for Black in a game without komi".into(),
        });
    }
    Ok(())
}
