//! Tab completion, from the command table.

use strum::VariantArray;

use super::line::find_command;
use crate::{
    chat::{CommandSpec, OptionKind},
    commands,
    game::BuiltInTheme,
};

/// The console's own commands.
const CONSOLE_COMMANDS: [&str; 8] = [
    "as", "press", "skip", "channel", "dm", "mod", "lang", "quit",
];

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
            let paths = commands::specs().map(|spec| spec.path);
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
    use super::*;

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
