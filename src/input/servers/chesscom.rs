//! Chess.com publishes an account's finished games month by month.

use anyhow::{Context, Result, bail};
use chrono::serde::ts_seconds;
use serde::{Deserialize, Serialize};

use super::client::{Reply, Request};
use super::{Client, Host, Listed, Moment, Page, Profile, Query, Visitor, escaped};

const SITE_ORIGIN: &str = "https://www.chess.com";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameAddress {
    /// A number or a UUID.
    pub id: String,
    pub is_daily: bool,
    /// Some addresses name one of the players.
    pub player: Option<String>,
}

impl GameAddress {
    pub fn pace(&self) -> &'static str {
        if self.is_daily { "daily" } else { "live" }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MonthState {
    /// As in `2026/09`.
    month: String,
    etag: String,
}

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

#[derive(Deserialize)]
struct Month {
    games: Vec<Game>,
}

#[derive(Deserialize)]
struct Game {
    url: String,
    uuid: Option<String>,
    /// Bughouse has none.
    pgn: Option<String>,
    #[serde(default, with = "ts_seconds")]
    end_time: Moment,
}

impl Game {
    fn id(&self) -> &str {
        self.url.rsplit('/').next().unwrap_or_default()
    }

    fn listed(&self) -> Listed {
        let address = GameAddress {
            id: escaped(self.id()),
            is_daily: self.url.contains("daily"),
            player: None,
        };
        Listed {
            id: self.id().into(),
            address: Page::ChessComGame(address).to_string(),
            moment: self.end_time,
        }
    }
}

fn request<'a>(account: &Profile, end: &str) -> Request<'a> {
    // Any other case is answered with a redirect.
    let name = escaped(&account.name.to_lowercase());
    Request::json(Host::ChessCom, format!("/pub/player/{name}/games/{end}"))
}

fn month_of(moment: Moment) -> String {
    moment.format("%Y/%m").to_string()
}

/// Such an error comes as a 404 too, and only its words tell it from an unknown player.
fn is_internal_error(body: &str) -> bool {
    #[derive(Deserialize)]
    struct Fault {
        code: i64,
        #[serde(default)]
        message: String,
    }
    serde_json::from_str(body).is_ok_and(|Fault { code, message }| {
        code == 0 && !(message.starts_with("User") && message.contains("not found"))
    })
}

/// The months with games, the newest first. Their addresses are not followed, since they could
/// lead anywhere.
fn months(account: &Profile, client: &Client) -> Result<Vec<String>> {
    let content = match client.get(&request(account, "archives"))? {
        Reply::Missing(words) if is_internal_error(&words) => {
            bail!("Chess.com reports an error of its own; try again later")
        }
        reply => reply.content(Host::ChessCom)?,
    };
    let list: Archives = content.ok_or_else(|| account.is_unknown())?.json()?;
    let mut months = Vec::new();
    for address in &list.archives {
        let mut numbers = address.rsplit('/').map(str::parse::<u16>);
        if let (Some(Ok(month)), Some(Ok(year))) = (numbers.next(), numbers.next()) {
            months.push(format!("{year:04}/{month:02}"));
        }
    }
    months.sort_by(|a, b| b.cmp(a));
    Ok(months)
}

/// A month's games, the newest first, and its state. It has none if its state is still `known`.
fn games_in(
    account: &Profile,
    client: &Client,
    month: &str,
    known: Option<&MonthState>,
) -> Result<(Vec<Game>, Option<MonthState>)> {
    let known = known.filter(|known| known.month == month);
    let reply = client.get(&Request {
        etag: known.map(|known| known.etag.as_str()),
        ..request(account, month)
    })?;
    if matches!(reply, Reply::Unchanged) {
        return Ok((Vec::new(), known.cloned()));
    }
    let content = (reply.content(Host::ChessCom)?)
        .with_context(|| format!("Chess.com lists {month} but does not send it; try again"))?;
    let state = content.etag.clone().map(|etag| MonthState {
        month: month.into(),
        etag,
    });
    let mut games = content.json::<Month>()?.games;
    games.sort_by_key(|game| game.end_time);
    games.reverse();
    Ok((games, state))
}

pub fn walk(
    account: &Profile,
    client: &Client,
    query: &Query,
    visitor: &mut dyn Visitor,
) -> Result<Option<MonthState>> {
    let mut months = months(account, client)?;
    months.retain(|month| {
        query.from.is_none_or(|from| month_of(from) <= *month)
            && query.to.is_none_or(|to| *month <= month_of(to))
    });
    let known = query.known_month.as_ref();
    let mut newest = None;
    'months: for month in &months {
        let (games, state) = games_in(account, client, month, known)?;
        newest = newest.or(state);
        for game in games {
            let is_wanted = !query.is_too_new(game.end_time) && !query.is_too_old(game.end_time);
            if is_wanted
                && let Some(pgn) = &game.pgn
                && visitor
                    .visit(&game.listed(), &mut || Ok(Ok(pgn.clone().into())))?
                    .is_break()
            {
                break 'months;
            }
        }
    }
    Ok(newest)
}

#[derive(Deserialize)]
struct GamePage {
    game: GameFacts,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GameFacts {
    pgn_headers: Players,
    #[serde(with = "ts_seconds")]
    end_time: Moment,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Players {
    white: String,
}

/// The public interface has no single games, so it is looked for among a player's.
pub fn game(client: &Client, address: &GameAddress) -> Result<Vec<u8>> {
    let (name, month) = match &address.player {
        Some(name) => (name.clone(), None),
        None => {
            let facts = facts(client, address)
                .context("cannot tell whose game it is; add ?username=NAME to the address")?;
            (facts.pgn_headers.white, Some(month_of(facts.end_time)))
        }
    };
    let account = Profile {
        host: Host::ChessCom,
        name,
    };
    let mut months = months(&account, client)?;
    months.sort_by_key(|own| Some(own) != month.as_ref());
    for month in months {
        let (games, _) = games_in(&account, client, &month, None)?;
        if let Some(game) = games
            .into_iter()
            .find(|game| game.id() == address.id || game.uuid.as_ref() == Some(&address.id))
        {
            return Ok(game.pgn.context("Chess.com has no PGN of it")?.into());
        }
    }
    bail!("it is not among the finished games of {}", account.name)
}

/// From what the site's own page asks for, which Chess.com does not document.
fn facts(client: &Client, address: &GameAddress) -> Result<GameFacts> {
    let path = format!("/callback/{}/game/{}", address.pace(), address.id);
    let reply = client.get(&Request {
        origin: SITE_ORIGIN,
        ..Request::json(Host::ChessCom, path)
    })?;
    let content = reply
        .content(Host::ChessCom)?
        .context("Chess.com does not know it")?;
    Ok(content.json::<GamePage>()?.game)
}
