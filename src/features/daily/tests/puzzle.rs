use std::collections::HashSet;

use crate::{
    chat::{Input, Visibility},
    game::daily::puzzle::grade,
    game::words::word::Word,
    languages::Lexicon,
    tests::{actor::Actor, answer::Answer, conversation::conversation, stage::Stage},
    text::{Language, tr},
    words::EMBEDDED,
};

/// Plays a whole puzzle, missing so many times before each word.
pub async fn solve(stage: &Stage, member: &Actor<'_>, command: &str, misses: usize) -> Answer {
    let mut board = member.run(command).await.done();
    for _ in 0..3 {
        for miss in wrong_orders(stage).await.iter().take(misses) {
            board = member.guess_on(&board, miss).await.done();
        }
        board = member.guess_on(&board, &stage.secret().await).await.done();
    }
    board
}

/// Different wrong guesses for the newest game, each of which costs a try.
async fn wrong_orders(stage: &Stage) -> Vec<String> {
    let secret = stage.secret_letters().await;
    let swapped = |(a, b)| {
        let mut letters = Vec::from_iter(secret.chars());
        letters.swap(a, b);
        String::from_iter(letters)
    };
    let pairs = (0..secret.chars().count()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs
        .map(swapped)
        .filter(|order| {
            *order != secret
                && !Lexicon::ALL
                    .iter()
                    .any(|&it| EMBEDDED.is_in(it, &Word::restore(order).unwrap()))
        })
        .collect()
}

conversation!(
    the_daily_puzzle_is_private_and_shared_without_spoilers,
    |stage| {
        let [lea, tom] = stage.members(["Léa", "Tom"]);
        let first = lea.run("/daily").await;
        tom.press(&first, "guess").await.refused();
        lea.guess_on(&first, &stage.shuffled().await)
            .await
            .says("(in place) Private");
        stage.wait(65);
        let board = lea
            .guess_on(&lea.in_server(2).run("/daily").await, &stage.secret().await)
            .await;
        lea.press(&first, "guess").await.refused();
        lea.press(&board, "shuffle")
            .await
            .says("(in place) Private");
        let misses = wrong_orders(stage).await;
        stage
            .offstage(async {
                for miss in &misses[..6] {
                    lea.guess_on(&board, miss).await.done();
                }
            })
            .await;
        let board = lea.guess_on(&board, &misses[6]).await;
        let end = lea.guess_on(&board, &stage.secret().await).await;
        lea.run("/daily").await.omits("[Guess]");

        let grid = lea.press(&end, "share-daily").await;
        // The button's label is always the same, and in Portuguese it has one of this day's words.
        let label = tr!(Language::of(stage.locale), "button-daily").to_lowercase();
        let shown = grid.public().replace(&label, "");
        for word in stage.texts("SELECT spelling FROM daily_words").await {
            assert!(!shown.contains(&word.to_lowercase()), "{word} in {shown}");
        }
        tom.press(&end, "share-daily").await.refused();
        tom.press(&grid, "daily").await.done();
        let review = stage.offstage(lea.press(&end, "review")).await.done();
        lea.press(&review, "share-review").await.refused();
        stage.set_clock("2026-03-25T23:00:00Z");
        assert_ne!(
            stage
                .offstage(lea.press(&review, "share-review"))
                .await
                .done()
                .public(),
            ""
        );
    }
);

#[tokio::test]
async fn everyone_gets_the_same_words_in_a_language() {
    let stage = Stage::new("fr").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    solve(&stage, &lea, "/daily", 0).await;
    solve(&stage, &tom.in_dm(), "/daily language:fr", 1).await;
    solve(&stage, &tom, "/daily language:en", 0).await;
    let sql =
        "SELECT group_concat(shuffled, ' ' ORDER BY number) FROM games GROUP BY run ORDER BY run";
    let puzzles = stage.texts(sql).await;
    assert!(puzzles[0] == puzzles[1] && puzzles[0] != puzzles[2]);
    assert_eq!(
        puzzles[0].split(' ').map(str::len).collect::<Vec<_>>(),
        [5, 7, 9]
    );
    // Only Tom's first puzzle of the day is ranked.
    lea.run("/leaderboard game:daily")
        .await
        .says("`2.` 🥈 **Tom** · 3 mots\n  | -# 6 coups");
}

#[tokio::test]
async fn the_day_changes_at_local_midnight_across_daylight_saving() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let next = |time: &str| {
        format!(
            "Next puzzle <t:{}:R>",
            time.parse::<jiff::Timestamp>().unwrap().as_second()
        )
    };
    for (now, streak, midnight) in [
        ("2026-03-28T22:59:59Z", "1 day", "2026-03-28T23:00:00Z"),
        ("2026-03-28T23:00:00Z", "2 days", "2026-03-29T22:00:00Z"),
        ("2026-03-29T22:00:00Z", "3 days", "2026-03-30T22:00:00Z"),
        ("2026-10-24T22:00:00Z", "1 day", "2026-10-25T23:00:00Z"),
    ] {
        stage.set_clock(now);
        solve(&stage, &lea, "/daily", 0)
            .await
            .says(&format!("Streak: {streak}\n"))
            .says(&next(midnight));
    }
    lea.run("/stats").await.says("Days in a row: 1, best 3");
    stage.wait(3 * 86_400);
    lea.run("/stats").await.says("Days in a row: 0, best 3");
}

