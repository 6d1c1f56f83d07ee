//! What a leaderboard covers, and how its players are ranked.

use std::{cmp::Ordering, ops::Range};

use jiff::{Timestamp, ToSpan};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::totals::Tally;
use crate::game::{calendar::Calendar, kind::Kind, play::state::Game};
use crate::ids::PlayerId;

/// The wins needed to be ranked by tries.
pub const RATED_WINS: u32 = 5;

/// One page of one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardQuery {
    /// What is ranked, or `None` for the games of every kind together.
    pub subject: Option<LeaderboardSubject>,
    /// The time that is covered.
    pub period: Period,
    /// A past season to show instead of the current one.
    pub season: Option<u32>,
    /// The order of the players.
    pub sort: Sort,
    /// The channels whose games are counted.
    pub scope: Scope,
    /// The page, from 0.
    pub page: usize,
}

impl LeaderboardQuery {
    /// What stands for no subject, in buttons and in the language files.
    pub const EVERY_KIND: &str = "both";

    /// The first page of each leaderboard that has a podium: the games', the daily puzzle's and the matches'.
    /// With no season, they are those of the current one.
    pub fn all_of_season(season: Option<u32>) -> [Self; 3] {
        [
            None,
            Some(LeaderboardSubject::Daily),
            Some(LeaderboardSubject::Match),
        ]
        .map(|subject| Self {
            subject,
            period: Period::Season,
            season,
            sort: Sort::Wins,
            scope: Scope::Server,
            page: 0,
        })
    }

    /// The name of what is ranked, as buttons and the language files have it.
    pub fn subject_name(&self) -> &'static str {
        self.subject.map_or(Self::EVERY_KIND, Into::into)
    }

    /// The season that the leaderboard is limited to, if its period is a season.
    pub fn shown_season(&self, current: u32) -> Option<u32> {
        (self.period == Period::Season).then(|| self.season.unwrap_or(current))
    }

    /// The kinds of game that the leaderboard covers. The daily's and the matches' have none.
    pub fn kinds(&self) -> Vec<Kind> {
        match self.subject {
            Some(subject) => Vec::from_iter(subject.kind()),
            None => Kind::VARIANTS.to_vec(),
        }
    }

    /// Whether the leaderboard is limited to one channel. The daily puzzle is played in none, so
    /// its leaderboard never is.
    pub fn is_for_one_channel(&self) -> bool {
        self.scope == Scope::Channel && self.subject != Some(LeaderboardSubject::Daily)
    }
}

/// What a leaderboard may be narrowed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum LeaderboardSubject {
    /// The anagrams played in channels.
    Anagram,
    /// The price games.
    Prix,
    /// The daily puzzle.
    Daily,
    /// Matches.
    Match,
}

impl LeaderboardSubject {
    /// The kind of game that is ranked, or `None` for the daily puzzle and for matches.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Anagram => Some(Kind::Anagram),
            Self::Prix => Some(Kind::Prix),
            Self::Daily | Self::Match => None,
        }
    }
}

/// The time that a leaderboard covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Period {
    /// Since midnight.
    Today,
    /// Since Monday.
    Week,
    /// Since the first of the month.
    Month,
    /// One season of a server.
    #[default]
    Season,
    /// All time.
    All,
}

impl Period {
    /// When the period began by the calendar. A season begins when a moderator says, so it has no
    /// such time.
    pub fn start(self, calendar: &Calendar, now: Timestamp) -> Timestamp {
        let today = calendar.day_of(now);
        let first_day = match self {
            Self::Today => today,
            Self::Week => today.saturating_sub(today.weekday().to_monday_zero_offset().days()),
            Self::Month => today.first_of_month(),
            Self::Season | Self::All => return Timestamp::MIN,
        };
        calendar.start_of(first_day)
    }
}

/// The order of a leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Sort {
    /// Most wins first.
    #[default]
    Wins,
    /// Fewest tries per win first.
    Tries,
}

/// The channels that a leaderboard covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Scope {
    /// Every channel of the server.
    #[default]
    Server,
    /// The channel where the leaderboard is asked for.
    Channel,
}

/// A player's line on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Standing {
    /// Our own id for the player.
    pub player: PlayerId,
    /// The player's display name.
    pub name: String,
    /// The player's totals in each kind of game, in the order of [`Kind`]'s variants.
    pub tallies: [Tally; Kind::COUNT],
}

impl Standing {
    /// The player's totals in one kind of game.
    pub fn tally(&self, kind: Kind) -> Tally {
        self.tallies[kind as usize]
    }

    /// The player's totals over every kind of game.
    pub fn total(&self) -> Tally {
        self.tallies.into_iter().fold(Tally::default(), Tally::plus)
    }
}

/// Ranks those who have a win by their wins, then by fewer tries in those wins.
pub fn by_wins(mut standings: Vec<Standing>) -> Ranking<Standing> {
    standings.retain(|standing| standing.total().wins > 0);
    rank(standings, |a, b| {
        let (a, b) = (a.total(), b.total());
        let more_wins = b.wins.cmp(&a.wins);
        more_wins.then(a.winning_tries.cmp(&b.winning_tries))
    })
}

/// Ranks those with enough wins in one game by all their tries per win. Each game is ranked apart,
/// since a word takes far fewer tries than a price.
pub fn by_tries(standings: &[Standing], kind: Kind) -> Ranking<Standing> {
    let has_enough_wins = |standing: &&Standing| standing.tally(kind).wins >= RATED_WINS;
    let qualified = standings.iter().filter(has_enough_wins).cloned();
    rank(qualified.collect(), |a, b| {
        let (a, b) = (a.tally(kind), b.tally(kind));
        // The ratios are cross-multiplied, so that equal ones tie exactly.
        let a_cost = u64::from(a.all_tries) * u64::from(b.wins);
        let b_cost = u64::from(b.all_tries) * u64::from(a.wins);
        a_cost.cmp(&b_cost)
    })
}

/// Adds a live game to its player's totals as a loss, if it is abandoned and its last guess was made
/// in a period.
pub fn charge_abandoned(
    standings: &mut [Standing],
    game: &Game,
    period: &Range<Timestamp>,
    now: Timestamp,
) {
    if period.contains(&game.last_activity())
        && let Some(score) = game.abandoned_score(now)
        && let Some(standing) = standings.iter_mut().find(|it| it.player == score.player)
    {
        standing.tallies[game.kind() as usize].add_game(false, score.tries);
    }
}

/// Lines in order, each with its rank. Ties share a rank.
pub type Ranking<T> = Vec<(usize, T)>;

pub fn rank<T>(mut lines: Vec<T>, order: impl Fn(&T, &T) -> Ordering) -> Ranking<T> {
    lines.sort_by(&order);
    let mut ranking: Ranking<T> = Vec::with_capacity(lines.len());
    for line in lines {
        let rank = match ranking.last() {
            Some((rank, above)) if order(above, &line).is_eq() => *rank,
            _ => ranking.len() + 1,
        };
        ranking.push((rank, line));
    }
    ranking
}
