//! Matches on leaderboards, in exports, and after a deletion or an exclusion.

use serde_json::{Value, json};

use crate::tests::{actor::Actor, conversation::conversation, stage::Stage};

async fn play(stage: &Stage, options: &str, finders: &[&Actor<'_>]) {
    let mut evening = stage.evening(finders[0], options).await;
    evening.play_out(finders).await;
}

async fn confirm(member: &Actor<'_>, command: &str) {
    let question = member.run(command).await;
    member.press(&question, "confirm").await.done();
}

conversation!(matches_have_their_own_leaderboard_and_sheet, |stage| {
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "=Zoé"]);
    lea.run("/leaderboard game:match").await;
    stage
        .offstage(async {
            play(stage, "rounds:5", &[&lea, &tom, &zoe]).await;
            play(stage, "rounds:6 theme:animals", &[&tom, &zoe]).await;
            play(stage, "rounds:4", &[&zoe, &lea]).await;
            play(stage, "rounds:5", &[&zoe]).await;
        })
        .await;
    lea.run("/leaderboard game:match").await;
    lea.run("/leaderboard").await;
    zoe.run("/stats").await;
    let export = lea.managing().run("/manage export").await;
    stage.record(String::from_utf8_lossy(export.file("matches.csv")).replace('\r', ""));
});

#[tokio::test]
async fn a_match_counts_once_five_rounds_have_closed_except_for_whoever_stops_it() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    // Each result reads: beaten, won, counts. Léa is the one who stops.
    for (rounds, moment, finders, results) in [
        (5, "in it", [&tom, &lea], ["Léa 0 0 0", "Tom 1 0 0"]),
        (6, "after it", [&tom, &lea], ["Léa 0 0 0", "Tom 1 1 1"]),
        (6, "in the dark", [&tom, &lea], ["Léa 0 0 0", "Tom 1 1 1"]),
        (6, "after it", [&lea, &tom], ["Léa 1 0 0", "Tom 0 0 1"]),
        (5, "after it", [&lea, &tom], ["Léa 1 1 1", "Tom 0 0 1"]),
    ] {
        let options = format!("rounds:{rounds} game:anagram");
        let mut evening = stage.evening(&lea, &options).await;
        let question = evening.manage(&lea, "ask-to-stop").await;
        for round in 1..=5 {
            for finder in finders {
                evening.find(finder).await;
            }
            if round < 5 {
                evening.next_page().await;
            }
        }
        match moment {
            "after it" => drop(evening.skip().await),
            "in the dark" => stage.wait(60),
            _ => {}
        }
        lea.press(&question, "match:stop").await.done();
        let sql = format!(
            "SELECT concat_ws(' ', name, beaten, won, counts) FROM match_results
            JOIN members USING (player, place) WHERE match_id = {} ORDER BY name",
            evening.id
        );
        assert_eq!(stage.texts(&sql).await, results, "{rounds}, {moment}");
        evening.catch_up().await;
        let podium = evening.page().text();
        assert_eq!(podium.contains("**Tom** wins"), results[1] == "Tom 1 1 1");
        assert_eq!(podium.contains("except for Léa"), rounds == 6);
    }
    let board = lea.run("/leaderboard game:match").await;
    board
        .says("**Tom** · 2 players beaten")
        .says("2 wins in 4 matches");
}

#[tokio::test]
async fn second_place_in_a_crowd_is_worth_more_than_two_wins_between_friends() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe, max, eve] = stage.members(["Léa", "Tom", "Zoé", "Max", "Ève"]);
    let options = "rounds:5 game:anagram";
    for _ in 0..2 {
        play(&stage, options, &[&lea, &tom]).await;
    }
    // The last three all score 5 a round, and those who tie do not beat each other.
    let [ada, bob] = stage.members(["Ada", "Bob"]);
    play(&stage, options, &[&zoe, &max, &eve, &ada, &bob, &tom]).await;
    let board = lea.run("/leaderboard game:match").await;
    board
        .says("`2.` 🥈 **Max** · 4 players beaten")
        .says("`4.` **Léa** · 2 players beaten")
        .says("**Bob** · 0 players beaten");
}

