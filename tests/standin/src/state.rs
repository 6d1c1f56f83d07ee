//! Everything that the stand-in remembers, behind one lock, and the way to wait for it to change.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde_json::Value;
use tokio::sync::Notify;

use crate::channel::Channels;
use crate::gateway::Gateway;
use crate::guild::Guild;
use crate::{Call, Config, Fault, Message, Route, WAIT_TIMEOUT};

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

pub(crate) struct Shared {
    pub address: SocketAddr,
    pub lean: bool,
    pub state: Mutex<State>,
    /// Signals every change except those of an exchange, which has its own signal.
    pub changed: Notify,
}

#[derive(Default)]
pub(crate) struct State {
    pub config: Config,
    pub gateway: Gateway,
    pub channels: Channels,
    pub guild: Guild,
    pub commands: Vec<Value>,
    pub exchanges: HashMap<u64, Exchange>,
    /// The latest version of each message.
    pub messages: BTreeMap<u64, Message>,
    pub history: Vec<Message>,
    /// The channels that are being watched.
    pub watched: HashMap<u64, Watch>,
    /// The files that members have attached, by id.
    pub uploads: HashMap<u64, Vec<u8>>,
    pub log: Vec<Call>,
    pub violations: Vec<String>,
    pub faults: HashMap<Route, VecDeque<Fault>>,
    pub calls: HashMap<Route, usize>,
    pub down: bool,
    pub last_id: u64,
}

/// The public messages of a channel that its watcher has not read yet, with their times.
#[derive(Default)]
pub(crate) struct Watch {
    pub unread: VecDeque<(Message, SystemTime)>,
    pub changed: Arc<Notify>,
}

/// What the rules need to know of an interaction.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub kind: u64,
    pub token: String,
    pub user: u64,
    pub channel: u64,
    pub size_limit: usize,
    /// How long it was held up before it was sent.
    pub delay: Duration,
    pub user_install_only: bool,
    pub forced_ephemeral: bool,
    /// The `interaction_metadata` of its messages.
    pub metadata: Arc<Value>,
    /// The message whose component was used.
    pub source: Option<Message>,
}

/// An interaction, and all that the bot did with it.
pub(crate) struct Exchange {
    pub origin: Origin,
    pub sent: Instant,
    /// How much older than it is its token is taken to be.
    pub aged: Duration,
    pub changed: Arc<Notify>,
    /// Delivered twice, replayed or hit by a fault, so a late or repeated call is not the bot's
    /// mistake.
    pub disturbed: bool,
    pub callback: Option<(Arc<Value>, Duration)>,
    pub original: Option<Message>,
    pub reply: Option<Message>,
    pub follow_ups: Vec<Message>,
    pub edits: Vec<Message>,
    pub deletions: Vec<Message>,
}

impl Exchange {
    pub fn new(origin: Origin) -> Self {
        Self {
            sent: Instant::now() - origin.delay,
            disturbed: !origin.delay.is_zero(),
            origin,
            aged: Duration::ZERO,
            changed: Arc::default(),
            callback: None,
            original: None,
            reply: None,
            follow_ups: Vec::new(),
            edits: Vec::new(),
            deletions: Vec::new(),
        }
    }
}

impl State {
    /// A fresh snowflake that carries the current time.
    pub fn next_id(&mut self) -> u64 {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
            .as_millis() as u64;
        let now = now.saturating_add_signed(self.config.clock_ahead * 1000);
        self.last_id = (now.saturating_sub(DISCORD_EPOCH_MS) << 22).max(self.last_id + 1);
        self.last_id
    }

    pub fn latest(&self, message: &Message) -> Message {
        self.messages.get(&message.id()).unwrap_or(message).clone()
    }

    pub fn publish(&mut self, message: &Message) {
        if let Some(watch) = self.watched.get_mut(&message.channel())
            && !message.ephemeral()
        {
            watch.unread.push_back((message.clone(), SystemTime::now()));
            watch.changed.notify_waiters();
        }
        if !self.config.lean {
            self.messages.insert(message.id(), message.clone());
            self.history.push(message.clone());
        }
    }

    pub fn violation(&mut self, text: String) {
        if !self.config.lean {
            self.violations.push(text);
        }
    }
}

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        // A failed assertion elsewhere must not hide behind a poisoned lock.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_waiters();
        result
    }

    /// Waits until `look` finds something, looking again at each signal.
    pub async fn expect<T>(
        &self,
        signal: &Notify,
        what: &str,
        look: impl Fn(&State) -> Option<T>,
    ) -> T {
        let found = wait(signal, WAIT_TIMEOUT, || look(&self.lock())).await;
        found.unwrap_or_else(|| self.give_up(what))
    }

    fn give_up(&self, what: &str) -> ! {
        let (sessions, violations) =
            self.update(|state| (state.gateway.connected(), state.violations.clone()));
        panic!(
            "waited {WAIT_TIMEOUT:?} for {what}; {sessions} sessions connected; \
             violations: {violations:#?}"
        )
    }
}

pub(crate) async fn wait<T>(
    signal: &Notify,
    limit: Duration,
    look: impl Fn() -> Option<T>,
) -> Option<T> {
    let watch = async {
        loop {
            // Created before looking, so that a change in between is not missed.
            let signalled = signal.notified();
            if let Some(found) = look() {
                return found;
            }
            signalled.await;
        }
    };
    tokio::time::timeout(limit, watch).await.ok()
}

/// Reads an id or a permission set, sent as a decimal string or as a number.
pub(crate) fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// The items of an optional array.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// An optional string.
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
