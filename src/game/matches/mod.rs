//! Matches: timed rounds of words and lots, in which everyone can score.

mod field;
mod foul;
mod lobby;
mod points;
mod round;
mod schedule;
mod settings;
pub mod standings;
mod state;
mod tries;

pub use field::{Effort, Entry, Field};
pub use foul::MatchFoul;
pub use lobby::OPEN_START;
pub use points::{Award, BONUSES, CLOSE_ENOUGH, POINTS, word_points};
pub use round::{Bringer, Round, RoundEnd, RoundOutcome, RoundSecret};
pub use schedule::Step;
pub use settings::{DEFAULT_ROUNDS, DEFAULT_SECONDS, Games, MatchSettings, ROUNDS, SECONDS};
pub use state::{Awaited, Ending, Host, Match, MatchHeader, Phase, Progress, Shown};
pub use tries::{MOST_ESTIMATE, TRIES, Tries, read_estimate};
