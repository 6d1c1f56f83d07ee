//! The benchmark: `cargo bench`, or `cargo bench -- versus crowd` for some of its parts.
//!
//! It runs the release binary against the stand-in on loopback, and reads each bot's own process in
//! `/proc`.

#![allow(
    clippy::expect_used,
    clippy::unwrap_used,
    clippy::panic,
    reason = "a benchmark that cannot run must stop"
)]

mod chat;
mod coach;
mod contender;
mod crowd;
mod figures;
mod flood;
mod games;
mod gateway;
mod languages;
mod large_match;
mod matches;
mod players;
mod posts;
mod quiz;
mod scale;
mod versus;

use std::{env, fs, path::Path};

use players::Load;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let parts: Vec<String> = env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let known = [
        "versus",
        "newcomers",
        "memory",
        "crowd",
        "scale",
        "coach",
        "languages",
        "matches",
        "answers",
        "quiz",
        "chat",
        "posts",
        "gateway",
    ];
    assert!(
        parts.iter().all(|part| known.contains(&part.as_str())),
        "the parts are {known:?}"
    );
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);

    // Not the system's temporary folder, which may be in memory and make fsync free.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder: &Path = folder.path();
    let processor = fs::read_to_string("/proc/cpuinfo").expect("the benchmark needs Linux");
    let model = processor
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split(':').nth(1));
    println!(
        "{} cores,{}",
        std::thread::available_parallelism().unwrap(),
        model.unwrap_or(" unknown")
    );

    for (part, has_newcomers) in [("versus", false), ("newcomers", true)] {
        for has_anagrams in [false, true].into_iter().filter(|_| is_wanted(part)) {
            versus::compare(
                folder,
                Load {
                    has_anagrams,
                    has_newcomers,
                },
            )
            .await;
        }
    }
    if is_wanted("memory") {
        versus::long_run(folder).await;
    }
    if is_wanted("crowd") {
        crowd::measure(folder).await;
    }
    if is_wanted("scale") {
        scale::measure(folder).await;
    }
    if is_wanted("coach") {
        coach::measure(folder).await;
    }
    if is_wanted("languages") {
        languages::measure(folder).await;
    }
    if is_wanted("matches") {
        matches::measure(folder).await;
    }
    if is_wanted("answers") {
        large_match::measure(folder).await;
    }
    if is_wanted("quiz") {
        quiz::measure(folder).await;
    }
    if is_wanted("chat") {
        chat::measure(folder).await;
    }
    if is_wanted("posts") {
        posts::measure(folder).await;
    }
    if is_wanted("gateway") {
        gateway::measure(folder).await;
    }
}
