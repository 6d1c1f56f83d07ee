//! Every way of saying no. A refusal is private, names its cause, and has changed nothing.

use jiff::Timestamp;

use super::{
    Voice,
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
    pub fn message(&self, voice: Voice) -> Message {
        let message = Message::private(self.text(voice));
        match self {
            Self::AlreadyLive(game, player) => {
                board::under(message, voice, game, Audience::Member(*player))
            }
            // Where the app is not installed, a button is the only way to start.
            Self::NoneLive(game) | Self::Foul(Foul::Over, game) => message.buttons([voice.button(
                Tone::Active,
                "button-again",
                Action::Again(game.id),
            )]),
            Self::DayOver(lexicon) | Self::DailyByButton(lexicon) => message
                .buttons([voice.button(Tone::Active, "button-daily", Action::Daily(*lexicon))]),
            _ => message,
        }
    }

    fn text(&self, voice: Voice) -> String {
        let how_to_start = |kind| {
            tr!(
                voice,
                "how-to-start",
                start = voice.command(kind, "start"),
                set = voice.command(kind, "set")
            )
        };
        match self {
            Self::Foul(foul, game) => foul_text(voice, *foul, game),
            Self::NeverPlayed(kind) => {
                format!("{}\n{}", tr!(voice, "none-live"), how_to_start(*kind))
            }
            Self::NoneLive(game) => {
                format!(
                    "{} {}\n{}",
                    tr!(voice, "none-live"),
                    verdict::how_it_ended(voice, game),
                    how_to_start(game.kind())
                )
            }
            Self::AlreadyLive(..) => tr!(voice, "already-live"),
            Self::GameGone => tr!(voice, "game-gone"),
            Self::Unknown => tr!(voice, "unknown-request", help = voice.links.mention("help")),
            Self::BadOption(name) => tr!(voice, "bad-option", name = *name),
            Self::Word(WordError::SeveralWords) => tr!(voice, "word-several"),
            Self::Word(WordError::NotALetter(character)) => {
                tr!(
                    voice,
                    "word-not-a-letter",
                    character = escape::text(&character.to_string())
                )
            }
            Self::Word(WordError::Length(length)) => {
                tr!(
                    voice,
                    "word-length",
                    count = *length,
                    least = *LENGTHS.start(),
                    most = *LENGTHS.end()
                )
            }
            Self::Word(WordError::AllTheSame) => tr!(voice, "word-all-the-same"),
            Self::Number(NumberError::NotANumber) => tr!(voice, "price-not-a-number"),
            Self::Number(NumberError::Fraction) => tr!(voice, "price-fraction"),
            Self::PriceOutOfRange(upto) => tr!(voice, "price-out-of-range", upto = *upto),
            Self::BadTries => tr!(voice, "bad-tries", most = *TRIES.end()),
            Self::TooLong => tr!(voice, "too-long", most = Field::MAX_LENGTH),
            Self::NoteTells(kind) => tr!(voice, "note-tells", kind = kind.name()),
            Self::NoDraft => tr!(voice, "no-draft", set = voice.command(Kind::Anagram, "set")),
            Self::BotsDoNotPlay => tr!(voice, "bots-do-not-play"),
            Self::SelfOpponent => tr!(voice, "opponent-self"),
            Self::OpponentInRace => tr!(voice, "opponent-in-race"),
            Self::ExcludedOpponent => tr!(voice, "opponent-excluded"),
            Self::NobodyElseHere => tr!(voice, "nobody-else-here"),
            Self::NotYourTurn(game) => {
                let turn = match game.rules.is_set {
                    true => tr!(voice, "duel-next-setter", name = opponent(voice, game)),
                    false => tr!(voice, "duel-not-yours"),
                };
                format!("{turn}\n{}", how_to_start(game.kind()))
            }
            Self::NoOtherOrder => tr!(voice, "no-other-order"),
            Self::SecretsOff => tr!(voice, "secrets-off"),
            Self::NotInDictionary => tr!(voice, "secrets-dictionary"),
            Self::NotesOff => tr!(voice, "secrets-no-note"),
            Self::Excluded => tr!(voice, "excluded"),
            Self::LeftGame => tr!(voice, "left-game"),
            Self::DayOver(_) => tr!(voice, "daily-over"),
            Self::DailyByButton(_) => tr!(voice, "daily-by-button"),
            Self::DailyWordOver => tr!(
                voice,
                "daily-word-over",
                daily = voice.links.mention("daily")
            ),
            Self::DailySpent(next) => tr!(voice, "daily-spent", next = relative(*next)),
            Self::DailyStillSecret(end) => tr!(voice, "daily-still-secret", end = relative(*end)),
            Self::NothingToReview => tr!(voice, "review-none"),
            Self::AnswerHidden => tr!(voice, "review-hidden"),
            Self::NoGuesses => tr!(voice, "review-no-guesses"),
            Self::OthersStatsInDm => tr!(voice, "stats-own-only"),
            Self::NothingToShare => tr!(voice, "stats-nothing-to-share"),
            Self::ServersOnly => tr!(voice, "servers-only"),
            Self::NotAModerator => tr!(voice, "not-a-moderator"),
            Self::NotAManager => tr!(voice, "not-a-manager"),
            Self::NotYourConfirmation => tr!(voice, "confirmation-not-yours"),
            Self::StaleConfirmation => tr!(voice, "confirmation-stale"),
            Self::OverBudget(games) => tr!(voice, "over-budget", games = *games),
            Self::Crowded => tr!(voice, "crowded"),
            Self::SlowDown => tr!(voice, "slow-down"),
        }
    }
}

