//! Who has played a quiz, in order. Nothing here tells of its questions.

use jiff::Timestamp;

use super::wording::{button, name, score};
use crate::{
    chat::{Action, Message, QuizAction, Sketch, Tone},
    features::themes::view::theme,
    game::{
        quiz::{rules::Quiz, run::QuizStanding},
        standings::leaderboard::Ranking,
    },
    ids::PlayerId,
    text::tr,
    ui::{
        Localizer, chart,
        markdown::{relative, small},
        pages,
        ranked::{RankedEntry, RankedList},
    },
};

/// The members on one page.
const PAGE_LENGTH: usize = 20;

/// Who is reading the results, and when.
#[derive(Clone, Copy)]
pub struct Viewer {
    /// Our id for them, if they have ever played.
    pub player: Option<PlayerId>,
    /// Whether they are the quiz's author or a moderator.
    pub is_host: bool,
    /// The time.
    pub now: Timestamp,
}

/// One page of the results, counted from 0.
pub fn page(
    localizer: Localizer,
    quiz: &Quiz,
    ranking: Ranking<QuizStanding>,
    page: usize,
    viewer: Viewer,
) -> Message {
    let count = ranking.len();
    let page_count = count.div_ceil(PAGE_LENGTH).max(1);
    let page = page.min(page_count - 1);
    let mut lines = vec![tr!(localizer, "quiz-nobody")];
    if count > 0 {
        let shown = page * PAGE_LENGTH..(page + 1) * PAGE_LENGTH;
        lines = list(quiz, ranking).page(localizer, shown, viewer.player);
        lines.push(small(&tr!(localizer, "quiz-rule")));
    }
    lines.extend(pages::position(localizer, page, page_count));
    let turns = pages::turns(localizer, page, page_count, |page| {
        Action::QuizPage(quiz.id, page)
    });

    let is_over = quiz.is_over(viewer.now);
    let offered = [
        (QuizAction::Report, viewer.is_host),
        (QuizAction::Close, viewer.is_host && !is_over),
        (QuizAction::Answers, is_over),
    ];
    let offered = offered.into_iter().filter(|(_, is_offered)| *is_offered);
    let key = if is_over {
        "quiz-final-results"
    } else {
        "quiz-results"
    };
    let text = tr!(
        localizer,
        key,
        name = name(localizer, quiz),
        count,
        end = relative(quiz.ends_at)
    );
    Message::private(text)
        .card(
            Tone::Neutral,
            tr!(localizer, "button-results"),
            lines.join("\n"),
        )
        .buttons(turns)
        .row(offered.map(|(action, _)| button(localizer, action, quiz.id)))
}

/// The lines of those who have a medal, which takes a solved question, and their picture.
pub fn podium(
    localizer: Localizer,
    quiz: &Quiz,
    ranking: &Ranking<QuizStanding>,
) -> (Vec<String>, Option<Sketch>) {
    let solvers = ranking.iter().filter(|(_, it)| it.score.solved > 0);
    let solvers = list(quiz, solvers.cloned().collect());
    let lines = match (solvers.count(), ranking.len()) {
        (1.., _) => solvers.podium(localizer),
        (0, 1..) => vec![tr!(localizer, "quiz-nobody-solved")],
        (0, 0) => vec![tr!(localizer, "quiz-nobody")],
    };
    let mut title = vec![tr!(localizer, "quiz-name")];
    title.extend(chart::drawable_name(&theme::plain_name(
        localizer.language,
        &quiz.theme,
    )));
    let podium = solvers.to_podium(localizer, title.join(" · "));
    (lines, chart::podiums(localizer, podium))
}

fn list(quiz: &Quiz, ranking: Ranking<QuizStanding>) -> RankedList {
    let length = quiz.length;
    let entry = move |localizer: Localizer, standing: &QuizStanding| {
        let finished = standing.score.finished;
        let progress =
            (finished < length).then(|| tr!(localizer, "quiz-unfinished", finished, length));
        let headline = score(localizer, standing.score, length);
        // Whoever has solved nothing is listed, and has no medal.
        RankedEntry {
            has_medal: standing.score.solved > 0,
            ..RankedEntry::new(&standing.name, headline, Vec::from_iter(progress))
        }
    };
    RankedList::new(ranking, |it| it.player, entry)
}
