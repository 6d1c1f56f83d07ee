//! A **foul** is why the rules say no. It changes nothing and costs no try.

use jiff::Timestamp;

use super::{
    prices::{currency::Currency, lot::PriceRange, money::NumberError},
    words::word::WordError,
};
use crate::languages::OwnLetter;

/// Why the rules refuse something in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The game has ended.
    Over,
    /// This kind of game has no such move.
    OtherGame,
    /// The setter knows the answer.
    OwnSecret,
    /// In a duel only the opponent guesses.
    NotTheOpponent,
    /// This racer has no try left.
    OutOfTries,
    /// The guess does not use exactly the board's letters.
    Letters(LetterFoul),
    /// The guess is not a price.
    NotAPrice(NumberError),
    /// The price names another currency than this one, which is the lot's.
    OtherCurrency(Currency),
    /// The team has already tried this.
    Repeat,
    /// The price is not between 1 and `upto`.
    OutOfRange { upto: u32 },
    /// Another member has ruled this price out. The range is what the team has left.
    RuledOut(PriceRange),
    /// The same member spent the last try, and must wait this many seconds.
    TooSoon { seconds: i64 },
    /// A game with shared tries has had all its hints.
    NoHintLeft,
    /// A hint would leave no try to use it with.
    HintOnLastTry,
    /// A hint would leave a single arrangement.
    HintWouldSolve,
    /// The letters have no other order to show.
    NoOtherOrder,
    /// The member may not stop the game before `until`.
    NotYoursToStop { until: Timestamp },
    /// A moderator must first say what becomes of another member's secret.
    RevealOrHide,
    /// Only a moderator may hide a secret, and only another member's.
    NotYoursToHide,
    /// After a secret, the next game of a duel is for its opponent to set.
    OpponentSetsNext,
    /// Only the two players of a duel may go on with it.
    NotYourDuel,
    /// There is no review while the answer is secret or withheld.
    AnswerHidden,
    /// A real lot has no review: its price is not random, so bisection is no standard for it.
    NoReviewOfLots,
    /// An easy game has no review, since the coach reasons from the number of well-placed letters alone.
    NoReviewOfEasyGames,
    /// The word has more letters than the coach can count the orders of.
    TooLongToReview,
    /// The team made no guess to review.
    NoGuesses,
}

/// Why a guess does not use exactly a board's letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterFoul {
    /// The guess is not a word.
    NotAWord(WordError),
    /// The guess has a look-alike, such as `n`, in place of this letter.
    LookAlike(&'static OwnLetter),
    /// The guess has a letter that the board does not.
    ForeignLetter(char),
    /// The guess has a letter more often than the board does.
    LetterOverused { letter: char, available: usize },
    /// The guess has too many or too few letters.
    WrongLength { expected: usize, given: usize },
}

/// Why the rules refuse to start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupFoul {
    /// The opponent is the starter.
    SelfOpponent,
    /// An opponent was named for a race.
    OpponentInRace,
    /// The opponent is excluded here.
    ExcludedOpponent,
    /// The game needs a second member, and a DM with the bot has none.
    NobodyElseHere,
    /// Some text is not a number of tries.
    BadTries,
    /// A highest price was given with a theme, whose lots have their own.
    UptoWithTheme,
    /// The secret is not a word that can be played.
    NotAWord(WordError),
    /// The secret is not a word that can be played, even by the wider rules of a pack.
    NotAPhrase(WordError),
    /// The secret is not a price.
    NotAPrice(NumberError),
    /// The secret price is not between 1 and `upto`.
    OutOfRange { upto: u32 },
    /// The secret is not an exact price that a real lot may have.
    BadExactPrice,
    /// The secret price may be in thousands, or have three decimals.
    ThousandsOrDecimals,
    /// A real lot has no item.
    NoItem,
    /// The clue holds the word.
    ClueTellsWord,
    /// The item's name holds the price.
    ItemTellsPrice,
    /// Moderators have turned secrets off.
    SecretsOff,
    /// Moderators allow dictionary words only.
    NotInDictionary,
    /// Moderators allow dictionary words only, and this one is a slur.
    Slur,
    /// Moderators allow no clue or item.
    NotesOff,
}
