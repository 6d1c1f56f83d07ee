//! A member's private board, which moves from question to question.

use super::wording::{ENTRY_LENGTH, button, listed, score};
use crate::{
    chat::{Action, Message, Outgoing, QuizAction, Tone},
    features::{
        play::{
            engine::table::Event,
            view::{board, buttons, notice, verdict},
        },
        quiz::engine::playing::{QuizBoard, QuizPosition},
    },
    game::{Answer, Game, Team, quiz::run::QuizRun},
    text::tr,
    ui::{
        Localizer, Reader,
        markdown::{relative, small},
        price,
    },
};

/// The board, as Play opens it.
pub fn opened(localizer: Localizer, shown: &QuizBoard) -> Message {
    let run = &shown.run;
    let key = match shown.position {
        QuizPosition::Finished(_) => "quiz-done",
        QuizPosition::On(_) if run.score.has_played => "quiz-resumed",
        QuizPosition::On(_) if run.is_practice => "quiz-practice-intro",
        QuizPosition::On(_) => "quiz-intro",
    };
    under(tr!(localizer, key), localizer, shown)
}

/// The board after a guess, or after a question is given up.
pub fn after_events(reader: &Reader, shown: &QuizBoard) -> Outgoing {
    let localizer = reader.localizer;
    let mut lines = Vec::new();
    let mut definition = None;
    for event in &shown.events {
        match event {
            Event::Moved { game, player } => lines.extend(verdict::lines(localizer, game, *player)),
            Event::Stopped(game) => {
                lines.extend(game.answer().map(|it| notice::reveal(localizer, game, it)))
            }
            Event::FreeLetter => lines.push(tr!(localizer, "daily-helped")),
            Event::Started { .. } | Event::Scored(_) => {}
        }
        if let Event::Moved { game, .. } | Event::Stopped(game) = event {
            definition = game
                .revealed_word()
                .and_then(|it| buttons::named_definition(localizer, it));
        }
    }
    reader.own_board(under(lines.join("\n"), localizer, shown).links(definition))
}

/// The board of a word whose letters are in a new order.
pub fn shuffled(reader: &Reader, run: &QuizRun, word: &Game) -> Outgoing {
    let text = notice::new_order(reader.localizer, word);
    reader.own_board(question(text, reader.localizer, run, word))
}

/// What a question is called on its board and its form.
pub fn title(localizer: Localizer, run: &QuizRun, game: &Game) -> String {
    let key = if run.is_practice {
        "quiz-practice-title"
    } else {
        "quiz-question-title"
    };
    tr!(
        localizer,
        key,
        number = game.number(),
        count = run.quiz.length
    )
}

fn under(text: String, localizer: Localizer, shown: &QuizBoard) -> Message {
    match &shown.position {
        QuizPosition::On(game) => question(text, localizer, &shown.run, game),
        QuizPosition::Finished(games) => summary(text, localizer, &shown.run, games),
    }
}

fn question(text: String, localizer: Localizer, run: &QuizRun, game: &Game) -> Message {
    let mut lines = vec![board::body(localizer, game, Team::Channel)];
    if run.score.finished > 0 {
        let (solved, finished) = (run.score.solved, run.score.finished);
        lines.push(small(&tr!(localizer, "quiz-so-far", solved, finished)));
    }
    let give_up = localizer.button(Tone::Neutral, "button-give-up", Action::GiveUp(game.id()));
    Message::private(text)
        .card(Tone::Active, title(localizer, run, game), lines.join("\n"))
        .buttons(buttons::guessing(localizer, game))
        .buttons([give_up])
}

fn summary(text: String, localizer: Localizer, run: &QuizRun, games: &[Game]) -> Message {
    let mut lines = vec![format!(
        "### {}",
        score(localizer, run.score, run.quiz.length)
    )];
    lines.extend(games.iter().map(|game| finished_question(localizer, game)));
    let (note, action) = if run.is_practice {
        (tr!(localizer, "quiz-practice-done"), QuizAction::Play)
    } else {
        (
            tr!(
                localizer,
                "quiz-keep-quiet",
                end = relative(run.quiz.ends_at)
            ),
            QuizAction::Results,
        )
    };
    lines.push(small(&note));
    Message::private(text)
        .card(
            Tone::Good,
            tr!(localizer, "quiz-your-score"),
            lines.join("\n"),
        )
        .buttons([button(localizer, action, run.quiz.id)])
}

fn finished_question(localizer: Localizer, game: &Game) -> String {
    let mut parts = Vec::new();
    if let Some(word) = game.revealed_word() {
        parts.push(format!(
            "**{}**",
            listed(&localizer.plain_word(word), ENTRY_LENGTH)
        ));
    }
    if let (Some(lot), Some(Answer::Price(money))) = (game.rules().puzzle.real_lot(), game.answer())
    {
        parts.push(listed(&price::item(localizer, lot), ENTRY_LENGTH));
        parts.push(format!("**{}**", price::money(localizer, money)));
    }
    parts.extend(
        game.win()
            .map(|win| localizer.tries(game.kind(), win.tries)),
    );
    format!("{} {}", notice::mark(game), parts.join(" · "))
}
