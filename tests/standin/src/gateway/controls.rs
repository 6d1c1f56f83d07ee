//! What a test can do to the gateway, and learn from it.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Delivery, Identify, Out};
use crate::Discord;

impl Discord {
    /// Cuts every session's socket with no close frame. Events wait for a resume.
    pub fn drop_sockets(&self) {
        self.interrupt(Out::Drop, true);
    }

    /// Sends op 7 to every session. Events wait for a resume.
    pub fn request_reconnect(&self) {
        self.interrupt(control(7, Value::Null), true);
    }

    /// Sends op 9 to every session, and ends them unless they are `resumable`.
    pub fn invalidate_sessions(&self, resumable: bool) {
        self.interrupt(control(9, resumable.into()), resumable);
    }

    /// Invalidates the sessions, on sockets that then neither hear nor say anything more, and never
    /// close.
    pub fn invalidate_sessions_and_go_deaf(&self, resumable: bool) {
        for session in self.shared.lock().gateway.live() {
            session.send(control(9, resumable.into()));
        }
        self.interrupt(Out::GoDeaf, resumable);
    }

    /// Closes one shard's socket with a code. Its events wait for a resume.
    pub fn close_shard(&self, shard: u64, code: u16) {
        self.shared.update(|state| {
            let sessions = state.gateway.sessions.iter_mut();
            for session in sessions.filter(|session| session.shard[0] == shard) {
                session.send(Out::Close(Some(code)));
                session.socket = None;
            }
        });
    }

    /// Closes every session's socket with a code, and ends the sessions if that code does.
    pub fn close_sockets(&self, code: u16) {
        self.interrupt(
            Out::Close(Some(code)),
            !matches!(code, 1000 | 1001 | 4004 | 4007 | 4009..=4014),
        );
    }

    /// Closes every session's socket with a frame that has no code. Events wait for a resume.
    pub fn close_sockets_with_no_code(&self) {
        self.interrupt(Out::Close(None), true);
    }

    /// Sends every session a close frame, and leaves the connection under it open for ever.
    pub fn close_sockets_and_go_deaf(&self, code: Option<u16>) {
        self.interrupt(Out::CloseAndGoDeaf(code), true);
    }

    /// Closes every future connection with this code before any greeting, or stops doing so.
    pub fn close_connections(&self, code: Option<u16>) {
        self.shared.lock().gateway.close_connections = code;
    }

    /// Answers every future resume with this close code, or stops doing so.
    pub fn close_resumes(&self, code: Option<u16>) {
        self.shared.lock().gateway.close_resumes = code;
    }

    /// Answers every future identify with this close code, or stops doing so.
    pub fn close_identifies(&self, code: Option<u16>) {
        self.shared.lock().gateway.close_identifies = code;
    }

    /// Answers new gateway connections with 503, or stops doing so. REST is unaffected.
    pub fn refuse_connections(&self, refuse: bool) {
        self.shared.lock().gateway.refusing = refuse;
    }

    /// Leaves new gateway connections without any answer, as a stuck proxy would, or stops doing
    /// so.
    pub fn hang_connections(&self, hang: bool) {
        self.shared.lock().gateway.hanging = hang;
    }

    /// Leaves so many identifies, which go back to 1000 this long after the next one.
    pub fn set_identify_budget(&self, left: u64, reset_after: Duration) {
        let mut state = self.shared.lock();
        state.config.identifies_left = left;
        state.config.identifies_reset_after = reset_after;
        state.gateway.budget_start = None;
    }

    /// Stops acknowledging heartbeats, or starts again.
    pub fn ignore_heartbeats(&self, ignore: bool) {
        self.shared.lock().gateway.ignoring_heartbeats = ignore;
    }

    /// Chooses who gets an event when several sessions hold its shard.
    pub fn set_delivery(&self, delivery: Delivery) {
        self.shared.lock().gateway.delivery = delivery;
    }

    /// Sends any event as it is, to the shard of its `guild_id`. The bot cannot answer it.
    pub fn dispatch(&self, name: &str, data: &Value) {
        let guild = crate::state::number(&data["guild_id"]);
        self.shared
            .lock()
            .gateway
            .dispatch(guild, name, &data.to_string(), self.shared.lean);
    }

    /// Sends any text as a frame to every connected session.
    pub fn send_frame(&self, frame: &str) {
        self.shared
            .lock()
            .gateway
            .live()
            .for_each(|session| session.send(Out::Text(frame.into())));
    }

    /// Every identify so far, refused ones included.
    pub fn identifies(&self) -> Vec<Identify> {
        self.shared.lock().gateway.identifies.clone()
    }

    /// How many resumes succeeded.
    pub fn resumes(&self) -> usize {
        self.shared.lock().gateway.resumes
    }

    /// How many sessions began on a connection whose frames are compressed.
    pub fn compressed_sessions(&self) -> usize {
        self.shared.lock().gateway.compressed_sessions
    }

    /// How many sessions are connected.
    pub fn sessions(&self) -> usize {
        self.shared.lock().gateway.connected()
    }

    /// How many connections were attempted, refused ones included.
    pub fn connections(&self) -> usize {
        self.shared.lock().gateway.connections
    }

    /// The codes with which the bot closed its sockets.
    pub fn close_codes(&self) -> Vec<u16> {
        self.shared.lock().gateway.close_codes.clone()
    }

    /// Waits until exactly `count` sessions are connected.
    pub async fn wait_for_sessions(&self, count: usize) {
        self.until(&format!("{count} sessions"), |state| {
            state.gateway.connected() == count
        })
        .await;
    }

    /// Waits for at least `count` identifies since the start.
    pub async fn wait_for_identifies(&self, count: usize) {
        self.until(&format!("{count} identifies"), |state| {
            state.gateway.identifies.len() >= count
        })
        .await;
    }

    /// Waits for at least `count` resumes since the start.
    pub async fn wait_for_resumes(&self, count: usize) {
        self.until(&format!("{count} resumes"), |state| {
            state.gateway.resumes >= count
        })
        .await;
    }

    /// Waits for at least `count` connection attempts since the start.
    pub async fn wait_for_connections(&self, count: usize) {
        self.until(&format!("{count} connections"), |state| {
            state.gateway.connections >= count
        })
        .await;
    }

    /// Waits for at least `count` heartbeats since the start.
    pub async fn wait_for_heartbeats(&self, count: usize) {
        self.until(&format!("{count} heartbeats"), |state| {
            state.gateway.heartbeats >= count
        })
        .await;
    }

    /// Detaches sessions at once, so that the test's next event is certain to miss the old socket.
    fn interrupt(&self, out: Out, resumable: bool) {
        self.shared.update(|state| {
            for session in &mut state.gateway.sessions {
                session.send(out.clone());
                session.socket = None;
            }
            state.gateway.sessions.retain(|_| resumable);
        });
    }
}

fn control(op: u8, data: Value) -> Out {
    Out::Text(
        json!({"t": null, "s": null, "op": op, "d": data})
            .to_string()
            .into(),
    )
}
