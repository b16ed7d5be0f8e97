//! A person, with all the names under which they play.

use std::fmt;

use crate::record::{NameKey, Server};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// Without one, it may be on any.
    pub server: Option<Server>,
    pub name: String,
}

impl Account {
    /// "lichess:ann", or a name alone.
    pub fn typed(text: &str) -> Account {
        let prefixed = text.split_once(':');
        let known = prefixed.and_then(|(server, name)| Some((Server::called(server)?, name)));
        Account {
            server: known.map(|(server, _)| server),
            name: known
                .map_or(text, |(_, name)| name.trim_start_matches([' ', '@']))
                .trim()
                .into(),
        }
    }

    /// Whether it can be the account of that name on `server`.
    pub fn may_be_on(&self, server: Option<Server>) -> bool {
        self.server.is_none() || server.is_none() || self.server == server
    }

    /// The same for every spelling.
    pub fn key(&self) -> String {
        let name = NameKey::of(&self.name).as_str().into();
        Account { name, ..*self }.to_string()
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.server {
            Some(server) => write!(f, "{server}:{}", self.name),
            None => f.write_str(&self.name),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    pub real_name: Option<String>,
    pub accounts: Vec<Account>,
    pub fide_ids: Vec<u64>,
    /// Accounts on OGS that are known only by their number, which no game has.
    pub ogs_ids: Vec<u64>,
}

impl Person {
    pub fn with_accounts(accounts: impl IntoIterator<Item = Account>) -> Person {
        Person {
            accounts: Vec::from_iter(accounts),
            ..Person::default()
        }
    }

    /// The real name, or else the first account's.
    pub fn name(&self) -> &str {
        self.names().next().unwrap_or("a student")
    }

    /// The real name first, and then the accounts' without their servers.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let accounts = self.accounts.iter().map(|account| account.name.as_str());
        self.real_name.as_deref().into_iter().chain(accounts)
    }

    /// "Ann Lee or lichess:ann99".
    pub fn describe(&self) -> String {
        let accounts = self.accounts.iter().map(Account::to_string);
        Vec::from_iter(self.real_name.iter().cloned().chain(accounts)).join(" or ")
    }

    /// Whether `typed` is their real name or one of their accounts.
    pub fn is_called(&self, typed: &Account) -> bool {
        let key = NameKey::of(&typed.name);
        let is_own = |own: &Account| NameKey::of(&own.name) == key && own.may_be_on(typed.server);
        typed.server.is_none() && self.name_key() == Some(key.clone())
            || self.accounts.iter().any(is_own)
    }

    pub fn name_key(&self) -> Option<NameKey> {
        self.real_name.as_deref().map(NameKey::of)
    }

    /// The same for every spelling of their accounts, and without any of their name.
    pub fn keys(&self) -> Vec<String> {
        if self.accounts.is_empty() {
            return Vec::from_iter(self.name_key().map(|key| key.as_str().into()));
        }
        self.accounts.iter().map(Account::key).collect()
    }

    pub(super) fn has_account_on(&self, server: Server) -> bool {
        let mut accounts = self.accounts.iter();
        accounts.any(|account| account.server == Some(server))
            || server == Server::Ogs && !self.ogs_ids.is_empty()
    }
}
