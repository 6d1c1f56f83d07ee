//! No secret and no token reaches the log, at any level.

use standin::{CHANNEL, Fault, Place, Route, TOKEN, json};

use crate::{
    member::{Plays, Reads, leaks, nth},
    stage::{Stage, connected},
};

#[tokio::test]
async fn the_log_at_trace_holds_no_secret_and_no_token() {
    let stage = Stage::new().await;
    let filter = "trace,serenity=trace,tungstenite=trace,sqlx=trace,reqwest=trace";
    let mut bot = connected(stage.launch(&["run"]).env("RUST_LOG", filter)).await;
    let alice = stage.alice();
    let bob = stage.bob();

    let in_dm = bob.at(Place::BotDm);
    in_dm
        .submit(
            &in_dm.command("anagram set", json!({})).await.form(),
            &["girafe"],
        )
        .await;
    let form = alice.command("anagram set", json!({})).await.form();
    nth(&alice.submit(&form, &["zeppelin1"]).await, 0)
        .await
        .assert_private(&["isn't a letter"]);

    // A parser's error quotes what it cannot parse.
    let mut unreadable = alice.build_submit(&form, &["kumquat"]);
    unreadable.payload["channel_id"] = json!({"kumquat": true});
    unreadable.send().answer().await;
    bot.wait_for_log("an interaction could not be read").await;
    stage
        .discord
        .send_frame(r#"{"op": 0, "t": "INTERACTION_CREATE", "s": "mangouste", "d": "mangouste"}"#);
    stage.discord.send_frame("{ornithorynque");

    // Serenity logs an event that it cannot parse, and this one is played all the same.
    let elsewhere = alice.in_channel(CHANNEL + 1);
    let other_form = elsewhere.command("anagram set", json!({})).await.form();
    let mut unparsed = elsewhere.build_submit(&other_form, &["tamanoir"]);
    unparsed.payload["entitlements"] = "none".into();
    nth(&unparsed.send().answer().await, 0)
        .await
        .assert_public(&["Word set by Alice"]);

    // An HTTP error carries its URL, and so the interaction's token.
    stage
        .discord
        .fail(Route::Callback, 1, Fault::Error(404, 10062));
    let lost = alice.build_submit(&form, &["potence"]);
    lost.send();
    bot.wait_for_log("an answer was not delivered").await;
    alice
        .sets("prix", json!({"upto": 1_000_000}), "987654")
        .await;
    bob.guesses_word("petonce")
        .await
        .assert_public(&["5 letters in the right place"]);
    bot.terminate();
    bot.wait().await;

    let log = bot.log().to_lowercase();
    assert!(log.contains("debug"), "the level was not applied");
    // Less the time that opens each line, whose digits could spell the price.
    let log: String = log
        .lines()
        .map(|line| line.split_once(' ').unwrap().1)
        .collect();
    let token_prefix = lost.token().split('-').next().unwrap();
    for secret in [
        "girafe",
        "zeppelin",
        "kumquat",
        "tamanoir",
        "mangouste",
        "ornithorynque",
        "potence",
        TOKEN,
        token_prefix,
    ] {
        assert!(
            !log.contains(&secret.to_lowercase()),
            "{secret} is in the log"
        );
        assert!(
            !stage
                .discord
                .public_messages()
                .iter()
                .any(|message| leaks(message, secret)),
            "{secret} is public"
        );
    }
    assert!(
        !log.split(|c: char| !c.is_ascii_digit() && c != '.')
            .any(|number| number == "987654")
    );
    assert!(
        !stage
            .discord
            .public_messages()
            .iter()
            .any(|message| message.text().contains("987,654"))
    );
}
