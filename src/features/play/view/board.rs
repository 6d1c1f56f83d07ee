//! The board: what the next guess needs, short enough for a phone.
//!
//! A board is drawn for a team. That matters in a race, where the channel sees no guess.

use super::buttons;
use crate::{
    chat::{Message, Tone},
    features::themes::view::theme,
    game::{
        Answer, Feedback, Game, Home, Kind, MOST_TRIES, Outcome, Puzzle, Racer, Spelling, Team,
        play::stop::IDLE_LIMIT,
        prices::lot::{GUESSES_SHOWN, TOLERANCE, best_odds},
        with_try_numbers,
        words::{anagram::Anagram, spelling::MISSES_BEFORE_LETTERS},
    },
    languages,
    text::{percent, tr},
    ui::{
        Localizer, escape,
        markdown::{capital, small, spaced},
        price,
    },
};

/// The squares of an easy game. One has a tick, so that they differ by more than their colour.
const PLACED: char = '✅';
const MISPLACED: char = '⬜';

/// Whether a board's list goes as far as the latest move.
#[derive(Clone, Copy)]
enum LatestMove {
    Listed,
    LeftOut,
}

/// Puts a game's board and buttons under a message.
pub fn under(message: Message, localizer: Localizer, game: &Game, team: Team) -> Message {
    let body = body(localizer, game, team);
    with_body(message, localizer, game, team, body)
}

/// Puts a board under the verdict on the latest move. A price's verdict is not repeated in the list, but
/// a word's must stand beside the others to be compared, and a game's last card is its record.
pub fn under_verdict(message: Message, localizer: Localizer, game: &Game, team: Team) -> Message {
    let latest = match game.kind() {
        Kind::Prix if game.is_live() => LatestMove::LeftOut,
        Kind::Prix | Kind::Anagram => LatestMove::Listed,
    };
    let body = text(localizer, game, team, latest);
    with_body(message, localizer, game, team, body)
}

fn with_body(
    message: Message,
    localizer: Localizer,
    game: &Game,
    team: Team,
    body: String,
) -> Message {
    let tone = match game.outcome() {
        None => Tone::Active,
        Some(Outcome::Won) => Tone::Good,
        Some(Outcome::Lost | Outcome::Expired) => Tone::Bad,
        Some(Outcome::Stopped | Outcome::Withheld) => Tone::Neutral,
    };
    message
        .card(tone, title(localizer, game), body)
        .buttons(buttons::board(localizer, game, team))
        .links(
            game.revealed_word()
                .and_then(|word| buttons::definition(localizer, word)),
        )
}

/// A game's kind and number.
pub fn title(localizer: Localizer, game: &Game) -> String {
    let name = localizer.game_name(game.kind());
    tr!(localizer, "game-title", game = name, number = game.number())
}

/// The text of a board.
pub fn body(localizer: Localizer, game: &Game, team: Team) -> String {
    text(localizer, game, team, LatestMove::Listed)
}

fn text(localizer: Localizer, game: &Game, team: Team, latest: LatestMove) -> String {
    // A moderator may have stopped it for its letters, its clue or its guesses.
    if game.outcome() == Some(Outcome::Withheld) {
        return tr!(localizer, "board-withheld");
    }
    let mut lines = headline(localizer, game, team);
    lines.extend(background(localizer, game));
    if game.hides_guesses_from(team) {
        lines.extend(racers(localizer, game));
    } else {
        lines.extend(history(localizer, game, team, latest));
    }
    if game.is_live() {
        let left = tries_left(localizer, game, team);
        lines.push(left.unwrap_or_else(|| tr!(localizer, "board-no-limit")));
        lines.extend(
            caveats(localizer, game, team)
                .iter()
                .map(|line| small(line)),
        );
    }
    if game.is_practice() && matches!(game.home(), Home::Channel(..)) {
        lines.push(small(&tr!(localizer, "board-practice")));
    }
    lines.join("\n")
}

