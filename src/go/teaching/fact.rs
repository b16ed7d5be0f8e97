//! One thing that is true of a Go move, as data.

use serde::{Deserialize, Serialize};

use super::shapes::Shape;
use super::stones::Stones;
use crate::go::{Point, Size};
use crate::record::{Aspect, Side};

/// Scripts match on these names: add to them, never rename one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tag {
    // What is wrong with the move itself.
    RunsFromWorkingLadder,
    StartsFailingLadder,
    SelfAtari,
    AtariWhileInAtari,
    IgnoresThreat,
    NeedlessAnswer,
    AddsToDeadStones,
    AttacksDeadStones,
    TooSmall,
    SavesTooLittle,
    TakesTooLittle,
    WrongOrder,
    TooLow,
    EmptyTriangle,
    BadExchange,
    RashInvasion,
    SmallKoThreat,
    // What the opponent can do now.
    LeavesStonesInAtari,
    AllowsCapture,
    AllowsAtari,
    AllowsDefence,
    AllowsKo,
    AllowsCut,
    AllowsInvasion,
    AllowsKeyPoint,
    LosesRace,
    LosesGroup,
    WeakensGroup,
    LosesGround,
    // What the better move does.
    MissesCapture,
    MissesAtari,
    MissesLadderCapture,
    MissesKo,
    MissesCut,
    MissesConnection,
    MissesInvasion,
    MissesKill,
    MissesAttack,
    MissesDefence,
    MissesSente,
    MissesBigPoint,
    MissesGround,
    MissesShape,
    // Praise.
    GoodMove,
    RareFind,
}

impl Tag {
    pub fn aspect(self) -> Aspect {
        use Tag::*;
        match self {
            RunsFromWorkingLadder
            | StartsFailingLadder
            | IgnoresThreat
            | NeedlessAnswer
            | AddsToDeadStones
            | AttacksDeadStones
            | TooSmall
            | SavesTooLittle
            | TakesTooLittle
            | WrongOrder
            | TooLow
            | EmptyTriangle
            | BadExchange
            | RashInvasion
            | SmallKoThreat
            | SelfAtari
            | AtariWhileInAtari
            | GoodMove => Aspect::Cause,
            LeavesStonesInAtari | AllowsCapture | AllowsAtari | AllowsDefence | AllowsKo
            | AllowsCut | AllowsInvasion | AllowsKeyPoint | LosesRace | LosesGroup
            | WeakensGroup | LosesGround => Aspect::Allowed,
            MissesCapture | MissesAtari | MissesLadderCapture | MissesKo | MissesCut
            | MissesConnection | MissesInvasion | MissesKill | MissesAttack | MissesDefence
            | MissesSente | MissesBigPoint | MissesGround | MissesShape => Aspect::Missed,
            RareFind => Aspect::Standing,
        }
    }

    /// Whether the fault lies in the move itself, whatever else was waiting.
    pub fn is_of_the_move_itself(self) -> bool {
        matches!(
            self,
            Tag::RunsFromWorkingLadder
                | Tag::StartsFailingLadder
                | Tag::SelfAtari
                | Tag::AtariWhileInAtari
        )
    }

    pub fn is_of_a_ko(self) -> bool {
        matches!(self, Tag::SmallKoThreat | Tag::AllowsKo | Tag::MissesKo)
    }
}

/// Which of a tag's sentences fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    // How stones are caught.
    Capture,
    Atari,
    DoubleAtari,
    Ladder,
    Net,
    Snapback,
    // What is done in a ko.
    Take,
    End,
    Start,
    Threat,
    // Life and death.
    Eyes,
    NoEyes,
    VitalPoint,
    Race,
    Life,
    Chance,
    Dies,
    Base,
    /// No move of the line is near the stones.
    Later,
    // Big points.
    Corner,
    Approach,
    Enclosure,
    Extension,
    // Others.
    Size,
    Pass,
    FirstLine,
    Reduces,
    Fight,
    Guards,
    Solid,
    /// Both sides want the same point.
    Same,
    Pressure,
    Cut,
    Connection,
    Attack,
    Defence,
}

/// One of the nine parts of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Region {
    UpperLeft,
    Upper,
    UpperRight,
    Left,
    Centre,
    Right,
    LowerLeft,
    Lower,
    LowerRight,
}

impl Region {
    /// Of the middle of `points`.
    pub fn of(points: &[Point], size: Size) -> Region {
        use Region::*;
        let third = |line: fn(&Point) -> u8, side: u8| {
            let sum: usize = points
                .iter()
                .map(|point| 6 * usize::from(line(point)) + 3)
                .sum();
            sum / (2 * usize::from(side) * points.len().max(1))
        };
        let rows = [
            [UpperLeft, Upper, UpperRight],
            [Left, Centre, Right],
            [LowerLeft, Lower, LowerRight],
        ];
        rows[third(|point| point.y, size.height)][third(|point| point.x, size.width)]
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
    /// What players call the line's first move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stones: Vec<String>,
    /// Whose the stones are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Side>,
    /// Where the stones are, or else the move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub region: Option<Region>,
    /// A move that is not of the line, such as the opponent's last one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub point: Option<String>,
    /// Liberties or points: the mover's, and then any that they are compared with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<u32>,
}

/// A fact while it still has points for names.
#[derive(Clone, Debug)]
pub struct Finding {
    pub tag: Tag,
    pub form: Option<Form>,
    pub line: Vec<Point>,
    pub shape: Option<Shape>,
    pub stones: Option<Stones>,
    pub place: Option<Point>,
    pub point: Option<Point>,
    pub counts: Vec<u32>,
}

impl Finding {
    pub fn new(tag: Tag) -> Finding {
        Finding {
            tag,
            form: None,
            line: Vec::new(),
            shape: None,
            stones: None,
            place: None,
            point: None,
            counts: Vec::new(),
        }
    }

    pub fn in_form(mut self, form: impl Into<Option<Form>>) -> Finding {
        self.form = form.into();
        self
    }

    pub fn about(mut self, stones: Stones) -> Finding {
        self.stones = Some(match self.line.first() {
            Some(&key) => stones.named_near(key),
            None => stones,
        });
        self
    }

    pub fn at(mut self, place: Point) -> Finding {
        self.place = Some(place);
        self
    }

    pub fn naming(mut self, point: Point) -> Finding {
        self.point = Some(point);
        self
    }

    pub fn counting(mut self, counts: impl IntoIterator<Item = f64>) -> Finding {
        self.counts = counts
            .into_iter()
            .map(|count| count.round().max(0.0) as u32)
            .collect();
        self
    }

    pub fn stone_count(&self) -> usize {
        self.stones.as_ref().map_or(0, Stones::count)
    }

    pub fn fact(&self, size: Size) -> Fact {
        let names = |points: &[Point]| points.iter().map(|&point| size.name(Some(point))).collect();
        let stones = self
            .stones
            .as_ref()
            .map_or(&[][..], |stones| &stones.points);
        let place = if stones.is_empty() {
            self.place.as_slice()
        } else {
            stones
        };
        Fact {
            tag: self.tag,
            form: self.form,
            line: names(&self.line),
            shape: self.shape,
            stones: names(stones),
            owner: self.stones.as_ref().map(|stones| stones.side),
            region: (!place.is_empty()).then(|| Region::of(place, size)),
            point: self.point.map(|point| size.name(Some(point))),
            counts: self.counts.clone(),
        }
    }
}
