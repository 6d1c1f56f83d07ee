//! Setting a quiz, and playing it.

use std::collections::HashSet;

use super::helpers::{PETS, button_like, close, play, report, set_quiz, solve};
use crate::{
    chat::{Input, Visibility},
    features::themes::tests::{lists::numbered_words, packs::save},
    tests::{conversation::conversation, stage::Stage},
};

conversation!(a_quiz_is_set_played_closed_and_reported, |stage| {
    let [prof, lea, tom] = stage.members(["Prof", "Léa", "Tom"]);
    let card = set_quiz(
        &prof,
        "le chaton (m.) | Il ronronne\nUn vélo | 250 €\nlapin",
        "",
    )
    .await;
    let mut board = lea.press(&card, "quiz:play").await;
    for _ in 0..3 {
        board = match &*stage.secret().await {
            "250" => {
                lea.guess_on(&lea.guess_on(&board, "100").await, "245")
                    .await
            }
            "lapin" => lea.press(&board, "give-up").await,
            _ => {
                lea.guess_on(&lea.guess_on(&board, "notach").await, "chaton")
                    .await
            }
        };
    }
    lea.press(&card, "quiz:play").await.done();
    stage.offstage(play(&tom, &card, 1, 0)).await;
    tom.press(&card, "quiz:results").await.done();
    close(&prof, &card).await;
    report(&prof, &card).await;
});

#[tokio::test]
async fn a_quiz_needs_a_moderator_in_a_server_and_nobody_in_a_dm() {
    let stage = Stage::new("en").await;
    let tom = stage.member("Tom");
    tom.run("/quiz theme:animals").await.refused();
    tom.managing()
        .run("/quiz theme:animals")
        .await
        .says("10 questions");
    tom.moderating()
        .run("/quiz theme:tech rounds:3")
        .await
        .says("3 questions");
    let dm = tom.in_dm();
    let card = dm
        .run("/quiz theme:animals language:fr rounds:2")
        .await
        .done();
    play(&dm, &card, 2, 0).await.says("2/2");
    close(&dm, &card).await.says("🥇 **Tom**");
}

#[tokio::test]
async fn a_pack_gives_all_its_entries_up_to_thirty_and_a_channel_has_ten_quizzes() {
    let stage = Stage::new("en").await;
    let prof = stage.member("Prof").moderating();
    let first = set_quiz(&prof, &numbered_words(40), "")
        .await
        .says("30 questions");
    set_quiz(&prof, PETS, "rounds:30").await.says("3 questions");
    for _ in 2..10 {
        prof.run("/quiz theme:week rounds:1")
            .await
            .says("1 question.");
    }
    prof.run("/quiz theme:week")
        .await
        .refused()
        .says("10 open quizzes");
    prof.in_channel(2).run("/quiz theme:week").await.done();
    close(&prof, &first).await;
    save(&prof, "Empty", "12").await.done();
    prof.run("/quiz theme:empty").await.refused();
    prof.run("/quiz theme:week").await.done();
}

#[tokio::test]
async fn each_member_has_one_go_in_their_own_order_whatever_becomes_of_the_pack() {
    let stage = Stage::new("en").await;
    let prof = stage.member("Prof").moderating();
    let card = set_quiz(&prof, &numbered_words(6), "").await;
    prof.press(&save(&prof, "Week", "").await, "confirm")
        .await
        .done();
    let mut orders = HashSet::new();
    for member in stage.members(["Léa", "Tom", "Zoé"]) {
        let left = play(&member, &card, 2, 1).await;
        let resumed = member
            .press(&card, "quiz:play")
            .await
            .says("question 3 of 6");
        solve(&member, resumed, 4, 0).await.says("6/6 · 8 tries");
        member
            .press(&left, "guess")
            .await
            .refused()
            .says("already finished");
        member
            .press(&card, "quiz:play")
            .await
            .says("You've finished")
            .omits("[Guess]");
        let mut order = stage
            .texts("SELECT spelling FROM games ORDER BY id DESC LIMIT 6")
            .await;
        assert!(orders.insert(order.clone()));
        order.sort();
        assert_eq!(order.concat(), "motaaamotaabmotaacmotaadmotaaemotaaf");
    }
    prof.run("/leaderboard").await.says("Nobody is ranked");
    prof.run("/leaderboard game:daily")
        .await
        .says("Nobody is ranked");
}

