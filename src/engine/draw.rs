//! Drawing the secret of a channel's game.

use super::{caller::Caller, error::EngineResult, series, table::Table, themes, world::World};
use crate::{
    game::{
        Draw, Kind, Lexicon, Puzzle, Setup,
        anagram::{Anagram, RECENT_WORDS},
        deck::{Card, Deck},
        price::Lot,
        real_lot::LEAST_PRICE,
    },
    store::{Db, StoreError, games, places},
};

/// Draws a puzzle, with its clue if it has one.
pub(super) async fn puzzle(
    db: &mut Db,
    world: &World<'_>,
    table: &Table,
    caller: &Caller<'_>,
    setup: &Setup,
    draw: &Draw,
) -> EngineResult<(Puzzle, Option<String>)> {
    let community = &table.community;
    let lexicon = draw.lexicon.unwrap_or(caller.lexicon(community));
    let Some(theme) = &draw.theme else {
        let puzzle = match setup.kind {
            Kind::Prix => Puzzle::Prix(Lot::draw(setup.upto, &mut world.randomness.rng())),
            Kind::Anagram => {
                let word = common_word(db, world, table, caller, lexicon, draw.length);
                Puzzle::Anagram(word.await?)
            }
        };
        return Ok((puzzle, None));
    };

    let playable = |deck: Deck| match setup.kind {
        Kind::Anagram => deck.words(draw.length),
        Kind::Prix => deck.lots(LEAST_PRICE),
    };
    let deck = match themes::deck(world, theme, lexicon).and_then(playable) {
        Ok(deck) => deck,
        Err(foul) => return Err(themes::refusal(foul, setup.kind).into()),
    };
    let place = places::enrol(db, community, caller.channel, world.now).await?;
    match themes::draw(db, world, (place, caller.channel.id), deck).await? {
        Card::Lot(lot) => Ok((Puzzle::RealLot(lot), None)),
        Card::Word(word) => {
            let anagram = Anagram {
                asked_length: draw.length,
                ..word.anagram(lexicon, world.words, &mut world.randomness.rng())
            };
            Ok((Puzzle::Anagram(anagram), word.clue))
        }
    }
}

async fn common_word(
    db: &mut Db,
    world: &World<'_>,
    table: &Table,
    caller: &Caller<'_>,
    lexicon: Lexicon,
    length: Option<usize>,
) -> Result<Anagram, StoreError> {
    let mut avoid = series::reserved_words(db, world).await?;
    if let Some(place) = table.community.place {
        let recent = games::recent_words(db, place, caller.channel.id, RECENT_WORDS);
        avoid.extend(recent.await?);
    }
    let mut rng = world.randomness.rng();
    let anagram = Anagram::draw(lexicon, length, &avoid, world.words, &mut rng);
    anagram.ok_or(StoreError::Unreadable("word list"))
}
