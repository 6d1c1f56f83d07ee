//! Forms, and the private messages around a word kept from a DM.
//!
//! On a phone the guess form covers the board, so its placeholder recalls what the board says.

use jiff::Timestamp;

use super::board;
use crate::{
    chat::{Action, Field, Form, Message, Tone},
    features::themes::view::theme,
    game::{
        Feedback, Game, Kind, Puzzle, Rules, SecretPolicy, Setup, Team, Theme, prices::lot::TRIES,
        words::anagram::Anagram,
    },
    ids::GameId,
    text::tr,
    ui::{
        Localizer,
        markdown::{cut, length, letters, relative},
        price,
    },
};

/// The field of a guess.
pub const GUESS: &str = "guess";
/// The field of a secret word or price.
pub const SECRET: &str = "secret";
/// The field of a clue or an item's name.
pub const NOTE: &str = "note";
/// The field of a number of tries.
pub const MAX_TRIES: &str = "max";
/// The longest placeholder that Discord takes, in UTF-16 units.
const PLACEHOLDER_LENGTH: usize = 100;
const SEPARATOR: &str = " · ";

/// The form for a guess. It covers the board on a phone, so it repeats what matters.
pub fn guess(localizer: Localizer, title: String, game: &Game, team: Team) -> Form {
    let (label, prompt) = match &game.rules().puzzle {
        Puzzle::Anagram(anagram) if game.hides_letters() => (
            label_of(localizer, anagram, board::blanks(anagram)),
            "form-word-placeholder",
        ),
        Puzzle::Anagram(anagram) => (word_label(localizer, anagram), "form-word-placeholder"),
        Puzzle::Prix(_) | Puzzle::RealLot(_) => {
            (price_label(localizer, game, team), "form-price-placeholder")
        }
    };
    let Rules {
        puzzle,
        note,
        theme,
        ..
    } = game.rules();
    let clue = clue(localizer, puzzle, note.as_deref(), theme.as_ref());
    let placed = game.placed_letters(team);
    let recalled = recall(
        localizer,
        puzzle,
        clue,
        game.feedback_of(team).chain(&placed),
    );
    let placeholder = recalled.unwrap_or_else(|| tr!(localizer, prompt));
    let field = Field::new(GUESS, label, placeholder);
    Form {
        action: Action::Guess(game.id(), game.own_order()),
        title,
        fields: vec![field],
    }
}

/// A word's letters, as a form's label.
pub fn word_label(localizer: Localizer, anagram: &Anagram) -> String {
    label_of(localizer, anagram, letters(anagram))
}

/// The letters of a long phrase fit only without their frame, or even their spacing.
fn label_of(localizer: Localizer, anagram: &Anagram, letters: String) -> String {
    let framed = localizer.framed(anagram, &letters, str::to_owned);
    let labels = [framed, letters.clone()].map(|letters| tr!(localizer, "form-letters", letters));
    let fitting = labels
        .into_iter()
        .find(|it| length(it) <= Form::TITLE_LENGTH);
    fitting.unwrap_or_else(|| letters.replace(' ', ""))
}

/// The range, or until a real lot has one, its date and currency.
fn price_label(localizer: Localizer, game: &Game, team: Team) -> String {
    if let Some(known) = price::known(localizer, game, team) {
        return known;
    }
    let prompt = tr!(localizer, "form-price-placeholder");
    lot_label(localizer, prompt, &game.rules().puzzle)
}

/// A prompt, then where, when and in what a real lot was paid for. If that is too long, it loses its first
/// parts, since the currency matters most.
pub fn lot_label(localizer: Localizer, prompt: String, puzzle: &Puzzle) -> String {
    let mut parts = vec![prompt];
    parts.extend(
        puzzle
            .real_lot()
            .into_iter()
            .flat_map(|lot| price::setting(localizer, lot)),
    );
    let mut labels = (0..parts.len()).map(|first| parts[first..].join(" · "));
    let fitting = labels.find(|label| length(label) <= Form::TITLE_LENGTH);
    fitting.unwrap_or_else(|| cut(&parts.join(" · "), Form::TITLE_LENGTH))
}

/// The form for the secret of a game.
pub fn secret(localizer: Localizer, setup: Setup, policy: SecretPolicy) -> Form {
    let kind = setup.kind;
    let label = tr!(localizer, "form-secret", kind, upto = setup.upto);
    let placeholder = tr!(localizer, "form-secret-placeholder", kind);
    let mut fields = vec![Field {
        is_secret: true,
        ..Field::new(SECRET, label, placeholder)
    }];
    if policy.allows_notes() {
        let label = tr!(localizer, "form-note", kind);
        let placeholder = tr!(localizer, "form-note-placeholder");
        fields.push(Field {
            is_optional: true,
            ..Field::new(NOTE, label, placeholder)
        });
    }
    Form {
        action: Action::Set(setup),
        title: tr!(localizer, "form-secret-title", kind),
        fields,
    }
}

