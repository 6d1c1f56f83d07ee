//! The daily puzzle's private board, its refusals, the grid that may be shared, and its standings.

use jiff::civil::Date;

use crate::{
    chat::{Action, Button, Message, Outgoing, Tone, Visibility},
    features::{
        daily::engine::DailyBoard,
        play::{
            engine::table::Event,
            view::{board, buttons, notice, verdict},
        },
    },
    game::{
        Feedback, Game, Kind, Lexicon, Outcome, Team,
        daily::{
            puzzle::{DailyFoul, DailyRun, TOP_GRADE, TRIES, WORDS, grade},
            standings::{DailyStanding, DayRank},
        },
        play::run::RunFoul,
        standings::leaderboard::Ranking,
    },
    text::tr,
    ui::{
        Localizer, Reader, escape,
        markdown::{relative, small},
        ranked::{RankedEntry, RankedList},
    },
};

/// A miss of each grade. The moon fills up, which reads without colour too.
const MOONS: [&str; TOP_GRADE + 1] = ["🌑", "🌘", "🌗", "🌖"];

/// A finished run for the channel. It shows how near each try came, and no letter or place.
pub fn grid(localizer: Localizer, daily: &DailyRun, last: &Game, name: &str) -> Message {
    let mut lines: Vec<String> = daily
        .games(last)
        .map(|word| grid_row(localizer, word))
        .collect();
    lines.push(totals(localizer, daily, last));
    if lines
        .iter()
        .any(|line| MOONS.iter().any(|moon| line.starts_with(moon)))
    {
        lines.push(small(&tr!(localizer, "grid-key", moons = MOONS.concat())));
    }
    let text = tr!(localizer, "daily-shared", name = escape::name(name));
    Message::new(Visibility::Public, text)
        .card(
            Tone::Good,
            title(localizer, daily.day, daily.lexicon),
            lines.join("\n"),
        )
        .buttons([play_button(localizer, daily.lexicon)])
}

/// The board of a run after some events. One board carries a whole run, from word to word.
pub fn events(
    localizer: Localizer,
    pressed: Option<Visibility>,
    shown: &DailyBoard,
    rank: Option<DayRank>,
) -> Outgoing {
    let DailyBoard {
        daily,
        in_hand,
        events,
    } = shown;
    let mut lines = Vec::new();
    for event in events {
        match event {
            Event::Moved { game, player } => lines.extend(verdict::lines(localizer, game, *player)),
            Event::FreeLetter => lines.push(tr!(localizer, "daily-helped")),
            Event::Stopped(word) => lines.push(given_up(localizer, word)),
            _ => {}
        }
    }
    if !lines.is_empty() {
        let board = board(localizer, daily, in_hand, lines.join("\n"), rank);
        return Outgoing::own_board(board, pressed);
    }
    let text = if daily.run.is_finished(in_hand) {
        tr!(localizer, "daily-done")
    } else {
        tr!(localizer, "daily-intro", tries = TRIES)
    };
    Outgoing::reply(board(localizer, daily, in_hand, text, rank))
}

/// The board of a run whose word has its letters in a new order.
pub fn shuffled(reader: &Reader, daily: &DailyRun, word: &Game) -> Outgoing {
    let text = notice::new_order(reader.localizer, word);
    reader.own_board(board(reader.localizer, daily, word, text, None))
}

fn given_up(localizer: Localizer, word: &Game) -> String {
    let answer = word
        .answer()
        .map(|answer| notice::reveal(localizer, word, answer));
    let cost = tr!(localizer, "daily-given-up", tries = TRIES);
    format!("{} {cost}", answer.unwrap_or_default())
}

/// The board of a run under any text.
fn board(
    localizer: Localizer,
    daily: &DailyRun,
    in_hand: &Game,
    text: String,
    rank: Option<DayRank>,
) -> Message {
    let last_revealed = daily.games(in_hand).filter_map(Game::revealed_word).last();
    let definition = last_revealed.and_then(|word| buttons::named_definition(localizer, word));
    let message = Message::private(text).links(definition);
    if in_hand.is_live() {
        let mut lines = finished_words(localizer, daily, in_hand);
        lines.push(board::body(localizer, in_hand, Team::Channel));
        lines.extend(unranked_note(localizer, daily));
        let give_up = localizer.button(
            Tone::Neutral,
            "button-give-up",
            Action::GiveUp(in_hand.id()),
        );
        return message
            .card(
                Tone::Active,
                word_title(localizer, in_hand),
                lines.join("\n"),
            )
            .buttons(buttons::guessing(localizer, in_hand))
            .buttons([give_up]);
    }
    let body = result(localizer, daily, in_hand, rank);
    let share = localizer.button(
        Tone::Active,
        "button-share",
        Action::ShareDaily(daily.run.id),
    );
    let review = |word: &Game| Button {
        tone: Tone::Neutral,
        label: tr!(localizer, "button-review-word", number = word.number()),
        action: Action::Review(word.id()),
    };
    message
        .card(Tone::Good, title(localizer, daily.day, daily.lexicon), body)
        .buttons([share])
        .buttons(
            daily
                .games(in_hand)
                .filter(|word| word.move_count() > 0)
                .map(review),
        )
}

