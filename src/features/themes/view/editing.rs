//! Editing a pack: its form, its file, and why a change is refused.

use std::collections::HashSet;

use crate::{
    chat::{Action, Confirmation, Field, File, Form, Message, Tone},
    game::themes::{
        pack::{MOST_ENTRIES, MOST_KILOBYTES, MOST_LINES},
        theme::{MOST_PACKS, PackFoul, PackName, PackVersion},
    },
    text::tr,
    ui::{
        Localizer, confirmation, escape,
        markdown::{cut, fitting, small},
    },
};

/// The form's one field.
pub const TEXT: &str = "text";
/// The room in a card for the lines that are given back.
const GIVEN_BACK_ROOM: usize = 4010;

/// The form, filled with the pack's text.
pub fn form(localizer: Localizer, name: PackName, text: String) -> Form {
    let title = tr!(localizer, "pack-title", name = name.as_str());
    let label = tr!(localizer, "pack-label");
    let version = PackVersion::of(&text);
    let field = Field {
        value: text,
        is_optional: true,
        is_large: true,
        ..Field::new(TEXT, label, tr!(localizer, "pack-placeholder"))
    };
    Form {
        action: Action::SavePack(version, name),
        title: cut(&title, Form::TITLE_LENGTH),
        fields: vec![field],
    }
}

/// Why a pack cannot be made.
pub fn refusal(localizer: Localizer, foul: PackFoul) -> String {
    match foul {
        PackFoul::BadName => tr!(localizer, "pack-bad-name", most = PackName::LENGTH),
        PackFoul::NameTaken => tr!(localizer, "pack-name-taken"),
        PackFoul::Empty => tr!(localizer, "pack-empty"),
        PackFoul::TooMany => tr!(localizer, "pack-too-many", most = MOST_PACKS),
        PackFoul::FileTooLarge => tr!(
            localizer,
            "pack-file-too-large",
            entries = MOST_ENTRIES,
            lines = MOST_LINES,
            kilobytes = MOST_KILOBYTES
        ),
        PackFoul::FileNotText => tr!(localizer, "pack-file-not-text"),
        PackFoul::FileUndecodable => tr!(localizer, "pack-file-undecodable"),
        PackFoul::FileUnreachable => tr!(localizer, "pack-file-unreachable"),
        PackFoul::Changed => tr!(localizer, "pack-changed"),
    }
}

/// Asks before deleting a pack, under its name.
pub fn delete_question(
    localizer: Localizer,
    confirmation: Confirmation,
    name: &PackName,
) -> Message {
    let mut message = confirmation::question(localizer, confirmation);
    message.text = format!("**{}**\n{}", escape::text(name.as_str()), message.text);
    message
}

/// A pack that is too long for its form, to edit elsewhere.
pub fn as_a_file(localizer: Localizer, name: PackName, text: &str) -> Message {
    let command = localizer.links.mention("manage pack");
    let how = tr!(
        localizer,
        "pack-as-a-file",
        name = escape::text(name.as_str()),
        command
    );
    let delete = localizer.button(
        Tone::Neutral,
        "button-delete-pack",
        Action::DeletePack(name),
    );
    Message::private(how)
        .files([text_file("pack.txt", text)])
        .buttons([delete])
}

/// Tells a moderator that another has saved the pack first. It shows the lines that only they had, ready to
/// be copied, and gives all of their text back in a file.
pub fn overtaken(localizer: Localizer, name: &PackName, theirs: &str, own: &str) -> Message {
    let text = tr!(
        localizer,
        "pack-overtaken",
        name = escape::text(name.as_str())
    );
    let edit = localizer.button(Tone::Active, "button-edit", Action::Pack(name.clone()));
    let message = Message::private(text)
        .files([text_file("my-version.txt", own)])
        .buttons([edit]);
    // Only a backtick could end the block of code.
    let lines = lines_missing_from(theirs, own).map(|line| line.replace('`', "'"));
    let mut lines = Vec::from_iter(lines);
    lines.truncate(fitting(&lines, 1, GIVEN_BACK_ROOM));
    if lines.is_empty() {
        return message;
    }
    let block = format!("```\n{}\n```", lines.join("\n"));
    message.card(Tone::Neutral, tr!(localizer, "pack-your-lines"), block)
}

/// The report on an upload, with the text that it has replaced if that had lines of its own.
pub fn with_replaced(localizer: Localizer, mut report: Message, old: &str, new: &str) -> Message {
    let count = lines_missing_from(new, old).count();
    if count > 0 {
        let note = small(&tr!(localizer, "pack-replaced", count));
        report.text = format!("{}\n{note}", report.text);
        report.files.push(text_file("previous-version.txt", old));
    }
    report
}

/// The lines of `text` that another text does not have.
fn lines_missing_from<'a>(other: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let known: HashSet<&str> = other.lines().map(str::trim).chain([""]).collect();
    text.lines()
        .filter(move |line| !known.contains(line.trim()))
}

/// Without the byte order mark, Excel and older editors misread accents.
fn text_file(name: &str, text: &str) -> File {
    File::new(name, format!("\u{FEFF}{text}").into_bytes())
}
