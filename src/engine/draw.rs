//! Drawing a secret in a channel.

use crate::{
    db::{Db, StoreError},
    features::themes::{
        self,
        engine::{NewPuzzle, WordWanted, from_deck},
    },
    game::{
        Draw, Kind, Puzzle, Secret, Setup,
        prices::lot::{LEAST_PRICE, Lot},
        themes::deck::Deck,
        words::anagram::{Anagram, RECENT_WORDS},
    },
    handler::{Caller, HandlerResult, World},
    ids::{ChannelId, PlaceId},
    store::games,
};

/// Draws a game's secret.
pub async fn choose(
    db: &mut Db,

    caller: &Caller<'_>,
    setup: &Setup,
    draw: &Draw,
) -> HandlerResult<NewPuzzle> {
    let world = &caller.world;
    let community = &caller.community;
    let lexicon = draw.lexicon.unwrap_or(caller.lexicon());
    let word = (lexicon, draw.length);
    let Some(theme) = &draw.theme else {
        if setup.kind == Kind::Anagram {
            let channel = (community.place, caller.channel.id);
            return Ok(common_word(db, world, channel, word, Vec::new()).await?);
        }
        let lot = Lot::draw(setup.upto, &mut world.randomness.rng());
        return Ok(NewPuzzle::without_theme(Puzzle::Prix(lot), None));
    };

    let fit = |deck: Deck| match setup.kind {
        Kind::Anagram => deck.words(draw.length),
        Kind::Prix => deck.lots(LEAST_PRICE),
    };
    let deck = themes::engine::fitted(db, caller, theme, lexicon, &[setup.kind], fit).await?;
    let place = caller.enrol_community(db).await?;
    Ok(from_deck(db, world, (place, caller.channel.id), deck, word).await?)
}

/// Draws a common word that is not in `avoid`, reserved by a feature, or among a channel's last games.
pub async fn common_word(
    db: &mut Db,
    world: &World<'_>,
    (place, channel): (Option<PlaceId>, ChannelId),
    (lexicon, length): WordWanted,
    mut avoid: Vec<Secret<String>>,
) -> Result<NewPuzzle, StoreError> {
    for reserved_words in world.features.iter().filter_map(|it| it.reserved_words) {
        avoid.extend(reserved_words(db, world).await?);
    }
    if let Some(place) = place {
        avoid.extend(games::recent_words(db, place, channel, RECENT_WORDS).await?);
    }
    let mut rng = world.randomness.rng();
    let anagram = Anagram::draw(lexicon, length, &avoid, world.words, &mut rng);
    let anagram = anagram.ok_or(StoreError::Unreadable("word list"))?;
    Ok(NewPuzzle::without_theme(Puzzle::Anagram(anagram), None))
}
