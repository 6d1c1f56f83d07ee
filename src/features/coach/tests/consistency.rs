//! No review contradicts itself. Each is read as its player would read it, over many seeded games.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{
    features::coach::view::review,
    game::{
        Attempt, Feedback, Game, Lexicon, Mode, MoveContext, Puzzle, Stopper, Team,
        prices::lot::Lot,
        review::Coach,
        tests::{
            games::{STARTER, drawn_game},
            helpers::rng,
        },
        words::anagram::{Anagram, shuffle},
    },
    ids::PlayerId,
    tests::stage::Stage,
    ui::Localizer,
    words::EMBEDDED,
};

const PLAYER: PlayerId = PlayerId(STARTER);

/// A review's text, in its parts.
struct ReadReview {
    headline: String,
    body: String,
    advice: String,
}

impl ReadReview {
    /// The lines about a try, which begin with its number.
    fn entry(&self, number: u32) -> &str {
        let (_, rest) = self.body.split_once(&format!("`{number}.` ")).unwrap();
        rest.split("\n`").next().unwrap()
    }

    /// All that comes before a try.
    fn before(&self, number: u32) -> &str {
        self.body.split_once(&format!("`{number}.` ")).unwrap().0
    }

    fn whole(&self) -> String {
        format!("{}\n{}\n{}", self.headline, self.body, self.advice)
    }
}

/// The number that follows some words.
fn number_after(text: &str, words: &str) -> f64 {
    let rest = text.split_once(words).unwrap().1.replace('−', "-");
    let number = rest
        .split(|it: char| !it.is_ascii_digit() && !"+-.".contains(it))
        .next();
    number.unwrap().trim_end_matches('.').parse().unwrap()
}

/// Plays a game to its end, or stops it early, and reads its review. `None` if no move was played.
fn play_and_review<R: Rng>(
    localizer: Localizer,
    puzzle: Puzzle,
    rng: &mut R,
    mut choose: impl FnMut(&Game, &mut R) -> Attempt,
) -> Option<ReadReview> {
    let now = Timestamp::UNIX_EPOCH;
    let context = MoveContext {
        player: Some(PLAYER),
        now,
        cooldown: SignedDuration::ZERO,
        is_alone: true,
        words: &EMBEDDED,
    };
    let mut game = drawn_game(puzzle, Mode::Together, Some(rng.random_range(1..=14)));
    for _ in 0..rng.random_range(1..=25) {
        if let Ok(legal) = game.judge(choose(&game, rng), &context, rng) {
            game.play(legal, PLAYER);
        }
    }
    if game.is_live() {
        let stopper = Stopper {
            player: Some(PLAYER),
            is_moderator: false,
            disclosure: None,
        };
        game.stop(stopper, now).unwrap();
    }
    let review = Coach::new(&game, Team::Channel).ok()?.review(&EMBEDDED);
    let message = review::of_team(localizer, &game, &review).private(localizer, "", game.id());
    let card = message.card.unwrap().body.replace('\u{A0}', " ");
    let (advice, body) = card
        .strip_prefix("💡 ")
        .unwrap()
        .split_once("\n\n")
        .unwrap();
    let read = ReadReview {
        headline: message.text.replace('\u{A0}', " "),
        body: body.to_owned(),
        advice: advice.to_owned(),
    };
    let tries = game.tries_used(Team::Channel);
    assert_eq!(
        read.headline.starts_with("Found"),
        game.win().is_some(),
        "{}",
        read.whole()
    );
    assert!(
        !read.body.contains(&format!("`{}.`", tries + 1))
            && (tries == 0 || read.headline.contains(&format!(" {tries} tr"))),
        "{}",
        read.whole()
    );
    Some(read)
}

/// Whether the advice on a word agrees with the lines above it.
fn word_advice_holds(read: &ReadReview) -> bool {
    let advice = &read.advice;
    let at = || number_after(advice, "try ") as u32;
    let has_one_word = read.body.contains("just 1 is a word");
    if advice.starts_with("Check each guess") {
        return read.entry(at()).contains('⚠') && !read.before(at()).contains('⚠');
    }
    let holds = if advice.contains("only one did") {
        let just_before = read.before(at()).lines().last().unwrap();
        !has_one_word && just_before.contains(", 1 word")
    } else if advice.contains("make just one") {
        has_one_word && !read.headline.contains("in 1 try")
    } else if advice.starts_with("First try") {
        read.headline.starts_with("Found in 1 try")
    } else if advice.starts_with("Keep hints") {
        read.entry(at()).starts_with("hint")
    } else {
        let counts = Vec::from_iter(read.body.lines().filter(|it| it.contains(" left")));
        let is_listed_twice = |[one, next]: &[&str; 2]| one == next;
        let names_a_word = read.body.contains("a word") || read.body.contains("are words");
        let has_idle_try =
            !read.body.contains("(free)") && counts.array_windows().any(is_listed_twice);
        advice.starts_with("No try was wasted")
            && !has_idle_try
            && (names_a_word || !advice.contains("real words"))
    };
    holds && !read.body.contains('⚠')
}

