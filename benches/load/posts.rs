//! 10,000 servers whose daily post is due at the same minute, and guesses meanwhile.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use standin::Route;
use tokio::time::sleep;

use crate::{
    contender::{Contender, Program},
    figures::{median, note, report},
    players::{play_steadily, type_steadily},
};

const SERVERS: usize = 10_000;
const ROUNDS: usize = 5;

/// Each server has 20 members of its own, who all played yesterday. No post is on yet.
const SEED: &str = "
    CREATE TEMP TABLE n AS
        WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 200000)
        SELECT 1000000 + i AS id, 1000000 + i % 10000 AS place FROM c;
    INSERT INTO places (id, discord_id, is_server, used_at)
        SELECT DISTINCT place, place, 1, 0 FROM n;
    INSERT INTO players (id, user_id, fingerprint) SELECT id, id, randomblob(16) FROM n;
    INSERT INTO members (place, player, name) SELECT place, id, 'Member ' || id FROM n;
    INSERT INTO daily_runs
        (player, day, language, started_at, scored_at, solved, tries, streak, counts)
        SELECT id, date('now', '-1 day'), 'fr', unixepoch('now', '-1 day') * 1000 - id % 9973,
            unixepoch('now', '-1 day') * 1000, 3, 3 + id % 13, 1 + id % 7, 1 FROM n;
    INSERT INTO scheduled_posts (place, kind, channel, minute, language, status, first_day)
        SELECT DISTINCT place, 'daily', place, 0, 'fr', 'off', date('now') FROM n;";

pub async fn measure(folder: &Path) {
    println!("\n{SERVERS} daily posts due at once:");
    let database = folder.join("posts.db");
    let contender = Program::Devinette.start_listening(&database).await;
    let mut db = SqliteConnectOptions::new()
        .filename(&database)
        .connect()
        .await
        .unwrap();
    sqlx::raw_sql(SEED).execute(&mut db).await.unwrap();
    let usual = p99s(&contender).await;

    let other_calls = contender.discord.calls(Route::Post);
    sqlx::query("UPDATE scheduled_posts SET status = 'on'")
        .execute(&mut db)
        .await
        .unwrap();
    while contender.discord.calls(Route::Post) == other_calls {
        sleep(Duration::from_millis(100)).await;
    }
    let started = Instant::now();
    let meanwhile = p99s(&contender).await;
    let sql =
        "SELECT count(*) FROM scheduled_posts WHERE last_day IS NULL OR retry_from IS NOT NULL";
    while sqlx::query_scalar::<_, u32>(sql)
        .fetch_one(&mut db)
        .await
        .unwrap()
        > 0
    {
        sleep(Duration::from_secs(1)).await;
    }
    note(
        "seconds until the last",
        format!("{:.0}", started.elapsed().as_secs_f64()),
    );
    // The same number of verdicts was posted in both halves. A call past a limit is made again.
    let calls = contender.discord.calls(Route::Post) - 2 * other_calls;
    report(
        "calls made for them",
        calls.to_string(),
        "one each",
        calls == SERVERS,
    );
    for (index, name) in ["25 games a second", "20 typed guesses a second"]
        .iter()
        .enumerate()
    {
        let figure = format!("{:.1} against {:.1}", meanwhile[index], usual[index]);
        note(&format!("99th percentile of {name}, ms"), figure);
    }
    note(
        "peak memory, MiB",
        format!("{:.1}", contender.peak_memory()),
    );
    db.close().await.unwrap();
    contender.stop().await;
}

/// The latency of guesses by command, and the latency of typed guesses.
async fn p99s(contender: &Contender) -> [f64; 2] {
    let (mut by_command, mut typed) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        by_command.push(play_steadily(contender, 5).await);
        typed.push(type_steadily(contender, 10).await);
    }
    [median(by_command), median(typed)]
}