#[tokio::test]
async fn a_match_on_a_pack_counts_only_if_a_moderator_opened_it() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let pack = ["potence, zorglub, marsupilami"];
    lea.managing()
        .set("/manage pack name:Ours", &pack)
        .await
        .done();
    for (starter, counts) in [
        (lea.clone(), false),
        (lea.moderating(), true),
        (lea.managing(), true),
    ] {
        let mut evening = stage.evening(&starter, "rounds:5 theme:Ours").await;
        let podium = evening.play_out(&[&lea, &tom]).await;
        assert_eq!(podium.text().contains("Just for fun"), !counts);
    }
    let board = lea.run("/leaderboard game:match").await;
    board.says("2 wins in 2 matches");
}

#[tokio::test]
async fn the_board_of_matches_follows_seasons_periods_and_channels() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    play(&stage, "rounds:5", &[&lea, &tom]).await;
    confirm(&lea.managing(), "/manage season").await;
    stage.wait(24 * 3600);
    play(
        &stage,
        "rounds:5",
        &[&zoe.in_channel(2), &tom.in_channel(2)],
    )
    .await;

    for (options, has_lea, has_zoe) in [
        ("", false, true),
        ("period:today", false, true),
        ("period:week", true, true),
        ("period:all scope:channel", true, false),
    ] {
        let board = tom
            .run(&format!("/leaderboard game:match {options}"))
            .await
            .text();
        assert_eq!(
            (board.contains("Léa"), board.contains("Zoé")),
            (has_lea, has_zoe),
            "{board}"
        );
    }
    let board = tom.run("/leaderboard game:match").await;
    tom.press(&board, "page").await.says("Léa").omits("Zoé");
    tom.in_server(2)
        .run("/leaderboard game:match")
        .await
        .omits("Zoé");
}

#[tokio::test]
async fn a_members_export_has_their_rounds_and_no_secret_that_they_may_not_know() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let rounds_of = async |member: &Actor<'_>| {
        let export = member.run("/privacy export").await;
        let file = &export.messages().next().unwrap().files[0];
        let data: Value = serde_json::from_slice(&file.bytes).unwrap();
        data["matches"][0]["rounds"].clone()
    };
    let mut evening = stage.lobby(&lea, "").await;
    evening
        .bring(&tom, "lot", &["349.90", "A bike"])
        .await
        .done();
    evening.press(&lea, "start").await;
    evening.answer(&lea, "333").await.done();
    evening.answer(&zoe, "777").await.done();

    let round = rounds_of(&lea).await[0].clone();
    assert_eq!(
        (&round["estimate"], &round["answer"]),
        (&json!(333.0), &json!(null))
    );
    let round = rounds_of(&tom).await[0].clone();
    assert_eq!(
        (&round["estimate"], &round["answer"]),
        (&json!(null), &json!(349.9))
    );
    evening.skip().await;
    let round = rounds_of(&lea).await[0].clone();
    assert_eq!(
        (&round["points"], &round["answer"]),
        (&json!(8), &json!(349.9))
    );
}

#[tokio::test]
async fn a_member_who_deletes_their_data_leaves_a_match_and_cannot_come_back_to_it() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    play(&stage, "rounds:5", &[&tom, &lea]).await;
    let mut evening = stage.lobby(&tom, "rounds:2").await;
    evening
        .bring(&tom, "word", &["potence", "Tom's clue"])
        .await
        .done();
    evening.bring(&zoe, "word", &["zorglub"]).await.done();
    confirm(&zoe, "/privacy delete").await;
    evening.press(&tom, "start").await;
    confirm(&tom, "/privacy delete").await;

    evening.answer(&tom, "potence").await.refused();
    evening
        .play_out(&[&lea])
        .await
        .says("**Léa** wins")
        .omits("Tom");
    lea.run("/leaderboard game:match")
        .await
        .says("Léa")
        .omits("Tom");
    let dump = stage.dump().await;
    for trace in ["Tom", "Zoé", "zorglub", &tom.request.member.id.to_string()] {
        assert!(!dump.contains(trace), "{trace}");
    }
}