/// The text of a finished run's board, with its place in the server if that is known.
fn result(localizer: Localizer, daily: &DailyRun, last: &Game, place: Option<DayRank>) -> String {
    let mut lines = finished_words(localizer, daily, last);
    lines.push(String::new());
    lines.push(totals(localizer, daily, last));
    if let Some(DayRank { rank, players }) = place {
        lines.push(match rank {
            Some(rank) if daily.is_ranked => {
                tr!(localizer, "daily-rank", rank, players)
            }
            _ => tr!(localizer, "daily-players", players),
        });
    }
    lines.push(tr!(
        localizer,
        "daily-next",
        next = relative(daily.run.open.end)
    ));
    lines.join("\n")
}

/// What a word is called on its board, its form and its review.
pub fn word_title(localizer: Localizer, word: &Game) -> String {
    tr!(
        localizer,
        "daily-word-title",
        number = word.number(),
        count = WORDS
    )
}

/// The private message for a foul of the daily puzzle.
pub fn refusal(localizer: Localizer, foul: DailyFoul) -> Message {
    let with_button = |key, lexicon| {
        Message::private(tr!(localizer, key)).buttons([play_button(localizer, lexicon)])
    };
    match foul {
        DailyFoul::Unplayable(RunFoul::Closed, lexicon) => with_button("daily-over", lexicon),
        DailyFoul::Unplayable(RunFoul::GameOver, lexicon) => {
            with_button("daily-word-over", lexicon)
        }
        DailyFoul::ByButtonOnly(lexicon) => with_button("daily-by-button", lexicon),
        DailyFoul::Spent { next } => {
            Message::private(tr!(localizer, "daily-spent", next = relative(next)))
        }
        DailyFoul::StillSecret { until } => {
            Message::private(tr!(localizer, "daily-still-secret", end = relative(until)))
        }
    }
}

/// The button that opens today's puzzle.
pub fn play_button(localizer: Localizer, lexicon: Lexicon) -> Button {
    localizer.button(Tone::Active, "button-daily", Action::Daily(Some(lexicon)))
}

fn grid_row(localizer: Localizer, word: &Game) -> String {
    let tries = word.tries_used(Team::Channel);
    let mut misses = String::new();
    // A free guess is left out, since it would tell that the letters make another word.
    for played in word.moves_of(Team::Channel).filter(|it| !it.is_free) {
        if let Feedback::Word { guess, placed } = &played.feedback
            && !played.feedback.wins()
        {
            misses += MOONS[grade(*placed, guess.len())];
        }
    }
    let result = match word.outcome() {
        Some(Outcome::Won) => tr!(localizer, "grid-found", count = tries),
        Some(Outcome::Stopped) => tr!(localizer, "grid-given-up"),
        _ => tr!(localizer, "grid-missed"),
    };
    format!("{misses}{} {result}", notice::mark(word))
}

fn unranked_note(localizer: Localizer, daily: &DailyRun) -> Option<String> {
    (!daily.is_ranked).then(|| small(&tr!(localizer, "daily-unranked")))
}

fn finished_words(localizer: Localizer, daily: &DailyRun, in_hand: &Game) -> Vec<String> {
    let words = daily.games(in_hand);
    words
        .filter_map(|word| finished_word(localizer, word))
        .collect()
}

fn finished_word(localizer: Localizer, word: &Game) -> Option<String> {
    let revealed = word.revealed_word()?;
    let tries = word.win().map_or(TRIES, |win| win.tries);
    let tries = localizer.tries(Kind::Anagram, tries);
    Some(format!(
        "{} **{}** · {tries}",
        notice::mark(word),
        localizer.word(revealed)
    ))
}

fn totals(localizer: Localizer, daily: &DailyRun, last: &Game) -> String {
    let totals = daily.totals(last);
    let mut lines = vec![tr!(
        localizer,
        "daily-totals",
        solved = totals.solved,
        count = WORDS,
        tries = localizer.tries(Kind::Anagram, totals.tries),
        time = localizer.duration(totals.time.as_secs())
    )];
    lines.push(match daily.streak {
        Some(streak) => tr!(localizer, "daily-streak", streak),
        None => tr!(localizer, "daily-no-streak"),
    });
    lines.extend(unranked_note(localizer, daily));
    lines.join("\n")
}

/// A puzzle's date and language.
pub fn title(localizer: Localizer, day: Date, lexicon: Lexicon) -> String {
    let date = date(localizer, day);
    tr!(
        localizer,
        "daily-title",
        date,
        language = localizer.language_name(lexicon)
    )
}

fn date(localizer: Localizer, day: Date) -> String {
    // As a number, the year would get a separator between its thousands.
    let year = day.year().to_string();
    tr!(
        localizer,
        "date",
        day = day.day(),
        month = day.month(),
        year
    )
}

/// The daily leaderboard, with each player's streak.
pub fn daily_leaderboard(ranking: Ranking<DailyStanding>) -> RankedList {
    list_with(ranking, "leaderboard-daily-detail")
}

/// The daily leaderboard for a podium. That is about the past, so it leaves out today's streaks.
pub fn daily_podium(ranking: Ranking<DailyStanding>) -> RankedList {
    list_with(ranking, "podium-daily-detail")
}

/// `detail` is the key of the small line under each name.
fn list_with(ranking: Ranking<DailyStanding>, detail: &'static str) -> RankedList {
    let entry = move |localizer: Localizer, standing: &DailyStanding| {
        let headline = tr!(localizer, "leaderboard-words", solved = standing.solved);
        let tries = localizer.tries(Kind::Anagram, standing.tries);
        let time = localizer.duration(standing.seconds);
        let detail = tr!(localizer, detail, tries, time, streak = standing.streak);
        RankedEntry::new(&standing.name, headline, vec![detail])
    };
    RankedList::new(ranking, |it| it.player, entry)
}
