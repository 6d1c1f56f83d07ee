//! The heaviest review, and the heaviest simulations that the budget allows.

use std::{path::Path, time::Instant};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use standin::{Answer, json};

use crate::{
    contender::Program,
    figures::{median, milliseconds, note, percentile, report},
    players::member,
};

pub async fn measure(folder: &Path) {
    println!("\nThe coach:");
    let contender = Program::Devinette.start(&folder.join("coach.db")).await;
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for tries in [7, 20] {
        let mut times = Vec::new();
        for game in 0..15 {
            let [setter, player] =
                [0, 1].map(|role| member(&contender, tries * 100 + game * 2 + role));
            // Ten different letters and blind guesses leave the most to count.
            setter
                .submit(
                    &setter
                        .command("anagram set", json!({"max": tries}))
                        .await
                        .form(),
                    &["formidable", ""],
                )
                .await;
            for _ in 0..tries {
                let mut letters = *b"formidable";
                letters.shuffle(rng);
                player
                    .command(
                        "anagram guess",
                        json!({"word": str::from_utf8(&letters).unwrap()}),
                    )
                    .await;
            }
            times.push(with_chart(player.command("anagram review", json!({}))).await);
        }
        let typical = median(times.clone());
        let worst = percentile(times, 1.0);
        let name = format!("review of 10 letters and {tries} guesses, ms");
        report(
            &name,
            format!("median {typical:.0}, worst of 15 {worst:.0}"),
            "under 300",
            worst < 300.0,
        );
    }
    for options in [
        json!({"games": 100_000, "strategy": "all"}),
        json!({"games": 100_000, "upto": 1_000_000, "max": 100, "strategy": "random"}),
    ] {
        let time =
            with_chart(member(&contender, 0).command("prix simulate", options.clone())).await;
        note("simulation, ms", format!("{time:.0}, for {options}"));
    }
    note(
        "peak memory, MiB",
        format!("{:.1}", contender.peak_memory()),
    );
    contender.stop().await;
}

async fn with_chart(request: impl Future<Output = Answer>) -> f64 {
    let started = Instant::now();
    let reply = request.await.reply().await;
    assert_eq!(
        reply.files().len(),
        1,
        "no chart came with: {}",
        reply.content()
    );
    milliseconds(started.elapsed())
}