#[tokio::test]
async fn an_excluded_member_drops_out_and_their_round_closes_with_its_secret_hidden() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    play(&stage, "rounds:5", &[&tom, &lea]).await;
    let mut evening = stage.lobby(&lea, "rounds:2").await;
    evening
        .bring(&tom, "word", &["potence", "A rude clue"])
        .await
        .done();
    evening.press(&lea, "start").await;
    evening.find(&zoe).await;
    lea.managing().run("/manage exclude Tom").await.done();
    evening.wait(3).await;
    evening
        .page()
        .omits("rude")
        .omits("potence")
        .says("no points");

    evening.next_page().await.says("Round 2");
    evening.answer(&tom, "12").await.refused();
    tom.in_channel(2).run("/match").await.refused();
    evening
        .play_out(&[&zoe])
        .await
        .says("8 points")
        .omits("Tom");
    lea.run("/leaderboard game:match").await.omits("Tom");
    lea.managing().run("/manage include Tom").await.done();
    lea.run("/leaderboard game:match").await.says("Tom");
}

#[tokio::test]
async fn erasing_a_server_takes_its_matches_even_one_under_way() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    play(&stage, "rounds:5", &[&tom, &lea]).await;
    let mut evening = stage.evening(&lea, "").await;
    evening.find(&tom).await;
    confirm(&lea.managing(), "/manage erase").await;
    evening.answer(&lea, "potence").await.refused();
    assert_eq!(evening.deadline, None);
    for table in [
        "matches",
        "match_rounds",
        "match_entries",
        "match_guesses",
        "match_results",
    ] {
        assert!(
            stage
                .rows(&format!("SELECT 1 FROM {table}"))
                .await
                .is_empty(),
            "{table}"
        );
    }
}

#[tokio::test]
async fn deleting_ones_data_does_not_shield_a_brought_secret_from_an_exclusion() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    stage.set_clock("2026-03-25T22:59:50Z");
    let mut evening = stage.lobby(&lea, "").await;
    evening
        .bring(&tom, "word", &["potence", "A rude clue"])
        .await
        .done();
    evening.press(&lea, "start").await;
    confirm(&tom, "/privacy delete").await;
    stage.wait(20);
    stage.context.tidy().await;
    lea.managing().run("/manage exclude Tom").await.done();
    evening.wait(3).await;
    evening
        .page()
        .omits("rude")
        .omits("potence")
        .says("no points");
}

#[tokio::test]
async fn an_exclusion_leaves_a_result_as_it_was_shown() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "rounds:1").await;
    evening.find(&tom).await;
    evening.find(&lea).await;
    evening.skip().await;
    lea.managing().run("/manage exclude Tom").await.done();
    evening.wait(8).await;
    evening.last_version(1).says("Léa · **+7**");
    evening.page().says("**Léa** · 7 points").omits("Tom");
}

#[tokio::test]
async fn an_excluded_member_who_only_shares_a_word_leaves_its_round_to_go_on() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.lobby(&lea, "rounds:1").await;
    for bringer in [&tom, &zoe] {
        evening.bring(bringer, "word", &["potence"]).await.done();
    }
    evening.press(&lea, "start").await.done();
    let sharer = "(SELECT name FROM members JOIN match_entries USING (player))";
    let sharer = evening.round(sharer).await;
    lea.managing()
        .run(&format!("/manage exclude {sharer}"))
        .await
        .done();
    evening.find(&lea).await;
    evening.wait(3).await;
    evening.page().says("Brought by").omits(&sharer);
    evening.next_page().await.omits(&sharer);
    evening.last_version(1).says("**+5**").omits(&sharer);
}
