//! "Play again": a finished game's settings, for whoever presses it.

use super::{
    call::{Call, HandlerResult, take_game},
    secret,
    start::{self, Draw, Vacancy},
};
use crate::{
    chat::{Response, Setup},
    game::{
        Game, Kind, Mode, Puzzle,
        price::{self, read_number},
    },
    ids::{GameId, UserId},
    store::scene::Target,
    view::{Refusal, forms},
};

/// The button. A price asks for its number of tries first, and a member's secret for the next
/// secret.
pub async fn press(call: &Call, game: GameId) -> HandlerResult {
    let (game, setup) = settings_of(call, game).await?;
    if game.rules.is_set {
        let mut response = secret::ask(call, setup).await?;
        if let (Response::Form(form), Kind::Prix) = (&mut response, setup.kind) {
            form.fields
                .push(forms::max_tries(call.localizer(), setup.max_tries));
        }
        return Ok(response);
    }
    match &game.rules.puzzle {
        Puzzle::Anagram(anagram) => {
            start::drawn(
                call,
                setup,
                Draw {
                    length: anagram.asked_length,
                    lexicon: Some(anagram.lexicon),
                },
            )
            .await
        }
        Puzzle::Prix(_) => {
            Vacancy::check(&mut *call.lookup().await?, call, setup).await?;
            Ok(forms::again(call.localizer(), &game).into())
        }
    }
}

/// The number of tries has come back.
pub async fn submit(call: &Call, game: GameId) -> HandlerResult {
    let (_, setup) = settings_of(call, game).await?;
    start::drawn(call, with_typed_tries(call, setup)?, Draw::default()).await
}

/// A price game's settings with the tries typed in the form, if it asked for them. Empty means no
/// limit.
pub fn with_typed_tries(call: &Call, setup: Setup) -> Result<Setup, Refusal> {
    let max_tries = match call
        .request
        .field(forms::MAX_TRIES)
        .filter(|_| setup.kind == Kind::Prix)
        .map(str::trim)
    {
        None => setup.max_tries,
        Some("") => None,
        Some(typed) => {
            let tries = read_number(typed)
                .ok()
                .and_then(|tries| u32::try_from(tries).ok());
            Some(
                tries
                    .filter(|tries| price::TRIES.contains(tries))
                    .ok_or(Refusal::BadTries)?,
            )
        }
    };
    Ok(Setup { max_tries, ..setup })
}

async fn settings_of(call: &Call, id: GameId) -> HandlerResult<(Game, Setup)> {
    let game = take_game(&mut call.look(Target::Id(id)).await?, Target::Id(id))?;
    if game.rules.mode == Mode::Daily {
        return Err(Refusal::Unknown.into());
    }
    let setup = Setup {
        kind: game.kind(),
        mode: game.rules.mode,
        max_tries: game.rules.max_tries,
        upto: match &game.rules.puzzle {
            Puzzle::Prix(lot) => lot.upto,
            Puzzle::Anagram(_) => price::DEFAULT_UPTO,
        },
        opponent: next_opponent(&game, call.request.member.id)?,
    };
    Ok((game, setup))
}

/// A duel goes on between the same two. After a secret, the roles swap.
fn next_opponent(game: &Game, presser: UserId) -> Result<Option<UserId>, Refusal> {
    let rules = &game.rules;
    match rules
        .starter
        .user
        .zip(rules.opponent.and_then(|opponent| opponent.user))
    {
        None => Ok(None),
        Some((starter, opponent)) if presser == opponent => Ok(Some(starter)),
        Some((starter, opponent)) if presser == starter && !rules.is_set => Ok(Some(opponent)),
        Some(_) => Err(Refusal::NotYourTurn(Box::new(game.clone()))),
    }
}
