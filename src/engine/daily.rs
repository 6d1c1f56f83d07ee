//! The daily puzzle as a series. Each word is an ordinary game with one player, and this file leads
//! from one to the next.

use std::sync::Arc;

use super::{caller::Caller, error::EngineResult, world::World};
use crate::{
    chat::Refusal,
    db::{Community, Db, StoreError},
    game::{
        Game, Home, Kind, LegalMove, Lexicon, Secret,
        daily::{
            puzzle::{self, DailyFoul, Run, WordSlot},
            standings::extended_streak,
        },
        words::anagram::Anagram,
    },
    ids::{GameId, RunId, SeriesId},
    store::{daily as stored, daily_standings, games},
};

const MISSING_RUN: StoreError = StoreError::Unreadable("daily puzzle");

/// A member's own finished puzzle, with its last word.
pub async fn finished_run(
    db: &mut Db,
    world: &World<'_>,
    caller: &Caller<'_>,
    id: RunId,
) -> EngineResult<(Run, Arc<Game>)> {
    if let Some(mut run) = read(db, world, id, None).await?
        && Some(run.player) == caller.account.player
        && let Some(last) = run.earlier.pop()
        && run.is_finished(&last)
    {
        return Ok((run, last));
    }
    Err(Refusal::GameGone.into())
}

pub(super) async fn load(
    db: &mut Db,
    world: &World<'_>,
    id: RunId,
    in_hand: &Game,
) -> Result<Run, StoreError> {
    read(db, world, id, Some(in_hand)).await?.ok_or(MISSING_RUN)
}

/// Opens today's puzzle, or resumes it.
pub(super) async fn open(
    db: &mut Db,
    world: &World<'_>,
    community: &Community,
    caller: &Caller<'_>,
    lexicon: Lexicon,
) -> EngineResult<(Run, Arc<Game>)> {
    let day = world.today();
    if stored::is_spent(db, &caller.account, day, lexicon).await? {
        let next = world.calendar.end_of(day);
        return Err(DailyFoul::Spent { next }.into());
    }
    todays_words(db, world).await?;
    let player = caller.enrol(db, community, world.now).await?.player;
    let id = stored::open_run(db, player, day, lexicon, world.now).await?;
    let mut run = read(db, world, id, None).await?.ok_or(MISSING_RUN)?;
    let in_hand = match run.earlier.pop() {
        None => start_word(db, world, caller, &run, 1).await?,
        Some(latest) if latest.is_live() => latest,
        // Either the puzzle is finished, or a clock that was days ahead has ended a word.
        Some(latest) => advance(db, world, caller, &mut run, &latest)
            .await?
            .unwrap_or(latest),
    };
    Ok((run, in_hand))
}

/// Returns the free move that a guess has earned, if it has earned one.
pub(super) async fn after_guess(
    db: &mut Db,
    run: &mut Run,
    word: &Game,
) -> Result<Option<LegalMove>, StoreError> {
    score(db, run, word).await?;
    Ok(puzzle::help_for(word))
}

/// Scores the run. That is done each time it is played, so that leaving it loses nothing.
pub(super) async fn score(db: &mut Db, run: &mut Run, word: &Game) -> Result<(), StoreError> {
    if run.streak.is_none() && run.has_a_guess(word) {
        let last_played = daily_standings::last_played(db, run.player).await?;
        run.streak = Some(extended_streak(last_played, run.day));
    }
    stored::save_score(db, run, run.totals(word)).await
}

/// After a word has ended, starts the next or finishes the run.
pub(super) async fn advance(
    db: &mut Db,
    world: &World<'_>,
    caller: &Caller<'_>,
    run: &mut Run,
    ended: &Arc<Game>,
) -> Result<Option<Arc<Game>>, StoreError> {
    if !run.is_finished(ended) {
        run.earlier.push(Arc::clone(ended));
        let next = start_word(db, world, caller, run, ended.number() + 1).await?;
        return Ok(Some(next));
    }
    stored::finish_run(db, run.id, world.now).await?;
    Ok(None)
}

/// Today's words in every language. They are all drawn together, before any channel can draw one.
pub(super) async fn todays_words(
    db: &mut Db,
    world: &World<'_>,
) -> Result<Vec<Secret<String>>, StoreError> {
    let day = world.today();
    let drawn = stored::words_of(db, day).await?;
    if drawn.len() == WordSlot::all_of(day).count() {
        return Ok(drawn);
    }
    for slot in WordSlot::all_of(day) {
        word(db, world, slot).await?;
    }
    stored::words_of(db, day).await
}

/// A member in the middle of today's puzzle who guesses a word by command meant it for the puzzle.
pub(super) async fn check_stray_guess(
    db: &mut Db,
    world: &World<'_>,
    caller: &Caller<'_>,
    kind: Kind,
) -> EngineResult<()> {
    if kind == Kind::Anagram
        && let Some(player) = caller.account.player
        && let Some(lexicon) = stored::unfinished(db, player, world.today()).await?
    {
        return Err(DailyFoul::ByButtonOnly(lexicon).into());
    }
    Ok(())
}

pub(super) async fn overdue_words(
    db: &mut Db,
    world: &World<'_>,
) -> Result<Vec<GameId>, StoreError> {
    let oldest_kept = puzzle::oldest_kept_day(world.calendar, world.now);
    stored::live_words_before(db, oldest_kept).await
}

async fn start_word(
    db: &mut Db,
    world: &World<'_>,
    caller: &Caller<'_>,
    run: &Run,
    number: u32,
) -> Result<Arc<Game>, StoreError> {
    let slot = WordSlot {
        day: run.day,
        lexicon: run.lexicon,
        number,
    };
    let word = word(db, world, slot).await?;
    let rules = puzzle::rules(word, caller.seat(run.player), caller.language);
    let home = Home::Series(SeriesId::Daily(run.id));
    let game = games::insert(db, home, number, rules, world.now).await?;
    Ok(Arc::new(game))
}

async fn read(
    db: &mut Db,
    world: &World<'_>,
    id: RunId,
    in_hand: Option<&Game>,
) -> Result<Option<Run>, StoreError> {
    let Some(mut run) = stored::run(db, world.calendar, id, in_hand).await? else {
        return Ok(None);
    };
    // A run with a streak has been scored, so what is stored can be trusted. That spares most guesses
    // these two queries.
    if run.streak.is_none() {
        let plays = stored::first_plays(db, run.player, run.day).await?;
        let has_erased_one = stored::has_erased_a_puzzle(db, run.player, run.day).await?;
        run.is_ranked = puzzle::is_ranked(run.id, &plays, has_erased_one);
    }
    Ok(Some(run))
}

/// A slot's word, which is drawn and stored when it is first asked for.
async fn word(db: &mut Db, world: &World<'_>, slot: WordSlot) -> Result<Anagram, StoreError> {
    if let Some(anagram) = stored::word(db, slot).await? {
        return Ok(anagram);
    }
    let cycle = stored::cycle(db, slot).await?;
    let drawn = slot.draw(&cycle, world.words, &mut world.randomness.rng());
    let (anagram, cycle) = drawn.ok_or(StoreError::Unreadable("word list"))?;
    stored::keep_word(db, slot, cycle, &anagram).await?;
    Ok(anagram)
}
