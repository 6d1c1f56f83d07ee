use std::collections::BTreeMap;

use jiff::Timestamp;
use proptest::prelude::*;
use rand::RngExt;

use super::{
    games::lot,
    helpers::{anagram, rng, seeded, word},
};
use crate::{
    game::{
        Feedback, Move, PriceRange,
        prices::simulation::{SimulationPlan, Strategy, expected_summary},
        review::{
            Advice, PriceReview, Slip, WordReview,
            arrangements::{Arrangements, solve},
        },
        words::anagram::shuffle,
    },
    ids::PlayerId,
};

fn moves(feedback: impl Iterator<Item = Feedback>) -> Vec<Move> {
    let paid = |feedback| Move {
        player: PlayerId(1),
        feedback,
        is_free: false,
        at: Timestamp::UNIX_EPOCH,
    };
    feedback.map(paid).collect()
}

fn word_review(secret: &str, guesses: &[&str], words: &[&str]) -> WordReview {
    let anagram = anagram(secret, 1);
    let moves = moves(guesses.iter().map(|guess| anagram.score(word(guess))));
    let words: Vec<_> = words.iter().map(|text| word(text)).collect();
    WordReview::new(&anagram, &moves, &words, &mut rng(1))
}

fn price_review(price: u32, upto: u32, guesses: &[u32]) -> PriceReview {
    let lot = lot(price, upto);
    PriceReview::new(&lot, &moves(guesses.iter().map(|&guess| lot.score(guess))))
}

/// Every distinct order of some letters.
fn orders(letters: &str) -> Vec<String> {
    let mut orders = vec![String::new()];
    for letter in letters.chars() {
        let insert = |order: &String| {
            (0..=order.len())
                .map(|at| format!("{}{letter}{}", &order[..at], &order[at..]))
                .collect::<Vec<_>>()
        };
        orders = orders.iter().flat_map(insert).collect();
        orders.sort();
        orders.dedup();
    }
    orders
}

#[test]
fn the_arrangements_left_after_each_guess_match_known_counts() {
    for (secret, start, steps) in [
        (
            "potence",
            2520,
            &[("tecnpoe", 1, 950), ("petonce", 5, 10)][..],
        ),
        (
            "formidable",
            3_628_800,
            &[
                ("bedarfilmo", 0, 1_334_961),
                ("modifrable", 5, 3738),
                ("fordimable", 8, 4),
            ],
        ),
        (
            "assassinat",
            25_200,
            &[
                ("tanissassa", 2, 6594),
                ("sassanitas", 3, 1912),
                ("assissanat", 8, 4),
            ],
        ),
    ] {
        let review = word_review(
            secret,
            &steps.iter().map(|step| step.0).collect::<Vec<_>>(),
            &[],
        );
        assert_eq!(review.arrangements, start);
        for (step, &(guess, placed, left)) in review.steps.iter().zip(steps) {
            assert_eq!(
                (&step.feedback, step.arrangements),
                (
                    &Feedback::Word {
                        guess: word(guess),
                        placed
                    },
                    left
                )
            );
        }
        assert_eq!(review.robot.last(), Some(&1));
    }
}

#[test]
fn the_solver_needs_the_known_number_of_tries() {
    for (secret, games, expected) in [
        ("chien", 600, 4.6),
        ("potence", 300, 6.2),
        ("domaine", 300, 6.9),
    ] {
        let anagram = anagram(secret, 1);
        let rng = &mut rng(1);
        let tries: usize = (0..games)
            .map(|_| {
                solve(&anagram.shuffled, |guess| anagram.score(guess), rng)
                    .0
                    .len()
            })
            .sum();
        let mean = tries as f64 / f64::from(games);
        assert!((mean - expected).abs() < 0.25, "{secret}: {mean}");
    }
}

#[test]
fn each_kind_of_mistake_in_an_anagram_gets_its_own_advice() {
    let advice = |guesses, words| word_review("chien", guesses, words).advice();
    let words = &["chien", "chine", "niche"][..];
    assert_eq!(
        advice(&["chine", "niche"], words),
        Advice::CheckEarlierAnswers { at: 2 }
    );
    assert_eq!(
        advice(&["chine", "hcine"], words),
        Advice::LookForTheWord { at: 2 }
    );
    assert_eq!(advice(&["chine", "chien"], words), Advice::KeepChecking);
    assert_eq!(advice(&["hcine"], words), Advice::TryRealWords);
    assert_eq!(advice(&["chine"], words), Advice::KeepChecking);
    assert_eq!(advice(&["chine", "hcine"], &[]), Advice::KeepChecking);
}

