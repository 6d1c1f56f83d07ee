//! `.env` as people save it. dotenvy reads each line once it is in the form that dotenvy expects.

use super::value::before_comment;

/// The variables of a file, or the number of the first line that cannot be read.
pub fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>, usize> {
    let text = decode(bytes).replace("\r\n", "\n");
    let lines = (1..)
        .zip(text.split(['\n', '\r']))
        .map(|(number, line)| (number, line.trim_matches(is_blank)));
    let settings = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    settings
        .map(|(number, line)| parse_line(line).ok_or(number))
        .collect()
}

/// Notepad and PowerShell save UTF-16. Older editors save Latin-1, which is what invalid UTF-8 is
/// taken for.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(unit)
                .collect::<Vec<_>>(),
        )
    };
    match bytes {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec())
            .unwrap_or_else(|_| bytes.iter().copied().map(char::from).collect()),
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || ['\u{FEFF}', '\u{200B}', '\u{1A}'].contains(&character)
}

fn parse_line(line: &str) -> Option<(String, String)> {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let (name, written) = line.split_once('=')?;
    let value = written.trim_matches(is_blank);
    let value = match QUOTES
        .into_iter()
        .find(|(open, _)| value.starts_with(*open))
    {
        Some((open, close)) => {
            let (inside, after) = value.strip_prefix(open)?.split_once(close)?;
            after
                .trim_start()
                .chars()
                .next()
                .is_none_or(|next| next == '#')
                .then_some(inside)?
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
                Err(3),
                "{line}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::game::tests::helpers::seeded(512))]

        #[test]
        fn any_file_is_read_or_refused_at_one_of_its_lines(text in "(\\PC|[\n\r=#'\"\\\\$ A])*") {
            if let Err(line) = parse(text.as_bytes()) {
                prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&line));
            }
        }
    }
}
