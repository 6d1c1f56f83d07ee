//! The largest games: races with more racers than a board lists, and a thousand guesses.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use crate::{
    features::play::store::table::{self, Target},
    game::Kind,
    handler::Call,
    tests::{actor::Actor, stage::Stage},
};

/// Lets racers named after these numbers join in that order, with one miss each.
async fn join_race(stage: &Stage, numbers: impl Iterator<Item = u32>) {
    for number in numbers {
        let racer = stage.member(&format!("R{number}"));
        racer.run("/prix guess 1").await.done();
    }
}

/// How many steps SQLite takes to read a member's table. Unlike a time, it is the same on any run.
async fn steps_to_load(stage: &Stage, member: &Actor<'_>) -> u32 {
    let database = &stage.context.database;
    let mut db = database.report().await.unwrap().detach();
    let steps = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&steps);
    let mut handle = db.lock_handle().await.unwrap();
    handle.set_progress_handler(1, move || {
        counter.fetch_add(1, Ordering::Relaxed);
        true
    });
    drop(handle);

    let call = Call::new(&stage.context, &Arc::new(member.request.clone()), &[]);
    let read = Target::Latest(Kind::Prix).read_for(&call);
    // The first run also reads the schema and compiles the statement.
    for _ in 0..2 {
        steps.store(0, Ordering::Relaxed);
        let row = read.fetch(&mut db).await.unwrap();
        assert!(table::decode(&row).unwrap().game.is_some());
    }
    steps.load(Ordering::Relaxed)
}

#[tokio::test]
async fn a_racers_guess_reads_as_much_among_hundreds_as_among_twenty() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let [lea, racer] = stage.members(["Léa", "R18"]);
    lea.set("/prix set mode:race", &["917"]).await;
    join_race(&stage, 1..=20).await;
    let among_twenty = steps_to_load(&stage, &racer).await;
    assert!(among_twenty > 0);
    join_race(&stage, 21..=300).await;
    assert_eq!(steps_to_load(&stage, &racer).await, among_twenty);
}

#[tokio::test]
async fn a_large_race_lists_its_first_racers_then_its_winner_and_scores_them_all() {
    let stage = Stage::new("en").await;
    let [lea, second, late] = stage.members(["Léa", "R2", "R38"]);
    let board = lea.set("/prix set mode:race max:2", &["917"]).await;
    join_race(&stage, 1..=40).await;
    second
        .guess_on(&board, "5")
        .await
        .says("🏃 R1 · 1 try\n  | 🛑 R2 · 2 tries\n  | 🏃 R3 · 1 try")
        .says("🏃 R15 · 1 try\n  | and 25 more");
    late.run("/prix guess 1").await.refused().says("already");
    late.run("/prix stop").await.refused();

    late.run("/prix guess 917")
        .await
        .says("🏆 R38 · 2 tries\n  | 🏃 R1 · 1 try")
        .says("🏃 R14 · 1 try\n  | and 25 more");
    second
        .run("/prix status")
        .await
        .says("R38 won game 1 in 2 tries")
        .says("`2.` **5**");
    let sql = "SELECT count(*) || ' ' || sum(won) || ' ' || sum(tries) FROM results";
    assert_eq!(stage.texts(sql).await, ["40 1 42"]);
}

#[tokio::test]
async fn a_shared_game_with_no_max_is_lost_at_its_thousandth_guess() {
    let stage = Stage::new("fr").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    lea.set("/prix set upto:5000", &["5000"]).await;
    tom.run("/prix guess 1").await.done().omits("Il reste");
    tom.run("/prix status").await.says("Essais illimités");
    stage
        .execute(
            "WITH RECURSIVE up(k) AS (SELECT 2 UNION ALL SELECT k + 1 FROM up WHERE k < 998)
            INSERT INTO moves (game, number, player, kind, value, played_at)
                SELECT game, k, player, kind, k, played_at FROM moves CROSS JOIN up",
        )
        .await;
    zoe.run("/prix guess 2").await.refused().says("déjà");
    zoe.run("/prix guess 999").await.says("Il reste 1 essai");
    zoe.run("/prix status")
        .await
        .says("`998.` **998** trop petit · Tom")
        .says("les essais s'arrêtent à 1 000");
    zoe.run("/prix guess 1000")
        .await
        .says("PERDU ! Vos 1 000 essais sont épuisés");
    tom.run("/prix guess 5000").await.refused().says("perdue");
    assert_eq!(stage.texts("SELECT tries FROM results").await, ["1000"; 2]);
}
