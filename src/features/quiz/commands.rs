//! `/quiz`, and the buttons of a quiz's card and of its results.

use std::{io, sync::Arc};

use super::{
    engine::{
        hosting::{self, QuizEnd, QuizRequest},
        playing, reporting,
    },
    sheet::COLUMNS,
    store::{quizzes, runs},
    view::{self, board, card},
};
use crate::{
    chat::{Destination, DestructiveAction, Message, Outgoing, Refusal},
    db::Db,
    features::themes,
    game::{
        Lexicon, Theme,
        quiz::{
            rules::{DAYS, QUESTIONS, QuizFoul},
            run::ranking,
        },
    },
    handler::{Call, Caller, HandlerResult, log_moderation, options::options},
    ids::QuizId,
    ui::{
        confirmation,
        sheet::{Dialect, Sheet, fit},
    },
};

options! {
    /// The options of `/quiz`.
    pub struct QuizOptions {
        theme: Theme,
        rounds: Option<u32> = QUESTIONS,
        days: Option<u32> = DAYS,
        language: Option<Lexicon>,
        spelling: Option<bool>,
    }
}

/// `/quiz`.
pub async fn open_quiz(call: Call, options: QuizOptions) -> HandlerResult {
    let request = &call.request;
    let asked = QuizRequest {
        theme: options.theme,
        length: options.rounds,
        days: options.days,
        lexicon: options.language,
        is_spelling: options.spelling.unwrap_or_default(),
        may_post: request.lets_the_bot_post(),
    };
    let opened = call.write(asked, |db, call, asked| {
        Box::pin(async move {
            let caller = call.load(db).await?;
            let quiz = hosting::open(db, &caller, asked).await?;
            let card = card::opening(caller.reader().public(None), &quiz, caller.name);
            let mut messages = vec![Outgoing::reply(card)];
            if themes::engine::count_uses(db, &caller, &quiz.theme).await? > 1 {
                messages.push(Outgoing::reply(card::shared_pack(caller.localizer)));
            }
            Ok(messages)
        })
    });
    Ok(opened.await?.into())
}

/// The Play button.
pub async fn play(call: Call, id: QuizId) -> HandlerResult {
    call.write(id, |db, call, &id| Box::pin(open_board(db, call, id)))
        .await
}

async fn open_board(db: &mut Db, call: &Call, id: QuizId) -> HandlerResult {
    let caller = call.load(db).await?;
    let quiz = hosting::find(db, &caller, id).await?;
    let awaits_its_podium = quiz.awaits_its_podium(caller.world.now);
    let opened = playing::open(db, &caller, quiz).await?;
    let mut messages = Vec::new();
    if awaits_its_podium {
        let end = hosting::claim_end(db, id, caller.world.now).await?;
        messages.extend(end.map(|end| podium(call, &end)));
    }
    messages.push(
        caller
            .reader()
            .own_board(board::opened(caller.localizer, &opened)),
    );
    Ok(messages.into())
}

/// The Results button, or with a page, one of those that turn it.
pub async fn results(call: Call, (id, page): (QuizId, Option<usize>)) -> HandlerResult {
    let mut db = call.report().await?;
    let caller = call.load(&mut db).await?;
    let quiz = hosting::find(&mut db, &caller, id).await?;
    let ranking = ranking(runs::standings(&mut db, id).await?);
    drop(db);
    let viewer = view::results::Viewer {
        player: caller.account.player,
        is_host: quiz.is_run_by(caller.account.player, caller.moderates()),
        now: caller.world.now,
    };
    let results = view::results::page(caller.localizer, &quiz, ranking, page.unwrap_or(0), viewer);

    let mut messages = Vec::new();
    // An excluded member's answers are private, so theirs cannot carry the podium.
    if quiz.awaits_its_podium(caller.world.now) && !caller.account.is_excluded {
        let ended = call.write(id, |db, call, &id| {
            Box::pin(async move {
                let caller = call.load(db).await?;
                hosting::find(db, &caller, id).await?;
                Ok(hosting::claim_end(db, id, caller.world.now).await?)
            })
        });
        messages.extend(ended.await?.map(|end| podium(&call, &end)));
    }
    messages.push(match page {
        Some(_) => caller.reader().own_board(results),
        None => Outgoing::reply(results),
    });
    Ok(messages.into())
}

