//! Setting the daily post up, and what it says. `discord/channels/tests` has it sent.

use super::puzzle::solve;
use crate::{
    chat::{BotRights, ChannelKind, Input, Permission, Role, Value},
    ids::RoleId,
    router::posts::due_posts,
    tests::{actor::Actor, answer::Answer, conversation::conversation, stage::Stage, transcript},
};

const DAY: i64 = 86_400;

/// Sends the one post that is due, and returns its text.
async fn post(stage: &Stage) -> String {
    let message = stage.send_post().await;
    message.map_or(String::new(), |it| transcript::response(&it.into()))
}

async fn next_days_post(stage: &Stage) -> String {
    stage.wait(DAY);
    post(stage).await
}

async fn set_up_with(moderator: &Actor<'_>, id: u64, is_mentionable: bool) -> Answer {
    let role = Role {
        id: RoleId(id),
        is_mentionable,
    };
    let options = vec![
        ("at".into(), Value::Text("9".into())),
        ("role".into(), Value::Role(role)),
    ];
    moderator
        .send(Input::Command {
            path: "manage daily".into(),
            options,
        })
        .await
}

conversation!(
    the_daily_post_recalls_yesterday_and_pauses_when_nobody_plays,
    |stage| {
        let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
        let moderator = max.managing();
        set_up_with(&moderator, 7, true).await.done();
        moderator.run("/manage settings").await;
        next_days_post(stage).await;
        let players = async {
            for (player, misses) in [(&lea, 1), (&tom, 0), (&zoe, 3), (&max, 2)] {
                solve(stage, player, "/daily", misses).await;
            }
        };
        stage.offstage(players).await;
        next_days_post(stage).await;
        let fortnight = async {
            for _ in 0..13 {
                assert!(next_days_post(stage).await.contains("pings role 7"));
            }
        };
        stage.offstage(fortnight).await;
        assert!(!next_days_post(stage).await.contains("pings"));
        assert_eq!(next_days_post(stage).await, "");
        moderator.run("/manage settings").await;
        stage.offstage(solve(stage, &lea, "/daily", 0)).await;
        next_days_post(stage).await;
        moderator.run("/manage daily OFF").await;
        stage.wait(DAY);
        assert_eq!(due_posts(&stage.context).await.unwrap(), []);
    }
);

conversation!(
    setting_the_daily_post_up_is_refused_with_its_cause,
    |stage| {
        let max = stage.member("Max").managing();
        max.run("/manage daily 25h").await.refused();
        set_up_with(&max, 7, false).await.refused();
        set_up_with(&max, 1, true).await.refused();
        let rights = BotRights::new(|it| it == Permission::ViewChannel, ChannelKind::Text);
        let muted = max.with(|request| request.bot_rights = rights);
        muted.run("/manage daily 9").await.refused();
        muted.run("/manage daily off").await.done();
        max.run("/manage settings").await;
    }
);

#[tokio::test]
async fn the_confirmation_gives_the_next_posts_time_and_a_day_never_gets_two() {
    let stage = Stage::new("en").await;
    let max = stage.member("Max").managing();
    let assert_next = async |at: &str, time: &str| {
        let second = time.parse::<jiff::Timestamp>().unwrap().as_second();
        max.run(&format!("/manage daily at:{at}"))
            .await
            .says(&format!("<t:{second}:F>"));
    };
    assert_next("9h30", "2026-03-26T08:30Z").await;
    assert_next("noon", "2026-03-26T11:00Z").await;
    assert_next("1pm", "2026-03-25T12:00Z").await;
    stage.wait(3600);
    post(&stage).await;

    max.run("/manage daily off").await.done();
    assert_next("18", "2026-03-26T17:00Z").await;
    stage.wait(6 * 3600);
    assert_eq!(due_posts(&stage.context).await.unwrap(), []);
}

