//! The daily puzzle. Each word is an ordinary game with one player; this file leads from one to the
//! next.

use jiff::Timestamp;

use super::call::{Call, HandlerResult, may_play};
use crate::{
    chat::{Outgoing, Visibility},
    game::{
        Game, Mode, Puzzle, Rules, Seat,
        anagram::{Anagram, Lexicon},
        daily::{LENGTHS, Run, TRIES},
    },
    ids::RunId,
    store::{
        Db, StoreError,
        daily::{self, Slot},
        games::{self, Home},
        scene::{Scene, Target},
    },
    view::{self, Refusal},
    words,
};

/// `/daily`.
pub async fn command(call: &Call) -> HandlerResult {
    open(
        call,
        Lexicon::of(
            call.request
                .text("language")
                .unwrap_or(call.localizer().language.code()),
        ),
    )
    .await
}

/// Opens today's puzzle, or resumes it.
pub async fn open(call: &Call, lexicon: Lexicon) -> HandlerResult {
    call.write(move |db, call| Box::pin(open_run(db, call, lexicon)))
        .await
}

/// Posts the grid of one's own finished puzzle.
pub async fn share(call: &Call, id: RunId) -> HandlerResult {
    let db = &mut *call.lookup().await?;
    let scene = call.scene(db, Target::Nothing).await?;
    may_play(&scene)?;
    let run = daily::run(db, id)
        .await?
        .filter(|run| Some(run.player) == scene.player && run.is_finished());
    let run = run.ok_or(Refusal::GameGone)?;
    Ok(view::daily::grid(
        call.public_localizer(&scene, None),
        &run,
        &call.request.member.name,
    )
    .into())
}

/// The run of the scene's game, if it is a daily word. Past midnight its words may be public, so it
/// is closed.
pub async fn todays_run(
    db: &mut Db,
    call: &Call,
    scene: &Scene,
    now: Timestamp,
) -> HandlerResult<Option<Run>> {
    let Some(id) = scene.run else { return Ok(None) };
    let run = daily::run(db, id).await?.ok_or(Refusal::GameGone)?;
    if run.day != call.context.day_of(now) {
        return Err(Refusal::DayOver(run.lexicon).into());
    }
    Ok(Some(run))
}

/// Goes on after a guess in `game` has been stored, and updates the board in place.
pub async fn after_move(
    db: &mut Db,
    call: &Call,
    mut run: Run,
    game: Game,
    now: Timestamp,
) -> HandlerResult {
    run.replace_current(game.clone());
    advance(db, call, &mut run, now).await?;
    let next = call.context.end_of(run.day);
    let board = view::daily::after_move(
        call.localizer(),
        &run,
        &game,
        &call.request.member.name,
        next,
    );
    Ok(if call.request.source() == Some(Visibility::Private) {
        Outgoing::update(board).into()
    } else {
        board.into()
    })
}

async fn open_run(db: &mut Db, call: &Call, lexicon: Lexicon) -> HandlerResult {
    let scene = call.scene(db, Target::Nothing).await?;
    may_play(&scene)?;
    let (visitor, now) = (call.visitor(), call.context.now());
    let day = call.context.day_of(now);
    if daily::is_spent(db, visitor.fingerprint, day, lexicon).await? {
        return Err(Refusal::DailySpent(call.context.end_of(day)).into());
    }
    todays_words(db, call).await?;
    let player = scene.enrol(db, &visitor, now).await?.player;
    let id = daily::open_run(db, player, day, lexicon, now).await?;
    let mut run = daily::run(db, id)
        .await?
        .ok_or(StoreError::Unreadable("daily puzzle"))?;
    advance(db, call, &mut run, now).await?;
    Ok(view::daily::opened(call.localizer(), &run, call.context.end_of(day)).into())
}

/// Today's words in every language, drawn now if need be, so that a channel's game can keep clear
/// of them.
pub async fn todays_words(db: &mut Db, call: &Call) -> HandlerResult<Vec<String>> {
    let day = call.context.day_of(call.context.now());
    let drawn = daily::words_of(db, day).await?;
    if drawn.len() == Lexicon::ALL.len() * LENGTHS.len() {
        return Ok(drawn);
    }
    for lexicon in Lexicon::ALL {
        for number in 1..=LENGTHS.len() as u32 {
            word(
                db,
                call,
                Slot {
                    day,
                    lexicon,
                    number,
                },
            )
            .await?;
        }
    }
    Ok(daily::words_of(db, day).await?)
}

/// A guess by command found no game. If the member is in the middle of today's puzzle, that is what
/// they meant.
pub async fn redirect_guess(db: &mut Db, call: &Call, scene: &Scene) -> HandlerResult<()> {
    let Some(player) = scene.player else {
        return Ok(());
    };
    let open = daily::unfinished(db, player, call.context.day_of(call.context.now())).await?;
    open.map_or(
        Ok(()),
        |lexicon| Err(Refusal::DailyByButton(lexicon).into()),
    )
}

/// When no word is being played, starts the next or finishes the run.
async fn advance(db: &mut Db, call: &Call, run: &mut Run, now: Timestamp) -> HandlerResult<()> {
    if run.is_finished() && run.streak.is_none() {
        daily::finish_run(db, run, now).await?;
    } else if !run.is_finished() && run.current().is_none() {
        let number = run.games.len() as u32 + 1;
        let rules = Rules {
            puzzle: Puzzle::Anagram(
                word(
                    db,
                    call,
                    Slot {
                        day: run.day,
                        lexicon: run.lexicon,
                        number,
                    },
                )
                .await?,
            ),
            mode: Mode::Daily,
            max_tries: Some(TRIES),
            starter: Seat {
                player: run.player,
                user: Some(call.request.member.id),
            },
            is_set: false,
            opponent: None,
            note: None,
            language: call.localizer().language.code().to_owned(),
        };
        run.games
            .push(games::insert(db, Home::Run(run.id), number, rules, now).await?);
    }
    Ok(())
}

/// A slot's word, drawn and stored when it is first asked for.
async fn word(db: &mut Db, call: &Call, slot: Slot) -> HandlerResult<Anagram> {
    if let Some(anagram) = daily::word(db, slot).await? {
        return Ok(anagram);
    }
    let (cycle, used) = daily::cycle(db, slot).await?;
    let (length, rng) = (LENGTHS[slot.number as usize - 1], &mut call.rng());
    let mut draw = |avoid: &[String]| words::draw(slot.lexicon, length..=length, avoid, rng);
    let (cycle, secret) = match draw(&used) {
        Some(secret) => (cycle, secret),
        None => (
            cycle + 1,
            draw(&[]).ok_or(StoreError::Unreadable("word list"))?,
        ),
    };
    let anagram = words::shuffled(secret, slot.lexicon, rng);
    daily::keep_word(db, slot, cycle, &anagram).await?;
    Ok(anagram)
}
