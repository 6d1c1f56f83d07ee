//! The packs that were drawn from last. Draws happen in the one writer, which a long list would hold up each
//! time that it was read.

use std::{collections::VecDeque, sync::Mutex};

use super::{deck::DeckCard, list::reading::Reading, pack::Pack};
use crate::lock::lock;

/// How many packs are kept.
const KEPT: usize = 16;

/// What some packs were read as, from the latest. A pack is known by its whole text, so none is ever stale.
#[derive(Default)]
pub struct RecentPacks(Mutex<VecDeque<ReadPack>>);

struct ReadPack {
    text: String,
    answer: Option<Reading>,
    cards: Vec<DeckCard>,
}

impl RecentPacks {
    /// The cards of a pack's text, with the answer to its question if it has had one.
    pub fn cards(&self, text: String, answer: Option<Reading>) -> Vec<DeckCard> {
        let mut packs = lock(&self.0);
        let found = packs
            .iter()
            .position(|it| it.answer == answer && it.text == text);
        let pack = found
            .and_then(|at| packs.remove(at))
            .unwrap_or_else(|| ReadPack {
                cards: Pack::read(&text, answer).cards,
                text,
                answer,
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

    #[test]
    fn another_text_or_another_answer_is_read_anew_and_few_packs_are_kept() {
        let packs = RecentPacks::default();
        let pairs = "perro,chien\nvaca,vache";
        for _ in 0..2 {
            assert_eq!(packs.cards(pairs.into(), None).len(), 4);
            assert_eq!(
                packs.cards(pairs.into(), Some(Reading::Pairs(0, 1))).len(),
                2
            );
            assert_eq!(packs.cards("perro".into(), None).len(), 1);
        }
        assert_eq!(lock(&packs.0).len(), 3);
        for price in 1..=KEPT {
            packs.cards(format!("Lamp | {price}"), None);
        }
        assert_eq!(lock(&packs.0).len(), KEPT);
    }
}