fn foul_text(voice: Voice, foul: Foul, game: &Game) -> String {
    let kind = game.kind().name();
    match foul {
        Foul::Over => format!(
            "{} {}",
            tr!(voice, "game-over"),
            verdict::how_it_ended(voice, game)
        ),
        Foul::OtherGame => Refusal::Unknown.text(voice),
        Foul::OwnSecret => tr!(voice, "foul-own-secret", kind = kind),
        Foul::NotTheOpponent => tr!(voice, "foul-not-the-opponent", name = opponent(voice, game)),
        Foul::OutOfTries => tr!(voice, "racer-out"),
        Foul::Endless => tr!(voice, "foul-endless", most = MOST_TRIES),
        Foul::ForeignLetter(letter) => {
            tr!(voice, "foul-foreign-letter", letter = letter.to_string())
        }
        Foul::LetterOverused { letter, available } => {
            tr!(
                voice,
                "foul-letter-overused",
                letter = letter.to_string(),
                count = available
            )
        }
        Foul::WrongLength { expected, given } => tr!(
            voice,
            "foul-wrong-length",
            expected = expected,
            given = given
        ),
        Foul::Repeat => tr!(voice, "foul-repeat", kind = kind),
        Foul::OutOfRange { upto } => Refusal::PriceOutOfRange(upto).text(voice),
        Foul::JustRuledOut(span) => tr!(
            voice,
            "foul-just-ruled-out",
            range = board::range(voice, span)
        ),
        Foul::TooSoon { seconds } => tr!(voice, "foul-too-soon", seconds = seconds),
        Foul::HintTaken => tr!(voice, "foul-hint-taken"),
        Foul::HintOnLastTry => tr!(voice, "foul-hint-last-try"),
        Foul::HintWouldSolve => tr!(voice, "foul-hint-would-solve"),
        Foul::NotYoursToStop { until } => {
            tr!(voice, "foul-not-yours-to-stop", until = relative(until))
        }
    }
}

fn opponent(voice: Voice, game: &Game) -> String {
    game.rules
        .opponent
        .map(|opponent| voice.player(game, opponent.player))
        .unwrap_or_default()
}
