//! From the settings to a bot that is logged in, with its commands registered.

use std::{fs, os::unix::fs::PermissionsExt, time::Duration};

use standin::{APPLICATION_ID, Config, Fault, Route, TOKEN, Value, json};

use crate::{
    member::{Plays, Reads},
    stage::{Stage, assert_contains, connected, fails, succeeds},
};

#[tokio::test]
async fn the_bot_logs_in_with_no_intent_and_prints_the_invite_link() {
    let (stage, bot) = Stage::running().await;
    let logins: Vec<_> = stage
        .discord
        .identifies()
        .iter()
        .map(|login| (login.intents, login.shard))
        .collect();
    assert_eq!(logins, [(Some(0), [0, 1])]);
    let link = format!(
        "authorize?client_id={APPLICATION_ID}&scope=bot+applications.commands&permissions=0"
    );
    assert_contains(&bot.log(), &[&link, "integration_type=1"]);
    assert!(!bot.log().contains("health and metrics"));
    assert_eq!(
        fs::metadata(stage.path("devinette.db"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
}

/// Members' habits and servers' permissions rest on these: a later version may add to them, and
/// removes nothing.
#[tokio::test]
async fn the_registered_commands_are_those_on_record() {
    let (stage, _bot) = Stage::running().await;
    let sent = stage
        .discord
        .log()
        .into_iter()
        .find(|call| call.route == Route::Register)
        .unwrap()
        .body;
    let mut lines = Vec::new();
    sent.as_array()
        .unwrap()
        .iter()
        .for_each(|command| outline(command, 0, &mut lines));
    insta::assert_snapshot!("commands", lines.join("\n"));
}

/// A line for each command and option, with all but its wording.
fn outline(node: &Value, depth: usize, lines: &mut Vec<String>) {
    const LOCALES: [&str; 6] = ["fr", "es-ES", "es-419", "de", "it", "pt-BR"];
    let mut node = node.as_object().unwrap().clone();
    let name = node.remove("name").unwrap();
    let options = node.remove("options").unwrap_or(json!([]));
    let english = node.remove("description").unwrap();
    let translations = node.remove("description_localizations").unwrap();
    for locale in LOCALES {
        let translated = translations[locale].as_str();
        assert!(
            translated.is_some_and(|it| english != it),
            "{name} has no {locale}"
        );
    }
    if let Some(Value::Array(choices)) = node.get_mut("choices") {
        for choice in choices {
            let has_a_label = |locale| choice["name_localizations"][locale].is_string();
            assert!(
                LOCALES.into_iter().all(has_a_label) && choice["name"] != choice["value"],
                "{choice} has no labels"
            );
            *choice = choice["value"].take();
        }
    }
    // Serenity spells out fields that mean the same when they are left out.
    let takes_a_value = node["type"] != 1;
    let defaults = [json!(null), json!(false), json!([]), json!({})];
    node.retain(|key, value| !defaults.contains(value) || (key == "required" && takes_a_value));
    node.sort_keys();
    lines.push(format!(
        "{}{} {}",
        "  ".repeat(depth),
        name.as_str().unwrap(),
        Value::from(node)
    ));
    options
        .as_array()
        .unwrap()
        .iter()
        .for_each(|option| outline(option, depth + 1, lines));
}

#[tokio::test]
async fn a_missing_or_empty_token_is_one_line_that_says_what_to_do() {
    let stage = Stage::new().await;
    let missing = fails(stage.launch(&["run"]).env_remove("DISCORD_TOKEN")).await;
    assert_contains(
        &missing,
        &["DISCORD_TOKEN is missing or empty", "Reset Token"],
    );
    assert_eq!(missing.lines().count(), 1);
    assert_eq!(
        fails(stage.launch(&["run"]).env("DISCORD_TOKEN", "")).await,
        missing
    );
    assert!(stage.discord.log().is_empty() && !stage.path("devinette.db").exists());
}

#[tokio::test]
async fn a_refused_token_is_tried_once_and_not_echoed() {
    let stage = Stage::new().await;
    let log = fails(
        stage
            .launch(&["run"])
            .env("DISCORD_TOKEN", "stale.token.value"),
    )
    .await;
    assert_contains(
        log.lines().last().unwrap(),
        &["error: Discord refused DISCORD_TOKEN", "Reset Token"],
    );
    assert!(!log.contains("stale.token"));
    assert_eq!(stage.discord.log().len(), 1);
    stage.assert_refused_only("401");
}

#[tokio::test]
async fn bare_devinette_runs_the_bot_if_it_has_a_token_and_else_the_console() {
    let stage = Stage::new().await;
    let console = succeeds(
        stage
            .launch(&[])
            .env_remove("DISCORD_TOKEN")
            .input("/prix start\n"),
    )
    .await;
    assert_contains(
        &console,
        &[
            "There is no DISCORD_TOKEN, so this is the console.",
            "Player started game 1.",
        ],
    );
    assert!(stage.discord.log().is_empty());
    let _bot = connected(&mut stage.launch(&[])).await;
    stage
        .alice()
        .runs("prix start", json!({}))
        .await
        .assert_public(&["Game 1"]);
}

#[tokio::test]
async fn dot_env_is_read_as_people_save_it() {
    let stage = Stage::new().await;
    let files = [
        (
            format!("\u{FEFF}DISCORD_TOKEN={TOKEN}\r\nDATABASE_URL=sqlite://one.db\r\n"),
            "one.db",
        ),
        (
            format!(
                "# Mine\nexport DISCORD_TOKEN = \"Bot {TOKEN}\"\nDATABASE_URL = 'my games/a/b.db'"
            ),
            "my games/a/b.db",
        ),
        (
            format!("DISCORD_TOKEN=Bot {TOKEN} \nDATABASE_URL=\n"),
            "devinette.db",
        ),
    ];
    for (file, database) in files {
        fs::write(stage.path(".env"), file).unwrap();
        connected(stage.launch(&["run"]).env_remove("DISCORD_TOKEN"))
            .await
            .kill()
            .await;
        assert!(stage.path(database).exists(), "{database}");
    }

    fs::write(
        stage.path(".env"),
        format!("TIMEZONE=UTC\r\n\r\n{TOKEN}\r\n"),
    )
    .unwrap();
    let error = fails(&mut stage.launch(&["run"])).await;
    assert_eq!(
        error,
        "error: line 3 of .env cannot be read; write it as NAME=value, or start it with #\n"
    );
}

#[tokio::test]
async fn with_user_installs_off_the_bot_registers_for_servers_and_says_so() {
    let stage = Stage::with(Config {
        user_install: false,
        ..Config::default()
    })
    .await;
    let bot = stage.start().await;
    assert_contains(&bot.log(), &["user installs are off"]);
    assert!(
        stage
            .discord
            .commands()
            .iter()
            .all(|command| command["integration_types"] == json!([0]))
    );
    stage
        .alice()
        .runs("prix start", json!({}))
        .await
        .assert_public(&["Game 1"]);
}

#[tokio::test]
async fn an_activitys_entry_point_survives_registration() {
    let stage = Stage::with(Config {
        entry_point: true,
        ..Config::default()
    })
    .await;
    let _bot = stage.start().await;
    let commands = stage.discord.commands();
    let named = |name: &str| {
        commands
            .iter()
            .find(|command| command["name"] == name)
            .unwrap()
    };
    assert_eq!(
        (
            &named("launch")["type"],
            &named("prix")["integration_types"]
        ),
        (&json!(4), &json!([0, 1]))
    );
    // Discord's refusal of the first list is how the bot learns that there is one.
    stage.assert_refused_only("50240");
}

#[tokio::test]
async fn an_outage_at_start_up_is_waited_out_with_backoff() {
    let stage = Stage::new().await;
    stage.discord.set_down(true);
    stage.discord.fail(
        Route::Register,
        1,
        Fault::RateLimit(Duration::from_millis(300)),
    );
    stage
        .discord
        .fail(Route::Gateway, 1, Fault::ServerError(502));
    let bot = stage.launch(&["run"]).spawn();
    bot.wait_for_log("HTTP 503 (code 0); trying again in 250.0ms")
        .await;
    bot.wait_for_log("HTTP 503 (code 0); trying again in 500.0ms")
        .await;
    stage.discord.set_down(false);
    stage.discord.ready().await;
    stage
        .alice()
        .runs("prix start", json!({}))
        .await
        .assert_public(&["Game 1"]);
}

#[tokio::test]
async fn commands_that_cannot_be_registered_do_not_keep_the_bot_from_playing() {
    let (stage, mut bot) = Stage::running().await;
    let day = Duration::from_hours(24);
    stage
        .discord
        .fail(Route::Register, 1, Fault::RateLimit(day));
    stage.restart(&mut bot).await;
    bot.wait_for_log("trying again in 86400.0s").await;
    let help = stage.alice().runs("help", json!({})).await;
    help.assert_private(&["</prix start:"]);
}

#[tokio::test]
async fn a_refused_registration_is_tried_again_and_keeps_its_user_installs() {
    for code in [30_034, 50_035] {
        let stage = Stage::new().await;
        stage
            .discord
            .fail(Route::Register, 1, Fault::Error(400, code));
        let bot = stage.start().await;
        bot.wait_for_log("the commands could not be registered")
            .await;
        bot.wait_for_log("commands registered").await;
        assert_eq!(
            stage.discord.commands()[0]["integration_types"],
            json!([0, 1])
        );
        let help = stage.alice().runs("help", json!({})).await;
        help.assert_private(&["</prix start:"]);
    }
}

#[tokio::test]
async fn user_installs_are_dropped_when_the_refusal_names_them() {
    let stage = Stage::with(Config {
        user_install: false,
        lists_installs: false,
        ..Config::default()
    })
    .await;
    let bot = stage.start().await;
    assert_contains(&bot.log(), &["user installs are off"]);
    assert_eq!(stage.discord.commands()[0]["integration_types"], json!([0]));
    stage.assert_refused_only("integration type 1");
}
