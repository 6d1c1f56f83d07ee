//! What every test stands on: a stand-in, an empty folder, and the binary started in it.

use std::{path::PathBuf, time::Duration};

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use sqlx::{
    ConnectOptions, Connection, FromRow, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteRow},
};
use standin::{Bot, Config, Discord, Launch, User, json, permission};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_devinette");

/// A test that ends well also proves that Discord objected to nothing: dropping the stage checks
/// it.
pub struct Stage {
    pub discord: Discord,
    /// When the test began, in UTC.
    began: DateTime,
    folder: TempDir,
    is_misconduct_expected: bool,
}

impl Stage {
    pub async fn new() -> Self {
        Self::with(Config::default()).await
    }

    pub async fn with(config: Config) -> Self {
        #[expect(
            clippy::disallowed_methods,
            reason = "the binary runs on the real clock"
        )]
        let began = TimeZone::UTC.to_datetime(Timestamp::now());
        Self {
            began,
            discord: Discord::with(config).await,
            folder: TempDir::new().unwrap(),
            is_misconduct_expected: false,
        }
    }

    /// A stage with the bot already connected.
    pub async fn running() -> (Self, Bot) {
        let stage = Self::new().await;
        let bot = stage.start().await;
        (stage, bot)
    }

    /// A running bot, with typed guesses allowed by the portal and the host, and on in the first
    /// channel.
    pub async fn typing() -> (Self, Bot) {
        let stage = Self::new().await;
        stage
            .discord
            .configure(|config| config.message_content = true);
        let bot = stage.start_typing().await;
        stage
            .moderator()
            .command("manage chat", json!({"enabled": true}))
            .await
            .reply()
            .await;
        (stage, bot)
    }

    /// Runs the bot with `CHAT_GUESSES` and all of its log, until it is connected.
    pub async fn start_typing(&self) -> Bot {
        connected(
            self.launch(&["run"])
                .env("CHAT_GUESSES", "true")
                .env("RUST_LOG", "trace"),
        )
        .await
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `devinette` with these arguments, in the stage's folder.
    pub fn launch(&self, args: &[&str]) -> Launch {
        let mut launch = self.discord.bot(BINARY);
        launch
            .args(args)
            .cwd(self.folder.path())
            .env("TIMEZONE", self.zone());
        launch
    }

    /// The bot's zone. It is about noon there, so that no day, week or month turns during a test.
    pub fn zone(&self) -> String {
        format!("Etc/GMT{:+}", self.began.hour() - 12)
    }

    /// Makes the daily posts due at midnight, from so many days ago. The bot must be stopped.
    pub async fn make_posts_due(&self, days_ago: i64) {
        let first_day = self.began.date() - jiff::Span::new().days(days_ago);
        let mut db = self.database().await;
        let update = sqlx::query("UPDATE scheduled_posts SET minute = 0, first_day = ?");
        let updated = update.bind(first_day.to_string()).execute(&mut db).await;
        assert_eq!(updated.unwrap().rows_affected(), 1);
        db.close().await.unwrap();
    }

    /// The day of the week in the bot's zone, as `/manage night` takes it.
    pub fn weekday(&self) -> String {
        self.began.strftime("%A").to_string().to_lowercase()
    }

    /// Makes a night that is set up for today due since the test began. The bot must be stopped.
    pub async fn make_night_due(&self) {
        let mut db = self.database().await;
        let update = sqlx::query("UPDATE scheduled_posts SET minute = 12 * 60 + ?, first_day = ?");
        let update = update
            .bind(self.began.minute())
            .bind(self.began.date().to_string());
        assert_eq!(update.execute(&mut db).await.unwrap().rows_affected(), 1);
        db.close().await.unwrap();
    }

    /// Chooses today's French words, each with its shuffle.
    pub async fn set_daily_words(&self, words: [(&str, &str); 3]) {
        let mut db = self.database().await;
        for (slot, (spelling, shuffled)) in (1..).zip(words) {
            let sql = "INSERT INTO daily_words (language, cycle, day, slot, spelling, shuffled)
                VALUES ('fr', 1, ?, ?, ?, ?)";
            let insert = sqlx::query(sql).bind(self.began.date().to_string());
            let insert = insert.bind(slot).bind(spelling).bind(shuffled);
            insert.execute(&mut db).await.unwrap();
        }
        db.close().await.unwrap();
    }

    /// Runs the bot until it is connected.
    pub async fn start(&self) -> Bot {
        connected(&mut self.launch(&["run"])).await
    }

    /// Kills the bot, and starts another once Discord has noticed.
    pub async fn restart(&self, bot: &mut Bot) {
        bot.kill().await;
        self.discord.wait_for_sessions(0).await;
        *bot = self.start().await;
    }

    pub fn alice(&self) -> User {
        self.discord.user(510_000_000_000_000_001, "Alice")
    }

    pub fn bob(&self) -> User {
        self.discord.user(510_000_000_000_000_002, "Bob")
    }

    pub fn carol(&self) -> User {
        self.discord.user(510_000_000_000_000_003, "Carol")
    }

    /// A member with Manage Server.
    pub fn moderator(&self) -> User {
        self.carol().granted(permission::MANAGE_GUILD)
    }

    /// `count` members, named `Pupil0` and so on.
    pub fn pupils(&self, count: u64) -> Vec<User> {
        (0..count)
            .map(|n| {
                self.discord
                    .user(520_000_000_000_000_000 + n, &format!("Pupil{n}"))
            })
            .collect()
    }

    /// A connection of the test's own to the bot's database.
    pub async fn database(&self) -> SqliteConnection {
        SqliteConnectOptions::new()
            .filename(self.path("devinette.db"))
            .connect()
            .await
            .unwrap()
    }

    /// Takes the write lock, as another program might. Closing the connection gives it back.
    pub async fn lock_database(&self) -> SqliteConnection {
        let mut db = self.database().await;
        sqlx::query("BEGIN IMMEDIATE")
            .execute(&mut db)
            .await
            .unwrap();
        db
    }

    pub async fn rows<T: for<'r> FromRow<'r, SqliteRow> + Send + Unpin>(
        &self,
        sql: &'static str,
    ) -> Vec<T> {
        let mut db = self.database().await;
        let rows = sqlx::query_as(sql).fetch_all(&mut db).await.unwrap();
        db.close().await.unwrap();
        rows
    }

    /// The first column of a query's rows.
    pub async fn column<T>(&self, sql: &'static str) -> Vec<T>
    where
        (T,): for<'r> FromRow<'r, SqliteRow>,
        T: Send + Unpin,
    {
        self.rows(sql)
            .await
            .into_iter()
            .map(|(value,)| value)
            .collect()
    }

    /// Waits until a query returns true. Nothing announces a commit, so it is asked again and again.
    pub async fn until_stored(&self, sql: &'static str) {
        eventually(sql, async || self.column::<bool>(sql).await == [true]).await;
    }

    /// Every stored guess and hint, in the order of play.
    pub async fn moves(&self) -> Vec<String> {
        self.column("SELECT value FROM moves ORDER BY game, number")
            .await
    }

    pub async fn assert_sound(&self) {
        assert_eq!(
            self.column::<String>("PRAGMA integrity_check").await,
            ["ok"]
        );
        assert_eq!(
            self.column::<String>("PRAGMA foreign_key_check").await,
            [""; 0]
        );
    }

    /// Ends a test that provoked refusals on purpose. Each must contain `reason`.
    pub fn assert_refused_only(mut self, reason: &str) {
        self.is_misconduct_expected = true;
        let violations = self.discord.violations();
        assert!(
            !violations.is_empty() && violations.iter().all(|it| it.contains(reason)),
            "{violations:#?}"
        );
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if !std::thread::panicking() && !self.is_misconduct_expected {
            self.discord.assert_clean();
        }
    }
}

/// Waits for something that no event announces.
pub async fn eventually(what: &str, holds: impl AsyncFn() -> bool) {
    let mut looks = tokio::time::interval(Duration::from_millis(20));
    let waiting = async {
        while !holds().await {
            looks.tick().await;
        }
    };
    let waited = tokio::time::timeout(standin::WAIT_TIMEOUT, waiting).await;
    assert!(waited.is_ok(), "it never came about that {what}");
}

/// Starts a bot, and waits until its first shard has logged in.
pub async fn connected(launch: &mut Launch) -> Bot {
    let bot = launch.spawn();
    bot.wait_for_log("ready shard=0").await;
    bot
}

/// Runs a command to its end, which must be a success, and returns what it printed.
pub async fn succeeds(launch: &mut Launch) -> String {
    let mut process = launch.spawn();
    assert_eq!(process.wait().await.code(), Some(0));
    process.log()
}

/// Runs a command to its end, which must be a failure, and returns what it printed.
pub async fn fails(launch: &mut Launch) -> String {
    let mut process = launch.spawn();
    assert_eq!(process.wait().await.code(), Some(1));
    process.log()
}

#[track_caller]
pub fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
