//! Why a game, a move or a secret is refused.

use super::notice;
use std::ops::RangeInclusive;

use crate::{
    chat::{Action, Message, Tone},
    game::{
        Disclosure, Foul, Game, Kind, LetterFoul, SetupFoul,
        prices::{
            lot::{MOST_PRICE, TRIES},
            money::NumberError,
        },
        words::{
            anagram::SHARED_HINTS,
            word::{LENGTHS, PHRASE_LENGTHS, WordError},
        },
    },
    languages::OwnLetter,
    text::tr,
    ui::{Localizer, escape, markdown::relative, price},
};

/// The private message for a foul in a game.
pub fn foul_in_game(localizer: Localizer, foul: Foul, game: &Game) -> Message {
    match foul {
        Foul::Over => with_replay(localizer, game, foul_text(localizer, foul, game)),
        Foul::RevealOrHide => reveal_or_hide(localizer, game),
        _ => Message::private(foul_text(localizer, foul, game)),
    }
}

/// Says that no game of a kind is live, and how the last one ended.
pub fn none_live(localizer: Localizer, last: &Game) -> Message {
    let none_live = tr!(localizer, "none-live");
    let ending = notice::how_it_ended(localizer, last);
    let how = how_to_start(localizer, last.kind());
    with_replay(localizer, last, format!("{none_live} {ending}\n{how}"))
}

/// Says that a guess was right, but that its game had just ended.
pub fn too_late(localizer: Localizer, game: &Game) -> Message {
    let too_late = tr!(localizer, "too-late");
    let ending = notice::how_it_ended(localizer, game);
    with_replay(localizer, game, format!("{too_late} {ending}"))
}

/// Where the app is not installed, a button is the only way to start a game.
fn with_replay(localizer: Localizer, game: &Game, text: String) -> Message {
    let again = localizer.button(Tone::Active, "button-again", Action::Again(game.id()));
    Message::private(text).buttons([again])
}

/// The secret is not shown yet, or a moderator could read it and then call the stop off.
fn reveal_or_hide(localizer: Localizer, game: &Game) -> Message {
    let answer = |disclosure| Action::Moderate(game.id(), disclosure);
    Message::private(foul_text(localizer, Foul::RevealOrHide, game)).buttons([
        localizer.button(Tone::Active, "button-reveal", answer(Disclosure::Reveal)),
        localizer.button(Tone::Bad, "button-hide", answer(Disclosure::Hide)),
        localizer.button(Tone::Neutral, "button-cancel", Action::Cancel),
    ])
}

fn foul_text(localizer: Localizer, foul: Foul, game: &Game) -> String {
    let kind = game.kind();
    let opponent = || match game.rules().opponent {
        Some(opponent) => localizer.player(game, opponent.player),
        None => String::new(),
    };
    match foul {
        Foul::Over => {
            let ending = notice::how_it_ended(localizer, game);
            format!("{} {ending}", tr!(localizer, "game-over"))
        }
        Foul::OtherGame => localizer.unknown_request(),
        Foul::OwnSecret => tr!(localizer, "foul-own-secret", kind),
        Foul::NotTheOpponent => tr!(localizer, "foul-not-the-opponent", name = opponent()),
        Foul::OutOfTries => tr!(localizer, "racer-out"),
        Foul::Letters(foul) => wrong_letters(localizer, foul),
        Foul::NotAPrice(error) => not_a_price(localizer, error),
        Foul::OtherCurrency(expected) => price::other_currency(localizer, expected),
        Foul::Repeat => tr!(localizer, "foul-repeat", kind),
        Foul::OutOfRange { upto } => tr!(localizer, "price-out-of-range", upto),
        Foul::RuledOut(range) => {
            let range = price::range(localizer, game, range).unwrap_or_default();
            tr!(localizer, "foul-ruled-out", range)
        }
        Foul::TooSoon { seconds } => tr!(localizer, "foul-too-soon", seconds),
        Foul::NoHintLeft => tr!(localizer, "foul-no-hint-left", count = SHARED_HINTS),
        Foul::HintOnLastTry => tr!(localizer, "foul-hint-last-try"),
        Foul::HintWouldSolve => tr!(localizer, "foul-hint-would-solve"),
        Foul::NoOtherOrder => tr!(localizer, "no-other-order"),
        Foul::NotYoursToStop { until } => {
            tr!(localizer, "foul-not-yours-to-stop", until = relative(until))
        }
        Foul::RevealOrHide => tr!(localizer, "reveal-or-hide", kind),
        Foul::NotYoursToHide => tr!(localizer, "foul-not-yours-to-hide"),
        Foul::OpponentSetsNext => {
            let turn = tr!(localizer, "duel-next-setter", name = opponent());
            format!("{turn}\n{}", how_to_start(localizer, game.kind()))
        }
        Foul::NotYourDuel => {
            let turn = tr!(localizer, "duel-not-yours");
            format!("{turn}\n{}", how_to_start(localizer, game.kind()))
        }
        Foul::AnswerHidden => tr!(localizer, "review-hidden"),
        Foul::NoReviewOfLots => tr!(localizer, "review-no-lots"),
        Foul::NoReviewOfEasyGames => tr!(localizer, "review-no-easy"),
        Foul::TooLongToReview => tr!(localizer, "review-too-long", most = *LENGTHS.end()),
        Foul::NoGuesses => tr!(localizer, "review-no-guesses"),
    }
}

