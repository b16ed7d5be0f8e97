//! The flags that choose among a player's games.

use super::parsers;
use crate::record::{Date, Side, Speed};
use crate::run::Filter;

#[derive(Clone, clap::Args)]
pub struct FilterArgs {
    /// Only games from this day, month or year on, such as 2026-09-01
    #[arg(long, value_name = "DATE")]
    since: Option<Date>,
    /// Only games up to the end of this day, month or year
    #[arg(long, value_name = "DATE")]
    until: Option<Date>,
    /// Only the N most recent games, of each selected person if there are any
    #[arg(long, value_name = "N", value_parser = parsers::at_least_one())]
    last: Option<u64>,
    /// Only games of these speeds
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true)]
    speed: Vec<Speed>,
    /// Only the moves of this colour, and only games in which the person had it
    #[arg(long, alias = "color", value_enum, ignore_case = true)]
    colour: Option<Side>,
}

impl FilterArgs {
    pub fn filter(&self) -> Filter {
        Filter {
            since: self.since,
            until: self.until,
            speeds: self.speed.clone(),
            colour: self.colour,
            last: self.last.map(|count| count as usize),
            latest: None,
        }
    }
}
