//! The board: what the next guess needs, short enough for a phone.

use std::cmp::Ordering;

use super::{Localizer, capital, capitals, escape, small, spaced};
use crate::{
    chat::{Action, Button, Message, Tone},
    game::{
        Answer, Feedback, Game, Kind, Mode, Outcome, Puzzle, Stop,
        anagram::Anagram,
        price::{Lot, PriceRange, best_odds},
    },
    ids::PlayerId,
    text::{percent, tr},
    words,
};

/// The range sums up older price guesses. Every anagram guess is needed, and there are twenty at
/// most.
const PRICE_HISTORY: usize = 5;
const RACERS_SHOWN: usize = 15;

/// Who a board is for. It matters in a race, where the channel sees no guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Everyone.
    Channel,
    /// One member, who may never have played.
    Member(Option<PlayerId>),
}

impl Audience {
    fn team(self) -> Option<PlayerId> {
        match self {
            Self::Channel => None,
            Self::Member(player) => player,
        }
    }
}

/// Puts a game's board and buttons under a message.
pub fn under(message: Message, localizer: Localizer, game: &Game, audience: Audience) -> Message {
    let tone = match game.outcome() {
        None => Tone::Active,
        Some(Outcome::Won { .. }) => Tone::Good,
        Some(Outcome::Lost) => Tone::Bad,
        Some(Outcome::Stopped(_)) => Tone::Neutral,
    };
    message
        .card(tone, localizer.title(game), body(localizer, game, audience))
        .buttons(buttons(localizer, game, audience))
}

pub(super) fn body(localizer: Localizer, game: &Game, audience: Audience) -> String {
    // A moderator may have stopped it for its letters, its clue or its guesses.
    if game.stop == Some(Stop::Withheld) {
        return tr!(localizer, "board-withheld");
    }
    let team = audience.team();
    let mut lines = match (&game.rules.puzzle, game.answer()) {
        (Puzzle::Anagram(anagram), Some(Answer::Word(secret))) => {
            let others = words::common_anagrams(anagram.lexicon, &secret.word);
            let mut lines = vec![format!("### {}", escape::text(&secret.spelling))];
            lines.extend(
                (!others.is_empty())
                    .then(|| tr!(localizer, "board-same-letters", words = others.join(", "))),
            );
            lines
        }
        (_, Some(Answer::Price(price))) => {
            vec![format!(
                "### {}",
                tr!(localizer, "board-price", price = price)
            )]
        }
        (Puzzle::Anagram(anagram), _) => letters(game, anagram, team),
        (Puzzle::Prix(lot), _) => vec![format!("### {}", range(localizer, game.span(lot, team)))],
    };
    lines.extend(people(localizer, game));
    if game.is_race() && audience == Audience::Channel {
        lines.extend(racers(localizer, game));
    } else {
        lines.extend(history(localizer, game, team));
    }
    if game.is_live() {
        lines.push(allowance(localizer, game, audience));
        lines.extend(
            caveats(localizer, game, team)
                .iter()
                .map(|line| small(line)),
        );
    }
    lines.extend(
        game.is_practice()
            .then(|| small(&tr!(localizer, "board-practice"))),
    );
    lines.join("\n")
}

pub(super) fn range(localizer: Localizer, span: PriceRange) -> String {
    match span.size() {
        1 => tr!(localizer, "range-one", price = span.low),
        _ => tr!(localizer, "range", low = span.low, high = span.high),
    }
}

pub(super) fn feedback(localizer: Localizer, versus: Ordering) -> String {
    match versus {
        Ordering::Greater => tr!(localizer, "too-high"),
        Ordering::Less => tr!(localizer, "too-low"),
        Ordering::Equal => tr!(localizer, "right-price"),
    }
}

/// A play and its feedback, in a few characters.
pub(super) fn play(localizer: Localizer, play: &Feedback) -> String {
    match play {
        Feedback::Word { guess, placed } => {
            format!("`{}` **{placed}/{}**", capitals(guess), guess.len())
        }
        Feedback::Hint { position, letter } => tr!(
            localizer,
            "play-hint",
            position = position + 1,
            letter = capital(*letter)
        ),
        Feedback::Price { guess, versus } => format!(
            "**{}** {}",
            localizer.language.number(*guess),
            feedback(localizer, *versus)
        ),
    }
}

/// The hinted letters in their places, such as `_ O _ _ _`.
pub(super) fn hinted(game: &Game, anagram: &Anagram, team: Option<PlayerId>) -> Option<String> {
    let mut places = vec!["_".to_owned(); anagram.shuffled.len()];
    for spent in game.team_moves(team) {
        if let Feedback::Hint { position, letter } = spent.play {
            places[position] = capital(letter);
        }
    }
    places
        .iter()
        .any(|place| place != "_")
        .then(|| places.join(" "))
}

fn letters(game: &Game, anagram: &Anagram, team: Option<PlayerId>) -> Vec<String> {
    let mut lines = vec![format!("## {}", spaced(&anagram.shuffled))];
    lines.extend(hinted(game, anagram, team).map(|places| format!("`{places}`")));
    lines
}