#[tokio::test]
async fn a_post_has_only_yesterdays_words_in_its_own_language() {
    let stage = Stage::new("en").await;
    let max = stage.member("Max").managing();
    max.run("/manage settings language:fr").await.done();
    max.run("/manage daily 0").await.says("in French");
    max.run("/daily").await.done();
    stage.set_clock("2026-03-25T23:00Z");
    max.run("/daily").await.done();

    let text = post(&stage).await;
    for word in stage
        .rows("SELECT spelling, day = '2026-03-25' AND language = 'fr' FROM daily_words")
        .await
    {
        let (spelling, is_shown): (String, bool) = sqlx::FromRow::from_row(&word).unwrap();
        assert_eq!(
            text.contains(&format!("**{spelling}**")),
            is_shown,
            "{text}"
        );
    }
    max.run("/manage daily 0 language:en")
        .await
        .says("in English");
}

#[tokio::test]
async fn a_servers_streak_is_carried_by_any_of_its_members_until_a_whole_day_is_missed() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    lea.managing().run("/manage daily 9").await.done();
    let guess = async |member: &Actor<'_>| {
        let board = member.run("/daily").await;
        member
            .guess_on(&board, &stage.shuffled().await)
            .await
            .done();
    };
    let elsewhere = zoe.in_server(2);
    for (player, told) in [
        (&lea, "streak: 1 day\n"),
        (&lea.in_dm(), "2 days"),
        (&tom, "3 days"),
        (&lea, "4 days"),
        (&elsewhere, "start this server's streak"),
        (&tom, "streak: 1 day\n"),
    ] {
        guess(player).await;
        let text = next_days_post(&stage).await;
        assert!(text.contains(told), "{text}");
    }
    guess(&tom).await;
    stage.wait(DAY);
    guess(&lea).await;
    assert!(post(&stage).await.contains("2 days"), "today is not over");
}

#[tokio::test]
async fn a_post_that_nobody_ever_plays_goes_out_fourteen_times() {
    let stage = Stage::new("en").await;
    stage
        .member("Max")
        .managing()
        .run("/manage daily 9")
        .await
        .done();
    for _ in 0..14 {
        assert!(next_days_post(&stage).await.contains("is ready"));
    }
    assert!(next_days_post(&stage).await.contains("pausing"));
}

#[tokio::test]
async fn a_post_that_was_written_is_not_claimed_after_a_change_an_erasure_or_midnight() {
    for change in [
        "/manage daily 23h",
        "/manage daily off",
        "/manage erase",
        "",
    ] {
        let stage = Stage::new("en").await;
        let max = stage.member("Max").managing();
        max.run("/manage daily 0").await.done();
        stage.wait(DAY);
        let post = stage.due_post().await;
        match change {
            "" => stage.wait(DAY / 2),
            "/manage erase" => drop(max.press(&max.run(change).await, "confirm").await.done()),
            _ => drop(max.run(change).await.done()),
        }
        assert!(
            post.claim(&stage.context).await.unwrap().is_none(),
            "{change}"
        );
    }
}

#[tokio::test]
async fn a_member_who_only_plays_elsewhere_does_not_keep_a_silent_servers_post_going() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.managing().run("/manage daily 9").await.done();
    lea.run("/prix start").await.done();
    let mut text = String::new();
    for _ in 0..15 {
        let board = lea.in_dm().run("/daily").await;
        lea.in_dm().press(&board, "give-up").await.done();
        text = next_days_post(&stage).await;
    }
    assert!(text.contains("pausing"), "{text}");
    lea.run("/daily").await.done();
    assert!(next_days_post(&stage).await.contains("is ready"));
}

#[tokio::test]
async fn a_post_that_is_set_up_again_says_what_it_no_longer_does() {
    let stage = Stage::new("en").await;
    let max = stage.member("Max").managing();
    set_up_with(&max.in_channel(5), 7, true)
        .await
        .omits("no longer");
    let moved = max.run("/manage daily 9").await;
    moved
        .says("no longer goes to <#5>")
        .says("no longer pings <@&7>");
    max.run("/manage daily 10").await.omits("no longer");
    max.run("/manage daily off").await.done();
    max.in_channel(5)
        .run("/manage daily 9")
        .await
        .omits("no longer");
}
