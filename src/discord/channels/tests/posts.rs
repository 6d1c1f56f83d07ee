//! The daily post and the night's lobby against the stand-in, on a real database, with the clock moved by hand.

use std::sync::Arc;

use futures_util::future::join;
use standin::{Discord, Fault, Route, TOKEN, permission};
use tokio_util::sync::CancellationToken;

use crate::{
    discord::{
        channels::{
            client::{ChannelClient, Priority},
            poster::Poster,
        },
        encode,
        rest::Rest,
    },
    features::{daily::tests::puzzle::solve, schedule::engine::ClaimedPost},
    handler::Context,
    ids::PlaceId,
    metrics::Metrics,
    router::posts::due_posts,
    tests::stage::Stage,
};

const CHANNEL: u64 = 77;

/// A process that has just started, and so remembers nothing.
pub fn poster(discord: &Discord, context: &Arc<Context>) -> Poster {
    let rest = Rest::new(discord.api_base(), TOKEN).unwrap();
    Poster {
        context: Arc::clone(context),
        client: Arc::new(ChannelClient::new(rest)),
        metrics: Arc::new(Metrics::new()),
        stopping: CancellationToken::new(),
    }
}

struct Rig {
    stage: Stage,
    /// A second process's hold on the same database.
    other: Arc<Context>,
    discord: Discord,
}

impl Rig {
    /// A server whose post has been set up with these options, on Wednesday 25 March 2026 at noon
    /// in Paris.
    async fn new(options: &str) -> Self {
        Self::after(&format!("daily {options}")).await
    }

    /// A server whose night is on Fridays at 20:30 in Paris.
    async fn with_a_night() -> Self {
        Self::after("night day:friday at:2030 role:Players").await
    }

    async fn after(command: &str) -> Self {
        let stage = Stage::new("en").await;
        let rig = Self {
            other: stage.another_process().await,
            stage,
            discord: Discord::start().await,
        };
        rig.manage(command).await;
        rig
    }

    async fn match_count(&self) -> usize {
        self.stage.rows("SELECT 1 FROM matches").await.len()
    }

    async fn manage(&self, command: &str) -> String {
        let moderator = self.stage.member("Max").in_channel(CHANNEL).managing();
        moderator
            .run(&format!("/manage {command}"))
            .await
            .done()
            .text()
    }

    /// Has two processes make their round at a time, and returns how many posts appear.
    async fn round_at(&self, time: &str) -> usize {
        self.stage.set_clock(time);
        let before = self.discord.posts().len();
        let [one, other] = [&self.stage.context, &self.other].map(|it| poster(&self.discord, it));
        join(one.round(), other.round()).await;
        self.discord.assert_clean();
        self.discord.posts().len() - before
    }

    /// Claims the post as a process that then dies, before or after sending it.
    async fn crash_at(&self, time: &str, after_sending: bool) {
        self.stage.set_clock(time);
        let Poster {
            context, client, ..
        } = poster(&self.discord, &self.other);
        let post = self.stage.due_post().await;
        let Some(ClaimedPost::Send(message)) = post.claim(&context).await.unwrap() else {
            panic!("there is nothing to send");
        };
        if after_sending {
            let body = encode::post(&message, post.nonce(), None);
            let permit = client.permit(Priority::Background).await;
            client
                .post(permit, post.channel().0.into(), (body, &[]))
                .await
                .unwrap();
        }
    }
}

#[tokio::test]
async fn a_week_has_seven_posts_across_restarts_two_processes_and_the_change_of_clocks() {
    let rig = Rig::new("9h30 role:Players").await;
    let lea = rig.stage.member("Léa");
    let week = [
        "03-26T08", "03-27T08", "03-28T08", "03-29T07", "03-30T07", "03-31T07", "04-01T07",
    ];
    for (days_played, hour) in (1..).zip(week) {
        solve(&rig.stage, &lea, "/daily", 0).await;
        let last_word = rig.stage.secret().await;
        assert_eq!(
            rig.round_at(&format!("2026-{hour}:29:59Z")).await,
            0,
            "{hour}"
        );
        assert_eq!(
            rig.round_at(&format!("2026-{hour}:30:00Z")).await,
            1,
            "{hour}"
        );
        assert_eq!(
            rig.round_at(&format!("2026-{hour}:31:00Z")).await,
            0,
            "{hour}"
        );

        let post = rig.discord.posts().pop().unwrap();
        for words in [
            &last_word,
            "🥇 **Léa**",
            &format!("streak: {days_played} day"),
        ] {
            assert!(post.text().contains(words), "{}", post.text());
        }
        assert_eq!((post.channel(), post.pings().len()), (CHANNEL, 1));
        assert_eq!(post.buttons()[0].custom_id, "daily:en");
    }
    assert_eq!(rig.discord.calls(Route::Post), 7);
}

