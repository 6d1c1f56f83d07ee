//! Giving the champions their role and taking it from the last ones, when a night ends and each minute.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{client::Priority, roles::RoleClient};
use crate::{
    db::{DbError, Ticket},
    features::champion::{
        engine::{self, Crowning},
        store::{self, RoleChange},
    },
    game::roles::RoleFault,
    handler::{Context, RoleChoice},
    ids::PlaceId,
    text::{Language, tr},
};

/// The most servers whose roles one round changes at once. Each takes about one change a second.
const IN_FLIGHT: usize = 15;
/// Rounds overlap, so that a large team in one server does not hold up the next server's winner.
const ROUNDS_AT_ONCE: usize = 4;
const PERIOD: Duration = Duration::from_mins(1);

/// Changes the champions' roles in every server.
pub struct Crowner {
    /// The database, the clock and the rest of what handlers use.
    pub context: Arc<Context>,
    /// The client that changes the roles.
    pub roles: RoleClient,
    /// Once this is cancelled, no more changes are made.
    pub stopping: CancellationToken,
}

impl Crowner {
    /// Lets handlers have a moderator's choice checked.
    pub fn connect(&self) {
        let roles = self.roles.clone();
        self.context.roles.connect(Box::new(move |choice| {
            let roles = roles.clone();
            Box::pin(async move { roles.check(choice, Priority::Answer).await })
        }));
    }

    /// Makes a round now, and then whenever there may be something to do, until it is stopped.
    pub async fn run(self) {
        let news =
            stream::repeat(()).then(|()| timeout(PERIOD, self.context.roles.changed.notified()));
        stream::once(async {})
            .chain(news.map(drop))
            .take_until(self.stopping.cancelled())
            .for_each_concurrent(ROUNDS_AT_ONCE, |()| self.round())
            .await;
    }

    /// Makes the changes that are due.
    pub(super) async fn round(&self) {
        let places = self.due().await.inspect_err(|error| self.warn(error));
        stream::iter(places.unwrap_or_default())
            .take_until(self.stopping.cancelled())
            .for_each_concurrent(IN_FLIGHT, async |place| {
                if let Err(error) = self.crown(place).await {
                    self.warn(&error);
                }
            })
            .await;
    }

    async fn due(&self) -> Result<Vec<PlaceId>, DbError> {
        store::due(&mut *self.context.lookup().await?, self.context.now()).await
    }

    fn warn(&self, error: &DbError) {
        self.context.database.note(error);
        tracing::warn!(%error, "the champions' roles are waiting for the database");
    }

    async fn crown(&self, place: PlaceId) -> Result<(), DbError> {
        let (database, now) = (&self.context.database, self.context.now());
        let claimed = database.write(Ticket::background(), (), move |db, ()| {
            Box::pin(engine::claim(db, place, now))
        });
        let Some(crowning) = claimed.await? else {
            return Ok(());
        };
        // A fault with one role, or with giving it, is no reason not to take another back.
        let mut faults = Vec::new();
        for changes in crowning
            .changes
            .chunk_by(|a, b| (a.role, a.is_owed) == (b.role, b.is_owed))
        {
            let changed = self
                .stopping
                .run_until_cancelled(self.change_all(&crowning, changes));
            faults.extend(changed.await.unwrap_or(Ok(Some(RoleFault::Unreachable)))?);
        }
        for fault in &faults {
            let (server, fault) = (crowning.chosen.server.0, fault.into_str());
            tracing::warn!(server, %fault, "a champion's role was not given or taken back");
        }

        let (now, has_an_erasure) = (
            self.context.now(),
            crowning.changes.iter().any(|it| it.is_erased),
        );
        let settled = database.write(
            Ticket::background(),
            (crowning, faults),
            move |db, (crowning, faults)| Box::pin(engine::settle(db, crowning, faults, now)),
        );
        settled.await?;
        if has_an_erasure {
            self.context.sweep_soon();
        }
        Ok(())
    }

    /// Makes some changes of one kind, as far as the first fault.
    async fn change_all(
        &self,
        crowning: &Crowning,
        changes: &[RoleChange],
    ) -> Result<Option<RoleFault>, DbError> {
        let Crowning { place, chosen, .. } = crowning;
        let is_giving = changes.iter().any(|it| it.is_owed);
        if is_giving && let Err(fault) = self.check(crowning).await {
            return Ok(Some(fault));
        }
        let change = if is_giving { "given" } else { "taken" };
        let reason = tr!(Language::of(&chosen.language), "role-reason", change);
        let database = &self.context.database;
        for &change in changes {
            let (ticket, now) = (Ticket::background(), self.context.now());
            let begun = database.write(ticket, *place, move |db, &place| {
                Box::pin(engine::begin_change(db, place, change, now))
            });
            if !begun.await? {
                continue;
            }
            let wait = match self.roles.change(chosen.server, change, &reason).await {
                Ok(wait) => wait,
                // A member who has deleted their data is forgotten whatever came of it.
                Err(_) if change.is_erased => Duration::ZERO,
                Err(fault) => return Ok(Some(fault)),
            };
            let finished = database.write(Ticket::background(), *place, move |db, &place| {
                Box::pin(store::finish(db, place, change))
            });
            finished.await?;
            sleep(wait).await;
        }
        Ok(None)
    }

    /// The role, or the moderator's rank, may have changed since it was chosen.
    async fn check(&self, Crowning { chosen, .. }: &Crowning) -> Result<(), RoleFault> {
        let choice = RoleChoice {
            server: chosen.server,
            moderator: chosen.moderator.ok_or(RoleFault::ModeratorGone)?,
            role: chosen.role,
        };
        self.roles.check(choice, Priority::Background).await
    }
}
