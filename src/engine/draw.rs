//! Drawing the secret of a channel's game.

use super::{caller::Caller, error::EngineResult, series, table::Table, themes, world::World};
use crate::{
    chat::Refusal,
    game::{
        Draw, Kind, Lexicon, Puzzle, Setup, Theme, ThemeFoul,
        anagram::{Anagram, RECENT_WORDS},
        deck::Card,
        price::Lot,
        real_lot::LEAST_PRICE,
    },
    store::{Db, StoreError, games, places},
};

/// What a new game is about.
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
    let Some(theme) = &draw.theme else {
        let puzzle = match setup.kind {
            Kind::Prix => Puzzle::Prix(Lot::draw(setup.upto, &mut world.randomness.rng())),
            Kind::Anagram => {
                let word = common_word(db, world, table, caller, lexicon, draw.length);
                Puzzle::Anagram(word.await?)
            }
        };
        return Ok(Choice::without_theme(puzzle, None));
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
    let theme = Some(deck.theme.clone());
    let place = places::enrol(db, community, caller.channel, world.now).await?;
    let (puzzle, note) = match themes::draw(db, world, (place, caller.channel.id), deck).await? {
        Card::Lot(lot) => (Puzzle::RealLot(lot), None),
        Card::Word(word) => {
            let anagram = Anagram {
                asked_length: draw.length,
                ..word.anagram(lexicon, world.words, &mut world.randomness.rng())
            };
            (Puzzle::Anagram(anagram), word.clue)
        }
    };
    Ok(Choice {
        puzzle,
        note,
        theme,
    })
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
