//! `devinette check`: everything that the bot needs, tried in turn. It registers nothing and does
//! not log in.

use std::{fmt::Display, fs, path::Path, time::Duration};

use jiff::{Timestamp, tz::TimeZone};

use super::host::{HostResult, about, local_time, note_migration_copies};
use crate::{
    config::Config,
    db::{self, Database, FileFormat},
    discord::{
        Application, DiscordError, GatewayAdvice, LOGIN_RESERVE, MESSAGE_CONTENT_SWITCH, Rest,
        probe_gateway,
    },
    game::Calendar,
};

const GREETING_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Default)]
struct Checklist {
    failures: u32,
}

impl Checklist {
    fn line(&mut self, subject: &str, finding: Result<impl Display, impl Display>) {
        match finding {
            Ok(good) => println!("ok    {subject}: {good}"),
            Err(bad) => {
                println!("FAIL  {subject}: {bad}");
                self.failures += 1;
            }
        }
    }

    /// A line for a setting in Discord's portal.
    fn portal(&mut self, subject: &str, is_right: bool, good: &str, remedy: &str) {
        self.line(subject, if is_right { Ok(good) } else { Err(remedy) });
    }
}

/// Prints a line for each check, and fails if any did.
pub async fn check(config: &Config) -> HostResult {
    let mut report = Checklist::default();
    report.line("TIMEZONE", config.zone().map(describe_zone));
    if config.has_tz() {
        println!("note  TZ is set, but the bot does not read it; only TIMEZONE chooses the zone");
    }
    report.line("SUPPORT_URL", config.support_url().map(or_not_set));
    report.line("HTTP_ADDR", config.http_addr().map(or_not_set));
    let timeout = config.gateway_timeout();
    report.line("GATEWAY_TIMEOUT", timeout.map(|it| format!("{it:?}")));
    report.line("CHAT_GUESSES", config.chat_guesses());
    report.line("database", database(config).await);
    if let (Ok(path), Ok(zone)) = (config.database(), config.zone()) {
        note_migration_copies(&path, &Calendar::new(zone));
    }
    match ask_discord(config).await {
        Ok((application, advice)) => {
            let opened = probe_gateway(&advice, GREETING_TIMEOUT).await;
            let opened = opened.map_err(DiscordError::GatewayUnreachable);
            report.line("gateway", opened.map(|()| "it opens"));
            let wants_chat = config.chat_guesses().unwrap_or_default();
            portal(&mut report, &application, &advice, wants_chat);
        }
        Err(error) => report.line("Discord", Err::<&str, _>(error)),
    }
    match report.failures {
        0 => Ok(()),
        1 => Err("1 check failed; its line says how to fix it".into()),
        count => Err(format!("{count} checks failed; their lines say how to fix them").into()),
    }
}

fn or_not_set(value: Option<impl Display>) -> String {
    value.map_or("not set".to_owned(), |value| value.to_string())
}

/// The local time gives away a zone that is not the one meant: `Etc/GMT+1` is an hour behind Greenwich.
#[expect(
    clippy::disallowed_methods,
    reason = "a check has no context, and shows the real time"
)]
fn describe_zone(zone: TimeZone) -> String {
    let calendar = Calendar::new(zone);
    let now = local_time(&calendar, Timestamp::now());
    let zone = calendar.zone_name();
    format!("the day turns at midnight in {zone}, where it is now {now}")
}

async fn database(config: &Config) -> HostResult<String> {
    let path = config.database()?;
    let name = path.display();
    let writable = |finding: &str| -> HostResult<String> {
        try_writing(&path).map_err(|error| about(&path)(error.into()))?;
        Ok(format!("{name} {finding}"))
    };
    let found = db::inspect(&path).await.map_err(about(&path))?;
    if found != FileFormat::Nothing
        && let Some(damage) = db::damage(&path).await.map_err(about(&path))?
    {
        return Err(format!("{name} is damaged ({damage}); restore a backup").into());
    }
    match found {
        FileFormat::Nothing if path.exists() => writable("is empty, so it has no games yet"),
        FileFormat::Nothing => writable("will be created"),
        FileFormat::Older => writable("will be copied, then migrated"),
        FileFormat::Current => {
            let database = Database::open(&path).await.map_err(about(&path))?;
            let written = database.probe().await;
            database.close().await;
            let remedy = "check its permissions and the free space";
            written.map_err(|error| format!("{name} cannot be written ({error}); {remedy}"))?;
            Ok(format!("{name} is sound and writable"))
        }
    }
}

/// Opens a file for writing if it exists. Then writes and removes another in the nearest folder that
/// exists, since SQLite needs side files.
fn try_writing(path: &Path) -> std::io::Result<()> {
    if path.exists() {
        fs::OpenOptions::new().write(true).open(path)?;
    }
    let path = std::path::absolute(path)?;
    let mut folders = path.ancestors().skip(1);
    let folder = folders.find(|folder| folder.exists()).unwrap_or(&path);
    let trial = folder.join(format!(".devinette-check-{}", std::process::id()));
    fs::write(&trial, "trial")?;
    fs::remove_file(trial)
}

async fn ask_discord(config: &Config) -> HostResult<(Application, GatewayAdvice)> {
    let rest = Rest::new(config.api_base()?, config.token()?)?;
    let application = Application::fetch(&rest).await;
    let application = application.map_err(DiscordError::from)?;
    let advice = GatewayAdvice::fetch(&rest).await;
    Ok((application, advice.map_err(DiscordError::from)?))
}

fn portal(
    report: &mut Checklist,
    application: &Application,
    advice: &GatewayAdvice,
    wants_chat: bool,
) {
    println!("ok    DISCORD_TOKEN: accepted, for {}", application.name);
    let left = format!("{} left today", advice.logins_left());
    let remedy = format!(
        "{left}; under {LOGIN_RESERVE} the bot waits for the reset, so find what \
         keeps restarting it"
    );
    report.portal("logins", advice.login_delay().is_none(), &left, &remedy);
    let remedy =
        "commands go there and not to the bot; clear it under General Information in the portal";
    let is_empty = !application.has_endpoint();
    report.portal("Interactions Endpoint URL", is_empty, "empty", remedy);
    let remedy = "the invite link cannot work; turn it off under Bot in the portal";
    let is_off = application.bot_require_code_grant != Some(true);
    report.portal("Requires OAuth2 Code Grant", is_off, "off", remedy);
    let remedy = "no server can add the bot; tick it under Installation in the portal";
    let is_on = application.allows_server_install();
    report.portal("Guild Install", is_on, "on", remedy);
    if wants_chat {
        let remedy = format!("it is off, so no guess can be typed; {MESSAGE_CONTENT_SWITCH}");
        let is_on = application.may_read_messages();
        report.portal("Message Content Intent", is_on, "on", &remedy);
    }
    if application.bot_public == Some(false) {
        println!(
            "note  Public Bot is off, so only you can add it to a server; it is under Bot in \
             the portal"
        );
    }
    if !application.allows_user_install() {
        println!(
            "note  User Install is off; to play in group DMs and any server, tick it under \
             Installation in the portal"
        );
    }
    println!("\nAdd it to a server: {}", application.server_link());
    if application.allows_user_install() {
        println!("Add it to your account: {}", application.user_link());
    }
}
