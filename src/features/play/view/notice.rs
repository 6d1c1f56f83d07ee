//! How a game opens, stands and stops. A message's plain text says it all, for notifications and
//! screen readers.

use super::board;
use crate::{
    chat::{Message, Visibility},
    features::themes::view::theme,
    game::{
        Answer, Game, Outcome, Puzzle, Team,
        standings::worth::{WINS_PER_SETTER_PER_DAY, Worth},
    },
    text::tr,
    ui::{Localizer, escape, markdown::small, price},
};

/// The public message that opens a game.
pub fn opening(localizer: Localizer, game: &Game) -> Message {
    let rules = game.rules();
    let name = localizer.player(game, rules.starter.player);
    let opponent = rules.opponent.and_then(|opponent| opponent.user);
    let mut who = match opponent {
        Some(user) => tr!(
            localizer,
            "opening-duel",
            name,
            opponent = format!("<@{user}>")
        ),
        None if game.is_race() => tr!(localizer, "opening-race", name),
        None => tr!(localizer, "opening", name, number = game.number()),
    };
    if let Some(theme) = &rules.theme {
        who = format!("{who} {}", theme::line(localizer, theme));
    }
    let what = match &rules.puzzle {
        Puzzle::Anagram(anagram) => tr!(
            localizer,
            "opening-word",
            letters = localizer.letters(anagram)
        ),
        Puzzle::Prix(lot) => tr!(localizer, "opening-price", upto = lot.upto),
        Puzzle::RealLot(lot) => tr!(localizer, "opening-lot", lot = price::lot(localizer, lot)),
    };
    let message = Message::new(Visibility::Public, format!("{who}\n{what}"));
    board::under(message, localizer, game, Team::Channel)
}

/// The public message for a stop.
pub fn stopped(
    localizer: Localizer,
    game: &Game,
    by: &str,
    is_opponent: bool,
    worth: Option<Worth>,
) -> Message {
    let key = if is_opponent { "gave-up" } else { "stopped" };
    let stop = tr!(localizer, key, name = escape::name(by));
    let answer = match game.answer() {
        Some(answer) => reveal(localizer, game, answer),
        None => tr!(localizer, "answer-withheld"),
    };
    let mut lines = vec![format!("{stop} {answer}")];
    lines.extend(worth_note(localizer, game, worth));
    let message = Message::new(Visibility::Public, lines.join("\n"));
    board::under(message, localizer, game, Team::Channel)
}

/// Shows a moderator the secret that their stop withheld.
#[expect(
    clippy::disallowed_methods,
    reason = "the game is over and the message is private"
)]
pub fn withheld_secret(localizer: Localizer, game: &Game) -> Message {
    // It is not masked, because it is what the moderator has to judge.
    let answer = match *game.rules().puzzle.answer().expose() {
        Answer::Word(secret) => tr!(
            localizer,
            "answer-word",
            word = escape::text(secret.entry())
        ),
        price @ Answer::Price(_) => reveal(localizer, game, price),
    };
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
        Puzzle::Anagram(anagram) => localizer.letters(anagram),
        Puzzle::Prix(_) | Puzzle::RealLot(_) => String::new(),
    };
    tr!(localizer, "shuffled", letters)
}

/// A finished game in a sentence or two.
pub fn how_it_ended(localizer: Localizer, game: &Game) -> String {
    let number = game.number();
    let Some(answer) = game.answer() else {
        return tr!(localizer, "ended-withheld", number);
    };
    let ending = if let Some(win) = game.win() {
        let name = localizer.player(game, win.player);
        let tries = localizer.tries(game.kind(), win.tries);
        tr!(localizer, "ended-won", number, name, tries)
    } else if game.outcome() == Some(Outcome::Stopped) {
        tr!(localizer, "ended-stopped", number)
    } else {
        tr!(localizer, "ended-lost", number)
    };
    format!("{ending} {}", reveal(localizer, game, answer))
}

/// How one of a run's games ended, as an emoji.
pub fn mark(game: &Game) -> &'static str {
    match game.outcome() {
        Some(Outcome::Won) => "✅",
        Some(Outcome::Stopped) => "🏳️",
        _ => "❌",
    }
}

/// A game's answer, in a sentence.
pub fn reveal(localizer: Localizer, game: &Game, answer: Answer) -> String {
    match answer {
        Answer::Word(_) => tr!(localizer, "answer-word", word = localizer.answer(game)),
        Answer::Price(money) => tr!(
            localizer,
            "answer-price",
            price = price::money(localizer, money)
        ),
    }
}

/// What its players might not expect a game to be worth. The board itself says if it is practice.
pub fn worth_note(localizer: Localizer, game: &Game, worth: Option<Worth>) -> Option<String> {
    let starter = || localizer.player(game, game.rules().starter.player);
    let note = match worth? {
        Worth::PastCap => tr!(
            localizer,
            "worth-past-cap",
            setter = starter(),
            cap = WINS_PER_SETTER_PER_DAY
        ),
        Worth::Void if game.move_count() > 0 => tr!(localizer, "worth-void"),
        Worth::Dropped => tr!(localizer, "worth-dropped", name = starter()),
        Worth::Counts | Worth::Practice | Worth::Void => return None,
    };
    Some(small(&note))
}
