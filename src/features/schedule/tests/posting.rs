//! Sending what is due, as the bot would. `discord/channels/tests` has it sent to the stand-in.

use crate::{
    chat::{Message, Response},
    features::schedule::engine::{ClaimedPost, PostOutcome},
    router::posts::{DuePost, due_posts},
    tests::{stage::Stage, transcript},
};

impl Stage {
    /// Writes the one post that is due.
    pub async fn due_post(&self) -> DuePost {
        let [due] = due_posts(&self.context).await.unwrap().try_into().unwrap();
        DuePost::write(&self.context, due).await.unwrap()
    }

    /// Writes, claims and settles the one post that is due, and returns its message if it has one.
    pub async fn send_post(&self) -> Option<Message> {
        let post = self.due_post().await;
        let (outcome, message) = match post.claim(&self.context).await.unwrap().unwrap() {
            ClaimedPost::Send(message) => (PostOutcome::Sent, Some(*message)),
            ClaimedPost::Skip(outcome) => (outcome, None),
        };
        post.settle(&self.context, outcome, None).await.unwrap();
        let response = Response::from(message.clone()?);
        transcript::assert_within_limits(&response);
        self.record(format!("{}\n", transcript::response(&response)));
        message
    }

    /// Sets the clock, and says how many posts are then due.
    pub async fn due_at(&self, time: &str) -> usize {
        self.set_clock(time);
        due_posts(&self.context).await.unwrap().len()
    }
}
