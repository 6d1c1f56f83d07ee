//! Word rounds, lot rounds, and the podium.

use crate::tests::{conversation::conversation, stage::Stage};

conversation!(a_word_round_stays_open_after_its_first_finder, |stage| {
    let [lea, tom, zoe, max, eve] = stage.members(["Léa", "Tom", "Zoé", "Max", "Ève"]);
    let mut evening = stage.offstage(stage.lobby(&lea, "rounds:1")).await;
    let clue = ["potence", "Au bout de la corde"];
    stage.offstage(evening.bring(&lea, "word", &clue)).await;
    evening.press(&lea, "start").await;
    evening.answer(&lea, "potence").await.refused();
    evening.answer(&tom, "chien").await.refused();
    evening.answer(&tom, "tecnpoe").await.done();
    evening.answer(&tom, "tecnpoe").await.refused();
    evening.answer(&zoe, "potence").await.done();
    evening.answer(&zoe, "potence").await.refused();
    evening.wait(23).await;
    for finder in [&tom, &max, &eve] {
        evening.answer(finder, "POTENCE").await.done();
    }
    assert!(!evening.public().contains("potence"));
    let open = evening.page();
    evening.skip().await;
    stage
        .member("Bob")
        .press(&open, "match:guess")
        .await
        .refused();
    evening.skip().await;
    evening.press(&tom, "points").await;
});

conversation!(a_lot_round_seals_its_estimates_until_the_end, |stage| {
    let [lea, tom, zoe, max, eve] = stage.members(["Léa", "Tom", "Zoé", "Max", "Ève"]);
    let mut evening = stage.offstage(stage.lobby(&lea, "rounds:1")).await;
    stage
        .offstage(evening.bring(&lea, "lot", &["200 €", "Un vélo"]))
        .await;
    evening.press(&lea, "start").await;
    evening.answer(&tom, "beaucoup").await.refused();
    for (member, estimate) in [
        (&tom, "7777"),
        (&zoe, "220"),
        (&max, "220,01"),
        (&eve, "4321"),
        (&tom, "180 €"),
    ] {
        evening.answer(member, estimate).await.done();
    }
    evening.wait(3).await;
    evening
        .page()
        .omits("220")
        .omits("180")
        .omits("321")
        .omits("200");
    evening.skip().await;
    evening.skip().await;
});

#[tokio::test]
async fn the_closest_score_a_bonus_however_far_and_the_bringer_then_nothing() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.lobby(&lea, "rounds:1").await;
    evening.bring(&lea, "lot", &["0.90", "A loaf"]).await.done();
    evening.press(&lea, "start").await;
    evening.answer(&tom, "1").await.done();
    evening.answer(&zoe, "1000000000").await.done();
    let podium = evening
        .next_page()
        .await
        .says("**Tom** wins the match with 3 points");
    podium.says("**Zoé** · 2 points").omits("Léa");
}

#[tokio::test]
async fn a_player_has_seven_tries() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.lobby(&lea, "").await;
    evening.bring(&lea, "word", &["abcdefghij"]).await.done();
    evening.press(&lea, "start").await;
    for turn in 1..=7 {
        let (start, end) = "abcdefghij".split_at(turn);
        evening.answer(&tom, &format!("{end}{start}")).await.done();
    }
    let refusal = evening.answer(&tom, "abcdefghij").await.refused();
    refusal.says("out of tries").omits("abcdefghij");
}

#[tokio::test]
async fn a_letter_is_placed_at_half_time_unless_it_gives_the_word_away() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    for (word, is_helped) in [("potence", true), ("cat", false)] {
        let mut evening = stage.lobby(&lea, "seconds:40 rounds:1").await;
        evening.bring(&tom, "word", &[word]).await.done();
        evening.press(&lea, "start").await;
        let first = evening.page().text();
        evening.wait(19).await;
        assert_eq!(evening.page().text(), first);
        evening.wait(1).await;
        assert_eq!(evening.page().text() != first, is_helped, "{word}");
        evening.next_page().await;
    }
}

#[tokio::test]
async fn a_round_closes_early_once_its_regulars_are_done_and_never_in_its_first_third() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.evening(&lea, "rounds:6").await;
    // Nobody knows yet who is playing, so the first round runs its time.
    let rounds = [
        (vec![&lea, &tom], 45),
        (vec![&lea, &tom], 15),
        (vec![&lea, &zoe], 45),
        (vec![&lea, &zoe], 45),
        (vec![&zoe, &lea], 15),
    ];
    for (players, seconds) in rounds {
        for player in players {
            evening.find(player).await;
        }
        assert_eq!(evening.skip().await, seconds, "{}", evening.page().text());
        assert_eq!(evening.skip().await, 8);
    }
}

#[tokio::test]
async fn a_round_waits_for_the_last_rounds_bringer_and_not_for_its_own() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.lobby(&lea, "").await;
    evening.bring(&lea, "word", &["potence"]).await.done();
    evening.bring(&tom, "word", &["zorglub"]).await.done();
    evening.press(&lea, "start").await;
    let is_leas = evening.round("spelling").await == "potence";
    let (first, second) = if is_leas { (&tom, &lea) } else { (&lea, &tom) };
    evening.find(first).await;
    evening.find(&zoe).await;
    evening.next_page().await;
    evening.find(&zoe).await;
    evening.wait(20).await;
    evening.find(second).await;
    assert_eq!(evening.skip().await, 3);
}

