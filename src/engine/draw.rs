//! Drawing a secret in a channel.

use super::themes;
use crate::{
    db::{Db, StoreError},
    game::{
        Draw, Kind, Lexicon, Puzzle, Secret, Setup, Theme,
        prices::lot::{LEAST_PRICE, Lot},
        themes::deck::Deck,
        words::anagram::{Anagram, RECENT_WORDS},
    },
    handler::{Caller, HandlerResult, World},
    ids::{ChannelId, PlaceId},
    store::{
        draws::{self, Pile},
        games,
    },
};

/// The language of a word to draw, and its length if one was asked for.
type WordWanted = (Lexicon, Option<usize>);

/// What a new game or round is about.
pub struct NewPuzzle {
    pub puzzle: Puzzle,
    /// Its clue, or the name that a setter gave their item.
    pub note: Option<String>,
    pub theme: Option<Theme>,
}

impl NewPuzzle {
    pub fn without_theme(puzzle: Puzzle, note: Option<String>) -> Self {
        Self {
            puzzle,
            note,
            theme: None,
        }
    }
}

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
    let deck = themes::fitted(db, caller, theme, lexicon, &[setup.kind], fit).await?;
    let place = caller.enrol_community(db).await?;
    Ok(from_deck(db, world, (place, caller.channel.id), deck, word).await?)
}

/// Draws a channel's next card from a deck that has one.
pub async fn from_deck(
    db: &mut Db,
    world: &World<'_>,
    (place, channel): (PlaceId, ChannelId),
    deck: Deck,
    (lexicon, asked_length): WordWanted,
) -> Result<NewPuzzle, StoreError> {
    let theme = Some(deck.theme.clone());
    let name = deck.name.clone();
    let pile = Pile {
        place,
        channel,
        deck: &name,
    };
    let last_drawn = draws::last_drawn(db, pile).await?;
    let card = deck.draw(&last_drawn, &mut world.randomness.rng());
    let card = card.ok_or(StoreError::Unreadable("theme"))?;
    draws::record(db, pile, &card).await?;
    let (mut puzzle, note) = card.into_puzzle(lexicon, world.words, || world.randomness.rng());
    if let Puzzle::Anagram(anagram) = &mut puzzle {
        anagram.asked_length = asked_length;
    }
    Ok(NewPuzzle {
        puzzle,
        note,
        theme,
    })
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
