//! The themes that a community has, and drawing from one.

use strum::VariantArray;

use super::{series, world::World};
use crate::{
    chat::Refusal,
    game::{
        BuiltInTheme, Kind, Lexicon, Theme, ThemeFoul,
        deck::{Card, Deck},
    },
    ids::{ChannelId, PlaceId},
    store::{
        Db, StoreError,
        draws::{self, Pile},
    },
};

/// The themes that have something for a game.
pub fn on_offer(kind: Kind) -> Vec<Theme> {
    let built_in = BuiltInTheme::VARIANTS.iter().filter(|it| it.kind() == kind);
    built_in.copied().map(Theme::BuiltIn).collect()
}

/// All the cards of a theme.
pub(super) fn deck(world: &World<'_>, theme: &Theme, lexicon: Lexicon) -> Result<Deck, ThemeFoul> {
    match theme {
        Theme::BuiltIn(theme) => Ok(Deck::built_in(
            *theme,
            lexicon,
            world.words,
            world.catalogue,
        )),
        Theme::Pack(_) => Err(ThemeFoul::Unknown),
    }
}

/// A foul, with the themes that the member could choose instead.
pub(super) fn refusal(foul: ThemeFoul, kind: Kind) -> Refusal {
    Refusal::Theme(foul, on_offer(kind))
}

/// Draws a channel's next card from a deck that has one.
pub(super) async fn draw(
    db: &mut Db,
    world: &World<'_>,
    (place, channel): (PlaceId, ChannelId),
    deck: Deck,
) -> Result<Card, StoreError> {
    let pile = Pile {
        place,
        channel,
        deck: &deck.name.clone(),
    };
    let last_drawn = draws::last_drawn(db, pile).await?;
    let reserved = series::reserved_words(db, world).await?;
    let card = deck.draw(&last_drawn, &reserved, &mut world.randomness.rng());
    let card = card.ok_or(StoreError::Unreadable("theme"))?;
    draws::record(db, pile, &card).await?;
    Ok(card)
}
