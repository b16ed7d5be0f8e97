//! Why a game cannot be used.

/// A fault in one game, with its place. Whoever knows the file and the game adds those.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct BadGame {
    pub line: Option<usize>,
    pub cause: String,
}

impl BadGame {
    pub fn at(line: usize, cause: impl Into<String>) -> BadGame {
        BadGame {
            line: Some(line),
            cause: cause.into(),
        }
    }

    pub fn whole(cause: impl Into<String>) -> BadGame {
        BadGame {
            line: None,
            cause: cause.into(),
        }
    }
}
