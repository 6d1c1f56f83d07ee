//! Devinette beside the discord.js baseline, and Devinette alone over a million guesses.

use std::path::Path;

use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::{
    contender::Program,
    figures::{median, note, report},
    players::{Run, measure, play},
};

const RUNS: usize = 5;
const GUESSES: u64 = 30_000;

pub async fn compare(folder: &Path) {
    let baseline = Program::baseline();
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for run in 0..RUNS {
        ours.push(
            measure(
                Program::Devinette
                    .start(&folder.join(format!("ours-{run}.db")))
                    .await,
                GUESSES,
            )
            .await,
        );
        if let Some(baseline) = &baseline {
            theirs.push(
                measure(
                    baseline
                        .start(&folder.join(format!("theirs-{run}.db")))
                        .await,
                    GUESSES,
                )
                .await,
            );
        }
    }
    println!("\nMedians of {RUNS} alternating runs of {GUESSES} guesses, with their range:");
    if baseline.is_none() {
        println!("The baseline is skipped, since Node.js is not installed.");
    }
    let line = |name, figure: fn(&Run) -> f64, target, is_met: fn(f64) -> bool| {
        let describe = |runs: &[Run]| {
            let (least, most) = runs
                .iter()
                .map(figure)
                .fold((f64::MAX, 0f64), |(a, b), x| (a.min(x), b.max(x)));
            format!(
                "{:.1} ({least:.1} to {most:.1})",
                median(runs.iter().map(figure))
            )
        };
        if theirs.is_empty() {
            return note(name, describe(&ours));
        }
        let ratio = median(ours.iter().map(figure)) / median(theirs.iter().map(figure));
        report(
            name,
            format!(
                "{}, baseline {}, ratio {ratio:.2}",
                describe(&ours),
                describe(&theirs)
            ),
            target,
            is_met(ratio),
        );
    };
    line(
        "CPU per guess, µs",
        |run| run.cpu_per_guess,
        "at most 0.7",
        |ratio| ratio <= 0.7,
    );
    line(
        "guesses per second",
        |run| run.guesses_per_second,
        "at least 1.3",
        |ratio| ratio >= 1.3,
    );
    line(
        "99th percentile, ms",
        |run| run.p99,
        "under 1",
        |ratio| ratio < 1.0,
    );
    line(
        "peak memory, MiB",
        |run| run.peak_memory,
        "at most 0.25",
        |ratio| ratio <= 0.25,
    );
}

pub async fn long_run(folder: &Path) {
    println!("\nOne run of a million guesses:");
    let database = folder.join("long.db");
    let contender = Program::Devinette.start(&database).await;
    let early = play(&contender, 100_000).await;
    let late = play(&contender, 900_000).await;
    contender.stop().await;
    let figure = format!(
        "{:.1} after 100,000 and {:.1} after 1,000,000",
        early.peak_memory, late.peak_memory
    );
    report(
        "peak memory, MiB",
        figure,
        "flat, within a tenth",
        late.peak_memory <= early.peak_memory * 1.1,
    );

    let db = &mut SqliteConnectOptions::new()
        .filename(&database)
        .connect()
        .await
        .unwrap();
    let sql = "SELECT sum(pgsize) FILTER (WHERE name <> 'interactions'),
        sum(pgsize) FILTER (WHERE name = 'interactions') FROM dbstat";
    let (kept, passing): (u64, u64) = sqlx::query_as(sql).fetch_one(db).await.unwrap();
    let games = early.games + late.games;
    note(
        "growth per game, bytes",
        format!("{}, and {} more for a day", kept / games, passing / games),
    );
}