#[tokio::test]
async fn a_word_has_seven_tries_and_a_free_letter_and_a_lot_has_six() {
    let stage = Stage::new("en").await;
    let [prof, lea] = stage.members(["Prof", "Léa"]);
    let mut board = lea
        .press(
            &set_quiz(&prof, "blackbird | It sings", "").await,
            "quiz:play",
        )
        .await;
    for turn in 1..=7 {
        let (start, end) = "blackbird".split_at(turn);
        board = lea.guess_on(&board, &format!("{end}{start}")).await;
        assert_eq!(board.text().contains("first letter, for free"), turn == 3);
    }
    board.says("The word was blackbird").says("0/1");

    let mut board = lea
        .press(&set_quiz(&prof, "A bike | $250", "").await, "quiz:play")
        .await;
    lea.guess_on(&board, "250 €").await.refused();
    for price in 1..=6 {
        board = lea.guess_on(&board, &price.to_string()).await;
    }
    board.says("The price was $250");
}

#[tokio::test]
async fn a_cheap_lot_is_won_by_the_nearest_whole_number() {
    let stage = Stage::new("en").await;
    let [prof, lea] = stage.members(["Prof", "Léa"]);
    for (price, miss, nearest) in [
        ("3.20", "4", "3"),
        ("4.50", "6", "5"),
        ("0.30", "2", "1"),
        ("1.80", "2,50", "1.80"),
        ("0.45", "1.99", "0.45"),
    ] {
        let card = set_quiz(&prof, &format!("pie | {price}"), "").await;
        let board = lea.press(&card, "quiz:play").await;
        let board = lea.guess_on(&board, miss).await.says("Too high");
        lea.guess_on(&board, nearest).await.says("1/1");
    }
}

#[tokio::test]
async fn nobody_sees_an_answer_before_they_have_finished_it_or_the_quiz_has_ended() {
    let stage = Stage::new("en").await;
    let [prof, lea, tom] = stage.members(["Prof", "Léa", "Tom"]);
    let prof = prof.managing();
    let card = prof.run("/quiz theme:animals rounds:1").await;
    let board = lea.press(&card, "quiz:play").await;
    let (word, letters) = (stage.secret().await, stage.shuffled().await);
    let guess = board.messages().next().unwrap().buttons[0]
        .action
        .to_string();
    let press = |action| Input::Button {
        id: guess.replace("guess", action),
        on: Visibility::Private,
    };
    lea.send(press("hint")).await.refused();
    let missed = lea.guess_on(&board, &letters).await;
    let own_data = lea.run("/privacy export").await;
    assert!(!String::from_utf8_lossy(own_data.file("my-data.json")).contains(&word));
    lea.guess_on(&missed, &word).await.says(&word);

    for action in [
        "status",
        "review",
        "share-review",
        "again",
        "guess",
        "give-up",
        "stop",
    ] {
        lea.send(press(action)).await.refused();
        tom.send(press(action)).await.refused().omits(&word);
    }
    for action in ["answers", "report", "close"] {
        tom.send(button_like(&card, action)).await.refused();
    }
    tom.in_channel(2).press(&card, "quiz:play").await.refused();
    tom.press(&card, "quiz:results")
        .await
        .says("Léa")
        .omits(&word)
        .omits("Report");
    let early = report(&prof, &card)
        .await
        .says("1/1")
        .omits(&word)
        .omits(&letters);
    let export = prof.run("/manage export").await;
    for file in [
        early.file("quiz.csv"),
        export.file("quizzes.csv"),
        export.file("games.csv"),
    ] {
        let file = String::from_utf8_lossy(file);
        assert!(!file.contains(&word) && !file.contains(&letters), "{file}");
    }
    assert!(close(&prof, &card).await.public().contains(&word));
    report(&prof, &card).await.says(&word).says(&letters);
}

#[tokio::test]
async fn only_moderators_play_on_the_pack_of_an_open_quiz() {
    let stage = Stage::new("en").await;
    let [prof, tom] = stage.members(["Prof", "Tom"]);
    let card = set_quiz(&prof, PETS, "").await;
    tom.run("/anagram start theme:week")
        .await
        .refused()
        .says("only moderators");
    play(&tom, &card, 1, 0).await;
    tom.run("/anagram guess kitten")
        .await
        .refused()
        .says("For the quiz");
    report(&prof.moderating(), &card).await.says("kitten");
    close(&prof, &card).await;
    tom.run("/anagram start theme:week").await.done();
}

#[tokio::test]
async fn a_members_lobby_does_not_start_once_a_quiz_is_set_on_its_pack() {
    let stage = Stage::new("en").await;
    let [prof, tom] = stage.members(["Prof", "Tom"]);
    save(&prof.moderating(), "Week", PETS).await.done();
    let lobby = tom.run("/match theme:week").await.done();
    let card = set_quiz(&prof, PETS, "").await.says("using this pack too");
    assert!(!card.public().contains("using this pack too"));
    tom.press(&lobby, "match:start")
        .await
        .refused()
        .says("only moderators");
    close(&prof, &card).await;
    tom.press(&lobby, "match:start").await.done();
}

