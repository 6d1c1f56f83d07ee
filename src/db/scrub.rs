//! Wiping the unused middle of the database's pages after an erasure.
//!
//! SQLite overwrites a row that it deletes. But when it moves rows between pages, it sometimes leaves
//! an old copy in the space that it has freed, and deleting the row later misses that copy. `VACUUM`
//! would get rid of those, and would lock the database for as long as the whole file takes to rewrite.
//!
//! Reading pages takes an extension of SQLite's own, which `.cargo/config.toml` turns on. Cargo ignores that
//! file when it installs from a git URL or a package, and such a build has to use `VACUUM` after all.
//!
//! The layout of a page is in <https://sqlite.org/fileformat2.html#b_tree_pages>.

use std::ops::Range;

use super::{error::DbError, sql::Db};

/// The first page has the file's header and the list of tables, and no member's data.
pub const FIRST_PAGE: u32 = 2;
/// A turn holds the lock for this many pages, which is 2 MiB.
const PAGES_PER_TURN: u32 = 512;
/// Other pages begin with a page number. Below this, its first byte cannot be taken for a kind of page.
const MOST_PAGES: u32 = 1 << 25;
/// The first byte of the pages that hold a table's or an index's rows, and of those that lead to them.
const LEAF_KINDS: [u8; 2] = [10, 13];
const INTERIOR_KINDS: [u8; 2] = [2, 5];

/// Notes that there has been an erasure, so that it is scrubbed even after a crash.
pub async fn count_erasure(db: &mut Db) -> Result<(), DbError> {
    let query = sqlx::query("UPDATE installation SET erasures = erasures + 1");
    query.execute(db).await?;
    Ok(())
}

/// How many erasures there have been, unless the file has been scrubbed since the last.
pub async fn owed(db: &mut Db) -> Result<Option<i64>, DbError> {
    let sql = "SELECT erasures FROM installation WHERE erasures > scrubbed_erasures";
    Ok(sqlx::query_scalar(sql).fetch_optional(db).await?)
}

/// Whether this build's SQLite lets its pages be read and written.
pub async fn can_reach_pages(db: &mut Db) -> Result<bool, DbError> {
    let sql = "SELECT sqlite_compileoption_used('ENABLE_DBPAGE_VTAB')";
    Ok(sqlx::query_scalar(sql).fetch_one(db).await?)
}

/// Writes the whole file anew from its live rows, and notes that so many erasures have been scrubbed. It
/// cannot run in a transaction.
pub async fn rewrite(db: &mut Db, erasures: i64) -> Result<(), DbError> {
    sqlx::query("VACUUM").execute(&mut *db).await?;
    note_scrubbed(db, erasures).await
}

/// Wipes some pages from `first` on, and returns the next. At the end of the file it returns `None`,
/// and notes that so many erasures have been scrubbed.
pub async fn wipe_some(db: &mut Db, first: u32, erasures: i64) -> Result<Option<u32>, DbError> {
    let page_count: u32 = sqlx::query_scalar("PRAGMA page_count")
        .fetch_one(&mut *db)
        .await?;
    if page_count >= MOST_PAGES {
        return Err(DbError::Unreadable("page"));
    }
    let next = first + PAGES_PER_TURN;
    let sql = "SELECT pgno, data FROM json_each(?) CROSS JOIN sqlite_dbpage ON pgno = value";
    let numbers = serde_json::Value::from_iter(first..next).to_string();
    let pages: Vec<(u32, Vec<u8>)> = sqlx::query_as(sql)
        .bind(numbers)
        .fetch_all(&mut *db)
        .await?;
    for (number, mut page) in pages {
        let unused = unused_part(&page).and_then(|range| page.get_mut(range));
        let Some(unused) = unused.filter(|bytes| bytes.iter().any(|&byte| byte != 0)) else {
            continue;
        };
        unused.fill(0);
        let update = sqlx::query("UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?");
        update.bind(page).bind(number).execute(&mut *db).await?;
    }
    if next <= page_count {
        return Ok(Some(next));
    }
    note_scrubbed(db, erasures).await?;
    Ok(None)
}

async fn note_scrubbed(db: &mut Db, erasures: i64) -> Result<(), DbError> {
    let sql = "UPDATE installation SET scrubbed_erasures = max(scrubbed_erasures, ?)";
    sqlx::query(sql).bind(erasures).execute(db).await?;
    Ok(())
}

/// What lies between a page's list of cells and the cells themselves. `None` if it has no cells to hold.
fn unused_part(page: &[u8]) -> Option<Range<usize>> {
    let &[kind, _, _, count_high, count_low, start_high, start_low] = page.first_chunk()?;
    let header = if LEAF_KINDS.contains(&kind) {
        8
    } else if INTERIOR_KINDS.contains(&kind) {
        12
    } else {
        return None;
    };
    let cell_count = usize::from(u16::from_be_bytes([count_high, count_low]));
    let cells_start = usize::from(u16::from_be_bytes([start_high, start_low]));
    // Each cell has two bytes in the list.
    Some(header + 2 * cell_count..cells_start)
}
