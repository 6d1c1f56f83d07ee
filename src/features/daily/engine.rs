//! The daily puzzle, which is a private run. `play` plays each word, and this file scores the run and
//! gives it its next word.

use std::sync::Arc;

use jiff::civil::Date;

use super::store::{messages, runs, totals};
use crate::{
    chat::Refusal,
    db::{BufferedDb, ChoreProgress, Db, DbError},
    features::play::engine::{
        apply, ending,
        table::{Event, Intent, Table},
    },
    game::{
        Game, Lexicon, Puzzle, Secret,
        daily::{
            puzzle::{DailyFoul, DailyRun, WordSlot, is_ranked, oldest_kept_day},
            standings::extended_streak,
        },
        words::anagram::Anagram,
    },
    handler::{Caller, HandlerResult, World},
    ids::{PlayerId, RunId},
};

const MISSING_RUN: DbError = DbError::Unreadable("daily puzzle");

/// Today's words in every language. They are all drawn together, before any channel can draw one.
pub async fn reserved_words(
    db: &mut Db,
    world: &World<'_>,
) -> Result<Vec<Secret<String>>, DbError> {
    let day = world.today();
    let drawn = runs::words_of(db, day).await?;
    if drawn.len() == WordSlot::all_of(day).count() {
        return Ok(drawn);
    }
    for slot in WordSlot::all_of(day) {
        word(db, world, slot).await?;
    }
    runs::words_of(db, day).await
}

/// A slot's word, which is drawn and stored when it is first asked for.
async fn word(db: &mut Db, world: &World<'_>, slot: WordSlot) -> Result<Anagram, DbError> {
    if let Some(anagram) = runs::word(db, slot).await? {
        return Ok(anagram);
    }
    let cycle = runs::cycle(db, slot).await?;
    let drawn = slot.draw(&cycle, world.words, &mut world.randomness.rng());
    let (anagram, cycle) = drawn.ok_or(DbError::Unreadable("word list"))?;
    runs::keep_word(db, slot, cycle, &anagram).await?;
    Ok(anagram)
}

/// A member's puzzle, with the word that they are on.
pub struct DailyBoard {
    /// The puzzle.
    pub daily: DailyRun,
    /// Its latest word, which is live unless the puzzle is finished.
    pub in_hand: Arc<Game>,
    /// What has just happened to the puzzle. Nothing has if it was only opened.
    pub events: Vec<Event>,
}

/// Opens today's puzzle, or resumes it.
pub async fn open(db: &mut Db, caller: &Caller<'_>, lexicon: Lexicon) -> HandlerResult<DailyBoard> {
    let world = &caller.world;
    let day = world.today();
    if runs::is_spent(db, &caller.account, day, lexicon).await? {
        let next = world.calendar.end_of(day);
        return Err(Refusal::Daily(DailyFoul::Spent { next }).into());
    }
    // This draws all of today's words, if nothing has yet.
    reserved_words(db, world).await?;
    let player = caller.enrol(db).await?.player;
    let id = runs::open_run(db, player, day, lexicon, world.now).await?;
    let mut daily = read(db, world, id, None).await?.ok_or(MISSING_RUN)?;
    let in_hand = match daily.earlier.pop() {
        None => start_word(db, caller, &daily).await?,
        // If the host's clock once jumped days ahead, `tidy` may have ended that word.
        Some(latest) => advance(db, caller, &mut daily, latest).await?,
    };
    Ok(DailyBoard {
        daily,
        in_hand,
        events: Vec::new(),
    })
}

/// The puzzle of which this word is in hand.
pub async fn run_of(
    db: &mut Db,
    world: &World<'_>,
    id: RunId,
    word: &Game,
) -> Result<DailyRun, DbError> {
    read(db, world, id, Some(word)).await?.ok_or(MISSING_RUN)
}

