//! The prices that are still possible.

use std::cmp::Ordering;

use crate::game::play::feedback::Feedback;

/// The prices that the feedback so far still allows, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PriceRange {
    /// The lowest possible price.
    pub low: u32,
    /// The highest possible price.
    pub high: u32,
}

impl PriceRange {
    /// Every price of a game, before any feedback.
    pub fn all(upto: u32) -> Self {
        Self { low: 1, high: upto }
    }

    /// How many prices it holds.
    pub fn size(self) -> u32 {
        self.high - self.low + 1
    }

    /// Whether a price is still possible.
    pub fn contains(self, price: u32) -> bool {
        (self.low..=self.high).contains(&price)
    }

    /// A number as a price, if it is in the range.
    pub fn price_of(self, number: i64) -> Option<u32> {
        let price = u32::try_from(number).ok()?;
        self.contains(price).then_some(price)
    }

    /// The guess that splits it most evenly.
    pub fn middle(self) -> u32 {
        self.low.midpoint(self.high)
    }

    /// What is left after some feedback.
    pub fn after(mut self, feedback: &Feedback) -> Self {
        let Feedback::Price { guess, versus } = *feedback else {
            return self;
        };
        match versus {
            Ordering::Greater => self.high = self.high.min(guess - 1),
            Ordering::Less => self.low = self.low.max(guess + 1),
            Ordering::Equal => {
                self.low = guess;
                self.high = guess;
            }
        }
        self
    }
}
