//! Telling whoever follows a match that a commit has changed it, so that they need not keep reading it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::watch;

use super::{error::DbError, sql::Db};
use crate::{ids::MatchId, lock::lock};

/// The matches that are being watched.
#[derive(Default)]
pub struct MatchChanges {
    watchers: Mutex<HashMap<MatchId, watch::Sender<()>>>,
    /// The matches whose rows have been written since the last commit.
    written: Mutex<Vec<MatchId>>,
}

impl MatchChanges {
    /// A receiver that is marked whenever a match's row may have changed.
    pub fn watch(&self, id: MatchId) -> watch::Receiver<()> {
        lock(&self.watchers).entry(id).or_default().subscribe()
    }

    /// Forgets the matches that nobody watches any more, and says whether any is left.
    pub(super) fn is_watched(&self) -> bool {
        let mut watchers = lock(&self.watchers);
        watchers.retain(|_, watcher| !watcher.is_closed());
        !watchers.is_empty()
    }

    /// Has SQLite report each row of `matches` that a connection writes, so that no job has to.
    pub(super) async fn listen_to(self: &Arc<Self>, db: &mut Db) -> Result<(), DbError> {
        let changes = Arc::clone(self);
        db.lock_handle().await?.set_update_hook(move |row| {
            if row.table == "matches" {
                lock(&changes.written).push(MatchId(row.rowid));
            }
        });
        Ok(())
    }

    /// Tells the watchers of the matches that a commit has just written.
    pub(super) fn announce_written(&self) {
        let watchers = lock(&self.watchers);
        for id in lock(&self.written).drain(..) {
            if let Some(watcher) = watchers.get(&id) {
                watcher.send_replace(());
            }
        }
    }

    /// Tells every watcher, since nothing says which matches another process has written.
    pub(super) fn announce_all(&self) {
        for watcher in lock(&self.watchers).values() {
            watcher.send_replace(());
        }
    }
}
