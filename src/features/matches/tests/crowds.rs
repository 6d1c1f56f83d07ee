//! A member's rank in a round, which is kept as a tally so that a crowd does not raise its cost.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use crate::{db::Ticket, tests::stage::Stage};

/// Has the writer count the steps of SQLite's virtual machine, which unlike times are the same on every run.
async fn count_steps(stage: &Stage) -> Arc<AtomicU32> {
    let steps = Arc::new(AtomicU32::new(0));
    let database = &stage.context.database;
    let counting = database.write(Ticket::background(), Arc::clone(&steps), |db, steps| {
        let steps = Arc::clone(steps);
        Box::pin(async move {
            db.lock_handle().await?.set_progress_handler(1, move || {
                steps.fetch_add(1, Ordering::Relaxed);
                true
            });
            Ok(())
        })
    });
    counting.await.unwrap();
    steps
}

#[tokio::test]
async fn an_answer_takes_as_many_steps_among_hundreds_as_among_twelve() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let evening = stage
        .evening(&stage.member("Léa"), "game:anagram teams:2")
        .await;
    let guesses = [
        evening.round("shuffled").await,
        evening.round("spelling").await,
    ];
    let form = stage
        .member("Léa")
        .press(&evening.page(), "match:guess")
        .await;
    let steps = count_steps(&stage).await;
    let mut costs = Vec::new();
    for number in 1..=300 {
        steps.store(0, Ordering::Relaxed);
        let player = stage.member(&format!("P{number}"));
        player.submit(&form, &[&guesses[0]]).await.done();
        let found = player.submit(&form, &[&guesses[1]]).await;
        found.says(&rank_of(number.min(4), number));
        costs.push(steps.load(Ordering::Relaxed));
    }
    assert!(costs[11] > 0);
    assert_eq!(costs[299], costs[11]);
}

/// A lone player is given no rank.
fn rank_of(rank: u32, players: u32) -> String {
    match players {
        1 => "Your score".to_owned(),
        _ => format!("rank {rank} of {players}"),
    }
}

#[tokio::test]
async fn a_rank_follows_an_exclusion_an_inclusion_and_an_erasure_in_the_same_round() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
    let mut evening = stage.evening(&lea, "game:anagram").await;
    let miss = evening.round("shuffled").await;
    evening.find(&tom).await;
    evening.find(&zoe).await;
    evening.answer(&lea, &miss).await.says("rank 3 of 3");
    let status = || lea.run("/anagram status");

    lea.managing().run("/manage exclude Tom").await.done();
    status().await.says("rank 2 of 2");
    tom.run("/anagram status").await.done().omits("Your score");
    evening.answer(&max, &miss).await.says("rank 2 of 3");
    lea.managing().run("/manage include Tom").await.done();
    status().await.says("rank 3 of 4");
    evening.find(&max).await.says("rank 3 of 4");

    let question = zoe.run("/privacy delete").await;
    zoe.press(&question, "confirm").await.done();
    status().await.says("rank 3 of 3");
}
