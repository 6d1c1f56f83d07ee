//! The forms in which a member answers a round, or brings a secret.

use jiff::Timestamp;

use super::round::round_title;
use crate::{
    chat::{Action, Field, Form, MatchButton},
    features::play::view::forms::{self, GUESS, NOTE, SECRET},
    game::{
        Kind, SecretPolicy, Setup,
        matches::{Match, OwnAnswers, Round},
        words::word::PHRASE_LENGTHS,
    },
    text::tr,
    ui::{Localizer, markdown::cut, price},
};

/// The form for an answer. It covers the board on a phone, so it repeats what matters.
pub fn answer_form(
    localizer: Localizer,
    button: MatchButton,
    (state, round): (&Match, &Round),
    own: &OwnAnswers,
    now: Timestamp,
) -> Form {
    let secret = &round.secret;
    let puzzle = &secret.puzzle;
    let mut told = Vec::from_iter(round.help(now));
    if let OwnAnswers::Tries(tries) = own {
        told.extend(tries.moves().iter().map(|it| it.feedback.clone()));
    }
    let label = match (puzzle.anagram(), own) {
        (Some(anagram), _) => forms::word_label(localizer, anagram),
        (None, OwnAnswers::Estimate(Some(cents))) => {
            let price = price::money(localizer, round.in_its_currency(*cents));
            cut(
                &tr!(localizer, "form-estimate-instead", price),
                Form::TITLE_LENGTH,
            )
        }
        (None, _) => forms::lot_label(localizer, tr!(localizer, "form-estimate"), puzzle),
    };
    let clue = forms::clue(
        localizer,
        puzzle,
        secret.clue.as_deref(),
        secret.theme.as_ref(),
    );
    let recalled = forms::recall(localizer, puzzle, clue, told.iter());
    let placeholder = recalled.unwrap_or_else(|| tr!(localizer, "form-word-placeholder"));
    Form {
        action: Action::Match(button),
        title: round_title(localizer, state, round),
        fields: vec![Field::new(GUESS, label, placeholder)],
    }
}

/// The form for a secret that is brought to a lobby.
pub fn bring_form(
    localizer: Localizer,
    button: MatchButton,
    kind: Kind,
    policy: SecretPolicy,
) -> Form {
    let (title, fields) = match kind {
        Kind::Anagram => ("button-bring-word", word_fields(localizer, policy)),
        Kind::Prix => ("button-bring-lot", lot_fields(localizer)),
    };
    Form {
        action: Action::Match(button),
        title: tr!(localizer, title),
        fields,
    }
}

fn word_fields(localizer: Localizer, policy: SecretPolicy) -> Vec<Field> {
    let mut fields = forms::secret(localizer, Setup::usual(Kind::Anagram), policy).fields;
    // The dictionaries have no phrase, so a server that keeps to them takes only the usual words.
    if let Some(word) = fields
        .first_mut()
        .filter(|_| policy == SecretPolicy::Anything)
    {
        let (least, most) = PHRASE_LENGTHS.into_inner();
        word.label = tr!(localizer, "form-phrase", least, most);
    }
    fields
}

fn lot_fields(localizer: Localizer) -> Vec<Field> {
    let field = |name, label, placeholder| {
        Field::new(name, tr!(localizer, label), tr!(localizer, placeholder))
    };
    let price = Field {
        is_secret: true,
        ..field(SECRET, "form-exact-price", "form-exact-price-placeholder")
    };
    vec![price, field(NOTE, "form-item", "form-note-placeholder")]
}
