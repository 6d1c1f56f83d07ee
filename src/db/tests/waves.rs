use std::sync::LazyLock;

use futures_util::future::join_all;
use sqlx::Row;
use tokio_util::sync::CancellationToken;

use super::helpers::{COUNT, count, run, ticket};
use crate::{
    db::{AccountKey, Database, DbError, GivenRow, accounts},
    ids::{ChannelId, CommunityId, UserId},
};

/// Reads how many moves have been written, and which member is asking.
static READ: LazyLock<String> = LazyLock::new(|| {
    accounts::query_with(
        ", (SELECT probes FROM installation) AS moves, given.user",
        "",
    )
});
const WRITE: &str = "UPDATE installation SET probes = probes + (SELECT count(*) FROM given)";

/// One of a batch's jobs.
#[derive(Clone, Copy)]
enum Work {
    /// A move by this member in this channel.
    Move(u64, u64),
    /// The same, with a write that fails once it is run.
    BadMove(u64, u64),
    /// A job that is no move, and counts as one.
    Other,
}

/// Runs some jobs as one batch. Returns how many moves each found written, and how many are in the end.
async fn one_batch(jobs: &[Work]) -> (Vec<Result<u32, DbError>>, i64) {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open(&folder.path().join("a.db")).await.unwrap();
    let one = async |(id, work): (u64, &Work)| {
        let (user, channel, sql) = match *work {
            Work::Move(user, channel) => (user, channel, WRITE),
            Work::BadMove(user, channel) => {
                (user, channel, "UPDATE installation SET probes = NULL")
            }
            Work::Other => return run(&database, ticket(id), &[COUNT]).await.map(|()| 0),
        };
        let key = AccountKey::new(&database.fingerprints, UserId(user), CommunityId(1));
        let read = key.read_in(ChannelId(channel), &READ);
        let moved = database.write_move(ticket(id), read, (), move |db, row, ()| {
            Box::pin(async move {
                assert_eq!(row.get::<UserId, _>("user"), UserId(user));
                db.write_later(sql, GivenRow::default().with("user", UserId(user)));
                Ok(row.get("moves"))
            })
        });
        moved.await
    };
    // The writer is kept busy until every job is in its queue.
    let [is_busy, may_go_on] = [(); 2].map(|()| CancellationToken::new());
    let gates = (is_busy.clone(), may_go_on.clone());
    let hold = database.write(ticket(0), gates, |_, (is_busy, may_go_on)| {
        Box::pin(async move {
            is_busy.cancel();
            may_go_on.cancelled().await;
            Ok(())
        })
    });
    let queue = async {
        is_busy.cancelled().await;
        let queued = join_all((1..).zip(jobs).map(one));
        tokio::join!(biased; queued, async { may_go_on.cancel() }).0
    };
    let (held, found) = tokio::join!(hold, queue);
    held.unwrap();
    (found, count(&database).await)
}

#[tokio::test]
async fn moves_share_a_read_until_one_could_depend_on_another() {
    use Work::{Move, Other};
    let waves: [&[Work]; 5] = [
        &[Move(1, 1), Move(2, 2), Move(u64::MAX, 3)],
        // This channel has moved, and then this member.
        &[Move(4, 1), Move(5, 5)],
        &[Move(5, 6), Move(7, 7)],
        &[Other],
        &[Move(8, 8), Move(9, 9)],
    ];
    let (found, in_all) = one_batch(&waves.concat()).await;
    let found = Vec::from_iter(found.into_iter().map(Result::unwrap));
    assert_eq!(found, [0, 0, 0, 3, 3, 5, 5, 0, 8, 8]);
    assert_eq!(in_all, 10);
}

#[tokio::test]
async fn a_write_that_was_put_off_and_fails_is_reported_to_its_own_member_alone() {
    use Work::{BadMove, Move};
    let (found, in_all) = one_batch(&[Move(1, 1), BadMove(2, 2), Move(3, 3)]).await;
    assert!(
        matches!(found[..], [Ok(0), Err(DbError::Sql(_)), Ok(1)]),
        "{found:?}"
    );
    assert_eq!(in_all, 2);
}
