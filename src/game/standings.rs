//! What a finished game is worth, and how players are ranked.

use std::{cmp::Ordering, collections::BTreeMap};

use jiff::Timestamp;

use super::{Game, Kind, Outcome, Puzzle, judge::IDLE_DRAWN, price::DEFAULT_UPTO};
use crate::ids::PlayerId;

/// The shortest drawn word that counts, and the shortest word that is ranked by tries.
const STANDARD_LENGTH: usize = 5;
/// How many of one setter's games count for one winner in a day.
pub const WINS_PER_SETTER_PER_DAY: u32 = 3;
/// The wins needed to be ranked by tries.
pub const RATED_WINS: u32 = 5;

/// One participant's part in a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Who.
    pub player: PlayerId,
    /// Whether they found it.
    pub won: bool,
    /// Their team's tries.
    pub tries: u32,
    /// Whether those tries were theirs alone.
    pub own: bool,
    /// Whether the ranking by tries reads this game.
    pub rated: bool,
}

impl Game {
    /// Whether the bot drew something too easy to count.
    pub fn is_practice(&self) -> bool {
        !self.rules.is_set
            && match &self.rules.puzzle {
                Puzzle::Anagram(anagram) => anagram.shuffled.len() < STANDARD_LENGTH,
                Puzzle::Prix(lot) => lot.upto < DEFAULT_UPTO,
            }
    }

    /// Who found it.
    pub fn winner(&self) -> Option<PlayerId> {
        match self.outcome()? {
            Outcome::Won { by, .. } => Some(by),
            Outcome::Lost | Outcome::Stopped(_) => None,
        }
    }

    /// A score for everyone who spent a try.
    pub fn scores(&self) -> Vec<Score> {
        let players = self.players();
        let own = self.is_race() || players.len() == 1;
        let is_standard = match &self.rules.puzzle {
            Puzzle::Anagram(anagram) => anagram.shuffled.len() >= STANDARD_LENGTH,
            Puzzle::Prix(lot) => lot.upto == DEFAULT_UPTO,
        };
        let winner = self.winner();
        let score = |player| {
            let tries = self.tries_used(Some(player));
            Score {
                player,
                won: winner == Some(player),
                tries,
                own,
                rated: own && is_standard,
            }
        };
        players.into_iter().map(score).collect()
    }

    /// The scores of those who have given up on a live game: out of tries, or idle for long enough
    /// that anyone could stop a drawn one. Nothing ends an idle game, so without these, walking
    /// away would be free.
    fn abandoned_scores(&self, now: Timestamp) -> impl Iterator<Item = (Score, Timestamp)> {
        self.scores().into_iter().filter_map(move |score| {
            let last = self.team_moves(Some(score.player)).next_back()?.at;
            (self.tries_left(Some(score.player)) == Some(0) || now >= last + IDLE_DRAWN)
                .then_some((score, last))
        })
    }
}

/// A player's totals in one kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games with at least one try of theirs.
    pub played: u32,
    /// Games won.
    pub wins: u32,
    /// The tries of the games won.
    pub winning_tries: u32,
    /// The tries of all the games.
    pub all_tries: u32,
    /// The fewest tries in a win.
    pub best: Option<u32>,
}

impl Tally {
    /// Mean tries per game won.
    pub fn average(&self) -> Option<f64> {
        (self.wins > 0).then(|| f64::from(self.winning_tries) / f64::from(self.wins))
    }

    /// All the tries spent, per win.
    pub fn cost(&self) -> Option<f64> {
        (self.wins > 0).then(|| f64::from(self.all_tries) / f64::from(self.wins))
    }
}

/// A player's line on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Who.
    pub player: PlayerId,
    /// Their display name.
    pub name: String,
    /// Their totals in each game, in the order of [`Kind::ALL`].
    pub tallies: [Tally; Kind::ALL.len()],
}

impl Standing {
    /// Their totals over both games.
    pub fn total(&self) -> Tally {
        self.tallies
            .iter()
            .fold(Tally::default(), |sum, tally| Tally {
                played: sum.played + tally.played,
                wins: sum.wins + tally.wins,
                winning_tries: sum.winning_tries + tally.winning_tries,
                all_tries: sum.all_tries + tally.all_tries,
                best: sum.best.into_iter().chain(tally.best).min(),
            })
    }
}

