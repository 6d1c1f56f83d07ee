use std::{collections::BTreeSet, fs, path::Path, time::Duration};

use super::helpers::{run, ticket};
use crate::{
    db::{backup::damage, database::Database, scrub, upkeep::ChoreProgress},
    features::privacy,
    ids::ServerId,
};

/// Two servers whose games are mixed. A game's row grows when it ends, which moves rows between pages.
const TWO_SERVERS: &[&str] = &[
    "INSERT INTO places (id, discord_id, is_server, used_at) VALUES (1, 1, 1, 0), (2, 2, 1, 0)",
    "INSERT INTO players (id) VALUES (1)",
    "CREATE TRIGGER end_an_earlier_game AFTER INSERT ON games BEGIN
        UPDATE games SET ended_at = 1790000000000, ending = 'stopped'
        WHERE id = new.id - new.price % 30;
    END",
    "WITH RECURSIVE n(i, dice) AS (
        SELECT 1, 1 UNION ALL SELECT i + 1, dice * 48271 % 2147483647 FROM n WHERE i < 12000)
    INSERT INTO games (id, kind, mode, place, channel, number, language, starter, is_set, price, upto,
            started_at, note)
        SELECT i, 'prix', 'together', 1 + dice % 2, i, 1, 'en', 1, 1, 1 + dice % 997, 1000, 0,
            format('<clue %d of server %d>%.*c', i, 1 + dice % 2, dice % 71, '.')
        FROM n",
];

/// How many different clues of a server are in the file, in use or not.
async fn clues_in_file(database: &Database, path: &Path, server: u8) -> usize {
    database.empty_wal().await.unwrap();
    let file = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let ending = format!(" of server {server}>");
    let clues = file.split("<clue ").filter_map(|rest| {
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        after_number
            .starts_with(&ending)
            .then(|| &rest[..rest.len() - after_number.len()])
    });
    BTreeSet::from_iter(clues).len()
}

#[tokio::test]
async fn a_sweep_wipes_the_old_copies_that_deleting_leaves_and_harms_nothing_else() {
    check_wipe(async |database| {
        let mut db = database.report().await.unwrap();
        assert!(scrub::can_reach_pages(&mut db).await.unwrap());
        let swept = database.finish_erasures(Duration::ZERO, (), |_, ()| {
            Box::pin(async { Ok(ChoreProgress::Complete) })
        });
        swept.await.unwrap();
    })
    .await;
}

#[tokio::test]
async fn a_build_that_cannot_reach_the_pages_wipes_as_much_by_rewriting_the_file() {
    check_wipe(async |database| {
        let owed = scrub::owed(&mut database.report().await.unwrap()).await;
        database.rewrite(owed.unwrap().unwrap()).await.unwrap();
    })
    .await;
}

/// Erases one of two servers, and checks what is left once the file has been wiped in some way.
async fn check_wipe(wipe: impl AsyncFn(&Database)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let database = Database::open(&path).await.unwrap();
    run(&database, ticket(1), TWO_SERVERS).await.unwrap();
    let others = clues_in_file(&database, &path, 2).await;

    let erased = database.write(ticket(2), (), |db, ()| {
        Box::pin(privacy::store::forget_server(
            db,
            &[],
            ServerId(1),
            jiff::civil::Date::ZERO,
        ))
    });
    assert!(erased.await.unwrap());
    run(&database, ticket(3), &["DELETE FROM games WHERE place = 1"])
        .await
        .unwrap();
    assert!(
        clues_in_file(&database, &path, 1).await > 0,
        "deleting alone was enough"
    );

    wipe(&database).await;
    let owed = scrub::owed(&mut database.report().await.unwrap()).await;
    assert_eq!(owed.unwrap(), None);
    assert_eq!(clues_in_file(&database, &path, 1).await, 0);
    assert_eq!(clues_in_file(&database, &path, 2).await, others);
    assert_eq!(damage(&path).await.unwrap(), None);
}
