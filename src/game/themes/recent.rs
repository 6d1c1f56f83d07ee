//! The packs that were drawn from last. Draws happen in the one writer, which a long list would hold up each
//! time that it was read.

use std::{collections::VecDeque, sync::Mutex};

use super::{
    deck::{Deck, DeckCard},
    source::PackSource,
    theme::PackName,
};
use crate::{ids::PackId, languages::Lexicon, lock::lock};

/// How many packs are kept.
const KEPT: usize = 16;

/// What some packs were read as, from the latest. A pack is known by its whole text, so none is ever stale.
#[derive(Default)]
pub struct RecentPacks(Mutex<VecDeque<ReadPack>>);

struct ReadPack {
    source: PackSource,
    cards: Vec<DeckCard>,
}

impl RecentPacks {
    /// The deck of a pack. One that has no language takes that of its game.
    pub fn deck(&self, id: PackId, name: PackName, source: PackSource, game: Lexicon) -> Deck {
        Deck::of_pack(
            id,
            name,
            source.language.unwrap_or(game),
            self.cards(source),
        )
    }

    fn cards(&self, source: PackSource) -> Vec<DeckCard> {
        let mut packs = lock(&self.0);
        let found = packs.iter().position(|it| it.source == source);
        let pack = found
            .and_then(|at| packs.remove(at))
            .unwrap_or_else(|| ReadPack {
                cards: source.read().cards,
                source,
            });
        let cards = pack.cards.clone();
        packs.push_front(pack);
        packs.truncate(KEPT);
        cards
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::themes::list::reading::Reading;

    #[test]
    fn another_text_answer_or_language_is_read_anew_and_few_packs_are_kept() {
        let packs = RecentPacks::default();
        let count = |text: &str, reading, language| {
            let text = text.to_owned();
            packs
                .cards(PackSource {
                    text,
                    reading,
                    language,
                })
                .len()
        };
        let pairs = "perro,chien\nvaca,vache";
        for _ in 0..2 {
            assert_eq!(count(pairs, None, None), 4);
            assert_eq!(count(pairs, Some(Reading::Pairs(0, 1)), None), 2);
            assert_eq!(count("año\nano", None, None), 1);
            assert_eq!(count("año\nano", None, Some(Lexicon::Spanish)), 2);
        }
        assert_eq!(lock(&packs.0).len(), 4);
        for price in 1..=KEPT {
            count(&format!("Lamp | {price}"), None, None);
        }
        assert_eq!(lock(&packs.0).len(), KEPT);
    }
}
