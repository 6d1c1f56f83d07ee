//! The daily post as it fills up, against the stand-in, with the clock moved by hand.

use std::sync::Arc;

use futures_util::future::join;
use standin::{Discord, Fault, Route};

use super::posts::poster;
use crate::{
    discord::channels::{Editor, Poster},
    features::daily::{commands::edits::DueEdit, tests::puzzle::solve},
    handler::Context,
    tests::{actor::Actor, stage::Stage},
};

struct Rig {
    stage: Stage,
    /// A second process's hold on the same database.
    other: Arc<Context>,
    discord: Discord,
}

impl Rig {
    /// A server whose post, which pings a role, has just gone out.
    async fn new() -> Self {
        let mut stage = Stage::new("en").await;
        stage.is_watched = false;
        let rig = Self {
            other: stage.another_process().await,
            stage,
            discord: Discord::start().await,
        };
        rig.moderator()
            .run("/manage daily 13h role:Players")
            .await
            .done();
        rig.stage.wait(3600);
        poster(&rig.discord, &rig.stage.context).round().await;
        rig
    }

    fn moderator(&self) -> Actor<'_> {
        self.stage.member("Max").in_channel(77).managing()
    }

    async fn finish(&self, name: &str, misses: usize) {
        solve(&self.stage, &self.stage.member(name), "/daily", misses).await;
    }

    /// Has two processes make their round some seconds later, and returns how many edits have been sent in all.
    async fn edits_after(&self, seconds: i64) -> usize {
        self.stage.wait(seconds);
        let [one, other] = [&self.stage.context, &self.other].map(|context| {
            let Poster {
                context,
                client,
                stopping,
                ..
            } = poster(&self.discord, context);
            Editor {
                context,
                client,
                stopping,
            }
        });
        join(one.round(), other.round()).await;
        self.discord.assert_clean();
        self.discord.calls(Route::EditPost)
    }

    fn post(&self) -> String {
        let post = self.discord.latest(&self.discord.posts()[0]);
        post.text().replace('\u{A0}', " ")
    }
}

#[tokio::test]
async fn the_post_lists_who_has_finished_at_most_once_a_minute_with_no_spoiler_or_ping() {
    let rig = Rig::new().await;
    let zoe = rig.stage.member("Zoé");
    let board = zoe.run("/daily").await;
    zoe.guess_on(&board, &rig.stage.secret_letters().await)
        .await
        .done();
    solve(
        &rig.stage,
        &rig.stage.member("Stranger").in_dm(),
        "/daily",
        0,
    )
    .await;
    assert_eq!(rig.edits_after(10).await, 0);

    rig.finish("Léa", 1).await;
    assert_eq!(rig.edits_after(1).await, 1);
    rig.finish("_Tom_", 0).await;
    assert_eq!(rig.edits_after(59).await, 1);
    assert_eq!(rig.edits_after(1).await, 2);
    let post = rig.post();
    let list =
        "Finished today: 2\n**\\_Tom\\_** · 3/3 words · 3 tries\n**Léa** · 3/3 words · 6 tries\n\n";
    assert!(
        post.contains(list) && post.contains("streak: 1 day"),
        "{post}"
    );
    for word in rig.stage.texts("SELECT spelling FROM daily_words").await {
        assert!(!post.to_lowercase().contains(&format!("*{word}")), "{post}");
    }
    let log = rig.discord.log();
    for edit in log.iter().filter(|call| call.route == Route::EditPost) {
        assert!(edit.body["content"].is_null() && !edit.body.to_string().contains("<@"));
    }

    rig.stage.member("Léa").run("/daily").await.done();
    assert_eq!(rig.edits_after(60).await, 2);
}

#[tokio::test]
async fn a_crowd_is_counted_and_whoever_is_excluded_or_erased_leaves_the_list() {
    let rig = Rig::new().await;
    for number in 10..27 {
        rig.finish(&format!("P{number}"), 0).await;
    }
    assert_eq!(rig.edits_after(1).await, 1);
    assert!(
        rig.post()
            .contains("**P24** · 3/3 words · 3 tries\nand 2 more"),
        "{}",
        rig.post()
    );

    rig.moderator().run("/manage exclude P10").await.done();
    assert_eq!(rig.edits_after(60).await, 2);
    let leaver = rig.stage.member("P11");
    leaver
        .press(&leaver.run("/privacy delete").await, "confirm")
        .await
        .done();
    assert_eq!(rig.edits_after(60).await, 3);
    let post = rig.post();
    assert!(
        post.contains("today: 15") && !post.contains("P10") && !post.contains("P11"),
        "{post}"
    );
    rig.moderator().run("/manage include P10").await.done();
    assert_eq!(rig.edits_after(60).await, 4);
    assert!(rig.post().contains("P10"));
}

#[tokio::test]
async fn an_edit_survives_a_crash_and_an_outage_and_is_not_repeated_once_refused() {
    let rig = Rig::new().await;
    rig.finish("Léa", 0).await;
    let place = DueEdit::list(&rig.other).await.unwrap()[0];
    assert!(DueEdit::claim(&rig.other, place).await.unwrap().is_some());
    assert_eq!(rig.edits_after(59).await, 0);
    rig.discord.fail(Route::EditPost, 1, Fault::Error(500, 0));
    assert_eq!(rig.edits_after(1).await, 1);
    assert_eq!(rig.edits_after(60).await, 2);
    assert!(rig.post().contains("Léa"));

    // AutoMod refuses a name, and then a moderator deletes the post.
    for (name, fault, edits) in [
        ("Tom", Fault::Error(400, 200_000), 3),
        ("Zoé", Fault::Error(404, 10008), 4),
    ] {
        rig.finish(name, 0).await;
        rig.discord.fail(Route::EditPost, 1, fault);
        for _ in 0..2 {
            assert_eq!(rig.edits_after(60).await, edits);
        }
        assert!(rig.post().contains("today: 1"));
    }
    rig.finish("Sam", 0).await;
    assert_eq!(rig.edits_after(60).await, 4);
}