#[tokio::test]
async fn an_hour_that_is_skipped_or_repeated_has_one_post() {
    let rig = Rig::new("2h30").await;
    assert_eq!(rig.round_at("2026-03-29T00:59Z").await, 0);
    assert_eq!(rig.round_at("2026-03-29T01:00Z").await, 1);
    assert_eq!(rig.round_at("2026-03-29T01:30Z").await, 0);
    assert_eq!(rig.round_at("2026-10-25T00:30Z").await, 1);
    assert_eq!(rig.round_at("2026-10-25T01:30Z").await, 0);
    assert_eq!(rig.discord.calls(Route::Post), 2);
}

#[tokio::test]
async fn after_downtime_only_todays_post_is_sent_and_not_before_its_time() {
    let rig = Rig::new("9").await;
    assert_eq!(rig.round_at("2026-03-28T07:00Z").await, 0);
    assert_eq!(rig.round_at("2026-03-31T20:00Z").await, 1);
    assert_eq!(rig.round_at("2026-03-31T20:01Z").await, 0);
    assert!(rig.discord.posts()[0].text().contains("31 March 2026"));
}

#[tokio::test]
async fn a_crash_around_a_post_never_doubles_it() {
    let rig = Rig::new("9").await;
    rig.crash_at("2026-03-26T08:00Z", false).await;
    assert_eq!(rig.round_at("2026-03-26T08:00:10Z").await, 0);
    assert_eq!(rig.round_at("2026-03-26T08:01Z").await, 1);

    // Its nonce makes the second sending harmless.
    rig.crash_at("2026-03-27T08:00Z", true).await;
    assert_eq!(rig.round_at("2026-03-27T08:01Z").await, 0);
    assert_eq!(rig.discord.calls(Route::Post), 3);

    // Discord may have forgotten that nonce, so there is none.
    rig.crash_at("2026-03-28T08:00Z", true).await;
    rig.crash_at("2026-03-28T08:02Z", false).await;
    rig.round_at("2026-03-28T08:04Z").await;
    assert_eq!(rig.discord.calls(Route::Post), 4);
}

#[tokio::test]
async fn trouble_that_is_not_the_channels_only_postpones_a_post() {
    let rig = Rig::new("9").await;
    let long_wait = Fault::RateLimit(std::time::Duration::from_secs(30));
    for (minute, times, fault) in [
        (0, 4, Fault::ServerError(503)),
        (1, 1, long_wait),
        (2, 1, Fault::Error(401, 0)),
        (3, 1, Fault::Error(403, 0)),
        (4, 1, Fault::Error(403, 20026)),
    ] {
        rig.discord.fail(Route::Post, times, fault);
        assert_eq!(rig.round_at(&format!("2026-03-26T08:0{minute}Z")).await, 0);
    }
    assert_eq!(rig.round_at("2026-03-26T15:00Z").await, 1);
}

#[tokio::test]
async fn a_post_that_a_filter_refuses_goes_without_its_card_or_waits_for_tomorrow() {
    let rig = Rig::new("9").await;
    let blocked = Fault::Error(400, 200_000);
    rig.discord.fail(Route::Post, 1, blocked);
    assert_eq!(rig.round_at("2026-03-26T08:00Z").await, 1);
    let post = rig.discord.posts().remove(0);
    assert_eq!((post.embeds().len(), post.buttons().len()), (0, 1));

    rig.discord.fail(Route::Post, 2, blocked);
    assert_eq!(rig.round_at("2026-03-27T08:00Z").await, 0);
    assert_eq!(rig.round_at("2026-03-27T08:01Z").await, 0);
    assert_eq!(rig.round_at("2026-03-28T08:00Z").await, 1);
}

#[tokio::test]
async fn a_day_whose_post_failed_can_have_it_at_a_new_time() {
    let rig = Rig::new("9").await;
    rig.discord.fail(Route::Post, 1, Fault::Error(401, 0));
    assert_eq!(rig.round_at("2026-03-26T08:00Z").await, 0);
    rig.manage("daily 10").await;
    assert_eq!(rig.round_at("2026-03-26T08:59Z").await, 0);
    assert_eq!(rig.round_at("2026-03-26T09:00Z").await, 1);
}

#[tokio::test]
async fn in_a_long_queue_a_claim_left_by_a_crash_leads_and_a_failed_post_comes_last() {
    let rig = Rig::new("9").await;
    rig.stage
        .execute(
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
        INSERT INTO places (id, discord_id, is_server, used_at) SELECT i, i, 1, 0 FROM n;
        DELETE FROM scheduled_posts;
        INSERT INTO scheduled_posts (place, kind, channel, minute, language, status, first_day, last_day)
            SELECT id, 'daily', id, 0, 'en', 'on', '2026-03-20', '2026-03-24' FROM places;
        UPDATE scheduled_posts SET last_day = '2026-03-23' WHERE place = 800;
        UPDATE scheduled_posts SET claimed_day = '2026-03-25', retry_from = 0, retry_until = 1 << 45
            WHERE place IN (1, 900);
        UPDATE scheduled_posts SET last_day = claimed_day WHERE place = 900",
        )
        .await;
    let batch = due_posts(&rig.other).await.unwrap();
    assert_eq!(batch.len(), 300);
    let first = Vec::from_iter(batch[..3].iter().map(|due| due.place));
    assert_eq!(first, [900, 800, 2].map(PlaceId));
}

