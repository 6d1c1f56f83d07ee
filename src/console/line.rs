//! Reading a typed line and completing it, both from the command table.

use strum::VariantArray;

use crate::{
    chat::{Attachment, Bounds, CommandSpec, Member, OptionKind, OptionSpec, Role, Value},
    game::{BuiltInTheme, prices::money::read_number},
    ids::{RoleId, UserId},
    router,
    text::Language,
};

/// The console's own commands.
const CONSOLE_COMMANDS: [&str; 8] = [
    "as", "press", "skip", "channel", "dm", "mod", "lang", "quit",
];

/// The most seconds that `/skip` jumps, which is past the end of the longest quiz.
const LONGEST_SKIP: u32 = 2_000_000;

/// What a line asks for.
#[derive(Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// An empty line or a comment.
    Blank,
    /// One of the bot's commands.
    Command {
        path: &'static str,
        options: Vec<(String, Value)>,
    },
    /// A guess with no command before it.
    Guess(&'a str),
    /// `/as NAME`.
    As(&'a str),
    /// `/press 2`, `/press Hint`, or `[2]`.
    Press(&'a str),
    /// `/skip`, or `/skip SECONDS`.
    Skip(Option<u32>),
    /// `/channel NAME`.
    Channel(&'a str),
    /// `/dm`.
    Dm,
    /// `/mod`.
    Moderator,
    /// `/lang CODE`.
    Language(&'a str),
    /// `/quit`.
    Quit,
}

/// Why a line cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub enum LineError {
    /// No command has that name. It holds the commands with a similar name.
    UnknownCommand(Vec<&'static str>),
    /// What follows a `set` command is no option, so it is probably the secret.
    SecretOnTheLine,
    /// The command's options are wrong. It holds the right way to write it.
    Usage(String),
}

/// Reads a line.
pub fn read(line: &str) -> Result<Line<'_>, LineError> {
    let line = line.trim_start_matches('\u{FEFF}').trim();
    if line.is_empty() || line.starts_with('#') {
        return Ok(Line::Blank);
    }
    if let Some(button) = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        return Ok(Line::Press(button.trim()));
    }
    let Some(command) = line.strip_prefix('/') else {
        return Ok(Line::Guess(line));
    };
    let (name, rest) = command
        .split_once(char::is_whitespace)
        .unwrap_or((command, ""));
    let argument = rest.trim();
    match (name, argument) {
        ("as" | "channel", "") => Err(LineError::Usage(format!("/{name} NAME"))),
        ("press", "") => Err(LineError::Usage("/press NUMBER|LABEL".to_owned())),
        ("lang", code) if Language::all().all(|language| language.code() != code) => {
            let codes = Vec::from_iter(Language::all().map(Language::code));
            Err(LineError::Usage(format!("/lang {}", codes.join("|"))))
        }
        ("as", _) => Ok(Line::As(argument)),
        ("press", _) => Ok(Line::Press(argument)),
        ("skip", "") => Ok(Line::Skip(None)),
        ("skip", seconds) => match seconds.parse() {
            Ok(seconds @ ..=LONGEST_SKIP) => Ok(Line::Skip(Some(seconds))),
            _ => Err(LineError::Usage(format!("/skip [0-{LONGEST_SKIP}]"))),
        },
        ("channel", _) => Ok(Line::Channel(argument)),
        ("lang", _) => Ok(Line::Language(argument)),
        ("dm", _) => Ok(Line::Dm),
        ("mod", _) => Ok(Line::Moderator),
        ("quit" | "exit", _) => Ok(Line::Quit),
        _ => read_command(name, command),
    }
}

/// Reads one of the bot's commands, of which `name` is the first word.
fn read_command(name: &str, command: &str) -> Result<Line<'static>, LineError> {
    let words: Vec<&str> = command.split_whitespace().collect();
    let unknown = || LineError::UnknownCommand(close_to(name));
    let (spec, rest) = find_command(&words).ok_or_else(unknown)?;
    let names_an_option = |word: &str| {
        let name = word.split_once(':').map(|(name, _)| name);
        spec.options.iter().any(|option| Some(option.name) == name)
    };
    // Read as its first option, a secret price would become the number of tries, for all to see.
    if spec.path.ends_with(" set") && rest.first().is_some_and(|word| !names_an_option(word)) {
        return Err(LineError::SecretOnTheLine);
    }
    let options = read_options(spec, rest).ok_or_else(|| LineError::Usage(usage(spec)))?;
    let path = spec.path;
    Ok(Line::Command { path, options })
}

/// What the history may keep of a line. Whatever follows `set` may be a secret, even if the rest of
/// the command is mistyped. So may the values on any line that is not understood.
pub fn without_secret(line: &str) -> &str {
    let line = match read(line) {
        Ok(_) => line,
        // The second word of an unknown command may already be the secret.
        Err(LineError::UnknownCommand(_)) => first_words(line, 1),
        Err(_) => first_words(line, 2),
    };
    let mut end = 0;
    for piece in line.split_inclusive(|character: char| !character.is_alphabetic()) {
        let word = piece.trim_end_matches(|character: char| !character.is_alphabetic());
        if word.eq_ignore_ascii_case("set") {
            return &line[..end + word.len()];
        }
        end += piece.len();
    }
    line
}

/// A command's first words, which end at anything but a letter.
fn first_words(line: &str, count: usize) -> &str {
    let line = line.trim_start();
    let mut ends = line.match_indices(|it: char| !it.is_alphabetic() && it != '/');
    ends.nth(count - 1).map_or(line, |(end, _)| &line[..end])
}

/// The commands with a word that starts like this one: `/anagramme`, `/PRIX`, `/stop`.
fn close_to(name: &str) -> Vec<&'static str> {
    let start: String = name.to_lowercase().chars().take(4).collect();
    let paths = router::specs().map(|spec| spec.path);
    paths
        .filter(|path| !start.is_empty() && path.split(' ').any(|word| word.starts_with(&start)))
        .collect()
}

