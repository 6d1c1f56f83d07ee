//! The application under test, and members who act in it.

use std::{
    cell::{Cell, RefCell},
    path::Path,
    sync::{Arc, Mutex},
};

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use sqlx::{AssertSqlSafe, Row, sqlite::SqliteRow};
use tempfile::TempDir;

use super::transcript;
use crate::{
    chat::{Form, Input, Location, Message, Request, Response, Rights, Visibility},
    commands::{Context, Environment, handle},
    console::line::{self, Line},
    ids::{ChannelId, InteractionId, ServerId},
    store::{Store, Ticket},
};

/// A Wednesday noon in Paris, four days before the clocks go forward.
const OPENING_TIME: &str = "2026-03-25T11:00:00Z";

pub struct Stage {
    pub context: Arc<Context>,
    /// Whether each answer is recorded, and each refusal checked to have written nothing.
    pub is_watched: bool,
    locale: &'static str,
    now: Arc<Mutex<Timestamp>>,
    interactions: Cell<u64>,
    transcript: RefCell<String>,
    _folder: TempDir,
}

#[derive(Clone)]
pub struct Actor<'a> {
    stage: &'a Stage,
    pub request: Request,
}

/// A response, with the request that got it.
pub struct Answer {
    pub request: Request,
    pub outcome: &'static str,
    pub response: Option<Response>,
}

impl Stage {
    pub async fn new(locale: &'static str) -> Self {
        Self::on_copy_of(None, locale).await
    }

    pub async fn on_copy_of(database: Option<&Path>, locale: &'static str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("test.db");
        database.map(|database| std::fs::copy(database, &path).unwrap());
        let now = Arc::new(Mutex::new(OPENING_TIME.parse().unwrap()));
        let hands = Arc::clone(&now);
        let environment = Environment {
            clock: Box::new(move || *hands.lock().unwrap()),
            zone: TimeZone::get("Europe/Paris").unwrap(),
            seed: Some(1),
            support_url: Some("https://example.org/help".into()),
            patience: std::time::Duration::from_secs(60),
        };
        let context = Arc::new(Context::new(Store::open(&path).await.unwrap(), environment));
        Self {
            context,
            is_watched: true,
            locale,
            now,
            interactions: Cell::new(0),
            transcript: RefCell::default(),
            _folder: folder,
        }
    }

    /// A member of server 1, in the console's first channel.
    pub fn member(&self, name: &str) -> Actor<'_> {
        let request = Request {
            id: None,
            member: line::member(name),
            rights: Rights::default(),
            place: Location::Server(ServerId(1)),
            channel: ChannelId(line::stable_id("#general")),
            locale: self.locale.into(),
            file_limit: 10 << 20,
            input: Input::Command {
                path: "help".into(),
                options: Vec::new(),
            },
        };
        Actor {
            stage: self,
            request,
        }
    }

    pub fn members<const N: usize>(&self, names: [&str; N]) -> [Actor<'_>; N] {
        names.map(|name| self.member(name))
    }

    pub fn wait(&self, seconds: i64) {
        *self.now.lock().unwrap() += SignedDuration::from_secs(seconds);
        self.record(format!("~ {seconds} s later\n\n"));
    }

    pub fn set_clock(&self, time: &str) {
        *self.now.lock().unwrap() = time.parse().unwrap();
        self.record(format!("~ at {time}\n\n"));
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
        let db = &mut *self.context.store.report().await.unwrap();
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

    /// Handles a request as it is, id included.
    pub async fn deliver(&self, request: Request) -> Answer {
        let before = if self.is_watched {
            self.rows_written().await
        } else {
            0
        };
        let handled = handle(&self.context, request.clone()).await;
        let answer = Answer {
            request,
            outcome: handled.name(),
            response: handled.response(),
        };
        assert_ne!(
            answer.outcome,
            "failed",
            "{}",
            transcript::exchange(&answer)
        );
        answer
            .response
            .iter()
            .for_each(transcript::assert_within_limits);
        if self.is_watched && answer.outcome != "done" {
            assert!(
                self.rows_written().await - before <= 1,
                "more than the interaction's id was written"
            );
            assert!(
                answer
                    .messages()
                    .all(|message| message.visibility == Visibility::Private)
            );
        }
        self.record(transcript::exchange(&answer));
        answer
    }

    fn record(&self, text: String) {
        if self.is_watched {
            self.transcript.borrow_mut().push_str(&text);
        }
    }

    async fn rows_written(&self) -> i64 {
        let count = self.context.store.write(
            Ticket::within(std::time::Duration::from_secs(60)),
            (),
            |db, ()| {
                Box::pin(async {
                    Ok(sqlx::query_scalar("SELECT total_changes()")
                        .fetch_one(db)
                        .await?)
                })
            },
        );
        count.await.unwrap()
    }
}

