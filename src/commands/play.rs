//! The moves: a guess, a hint or a stop, each judged and saved in one job.

use jiff::{SignedDuration, Timestamp};

use super::{
    call::{Call, HandlerResult, foul, may_play, take_live_game, take_playable_game},
    daily,
};
use crate::{
    chat::{Location, Message, Outgoing, Response, Visibility},
    game::{
        Attempt, Game, Kind, Mode, Move, MoveContext, Stop, Stopper, price::read_number,
        standings::WINS_PER_SETTER_PER_DAY, word::Word,
    },
    store::{
        Db, games,
        results::{self, Ending},
        scene::{Scene, Target},
    },
    view::{Refusal, board::Audience, forms, verdict},
};

/// A guess, by command or by form.
pub async fn guess(call: &Call, target: Target) -> HandlerResult {
    call.write(move |db, call| Box::pin(spend_try(db, call, target, read_guess)))
        .await
}

/// A hint, by command or by button.
pub async fn hint(call: &Call, target: Target) -> HandlerResult {
    let read = |_: &Call, game: &Game| {
        if game.rules.mode == Mode::Daily {
            Err(Refusal::Unknown)
        } else {
            Ok(Attempt::Hint)
        }
    };
    call.write(move |db, call| Box::pin(spend_try(db, call, target, read)))
        .await
}

/// A stop, by command or by button.
pub async fn stop(call: &Call, target: Target) -> HandlerResult {
    call.write(move |db, call| Box::pin(stop_game(db, call, target)))
        .await
}

/// A private message. If it was asked for on a race's public board, that board is refreshed too.
pub fn privately(call: &Call, scene: &Scene, game: &Game, message: Message) -> Response {
    if game.is_race() && game.is_live() && call.request.source() == Some(Visibility::Public) {
        return vec![
            Outgoing::update(verdict::opening(
                call.public_localizer(scene, Some(game)),
                game,
            )),
            Outgoing::reply(message),
        ]
        .into();
    }
    message.into()
}

fn read_guess(call: &Call, game: &Game) -> Result<Attempt, Refusal> {
    let (request, typed) = (&call.request, call.field(forms::GUESS)?);
    match game.kind() {
        Kind::Anagram => Word::read(request.text("word").unwrap_or(typed))
            .map(Attempt::Word)
            .map_err(Refusal::Word),
        Kind::Prix => request
            .integer("price")
            .map_or_else(|| read_number(typed), Ok)
            .map(Attempt::Price)
            .map_err(Refusal::Number),
    }
}

async fn spend_try(
    db: &mut Db,
    call: &Call,
    target: Target,
    read: fn(&Call, &Game) -> Result<Attempt, Refusal>,
) -> HandlerResult {
    let mut scene = call.scene(db, target).await?;
    if call.request.text("word").is_some() && !scene.game.as_ref().is_some_and(Game::is_live) {
        daily::redirect_guess(db, call, &scene).await?;
    }
    let mut game = take_playable_game(&mut scene, target)?;
    let now = call.context.now();
    let run = daily::todays_run(db, call, &scene, now).await?;
    let referee = MoveContext {
        player: scene.player,
        now,
        cooldown: SignedDuration::from_secs(scene.settings.cooldown.into()),
        is_alone: call.request.place == Location::BotDm,
    };
    let play = game
        .judge(&read(call, &game)?, &referee, &mut call.rng())
        .map_err(foul(&game))?;

    let player = scene.enrol(db, &call.visitor(), now).await?.player;
    game.names.insert(player, call.request.member.name.clone());
    games::add_move(
        db,
        &mut game,
        Move {
            player,
            play,
            at: now,
        },
    )
    .await?;
    let is_past_cap = settle(db, call, &scene, &game, now).await?;

    if let Some(run) = run {
        daily::after_move(db, call, run, game, now).await
    } else if game.is_race() && game.is_live() {
        let feedback = verdict::after_move(
            call.localizer(),
            &game,
            Audience::Member(Some(player)),
            false,
        );
        Ok(privately(call, &scene, &game, feedback))
    } else {
        Ok(verdict::after_move(
            call.public_localizer(&scene, Some(&game)),
            &game,
            Audience::Channel,
            is_past_cap,
        )
        .into())
    }
}

async fn stop_game(db: &mut Db, call: &Call, target: Target) -> HandlerResult {
    let mut scene = call.scene(db, target).await?;
    let is_moderator = call.request.rights.manage_messages;
    if !is_moderator {
        may_play(&scene)?;
    }
    let mut game = take_live_game(&mut scene, target)?;
    if game.rules.mode == Mode::Daily {
        return Err(Refusal::Unknown.into());
    }
    let now = call.context.now();
    game.stop = Some(
        game.judge_stop(
            Stopper {
                player: scene.player,
                is_moderator,
            },
            now,
        )
        .map_err(foul(&game))?,
    );
    settle(db, call, &scene, &game, now).await?;

    let notice = verdict::stopped(
        call.public_localizer(&scene, Some(&game)),
        &game,
        &call.request.member.name,
    );
    Ok(match game.stop {
        Some(Stop::Withheld) => vec![
            Outgoing::reply(notice),
            Outgoing::reply(verdict::withheld_secret(call.localizer(), &game)),
        ]
        .into(),
        _ => notice.into(),
    })
}

/// If the game is over, stores its end and its results. True if a win is past its setter's daily
/// cap.
async fn settle(
    db: &mut Db,
    call: &Call,
    scene: &Scene,
    game: &Game,
    now: Timestamp,
) -> HandlerResult<bool> {
    let Some(outcome) = game.outcome() else {
        return Ok(false);
    };
    games::end(db, game.id, outcome, now).await?;
    let Some(place) = scene.place.filter(|_| game.rules.mode != Mode::Daily) else {
        return Ok(false);
    };

    let mut is_past_cap = false;
    if let Some(winner) = game.winner().filter(|_| game.rules.is_set) {
        let today = call.context.start_of(call.context.day_of(now));
        is_past_cap = results::wins_from(db, place, game.rules.starter.player, winner, today)
            .await?
            >= WINS_PER_SETTER_PER_DAY;
    }
    let counts = !game.is_practice() && !is_past_cap;
    results::record(
        db,
        game,
        Ending {
            place,
            channel: call.request.channel,
            season: scene.season,
            at: now,
            counts,
        },
    )
    .await?;
    Ok(is_past_cap)
}
