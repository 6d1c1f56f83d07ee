//! The order and timing of responses, and injected faults.

use std::time::Duration;

use standin::{CHANNEL, Fault, GUILD, Place, Route};

use crate::*;

#[tokio::test]
async fn an_interaction_takes_one_suitable_callback_in_time() {
    let rig = Rig::start().await;
    let _bot = gateway::Socket::identified(&rig.discord, [0, 1]).await;
    let interaction = sent(&rig.alice);
    assert_eq!(rig.follow_up(&interaction, board()).await, 10015);
    assert_eq!(rig.callback(&interaction, 7, board()).await, 50035);
    assert_eq!(rig.callback(&interaction, 4, board()).await, 204);
    assert_eq!(rig.callback(&interaction, 4, board()).await, 40060);
    rig.discord
        .configure(|config| config.deadline = Duration::ZERO);
    assert_eq!(rig.callback(&sent(&rig.alice), 4, board()).await, 10062);
    assert_eq!(rig.discord.violations().len(), 4);

    interaction.send();
    assert_eq!(rig.callback(&interaction, 4, board()).await, 40060);
    assert_eq!(
        rig.discord.violations().len(),
        4,
        "a redelivery excuses the second callback"
    );
}

#[tokio::test]
async fn a_form_opened_by_a_command_has_no_message_to_update() {
    let rig = Rig::start().await;
    let opener = rig.alice.build_command("prix start", json!({}));
    let pending = opener.send();
    rig.callback(&opener, 9, modal()).await;
    let submit = rig
        .alice
        .build_submit(&pending.answer().await.form(), &["potence"]);
    submit.send();
    assert_eq!(rig.callback(&submit, 9, modal()).await, 50035);
    assert_eq!(rig.callback(&submit, 7, board()).await, 10008);
}

#[tokio::test]
async fn a_private_follow_up_after_a_public_defer_is_public() {
    let rig = Rig::start().await;
    let interaction = sent(&rig.alice);
    rig.callback(&interaction, 5, json!({})).await;
    assert_eq!(
        rig.follow_up(
            &interaction,
            quiet(json!({"content": "secret", "flags": 64}))
        )
        .await,
        200
    );
    assert!(
        rig.discord
            .public_messages()
            .iter()
            .any(|message| message.content() == "secret")
    );
    assert!(rig.discord.violations()[0].contains("stays public"));
}

#[tokio::test]
async fn a_token_lives_fifteen_minutes() {
    let rig = Rig::start().await;
    let interaction = sent(&rig.alice);
    rig.callback(&interaction, 4, board()).await;
    for (minutes, expected) in [(14, 200), (1, 50027)] {
        rig.discord.age_tokens(Duration::from_mins(minutes));
        assert_eq!(rig.follow_up(&interaction, board()).await, expected);
        assert_eq!(
            rig.original(Method::PATCH, &interaction, board()).await,
            expected
        );
    }
}

#[tokio::test]
async fn a_user_install_gets_five_follow_ups() {
    let rig = Rig::start().await;
    let interaction = sent(&rig.alice.at(Place::UserInstall(GUILD, CHANNEL)));
    rig.callback(&interaction, 4, board()).await;
    for expected in [200, 200, 200, 200, 200, 40094] {
        assert_eq!(rig.follow_up(&interaction, board()).await, expected);
    }
    assert_eq!(
        rig.original(Method::DELETE, &interaction, Value::Null)
            .await,
        204
    );
    assert_eq!(
        rig.original(Method::PATCH, &interaction, board()).await,
        10008
    );
}

#[tokio::test]
#[should_panic(expected = "Bob cannot see")]
async fn nobody_else_can_press_an_ephemeral_message() {
    let rig = Rig::start().await;
    let mut data = board();
    data["flags"] = 64.into();
    rig.callback(&sent(&rig.alice), 4, data).await;
    rig.discord
        .user(2, "Bob")
        .build_press(&rig.discord.messages()[0], "Guess");
}

#[tokio::test]
#[should_panic(expected = "a client would not send")]
async fn options_are_checked_against_the_registration() {
    Rig::start()
        .await
        .alice
        .build_command("prix start", json!({"max": 1}));
}

#[tokio::test]
async fn injected_faults_are_not_violations() {
    let rig = Rig::start().await;
    let interaction = sent(&rig.alice);
    rig.discord.fail(
        Route::Callback,
        1,
        Fault::RateLimit(Duration::from_millis(50)),
    );
    rig.discord
        .fail(Route::Callback, 1, Fault::Error(400, 200_000));
    rig.discord
        .fail(Route::Callback, 1, Fault::ServerErrorAfterEffect(502));
    for expected in [429, 200_000, 502, 40060] {
        assert_eq!(rig.callback(&interaction, 4, board()).await, expected);
    }
    rig.discord.fail(Route::FollowUp, 1, Fault::Hang);
    tokio::select! {
        _ = rig.follow_up(&interaction, board()) => panic!("the call should hang"),
        () = rig.discord.wait_for_calls(Route::FollowUp, 1) => {}
    }
    rig.discord.set_down(true);
    assert_eq!(rig.follow_up(&interaction, board()).await, 503);
    assert_eq!(rig.discord.messages().len(), 1);
    rig.discord.assert_clean();
}

#[tokio::test]
async fn lean_mode_returns_the_reply_and_keeps_nothing() {
    let rig = Rig::with(Config {
        lean: true,
        deadline: Duration::ZERO,
        ..Config::default()
    })
    .await;
    let interaction = rig.alice.build_command("prix start", json!({}));
    let pending = interaction.send();
    let path = callback_path(&interaction);
    assert_eq!(rig.callback(&interaction, 4, board()).await, 204);
    assert_eq!(pending.answer().await.reply().await.content(), "board");
    assert_eq!(
        rig.call(Method::POST, &path, json!({"type": 5})).await,
        40060
    );
    drop((pending, interaction));
    assert_eq!(
        rig.call(Method::POST, &path, json!({"type": 5})).await,
        200,
        "the interaction is forgotten"
    );
    assert_eq!(
        rig.discord.dump(),
        json!({"calls": [], "messages": [], "violations": []})
    );
}

#[tokio::test]
async fn a_channel_takes_thirty_follow_ups_a_minute_even_private_ones() {
    let rig = Rig::start().await;
    let private = || quiet(json!({"content": "yours", "flags": 64}));
    let mut outcomes = Vec::new();
    let users = std::iter::repeat_n(rig.alice.clone(), 31).chain([rig.alice.in_channel(7)]);
    for user in users {
        let interaction = sent(&user);
        assert_eq!(rig.callback(&interaction, 4, private()).await, 204);
        outcomes.push(rig.follow_up(&interaction, private()).await);
    }
    assert_eq!(outcomes, [vec![200; 30], vec![429, 200]].concat());
    assert_eq!(rig.discord.violations().len(), 1);
}
