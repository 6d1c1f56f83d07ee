//! What a member is told in private about their own part in a match.

use jiff::Timestamp;

use super::{
    round::{answer_button, countdown, headline, paused, question, round_title},
    teams,
};
use crate::{
    chat::{Message, Tone},
    features::{
        matches::engine::{answers::Answered, lobby::Brought},
        play::view::{board, verdict::other_word},
    },
    game::{
        Feedback, Kind,
        matches::{BONUSES, Effort, Match, OwnAnswers, OwnScore, Round, TRIES, Tries, word_points},
        prices::money::Money,
        with_try_numbers,
    },
    ids::PlayerId,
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
        Answered::Found { place } => found(localizer, *place),
        Answered::Missed(tries) => {
            let verdict = verdict(localizer, round, tries).join("\n");
            word_board(localizer, (state, round), tries, verdict, now)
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
        team,
    }) = score
    else {
        return message;
    };
    let points = tr!(localizer, "points", count = points);
    let mut parts = vec![tr!(localizer, "own-score", points)];
    if let Some(rank) = rank.filter(|_| players > 1) {
        parts.push(tr!(localizer, "own-rank", rank, players));
    }
    parts.extend(team.map(|team| teams::name(localizer, team)));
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

/// The latest round as one member sees it, with its button if they may answer.
pub fn status(
    localizer: Localizer,
    (state, round): (&Match, &Round),
    (player, answers): (Option<PlayerId>, &OwnAnswers),
    now: Timestamp,
) -> Message {
    let title = round_title(localizer, state, round);
    if let Some(paused) = paused(localizer, state) {
        return Message::private(format!("{title}. {paused}"));
    }
    if round.end.is_some() {
        let key = match state.ending_after_interval() {
            Some(_) => "round-over",
            None => "result-next",
        };
        return Message::private(format!("{title}. {}", tr!(localizer, key)));
    }
    if state.progress().shown.awaited.is_some() {
        return Message::private(format!("{title}. {}", tr!(localizer, "round-held-up")));
    }
    if round.secret.is_brought_by(player) {
        return Message::private(format!("{title}. {}", tr!(localizer, "round-own-secret")));
    }
    let text = format!("{title}.\n{}", question(localizer, round));
    match answers {
        OwnAnswers::Tries(tries) => word_board(localizer, (state, round), tries, text, now),
        OwnAnswers::Estimate(cents) => {
            let mut lines = headline(localizer, round, now);
            lines.push(countdown(localizer, round));
            let own =
                cents.map(|cents| estimate(localizer, state, round, round.in_its_currency(cents)));
            let ask = || Message::private(text).buttons([answer_button(localizer, state, round)]);
            own.unwrap_or_else(ask)
                .card(Tone::Neutral, title, lines.join("\n"))
        }
    }
}

/// What a finder is told. `place` is theirs among the finders.
fn found(localizer: Localizer, place: usize) -> Message {
    let key = if place <= BONUSES.len() {
        "own-found-early"
    } else {
        "own-found"
    };
    let points = tr!(localizer, "points", count = word_points(place));
    Message::private(tr!(localizer, key, place, points))
}

/// A member's tries under some text, with the round's button if they may go on.
fn word_board(
    localizer: Localizer,
    (state, round): (&Match, &Round),
    tries: &Tries,
    text: String,
    now: Timestamp,
) -> Message {
    let key = match tries.effort() {
        // Its last try is the word itself, which a neighbour could read on the screen.
        Effort::Found => return Message::private(tr!(localizer, "round-already-found")),
        _ if round.end.is_some() => Some("round-over"),
        Effort::OutOfTries => Some("round-out-of-tries"),
        Effort::Searching | Effort::Estimated(_) => None,
    };
    let puzzle = &round.secret.puzzle;
    let mut lines = headline(localizer, round, now);
    for (number, played) in with_try_numbers(tries.moves()) {
        lines.push(board::move_line(
            localizer,
            puzzle,
            number,
            &played.feedback,
        ));
    }
    let message = if let Some(key) = key {
        Message::private(format!("{text}\n{}", tr!(localizer, key)))
    } else {
        let left = TRIES - tries.used();
        let kind = Kind::Anagram;
        let tries = localizer.tries(kind, left);
        let left = tr!(localizer, "board-tries-left", tries, count = left, kind);
        lines.push(format!("{left} · {}", countdown(localizer, round)));
        Message::private(text).buttons([answer_button(localizer, state, round)])
    };
    let title = round_title(localizer, state, round);
    message.card(Tone::Neutral, title, lines.join("\n"))
}

fn verdict(localizer: Localizer, round: &Round, tries: &Tries) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(last) = tries.moves().last()
        && let Feedback::Word { guess, placed } = &last.feedback
    {
        let puzzle = &round.secret.puzzle;
        let shown = localizer.guess(puzzle, guess);
        lines.push(tr!(localizer, "own-miss", guess = shown, placed = *placed));
        lines.extend(other_word(localizer, puzzle, guess, last.is_free));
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
