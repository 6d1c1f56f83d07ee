//! Playing a round, and seeing everyone's points.

use std::time::Duration;

use jiff::Timestamp;

use crate::{
    chat::{MatchAction, MatchButton, MatchResponse, Outgoing, Refusal, Response},
    db::{BufferedDb, Db},
    features::{
        matches::{
            engine::{
                access::{live, load_for, load_seat, seat_in, seat_under_way},
                answers,
            },
            store::{
                entries, points, rounds,
                seats::{self, MatchSeat},
            },
            view::{forms, own, standings},
        },
        play::view::forms::GUESS,
    },
    game::{
        Kind,
        matches::{MatchFoul, OwnAnswers},
    },
    handler::{Call, Caller, HandlerResult},
};

/// How much longer than other requests an answer waits for the database. Once its round has closed,
/// it could not be sent again.
const ANSWER_EXTRA_TIME: Duration = Duration::from_secs(5);

/// A round's Guess button. Whoever may not answer hears it before typing.
pub async fn answer_form(call: Call, button: MatchButton) -> HandlerResult {
    let (seat, caller) = load_seat(&mut *call.lookup().await?, &call, button.id).await?;
    let now = call.context.now();
    let round = answers::admit(&seat, &caller, (button.page, now))?;
    let form = forms::answer_form(
        call.localizer(),
        button,
        (&seat.state, round),
        &seat.answers,
        now,
    );

    // A round waits for its regulars until they are done, so most presses write nothing.
    let is_a_change = matches!(seat.answers, OwnAnswers::Estimate(Some(_)));
    if seat.state.may_close_early() && (is_a_change || !seat.is_regular) {
        let press = (round.id, caller.account.fingerprint);
        call.write_in_passing("a press on a round", press, |db, &(round, member)| {
            Box::pin(entries::save_press(db, round, member))
        })
        .await;
    }
    Ok(form.into())
}

/// The form for an answer has come back.
pub async fn answer(call: Call, button: MatchButton) -> HandlerResult {
    let input = (button, call.field(GUESS)?.to_owned(), call.context.now());
    let call = call.with_more_time(ANSWER_EXTRA_TIME);
    let read = seats::read_for(&call, Some(button.id));
    call.write_move(read, input, |db, call, row, (button, typed, sent_at)| {
        Box::pin(async move {
            let (seat, caller) = seat_in(call, row)?;
            play(db, seat, &caller, (button.page, *sent_at), typed).await
        })
    })
    .await
}

/// Takes a guess by command for the channel's round. `None` if no match is under way.
pub async fn guess_by_command(
    db: &mut BufferedDb<'_>,
    (call, caller): (&Call, &Caller<'_>),
    kind: Kind,
    (typed, sent_at): (&str, Timestamp),
) -> HandlerResult<Option<Response>> {
    let Some(seat) = seat_under_way(db, call).await? else {
        return Ok(None);
    };
    let state = &seat.state;
    if let Some(round) = state.round_in_play().filter(|round| round.kind() != kind) {
        return Err(Refusal::in_match(state)(MatchFoul::OtherCommand(round.kind())).into());
    }
    let number = state.round_number();
    play(db, seat, caller, (number, sent_at), typed)
        .await
        .map(Some)
}

/// Refuses a command that has found no single game, if the channel has a match that it may have been meant
/// for. Otherwise the member would be told to start a game.
pub async fn refuse_beside_a_match(
    db: &mut Db,
    caller: &Caller<'_>,
    foul: MatchFoul,
) -> HandlerResult<()> {
    match live(db, caller).await? {
        Some(state) => Err(Refusal::in_match(&state)(foul).into()),
        None => Ok(()),
    }
}

/// Shows a member the channel's round, with their own part in it. `None` if no match is under way.
pub async fn own_round(
    db: &mut Db,
    (call, caller): (&Call, &Caller<'_>),
) -> HandlerResult<Option<Response>> {
    let seat = seat_under_way(db, call).await?;
    let Some((seat, round)) = seat.as_ref().and_then(|it| Some((it, it.state.round()?))) else {
        return Ok(None);
    };
    let (state, localizer) = (&seat.state, caller.localizer);
    let own_part = (caller.account.player, &seat.answers);
    let board = own::status(localizer, (state, round), own_part, caller.world.now);
    let board = own::with_score(
        localizer,
        board,
        answers::own_score(db, seat, caller).await?,
    );
    let answer = Some(Outgoing::reply(board));
    Ok(Some(Response::in_match(state.header.id, answer)))
}

async fn play(
    db: &mut BufferedDb<'_>,
    mut seat: MatchSeat,
    caller: &Caller<'_>,
    round_and_time: (u32, Timestamp),
    typed: &str,
) -> HandlerResult {
    let (answered, score) = answers::answer(db, &mut seat, caller, round_and_time, typed).await?;
    let state = &seat.state;
    let told = own::answered(caller.localizer, state, &answered, caller.world.now);
    let told = told.map(|told| own::with_score(caller.localizer, told, Some(score)));
    let told = told.map(|told| caller.reader().own_board(told));
    Ok(Response::Match(MatchResponse {
        id: state.header.id,
        answer: told,
        unfinished: None,
        answers_a_move: true,
    }))
}

/// The table of points, and the buttons that go through it.
pub async fn points(call: Call, button: MatchButton) -> HandlerResult {
    let mut db = call.report().await?;
    let (state, caller) = load_for(&mut db, &call, button.id).await?;
    let ranking = points::ranking(&mut db, &state).await?;
    let rounds = rounds::closed(&mut db, button.id).await?;
    let reader = caller.reader();
    let table = |part| standings::points_table(&reader, &state, &rounds, ranking, part);
    let answer = match button.action {
        MatchAction::MorePoints => reader.own_board(table(button.page)),
        _ => Outgoing::reply(table(0)),
    };
    if state.is_settled() {
        return Ok(answer.into());
    }
    Ok(Response::in_match(button.id, Some(answer)))
}