#[test]
fn a_slip_says_which_letters_were_kept() {
    let review = word_review("chien", &["niche", "nehci"], &[]);
    let slip = Slip::Score {
        earlier: word("niche"),
        placed: 0,
        kept: vec!['n'],
    };
    assert_eq!(review.steps[1].slip, Some(slip));
}

#[test]
fn arrangements_are_counted_however_many_guesses_there_are() {
    let all = orders("abcdef");
    let guesses: Vec<&str> = all
        .iter()
        .rev()
        .take(24)
        .chain(&all[1..6])
        .map(String::as_str)
        .collect();
    let review = word_review("abcdef", &guesses, &[]);
    let mut left: Vec<_> = all.iter().map(|order| word(order)).collect();
    for (guess, step) in guesses.iter().zip(&review.steps) {
        let guess = word(guess);
        left.retain(|order| order.well_placed(&guess) == word("abcdef").well_placed(&guess));
        assert_eq!(step.arrangements, left.len() as u64);
    }
    assert!(review.steps[23].arrangements > review.steps[28].arrangements);
}

#[test]
fn tries_are_par_plus_the_cost_of_the_choices_plus_luck() {
    for (price, guesses, figures) in [
        (743, &[743][..], "8.987 0.23 -8.22 0.00"),
        (214, &[566, 400, 150, 200, 214], "8.987 1.20 -5.19 0.00"),
        (917, &[678, 920, 860, 910], "8.987 0.96 -3.17 2.78"),
    ] {
        let review = price_review(price, 1000, guesses);
        let to_go = review.tries_still_needed().unwrap_or(0.0);
        let found = format!(
            "{:.3} {:.2} {:.2} {to_go:.2}",
            review.par,
            review.cost(),
            review.luck()
        );
        assert_eq!(found, figures);
    }
}

#[test]
fn par_is_the_mean_of_bisection_which_costs_nothing() {
    for upto in [10, 15, 16, 1000, 1024, 1_000_000] {
        let review = price_review(1, upto, &[PriceRange::all(upto).middle()]);
        assert!((review.par - expected_summary(Strategy::Bisect, upto, None).mean).abs() < 1e-9);
        assert_eq!((review.cost(), review.advice()), (0.0, Advice::KeepHalving));
    }
}

#[test]
fn price_advice_points_at_the_costliest_guess() {
    let advice = |guesses| price_review(917, 1000, guesses).advice();
    assert_eq!(
        advice(&[600, 990, 917]),
        Advice::AimForTheMiddle { at: 2, best: 800 }
    );
    let range = PriceRange {
        low: 501,
        high: 1000,
    };
    assert_eq!(
        advice(&[500, 400, 300]),
        Advice::StayInRange { at: 2, range }
    );
    // This is not the middle, but leaves two sides that are as quick to search.
    assert_eq!(advice(&[510]), Advice::KeepHalving);
}

#[test]
fn luck_averages_to_nothing_over_all_prices() {
    let total: f64 = (1..=100)
        .map(|price| price_review(price, 100, &[30]).luck())
        .sum();
    assert!(total.abs() < 1e-9, "{total}");
}

#[test]
fn bisection_through_the_rules_matches_its_theory() {
    let plan = SimulationPlan {
        games: 1,
        upto: 1000,
        max_tries: None,
        seed: 0,
    };
    let mut found = BTreeMap::new();
    for price in 1..=1000 {
        *found
            .entry(
                plan.play(lot(price, 1000), Strategy::Bisect, &mut rng(0))
                    .move_count(),
            )
            .or_insert(0) += 1;
    }
    assert_eq!(
        found,
        (1..).zip([1, 2, 4, 8, 16, 32, 64, 128, 256, 489]).collect()
    );
    let free = expected_summary(Strategy::Bisect, 1000, None);
    let limited = expected_summary(Strategy::Bisect, 1000, Some(8));
    assert_eq!((free.mean, free.worst, free.won), (8.987, 10, 1.0));
    assert_eq!(
        (limited.mean, limited.worst, limited.won),
        (7.753, 8, 0.255)
    );
}

