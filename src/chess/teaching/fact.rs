//! One thing that is true of a chess move, as data.

use std::fmt;

use serde::{Deserialize, Serialize};
use shakmaty::Square;

use crate::chess::rules::tactics::{Man, Sequence};

/// A sentence spells out no more of a line.
pub const MOST_TOLD_PLIES: usize = 5;

/// Whose move a fact is about. Its tag starts with that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// The opponent's reply.
    Allows,
    /// The better move.
    Misses,
    /// The move itself.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    // What a line does.
    Mate,
    BackRankMate,
    HangingPiece,
    Fork,
    Skewer,
    Pin,
    DiscoveredAttack,
    Deflection,
    TrappedPiece,
    Promotion,
    Material,
    PerpetualCheck,
    Stalemate,
    Repetition,
    FiftyMoves,
    KingAttack,
    Capture,
    Recapture,
    Tempo,
    Threat,
    MateThreat,
    DoubleAttack,
    /// A skewer that wins nothing at once.
    LineUp,
    /// The man who has moved cannot well be taken.
    Poison,
    Defence,
    Prevention,
    /// A pin that wins nothing at once.
    Bind,
    Castling,
    Development,
    Centre,
    PawnBreak,
    Space,
    ShutIn,
    Invasion,
    ActivePiece,
    OpenFile,
    Trade,
    PassedPawn,
    ActiveKing,
    // What the move itself does.
    MiscountsExchange,
    IgnoresThreat,
    WeakensKing,
    RemovesDefender,
    LosesCastling,
    LosesControl,
    EarlyQueen,
    LosesTime,
    BlocksPiece,
    MisplacesPiece,
    WeakensPawns,
    WrongTrade,
    TradesWhenBehind,
    LosesOpposition,
    LeavesSquare,
    WorsensPosition,
    OnlyMove,
    RareFind,
    Sacrifice,
}

/// Which of a kind's sentences fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    /// The man who is lost has just moved.
    Moved,
    /// His defender has.
    Unguarded,
    /// The sentence has only the start of the line.
    Long,
    Recapture,
    Flee,
    Guard,
    Remove,
    Mate,
    Driven,
    Storm,
    Checks,
    Opens,
    Doubled,
    Offered,
    Shelter,
    Diagonal,
    Square,
    Seventh,
    Isolated,
    Attacking,
    Pair,
    Helps,
    Ending,
    Ahead,
    Made,
    Exchange,
    WinToDraw,
    WinToLoss,
    DrawToLoss,
    SmallerLead,
    LeadToLevel,
    LeadToWorse,
    LevelToWorse,
    WorseStill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tag {
    pub stance: Stance,
    pub kind: Kind,
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stance {
            Stance::Allows => write!(f, "allows_{}", self.kind),
            Stance::Misses => write!(f, "misses_{}", self.kind),
            Stance::Own => self.kind.fmt(f),
        }
    }
}

impl From<Tag> for String {
    fn from(tag: Tag) -> String {
        tag.to_string()
    }
}

impl TryFrom<String> for Tag {
    type Error = strum::ParseError;

    fn try_from(text: String) -> Result<Tag, Self::Error> {
        let (stance, kind) = match text.split_once('_') {
            Some(("allows", kind)) => (Stance::Allows, kind),
            Some(("misses", kind)) => (Stance::Misses, kind),
            _ => (Stance::Own, &*text),
        };
        Ok(Tag {
            stance,
            kind: kind.parse()?,
        })
    }
}

/// Its fields are those of the JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact {
    pub tag: Tag,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<Form>,
    /// From before the move if it is what was missed, and otherwise from after it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<String>,
    /// How much of the line the sentence has, unless that is all of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub told_plies: Option<usize>,
    /// The pawns that whoever starts the line ends up ahead by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gain: Option<i32>,
    /// The gain only makes up for what its side was behind.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub regains: bool,
    /// The letters of the men that make up the gain, and of those that are given for them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub won: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub given: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub men: Vec<Man>,
    /// Those of the men, and then any other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub squares: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mate_in: Option<usize>,
}

impl Fact {
    pub fn new(stance: Stance, kind: Kind) -> Fact {
        Fact {
            tag: Tag { stance, kind },
            form: None,
            line: Vec::new(),
            told_plies: None,
            gain: None,
            regains: false,
            won: String::new(),
            given: String::new(),
            men: Vec::new(),
            squares: Vec::new(),
            mate_in: None,
        }
    }

    pub fn own(kind: Kind) -> Fact {
        Fact::new(Stance::Own, kind)
    }

    pub fn in_form(mut self, form: impl Into<Option<Form>>) -> Fact {
        self.form = form.into();
        self
    }

    /// With the plies of a `line` that starts before the move, up to `end`.
    pub fn along(mut self, line: &Sequence, end: usize) -> Fact {
        let first = usize::from(self.tag.stance != Stance::Misses);
        self.line = (first..end.min(line.moves.len()))
            .map(|ply| line.san(ply))
            .collect();
        self.told_up_to(end)
    }

    /// The sentence stops before that ply of the same line.
    pub fn told_up_to(mut self, end: usize) -> Fact {
        let first = usize::from(self.tag.stance != Stance::Misses);
        let told = end.saturating_sub(first).min(MOST_TOLD_PLIES);
        self.told_plies = (told < self.line.len()).then_some(told);
        self
    }

    pub fn tells_the_reply(&self) -> bool {
        self.tag.stance == Stance::Allows
            || matches!(self.tag.kind, Kind::MiscountsExchange | Kind::LosesControl)
    }

    pub fn about(mut self, men: impl IntoIterator<Item = Man>) -> Fact {
        for man in men {
            self.men.push(man);
            self.squares.push(man.square.to_string());
        }
        self
    }

    pub fn on(mut self, square: Square) -> Fact {
        self.squares.push(square.to_string());
        self
    }
}
