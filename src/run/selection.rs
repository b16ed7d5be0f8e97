//! Which of the inputs' games are wanted, and how to read them.

use std::str::FromStr;

use encoding_rs::Encoding;

use crate::go::Overrides;
use crate::record::{Header, Side};

#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// One person's names. Without any, every game is wanted.
    pub player: Vec<String>,
    pub shard: Option<Shard>,
    pub encoding: Option<&'static Encoding>,
    pub overrides: Overrides,
}

impl Selection {
    pub fn has_player(&self) -> bool {
        !self.player.is_empty()
    }

    /// Whether the selected person has `side` in this game.
    pub fn is_player(&self, header: &Header, side: Side) -> bool {
        let Some(name) = &header.players[side].name else {
            return false;
        };
        self.player
            .iter()
            .any(|wanted| wanted.trim().to_lowercase() == name.to_lowercase())
    }
}

/// One of several parts of a job: every `count`th item, starting at the `number`th.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    number: usize,
    count: usize,
}

impl Shard {
    /// `ordinal` counts from 0.
    pub fn holds(self, ordinal: usize) -> bool {
        ordinal % self.count + 1 == self.number
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        if let Some((number, count)) = text.split_once('/')
            && let (Ok(number), Ok(count)) = (number.parse(), count.parse())
            && (1..=count).contains(&number)
        {
            return Ok(Shard { number, count });
        }
        Err("expected K/N with K from 1 to N, such as 2/8")
    }
}
