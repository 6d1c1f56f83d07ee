//! Games for tests to start from, and a way to play them.

use jiff::{SignedDuration, Timestamp};

use super::helpers::{anagram, rng};
use crate::{
    game::{
        Attempt, Feedback, Foul, Game, Home, Mode, MoveContext, Puzzle, Rules, Seat, Secret,
        SecretSource, WordLists, play::state::GameHeader, prices::lot::Lot,
    },
    ids::{ChannelId, GameId, PlaceId, PlayerId},
};

pub const STARTER: i64 = 1;

pub(super) fn at(seconds: i64) -> Timestamp {
    Timestamp::from_second(seconds).unwrap()
}

/// A word is set by the starter, and a price is drawn.
pub(super) fn game(puzzle: Puzzle, mode: Mode, max_tries: Option<u32>) -> Game {
    let source = match puzzle {
        Puzzle::Anagram(_) => SecretSource::Member,
        Puzzle::Prix(_) | Puzzle::RealLot(_) => SecretSource::Drawn,
    };
    game_from(source, puzzle, mode, max_tries)
}

pub fn drawn_game(puzzle: Puzzle, mode: Mode, max_tries: Option<u32>) -> Game {
    game_from(SecretSource::Drawn, puzzle, mode, max_tries)
}

fn game_from(source: SecretSource, puzzle: Puzzle, mode: Mode, max_tries: Option<u32>) -> Game {
    let rules = Rules {
        puzzle,
        mode,
        max_tries,
        starter: Seat {
            player: PlayerId(STARTER),
            user: None,
        },
        source,
        theme: None,
        opponent: None,
        note: None,
        is_spelling: false,
        is_easy: false,
        language: "fr".into(),
    };
    Game::new(GameHeader {
        id: GameId(1),
        home: Home::Channel(PlaceId(1), ChannelId(1)),
        number: 1,
        rules,
        started_at: at(0),
    })
}

pub(super) fn word_game(secret: &str, max_tries: u32) -> Game {
    game(
        Puzzle::Anagram(anagram(secret, 1)),
        Mode::Together,
        Some(max_tries),
    )
}

pub(super) fn lot(price: u32, upto: u32) -> Lot {
    Lot {
        secret: Secret::new(price),
        upto,
        audience: Default::default(),
    }
}

/// A price of 917.
pub(super) fn price_game(max_tries: Option<u32>) -> Game {
    game(Puzzle::Prix(lot(917, 1000)), Mode::Together, max_tries)
}

pub(super) fn play(
    game: &mut Game,
    player: i64,
    seconds: i64,
    attempt: Attempt,
) -> Result<Feedback, Foul> {
    let player = PlayerId(player);
    let context = MoveContext {
        player: Some(player),
        now: at(seconds),
        cooldown: SignedDuration::from_secs(10),
        is_alone: false,
        words: &WordLists::EMPTY,
    };
    let legal = game.judge(attempt, &context, &mut rng(seconds as u64))?;
    let feedback = legal.feedback.clone();
    game.play(legal, player);
    Ok(feedback)
}
