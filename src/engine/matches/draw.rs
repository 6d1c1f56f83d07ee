//! Choosing the secret of a match's next round.

use rand::seq::IteratorRandom;

use crate::{
    db::{Db, StoreError},
    features::{
        play::engine::start,
        themes::{self, engine::NewPuzzle},
    },
    game::{
        BuiltInTheme, Kind, Theme,
        matches::{Match, Round, RoundSecret},
        themes::{deck::Deck, pack::Pack},
        words::anagram::RECENT_WORDS,
    },
    handler::World,
    ids::RoundId,
    store::matches::{self, rounds},
};

/// One of the secrets that were brought, at random, or else a drawn one. It is stored under this id.
pub async fn next_secret(
    db: &mut Db,
    world: &World<'_>,
    state: &Match,
) -> Result<(RoundId, RoundSecret), StoreError> {
    let waiting = rounds::waiting(db, state.header.id).await?;
    if let Some(brought) = waiting.into_iter().choose(&mut world.randomness.rng()) {
        return Ok(brought);
    }
    let choice = drawn(db, world, state).await?;
    let secret = RoundSecret {
        puzzle: choice.puzzle,
        clue: choice.note,
        theme: state.header.settings.theme.clone(),
        bringer: None,
    };
    Ok((rounds::insert(db, state.header.id, &secret).await?, secret))
}

async fn drawn(db: &mut Db, world: &World<'_>, state: &Match) -> Result<NewPuzzle, StoreError> {
    let header = &state.header;
    let lexicon = header.settings.lexicon;
    let home = (header.place, header.channel);
    let kind = header.settings.games.after(state.round().map(Round::kind));
    let built_in = |theme| Deck::built_in(theme, lexicon, world.words, world.catalogue);
    let deck = match (&header.settings.theme, kind) {
        (None, Kind::Anagram) => {
            let avoid =
                rounds::recent_words(db, header.place, header.channel, RECENT_WORDS).await?;
            let channel = (Some(header.place), header.channel);
            return start::common_word(db, world, channel, (lexicon, None), avoid).await;
        }
        (None, Kind::Prix) => built_in(BuiltInTheme::Lots),
        (Some(Theme::BuiltIn(theme)), _) => built_in(*theme),
        (Some(Theme::Pack(name)), _) => {
            let (id, text) = matches::pack_of(db, header.id).await?;
            Deck::of_pack(id, name.clone(), Pack::read(&text).cards)
        }
    };
    let deck = match kind {
        Kind::Anagram => deck.words(None),
        // An estimate may have cents, so no lot is too cheap.
        Kind::Prix => deck.lots(0),
    };
    let deck = deck.map_err(|_| StoreError::Unreadable("theme"))?;
    themes::engine::from_deck(db, world, home, deck, (lexicon, None)).await
}
