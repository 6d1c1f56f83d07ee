//! The rules, as plain values. Time, randomness and the word lists are always arguments.
//!
//! To add a kind of game, give its rules a folder here, and a variant in [`Kind`] and [`Puzzle`].
//! The compiler then lists what needs a rule, a column or a board, which leads to new variants of
//! `Attempt`, `Feedback`, `SavedInput`, `Answer`, `Review` and `Reasoning`. Modes, stops, replays
//! and the overall standings come for free. The compiler does not find the rest:
//!
//! - a migration for its columns, which also widens the checks on `games.kind` and `results.kind`;
//! - its commands, and its variant of `LeaderboardSubject` for a leaderboard of its own;
//! - a case in each `$kind` and `$subject` message of the language files;
//! - its rounds in a match: a variant of `Games`, its points and its pages;
//! - its four columns at the end of `standings.csv`;
//! - what a bare guess means in the console.

mod calendar;
pub mod daily;
pub mod daily_post;
pub mod daily_standings;
mod foul;
mod kind;
pub mod matches;
pub mod play;
pub mod prices;
pub mod review;
mod secret;
pub mod standings;
#[cfg(test)]
pub mod tests;
pub mod themes;
pub mod typed_text;
pub mod words;

pub use calendar::{Calendar, TimeOfDay};
pub use foul::{Foul, LetterFoul, SetupFoul};
pub use kind::Kind;
pub use play::{
    judge::MoveContext,
    moves::{Attempt, Feedback, LegalMove, Move, with_try_numbers},
    puzzle::{Answer, Guess, Puzzle},
    rules::{Home, MOST_TRIES, Mode, Outcome, Rules, Seat, Team},
    settings::{COOLDOWNS, SecretPolicy, Settings},
    setup::{Draw, Rematch, Setup, StartContext},
    state::{Game, RACERS_SHOWN, RaceSummary, Racer},
    stop::{Disclosure, Stopper},
};
pub use prices::lot::PriceRange;
pub use secret::{Secret, SecretSource};
pub use themes::{
    deck::CatalogueLot,
    theme::{BuiltInTheme, Theme, ThemeFoul},
};
pub use words::{
    lists::{CommonWord, Lexicon, ThemeWord, WordList, WordLists},
    revealed::RevealedWord,
};

// Former paths and names, for the callers that still use them.
pub use play::{member_secret, stop::IDLE_LIMIT as IDLE};
pub use prices::{lot as price, money, money as number};
pub use standings::leaderboard as ranking;
pub use typed_text as label;
pub use words::anagram;
pub mod cap {
    pub use crate::game::standings::worth::{is_cap_reached as is_reached, *};
}
pub mod chat_guess {
    pub use crate::game::play::judge::kind_of_chat_guess as kind_of;
}
pub mod deck {
    pub use crate::game::themes::deck::{DeckCard as Card, *};
}
pub mod leaderboard {
    pub use crate::game::standings::leaderboard::{LeaderboardSubject as Subject, *};
}
pub mod pack {
    pub use crate::game::themes::{
        pack::{PlainCard as Reading, SkippedLine as Skipped, *},
        theme::*,
    };
}
pub mod phrase {
    pub use crate::game::words::word::{Layout, PHRASE_LENGTHS as LENGTHS};
}
pub mod real_lot {
    pub use crate::game::prices::lot::{PriceOrigin as Origin, *};
}
pub mod record {
    pub use crate::game::standings::totals::{PlayerRecord as Record, *};
}
pub mod saved {
    pub use crate::game::play::{
        puzzle::*,
        state::{GameHeader as Header, GameHistory as History},
    };
}
pub mod scores {
    pub use crate::game::standings::worth::{EndContext as Circumstances, *};
}
pub mod simulation {
    pub use crate::game::prices::simulation::{SimulationPlan as Plan, StrategyResult as Trial, *};
}
pub mod theory {
    pub use crate::game::prices::simulation::{TriesSummary as Summary, *};
}
pub mod word {
    pub use crate::game::words::word::{SpelledWord as Spelled, *};
}
