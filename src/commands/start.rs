//! Starting a game whose secret the bot draws.

use super::{call::Call, failure::HandlerResult, options::options};
use crate::{
    chat::Member,
    engine::{Intent, SecretChoice},
    game::{Draw, Kind, Lexicon, Mode, Setup, Theme, anagram, price, word},
    store::tables::Target,
};

options! {
    /// The options of `/anagram start`.
    pub struct AnagramOptions {
        length: Option<usize> = word::LENGTHS,
        language: Option<Lexicon>,
        max: Option<u32> = anagram::TRIES,
        opponent: Option<Member>,
        mode: Option<Mode>,
        theme: Option<Theme>,
    }
}

options! {
    /// The options of `/prix start` and `/prix set`.
    pub struct PriceOptions {
        max: Option<u32> = price::TRIES,
        upto: Option<u32> = price::UPTO,
        opponent: Option<Member>,
        mode: Option<Mode>,
    }
}

impl PriceOptions {
    /// The game that they ask for.
    pub fn setup(self) -> Setup {
        let setup = setup(Kind::Prix, self.max, self.opponent, self.mode);
        Setup {
            upto: self.upto.unwrap_or(setup.upto),
            ..setup
        }
    }
}

/// `/anagram start`.
pub async fn anagram(call: Call, options: AnagramOptions) -> HandlerResult {
    let setup = setup(Kind::Anagram, options.max, options.opponent, options.mode);
    let draw = Draw {
        theme: options.theme,
        length: options.length,
        lexicon: options.language,
    };
    start(&call, setup, SecretChoice::Draw(draw)).await
}

/// `/prix start`.
pub async fn prix(call: Call, options: PriceOptions) -> HandlerResult {
    start(&call, options.setup(), SecretChoice::Draw(Draw::default())).await
}

/// A button that starts a game.
pub async fn usual(call: Call, kind: Kind) -> HandlerResult {
    start(
        &call,
        Setup::usual(kind),
        SecretChoice::Draw(Draw::default()),
    )
    .await
}

/// Starts a game in the member's channel.
pub async fn start(call: &Call, setup: Setup, secret: SecretChoice) -> HandlerResult {
    let intent = Intent::Start(setup, secret);
    call.apply(Target::Latest(setup.kind), intent).await
}

/// A game's usual settings, changed by the options that every game has.
pub fn setup(kind: Kind, max: Option<u32>, opponent: Option<Member>, mode: Option<Mode>) -> Setup {
    let usual = Setup::usual(kind);
    Setup {
        max_tries: max.or(usual.max_tries),
        opponent: opponent.map(|opponent| opponent.id),
        mode: mode.unwrap_or(usual.mode),
        ..usual
    }
}
