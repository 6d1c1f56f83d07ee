//! The end of a round or of a match, and what excluding a member does to one.

use jiff::Timestamp;

use crate::{
    db::{Db, DbError, places},
    features::matches::store::{clocks, entries, match_row, points, results, rounds, teams},
    game::matches::{Ending, Match, Phase, RoundField, RoundOutcome, Step},
    handler::Exclusion,
};

/// Stores how a match's latest round closed, with the points that it gives to its field.
pub async fn save_round(db: &mut Db, state: &Match, field: &RoundField) -> Result<(), DbError> {
    let Some(round) = state.round() else {
        return Ok(());
    };
    rounds::save(db, round).await?;
    if round.outcome() == Some(RoundOutcome::Scored) {
        points::save(db, round.id, &round.points(field)).await?;
    }
    Ok(())
}

/// Closes the open round as of `at`, and stores its points.
pub async fn close_round(
    db: &mut Db,
    state: &mut Match,
    field: &RoundField,
    at: Timestamp,
    now: Timestamp,
) -> Result<(), DbError> {
    state.close_round(field, at, now);
    save_round(db, state, field).await
}

/// When the open round's time ran out, and its field, if that has happened and it has not closed yet.
pub async fn overdue_round(
    db: &mut Db,
    state: &Match,
    now: Timestamp,
) -> Result<Option<(Timestamp, RoundField)>, DbError> {
    let Some(clock) = clocks::load(db, state.header.id).await? else {
        return Ok(None);
    };
    Ok(match state.next_step(clock.attendance, now) {
        Some((at, Step::CloseRound)) if at <= now => Some((at, entries::field(db, state).await?)),
        _ => None,
    })
}

/// Ends a match that has gone untouched for too long. Its open round keeps the answers that it had.
///
/// It ends at the time of its last round, however much later that is noticed.
pub async fn expire(db: &mut Db, state: &mut Match) -> Result<(), DbError> {
    let mut at = state.progress().touched_at;
    let mut ending = Ending::Abandoned;
    match (state.progress().phase, state.round()) {
        // A round that never came back from its pause has not had its time, and gives no points.
        _ if state.is_paused() || state.is_resuming() => {}
        (Phase::Playing, Some(round)) => {
            at = round.deadline;
            let field = entries::field(db, state).await?;
            close_round(db, state, &field, at, at).await?;
        }
        (_, None) => {
            ending = Ending::Lapsed;
            state.mark_page_stale(at);
        }
        _ => {}
    }
    state.end(ending, at);
    conclude(db, state).await
}

/// Stores a match that has just ended, with its results.
pub async fn conclude(db: &mut Db, state: &Match) -> Result<(), DbError> {
    if let Some(round) = state.round() {
        rounds::save(db, round).await?;
    }
    match_row::save(db, state).await?;
    rounds::clear_up(db, state.header.id).await?;
    let ranking = points::ranking(db, state).await?;
    teams::save_final_points(db, state, &ranking).await?;
    let season = places::season_at(db, state.header.place, state.progress().touched_at).await?;
    results::record(db, state, &ranking, season).await
}

/// Takes a member's secrets out of a place's live matches, and says how many open rounds that closed.
/// Their answers and points drop out by themselves, since no field has an excluded member.
pub async fn exclude_member(db: &mut Db, exclusion: &Exclusion<'_>) -> Result<usize, DbError> {
    let now = exclusion.world.now;
    let mut withheld = 0;
    for id in match_row::live_ids(db, Some(exclusion.place), Timestamp::MAX).await? {
        let state = match_row::load(db, id).await?;
        let Some(mut state) = state.filter(|state| !state.is_expired(now)) else {
            continue;
        };
        // A result stays as it was shown, since its points have been given.
        if !matches!(state.progress().phase, Phase::Interval { .. }) {
            state.mark_page_stale(now);
        }
        for &player in &exclusion.players {
            rounds::withdraw(db, id, player).await?;
            if let Some(round) = state.withhold_round_of(player, now) {
                rounds::save(db, round).await?;
                withheld += 1;
            }
        }
        match_row::save(db, &state).await?;
    }
    Ok(withheld)
}