/// A player's line on the daily leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyStanding {
    /// Who.
    pub player: PlayerId,
    /// Their display name.
    pub name: String,
    /// Words found.
    pub solved: u32,
    /// Tries spent.
    pub tries: u32,
    /// Whole seconds spent.
    pub seconds: i64,
    /// Their streak today.
    pub streak: u32,
}

/// Lines in order, each with its rank. Ties share a rank.
pub type Ranking<T> = Vec<(usize, T)>;

/// Ranks by wins, then by fewer tries in those wins.
pub fn by_wins(standings: Vec<Standing>) -> Ranking<Standing> {
    rank(standings, |a, b| {
        let (a, b) = (a.total(), b.total());
        b.wins
            .cmp(&a.wins)
            .then(a.winning_tries.cmp(&b.winning_tries))
    })
}

/// Adds to each player's totals the rated tries that they have abandoned in live games since a
/// time.
pub fn charge_abandoned<'a>(
    standings: &mut [Standing],
    live: impl Iterator<Item = &'a Game>,
    since: Timestamp,
    now: Timestamp,
) {
    for game in live.filter(|game| !game.is_practice()) {
        for (score, _) in game
            .abandoned_scores(now)
            .filter(|(score, at)| score.rated && *at >= since)
        {
            if let Some(standing) = standings
                .iter_mut()
                .find(|standing| standing.player == score.player)
            {
                let tally = &mut standing.tallies[game.kind() as usize];
                tally.played += 1;
                tally.all_tries += score.tries;
            }
        }
    }
}

/// Ranks those with enough wins by all their tries per win.
pub fn by_tries(mut standings: Vec<Standing>) -> Ranking<Standing> {
    standings.retain(|standing| standing.total().wins >= RATED_WINS);
    rank(standings, |a, b| {
        let (a, b) = (a.total(), b.total());
        // Cross-multiplied, so that equal ratios tie exactly.
        (u64::from(a.all_tries) * u64::from(b.wins))
            .cmp(&(u64::from(b.all_tries) * u64::from(a.wins)))
    })
}

/// Ranks by words solved, then fewer tries, then less time.
pub fn by_words(standings: Vec<DailyStanding>) -> Ranking<DailyStanding> {
    rank(standings, |a, b| {
        b.solved
            .cmp(&a.solved)
            .then((a.tries, a.seconds).cmp(&(b.tries, b.seconds)))
    })
}

fn rank<T>(mut lines: Vec<T>, order: impl Fn(&T, &T) -> Ordering) -> Ranking<T> {
    lines.sort_by(&order);
    let mut ranking: Ranking<T> = Vec::with_capacity(lines.len());
    for line in lines {
        let tie = ranking
            .last()
            .filter(|(_, above)| order(above, &line).is_eq());
        ranking.push((tie.map_or(ranking.len() + 1, |(rank, _)| *rank), line));
    }
    ranking
}

/// One member's history in one kind of game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Their totals in the games that count.
    pub tally: Tally,
    /// How many wins took each number of tries.
    pub wins_by_tries: BTreeMap<u32, u32>,
    /// Their current run of wins.
    pub streak: u32,
    /// Their longest run of wins.
    pub best_streak: u32,
    /// Games played that do not count.
    pub uncounted: u32,
    /// Secrets of theirs that were guessed at.
    pub set: u32,
    /// Those that nobody found.
    pub held: u32,
}

impl Record {
    /// Adds the next game in order of time. Helping in a shared game breaks no streak.
    pub fn add(&mut self, won: bool, tries: u32, own: bool) {
        let tally = &mut self.tally;
        tally.played += 1;
        tally.all_tries += tries;
        if won {
            tally.wins += 1;
            tally.winning_tries += tries;
            tally.best = Some(tally.best.map_or(tries, |best| best.min(tries)));
            *self.wins_by_tries.entry(tries).or_default() += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else if own {
            self.streak = 0;
        }
    }
}

/// One member's history in the daily puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord {
    /// Puzzles finished, one a day at most.
    pub played: u32,
    /// Words found in them.
    pub solved: u32,
    /// Their streak today.
    pub streak: u32,
    /// Their longest streak.
    pub best_streak: u32,
}
