//! Matches: timed rounds of words and lots, in which everyone can score.

mod foul;
mod hosting;
mod lobby;
pub mod results;
mod round;
mod schedule;
mod settings;
pub mod standings;
mod state;
mod tally;
pub mod teams;
mod tries;

pub use foul::MatchFoul;
pub use hosting::Host;
pub use round::{Bringer, Effort, Entry, Round, RoundEnd, RoundField, RoundOutcome, RoundSecret};
pub use schedule::{Attendance, Step};
pub use settings::{
    DEFAULT_ROUNDS, DEFAULT_SECONDS, Games, MatchSettings, MatchTeam, ROUNDS, SECONDS, TEAM_COUNTS,
};
pub use standings::{Award, BONUSES, CLOSE_ENOUGH, POINTS, word_points};
pub use state::{AwaitedPage, Ending, Match, MatchHeader, Night, Phase, Progress, ShownPage};
pub use tally::{OwnScore, RunningTally};
pub use tries::{MOST_ESTIMATE, OwnAnswers, TRIES, Tries, read_estimate};
