//! Requests that reach the writer together get the answers that they would get one by one.

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use tokio::task::coop::unconstrained;
use tokio_util::sync::CancellationToken;

use super::stage::Stage;
use crate::db::Ticket;

const NAMES: [&str; 8] = ["Ada", "Bob", "Cyd", "Dan", "Eve", "Fay", "Gus", "Hal"];
const BATCHES: usize = 40;
/// Up to this many futures, `join_all` starts them in order.
const BATCH_LENGTH: usize = 24;

/// A member, a channel and a command. The range is so small that games are soon won.
fn any_request(rng: &mut ChaCha8Rng) -> (&'static str, u64, String) {
    let [name, other] = [(); 2].map(|()| *NAMES.choose(rng).unwrap());
    let command = match rng.random_range(0..40) {
        0..3 => "/prix start upto:10".to_owned(),
        3..5 => "/prix start upto:10 max:3 mode:race".to_owned(),
        5 => format!("/prix start upto:10 opponent:{other}"),
        6 | 7 => "/prix stop".to_owned(),
        8 => format!("/manage exclude {other}"),
        9..13 => format!("/manage include {other}"),
        _ => format!("/prix guess {}", rng.random_range(1..=10)),
    };
    (name, rng.random_range(1..=6), command)
}

/// Keeps the writer busy until all these requests are in its queue.
async fn in_one_batch<T>(
    stage: &Stage,
    requests: impl IntoIterator<Item = impl Future<Output = T>>,
) -> Vec<T> {
    let gate = CancellationToken::new();
    let database = &stage.context.database;
    let hold = database.write(Ticket::background(), gate.clone(), |_, gate| {
        Box::pin(async move {
            gate.cancelled().await;
            Ok(())
        })
    });
    let sent = unconstrained(join_all(requests));
    let (held, answers, ()) = tokio::join!(biased; hold, sent, async { gate.cancel() });
    held.unwrap();
    answers
}

/// Every answer, and then what is stored of the games.
async fn play(is_together: bool) -> Vec<String> {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let send = async |(name, channel, command): (&str, u64, String)| {
        let member = stage.member(name).in_channel(channel).moderating();
        let answer = member.run(&command).await;
        // The reason for a refusal may be read after the commit, when the rest of the batch shows too.
        let text = Some(answer.text()).filter(|_| answer.outcome == "done");
        format!("{name} {command}: {text:?}")
    };
    let mut record = Vec::new();
    for _ in 0..BATCHES {
        stage.wait(30);
        let requests = Vec::from_iter((0..BATCH_LENGTH).map(|_| any_request(rng)));
        if !is_together {
            for request in requests {
                record.push(send(request).await);
            }
            continue;
        }
        record.extend(in_one_batch(&stage, requests.into_iter().map(send)).await);
    }
    for sql in [
        "SELECT concat_ws(' ', id, channel, number, starter, ending, ended_at) FROM games ORDER BY id",
        "SELECT concat_ws(' ', game, number, player, value, is_first) FROM moves ORDER BY game, number",
        "SELECT concat_ws(' ', game, player, arrival, tries) FROM racers ORDER BY game, player",
        "SELECT concat_ws(' ', game, player, won, tries, counts) FROM results ORDER BY game, player",
    ] {
        let rows = stage.texts(sql).await;
        assert!(rows.len() > 20, "only {} rows in {sql}", rows.len());
        record.extend(rows);
    }
    record
}

#[tokio::test]
async fn a_batch_gives_the_answers_and_the_rows_of_its_requests_taken_one_by_one() {
    let (together, one_by_one) = (play(true).await, play(false).await);
    for (together, alone) in together.iter().zip(&one_by_one) {
        assert_eq!(together, alone);
    }
    assert_eq!(together.len(), one_by_one.len());
}

#[tokio::test]
async fn a_challenge_notifies_an_opponent_who_has_taken_up_the_last_one_in_the_same_wave() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let [ada, bob] = stage.members(["Ada", "Bob"]);
    ada.set("/prix set opponent:Bob", &["917"]).await.done();
    let elsewhere = ada.in_channel(9);
    let requests = [
        bob.run("/prix guess 5"),
        elsewhere.run("/prix start opponent:Bob"),
    ];
    let answers = in_one_batch(&stage, requests).await;
    assert!(answers[1].messages().any(|message| message.ping.is_some()));
}
