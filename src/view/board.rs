//! The board: what the next guess needs, short enough for a phone.
//!
//! A board is drawn for a team. That matters in a race, where the channel sees no guess.

use std::cmp::Ordering;

use super::{
    escape,
    localizer::Localizer,
    markdown::{capital, capitals, small, spaced},
};
use crate::{
    chat::{Action, Button, Message, Tone},
    game::{
        Answer, Feedback, Game, Kind, MOST_TRIES, Outcome, PriceRange, Puzzle, Racer, SecretSource,
        Team, anagram::Anagram, price::best_odds,
    },
    text::{percent, tr},
};

/// The range sums up older price guesses. Every anagram guess is needed, and there are twenty at
/// most.
const PRICE_HISTORY: usize = 5;

/// Puts a game's board and buttons under a message.
pub fn under(message: Message, localizer: Localizer, game: &Game, team: Team) -> Message {
    let tone = match game.outcome() {
        None => Tone::Active,
        Some(Outcome::Won) => Tone::Good,
        Some(Outcome::Lost | Outcome::Expired) => Tone::Bad,
        Some(Outcome::Stopped | Outcome::Withheld) => Tone::Neutral,
    };
    message
        .card(tone, title(localizer, game), body(localizer, game, team))
        .buttons(buttons(localizer, game, team))
}

/// A game's kind and number.
pub fn title(localizer: Localizer, game: &Game) -> String {
    let name = localizer.game_name(game.kind());
    tr!(localizer, "game-title", game = name, number = game.number())
}

/// The text of a board.
pub fn body(localizer: Localizer, game: &Game, team: Team) -> String {
    // A moderator may have stopped it for its letters, its clue or its guesses.
    if game.outcome() == Some(Outcome::Withheld) {
        return tr!(localizer, "board-withheld");
    }
    let mut lines = headline(localizer, game, team);
    lines.extend(people(localizer, game));
    if is_public_race(game, team) {
        lines.extend(racers(localizer, game));
    } else {
        lines.extend(history(localizer, game, team));
    }
    if game.is_live() {
        lines.push(allowance(localizer, game, team));
        lines.extend(
            caveats(localizer, game, team)
                .iter()
                .map(|line| small(line)),
        );
    }
    if game.is_practice() {
        lines.push(small(&tr!(localizer, "board-practice")));
    }
    lines.join("\n")
}

/// The prices still possible, in words.
pub fn range(localizer: Localizer, range: PriceRange) -> String {
    if range.size() == 1 {
        tr!(localizer, "range-one", price = range.low)
    } else {
        tr!(localizer, "range", low = range.low, high = range.high)
    }
}

/// A try and its feedback, in a few characters.
pub fn feedback(localizer: Localizer, feedback: &Feedback) -> String {
    match feedback {
        Feedback::Word { guess, placed } => {
            format!("`{}` **{placed}/{}**", capitals(guess), guess.len())
        }
        Feedback::Hint { position, letter } => {
            tr!(
                localizer,
                "play-hint",
                position = position + 1,
                letter = capital(*letter)
            )
        }
        Feedback::Price { guess, versus } => {
            let verdict = match versus {
                Ordering::Greater => tr!(localizer, "too-high"),
                Ordering::Less => tr!(localizer, "too-low"),
                Ordering::Equal => tr!(localizer, "right-price"),
            };
            format!("**{}** {verdict}", localizer.language.number(*guess))
        }
    }
}

/// The hinted letters in their places, such as `_ O _ _ _`, if there has been a hint.
pub fn hinted(game: &Game, anagram: &Anagram, team: Team) -> Option<String> {
    let mut places = vec!["_".to_owned(); anagram.shuffled.len()];
    let mut has_hint = false;
    for spent in game.moves_of(team) {
        if let Feedback::Hint { position, letter } = spent.feedback {
            places[position] = capital(letter);
            has_hint = true;
        }
    }
    has_hint.then(|| places.join(" "))
}

/// The buttons that every live game has.
pub fn guess_buttons(localizer: Localizer, game: &Game) -> Vec<Button> {
    let id = game.id();
    let guess = localizer.button(Tone::Active, "button-guess", Action::Guess(id));
    match game.kind() {
        Kind::Anagram => vec![
            guess,
            localizer.button(Tone::Neutral, "button-shuffle", Action::Shuffle(id)),
        ],
        Kind::Prix => vec![guess],
    }
}

fn buttons(localizer: Localizer, game: &Game, team: Team) -> Vec<Button> {
    let id = game.id();
    let plain = |key, action| localizer.button(Tone::Neutral, key, action);
    let mut buttons = Vec::new();
    if !game.is_live() {
        buttons.push(localizer.button(Tone::Active, "button-again", Action::Again(id)));
        if game.answer().is_some() && game.move_count() > 0 {
            buttons.push(plain("button-review", Action::Review(id)));
        }
        return buttons;
    }
    if game.tries_left(team) > 0 {
        buttons = guess_buttons(localizer, game);
        if game.kind().has_hints() {
            buttons.push(plain("button-hint", Action::Hint(id)));
        }
    }
    if is_public_race(game, team) {
        buttons.push(plain("button-status", Action::Status(id)));
    }
    buttons.push(plain("button-stop", Action::Stop(id)));
    buttons
}

fn is_public_race(game: &Game, team: Team) -> bool {
    game.is_race() && team == Team::Channel
}

