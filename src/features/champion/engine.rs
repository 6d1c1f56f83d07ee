//! Finding a night's champions, and claiming the changes of role that follow.

use jiff::{SignedDuration, Timestamp};

use super::store::{self, ChampionRole, RoleChange};
use crate::{
    db::{Db, DbError},
    features::matches::store::{match_row, points},
    game::roles::RoleFault,
    ids::PlaceId,
};

/// How long the changes are left to a process after each sign of life, which is longer than a call takes.
const CLAIM_LIFE: SignedDuration = SignedDuration::from_mins(2);
/// How long changes that Discord could not take wait. The next minute's round then finds them.
const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(50);

/// The changes that a process has claimed in one server.
#[derive(Clone, Debug)]
pub struct Crowning {
    /// Our id for the server.
    pub place: PlaceId,
    /// Its role, as it was chosen.
    pub chosen: ChampionRole,
    /// What is to be changed, in order.
    pub changes: Vec<RoleChange>,
}

/// Crowns the winners of the nights that have ended, and claims the changes that are due. After a night
/// with no winner, the last champions keep the role.
pub async fn claim(
    db: &mut Db,
    place: PlaceId,
    now: Timestamp,
) -> Result<Option<Crowning>, DbError> {
    while let Some(id) = store::take_ended_night(db, place).await? {
        let Some(state) = match_row::load(db, id).await? else {
            continue;
        };
        let winners = state.champions(&points::ranking(db, &state).await?);
        if !winners.is_empty() {
            store::crown(db, place, &winners).await?;
        }
    }
    store::forget_uncrowned(db, place).await?;
    let changes = store::changes(db, place, now).await?;
    let chosen = store::of_place(db, Some(place)).await?;
    let Some(chosen) = chosen.filter(|_| !changes.is_empty()) else {
        return Ok(None);
    };
    store::hold(db, place, now + CLAIM_LIFE).await?;
    Ok(Some(Crowning {
        place,
        chosen,
        changes,
    }))
}

/// Renews a claim before one of its changes is sent. False if that is no longer wanted, as when a moderator
/// has since turned the role off or excluded the member.
pub async fn begin_change(
    db: &mut Db,
    place: PlaceId,
    change: RoleChange,
    now: Timestamp,
) -> Result<bool, DbError> {
    store::hold(db, place, now + CLAIM_LIFE).await?;
    store::begin(db, place, change).await
}

/// Ends a claim, with the faults that it met.
pub async fn settle(
    db: &mut Db,
    crowning: &Crowning,
    faults: &[RoleFault],
    now: Timestamp,
) -> Result<(), DbError> {
    let Crowning { place, chosen, .. } = crowning;
    let is_to_be_retried = faults.contains(&RoleFault::Unreachable);
    // A moderator may have chosen anew meanwhile, and their choice has not been tried.
    let current = store::of_place(db, Some(*place)).await?;
    if current.is_some_and(|it| (it.role, it.moderator) == (chosen.role, chosen.moderator)) {
        let moderator_gone = chosen
            .moderator
            .is_none()
            .then_some(RoleFault::ModeratorGone);
        let is_stuck = !faults.is_empty() && !is_to_be_retried;
        store::save_fault(
            db,
            *place,
            faults.first().copied().or(moderator_gone),
            is_stuck,
        )
        .await?;
    }
    let wait = if is_to_be_retried {
        RETRY_AFTER
    } else {
        SignedDuration::ZERO
    };
    store::hold(db, *place, now + wait).await
}
