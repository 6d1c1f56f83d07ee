//! Forms, and the private messages around a word kept from a DM.

use jiff::Timestamp;

use super::{Localizer, board, capitals, relative, spaced};
use crate::{
    chat::{Action, Field, Form, Message, Setup, Tone},
    game::{Feedback, Game, Kind, Puzzle, price::TRIES},
    ids::PlayerId,
    text::tr,
};

/// The field of a guess.
pub const GUESS: &str = "guess";
/// The field of a secret word or price.
pub const SECRET: &str = "secret";
/// The field of a clue or an item's name.
pub const NOTE: &str = "note";
/// The field of a number of tries.
pub const MAX_TRIES: &str = "max";

/// The form for a guess. It covers the board on a phone, so it repeats what matters.
pub fn guess(localizer: Localizer, game: &Game, player: Option<PlayerId>) -> Form {
    let (label, placeholder) = match &game.rules.puzzle {
        Puzzle::Anagram(anagram) => {
            let guesses = game
                .team_moves(player)
                .rev()
                .filter_map(|spent| match &spent.play {
                    Feedback::Word { guess, placed } => {
                        Some(format!("{} {placed}", capitals(guess)))
                    }
                    _ => None,
                });
            let known: Vec<String> = board::hinted(game, anagram, player)
                .into_iter()
                .chain(guesses)
                .take(5)
                .collect();
            let placeholder = if known.is_empty() {
                tr!(localizer, "form-word-placeholder")
            } else {
                known.join(" · ")
            };
            (
                tr!(
                    localizer,
                    "form-letters",
                    letters = spaced(&anagram.shuffled)
                ),
                placeholder,
            )
        }
        Puzzle::Prix(lot) => (
            board::range(localizer, game.span(lot, player)),
            tr!(localizer, "form-price-placeholder"),
        ),
    };
    Form {
        action: Action::Guess(game.id),
        title: localizer.title(game),
        fields: vec![Field::new(GUESS, label, placeholder)],
    }
}

/// The form for a secret. Without a `setup`, the word is to be kept for later.
pub fn secret(localizer: Localizer, setup: Option<Setup>, takes_note: bool) -> Form {
    let kind = setup.map_or(Kind::Anagram, |setup| setup.kind).name();
    let label = tr!(
        localizer,
        "form-secret",
        kind = kind,
        upto = setup.map_or(0, |setup| setup.upto)
    );
    let secret = Field::new(
        SECRET,
        label,
        tr!(localizer, "form-secret-placeholder", kind = kind),
    );
    let note = Field::new(
        NOTE,
        tr!(localizer, "form-note", kind = kind),
        tr!(localizer, "form-note-placeholder"),
    );
    let mut fields = vec![Field {
        is_secret: true,
        ..secret
    }];
    fields.extend(takes_note.then_some(Field {
        is_optional: true,
        ..note
    }));
    Form {
        action: setup.map_or(Action::KeepDraft, Action::Set),
        title: tr!(localizer, "form-secret-title", kind = kind),
        fields,
    }
}

/// The field that asks for a price game's tries, filled with the last value.
pub fn max_tries(localizer: Localizer, last: Option<u32>) -> Field {
    let label = tr!(localizer, "form-max-tries", most = *TRIES.end());
    let field = Field::new(
        MAX_TRIES,
        label,
        tr!(localizer, "form-max-tries-placeholder"),
    );
    Field {
        value: last.map(|max| max.to_string()).unwrap_or_default(),
        is_optional: true,
        ..field
    }
}

/// The form before playing a drawn price again.
pub fn again(localizer: Localizer, game: &Game) -> Form {
    let fields = vec![max_tries(localizer, game.rules.max_tries)];
    Form {
        action: Action::Again(game.id),
        title: tr!(localizer, "button-again"),
        fields,
    }
}

/// Says that a word typed in a DM is kept.
pub fn draft_kept(localizer: Localizer, expires_at: Timestamp) -> Message {
    Message::private(tr!(
        localizer,
        "draft-kept",
        set = localizer.command(Kind::Anagram, "set"),
        expiry = relative(expires_at)
    ))
}

/// Offers the kept word, without showing it.
pub fn draft_offer(localizer: Localizer, setup: Setup) -> Message {
    Message::private(tr!(localizer, "draft-offer")).buttons([
        localizer.button(Tone::Active, "button-use-draft", Action::UseDraft(setup)),
        localizer.button(Tone::Neutral, "button-type-another", Action::Set(setup)),
    ])
}
