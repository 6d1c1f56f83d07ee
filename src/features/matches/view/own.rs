//! What a member is told in private about their own part in a match.

use jiff::Timestamp;

use super::round::{answer_button, countdown, headline, round_title};
use crate::{
    chat::{Action, MatchAction, MatchButton, Message, Tone},
    features::{
        matches::engine::{answers::Answered, lobby::Brought},
        play::view::board,
    },
    game::{
        Feedback, Kind,
        matches::{BONUSES, Effort, Match, Round, TRIES, Tries, standings::OwnScore, word_points},
        prices::money::Money,
        with_try_numbers,
    },
    text::tr,
    ui::{Localizer, price},
};

/// The verdict on an answer in a match's latest round.
pub fn answered(
    localizer: Localizer,
    state: &Match,
    answered: &Answered,
    now: Timestamp,
) -> Option<Message> {
    let round = state.round()?;
    Some(match answered {
        Answered::Guessed { tries, place } => {
            word_board(localizer, (state, round), tries, *place, now)
        }
        Answered::Estimated(money) => estimate(localizer, state, round, *money),
    })
}

/// A private message with its reader's score under its text, if they have played.
pub fn with_score(localizer: Localizer, mut message: Message, score: Option<OwnScore>) -> Message {
    let Some(OwnScore {
        points,
        rank,
        players,
    }) = score
    else {
        return message;
    };
    let points = tr!(localizer, "points", count = points);
    let mut parts = vec![tr!(localizer, "own-score", points)];
    if let Some(rank) = rank.filter(|_| players > 1) {
        parts.push(tr!(localizer, "own-rank", rank, players));
    }
    message.add_footnote(&parts.join(" · "));
    message
}

/// Says that a member's secret is in the lobby, and how its price was read.
pub fn brought(localizer: Localizer, brought: &Brought) -> Message {
    let key = if brought.is_replacement {
        "brought-instead"
    } else {
        "brought"
    };
    let mut lines = vec![tr!(localizer, key, kind = brought.puzzle.kind())];
    lines.extend(price::as_read(localizer, &brought.puzzle));
    Message::private(lines.join("\n"))
}

/// Tells a host that they have stopped the match.
pub fn stopped(localizer: Localizer) -> Message {
    Message::private(tr!(localizer, "match-you-stopped"))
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
