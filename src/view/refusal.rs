//! Every way of saying no. A refusal is private, names its cause, and has changed nothing.

use jiff::Timestamp;

use super::{
    Localizer,
    board::{self, Audience},
    escape, relative, verdict,
};
use crate::{
    chat::{Action, Field, Message, Tone},
    game::{
        Foul, Game, Kind, MOST_TRIES,
        anagram::Lexicon,
        price::{NumberError, TRIES},
        word::{LENGTHS, WordError},
    },
    ids::PlayerId,
    text::tr,
};

/// Why a request is turned down.
#[derive(Debug)]
pub enum Refusal {
    /// The rules refuse this move in this game.
    Foul(Foul, Box<Game>),
    /// No game of this kind has been played here.
    NeverPlayed(Kind),
    /// None is live, and this was the last.
    NoneLive(Box<Game>),
    /// This game is live, so no other can start. The member is this player.
    AlreadyLive(Box<Game>, Option<PlayerId>),
    /// A button's game is not here.
    GameGone,
    /// The bot does not know this command, button or form.
    Unknown,
    /// An option is missing or outside what its command takes.
    BadOption(&'static str),
    /// Some text is not a word.
    Word(WordError),
    /// Some text is not a price.
    Number(NumberError),
    /// A secret price is not between 1 and this.
    PriceOutOfRange(u32),
    /// Some text is not a number of tries.
    BadTries,
    /// A field is longer than its form allows.
    TooLong,
    /// The clue or the item's name holds the secret.
    NoteTells(Kind),
    /// The kept word has expired or been used.
    NoDraft,
    /// The opponent is the starter.
    SelfOpponent,
    /// An opponent was named for a race.
    OpponentInRace,
    /// The opponent is excluded here.
    ExcludedOpponent,
    /// This needs a second member, and the DM has none.
    NobodyElseHere,
    /// Only the players of this duel may go on with it, and after a secret only its opponent.
    NotYourTurn(Box<Game>),
    /// The letters have no other order to show.
    NoOtherOrder,
    /// Moderators have turned secrets off.
    SecretsOff,
    /// Moderators allow dictionary words only.
    NotInDictionary,
    /// Moderators allow no clue or item.
    NotesOff,
    /// The member is excluded here.
    Excluded,
    /// The member erased their data during this game.
    LeftGame,
    /// This daily puzzle's day is over.
    DayOver(Lexicon),
    /// A guess for the daily puzzle came as a command.
    DailyByButton(Lexicon),
    /// A button of a daily word that is finished.
    DailyWordOver,
    /// The member opened today's puzzle, then erased their data. The next comes then.
    DailySpent(Timestamp),
    /// A daily review cannot be shared until then.
    DailyStillSecret(Timestamp),
    /// No game of this kind has finished here.
    NothingToReview,
    /// The answer is still secret, or was withheld.
    AnswerHidden,
    /// The reader made no guess to review.
    NoGuesses,
    /// In a DM, only one's own statistics.
    OthersStatsInDm,
    /// The member whose statistics would be shared has not played here.
    NothingToShare,
    /// This works in servers only.
    ServersOnly,
    /// This needs Manage Server or Manage Messages.
    NotAModerator,
    /// This needs Manage Server.
    NotAManager,
    /// The confirmation is someone else's, or from elsewhere.
    NotYourConfirmation,
    /// The confirmation is too old, or already acted on.
    StaleConfirmation,
    /// The simulation is past its budget, which allows this many games.
    OverBudget(u32),
    /// Too much heavy work is waiting.
    Crowded,
    /// The member named is a bot.
    BotsDoNotPlay,
    /// The member is sending too fast.
    SlowDown,
}

impl Refusal {
    /// The private message for it.
    pub fn message(&self, localizer: Localizer) -> Message {
        let message = Message::private(self.text(localizer));
        match self {
            Self::AlreadyLive(game, player) => {
                board::under(message, localizer, game, Audience::Member(*player))
            }
            // Where the app is not installed, a button is the only way to start.
            Self::NoneLive(game) | Self::Foul(Foul::Over, game) => message
                .buttons([localizer.button(Tone::Active, "button-again", Action::Again(game.id))]),
            Self::DayOver(lexicon) | Self::DailyByButton(lexicon) => message
                .buttons([localizer.button(Tone::Active, "button-daily", Action::Daily(*lexicon))]),
            _ => message,
        }
    }

