//! Setting a night up, and its weeks. The stage opens on Wednesday 25 March 2026, in Paris.

use crate::{
    chat::{Action, BotRights},
    router::posts::due_posts,
    tests::{actor::Actor, conversation::conversation, evening::Evening, stage::Stage},
};

const WEEK: i64 = 7 * 86_400;

impl Stage {
    /// Puts the clock forward to the next night, and follows the lobby that it posts.
    pub async fn next_night(&self, moderator: &Actor<'_>) -> Evening<'_> {
        self.reach_next_night(moderator).await;
        let lobby = self.send_post().await.unwrap();
        let Action::Match(start) = lobby.buttons[0].action else {
            panic!("{lobby:?} is no lobby");
        };
        self.follow_page(start.id, lobby, moderator.request.clone())
    }

    async fn reach_next_night(&self, moderator: &Actor<'_>) {
        let settings = self
            .offstage(moderator.run("/manage settings"))
            .await
            .text();
        let (_, next) = settings.rsplit_once("<t:").unwrap();
        let second = next.split_once(':').unwrap().0.parse().unwrap();
        self.reach(jiff::Timestamp::from_second(second).unwrap());
    }
}

conversation!(a_night_is_set_up_posted_hosted_and_ended, |stage| {
    let [lea, max] = stage.members(["Léa", "Max"]);
    let max = max.managing();
    let night = "/manage night day:friday at:2030";
    lea.run(night).await.refused();
    max.run(&format!("{night} theme:nothing zone:UTC"))
        .await
        .refused();
    let muted = max.with(|request| request.bot_rights = BotRights::default());
    muted.run(night).await.refused();
    max.run(&format!(
        "{night} role:Players rounds:5 theme:animals teams:2"
    ))
    .await
    .done();
    max.run("/manage settings").await.says("<t:1774639800:F>");

    let mut evening = stage.next_night(&max).await;
    evening.press(&lea, "manage").await.refused();
    evening.press(&lea, "start").await.refused();
    evening.press(&max, "start").await.done();
    max.run("/manage night day:friday at:off").await.done();
    stage.wait(WEEK);
    assert_eq!(due_posts(&stage.context).await.unwrap(), []);
});

#[tokio::test]
async fn a_night_follows_the_servers_clocks_and_may_be_an_hour_late() {
    let stage = Stage::new("en").await;
    let max = stage.member("Max").managing();
    max.run("/manage night day:sunday at:23h30 zone:Montreal")
        .await
        .done();
    for (time, due) in [
        ("2026-03-29T21:30Z", 0),
        ("2026-03-30T03:29Z", 0),
        ("2026-03-30T03:30Z", 1),
        ("2026-03-30T04:29Z", 1),
        ("2026-03-30T04:30Z", 0),
        ("2026-11-02T03:30Z", 0),
        ("2026-11-02T04:30Z", 1),
    ] {
        assert_eq!(stage.due_at(time).await, due, "{time}");
    }
}

#[tokio::test]
async fn a_day_has_one_night_whatever_becomes_of_its_time_or_zone() {
    let stage = Stage::new("en").await;
    let max = stage.member("Max").managing();
    max.run("/manage night day:friday at:20").await.done();
    stage.next_night(&max).await.stop(&max).await;
    for change in ["at:21", "at:off", "at:20 zone:America/New_York"] {
        max.run(&format!("/manage night day:friday {change}"))
            .await
            .done();
        assert_eq!(stage.due_at("2026-03-27T20:00Z").await, 0, "{change}");
    }
    assert_eq!(stage.due_at("2026-03-28T00:00Z").await, 0);
    assert_eq!(stage.due_at("2026-04-04T00:00Z").await, 1);
}

#[tokio::test]
async fn a_night_pauses_after_three_weeks_with_nobody_until_a_match_is_played_there() {
    let stage = Stage::new("en").await;
    let [lea, max] = stage.members(["Léa", "Max"]);
    let max = max.managing();
    max.run("/manage night day:monday at:20 role:Players rounds:1")
        .await
        .done();
    for somebody_comes in [false, false, true, false, false, false] {
        let mut evening = stage.next_night(&max).await;
        evening.press(&max, "start").await.done();
        if somebody_comes {
            evening.find(&lea).await;
        }
        evening.next_page().await;
    }
    stage.wait(WEEK);
    let notice = stage.send_post().await.unwrap();
    assert!(notice.text.contains("pausing") && notice.ping.is_none());
    max.run("/manage settings")
        .await
        .says("paused after 3 weeks");
    stage.wait(WEEK);
    assert!(stage.send_post().await.is_none());

    stage
        .evening(&lea, "rounds:1")
        .await
        .play_out(&[&lea])
        .await;
    stage.wait(WEEK);
    assert!(stage.send_post().await.unwrap().ping.is_some());
}

#[tokio::test]
async fn a_night_waits_for_the_match_that_its_channel_has() {
    let stage = Stage::new("en").await;
    let [lea, max] = stage.members(["Léa", "Max"]);
    max.managing()
        .run("/manage night day:friday at:20")
        .await
        .done();
    stage.set_clock("2026-03-27T18:55Z");
    lea.run("/match").await.done();
    stage.wait(5 * 60);
    assert!(stage.send_post().await.is_none());
    let settings = max.managing().run("/manage settings").await;
    settings.says("no other match");
    // Nobody started that one, so its lobby has lapsed.
    stage.wait(5 * 60);
    assert!(stage.send_post().await.unwrap().text.contains("game night"));
}

#[tokio::test]
async fn a_night_on_a_pack_counts_and_goes_on_without_it_once_it_is_deleted() {
    let stage = Stage::new("en").await;
    let [lea, tom, max] = stage.members(["Léa", "Tom", "Max"]);
    let max = max.managing();
    max.set("/manage pack name:Ours", &["potence, zorglub"])
        .await
        .done();
    max.run("/manage night day:friday at:20 theme:ours")
        .await
        .done();
    let mut evening = stage.next_night(&max).await;
    evening.wait(15 * 60).await;
    evening.press(&lea, "start").await.done();
    evening.page().says("Ours");
    evening.play_out(&[&lea, &tom]).await.omits("Just for fun");

    let question = max.set("/manage pack name:Ours", &[""]).await;
    max.press(&question, "confirm").await.done();
    max.run("/manage settings language:fr").await.done();
    let lobby = stage.next_night(&max).await.page();
    lobby
        .says("mots et prix")
        .says("Mots en français")
        .omits("Ours");
}

#[tokio::test]
async fn erasing_a_server_ends_its_night() {
    let stage = Stage::new("en").await;
    let max = stage.member("Max").managing();
    max.run("/manage night day:friday at:20 zone:UTC")
        .await
        .done();
    max.press(&max.run("/manage erase").await, "confirm")
        .await
        .done();
    assert_eq!(stage.due_at("2026-03-27T20:00Z").await, 0);
    assert!(!stage.dump().await.contains("UTC"));
}
