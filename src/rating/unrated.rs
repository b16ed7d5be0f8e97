//! Why a side has no estimate.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unrated {
    #[error("too few moves: the player has to make {0}")]
    TooFewMoves(usize),
    /// With the boards that it does know.
    #[error("the model knows only these boards: {0}")]
    OtherBoard(String),
    #[error("the scales know only standard chess, and this is {0}")]
    Variant(&'static str),
    #[error("the scales know only games from the usual start")]
    OtherStart,
    #[error("the {scale} scale has no model for {evaluator}; `gsa calibrate` fits one")]
    NoModel { scale: String, evaluator: String },
    /// With why the engine that the scale was fitted on is not to be had.
    #[error("{0}")]
    NoEvaluator(String),
    #[error("the saved evidence is of another version; rate the games themselves")]
    OtherEvidence,
    #[error("only a part of the game was analysed")]
    Partial,
    #[error("only the other side was reviewed")]
    OtherSide,
}

impl Unrated {
    /// Whether it rules out only the evaluations, and not an estimate from the moves alone.
    pub fn spares_the_moves(&self) -> bool {
        matches!(self, Unrated::NoModel { .. } | Unrated::NoEvaluator(_))
    }
}
