//! The heaviest review, and the heaviest simulations that the budget allows.

use std::{path::Path, time::Instant};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use standin::{Answer, json};

use crate::{
    contender::{Contender, Program},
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
            let word = ("fr", "formidable");
            times.push(review_time(&contender, tries * 100 + game, word, tries, rng).await);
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

/// The milliseconds that a review takes, after blind guesses at a word of a locale. Ten different letters leave
/// the most to count.
pub async fn review_time(
    contender: &Contender,
    game: u64,
    (locale, word): (&str, &str),
    tries: u64,
    rng: &mut ChaCha8Rng,
) -> f64 {
    let [setter, player] = [0, 1].map(|role| member(contender, game * 2 + role).locale(locale));
    let form = setter
        .command("anagram set", json!({"max": tries}))
        .await
        .form();
    setter.submit(&form, &[word, ""]).await;
    let mut letters = Vec::from_iter(word.chars());
    for _ in 0..tries {
        letters.shuffle(rng);
        player
            .command(
                "anagram guess",
                json!({"word": String::from_iter(&letters)}),
            )
            .await;
    }
    with_chart(player.command("anagram review", json!({}))).await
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