fn people(localizer: Localizer, game: &Game) -> Vec<String> {
    let (rules, kind) = (&game.rules, game.kind().name());
    let mut lines = Vec::new();
    if rules.is_set {
        lines.push(tr!(
            localizer,
            "board-setter",
            kind = kind,
            name = localizer.player(game, rules.starter.player)
        ));
    }
    lines.extend(rules.note.as_ref().map(|note| {
        tr!(
            localizer,
            "board-note",
            kind = kind,
            note = escape::text(note)
        )
    }));
    if let Some(opponent) = rules.opponent.filter(|_| game.is_live()) {
        lines.push(tr!(
            localizer,
            "board-duel",
            name = localizer.player(game, opponent.player)
        ));
    }
    lines
}

fn history(localizer: Localizer, game: &Game, team: Option<PlayerId>) -> Vec<String> {
    let hidden = match game.kind() {
        Kind::Anagram => 0,
        Kind::Prix => game.team_moves(team).count().saturating_sub(PRICE_HISTORY),
    };
    let has_several_players = !game.is_race()
        && game
            .moves
            .windows(2)
            .any(|pair| pair[0].player != pair[1].player);
    let mut lines = Vec::from_iter(
        (hidden > 0).then(|| small(&tr!(localizer, "board-earlier", count = hidden))),
    );
    for (number, spent) in (1..).zip(game.team_moves(team)).skip(hidden) {
        let line = format!("`{number}.` {}", play(localizer, &spent.play));
        lines.push(if has_several_players {
            format!("{line} · {}", localizer.player(game, spent.player))
        } else {
            line
        });
    }
    lines
}

fn racers(localizer: Localizer, game: &Game) -> Vec<String> {
    let mut racers = game.players();
    racers.sort_by_key(|&racer| Some(racer) != game.winner());
    let line = |&racer: &PlayerId| {
        let mark = match game.tries_left(Some(racer)) {
            _ if game.winner() == Some(racer) => "🏆",
            Some(0) => "🛑",
            _ => "🏃",
        };
        format!(
            "{mark} {} · {}",
            localizer.player(game, racer),
            localizer.tries(game.kind(), game.tries_used(Some(racer)))
        )
    };
    let mut lines: Vec<String> = racers.iter().take(RACERS_SHOWN).map(line).collect();
    if racers.len() > RACERS_SHOWN {
        lines.push(tr!(
            localizer,
            "board-more-racers",
            count = racers.len() - RACERS_SHOWN
        ));
    }
    lines
}

fn allowance(localizer: Localizer, game: &Game, audience: Audience) -> String {
    let kind = game.kind();
    match game.tries_left(audience.team()) {
        None => tr!(localizer, "board-no-limit"),
        Some(each) if game.is_race() && audience == Audience::Channel => {
            tr!(
                localizer,
                "board-tries-each",
                tries = localizer.tries(kind, each)
            )
        }
        Some(left) => tr!(
            localizer,
            "board-tries-left",
            tries = localizer.tries(kind, left),
            count = left,
            kind = kind.name()
        ),
    }
}

fn caveats(localizer: Localizer, game: &Game, team: Option<PlayerId>) -> Vec<String> {
    let mut lines = Vec::from_iter(game.is_race().then(|| tr!(localizer, "board-race")));
    match &game.rules.puzzle {
        Puzzle::Anagram(anagram) if !game.rules.is_set => {
            lines.push(tr!(
                localizer,
                "board-word-language",
                lexicon = anagram.lexicon.code()
            ));
        }
        Puzzle::Anagram(anagram) => {
            lines.extend(
                (!anagram.word_is(words::exists))
                    .then(|| tr!(localizer, "board-not-in-dictionary")),
            );
        }
        Puzzle::Prix(Lot { upto, .. }) if game.tries_used(team) == 0 => {
            let odds = game.rules.max_tries.and_then(|max| best_odds(*upto, max));
            lines.extend(odds.map(|odds| tr!(localizer, "board-odds", percent = percent(odds))));
        }
        Puzzle::Prix(_) => {}
    }
    lines
}

pub(super) fn buttons(localizer: Localizer, game: &Game, audience: Audience) -> Vec<Button> {
    let (id, is_anagram) = (game.id, game.kind() == Kind::Anagram);
    let (is_live, is_daily) = (game.is_live(), game.rules.mode == Mode::Daily);
    let can_play = is_live && game.tries_left(audience.team()) != Some(0);
    let is_public_race = is_live && game.is_race() && audience == Audience::Channel;
    [
        (can_play, Tone::Active, "button-guess", Action::Guess(id)),
        (
            can_play && is_anagram,
            Tone::Neutral,
            "button-shuffle",
            Action::Shuffle(id),
        ),
        (
            can_play && is_anagram && !is_daily,
            Tone::Neutral,
            "button-hint",
            Action::Hint(id),
        ),
        (
            is_public_race,
            Tone::Neutral,
            "button-status",
            Action::Status(id),
        ),
        (
            is_live && !is_daily,
            Tone::Neutral,
            "button-stop",
            Action::Stop(id),
        ),
        (!is_live, Tone::Active, "button-again", Action::Again(id)),
        (
            game.answer().is_some() && !game.moves.is_empty(),
            Tone::Neutral,
            "button-review",
            Action::Review(id),
        ),
    ]
    .into_iter()
    .filter(|(is_shown, ..)| *is_shown)
    .map(|(_, tone, label, action)| localizer.button(tone, label, action))
    .collect()
}