#[tokio::test]
async fn a_round_waits_for_a_newcomer_who_has_pressed_its_button_until_they_are_done() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.evening(&lea, "game:anagram").await;
    evening.find(&lea).await;
    evening.next_page().await;

    evening.find(&lea).await;
    evening.wait(14).await;
    let form = evening.press(&tom, "guess").await.done();
    evening.wait(10).await;
    tom.submit(&form, &[&evening.round("shuffled").await])
        .await
        .done();
    evening.wait(10).await;
    evening.find(&tom).await;
    assert_eq!(evening.skip().await, 3);
    evening.skip().await;

    // Zoé never answers, and so is no player.
    evening.press(&zoe, "guess").await.done();
    evening.find(&lea).await;
    evening.find(&tom).await;
    assert_eq!(evening.skip().await, 45);
    evening.press(&lea, "points").await.omits("Zoé");
    assert!(!stage.dump().await.contains("Zoé"));
}

#[tokio::test]
async fn a_round_waits_for_a_player_who_is_changing_their_estimate() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "game:prix").await;
    evening.find(&lea).await;
    evening.next_page().await;
    let told = evening.answer(&lea, "1").await.done();
    let form = lea.press(&told, "match:estimate").await;
    evening.wait(30).await;
    lea.submit(&form, &["2"]).await.done();
    assert_eq!(evening.skip().await, 3);
}

#[tokio::test]
async fn alone_in_a_dm_even_the_first_round_closes_early() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").in_dm();
    let mut evening = stage.lobby(&lea, "").await;
    evening.page().omits("Bring");
    evening.press(&lea, "start").await.done();
    evening.find(&lea).await;
    assert_eq!(evening.skip().await, 3);
}

#[tokio::test]
async fn two_rounds_in_a_row_with_no_player_end_the_match() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "rounds:9").await;
    evening.next_page().await;
    evening.find(&lea).await;
    evening.next_page().await.says("Round 3 of 9");
    evening.next_page().await.says("Round 4 of 9");
    evening
        .next_page()
        .await
        .says("Nobody played the last two rounds");
    assert_eq!(evening.deadline, None);
    let table = evening.press(&lea, "points").await;
    table.says("After round 4").says("– · 8 · – · –");
}

#[tokio::test]
async fn three_hundred_players_fit_on_a_phone() {
    let mut stage = Stage::new("fr").await;
    stage.is_watched = false;
    let name = |number: u32| format!("{number:03}{}", "*_".repeat(14));
    let crowd: Vec<_> = (0..300).map(|number| stage.member(&name(number))).collect();
    let mut evening = stage.evening(&crowd[0], "rounds:2").await;
    for _ in 0..2 {
        for member in &crowd {
            evening.find(member).await;
        }
        evening.wait(3).await;
        evening.next_page().await;
    }
    for (_, page) in &evening.shown {
        let body = &page.message.card.as_ref().unwrap().body;
        assert!(body.lines().count() <= 20, "{body}");
        assert!(page.message.text.chars().count() < 200, "{page:?}");
    }
    evening.last_version(2).says("288");

    let mut part = evening.press(&crowd[299], "points").await.says("299");
    let mut parts = 1;
    while part.text().contains("Suivant") {
        let next = format!("match:more-points:{}:{parts}", evening.id);
        part = crowd[299].press(&part, &next).await.done();
        parts += 1;
    }
    assert_eq!(parts, 20);
}

#[tokio::test]
async fn each_verdict_gives_its_players_score_and_rank_and_no_estimate_shows_in_them() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.evening(&lea, "").await;
    let miss = evening.round("shuffled").await;
    let told = evening.answer(&zoe, &miss).await;
    told.says("Your score: **0 points**").omits("rank");
    evening.find(&tom).await.says("**8 points** · rank 1 of 2");
    evening.find(&lea).await.says("**7 points** · rank 2 of 3");
    evening.next_page().await;
    evening.find(&lea).await.says("**7 points** · rank 2 of 3");
    evening.find(&zoe).await.says("**0 points** · rank 3 of 3");
    evening.next_page().await;
    evening.find(&zoe).await.says("**16 points** · rank 1 of 3");
}

#[tokio::test]
async fn all_the_points_have_everyone_who_played_and_each_answer_that_was_shown() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
    let mut evening = stage.lobby(&lea, "").await;
    evening
        .bring(&max, "lot", &["200 €", "A bike"])
        .await
        .done();
    evening.press(&lea, "start").await.done();
    evening.find(&lea).await;
    evening.next_page().await;
    let word = evening.round("spelling").await;
    evening.find(&tom).await;
    let table = tom.press(&evening.last_version(1), "match:points").await;
    table.says("`1.` A bike · €200").omits(&word);
    evening.find(&zoe).await;
    evening.stop(&lea).await;
    let table = evening.press(&zoe, "points").await;
    let table = table.says(&format!("`2.` {word} · no points"));
    table.says("**Tom** · 0 points").says("**Zoé** · 0 points");

    let mut evening = stage.lobby(&lea, "").await;
    evening
        .bring(&max, "lot", &["200 €", "A bike"])
        .await
        .done();
    evening.press(&lea, "start").await.done();
    evening.find(&tom).await;
    evening.stop(&lea).await;
    let table = evening.press(&tom, "points").await;
    table.says("Tom").omits("bike").omits("200").omits("Max");
}

#[tokio::test]
async fn all_the_points_of_twenty_long_items_fit_in_a_message() {
    let stage = Stage::new("fr").await;
    let lea = stage.member("Léa").managing();
    let pack = format!("a{} | 999 999,99 CHF", "*".repeat(99));
    lea.set("/manage pack name:Long", &[&pack]).await.done();
    let mut evening = stage.evening(&lea, "rounds:20 theme:Long").await;
    evening.play_out(&[&lea]).await;
    evening.press(&lea, "points").await.says("`20.` a");
}
