use std::collections::HashMap;

use jiff::civil::date;
use proptest::prelude::*;

use super::{
    games::{STARTER, game, lot, play, price_game, word_game},
    helpers::{anagram, rng, seeded, word},
};
use crate::{
    game::{
        Attempt, Feedback, Foul, LetterFoul, Mode, Outcome, PriceRange, Puzzle, Team,
        daily::standings::{LastPlayed, extended_streak, standing_streak},
        play::state::Win,
        prices::lot::best_odds,
        words::anagram::shuffle,
    },
    ids::PlayerId,
};

fn guess(text: &str) -> Attempt {
    Attempt::Word(word(text))
}

#[test]
fn a_word_is_scored_by_its_well_placed_letters_and_won_on_the_last_try() {
    let game = &mut word_game("potence", 3);
    assert_eq!(
        play(game, 2, 0, guess("tecnpoe")),
        Ok(Feedback::Word {
            guess: word("tecnpoe"),
            placed: 1
        })
    );
    assert_eq!(
        play(game, 2, 0, guess("petonce")),
        Ok(Feedback::Word {
            guess: word("petonce"),
            placed: 5
        })
    );
    assert!(game.answer().is_none());
    play(game, 2, 0, guess("potence")).unwrap();
    assert_eq!(
        game.win(),
        Some(Win {
            player: PlayerId(2),
            tries: 3
        })
    );
    assert_eq!(play(game, 3, 0, guess("pontece")), Err(Foul::Over));
}

#[test]
fn a_wrong_guess_names_its_cause() {
    let game = &mut word_game("potence", 7);
    play(game, 2, 0, guess("tecnpoe")).unwrap();
    assert_eq!(
        play(game, 2, 0, guess("potenze")),
        Err(Foul::Letters(LetterFoul::ForeignLetter('z')))
    );
    assert_eq!(
        play(game, 2, 0, guess("potenee")),
        Err(Foul::Letters(LetterFoul::LetterOverused {
            letter: 'e',
            available: 2
        }))
    );
    assert_eq!(
        play(game, 2, 0, guess("pote")),
        Err(Foul::Letters(LetterFoul::WrongLength {
            expected: 7,
            given: 4
        }))
    );
    assert_eq!(play(game, 3, 0, guess("tecnpoe")), Err(Foul::Repeat));
    assert_eq!(
        play(game, STARTER, 0, guess("potence")),
        Err(Foul::OwnSecret)
    );
}

#[test]
fn a_shuffle_is_uniform_over_every_order_but_the_word() {
    let mut seen: HashMap<String, u32> = HashMap::new();
    for seed in 0..5000 {
        *seen
            .entry(anagram("abc", seed).shuffled.as_str().to_owned())
            .or_default() += 1;
    }
    assert!(!seen.contains_key("abc"));
    // 1,000 each, with a standard deviation of 28.
    assert!(
        seen.len() == 5 && seen.values().all(|count| (880..1120).contains(count)),
        "{seen:?}"
    );
}

#[test]
fn a_new_order_depends_on_the_letters_alone() {
    assert_eq!(
        shuffle(&word("chien"), |_| true, &mut rng(3)),
        shuffle(&word("niche"), |_| true, &mut rng(3))
    );
}

#[test]
fn a_hint_is_refused_when_it_would_end_the_game() {
    let game = &mut word_game("aab", 7);
    assert!(matches!(
        play(game, 2, 0, Attempt::Hint),
        Ok(Feedback::Hint { letter: 'a', .. })
    ));

    assert_eq!(play(game, 3, 20, Attempt::Hint), Err(Foul::HintWouldSolve));
    assert_eq!(
        play(&mut word_game("potence", 1), 2, 0, Attempt::Hint),
        Err(Foul::HintOnLastTry)
    );
}

#[test]
fn the_odds_are_given_only_when_a_win_is_not_sure() {
    assert_eq!(
        [4, 8, 10, 100].map(|tries| best_odds(1000, tries)),
        [Some(0.015), Some(0.255), None, None]
    );
    assert_eq!(
        (best_odds(1023, 10), best_odds(1024, 10).is_some()),
        (None, true)
    );
}

#[test]
fn shared_tries_allow_two_hints_whoever_takes_them() {
    for takers in [[2, 2], [2, 3]] {
        let game = &mut word_game("potence", 7);
        for taker in takers {
            play(game, taker, 0, Attempt::Hint).unwrap();
        }
        assert_eq!(play(game, 4, 60, Attempt::Hint), Err(Foul::NoHintLeft));
    }
}