#[tokio::test]
async fn the_author_of_a_second_quiz_on_a_pack_is_told_of_the_first() {
    let stage = Stage::new("en").await;
    let prof = stage.member("Prof");
    set_quiz(&prof, PETS, "").await.omits("using this pack too");
    set_quiz(&prof, PETS, "").await.says("using this pack too");
}

#[tokio::test]
async fn results_rank_by_questions_solved_then_tries_and_never_by_time() {
    let stage = Stage::new("en").await;
    let [prof, lea, tom, zoe, max, eve] =
        stage.members(["Prof", "Léa", "Tom", "Zoé", "Max", "Eve"]);
    let card = set_quiz(&prof, PETS, "").await;
    play(&max, &card, 2, 0).await;
    play(&zoe, &card, 3, 2).await;
    play(&lea, &card, 3, 1).await;
    let slow = play(&tom, &card, 1, 1).await;
    stage.wait(3600);
    solve(&tom, slow, 2, 1).await;
    play(&eve, &card, 0, 0).await;
    let lines = "`1.` 🥇 **Léa** · 3/3 · 6 tries\n  | `1.` 🥇 **Tom** · 3/3 · 6 tries\n  | \
        `3.` 🥉 **Zoé** · 3/3 · 9 tries\n  | `4.` **Max** · 2/3 · 2 tries\n  | -# Got through 2 of 3";
    eve.press(&card, "quiz:results")
        .await
        .says(lines)
        .omits("Eve");
}

#[tokio::test]
async fn with_a_thousand_players_and_the_longest_texts_every_message_fits() {
    let stage = Stage::new("fr").await;
    let prof = stage.member(&"*".repeat(32)).moderating();
    let entry = |n: u8| match n % 2 {
        0 => format!(
            "abcdefghijklm{} ({})|{}\n",
            char::from(b'a' + n / 2),
            "*".repeat(40),
            "_~".repeat(25)
        ),
        _ => format!(
            "{}{}|999 999,99 CHF\n",
            "<>".repeat(45),
            char::from(b'a' + n / 2)
        ),
    };
    let card = set_quiz(&prof, &String::from_iter((0..30).map(entry)), "")
        .await
        .says("30 questions");
    let mut board = prof.press(&card, "quiz:play").await;
    for _ in 0..30 {
        let is_a_lot = stage.secret().await == "1000000";
        let miss = if is_a_lot {
            "111111".to_owned()
        } else {
            stage.shuffled().await
        };
        board = prof.guess_on(&board, &miss).await;
        board = solve(&prof, board, 1, 0).await;
    }
    let copies = "WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
        INSERT INTO players (id, user_id, fingerprint) SELECT i, i, randomblob(16) FROM n;
        INSERT INTO members SELECT m.place, p.id, m.name FROM members m, players p WHERE p.id > 1;
        INSERT INTO quiz_runs SELECT p.id, quiz, p.id, 0, sequence, 1, 29, solved, tries
            FROM quiz_runs, players p WHERE p.id > 1;
        INSERT INTO games (quiz_run, starter, kind, mode, number, language, is_set, spelling, shuffled,
                word_language, price, upto, started_at, ended_at, ending)
            SELECT p.id, p.id, kind, mode, number, language, is_set, spelling, shuffled,
                word_language, price, upto, started_at, ended_at, ending
            FROM games, players p WHERE p.id > 1;
        INSERT INTO moves (game, number, player, kind, value, played_at)
            SELECT g.id, m.number, g.starter, m.kind, m.value, m.played_at
            FROM games g JOIN games own ON own.quiz_run = 1 AND own.number = g.number
            JOIN moves m ON m.game = own.id WHERE g.quiz_run > 1";
    stage.execute(copies).await;

    let first = prof
        .press(&card, "quiz:results")
        .await
        .says("Page 1 sur 50");
    let second = prof
        .press(&first, "quiz-page")
        .await
        .says("Page 2 sur 50")
        .says("(in place)");
    prof.press(&second, "quiz-page").await.says("Page 1 sur 50");
    close(&prof, &card).await.says("995").says("`30.`");
    let report = report(&prof, &card)
        .await
        .says("1 000/1 000")
        .says("×1 000");
    assert_eq!(
        report.file("quiz.csv").split(|it| *it == b'\n').count(),
        1 + 30_000 + 1
    );
}
