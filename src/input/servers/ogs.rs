//! OGS lists an account's games page by page, and sends each record on its own.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use chrono::{SecondsFormat, TimeDelta};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::client::{Reply, Request, cut_short, forbidden, unexpected};
use super::{Client, Host, Listed, Moment, Page, Profile, Query, Text, Visitor, escaped};

const PAGE_SIZE: usize = 50;
/// OGS refuses a later page.
const LAST_PAGE: usize = 100;

#[derive(Deserialize)]
struct List<T> {
    /// An address, which is not followed, since it could lead anywhere.
    next: Option<String>,
    results: Vec<T>,
}

#[derive(Deserialize)]
struct Player {
    id: u64,
    username: String,
}

#[derive(Deserialize)]
struct Game {
    id: u64,
    ended: Option<Moment>,
    #[serde(default)]
    annulled: bool,
}

fn get<T: DeserializeOwned>(client: &Client, path: String) -> Result<Option<T>> {
    let reply = client.get(&Request::json(Host::Ogs, path))?;
    reply
        .content(Host::Ogs)?
        .map(|content| content.json())
        .transpose()
}

/// The account with this number.
pub fn profile(client: &Client, id: u64) -> Result<Profile> {
    let player: Option<Player> = get(client, format!("/api/v1/players/{id}"))?;
    Ok(Profile {
        host: Host::Ogs,
        name: player
            .with_context(|| format!("OGS has no player number {id}"))?
            .username,
    })
}

/// The first of these searches may mind case, and the second finds longer names too.
fn player_id(profile: &Profile, client: &Client) -> Result<u64> {
    let name = profile.name.to_lowercase();
    for search in ["username", "username__istartswith"] {
        for page in 1..=LAST_PAGE {
            let path = format!(
                "/api/v1/players/?{search}={}&ordering=username&page_size={PAGE_SIZE}&page={page}",
                escaped(&profile.name)
            );
            let Some(List::<Player> { next, results }) = get(client, path)? else {
                break;
            };
            if let Some(player) = results
                .iter()
                .find(|player| player.username.to_lowercase() == name)
            {
                return Ok(player.id);
            }
            if next.is_none() {
                break;
            }
        }
    }
    Err(profile.is_unknown())
}

pub fn listed(id: u64, ended: Moment) -> Listed {
    Listed {
        id: id.to_string(),
        address: Page::OgsGame(id).to_string(),
        moment: ended,
    }
}

/// `None` if OGS refuses to go so far.
fn page_of_games(
    client: &Client,
    player: u64,
    to: Option<Moment>,
    number: usize,
) -> Result<Option<List<Game>>> {
    let mut path = format!(
        "/api/v1/players/{player}/games/?ended__isnull=false&ordering=-ended\
         &page_size={PAGE_SIZE}&page={number}"
    );
    if let Some(to) = to {
        let after = (to + TimeDelta::seconds(1)).to_rfc3339_opts(SecondsFormat::Secs, true);
        path += &format!("&ended__lt={}", escaped(&after));
    }
    match client.get(&Request::json(Host::Ogs, path))? {
        Reply::BadRequest | Reply::Forbidden | Reply::Missing(_) if number > 1 => Ok(None),
        reply => Ok(Some(
            reply
                .content(Host::Ogs)?
                .context("OGS does not list the games")?
                .json()?,
        )),
    }
}

pub fn walk(
    profile: &Profile,
    client: &Client,
    query: &Query,
    visitor: &mut dyn Visitor,
) -> Result<()> {
    let player = player_id(profile, client)?;
    // A game that ends meanwhile pushes another onto the next page.
    let mut seen = HashSet::new();
    let mut oldest = query.to;
    loop {
        let (to, count) = (oldest, seen.len());
        for number in 1..=LAST_PAGE {
            let Some(page) = page_of_games(client, player, to, number)? else {
                break;
            };
            for game in page.results.iter().filter(|game| seen.insert(game.id)) {
                let Some(ended) = game.ended.filter(|&ended| !query.is_too_new(ended)) else {
                    continue;
                };
                oldest = Some(ended);
                if query.is_too_old(ended)
                    || !game.annulled
                        && visitor
                            .visit(&listed(game.id, ended), &mut || {
                                record(client, "game", game.id)
                            })?
                            .is_break()
                {
                    return Ok(());
                }
            }
            if page.next.is_none() || page.results.is_empty() {
                return Ok(());
            }
        }
        // Past the last page, the list starts again from the oldest game so far.
        if seen.len() == count {
            bail!("OGS does not list the older games");
        }
    }
}

/// The SGF of a `game` or a `review`.
pub fn record(client: &Client, kind: &str, id: u64) -> Result<Text> {
    let request = Request::new(Host::Ogs, format!("/api/v1/{kind}s/{id}/sgf"), "*/*");
    let text = match client.get(&request)? {
        Reply::Found(content) => content.bytes()?,
        Reply::Missing(_) => return Ok(Err(format!("OGS has no such {kind}"))),
        Reply::Unchanged | Reply::Forbidden | Reply::BadRequest => {
            return Ok(Err(forbidden(Host::Ogs)));
        }
    };
    ensure!(text.trim_ascii().starts_with(b"("), unexpected(Host::Ogs));
    ensure!(text.trim_ascii().ends_with(b")"), cut_short(Host::Ogs));
    Ok(Ok(text))
}
