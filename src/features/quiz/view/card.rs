//! A quiz's two public messages, its answers, and its refusals.

use jiff::Timestamp;

use super::{
    results,
    wording::{ENTRY_LENGTH, button, listed, name, prompt, solution},
};
use crate::{
    chat::{Message, QuizAction, Tone, Visibility},
    features::quiz::engine::hosting::QuizEnd,
    game::{
        Kind,
        quiz::rules::{MOST_OPEN, Question, Quiz, QuizFoul, ShownQuestion},
    },
    text::tr,
    ui::{
        Localizer, escape,
        markdown::{date_and_time, fitting, small},
    },
};

/// The room in a card for the answers, which leaves some for a podium.
const ANSWERS_ROOM: usize = 3200;

/// The card that opens a quiz. It shows nothing of the questions.
pub fn opening(localizer: Localizer, quiz: &Quiz, author: &str) -> Message {
    let author = escape::name(author);
    let text = tr!(
        localizer,
        "quiz-opened",
        author = author.as_str(),
        name = name(localizer, quiz)
    );
    let mut lines = vec![
        format!("### {}", name(localizer, quiz)),
        tr!(localizer, "quiz-how", count = quiz.length),
    ];
    lines.extend(quiz.is_spelling.then(|| tr!(localizer, "quiz-spelling")));
    lines.push(tr!(
        localizer,
        "quiz-deadline",
        end = date_and_time(quiz.ends_at)
    ));
    lines.push(small(&tr!(localizer, "quiz-who-sees", author)));
    Message::new(Visibility::Public, text)
        .card(Tone::Active, tr!(localizer, "quiz-name"), lines.join("\n"))
        .buttons([QuizAction::Play, QuizAction::Results].map(|it| button(localizer, it, quiz.id)))
}

/// What an author is told if something else is using their quiz's pack.
pub fn shared_pack(localizer: Localizer) -> Message {
    Message::private(tr!(localizer, "quiz-shared-pack"))
}

/// The podium and the answers.
pub fn ending(localizer: Localizer, end: &QuizEnd) -> Message {
    let quiz = &end.quiz;
    let (mut lines, picture) = results::podium(localizer, quiz, &end.ranking);
    lines.push(String::new());
    lines.push(format!("**{}**", tr!(localizer, "button-answers")));
    lines.extend(answer_lines(
        localizer,
        &quiz.show(&end.questions, quiz.ends_at, false),
    ));
    lines.push(small(&tr!(localizer, "quiz-practice-now")));
    let text = tr!(
        localizer,
        "quiz-ended",
        name = name(localizer, quiz),
        count = end.ranking.len()
    );
    Message::new(Visibility::Public, text)
        .card(Tone::Good, tr!(localizer, "quiz-podium"), lines.join("\n"))
        .picture(picture)
        .buttons([QuizAction::Play, QuizAction::Results].map(|it| button(localizer, it, quiz.id)))
}

/// The answers of a quiz that is over, for one member.
pub fn answers(
    localizer: Localizer,
    quiz: &Quiz,
    questions: &[Question],
    now: Timestamp,
) -> Message {
    let lines = answer_lines(localizer, &quiz.show(questions, now, false));
    let text = tr!(localizer, "quiz-answers", name = name(localizer, quiz));
    Message::private(text).card(
        Tone::Neutral,
        tr!(localizer, "button-answers"),
        lines.join("\n"),
    )
}

/// A line for each answer. Clues and items are cut as short as it takes for all of them to fit.
fn answer_lines(localizer: Localizer, questions: &[ShownQuestion]) -> Vec<String> {
    let lines = |room: usize| {
        let line = |(number, shown): (u32, &ShownQuestion)| {
            let answer = solution(localizer, shown).unwrap_or_default();
            let answer = format!("**{}**", listed(&answer, room.max(ENTRY_LENGTH / 2)));
            let line = match (prompt(localizer, shown), shown.question.puzzle.kind()) {
                (None, _) => answer,
                (Some(clue), Kind::Anagram) => format!("{answer} · {}", listed(&clue, room)),
                (Some(item), Kind::Prix) => format!("{} · {answer}", listed(&item, room)),
            };
            format!("`{number}.` {line}")
        };
        Vec::from_iter((1..).zip(questions).map(line))
    };
    let mut roomy = [100, ENTRY_LENGTH].into_iter().map(lines);
    let whole = roomy.find(|lines| fitting(lines, 1, ANSWERS_ROOM) == lines.len());
    whole.unwrap_or_else(|| lines(ENTRY_LENGTH / 2))
}

/// The private message for a foul of a quiz.
pub fn refusal(localizer: Localizer, foul: QuizFoul) -> Message {
    let (key, quiz) = match foul {
        QuizFoul::Gone => ("quiz-gone", None),
        QuizFoul::TooManyOpen => ("quiz-too-many", None),
        QuizFoul::Spent => ("quiz-spent", None),
        QuizFoul::NotItsAuthor => ("quiz-not-its-author", None),
        QuizFoul::StillOpen => ("quiz-still-open", None),
        QuizFoul::Over(quiz) => ("quiz-over", Some(quiz)),
        QuizFoul::QuestionOver(quiz) => ("quiz-question-over", Some(quiz)),
        QuizFoul::ByButtonOnly(quiz) => ("quiz-by-button", Some(quiz)),
    };
    let play = quiz.map(|quiz| button(localizer, QuizAction::Play, quiz));
    Message::private(tr!(localizer, key, most = MOST_OPEN)).buttons(play)
}
