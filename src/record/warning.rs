//! What was assumed or repaired on the way to a result.

use serde::{Deserialize, Serialize};

/// Scripts match on these names: add to them, never rename one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WarningCode {
    EncodingAssumed,
    EncodingRepaired,
    TextIgnored,
    SyntaxRepaired,
    KomiAssumed,
    KomiRepaired,
    RulesAssumed,
    HandicapAssumed,
    MidgameSetup,
    ConsecutiveMoves,
    PositionRepeated,
    GssOneMetric,
    FenRepaired,
    ResultConflict,
    EvalsMissing,
    DepthNotReached,
    RatingEngineDiffers,
    GameUnfinished,
    RatingFromMovesAlone,
    GroupUnsettled,
    KomiUnusual,
    MoveRepaired,
    UndoSkipped,
    MainLineInDoubt,
    GameSalvaged,
    VariantLimited,
    DateAmbiguous,
    DateInvalid,
    TimeControlAssumed,
    LanguageAssumed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub code: WarningCode,
    pub message: String,
}

impl WarningCode {
    pub fn with(self, message: impl Into<String>) -> Warning {
        Warning {
            code: self,
            message: message.into(),
        }
    }

    /// Adds the warning unless one of its kind is there: the first case tells the story.
    pub fn add_once(self, warnings: &mut Vec<Warning>, message: impl FnOnce() -> String) {
        if warnings.iter().all(|warning| warning.code != self) {
            warnings.push(self.with(message()));
        }
    }
}
