//! The application under test.

use std::{
    cell::{Cell, RefCell},
    path::Path,
    sync::{Arc, Mutex},
    time::Duration,
};

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use sqlx::{AssertSqlSafe, Row, sqlite::SqliteRow};
use tempfile::TempDir;

use super::{answer::Answer, transcript};
use crate::{
    chat::{Attachment, Request, Visibility},
    console::files::connect_disk,
    db::{Database, Ticket},
    features,
    game::words::word::Word,
    handler::{Context, Environment},
    ids::InteractionId,
    languages::Lexicon,
    router::{handle, posts::note_podium},
};

/// Far longer than any test takes, so that none depends on the machine's speed.
const TIMEOUT: Duration = Duration::from_hours(1);
/// A Wednesday noon in Paris, four days before the clocks go forward.
const OPENING_TIME: &str = "2026-03-25T11:00:00Z";
const DATABASE: &str = "test.db";

pub struct Stage {
    pub context: Arc<Context>,
    /// Whether each answer is recorded, and each refusal checked to have written nothing.
    pub is_watched: bool,
    pub locale: &'static str,
    now: Arc<Mutex<Timestamp>>,
    interactions: Cell<u64>,
    transcript: RefCell<String>,
    folder: TempDir,
}

impl Stage {
    pub async fn new(locale: &'static str) -> Self {
        Self::on_copy_of(None, locale).await
    }

    pub async fn on_copy_of(database: Option<&Path>, locale: &'static str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(DATABASE);
        if let Some(database) = database {
            std::fs::copy(database, &path).unwrap();
        }
        let now = Arc::new(Mutex::new(OPENING_TIME.parse().unwrap()));
        let context = open(&path, &now).await;
        Self {
            context,
            is_watched: true,
            locale,
            now,
            interactions: Cell::new(0),
            transcript: RefCell::default(),
            folder,
        }
    }

    /// Another process on the same database, with the same clock.
    pub async fn another_process(&self) -> Arc<Context> {
        open(&self.folder.path().join(DATABASE), &self.now).await
    }

    pub fn wait(&self, seconds: i64) {
        *self.now.lock().unwrap() += SignedDuration::from_secs(seconds);
        self.record(format!("~ {seconds} s later\n\n"));
    }

    pub fn set_clock(&self, time: &str) {
        *self.now.lock().unwrap() = time.parse().unwrap();
        self.record(format!("~ at {time}\n\n"));
    }

    /// Puts the clock forward to a time, and leaves no trace in the transcript.
    pub fn reach(&self, time: Timestamp) {
        let mut now = self.now.lock().unwrap();
        *now = time.max(*now);
    }

    /// A file for a command's option.
    pub fn attach(&self, name: &str, bytes: impl AsRef<[u8]>) -> Attachment {
        let path = self.folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        connect_disk(&self.context);
        Attachment {
            name: name.to_owned(),
            address: path.display().to_string(),
        }
    }

    pub fn transcript(&self) -> String {
        self.transcript.borrow().clone()
    }

    /// Keeps some set-up out of the transcript.
    pub async fn offstage<T>(&self, set_up: impl Future<Output = T>) -> T {
        let length = self.transcript.borrow().len();
        let outcome = set_up.await;
        self.transcript.borrow_mut().truncate(length);
        outcome
    }

    pub async fn rows(&self, sql: &str) -> Vec<SqliteRow> {
        let db = &mut *self.context.database.report().await.unwrap();
        sqlx::query(AssertSqlSafe(sql)).fetch_all(db).await.unwrap()
    }

    pub async fn texts(&self, sql: &str) -> Vec<String> {
        self.rows(sql)
            .await
            .iter()
            .map(|row| row.get_unchecked(0))
            .collect()
    }

    /// The newest game's answer.
    pub async fn secret(&self) -> String {
        self.texts("SELECT coalesce(spelling, price) FROM games ORDER BY id DESC LIMIT 1")
            .await
            .remove(0)
    }

