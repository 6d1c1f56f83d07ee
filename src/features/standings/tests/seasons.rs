//! What the channel is told when a season ends.

use crate::{
    features::daily::tests::puzzle::solve,
    tests::{actor::Actor, answer::Answer, conversation::conversation, stage::Stage},
};

async fn end_season(moderator: &Actor<'_>) -> Answer {
    let question = moderator.run("/manage season").await;
    moderator.press(&question, "confirm").await.done()
}

conversation!(ending_a_season_announces_its_podium, |stage| {
    let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
    let season = async {
        for (winner, tries) in [(&lea, 1), (&lea, 3), (&tom, 2), (&zoe, 4), (&max, 5)] {
            winner.win_price("", tries).await;
        }
        solve(stage, &max, "/daily", 0).await;
        stage.wait(60);
    };
    stage.offstage(season).await;
    let moderator = max.managing();
    let podium = end_season(&moderator).await;
    assert!(podium.public().contains("zoé"));
    // Whoever presses gets a copy of their own, and the podium stays.
    moderator
        .press(&podium, "page")
        .await
        .says("Private")
        .omits("in place");
    assert!(!end_season(&moderator).await.public().contains("léa"));
});

#[tokio::test]
async fn a_podium_is_in_the_servers_language_and_counts_the_ties_that_it_has_no_room_for() {
    let stage = Stage::new("en").await;
    for number in 0..7 {
        stage.member(&format!("P{number}")).win_price("", 1).await;
    }
    let moderator = stage.member("Max").managing();
    moderator.run("/manage settings language:fr").await.done();
    end_season(&moderator)
        .await
        .says("Season 2 has begun")
        .says("Podium de la saison 1")
        .says("**P4**")
        .says("et 2 autres");
}