impl Actor<'_> {
    pub fn with(&self, change: impl FnOnce(&mut Request)) -> Self {
        let mut actor = self.clone();
        change(&mut actor.request);
        actor
    }

    pub fn in_channel(&self, channel: u64) -> Self {
        self.with(|request| request.channel = ChannelId(channel))
    }

    pub fn in_server(&self, server: u64) -> Self {
        self.in_channel(server * 1000)
            .with(|request| request.place = Location::Server(ServerId(server)))
    }

    pub fn in_dm(&self) -> Self {
        self.in_channel(line::stable_id(&format!("@{}x", self.request.member.name)))
            .with(|request| request.place = Location::BotDm)
    }

    pub fn moderating(&self) -> Self {
        self.with(|request| request.rights.manage_messages = true)
    }

    pub fn managing(&self) -> Self {
        self.with(|request| request.rights.manage_server = true)
    }

    pub async fn send(&self, input: Input) -> Answer {
        let id = self
            .stage
            .interactions
            .replace(self.stage.interactions.get() + 1);
        self.stage
            .deliver(Request {
                id: Some(InteractionId(id)),
                input,
                ..self.request.clone()
            })
            .await
    }

    /// A command, written as in the console.
    pub async fn run(&self, command: &str) -> Answer {
        let Ok(Line::Command { path, options }) = line::read(command) else {
            panic!("{command} is no command")
        };
        self.send(Input::Command {
            path: path.into(),
            options,
        })
        .await
    }

    /// Presses the first button of an answer whose id starts so.
    pub async fn press(&self, answer: &Answer, action: &str) -> Answer {
        let mut buttons = answer.messages().flat_map(|m| {
            m.buttons
                .iter()
                .map(|b| (b.action.to_string(), m.visibility))
        });
        let (id, on) = buttons
            .find(|(id, _)| id.starts_with(action))
            .unwrap_or_else(|| panic!("no {action} in {}", answer.text()));
        self.send(Input::Button { id, on }).await
    }

    /// Fills in a form's fields in order, leaving the rest as they came.
    pub async fn submit(&self, answer: &Answer, values: &[&str]) -> Answer {
        let form = answer.form();
        let fields = form.fields.iter().enumerate();
        let fields = fields.map(|(at, field)| {
            (
                field.name.to_owned(),
                values.get(at).copied().unwrap_or(&field.value).to_owned(),
            )
        });
        self.send(Input::Form {
            id: form.action.to_string(),
            fields: fields.collect(),
            on: answer.request.source(),
        })
        .await
    }

    /// A command that opens a form, and that form filled in.
    pub async fn set(&self, command: &str, values: &[&str]) -> Answer {
        self.submit(&self.run(command).await, values).await
    }

    /// A guess by a board's button and its form.
    pub async fn guess_on(&self, board: &Answer, guess: &str) -> Answer {
        self.submit(&self.press(board, "guess").await, &[guess])
            .await
    }

    /// Starts a price game with these options and wins it on this try.
    pub async fn win_price(&self, options: &str, tries: usize) -> Answer {
        self.run(&format!("/prix start {options}")).await.done();
        let price: u32 = self.stage.secret().await.parse().unwrap();
        for miss in (1..).filter(|&miss| miss != price).take(tries - 1) {
            self.run(&format!("/prix guess {miss}")).await.done();
        }
        self.run(&format!("/prix guess {price}")).await.done()
    }
}

impl Answer {
    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.response.iter().flat_map(transcript::messages)
    }

    pub fn form(&self) -> &Form {
        match &self.response {
            Some(Response::Form(form)) => form,
            _ => panic!("no form in {}", self.text()),
        }
    }

    /// All that was answered, with plain spaces.
    pub fn text(&self) -> String {
        self.response
            .iter()
            .map(transcript::response)
            .collect::<String>()
            .replace(['\u{A0}', '\u{202F}'], " ")
    }

    /// All that the channel can read of it, in lower case.
    pub fn public(&self) -> String {
        let public = self
            .messages()
            .filter(|message| message.visibility == Visibility::Public);
        public
            .map(|message| format!("{message:?}"))
            .collect::<String>()
            .to_lowercase()
    }

    pub fn file(&self, name: &str) -> &[u8] {
        &self
            .messages()
            .flat_map(|message| &message.files)
            .find(|file| file.name == name)
            .unwrap()
            .bytes
    }

    #[track_caller]
    pub fn done(self) -> Self {
        assert_eq!(self.outcome, "done", "{}", self.text());
        self
    }

    #[track_caller]
    pub fn refused(self) -> Self {
        assert_eq!(self.outcome, "refused", "{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(
            self.text().contains(words),
            "no {words:?} in {}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn omits(self, words: &str) -> Self {
        assert!(
            !self.text().to_lowercase().contains(&words.to_lowercase()),
            "{words:?} in {}",
            self.text()
        );
        self
    }
}
