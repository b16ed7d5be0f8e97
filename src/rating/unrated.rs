//! Why a side has no estimate.

use super::features::BoardSize;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unrated {
    #[error("too few moves: an estimate needs {0} of the player's own")]
    TooFewMoves(usize),
    #[error("the model knows only the {0} board")]
    OtherBoard(BoardSize),
    #[error("the {scale} scale has no model for {evaluator}; `gsa calibrate` fits one")]
    NoModel { scale: String, evaluator: String },
    #[error("the saved evidence is of another version; rate the games themselves")]
    OtherEvidence,
    #[error("only a part of the game was analysed")]
    Partial,
    #[error("only the other side was reviewed")]
    OtherSide,
    /// The reason that a saved analysis gives.
    #[error("{0}")]
    Saved(String),
}
