//! Spending a try: a guess or a hint.

use std::sync::Arc;

use jiff::SignedDuration;

use super::{
    caller::Caller, ending, error::EngineResult, event::Event, series, table::Table, world::World,
};
use crate::{
    chat::Refusal,
    db::Db,
    game::{Attempt, Game, Guess, LegalMove, MoveContext},
    ids::PlayerId,
    store::{games, tables::Target},
};

pub(super) async fn guess(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
    caller: &Caller<'_>,
    guess: &Guess,
) -> EngineResult<Vec<Event>> {
    if let Ok(game) = table.single_game()
        && game.is_right_but_late(guess, caller.account.player, world.now)
    {
        return Err(Refusal::TooLate(Arc::clone(game)).into());
    }
    if let Target::Latest(kind) = table.target
        && !table.has_live_game()
    {
        series::check_stray_guess(db, world, caller, kind).await?;
    }
    let game = table.playable_game(caller, world.now)?;
    let attempt = guess.attempt(&game.rules().puzzle);
    let attempt = attempt.map_err(Refusal::in_game(game))?;
    spend_try(db, world, table, caller, attempt).await
}

pub(super) async fn hint(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
    caller: &Caller<'_>,
) -> EngineResult<Vec<Event>> {
    table.playable_game(caller, world.now)?;
    if table.series.as_ref().is_some_and(|it| !it.allows_hints()) {
        return Err(Refusal::Unknown.into());
    }
    spend_try(db, world, table, caller, Attempt::Hint).await
}

/// Judges an attempt. Only if it is legal is anything stored, the member's name included.
async fn spend_try(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
    caller: &Caller<'_>,
    attempt: Attempt,
) -> EngineResult<Vec<Event>> {
    let context = MoveContext {
        player: caller.account.player,
        now: world.now,
        cooldown: SignedDuration::from_secs(table.community.settings.cooldown.into()),
        is_alone: caller.channel.is_bot_dm(),
        words: world.words,
    };
    let game = table.game()?;
    let legal = game.judge(attempt, &context, &mut world.randomness.rng());
    let legal = legal.map_err(Refusal::in_game(game))?;

    let player = caller.enrol(db, &table.community, world.now).await?.player;
    let game = play(db, table, caller, player, legal).await?;
    let mut events = vec![Event::Moved {
        game: Arc::clone(&game),
        player,
    }];
    if let Some(series) = &mut table.series
        && let Some(help) = Box::pin(series.after_move(db, &game)).await?
    {
        play(db, table, caller, player, help).await?;
        events.push(Event::Helped);
    }
    if !game.is_live() {
        let conclusion = ending::conclude(db, world, table, caller, &game);
        events.extend(Box::pin(conclusion).await?);
    }
    Ok(events)
}

async fn play(
    db: &mut Db,
    table: &mut Table,
    caller: &Caller<'_>,
    player: PlayerId,
    legal: LegalMove,
) -> EngineResult<Arc<Game>> {
    let game = table.change_game(|game| {
        game.set_name(player, caller.name);
        game.play(legal, player);
        Ok(())
    })?;
    games::save_last_move(db, &game, player).await?;
    Ok(game)
}
