//! What is played at a game's board or by its commands. A button's id does not say whether its game is a
//! channel's or part of a private run, and a command may be meant for a match's round. So the game is read
//! here, and the request is passed to the feature that it belongs to.

use std::sync::Arc;

use jiff::Timestamp;

use crate::{
    chat::{Outgoing, Refusal, Response, Visibility},
    db::Db,
    features::{
        coach,
        daily::{self, commands, engine::DailyBoard, view::puzzle},
        matches,
        play::{
            commands::moves,
            engine::table::{Intent, Table},
            store::table::Target,
            view::{
                board, events,
                forms::{self, GUESS},
            },
        },
    },
    game::{Game, Guess, Kind, daily::puzzle::DailyRun, matches::MatchFoul},
    handler::{Call, Caller, Failure, HandlerResult, options::options},
    ids::GameId,
    ui::Localizer,
};

/// A function that gives a game's title, for a form or a review.
type Title = fn(Localizer, &Game) -> String;

enum Played {
    InChannel(Vec<Outgoing>),
    InDaily(Box<DailyBoard>),
}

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

/// `/anagram guess`. If nothing in the channel takes it, it may have been meant for the daily puzzle.
pub async fn guess_word(call: Call, options: WordGuess) -> HandlerResult {
    let guessed = guess_by_command(&call, Kind::Anagram, Guess::Typed(options.word)).await;
    if found_no_game(&guessed) {
        commands::puzzle::refuse_stray_guess(&call).await?;
        matches::refuse_beside_a_match(&call, MatchFoul::NotStarted).await?;
    }
    guessed
}

/// `/prix guess`.
pub async fn guess_price(call: Call, options: PriceGuess) -> HandlerResult {
    let guessed = guess_by_command(&call, Kind::Prix, Guess::Price(options.price)).await;
    if found_no_game(&guessed) {
        matches::refuse_beside_a_match(&call, MatchFoul::NotStarted).await?;
    }
    guessed
}

/// `/anagram hint`.
pub async fn hint(call: Call, kind: Kind) -> HandlerResult {
    in_single_game(&call, kind, Intent::Hint).await
}

/// `/anagram stop` and `/prix stop`.
pub async fn stop(call: Call, kind: Kind) -> HandlerResult {
    in_single_game(&call, kind, Intent::Stop(None)).await
}

async fn in_single_game(call: &Call, kind: Kind, intent: Intent) -> HandlerResult {
    let played = moves::play(call, Target::Latest(kind), intent).await;
    if found_no_game(&played) {
        matches::refuse_beside_a_match(call, MatchFoul::NotASingleGame).await?;
    }
    played
}

fn found_no_game(result: &HandlerResult) -> bool {
    matches!(
        result,
        Err(Failure::Refused(
            Refusal::NeverPlayed(_) | Refusal::NoneLive(_)
        ))
    )
}

/// `/anagram status` and `/prix status`. With no live game of that kind, they show a match's round.
pub async fn status(call: Call, kind: Kind) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (table, caller) = Table::load(&mut db, &call, Target::Latest(kind)).await?;
    if table.live_game().is_err()
        && let Some(round) = matches::own_round(&mut db, &caller).await?
    {
        return Ok(round);
    }
    drop(db);
    moves::status_at(&call, (table, caller)).await
}

/// Plays a guess in the channel's live game of its kind, or else in a match's round.
async fn guess_by_command(call: &Call, kind: Kind, guess: Guess) -> HandlerResult {
    let input = (kind, guess, call.context.now());
    let guessed = call.write(input, |db, call, (kind, guess, sent_at)| {
        Box::pin(guess_in_transaction(db, call, *kind, guess, *sent_at))
    });
    let response = guessed.await?;
    if let Response::Messages(_) = response {
        moves::listen_in_thread(call).await;
    }
    Ok(response)
}

async fn guess_in_transaction(
    db: &mut Db,
    call: &Call,
    kind: Kind,
    guess: &Guess,
    sent_at: Timestamp,
) -> HandlerResult {
    let (table, caller) = Table::load(db, call, Target::Latest(kind)).await?;
    if table.live_game().is_err() {
        let typed = match guess {
            Guess::Typed(text) => text.clone(),
            Guess::Price(price) => price.to_string(),
        };
        let in_round = matches::guess_by_command(db, &caller, kind, (&typed, sent_at));
        if let Some(response) = Box::pin(in_round).await? {
            return Ok(response);
        }
    }
    let intent = Intent::Guess(guess.clone());
    Ok(moves::play_at(db, call, (table, caller), &intent)
        .await?
        .into())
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
