//! Engine answers on disk, in SQLite. The cache is disposable: no fault in it stops a run.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use tracing::warn;

use crate::sys::os;

const FILE: &str = "answers-1.sqlite";
pub const DEFAULT_MEGABYTES: u64 = 256;
const WRITES_BETWEEN_TRIMS: u32 = 256;
/// The file is opened once at first use, and once more after damage.
const MOST_OPENINGS: u8 = 2;
/// How long to wait for another gsa that is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);
const SECONDS_A_DAY: u64 = 86_400;

const SET_UP: &str = "
    PRAGMA auto_vacuum = FULL;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = OFF;
    PRAGMA wal_autocheckpoint = 64;
    PRAGMA journal_size_limit = 262144;
    CREATE TABLE IF NOT EXISTS answers \
        (key BLOB PRIMARY KEY, value BLOB, checksum BLOB, used INTEGER);";
const DELETE_OLDEST_QUARTER: &str = "
    DELETE FROM answers WHERE rowid IN (
        SELECT rowid FROM answers ORDER BY used, rowid
        LIMIT (SELECT count(*) / 4 + 1 FROM answers)
    )";

/// A digest of everything that changes an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key([u8; 32]);

impl Key {
    pub fn and(self, part: impl AsRef<[u8]>) -> Key {
        let hasher = Sha256::new().chain_update(self.0).chain_update(part);
        Key(hasher.finalize().into())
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
    openings_left: Cell<u8>,
    writes: Cell<u32>,
}

#[derive(Debug, thiserror::Error)]
enum CacheError {
    #[error("an entry does not match its checksum")]
    Checksum,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl CacheError {
    fn is_damage(&self) -> bool {
        match self {
            CacheError::Checksum => true,
            CacheError::Sqlite(error) => matches!(
                error.sqlite_error_code(),
                None | Some(
                    ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown
                )
            ),
            CacheError::Io(_) => false,
        }
    }
}

impl Cache {
    pub fn new(folder: PathBuf, megabytes: u64) -> Cache {
        Cache {
            folder,
            most_bytes: megabytes.saturating_mul(1 << 20),
            connection: RefCell::new(None),
            openings_left: Cell::new(MOST_OPENINGS),
            writes: Cell::new(0),
        }
    }

    pub fn get<T: DeserializeOwned>(&self, key: Key) -> Option<T> {
        let value = self.run_or_default(|connection| read(connection, key))?;
        serde_json::from_slice(&value).ok()
    }

    pub fn put(&self, key: Key, answer: &impl Serialize) {
        let Ok(value) = serde_json::to_vec(answer) else {
            return;
        };
        self.run_or_default(|connection| {
            write(connection, key, &value)?;
            let earlier_writes = self.writes.get();
            self.writes.set(earlier_writes.wrapping_add(1));
            if earlier_writes.is_multiple_of(WRITES_BETWEEN_TRIMS) {
                trim(connection, self.most_bytes)?;
            }
            Ok(())
        });
    }

    pub fn entries(&self) -> i64 {
        if !self.folder.join(FILE).exists() {
            return 0;
        }
        self.run_or_default(|connection| number(connection, "SELECT count(*) FROM answers"))
    }

