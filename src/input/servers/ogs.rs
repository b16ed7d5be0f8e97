//! OGS lists an account's games page by page, and sends each record on its own.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::client::{Reply, Request, cut_short, forbidden, unexpected};
use super::{Account, Client, Listed, Moment, Page, Query, Server, Text, Visitor, escaped};

const PAGE_SIZE: usize = 50;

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

fn list<T: DeserializeOwned>(account: &Account, client: &Client, path: String) -> Result<List<T>> {
    let content = client
        .get(&Request::json(Server::Ogs, path))?
        .content(Server::Ogs)?;
    content.ok_or_else(|| account.is_unknown())?.json()
}

fn player_id(account: &Account, client: &Client) -> Result<u64> {
    let path = format!("/api/v1/players/?username={}", escaped(&account.name));
    let players = list::<Player>(account, client, path)?.results;
    let name = account.name.to_lowercase();
    let player = players
        .iter()
        .find(|player| player.username.to_lowercase() == name);
    Ok(player.ok_or_else(|| account.is_unknown())?.id)
}

pub fn walk(
    account: &Account,
    client: &Client,
    query: &Query,
    visitor: &mut dyn Visitor,
) -> Result<()> {
    let player = player_id(account, client)?;
    // A game that ends meanwhile pushes another onto the next page.
    let mut seen = HashSet::new();
    for number in 1.. {
        let path = format!(
            "/api/v1/players/{player}/games/?ended__isnull=false&ordering=-ended\
             &page_size={PAGE_SIZE}&page={number}"
        );
        let page = list::<Game>(account, client, path)?;
        let count = seen.len();
        for game in page.results.iter().filter(|game| seen.insert(game.id)) {
            let Some(ended) = game.ended.filter(|_| !game.annulled) else {
                continue;
            };
            if query.is_too_old(ended) {
                return Ok(());
            }
            let listed = Listed {
                id: game.id.to_string(),
                address: Page::OgsGame(game.id).to_string(),
                moment: ended,
            };
            if !query.is_too_new(ended)
                && visitor
                    .visit(&listed, &mut || record(client, "game", game.id))?
                    .is_break()
            {
                return Ok(());
            }
        }
        if page.next.is_none() || seen.len() == count {
            break;
        }
    }
    Ok(())
}

/// The SGF of a `game` or a `review`.
pub fn record(client: &Client, kind: &str, id: u64) -> Result<Text> {
    let request = Request::new(Server::Ogs, format!("/api/v1/{kind}s/{id}/sgf"), "*/*");
    let text = match client.get(&request)? {
        Reply::Found(content) => content.bytes()?,
        Reply::Missing => return Ok(Err(format!("OGS has no such {kind}"))),
        Reply::Unchanged | Reply::Forbidden => return Ok(Err(forbidden(Server::Ogs))),
    };
    ensure!(text.trim_ascii().starts_with(b"("), unexpected(Server::Ogs));
    ensure!(text.trim_ascii().ends_with(b")"), cut_short(Server::Ogs));
    Ok(Ok(text))
}
