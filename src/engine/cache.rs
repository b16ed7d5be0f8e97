//! Engine answers on disk, in SQLite. The cache is disposable: no fault in it stops a run.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use tracing::warn;

const FILE: &str = "answers-1.sqlite";
pub const DEFAULT_MEGABYTES: u64 = 256;
const WRITES_BETWEEN_TRIMS: u32 = 256;

/// A digest of everything that changes an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key([u8; 32]);

impl Key {
    pub fn and(self, part: impl AsRef<[u8]>) -> Key {
        Key(Sha256::new()
            .chain_update(self.0)
            .chain_update(part)
            .finalize()
            .into())
    }

    /// SQLite notices broken pages but not changed values.
    fn checksum(self, value: &[u8]) -> [u8; 8] {
        let digest = self.and(value).0;
        std::array::from_fn(|index| digest[index])
    }
}

/// The default is a cache that keeps nothing.
#[derive(Default)]
pub struct Cache {
    folder: PathBuf,
    most_bytes: u64,
    connection: RefCell<Option<Connection>>,
    /// How often the file may still be opened: once at first use, and once more after damage.
    openings: Cell<u8>,
    writes: Cell<u32>,
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("an entry does not match its checksum")]
    Checksum,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Trouble {
    fn is_damage(&self) -> bool {
        match self {
            Trouble::Checksum => true,
            Trouble::Sqlite(error) => matches!(
                error.sqlite_error_code(),
                None | Some(
                    ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown
                )
            ),
            Trouble::Io(_) => false,
        }
    }
}

fn today() -> i64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| (time.as_secs() / 86_400) as i64)
}

impl Cache {
    pub fn new(folder: PathBuf, megabytes: u64) -> Cache {
        let mut cache = Cache::default();
        (cache.folder, cache.most_bytes, cache.openings) =
            (folder, megabytes.saturating_mul(1 << 20), 2.into());
        cache
    }

    pub fn get<T: DeserializeOwned>(&self, key: Key) -> Option<T> {
        let value = self.with(|connection| {
            let mut select = connection
                .prepare_cached("SELECT value, checksum, used FROM answers WHERE key = ?")?;
            let row: Option<(Vec<u8>, [u8; 8], i64)> =
                select.query_row([key.0], |row| row.try_into()).optional()?;
            let Some((value, checksum, used)) = row else {
                return Ok(None);
            };
            if checksum != key.checksum(&value) {
                return Err(Trouble::Checksum);
            }
            if used != today() {
                connection
                    .prepare_cached("UPDATE answers SET used = ? WHERE key = ?")?
                    .execute(params![today(), key.0])?;
            }
            Ok(Some(value))
        })??;
        serde_json::from_slice(&value).ok()
    }

    pub fn put(&self, key: Key, answer: &impl Serialize) {
        let Ok(value) = serde_json::to_vec(answer) else {
            return;
        };
        self.with(|connection| {
            let mut insert =
                connection.prepare_cached("INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?)")?;
            insert.execute(params![key.0, value, key.checksum(&value), today()])?;
            if self
                .writes
                .replace(self.writes.get().wrapping_add(1))
                .is_multiple_of(WRITES_BETWEEN_TRIMS)
            {
                self.trim(connection)?;
            }
            Ok(())
        });
    }

    pub fn entries(&self) -> i64 {
        let count = |connection: &Connection| {
            Ok(connection.query_row("SELECT count(*) FROM answers", [], |row| row.get(0))?)
        };
        if self.folder.join(FILE).exists() {
            self.with(count).unwrap_or(0)
        } else {
            0
        }
    }

    pub fn bytes(&self) -> u64 {
        self.files()
            .filter_map(|path| path.metadata().ok())
            .map(|file| file.len())
            .sum()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Removes the cache's own files, and nothing else in its folder.
    pub fn clear(&self) -> std::io::Result<()> {
        self.connection.take();
        self.files()
            .try_for_each(|path| match std::fs::remove_file(path) {
                Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(error),
                _ => Ok(()),
            })
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        ["-wal", "-shm", ""]
            .into_iter()
            .map(|suffix| self.folder.join(format!("{FILE}{suffix}")))
    }

    fn with<T>(&self, action: impl FnOnce(&Connection) -> Result<T, Trouble>) -> Option<T> {
        while self.connection.borrow().is_none() {
            self.openings.set(self.openings.get().checked_sub(1)?);
            match self.open() {
                Ok(connection) => *self.connection.borrow_mut() = Some(connection),
                Err(trouble) => self.recover(&trouble),
            }
        }
        let result = action(self.connection.borrow().as_ref()?);
        result.inspect_err(|trouble| self.recover(trouble)).ok()
    }

    fn recover(&self, trouble: &Trouble) {
        if trouble.is_damage() && self.clear().is_ok() {
            warn!(
                "the cache in {} was damaged and has been dropped: {trouble}",
                self.folder.display()
            );
        } else {
            warn!(
                "going on without the cache in {}: {trouble}",
                self.folder.display()
            );
            self.connection.take();
            self.openings.set(0);
        }
    }

    fn open(&self) -> Result<Connection, Trouble> {
        std::fs::create_dir_all(&self.folder)?;
        // SQLite does not wait for a rival while it switches a new file to write-ahead logging.
        let folder = std::fs::File::open(&self.folder)?;
        folder.lock().ok();
        let connection = Connection::open(self.folder.join(FILE))?;
        connection.busy_timeout(Duration::from_secs(10))?;
        connection.execute_batch(
            "PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;
             PRAGMA wal_autocheckpoint = 64; PRAGMA journal_size_limit = 262144;
             CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, value BLOB, checksum BLOB, used INTEGER);",
        )?;
        Ok(connection)
    }

    /// Drops the longest-unused quarter until the file is within its bound.
    fn trim(&self, connection: &Connection) -> Result<(), Trouble> {
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let evict = "DELETE FROM answers WHERE rowid IN
                     (SELECT rowid FROM answers ORDER BY used, rowid LIMIT (SELECT count(*) / 4 + 1 FROM answers))";
        while connection.query_row(size, [], |row| row.get::<_, i64>(0))? as u64 > self.most_bytes {
            if connection.execute(evict, [])? == 0 {
                break;
            }
        }
        Ok(())
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            self.trim(&connection).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(number: u32) -> Key {
        Key::default().and(number.to_le_bytes())
    }

    #[test]
    fn the_oldest_answers_leave_when_the_bound_is_reached() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().into(), 1);
        (0..5000).for_each(|number| cache.put(key(number), &"x".repeat(500)));
        drop(cache);
        let cache = Cache::new(folder.path().into(), 1);
        assert!(cache.bytes() <= 1 << 20);
        assert_eq!(cache.get::<String>(key(0)), None);
        assert!(cache.get::<String>(key(4999)).is_some());
    }

    #[test]
    fn a_changed_value_is_never_served() {
        let folder = tempfile::tempdir().unwrap();
        Cache::new(folder.path().into(), 1).put(key(1), &123_456_789);
        let mut bytes = std::fs::read(folder.path().join(FILE)).unwrap();
        let at = memchr::memmem::find(&bytes, b"123456789").unwrap();
        bytes[at] = b'9';
        std::fs::write(folder.path().join(FILE), bytes).unwrap();
        let cache = Cache::new(folder.path().into(), 1);
        assert_eq!(cache.get::<u32>(key(1)), None);
        cache.put(key(1), &5);
        assert_eq!(cache.get::<u32>(key(1)), Some(5));
    }
}
