use std::cmp::Ordering::{self, Equal, Greater, Less};

use crate::game::{
    Feedback, Secret,
    prices::{
        lot::{LEAST_PRICE, RealLot},
        money::Money,
    },
};

fn versus(cents: u64, guess: u32) -> Ordering {
    let lot = RealLot {
        item: "A bike".into(),
        audience: Default::default(),
        origin: None,
        currency: None,
        cents: Secret::new(cents),
    };
    match lot.score(guess) {
        Feedback::Price { versus, .. } => versus,
        other => panic!("{other:?}"),
    }
}

#[test]
fn exactly_five_percent_of_the_price_is_close_enough() {
    let verdicts = |cents| [94, 95, 105, 106].map(|guess| versus(cents, guess));
    assert_eq!(verdicts(10_000), [Less, Equal, Equal, Greater]);
    assert_eq!(verdicts(9_999), [Less, Equal, Greater, Greater]);
    assert_eq!(verdicts(10_001), [Less, Less, Equal, Greater]);
}

#[test]
fn a_whole_guess_can_win_any_lot_that_is_drawn() {
    for cents in (Money::whole(LEAST_PRICE).cents..).take(1000) {
        assert_eq!(versus(cents, (cents / 100) as u32), Equal, "{cents}");
    }
}