/// The command that some words start with, and the words after it.
fn find_command<'a, 'b>(words: &'a [&'b str]) -> Option<(&'static CommandSpec, &'a [&'b str])> {
    router::specs().find_map(|spec| {
        let path = Vec::from_iter(spec.path.split(' '));
        Some((spec, words.strip_prefix(&path[..])?))
    })
}

/// A console player. The same name is the same player, from one day to the next.
pub fn member(name: &str) -> Member {
    let name = name.trim_start_matches('@');
    Member {
        id: UserId(stable_id(name)),
        name: name.to_owned(),
        is_bot: false,
    }
}

/// FNV-1a of a name. Ids are stored, and the standard hasher may change between releases.
pub fn stable_id(name: &str) -> u64 {
    let hash = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    let name = name.to_lowercase();
    name.bytes().fold(0xCBF2_9CE4_8422_2325, hash) >> 1
}

/// How a command is written.
pub fn usage(spec: &CommandSpec) -> String {
    let option = |option: &OptionSpec| {
        let value = match option.kind {
            OptionKind::Integer(Some(Bounds { least, most })) => format!("{least}..{most}"),
            OptionKind::Integer(None) => "NUMBER".to_owned(),
            OptionKind::Text | OptionKind::Theme | OptionKind::Pack | OptionKind::Zone => {
                "TEXT".to_owned()
            }
            OptionKind::Member | OptionKind::Role => "NAME".to_owned(),
            OptionKind::File => "FILE".to_owned(),
            OptionKind::Boolean | OptionKind::Choice(_) | OptionKind::Language => {
                option.kind.choices().join("|")
            }
        };
        if option.is_required {
            format!(" {}:{value}", option.name)
        } else {
            format!(" [{}:{value}]", option.name)
        }
    };
    let options: String = spec.options.iter().map(option).collect();
    format!("/{}{options}", spec.path)
}

/// As on Discord, a value runs until the next `name:`. Words before any name go to the first
/// option.
fn read_options(spec: &CommandSpec, words: &[&str]) -> Option<Vec<(String, Value)>> {
    let mut given: Vec<(&OptionSpec, Vec<&str>)> = Vec::new();
    for word in words {
        match (word.split_once(':'), given.last_mut()) {
            (Some((name, value)), _) => given.push((
                spec.options.iter().find(|option| option.name == name)?,
                vec![value],
            )),
            (None, Some((_, value))) => value.push(word),
            (None, None) => given.push((spec.options.first()?, vec![word])),
        }
    }
    for option in spec.options {
        let times = given
            .iter()
            .filter(|(it, _)| it.name == option.name)
            .count();
        if times > 1 || (times == 0 && option.is_required) {
            return None;
        }
    }
    let value = |(option, words): &(&OptionSpec, Vec<&str>)| {
        let text = words.join(" ").trim().to_owned();
        let value = match option.kind {
            OptionKind::Integer(_) => Value::Integer(read_number(&text).ok()?),
            OptionKind::Boolean => Value::Boolean(text.parse().ok()?),
            OptionKind::Role => Value::Role(Role {
                id: RoleId(stable_id(&text)),
                is_mentionable: true,
            }),
            OptionKind::Member => Value::Member(member(&text)),
            OptionKind::File => Value::File(Attachment {
                name: text.clone(),
                address: text,
            }),
            OptionKind::Text
            | OptionKind::Theme
            | OptionKind::Pack
            | OptionKind::Zone
            | OptionKind::Choice(_)
            | OptionKind::Language => Value::Text(text),
        };
        Some((option.name.to_owned(), value)).filter(|(_, value)| option.kind.takes(value))
    };
    given.iter().map(value).collect()
}

/// Where the last word of a line starts, and what it could be.
pub fn complete(line: &str) -> (usize, Vec<String>) {
    let Some(command) = line.strip_prefix('/') else {
        return (0, Vec::new());
    };
    let (before, partial) = command.rsplit_once(' ').unwrap_or(("", command));
    let words: Vec<&str> = before.split_whitespace().collect();
    let mut candidates: Vec<String> = match (find_command(&words), partial.split_once(':')) {
        (Some((spec, _)), Some((name, _))) => {
            let option = spec.options.iter().filter(|option| option.name == name);
            option
                .flat_map(|option| choices(spec, option.kind))
                .map(|choice| format!("{name}:{choice} "))
                .collect()
        }
        (Some((spec, _)), None) => {
            let names = spec.options.iter().map(|it| format!("{}:", it.name));
            names.filter(|name| !before.contains(name)).collect()
        }
        (None, _) => {
            let paths = router::specs().map(|spec| spec.path);
            let next_word = |path: &str| {
                let path = Vec::from_iter(path.split(' '));
                Some(format!("{} ", path.strip_prefix(&words[..])?.first()?))
            };
            let paths = paths.chain(CONSOLE_COMMANDS);
            paths.filter_map(next_word).collect()
        }
    };
    candidates.retain(|candidate| candidate.starts_with(partial));
    candidates.dedup();
    (line.len() - partial.len(), candidates)
}

/// The values of an option that are known without the database.
fn choices(command: &CommandSpec, kind: OptionKind) -> Vec<&'static str> {
    let OptionKind::Theme = kind else {
        return kind.choices();
    };
    let themes = BuiltInTheme::VARIANTS.iter();
    let themes = themes.filter(|theme| command.kinds().contains(&theme.kind()));
    themes.map(|theme| theme.into_str()).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn command(path: &'static str, name: &str, value: Value) -> Result<Line<'static>, LineError> {
        Ok(Line::Command {
            path,
            options: vec![(name.to_owned(), value)],
        })
    }

    #[test]
    fn a_value_goes_to_the_option_that_it_names_or_else_to_the_first() {
        assert_eq!(
            read("/prix start max:8"),
            command("prix start", "max", Value::Integer(8))
        );
        assert_eq!(
            read(" /prix  start max: 8\r"),
            command("prix start", "max", Value::Integer(8))
        );
        assert_eq!(
            read("/prix guess 1 000"),
            command("prix guess", "price", Value::Integer(1000))
        );
        assert_eq!(
            read("/anagram guess c h a t"),
            command("anagram guess", "word", Value::Text("c h a t".into()))
        );
        assert_eq!(
            read("/stats @Léa"),
            command("stats", "member", Value::Member(member("Léa")))
        );
    }

    #[test]
    fn a_wrong_line_gets_its_usage() {
        for line in [
            "/prix guess",
            "/prix guess abc",
            "/prix guess cost:3",
            "/prix guess price:1 price:2",
        ] {
            assert_eq!(
                read(line),
                Err(LineError::Usage("/prix guess price:NUMBER".into())),
                "{line}"
            );
        }
        assert_eq!(
            [
                "/anagram set chien",
                "/anagram set word:chien",
                "/prix set 42"
            ]
            .map(read),
            [const { Err(LineError::SecretOnTheLine) }; 3]
        );
        assert_eq!(
            read("/STOP"),
            Err(LineError::UnknownCommand(vec!["anagram stop", "prix stop"]))
        );
        assert_eq!(
            read("/privacy"),
            Err(LineError::UnknownCommand(vec![
                "privacy export",
                "privacy delete"
            ]))
        );
    }

    #[test]
    fn the_history_keeps_nothing_that_follows_set() {
        for (line, kept) in [
            ("/anagram set word:chien", "/anagram set"),
            ("/prix set max:5 42", "/prix set"),
            ("/anagramme SET été", "/anagramme"),
            ("/anagramset chien", "/anagramset"),
            ("/prixset214", "/prixset"),
            ("anagram set chien", "anagram set"),
            ("/set:chien", "/set"),
            ("/anagram st chien", "/anagram"),
            ("/anagram setword:chien", "/anagram"),
            ("/anagram start word:chien", "/anagram start"),
            ("/manage settings cooldown:5", "/manage settings cooldown:5"),
        ] {
            assert_eq!(without_secret(line), kept);
        }
    }

    proptest! {
        #![proptest_config(crate::game::tests::helpers::seeded(2000))]

        #[test]
        fn any_line_is_read_or_refused(
            line in "(/|prix|anagram|guess|start|max:|as|\\[|\\]| |[0-9]|\\PC){0,12}",
        ) {
            if let Ok(Line::Command { path, .. }) = read(&line) {
                prop_assert!(path.split(' ').all(|word| line.contains(word)));
            }
            prop_assert!(line.is_char_boundary(complete(&line).0));
        }
    }

    #[test]
    fn commands_options_and_choices_are_completed() {
        assert_eq!(complete("/an"), (1, vec!["anagram ".to_owned()]));
        assert_eq!(complete("/prix st").1, ["start ", "status ", "stop "]);
        assert_eq!(
            complete("/prix start max:8 m"),
            (18, vec!["mode:".to_owned()])
        );
        assert_eq!(complete("/prix start mode:r").1, ["mode:race "]);
        assert_eq!(complete("/prix start theme:a").1, ["theme:auctions "]);
    }
}
