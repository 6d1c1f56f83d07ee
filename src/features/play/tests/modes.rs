use crate::{
    chat::{Input, Member, Ping, Value},
    tests::{conversation::conversation, stage::Stage},
};

conversation!(a_duel_swaps_roles, |stage| {
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    lea.run("/anagram set opponent:Léa").await.refused();
    lea.run("/anagram set opponent:Tom mode:race")
        .await
        .refused();
    lea.in_dm().run("/prix start opponent:Tom").await.refused();
    let bot = Value::Member(Member {
        is_bot: true,
        ..zoe.request.member.clone()
    });
    lea.send(Input::Command {
        path: "prix start".into(),
        options: vec![("opponent".into(), bot)],
    })
    .await
    .refused();

    let board = lea.set("/anagram set opponent:Tom", &["potence"]).await;
    assert_eq!(
        board.messages().next().unwrap().ping,
        Some(Ping::Member(tom.request.member.id))
    );
    zoe.press(&board, "guess").await.refused();
    tom.press(&board, "hint").await.omits("pings");
    tom.press(&board, "hint").await.done();
    let end = tom.run("/anagram guess potence").await;
    lea.press(&end, "again").await.refused();
    zoe.press(&end, "again").await.refused();
    let board = tom
        .submit(&tom.press(&end, "again").await, &["niche"])
        .await;
    assert_eq!(
        board.messages().next().unwrap().ping,
        Some(Ping::Member(lea.request.member.id))
    );
    lea.press(&board, "stop").await.done();
});

conversation!(racers_play_in_private_and_win_in_public, |stage| {
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let board = lea.set("/anagram set mode:race max:3", &["potence"]).await;
    assert_eq!(tom.run("/anagram guess tecnpoe").await.done().public(), "");
    assert_eq!(tom.run("/anagram hint").await.done().public(), "");
    let refreshed = zoe.guess_on(&board, "tecnpoe").await.done();
    assert!(refreshed.public().contains("tom") && !refreshed.public().contains("tecnpoe"));
    tom.run("/anagram guess petonce").await.omits("potence");
    tom.run("/anagram guess potence")
        .await
        .refused()
        .omits("potence");
    tom.run("/anagram review").await.refused();
    zoe.press(&board, "status").await.omits("petonce");
    let end = zoe.run("/anagram guess potence").await;
    assert!(end.public().contains("potence") && !end.public().contains("tecnpoe"));
});

#[tokio::test]
async fn each_racer_has_their_own_range() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let board = lea.set("/prix set mode:race max:5", &["917"]).await;
    tom.run("/prix guess 900")
        .await
        .says("Between 901 and 1,000");
    let own = zoe
        .guess_on(&board, "100")
        .await
        .says("Between 101 and 1,000");
    assert!(own.public().contains("between 1 and 1,000") && !own.public().contains("too low"));
    zoe.run("/prix guess 900").await.done().says("3 tries left");
    tom.run("/prix guess 917").await.says("You won in 2 tries");
}

#[tokio::test]
async fn a_drawn_duel_goes_on_between_its_two_players() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let board = lea.run("/anagram start opponent:Tom").await;
    tom.press(&board, "hint").await.done();
    let end = tom.press(&board, "stop").await;
    zoe.press(&end, "again").await.refused();
    let end = tom
        .press(
            &lea.press(&end, "again")
                .await
                .says(&format!("pings {}", tom.request.member.id)),
            "stop",
        )
        .await;
    tom.press(&end, "again").await.says("only Léa can guess");
}

#[tokio::test]
async fn alone_in_a_dm_hints_are_not_rationed_and_no_lot_is_set() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").in_dm();
    lea.run("/prix set").await.refused().says("nobody else");
    lea.run("/anagram start length:8").await;
    lea.run("/anagram hint").await.done();
    lea.run("/anagram hint").await.done().says("5 tries left");
}
