//! Telling a guess that is typed in the chat from talk.

use jiff::Timestamp;

use super::{
    guess::{Attempt, Guess},
    rules::Home,
    state::Game,
};
use crate::game::{
    dressing::undress,
    foul::Foul,
    kind::Kind,
    prices::number::read_number,
    words::{phrase, word::Word},
};

/// The game in which a whole message could be a guess. It takes no game to tell, so most talk
/// costs no look at the database.
pub fn kind_of(message: &str) -> Option<Kind> {
    let message = &undress(message);
    // In a chat, "+1" means "I agree".
    if message.starts_with('+') {
        return None;
    }
    if read_number(message).is_ok() {
        return Some(Kind::Prix);
    }
    let word = Word::read_ignoring_marks(message).ok()?;
    phrase::LENGTHS
        .contains(&word.len())
        .then_some(Kind::Anagram)
}

impl Game {
    /// Whether it is live, and its guesses are for the whole channel to see.
    pub fn has_public_guesses(&self) -> bool {
        self.is_live() && !self.is_race() && matches!(self.home(), Home::Channel(..))
    }

    /// Whether it takes guesses from the chat. Once it is idle, a number there is only talk again.
    pub fn listens_to_chat(&self, now: Timestamp) -> bool {
        self.has_public_guesses() && !self.is_abandoned(now)
    }

    /// Whether a message is a guess in it: a price in its range, or exactly its letters.
    pub fn takes_from_chat(&self, message: &Guess, now: Timestamp) -> bool {
        let puzzle = &self.rules().puzzle;
        let fits = match (message.attempt(puzzle), puzzle.anagram()) {
            (Ok(Attempt::Price(number)), None) => puzzle.score_price(number).is_ok(),
            (Ok(Attempt::Word(word)), Some(anagram)) => anagram.check_letters(&word).is_ok(),
            // It will be refused, and its member should know why.
            (Err(Foul::OtherCurrency(_)), _) => true,
            _ => false,
        };
        fits && self.listens_to_chat(now)
    }
}
