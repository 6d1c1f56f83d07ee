//! What the languages cost: starting and idling, and a review in German beside one in French.

use std::{path::Path, time::Duration};

use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::{
    coach::review_time,
    contender::Program,
    figures::{median, milliseconds, note},
};

const RUNS: u64 = 15;
/// Long enough for the commands to be registered and the first chores done.
const SETTLING: Duration = Duration::from_secs(2);

pub async fn measure(folder: &Path) {
    println!("\nThe languages:");
    starts(folder).await;
    reviews(folder).await;
}

async fn starts(folder: &Path) {
    let other = Program::other_build().map(|program| ("the other build", program));
    let programs = [("this build", Program::Devinette)]
        .into_iter()
        .chain(other);
    let mut programs = Vec::from_iter(programs.map(|it| (it, Vec::new(), Vec::new())));
    for _ in 0..RUNS {
        for ((name, program), times, memories) in &mut programs {
            let database = folder.join(name.replace(' ', "-")).with_extension("db");
            let contender = program.start(&database).await;
            tokio::time::sleep(SETTLING).await;
            times.push(milliseconds(contender.start_up));
            memories.push(contender.peak_memory());
            contender.stop().await;
        }
    }
    for ((name, _), times, memories) in programs {
        let (time, memory) = (median(times), median(memories));
        note(
            name,
            format!("ready in {time:.1} ms, idle in {memory:.1} MiB"),
        );
    }
}

async fn reviews(folder: &Path) {
    let contender = Program::Devinette.start(&folder.join("languages.db")).await;
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    // Each word has ten different letters.
    let mut words = [("fr", "formidable"), ("de", "Zuschlägen")].map(|it| (it, Vec::new()));
    for run in 0..RUNS {
        for (game, (word, times)) in (run * 2..).zip(&mut words) {
            times.push(review_time(&contender, game, *word, 7, rng).await);
        }
    }
    for ((locale, _), times) in words {
        note(
            &format!("review in {locale}, ms"),
            format!("{:.0}", median(times)),
        );
    }
    contender.stop().await;
}
