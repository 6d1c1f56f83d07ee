//! A variable's value as `docker run --env-file` passes it, with its quotes and its comment.

/// A value without its spaces and its quotes.
pub fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = ['"', '\'']
        .into_iter()
        .find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
    inside.unwrap_or(value).trim()
}

/// What comes before a comment, which starts at a `#` that follows a space.
pub fn before_comment(value: &str) -> &str {
    let mut hashes = value.match_indices('#').map(|(at, _)| &value[..at]);
    let before = hashes.find(|before| before.ends_with(char::is_whitespace));
    before.unwrap_or(value)
}

/// A value without either.
pub fn meant(value: &str) -> &str {
    if value.starts_with('#') {
        return "";
    }
    unquoted(before_comment(value))
}
