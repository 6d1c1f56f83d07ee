//! Many matches at once, on the real clock: how late their rounds close.

use std::{
    path::Path,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use futures_util::future::join_all;
use sqlx::{SqlitePool, sqlite::SqliteConnectOptions};
use standin::{Config, Discord, Message, Place, User, json};
use tokio::time::sleep;

use crate::{
    contender::Program,
    figures::{median, milliseconds, note, percentile, report},
    players::FIRST_CHANNEL,
};

const MATCHES: u64 = 200;
const PLAYERS: u64 = 12;
const ROUNDS: u32 = 6;
const SECONDS: u64 = 15;
const WAIT: Duration = Duration::from_secs(20);

pub async fn measure(folder: &Path) {
    println!("\n{MATCHES} matches of {PLAYERS} players at once, {ROUNDS} rounds of {SECONDS} s:");
    let path = folder.join("matches.db");
    // The stand-in checks every page, and keeps the tokens that the bot goes on using.
    let contender = Program::Devinette
        .start_with(&path, Config::default())
        .await;
    let options = SqliteConnectOptions::new().filename(&path).read_only(true);
    let db = SqlitePool::connect_with(options).await.unwrap();

    let cpu_before = contender.cpu();
    let matches = (0..MATCHES).map(|number| play(&contender.discord, &db, number));
    let delays = join_all(matches).await.concat();
    let cpu = contender.cpu() - cpu_before;
    contender.discord.assert_clean();
    let sql = "SELECT count(*) FROM match_results WHERE counts";
    let results: i64 = sqlx::query_scalar(sql).fetch_one(&db).await.unwrap();
    assert_eq!(results.cast_unsigned(), MATCHES * PLAYERS);

    let slow = percentile(delays.clone(), 0.99);
    let worst = percentile(delays.clone(), 1.0);
    report(
        "from a deadline to its result, ms: median, 99th percentile, worst",
        format!("{:.0}, {slow:.0}, {worst:.0}", median(delays)),
        "99 % within 1,000",
        slow <= 1000.0,
    );
    let memory = contender.peak_memory();
    report(
        "peak memory, MiB",
        format!("{memory:.1}"),
        "under 64",
        memory < 64.0,
    );
    let cpu = cpu.as_secs_f64();
    report("CPU in all, s", format!("{cpu:.1}"), "under 20", cpu < 20.0);

    for number in 0..MATCHES {
        let place = Place::Guild(1 + number, FIRST_CHANNEL + number);
        let host = contender
            .discord
            .user(1 + number * PLAYERS, "Host")
            .at(place);
        host.command("match", json!({})).await.reply().await;
    }
    // Each lobby's token is stored first.
    sleep(Duration::from_secs(3)).await;
    let cpu_before = contender.cpu();
    sleep(WAIT).await;
    let cpu = (contender.cpu() - cpu_before).as_secs_f64();
    note(
        &format!("CPU while as many lobbies wait for {WAIT:?}, s"),
        format!("{cpu:.2}"),
    );
    contender.stop().await;
}

/// Plays one match, and returns how many milliseconds after its deadline each result was shown.
async fn play(discord: &Discord, db: &SqlitePool, number: u64) -> Vec<f64> {
    let channel = FIRST_CHANNEL + number;
    let seat = |seat| {
        let id = 1 + number * PLAYERS + seat;
        let place = Place::Guild(1 + number, channel);
        discord.user(id, &format!("Player {id}")).at(place)
    };
    let players: Vec<User> = (0..PLAYERS).map(seat).collect();
    let mut watcher = discord.watch(channel);
    let options = json!({"rounds": ROUNDS, "seconds": SECONDS});
    players[0].command("match", options).await;
    let lobby = watcher.until("opened a match").await.message;
    players[0].press(&lobby, "Start").await;

    let mut delays = Vec::new();
    for round in 1..=ROUNDS {
        let page = watcher.until(&format!("Round {round} of")).await.message;
        let (secret, miss) = answers(db, channel).await;
        let turns = (1..).zip(&players).map(|(seat, player)| {
            // Everyone misses a word once, and the last player never finds it. They answer so late
            // that no round closes early.
            let is_stuck = seat == PLAYERS && miss.is_some();
            let guesses = miss
                .as_deref()
                .into_iter()
                .chain((!is_stuck).then_some(&*secret));
            let wait = Duration::from_millis(seat * 1000 + 200 + number * 4);
            answer(player, &page, wait, guesses.collect())
        });
        // The clock starts when the page is delivered, so the deadline is read once it has settled.
        let settled = async {
            sleep(Duration::from_secs(SECONDS / 2)).await;
            deadline(db, channel).await
        };
        let (_, deadline) = tokio::join!(join_all(turns), settled);
        let result = watcher.until("Score").await;
        delays.push(milliseconds(result.at.duration_since(deadline).unwrap()));
    }
    watcher.until("Final score").await;
    delays
}

/// The answer to a channel's open round, and for a word a wrong one.
pub async fn answers(db: &SqlitePool, channel: u64) -> (String, Option<String>) {
    let sql = "SELECT coalesce(spelling, printf('%.2f', cents / 100.0)), shuffled
        FROM matches m JOIN match_rounds r ON r.match_id = m.id AND r.number = m.round
        WHERE channel = ?";
    let query = sqlx::query_as(sql).bind(channel.cast_signed());
    query.fetch_one(db).await.unwrap()
}

/// When a channel's open round is due to close.
async fn deadline(db: &SqlitePool, channel: u64) -> SystemTime {
    let sql = "SELECT deadline
        FROM matches m JOIN match_rounds r ON r.match_id = m.id AND r.number = m.round
        WHERE channel = ?";
    let query = sqlx::query_scalar(sql).bind(channel.cast_signed());
    let deadline: i64 = query.fetch_one(db).await.unwrap();
    UNIX_EPOCH + Duration::from_millis(deadline.cast_unsigned())
}

async fn answer(player: &User, page: &Message, wait: Duration, guesses: Vec<&str>) {
    sleep(wait).await;
    for guess in guesses {
        let form = player.press(page, "Guess").await.form();
        player.submit(&form, &[guess]).await.reply().await;
    }
}
