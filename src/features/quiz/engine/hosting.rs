//! Setting a quiz, finding it from its buttons, and ending it.

use jiff::{SignedDuration, Timestamp};
use strum::VariantArray;

use crate::{
    chat::Refusal,
    db::{Db, DbError, places},
    features::{
        quiz::store::{quizzes, runs},
        themes,
    },
    game::{
        Kind, Lexicon, Theme,
        quiz::{
            rules::{MOST_OPEN, Question, Quiz, QuizFoul, pick_cards},
            run::{QuizStanding, ranking},
        },
        standings::leaderboard::Ranking,
        themes::deck::{Deck, DeckCard},
    },
    handler::{Caller, HandlerResult},
    ids::QuizId,
};

/// How long a podium is left to the process that claimed it. It is under a minute, so that the next minute's
/// round finds one that did not go out.
const CLAIM_TIME: SignedDuration = SignedDuration::from_secs(50);

/// What an author asks for.
pub struct QuizRequest {
    /// What to copy the questions from.
    pub theme: Theme,
    /// How many questions to take, if not the usual number.
    pub length: Option<u32>,
    /// For how many days it stays open, if not the usual number.
    pub days: Option<u32>,
    /// The language of its words, if not that of the channel's games.
    pub lexicon: Option<Lexicon>,
    /// Whether its words are a spelling test.
    pub is_spelling: bool,
    /// Whether the bot could post in the channel by itself.
    pub may_post: bool,
}

/// All that the end of a quiz shows.
pub struct QuizEnd {
    /// The quiz, which is over.
    pub quiz: Quiz,
    /// The code of the language of its public messages.
    pub language: String,
    /// Its questions.
    pub questions: Vec<Question>,
    /// Its final results.
    pub ranking: Ranking<QuizStanding>,
}

/// Opens a quiz in the member's channel.
pub async fn open(db: &mut Db, caller: &Caller<'_>, asked: &QuizRequest) -> HandlerResult<Quiz> {
    let (world, channel) = (&caller.world, caller.channel.id);
    if quizzes::count_open(db, (caller.community.place, channel), world.now).await? >= MOST_OPEN {
        return Err(Refusal::Quiz(QuizFoul::TooManyOpen).into());
    }
    let lexicon = asked.lexicon.unwrap_or(caller.lexicon());
    let pick = |deck: Deck| {
        let (theme, language) = (deck.theme.clone(), deck.language);
        Ok((
            theme,
            language,
            pick_cards(deck, asked.length, &mut world.randomness.rng())?,
        ))
    };
    let (theme, language, cards) =
        themes::engine::fitted(db, caller, &asked.theme, lexicon, Kind::VARIANTS, pick).await?;
    let question = |card: DeckCard| {
        let (mut puzzle, clue) = card.into_puzzle(language, world.words, || world.randomness.rng());
        puzzle.welcome(language);
        Question { puzzle, clue }
    };
    let questions = Vec::from_iter(cards.into_iter().map(question));
    let has_a_word = questions.iter().any(|it| it.puzzle.kind() == Kind::Anagram);

    let author = caller.enrol(db).await?;
    let quiz = Quiz {
        id: QuizId(0),
        place: author.place,
        channel,
        author: Some(author.player),
        language: caller.language().to_owned(),
        theme,
        length: questions.len() as u32,
        is_spelling: asked.is_spelling && has_a_word,
        ends_at: Quiz::deadline(world.now, asked.days),
        is_closed: false,
        is_announced: false,
    };
    Ok(quizzes::insert(db, quiz, &questions, asked.may_post, world.now).await?)
}

/// A button's quiz.
pub async fn find(db: &mut Db, caller: &Caller<'_>, id: QuizId) -> HandlerResult<Quiz> {
    let quiz = quizzes::load(db, id).await?;
    let quiz = quiz.filter(|quiz| is_here(quiz, caller));
    Ok(quiz.ok_or(Refusal::Quiz(QuizFoul::Gone))?)
}

/// A button's quiz, if the member may close it and read its report.
pub async fn find_as_host(db: &mut Db, caller: &Caller<'_>, id: QuizId) -> HandlerResult<Quiz> {
    let quiz = find(db, caller, id).await?;
    if !quiz.is_run_by(caller.account.player, caller.moderates()) {
        return Err(Refusal::Quiz(QuizFoul::NotItsAuthor).into());
    }
    Ok(quiz)
}

/// Whether a quiz is in the member's channel. One of a server that has been erased is nowhere.
pub fn is_here(quiz: &Quiz, caller: &Caller) -> bool {
    Some(quiz.place) == caller.community.place && quiz.channel == caller.channel.id
}

/// Ends a quiz, and claims its podium for a while, to post it. `None` if that is out, or is on its way.
pub async fn claim_end(
    db: &mut Db,
    id: QuizId,
    now: Timestamp,
) -> Result<Option<QuizEnd>, DbError> {
    if !quizzes::claim_podium(db, id, now, now + CLAIM_TIME).await? {
        return Ok(None);
    }
    let quiz = quizzes::load(db, id)
        .await?
        .ok_or(DbError::Unreadable("quiz"))?;
    let settings = places::settings(db, quiz.place).await?;
    Ok(Some(QuizEnd {
        language: settings.language.unwrap_or_else(|| quiz.language.clone()),
        questions: quizzes::questions(db, id).await?,
        ranking: ranking(runs::standings(db, id).await?),
        quiz,
    }))
}