#[test]
fn random_play_matches_its_theory() {
    // Two separate derivations: a closed form without a limit, a recurrence with one.
    for max_tries in [None, Some(100)] {
        assert!((expected_summary(Strategy::Random, 1000, max_tries).mean - 11.986).abs() < 0.0005);
    }
    let trial = SimulationPlan {
        games: 5000,
        upto: 1000,
        max_tries: Some(12),
        seed: 1,
    }
    .run(Strategy::Random);
    assert!(
        (trial.sample.mean - trial.theory.mean).abs() < 0.1,
        "{trial:?}"
    );
    assert!(
        (trial.sample.won - trial.theory.won).abs() < 0.02,
        "{trial:?}"
    );
    assert_eq!(trial.wins_by_tries.values().sum::<u32>() + trial.lost, 5000);
}

#[test]
fn a_seed_fixes_the_games_and_strategies_meet_the_same_prices() {
    let plan = SimulationPlan {
        games: 60,
        upto: 1000,
        max_tries: None,
        seed: 42,
    };
    let prices = |plan: SimulationPlan, strategy| {
        plan.run(strategy)
            .listed
            .iter()
            .map(|played| played.price)
            .collect::<Vec<_>>()
    };
    assert_eq!(plan.run(Strategy::Random), plan.run(Strategy::Random));
    assert_eq!(
        prices(plan, Strategy::Bisect),
        prices(plan, Strategy::Random)
    );
    assert_ne!(
        prices(plan, Strategy::Bisect),
        prices(SimulationPlan { seed: 43, ..plan }, Strategy::Bisect)
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_count_of_arrangements_equals_that_of_brute_force(
        secret in "ab[a-f]{1,5}",
        seed: u64,
        guesses in 0..5usize,
        hint in 0..12usize,
    ) {
        let anagram = anagram(&secret, seed);
        let rng = &mut rng(seed);
        let matches = |a: &str, b: &str| a.chars().zip(b.chars()).filter(|(a, b)| a == b).count();
        let mut possible = orders(&secret);
        let mut tries = Vec::new();
        for _ in 0..guesses {
            let guess = shuffle(&anagram.shuffled, |_| true, rng).unwrap();
            let placed = matches(&secret, guess.as_str());
            possible.retain(|order| matches(order, guess.as_str()) == placed);
            tries.push(anagram.score(guess));
        }
        possible.retain(|order| order.chars().nth(hint) == secret.chars().nth(hint));
        tries.extend(anagram.hint_at(hint));

        let mut arrangements = Arrangements::new(&anagram.shuffled, &tries);
        prop_assert_eq!(arrangements.count(), possible.len() as u64);
        prop_assert!(possible.contains(&arrangements.draw(rng).unwrap().as_str().to_owned()));
    }
}

#[test]
fn counting_is_named_with_what_halving_would_have_played() {
    let counted = [10, 20, 30, 40, 50, 60, 70, 61, 62, 63];
    assert_eq!(
        price_review(63, 100, &counted).advice(),
        Advice::StopCounting {
            example: [10, 20, 30],
            halving: vec![50, 75, 62, 68, 65, 63],
            worst: 7,
        }
    );
    let counts = |price, guesses: &[u32]| {
        let advice = price_review(price, 1000, guesses).advice();
        matches!(advice, Advice::StopCounting { .. })
    };
    assert!(counts(640, &[1000, 900, 800, 700, 600, 650, 640]));
    assert!(counts(23, &[10, 20, 30, 21, 22, 23]));
    assert!(!counts(30, &[10, 20, 30]));
    assert!(!counts(
        917,
        &[100, 200, 300, 400, 700, 850, 925, 887, 906, 915, 920, 917]
    ));
}

#[test]
fn neither_halving_nor_guessing_at_random_is_called_counting() {
    let mut rng = rng(1);
    for price in 1..=1000 {
        for is_random in [false, true] {
            let (lot, mut range) = (lot(price, 1000), PriceRange::all(1000));
            let mut guesses = Vec::new();
            while guesses.last() != Some(&price) {
                let any = rng.random_range(range.low..=range.high);
                let guess = if is_random { any } else { range.middle() };
                range = range.after(&lot.score(guess));
                guesses.push(guess);
            }
            let advice = price_review(price, 1000, &guesses).advice();
            assert!(
                !matches!(advice, Advice::StopCounting { .. }),
                "{guesses:?}"
            );
        }
    }
}
