//! Bodies and credentials that Discord refuses.

use reqwest::multipart::{Form, Part};

use crate::*;

#[tokio::test]
async fn messages_over_a_limit_are_refused_and_recorded() {
    let rig = Rig::start().await;
    let long = json!({"description": "a".repeat(3001)});
    let cases = [
        (json!({"content": "😀".repeat(1001)}), 50035),
        (json!({"content": " "}), 50006),
        (json!({"embeds": [long, long]}), 50035),
        (
            json!({"embeds": [{"image": {"url": "attachment://none.png"}}]}),
            50035,
        ),
        (
            json!({"components": [{"type": 1, "components": [button(), button()]}]}),
            50035,
        ),
        (json!({"content": "a", "attachments": [{"id": 0}]}), 50035),
    ];
    for (data, code) in &cases {
        assert_eq!(
            rig.callback(&sent(&rig.alice), 4, quiet(data.clone()))
                .await,
            *code,
            "{data}"
        );
    }
    assert_eq!(
        rig.callback(
            &sent(&rig.alice),
            4,
            quiet(json!({"content": "😀".repeat(1000)}))
        )
        .await,
        204
    );
    assert_eq!(rig.discord.violations().len(), cases.len());
}

#[tokio::test]
async fn a_message_that_could_ping_is_a_violation() {
    let rig = Rig::start().await;
    assert_eq!(
        rig.callback(&sent(&rig.alice), 4, json!({"content": "hi"}))
            .await,
        204
    );
    assert!(rig.discord.violations()[0].contains("allowed_mentions"));
}

#[tokio::test]
async fn a_modal_with_a_long_title_is_refused() {
    let rig = Rig::start().await;
    let mut data = modal();
    data["title"] = "a".repeat(46).into();
    assert_eq!(rig.callback(&sent(&rig.alice), 9, data).await, 50035);
}

#[tokio::test]
async fn invalid_commands_are_refused() {
    let rig = Rig::start().await;
    let option =
        |name, required| json!({"type": 3, "name": name, "description": "d", "required": required});
    for (key, value) in [
        ("name", json!("Prix")),
        ("description", json!("")),
        ("name_localizations", json!({"fr": "juste prix"})),
        ("name_localizations", json!({"fr-FR": "prix"})),
        ("options", json!([option("a", false), option("b", true)])),
        ("options", json!([option("a", true), option("a", true)])),
    ] {
        let mut command = prix();
        command[key] = value;
        assert_eq!(rig.register(json!([command])).await, 50035, "{command}");
    }
    rig.discord.configure(|config| config.user_install = false);
    assert_eq!(rig.register(json!([prix()])).await, 50035);
}

#[tokio::test]
async fn the_entry_point_must_be_kept() {
    let discord = Discord::with(Config {
        entry_point: true,
        ..Config::default()
    })
    .await;
    let rig = Rig {
        discord,
        ..Rig::start().await
    };
    assert_eq!(rig.register(json!([prix()])).await, 50240);
    assert_eq!(
        rig.register(json!([prix(), rig.discord.commands()[0]]))
            .await,
        200
    );
}

#[tokio::test]
async fn the_token_and_the_user_agent_are_checked() {
    let rig = Rig::start().await;
    let get = |name, value| outcome(rig.request(Method::GET, "gateway/bot").header(name, value));
    assert_eq!(get("authorization", "Bot wrong").await, 401);
    assert_eq!(get("user-agent", "curl").await, 40333);
}

#[tokio::test]
async fn files_are_kept_within_the_size_limit_and_removed_by_an_empty_list() {
    let mut rig = Rig::start().await;
    rig.alice.attachment_size_limit = 4;
    let interaction = rig.alice.build_command("prix start", json!({}));
    let pending = interaction.send();
    for (size, expected) in [(5, 40005), (4, 204)] {
        let data =
            quiet(json!({"content": "a", "attachments": [{"id": 0, "description": "A chart"}]}));
        let form = Form::new()
            .text("payload_json", json!({"type": 4, "data": data}).to_string())
            .part(
                "files[0]",
                Part::bytes(vec![0; size]).file_name("chart.png"),
            );
        assert_eq!(
            outcome(
                rig.request(Method::POST, &callback_path(&interaction))
                    .multipart(form)
            )
            .await,
            expected
        );
    }
    let answer = pending.answer().await;
    assert_eq!(answer.reply().await.text(), "a\nchart.png\nA chart");
    serde_json::from_value::<serenity::all::Message>(answer.reply().await.raw().clone()).unwrap();
    assert_eq!(
        rig.original(
            Method::PATCH,
            &interaction,
            quiet(json!({"attachments": []}))
        )
        .await,
        200
    );
    assert!(answer.edit(0).await.files().is_empty());
}

#[tokio::test]
#[ignore = "it needs DISCORD_OPENAPI, Discord's spec, which is not part of the project"]
async fn the_spec_refuses_what_the_documented_limits_let_through() {
    let rig = Rig::start().await;
    for (tts, expected) in [(json!("yes"), 50035), (json!(false), 204)] {
        let data = quiet(json!({"content": "a", "tts": tts}));
        assert_eq!(rig.callback(&sent(&rig.alice), 4, data).await, expected);
    }
}
