//! An interaction that is delivered twice acts once.

use standin::{Bot, Interaction, Route, json, permission};

use crate::{
    member::{Plays, Reads, at_once},
    stage::Stage,
};

/// Each is undone or outlived by a later one, so that acting on it again would show.
async fn act(stage: &Stage, deliveries: usize) -> Vec<Interaction> {
    let alice = stage.alice();
    let bob = stage.bob();
    let carol = stage.carol().granted(permission::ADMINISTRATOR);
    let mut sent = Vec::new();
    let mut deliver = async |interaction: Interaction, expected: &str| {
        let replies = at_once(vec![interaction.clone(); deliveries]).await;
        assert!(
            replies[0].plain().contains(expected),
            "{}",
            replies[0].plain()
        );
        sent.push(interaction);
    };
    deliver(
        alice.build_command("prix start", json!({})),
        "Alice started game 1.",
    )
    .await;
    deliver(
        carol.build_command("prix stop", json!({})),
        "Carol stopped the game.",
    )
    .await;
    alice.sets("prix", json!({}), "214").await;
    deliver(
        bob.build_command("prix guess", json!({"price": 214})),
        "You won",
    )
    .await;
    alice.sets("prix", json!({}), "214").await;
    deliver(
        bob.build_command("anagram start", json!({"length": 9})),
        "Bob started game 1.",
    )
    .await;
    deliver(bob.build_command("anagram hint", json!({})), "Try 1").await;
    deliver(
        carol.build_command("manage exclude", json!({"member": bob.as_option()})),
        "no longer play",
    )
    .await;
    carol
        .runs("manage include", json!({"member": bob.as_option()}))
        .await;
    deliver(
        carol.build_command("manage settings", json!({"cooldown": 30})),
        "Saved.",
    )
    .await;
    carol.runs("manage settings", json!({"cooldown": 5})).await;
    let question = carol.runs("manage season", json!({})).await;
    deliver(
        carol.build_press(&question, "Start a new season"),
        "Season 2 has begun!",
    )
    .await;
    sent
}

async fn assert_acted_once(stage: &Stage, bot: &mut Bot) {
    // The answer shows that all that came before has been read, and a clean stop sees it through.
    stage.alice().runs("help", json!({})).await;
    bot.terminate();
    assert!(bot.wait().await.success());

    let games: Vec<(String, String)> = stage
        .rows("SELECT kind, coalesce(ending, 'live') FROM games ORDER BY id")
        .await;
    let games: Vec<String> = games
        .iter()
        .map(|(kind, ending)| format!("{kind} {ending}"))
        .collect();
    assert_eq!(
        games,
        ["prix stopped", "prix won", "prix live", "anagram live"]
    );
    assert_eq!(
        stage
            .column::<String>("SELECT kind FROM moves ORDER BY game")
            .await,
        ["guess", "hint"]
    );
    let settings = "SELECT season, cooldown, (SELECT count(*) FROM exclusions) FROM places";
    assert_eq!(stage.rows::<(u32, u32, u32)>(settings).await, [(2, 5, 0)]);
    let second_answers = stage
        .discord
        .log()
        .into_iter()
        .filter(|call| call.status == Some(400));
    assert_eq!(
        second_answers
            .filter(|call| call.route == Route::Callback)
            .count(),
        0
    );
}

#[tokio::test]
async fn an_interaction_that_is_delivered_twice_in_a_row_and_again_later_acts_once() {
    let (stage, mut bot) = Stage::running().await;
    for interaction in act(&stage, 2).await {
        interaction.send();
    }
    assert_acted_once(&stage, &mut bot).await;
}

#[tokio::test]
async fn an_interaction_that_is_delivered_again_after_a_restart_acts_once() {
    let (stage, mut bot) = Stage::running().await;
    let sent = act(&stage, 1).await;
    stage.restart(&mut bot).await;
    for interaction in sent {
        interaction.send();
    }
    assert_acted_once(&stage, &mut bot).await;
}