    /// The newest game's word, folded.
    pub async fn secret_letters(&self) -> String {
        let language = self.texts("SELECT word_language FROM games ORDER BY id DESC LIMIT 1");
        let alphabet = Lexicon::of_language(&language.await[0]).alphabet();
        let word = Word::read(&self.secret().await, alphabet).unwrap();
        word.as_str().to_owned()
    }

    /// The newest game's letters: a valid guess that is wrong.
    pub async fn shuffled(&self) -> String {
        self.texts("SELECT shuffled FROM games ORDER BY id DESC LIMIT 1")
            .await
            .remove(0)
    }

    /// Every value of every table, as text.
    pub async fn dump(&self) -> String {
        let mut dump = String::new();
        for table in self
            .texts("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .await
        {
            for column in self
                .texts(&format!("SELECT name FROM pragma_table_info('{table}')"))
                .await
            {
                dump += &self
                    .texts(&format!("SELECT quote(\"{column}\") FROM {table}"))
                    .await
                    .join(" ");
            }
        }
        dump
    }

    /// Runs some SQL on the writer, to set up what would take too long to play.
    pub async fn execute(&self, sql: &str) {
        let database = &self.context.database;
        let written = database.write(Ticket::within(TIMEOUT), sql.to_owned(), |db, sql| {
            let statement = sqlx::query(AssertSqlSafe(sql.as_str()));
            Box::pin(async move { Ok(statement.execute(db).await?) })
        });
        written.await.unwrap();
    }

    /// An id that no interaction has had yet.
    pub fn next_interaction(&self) -> InteractionId {
        let id = self.interactions.get();
        self.interactions.set(id + 1);
        InteractionId(id)
    }

    /// Handles a request as it is, id included.
    pub async fn deliver(&self, request: Request) -> Answer {
        let before = if self.is_watched {
            self.rows_written().await
        } else {
            0
        };
        let handled = handle(&self.context, request.clone()).await;
        self.context.finish_sweeps().await;
        let answer = Answer {
            request,
            outcome: handled.into_str(),
            response: handled.response(),
        };
        if let Some(quiz) = answer.response.as_ref().and_then(|it| it.quiz_podium()) {
            note_podium(&self.context, quiz).await;
        }
        let exchange = transcript::exchange(&answer.request, answer.response.as_ref());
        assert_ne!(answer.outcome, "failed", "{exchange}");
        answer
            .response
            .iter()
            .for_each(transcript::assert_within_limits);
        if self.is_watched && answer.outcome != "done" {
            assert!(
                self.rows_written().await - before <= 1,
                "more than the interaction's id was written: {exchange}"
            );
            assert!(
                answer
                    .messages()
                    .all(|message| message.visibility == Visibility::Private)
            );
        }
        self.record(exchange);
        answer
    }

    pub fn record(&self, text: String) {
        if self.is_watched {
            self.transcript.borrow_mut().push_str(&text);
        }
    }

    pub async fn rows_written(&self) -> i64 {
        let count = self
            .context
            .database
            .write(Ticket::within(TIMEOUT), (), |db, ()| {
                Box::pin(async {
                    Ok(sqlx::query_scalar("SELECT total_changes()")
                        .fetch_one(db)
                        .await?)
                })
            });
        count.await.unwrap()
    }
}

async fn open(path: &Path, now: &Arc<Mutex<Timestamp>>) -> Arc<Context> {
    let hands = Arc::clone(now);
    let environment = Environment {
        clock: Box::new(move || *hands.lock().unwrap()),
        zone: TimeZone::get("Europe/Paris").unwrap(),
        seed: Some(1),
        support_url: Some("https://example.org/help".into()),
        timeout: TIMEOUT,
    };
    Arc::new(Context::new(
        Database::open(path).await.unwrap(),
        environment,
        features::ALL,
    ))
}