    fn text(&self, localizer: Localizer) -> String {
        let how_to_start = |kind| {
            tr!(
                localizer,
                "how-to-start",
                start = localizer.command(kind, "start"),
                set = localizer.command(kind, "set")
            )
        };
        match self {
            Self::Foul(foul, game) => foul_text(localizer, *foul, game),
            Self::NeverPlayed(kind) => {
                format!("{}\n{}", tr!(localizer, "none-live"), how_to_start(*kind))
            }
            Self::NoneLive(game) => {
                format!(
                    "{} {}\n{}",
                    tr!(localizer, "none-live"),
                    verdict::how_it_ended(localizer, game),
                    how_to_start(game.kind())
                )
            }
            Self::AlreadyLive(..) => tr!(localizer, "already-live"),
            Self::GameGone => tr!(localizer, "game-gone"),
            Self::Unknown => tr!(
                localizer,
                "unknown-request",
                help = localizer.links.mention("help")
            ),
            Self::BadOption(name) => tr!(localizer, "bad-option", name = *name),
            Self::Word(WordError::SeveralWords) => tr!(localizer, "word-several"),
            Self::Word(WordError::NotALetter(character)) => {
                tr!(
                    localizer,
                    "word-not-a-letter",
                    character = escape::text(&character.to_string())
                )
            }
            Self::Word(WordError::Length(length)) => {
                tr!(
                    localizer,
                    "word-length",
                    count = *length,
                    least = *LENGTHS.start(),
                    most = *LENGTHS.end()
                )
            }
            Self::Word(WordError::AllTheSame) => tr!(localizer, "word-all-the-same"),
            Self::Number(NumberError::NotANumber) => tr!(localizer, "price-not-a-number"),
            Self::Number(NumberError::Fraction) => tr!(localizer, "price-fraction"),
            Self::PriceOutOfRange(upto) => tr!(localizer, "price-out-of-range", upto = *upto),
            Self::BadTries => tr!(localizer, "bad-tries", most = *TRIES.end()),
            Self::TooLong => tr!(localizer, "too-long", most = Field::MAX_LENGTH),
            Self::NoteTells(kind) => tr!(localizer, "note-tells", kind = kind.name()),
            Self::NoDraft => tr!(
                localizer,
                "no-draft",
                set = localizer.command(Kind::Anagram, "set")
            ),
            Self::BotsDoNotPlay => tr!(localizer, "bots-do-not-play"),
            Self::SelfOpponent => tr!(localizer, "opponent-self"),
            Self::OpponentInRace => tr!(localizer, "opponent-in-race"),
            Self::ExcludedOpponent => tr!(localizer, "opponent-excluded"),
            Self::NobodyElseHere => tr!(localizer, "nobody-else-here"),
            Self::NotYourTurn(game) => {
                let turn = match game.rules.is_set {
                    true => tr!(
                        localizer,
                        "duel-next-setter",
                        name = opponent(localizer, game)
                    ),
                    false => tr!(localizer, "duel-not-yours"),
                };
                format!("{turn}\n{}", how_to_start(game.kind()))
            }
            Self::NoOtherOrder => tr!(localizer, "no-other-order"),
            Self::SecretsOff => tr!(localizer, "secrets-off"),
            Self::NotInDictionary => tr!(localizer, "secrets-dictionary"),
            Self::NotesOff => tr!(localizer, "secrets-no-note"),
            Self::Excluded => tr!(localizer, "excluded"),
            Self::LeftGame => tr!(localizer, "left-game"),
            Self::DayOver(_) => tr!(localizer, "daily-over"),
            Self::DailyByButton(_) => tr!(localizer, "daily-by-button"),
            Self::DailyWordOver => tr!(
                localizer,
                "daily-word-over",
                daily = localizer.links.mention("daily")
            ),
            Self::DailySpent(next) => tr!(localizer, "daily-spent", next = relative(*next)),
            Self::DailyStillSecret(end) => {
                tr!(localizer, "daily-still-secret", end = relative(*end))
            }
            Self::NothingToReview => tr!(localizer, "review-none"),
            Self::AnswerHidden => tr!(localizer, "review-hidden"),
            Self::NoGuesses => tr!(localizer, "review-no-guesses"),
            Self::OthersStatsInDm => tr!(localizer, "stats-own-only"),
            Self::NothingToShare => tr!(localizer, "stats-nothing-to-share"),
            Self::ServersOnly => tr!(localizer, "servers-only"),
            Self::NotAModerator => tr!(localizer, "not-a-moderator"),
            Self::NotAManager => tr!(localizer, "not-a-manager"),
            Self::NotYourConfirmation => tr!(localizer, "confirmation-not-yours"),
            Self::StaleConfirmation => tr!(localizer, "confirmation-stale"),
            Self::OverBudget(games) => tr!(localizer, "over-budget", games = *games),
            Self::Crowded => tr!(localizer, "crowded"),
            Self::SlowDown => tr!(localizer, "slow-down"),
        }
    }
}

fn foul_text(localizer: Localizer, foul: Foul, game: &Game) -> String {
    let kind = game.kind().name();
    match foul {
        Foul::Over => format!(
            "{} {}",
            tr!(localizer, "game-over"),
            verdict::how_it_ended(localizer, game)
        ),
        Foul::OtherGame => Refusal::Unknown.text(localizer),
        Foul::OwnSecret => tr!(localizer, "foul-own-secret", kind = kind),
        Foul::NotTheOpponent => tr!(
            localizer,
            "foul-not-the-opponent",
            name = opponent(localizer, game)
        ),
        Foul::OutOfTries => tr!(localizer, "racer-out"),
        Foul::Endless => tr!(localizer, "foul-endless", most = MOST_TRIES),
        Foul::ForeignLetter(letter) => {
            tr!(
                localizer,
                "foul-foreign-letter",
                letter = letter.to_string()
            )
        }
        Foul::LetterOverused { letter, available } => {
            tr!(
                localizer,
                "foul-letter-overused",
                letter = letter.to_string(),
                count = available
            )
        }
        Foul::WrongLength { expected, given } => tr!(
            localizer,
            "foul-wrong-length",
            expected = expected,
            given = given
        ),
        Foul::Repeat => tr!(localizer, "foul-repeat", kind = kind),
        Foul::OutOfRange { upto } => Refusal::PriceOutOfRange(upto).text(localizer),
        Foul::JustRuledOut(span) => tr!(
            localizer,
            "foul-just-ruled-out",
            range = board::range(localizer, span)
        ),
        Foul::TooSoon { seconds } => tr!(localizer, "foul-too-soon", seconds = seconds),
        Foul::HintTaken => tr!(localizer, "foul-hint-taken"),
        Foul::HintOnLastTry => tr!(localizer, "foul-hint-last-try"),
        Foul::HintWouldSolve => tr!(localizer, "foul-hint-would-solve"),
        Foul::NotYoursToStop { until } => {
            tr!(localizer, "foul-not-yours-to-stop", until = relative(until))
        }
    }
}

fn opponent(localizer: Localizer, game: &Game) -> String {
    game.rules
        .opponent
        .map(|opponent| localizer.player(game, opponent.player))
        .unwrap_or_default()
}
