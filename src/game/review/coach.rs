//! Which games may be reviewed, and the review of one team or of a whole race.

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{
    advice::Advice,
    price::PriceReview,
    word::{WordReview, slips},
};
use crate::game::{
    foul::Foul,
    kind::Kind,
    play::{moves::Move, puzzle::Puzzle, rules::Team, state::Game},
    prices::lot::Lot,
    words::{anagram::Anagram, lists::WordLists, word::LENGTHS},
};
use crate::ids::{GameId, PlayerId};

/// The most racers that get a line. That is a whole class, and fits in a message.
pub const RACERS_REVIEWED: u32 = 40;

/// A puzzle that the coach has a method for.
enum Reviewable {
    Word(Anagram),
    Price(Lot),
}

impl Reviewable {
    /// A review gives the answer away, so there is none until everyone may see the answer.
    fn of(game: &Game) -> Result<Self, Foul> {
        if game.answer().is_none() {
            return Err(Foul::AnswerHidden);
        }
        match &game.rules().puzzle {
            Puzzle::Anagram(anagram) if anagram.shuffled.len() > *LENGTHS.end() => {
                Err(Foul::TooLongToReview)
            }
            Puzzle::Anagram(_) if game.rules().is_easy => Err(Foul::NoReviewOfEasyGames),
            Puzzle::Anagram(anagram) => Ok(Self::Word(anagram.clone())),
            Puzzle::Prix(lot) => Ok(Self::Price(lot.clone())),
            Puzzle::RealLot(_) => Err(Foul::NoReviewOfLots),
        }
    }
}

impl Game {
    /// Whether anyone can be given a review of this game.
    pub fn has_a_review(&self) -> bool {
        self.move_count() > 0 && Reviewable::of(self).is_ok()
    }

    /// Whether a team only watched this race, so that its review covers all the racers.
    pub fn reviews_all_racers(&self, team: Team) -> bool {
        self.has_a_review() && self.racer_count() > 0 && self.moves_of(team).next().is_none()
    }
}

/// How well one team reasoned in a finished game.
pub enum Review {
    /// The review of an anagram.
    Word(WordReview),
    /// The review of a price game.
    Price(PriceReview),
}

impl Review {
    /// The kind of game that is reviewed.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Word(_) => Kind::Anagram,
            Self::Price(_) => Kind::Prix,
        }
    }

    /// How many tries the review covers.
    pub fn tries(&self) -> usize {
        match self {
            Self::Word(review) => review.left_after_each_try().len(),
            Self::Price(review) => review.steps.len(),
        }
    }

    /// Whether the team's last try found the answer.
    pub fn is_won(&self) -> bool {
        match self {
            Self::Word(review) => review.steps.last().is_some_and(|it| it.feedback.wins()),
            Self::Price(review) => review.steps.last().is_some_and(|it| it.feedback.wins()),
        }
    }

    /// The one piece of advice to take from the game.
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
    puzzle: Reviewable,
    moves: Vec<Move>,
}

impl Coach {
    /// The coach of a team that has played, in a game that has a review.
    pub fn new(game: &Game, team: Team) -> Result<Self, Foul> {
        let puzzle = Reviewable::of(game)?;
        let moves: Vec<Move> = game.moves_of(team).cloned().collect();
        if moves.is_empty() {
            return Err(Foul::NoGuesses);
        }
        Ok(Self {
            game: game.id(),
            puzzle,
            moves,
        })
    }

    /// Reviews the team's tries.
    pub fn review(&self, words: &WordLists) -> Review {
        match &self.puzzle {
            Reviewable::Price(lot) => Review::Price(PriceReview::new(lot, &self.moves)),
            Reviewable::Word(anagram) => {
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

/// One racer's game, in brief.
pub struct RacerReview {
    /// The racer's display name, unless they have erased their data.
    pub name: Option<String>,
    /// Whether the racer found the answer.
    pub won: bool,
    /// The tries that the racer spent.
    pub tries: u32,
    /// How well the racer reasoned.
    pub reasoning: Reasoning,
}

/// What sums up a racer's reasoning.
pub enum Reasoning {
    /// How many of the racer's tries could not have been the word.
    Word { slips: usize },
    /// What the racer's choices cost, and their luck, both in tries.
    Price { cost: f64, luck: f64 },
}

impl RacerReview {
    /// Sums up one racer, from the race as it was loaded for them.
    pub fn new(game: &Game, player: PlayerId) -> Result<Self, Foul> {
        let team = Team::Racer(player);
        let moves: Vec<Move> = game.moves_of(team).cloned().collect();
        let reasoning = match &Reviewable::of(game)? {
            Reviewable::Word(_) => Reasoning::Word {
                slips: slips(&moves).iter().flatten().count(),
            },
            Reviewable::Price(lot) => {
                let review = PriceReview::new(lot, &moves);
                Reasoning::Price {
                    cost: review.cost(),
                    luck: review.luck(),
                }
            }
        };
        Ok(Self {
            name: game.name_of(player).map(str::to_owned),
            won: game.win().is_some_and(|win| win.player == player),
            tries: game.tries_used(team),
            reasoning,
        })
    }
}
