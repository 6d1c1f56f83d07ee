//! Shows that the stand-in refuses what it should, and that serenity understands it.

mod channels;
mod gateway;
mod limits;
mod process;
mod responses;

use reqwest::{Method, RequestBuilder};
use standin::{APPLICATION_ID, Config, Discord, Interaction, TOKEN, User, Value, json};

const AGENT: &str = "DiscordBot (https://example.invalid, 1)";

/// A stand-in with `/prix start` registered, and the REST half of a bot.
struct Rig {
    discord: Discord,
    alice: User,
    http: reqwest::Client,
}

impl Rig {
    async fn start() -> Self {
        Self::with(Config::default()).await
    }

    async fn with(config: Config) -> Self {
        let discord = Discord::with(config).await;
        let http = reqwest::Client::builder()
            .no_proxy()
            .user_agent(AGENT)
            .build()
            .unwrap();
        let rig = Self {
            alice: discord.user(1, "Alice"),
            discord,
            http,
        };
        assert_eq!(rig.register(json!([prix()])).await, 200);
        rig
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(
            method,
            format!("{}/api/v10/{path}", self.discord.api_base()),
        )
    }

    async fn call(&self, method: Method, path: &str, body: Value) -> u64 {
        let request = self
            .request(method, path)
            .header("authorization", format!("Bot {TOKEN}"));
        outcome(
            request
                .header("content-type", "application/json")
                .body(body.to_string()),
        )
        .await
    }

    async fn register(&self, commands: Value) -> u64 {
        self.call(
            Method::PUT,
            &format!("applications/{APPLICATION_ID}/commands"),
            commands,
        )
        .await
    }

    async fn callback(&self, to: &Interaction, kind: u8, data: Value) -> u64 {
        self.call(
            Method::POST,
            &callback_path(to),
            json!({"type": kind, "data": data}),
        )
        .await
    }

    async fn follow_up(&self, to: &Interaction, data: Value) -> u64 {
        self.call(
            Method::POST,
            &format!("webhooks/{APPLICATION_ID}/{}", to.token()),
            data,
        )
        .await
    }

    async fn original(&self, method: Method, of: &Interaction, data: Value) -> u64 {
        self.call(
            method,
            &format!(
                "webhooks/{APPLICATION_ID}/{}/messages/@original",
                of.token()
            ),
            data,
        )
        .await
    }
}

/// Discord's error code if there is one, or else the HTTP status.
async fn outcome(request: RequestBuilder) -> u64 {
    let response = request.send().await.unwrap();
    let status = response.status().as_u16().into();
    let body: Value = serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default();
    body["code"]
        .as_u64()
        .filter(|code| *code != 0)
        .unwrap_or(status)
}

fn callback_path(to: &Interaction) -> String {
    format!("interactions/{}/{}/callback", to.id(), to.token())
}

fn sent(user: &User) -> Interaction {
    let interaction = user.build_command("prix start", json!({}));
    interaction.send();
    interaction
}

fn prix() -> Value {
    let options = json!([
        {"type": 4, "name": "max", "description": "d", "min_value": 2},
        {"type": 6, "name": "rival", "description": "d"},
    ]);
    json!({
        "name": "prix", "description": "d", "name_localizations": {"fr": "prix"},
        "integration_types": [0, 1], "contexts": [0, 1, 2], "default_member_permissions": "32",
        "options": [{"type": 1, "name": "start", "description": "d", "options": options}],
    })
}

fn quiet(mut data: Value) -> Value {
    data["allowed_mentions"] = json!({"parse": []});
    data
}

fn button() -> Value {
    json!({"type": 2, "style": 1, "custom_id": "guess", "label": "Guess"})
}

fn board() -> Value {
    quiet(json!({"content": "board", "components": [{"type": 1, "components": [button()]}]}))
}

fn modal() -> Value {
    let input = json!({"type": 4, "style": 1, "custom_id": "word", "label": "Word"});
    json!({
        "title": "Guess", "custom_id": "form", "components": [{"type": 1, "components": [input]}],
    })
}
