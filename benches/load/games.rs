//! One game from its start to its end, played by commands in French.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use standin::{User, json};

use crate::figures::milliseconds;

/// Plays `/prix` by bisection, and returns each guess's latency in milliseconds. `pace` is awaited
/// before each guess.
pub async fn price(user: &User, pace: impl AsyncFn()) -> Vec<f64> {
    user.command("prix start", json!({})).await;
    let mut low = 1;
    let mut high = 1000;
    let mut latencies = Vec::new();
    loop {
        let guess = (low + high) / 2;
        pace().await;
        let answer = user.command("prix guess", json!({"price": guess})).await;
        latencies.push(milliseconds(answer.latency()));
        match answer.reply().await.content() {
            verdict if verdict.contains("Trop grand") => high = guess - 1,
            verdict if verdict.contains("Trop petit") => low = guess + 1,
            verdict if verdict.contains("BRAVO") => return latencies,
            verdict => panic!("a guess was answered with: {verdict}"),
        }
    }
}

/// Plays a game of `/anagram`, whose letters are tried in random orders. Most such games are lost.
pub async fn anagram(user: &User, pace: impl AsyncFn()) -> Vec<f64> {
    let board = user.command("anagram start", json!({})).await.reply().await;
    let (_, shown) = board.content().split_once("Trouvez le mot").unwrap();
    let mut letters: Vec<char> = shown.chars().filter(char::is_ascii_uppercase).collect();
    let rng = &mut ChaCha8Rng::seed_from_u64(user.id);
    let mut tried = HashSet::new();
    let mut latencies = Vec::new();
    loop {
        letters.shuffle(rng);
        let guess = String::from_iter(&letters);
        if !tried.insert(guess.clone()) {
            continue;
        }
        pace().await;
        let answer = user.command("anagram guess", json!({"word": guess})).await;
        latencies.push(milliseconds(answer.latency()));
        match answer.reply().await.content() {
            verdict if verdict.contains("gagné") || verdict.contains("Perdu") => return latencies,
            verdict if verdict.contains("placée") => {}
            verdict => panic!("a guess was answered with: {verdict}"),
        }
    }
}
