//! What is played at a game's board or by its commands. A button's id does not say whether its game is a
//! channel's or part of a private run, and a command may be meant for a match's round. So the game is read
//! here, and the request is passed to the feature that it belongs to.

use std::sync::Arc;

use jiff::Timestamp;

use crate::{
    chat::{Outgoing, Refusal, Response, Visibility},
    db::{BufferedDb, Db, StoredRow},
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
        quiz,
    },
    game::{
        Disclosure, Game, Guess, Kind, RunKind, daily::puzzle::DailyRun, matches::MatchFoul,
        quiz::run::QuizRun, words::word::Word,
    },
    handler::{Call, Caller, Failure, HandlerResult, options::options},
    ids::GameId,
    languages::Audience,
};

enum Played {
    Channel(Vec<Outgoing>),
    Daily(Box<DailyBoard>),
    Quiz(Outgoing),
}

/// What a button's game belongs to.
enum Owner {
    Channel,
    Daily(DailyRun),
    Quiz(QuizRun),
}

impl Owner {
    async fn of(db: &mut Db, caller: &Caller<'_>, table: &Table) -> HandlerResult<Self> {
        Ok(match table.run() {
            None => Self::Channel,
            Some((RunKind::Daily, id)) => {
                Self::Daily(daily::engine::run_of(db, &caller.world, id, table.game()?).await?)
            }
            Some((RunKind::Quiz, id)) => {
                Self::Quiz(quiz::engine::playing::run_of(db, caller, id).await?)
            }
        })
    }

    /// A table's game, if its member may play it now.
    fn playable_game<'a>(
        &self,
        table: &'a Table,
        caller: &Caller,
    ) -> Result<&'a Arc<Game>, Refusal> {
        let (game, now) = (table.game()?, caller.world.now);
        match self {
            Self::Channel => {}
            Self::Daily(daily) => daily.check_playable(game, now).map_err(Refusal::Daily)?,
            Self::Quiz(run) => run.check_playable(game, now).map_err(Refusal::Quiz)?,
        }
        table.playable_game(caller)
    }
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

/// `/anagram guess`. If nothing in the channel takes it, it may have been meant for a quiz or the daily puzzle.
pub async fn guess_word(call: Call, options: WordGuess) -> HandlerResult {
    let guessed = guess_by_command(&call, Kind::Anagram, Guess::Typed(options.word)).await;
    if found_no_game(&guessed) {
        refuse_stray_guess(&call, Kind::Anagram).await?;
    }
    guessed
}

/// `/prix guess`.
pub async fn guess_price(call: Call, options: PriceGuess) -> HandlerResult {
    let guessed = guess_by_command(&call, Kind::Prix, Guess::Price(options.price)).await;
    if found_no_game(&guessed) {
        refuse_stray_guess(&call, Kind::Prix).await?;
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
        let mut db = call.lookup().await?;
        let caller = call.load(&mut db).await?;
        matches::refuse_beside_a_match(&mut db, &caller, MatchFoul::NotASingleGame).await?;
    }
    played
}

/// Refuses a guess that has found no game, if it was meant for a quiz, the daily puzzle or a match.
async fn refuse_stray_guess(call: &Call, kind: Kind) -> HandlerResult<()> {
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    quiz::refuse_stray_guess(&mut db, &caller).await?;
    if kind == Kind::Anagram {
        commands::puzzle::refuse_stray_guess(&mut db, &caller).await?;
    }
    matches::refuse_beside_a_match(&mut db, &caller, MatchFoul::NotStarted).await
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
        && let Some(round) = matches::own_round(&mut db, (&call, &caller)).await?
    {
        return Ok(round);
    }
    drop(db);
    moves::status_at(&call, (table, caller)).await
}

/// Plays a guess in the channel's live game of its kind, or else in a match's round.
async fn guess_by_command(call: &Call, kind: Kind, guess: Guess) -> HandlerResult {
    let input = (kind, guess, call.context.now());
    let read = Target::Latest(kind).read_for(call);
    let guessed = call.write_move(read, input, |db, call, row, (kind, guess, sent_at)| {
        Box::pin(guess_in_transaction(db, call, row, *kind, guess, *sent_at))
    });
    let response = guessed.await?;
    if let Response::Messages(_) = response {
        moves::listen_in_thread(call).await;
    }
    Ok(response)
}

