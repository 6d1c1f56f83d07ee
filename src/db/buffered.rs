//! The writer's connection, with the writes that have been put off so that they can share a round trip.

use std::{
    collections::BTreeMap,
    ops::{Deref, DerefMut},
};

use sqlx::AssertSqlSafe;

use super::{
    error::DbError,
    given::{GivenRow, with_given},
    sql::Db,
};

/// A connection in an open transaction, on which a write may be put off. Whoever makes one must flush it.
/// The writer flushes its own after each wave of jobs, and so always before a commit.
///
/// It passes for a plain [`Db`], and a read made that way does not flush. A read of moves, results or answers
/// that may be put off should take this type, and flush first.
pub struct BufferedDb<'a> {
    db: &'a mut Db,
    /// The statements are sorted, so that the same ones make the same text, which sqlx compiles once.
    put_off: BTreeMap<&'static str, Vec<GivenRow>>,
}

impl<'a> BufferedDb<'a> {
    /// A connection with no write put off.
    pub fn new(db: &'a mut Db) -> Self {
        Self {
            db,
            put_off: BTreeMap::new(),
        }
    }

    /// Puts off a statement that writes each row of `given`. No read sees it before the next flush.
    ///
    /// Different statements are run in no particular order, so one must not depend on another.
    pub fn write_later(&mut self, sql: &'static str, row: GivenRow) {
        self.put_off.entry(sql).or_default().push(row);
    }

    /// Runs the writes that have been put off, in one round trip.
    pub async fn flush(&mut self) -> Result<(), DbError> {
        if self.put_off.is_empty() {
            return Ok(());
        }
        self.flush_and_run("").await
    }

    /// Flushes, and in the same round trip runs a statement that has no parameter.
    pub(super) async fn flush_and_run(&mut self, last: &str) -> Result<(), DbError> {
        let mut script = String::new();
        let mut parameters = Vec::new();
        for (sql, rows) in std::mem::take(&mut self.put_off) {
            let (statement, json) = with_given(sql, &rows);
            script.push_str(&statement);
            script.push(';');
            parameters.push(json);
        }
        script.push_str(last);
        let mut query = sqlx::query(AssertSqlSafe(script));
        for json in parameters {
            query = query.bind(json);
        }
        query.execute(&mut *self.db).await?;
        Ok(())
    }
}

impl Deref for BufferedDb<'_> {
    type Target = Db;

    fn deref(&self) -> &Db {
        self.db
    }
}

impl DerefMut for BufferedDb<'_> {
    fn deref_mut(&mut self) -> &mut Db {
        self.db
    }
}
