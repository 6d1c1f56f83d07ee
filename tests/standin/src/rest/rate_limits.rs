//! The limits on calls to channels: 50 a second in all, a bucket for each channel's posts, and a
//! ration for each channel's follow-ups. A guild has a bucket for the changes to its members' roles.

use std::time::{Duration, Instant};

use axum::http::HeaderValue;
use axum::response::Response;

use crate::state::State;
use crate::{Fault, Route};

const CALLS_PER_SECOND: usize = 50;
const SECOND: Duration = Duration::from_secs(1);
/// Discord does not document this one. Its issue tracker does, and says that private ones count.
const FOLLOW_UPS_PER_MINUTE: usize = 30;
const MINUTE: Duration = Duration::from_secs(60);
/// Discord does not document this one either.
const ROLE_CHANGES: (usize, Duration) = (10, Duration::from_secs(10));

/// Counts a follow-up against its interaction's channel, or returns its 429.
pub(super) fn count_follow_up(state: &mut State, interaction: u64) -> Option<Fault> {
    let exchange = state.exchanges.get(&interaction);
    let channel = exchange.filter(|_| !state.config.lean)?.origin.channel;
    let recent = state.channels.follow_ups.entry(channel).or_default();
    recent.retain(|at| at.elapsed() < MINUTE);
    if recent.len() < FOLLOW_UPS_PER_MINUTE {
        recent.push_back(Instant::now());
        return None;
    }
    let wait = MINUTE.saturating_sub(recent[0].elapsed());
    state.violation(format!("channel {channel} had no follow-up left"));
    Some(Fault::RateLimit(wait))
}

/// Counts a call, or returns its 429. Either limit can be foreseen, so passing it is a violation.
pub(super) fn count(state: &mut State, route: Route, channel: u64) -> Option<Fault> {
    let calls = &mut state.channels.last_calls;
    calls.retain(|at| at.elapsed() < SECOND);
    if calls.len() >= CALLS_PER_SECOND {
        state.violation(format!("over {CALLS_PER_SECOND} calls in a second"));
        return Some(Fault::GlobalRateLimit(SECOND));
    }
    calls.push_back(Instant::now());

    let limit = state
        .config
        .channel_limit
        .filter(|_| route == Route::Post)?;
    let bucket = state.channels.buckets.entry(channel);
    let wait = take_from(bucket.or_insert((Instant::now(), 0)), limit)?;
    state.violation(format!("channel {channel} had no post left"));
    Some(Fault::RateLimit(wait))
}

/// Counts a change to a member's roles, or returns its 429.
pub(super) fn count_role_change(state: &mut State) -> Option<Fault> {
    let bucket = state.guild.bucket.get_or_insert((Instant::now(), 0));
    let wait = take_from(bucket, ROLE_CHANGES)?;
    state.violation("the guild had no change of roles left".to_owned());
    Some(Fault::RateLimit(wait))
}

/// Counts a call in a bucket, or says how long it must wait.
fn take_from(
    bucket: &mut (Instant, usize),
    (limit, window): (usize, Duration),
) -> Option<Duration> {
    if bucket.0.elapsed() >= window {
        *bucket = (Instant::now(), 0);
    }
    if bucket.1 == limit {
        return Some(window.saturating_sub(bucket.0.elapsed()));
    }
    bucket.1 += 1;
    None
}

/// Tells the bot how a channel's bucket stands after a post.
pub(super) fn announce(state: &State, channel: u64, response: &mut Response) {
    let bucket = state.channels.buckets.get(&channel);
    if let Some((limit, bucket)) = state.config.channel_limit.zip(bucket) {
        add_headers(limit, *bucket, response);
    }
}

/// The same for the guild's bucket, after a change of roles.
pub(super) fn announce_role_changes(state: &State, response: &mut Response) {
    if let Some(bucket) = state.guild.bucket {
        add_headers(ROLE_CHANGES, bucket, response);
    }
}

fn add_headers(
    (limit, window): (usize, Duration),
    (since, calls): (Instant, usize),
    response: &mut Response,
) {
    let reset_after = window.saturating_sub(since.elapsed()).as_secs_f64();
    for (name, value) in [
        ("x-ratelimit-limit", limit.to_string()),
        ("x-ratelimit-remaining", (limit - calls).to_string()),
        ("x-ratelimit-reset-after", format!("{reset_after:.3}")),
    ] {
        let value = HeaderValue::try_from(value).expect("an ASCII header");
        response.headers_mut().entry(name).or_insert(value);
    }
}