/// The form for a word that is to be kept for later. A server's settings apply when it is played.
pub fn draft(localizer: Localizer) -> Form {
    let setup = Setup::usual(Kind::Anagram);
    Form {
        action: Action::KeepDraft,
        ..secret(localizer, setup, SecretPolicy::Anything)
    }
}

/// The field that asks for a price game's tries, filled with the last value.
pub fn max_tries(localizer: Localizer, last: Option<u32>) -> Field {
    let label = tr!(localizer, "form-max-tries", most = *TRIES.end());
    let placeholder = tr!(localizer, "form-max-tries-placeholder");
    Field {
        value: last.map(|max| max.to_string()).unwrap_or_default(),
        is_optional: true,
        ..Field::new(MAX_TRIES, label, placeholder)
    }
}

/// The form before playing a drawn price again.
pub fn again(localizer: Localizer, game: GameId, last_max_tries: Option<u32>) -> Form {
    Form {
        action: Action::Again(game),
        title: tr!(localizer, "button-again"),
        fields: vec![max_tries(localizer, last_max_tries)],
    }
}

/// Says that a word typed in a DM is kept.
pub fn draft_kept(localizer: Localizer, expires_at: Timestamp) -> Message {
    let set = localizer.command(Kind::Anagram, "set");
    let expiry = relative(expires_at);
    Message::private(tr!(localizer, "draft-kept", set, expiry))
}

/// Offers the kept word, without showing it.
pub fn draft_offer(localizer: Localizer, setup: Setup) -> Message {
    Message::private(tr!(localizer, "draft-offer")).buttons([
        localizer.button(Tone::Active, "button-use-draft", Action::UseDraft(setup)),
        localizer.button(Tone::Neutral, "button-type-another", Action::Set(setup)),
    ])
}

/// The clue, the hinted letters and the guesses from the latest back, as far as they fit. `None` if
/// there is nothing to recall.
pub fn recall<'a>(
    localizer: Localizer,
    puzzle: &Puzzle,
    clue: Option<String>,
    told: impl DoubleEndedIterator<Item = &'a Feedback> + Clone,
) -> Option<String> {
    let mut known = Vec::new();
    if let Some(anagram) = puzzle.anagram() {
        known.extend(board::hinted_letters(anagram, told.clone()));
    }
    let mut guesses = told
        .rev()
        .filter_map(|feedback| recalled_guess(localizer, puzzle, feedback));
    known.extend(guesses.next());

    // A long clue is cut, rather than hide the latest guess.
    if let Some(note) = clue {
        let taken: usize = known
            .iter()
            .map(|part| length(part) + length(SEPARATOR))
            .sum();
        known.insert(0, cut(&note, PLACEHOLDER_LENGTH.saturating_sub(taken)));
    }
    let mut text = known.join(SEPARATOR);
    for earlier in guesses {
        let longer = format!("{text}{SEPARATOR}{earlier}");
        if length(&longer) > PLACEHOLDER_LENGTH {
            break;
        }
        text = longer;
    }
    (!text.is_empty()).then_some(text)
}

/// The item or the clue, or else the theme.
pub fn clue(
    localizer: Localizer,
    puzzle: &Puzzle,
    note: Option<&str>,
    theme: Option<&Theme>,
) -> Option<String> {
    if let Puzzle::RealLot(lot) = puzzle {
        return Some(price::item(localizer, lot));
    }
    let theme = theme.map(|theme| theme::plain_name(localizer.language, theme));
    note.map(|note| localizer.note(puzzle.audience(), note))
        .or(theme)
}

fn recalled_guess(localizer: Localizer, puzzle: &Puzzle, feedback: &Feedback) -> Option<String> {
    match feedback {
        Feedback::Word { guess, placed } => Some(format!(
            "{} {placed}/{}",
            localizer.guess(puzzle, guess),
            guess.len()
        )),
        Feedback::Spelled {
            guess,
            placed,
            spelling,
        } => {
            let score = board::spelling_score(localizer, puzzle, *placed, *spelling);
            Some(format!("{} {score}", localizer.spelling(puzzle, guess)))
        }
        Feedback::Price { guess, versus } => {
            let verdict = price::comparison(localizer, *versus);
            Some(format!("{} {verdict}", localizer.language.number(*guess)))
        }
        Feedback::Hint { .. } => None,
    }
}
