//! What a game is worth to those who played it.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::{
    price::DEFAULT_UPTO,
    puzzle::Puzzle,
    race::Racer,
    rules::{Seat, SecretSource, Team},
    state::Game,
    stop::IDLE_DRAWN,
};
use crate::ids::PlayerId;

/// The shortest drawn word that counts, and the shortest word that is ranked by tries.
const STANDARD_LENGTH: usize = 5;
/// How many of one setter's games count for one winner in a day.
pub const WINS_PER_SETTER_PER_DAY: u32 = 3;

/// One player's part in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The player.
    pub player: PlayerId,
    /// Whether they found the answer.
    pub won: bool,
    /// Their team's tries.
    pub tries: u32,
    /// Whether those tries were theirs alone.
    pub own: bool,
    /// Whether the ranking by tries reads this game.
    pub rated: bool,
    /// When their team spent its last try.
    pub last_try_at: Timestamp,
}

/// Whether a finished game goes on the leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// It does.
    Counts,
    /// The bot drew something too easy.
    Practice,
    /// Its winner has already won enough of its setter's games today.
    PastCap,
}

/// How many of one setter's games a player has won today.
#[derive(Clone, Copy, Debug)]
pub struct WinsFromSetter {
    /// The setter.
    pub setter: Seat,
    /// The number of games.
    pub wins: u32,
}

impl Game {
    /// Whether the bot drew something too easy to count.
    pub fn is_practice(&self) -> bool {
        let is_easy = match &self.rules().puzzle {
            Puzzle::Anagram(anagram) => anagram.shuffled.len() < STANDARD_LENGTH,
            Puzzle::Prix(lot) => lot.upto < DEFAULT_UPTO,
        };
        is_easy && self.rules().source == SecretSource::Drawn
    }

    /// The winner of a member's secret, whose earlier wins [`Game::worth`] needs.
    pub fn capped_winner(&self) -> Option<PlayerId> {
        self.rules().setter()?;
        Some(self.win()?.player)
    }

    /// What a finished game is worth, given its [`Game::capped_winner`]'s earlier wins today.
    pub fn worth(&self, earlier: &[WinsFromSetter]) -> Worth {
        if self.is_practice() {
            return Worth::Practice;
        }
        // A setter who has erased their data may be this one, back as a new player.
        let may_be_this_setter =
            |setter: Seat| setter.player == self.rules().starter.player || setter.has_erased_data();
        let from_this_setter = earlier.iter().filter(|it| may_be_this_setter(it.setter));
        let wins: u32 = from_this_setter.map(|it| it.wins).sum();
        if wins >= WINS_PER_SETTER_PER_DAY {
            Worth::PastCap
        } else {
            Worth::Counts
        }
    }

    /// A score for everyone who spent a try. A race needs all its `racers`, which it does not hold.
    pub fn scores(&self, racers: &[Racer]) -> Vec<Score> {
        if self.is_race() {
            let score =
                |racer: &Racer| self.score(racer.player, racer.tries, racer.last_try_at, true);
            return racers.iter().map(score).collect();
        }
        let moves = self.moves_of(Team::Channel);
        let players: BTreeSet<PlayerId> = moves.map(|spent| spent.player).collect();
        let own = players.len() == 1;
        let tries = self.move_count();
        let score = |player| self.score(player, tries, self.last_activity(), own);
        players.into_iter().map(score).collect()
    }

    /// Whether a player has given up on this live game: out of tries, or idle for as long as lets
    /// anyone stop a drawn one. Nothing ends an idle game, so walking away would otherwise be free.
    pub(super) fn is_abandoned(&self, score: &Score, now: Timestamp) -> bool {
        self.rules().are_tries_used_up(score.tries) || now >= score.last_try_at + IDLE_DRAWN
    }

    fn score(&self, player: PlayerId, tries: u32, last_try_at: Timestamp, own: bool) -> Score {
        let is_standard = match &self.rules().puzzle {
            Puzzle::Anagram(anagram) => anagram.shuffled.len() >= STANDARD_LENGTH,
            Puzzle::Prix(lot) => lot.upto == DEFAULT_UPTO,
        };
        Score {
            player,
            won: self.win().is_some_and(|win| win.player == player),
            tries,
            own,
            rated: own && is_standard,
            last_try_at,
        }
    }
}
