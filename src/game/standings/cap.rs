//! The setter's cap, which keeps two friends from handing each other wins all day.

use crate::{
    game::play::{race::Racer, state::Game},
    ids::PlayerId,
};

/// How many of one setter's games a player may win in a day before the rest stop counting for them.
pub const WINS_PER_SETTER_PER_DAY: usize = 3;
/// A game with this many guessers is a real contest. The cap neither applies to it nor counts it.
pub const GUESSERS_BEYOND_THE_CAP: usize = 3;

impl Game {
    /// The players to whom the cap applies in this game. `racers` is the whole field of a race.
    pub fn players_under_the_cap(&self, racers: &[Racer]) -> Vec<PlayerId> {
        if self.rules().setter().is_none() {
            return Vec::new();
        }
        let players = self.players(racers);
        if players.len() >= GUESSERS_BEYOND_THE_CAP {
            return Vec::new();
        }
        players
    }
}

/// Whether a player has reached the cap, given how many guessers there were in each of the setter's
/// games that they have won today.
pub fn is_reached(guessers_in_each_win: &[usize]) -> bool {
    let wins = guessers_in_each_win
        .iter()
        .filter(|&&guessers| guessers < GUESSERS_BEYOND_THE_CAP);
    wins.count() >= WINS_PER_SETTER_PER_DAY
}
