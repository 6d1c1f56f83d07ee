//! `devinette backup` and `devinette forget`. Both work while the bot runs.

use std::{
    error::Error,
    io::{self, Write},
    path::Path,
    time::Duration,
};

use jiff::SignedDuration;

use super::{Done, about};
use crate::{
    commands::{Context, Environment},
    config::Config,
    ids::{ServerId, UserId},
    store::{self, Store, Ticket, erasure, places, upkeep},
};

const PATIENCE: Duration = Duration::from_secs(30);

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
pub async fn backup(config: &Config, copy: &Path) -> Done {
    let path = config.database()?;
    store::backup(&path, copy).await.map_err(about(&path))?;
    println!("Copied {} to {}.", path.display(), copy.display());
    Ok(())
}

/// Erases, then rewrites the file so that no trace is left in it.
pub async fn forget(config: &Config, whom: Forgettable) -> Done {
    let path = config.database()?;
    store::require_existing(&path).await.map_err(about(&path))?;
    let store = Store::open(&path).await.map_err(about(&path))?;
    let context = Context::new(store, Environment::real(config.zone()?, None));
    let erased = erase(&context, whom).await;
    context.store.close().await;
    // Also when the id was unknown: the member may have deleted their data from Discord, which does
    // not compact.
    if erased? {
        if !upkeep::compact(&path).await.map_err(about(&path))? {
            return Err(
                "the data is erased, but a reader kept the WAL from being emptied; run this again"
                    .into(),
            );
        }
        println!("The database is compacted. Backups made earlier still hold the data.");
    }
    Ok(())
}

/// False if the host called it off.
async fn erase(context: &Context, whom: Forgettable) -> Result<bool, Box<dyn Error>> {
    let (store, now) = (&context.store, context.now());
    let report = |what: String, was_there| match was_there {
        true => println!("Erased {what}."),
        false => println!("Nothing is stored about {what}."),
    };
    let servers = match whom {
        Forgettable::User(user) => {
            let today = context.today();
            let erasure = store.write(Ticket::within(PATIENCE), (), move |db, ()| {
                Box::pin(erasure::forget_user(db, user, today))
            });
            report(format!("user {user}"), erasure.await?);
            Vec::new()
        }
        Forgettable::Server(server) => vec![server],
        Forgettable::Idle { days, is_confirmed } => {
            let since = now - SignedDuration::from_hours(24 * i64::from(days));
            let idle = places::idle_servers(&mut *store.report().await?, since).await?;
            for (server, used_at) in &idle {
                println!(
                    "server {server}, last used on {}",
                    context.calendar.day_of(*used_at)
                );
            }
            if idle.is_empty() || !(is_confirmed || confirm(idle.len())?) {
                println!("Nothing was erased.");
                return Ok(false);
            }
            // Someone may have played while the question waited.
            let still_idle = places::idle_servers(&mut *store.report().await?, since).await?;
            still_idle
                .into_iter()
                .filter(|server| idle.contains(server))
                .map(|(server, _)| server)
                .collect()
        }
    };
    for server in servers {
        let erasure = store.write(Ticket::within(PATIENCE), (), move |db, ()| {
            Box::pin(erasure::forget_server(db, server))
        });
        report(format!("server {server}"), erasure.await?);
    }
    store.sweep().await?;
    Ok(true)
}

fn confirm(count: usize) -> io::Result<bool> {
    print!(
        "Erase all the data of {}? [y/N] ",
        if count == 1 {
            "this server".to_owned()
        } else {
            format!("these {count} servers")
        }
    );
    io::stdout().flush()?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