#[tokio::test]
async fn no_review_of_a_word_contradicts_itself() {
    let stage = Stage::new("en").await;
    let localizer = stage.context.localizer("en");
    let mut pieces_of_advice = BTreeSet::new();
    for seed in 0..400 {
        let rng = &mut rng(seed);
        let length = rng.random_range(4..=6);
        let mut anagram =
            Anagram::draw(Lexicon::English, Some(length), &[], &EMBEDDED, rng).unwrap();
        // With the other language's dictionary, most answers are no word, as a member's may be.
        if seed % 4 == 0 {
            anagram.lexicon = Lexicon::French;
        }
        let letters = anagram.shuffled.clone();
        let words = EMBEDDED.anagrams(anagram.lexicon, &letters);
        let is_careful = seed % 3 > 0;
        let read = play_and_review(localizer, Puzzle::Anagram(anagram), rng, |game, rng| {
            let fits = |order: &_| {
                game.feedback_of(Team::Channel).all(|told| match told {
                    Feedback::Word { guess, placed } => guess.well_placed(order) == *placed,
                    Feedback::Hint { position, letter } => {
                        order.letters().nth(*position) == Some(*letter)
                    }
                    _ => true,
                })
            };
            let guess = match rng.random_range(0..6) {
                0 => None,
                1 => words.choose(rng).cloned(),
                _ => shuffle(&letters, |order| !is_careful || fits(order), rng),
            };
            guess.map_or(Attempt::Hint, Attempt::Word)
        });
        if let Some(read) = read {
            assert!(word_advice_holds(&read), "seed {seed}: {}", read.whole());
            pieces_of_advice.insert(read.advice.replace(char::is_numeric, ""));
        }
    }
    assert_eq!(pieces_of_advice.len(), 7, "{pieces_of_advice:#?}");
}

/// Whether the sum and the advice on a price agree with the lines above them.
fn price_review_holds(read: &ReadReview) -> bool {
    let (body, advice) = (&read.body, &read.advice);
    let [par, choices, luck, total] =
        ["player: ", "Choices: ", "Luck: ", "Total: "].map(|words| number_after(body, words));
    let has_a_cost = body.contains("· costs ") || body.contains("⚠️ cost");
    let sum_holds = (par + choices + luck - total).abs() < 0.001
        && (number_after(&read.headline, "about ") - par).abs() <= 0.5
        && !body.contains("costs 0.00")
        && body.contains("added by not guessing the middle") == has_a_cost
        && (choices == 0.0) == body.contains("Nobody could have chosen better")
        && (luck < 0.0 || !body.contains("on your side"))
        && (luck > 0.0 || !body.contains("Bad luck"));
    let advice_holds = if advice.starts_with("Check the range") {
        read.entry(number_after(advice, "try ") as u32)
            .contains("already ruled out")
    } else if advice.contains("cost the most") {
        let entry = read.entry(number_after(advice, "Try ") as u32);
        let costs = body
            .match_indices("costs ")
            .map(|(at, _)| number_after(&body[at..], "costs "));
        number_after(entry, "costs ") == costs.fold(0.0, f64::max)
            && number_after(entry, "middle was ") == number_after(advice, "middle: ")
            && !entry.contains("right!")
            && !body.contains('⚠')
    } else if advice.contains("paid off") {
        let (_, winner) = body.split_once("right!").unwrap_or_default();
        number_after(winner, "middle was ") == number_after(advice, "it was ")
    } else {
        advice.starts_with("You went step by step") == has_a_cost
    };
    sum_holds && advice_holds
}

#[tokio::test]
async fn no_review_of_a_price_contradicts_itself() {
    let stage = Stage::new("en").await;
    let localizer = stage.context.localizer("en");
    let mut pieces_of_advice = BTreeSet::new();
    for seed in 0..2000 {
        let rng = &mut rng(seed);
        let upto = rng.random_range(10..=999);
        let lot = Lot::draw(upto, rng);
        let read = play_and_review(localizer, Puzzle::Prix(lot), rng, |game, rng| {
            let range = game.range(upto, Team::Channel);
            let spread = range.size() / 4;
            Attempt::Price(i64::from(match seed % 5 {
                0 => range.middle(),
                1 => range.middle() + rng.random_range(0..=spread),
                2 => rng.random_range(range.low..=range.high),
                3 => range.low + 9,
                _ => rng.random_range(1..=upto),
            }))
        });
        if let Some(read) = read {
            assert!(price_review_holds(&read), "seed {seed}: {}", read.whole());
            pieces_of_advice.insert(read.advice[..3].to_owned());
        }
    }
    assert_eq!(pieces_of_advice.len(), 5, "{pieces_of_advice:#?}");
}

#[tokio::test]
async fn the_review_of_reaper_does_not_narrow_one_word_down_to_one() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.run("/anagram start").await.done();
    stage
        .execute("UPDATE games SET spelling = 'reaper', shuffled = 'erprae'")
        .await;
    for guess in ["erprae", "raeper", "reaper"] {
        lea.run(&format!("/anagram guess {guess}")).await.done();
    }
    let review = lea.run("/anagram review").await;
    review
        .says("just 1 is a word")
        .says("these letters make just one")
        .omits("only one did");
}
