//! What a member is told in private about their own act in a match.

use jiff::Timestamp;

use super::{
    parts::{answer_button, round_title},
    round::{countdown, headline},
};
use crate::{
    chat::{Action, MatchAction, MatchButton, Message, Outgoing, Tone},
    engine::matches::intent::MatchEvent,
    features::play::view::board,
    game::{
        Feedback, Kind,
        matches::{BONUSES, Effort, Match, Round, TRIES, Tries, word_points},
        prices::money::Money,
        with_try_numbers,
    },
    text::tr,
    ui::{Localizer, Reader, price},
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
            let mut lines = vec![tr!(localizer, key, kind = puzzle.kind().into_str())];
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
        return Message::private(tr!(localizer, key, place = place, points = points));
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
        let left = tr!(
            localizer,
            "board-tries-left",
            tries = tries,
            count = left,
            kind = kind.into_str()
        );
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
        lines.push(tr!(localizer, "own-miss", guess = guess, placed = *placed));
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
