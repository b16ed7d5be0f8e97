//! The flags that a variable or the config file may also set.

/// In the config file a key is spelt as its flag is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    Log,
    Quiet,
    Lang,
    Engine,
    EngineOption,
    Threads,
    Jobs,
    Katago,
    Model,
    KatagoConfig,
    Install,
    EngineTimeout,
    StartupTimeout,
    NoCache,
    CacheDir,
    CacheSize,
    Preset,
    Depth,
    Nodes,
    Time,
    Evals,
    Maia,
    NoMaia,
    Visits,
    GameTime,
    Phases,
    Classify,
    Inaccuracy,
    Mistake,
    Blunder,
    GoInaccuracy,
    GoMistake,
    GoBlunder,
    KeepComments,
    ReplaceComments,
    Encoding,
    Scale,
    Library,
}

impl Key {
    pub fn variable(self) -> String {
        match self {
            // GSA_MODEL could be taken for a rating model.
            Key::Model => "GSA_KATAGO_MODEL".into(),
            _ => format!("GSA_{}", self.to_string().to_uppercase().replace('-', "_")),
        }
    }
}
