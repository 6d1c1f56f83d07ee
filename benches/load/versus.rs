//! Devinette beside the discord.js baseline, and Devinette alone over a million guesses.

use std::path::Path;

use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::{
    contender::Program,
    figures::{median, note, percentile, report},
    players::{Load, Run, measure, play},
};

const RUNS: usize = 5;
const GUESSES: u64 = 30_000;

/// What a figure should be, as a multiple of the baseline's.
enum Target {
    AtMost(f64),
    AtLeast(f64),
}

pub async fn compare(folder: &Path, load: Load) {
    use Target::{AtLeast, AtMost};
    let baseline = Program::baseline();
    let other_build = Program::other_build();
    let run = async |program: &Program| {
        let folder = tempfile::tempdir_in(folder).unwrap();
        let contender = program.start(&folder.path().join("games.db")).await;
        measure(contender, load, GUESSES).await
    };
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    let mut others = Vec::new();
    for _ in 0..RUNS {
        ours.push(run(&Program::Devinette).await);
        if let Some(baseline) = &baseline {
            theirs.push(run(baseline).await);
        }
        if let Some(other_build) = &other_build {
            others.push(run(other_build).await);
        }
    }
    let games = if load.has_anagrams {
        "Both games"
    } else {
        "Price games"
    };
    let players = if load.has_newcomers {
        "a new member and server each, at 2,000 guesses a second"
    } else {
        "regulars, as fast as they are answered"
    };
    println!("\n{games}, by {players}.");
    println!("Medians of {RUNS} alternating runs of {GUESSES} guesses, with their range:");
    if baseline.is_none() {
        println!("The baseline is skipped, since Node.js is not installed.");
    }
    let line = |name, figure: fn(&Run) -> f64, target: Option<Target>| {
        if !others.is_empty() {
            note(&format!("{name}, other build"), describe(&others, figure));
        }
        if theirs.is_empty() {
            return note(name, describe(&ours, figure));
        }
        let ratio = median(ours.iter().map(figure)) / median(theirs.iter().map(figure));
        let figures = format!(
            "{}, baseline {}, ratio {ratio:.2}",
            describe(&ours, figure),
            describe(&theirs, figure)
        );
        match target {
            Some(AtMost(most)) => report(name, figures, &format!("at most {most}"), ratio <= most),
            Some(AtLeast(least)) => {
                report(name, figures, &format!("at least {least}"), ratio >= least)
            }
            None => note(name, figures),
        }
    };
    let most_cpu = if load.has_newcomers { 0.6 } else { 0.5 };
    // The newcomers' pace is set, so it is no target.
    let pace = (!load.has_newcomers).then_some(AtLeast(2.0));
    line(
        "CPU per guess, µs",
        |run| run.cpu_per_guess,
        Some(AtMost(most_cpu)),
    );
    line("guesses per second", |run| run.guesses_per_second, pace);
    line("99th percentile, ms", |run| run.p99, Some(AtMost(0.5)));
    line(
        "peak memory, MiB",
        |run| run.peak_memory,
        Some(AtMost(0.15)),
    );
}

fn describe(runs: &[Run], figure: fn(&Run) -> f64) -> String {
    let at = |share| percentile(runs.iter().map(figure).collect(), share);
    format!("{:.1} ({:.1} to {:.1})", at(0.5), at(0.0), at(1.0))
}

pub async fn long_run(folder: &Path) {
    println!("\nOne run of a million guesses:");
    let database = folder.join("long.db");
    let contender = Program::Devinette.start(&database).await;
    let early = play(&contender, Load::BOTH_GAMES, 100_000).await;
    let late = play(&contender, Load::BOTH_GAMES, 900_000).await;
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
