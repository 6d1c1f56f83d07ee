//! What both `check` and `forget` tell a host.

use std::{fmt::Display, path::Path};

use jiff::Timestamp;

use crate::{db::migration_copies, game::Calendar};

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
