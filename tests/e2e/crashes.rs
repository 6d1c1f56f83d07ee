//! `kill -9` loses nothing that was answered.

use std::{cell::RefCell, collections::HashSet, env};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use standin::{CHANNEL, Message, User, json, permission};
use tokio::sync::watch;

use crate::{
    member::{Plays, Reads, middle, nth, number_after},
    stage::{Stage, assert_contains},
};

const PLAYERS: u64 = 8;

#[tokio::test]
async fn old_buttons_and_open_forms_work_after_a_kill() {
    let (stage, mut bot) = Stage::running().await;
    let alice = stage.alice();
    let bob = stage.bob();
    let word = alice.sets("anagram", json!({}), "potence").await;
    let price = alice.sets("prix", json!({}), "214").await;
    bob.guesses_word("tecnpoe").await;
    let left_open = bob.press(&price, "Guess").await.form();

    stage.restart(&mut bot).await;
    bob.fills(&word, "Guess", &["petonce"])
        .await
        .assert_public(&["Try 2 · Bob: PETONCE", "TECNPOE", "5 tries left"]);
    nth(&bob.submit(&left_open, &["214"]).await, 0)
        .await
        .assert_public(&["You won in 1 try"]);
}

/// What the members know: the guesses that were answered, and those that a kill left without an
/// answer.
#[derive(Default)]
struct Ledger {
    /// Channel, game, try and price.
    answered: Vec<(u64, u32, u32, u32)>,
    /// Channel and price.
    unanswered: Vec<(u64, u32)>,
}

/// Plays price games in a channel of one's own, until dropped.
async fn keep_playing(player: &User, ledger: &RefCell<Ledger>, answers: &watch::Sender<u32>) {
    let is_live = |board: &Message| board.buttons().iter().any(|button| button.label == "Guess");
    loop {
        // Nine tries win about one game in two. If a game is live, the refusal shows its board.
        let mut board = player.runs("prix start", json!({"max": 9})).await;
        assert!(is_live(&board), "{}", board.text());
        let game = number_after(&board.plain(), "Game ").unwrap();
        while is_live(&board) {
            let channel = player.channel();
            let price = middle(&board);
            ledger.borrow_mut().unanswered.push((channel, price));
            board = player.guesses_price(price).await;
            board.assert_public(&[&player.name]);

            let text = board.plain();
            let attempt = number_after(&text, "Try ").or(number_after(&text, "You won in "));
            let attempt = attempt.unwrap();
            let mut ledger = ledger.borrow_mut();
            let sent = ledger
                .unanswered
                .iter()
                .rposition(|guess| *guess == (channel, price))
                .unwrap();
            ledger.unanswered.remove(sent);
            ledger.answered.push((channel, game, attempt, price));
            answers.send_modify(|answers| *answers += 1);
        }
    }
}

/// `DEVINETTE_SOAK_KILLS=500` makes this the soak.
#[tokio::test]
async fn kills_under_load_lose_no_answered_guess_and_store_none_twice() {
    let kills = env::var("DEVINETTE_SOAK_KILLS")
        .map_or(20, |kills| kills.parse().expect("a number of kills"));
    let (stage, mut bot) = Stage::running().await;
    let players: Vec<_> = stage
        .pupils(PLAYERS)
        .iter()
        .zip(CHANNEL..)
        .map(|(it, id)| it.in_channel(id))
        .collect();
    let ledger = RefCell::new(Ledger::default());
    let mut rng = ChaCha8Rng::seed_from_u64(9);

    for _ in 0..kills {
        // Too few for one member to reach the limit of 60, even if the others were starved.
        let (moment, (answers, mut counted)) = (rng.random_range(1..=48), watch::channel(0));
        tokio::select! {
            _ = join_all(players.iter().map(|player| keep_playing(player, &ledger, &answers))) => {}
            _ = counted.wait_for(|answers| *answers >= moment) => {}
        }
        stage.restart(&mut bot).await;
    }

    let Ledger {
        answered,
        mut unanswered,
    } = ledger.into_inner();
    let sql = "SELECT channel, g.number, m.number, CAST(value AS INTEGER)
        FROM moves m JOIN games g ON g.id = m.game";
    let mut stored: HashSet<(u64, u32, u32, u32)> = stage.rows(sql).await.into_iter().collect();
    for guess in &answered {
        assert!(
            stored.remove(guess),
            "{guess:?} was answered and is lost, or its try was given twice"
        );
    }
    println!(
        "{kills} kills: {} guesses answered, {} stored whose answer was lost",
        answered.len(),
        stored.len()
    );
    for (channel, .., price) in stored {
        let sent = unanswered
            .iter()
            .position(|guess| *guess == (channel, price));
        unanswered.swap_remove(
            sent.unwrap_or_else(|| panic!("{price} is stored more often than it was sent")),
        );
    }
    stage.assert_sound().await;
    assert_standings_equal_a_recount(&stage).await;
}

/// The recount reads the guesses and the prices alone: neither the stored endings nor the results.
async fn assert_standings_equal_a_recount(stage: &Stage) {
    let recount = "SELECT name, sum(won), count(*), sum(won * tries) FROM (
            SELECT player, max(CAST(value AS INTEGER) = price) AS won, count(*) AS tries
            FROM moves JOIN games ON games.id = game GROUP BY game HAVING won OR tries = max_tries
        ) JOIN members USING (player) GROUP BY name";
    let recount: Vec<(String, u32, u32, u32)> = stage.rows(recount).await;
    assert!(!recount.is_empty());

    let export = stage
        .carol()
        .granted(permission::MANAGE_GUILD)
        .runs("manage export", json!({}))
        .await;
    let sheet = String::from_utf8(export.files()[0].bytes.to_vec()).unwrap();
    let all_time = sheet
        .lines()
        .filter(|line| line.starts_with("all,"))
        .collect::<Vec<_>>();
    assert_eq!(all_time.len(), recount.len());
    for (name, wins, played, tries) in recount {
        assert_contains(
            &all_time.join("\n"),
            &[&format!(
                ",{name},{wins},{played},0,0,0,,{wins},{played},{tries},"
            )],
        );
    }
}
