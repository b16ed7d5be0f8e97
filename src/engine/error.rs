//! The ways in which an engine fails. Each message carries its cure.

use super::patience::RESTARTS;

#[derive(Clone, Debug, thiserror::Error)]
pub enum EngineError {
    #[error(
        "{what} was not found. Run again with --install (or run `gsa setup`) to install it, \
         or name yours with {flag}"
    )]
    NotInstalled {
        what: &'static str,
        flag: &'static str,
    },
    #[error(
        "no Fairy-Stockfish that plays this variant was found. Run again with --install, \
         or give --engine one that has the variant among its UCI_Variant"
    )]
    NoVariantEngine,
    #[error("the Go network b10c128 was not found; `gsa setup go` installs it")]
    NoSmallNetwork,
    #[error("this needs Maia's networks, which `gsa setup chess` installs and --no-maia turns off")]
    NoMaia,
    #[error("{0}")]
    InstallFailed(String),
    #[error(
        "{path}: no such file. Check the path given with {flag}, or leave it out and use --install"
    )]
    NoSuchFile { path: String, flag: &'static str },
    #[error(
        "{path} is not executable ({cause}). Name the engine's program{}",
        if cfg!(unix) { ", and allow it to run with `chmod +x`" } else { "" }
    )]
    NotExecutable { path: String, cause: String },
    #[error(
        "{name} is not a UCI engine: it {fault}. Give --engine a chess engine such as Stockfish"
    )]
    NotUci { name: String, fault: String },
    #[error(
        "the network {path} is damaged or is no KataGo network: the engine {fault}. \
         Download it again, or run `gsa setup`"
    )]
    DamagedNetwork { path: String, fault: String },
    #[error("{path}: {fault}")]
    BadNetwork { path: String, fault: String },
    #[error(
        "this engine cannot load the network {path}, {why}. Name another with --model, or a newer \
         KataGo with --katago"
    )]
    ForeignNetwork { path: String, why: String },
    #[error(
        "no KataGo that was found works here. Run again with --install (or run `gsa setup`) to \
         install one that does. {0}"
    )]
    NoWorkingKataGo(String),
    #[error("{engine} has no option \"{option}\". Its options are: {known}")]
    UnknownOption {
        engine: String,
        option: String,
        known: String,
    },
    #[error("{engine} does not take \"{value}\" for its option {option}. Give it {wanted}")]
    BadOptionValue {
        engine: String,
        option: String,
        value: String,
        wanted: String,
    },
    #[error("{engine} cannot analyse {what}. Use an engine that can, such as Stockfish")]
    Unsupported { engine: String, what: &'static str },
    #[error(
        "{0} takes no position in which a side has more than eight pawns and promoted pieces \
         together. Mend the FEN, or give --engine another engine"
    )]
    ImpossibleMaterial(String),
    #[error(
        "{0} has no strength option (Elo, SelfElo or UCI_Elo). \
         Give --engine one that has, such as Maia or Stockfish"
    )]
    NoStrengthOption(String),
    #[error("{engine} did not start: it {fault}")]
    DidNotStart { engine: String, fault: String },
    #[error("{engine} failed, and again after {RESTARTS} restarts: it {fault}")]
    GaveUp { engine: String, fault: String },
}

impl EngineError {
    /// Whether `gsa setup` would cure it.
    pub fn is_of_missing_engine(&self) -> bool {
        matches!(
            self,
            EngineError::NotInstalled { .. } | EngineError::NoSmallNetwork | EngineError::NoMaia
        )
    }

    /// Whether every other game would meet the same failure.
    pub fn is_lasting(&self) -> bool {
        !matches!(
            self,
            EngineError::GaveUp { .. }
                | EngineError::Unsupported { .. }
                | EngineError::ImpossibleMaterial(_)
        )
    }
}
