//! `.env` as people save it. dotenvy reads each line once it is in the form that dotenvy expects.
//!
//! `docker run --env-file` passes a value on with its quotes and its comment, so values from the
//! environment are cleared of those too.

/// Why a file is refused. No message shows a value, since it may be the token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EnvFileError {
    /// The line with this number is neither a setting nor a comment.
    #[error("line {0} of .env cannot be read; write it as NAME=value, or start it with #")]
    UnreadableLine(usize),
    /// The value of this variable has bytes that could not be decoded.
    #[error("{0} in .env has a character that is not valid UTF-8; save the file as UTF-8")]
    Undecodable(String),
}

/// The variables of a file. It is UTF-8, unless its byte order mark says UTF-16.
pub fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>, EnvFileError> {
    let (text, _, was_repaired) = encoding_rs::UTF_8.decode(bytes);
    let mut variables = Vec::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim_matches(is_blank);
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, value) = parse_line(line).ok_or(EnvFileError::UnreadableLine(number))?;
        let is_comment = value.starts_with('#');
        if was_repaired && !is_comment && value.contains(char::REPLACEMENT_CHARACTER) {
            return Err(EnvFileError::Undecodable(name));
        }
        variables.push((name, value));
    }
    Ok(variables)
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || ['\u{FEFF}', '\u{200B}', '\u{1A}'].contains(&character)
}

fn parse_line(line: &str) -> Option<(String, String)> {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let (name, written) = line.split_once('=')?;
    let value = written.trim_matches(is_blank);
    let mut quotes = QUOTES.into_iter();
    let value = match quotes.find(|(open, _)| value.starts_with(*open)) {
        Some((open, close)) => {
            let (inside, after) = value.strip_prefix(open)?.split_once(close)?;
            let next = after.trim_start().chars().next();
            matches!(next, None | Some('#')).then_some(inside)?
        }
        None => before_comment(written).trim_matches(is_blank),
    };
    // In single quotes, dotenvy leaves spaces, backslashes and dollars alone. It still takes a
    // backslash before a quote for an escape, so both of those go outside the quotes.
    let mut quoted = String::new();
    for character in value.chars() {
        match character {
            '\'' | '\\' => quoted.extend(['\'', '\\', character, '\'']),
            _ => quoted.push(character),
        }
    }
    let line = format!("{}='{quoted}'", name.trim_matches(is_blank));
    dotenvy::from_read_iter(line.as_bytes()).next()?.ok()
}

/// A value without its spaces and its quotes.
pub fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = ['"', '\'']
        .into_iter()
        .find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
    inside.unwrap_or(value).trim()
}

/// What comes before a comment, which starts at a `#` that follows a space.
fn before_comment(value: &str) -> &str {
    let mut hashes = value.match_indices('#').map(|(at, _)| &value[..at]);
    let before = hashes.find(|before| before.ends_with(char::is_whitespace));
    before.unwrap_or(value)
}

/// A value without its quotes and its comment.
pub fn bare_value(value: &str) -> &str {
    if value.starts_with('#') {
        return "";
    }
    unquoted(before_comment(value))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_value_is_the_same_however_the_file_was_saved() {
        let utf16: Vec<u8> = "\u{FEFF}A=Bot x\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let files = [
            "A=Bot x",
            "\u{FEFF}A=Bot x\r\n",
            "# é\r\rexport A = \"Bot x\" # why",
            " A='Bot x' ",
            "A=Bot x # why",
            "A=“Bot x”",
        ];
        for file in files
            .map(str::as_bytes)
            .into_iter()
            .chain([&utf16[..], b"# \xE9\nA=Bot x"])
        {
            assert_eq!(
                parse(file),
                Ok(vec![("A".to_owned(), "Bot x".to_owned())]),
                "{file:?}"
            );
        }
    }

    #[test]
    fn accents_are_read_in_both_byte_orders_of_utf16() {
        for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
            let file = Vec::from_iter("\u{FEFF}A=été".encode_utf16().flat_map(bytes_of));
            assert_eq!(parse(&file).unwrap()[0].1, "été");
        }
    }

    #[test]
    fn a_repaired_value_is_refused_by_its_name_and_a_repaired_comment_is_not() {
        for file in [
            &b"A=1\nB=\xE9t\xE9"[..],
            b"B='x #\xE9'",
            b"\xFF\xFEB\0=\0\0\xD8",
        ] {
            assert_eq!(parse(file), Err(EnvFileError::Undecodable("B".to_owned())));
        }
        for comment in [&b"# \xE9"[..], b"B=x # \xE9", b"B='x' #\xE9", b"B=#\xE9"] {
            let file = ["A=été\n".as_bytes(), comment].concat();
            assert_eq!(parse(&file).unwrap()[0].1, "été");
        }
    }

    #[test]
    fn a_value_is_taken_literally() {
        for value in [
            r"C:\new\$HOME.db",
            r"C:\games\",
            r"a\'b\\",
            "l'été",
            "https://a.b/#c",
            "",
        ] {
            assert_eq!(parse(format!("A={value}").as_bytes()).unwrap()[0].1, value);
        }
    }

    #[test]
    fn an_unreadable_line_is_named_by_its_number() {
        for line in ["just-a-token", "A=\"open", "two words=1", "A='x' y", "=1"] {
            assert_eq!(
                parse(format!("A=1\r\n\r\n{line}\r\nB=2").as_bytes()),
                Err(EnvFileError::UnreadableLine(3)),
                "{line}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::game::tests::helpers::seeded(512))]

        #[test]
        fn any_file_is_read_or_refused_at_one_of_its_lines(text in "(\\PC|[\n\r=#'\"\\\\$ A])*") {
            if let Err(EnvFileError::UnreadableLine(line)) = parse(text.as_bytes()) {
                prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&line));
            }
        }
    }
}
