//! One WebSocket connection: hello, identify or resume, heartbeats, close.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{Identify, Out, Session, compression};
use crate::message::bot_user;
use crate::state::{Shared, State, text};
use crate::{APPLICATION_ID, TOKEN, intent};

/// Members and presences, which the app has not been granted.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8;

/// A close code and its reason.
type Closed = (u16, &'static str);

struct Connection {
    shared: Arc<Shared>,
    out: UnboundedSender<Out>,
    session: Option<String>,
    is_compressed: bool,
}

pub(crate) async fn connect(
    extract::State(shared): extract::State<Arc<Shared>>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let (refused, hung) = shared.update(|state| {
        state.gateway.connections += 1;
        (state.down || state.gateway.refusing, state.gateway.hanging)
    });
    if hung {
        return std::future::pending().await;
    }
    if refused {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    // The default buffer of 128 KiB is zeroed at each attempt to read, which dominates a benchmark.
    upgrade
        .read_buffer_size(4096)
        .on_upgrade(move |socket| run(shared, socket, uri))
}

async fn run(shared: Arc<Shared>, mut socket: WebSocket, uri: Uri) {
    let query = uri.query().unwrap_or_default();
    let versioned = query.split('&').any(|pair| pair == "v=10");
    let (out, mut orders) = unbounded_channel();
    let mut connection = Connection {
        shared: shared.clone(),
        out,
        session: None,
        is_compressed: false,
    };
    shared.update(|state| {
        if let Some(code) = state.gateway.close_connections {
            let _ = connection.out.send(Out::Close(Some(code)));
        } else if versioned {
            let interval = state.config.heartbeat_interval.as_millis() as u64;
            connection.send(10, json!({"heartbeat_interval": interval}));
        } else {
            connection.refuse(state, (4012, "Invalid API version"));
        }
    });
    let mut bot_close_code = None;
    loop {
        tokio::select! {
            biased;
            order = orders.recv() => match order {
                Some(Out::Text(frame)) => {
                    let frame = compression::frame(frame, connection.is_compressed);
                    if socket.send(frame).await.is_err() {
                        break;
                    }
                }
                Some(Out::Close(code)) => {
                    send_close(&mut socket, code).await;
                    break;
                }
                Some(Out::CloseAndGoDeaf(code)) => {
                    send_close(&mut socket, code).await;
                    return std::future::pending().await;
                }
                Some(Out::GoDeaf) => return std::future::pending().await,
                Some(Out::Drop) | None => {
                    return shared.update(|state| connection.leave(state, None));
                }
            },
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(frame))) => shared.update(|state| {
                    if let Err(closed) = connection.receive(state, &frame) {
                        connection.refuse(state, closed);
                    }
                }),
                Some(Ok(Message::Close(frame))) => {
                    bot_close_code = Some(frame.map_or(1005, |frame| frame.code));
                    break;
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }
    shared.update(|state| connection.leave(state, bot_close_code));
    // Closing with unread data would reset the connection, and the bot could miss the close code.
    let drain = async { while let Some(Ok(_)) = socket.recv().await {} };
    let _ = tokio::time::timeout(Duration::from_secs(1), drain).await;
}

async fn send_close(socket: &mut WebSocket, code: Option<u16>) {
    let reason = "".into();
    let frame = code.map(|code| CloseFrame { code, reason });
    let _ = socket.send(Message::Close(frame)).await;
}

impl Connection {
    fn send(&self, op: u8, data: Value) {
        let _ = self.out.send(Out::Text(
            json!({"t": null, "s": null, "op": op, "d": data})
                .to_string()
                .into(),
        ));
    }

    fn refuse(&self, state: &mut State, (code, reason): Closed) {
        state.violation(format!("gateway: closed with {code}, {reason}"));
        let _ = self.out.send(Out::Close(Some(code)));
    }

    fn receive(&mut self, state: &mut State, frame: &str) -> Result<(), Closed> {
        let payload = serde_json::from_str::<Value>(frame)
            .ok()
            .filter(|_| frame.len() <= 4096);
        let payload = payload.ok_or((4002, "Decode error"))?;
        // A session ended by op 9 leaves its socket free to identify again.
        self.session.take_if(|id| {
            state
                .gateway
                .sessions
                .iter()
                .all(|session| session.id != *id)
        });
        match (payload["op"].as_u64(), self.session.is_some()) {
            (Some(1), _) => {
                state.gateway.heartbeats += 1;
                if !state.gateway.ignoring_heartbeats {
                    self.send(11, Value::Null);
                }
                Ok(())
            }
            (Some(2), false) => self.identify(state, &payload["d"]),
            (Some(6), _) => self.resume(state, &payload["d"]),
            (Some(2), true) => Err((4005, "Already authenticated")),
            (Some(3 | 4 | 8), true) => Ok(()),
            (Some(3 | 4 | 8), false) => Err((4003, "Not authenticated")),
            _ => Err((4001, "Unknown opcode")),
        }
    }

    fn identify(&mut self, state: &mut State, data: &Value) -> Result<(), Closed> {
        let shard = [
            data["shard"][0].as_u64().unwrap_or(0),
            data["shard"][1].as_u64().unwrap_or(1),
        ];
        let intents = data["intents"].as_u64();
        state.gateway.identifies.push(Identify {
            intents,
            shard,
            at: Instant::now(),
        });
        authenticate(data)?;
        state.gateway.refill(&mut state.config);
        let left = state.config.identifies_left.checked_sub(1);
        state.config.identifies_left =
            left.ok_or((4004, "No identifies left: the token would be reset"))?;
        if let Some(code) = state.gateway.close_identifies {
            let _ = self.out.send(Out::Close(Some(code)));
            return Ok(());
        }
        let mut disallowed = PRIVILEGED_INTENTS;
        if !state.config.message_content {
            disallowed |= intent::MESSAGE_CONTENT;
        }
        match intents {
            None => return Err((4013, "Invalid intents")),
            Some(intents) if intents & disallowed != 0 => {
                return Err((4014, "Disallowed intents"));
            }
            _ if shard[0] >= shard[1] => return Err((4010, "Invalid shard")),
            _ => {}
        }
        let hasty = state
            .gateway
            .last_login
            .is_some_and(|last| last.elapsed() < Duration::from_secs(5));
        if hasty && state.config.pace_identifies {
            state.violation("gateway: two identifies within 5 s".into());
            self.send(9, false.into());
            return Ok(());
        }
        state.gateway.last_login = Some(Instant::now());
        self.is_compressed = data["compress"] == true;
        if self.is_compressed {
            state.gateway.compressed_sessions += 1;
        }

        let id = format!("{:032x}", state.next_id());
        let guilds = state
            .config
            .guilds
            .iter()
            .filter(|guild| (*guild >> 22) % shard[1] == shard[0]);
        let guilds: Value = guilds
            .map(|id| json!({"id": id.to_string(), "unavailable": true}))
            .collect();
        let mut ready = state.config.ready.clone().unwrap_or_else(|| {
            json!({
                "v": 10, "user": bot_user(), "shard": shard, "guilds": guilds,
                "application": {"id": APPLICATION_ID.to_string(), "flags": 0},
            })
        });
        ready["session_id"] = id.as_str().into();
        ready["resume_gateway_url"] = format!("ws://{}/resume", self.shared.address).into();
        self.session = Some(id.clone());
        let mut session = Session {
            id,
            shard,
            intents: intents.unwrap_or_default(),
            sequence: 0,
            backlog: VecDeque::new(),
            socket: Some(self.out.clone()),
        };
        session.dispatch("READY", &ready.to_string(), self.shared.lean);
        state.gateway.sessions.push(session);
        Ok(())
    }

    fn resume(&mut self, state: &mut State, data: &Value) -> Result<(), Closed> {
        authenticate(data)?;
        if let Some(code) = state.gateway.close_resumes {
            let _ = self.out.send(Out::Close(Some(code)));
            return Ok(());
        }
        let Some(session) = state
            .gateway
            .sessions
            .iter_mut()
            .find(|each| data["session_id"] == each.id)
        else {
            self.send(9, false.into());
            return Ok(());
        };
        let seen = data["seq"]
            .as_u64()
            .filter(|seen| *seen <= session.sequence)
            .ok_or((4007, "Invalid seq"))?;
        if let Some(old) = session
            .socket
            .replace(self.out.clone())
            .filter(|old| !old.same_channel(&self.out))
        {
            let _ = old.send(Out::Drop);
        }
        for (_, frame) in session
            .backlog
            .iter()
            .filter(|(sequence, _)| *sequence > seen)
        {
            session.send(Out::Text(frame.clone()));
        }
        session.dispatch("RESUMED", "{}", self.shared.lean);
        self.session = Some(session.id.clone());
        state.gateway.resumes += 1;
        Ok(())
    }

    fn leave(&self, state: &mut State, bot_close_code: Option<u16>) {
        state.gateway.close_codes.extend(bot_close_code);
        state.gateway.sessions.retain_mut(|session| {
            let ours = session
                .socket
                .take_if(|socket| socket.same_channel(&self.out))
                .is_some();
            !(ours && matches!(bot_close_code, Some(1000 | 1001)))
        });
    }
}

fn authenticate(data: &Value) -> Result<(), Closed> {
    let token = text(&data["token"]);
    if token.strip_prefix("Bot ").unwrap_or(token) == TOKEN {
        Ok(())
    } else {
        Err((4004, "Authentication failed"))
    }
}
