//! Gateway sessions, and which of them gets an event.

mod compression;
mod controls;
mod socket;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use crate::state::{items, number};
use crate::{APPLICATION_ID, Config, intent};
pub(crate) use socket::connect;

/// How many events a lean session keeps for a resume.
const LEAN_BACKLOG: usize = 256;

/// Who gets an event when several sessions hold its shard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Delivery {
    /// Every one, as on Discord.
    #[default]
    All,
    /// Each session gets an event in turn.
    RoundRobin,
}

/// An attempt to start a session.
#[derive(Clone, Copy, Debug)]
pub struct Identify {
    /// The intents asked for.
    pub intents: Option<u64>,
    /// The shard's id and the shard count.
    pub shard: [u64; 2],
    /// When it arrived.
    pub at: Instant,
}

/// An order to a socket's task.
#[derive(Clone)]
enum Out {
    Text(Utf8Bytes),
    /// Sends a close frame with this code.
    Close(Option<u16>),
    /// Sends a close frame, but the connection under it is never closed.
    CloseAndGoDeaf(Option<u16>),
    Drop,
    /// Keeps the socket open, and never reads or writes it again.
    GoDeaf,
}

struct Session {
    id: String,
    shard: [u64; 2],
    intents: u64,
    sequence: u64,
    backlog: VecDeque<(u64, Utf8Bytes)>,
    socket: Option<UnboundedSender<Out>>,
}

#[derive(Default)]
pub(crate) struct Gateway {
    /// The sessions that are connected or can be resumed, oldest first.
    sessions: Vec<Session>,
    identifies: Vec<Identify>,
    last_login: Option<Instant>,
    budget_start: Option<Instant>,
    connections: usize,
    resumes: usize,
    compressed_sessions: usize,
    heartbeats: usize,
    close_codes: Vec<u16>,
    delivery: Delivery,
    turn: usize,
    close_connections: Option<u16>,
    close_identifies: Option<u16>,
    close_resumes: Option<u16>,
    refusing: bool,
    hanging: bool,
    ignoring_heartbeats: bool,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &str, lean: bool) {
        self.sequence += 1;
        let frame = Utf8Bytes::from(format!(
            r#"{{"t":"{name}","s":{},"op":0,"d":{data}}}"#,
            self.sequence
        ));
        if lean && self.backlog.len() >= LEAN_BACKLOG {
            self.backlog.pop_front();
        }
        if !matches!(name, "READY" | "RESUMED") {
            self.backlog.push_back((self.sequence, frame.clone()));
        }
        self.send(Out::Text(frame));
    }

    fn send(&self, out: Out) {
        if let Some(socket) = &self.socket {
            // A socket that just died is the same as a lost frame.
            let _ = socket.send(out);
        }
    }
}

impl Gateway {
    pub fn connected(&self) -> usize {
        self.live().count()
    }

    /// Whether every shard has a connected session.
    pub fn complete(&self) -> bool {
        let held = |shard| self.live().any(|session| session.shard == shard);
        self.live()
            .any(|session| (0..session.shard[1]).all(|id| held([id, session.shard[1]])))
    }

    /// Sends an event to its shard, and returns how many connected sessions got it.
    /// With none connected, it waits in the sessions that can still be resumed.
    pub fn dispatch(&mut self, guild: Option<u64>, name: &str, data: &str, lean: bool) -> usize {
        let (sessions, reached) = self.recipients(guild);
        for session in sessions {
            session.dispatch(name, data, lean);
        }
        reached
    }

    /// Sends an event about a message to the sessions that asked for such. Those that did not ask
    /// for its content get none, unless it is in a DM, mentions the bot or is the bot's.
    pub fn dispatch_message(&mut self, name: &str, message: &Value, lean: bool) {
        let guild = number(&message["guild_id"]);
        let is_the_bot = |user: &Value| number(&user["id"]) == Some(APPLICATION_ID);
        let is_open = guild.is_none()
            || is_the_bot(&message["author"])
            || items(&message["mentions"]).iter().any(is_the_bot);
        let needed = match guild {
            Some(_) => intent::GUILD_MESSAGES,
            None => intent::DIRECT_MESSAGES,
        };
        let (sessions, _) = self.recipients(guild);
        for session in sessions.into_iter().filter(|it| it.intents & needed != 0) {
            if is_open || session.intents & intent::MESSAGE_CONTENT != 0 {
                session.dispatch(name, &message.to_string(), lean);
                continue;
            }
            let mut blank = message.clone();
            blank["content"] = "".into();
            for list in ["embeds", "attachments", "components"] {
                blank[list] = json!([]);
            }
            session.dispatch(name, &blank.to_string(), lean);
        }
    }

    /// The sessions that get a guild's next event, and how many of them are connected.
    fn recipients(&mut self, guild: Option<u64>) -> (Vec<&mut Session>, usize) {
        let holds = |session: &&mut Session| {
            (guild.unwrap_or(0) >> 22) % session.shard[1] == session.shard[0]
        };
        let (mut live, away): (Vec<_>, Vec<_>) = self
            .sessions
            .iter_mut()
            .filter(holds)
            .partition(|session| session.socket.is_some());
        if self.delivery == Delivery::RoundRobin && !live.is_empty() {
            live = vec![live.swap_remove(self.turn % live.len())];
            self.turn += 1;
        }
        let reached = live.len();
        (if reached > 0 { live } else { away }, reached)
    }

    /// Resets the identify budget if its time has come, and returns the time to the next reset.
    pub fn refill(&mut self, config: &mut Config) -> Duration {
        let start = self.budget_start.get_or_insert_with(Instant::now);
        if start.elapsed() >= config.identifies_reset_after {
            *start = Instant::now();
            config.identifies_left = 1000;
            config.identifies_reset_after = Config::default().identifies_reset_after;
        }
        config
            .identifies_reset_after
            .saturating_sub(start.elapsed())
    }

    fn live(&self) -> impl Iterator<Item = &Session> {
        self.sessions
            .iter()
            .filter(|session| session.socket.is_some())
    }
}
