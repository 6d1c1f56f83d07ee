//! A pack's form, and the account of what was read from it.

use super::{
    escape,
    length::{cut, length},
    localizer::Localizer,
    markdown::small,
    price,
    reader::Reader,
};
use crate::{
    chat::{Action, Field, File, Form, Message, Outgoing, Tone},
    game::{
        Kind,
        label::one_line,
        money::Money,
        pack::{Flaw, MOST_PACKS, NOTE_LENGTH, Pack, PackFoul, PackName, Skipped},
        phrase,
        real_lot::{LEAST_PRICE, MOST_PRICE},
        word::WordError,
    },
    text::tr,
};

/// The form's one field.
pub const TEXT: &str = "text";
/// How much of a skipped line is quoted. It is enough to find it, since a form shows no numbers.
const QUOTE_LENGTH: usize = 30;
/// The most that the list of skipped lines may take. A card holds 4,096, and has a last line.
const LIST_LENGTH: usize = 3900;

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

/// Says what a saved pack will play, and names each line that it will not.
pub fn saved(reader: &Reader, name: &PackName, pack: &Pack) -> Outgoing {
    let localizer = reader.localizer;
    let edit = localizer.button(Tone::Active, "button-edit", Action::Pack(name.clone()));
    let mut message = Message::private(summary(localizer, name, pack)).buttons([edit]);
    if !pack.skipped.is_empty() {
        message = with_skipped(message, localizer, &pack.skipped);
    }
    reader.own_board(message)
}

/// Why a pack cannot be made.
pub(super) fn refusal(localizer: Localizer, foul: PackFoul) -> String {
    match foul {
        PackFoul::BadName => tr!(localizer, "pack-bad-name", most = PackName::LENGTH),
        PackFoul::NameTaken => tr!(localizer, "pack-name-taken"),
        PackFoul::Empty => tr!(localizer, "pack-empty"),
        PackFoul::TooMany => tr!(localizer, "pack-too-many", most = MOST_PACKS),
    }
}

fn summary(localizer: Localizer, name: &PackName, pack: &Pack) -> String {
    let words = pack.count(Kind::Anagram);
    let prices = pack.prices();
    let name = escape::text(name.as_str());
    let mut lines = vec![tr!(
        localizer,
        "pack-saved",
        name = name,
        words = words,
        lots = prices.len()
    )];
    // A comma that was read the wrong way shows at one end or the other.
    if let (Some(&low), Some(&high)) = (prices.first(), prices.last()) {
        let key = if low == high {
            "pack-price"
        } else {
            "pack-prices"
        };
        let [low, high] = [low, high].map(|it| price::money(localizer, it));
        lines.push(tr!(localizer, key, low = low, high = high));
    }

    let is_cheap = |price: &&Money| price.cents < Money::whole(LEAST_PRICE).cents;
    let cheap = prices.iter().filter(is_cheap).count();
    let mut commands = Vec::new();
    if words > 0 {
        commands.push(localizer.command(Kind::Anagram, "start"));
    }
    if prices.len() > cheap {
        commands.push(localizer.command(Kind::Prix, "start"));
    }
    if !commands.is_empty() {
        lines.push(tr!(
            localizer,
            "pack-how-to-play",
            commands = localizer.list(&commands)
        ));
    }
    if cheap > 0 {
        let command = localizer.links.mention("match");
        let note = tr!(
            localizer,
            "pack-cheap-lots",
            count = cheap,
            least = LEAST_PRICE,
            command = command
        );
        lines.push(small(&note));
    }
    lines.join("\n")
}

/// Lists the skipped lines in a card. If they do not all fit, a file has them all.
fn with_skipped(message: Message, localizer: Localizer, skipped: &[Skipped]) -> Message {
    let mut room = LIST_LENGTH;
    let mut lines = Vec::new();
    for each in skipped {
        let line = skipped_line(localizer, each, escape::text);
        let Some(left) = room.checked_sub(length(&line) + 1) else {
            break;
        };
        room = left;
        lines.push(line);
    }
    let mut file = None;
    if lines.len() < skipped.len() {
        lines.push(tr!(
            localizer,
            "pack-skipped-more",
            count = skipped.len() - lines.len()
        ));
        let all = skipped
            .iter()
            .map(|each| skipped_line(localizer, each, one_line) + "\n");
        file = Some(File {
            name: "skipped.txt".to_owned(),
            bytes: all.collect::<String>().into_bytes(),
            alt: None,
        });
    }
    let title = tr!(localizer, "pack-skipped", count = skipped.len());
    message.card(Tone::Bad, title, lines.join("\n")).files(file)
}

/// `show` makes a member's text fit for where the line is going.
fn skipped_line(localizer: Localizer, skipped: &Skipped, show: fn(&str) -> String) -> String {
    let quote = show(&cut(&one_line(&skipped.text), QUOTE_LENGTH));
    let cause = match skipped.flaw {
        Flaw::Header => tr!(localizer, "flaw-header"),
        Flaw::Repeat { line } => tr!(localizer, "flaw-repeat", line = line),
        Flaw::NotAWord(WordError::NotALetter(character)) => {
            tr!(
                localizer,
                "flaw-not-a-letter",
                character = show(&character.to_string())
            )
        }
        Flaw::NotAWord(WordError::Length(count)) => {
            let (least, most) = phrase::LENGTHS.into_inner();
            tr!(
                localizer,
                "flaw-length",
                count = count,
                least = least,
                most = most
            )
        }
        Flaw::NotAWord(WordError::AllTheSame) => tr!(localizer, "flaw-all-the-same"),
        Flaw::NotAWord(WordError::SeveralWords) | Flaw::ClueNotParted => {
            tr!(localizer, "flaw-clue-not-parted")
        }
        Flaw::NothingFirst => tr!(localizer, "flaw-nothing-first"),
        Flaw::TooManyCells => tr!(localizer, "flaw-too-many-cells"),
        Flaw::PriceNotParted => tr!(localizer, "flaw-price-not-parted"),
        Flaw::OneWordOrTwo => tr!(localizer, "flaw-one-word-or-two"),
        Flaw::UnreadablePrice => tr!(localizer, "flaw-unreadable-price"),
        Flaw::PriceOutOfRange => tr!(localizer, "flaw-price-out-of-range", most = MOST_PRICE),
        Flaw::NoteTooLong => tr!(localizer, "flaw-note-too-long", most = NOTE_LENGTH),
        Flaw::ClueTellsWord => tr!(localizer, "flaw-clue-tells-word"),
        Flaw::ItemTellsPrice => tr!(localizer, "flaw-item-tells-price"),
    };
    tr!(
        localizer,
        "pack-skipped-line",
        line = skipped.line,
        quote = quote,
        cause = cause
    )
}
