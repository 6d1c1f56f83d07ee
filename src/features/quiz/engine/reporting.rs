//! Reading all that was played in a quiz, for its report and for a server's export.

use crate::{
    db::{Db, DbError},
    features::quiz::{
        sheet::{self, QuizRecord},
        store::{quizzes, runs},
    },
    game::quiz::{rules::Quiz, run::ranking},
    handler::HandlerResult,
    ui::sheet::{ServerExport, Sheet},
};

/// All that was played in a quiz.
pub async fn record(db: &mut Db, quiz: Quiz) -> Result<QuizRecord, DbError> {
    Ok(QuizRecord {
        questions: quizzes::questions(db, quiz.id).await?,
        ranking: ranking(runs::standings(db, quiz.id).await?),
        submissions: runs::submissions(db, quiz.id).await?,
        quiz,
    })
}

/// The rows of every quiz of a server, if it has had one.
pub async fn export_server(db: &mut Db, export: &ServerExport<'_>) -> HandlerResult<Option<Sheet>> {
    let quizzes = quizzes::of_place(db, export.place).await?;
    if quizzes.is_empty() {
        return Ok(None);
    }
    let mut sheet = Sheet::new("quizzes.csv", export.dialect, sheet::COLUMNS)?;
    for quiz in quizzes {
        if sheet.is_too_large() {
            break;
        }
        let record = record(db, quiz).await?;
        // Only a moderator can export.
        let shown = record.quiz.show(&record.questions, export.now, true);
        record.write(&mut sheet, &shown, export.dialect, export.calendar)?;
    }
    Ok(Some(sheet))
}
