//! A quiz's report: how the class fared on each question, from the hardest.

use super::wording::{listed, name, prompt, solution};
use crate::{
    chat::{File, Message, Sketch, Tone},
    features::quiz::sheet::QuizRecord,
    game::{
        Kind,
        quiz::{
            report::{QuestionSummary, hardest_first},
            rules::ShownQuestion,
        },
    },
    text::{decimal, tr},
    ui::{
        Localizer,
        chart::{self, Share},
        markdown::{cut, small},
    },
};

/// How much of a question's name is shown in the list, and beside its bar.
const NAME_LENGTH: usize = 28;
const LABEL_LENGTH: usize = 16;
/// How much of a wrong guess is shown.
const GUESS_LENGTH: usize = 20;

/// The report with its chart. `questions` has the answers that its reader may see.
pub fn message(localizer: Localizer, record: &QuizRecord, questions: &[ShownQuestion]) -> Message {
    let summaries = hardest_first(record.quiz.length, &record.submissions);
    let rows = summaries
        .iter()
        .filter_map(|it| Some((it, questions.get(it.number as usize - 1)?)));
    let rows = Vec::from_iter(rows);
    let mut lines = vec![small(&tr!(localizer, "quiz-report-key"))];
    lines.extend(
        rows.iter()
            .map(|(summary, shown)| line(localizer, summary, shown)),
    );
    if questions.iter().any(|it| it.solution.is_none()) {
        lines.push(small(&tr!(localizer, "quiz-report-no-answers")));
    }
    let members = &record.ranking;
    let finished = members
        .iter()
        .filter(|(_, it)| it.score.finished == record.quiz.length);
    let text = tr!(
        localizer,
        "quiz-report",
        name = name(localizer, &record.quiz),
        count = members.len(),
        finished = finished.count()
    );
    let picture = (!members.is_empty()).then(|| picture(localizer, &rows));
    Message::private(text)
        .card(
            Tone::Neutral,
            tr!(localizer, "quiz-report-title"),
            lines.join("\n"),
        )
        .files(picture.flatten())
}

/// The report with its CSV, which is `None` if it was too large.
pub fn with_sheet(localizer: Localizer, mut report: Message, sheet: Option<File>) -> Message {
    report.add_footnote(&match sheet {
        Some(_) => tr!(localizer, "quiz-report-sheet"),
        None => tr!(localizer, "export-too-large", count = 1),
    });
    report.files(sheet)
}

fn line(localizer: Localizer, summary: &QuestionSummary, shown: &ShownQuestion) -> String {
    let name = listed(&question_name(localizer, summary, shown), NAME_LENGTH);
    let mut parts = vec![format!("`{}.` **{name}**", summary.number)];
    let [solved, tried] = [summary.solved, summary.tried].map(|it| localizer.language.number(it));
    parts.push(format!("{solved}/{tried}"));
    let kind = shown.question.puzzle.kind();
    let mean = |tries| {
        tr!(
            localizer,
            "quiz-mean-tries",
            count = decimal(tries, 1),
            kind
        )
    };
    parts.extend(summary.mean_tries.map(mean));
    // A wrong guess has the answer's letters, or is near its price.
    if let Some((guess, count)) = summary
        .commonest_miss
        .as_ref()
        .filter(|_| shown.solution.is_some())
    {
        let guess = match kind {
            Kind::Anagram => localizer.spelling(&shown.question.puzzle, guess),
            Kind::Prix => guess.clone(),
        };
        let count = localizer.language.number(*count);
        parts.push(format!("✗ `{}` ×{count}", cut(&guess, GUESS_LENGTH)));
    }
    parts.join(" · ")
}

/// A lot's item or a word. Until the word may be shown, its clue or its number stands for it.
fn question_name(localizer: Localizer, summary: &QuestionSummary, shown: &ShownQuestion) -> String {
    let word = solution(localizer, shown).filter(|_| shown.question.puzzle.kind() == Kind::Anagram);
    let name = word.or_else(|| prompt(localizer, shown));
    name.unwrap_or_else(|| tr!(localizer, "quiz-question", number = summary.number))
}

fn picture(localizer: Localizer, rows: &[(&QuestionSummary, &ShownQuestion)]) -> Option<File> {
    let share = |(summary, shown): &(&QuestionSummary, &ShownQuestion)| {
        let name = cut(&question_name(localizer, summary, shown), LABEL_LENGTH);
        let name = Some(name)
            .filter(|it| chart::can_draw(it))
            .unwrap_or_default();
        Share {
            label: format!("{}. {name}", summary.number),
            part: summary.solved,
            whole: summary.tried,
        }
    };
    let shares = Vec::from_iter(rows.iter().map(share));
    let title = tr!(localizer, "quiz-chart");
    let (hardest, _) = rows.first()?;
    let alt = tr!(
        localizer,
        "quiz-chart-alt",
        number = hardest.number,
        solved = hardest.solved,
        tried = hardest.tried
    );
    let svg = chart::shares(localizer.language, &title, &shares);
    // It is rendered at once, since the report's file gets what room it leaves.
    chart::render(Sketch {
        name: "report.png",
        svg,
        alt,
    })
}
