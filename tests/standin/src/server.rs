//! Starting the stand-in, and reading what it saw.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio::task::JoinHandle;

use crate::state::{Shared, State};
use crate::{Config, Message, Route, gateway, rest, rules, uploads};

/// A running stand-in. It serves on the caller's runtime, until it is dropped.
pub struct Discord {
    pub(crate) shared: Arc<Shared>,
    server: JoinHandle<()>,
}

/// A REST call that the bot made.
#[derive(Clone, Debug)]
pub struct Call {
    /// Its kind.
    pub route: Route,
    /// Its method and path.
    pub request: String,
    /// Its JSON, or null.
    pub body: Value,
    /// The status of the response, or `None` if it was left hanging.
    pub status: Option<u16>,
}

impl Discord {
    /// Starts with the default settings.
    pub async fn start() -> Self {
        Self::with(Config::default()).await
    }

    /// Starts on a free port of 127.0.0.1.
    pub async fn with(config: Config) -> Self {
        if !config.lean {
            // Compiling the spec during a first callback would eat into its deadline.
            rules::openapi::load();
        }
        let listener = TcpListener::bind("127.0.0.1:0")
            .await
            .expect("a free port on loopback");
        let address = listener.local_addr().expect("a bound address");
        let lean = config.lean;
        let commands = config
            .entry_point
            .then(rest::entry_point)
            .into_iter()
            .collect();
        let state = Mutex::new(State {
            config,
            commands,
            ..State::default()
        });
        let shared = Arc::new(Shared {
            address,
            lean,
            state,
            changed: Notify::new(),
        });
        let router = Router::new()
            .route("/", get(gateway::connect))
            .route("/resume", get(gateway::connect))
            .route("/resume/", get(gateway::connect))
            .route("/attachments/{id}", get(uploads::serve))
            .fallback(rest::serve)
            .layer(DefaultBodyLimit::max(rest::LARGEST_REQUEST))
            .with_state(shared.clone());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        let server = tokio::spawn(async {
            axum::serve(listener, router)
                .await
                .expect("a running server")
        });
        Self { shared, server }
    }

    /// The value for `DISCORD_API_BASE`: `http://127.0.0.1:port`, without `/api/v10`.
    pub fn api_base(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    /// The address of the gateway.
    pub fn gateway_url(&self) -> String {
        format!("ws://{}", self.shared.address)
    }

    /// Changes the settings from now on. `lean` and `entry_point` are fixed at the start.
    pub fn configure(&self, change: impl FnOnce(&mut Config)) {
        self.shared.update(|state| {
            change(&mut state.config);
            state.config.lean = self.shared.lean;
        });
    }

    /// Waits until a slash command is registered and every shard is connected.
    pub async fn ready(&self) {
        let registered = |state: &State| state.commands.iter().any(|command| command["type"] == 1);
        self.until("commands and every shard", |state| {
            registered(state) && state.gateway.complete()
        })
        .await;
    }

    /// The registered commands, with their ids and translations.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.lock().commands.clone()
    }

    /// What the bot did wrong so far.
    pub fn violations(&self) -> Vec<String> {
        self.shared.lock().violations.clone()
    }

    /// Panics if the bot did anything wrong.
    #[track_caller]
    pub fn assert_clean(&self) {
        let violations = self.violations();
        assert!(
            violations.is_empty(),
            "Discord would object: {violations:#?}"
        );
    }

    /// Every version of every message, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        self.shared.lock().history.clone()
    }

    /// The versions that everyone in their channel could see.
    pub fn public_messages(&self) -> Vec<Message> {
        self.messages()
            .into_iter()
            .filter(|message| !message.ephemeral())
            .collect()
    }

    /// A message as it is now, after any edits.
    pub fn latest(&self, message: &Message) -> Message {
        self.shared.lock().latest(message)
    }

    /// Every REST call, oldest first.
    pub fn log(&self) -> Vec<Call> {
        self.shared.lock().log.clone()
    }

    /// The calls, messages and violations as one JSON document.
    pub fn dump(&self) -> Value {
        let state = self.shared.lock();
        let call = |call: &Call| {
            json!({
                "request": call.request, "body": call.body, "status": call.status,
            })
        };
        json!({
            "calls": state.log.iter().map(call).collect::<Vec<_>>(),
            "messages": state.history.iter().map(Message::raw).collect::<Vec<_>>(),
            "violations": state.violations,
        })
    }

    pub(crate) async fn until(&self, what: &str, holds: impl Fn(&State) -> bool) {
        self.shared
            .expect(&self.shared.changed, what, |state| {
                holds(state).then_some(())
            })
            .await;
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.server.abort();
        self.drop_sockets();
    }
}