#[tokio::test]
async fn a_lost_permission_or_a_deleted_channel_turns_the_post_off_and_the_settings_say_why() {
    let rig = Rig::new("9").await;
    rig.discord.deny(CHANNEL, permission::SEND_MESSAGES);
    rig.round_at("2026-03-26T08:00Z").await;
    assert!(
        rig.manage("settings")
            .await
            .contains("off, because I lost the permission to post in <#77>")
    );
    rig.discord.deny(CHANNEL, 0);
    assert_eq!(rig.round_at("2026-03-26T08:05Z").await, 0);
    rig.manage("daily 10").await;
    assert_eq!(rig.round_at("2026-03-26T09:00Z").await, 1);

    rig.discord.delete_channel(CHANNEL);
    rig.round_at("2026-03-27T09:00Z").await;
    assert!(
        rig.manage("settings")
            .await
            .contains("off, because its channel was deleted")
    );
    rig.round_at("2026-03-28T09:00Z").await;
    assert_eq!(rig.discord.calls(Route::Post), 3);
}

/// The stand-in counts a 51st call in a second as a violation.
#[tokio::test]
async fn many_servers_due_at_once_each_get_one_post_within_the_global_limit() {
    let rig = Rig::new("9").await;
    for server in 2..=60 {
        let moderator = rig.stage.member("Max").in_server(server).managing();
        moderator.run("/manage daily 9").await.done();
    }
    assert_eq!(rig.round_at("2026-03-26T08:00Z").await, 60);
    assert_eq!(rig.discord.calls(Route::Post), 60);
}

#[tokio::test]
async fn a_night_is_posted_once_a_week_by_two_processes_beside_the_daily_post() {
    let rig = Rig::with_a_night().await;
    assert_eq!(rig.round_at("2026-03-27T19:29Z").await, 0);
    assert_eq!(rig.round_at("2026-03-27T19:30Z").await, 1);
    assert_eq!(rig.round_at("2026-03-27T19:31Z").await, 0);
    let lobby = rig.discord.posts().remove(0);
    assert_eq!((lobby.channel(), lobby.pings().len()), (CHANNEL, 1));
    assert_eq!(lobby.buttons()[0].label, "Start");
    let stored = rig.stage.texts("SELECT night_message FROM matches").await;
    assert_eq!(stored, [lobby.id().to_string()]);

    // The clocks have gone forward since.
    rig.manage("daily 2030").await;
    assert_eq!(rig.round_at("2026-04-03T18:30Z").await, 2);
    assert_eq!(rig.match_count().await, 2);
}

#[tokio::test]
async fn a_crash_or_a_lost_receipt_never_doubles_a_night() {
    let rig = Rig::with_a_night().await;
    rig.crash_at("2026-03-27T19:30Z", false).await;
    assert_eq!(rig.round_at("2026-03-27T19:31Z").await, 1);
    rig.crash_at("2026-04-03T18:30Z", true).await;
    assert_eq!(rig.round_at("2026-04-03T18:31Z").await, 0);
    let unknown = "SELECT 1 FROM matches WHERE night_message IS NULL";
    assert!(rig.stage.rows(unknown).await.is_empty());

    // Discord may have forgotten its nonce by the time that it answers again.
    rig.discord
        .fail(Route::Post, 4, Fault::ServerErrorAfterEffect(502));
    assert_eq!(rig.round_at("2026-04-10T18:30Z").await, 1);
    rig.discord.fail(Route::Post, 1, Fault::Error(401, 0));
    rig.round_at("2026-04-10T18:32Z").await;
    let calls = rig.discord.calls(Route::Post);
    rig.round_at("2026-04-10T18:34Z").await;
    assert_eq!(rig.discord.calls(Route::Post), calls);
    assert_eq!(rig.match_count().await, 3);
}

#[tokio::test]
async fn a_night_that_is_known_not_to_be_out_leaves_no_lobby_in_the_way() {
    let rig = Rig::with_a_night().await;
    rig.discord.fail(Route::Post, 1, Fault::Error(401, 0));
    assert_eq!(rig.round_at("2026-03-27T19:30Z").await, 0);
    assert_eq!(rig.match_count().await, 0);
    assert_eq!(rig.round_at("2026-03-27T20:10Z").await, 1);

    rig.discord.deny(CHANNEL, permission::SEND_MESSAGES);
    rig.round_at("2026-04-03T18:30Z").await;
    assert_eq!(rig.match_count().await, 1);
    let settings = rig.manage("settings").await;
    assert!(settings.contains("Game night: off, because I lost the permission"));
}
