//! A bot's process, with a stand-in of its own.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant},
};

use standin::{Bot, Config, Discord};

/// `/proc` counts in hundredths of a second on every Linux.
const TICK: Duration = Duration::from_millis(10);

pub enum Program {
    Devinette,
    /// The binary of another version of Devinette.
    OtherBuild(PathBuf),
    /// The folder where the baseline is installed.
    Baseline(PathBuf),
}

pub struct Contender {
    pub discord: Discord,
    /// From starting the process to its shard being connected.
    pub start_up: Duration,
    bot: Bot,
}

impl Program {
    /// The binary that `DEVINETTE_OTHER_BUILD` names, if it is set.
    pub fn other_build() -> Option<Self> {
        let binary = std::env::var_os("DEVINETTE_OTHER_BUILD")?;
        Some(Self::OtherBuild(
            fs::canonicalize(binary).expect("DEVINETTE_OTHER_BUILD names a file"),
        ))
    }

    /// Installs the baseline's packages, once. `None` where there is no Node.js.
    pub fn baseline() -> Option<Self> {
        Command::new("node").arg("--version").output().ok()?;
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("baseline");
        fs::create_dir_all(&folder).unwrap();
        for file in ["bot.js", "schema.sql", "package.json"] {
            fs::copy(
                Path::new(env!("CARGO_MANIFEST_DIR"))
                    .join("benches/baseline")
                    .join(file),
                folder.join(file),
            )
            .unwrap();
        }
        let install = Command::new("npm")
            .args(["install", "--silent", "--no-audit", "--no-fund"])
            .current_dir(&folder)
            .status();
        assert!(
            install.expect("Node.js is here, but npm is not").success(),
            "npm install failed in {}",
            folder.display()
        );
        Some(Self::Baseline(folder))
    }

    pub async fn start(&self, database: &Path) -> Contender {
        let lean = Config {
            lean: true,
            ..Config::default()
        };
        self.start_with(database, lean).await
    }

    /// Starts the bot with typed guesses allowed.
    pub async fn start_listening(&self, database: &Path) -> Contender {
        let config = Config {
            lean: true,
            message_content: true,
            ..Config::default()
        };
        self.start_with(database, config).await
    }

    pub async fn start_with(&self, database: &Path, config: Config) -> Contender {
        let reads_chat = config.message_content;
        let discord = Discord::with(config).await;
        let (program, argument, folder) = match self {
            Self::OtherBuild(binary) => (binary.as_path(), "run", database.parent().unwrap()),
            Self::Devinette => (
                Path::new(env!("CARGO_BIN_EXE_devinette")),
                "run",
                database.parent().unwrap(),
            ),
            Self::Baseline(folder) => (Path::new("node"), "bot.js", folder.as_path()),
        };
        let url = format!("sqlite://{}", database.display());
        let started = Instant::now();
        let bot = discord
            .bot(program)
            .args([argument])
            .cwd(folder)
            .env("DATABASE_URL", url)
            .env("CHAT_GUESSES", reads_chat.to_string())
            .spawn();
        discord.ready().await;
        Contender {
            start_up: started.elapsed(),
            discord,
            bot,
        }
    }
}

impl Contender {
    /// User and system time, over all its threads.
    pub fn cpu(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.bot.pid())).unwrap();
        let fields = stat.rsplit(')').next().unwrap().split_whitespace();
        TICK * fields
            .skip(11)
            .take(2)
            .map(|ticks| ticks.parse::<u32>().unwrap())
            .sum()
    }

    /// The most resident memory that it has had, in MiB.
    pub fn peak_memory(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.bot.pid())).unwrap();
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap();
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
    }

    pub async fn stop(mut self) {
        self.bot.terminate();
        self.bot.wait().await;
    }
}