async fn guess_in_transaction(
    db: &mut BufferedDb<'_>,
    call: &Call,
    row: &StoredRow,
    kind: Kind,
    guess: &Guess,
    sent_at: Timestamp,
) -> HandlerResult {
    let (table, caller) = Table::in_row(call, row, Target::Latest(kind))?;
    if table.live_game().is_err() {
        let typed = match guess {
            Guess::Typed(text) => text.clone(),
            Guess::Price(price) => price.to_string(),
        };
        let in_round = matches::guess_by_command(db, (call, &caller), kind, (&typed, sent_at));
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
pub async fn guess_form(call: Call, (id, order): (GameId, Option<Word>)) -> HandlerResult {
    let (mut table, caller, owner) = look(&call, id).await?;
    table.reorder(order.as_ref());
    let game = owner.playable_game(&table, &caller)?;
    let title = match &owner {
        Owner::Channel => board::title(caller.localizer, game),
        Owner::Daily(_) => puzzle::word_title(caller.localizer, game),
        Owner::Quiz(run) => quiz::view::board::title(caller.localizer, run, game),
    };
    let team = game.team_of(caller.account.player);
    Ok(forms::guess(caller.localizer, title, game, team).into())
}

/// The form of the Guess button has come back.
pub async fn guess(call: Call, (id, order): (GameId, Option<Word>)) -> HandlerResult {
    let guess = Guess::Typed(call.field(GUESS)?.to_owned());
    apply_in_order(call, id, Intent::Guess(guess), order).await
}

/// The Hint button.
pub async fn take_hint(call: Call, (id, order): (GameId, Option<Word>)) -> HandlerResult {
    apply_in_order(call, id, Intent::Hint, order).await
}

/// A button that stops a game, which in a private run is giving up.
pub async fn stop_game(
    call: Call,
    (id, disclosure): (GameId, Option<Disclosure>),
) -> HandlerResult {
    apply_in_order(call, id, Intent::Stop(disclosure), None).await
}

/// `order` is that of the letters on the board that was pressed, if the member has shuffled them.
async fn apply_in_order(
    call: Call,
    id: GameId,
    intent: Intent,
    order: Option<Word>,
) -> HandlerResult {
    let read = Target::Id(id).read_for(&call);
    let input = (id, intent, order);
    let played = call.write_move(read, input, |db, call, row, (id, intent, order)| {
        Box::pin(apply_in_transaction(
            db,
            call,
            row,
            *id,
            intent,
            order.as_ref(),
        ))
    });
    match played.await? {
        Played::Channel(messages) => {
            moves::listen_in_thread(&call).await;
            Ok(messages.into())
        }
        Played::Daily(board) => Ok(Box::pin(commands::puzzle::show(&call, &board)).await),
        Played::Quiz(board) => Ok(board.into()),
    }
}

/// The Shuffle button: the member's own board, with its letters in a new order.
pub async fn shuffle(call: Call, id: GameId) -> HandlerResult {
    let (table, caller, owner) = look(&call, id).await?;
    let game = owner.playable_game(&table, &caller)?;
    let reshuffled = game.reshuffled(caller.world.words, &mut caller.world.randomness.rng());
    let reshuffled = reshuffled.map_err(Refusal::in_game(game))?;
    let reader = caller.reader();
    Ok(match owner {
        Owner::Channel => events::shuffled(&reader, game, &reshuffled).into(),
        Owner::Daily(daily) => puzzle::shuffled(&reader, &daily, &reshuffled).into(),
        Owner::Quiz(run) => quiz::view::board::shuffled(&reader, &run, &reshuffled).into(),
    })
}

/// The Review button, and the Share button of a review. A quiz has neither.
pub async fn review(call: Call, (id, visibility): (GameId, Visibility)) -> HandlerResult {
    let (table, caller, owner) = look(&call, id).await?;
    let title = match &owner {
        Owner::Channel => board::title,
        Owner::Daily(daily) => {
            if visibility == Visibility::Public {
                let checked = daily.check_shareable(caller.world.now);
                checked.map_err(Refusal::Daily)?;
            }
            puzzle::word_title
        }
        Owner::Quiz(_) => return Err(Refusal::Unknown.into()),
    };
    coach::commands::review(&call, &caller, table.game()?, title, visibility).await
}

async fn apply_in_transaction(
    db: &mut BufferedDb<'_>,
    call: &Call,
    row: &StoredRow,
    id: GameId,
    intent: &Intent,
    order: Option<&Word>,
) -> HandlerResult<Played> {
    let (mut table, caller) = Table::in_row(call, row, Target::Id(id))?;
    // A board that others are playing on keeps the order that they know.
    let game = table.game()?;
    let is_own_board = if game.is_race() {
        caller.pressed == Some(Visibility::Private)
    } else {
        !game.has_other_player(caller.account.player)
    };
    // An id comes back from a client, and the board may be a public one.
    table.reorder(
        order.filter(|order| {
            is_own_board && caller.world.words.is_decent(Audience::EVERYONE, order)
        }),
    );
    Ok(match Owner::of(db, &caller, &table).await? {
        Owner::Channel => Played::Channel(moves::play_at(db, call, (table, caller), intent).await?),
        Owner::Daily(daily) => {
            let board = Box::pin(daily::engine::apply(db, &caller, table, daily, intent)).await?;
            Played::Daily(Box::new(board))
        }
        Owner::Quiz(run) => {
            let applied = quiz::engine::playing::apply(db, &caller, table, run, intent);
            let board = Box::pin(applied).await?;
            Played::Quiz(quiz::view::board::after_events(&caller.reader(), &board))
        }
    })
}

async fn look(call: &Call, id: GameId) -> HandlerResult<(Table, Caller<'_>, Owner)> {
    let mut db = call.lookup().await?;
    let (table, caller) = Table::load(&mut db, call, Target::Id(id)).await?;
    let owner = Owner::of(&mut db, &caller, &table).await?;
    Ok((table, caller, owner))
}
