//! `devinette backup` and `devinette forget`. Both work while the bot runs.

use std::{
    io::{self, Write},
    path::Path,
    time::Duration,
};

use jiff::SignedDuration;
use tokio::time::timeout;

use super::host::{HostResult, about, note_migration_copies, stop_signal};
use crate::{
    config::Config,
    db::{self, Database, Ticket, migration_copies, places},
    features::{self, privacy},
    handler::{Context, Environment},
    ids::{ServerId, UserId},
};

const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const WAL_TIMEOUT: Duration = Duration::from_secs(60);
/// Longer than SQLite sleeps between two tries at a lock, so a running bot gets it between two turns.
const TURN_GAP: Duration = Duration::from_millis(30);

/// What a host may erase.
#[derive(Clone, Copy, Debug)]
pub enum ErasureTarget {
    /// A member.
    User(UserId),
    /// A server.
    Server(ServerId),
    /// The servers unused for this many days. Unless confirmed already, they are listed and asked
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

/// Erases a member or servers, and leaves no trace in the database's files.
pub async fn forget(config: &Config, target: ErasureTarget) -> HostResult {
    let path = config.database()?;
    db::require_existing(&path).await.map_err(about(&path))?;
    let database = Database::open(&path).await.map_err(about(&path))?;
    let context = Context::new(
        database,
        Environment::real(config.zone()?, None),
        features::ALL,
    );
    let was_carried_out = erase(&context, target).await;
    context.database.close().await;
    if !was_carried_out? {
        println!("Nothing was erased.");
        return Ok(());
    }
    println!("No trace is left in the database. Backups made earlier still hold the data.");
    migration_copies::delete_expired(&path, context.now())?;
    note_migration_copies(&path, &context.calendar);
    Ok(())
}

/// False if there was no idle server, or if the host said no.
async fn erase(context: &Context, target: ErasureTarget) -> HostResult<bool> {
    match target {
        ErasureTarget::User(user) => erase_user(context, user).await?,
        ErasureTarget::Server(server) => erase_server(context, server).await?,
        ErasureTarget::Idle { days, is_confirmed } => {
            let Some(servers) = choose_idle_servers(context, days, is_confirmed).await? else {
                return Ok(false);
            };
            for server in servers {
                erase_server(context, server).await?;
            }
        }
    }
    context.sweep(TURN_GAP).await?;
    // The WAL still has older copies of the pages that have been wiped.
    let why = "the data is erased, but another program keeps it in the -wal file; run this again";
    let emptied = timeout(WAL_TIMEOUT, context.database.empty_wal()).await;
    emptied.map_err(|_| why)??;
    Ok(true)
}

async fn erase_user(context: &Context, user: UserId) -> HostResult {
    let today = context.today();
    let erasure = context
        .database
        .write(Ticket::within(WRITE_TIMEOUT), (), move |db, ()| {
            Box::pin(privacy::store::forget_user(db, features::ALL, user, today))
        });
    report(&format!("user {user}"), erasure.await?);
    Ok(())
}

async fn erase_server(context: &Context, server: ServerId) -> HostResult {
    let today = context.today();
    let erasure = context
        .database
        .write(Ticket::within(WRITE_TIMEOUT), (), move |db, ()| {
            Box::pin(privacy::store::forget_server(
                db,
                features::ALL,
                server,
                today,
            ))
        });
    report(&format!("server {server}"), erasure.await?);
    Ok(())
}

fn report(target: &str, was_there: bool) {
    if was_there {
        println!("Erased {target}.");
    } else {
        println!("Nothing is stored about {target}.");
    }
}

/// Lists the idle servers and asks about them. `None` if there is none, or the host says no.
async fn choose_idle_servers(
    context: &Context,
    days: u16,
    is_confirmed: bool,
) -> HostResult<Option<Vec<ServerId>>> {
    let since = context.now() - SignedDuration::from_hours(24 * i64::from(days));
    let mut db = context.database.report().await?;
    let listed = places::idle_servers(&mut db, since).await?;
    for (server, used_at) in &listed {
        let day = context.calendar.day_of(*used_at);
        println!("server {server}, last used on {day}");
    }
    if listed.is_empty() || !(is_confirmed || confirm(listed.len())?) {
        return Ok(None);
    }
    // Someone may have played while the question waited.
    let still_idle = places::idle_servers(&mut db, since).await?.into_iter();
    let chosen = still_idle.filter(|server| listed.contains(server));
    Ok(Some(chosen.map(|(server, _)| server).collect()))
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
