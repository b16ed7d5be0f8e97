//! What each kind of value may be, whether it comes from a flag, a variable or the config file.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{RangedI64ValueParser, RangedU64ValueParser};
use clap::value_parser;
use encoding_rs::Encoding;

use crate::go::formats::info;
use crate::go::play::PlayerKind;
use crate::go::{Rules, Size};
use crate::input::encoding;
use crate::record::Rank;

/// From 30k to 9d.
const PLAYERS_RANKS: RangeInclusive<i32> = -29..=9;

pub fn threads() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=1024)
}

pub fn jobs() -> RangedI64ValueParser<u16> {
    value_parser!(u16).range(1..=1024)
}

pub fn depth() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=200)
}

pub fn visits() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=10_000_000)
}

pub fn at_least_one() -> RangedU64ValueParser<u64> {
    value_parser!(u64).range(1..)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=1e7) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds above 0"),
    }
}

/// A UCI option's name and value.
pub fn engine_option(text: &str) -> Result<(String, String), &'static str> {
    // A line break would start another command to the engine.
    if text.contains(char::is_control) {
        return Err("an option cannot hold a line break or another control character");
    }
    match text.split_once('=') {
        Some((name, value)) if !name.trim().is_empty() => {
            Ok((name.trim().into(), value.trim().into()))
        }
        _ => Err("expected NAME=VALUE"),
    }
}

pub fn komi(text: &str) -> Result<f64, &'static str> {
    match text.replace(',', ".").parse::<f64>() {
        Ok(komi)
            if komi.abs() <= crate::go::engine::katago::LARGEST_KOMI
                && (komi * 2.0).fract() == 0.0 =>
        {
            Ok(komi)
        }
        _ => Err("komi is a multiple of 0.5 from -400 to 400"),
    }
}

pub fn rules(text: &str) -> Result<Rules, &'static str> {
    Rules::parse(text).ok_or(
        "expected japanese, korean, chinese, aga, new-zealand, ing, tromp-taylor, stone-scoring \
         or ancient-territory",
    )
}

pub fn size(text: &str) -> Result<Size, &'static str> {
    Size::parse(text).ok_or("expected a board from 2 to 25, such as 9 or 9x13")
}

pub fn player(text: &str) -> Result<PlayerKind, &'static str> {
    const EXPECTED: &str = "expected random, tree, katago, or a rank from 30k to 9d";
    match text {
        "random" => Ok(PlayerKind::Random),
        "tree" => Ok(PlayerKind::Tree),
        "katago" => Ok(PlayerKind::Katago),
        _ if !is_bare_rank(text) => Err(EXPECTED),
        _ => match info::rank(text) {
            Some(rank @ Rank::Amateur(number)) if PLAYERS_RANKS.contains(&number) => {
                Ok(PlayerKind::Ranked(rank))
            }
            _ => Err(EXPECTED),
        },
    }
}

/// A game's record may have more around its rank, and a flag may not.
fn is_bare_rank(text: &str) -> bool {
    let unit = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    ["k", "kyu", "d", "dan"].contains(&unit.to_lowercase().as_str())
}

/// A flag's value, for one scale or for none in particular.
#[derive(Clone)]
pub struct Named<T> {
    pub scale: Option<String>,
    pub value: T,
}

/// A path may hold `=` too, so a name holds nothing that a path would start with.
pub fn named<T: FromStr>(text: &str) -> Result<Named<T>, T::Err> {
    let is_name = |name: &str| !name.is_empty() && !name.contains(['/', '.']);
    let split = text.split_once('=').filter(|(name, _)| is_name(name));
    Ok(Named {
        scale: split.map(|(name, _)| name.into()),
        value: split.map_or(text, |(_, value)| value).parse()?,
    })
}

pub fn text_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = encoding::named(label).map(Encoding::output_encoding);
    known.ok_or("expected an encoding such as utf-8, gbk, euc-kr, shift_jis or windows-1252")
}
