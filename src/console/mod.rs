//! `devinette play`: the same handlers, in a terminal.

mod clock;
mod complete;
mod display;
mod form;
mod guess;
pub mod line;
mod matches;
mod paint;
mod screen;
mod seat;
mod session;
mod terminal;

use std::{env, error::Error, io, path::Path, sync::Arc};

use jiff::tz::TimeZone;

use self::{clock::Lead, session::Session, terminal::Terminal};
use crate::{
    commands::duties::ALL,
    db::Store,
    handler::{Context, Environment},
    text::{Language, tr},
};

/// Plays until the input ends.
pub async fn play(
    database: &Path,
    zone: TimeZone,
    seed: Option<u64>,
) -> Result<(), Box<dyn Error>> {
    let store = Store::open(database)
        .await
        .map_err(|error| error.about(database))?;
    let real = Environment::real(zone, None);
    let lead = Lead::default();
    let skipped = lead.clone();
    let environment = Environment {
        clock: Box::new(move || skipped.added_to((real.clock)())),
        seed,
        ..real
    };
    let context = Arc::new(Context::new(store, environment, ALL));
    context.tidy().await;
    context.keep_wal_empty();
    let terminal = Terminal::open(database.with_extension("history"))?;
    let ended = Session::new(
        (Arc::clone(&context), lead),
        terminal,
        language(),
        database.with_extension("files"),
    )
    .run()
    .await;
    context.finish_sweeps().await;
    context.store.close().await;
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
    Language::of(
        &["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(set)
            .unwrap_or_default(),
    )
}
