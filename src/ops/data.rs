//! `devinette backup` and `devinette forget`. Both work while the bot runs.

use std::{
    io::{self, Write},
    path::Path,
    time::Duration,
};

use jiff::SignedDuration;
use tokio::time::timeout;

use super::{
    notes::note_migration_copies,
    result::{HostResult, about},
    signals::stop_signal,
};
use crate::{
    commands::duties::ALL,
    config::Config,
    db::{self, Store, Ticket, migration_copies, places},
    handler::{Context, Environment},
    ids::{ServerId, UserId},
    store::erasure,
};

const PATIENCE: Duration = Duration::from_secs(30);
const WAL_PATIENCE: Duration = Duration::from_secs(60);
/// Longer than SQLite sleeps between two tries at a lock, so a running bot gets it between two turns.
const TURN_GAP: Duration = Duration::from_millis(30);

/// What a host may erase.
#[derive(Clone, Copy, Debug)]
pub enum Forgettable {
    /// A member.
    User(UserId),
    /// A server.
    Server(ServerId),
    /// The servers unused for so many days. Unless confirmed already, they are listed and asked
    /// about.
    Idle { days: u16, is_confirmed: bool },
}

/// Copies the database to a new file.
pub async fn backup(config: &Config, copy: &Path) -> HostResult {
    let path = config.database()?;
    // Leaving by a signal's own default would leave the partial copy behind.
    tokio::select! {
        copied = db::backup(&path, copy) => copied.map_err(about(&path))?,
        () = stop_signal()? => return Err("interrupted, so no copy was made".into()),
    }
    println!("Copied {} to {}.", path.display(), copy.display());
    Ok(())
}

/// Erases, and leaves no trace in the database's files.
pub async fn forget(config: &Config, whom: Forgettable) -> HostResult {
    let path = config.database()?;
    db::require_existing(&path).await.map_err(about(&path))?;
    let store = Store::open(&path).await.map_err(about(&path))?;
    let context = Context::new(store, Environment::real(config.zone()?, None), ALL);
    let decision = erase(&context, whom).await;
    context.store.close().await;
    if decision? == Decision::CalledOff {
        println!("Nothing was erased.");
        return Ok(());
    }
    println!("No trace is left in the database. Backups made earlier still hold the data.");
    migration_copies::delete_expired(&path, context.now())?;
    note_migration_copies(&path, &context.calendar);
    Ok(())
}

#[derive(PartialEq, Eq)]
enum Decision {
    CarriedOut,
    CalledOff,
}

async fn erase(context: &Context, whom: Forgettable) -> HostResult<Decision> {
    match whom {
        Forgettable::User(user) => erase_user(context, user).await?,
        Forgettable::Server(server) => erase_server(context, server).await?,
        Forgettable::Idle { days, is_confirmed } => {
            let Some(servers) = choose_idle_servers(context, days, is_confirmed).await? else {
                return Ok(Decision::CalledOff);
            };
            for server in servers {
                erase_server(context, server).await?;
            }
        }
    }
    context.sweep(TURN_GAP).await?;
    // The WAL still has older copies of the pages that have been wiped.
    let Ok(emptied) = timeout(WAL_PATIENCE, context.store.empty_wal()).await else {
        let why =
            "the data is erased, but another program keeps it in the -wal file; run this again";
        return Err(why.into());
    };
    emptied?;
    Ok(Decision::CarriedOut)
}

async fn erase_user(context: &Context, user: UserId) -> HostResult {
    let today = context.today();
    let erasure = context
        .store
        .write(Ticket::within(PATIENCE), (), move |db, ()| {
            Box::pin(erasure::forget_user(db, user, today))
        });
    report(&format!("user {user}"), erasure.await?);
    Ok(())
}

async fn erase_server(context: &Context, server: ServerId) -> HostResult {
    let today = context.today();
    let erasure = context
        .store
        .write(Ticket::within(PATIENCE), (), move |db, ()| {
            Box::pin(erasure::forget_server(db, server, today))
        });
    report(&format!("server {server}"), erasure.await?);
    Ok(())
}

fn report(whom: &str, was_there: bool) {
    if was_there {
        println!("Erased {whom}.");
    } else {
        println!("Nothing is stored about {whom}.");
    }
}

/// Lists the idle servers and asks about them. `None` if there is none, or the host says no.
async fn choose_idle_servers(
    context: &Context,
    days: u16,
    is_confirmed: bool,
) -> HostResult<Option<Vec<ServerId>>> {
    let since = context.now() - SignedDuration::from_hours(24 * i64::from(days));
    let mut db = context.store.report().await?;
    let listed = places::idle_servers(&mut db, since).await?;
    for (server, used_at) in &listed {
        let day = context.calendar.day_of(*used_at);
        println!("server {server}, last used on {day}");
    }
    if listed.is_empty() || !(is_confirmed || confirm(listed.len())?) {
        return Ok(None);
    }
    // Someone may have played while the question waited.
    let mut still_idle = places::idle_servers(&mut db, since).await?;
    still_idle.retain(|server| listed.contains(server));
    Ok(Some(
        still_idle.into_iter().map(|(server, _)| server).collect(),
    ))
}

fn confirm(count: usize) -> io::Result<bool> {
    let servers = match count {
        1 => "this server".to_owned(),
        _ => format!("these {count} servers"),
    };
    print!("Erase all the data of {servers}? [y/N] ");
    io::stdout().flush()?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
