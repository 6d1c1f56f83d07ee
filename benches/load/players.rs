//! The loads: who plays where, and how fast.

use std::{
    cell::Cell,
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant, SystemTime},
};

use futures_util::future::join_all;
use standin::{GUILD, Place, User, json, permission};
use tokio::time::{MissedTickBehavior, interval, sleep_until};

use crate::{
    contender::Contender,
    figures::{milliseconds, percentile},
    games,
};

pub const CHANNELS: u64 = 64;
/// Members take turns by the game, so that none is told to slow down.
const MEMBERS_PER_CHANNEL: u64 = 64;
/// Member `n` has this id plus `n`, here and in the seeded databases.
pub const FIRST_USER: u64 = 200_000_000_000_000_000;
pub const FIRST_CHANNEL: u64 = 300_000_000_000_000_000;
/// Enough for Node.js to have compiled its hot paths.
const WARM_UP: u64 = 10_000;

/// The newcomers' pace, which is 2,000 guesses a second.
const BETWEEN_GUESSES: Duration = Duration::from_micros(500);

/// What the channels play, and who plays it.
#[derive(Clone, Copy)]
pub struct Load {
    /// Whether every other game is an anagram, or all are price games.
    pub has_anagrams: bool,
    /// Whether each game has a member and a server that the bot has never seen, at a steady pace.
    /// Otherwise the regulars of one server play as fast as they are answered.
    pub has_newcomers: bool,
}

impl Load {
    pub const PRICES: Self = Self {
        has_anagrams: false,
        has_newcomers: false,
    };
    pub const BOTH_GAMES: Self = Self {
        has_anagrams: true,
        has_newcomers: false,
    };
}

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

fn regular(contender: &Contender, channel: u64, turn: u64) -> User {
    member(contender, turn % MEMBERS_PER_CHANNEL * CHANNELS + channel)
        .in_channel(FIRST_CHANNEL + channel)
}

fn newcomer(contender: &Contender) -> User {
    static NEWCOMERS: AtomicU64 = AtomicU64::new(1_000_000);
    // Real ids come in no order, so each new row lands anywhere in its index.
    let number = NEWCOMERS.fetch_add(1, Ordering::Relaxed).reverse_bits() >> 12;
    member(contender, number).at(Place::Guild(GUILD + number, FIRST_CHANNEL + number))
}

/// Plays one price game, and returns each guess's latency in milliseconds.
pub async fn play_game(contender: &Contender, channel: u64, turn: u64) -> Vec<f64> {
    games::price(&regular(contender, channel, turn), async || {}).await
}

/// Plays in every channel at once, until about so many guesses have been made.
pub async fn play(contender: &Contender, load: Load, guesses: u64) -> Run {
    let made = Cell::new(0);
    let games = Cell::new(0);
    let next_guess = Cell::new(Instant::now());
    let pace = async || {
        if load.has_newcomers {
            let due = next_guess.replace(next_guess.get() + BETWEEN_GUESSES);
            sleep_until(due.into()).await;
        }
    };
    let channel = async |channel| {
        let mut latencies = Vec::new();
        for turn in 0.. {
            if made.get() >= guesses {
                break;
            }
            let user = if load.has_newcomers {
                newcomer(contender)
            } else {
                regular(contender, channel, turn)
            };
            let game = if load.has_anagrams && (channel + turn) % 2 == 1 {
                games::anagram(&user, pace).await
            } else {
                games::price(&user, pace).await
            };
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

/// Plays a load after a warm-up, and then stops the bot.
pub async fn measure(contender: Contender, load: Load, guesses: u64) -> Run {
    play(&contender, load, WARM_UP).await;
    let run = play(&contender, load, guesses).await;
    contender.stop().await;
    run
}
