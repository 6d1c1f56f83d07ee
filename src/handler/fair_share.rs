//! Sharing out reports and heavy work, so that no member or server can keep them from the others.
//!
//! A member has one such request at a time. A server's requests run one after the other, so it has
//! a single place in the line for a connection or a core, however many of its members are waiting.
//!
//! Heavy work is reviews, simulations, pictures and archives. It runs off the async threads, so no guess waits for it.

use std::{
    collections::HashMap,
    io,
    num::NonZero,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use tokio::{
    sync::{Semaphore, SemaphorePermit},
    task::spawn_blocking,
    time::timeout,
};

use super::failure::HandlerResult;
use crate::{
    chat::Refusal,
    ids::{CommunityId, UserId},
    lock::lock,
    quota::{Permit, Quota},
};

/// The most requests that one server has running or waiting, which is enough for a classroom.
pub const PER_COMMUNITY: usize = 40;
/// The most requests of all servers. It is a small part of what the bot holds, so guesses keep the rest.
const IN_ALL: usize = 256;
/// The longest that a request waits behind those of its own server.
const WAIT_TIMEOUT: Duration = Duration::from_secs(60);
const MOST_WORKERS: usize = 4;

/// The members who are waiting for a report or some heavy work, in a line for each server.
pub struct FairShare {
    /// The server of each member who has one running or waiting.
    members: Arc<Mutex<HashMap<UserId, CommunityId>>>,
    running: Quota<CommunityId>,
}

/// A request's place in its server's line. Dropping it lets the next one in.
pub struct Pass {
    members: Arc<Mutex<HashMap<UserId, CommunityId>>>,
    member: Option<UserId>,
    running: Option<Permit<CommunityId>>,
}

impl FairShare {
    /// Lines in which nobody is waiting.
    pub fn new() -> Self {
        Self {
            members: Arc::default(),
            running: Quota::new(1, IN_ALL),
        }
    }

    /// Waits until a request is at the front of its server's line.
    pub async fn admit(&self, member: UserId, community: CommunityId) -> Result<Pass, Refusal> {
        // The pass exists before the wait, so that a request that gives up leaves the line.
        let mut pass = self.join(member, community)?;
        let reached = timeout(WAIT_TIMEOUT, self.running.take(community)).await;
        pass.running = Some(reached.map_err(|_| Refusal::Crowded)?);
        Ok(pass)
    }

    /// Waits at the back of a server's line, for work that no member has asked for.
    pub async fn admit_for(&self, community: CommunityId) -> Pass {
        Pass {
            members: Arc::clone(&self.members),
            member: None,
            running: Some(self.running.take(community).await),
        }
    }

    fn join(&self, member: UserId, community: CommunityId) -> Result<Pass, Refusal> {
        let mut members = lock(&self.members);
        if members.contains_key(&member) {
            return Err(Refusal::OneAtATime);
        }
        let ahead = members.values().filter(|&&it| it == community).count();
        // Half of the places are kept for servers that have none, so a few full lines shut nobody out.
        let most_in_all = if ahead == 0 { IN_ALL } else { IN_ALL / 2 };
        if ahead >= PER_COMMUNITY || members.len() >= most_in_all {
            return Err(Refusal::Crowded);
        }
        members.insert(member, community);
        Ok(Pass {
            members: Arc::clone(&self.members),
            member: Some(member),
            running: None,
        })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        if let Some(member) = self.member {
            lock(&self.members).remove(&member);
        }
    }
}

/// The cores that heavy work may use.
pub struct HeavyPool {
    running: Semaphore,
}

impl HeavyPool {
    /// A pool that leaves a core for the guesses.
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers = (cores - 1).clamp(1, MOST_WORKERS);
        Self {
            running: Semaphore::new(workers),
        }
    }

    /// Waits for a core. The pass shows that the wait is a fair one.
    pub async fn worker(&self, _pass: &Pass) -> Result<Worker<'_>, Refusal> {
        let core = self.running.acquire().await.map_err(|_| Refusal::Crowded)?;
        Ok(Worker { _core: core })
    }
}

/// The right to use one core.
pub struct Worker<'a> {
    _core: SemaphorePermit<'a>,
}

impl Worker<'_> {
    /// Runs some work off the async threads.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> HandlerResult<T> {
        let output = spawn_blocking(work).await;
        // The join error would quote the panic, which may quote a secret.
        Ok(output.map_err(|_| io::Error::other("heavy work panicked"))?)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn full_lines_leave_room_for_other_servers_and_nothing_once_they_are_over() {
        let share = FairShare::new();
        let mut members = (1..).map(UserId);
        let mut held = Vec::new();
        let mut waiting = Vec::new();
        let mut refused = Vec::new();
        for community in (1..=10).map(CommunityId) {
            for member in members.by_ref().take(100) {
                let mut request = Box::pin(share.admit(member, community));
                match (&mut request).now_or_never() {
                    Some(Ok(pass)) => held.push(pass),
                    Some(Err(_)) => refused.push(community),
                    None => waiting.push(request),
                }
            }
        }
        assert_eq!(held.len(), 10, "each server runs one");
        assert_eq!(
            refused.iter().filter(|it| it.0 == 1).count(),
            100 - PER_COMMUNITY
        );
        assert!(held.len() + waiting.len() < IN_ALL);

        drop((held, waiting));
        assert!(lock(&share.members).is_empty());
    }
}
