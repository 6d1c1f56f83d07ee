//! What a game is worth to those who played it.
//!
//! The setter's cap keeps two friends from handing each other wins all day.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::game::{
    play::{
        moves::Feedback,
        puzzle::Puzzle,
        rules::{Outcome, Team},
        state::{Game, Racer},
    },
    prices::lot::DEFAULT_UPTO,
    secret::SecretSource,
    themes::theme::Theme,
};
use crate::ids::PlayerId;

/// The shortest drawn word that counts.
const STANDARD_LENGTH: usize = 5;
/// How many of one setter's games a player may win in a day before the rest stop counting for them.
pub const WINS_PER_SETTER_PER_DAY: usize = 3;
/// A game with this many guessers is a real contest. The cap neither applies to it nor counts it.
pub const GUESSERS_BEYOND_THE_CAP: usize = 3;

/// One player's part in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Our own id for the player.
    pub player: PlayerId,
    /// Whether the player found the answer.
    pub won: bool,
    /// The tries that the player's team spent.
    pub tries: u32,
    /// Whether the player was alone in their team.
    pub is_solo: bool,
    /// Whether the score counts in the ranking by wins and in the statistics.
    pub counts: bool,
    /// Whether the score counts in the ranking by tries.
    pub rated: bool,
}

/// What a finished game does to the leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// The game counts, except for a player who lost it past the setter's cap.
    Counts,
    /// The bot drew something too easy, or that can be learnt.
    Practice,
    /// The winner, or else everyone who played, is past the setter's cap.
    PastCap,
    /// The setter stopped the game, or it was withheld, so its players had no fair chance.
    Void,
    /// The starter left the game with no try spent, which costs them one. Drawing again until the
    /// word is easy would otherwise be free.
    Dropped,
}

/// What a game's worth depends on besides its moves.
#[derive(Clone, Copy, Debug)]
pub struct EndContext<'a> {
    /// When the game ended.
    pub now: Timestamp,
    /// The player whose move or stop ended it, if they have ever played.
    pub ended_by: Option<PlayerId>,
    /// Every racer, if the game is a race.
    pub racers: &'a [Racer],
    /// The game's players who are past the setter's cap.
    pub past_cap: &'a [PlayerId],
}

impl Game {
    /// Whether the bot drew something that is too easy to count, or that can be learnt.
    pub fn is_practice(&self) -> bool {
        let rules = self.rules();
        if rules.is_easy || rules.theme.as_ref().is_some_and(Theme::is_practice) {
            return true;
        }
        let is_trivial = match &rules.puzzle {
            Puzzle::Anagram(anagram) => {
                // A theme has only a few words of any one length, and sometimes just one.
                let has_few_answers = rules.theme.is_some() && anagram.asked_length.is_some();
                has_few_answers || anagram.shuffled.len() < STANDARD_LENGTH
            }
            Puzzle::Prix(lot) => lot.upto < DEFAULT_UPTO,
            Puzzle::RealLot(_) => false,
        };
        is_trivial && rules.source == SecretSource::Drawn
    }

    /// What a finished game is worth.
    pub fn worth(&self, end: &EndContext) -> Worth {
        let rules = self.rules();
        let is_by_starter = end.ended_by == Some(rules.starter.player);
        let is_left = is_by_starter || self.is_abandoned(end.now);
        if rules.is_set_by(end.ended_by) || self.outcome() == Some(Outcome::Withheld) {
            Worth::Void
        } else if self.is_practice() {
            Worth::Practice
        } else if self.is_untried_by_its_starter() && is_left {
            Worth::Dropped
        } else if self.is_past_cap(end) {
            Worth::PastCap
        } else {
            Worth::Counts
        }
    }

    /// A finished game's scores, one for everyone whose team spent a try.
    pub fn scores(&self, end: &EndContext) -> Vec<Score> {
        let worth = self.worth(end);
        if worth == Worth::Dropped {
            return vec![self.dropped_score()];
        }
        let mut scores = self.counted_scores(end.racers);
        for score in &mut scores {
            score.counts = worth == Worth::Counts && !end.past_cap.contains(&score.player);
        }
        scores
    }

