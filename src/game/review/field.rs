//! A finished race in a line per racer, for someone who watched it.

use super::{price::PriceReview, subject::Subject, word::slips};
use crate::game::{
    foul::Foul,
    play::{feedback::Move, rules::Team, state::Game},
};
use crate::ids::PlayerId;

/// The most racers that get a line. It takes in a whole class, and fits in a message.
pub const RACERS_REVIEWED: u32 = 40;

/// One racer's game, in brief.
pub struct RacerReview {
    /// Their display name, unless they have erased their data.
    pub name: Option<String>,
    /// Whether they found the answer.
    pub won: bool,
    /// The tries that they spent.
    pub tries: u32,
    /// How well they reasoned.
    pub reasoning: Reasoning,
}

/// What sums up a racer's reasoning.
pub enum Reasoning {
    /// How many of their tries could not have been the word.
    Word { slips: usize },
    /// The cost of their choices and their luck, in tries.
    Price { cost: f64, luck: f64 },
}

impl Game {
    /// Whether a team's review of this game is that of all its racers, having no moves of its own.
    pub fn is_reviewed_as_a_field(&self, team: Team) -> bool {
        self.has_a_review() && self.racer_count() > 0 && self.moves_of(team).next().is_none()
    }
}

impl RacerReview {
    /// Sums up one racer, from the race as it was loaded for them.
    pub fn new(game: &Game, player: PlayerId) -> Result<Self, Foul> {
        let team = Team::Racer(player);
        let moves: Vec<Move> = game.moves_of(team).cloned().collect();
        let reasoning = match &Subject::of(game)? {
            Subject::Word(_) => Reasoning::Word {
                slips: slips(&moves).iter().flatten().count(),
            },
            Subject::Price(lot) => {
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