/// The answer once it may be shown, and until then what is known of it.
fn headline(localizer: Localizer, game: &Game, team: Team) -> Vec<String> {
    let mut lines = Vec::new();
    if let Puzzle::RealLot(lot) = &game.rules().puzzle {
        lines.push(format!("**{}**", price::lot(localizer, lot)));
    }
    match (&game.rules().puzzle, game.answer()) {
        (Puzzle::Anagram(_), Some(Answer::Word(_))) => {
            lines.push(format!("### {}", localizer.answer(game)));
            let others = game.other_words(localizer.words);
            if !others.is_empty() {
                lines.push(tr!(
                    localizer,
                    "board-same-letters",
                    words = others.join(", ")
                ));
            }
        }
        (Puzzle::Anagram(anagram), _) if game.hides_letters() => {
            let blanks = blanks(anagram).replace('_', "\\_");
            lines.push(format!(
                "## {}",
                localizer.framed(anagram, &blanks, escape::text)
            ));
        }
        (Puzzle::Anagram(anagram), _) => {
            lines.push(format!("## {}", localizer.letters(anagram)));
            if let Some(places) = hinted_letters(anagram, &game.placed_letters(team)) {
                lines.push(format!("`{places}`"));
            }
        }
        (_, Some(Answer::Price(money))) => {
            let price = price::money(localizer, money);
            lines.push(format!("### {}", tr!(localizer, "board-price", price)));
        }
        (Puzzle::Prix(_) | Puzzle::RealLot(_), _) => {
            lines.extend(price::known(localizer, game, team).map(|known| format!("### {known}")));
        }
    }
    lines
}

/// Where the secret comes from, and who may look for it.
fn background(localizer: Localizer, game: &Game) -> Vec<String> {
    let rules = game.rules();
    let kind = game.kind();
    let mut lines = Vec::new();
    if let Some(theme) = &rules.theme {
        lines.push(theme::line(localizer, theme));
    }
    if let Some(setter) = rules.setter() {
        let name = localizer.player(game, setter.player);
        lines.push(tr!(localizer, "board-setter", kind, name));
    }
    if let Some(note) = &rules.note {
        let note = escape::text(&localizer.note(game.rules().puzzle.audience(), note));
        lines.push(tr!(localizer, "board-note", kind, note));
    }
    if let Some(opponent) = rules.opponent
        && game.is_live()
    {
        let name = localizer.player(game, opponent.player);
        lines.push(tr!(localizer, "board-duel", name));
    }
    lines
}

fn history(localizer: Localizer, game: &Game, team: Team, latest: LatestMove) -> Vec<String> {
    let moves = game.moves_of(team);
    let count = moves.clone().count();
    let hidden = match game.kind() {
        Kind::Anagram => 0,
        Kind::Prix => count.saturating_sub(GUESSES_SHOWN),
    };
    let first_player = moves.clone().next().map(|spent| spent.player);
    let has_several_players = moves
        .clone()
        .any(|spent| Some(spent.player) != first_player);

    let mut lines = Vec::new();
    if hidden > 0 {
        lines.push(small(&tr!(localizer, "board-earlier", count = hidden)));
    }
    let end = match latest {
        LatestMove::Listed => count,
        LatestMove::LeftOut => count.saturating_sub(1),
    };
    for (number, spent) in with_try_numbers(moves).take(end).skip(hidden) {
        let mut line = move_line(localizer, &game.rules().puzzle, number, &spent.feedback);
        if has_several_players {
            line = format!("{line} · {}", localizer.player(game, spent.player));
        }
        lines.push(line);
        lines.extend(squares(game, &spent.feedback));
    }
    lines
}

