//! The review of a finished game, and sharing it.

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::call::{Call, HandlerResult, may_play, take_game};
use crate::{
    game::{
        Feedback, Game, Puzzle,
        review::{PriceReview, WordReview},
    },
    store::{
        daily,
        scene::{Scene, Target},
    },
    view::{self, Refusal, review::Review},
    words,
};

/// `/anagram review`, `/prix review` and the button.
pub async fn show(call: &Call, target: Target) -> HandlerResult {
    review(call, call.look(target).await?, target, false).await
}

/// The Share button.
pub async fn share(call: &Call, target: Target) -> HandlerResult {
    let scene = call.look(target).await?;
    may_play(&scene)?;
    if let Some(run) = scene.run {
        let run = daily::run(&mut *call.lookup().await?, run)
            .await?
            .ok_or(Refusal::GameGone)?;
        let end = call.context.end_of(run.day);
        if call.context.now() < end {
            return Err(Refusal::DailyStillSecret(end).into());
        }
    }
    review(call, scene, target, true).await
}

async fn review(call: &Call, mut scene: Scene, target: Target, is_shared: bool) -> HandlerResult {
    let game = take_game(&mut scene, target)?;
    if game.answer().is_none() {
        return Err(Refusal::AnswerHidden.into());
    }
    let plays: Vec<Feedback> = game
        .team_moves(scene.player)
        .map(|spent| spent.play.clone())
        .collect();
    if plays.is_empty() {
        return Err(Refusal::NoGuesses.into());
    }
    let own = call.clone();
    let work = move || {
        let localizer = if is_shared {
            own.public_localizer(&scene, Some(&game))
        } else {
            own.localizer()
        };
        view::review::message(
            localizer,
            &game,
            &weigh(&game, &plays),
            is_shared.then_some(&own.request.member.name),
        )
    };
    Ok(call.context.heavy.run(work).await?.into())
}

fn weigh(game: &Game, plays: &[Feedback]) -> Review {
    match &game.rules.puzzle {
        Puzzle::Prix(lot) => Review::Price(PriceReview::new(lot, plays)),
        Puzzle::Anagram(anagram) => {
            // Seeded by the game, so that the shared review is the one that its reader saw.
            let rng = &mut ChaCha8Rng::seed_from_u64(game.id.0.cast_unsigned());
            Review::Word(WordReview::new(
                anagram,
                plays,
                &words::anagrams(anagram.lexicon, &anagram.shuffled),
                rng,
            ))
        }
    }
}
