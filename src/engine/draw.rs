//! Drawing a secret in a channel.

use super::{caller::Caller, error::EngineResult, series, table::Table, themes, world::World};
use crate::{
    chat::Refusal,
    db::{Db, StoreError, places},
    game::{
        Draw, Kind, Lexicon, Puzzle, Secret, Setup, Theme, ThemeFoul,
        prices::lot::{LEAST_PRICE, Lot},
        themes::deck::Deck,
        words::anagram::{Anagram, RECENT_WORDS},
    },
    ids::{ChannelId, PlaceId},
    store::{
        draws::{self, Pile},
        games,
    },
};

/// The language of a word to draw, and its length if one was asked for.
type WordWanted = (Lexicon, Option<usize>);

/// What a new game or round is about.
pub(super) struct Choice {
    pub puzzle: Puzzle,
    /// Its clue, or the name that a setter gave their item.
    pub note: Option<String>,
    pub theme: Option<Theme>,
}

impl Choice {
    pub(super) fn without_theme(puzzle: Puzzle, note: Option<String>) -> Self {
        Self {
            puzzle,
            note,
            theme: None,
        }
    }
}

/// Draws a game's secret.
pub(super) async fn choose(
    db: &mut Db,
    world: &World<'_>,
    table: &Table,
    caller: &Caller<'_>,
    setup: &Setup,
    draw: &Draw,
) -> EngineResult<Choice> {
    let community = &table.community;
    let lexicon = draw.lexicon.unwrap_or(caller.lexicon(community));
    let word = (lexicon, draw.length);
    let Some(theme) = &draw.theme else {
        if setup.kind == Kind::Anagram {
            let channel = (community.place, caller.channel.id);
            return Ok(common_word(db, world, channel, word, Vec::new()).await?);
        }
        let lot = Lot::draw(setup.upto, &mut world.randomness.rng());
        return Ok(Choice::without_theme(Puzzle::Prix(lot), None));
    };

    let deck = match (
        themes::deck(db, world, community, theme, lexicon).await?,
        setup.kind,
    ) {
        (None, _) => Err(ThemeFoul::Unknown),
        (Some(deck), Kind::Anagram) => deck.words(draw.length),
        (Some(deck), Kind::Prix) => deck.lots(LEAST_PRICE),
    };
    let deck = match deck {
        Ok(deck) => deck,
        Err(foul) => {
            let on_offer = themes::on_offer(db, community, &[setup.kind]).await?;
            return Err(Refusal::Theme(foul, on_offer).into());
        }
    };
    let place = places::enrol(db, community, caller.channel, world.now).await?;
    Ok(from_deck(db, world, (place, caller.channel.id), deck, word).await?)
}

/// Draws a channel's next card from a deck that has one.
pub(super) async fn from_deck(
    db: &mut Db,
    world: &World<'_>,
    (place, channel): (PlaceId, ChannelId),
    deck: Deck,
    (lexicon, asked_length): WordWanted,
) -> Result<Choice, StoreError> {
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
    Ok(Choice {
        puzzle,
        note,
        theme,
    })
}

/// Draws a common word that is not in `avoid`, in the daily puzzle, or among a channel's last games.
pub(super) async fn common_word(
    db: &mut Db,
    world: &World<'_>,
    (place, channel): (Option<PlaceId>, ChannelId),
    (lexicon, length): WordWanted,
    mut avoid: Vec<Secret<String>>,
) -> Result<Choice, StoreError> {
    avoid.extend(series::reserved_words(db, world).await?);
    if let Some(place) = place {
        avoid.extend(games::recent_words(db, place, channel, RECENT_WORDS).await?);
    }
    let mut rng = world.randomness.rng();
    let anagram = Anagram::draw(lexicon, length, &avoid, world.words, &mut rng);
    let anagram = anagram.ok_or(StoreError::Unreadable("word list"))?;
    Ok(Choice::without_theme(Puzzle::Anagram(anagram), None))
}