/// The answer once it may be shown, and until then what is known of it.
fn headline(localizer: Localizer, game: &Game, team: Team) -> Vec<String> {
    let mut lines = Vec::new();
    match (&game.rules().puzzle, game.answer()) {
        (Puzzle::Anagram(anagram), Some(Answer::Word(secret))) => {
            lines.push(format!("### {}", escape::text(&secret.spelling)));
            let others = localizer
                .words
                .common_anagrams(anagram.lexicon, &secret.word);
            if !others.is_empty() {
                lines.push(tr!(
                    localizer,
                    "board-same-letters",
                    words = others.join(", ")
                ));
            }
        }
        (Puzzle::Anagram(anagram), _) => {
            lines.push(format!("## {}", spaced(&anagram.shuffled)));
            if let Some(places) = hinted(game, anagram, team) {
                lines.push(format!("`{places}`"));
            }
        }
        (Puzzle::Prix(_), Some(Answer::Price(price))) => {
            lines.push(format!(
                "### {}",
                tr!(localizer, "board-price", price = price)
            ));
        }
        (Puzzle::Prix(lot), _) => {
            lines.push(format!("### {}", range(localizer, game.range(lot, team))))
        }
    }
    lines
}

fn people(localizer: Localizer, game: &Game) -> Vec<String> {
    let rules = game.rules();
    let kind = game.kind().into_str();
    let mut lines = Vec::new();
    if let Some(setter) = rules.setter() {
        let name = localizer.player(game, setter.player);
        lines.push(tr!(localizer, "board-setter", kind = kind, name = name));
    }
    if let Some(note) = &rules.note {
        let note = escape::text(note);
        lines.push(tr!(localizer, "board-note", kind = kind, note = note));
    }
    if let Some(opponent) = rules.opponent
        && game.is_live()
    {
        let name = localizer.player(game, opponent.player);
        lines.push(tr!(localizer, "board-duel", name = name));
    }
    lines
}

fn history(localizer: Localizer, game: &Game, team: Team) -> Vec<String> {
    let moves = game.moves_of(team);
    let hidden = match game.kind() {
        Kind::Anagram => 0,
        Kind::Prix => moves.clone().count().saturating_sub(PRICE_HISTORY),
    };
    let first_player = moves.clone().next().map(|spent| spent.player);
    let has_several_players = moves
        .clone()
        .any(|spent| Some(spent.player) != first_player);

    let mut lines = Vec::new();
    if hidden > 0 {
        lines.push(small(&tr!(localizer, "board-earlier", count = hidden)));
    }
    for (number, spent) in (1..).zip(moves).skip(hidden) {
        let mut line = format!("`{number}.` {}", feedback(localizer, &spent.feedback));
        if has_several_players {
            line = format!("{line} · {}", localizer.player(game, spent.player));
        }
        lines.push(line);
    }
    lines
}

fn racers(localizer: Localizer, game: &Game) -> Vec<String> {
    let listed = game.listed_racers();
    let mut lines: Vec<String> = listed
        .iter()
        .map(|racer| racer_line(localizer, game, racer))
        .collect();
    let others = (game.racer_count() as usize).saturating_sub(listed.len());
    if others > 0 {
        lines.push(tr!(localizer, "board-more-racers", count = others));
    }
    lines
}

fn racer_line(localizer: Localizer, game: &Game, racer: &Racer) -> String {
    let mark = if game.win().is_some_and(|win| win.player == racer.player) {
        "🏆"
    } else if game.rules().are_tries_used_up(racer.tries) {
        "🛑"
    } else {
        "🏃"
    };
    let name = localizer.player(game, racer.player);
    let tries = localizer.tries(game.kind(), racer.tries);
    format!("{mark} {name} · {tries}")
}

fn allowance(localizer: Localizer, game: &Game, team: Team) -> String {
    let Some(left) = game.announced_tries_left(team) else {
        return tr!(localizer, "board-no-limit");
    };
    let tries = localizer.tries(game.kind(), left);
    if is_public_race(game, team) {
        return tr!(localizer, "board-tries-each", tries = tries);
    }
    let kind = game.kind().into_str();
    tr!(
        localizer,
        "board-tries-left",
        tries = tries,
        count = left,
        kind = kind
    )
}

fn caveats(localizer: Localizer, game: &Game, team: Team) -> Vec<String> {
    let rules = game.rules();
    let mut lines = Vec::new();
    if game.is_race() {
        lines.push(tr!(localizer, "board-race"));
    }
    if rules.max_tries.is_none() && game.announced_tries_left(team).is_some() {
        lines.push(tr!(localizer, "board-most-tries", count = MOST_TRIES));
    }
    match &rules.puzzle {
        Puzzle::Anagram(anagram) => {
            if rules.source == SecretSource::Drawn {
                let lexicon = anagram.lexicon.into_str();
                lines.push(tr!(localizer, "board-word-language", lexicon = lexicon));
            } else if game.has_unknown_word(localizer.words) {
                lines.push(tr!(localizer, "board-not-in-dictionary"));
            }
        }
        Puzzle::Prix(lot) => {
            if let Some(max) = rules.max_tries
                && game.tries_used(team) == 0
                && let Some(odds) = best_odds(lot.upto, max)
            {
                lines.push(tr!(localizer, "board-odds", percent = percent(odds)));
            }
        }
    }
    lines
}