/// Why a game cannot start.
pub fn setup_text(localizer: Localizer, foul: SetupFoul) -> String {
    match foul {
        SetupFoul::SelfOpponent => tr!(localizer, "opponent-self"),
        SetupFoul::OpponentInRace => tr!(localizer, "opponent-in-race"),
        SetupFoul::ExcludedOpponent => tr!(localizer, "opponent-excluded"),
        SetupFoul::NobodyElseHere => tr!(localizer, "nobody-else-here"),
        SetupFoul::BadTries => tr!(localizer, "bad-tries", most = *TRIES.end()),
        SetupFoul::UptoWithTheme => tr!(localizer, "upto-with-theme"),
        SetupFoul::NotAWord(error) => not_a_word(localizer, error, LENGTHS),
        SetupFoul::NotAPhrase(error) => not_a_word(localizer, error, PHRASE_LENGTHS),
        SetupFoul::NotAPrice(error) => not_a_price(localizer, error),
        SetupFoul::OutOfRange { upto } => tr!(localizer, "price-out-of-range", upto),
        SetupFoul::BadExactPrice => tr!(localizer, "bad-exact-price", most = MOST_PRICE),
        SetupFoul::ThousandsOrDecimals => tr!(localizer, "price-thousands-or-decimals"),
        SetupFoul::NoItem => tr!(localizer, "lot-needs-an-item"),
        SetupFoul::ClueTellsWord => tr!(localizer, "note-tells", kind = Kind::Anagram),
        SetupFoul::ItemTellsPrice => tr!(localizer, "note-tells", kind = Kind::Prix),
        SetupFoul::SecretsOff => tr!(localizer, "secrets-off"),
        SetupFoul::NotInDictionary => tr!(localizer, "secrets-dictionary"),
        SetupFoul::Slur => tr!(localizer, "secrets-slur"),
        SetupFoul::NotesOff => tr!(localizer, "secrets-no-note"),
    }
}

/// The two commands that start a game of a kind.
pub fn how_to_start(localizer: Localizer, kind: Kind) -> String {
    let start = localizer.command(kind, "start");
    let set = localizer.command(kind, "set");
    tr!(localizer, "how-to-start", start, set)
}

/// Why a guess is no order of a board's letters.
pub fn wrong_letters(localizer: Localizer, foul: LetterFoul) -> String {
    match foul {
        LetterFoul::NotAWord(error) => not_a_word(localizer, error, LENGTHS),
        LetterFoul::LookAlike(own) => look_alike(localizer, own),
        LetterFoul::ForeignLetter(letter) => tr!(
            localizer,
            "foul-foreign-letter",
            letter = letter.to_string()
        ),
        LetterFoul::LetterOverused { letter, available } => {
            tr!(
                localizer,
                "foul-letter-overused",
                letter = letter.to_string(),
                count = available
            )
        }
        LetterFoul::WrongLength { expected, given } => {
            tr!(localizer, "foul-wrong-length", expected, given)
        }
    }
}

/// Says that a letter is not its look-alike, and how else it may be typed.
fn look_alike(localizer: Localizer, own: &OwnLetter) -> String {
    let (letter, plain) = (own.letter.to_string(), own.look_alike.to_string());
    let refusal = tr!(
        localizer,
        "foul-own-letter",
        letter = letter.as_str(),
        plain
    );
    match own.spelled_out {
        Some(spelled) => format!(
            "{refusal} {}",
            tr!(localizer, "foul-spell-it-out", letter, spelled)
        ),
        None => refusal,
    }
}

/// Why some text is no word of these lengths.
fn not_a_word(localizer: Localizer, error: WordError, lengths: RangeInclusive<usize>) -> String {
    match error {
        WordError::SeveralWords => tr!(localizer, "word-several"),
        WordError::NotALetter(character) => {
            let character = escape::text(&character.to_string());
            tr!(localizer, "word-not-a-letter", character)
        }
        WordError::Length(count) => {
            let (least, most) = lengths.into_inner();
            tr!(localizer, "word-length", count, least, most)
        }
        WordError::AllTheSame => tr!(localizer, "word-all-the-same"),
    }
}

/// Why some text is no price.
pub fn not_a_price(localizer: Localizer, error: NumberError) -> String {
    match error {
        NumberError::NotANumber => tr!(localizer, "price-not-a-number"),
        NumberError::Fraction => tr!(localizer, "price-fraction"),
    }
}
