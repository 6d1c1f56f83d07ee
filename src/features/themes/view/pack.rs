//! A pack's form, why a pack is refused, and the report of how each of its lines was read.

use crate::{
    chat::{Action, Confirmation, Field, File, Form, Message, Outgoing, Tone},
    game::{
        Kind,
        prices::lot::{LEAST_PRICE, MOST_PRICE},
        themes::{
            pack::{Flaw, NOTE_LENGTH, Pack, PlainCard, SkippedLine},
            theme::{MOST_PACKS, PackFoul, PackName},
        },
        typed_text::one_line,
        words::word::{PHRASE_LENGTHS, WordError},
    },
    text::tr,
    ui::{
        Localizer, Reader, confirmation, escape,
        markdown::{cut, fitting, small},
        price,
    },
};

/// The form's one field.
pub const TEXT: &str = "text";
/// How much of a line is quoted. It is enough to find it, since a form shows no numbers.
const QUOTE_LENGTH: usize = 30;
/// The room in a card for the lines that are not played, and for those that are.
const SKIPPED_ROOM: usize = 3000;
const PLAYED_ROOM: usize = 800;

/// The form, filled with the pack's text.
pub fn form(localizer: Localizer, name: PackName, text: String) -> Form {
    let title = tr!(localizer, "pack-title", name = name.as_str());
    let label = tr!(localizer, "pack-label");
    let field = Field {
        value: text,
        is_optional: true,
        is_large: true,
        ..Field::new(TEXT, label, tr!(localizer, "pack-placeholder"))
    };
    Form {
        action: Action::Pack(name),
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

/// What makes a member's text fit for where it is going: a message, or a file.
type Show = fn(&str) -> String;

/// Says what a pack will play, and names each line that it will not. What does not fit in the
/// message goes in a file.
pub fn saved(reader: &Reader, name: &PackName, pack: &Pack) -> Outgoing {
    let localizer = reader.localizer;
    let (skipped, played) = entries(localizer, pack, escape::text);
    let shown_skipped = &skipped[..fitting(&skipped, 1, SKIPPED_ROOM)];
    let shown_played = &played[..fitting(&played, " · ".len(), PLAYED_ROOM)];
    let mut lines = Vec::new();
    if !skipped.is_empty() {
        lines.push(format!(
            "**{}**",
            tr!(localizer, "pack-skipped", count = skipped.len())
        ));
        lines.extend_from_slice(shown_skipped);
    }
    if !played.is_empty() {
        lines.push(format!(
            "**{}**",
            tr!(localizer, "pack-played", count = played.len())
        ));
        lines.push(shown_played.join(" · "));
    }
    let mut file = None;
    if shown_skipped.len() < skipped.len() || shown_played.len() < played.len() {
        lines.push(small(&tr!(localizer, "pack-rest-in-file")));
        file = Some(whole_report(localizer, pack));
    }

    let edit = localizer.button(Tone::Active, "button-edit", Action::Pack(name.clone()));
    let mut message = Message::private(summary(localizer, name, pack));
    if !lines.is_empty() {
        let tone = if skipped.is_empty() {
            Tone::Good
        } else {
            Tone::Neutral
        };
        message = message.card(tone, tr!(localizer, "pack-reading"), lines.join("\n"));
    }
    reader.own_board(message.buttons([edit]).files(file))
}

fn summary(localizer: Localizer, name: &PackName, pack: &Pack) -> String {
    let words = pack.count(Kind::Anagram);
    let lots = pack.count(Kind::Prix);
    let cheap = pack.count_cheaper(LEAST_PRICE);
    let mut counts = Vec::new();
    let mut commands = Vec::new();
    if words > 0 {
        counts.push(tr!(localizer, "pack-words", count = words));
        commands.push(localizer.command(Kind::Anagram, "start"));
    }
    if lots > 0 {
        counts.push(tr!(localizer, "pack-lots", count = lots));
    }
    if lots > cheap {
        commands.push(localizer.command(Kind::Prix, "start"));
    }
    if !counts.is_empty() {
        commands.push(localizer.links.mention("match"));
    }

    let key = if counts.is_empty() {
        "pack-saved-unplayable"
    } else {
        "pack-saved"
    };
    let name = escape::text(name.as_str());
    let mut lines = vec![tr!(localizer, key, name, counts = localizer.list(&counts))];
    if !commands.is_empty() {
        lines.push(tr!(
            localizer,
            "pack-how-to-play",
            commands = localizer.list(&commands)
        ));
    }
    if pack.list_count > 0 {
        lines.push(small(&tr!(
            localizer,
            "pack-lists",
            count = pack.list_count
        )));
    }
    if cheap > 0 {
        let command = localizer.links.mention("match");
        let note = tr!(
            localizer,
            "pack-cheap-lots",
            count = cheap,
            least = LEAST_PRICE,
            command
        );
        lines.push(small(&note));
    }
    lines.join("\n")
}

fn whole_report(localizer: Localizer, pack: &Pack) -> File {
    let (mut lines, played) = entries(localizer, pack, one_line);
    lines.push(tr!(localizer, "pack-played", count = played.len()));
    lines.extend(played);
    File::new("pack-report.txt", (lines.join("\n") + "\n").into_bytes())
}

/// What is not played, and what is.
fn entries(localizer: Localizer, pack: &Pack, show: Show) -> (Vec<String>, Vec<String>) {
    let quote = |text: &str| show(&cut(text, QUOTE_LENGTH));
    let played = pack.plain_cards().map(|reading| match reading {
        PlainCard::Word(word, None) => show(word),
        PlainCard::Word(word, Some(clue)) => format!("{} ({})", show(word), quote(clue)),
        PlainCard::Lot(item, money) => {
            format!("{} = {}", quote(item), price::money(localizer, money))
        }
    });
    let skipped = pack
        .skipped
        .iter()
        .map(|it| skipped_line(localizer, it, show));
    (skipped.collect(), played.collect())
}

fn skipped_line(localizer: Localizer, skipped: &SkippedLine, show: Show) -> String {
    let quote = show(&cut(&one_line(&skipped.text), QUOTE_LENGTH));
    let cause = match skipped.flaw {
        Flaw::Header => tr!(localizer, "flaw-header"),
        Flaw::Repeat { line } => tr!(localizer, "flaw-repeat", line),
        Flaw::NotAWord(WordError::NotALetter(character)) => {
            tr!(
                localizer,
                "flaw-not-a-letter",
                character = show(&character.to_string())
            )
        }
        Flaw::NotAWord(WordError::Length(count)) => {
            let (least, most) = PHRASE_LENGTHS.into_inner();
            tr!(localizer, "flaw-length", count, least, most)
        }
        Flaw::NotAWord(WordError::AllTheSame) => tr!(localizer, "flaw-all-the-same"),
        Flaw::NotAWord(WordError::SeveralWords) | Flaw::ClueWithoutSeparator => {
            tr!(localizer, "flaw-clue-not-parted")
        }
        Flaw::NothingFirst => tr!(localizer, "flaw-nothing-first"),
        Flaw::TooManyCells => tr!(localizer, "flaw-too-many-cells"),
        Flaw::PriceWithoutSeparator => tr!(localizer, "flaw-price-not-parted"),
        Flaw::OneWordOrTwo => tr!(localizer, "flaw-one-word-or-two"),
        Flaw::UnreadablePrice => tr!(localizer, "flaw-unreadable-price"),
        Flaw::ThousandsOrDecimals => tr!(localizer, "flaw-thousands-or-decimals"),
        Flaw::OpenQuote => tr!(localizer, "flaw-open-quote"),
        Flaw::PriceOutOfRange => tr!(localizer, "flaw-price-out-of-range", most = MOST_PRICE),
        Flaw::NoteTooLong => tr!(localizer, "flaw-note-too-long", most = NOTE_LENGTH),
        Flaw::ClueTellsWord => tr!(localizer, "flaw-clue-tells-word"),
        Flaw::ItemTellsPrice => tr!(localizer, "flaw-item-tells-price"),
    };
    tr!(
        localizer,
        "pack-skipped-line",
        line = skipped.line,
        quote,
        cause
    )
}
