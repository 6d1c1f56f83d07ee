//! A quiz as CSV, with a row for each member and question.

use std::{collections::HashMap, io};

use crate::{
    game::{
        Calendar, Lexicon, Outcome,
        prices::money::CENTS,
        quiz::{
            report::Submission,
            rules::{Question, Quiz, ShownQuestion, Solution},
            run::QuizStanding,
        },
        standings::leaderboard::Ranking,
    },
    lots,
    ui::sheet::{Dialect, Sheet, id_cell, text_cell, time_cell},
};

/// The columns of a report's file, and of `quizzes.csv`.
pub const COLUMNS: &[&str] = &[
    "name",
    "rank",
    "question",
    "game",
    "clue_or_item",
    "answer",
    "result",
    "tries",
    "guesses",
    "user_id",
    "channel_id",
    "quiz_id",
    "theme",
    "ends_at",
];

/// All that was played in a quiz.
pub struct QuizRecord {
    /// The quiz.
    pub quiz: Quiz,
    /// Its questions.
    pub questions: Vec<Question>,
    /// Its results.
    pub ranking: Ranking<QuizStanding>,
    /// What each of those members did with each question that they reached.
    pub submissions: Vec<Submission>,
}

impl QuizRecord {
    /// Adds its rows to a sheet. A question whose answer is not shown has no guesses either.
    pub fn write(
        &self,
        sheet: &mut Sheet,
        questions: &[ShownQuestion],
        dialect: Dialect,
        calendar: &Calendar,
    ) -> io::Result<()> {
        let quiz = &self.quiz;
        let of_quiz = [
            id_cell(quiz.channel.0),
            id_cell(quiz.id.0.cast_unsigned()),
            text_cell(quiz.theme.as_str()),
            time_cell(calendar, quiz.ends_at),
        ];
        let lexicon = Lexicon::of_language(&quiz.language);
        let of_questions = Vec::from_iter(
            questions
                .iter()
                .map(|it| question_cells(it, lexicon, dialect)),
        );
        let tried = self.submissions.iter().filter(|it| it.is_tried());
        let tried: HashMap<_, _> = tried.map(|it| ((it.player, it.question), it)).collect();
        for (rank, member) in &self.ranking {
            let name = text_cell(&member.name);
            for (number, (question, cells)) in (1..).zip(questions.iter().zip(&of_questions)) {
                let mut row = vec![name.clone(), rank.to_string(), format!("{number}")];
                row.extend(cells.clone());
                let submission = tried.get(&(member.player, number)).copied();
                row.extend(result_cells(submission, question.solution.is_some()));
                row.push(id_cell(member.user.0));
                row.extend(of_quiz.clone());
                sheet.row(row)?;
            }
        }
        Ok(())
    }
}

fn question_cells(shown: &ShownQuestion, lexicon: Lexicon, dialect: Dialect) -> [String; 3] {
    let Question { puzzle, clue } = shown.question;
    let item = puzzle.real_lot().map(|lot| lots::name_in(lexicon, lot));
    let answer = match shown.solution {
        None => String::new(),
        Some(Solution::Word(word)) => text_cell(word.spelled().entry()),
        Some(Solution::Price(price)) => dialect.number_cell(&format!(
            "{}.{:02}",
            price.cents / CENTS,
            price.cents % CENTS
        )),
    };
    let clue_or_item = text_cell(item.or(clue.as_deref()).unwrap_or_default());
    [puzzle.kind().into_str().to_owned(), clue_or_item, answer]
}

fn result_cells(submission: Option<&Submission>, shows_guesses: bool) -> [String; 3] {
    let Some(submission) = submission else {
        return ["not_played".to_owned(), String::new(), String::new()];
    };
    let result = match submission.outcome {
        Some(Outcome::Won) => "solved",
        Some(Outcome::Lost) => "missed",
        Some(Outcome::Stopped) => "given_up",
        Some(Outcome::Withheld | Outcome::Expired) | None => "unfinished",
    };
    let guesses = shows_guesses.then(|| text_cell(&submission.guesses.join(" / ")));
    [
        result.to_owned(),
        submission.tries.to_string(),
        guesses.unwrap_or_default(),
    ]
}
