//! Migration, guesses, standings and start-up on large databases.

use std::{
    cell::Cell,
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use sqlx::{
    ConnectOptions, Connection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode},
};
use standin::{CHANNEL, GUILD, User, Value, json};

use crate::{
    contender::{Contender, Program},
    figures::{median, milliseconds, note, percentile, report},
    flood, games,
    players::{self, FIRST_USER, Load, member, play_game},
};

const RUNS: u64 = 3;
/// "DVNT", by which the bot knows a file as its own.
const APPLICATION_ID: &str = "0x44564E54";

pub async fn measure(folder: &Path) {
    let mut largest = PathBuf::new();
    for (games, limit) in [(100_000, 100.0), (1_000_000, 2000.0)] {
        println!("\nA server of 2,000 players, {games} finished games and 10,000 live ones:");
        largest = seeded(folder, games).await;
        migrate(&largest);
        let contender = Program::Devinette.start(&largest).await;
        standings(&contender, limit).await;
        guesses_beside_standings(&contender).await;
        export_of_one_game(&contender).await;
        contender.stop().await;
    }
    flood::measure(&largest).await;

    let mut empty = Vec::new();
    let mut full = Vec::new();
    let mut start_ups = Vec::new();
    for run in 0..RUNS {
        empty.push(
            players::measure(
                Program::Devinette
                    .start(&folder.join(format!("empty-{run}.db")))
                    .await,
                Load::BOTH_GAMES,
                30_000,
            )
            .await,
        );
        let contender = Program::Devinette.start(&largest).await;
        start_ups.push(milliseconds(contender.start_up));
        full.push(players::measure(contender, Load::BOTH_GAMES, 30_000).await);
    }
    let [empty_cpu, full_cpu] =
        [&empty, &full].map(|runs| median(runs.iter().map(|run| run.cpu_per_guess)));
    let figure = format!(
        "{full_cpu:.1}, empty {empty_cpu:.1}, ratio {:.2}",
        full_cpu / empty_cpu
    );
    report(
        "CPU per guess, µs",
        figure,
        "at most 1.3",
        full_cpu <= 1.3 * empty_cpu,
    );
    let [empty_rate, full_rate] =
        [&empty, &full].map(|runs| median(runs.iter().map(|run| run.guesses_per_second)));
    let figure = format!(
        "{full_rate:.0}, empty {empty_rate:.0}, time per guess {:.2} times",
        empty_rate / full_rate
    );
    report(
        "guesses per second",
        figure,
        "at most 1.3",
        empty_rate <= 1.3 * full_rate,
    );
    let start_up = median(start_ups);
    report(
        "start to ready, ms",
        format!("{start_up:.0}"),
        "under 1000",
        start_up < 1000.0,
    );
}

/// A database of the first format, filled by `seed.sql`.
async fn seeded(folder: &Path, games: u32) -> PathBuf {
    let path = folder.join(format!("seeded-{games}.db"));
    let options = SqliteConnectOptions::new()
        .filename(&path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .pragma("application_id", APPLICATION_ID)
        .pragma("cache_size", "-500000");
    let mut db = options.connect().await.unwrap();
    sqlx::migrate!().run_to(1, &mut db).await.unwrap();
    let seed = include_str!("seed.sql");
    let sql = format!(
        "BEGIN;
        CREATE TEMP TABLE wanted AS SELECT {games} AS games, {GUILD} AS server,
            {CHANNEL} AS channel, {FIRST_USER} AS first_user, unixepoch() * 1000 AS now;
        {seed}
        COMMIT;"
    );
    sqlx::raw_sql(sqlx::AssertSqlSafe(sql))
        .execute(&mut db)
        .await
        .unwrap();
    db.close().await.unwrap();
    path
}

/// Times the upgrade that a host waits for, its copy of the database included. The console does it
/// just as the bot would, and then exits, since it has no input.
fn migrate(path: &Path) {
    let megabytes = || fs::metadata(path).unwrap().len() / 1_000_000;
    let before = megabytes();
    let started = Instant::now();
    let console = Command::new(env!("CARGO_BIN_EXE_devinette"))
        .args(["play", "--database"])
        .arg(path)
        .current_dir(path.parent().unwrap())
        .output()
        .unwrap();
    let seconds = started.elapsed().as_secs_f64();
    let log = String::from_utf8_lossy(&console.stderr);
    assert!(
        console.status.success() && log.contains("migrating"),
        "{log}"
    );
    let figure = format!("{seconds:.1}, from {before} to {} MB", megabytes());
    note("migration from format 1, s", figure);
}

/// How long the answer takes, in milliseconds.
async fn timed(user: &User, command: &str, options: Value) -> f64 {
    let started = Instant::now();
    let answer = user.command(command, options).await;
    assert!(
        !answer.deferred(),
        "/{command} was deferred after 1.5 s, and the lean stand-in cannot time the rest"
    );
    assert!(
        !answer.reply().await.embeds().is_empty(),
        "/{command} was refused"
    );
    milliseconds(started.elapsed())
}

/// Every leaderboard, three times each. A page costs the same as the first, since the whole leaderboard is
/// ranked each time.
async fn standings(contender: &Contender, limit: f64) {
    let mut requests = vec![("stats", json!({})), ("leaderboard", json!({}))];
    for period in ["today", "week", "month", "season", "all"] {
        for mut options in [
            json!({}),
            json!({"game": "prix"}),
            json!({"game": "daily"}),
            json!({"sort": "tries"}),
            json!({"scope": "channel"}),
        ] {
            options["period"] = period.into();
            requests.push(("leaderboard", options));
        }
    }
    let mut medians = Vec::new();
    for (number, (command, options)) in (0..).zip(requests) {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            times.push(timed(&member(contender, number), command, options.clone()).await);
        }
        medians.push((median(times), options));
    }
    let stats = medians.remove(0).0;
    let (slowest, options) = medians
        .into_iter()
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap();
    report(
        "slowest /leaderboard, ms",
        format!("{slowest:.0}, for {options}"),
        &format!("under {limit}"),
        slowest < limit,
    );
    report(
        "/stats, ms",
        format!("{stats:.1}"),
        &format!("under {limit}"),
        stats < limit,
    );
}

async fn export_of_one_game(contender: &Contender) {
    let newcomer = member(contender, 5000);
    games::price(&newcomer, async || {}).await;
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let answer = newcomer.command("privacy export", json!({})).await;
        assert_eq!(answer.reply().await.files().len(), 1);
        times.push(milliseconds(answer.latency()));
    }
    note(
        "/privacy export of one game, ms",
        format!("{:.1}", median(times)),
    );
}

/// One channel plays while the slowest kind of leaderboard is asked for without a pause.
async fn guesses_beside_standings(contender: &Contender) {
    let is_reading = Cell::new(true);
    let read = async {
        for number in 0..10 {
            timed(
                &member(contender, 100 + number),
                "leaderboard",
                json!({"period": "all"}),
            )
            .await;
        }
        is_reading.set(false);
    };
    let play = async {
        let mut latencies = Vec::new();
        for turn in (0..).take_while(|_| is_reading.get()) {
            latencies.extend(play_game(contender, turn / 64 % 64, turn).await);
        }
        latencies
    };
    let ((), latencies) = tokio::join!(read, play);
    let figure = format!(
        "median {:.1}, 99th percentile {:.1}",
        median(latencies.clone()),
        percentile(latencies, 0.99)
    );
    note("a guess meanwhile, ms", figure);
}
