//! A member's go at a quiz. `play` plays each question, and this file scores the run and gives it the next.

use std::sync::Arc;

use super::hosting::is_here;
use crate::{
    chat::Refusal,
    db::{BufferedDb, Db, DbError},
    features::{
        play::{
            engine::{
                apply,
                table::{Event, Intent, Table},
            },
            store::games,
        },
        quiz::store::{quizzes, runs},
    },
    game::{
        Game,
        quiz::{
            rules::{Quiz, QuizFoul},
            run::{QuizRun, new_sequence},
        },
    },
    handler::{Caller, HandlerResult},
    ids::RunId,
};

/// A member's run, with where they are in it.
pub struct QuizBoard {
    /// The run.
    pub run: QuizRun,
    /// What the board shows.
    pub position: QuizPosition,
    /// What has just happened. Nothing has if the board was only opened.
    pub events: Vec<Event>,
}

/// Where a member is in a quiz.
pub enum QuizPosition {
    /// They are on this question.
    On(Arc<Game>),
    /// They have finished all of these.
    Finished(Vec<Game>),
}

/// Begins a member's go, or resumes it. Once the quiz is over, it does so with their practice.
pub async fn open(db: &mut Db, caller: &Caller<'_>, quiz: Quiz) -> HandlerResult<QuizBoard> {
    let is_practice = quiz.is_over(caller.world.now);
    if !is_practice && runs::has_left(db, quiz.id, &caller.account).await? {
        return Err(Refusal::Quiz(QuizFoul::Spent).into());
    }
    let player = caller.enrol(db).await?.player;
    let board = |run, position| QuizBoard {
        run,
        position,
        events: Vec::new(),
    };
    match runs::find(db, quiz.id, player, is_practice).await? {
        Some(run) if run.next_question().is_some() => {
            let id = runs::game_in_hand(db, run.id).await?;
            let in_hand = Arc::new(games::load(db, id).await?);
            return Ok(board(run, QuizPosition::On(in_hand)));
        }
        Some(run) if is_practice => runs::delete(db, run.id).await?,
        Some(run) => {
            let position = advance(db, caller, &run).await?;
            return Ok(board(run, position));
        }
        None => {}
    }
    let solved = runs::solved_by(db, quiz.id, player).await?;
    let sequence = new_sequence(quiz.length, &solved, &mut caller.world.randomness.rng());
    let run = runs::insert(db, quiz, player, is_practice, sequence).await?;
    let position = advance(db, caller, &run).await?;
    Ok(board(run, position))
}

/// The run of one of a member's games.
pub async fn run_of(db: &mut Db, caller: &Caller<'_>, id: RunId) -> HandlerResult<QuizRun> {
    let run = Some(runs::load(db, id).await?).filter(|run| is_here(&run.quiz, caller));
    Ok(run.ok_or(Refusal::Quiz(QuizFoul::Gone))?)
}

/// Applies a member's intent to their question. The run is scored each time, so leaving it loses nothing.
pub async fn apply(
    db: &mut BufferedDb<'_>,
    caller: &Caller<'_>,
    mut table: Table,
    mut run: QuizRun,
    intent: &Intent,
) -> HandlerResult<QuizBoard> {
    let checked = run.check_playable(table.game()?, caller.world.now);
    checked.map_err(Refusal::Quiz)?;
    let events = apply::apply_in_run(db, caller, &mut table, &run.terms(), intent).await?;

    let in_hand = Arc::clone(table.game()?);
    let score = run.score.after(&in_hand);
    if score != run.score {
        runs::save_score(db, run.id, score);
        run.score = score;
    }
    let position = if in_hand.is_live() {
        QuizPosition::On(in_hand)
    } else {
        // The last board lists every question, this one included.
        if run.next_question().is_none() {
            db.flush().await?;
        }
        advance(db, caller, &run).await?
    };
    Ok(QuizBoard {
        run,
        position,
        events,
    })
}

/// Starts the next question of a run that has none in hand, or reads them all if it has no more.
async fn advance(db: &mut Db, caller: &Caller<'_>, run: &QuizRun) -> Result<QuizPosition, DbError> {
    let Some(number) = run.next_question() else {
        let finished = games::of_quiz_run(db, run.id).await?;
        return Ok(QuizPosition::Finished(finished));
    };
    let question = quizzes::question(db, run.quiz.id, number).await?;
    let puzzle = (question.puzzle, question.clue);
    let game =
        apply::start_in_run(db, caller, &run.terms(), run.score.finished + 1, puzzle).await?;
    Ok(QuizPosition::On(game))
}
