//! From `DATABASE_URL` to the path of a file.

use std::path::{self, Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::env_file::bare_value;

/// The file when `DATABASE_URL` names none.
const DEFAULT: &str = "devinette.db";

/// Why `DATABASE_URL` cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseUrlError {
    /// It names no file, or one in a home folder that is not known.
    #[error(
        "DATABASE_URL must be the path of an SQLite file on a disk, such as sqlite://{DEFAULT}"
    )]
    NoFile,
    /// Starting would leave the games behind in this file.
    #[error(
        "an earlier version misread DATABASE_URL and put the database in \"{}\"; stop the bot, \
         then move that file, with its -wal and -shm files if it has any, {remedy}",
        file.display()
    )]
    Misplaced { file: PathBuf, remedy: String },
}

/// The file that a value means. The value may still have its comment.
///
/// The first release took the value letter for letter, and so could create a folder called `~`.
/// While such a database exists, starting with another would seem to lose every game.
pub fn locate(written: &str, home: Option<&Path>) -> Result<PathBuf, DatabaseUrlError> {
    let intended = intended(without_comment(written), home);
    let literal = Path::new(split(written).0);
    let holds_games = literal
        .metadata()
        .is_ok_and(|it| it.is_file() && it.len() > 0);
    let is_same_file = |path: &PathBuf| path.canonicalize().ok() == literal.canonicalize().ok();
    if !holds_games || intended.as_ref().is_some_and(is_same_file) {
        return intended.ok_or(DatabaseUrlError::NoFile);
    }
    // A shell would take a relative path that starts with `~` for the home folder.
    let in_full = |path: &Path| path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let target = in_full(intended.as_deref().unwrap_or(Path::new(DEFAULT)));
    let mut remedy = format!("to \"{}\"", target.display());
    if intended.is_none() {
        remedy += ", and set DATABASE_URL to that path";
    }
    if target.exists() {
        remedy += "; a file is already there, so put that one aside first";
    }
    let file = in_full(literal);
    Err(DatabaseUrlError::Misplaced { file, remedy })
}

/// A folder may be called `Games #2`, so only some of what looks like a comment is taken for one.
fn without_comment(written: &str) -> &str {
    let value = bare_value(written);
    if value.is_empty() {
        return DEFAULT;
    }
    let rest = written.split_once('#').map_or("", |(_, rest)| rest);
    let is_a_whole_name = Path::new(split(value).0).extension().is_some();
    if is_a_whole_name || rest.is_empty() || rest.starts_with(char::is_whitespace) {
        value
    } else {
        written
    }
}

/// A URL's path and its query. A plain path has no query.
fn split(url: &str) -> (&str, &str) {
    let rest = url.strip_prefix("sqlite://");
    match rest.or(url.strip_prefix("sqlite:")) {
        Some(rest) => rest.split_once('?').unwrap_or((rest, "")),
        None => (url, ""),
    }
}

fn intended(url: &str, home: Option<&Path>) -> Option<PathBuf> {
    let (mut path, mut query) = split(url);
    // This is how SQLite itself writes a URL.
    if let Some(rest) = path.strip_prefix("file://").or(path.strip_prefix("file:")) {
        (path, query) = rest.split_once('?').unwrap_or((rest, query));
    }
    let asks_for_memory = |pair| ["mode=memory", "vfs=memdb"].contains(&pair);
    let is_in_memory = path.starts_with(":memory:") || query.split('&').any(asks_for_memory);
    if path.is_empty() || path.ends_with(['/', '\\']) || is_in_memory || path.contains("://") {
        return None;
    }
    // In a URL a space is `%20`. A plain path may well have that in its name.
    let decoded = percent_decode_str(path).decode_utf8();
    let path = match &decoded {
        Ok(decoded) if path != url => decoded.as_ref(),
        _ => path,
    };
    let in_home = ["~", "$HOME", "${HOME}"].map(|home| Path::new(path).strip_prefix(home).ok());
    match in_home.into_iter().flatten().next() {
        Some(in_home) => Some(home?.join(in_home)),
        None => Some(path.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_is_the_file_that_was_meant() {
        for (written, path) in [
            ("sqlite://data/a.db?mode=rwc", "data/a.db"),
            ("sqlite:///data/a.db", "/data/a.db"),
            ("sqlite:a.db", "a.db"),
            ("sqlite:///my%20games/%C3%A9t%C3%A9.db", "/my games/été.db"),
            ("sqlite://100%/a.db", "100%/a.db"),
            ("my%20games/a.db", "my%20games/a.db"),
            ("file:a.db?cache=shared", "a.db"),
            (r"C:\my games\a.db", r"C:\my games\a.db"),
            ("~/a.db", "/home/me/a.db"),
            ("sqlite://~/games/a.db", "/home/me/games/a.db"),
            ("$HOME/a.db", "/home/me/a.db"),
            ("# as usual", DEFAULT),
            ("#default", DEFAULT),
            ("~backup/a.db", "~backup/a.db"),
            (
                "sqlite:///data/a.db # the games, see docs/hosting.md",
                "/data/a.db",
            ),
            ("a.db\t#games", "a.db"),
            ("games # all of them", "games"),
            ("\"sqlite://a.db\" # quoted", "a.db"),
            ("/srv/Games #2/a.db", "/srv/Games #2/a.db"),
            ("a#b.db", "a#b.db"),
        ] {
            let found = locate(written, Some(Path::new("/home/me")));
            assert_eq!(found, Ok(path.into()), "{written}");
        }
    }

    #[test]
    fn a_url_that_names_no_file_is_refused() {
        for written in [
            "postgres://me:secret@host/db",
            "sqlite://",
            "data/",
            ":memory:",
            "sqlite::memory:",
            "sqlite://file::memory:?cache=shared",
            "file::memory:",
            "file:games?mode=memory",
            "sqlite://games?cache=shared&mode=memory",
            "~/a.db",
        ] {
            assert_eq!(
                locate(written, None),
                Err(DatabaseUrlError::NoFile),
                "{written}"
            );
        }
    }
}