#[tokio::test]
async fn yesterdays_puzzle_is_closed() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let form = lea.press(&lea.run("/daily").await, "guess").await;
    let secret = stage.secret().await;
    stage.set_clock("2026-03-25T23:00:00Z");
    let closed = lea
        .submit(&form, &[&secret])
        .await
        .refused()
        .says("closed at midnight");
    lea.press(&closed, "daily").await.says("word 1 of 3");
}

#[tokio::test]
async fn the_clock_ends_daily_words_two_days_after_their_midnight_and_no_other_game() {
    const ENDINGS: &str = "SELECT coalesce(ending, 'live') || ' ' || count(*) FROM games
        GROUP BY ending ORDER BY ending";
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let board = lea.run("/daily").await;
    // More than the clock takes in one turn.
    for number in 0..60 {
        stage.member(&format!("M{number}")).run("/daily").await;
    }
    lea.run("/prix start").await.done();
    stage.set_clock("2026-03-27T22:59:59Z");
    stage.context.tidy().await;
    assert_eq!(stage.texts(ENDINGS).await, ["live 62"]);

    stage.wait(1);
    stage.member("Tom").run("/daily").await.done();
    for _ in 0..2 {
        stage.context.tidy().await;
        assert_eq!(stage.texts(ENDINGS).await, ["live 2", "expired 61"]);
    }
    lea.press(&board, "guess")
        .await
        .refused()
        .says("closed at midnight");
    lea.run("/leaderboard game:daily").await.says("Nobody");

    // A clock that was wrong may bring that day back.
    stage.set_clock("2026-03-25T22:59:59Z");
    lea.run("/daily").await.says("word 2 of 3");
}

#[tokio::test]
async fn a_day_that_comes_back_with_a_change_of_zone_has_lost_nothing() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    stage.set_clock("2026-03-25T22:59:59Z");
    lea.run("/daily").await.done();
    // From the last zone to the first and back.
    stage.wait(26 * 3600);
    stage.context.tidy().await;
    stage.wait(-26 * 3600);
    lea.run("/daily").await.says("word 1 of 3");
}

#[tokio::test]
async fn a_daily_word_takes_none_of_the_buttons_that_its_board_lacks() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.run("/daily").await.done();
    let game = stage.texts("SELECT id FROM games").await.remove(0);
    for action in ["hint", "status", "again", "review"] {
        let press = Input::Button {
            id: format!("{action}:{game}"),
            on: Visibility::Private,
        };
        lea.moderating().send(press).await.refused();
    }
}

