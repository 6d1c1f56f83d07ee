//! Setting, playing and ending a quiz.

use crate::{
    chat::{Input, Visibility},
    features::themes::tests::packs::save,
    tests::{actor::Actor, answer::Answer},
};

/// Has a moderator write the pack "Week", and set a quiz on it with these options. Returns its card.
pub async fn set_quiz(author: &Actor<'_>, pack: &str, options: &str) -> Answer {
    let author = author.moderating();
    author
        .stage
        .offstage(save(&author, "Week", pack))
        .await
        .done();
    author
        .run(&format!("/quiz theme:week {options}"))
        .await
        .done()
}

/// Finds the answers to the next few questions, each after so many misses. Returns the board.
pub async fn solve(
    member: &Actor<'_>,
    mut board: Answer,
    questions: usize,
    misses: usize,
) -> Answer {
    for _ in 0..questions {
        let answer = member.stage.secret().await;
        for turn in 1..=misses {
            let (start, end) = answer.split_at(turn);
            board = member
                .guess_on(&board, &format!("{end}{start}"))
                .await
                .done();
        }
        board = member.guess_on(&board, &answer).await.done();
    }
    board
}

/// Presses Play, and then solves some questions.
pub async fn play(member: &Actor<'_>, card: &Answer, questions: usize, misses: usize) -> Answer {
    let board = member.press(card, "quiz:play").await.done();
    solve(member, board, questions, misses).await
}

/// Closes a quiz, and returns the answer that has its podium.
pub async fn close(author: &Actor<'_>, card: &Answer) -> Answer {
    let results = author.press(card, "quiz:results").await;
    let question = author.press(&results, "quiz:close").await;
    author.press(&question, "confirm").await.done()
}

pub async fn report(author: &Actor<'_>, card: &Answer) -> Answer {
    let results = author.press(card, "quiz:results").await;
    author.press(&results, "quiz:report").await.done()
}

/// The id of a card's button for something else, as an old or altered client might send it.
pub fn button_like(card: &Answer, action: &str) -> Input {
    let play = card.messages().next().unwrap().buttons[0]
        .action
        .to_string();
    let id = play.replace("play", action);
    Input::Button {
        id,
        on: Visibility::Private,
    }
}

pub const PETS: &str = "kitten | It purrs\npuppy | It barks\nrabbit | It hops";
pub const DAY: i64 = 86_400;