/// Applies a member's intent to their word. The puzzle is scored each time, so leaving it loses nothing.
pub async fn apply(
    db: &mut BufferedDb<'_>,
    caller: &Caller<'_>,
    mut table: Table,
    mut daily: DailyRun,
    intent: &Intent,
) -> HandlerResult<DailyBoard> {
    let checked = daily.check_playable(table.game()?, caller.world.now);
    checked.map_err(Refusal::Daily)?;
    let events = apply::apply_in_run(db, caller, &mut table, &daily.run, intent).await?;

    let word = Arc::clone(table.game()?);
    if daily.streak.is_none() && daily.last_guess_at(&word).is_some() {
        let last_played = totals::last_played(db, daily.run.player).await?;
        daily.streak = Some(extended_streak(last_played, daily.day));
    }
    runs::save_score(db, &daily, daily.totals(&word));
    let in_hand = advance(db, caller, &mut daily, word).await?;
    Ok(DailyBoard {
        daily,
        in_hand,
        events,
    })
}

/// A member's own finished puzzle, with its last word.
pub async fn finished_run(
    db: &mut Db,
    caller: &Caller<'_>,
    id: RunId,
) -> HandlerResult<(DailyRun, Arc<Game>)> {
    if let Some(mut daily) = read(db, &caller.world, id, None).await?
        && Some(daily.run.player) == caller.account.player
        && let Some(last) = daily.earlier.pop()
        && daily.run.is_finished(&last)
    {
        return Ok((daily, last));
    }
    Err(Refusal::GameGone.into())
}

/// Deletes a player's puzzles, and has their name taken off their servers' latest posts.
pub async fn erase_member(db: &mut Db, player: PlayerId, today: Date) -> Result<(), DbError> {
    messages::mark_stale(db, player, None).await?;
    runs::erase_member(db, player, today).await
}

/// Forgets who opened a past puzzle before a deletion, and ends some words left live long after their day.
pub async fn tidy(db: &mut Db, world: &World<'_>) -> Result<ChoreProgress, DbError> {
    runs::forget_spent(db, world.today()).await?;
    let overdue = runs::live_words_before(db, oldest_kept_day(world.calendar, world.now)).await?;
    for &word in &overdue {
        ending::expire(db, word, world.now).await?;
    }
    Ok(ChoreProgress::after(overdue.len() as u64))
}

/// Returns the word to show after the latest: that word while it is live or the last, or else the next.
async fn advance(
    db: &mut Db,
    caller: &Caller<'_>,
    daily: &mut DailyRun,
    latest: Arc<Game>,
) -> Result<Arc<Game>, DbError> {
    if daily.run.is_finished(&latest) {
        runs::finish_run(db, daily.run.id, caller.world.now).await?;
        // This is also reached on opening a finished puzzle, perhaps in a server that is new to its member.
        messages::mark_stale(db, daily.run.player, Some(daily.day)).await?;
    } else if !latest.is_live() {
        daily.earlier.push(latest);
        return start_word(db, caller, daily).await;
    }
    Ok(latest)
}

async fn start_word(
    db: &mut Db,
    caller: &Caller<'_>,
    daily: &DailyRun,
) -> Result<Arc<Game>, DbError> {
    let slot = WordSlot {
        day: daily.day,
        lexicon: daily.lexicon,
        number: daily.earlier.last().map_or(1, |last| last.number() + 1),
    };
    let word = word(db, &caller.world, slot).await?;
    apply::start_in_run(
        db,
        caller,
        &daily.run,
        slot.number,
        (Puzzle::Anagram(word), None),
    )
    .await
}

async fn read(
    db: &mut Db,
    world: &World<'_>,
    id: RunId,
    in_hand: Option<&Game>,
) -> Result<Option<DailyRun>, DbError> {
    let Some(mut daily) = runs::run(db, world.calendar, id, in_hand).await? else {
        return Ok(None);
    };
    // A run with a streak has been scored, so what is stored can be trusted. That spares most guesses
    // these two queries.
    if daily.streak.is_none() {
        let plays = runs::first_plays(db, daily.run.player, daily.day).await?;
        let has_erased_one = runs::has_erased_a_puzzle(db, daily.run.player, daily.day).await?;
        daily.is_ranked = is_ranked(id, &plays, has_erased_one);
    }
    Ok(Some(daily))
}
