//! What the page asks, and what it is told. `web/src/payloads.ts` is generated from these types.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::library::Listing;
use crate::engine::EngineError;
use crate::game::{
    Conclusion, Note, Opponent, Outlook, Preset, Problem, Sitting, Standing, Variation,
};
use crate::output::html::{Collection, GameData, MoveData, SetResults};
use crate::record::{Kind, Side};

/// Each is answered by the `Reply` of the same name. A game is named by its id in the library, or
/// is an empty board: `chess`, or such as `go-19` and, with a handicap, `go-19-4`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Status {
        game: Option<String>,
    },
    Library {},
    People {
        player: Option<String>,
    },
    Homework {},
    Fetch {
        account: String,
    },
    Install {
        kind: Package,
    },
    /// Reviews a game next.
    Review {
        game: String,
        is_deeper: bool,
    },
    ReviewAll {},
    StopReviews {},
    Remove {
        game: String,
    },
    AddVariation {
        game: String,
        variation: Variation,
    },
    /// With all that go on from it.
    RemoveVariation {
        game: String,
        variation: Variation,
    },
    #[serde(untagged)]
    Inquiry(Inquiry),
}

/// A request that needs the game itself.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Inquiry {
    Game {
        game: String,
    },
    /// The variation's last move. A teaching game allows a move so much `damage`.
    Judge {
        game: String,
        variation: Variation,
        care: Care,
        damage: Option<f64>,
    },
    Look {
        game: String,
        variation: Variation,
        care: Care,
    },
    Opponent {
        game: String,
        variation: Variation,
        opponent: Opponent,
    },
    Conclusion {
        game: String,
        variation: Variation,
    },
    /// Puts the variation into the library, as a game that was played.
    Finish {
        game: String,
        variation: Variation,
        /// How many moves stood on the board when the play began.
        first: usize,
        sitting: Sitting,
        resigns: bool,
    },
    Export {
        game: String,
        lines: Vec<Note>,
    },
}

impl Inquiry {
    pub fn game(&self) -> &str {
        match self {
            Inquiry::Game { game }
            | Inquiry::Judge { game, .. }
            | Inquiry::Look { game, .. }
            | Inquiry::Opponent { game, .. }
            | Inquiry::Conclusion { game, .. }
            | Inquiry::Finish { game, .. }
            | Inquiry::Export { game, .. } => game,
        }
    }

    pub fn care(&self) -> Care {
        match *self {
            Inquiry::Judge { care, .. } | Inquiry::Look { care, .. } => care,
            _ => Care::Check,
        }
    }
}

/// How long the engine may take over a question.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Care {
    /// For an answer at once, which a better one will replace.
    Glance,
    /// For one that a player waits for.
    Check,
    Thorough,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Status(Status),
    Library(Shelf),
    People(Collection),
    Homework(Vec<SetResults>),
    Fetch(Imported),
    /// To a file that is posted to `upload/NAME`.
    Upload(Imported),
    Install(()),
    Review(()),
    ReviewAll(()),
    StopReviews(()),
    Remove(()),
    AddVariation(()),
    RemoveVariation(()),
    Game(Box<OpenGame>),
    Judge(Judged),
    Look(Outlook),
    Opponent(String),
    Conclusion(Option<Conclusion>),
    /// The id of the new game.
    Finish(String),
    Export(Download),
    /// In place of any other.
    Trouble(Trouble),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trouble {
    pub message: String,
    /// What would cure it.
    pub missing: Option<Package>,
}

/// What the page can have installed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Package {
    Go,
    Chess,
    Variants,
}

impl From<Kind> for Package {
    fn from(kind: Kind) -> Package {
        match kind {
            Kind::Go => Package::Go,
            Kind::Chess => Package::Chess,
        }
    }
}

impl Trouble {
    pub fn plain(message: impl Into<String>) -> Trouble {
        Trouble {
            message: message.into(),
            missing: None,
        }
    }

    pub fn of(problem: &Problem, kind: Kind) -> Trouble {
        let missing = match problem {
            Problem::Engine(EngineError::NoVariantEngine) => Some(Package::Variants),
            Problem::Engine(error) if error.is_of_missing_engine() => Some(kind.into()),
            _ => None,
        };
        let message = problem.to_string();
        Trouble { message, missing }
    }
}

impl From<anyhow::Error> for Trouble {
    fn from(error: anyhow::Error) -> Trouble {
        Trouble::plain(format!("{error:#}"))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// It changes whenever the library is seen to change.
    pub version: usize,
    /// The reviews that are under way or waiting.
    pub waiting: usize,
    /// Of the game that was asked about.
    pub review: Option<ReviewState>,
    pub installation: Option<Installation>,
    /// How often an engine has failed and been started again.
    pub restarts: usize,
    /// The questions that the engines are working on.
    pub questions: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    tag = "state",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum ReviewState {
    Waiting,
    Running {
        fraction: f64,
        /// By the number of moves played.
        first_looks: BTreeMap<usize, Standing>,
    },
    Failed {
        trouble: Trouble,
    },
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Installation {
    pub kind: Package,
    pub is_running: bool,
    /// Its steps so far, and then how it ended.
    pub lines: Vec<String>,
    pub has_failed: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Shelf {
    pub folder: String,
    pub games: Vec<Listing>,
    /// What is wrong with files in the library, or on the command line.
    pub faults: Vec<String>,
    /// The command line's people, or else those with the most games.
    pub players: Vec<String>,
    pub has_roster: bool,
    pub has_homework: bool,
    pub missing: Vec<MissingEngine>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MissingEngine {
    pub kind: Kind,
    pub name: &'static str,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Imported {
    /// A sentence for each piece of homework that was handed in.
    pub results: Vec<String>,
    pub games: Vec<String>,
    pub faults: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OpenGame {
    pub data: GameData,
    /// How hard the engine looked, if the whole game has a review.
    pub effort: Option<Preset>,
    pub student: Option<Side>,
    /// What people wrote into its file.
    pub notes: Vec<Note>,
    /// Those that were played on this board.
    pub variations: Vec<Variation>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Judged {
    #[serde(rename = "move")]
    pub played: MoveData,
    pub damage: f64,
    pub is_best: bool,
    pub is_stopped: bool,
    /// For an error, the sentences that do not give the better move away.
    pub warning: Vec<crate::words::Phrase>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    pub name: String,
    pub text: String,
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS, TypeVisitor};

    use super::*;
    use crate::output::html::Page;

    #[derive(Default)]
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            let config = Config::default();
            if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
                let declaration = T::docs().unwrap_or_default() + "export " + &T::decl(&config);
                self.0.insert(T::ident(&config), declaration);
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_front_end_has_these_types() {
        let mut declarations = Declarations::default();
        declarations.visit::<Page>();
        declarations.visit::<Request>();
        declarations.visit::<Reply>();
        let mut text =
            "// Generated from the Rust types: INSTA_UPDATE=always cargo test --lib api\n\n\
             import type { Phrase } from \"./language\";\n"
                .to_owned();
        for declaration in declarations.0.values() {
            text.push('\n');
            for line in declaration.lines() {
                text += &format!("{}\n", line.trim_end());
            }
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/payloads.ts");
        let has_changed = std::fs::read_to_string(path).ok().as_ref() != Some(&text);
        if has_changed && std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            std::fs::write(path, &text).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), text);
    }
}
