//! `devinette run`: from the settings to a bot that plays, and back down on a signal.

use std::{pin::pin, sync::Arc, time::Duration};

use futures_util::future::join;
use tokio::time::{sleep, timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    health,
    host::{HostResult, about, stop_signal},
};
use crate::{
    config::Config,
    db::Database,
    discord::{
        self, Application, ChannelClient, Crowner, DiscordError, Editor, Gateway, Intake,
        MESSAGE_CONTENT_SWITCH, Poster, Rest, RoleClient,
    },
    features::{self, typing::commands::reload_channels},
    handler::{ChatAccess, Context, Environment},
    metrics::Metrics,
};

const LONGEST_START_UP_BACKOFF: Duration = Duration::from_secs(60);
/// These two timeouts add up to less than the ten seconds that Docker waits before it kills. The
/// gateway closes while the database does, and takes no longer.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(6);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
const TIDY_PERIOD: Duration = Duration::from_mins(10);
const FILE_WATCH_PERIOD: Duration = Duration::from_secs(2);
/// How soon this process learns that another has changed a match.
const OTHER_WRITERS_PERIOD: Duration = Duration::from_secs(1);
/// How soon this process learns that another has turned typed guesses on in a channel.
const CHAT_RELOAD_PERIOD: Duration = Duration::from_secs(10);

/// Runs the bot until a signal, or until it cannot go on.
pub async fn serve(config: &Config) -> HostResult {
    let rest = Rest::new(config.api_base()?, config.token()?)?;
    let rest = rest.with_backoff(Some(LONGEST_START_UP_BACKOFF));
    let environment = Environment::real(config.zone()?, config.support_url()?);
    let path = config.database()?;
    let http_addr = config.http_addr()?;
    let gateway_timeout = config.gateway_timeout()?;
    let wants_chat = config.chat_guesses()?;
    let mut stop = pin!(stop_signal()?);

    let database = tokio::select! {
        opened = Database::open(&path) => opened.map_err(about(&path))?,
        // A migration that is cut short is rolled back, and the next start does it again.
        () = &mut stop => return Ok(()),
    };
    let context = Arc::new(Context::new(database, environment, features::ALL));
    tracing::info!(version = %env!("CARGO_PKG_VERSION"), database = %path.display(), "starting");
    let metrics = Arc::new(Metrics::new());
    if let Some(address) = http_addr {
        health::listen(address, Arc::clone(&context), Arc::clone(&metrics)).await?;
    }
    tokio::spawn(keep_tidy(Arc::clone(&context)));
    context.keep_wal_empty();
    discord::connect_files(&rest, &context);
    tokio::spawn(watch_file(Arc::clone(&context)));
    tokio::spawn(watch_other_writers(Arc::clone(&context)));

    let channels = Arc::new(ChannelClient::new(rest.clone()));
    let stopping = CancellationToken::new();
    let posting = TaskTracker::new();
    let poster = Poster {
        context: Arc::clone(&context),
        client: Arc::clone(&channels),
        metrics: Arc::clone(&metrics),
        stopping: stopping.clone(),
    };
    let editor = Editor {
        context: Arc::clone(&context),
        client: Arc::clone(&channels),
        stopping: stopping.clone(),
    };
    let intake = Intake::new(
        Arc::clone(&context),
        rest.clone(),
        Arc::clone(&channels),
        metrics,
    );
    let intake = Arc::new(intake);
    let mut gateway = Gateway::new(&rest, Arc::clone(&intake));
    let play = async {
        let application = check_and_register(&rest, &context).await?;
        posting.spawn(poster.run());
        posting.spawn(editor.run());
        let crowner = Crowner {
            context: Arc::clone(&context),
            roles: RoleClient {
                client: channels,
                bot: application.bot_id(),
            },
            stopping: stopping.clone(),
        };
        crowner.connect();
        posting.spawn(crowner.run());
        let mut chat = open_chat(&context, &application, wants_chat).await;
        loop {
            context.typing.set_access(chat);
            match gateway.run(chat, gateway_timeout).await {
                // The portal's Message Content switch may be turned off while the bot runs.
                Err(error)
                    if error.is_about_a_privileged_intent() && chat == ChatAccess::Granted =>
                {
                    chat = without_chat();
                }
                ended => return ended,
            }
        }
    };
    let ended = tokio::select! {
        Err(error) = play => Err(error),
        () = &mut stop => Ok(()),
    };

    tracing::info!("stopping");
    stopping.cancel();
    posting.close();
    let drained = join(intake.drain(), posting.wait());
    if timeout(DRAIN_TIMEOUT, drained).await.is_err() {
        tracing::warn!("some answers were still on their way; their moves are saved");
    }
    let ((), closed) = join(
        gateway.close(),
        timeout(CLOSE_TIMEOUT, context.database.close()),
    )
    .await;
    if closed.is_err() {
        tracing::warn!("the database was still being read; nothing is lost");
    }
    Ok(ended?)
}

/// Checks the token, registers the commands, and tells the host how to install the bot.
async fn check_and_register(
    rest: &Rest,
    context: &Arc<Context>,
) -> Result<Application, DiscordError> {
    let application = Application::fetch(rest).await?;
    if application.has_endpoint() {
        tracing::warn!(
            "the application has an Interactions Endpoint URL, so no command reaches the bot; \
             clear it in the portal"
        );
    }
    discord::register(rest, &application, context).await?;
    let link = || application.server_link();
    let invite = context.links.invite.get_or_init(link);
    let with_roles = || application.server_link_with_roles();
    context.links.invite_with_roles.get_or_init(with_roles);
    tracing::info!("invite link: {invite}");
    Ok(application)
}

/// Decides whether the bot reads messages, and if so keeps track of where.
async fn open_chat(
    context: &Arc<Context>,
    application: &Application,
    is_wanted: bool,
) -> ChatAccess {
    if !is_wanted {
        return ChatAccess::NotAllowed;
    }
    if !application.may_read_messages() {
        return without_chat();
    }
    reload_channels(context).await;
    let context = Arc::clone(context);
    tokio::spawn(async move {
        loop {
            sleep(CHAT_RELOAD_PERIOD).await;
            reload_channels(&context).await;
        }
    });
    ChatAccess::Granted
}

fn without_chat() -> ChatAccess {
    tracing::warn!(
        "CHAT_GUESSES is set, but Discord does not let the bot read messages, so it runs without \
         typed guesses; {MESSAGE_CONTENT_SWITCH}, then restart it"
    );
    ChatAccess::Unreadable
}

async fn keep_tidy(context: Arc<Context>) {
    loop {
        context.tidy().await;
        sleep(TIDY_PERIOD).await;
    }
}

async fn watch_other_writers(context: Arc<Context>) {
    loop {
        sleep(OTHER_WRITERS_PERIOD).await;
        context.database.look_for_other_writers().await;
    }
}

/// A bot that nobody is using would otherwise not say that its database has gone.
async fn watch_file(context: Arc<Context>) {
    let mut was_there = true;
    loop {
        sleep(FILE_WATCH_PERIOD).await;
        let found = context.database.check_file();
        match &found {
            Err(error) if was_there => {
                // The write fails, and its attempt has the writer put the files in a safe state.
                let _ = context.database.probe().await;
                tracing::error!("{error}");
            }
            Ok(()) if !was_there => tracing::info!("the database is back"),
            _ => {}
        }
        was_there = found.is_ok();
    }
}
