//! What a move is told: its verdict, and under it as much of the board as is worth repeating.

use super::{board, buttons, notice};
use crate::{
    chat::{Message, Visibility},
    game::{
        Answer, Feedback, Game, Move, Puzzle, Spelling, Team, prices::money::Money,
        standings::worth::Worth, words::word::Word,
    },
    ids::PlayerId,
    text::tr,
    ui::{Localizer, markdown::capital, price},
};

/// The verdict on a player's latest move, over the whole board of the team that may read it.
pub fn with_board(
    localizer: Localizer,
    game: &Game,
    player: PlayerId,
    readers: Team,
    worth: Option<Worth>,
) -> Message {
    let mut lines = lines(localizer, game, player);
    lines.extend(racer_out(localizer, game, readers));
    lines.extend(notice::worth_note(localizer, game, worth));
    let message = Message::new(visibility(readers), lines.join("\n"));
    board::under_verdict(message, localizer, game, readers)
}

/// The verdict on a player's latest move in a live game, with just what the next guess needs.
pub fn compact(localizer: Localizer, game: &Game, player: PlayerId) -> Message {
    let team = game.team_of(Some(player));
    let mut text = lines(localizer, game, player).join("\n");
    let mut known = Vec::new();
    match &game.rules().puzzle {
        Puzzle::Prix(_) | Puzzle::RealLot(_) => {
            text += " ";
            known.extend(price::known(localizer, game, team));
        }
        Puzzle::Anagram(anagram) => {
            text += "\n";
            let latest = game.feedback_of(team).next_back();
            if let Some(squares) = latest.and_then(|told| board::squares(game, told)) {
                text = format!("{text}{squares}\n");
            }
            known.push(format!("**{}**", localizer.letters(anagram)));
            known.extend(
                board::hinted_letters(anagram, &game.placed_letters(team))
                    .map(|places| format!("`{places}`")),
            );
        }
    }
    known.extend(board::tries_left(localizer, game, team));
    text += &known.join(" · ");
    if let Some(out) = racer_out(localizer, game, team) {
        text = format!("{text}\n{out}");
    }
    Message::new(visibility(team), text).buttons(buttons::compact(localizer, game, team))
}

/// The verdict on a player's latest move, then the end of the game if it brought one.
pub fn lines(localizer: Localizer, game: &Game, player: PlayerId) -> Vec<String> {
    let team = game.team_of(Some(player));
    let Some(last) = game.moves_of(team).next_back() else {
        return Vec::new();
    };
    let tries = game.tries_used(team);
    let name = localizer.player(game, player);
    if last.feedback.wins()
        && let Some(answer) = game.answer()
    {
        return win(localizer, game, (last, answer), name, tries);
    }
    let mut lines = miss(localizer, game, last, name, tries);
    match game.answer() {
        Some(Answer::Word(_)) => {
            lines.push(tr!(localizer, "lost-word", word = localizer.answer(game)))
        }
        Some(Answer::Price(money)) => {
            let price = price::money(localizer, money);
            lines.push(tr!(localizer, "lost-price", count = tries, price))
        }
        None => {}
    }
    lines
}

fn win(
    localizer: Localizer,
    game: &Game,
    (played, answer): (&Move, Answer),
    name: String,
    tries: u32,
) -> Vec<String> {
    match answer {
        Answer::Word(_) => vec![
            tr!(localizer, "found-word", name, word = localizer.answer(game)),
            tr!(localizer, "won-word", count = tries),
        ],
        Answer::Price(money) => {
            let price = price::money(localizer, money);
            let found = match played.feedback {
                Feedback::Price { guess, .. } if Money::whole(guess).cents != money.cents => {
                    tr!(localizer, "found-near-price", name, guess, price)
                }
                _ => tr!(localizer, "found-price", name, price),
            };
            vec![found, tr!(localizer, "won-price", count = tries)]
        }
    }
}

fn miss(
    localizer: Localizer,
    game: &Game,
    played: &Move,
    name: String,
    number: u32,
) -> Vec<String> {
    match &played.feedback {
        Feedback::Word { guess, placed } => {
            let shown = localizer.guess(&game.rules().puzzle, guess);
            let key = if played.is_free {
                "verdict-free"
            } else {
                "verdict-word"
            };
            let mut lines = vec![tr!(
                localizer,
                key,
                number,
                name,
                guess = shown,
                placed = *placed
            )];
            lines.extend(other_word(
                localizer,
                &game.rules().puzzle,
                guess,
                played.is_free,
            ));
            lines
        }
        Feedback::Spelled {
            guess,
            placed,
            spelling,
        } => {
            let key = match spelling {
                Spelling::WrongAccents => "verdict-accents",
                _ if played.is_free => "verdict-free",
                _ => "verdict-word",
            };
            let puzzle = &game.rules().puzzle;
            let length = puzzle.anagram().map_or(0, |it| it.shuffled.len());
            let is_another_length = *spelling == Spelling::Wrong && guess.chars().count() != length;
            let guess = localizer.spelling(puzzle, guess);
            let mut lines = vec![tr!(localizer, key, number, name, guess, placed = *placed)];
            lines.extend(
                is_another_length.then(|| tr!(localizer, "verdict-length", count = length)),
            );
            lines.extend(played.is_free.then(|| tr!(localizer, "verdict-free-why")));
            lines
        }
        Feedback::Hint { position, letter } => vec![tr!(
            localizer,
            "verdict-hint",
            number,
            name,
            position = position + 1,
            letter = capital(*letter)
        )],
        Feedback::Price { guess, versus } => {
            let key = if versus.is_gt() {
                "verdict-too-high"
            } else {
                "verdict-too-low"
            };
            let mut verdict = tr!(localizer, key, number, name, guess = *guess);
            if game.is_live() {
                let way = if versus.is_gt() {
                    "verdict-go-lower"
                } else {
                    "verdict-go-higher"
                };
                verdict = format!("{verdict}{}", tr!(localizer, way));
            }
            vec![verdict]
        }
    }
}

/// What a missed guess is told if it is another word of the same letters.
pub fn other_word(
    localizer: Localizer,
    puzzle: &Puzzle,
    guess: &Word,
    is_free: bool,
) -> Option<String> {
    if is_free {
        return Some(tr!(localizer, "verdict-free-why"));
    }
    let is_a_word = puzzle.anagram()?.is_a_word(guess, localizer.words);
    is_a_word.then(|| tr!(localizer, "verdict-other-word"))
}

fn racer_out(localizer: Localizer, game: &Game, team: Team) -> Option<String> {
    (game.is_live() && game.tries_left(team) == 0).then(|| tr!(localizer, "racer-out"))
}

fn visibility(readers: Team) -> Visibility {
    match readers {
        Team::Channel => Visibility::Public,
        Team::Racer(_) | Team::Newcomer => Visibility::Private,
    }
}
