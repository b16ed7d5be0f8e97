//! Keeping a folder of games up to date with a server.

mod keeper;
mod record;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tracing::{info, warn};

use keeper::Keeper;
use record::FetchRecord;
pub use record::names_by_number;

use super::download::Wish;
use super::selection::Filter;
use crate::input::servers::{Client, Page, Profile, name_for_file};
use crate::output::files;
use crate::text::counted;

/// How the lines start that a server changes as a game goes on.
const CHANGING_LINES: [&str; 5] = ["[Result ", "[Termination ", "[ECO ", "[Opening ", "RE["];

pub struct Fetcher<'a> {
    pub client: Client,
    pub folder: &'a Path,
    pub filter: Filter,
    pub force: bool,
}

impl Fetcher<'_> {
    pub fn page(&self, page: &Page) -> Result<()> {
        let address = page.to_string();
        let parts: Vec<&str> = address.split('/').skip(3).collect();
        let host = page.host();
        let name = format!("{}-{}.{}", host.prefix(), parts.join("-"), host.extension());
        let path = self.folder.join(name);
        let shown = path.display();
        let old = fs::read_to_string(&path).unwrap_or_default();
        let is_kept = path.exists() && !self.force;
        if is_kept && !was_under_way(page, &old) {
            info!("{page}: already in {shown}; --force downloads it again");
            return Ok(());
        }
        let new = page.download(&self.client)?;
        if is_kept && !continues(&String::from_utf8_lossy(&new), &old) {
            warn!("{page}: {shown} has been edited, and is left as it is; --force replaces it");
            return Ok(());
        }
        save(&path, &new)?;
        info!("{page}: saved as {shown}");
        Ok(())
    }

    /// `number` is the one by which the user named the account.
    pub fn profile(&self, profile: &Profile, number: Option<u64>) -> Result<()> {
        let name = name_for_file(&profile.name.to_lowercase());
        let folder = self
            .folder
            .join(format!("{}-{name}", profile.host.prefix()));
        let mut record = FetchRecord::open(&folder, profile.host, &self.filter, self.force);
        record.numbered = number
            .map(|number| (number, profile.name.clone()))
            .or(record.numbered);
        let wish = Wish::new(profile, &self.filter);
        let mut keeper = Keeper::new(profile, wish, record, folder, self.force);
        let outcome = keeper.update(&self.client);
        let outcome = outcome.and(keeper.save_record());
        let total = keeper.record.files.len();
        if keeper.new_games == total {
            keeper.wish.tell_limit(profile, total);
        }
        if total > 0 {
            let games = counted(keeper.new_games, "new game");
            info!("{profile}: {games} in {}", keeper.folder.display());
        } else if outcome.is_ok() {
            warn!("{profile}: {}", keeper.wish.nothing_found());
        }
        outcome
    }
}

fn was_under_way(page: &Page, text: &str) -> bool {
    match page {
        Page::LichessGame(_) => text.trim_end().ends_with('*'),
        Page::OgsGame(_) => text.contains("RE[?]"),
        _ => false,
    }
}

/// Whether `new` has every word and mark of `old` in order, so that nobody's notes would be lost.
fn continues(new: &str, old: &str) -> bool {
    let mut new_words = lasting_words(new);
    lasting_words(old).all(|word| new_words.any(|new| new == word))
}

fn lasting_words(text: &str) -> impl Iterator<Item = &str> {
    let lines = text
        .lines()
        .filter(|line| !CHANGING_LINES.iter().any(|start| line.starts_with(start)));
    let words =
        lines.flat_map(|line| line.split(|c: char| c.is_whitespace() || "()[]{};*".contains(c)));
    words.filter(|word| !word.is_empty())
}

fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    ensure!(!path.is_dir(), "{} is a folder", path.display());
    files::write_bytes(path, bytes)
}
