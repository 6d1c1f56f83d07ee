//! The review of one team's game, by its puzzle's method.

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{advice::Advice, price::PriceReview, subject::Subject, word::WordReview};
use crate::game::{
    foul::Foul,
    kind::Kind,
    play::{feedback::Move, rules::Team, state::Game},
    words::word_lists::WordLists,
};
use crate::ids::GameId;

/// A game, weighed.
pub enum Review {
    /// An anagram.
    Word(WordReview),
    /// A price.
    Price(PriceReview),
}

impl Review {
    /// Which game it is of.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Word(_) => Kind::Anagram,
            Self::Price(_) => Kind::Prix,
        }
    }

    /// How many tries it weighs.
    pub fn tries(&self) -> usize {
        match self {
            Self::Word(review) => review.left_after_each_try().len(),
            Self::Price(review) => review.steps.len(),
        }
    }

    /// Whether the last of them found the answer.
    pub fn is_won(&self) -> bool {
        match self {
            Self::Word(review) => review.steps.last().is_some_and(|it| it.feedback.wins()),
            Self::Price(review) => review.steps.last().is_some_and(|it| it.feedback.wins()),
        }
    }

    /// The one thing to take from it.
    pub fn advice(&self) -> Advice {
        match self {
            Self::Word(review) => review.advice(),
            Self::Price(review) => review.advice(),
        }
    }
}

/// One team's part in a game that may be reviewed. Making one is cheap, and its review is not.
pub struct Coach {
    game: GameId,
    subject: Subject,
    moves: Vec<Move>,
}

impl Coach {
    /// The coach of a team that has played, in a game that has a review.
    pub fn new(game: &Game, team: Team) -> Result<Self, Foul> {
        let subject = Subject::of(game)?;
        let moves: Vec<Move> = game.moves_of(team).cloned().collect();
        if moves.is_empty() {
            return Err(Foul::NoGuesses);
        }
        Ok(Self {
            game: game.id(),
            subject,
            moves,
        })
    }

    /// Weighs the team's tries.
    pub fn review(&self, words: &WordLists) -> Review {
        match &self.subject {
            Subject::Price(lot) => Review::Price(PriceReview::new(lot, &self.moves)),
            Subject::Word(anagram) => {
                // The game is the seed, so that a shared review is the one that its reader saw.
                let mut rng = ChaCha8Rng::seed_from_u64(self.game.0.cast_unsigned());
                let mut real_words = Vec::new();
                if anagram.may_name_other_words(words) {
                    real_words = words.anagrams(anagram.lexicon, &anagram.shuffled);
                }
                Review::Word(WordReview::new(anagram, &self.moves, &real_words, &mut rng))
            }
        }
    }
}
