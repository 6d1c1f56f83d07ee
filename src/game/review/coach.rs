//! Which games may be reviewed, and by which method.

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{advice::Advice, price::PriceReview, word::WordReview};
use crate::{
    game::{
        feedback::Move, foul::Foul, kind::Kind, puzzle::Puzzle, rules::Team, state::Game,
        word_lists::WordLists,
    },
    ids::GameId,
};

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
    puzzle: Puzzle,
    moves: Vec<Move>,
}

impl Coach {
    /// A review gives the answer away, so there is none until everyone may see that.
    pub fn new(game: &Game, team: Team) -> Result<Self, Foul> {
        if game.answer().is_none() {
            return Err(Foul::AnswerHidden);
        }
        let moves: Vec<Move> = game.moves_of(team).cloned().collect();
        if moves.is_empty() {
            return Err(Foul::NoGuesses);
        }
        Ok(Self {
            game: game.id(),
            puzzle: game.rules().puzzle.clone(),
            moves,
        })
    }

    /// Weighs the team's tries.
    pub fn review(&self, words: &WordLists) -> Review {
        match &self.puzzle {
            Puzzle::Prix(lot) => Review::Price(PriceReview::new(lot, &self.moves)),
            Puzzle::Anagram(anagram) => {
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
