//! `devinette play`: the same handlers, in a terminal.

mod display;
pub mod files;
pub mod line;
mod matches;
mod paint;
mod screen;
mod session;
mod terminal;
mod user;

use std::{env, error::Error, io, path::Path, sync::Arc};

use jiff::tz::TimeZone;

use self::{matches::SkippedTime, session::Console};
use crate::{
    db::Database,
    features,
    handler::{Context, Environment},
    text::{Language, tr},
};

/// Plays until the input ends.
pub async fn play(path: &Path, zone: TimeZone, seed: Option<u64>) -> Result<(), Box<dyn Error>> {
    let opened = Database::open(path).await;
    let database = opened.map_err(|error| error.about(path))?;
    let real = Environment::real(zone, None);
    let skipped = SkippedTime::default();
    let clock_offset = skipped.clone();
    let environment = Environment {
        clock: Box::new(move || clock_offset.added_to((real.clock)())),
        seed,
        ..real
    };
    let context = Arc::new(Context::new(database, environment, features::ALL));
    files::connect_disk(&context);
    context.tidy().await;
    context.keep_wal_empty();
    let console = Console::open(Arc::clone(&context), skipped, language(), path)?;
    let ended = console.run().await;
    context.finish_sweeps().await;
    context.database.close().await;
    match ended {
        // Whatever was reading, such as `head`, has had enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        ended => Ok(ended?),
    }
}

/// Why bare `devinette` has opened the console.
pub fn no_token_notice() -> String {
    tr!(language(), "console-no-token")
}

fn language() -> Language {
    let set = |name| env::var(name).ok().filter(|locale| !locale.is_empty());
    let names = ["LC_ALL", "LC_MESSAGES", "LANG"];
    Language::of(&names.into_iter().find_map(set).unwrap_or_default())
}
