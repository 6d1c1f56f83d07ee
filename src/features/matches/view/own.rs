//! What a member is told in private about their own act in a match, and the forms for those acts.

use jiff::Timestamp;

use super::round::{answer_button, countdown, headline, round_title};
use crate::{
    chat::{Action, Field, Form, MatchAction, MatchButton, Message, Outgoing, Tone},
    features::{
        matches::engine::apply::{MatchEvent, OwnAnswers},
        play::view::{
            board,
            forms::{self, GUESS, NOTE, SECRET},
            refusal::wrong_letters,
        },
    },
    game::{
        Feedback, Kind, SecretPolicy, Setup,
        matches::{
            BONUSES, Effort, MOST_ESTIMATE, Match, MatchFoul, Round, TRIES, Tries, word_points,
        },
        prices::money::Money,
        with_try_numbers,
        words::word::PHRASE_LENGTHS,
    },
    text::tr,
    ui::{
        Localizer, Reader,
        markdown::{cut, relative},
        price,
    },
};

/// The answer to an event. A start needs none, since its first round follows at once.
pub fn event(
    reader: &Reader,
    state: &Match,
    event: &MatchEvent,
    now: Timestamp,
) -> Option<Outgoing> {
    let localizer = reader.localizer;
    let text = match event {
        MatchEvent::Started => return None,
        MatchEvent::Guessed { tries, place } => {
            let board = word_board(localizer, (state, state.round()?), tries, *place, now);
            return Some(reader.own_board(board));
        }
        MatchEvent::Estimated(money) => {
            return Some(reader.own_board(estimate(localizer, state, state.round()?, *money)));
        }
        MatchEvent::Stopped => {
            let done = Message::private(tr!(localizer, "match-you-stopped"));
            return Some(reader.own_board(done));
        }
        MatchEvent::Brought {
            puzzle,
            is_replacement,
        } => {
            let key = if *is_replacement {
                "brought-instead"
            } else {
                "brought"
            };
            let mut lines = vec![tr!(localizer, key, kind = puzzle.kind())];
            lines.extend(price::as_read(localizer, puzzle));
            lines.join("\n")
        }
    };
    Some(Outgoing::reply(Message::private(text)))
}

/// Asks whether to stop a match. Its button has the lobby's page, on which a stop is immediate.
pub fn stop_question(localizer: Localizer, state: &Match) -> Message {
    let stop = Action::Match(MatchButton {
        action: MatchAction::Stop,
        id: state.header.id,
        page: 0,
    });
    Message::private(tr!(localizer, "match-confirm-stop")).buttons([
        localizer.button(Tone::Bad, "button-stop", stop),
        localizer.button(Tone::Neutral, "button-cancel", Action::Cancel),
    ])
}

/// A member's tries under the verdict on the last. `place` is theirs among the finders.
fn word_board(
    localizer: Localizer,
    (state, round): (&Match, &Round),
    tries: &Tries,
    place: Option<usize>,
    now: Timestamp,
) -> Message {
    if let Some(place) = place {
        let key = if place <= BONUSES.len() {
            "own-found-early"
        } else {
            "own-found"
        };
        let points = tr!(localizer, "points", count = word_points(place));
        return Message::private(tr!(localizer, key, place, points));
    }
    let mut text = verdict(localizer, round, tries);
    let mut lines = headline(localizer, round, now);
    for (number, played) in with_try_numbers(tries.moves()) {
        lines.push(board::move_line(
            localizer,
            &round.secret.puzzle,
            number,
            &played.feedback,
        ));
    }
    let mut buttons = Vec::new();
    if round.end.is_some() {
        text.push(tr!(localizer, "round-over"));
    } else if let Effort::OutOfTries = tries.effort() {
        text.push(tr!(localizer, "round-out-of-tries"));
    } else {
        let left = TRIES - tries.used();
        let kind = Kind::Anagram;
        let tries = localizer.tries(kind, left);
        let left = tr!(localizer, "board-tries-left", tries, count = left, kind);
        lines.push(format!("{left} · {}", countdown(localizer, round)));
        buttons.push(answer_button(localizer, state, round));
    }
    Message::private(text.join("\n"))
        .card(
            Tone::Neutral,
            round_title(localizer, state, round),
            lines.join("\n"),
        )
        .buttons(buttons)
}

fn verdict(localizer: Localizer, round: &Round, tries: &Tries) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(last) = tries.moves().last()
        && let Feedback::Word { guess, placed } = &last.feedback
    {
        let guess = localizer.guess(&round.secret.puzzle, guess);
        lines.push(tr!(localizer, "own-miss", guess, placed = *placed));
        if last.is_free {
            lines.push(tr!(localizer, "verdict-free-why"));
        }
    }
    lines
}

fn estimate(localizer: Localizer, state: &Match, round: &Round, money: Money) -> Message {
    let noted = tr!(
        localizer,
        "own-estimate",
        price = price::money(localizer, money)
    );
    if round.end.is_some() {
        return Message::private(noted);
    }
    let mut change = answer_button(localizer, state, round);
    change.label = tr!(localizer, "button-change");
    change.tone = Tone::Neutral;
    Message::private(format!("{noted} {}", tr!(localizer, "own-estimate-open"))).buttons([change])
}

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
    let mut label = vec![tr!(localizer, "form-estimate")];
    label.extend(
        puzzle
            .real_lot()
            .into_iter()
            .flat_map(|lot| price::setting(localizer, lot)),
    );
    match own {
        OwnAnswers::Tries(tries) => told.extend(tries.moves().iter().map(|it| it.feedback.clone())),
        OwnAnswers::Estimate(None) => {}
        OwnAnswers::Estimate(Some(cents)) => {
            let currency = puzzle.real_lot().and_then(|lot| lot.currency);
            let price = price::money(
                localizer,
                Money {
                    cents: *cents,
                    currency,
                },
            );
            label = vec![tr!(localizer, "form-estimate-instead", price)];
        }
    }
    let label = match puzzle.anagram() {
        Some(anagram) => forms::word_label(localizer, anagram),
        None => cut(&label.join(" · "), Form::TITLE_LENGTH),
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

/// The private message for a foul.
pub fn refusal(localizer: Localizer, foul: MatchFoul) -> Message {
    Message::private(match foul {
        MatchFoul::AlreadyLive => tr!(localizer, "match-already-live"),
        MatchFoul::Over => tr!(
            localizer,
            "match-is-over",
            command = localizer.links.mention("match")
        ),
        MatchFoul::AlreadyStarted => tr!(localizer, "match-already-started"),
        MatchFoul::NotYoursToStart { until } => tr!(
            localizer,
            "match-not-yours-to-start",
            until = relative(until)
        ),
        MatchFoul::NotYoursToStop => tr!(localizer, "match-not-yours-to-stop"),
        MatchFoul::OtherKind => tr!(localizer, "match-other-kind"),
        MatchFoul::RoundOver => tr!(localizer, "round-too-late"),
        MatchFoul::OwnSecret => tr!(localizer, "round-own-secret"),
        MatchFoul::AlreadyFound => tr!(localizer, "round-already-found"),
        MatchFoul::OutOfTries => tr!(localizer, "round-out-of-tries"),
        MatchFoul::Letters(foul) => wrong_letters(localizer, foul),
        MatchFoul::Repeat => tr!(localizer, "foul-repeat", kind = Kind::Anagram),
        MatchFoul::OtherCurrency(expected) => price::other_currency(localizer, expected),
        MatchFoul::BadEstimate => tr!(localizer, "bad-exact-price", most = MOST_ESTIMATE),
    })
}
