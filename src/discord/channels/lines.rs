//! A waiting line for each channel, so that its messages are dealt with in the order they came.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex},
};

use serenity::all::ChannelId;
use tokio::sync::oneshot;

use crate::lock::lock;

/// The most that may wait in one channel's line, so that it leaves room for the others.
const LONGEST: usize = 100;

/// The lines that have somebody in them.
#[derive(Clone, Default)]
pub struct Lines(Arc<Mutex<HashMap<ChannelId, Line>>>);

#[derive(Default)]
struct Line {
    length: usize,
    /// Resolves when the last to have joined leaves.
    last: Option<oneshot::Receiver<()>>,
}

/// A place in a line. Dropping it lets the next one go, so it must first reach the front.
pub struct Spot {
    lines: Lines,
    channel: ChannelId,
    ahead: Option<oneshot::Receiver<()>>,
    _leaves: oneshot::Sender<()>,
}

impl Lines {
    /// Joins the end of a channel's line, unless it is full.
    pub fn join(&self, channel: ChannelId) -> Option<Spot> {
        let mut lines = lock(&self.0);
        let line = lines.entry(channel).or_default();
        if line.length == LONGEST {
            return None;
        }
        line.length += 1;
        let (leaves, has_left) = oneshot::channel();
        Some(Spot {
            lines: self.clone(),
            channel,
            ahead: line.last.replace(has_left),
            _leaves: leaves,
        })
    }
}

impl Spot {
    /// Waits until all those ahead have left.
    pub async fn reach_front(&mut self) {
        if let Some(ahead) = &mut self.ahead {
            // Nothing is ever sent: the wait ends when the sender is dropped.
            let _ = ahead.await;
        }
        self.ahead = None;
    }
}

impl Drop for Spot {
    fn drop(&mut self) {
        let mut lines = lock(&self.lines.0);
        if let Entry::Occupied(mut line) = lines.entry(self.channel) {
            line.get_mut().length -= 1;
            if line.get().length == 0 {
                line.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn each_waits_for_those_ahead_in_its_own_channel_and_an_empty_line_is_forgotten() {
        let lines = Lines::default();
        let join = |channel| lines.join(ChannelId::new(channel));
        let is_in_front = |spot: &mut Spot| spot.reach_front().now_or_never().is_some();
        let mut spots: Vec<Spot> = std::iter::from_fn(|| join(1)).collect();
        assert_eq!(spots.len(), LONGEST);
        assert!(is_in_front(&mut join(2).unwrap()));
        while !spots.is_empty() {
            assert!(!spots[1..].iter_mut().any(is_in_front));
            assert!(is_in_front(&mut spots.remove(0)));
        }
        assert!(lines.0.lock().unwrap().is_empty());
    }
}
