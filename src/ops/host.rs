//! What the host's commands share: how they end, what stops them, and the notes that they print.

use std::{error::Error, fmt::Display, io, path::Path};

use jiff::Timestamp;

use crate::{
    db::{OpenError, migration_copies},
    game::Calendar,
};

/// How a command ends. The error is one line for the host, that says what to do.
pub type HostResult<T = ()> = Result<T, Box<dyn Error>>;

/// Puts a database's name before what is wrong with it.
pub fn about(path: &Path) -> impl Fn(OpenError) -> String {
    |error| error.about(path)
}

/// A time on the clocks of the host's zone.
pub fn local_time(calendar: &Calendar, time: Timestamp) -> impl Display {
    calendar.local_time(time).strftime("%H:%M on %Y-%m-%d")
}

/// Prints a line for each copy that was made before a migration.
pub fn note_migration_copies(database: &Path, calendar: &Calendar) {
    // A folder that is not there yet has no copy.
    for copy in migration_copies::list(database).unwrap_or_default() {
        println!(
            "note  {} is from before a migration, and keeps what was deleted since; the bot deletes \
             it after {}",
            copy.path.display(),
            local_time(calendar, copy.expires_at)
        );
    }
}

/// Resolves at SIGTERM or Ctrl-C. The handlers are in place as soon as this returns.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    /// Sent when a file reaches its size limit. Unhandled it kills; handled, the write just fails.
    const SIGXFSZ: i32 = 25;
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Resolves at Ctrl-C.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
