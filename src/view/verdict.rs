//! The messages of a game. Their plain text says it all, for notifications and screen readers.

use super::{
    Localizer,
    board::{self, Audience},
    capital, capitals, escape, spaced,
};
use crate::{
    chat::{Message, Visibility},
    game::{
        Answer, Feedback, Game, Move, Outcome, Puzzle, Stop, standings::WINS_PER_SETTER_PER_DAY,
        word::Word,
    },
    ids::PlayerId,
    text::tr,
    words,
};

/// The public message that opens a game.
pub fn opening(localizer: Localizer, game: &Game) -> Message {
    let rules = &game.rules;
    let name = localizer.player(game, rules.starter.player);
    let what = match &rules.puzzle {
        Puzzle::Anagram(anagram) => tr!(
            localizer,
            "opening-word",
            letters = spaced(&anagram.shuffled)
        ),
        Puzzle::Prix(lot) => tr!(localizer, "opening-price", upto = lot.upto),
    };
    let ping = rules.opponent.and_then(|opponent| opponent.user);
    let who = match ping {
        Some(user) => tr!(
            localizer,
            "opening-duel",
            name = name,
            opponent = format!("<@{user}>")
        ),
        None if game.is_race() => tr!(localizer, "opening-race", name = name),
        None => tr!(localizer, "opening", name = name, number = game.number),
    };
    let message = Message {
        ping,
        ..Message::new(Visibility::Public, format!("{who}\n{what}"))
    };
    board::under(message, localizer, game, Audience::Channel)
}

/// Tells a setter that their secret is in play, without repeating it: their screen may be watched.
pub fn secret_set(localizer: Localizer, game: &Game) -> Message {
    Message::private(tr!(localizer, "secret-set", kind = game.kind().name()))
}

/// The message for a game's latest move. `is_past_cap` says that a win does not count.
pub fn after_move(
    localizer: Localizer,
    game: &Game,
    audience: Audience,
    is_past_cap: bool,
) -> Message {
    let Some(last) = game.moves.last() else {
        return status(localizer, game, None);
    };
    let mut lines = move_lines(localizer, game, last, &localizer.player(game, last.player));
    if game.is_live() && game.tries_left(Some(last.player)) == Some(0) {
        lines.push(tr!(localizer, "racer-out"));
    }
    if is_past_cap {
        let setter = localizer.player(game, game.rules.starter.player);
        lines.push(tr!(
            localizer,
            "win-past-cap",
            setter = setter,
            cap = WINS_PER_SETTER_PER_DAY
        ));
    }
    let visibility = if audience == Audience::Channel {
        Visibility::Public
    } else {
        Visibility::Private
    };
    board::under(
        Message::new(visibility, lines.join("\n")),
        localizer,
        game,
        audience,
    )
}

/// The public message for a stop.
pub fn stopped(localizer: Localizer, game: &Game, by: &str) -> Message {
    let stop = tr!(localizer, "stopped", name = escape::name(by));
    let answer = game.answer().map_or_else(
        || tr!(localizer, "answer-withheld"),
        |answer| reveal(localizer, answer),
    );
    board::under(
        Message::new(Visibility::Public, format!("{stop} {answer}")),
        localizer,
        game,
        Audience::Channel,
    )
}

/// Shows a moderator the secret that their stop withheld.
#[expect(
    clippy::disallowed_methods,
    reason = "the game is over and the message is private"
)]
pub fn withheld_secret(localizer: Localizer, game: &Game) -> Message {
    let answer = match &game.rules.puzzle {
        Puzzle::Anagram(anagram) => Answer::Word(anagram.secret.expose()),
        Puzzle::Prix(lot) => Answer::Price(*lot.secret.expose()),
    };
    Message::private(format!(
        "{} {}",
        reveal(localizer, answer),
        tr!(localizer, "for-moderator-only")
    ))
}

/// A member's own view of a game.
pub fn status(localizer: Localizer, game: &Game, player: Option<PlayerId>) -> Message {
    let text = match game.is_live() {
        true => tr!(localizer, "status-live", number = game.number),
        false => how_it_ended(localizer, game),
    };
    board::under(
        Message::private(text),
        localizer,
        game,
        Audience::Member(player),
    )
}

/// What heads a board whose letters have been put in a new order.
pub fn new_order(localizer: Localizer, order: &Word) -> String {
    tr!(localizer, "shuffled", letters = spaced(order))
}

/// A finished game in a sentence or two.
pub(super) fn how_it_ended(localizer: Localizer, game: &Game) -> String {
    let number = game.number;
    let ending = match game.outcome() {
        Some(Outcome::Won { by, tries }) => {
            let (name, tries) = (
                localizer.player(game, by),
                localizer.tries(game.kind(), tries),
            );
            tr!(
                localizer,
                "ended-won",
                number = number,
                name = name,
                tries = tries
            )
        }
        Some(Outcome::Lost) => tr!(localizer, "ended-lost", number = number),
        Some(Outcome::Stopped(Stop::Withheld)) => {
            return tr!(localizer, "ended-withheld", number = number);
        }
        Some(Outcome::Stopped(Stop::Open)) | None => {
            tr!(localizer, "ended-stopped", number = number)
        }
    };
    [ending]
        .into_iter()
        .chain(game.answer().map(|answer| reveal(localizer, answer)))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The verdict on a move, then the end of the game if it brought one.
pub(super) fn move_lines(
    localizer: Localizer,
    game: &Game,
    last: &Move,
    name: &str,
) -> Vec<String> {
    let number = game.tries_used(Some(last.player));
    let mut lines = vec![match &last.play {
        Feedback::Word { guess, placed } => {
            tr!(
                localizer,
                "verdict-word",
                number = number,
                name = name,
                guess = capitals(guess),
                placed = *placed
            )
        }
        Feedback::Hint { position, letter } => {
            let (position, letter) = (position + 1, capital(*letter));
            tr!(
                localizer,
                "verdict-hint",
                number = number,
                name = name,
                position = position,
                letter = letter
            )
        }
        Feedback::Price { guess, versus } => {
            let versus = *versus as i8;
            tr!(
                localizer,
                "verdict-price",
                number = number,
                name = name,
                guess = *guess,
                versus = versus
            )
        }
    }];
    if let (Feedback::Word { guess, .. }, Puzzle::Anagram(anagram)) =
        (&last.play, &game.rules.puzzle)
    {
        // For a member's word either language will do: keeping to one would tell which it is.
        let is_word = if game.rules.is_set {
            words::exists(guess)
        } else {
            words::is_in(anagram.lexicon, guess)
        };
        lines.extend((is_word && !last.play.wins()).then(|| tr!(localizer, "verdict-other-word")));
    }
    lines.extend(
        game.answer()
            .map(|answer| match (answer, last.play.wins()) {
                (Answer::Word(_), true) => tr!(localizer, "won-word", count = number),
                (Answer::Word(secret), false) => {
                    tr!(
                        localizer,
                        "lost-word",
                        word = escape::text(&secret.spelling)
                    )
                }
                (Answer::Price(_), true) => tr!(localizer, "won-price", count = number),
                (Answer::Price(price), false) => {
                    tr!(localizer, "lost-price", count = number, price = price)
                }
            }),
    );
    lines
}

fn reveal(localizer: Localizer, answer: Answer) -> String {
    match answer {
        Answer::Word(secret) => tr!(
            localizer,
            "answer-word",
            word = escape::text(&secret.spelling)
        ),
        Answer::Price(price) => tr!(localizer, "answer-price", price = price),
    }
}
