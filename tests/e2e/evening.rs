//! Playing a match against the real binary. Its clock is real, so a test moves the deadlines instead.

use std::{collections::HashSet, time::SystemTime};

use futures_util::future::join_all;
use sqlx::Connection;
use standin::{Bot, CHANNEL, Message, User, Value, Watcher};

use crate::{
    member::{Plays, at_once},
    stage::Stage,
};

pub struct Evening<'a> {
    stage: &'a Stage,
    channel: Watcher,
    /// The latest page that was waited for.
    pub page: Message,
    /// When Discord took it.
    pub seen_at: SystemTime,
}

impl Stage {
    /// Opens a lobby.
    pub async fn lobby(&self, starter: &User, options: Value) -> Evening<'_> {
        Evening {
            stage: self,
            channel: self.discord.watch(starter.channel()),
            page: starter.runs("match", options).await,
            seen_at: SystemTime::now(),
        }
    }

    /// Opens a lobby from the home screen.
    pub async fn lobby_from(&self, starter: &User, home: &Message) -> Evening<'_> {
        Evening {
            stage: self,
            channel: self.discord.watch(starter.channel()),
            page: starter.presses(home, "⏱️ Match").await,
            seen_at: SystemTime::now(),
        }
    }

    /// Restarts the bot at the time of tonight's night, and waits for its lobby.
    pub async fn night(&self, bot: &mut Bot) -> Evening<'_> {
        bot.kill().await;
        self.discord.wait_for_sessions(0).await;
        self.make_night_due().await;
        let mut channel = self.discord.watch(CHANNEL);
        *bot = self.start().await;
        let lobby = channel.until("It's game night").await;
        self.until_stored("SELECT night_message IS NOT NULL FROM matches")
            .await;
        Evening {
            stage: self,
            channel,
            page: lobby.message,
            seen_at: lobby.at,
        }
    }

    /// Opens a match in English, and waits for its first round.
    pub async fn evening(&self, starter: &User, options: Value) -> Evening<'_> {
        let mut evening = self.lobby(starter, options).await;
        starter.press(&evening.page, "Start").await;
        evening.until("Round 1 of").await;
        evening
    }
}

impl Evening<'_> {
    /// Waits until the channel is shown these words.
    pub async fn until(&mut self, words: &str) -> &Message {
        let sighting = self.channel.until(words).await;
        self.page = sighting.message;
        self.seen_at = sighting.at;
        &self.page
    }

    /// How many public messages there have been, each counted once however often it was edited.
    pub fn message_count(&self) -> usize {
        let messages = self.stage.discord.public_messages();
        HashSet::<u64>::from_iter(messages.iter().map(Message::id)).len()
    }

    /// The word or the price of the round that is open.
    pub async fn secret(&self) -> String {
        let sql = "SELECT coalesce(spelling, printf('%.2f', cents / 100.0)) FROM match_rounds
            WHERE number IS NOT NULL AND closed_at IS NULL";
        self.stage.column(sql).await.remove(0)
    }

    /// These members all give the round's very answer at once. Returns what each is told.
    pub async fn find(&self, members: &[User]) -> Vec<Message> {
        let secret = self.secret().await;
        let guess = &self.page.buttons()[0].label;
        let fill = async |member: &User| {
            let form = member.press(&self.page, guess).await.form();
            member.build_submit(&form, &[&secret])
        };
        at_once(join_all(members.iter().map(fill)).await).await
    }

    /// Waits until the bot has stored that its latest page is out, and so has started its clock.
    pub async fn delivered(&self) {
        let sql = "SELECT retry_at IS NULL FROM matches ORDER BY id DESC LIMIT 1";
        self.stage.until_stored(sql).await;
    }

    /// Makes the open round's time, or the interval's, run out now.
    pub async fn run_out(&self) {
        self.delivered().await;
        let mut db = self.stage.database().await;
        let sql = "BEGIN IMMEDIATE;
            UPDATE match_rounds SET deadline = CAST(unixepoch('subsec') * 1000 AS INTEGER)
                WHERE number IS NOT NULL AND closed_at IS NULL;
            UPDATE matches SET pause_until = CAST(unixepoch('subsec') * 1000 AS INTEGER)
                WHERE pause_until IS NOT NULL;
            COMMIT";
        sqlx::raw_sql(sql).execute(&mut db).await.unwrap();
        db.close().await.unwrap();
    }

    /// Runs out the round and then its interval, and waits for the next page, which has these words.
    pub async fn next_page(&mut self, words: &str) -> &Message {
        self.run_out().await;
        self.until("Score").await;
        self.run_out().await;
        self.until(words).await
    }
}