    /// What the ranking by tries charges for a live game, once it is abandoned. Nothing ends an idle
    /// game, so walking away would otherwise be free.
    pub(super) fn abandoned_score(&self, now: Timestamp) -> Option<Score> {
        if !self.is_abandoned(now) {
            return None;
        }
        if self.is_untried_by_its_starter() {
            return Some(self.dropped_score());
        }
        self.counted_scores(&[])
            .into_iter()
            .find(|score| score.rated)
    }

    /// Everyone who has played, in the order of their first move. A race needs all its `racers`,
    /// which it does not hold.
    fn players(&self, racers: &[Racer]) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = racers.iter().map(|racer| racer.player).collect();
        for played in self.moves_of(Team::Channel) {
            if !players.contains(&played.player) {
                players.push(played.player);
            }
        }
        players
    }

    /// The scores of a game that counts for everyone.
    fn counted_scores(&self, racers: &[Racer]) -> Vec<Score> {
        let winner = self.win().map(|win| win.player);
        let main_guesser = if self.is_rated() {
            self.main_guesser()
        } else {
            None
        };
        let score = |player, tries, is_solo| Score {
            player,
            won: winner == Some(player),
            tries,
            is_solo,
            counts: true,
            rated: main_guesser == Some(player),
        };
        let mut scores: Vec<Score> = if self.is_race() {
            let score = |racer: &Racer| score(racer.player, racer.tries, true);
            racers.iter().map(score).collect()
        } else {
            let players = self.players(&[]);
            let tries = self.tries_used(Team::Channel);
            let score = |&player| score(player, tries, players.len() == 1);
            players.iter().map(score).collect()
        };
        scores.retain(|score| score.tries > 0);
        scores
    }

    fn dropped_score(&self) -> Score {
        Score {
            player: self.rules().starter.player,
            won: false,
            tries: 1,
            is_solo: true,
            counts: false,
            rated: true,
        }
    }

    /// Whether the ranking by tries counts this game. A setter may have told their secret, a theme
    /// gives a start, and a race cuts its losers short, so none says how many tries a player needs.
    fn is_rated(&self) -> bool {
        let is_standard = match &self.rules().puzzle {
            Puzzle::Anagram(_) => !self.is_practice(),
            Puzzle::Prix(lot) => lot.upto == DEFAULT_UPTO,
            Puzzle::RealLot(_) => false,
        };
        let rules = self.rules();
        let is_unaided = rules.source == SecretSource::Drawn && rules.theme.is_none();
        is_standard && is_unaided && !self.is_race()
    }

    /// The player who spent most of the game's tries, and on a tie the first to guess.
    fn main_guesser(&self) -> Option<PlayerId> {
        let moves = || self.moves_of(Team::Channel);
        self.players(&[]).into_iter().min_by_key(|&player| {
            let tries = moves().filter(|played| played.player == player && !played.is_free);
            let first_guess = moves().position(|played| {
                played.player == player && !matches!(played.feedback, Feedback::Hint { .. })
            });
            (Reverse(tries.count()), first_guess.unwrap_or(usize::MAX))
        })
    }

    /// Whether the game is its starter's own, is rated and has had no try. A duel is not theirs.
    fn is_untried_by_its_starter(&self) -> bool {
        self.is_rated() && self.rules().opponent.is_none() && self.tries_used(Team::Channel) == 0
    }

    fn is_past_cap(&self, end: &EndContext) -> bool {
        match self.win() {
            Some(win) => end.past_cap.contains(&win.player),
            None => !end.past_cap.is_empty() && end.past_cap == self.players(end.racers),
        }
    }

    /// The players to whom the cap applies in this game. `racers` are all those of a race.
    pub fn players_under_the_cap(&self, racers: &[Racer]) -> Vec<PlayerId> {
        let players = self.players(racers);
        if self.rules().setter().is_none() || players.len() >= GUESSERS_BEYOND_THE_CAP {
            return Vec::new();
        }
        players
    }
}

/// Whether a player has reached the cap, given how many guessers there were in each of the setter's
/// games that they have won today.
pub fn is_cap_reached(guessers_in_each_win: &[usize]) -> bool {
    let is_capped = |guessers: &&usize| **guessers < GUESSERS_BEYOND_THE_CAP;
    guessers_in_each_win.iter().filter(is_capped).count() >= WINS_PER_SETTER_PER_DAY
}