    pub fn bytes(&self) -> u64 {
        let files = self.files().map(fs::metadata);
        files.iter().flatten().map(|file| file.len()).sum()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Removes the cache's own files, and nothing else in its folder.
    pub fn clear(&self) -> io::Result<()> {
        self.connection.take();
        for path in self.files() {
            if let Err(error) = fs::remove_file(path)
                && error.kind() != io::ErrorKind::NotFound
            {
                return Err(error);
            }
        }
        Ok(())
    }

    fn files(&self) -> [PathBuf; 3] {
        ["-wal", "-shm", ""].map(|suffix| self.folder.join(format!("{FILE}{suffix}")))
    }

    /// Runs `action` on the database. If there is none or it fails, the result is the default.
    fn run_or_default<T: Default>(
        &self,
        action: impl FnOnce(&Connection) -> Result<T, CacheError>,
    ) -> T {
        self.connect();
        let result = match &*self.connection.borrow() {
            Some(connection) => action(connection),
            None => return T::default(),
        };
        result.unwrap_or_else(|error| {
            self.recover(&error);
            T::default()
        })
    }

    fn connect(&self) {
        while self.connection.borrow().is_none() && self.openings_left.get() > 0 {
            self.openings_left.update(|left| left - 1);
            match open(&self.folder) {
                Ok(connection) => *self.connection.borrow_mut() = Some(connection),
                Err(error) => self.recover(&error),
            }
        }
    }

    /// Drops a damaged cache. After any other error, does without one.
    fn recover(&self, error: &CacheError) {
        let folder = self.folder.display();
        if error.is_damage() && self.clear().is_ok() {
            warn!("the cache in {folder} was damaged and has been dropped: {error}");
        } else {
            warn!("going on without the cache in {folder}: {error}");
            self.connection.take();
            self.openings_left.set(0);
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            trim(&connection, self.most_bytes).ok();
        }
    }
}

fn open(folder: &Path) -> Result<Connection, CacheError> {
    fs::create_dir_all(folder)?;
    // SQLite does not wait for a rival while it switches a new file to write-ahead logging.
    let _held = os::hold(folder).ok();
    let connection = Connection::open(folder.join(FILE))?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.execute_batch(SET_UP)?;
    Ok(connection)
}

/// A row of the table.
struct Entry {
    value: Vec<u8>,
    checksum: [u8; 8],
    day_used: i64,
}

impl Entry {
    fn from_row(row: &Row<'_>) -> rusqlite::Result<Entry> {
        Ok(Entry {
            value: row.get(0)?,
            checksum: row.get(1)?,
            day_used: row.get(2)?,
        })
    }
}

/// The value under `key`, which then counts as used today.
fn read(connection: &Connection, key: Key) -> Result<Option<Vec<u8>>, CacheError> {
    let mut select =
        connection.prepare_cached("SELECT value, checksum, used FROM answers WHERE key = ?")?;
    let Some(entry) = select.query_row([key.0], Entry::from_row).optional()? else {
        return Ok(None);
    };
    if entry.checksum != key.checksum(&entry.value) {
        return Err(CacheError::Checksum);
    }
    if entry.day_used != today() {
        let mut update = connection.prepare_cached("UPDATE answers SET used = ? WHERE key = ?")?;
        update.execute(params![today(), key.0])?;
    }
    Ok(Some(entry.value))
}

fn write(connection: &Connection, key: Key, value: &[u8]) -> Result<(), CacheError> {
    let mut insert =
        connection.prepare_cached("INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?)")?;
    insert.execute(params![key.0, value, key.checksum(value), today()])?;
    Ok(())
}

/// Drops the longest-unused quarter until the file is within its bound.
fn trim(connection: &Connection, most_bytes: u64) -> Result<(), CacheError> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    while number(connection, size)? as u64 > most_bytes {
        if connection.execute(DELETE_OLDEST_QUARTER, [])? == 0 {
            break;
        }
    }
    Ok(())
}

/// Runs a query whose result is one number.
fn number(connection: &Connection, query: &str) -> Result<i64, CacheError> {
    Ok(connection.query_row(query, [], |row| row.get(0))?)
}

fn today() -> i64 {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (since_epoch.as_secs() / SECONDS_A_DAY) as i64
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
        for number in 0..5000 {
            cache.put(key(number), &"x".repeat(500));
        }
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
        let mut bytes = fs::read(folder.path().join(FILE)).unwrap();
        let at = memchr::memmem::find(&bytes, b"123456789").unwrap();
        bytes[at] = b'9';
        fs::write(folder.path().join(FILE), bytes).unwrap();
        let cache = Cache::new(folder.path().into(), 1);
        assert_eq!(cache.get::<u32>(key(1)), None);
        cache.put(key(1), &5);
        assert_eq!(cache.get::<u32>(key(1)), Some(5));
    }
}
