//! What one member or one server asks for does not fall on the others.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use futures_util::{FutureExt, future::join_all};

use super::{actor::Actor, stage::Stage};
use crate::{
    chat::{Input, Request, Visibility},
    db::{AccountKey, BATCH, Ticket},
    features::daily::tests::puzzle::solve,
    handler::fair_share::{PER_COMMUNITY, Pass},
    router::handle,
};

/// Each kind of command that reads a lot or computes.
const HEAVY: [&str; 6] = [
    "/leaderboard",
    "/stats",
    "/prix review",
    "/prix simulate games:1",
    "/privacy export",
    "/manage export",
];

/// What a member holds while such a request of theirs is running.
async fn busy(member: &Actor<'_>) -> Pass {
    let Request {
        member: account,
        channel,
        ..
    } = &member.request;
    let share = &member.stage.context.fair_share;
    share.admit(account.id, channel.community()).await.unwrap()
}

#[tokio::test]
async fn a_member_has_one_report_at_a_time_anywhere_and_can_still_play() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").managing();
    let elsewhere = lea.in_server(2);
    elsewhere.win_price("", 2).await;
    let running = busy(&lea).await;
    for command in HEAVY {
        elsewhere
            .run(command)
            .await
            .refused()
            .says("still working on your last request");
    }
    lea.win_price("", 2).await;
    drop(running);
    for command in HEAVY {
        elsewhere.run(command).await.done();
    }
}

#[tokio::test]
async fn a_server_waits_for_its_own_reports_and_no_other_server_does() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let running = busy(&stage.member("Troll")).await;
    let pupils: Vec<_> = (1..PER_COMMUNITY)
        .map(|n| stage.member(&format!("P{n}")))
        .collect();
    let waiting = join_all(
        pupils
            .iter()
            .map(|pupil| pupil.run("/leaderboard").boxed_local()),
    );
    let meanwhile = async {
        let lea = stage.member("Léa").managing();
        lea.win_price("", 2).await;
        lea.run("/leaderboard").await.refused().says("a bit busy");

        let elsewhere = lea.in_server(2);
        elsewhere.win_price("", 2).await;
        for command in HEAVY {
            elsewhere.run(command).await.done();
        }
        drop(running);
    };
    let (answers, ()) = tokio::join!(biased; waiting, meanwhile);
    for answer in answers {
        // They ran only after her win.
        answer.says("**Léa** · 1 win");
    }
}

#[tokio::test]
async fn a_season_does_not_end_unless_its_podium_can_be_read() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").managing();
    lea.win_price("", 2).await;
    let question = lea.run("/manage season").await;
    let running = busy(&lea).await;
    lea.press(&question, "confirm").await.refused();
    drop(running);
    lea.press(&question, "confirm")
        .await
        .says("Season 2")
        .says("**Léa**");
}

#[tokio::test]
async fn a_member_has_one_daily_rank_read_at_a_time_and_it_waits_for_no_report() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let _report = busy(&lea).await;
    solve(&stage, &lea, "/daily", 0).await.says("1 of 1");

    let (member, community) = (lea.request.member.id, lea.request.channel.community());
    let _rank = stage.context.rank_share.admit(member, community).await;
    let elsewhere = lea.in_server(2).run("/daily").await;
    elsewhere.done().omits("in this server");
    solve(&stage, &tom.in_server(3), "/daily", 0)
        .await
        .says("in this server: 1 of 1");
}

/// How many instructions SQLite runs for a member's export.
async fn cost_of_export(member: &Actor<'_>) -> u64 {
    let database = &member.stage.context.database;
    let user = member.request.member.id;
    let key = AccountKey::new(
        &database.fingerprints,
        user,
        member.request.channel.community(),
    );
    let (_, account) = key
        .load(&mut database.report().await.unwrap())
        .await
        .unwrap();
    let mut db = database.report().await.unwrap();
    let steps = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&steps);
    db.lock_handle()
        .await
        .unwrap()
        .set_progress_handler(1, move || {
            counter.fetch_add(1, Ordering::Relaxed);
            true
        });
    let features = member.stage.context.features;
    for export_member in features.iter().filter_map(|it| it.export_member) {
        export_member(&mut db, &account).await.unwrap();
    }
    db.lock_handle().await.unwrap().remove_progress_handler();
    steps.load(Ordering::Relaxed)
}

