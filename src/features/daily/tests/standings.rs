//! What a daily puzzle is worth: its score, its rank and its streak.

use super::puzzle::solve;
use crate::tests::stage::Stage;

#[tokio::test]
async fn a_bad_start_cannot_be_traded_for_the_other_language() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.guess_on(
        &lea.run("/daily language:fr").await,
        &stage.shuffled().await,
    )
    .await
    .done();
    lea.run("/anagram guess chien")
        .await
        .refused()
        .says("its own Guess button");
    lea.run("/daily language:en").await.says("Not ranked");
    solve(&stage, &lea, "/daily language:en", 0)
        .await
        .says("Streak: 1 day")
        .says("Not ranked");
    lea.run("/leaderboard game:daily").await.says("Nobody");
}

#[tokio::test]
async fn solved_words_count_though_the_puzzle_is_left_and_the_others_cost_seven() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let first = lea.run("/daily").await.omits("Not ranked");
    stage.wait(5);
    lea.guess_on(&first, &stage.secret().await).await.done();

    let first = tom.run("/daily").await;
    let word = stage.secret().await;
    let second = tom.press(&first, "give-up").await;
    let second = second
        .says("(in place) Private")
        .says(&word)
        .says("word 2 of 3");
    tom.press(&first, "give-up").await.refused();
    let third = tom.guess_on(&second, &stage.secret().await).await;
    let end = tom.guess_on(&third, &stage.secret().await).await;
    let end = end.says("2/3 words** · 9 tries").omits("[Review 1]");
    tom.press(&end, "share")
        .await
        .says("🏳️ gave up\n  | ✅ first try!")
        .omits("/7");

    stage.wait(86_400);
    lea.run("/leaderboard game:daily")
        .await
        .says("**Tom** · 2 words\n  | -# 9 tries")
        .says("**Léa** · 1 word 👈\n  | -# 15 tries · 5 s · 1-day streak");
}

#[tokio::test]
async fn a_streak_needs_a_guess() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.guess_on(&lea.run("/daily").await, &stage.shuffled().await)
        .await
        .done();
    stage.wait(86_400);
    solve(&stage, &lea, "/daily", 0)
        .await
        .says("Streak: 2 days");

    stage.wait(86_400);
    let mut board = lea.run("/daily").await;
    for _ in 0..3 {
        board = lea.press(&board, "give-up").await.done();
    }
    board.says("0/3 words** · 21 tries").says("With no guess");
    stage.wait(86_400);
    solve(&stage, &lea, "/daily", 0).await.says("Streak: 1 day");
}

#[tokio::test]
async fn deleting_ones_data_gives_no_second_ranked_puzzle() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    solve(&stage, &lea, "/daily", 2).await;
    lea.press(&lea.run("/privacy delete").await, "confirm")
        .await
        .done();
    solve(&stage, &lea, "/daily language:fr", 0)
        .await
        .says("Not ranked");
    lea.run("/leaderboard game:daily").await.says("Nobody");
}

#[tokio::test]
async fn giving_up_uses_the_days_ranked_puzzle() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.press(&lea.run("/daily").await, "give-up").await.done();
    solve(&stage, &lea, "/daily language:fr", 0)
        .await
        .says("Not ranked");
    lea.run("/leaderboard game:daily").await.says("Nobody");

    // Tom has a score and has never had a streak.
    let tom = stage.member("Tom");
    tom.press(&tom.run("/daily").await, "give-up").await.done();
    tom.run("/leaderboard game:daily").await.says("Nobody");
}

#[tokio::test]
async fn a_word_solved_under_the_first_release_counts_once_the_next_is_given_up() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let second = lea
        .guess_on(&lea.run("/daily").await, &stage.secret().await)
        .await;
    // It scored a puzzle only at its end.
    stage
        .execute(
            "UPDATE daily_runs
            SET scored_at = NULL, solved = NULL, tries = NULL, streak = NULL, counts = 0",
        )
        .await;
    lea.press(&second, "give-up").await.done();
    lea.run("/leaderboard game:daily")
        .await
        .says("**Léa** · 1 word 👈\n  | -# 15 tries");
}

#[tokio::test]
async fn a_result_says_its_rank_today_among_this_servers_players() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
    solve(&stage, &max, "/daily", 0).await;
    stage.wait(86_400);
    solve(&stage, &max.in_server(2), "/daily", 1)
        .await
        .says("in this server: 1 of 1");
    solve(&stage, &lea, "/daily", 2)
        .await
        .says("in this server: 2 of 2");
    solve(&stage, &tom, "/daily", 1)
        .await
        .says("in this server: 1 of 3");
    lea.run("/daily").await.says("in this server: 3 of 3");
    lea.in_server(3)
        .run("/daily")
        .await
        .says("in this server: 1 of 1");
    lea.in_dm().run("/daily").await.omits("this server");
    let unranked = solve(&stage, &lea, "/daily language:fr", 0).await;
    unranked.says("Today in this server: 3 players");

    let mut board = zoe.run("/daily").await;
    for _ in 0..3 {
        board = zoe.press(&board, "give-up").await;
    }
    board.says("Today in this server: 4 players");
    lea.managing()
        .run("/manage exclude member:Tom")
        .await
        .done();
    lea.run("/daily").await.says("in this server: 2 of 3");
}

#[tokio::test]
async fn the_daily_leaderboard_has_todays_results_at_a_press() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    solve(&stage, &lea, "/daily", 0).await;
    stage.wait(86_400);
    solve(&stage, &tom, "/daily", 0).await;

    let season = lea.run("/leaderboard game:daily").await.says("[Today]");
    let today = lea.press(&season, "page:daily:today").await;
    let today = today.says("(in place) Public").says("**Tom**").omits("Léa");
    tom.press(&season, "page:daily:today").await.says("Private");
    lea.press(&today, "page:daily:season").await.says("**Léa**");
    lea.run("/leaderboard").await.omits("[Today]");
}