#[tokio::test]
async fn no_word_returns_before_its_pool_is_used_up() {
    let stage = Stage::new("en").await;
    let pool: Vec<&str> = Lexicon::English
        .folder()
        .pool
        .lines()
        .filter(|word| word.len() == 9)
        .collect();
    let (left, used) = pool.split_at(3);
    let sql = format!(
        "INSERT INTO daily_words SELECT 'en', 3, 'past ' || key, 1, value, ''
        FROM json_each('{used:?}')"
    );
    stage.execute(&sql).await;
    for _ in 0..4 {
        stage.member("Léa").run("/daily").await.done();
        stage.wait(86_400);
    }
    let drawn = stage
        .texts(
            "SELECT spelling FROM daily_words WHERE language = 'en' AND slot = 3
            AND day LIKE '2%' ORDER BY day",
        )
        .await;
    assert_eq!(
        drawn[..3]
            .iter()
            .map(String::as_str)
            .collect::<HashSet<_>>(),
        left.iter().copied().collect()
    );
    assert_eq!(
        stage
            .texts("SELECT spelling FROM daily_words WHERE cycle = 2")
            .await,
        drawn[3..]
    );
}

#[tokio::test]
async fn a_channels_game_never_draws_one_of_the_days_words() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    // Three times the pool of nine-letter words would meet the day's one 19 times in 20.
    for channel in 0..960 {
        stage
            .member("Léa")
            .in_channel(channel)
            .run("/anagram start length:9")
            .await
            .done();
    }
    stage.member("Tom").run("/daily").await.done();
    let sql = "SELECT spelling FROM games WHERE run IS NULL
        AND spelling IN (SELECT spelling FROM daily_words)";
    assert_eq!(stage.texts(sql).await, [""; 0]);
}

#[tokio::test]
async fn the_third_miss_places_the_first_letter_and_real_words_are_no_misses() {
    let stage = Stage::new("fr").await;
    let lea = stage.member("Léa");
    let board = lea.run("/daily").await;
    stage.draw_peril().await;
    for guess in ["lrpei", "plier", "lrpie", "repli"] {
        lea.guess_on(&board, guess).await.done().omits("P _");
    }
    let third_miss = lea.guess_on(&board, "lripe").await;
    third_miss
        .says("en cadeau")
        .says("`P _ _ _ _`")
        .says("Il reste 4 coups");
    lea.guess_on(&board, "lriep")
        .await
        .omits("en cadeau")
        .says("`P _ _ _ _`");
    lea.guess_on(&board, "peril").await.says("gagné en 5 coups");
}

#[tokio::test]
async fn the_servers_language_is_that_of_its_members_puzzles_unless_they_choose() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    lea.moderating()
        .run("/manage settings language:fr")
        .await
        .done();
    lea.run("/daily").await.says("A word in French");
    tom.press(&tom.run("/help").await, "daily")
        .await
        .says("A word in French");
    zoe.run("/daily language:en")
        .await
        .says("A word in English");
    lea.in_dm().run("/daily").await.says("A word in English");

    // Once they have played it, the same puzzle follows a member everywhere.
    lea.press(&lea.run("/daily").await, "give-up").await.done();
    lea.in_dm()
        .run("/daily")
        .await
        .says("word 2 of 3")
        .says("A word in French");
}

#[tokio::test]
async fn the_shared_grid_grades_each_miss_and_shows_no_letter() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut board = lea.run("/daily").await;
    stage.draw_peril().await;
    // These place 0, 1, 2 and 3 letters.
    for guess in ["erilp", "prile", "peilr", "perli", "peril"] {
        board = lea.guess_on(&board, guess).await.done();
    }
    for _ in 0..2 {
        board = lea.press(&board, "give-up").await.done();
    }
    let grid = lea.press(&board, "share-daily").await;
    grid.says("| 🌑🌘🌗🌖✅ in 5 tries")
        .says("fuller the moon")
        .omits("peri");
}

#[test]
fn grades_spread_over_what_a_miss_can_place() {
    let grades =
        |length: usize| Vec::from_iter((0..=length - 2).map(|placed| grade(placed, length)));
    assert_eq!(grades(7), [0, 1, 2, 2, 3, 3]);
    assert_eq!(grades(9), [0, 1, 1, 2, 2, 3, 3, 3]);
}