fn racers(localizer: Localizer, game: &Game) -> Vec<String> {
    let listed = game.listed_racers();
    let lines = listed
        .iter()
        .map(|racer| racer_line(localizer, game, racer));
    localizer.and_more(lines.collect(), game.racer_count() as usize)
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

/// The tries that a team has left, unless they are as good as unlimited.
pub fn tries_left(localizer: Localizer, game: &Game, team: Team) -> Option<String> {
    let left = game.announced_tries_left(team)?;
    let key = if game.hides_guesses_from(team) {
        "board-tries-each"
    } else {
        "board-tries-left"
    };
    let tries = localizer.tries(game.kind(), left);
    Some(tr!(localizer, key, tries, count = left, kind = game.kind()))
}

fn caveats(localizer: Localizer, game: &Game, team: Team) -> Vec<String> {
    let rules = game.rules();
    let mut lines = Vec::from_iter(typing_line(localizer, game));
    if rules.is_easy {
        lines.push(tr!(
            localizer,
            "board-easy",
            placed = PLACED.to_string(),
            misplaced = MISPLACED.to_string()
        ));
    }
    if game.is_race() {
        lines.push(tr!(localizer, "board-race"));
    }
    if rules.max_tries.is_none() && game.announced_tries_left(team).is_some() {
        lines.push(tr!(localizer, "board-most-tries", count = MOST_TRIES));
    }
    if game.hides_letters() {
        lines.push(tr!(
            localizer,
            "board-letters-hidden",
            count = MISSES_BEFORE_LETTERS
        ));
    } else if rules.is_spelling {
        lines.push(tr!(localizer, "board-accents-count"));
    }
    match &rules.puzzle {
        Puzzle::Anagram(anagram) => {
            let is_set = rules.setter().is_some();
            // Players would look for a member's word in their own language, unless they are told.
            let is_foreign = is_set && anagram.lexicon != localizer.lexicon();
            if is_set && anagram.is_unknown(localizer.words) {
                lines.push(tr!(localizer, "board-not-in-dictionary"));
            } else if is_foreign || !rules.source.is_typed(rules.theme.as_ref()) {
                let language = localizer.language_name(anagram.lexicon);
                lines.push(tr!(localizer, "board-word-language", language));
            }
        }
        Puzzle::RealLot(_) => {
            // Only a quiz has cheap lots. It says so of all its lots, or that would tell which are.
            let key = match game.home() {
                Home::Channel(..) => "board-tolerance",
                Home::Run(..) => "board-tolerance-or-nearest",
            };
            lines.push(tr!(localizer, key, percent = TOLERANCE));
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

/// A move as a line of a list, after the number of its try. A free one has none.
pub fn move_line(
    localizer: Localizer,
    puzzle: &Puzzle,
    number: Option<u32>,
    told: &Feedback,
) -> String {
    let told = match told {
        Feedback::Word { guess, placed } => {
            format!(
                "`{}` **{placed}/{}**",
                localizer.guess(puzzle, guess),
                guess.len()
            )
        }
        Feedback::Spelled {
            guess,
            placed,
            spelling,
        } => {
            let score = spelling_score(localizer, puzzle, *placed, *spelling);
            format!("`{}` **{score}**", localizer.spelling(puzzle, guess))
        }
        Feedback::Hint { position, letter } => {
            tr!(
                localizer,
                "play-hint",
                position = position + 1,
                letter = capital(*letter)
            )
        }
        Feedback::Price { guess, versus } => price::feedback(localizer, *guess, *versus),
    };
    match number {
        Some(number) => format!("`{}.` {told}", localizer.language.number(number)),
        None => format!("`··` {told} ({})", tr!(localizer, "board-free")),
    }
}

/// In an easy game, a square for each letter of a guess. It takes a line, or it would wrap on a phone.
pub fn squares(game: &Game, told: &Feedback) -> Option<String> {
    let square = |is_placed| if is_placed { PLACED } else { MISPLACED };
    let squares = game.marks(told)?.into_iter().map(square);
    let layout = game.rules().puzzle.anagram()?.layout();
    Some(String::from_iter(layout.arrange(squares)))
}

/// What a guess in a spelling test came to, in a word or two.
pub fn spelling_score(
    localizer: Localizer,
    puzzle: &Puzzle,
    placed: usize,
    spelling: Spelling,
) -> String {
    let length = puzzle.anagram().map_or(0, |anagram| anagram.shuffled.len());
    match spelling {
        Spelling::WrongAccents => tr!(localizer, "board-wrong-accents"),
        Spelling::Right | Spelling::Wrong => format!("{placed}/{length}"),
    }
}

/// A blank for each of a word's letters, such as `_ _ _ _ _`.
pub fn blanks(anagram: &Anagram) -> String {
    spaced(&anagram.layout(), vec!['_'; anagram.shuffled.len()])
}

/// The hinted letters in their places, such as `_ O _ _ _`, if there has been a hint.
pub fn hinted_letters<'a>(
    anagram: &Anagram,
    told: impl IntoIterator<Item = &'a Feedback>,
) -> Option<String> {
    let mut places = vec!['_'; anagram.shuffled.len()];
    let mut has_hint = false;
    for feedback in told {
        if let Feedback::Hint { position, letter } = *feedback {
            places[position] = languages::capital(letter);
            has_hint = true;
        }
    }
    has_hint.then(|| spaced(&anagram.layout(), places))
}

/// What a board says of typing, where that is on and its game allows it.
fn typing_line(localizer: Localizer, game: &Game) -> Option<String> {
    let now = localizer
        .typing_time
        .filter(|_| game.has_public_guesses())?;
    Some(if game.listens_to_chat(now) {
        tr!(localizer, "board-chat", kind = game.kind())
    } else {
        tr!(localizer, "board-chat-idle", minutes = IDLE_LIMIT.as_mins())
    })
}
