//! Running statements through the writer, and seeing what they left.

use std::time::Duration;

use jiff::Timestamp;

use crate::{
    db::{database::Database, error::DbError, job::Ticket},
    ids::InteractionId,
};

/// A write whose every run can be counted.
pub const COUNT: &str = "UPDATE installation SET probes = probes + 1";

/// A ticket for this interaction, with all the time that it needs.
pub fn ticket(interaction: u64) -> Ticket {
    Ticket {
        interaction: Some((InteractionId(interaction), Timestamp::UNIX_EPOCH)),
        ..Ticket::within(Duration::from_secs(60))
    }
}

/// Runs statements as one job. The statement `panic` panics.
pub async fn run(
    database: &Database,
    ticket: Ticket,
    statements: &'static [&'static str],
) -> Result<(), DbError> {
    let written = database.write(ticket, (), move |db, ()| {
        Box::pin(async move {
            for &sql in statements {
                assert_ne!(sql, "panic");
                sqlx::query(sql).execute(&mut *db).await?;
            }
            Ok(())
        })
    });
    written.await
}

/// How many times [`COUNT`] has been committed.
pub async fn count(database: &Database) -> i64 {
    let mut db = database.report().await.unwrap();
    let query = sqlx::query_scalar("SELECT probes FROM installation");
    query.fetch_one(&mut *db).await.unwrap()
}
