//! The load: channels that play `/prix` by bisection, each as fast as it is answered.

use std::{cell::Cell, time::Instant};

use futures_util::future::join_all;
use standin::{User, json};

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

/// The same after a warm-up, and then stops the bot.
pub async fn measure(contender: Contender, guesses: u64) -> Run {
    play(&contender, WARM_UP).await;
    let run = play(&contender, guesses).await;
    contender.stop().await;
    run
}
