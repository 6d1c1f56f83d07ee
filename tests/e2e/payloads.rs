//! Interactions that lack a field, that have a newer shape, or that Discord really sent.

use std::{env, fs};

use standin::{Bot, CHANNEL, Config, Interaction, Place, User, Value, json};

use crate::{
    member::{Plays, Reads, nth},
    stage::{Stage, assert_contains},
};

/// The type of a first reply that opens a form.
const MODAL: u64 = 9;
const APOLOGY: &str = "couldn't read what Discord sent";

/// The JSON pointer of every field of every object in a value.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => (0..).map(|n: u32| n.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let mut all = Vec::new();
    for (step, child) in children {
        if value.is_object() {
            all.push(format!("/{step}"));
        }
        all.extend(pointers(child).iter().map(|rest| format!("/{step}{rest}")));
    }
    all
}

fn remove(payload: &mut Value, pointer: &str) {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    let parent = payload.pointer_mut(parent).unwrap();
    assert!(parent.as_object_mut().unwrap().remove(key).is_some());
}

/// Without its server, an interaction cannot reach that server's game.
const OUTSIDE_ITS_SERVER: (&str, &str) = ("/guild_id", "That game is no longer here");

/// What no interaction can do without, and how the log names each.
const NEEDED: [(&str, &str); 8] = [
    ("/id", "id"),
    ("/application_id", "application_id"),
    ("/token", "token"),
    ("/type", "type"),
    ("/data", "data"),
    ("/member", "member.user or user"),
    ("/member/user", "member.user or user"),
    ("/member/user/id", "member.user.id"),
];

/// Sends an interaction once without each of its fields. A new member sends each, so that none is
/// told to slow down. Its answer must have the `usual` words, unless `changes` has others for that field.
async fn drop_each_field(
    (stage, bot): &(Stage, Bot),
    also_needed: &[(&str, &str)],
    (usual, changes): (&str, &[(&str, &str)]),
    build: impl Fn(&User) -> Interaction,
) {
    let fields = pointers(&build(&stage.bob()).payload);
    assert!(fields.len() > 40);
    for (pointer, pupil) in fields.iter().zip(stage.pupils(fields.len() as u64)) {
        let mut interaction = build(&pupil);
        remove(&mut interaction.payload, pointer);
        let pending = interaction.send();
        let mut needed = NEEDED.iter().chain(also_needed);
        let Some((_, path)) = needed.find(|(needed, _)| needed == pointer) else {
            let answer = pending.answer().await;
            let text = match answer.kind() {
                MODAL => answer.form().title,
                _ => nth(&answer, 0).await.plain(),
            };
            let changed = changes.iter().find(|(changed, _)| changed == pointer);
            let expected = changed.map_or(usual, |(_, instead)| instead);
            assert!(text.contains(expected), "without {pointer}: {text}");
            continue;
        };
        let line = bot.wait_for_log(&format!("field={path}\n")).await;
        assert!(line.contains("an interaction could not be read"));
        if !["id", "application_id", "token", "type"].contains(path) {
            nth(&pending.answer().await, 0)
                .await
                .assert_private(&[APOLOGY]);
        }
    }
}

#[tokio::test]
async fn a_command_is_answered_without_any_field_that_is_not_needed() {
    let running = Stage::running().await;
    let alice = running.0.alice();
    let alices_id = format!("/data/resolved/users/{}/id", alice.id);
    let needed = [
        ("/data/name", "data.name"),
        ("/data/options/0/name", "data.options.0.name"),
        ("/data/options/0/type", "data.options.0.type"),
        (&alices_id, "data.resolved.users.*.id"),
    ];
    let alices = format!("/data/resolved/users/{}", alice.id);
    let alices_name = format!("{alices}/global_name");
    let no_member = "The option `member` is missing or invalid";
    let changes = [
        ("/data/options", "Stats for Pupil"),
        ("/data/options/0/value", no_member),
        ("/data/resolved", no_member),
        ("/data/resolved/users", no_member),
        (&alices, no_member),
        (&alices_name, "Stats for alice"),
        ("/guild_id", "In a DM, you can only see your own stats"),
    ];
    let stats = |user: &User| user.build_command("stats", json!({"member": alice.as_option()}));
    drop_each_field(&running, &needed, ("Stats for Alice", &changes), stats).await;
}

