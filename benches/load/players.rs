//! The load: channels that play `/prix` by bisection, each as fast as it is answered.

use std::{
    cell::Cell,
    time::{Duration, Instant, SystemTime},
};

use futures_util::future::join_all;
use standin::{User, json, permission};
use tokio::time::{MissedTickBehavior, interval};

use crate::{
    contender::Contender,
    figures::{milliseconds, percentile},
};

pub const CHANNELS: u64 = 64;
/// Members take turns by the game, so that none is told to slow down.
const MEMBERS_PER_CHANNEL: u64 = 64;
/// Member `n` has this id plus `n`, here and in the seeded databases.
pub const FIRST_USER: u64 = 200_000_000_000_000_000;
pub const FIRST_CHANNEL: u64 = 300_000_000_000_000_000;
/// Enough for Node.js to have compiled its hot paths.
const WARM_UP: u64 = 10_000;

pub struct Run {
    /// In microseconds. It includes starting the games.
    pub cpu_per_guess: f64,
    pub guesses_per_second: f64,
    /// In milliseconds.
    pub p99: f64,
    /// In MiB.
    pub peak_memory: f64,
    pub games: u64,
}

pub fn member(contender: &Contender, number: u64) -> User {
    contender
        .discord
        .user(FIRST_USER + number, &format!("Member {number}"))
        .locale("fr")
}

/// Plays one game, and returns each guess's latency in milliseconds.
pub async fn play_game(contender: &Contender, channel: u64, turn: u64) -> Vec<f64> {
    let user = member(contender, turn % MEMBERS_PER_CHANNEL * CHANNELS + channel)
        .in_channel(FIRST_CHANNEL + channel);
    user.command("prix start", json!({})).await;
    let mut low = 1;
    let mut high = 1000;
    let mut latencies = Vec::new();
    loop {
        let guess = (low + high) / 2;
        let answer = user.command("prix guess", json!({"price": guess})).await;
        latencies.push(milliseconds(answer.latency()));
        match answer.reply().await.content() {
            verdict if verdict.contains("Trop grand") => high = guess - 1,
            verdict if verdict.contains("Trop petit") => low = guess + 1,
            verdict if verdict.contains("BRAVO") => return latencies,
            verdict => panic!("a guess was answered with: {verdict}"),
        }
    }
}

/// Plays in every channel at once, until about so many guesses have been made.
pub async fn play(contender: &Contender, guesses: u64) -> Run {
    let made = Cell::new(0);
    let games = Cell::new(0);
    let channel = async |channel| {
        let mut latencies = Vec::new();
        for turn in 0.. {
            if made.get() >= guesses {
                break;
            }
            let game = play_game(contender, channel, turn).await;
            made.set(made.get() + game.len() as u64);
            games.set(games.get() + 1);
            latencies.extend(game);
        }
        latencies
    };
    let started = Instant::now();
    let cpu = contender.cpu();
    let latencies = join_all((0..CHANNELS).map(channel)).await.concat();
    let made = made.get() as f64;
    Run {
        cpu_per_guess: (contender.cpu() - cpu).as_secs_f64() * 1e6 / made,
        guesses_per_second: made / started.elapsed().as_secs_f64(),
        p99: percentile(latencies, 0.99),
        peak_memory: contender.peak_memory(),
        games: games.get(),
    }
}

/// Plays 25 games a second, one at a time, and returns the guesses' 99th percentile.
pub async fn play_steadily(contender: &Contender, seconds: u64) -> f64 {
    let mut beat = interval(Duration::from_millis(40));
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut latencies = Vec::new();
    for game in 0..seconds * 25 {
        beat.tick().await;
        latencies.extend(play_game(contender, game % CHANNELS, game / CHANNELS).await);
    }
    percentile(latencies, 0.99)
}

/// Turns typing on in a channel, and starts a game there that no low guess can win.
pub async fn open_for_typing(contender: &Contender, channel: u64) {
    let setter = member(contender, channel).in_channel(FIRST_CHANNEL + channel);
    let moderator = setter.granted(permission::MANAGE_GUILD);
    moderator
        .command("manage chat", json!({"enabled": true}))
        .await;
    setter.command("prix stop", json!({})).await;
    let form = setter.command("prix set", json!({})).await.form();
    setter.submit(&form, &["1000"]).await;
}

/// Types 20 guesses a second in a channel of their own, and returns their 99th percentile.
pub async fn type_steadily(contender: &Contender, seconds: u64) -> f64 {
    const CHANNEL: u64 = 10_000;
    open_for_typing(contender, CHANNEL).await;
    let mut channel = contender.discord.watch(FIRST_CHANNEL + CHANNEL);
    let mut beat = interval(Duration::from_millis(50));
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut latencies = Vec::new();
    for price in 1..=seconds * 20 {
        beat.tick().await;
        let sent = SystemTime::now();
        member(contender, price)
            .in_channel(FIRST_CHANNEL + CHANNEL)
            .say(&price.to_string());
        let verdict = channel.until("Trop petit").await;
        latencies.push(milliseconds(verdict.at.duration_since(sent).unwrap()));
    }
    percentile(latencies, 0.99)
}

/// The same after a warm-up, and then stops the bot.
pub async fn measure(contender: Contender, guesses: u64) -> Run {
    play(&contender, WARM_UP).await;
    let run = play(&contender, guesses).await;
    contender.stop().await;
    run
}
