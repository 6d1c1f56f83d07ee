//! The one way in which a member changes a game. The engine decides in what order things happen, and asks
//! the rules what is allowed.

use std::sync::Arc;

use jiff::SignedDuration;

use super::{
    ending, start,
    table::{Event, Intent, Table},
};
use crate::{
    chat::Refusal,
    db::{BufferedDb, Db, DbError, accounts},
    features::play::store::games,
    game::{
        Attempt, Disclosure, Game, Guess, Home, LegalMove, MoveContext, Puzzle, Stopper,
        play::run::Run,
    },
    handler::{Caller, HandlerResult},
    ids::PlayerId,
};

/// Applies an intent to a table, stores the result, and returns what happened.
///
/// It runs inside the transaction that loaded the table. Every refusal comes before the first
/// write, so a refused intent leaves nothing to undo.
pub async fn apply(
    db: &mut BufferedDb<'_>,
    caller: &Caller<'_>,
    table: &mut Table,
    intent: &Intent,
) -> HandlerResult<Vec<Event>> {
    // The rarer steps are boxed, so that a guess does not carry their state.
    let event = match intent {
        Intent::Start(setup, secret) => {
            Box::pin(start::start(db, caller, table, setup, secret)).await?
        }
        Intent::Stop(disclosure) => Box::pin(stop(db, caller, table, *disclosure)).await?,
        Intent::Guess(guess) => {
            spend_try(db, caller, read_guess(caller, table, guess)?, table).await?
        }
        Intent::Hint => {
            table.playable_game(caller)?;
            Box::pin(spend_try(db, caller, Attempt::Hint, table)).await?
        }
    };
    let mut events = vec![event];
    let game = table.game()?;
    if !game.is_live() {
        let (ended_by, season) = (caller.account.player, caller.community.season);
        let concluded = ending::conclude(db, &caller.world, game, ended_by, season);
        events.extend(Box::pin(concluded).await?.map(Event::Scored));
    }
    Ok(events)
}

/// Applies an intent to a run's game in hand, which takes no hint and may give a free letter. Whoever owns
/// the run first checks that it is playable, and afterwards starts its next puzzle.
pub async fn apply_in_run(
    db: &mut BufferedDb<'_>,
    caller: &Caller<'_>,
    table: &mut Table,
    run: &Run,
    intent: &Intent,
) -> HandlerResult<Vec<Event>> {
    if !matches!(intent, Intent::Guess(_) | Intent::Stop(_)) {
        return Err(Refusal::Unknown.into());
    }
    let mut events = apply(db, caller, table, intent).await?;
    if let Some(letter) = Run::free_letter(table.game()?) {
        play(db, caller, table, run.player, letter)?;
        events.push(Event::FreeLetter);
    }
    Ok(events)
}

/// Starts a run's game of this number, on a puzzle with its clue.
pub async fn start_in_run(
    db: &mut Db,
    caller: &Caller<'_>,
    run: &Run,
    number: u32,
    (mut puzzle, clue): (Puzzle, Option<String>),
) -> Result<Arc<Game>, DbError> {
    puzzle.welcome(caller.localizer.lexicon());
    let rules = run.rules(puzzle, clue, caller.account.user, caller.language());
    let home = Home::Run(run.kind, run.id);
    let game = games::insert(db, home, number, rules, caller.world.now).await?;
    Ok(Arc::new(game))
}

fn read_guess(caller: &Caller, table: &Table, guess: &Guess) -> Result<Attempt, Refusal> {
    if let Ok(game) = table.channel_game()
        && game.is_right_but_late(guess, caller.account.player, caller.world.now)
    {
        return Err(Refusal::TooLate(Arc::clone(game)));
    }
    let game = table.playable_game(caller)?;
    game.read_guess(guess).map_err(Refusal::in_game(game))
}

/// Judges an attempt. Only if it is legal is anything stored, the member's name included.
async fn spend_try(
    db: &mut BufferedDb<'_>,
    caller: &Caller<'_>,
    attempt: Attempt,
    table: &mut Table,
) -> HandlerResult<Event> {
    let world = &caller.world;
    let context = MoveContext {
        player: caller.account.player,
        now: world.now,
        cooldown: SignedDuration::from_secs(caller.community.settings.cooldown.into()),
        is_alone: caller.channel.is_bot_dm(),
        words: world.words,
    };
    let game = table.game()?;
    let legal = game.judge(attempt, &context, &mut world.randomness.rng());
    let legal = legal.map_err(Refusal::in_game(game))?;

    let player = caller.enrol(db).await?.player;
    let game = play(db, caller, table, player, legal)?;
    Ok(Event::Moved { game, player })
}

fn play(
    db: &mut BufferedDb<'_>,
    caller: &Caller<'_>,
    table: &mut Table,
    player: PlayerId,
    legal: LegalMove,
) -> HandlerResult<Arc<Game>> {
    let mut has_a_new_language = false;
    let game = table.change_game(|game| {
        game.set_name(player, caller.name);
        has_a_new_language = game.welcome(caller.localizer.lexicon());
        game.play(legal, player);
        Ok(())
    })?;
    if has_a_new_language {
        games::save_audience(db, &game);
    }
    games::save_last_move(db, &game, player)?;
    Ok(game)
}

async fn stop(
    db: &mut Db,
    caller: &Caller<'_>,
    table: &mut Table,
    disclosure: Option<Disclosure>,
) -> HandlerResult<Event> {
    table.live_game()?;
    let stopper = Stopper {
        player: caller.account.player,
        is_moderator: caller.is_moderator,
        disclosure,
    };
    let renamed = caller.renamed();
    let game = table.change_game(|game| {
        if let Some(member) = renamed {
            game.set_name(member.player, caller.name);
        }
        game.stop(stopper, caller.world.now)
    })?;
    if let Some(member) = renamed {
        accounts::rename(db, member.place, member.player, caller.name).await?;
    }
    Ok(Event::Stopped(game))
}
