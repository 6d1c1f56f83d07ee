//! The moves: a guess, a hint and a stop.

use super::{call::Call, failure::HandlerResult, options::options};
use crate::{
    engine::Intent,
    game::{Disclosure, Guess, Kind},
    store::tables::Target,
    view::forms,
};

options! {
    /// The options of `/anagram guess`.
    pub struct WordGuess {
        word: String,
    }
}

options! {
    /// The options of `/prix guess`. The price has no bounds here, since they differ by game.
    pub struct PriceGuess {
        price: i64,
    }
}

/// `/anagram guess`.
pub async fn guess_word(call: Call, options: WordGuess) -> HandlerResult {
    let intent = Intent::Guess(Guess::Typed(options.word));
    call.apply(Target::Latest(Kind::Anagram), intent).await
}

/// `/prix guess`.
pub async fn guess_price(call: Call, options: PriceGuess) -> HandlerResult {
    let intent = Intent::Guess(Guess::Price(options.price));
    call.apply(Target::Latest(Kind::Prix), intent).await
}

/// The form of the Guess button has come back.
pub async fn guess_by_form(call: Call, target: Target) -> HandlerResult {
    let intent = Intent::Guess(Guess::Typed(call.field(forms::GUESS)?.to_owned()));
    call.apply(target, intent).await
}

/// A hint, by command or by button.
pub async fn hint(call: Call, target: Target) -> HandlerResult {
    call.apply(target, Intent::Hint).await
}

/// A stop, by command or by button.
pub async fn stop(call: Call, target: Target) -> HandlerResult {
    call.apply(target, Intent::Stop(None)).await
}

/// A moderator has said what becomes of the secret that they are stopping.
pub async fn moderate(call: Call, (target, disclosure): (Target, Disclosure)) -> HandlerResult {
    call.apply(target, Intent::Stop(Some(disclosure))).await
}