/// Copies the newest game, with its moves, into 2,000 other channels.
async fn multiply_the_last_game(stage: &Stage) {
    stage
        .execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
            INSERT INTO games (id, kind, mode, place, channel, number, language, starter, is_set,
                    price, upto, started_at, ended_at, ending)
                SELECT i, kind, mode, place, i, 1, language, starter, is_set,
                    price, upto, started_at, ended_at, ending
                FROM n, games WHERE id = (SELECT max(id) FROM games);
            INSERT INTO moves (game, number, player, kind, value, played_at, is_first)
                SELECT g.id, m.number, player, m.kind, value, played_at, is_first
                FROM games g, moves m WHERE g.id <= 2000 AND game = (SELECT max(id) FROM games)",
        )
        .await;
}

#[tokio::test]
async fn an_export_costs_no_more_in_a_large_server() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.win_price("", 3).await;
    tom.win_price("", 3).await;
    let in_a_small_server = cost_of_export(&lea).await;
    multiply_the_last_game(&stage).await;
    assert!(cost_of_export(&lea).await < 2 * in_a_small_server);
    assert!(cost_of_export(&tom).await > 20 * in_a_small_server);
}

#[tokio::test]
async fn an_erasure_is_answered_before_its_games_are_swept() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").managing();
    for (member, command) in [(&lea, "/manage erase"), (&lea.in_dm(), "/privacy delete")] {
        member.win_price("", 2).await;
        multiply_the_last_game(&stage).await;
        let question = member.run(command).await;
        let yes = &question.messages().next().unwrap().buttons[0];
        let input = Input::Button {
            id: yes.action.to_string(),
            on: Visibility::Private,
        };
        let handled = handle(
            &stage.context,
            Request {
                input,
                ..member.request.clone()
            },
        )
        .await;
        assert_eq!(handled.into_str(), "done");

        // The writer takes jobs in order, so this one comes before the sweep's second turn.
        stage
            .execute("UPDATE installation SET probes = (SELECT count(*) FROM games)")
            .await;
        assert_ne!(stage.texts("SELECT probes FROM installation").await, ["0"]);
        stage.context.finish_sweeps().await;
        assert_eq!(stage.texts("SELECT count(*) FROM games").await, ["0"]);
    }
}

#[tokio::test]
async fn a_crowd_in_one_server_has_only_one_batch_ahead_of_a_guess_in_another() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let lea = stage.member("Léa");
    lea.set("/prix set mode:race", &["917"]).await.done();
    lea.in_server(2).set("/prix set", &["917"]).await.done();

    // The writer is held until everyone is waiting for it.
    let (release, released) = tokio::sync::watch::channel(false);
    let ticket = Ticket::within(stage.context.timeout);
    let held = stage
        .context
        .database
        .write(ticket, released, |_, released| {
            let mut released = released.clone();
            Box::pin(async move { Ok(released.wait_for(|it| *it).await.is_ok()) })
        });
    let mut guessers = Vec::from_iter((0..300).map(|n| stage.member(&format!("P{n}"))));
    guessers.push(stage.member("Tom").in_server(2));
    let guesses = guessers
        .iter()
        .map(|it| tokio::task::unconstrained(it.run("/prix guess 500")));
    let mut guesses = Vec::from_iter(guesses.map(Box::pin));
    let mut held = Box::pin(held);
    assert!((&mut held).now_or_never().is_none());
    for guess in &mut guesses {
        assert!(guess.now_or_never().is_none());
    }
    release.send(true).unwrap();

    // Only Tom's guess is driven to its end, so the rest of the crowd stays where it was waiting.
    guesses.pop().unwrap().await.done();
    let played = stage.texts("SELECT '' || count(*) FROM moves").await;
    assert_eq!(played, [(BATCH + 1).to_string()]);
}