#[tokio::test]
async fn a_press_is_answered_without_any_field_that_is_not_needed() {
    let running = Stage::running().await;
    let board = running.0.alice().sets("prix", json!({}), "214").await;
    assert!(board.raw()["interaction_metadata"]["user"].is_object());
    let needed = [
        ("/data/custom_id", "data.custom_id"),
        ("/message", "message"),
    ];
    drop_each_field(
        &running,
        &needed,
        ("Game 1", &[OUTSIDE_ITS_SERVER]),
        |user| user.build_press(&board, "Guess"),
    )
    .await;
}

#[tokio::test]
async fn a_form_is_answered_without_any_field_that_is_not_needed() {
    let running = Stage::running().await;
    let board = running.0.alice().sets("prix", json!({}), "214").await;
    let form = running.0.bob().press(&board, "Guess").await.form();
    let needed = [
        ("/data/custom_id", "data.custom_id"),
        ("/data/components", "data.components"),
        ("/data/components/0/components", "data.components"),
        (
            "/data/components/0/components/0/custom_id",
            "data.components",
        ),
    ];
    let no_value = (
        "/data/components/0/components/0/value",
        "That's not a number",
    );
    // Each member's id is one more than the last, so no guess is a repeat.
    let guess = |user: &User| user.build_submit(&form, &[&(user.id % 1000 + 1).to_string()]);
    drop_each_field(
        &running,
        &needed,
        ("Too low", &[no_value, OUTSIDE_ITS_SERVER]),
        guess,
    )
    .await;
}

#[tokio::test]
async fn a_name_that_shows_nothing_gives_way_to_the_next() {
    let (stage, _bot) = Stage::running().await;
    let mut start = stage.bob().build_command("prix start", json!({}));
    start.payload["member"]["nick"] = "\u{34F}".into();
    start.payload["member"]["user"]["global_name"] = "\u{FE0F}".into();
    nth(&start.send().answer().await, 0)
        .await
        .assert_public(&["bob started"]);
}

/// A set word's form, with the rows at these indexes turned into Labels.
async fn form_with_labels(stage: &Stage, indexes: &[usize]) -> Interaction {
    let form = stage.alice().command("anagram set", json!({})).await.form();
    let mut submit = stage.alice().build_submit(&form, &["potence", "Gallows"]);
    for &index in indexes {
        let row = &mut submit.payload["data"]["components"][index];
        *row = json!({"type": 18, "id": row["id"], "component": row["components"][0]});
    }
    submit
}

#[tokio::test]
async fn a_form_whose_text_serenity_has_lost_gets_an_apology_and_starts_nothing() {
    let (stage, _bot) = Stage::running().await;
    for indexes in [&[0, 1][..], &[0], &[1]] {
        let submit = form_with_labels(&stage, indexes).await;
        let answer = nth(&submit.send().answer().await, 0).await;
        answer.assert_private(&[APOLOGY]);
    }
    assert_eq!(stage.column::<i64>("SELECT count(*) FROM games").await, [0]);
}

#[tokio::test]
async fn a_form_that_serenity_cannot_parse_is_read_even_in_the_label_shape() {
    let (stage, _bot) = Stage::running().await;
    let mut submit = form_with_labels(&stage, &[0, 1]).await;
    remove(&mut submit.payload, "/entitlements");
    let board = nth(&submit.send().answer().await, 0).await;
    board.assert_public(&["Word set by Alice", "Gallows"]);
    let win = stage.bob().guesses_word("potence").await;
    win.assert_public(&["won in 1 try"]);
}

