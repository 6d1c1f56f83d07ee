//! Guesses while 2,000 messages a second come in that are no guess.

use std::{convert::Infallible, path::Path, time::Duration};

use tokio::time::{interval, sleep};

use crate::{
    contender::{Contender, Program},
    figures::{median, note, report},
    players::{self, FIRST_CHANNEL, member, open_for_typing, play, play_steadily, type_steadily},
};

const ROUNDS: usize = 5;
const MESSAGES_PER_SECOND: u32 = 2000;
/// The talk is spread over this many channels, none of which the measured games use.
const TALKING_CHANNELS: u64 = 64;
const FIRST_WITH_TYPING_OFF: u64 = 1000;
const FIRST_WITH_TYPING_ON: u64 = 2000;
/// Where typing is on, every other one of these has the bot look at the channel's game.
const TALK: [&str; 4] = [
    "C'est plus cher que ça, non ?",
    "bien vu",
    "haha 😄",
    "2026",
];

#[derive(Clone, Copy)]
enum Load {
    Flat,
    Steady,
    Typed,
}

pub async fn measure(folder: &Path) {
    println!(
        "\nBeside {MESSAGES_PER_SECOND} messages a second, as medians of {ROUNDS} alternating runs:"
    );
    let contender = Program::Devinette
        .start_listening(&folder.join("chat.db"))
        .await;
    for channel in 0..TALKING_CHANNELS {
        open_for_typing(&contender, FIRST_WITH_TYPING_ON + channel).await;
    }
    let talks = [("off", FIRST_WITH_TYPING_OFF), ("on", FIRST_WITH_TYPING_ON)];
    for (typing, first_channel) in talks {
        let cpu = contender.cpu();
        beside_talk(&contender, first_channel, sleep(Duration::from_secs(10))).await;
        let each = (contender.cpu() - cpu) / (10 * MESSAGES_PER_SECOND);
        note(
            &format!("CPU per message where typing is {typing}"),
            format!("{each:.0?}"),
        );
    }
    for (name, load) in [
        ("64 channels flat out", Load::Flat),
        ("25 games a second", Load::Steady),
        ("20 typed guesses a second", Load::Typed),
    ] {
        let mut usual = Vec::new();
        let mut beside = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            usual.push(p99(&contender, load).await);
            for (runs, (_, first_channel)) in beside.iter_mut().zip(talks) {
                runs.push(beside_talk(&contender, first_channel, p99(&contender, load)).await);
            }
        }
        let usual = median(usual);
        for (runs, (typing, _)) in beside.into_iter().zip(talks) {
            let found = median(runs);
            report(
                &format!("99th percentile of {name}, with talk where typing is {typing}, ms"),
                format!("{found:.1} against {usual:.1}, ratio {:.2}", found / usual),
                "at most 2",
                found <= 2.0 * usual,
            );
        }
    }
    note(
        "peak memory, MiB",
        format!("{:.1}", contender.peak_memory()),
    );
    contender.stop().await;
}

async fn p99(contender: &Contender, load: Load) -> f64 {
    match load {
        Load::Flat => play(contender, players::Load::PRICES, 15_000).await.p99,
        Load::Steady => play_steadily(contender, 5).await,
        Load::Typed => type_steadily(contender, 10).await,
    }
}

async fn beside_talk<T>(
    contender: &Contender,
    first_channel: u64,
    measured: impl Future<Output = T>,
) -> T {
    tokio::select! {
        found = measured => found,
        never = talk(contender, first_channel) => match never {},
    }
}

/// A beat that comes late is made up for, so the rate holds under any load.
async fn talk(contender: &Contender, first_channel: u64) -> Infallible {
    let mut beat = interval(Duration::from_secs(1) / MESSAGES_PER_SECOND);
    let mut count = 0;
    loop {
        beat.tick().await;
        let channel = FIRST_CHANNEL + first_channel + count % TALKING_CHANNELS;
        let text = TALK[(count / TALKING_CHANNELS) as usize % TALK.len()];
        member(contender, count % 1000)
            .in_channel(channel)
            .say(text);
        count += 1;
    }
}
