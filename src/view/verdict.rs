//! The messages of a game. Their plain text says it all, for notifications and screen readers.

use super::{
    board, escape,
    localizer::Localizer,
    markdown::{capital, capitals, spaced},
};
use crate::{
    chat::{Message, Visibility},
    game::{Answer, Feedback, Game, Outcome, Puzzle, Team, scores::WINS_PER_SETTER_PER_DAY},
    ids::PlayerId,
    text::tr,
};

/// The public message that opens a game.
pub fn opening(localizer: Localizer, game: &Game) -> Message {
    let rules = game.rules();
    let name = localizer.player(game, rules.starter.player);
    let opponent = rules.opponent.and_then(|opponent| opponent.user);
    let who = match opponent {
        Some(user) => tr!(
            localizer,
            "opening-duel",
            name = name,
            opponent = format!("<@{user}>")
        ),
        None if game.is_race() => tr!(localizer, "opening-race", name = name),
        None => tr!(localizer, "opening", name = name, number = game.number()),
    };
    let what = match &rules.puzzle {
        Puzzle::Anagram(anagram) => tr!(
            localizer,
            "opening-word",
            letters = spaced(&anagram.shuffled)
        ),
        Puzzle::Prix(lot) => tr!(localizer, "opening-price", upto = lot.upto),
    };
    let mut message = Message::new(Visibility::Public, format!("{who}\n{what}"));
    message.ping = opponent;
    board::under(message, localizer, game, Team::Channel)
}

/// Tells a setter that their secret is in play. It is not repeated, as their screen may be watched.
pub fn secret_set(localizer: Localizer, game: &Game) -> Message {
    Message::private(tr!(localizer, "secret-set", kind = game.kind().into_str()))
}

/// The message for a player's latest move, with the board of the team that may read it.
pub fn after_move(
    localizer: Localizer,
    game: &Game,
    player: PlayerId,
    readers: Team,
    is_past_cap: bool,
) -> Message {
    let mut lines = move_lines(localizer, game, player);
    if game.is_live() && game.tries_left(readers) == 0 {
        lines.push(tr!(localizer, "racer-out"));
    }
    if is_past_cap {
        let setter = localizer.player(game, game.rules().starter.player);
        let cap = WINS_PER_SETTER_PER_DAY;
        lines.push(tr!(localizer, "win-past-cap", setter = setter, cap = cap));
    }
    let visibility = match readers {
        Team::Channel => Visibility::Public,
        Team::Racer(_) | Team::Newcomer => Visibility::Private,
    };
    let message = Message::new(visibility, lines.join("\n"));
    board::under(message, localizer, game, readers)
}

/// The public message for a stop.
pub fn stopped(localizer: Localizer, game: &Game, by: &str) -> Message {
    let stop = tr!(localizer, "stopped", name = escape::name(by));
    let answer = match game.answer() {
        Some(answer) => reveal(localizer, answer),
        None => tr!(localizer, "answer-withheld"),
    };
    let message = Message::new(Visibility::Public, format!("{stop} {answer}"));
    board::under(message, localizer, game, Team::Channel)
}

/// Shows a moderator the secret that their stop withheld.
#[expect(
    clippy::disallowed_methods,
    reason = "the game is over and the message is private"
)]
pub fn withheld_secret(localizer: Localizer, game: &Game) -> Message {
    let answer = reveal(localizer, *game.rules().puzzle.answer().expose());
    Message::private(format!("{answer} {}", tr!(localizer, "for-moderator-only")))
}

/// A member's own view of a game.
pub fn status(localizer: Localizer, game: &Game, team: Team) -> Message {
    let text = if game.is_live() {
        tr!(localizer, "status-live", number = game.number())
    } else {
        how_it_ended(localizer, game)
    };
    private_board(localizer, game, team, text)
}

/// A team's board under any text, for one member.
pub fn private_board(localizer: Localizer, game: &Game, team: Team, text: String) -> Message {
    board::under(Message::private(text), localizer, game, team)
}

/// What heads a board whose letters have been put in a new order.
pub fn new_order(localizer: Localizer, game: &Game) -> String {
    let letters = match &game.rules().puzzle {
        Puzzle::Anagram(anagram) => spaced(&anagram.shuffled),
        Puzzle::Prix(_) => String::new(),
    };
    tr!(localizer, "shuffled", letters = letters)
}

/// A finished game in a sentence or two.
pub fn how_it_ended(localizer: Localizer, game: &Game) -> String {
    let number = game.number();
    let Some(answer) = game.answer() else {
        return tr!(localizer, "ended-withheld", number = number);
    };
    let ending = if let Some(win) = game.win() {
        let name = localizer.player(game, win.player);
        let tries = localizer.tries(game.kind(), win.tries);
        tr!(
            localizer,
            "ended-won",
            number = number,
            name = name,
            tries = tries
        )
    } else if game.outcome() == Some(Outcome::Stopped) {
        tr!(localizer, "ended-stopped", number = number)
    } else {
        tr!(localizer, "ended-lost", number = number)
    };
    format!("{ending} {}", reveal(localizer, answer))
}

/// The verdict on a player's latest move, then the end of the game if it brought one.
pub fn move_lines(localizer: Localizer, game: &Game, player: PlayerId) -> Vec<String> {
    let team = game.team_of(Some(player));
    let Some(last) = game.moves_of(team).next_back() else {
        return Vec::new();
    };
    let number = game.tries_used(team);
    let name = localizer.player(game, player);
    let wins = last.feedback.wins();
    let mut lines = vec![verdict(localizer, &last.feedback, number, name)];
    if let Feedback::Word { guess, .. } = &last.feedback
        && !wins
        && game.is_a_word(guess, localizer.words)
    {
        lines.push(tr!(localizer, "verdict-other-word"));
    }
    if let Some(answer) = game.answer() {
        lines.push(match answer {
            Answer::Word(_) if wins => tr!(localizer, "won-word", count = number),
            Answer::Word(secret) => tr!(
                localizer,
                "lost-word",
                word = escape::text(&secret.spelling)
            ),
            Answer::Price(_) if wins => tr!(localizer, "won-price", count = number),
            Answer::Price(price) => tr!(localizer, "lost-price", count = number, price = price),
        });
    }
    lines
}

fn verdict(localizer: Localizer, feedback: &Feedback, number: u32, name: String) -> String {
    match feedback {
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
            tr!(
                localizer,
                "verdict-hint",
                number = number,
                name = name,
                position = position + 1,
                letter = capital(*letter)
            )
        }
        Feedback::Price { guess, versus } => {
            tr!(
                localizer,
                "verdict-price",
                number = number,
                name = name,
                guess = *guess,
                versus = *versus as i8
            )
        }
    }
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
