//! The messages of a game. Their plain text says it all, for notifications and screen readers.

use super::{
    Voice,
    board::{self, Audience},
    capital, capitals, escape, spaced,
};
use crate::{
    chat::{Message, Visibility},
    game::{Answer, Game, Move, Outcome, Play, Puzzle, Stop, standings::DAILY_GIFTS, word::Word},
    ids::PlayerId,
    text::tr,
    words,
};

/// The public message that opens a game.
pub fn opening(voice: Voice, game: &Game) -> Message {
    let rules = &game.rules;
    let name = voice.player(game, rules.starter.player);
    let what = match &rules.puzzle {
        Puzzle::Anagram(anagram) => tr!(voice, "opening-word", letters = spaced(&anagram.shuffled)),
        Puzzle::Prix(lot) => tr!(voice, "opening-price", upto = lot.upto),
    };
    let ping = rules.opponent.and_then(|opponent| opponent.user);
    let who = match ping {
        Some(user) => tr!(
            voice,
            "opening-duel",
            name = name,
            opponent = format!("<@{user}>")
        ),
        None if game.is_race() => tr!(voice, "opening-race", name = name),
        None => tr!(voice, "opening", name = name, number = game.number),
    };
    let message = Message {
        ping,
        ..Message::new(Visibility::Public, format!("{who}\n{what}"))
    };
    board::under(message, voice, game, Audience::Channel)
}

/// Tells a setter that their secret is in play, without repeating it: their screen may be watched.
pub fn secret_set(voice: Voice, game: &Game) -> Message {
    Message::private(tr!(voice, "secret-set", kind = game.kind().name()))
}

/// The message for a game's latest move. `is_past_cap` says that a win does not count.
pub fn after_move(voice: Voice, game: &Game, audience: Audience, is_past_cap: bool) -> Message {
    let Some(last) = game.moves.last() else {
        return status(voice, game, None);
    };
    let mut lines = move_lines(voice, game, last, &voice.player(game, last.player));
    if game.is_live() && game.tries_left(Some(last.player)) == Some(0) {
        lines.push(tr!(voice, "racer-out"));
    }
    if is_past_cap {
        let setter = voice.player(game, game.rules.starter.player);
        lines.push(tr!(
            voice,
            "win-past-cap",
            setter = setter,
            cap = DAILY_GIFTS
        ));
    }
    let visibility = if audience == Audience::Channel {
        Visibility::Public
    } else {
        Visibility::Private
    };
    board::under(
        Message::new(visibility, lines.join("\n")),
        voice,
        game,
        audience,
    )
}

/// The public message for a stop.
pub fn stopped(voice: Voice, game: &Game, by: &str) -> Message {
    let stop = tr!(voice, "stopped", name = escape::name(by));
    let answer = game.answer().map_or_else(
        || tr!(voice, "answer-withheld"),
        |answer| reveal(voice, answer),
    );
    board::under(
        Message::new(Visibility::Public, format!("{stop} {answer}")),
        voice,
        game,
        Audience::Channel,
    )
}

/// Shows a moderator the secret that their stop withheld.
#[expect(
    clippy::disallowed_methods,
    reason = "the game is over and the message is private"
)]
pub fn withheld_secret(voice: Voice, game: &Game) -> Message {
    let answer = match &game.rules.puzzle {
        Puzzle::Anagram(anagram) => Answer::Word(anagram.secret.expose()),
        Puzzle::Prix(lot) => Answer::Price(*lot.secret.expose()),
    };
    Message::private(format!(
        "{} {}",
        reveal(voice, answer),
        tr!(voice, "for-moderator-only")
    ))
}

/// A member's own view of a game.
pub fn status(voice: Voice, game: &Game, player: Option<PlayerId>) -> Message {
    let text = match game.is_live() {
        true => tr!(voice, "status-live", number = game.number),
        false => how_it_ended(voice, game),
    };
    board::under(
        Message::private(text),
        voice,
        game,
        Audience::Member(player),
    )
}

/// What heads a board whose letters have been put in a new order.
pub fn new_order(voice: Voice, order: &Word) -> String {
    tr!(voice, "shuffled", letters = spaced(order))
}

/// A finished game in a sentence or two.
pub(super) fn how_it_ended(voice: Voice, game: &Game) -> String {
    let number = game.number;
    let ending = match game.outcome() {
        Some(Outcome::Won { by, tries }) => {
            let (name, tries) = (voice.player(game, by), voice.tries(game.kind(), tries));
            tr!(
                voice,
                "ended-won",
                number = number,
                name = name,
                tries = tries
            )
        }
        Some(Outcome::Lost) => tr!(voice, "ended-lost", number = number),
        Some(Outcome::Stopped(Stop::Withheld)) => {
            return tr!(voice, "ended-withheld", number = number);
        }
        Some(Outcome::Stopped(Stop::Open)) | None => tr!(voice, "ended-stopped", number = number),
    };
    [ending]
        .into_iter()
        .chain(game.answer().map(|answer| reveal(voice, answer)))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The verdict on a move, then the end of the game if it brought one.
pub(super) fn move_lines(voice: Voice, game: &Game, last: &Move, name: &str) -> Vec<String> {
    let number = game.tries_used(Some(last.player));
    let mut lines = vec![match &last.play {
        Play::Word { guess, placed } => {
            tr!(
                voice,
                "verdict-word",
                number = number,
                name = name,
                guess = capitals(guess),
                placed = *placed
            )
        }
        Play::Hint { position, letter } => {
            let (position, letter) = (position + 1, capital(*letter));
            tr!(
                voice,
                "verdict-hint",
                number = number,
                name = name,
                position = position,
                letter = letter
            )
        }
        Play::Price { guess, versus } => {
            let versus = *versus as i8;
            tr!(
                voice,
                "verdict-price",
                number = number,
                name = name,
                guess = *guess,
                versus = versus
            )
        }
    }];
    if let (Play::Word { guess, .. }, Puzzle::Anagram(anagram)) = (&last.play, &game.rules.puzzle) {
        // For a member's word either language will do: keeping to one would tell which it is.
        let is_word = if game.rules.is_set {
            words::exists(guess)
        } else {
            words::is_in(anagram.lexicon, guess)
        };
        lines.extend((is_word && !last.play.wins()).then(|| tr!(voice, "verdict-other-word")));
    }
    lines.extend(
        game.answer()
            .map(|answer| match (answer, last.play.wins()) {
                (Answer::Word(_), true) => tr!(voice, "won-word", count = number),
                (Answer::Word(secret), false) => {
                    tr!(voice, "lost-word", word = escape::text(&secret.spelling))
                }
                (Answer::Price(_), true) => tr!(voice, "won-price", count = number),
                (Answer::Price(price), false) => {
                    tr!(voice, "lost-price", count = number, price = price)
                }
            }),
    );
    lines
}

fn reveal(voice: Voice, answer: Answer) -> String {
    match answer {
        Answer::Word(secret) => tr!(voice, "answer-word", word = escape::text(&secret.spelling)),
        Answer::Price(price) => tr!(voice, "answer-price", price = price),
    }
}
