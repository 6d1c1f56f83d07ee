//! The report of how each of a pack's lines was read.

use super::question;
use crate::{
    chat::{Action, File, Message, Tone},
    game::{
        Kind,
        prices::lot::{LEAST_PRICE, MOST_PRICE},
        themes::{
            list::{cards::NOTE_LENGTH, flaw::Flaw},
            pack::{MOST_ENTRIES, Pack, PlainCard, SkippedLine},
            theme::{PackName, PackVersion},
        },
        typed_text::one_line,
        words::word::{PHRASE_LENGTHS, WordError},
    },
    ids::PackId,
    text::tr,
    ui::{
        Localizer, escape,
        markdown::{cut, fitting, small},
        price,
    },
};

/// How much of a line is quoted. It is enough to find it, since a form shows no numbers.
const QUOTE_LENGTH: usize = 30;
/// The room in a card for the lines that are not played, and for those that are.
const SKIPPED_ROOM: usize = 3000;
const PLAYED_ROOM: usize = 800;

/// What makes a member's text fit for where it is going: a message, or a file.
type Show = fn(&str) -> String;

/// Says what a version of a pack will play, and asks its question if it has one.
pub fn saved(
    localizer: Localizer,
    version: (PackId, PackVersion),
    name: &PackName,
    pack: &Pack,
) -> Message {
    let mut lines = vec![summary(localizer, name, pack)];
    let mut answers = Vec::new();
    if let Some(asked) = &pack.question {
        lines.extend(question::lines(localizer, asked));
        answers = question::buttons(localizer, version, asked);
    }
    let edit = localizer.button(Tone::Neutral, "button-edit", Action::Pack(name.clone()));
    let message = Message::private(lines.join("\n")).buttons(answers);
    with_lines(localizer, message.row([edit]), pack)
}

/// Says why a file has not been kept.
pub fn nothing_in_file(localizer: Localizer, pack: &Pack) -> Message {
    let message = Message::private(tr!(localizer, "pack-file-unplayable"));
    with_lines(localizer, message, pack)
}

/// Shows each line as it was read, or why it is not played. What does not fit in the card goes in a file.
fn with_lines(localizer: Localizer, mut message: Message, pack: &Pack) -> Message {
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

    if !lines.is_empty() {
        let is_whole = pack.skipped.iter().all(|it| it.flaw == Flaw::Header);
        let tone = if is_whole { Tone::Good } else { Tone::Neutral };
        message = message.card(tone, tr!(localizer, "pack-reading"), lines.join("\n"));
    }
    message.files(file)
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
        commands.extend(["match", "quiz"].map(|it| localizer.links.mention(it)));
    }

    let key = match pack.question {
        _ if !counts.is_empty() => "pack-saved",
        Some(_) => "pack-saved-undecided",
        None => "pack-saved-unplayable",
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
    // Nobody needs telling that their words are in their own language.
    if let Some(language) = pack.language.filter(|&it| it != localizer.lexicon()) {
        let language = localizer.language_name(language);
        lines.push(small(&tr!(localizer, "pack-language", language)));
    }
    if pack.list_count > 0 && pack.question.is_none() {
        lines.push(small(&tr!(
            localizer,
            "pack-lists",
            count = pack.list_count
        )));
    }
    if cheap > 0 {
        let command = localizer.list(&["match", "quiz"].map(|it| localizer.links.mention(it)));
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
        Flaw::Total => tr!(localizer, "flaw-total"),
        Flaw::Undecided => tr!(localizer, "flaw-undecided"),
        Flaw::TooMany => tr!(localizer, "flaw-too-many", most = MOST_ENTRIES),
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
