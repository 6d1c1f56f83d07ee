//! Finding the theme that a member asks for, and drawing from it.

use strum::VariantArray;

use super::{
    store::{self, ChannelDeck},
    view::theme,
};
use crate::{
    chat::Refusal,
    db::{Community, Db, DbError},
    game::{
        BuiltInTheme, Kind, Lexicon, Puzzle, Theme, ThemeFoul,
        themes::{deck::Deck, theme::PackName},
    },
    handler::{Caller, HandlerResult, World},
    ids::{ChannelId, PlaceId},
    text::Language,
};

/// What a new game or round is about.
pub struct NewPuzzle {
    /// The word or the price.
    pub puzzle: Puzzle,
    /// Its clue, or the name that a setter gave their item.
    pub note: Option<String>,
    /// The theme that it was drawn from.
    pub theme: Option<Theme>,
}

impl NewPuzzle {
    /// A puzzle that a member chose, or that was drawn from no theme.
    pub fn without_theme(puzzle: Puzzle, note: Option<String>) -> Self {
        Self {
            puzzle,
            note,
            theme: None,
        }
    }
}

/// The themes of a community that have something for one of these games. Its own packs come first.
pub async fn on_offer(
    db: &mut Db,
    community: &Community,
    kinds: &[Kind],
) -> Result<Vec<Theme>, DbError> {
    let mut themes = Vec::new();
    for pack in store::list_packs(db, community.place).await? {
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

/// All the cards of the theme that a member asked for, if this place has it.
pub async fn deck(
    db: &mut Db,
    world: &World<'_>,
    place: Option<PlaceId>,
    asked: &Theme,
    lexicon: Lexicon,
) -> Result<Option<Deck>, DbError> {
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
    let listed = store::list_packs(db, place).await?;
    let Some(found) = listed.into_iter().find(|pack| pack.name.matches(name)) else {
        return Ok(None);
    };
    let source = store::load_pack(db, found.id).await?;
    Ok(Some(
        world.packs.deck(found.id, found.name, source, lexicon),
    ))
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
    if !caller.moderates() && count_uses(db, caller, theme).await? > 0 {
        return Err(Refusal::Theme(ThemeFoul::InUse, Vec::new()).into());
    }
    let world = &caller.world;
    let found = deck(db, world, caller.community.place, theme, lexicon).await?;
    // A server's pack comes before a built-in theme that has the same name in some language.
    let built_in = || {
        let named = theme::built_in_named(theme.as_str(), Language::all())?;
        Some(Deck::built_in(named, lexicon, world.words, world.catalogue))
    };
    match found
        .or_else(built_in)
        .ok_or(ThemeFoul::Unknown)
        .and_then(fit)
    {
        Ok(fitted) => Ok(fitted),
        Err(foul) => {
            let on_offer = on_offer(db, &caller.community, kinds).await?;
            Err(Refusal::Theme(foul, on_offer).into())
        }
    }
}

/// How many quizzes, matches and nights are using a theme that is a pack. Starting and stopping games on it
/// would show their answers one by one.
pub async fn count_uses(db: &mut Db, caller: &Caller<'_>, theme: &Theme) -> Result<usize, DbError> {
    let (Theme::Pack(name), Some(place)) = (theme, caller.community.place) else {
        return Ok(0);
    };
    let world = &caller.world;
    let mut count = 0;
    for packs_in_use in world.features.iter().filter_map(|it| it.packs_in_use) {
        let used = packs_in_use(db, place, world.now).await?;
        count += used
            .iter()
            .filter(|it| PackName::new(it).matches(name))
            .count();
    }
    Ok(count)
}

/// Draws a channel's next card from a deck that has one.
pub async fn from_deck(
    db: &mut Db,
    world: &World<'_>,
    (place, channel): (PlaceId, ChannelId),
    deck: Deck,
    asked_length: Option<usize>,
) -> Result<NewPuzzle, DbError> {
    let theme = Some(deck.theme.clone());
    let name = deck.name.clone();
    let lexicon = deck.language;
    let in_channel = ChannelDeck {
        place,
        channel,
        name: &name,
    };
    let last_drawn = store::last_drawn(db, in_channel).await?;
    let card = deck.draw(&last_drawn, &mut world.randomness.rng());
    let (key, card) = card.ok_or(DbError::Unreadable("theme"))?;
    store::record_draw(db, in_channel, &key).await?;
    let (mut puzzle, note) = card.into_puzzle(lexicon, world.words, || world.randomness.rng());
    puzzle.welcome(lexicon);
    if let Puzzle::Anagram(anagram) = &mut puzzle {
        anagram.asked_length = asked_length;
    }
    Ok(NewPuzzle {
        puzzle,
        note,
        theme,
    })
}
