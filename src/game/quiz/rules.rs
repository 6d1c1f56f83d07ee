//! A quiz: its questions, its end, and who may see its answers.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};
use rand::Rng;

use crate::{
    game::{
        kind::Kind,
        play::puzzle::Puzzle,
        prices::{lot::LEAST_PRICE, money::Money},
        secret::SecretSource,
        themes::{
            deck::{Deck, DeckCard},
            theme::{Theme, ThemeFoul},
        },
        words::revealed::RevealedWord,
    },
    ids::{ChannelId, PlaceId, PlayerId, QuizId},
};

/// The numbers of questions that an author may choose.
pub const QUESTIONS: RangeInclusive<u32> = 1..=30;
/// The questions of a built-in theme, when the author does not choose.
const THEME_QUESTIONS: u32 = 10;
/// The days for which an author may leave a quiz open.
pub const DAYS: RangeInclusive<u32> = 1..=14;
/// The days when the author does not choose.
const DEFAULT_DAYS: u32 = 7;
/// The most quizzes that are open in one channel.
pub const MOST_OPEN: u32 = 10;

/// Why a quiz refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizFoul {
    /// The button's quiz is not in this channel, or has been erased.
    Gone,
    /// The channel has [`MOST_OPEN`] already.
    TooManyOpen,
    /// This quiz has ended, so its board takes no more guesses.
    Over(QuizId),
    /// That question of this quiz is finished, so its button is an old one.
    QuestionOver(QuizId),
    /// A guess came as a command, though it was meant for this quiz.
    ByButtonOnly(QuizId),
    /// The member began the quiz, then erased their data.
    Spent,
    /// Only the quiz's author and the moderators may do that.
    NotItsAuthor,
    /// Its answers are secret until it ends.
    StillOpen,
}

/// A quiz, without its questions.
#[derive(Clone, Debug)]
pub struct Quiz {
    /// The id that its buttons carry.
    pub id: QuizId,
    /// Its server or conversation.
    pub place: PlaceId,
    /// The channel of its card.
    pub channel: ChannelId,
    /// Who set it, unless they have erased their data.
    pub author: Option<PlayerId>,
    /// The code of the author's language.
    pub language: String,
    /// What its questions were copied from.
    pub theme: Theme,
    /// How many questions it has.
    pub length: u32,
    /// Whether its words are a spelling test.
    pub is_spelling: bool,
    /// Its deadline, or the time at which it was closed before that.
    pub ends_at: Timestamp,
    /// Whether its end has been recorded, after which no clock can open it again.
    pub is_closed: bool,
    /// Whether its podium is out.
    pub is_announced: bool,
}

/// One of a quiz's questions.
pub struct Question {
    /// The word or the lot. Every member gets the same shuffle.
    pub puzzle: Puzzle,
    /// The word's clue.
    pub clue: Option<String>,
}

/// A question as one reader may see it.
pub struct ShownQuestion<'a> {
    /// The question.
    pub question: &'a Question,
    /// Its answer, if the reader may know it.
    pub solution: Option<Solution<'a>>,
}

/// An answer that may be shown.
#[derive(Clone, Copy)]
pub enum Solution<'a> {
    /// A word.
    Word(RevealedWord<'a>),
    /// A lot's price.
    Price(Money),
}

impl Quiz {
    /// The deadline of a quiz that opens now.
    pub fn deadline(now: Timestamp, days: Option<u32>) -> Timestamp {
        now + SignedDuration::from_hours(24) * days.unwrap_or(DEFAULT_DAYS).cast_signed()
    }

    /// Whether it has ended.
    pub fn is_over(&self, now: Timestamp) -> bool {
        self.is_closed || now >= self.ends_at
    }

    /// Whether it has ended and its podium is not out.
    pub fn awaits_its_podium(&self, now: Timestamp) -> bool {
        self.is_over(now) && !self.is_announced
    }

    /// Whether a member may close it and read its report.
    pub fn is_run_by(&self, player: Option<PlayerId>, is_moderator: bool) -> bool {
        is_moderator || (player.is_some() && player == self.author)
    }

    /// Whether a reader may see its answers. Before its end, only a moderator may, and only those of a
    /// pack, which they could open anyway.
    pub fn shows_answers(&self, now: Timestamp, is_moderator: bool) -> bool {
        self.is_over(now) || (is_moderator && matches!(self.theme, Theme::Pack(_)))
    }

    /// Its questions, with the answers that a reader may see.
    pub fn show<'a>(
        &'a self,
        questions: &'a [Question],
        now: Timestamp,
        is_moderator: bool,
    ) -> Vec<ShownQuestion<'a>> {
        let show = |question: &'a Question| {
            let solution = match &question.puzzle {
                _ if !self.shows_answers(now, is_moderator) => None,
                Puzzle::Anagram(anagram) => Some(Solution::Word(RevealedWord {
                    anagram,
                    source: SecretSource::Drawn,
                    theme: Some(&self.theme),
                })),
                Puzzle::RealLot(lot) => Some(Solution::Price(lot.price())),
                Puzzle::Prix(lot) => Some(Solution::Price(Money::whole(lot.price()))),
            };
            ShownQuestion { question, solution }
        };
        questions.iter().map(show).collect()
    }
}

/// Picks a quiz's cards, which stay in their deck's order. A pack gives all that it has, and a built-in
/// theme what a single game would draw.
pub fn pick_cards(
    deck: Deck,
    count: Option<u32>,
    rng: &mut impl Rng,
) -> Result<Vec<DeckCard>, ThemeFoul> {
    let (deck, usual) = match deck.theme {
        Theme::Pack(_) => (deck, *QUESTIONS.end()),
        Theme::BuiltIn(theme) if theme.kind() == Kind::Anagram => {
            (deck.words(None)?, THEME_QUESTIONS)
        }
        Theme::BuiltIn(_) => (deck.lots(LEAST_PRICE)?, THEME_QUESTIONS),
    };
    let cards = deck.pick(count.unwrap_or(usual) as usize, rng);
    if cards.is_empty() {
        return Err(ThemeFoul::NothingFor(Kind::Anagram));
    }
    Ok(cards)
}