/// The Answers button.
pub async fn answers(call: Call, id: QuizId) -> HandlerResult {
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    let quiz = hosting::find(&mut db, &caller, id).await?;
    if !quiz.is_over(caller.world.now) {
        return Err(Refusal::Quiz(QuizFoul::StillOpen).into());
    }
    let questions = quizzes::questions(&mut db, id).await?;
    Ok(card::answers(caller.localizer, &quiz, &questions, caller.world.now).into())
}

/// The Report button.
pub async fn report(call: Call, id: QuizId) -> HandlerResult {
    let mut db = call.report().await?;
    let caller = call.load(&mut db).await?;
    let quiz = hosting::find_as_host(&mut db, &caller, id).await?;
    let record = reporting::record(&mut db, quiz).await?;
    drop(db);
    // The work leaves this task, so it owns all that it needs.
    let (context, request) = (Arc::clone(&call.context), Arc::clone(&call.request));
    let (now, is_moderator) = (caller.world.now, caller.moderates());
    let work = move || -> io::Result<Message> {
        let shown = record.quiz.show(&record.questions, now, is_moderator);
        let report = view::report::message(context.localizer(&request.locale), &record, &shown);
        let dialect = Dialect::of(&request.locale);
        let mut sheet = Sheet::new("quiz.csv", dialect, COLUMNS)?;
        record.write(&mut sheet, &shown, dialect, &context.calendar)?;
        let taken: usize = report.files.iter().map(|it| it.bytes.len()).sum();
        let file = fit(sheet.finish()?, request.file_limit.saturating_sub(taken))?;
        Ok(view::report::with_sheet(
            context.localizer(&request.locale),
            report,
            file,
        ))
    };
    Ok(call.heavy(work).await??.into())
}

/// The Close button.
pub async fn ask_to_close(call: Call, id: QuizId) -> HandlerResult {
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    let quiz = hosting::find_as_host(&mut db, &caller, id).await?;
    if quiz.is_over(caller.world.now) {
        return Err(Refusal::Quiz(QuizFoul::Over(id)).into());
    }
    let asked = caller.confirmation(DestructiveAction::CloseQuiz(id));
    Ok(confirmation::question(caller.localizer, asked).into())
}

/// Ends a quiz once that has been confirmed, and returns its podium.
pub async fn close(call: &Call, id: QuizId) -> HandlerResult<Outgoing> {
    let closed = call.write(id, |db, call, &id| {
        Box::pin(async move {
            let caller = call.load(db).await?;
            hosting::find_as_host(db, &caller, id).await?;
            let end = hosting::claim_end(db, id, caller.world.now).await?;
            Ok(podium(call, &end.ok_or(Refusal::Quiz(QuizFoul::Over(id)))?))
        })
    });
    let podium = closed.await?;
    log_moderation!(call, "quiz closed");
    Ok(podium)
}

/// Refuses a guess by command from a member in the middle of a quiz, who meant it for that.
pub async fn refuse_stray_guess(db: &mut Db, caller: &Caller<'_>) -> HandlerResult<()> {
    match runs::unfinished(
        db,
        caller.account.player,
        caller.channel.id,
        caller.world.now,
    )
    .await?
    {
        Some(id) => Err(Refusal::Quiz(QuizFoul::ByButtonOnly(id)).into()),
        None => Ok(()),
    }
}

fn podium(call: &Call, end: &QuizEnd) -> Outgoing {
    Outgoing {
        destination: Destination::QuizPodium(end.quiz.id),
        message: card::ending(call.context.localizer(&end.language), end),
    }
}
