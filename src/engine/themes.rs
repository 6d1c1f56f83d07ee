//! The themes that a community has.

use strum::VariantArray;

use crate::{
    chat::Refusal,
    db::{Community, Db, StoreError},
    game::{
        BuiltInTheme, Kind, Lexicon, Theme, ThemeFoul,
        themes::{deck::Deck, pack::Pack},
    },
    handler::{Caller, HandlerResult, World},
    store::packs,
};

/// The themes of a community that have something for one of these games. Its own packs come first.
pub async fn on_offer(
    db: &mut Db,
    community: &Community,
    kinds: &[Kind],
) -> Result<Vec<Theme>, StoreError> {
    let mut themes = Vec::new();
    for pack in packs::list(db, community.place).await? {
        if kinds.iter().any(|&kind| pack.has(kind)) {
            themes.push(Theme::Pack(pack.name));
        }
    }
    for &theme in BuiltInTheme::VARIANTS {
        if kinds.contains(&theme.kind()) {
            themes.push(Theme::BuiltIn(theme));
        }
    }
    Ok(themes)
}

/// All the cards of the theme that a member asked for, if the community has it.
pub async fn deck(
    db: &mut Db,
    world: &World<'_>,
    community: &Community,
    asked: &Theme,
    lexicon: Lexicon,
) -> Result<Option<Deck>, StoreError> {
    let name = match asked {
        Theme::Pack(name) => name,
        Theme::BuiltIn(theme) => {
            return Ok(Some(Deck::built_in(
                *theme,
                lexicon,
                world.words,
                world.catalogue,
            )));
        }
    };
    let listed = packs::list(db, community.place).await?;
    let Some(found) = listed.into_iter().find(|pack| pack.name.matches(name)) else {
        return Ok(None);
    };
    let pack = Pack::read(&packs::text(db, found.id).await?);
    Ok(Some(Deck::of_pack(found.id, found.name, pack.cards)))
}

/// What `fit` makes of the deck of a theme that a member asked for. A refusal lists the themes that have
/// something for these kinds of game.
pub async fn fitted<T>(
    db: &mut Db,
    caller: &Caller<'_>,
    theme: &Theme,
    lexicon: Lexicon,
    kinds: &[Kind],
    fit: impl FnOnce(Deck) -> Result<T, ThemeFoul>,
) -> HandlerResult<T> {
    let deck = deck(db, &caller.world, &caller.community, theme, lexicon).await?;
    match deck.ok_or(ThemeFoul::Unknown).and_then(fit) {
        Ok(fitted) => Ok(fitted),
        Err(foul) => {
            let on_offer = on_offer(db, &caller.community, kinds).await?;
            Err(Refusal::Theme(foul, on_offer).into())
        }
    }
}