#[tokio::test]
async fn a_form_in_a_dm_between_two_people_is_not_taken_for_one_in_the_bots() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice().at(Place::GroupDm(CHANNEL));
    let form = alice.command("anagram set", json!({})).await.form();
    let mut submit = alice.build_submit(&form, &["potence"]);
    submit.payload["channel"]["type"] = 1.into();
    let board = nth(&submit.send().answer().await, 0).await;
    board.assert_public(&["Word set by Alice"]);
}

/// Sends a real payload with the ids and data of one of the stand-in's.
async fn replay(real: &Value, mut ours: Interaction) -> standin::Answer {
    let mut payload = real.clone();
    for field in ["id", "application_id", "token", "type", "data"] {
        payload[field] = ours.payload[field].take();
    }
    for pointer in ["/channel_id", "/channel/id"] {
        if let Some(id) = payload.pointer_mut(pointer) {
            *id = ours.payload["channel_id"].clone();
        }
    }
    ours.payload = payload;
    ours.send().answer().await
}

/// Each payload starts a game as a command, and then does in that game what its own kind does.
#[tokio::test]
#[ignore = "it needs DISCORD_PAYLOADS, a folder of real payloads that is not part of the project"]
async fn real_payloads_are_answered() {
    let folder = env::var("DISCORD_PAYLOADS").expect("DISCORD_PAYLOADS names a folder");
    let mut files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path())
        .collect();
    files.retain(|path| path.extension().is_some_and(|it| it == "json"));
    assert!(!files.is_empty());
    let (stage, bot) = Stage::running().await;
    for (channel, path) in (CHANNEL..).zip(&files) {
        println!("{}", path.display());
        let real: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        if real.get("session_id").is_some() {
            resume_after(real).await;
            continue;
        }
        let user = stage.alice().in_channel(channel);
        send_with_its_own_data(&real, &user).await;
        let start = user.build_command("prix start", json!({"upto": 1_000_000}));
        let board = nth(&replay(&real, start).await, 0).await;
        assert!(
            board
                .plain()
                .replace([',', '.', ' '], "")
                .contains("1000000")
        );
        assert!(!board.ephemeral() && !board.buttons().is_empty());
        if real["type"] == 2 {
            continue;
        }
        let press = user.build_click(&board, &board.buttons()[0].custom_id);
        let mut pressed = real.clone();
        if real["type"] == 5 {
            pressed["message"] = board.raw().clone();
        }
        let form = replay(&pressed, press).await.form();
        let verdict = replay(&real, user.build_submit(&form, &["123"])).await;
        let first_try = match real["locale"].as_str() {
            Some("pt-BR") => "Tentativa 1",
            _ => "Try 1",
        };
        assert_contains(&nth(&verdict, 0).await.plain(), &[first_try, "123"]);
    }
    assert!(!bot.log().contains("could not be read"));
}

/// Its command, button or form is another bot's, so being read means being refused as unknown.
async fn send_with_its_own_data(real: &Value, user: &User) {
    let mut data = real["data"].clone();
    // Some captures have a placeholder for what their logger had folded, or no data left at all.
    if let Some(options) = data.get_mut("options").and_then(Value::as_array_mut) {
        options.retain(Value::is_object);
    }
    if data.get("custom_id").is_none() {
        data["name"] = "retired".into();
    }
    let ours = user.build_raw(real["type"].as_u64().unwrap(), data);
    let refusal = nth(&replay(real, ours).await, 0).await;
    refusal.assert_private(&[match real["locale"].as_str() {
        Some("fr") => "Je ne connais pas cette action",
        Some("pt-BR") => "Essa eu não conheço",
        _ => "I don't know that one",
    }]);
}

async fn resume_after(ready: Value) {
    let stage = Stage::with(Config {
        ready: Some(ready),
        ..Config::default()
    })
    .await;
    let bot = stage.start().await;
    stage.discord.drop_sockets();
    bot.wait_for_log("resumed").await;
}
