//! The buttons under a game. A button's id does not say whether its game is a channel's or part of a
//! private run, so the game is read here, and passed to the feature that it belongs to.

use std::sync::Arc;

use crate::{
    chat::{Outgoing, Refusal, Visibility},
    db::Db,
    features::{
        coach,
        daily::{self, commands, engine::DailyBoard, view::puzzle},
        play::{
            commands::moves::{self, WordGuess},
            engine::table::{Intent, Table},
            store::table::Target,
            view::{
                board, events,
                forms::{self, GUESS},
            },
        },
    },
    game::{Game, Guess, daily::puzzle::DailyRun},
    handler::{Call, Caller, Failure, HandlerResult},
    ids::GameId,
    ui::Localizer,
};

/// A function that gives a game's title, for a form or a review.
type Title = fn(Localizer, &Game) -> String;

enum Played {
    InChannel(Vec<Outgoing>),
    InDaily(Box<DailyBoard>),
}

/// `/anagram guess`. If the channel has no live game, the guess may have been meant for the daily puzzle.
pub async fn guess_word(call: Call, options: WordGuess) -> HandlerResult {
    let guessed = moves::guess_word(call.clone(), options).await;
    if let Err(Failure::Refused(Refusal::NeverPlayed(_) | Refusal::NoneLive(_))) = guessed {
        commands::puzzle::refuse_stray_guess(&call).await?;
    }
    guessed
}

/// The Guess button. Whoever may not guess hears it before typing.
pub async fn guess_form(call: Call, id: GameId) -> HandlerResult {
    let (table, caller, daily) = look(&call, id).await?;
    let game = playable_game(&table, &caller, daily.as_ref())?;
    let title = title(daily.as_ref())(caller.localizer, game);
    let team = game.team_of(caller.account.player);
    Ok(forms::guess(caller.localizer, title, game, team).into())
}

/// The form of the Guess button has come back.
pub async fn guess(call: Call, id: GameId) -> HandlerResult {
    let guess = Guess::Typed(call.field(GUESS)?.to_owned());
    apply(call, (id, Intent::Guess(guess))).await
}

/// A guess, a hint or a stop.
pub async fn apply(call: Call, input: (GameId, Intent)) -> HandlerResult {
    let played = call.write(input, |db, call, (id, intent)| {
        Box::pin(apply_in_transaction(db, call, *id, intent))
    });
    match played.await? {
        Played::InChannel(messages) => {
            moves::listen_in_thread(&call).await;
            Ok(messages.into())
        }
        Played::InDaily(board) => Ok(Box::pin(commands::puzzle::show(&call, &board)).await),
    }
}

/// The Shuffle button: the member's own board, with its letters in a new order.
pub async fn shuffle(call: Call, id: GameId) -> HandlerResult {
    let (table, caller, daily) = look(&call, id).await?;
    let game = playable_game(&table, &caller, daily.as_ref())?;
    let reshuffled = game.reshuffled(caller.world.words, &mut caller.world.randomness.rng());
    let reshuffled = reshuffled.map_err(Refusal::in_game(game))?;
    Ok(match daily {
        Some(daily) => puzzle::shuffled(&caller.reader(), &daily, &reshuffled).into(),
        None => events::shuffled(&caller.reader(), game, &reshuffled).into(),
    })
}

/// The Review button, and the Share button of a review.
pub async fn review(call: Call, (id, visibility): (GameId, Visibility)) -> HandlerResult {
    let (table, caller, daily) = look(&call, id).await?;
    if let (Some(daily), Visibility::Public) = (&daily, visibility) {
        daily
            .check_shareable(caller.world.now)
            .map_err(Refusal::Daily)?;
    }
    coach::commands::review(
        &call,
        &caller,
        table.game()?,
        title(daily.as_ref()),
        visibility,
    )
    .await
}

async fn apply_in_transaction(
    db: &mut Db,
    call: &Call,
    id: GameId,
    intent: &Intent,
) -> HandlerResult<Played> {
    let (table, caller) = Table::load(db, call, Target::Id(id)).await?;
    Ok(match daily::engine::run_at(db, &caller, &table).await? {
        Some(daily) => {
            let board = Box::pin(daily::engine::apply(db, &caller, table, daily, intent)).await?;
            Played::InDaily(Box::new(board))
        }
        None => Played::InChannel(moves::play_at(db, call, (table, caller), intent).await?),
    })
}

async fn look(call: &Call, id: GameId) -> HandlerResult<(Table, Caller<'_>, Option<DailyRun>)> {
    let mut db = call.lookup().await?;
    let (table, caller) = Table::load(&mut db, call, Target::Id(id)).await?;
    let daily = daily::engine::run_at(&mut db, &caller, &table).await?;
    Ok((table, caller, daily))
}

fn playable_game<'a>(
    table: &'a Table,
    caller: &Caller,
    daily: Option<&DailyRun>,
) -> Result<&'a Arc<Game>, Refusal> {
    if let Some(daily) = daily {
        let checked = daily.check_playable(table.game()?, caller.world.now);
        checked.map_err(Refusal::Daily)?;
    }
    table.playable_game(caller)
}

fn title(daily: Option<&DailyRun>) -> Title {
    match daily {
        Some(_) => puzzle::word_title,
        None => board::title,
    }
}
