//! The command line, and start-up.

use std::{num::NonZero, path::PathBuf, process::ExitCode, thread, time::Duration};

use clap::{Args, Parser, Subcommand};

use crate::{
    config::Config,
    console,
    ids::{ServerId, UserId},
    logging,
    ops::{self, ErasureTarget},
};

const CONSOLE_DATABASE: &str = "devinette-play.db";

/// Two guessing games for Discord, in six languages.
///
/// With no command, it runs the bot if DISCORD_TOKEN is set, and otherwise opens the console.
/// Settings come from the environment, or from a .env file in the working folder.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot
    Run,
    /// Play in the terminal, or from a script on standard input
    Play {
        /// The console's own database
        #[arg(long, value_name = "FILE", default_value = CONSOLE_DATABASE)]
        database: PathBuf,
        /// Draw the same words and prices each time
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Test the settings, the database, the token and the application
    Check,
    /// Ask a running bot whether it is well, at HTTP_ADDR
    Health,
    /// Copy the database, even while the bot runs
    Backup {
        /// Where to write the copy; it must not exist
        file: PathBuf,
    },
    /// Erase a member's or a server's data for good
    Forget {
        #[command(flatten)]
        args: ForgetArgs,
        /// With --idle, do not ask first
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct ForgetArgs {
    /// A member's Discord id
    #[arg(long, value_name = "ID")]
    user: Option<UserId>,
    /// A server's Discord id
    #[arg(long, value_name = "ID")]
    server: Option<ServerId>,
    /// Every server where nobody has played for this many days
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u16).range(1..))]
    idle: Option<u16>,
}

impl ForgetArgs {
    fn target(self, is_confirmed: bool) -> Result<ErasureTarget, &'static str> {
        match (self.user, self.server, self.idle) {
            (Some(user), _, _) => Ok(ErasureTarget::User(user)),
            (_, Some(server), _) => Ok(ErasureTarget::Server(server)),
            (_, _, Some(days)) => Ok(ErasureTarget::Idle { days, is_confirmed }),
            (None, None, None) => Err("give --user, --server or --idle"),
        }
    }
}

/// Runs the program with the process's arguments and environment.
pub fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Option<Command>) -> ops::HostResult {
    let config = Config::load()?;
    let command = command.unwrap_or_else(|| {
        if config.has_token() {
            return Command::Run;
        }
        println!("{}", console::no_token_notice());
        Command::Play {
            database: CONSOLE_DATABASE.into(),
            seed: None,
        }
    });
    // In the console, the log of what moderators do would only interrupt the game.
    let is_console = matches!(command, Command::Play { .. });
    logging::start(config.log_filter().or(is_console.then_some("warn")));

    // The writer and each connection have threads of their own, and idle workers cost wake-ups.
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let workers = cores.div_ceil(2).min(4);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(workers)
        .enable_all()
        .build()?;
    let done = runtime.block_on(async {
        match command {
            Command::Run => ops::serve(&config).await,
            Command::Play { database, seed } => {
                console::play(&database, config.zone()?, seed).await
            }
            Command::Check => ops::check(&config).await,
            Command::Health => ops::probe(&config).await,
            Command::Backup { file } => ops::backup(&config, &file).await,
            Command::Forget { args, yes } => ops::forget(&config, args.target(yes)?).await,
        }
    });
    // A simulation that is still running must not hold up the exit.
    runtime.shutdown_timeout(Duration::from_millis(200));
    done
}