#[test]
fn the_cooldown_applies_once_someone_else_shares_limited_tries() {
    let own = &mut price_game(Some(20));
    for price in [100, 200] {
        play(own, STARTER, 0, Attempt::Price(price)).unwrap();
    }
    play(own, 2, 0, Attempt::Price(300)).unwrap();
    play(own, STARTER, 0, Attempt::Price(400)).unwrap();
    assert_eq!(
        play(own, STARTER, 3, Attempt::Price(500)),
        Err(Foul::TooSoon { seconds: 7 })
    );

    let anothers = &mut price_game(Some(20));
    play(anothers, 2, 0, Attempt::Price(100)).unwrap();
    assert_eq!(
        play(anothers, 2, 9, Attempt::Price(200)),
        Err(Foul::TooSoon { seconds: 1 })
    );
    play(anothers, 2, 10, Attempt::Price(200)).unwrap();

    let unlimited = &mut price_game(None);
    let race = &mut game(Puzzle::Prix(lot(917, 1000)), Mode::Race, Some(20));
    for price in [100, 200] {
        play(unlimited, 2, 0, Attempt::Price(price)).unwrap();
        play(race, 2, 0, Attempt::Price(price)).unwrap();
    }
}

#[test]
fn a_price_that_another_member_ruled_out_is_refused_for_free() {
    for max_tries in [None, Some(20)] {
        let game = &mut price_game(max_tries);
        play(game, 2, 0, Attempt::Price(500)).unwrap();
        play(game, 2, 20, Attempt::Price(400)).unwrap();
        let left = PriceRange {
            low: 501,
            high: 1000,
        };
        assert_eq!(
            play(game, 3, 3600, Attempt::Price(450)),
            Err(Foul::RuledOut(left))
        );
        assert_eq!(game.tries_used(Team::Channel), 2);
    }
}

#[test]
fn with_no_max_a_shared_game_is_lost_at_its_thousandth_guess() {
    let game = &mut game(Puzzle::Prix(lot(5000, 5000)), Mode::Together, None);
    for price in 1..=999 {
        let announced = game.announced_tries_left(Team::Channel);
        assert_eq!(announced, (price > 900).then_some(1001 - price as u32));
        play(game, 2 + price % 30, 0, Attempt::Price(price)).unwrap();
    }
    assert!(game.is_live());

    let won = &mut game.clone();
    play(won, 2, 0, Attempt::Price(5000)).unwrap();
    assert_eq!(won.win().map(|win| win.tries), Some(1000));
    play(game, 2, 0, Attempt::Price(1000)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn with_no_max_a_racer_has_a_thousand_tries_and_the_race_goes_on() {
    let game = &mut game(Puzzle::Prix(lot(5000, 5000)), Mode::Race, None);
    for price in 1..=1000 {
        play(game, 2, 0, Attempt::Price(price)).unwrap();
    }
    assert_eq!(
        play(game, 2, 0, Attempt::Price(1001)),
        Err(Foul::OutOfTries)
    );
    play(game, 3, 0, Attempt::Price(5000)).unwrap();
    assert_eq!(
        game.win(),
        Some(Win {
            player: PlayerId(3),
            tries: 1
        })
    );
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let last = Some(LastPlayed {
        day: date(2026, 2, 28),
        streak: 4,
    });
    let days = [date(2026, 2, 28), date(2026, 3, 1), date(2026, 3, 2)];
    assert_eq!(days.map(|today| standing_streak(last, today)), [4, 4, 0]);
    assert_eq!(days.map(|day| extended_streak(last, day)), [4, 5, 1]);
    assert_eq!(extended_streak(None, days[0]), 1);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_shuffle_has_the_letters_and_is_never_the_word(secret in "ab[a-c]{1,8}", seed: u64) {
        let shuffled = anagram(&secret, seed).shuffled;
        prop_assert_ne!(shuffled.as_str(), &secret);
        prop_assert_eq!(shuffled.sorted(), word(&secret).sorted());
    }

    #[test]
    fn every_range_holds_the_price_and_no_team_overspends(
        is_race: bool,
        max in 1..8u32,
        guesses in prop::collection::vec(
            (1..4i64, prop_oneof![-5..1010i64, 910..920i64]),
            0..30,
        ),
    ) {
        let mode = if is_race { Mode::Race } else { Mode::Together };
        let lot = lot(917, 1000);
        let game = &mut game(Puzzle::Prix(lot.clone()), mode, Some(max));
        let mut is_found = false;
        for (turn, (player, price)) in (0..).zip(guesses) {
            let played = play(game, player, turn * 4, Attempt::Price(price));
            let team = game.team_of(Some(PlayerId(player)));
            prop_assert!(played.is_err() || (1..=1000).contains(&price));
            prop_assert!(game.range(lot.upto, team).contains(917));
            prop_assert!(game.tries_used(team) <= max);
            is_found |= played.is_ok() && price == 917;
        }
        prop_assert_eq!(game.win().is_some(), is_found);
        prop_assert!(!is_race || game.outcome() != Some(Outcome::Lost));
    }
}
