//! What an answer costs in a match of 2,000 players, and in matches of 12.

use std::path::Path;

use futures_util::{StreamExt, future::join_all, stream};
use sqlx::{SqlitePool, sqlite::SqliteConnectOptions};
use standin::{Config, Message, Place, User, json};

use crate::{
    contender::{Contender, Program},
    figures::report,
    matches::answers,
    players::{CHANNELS, FIRST_CHANNEL},
};

const PLAYERS: u64 = 2000;
const SMALL_MATCH: u64 = 12;
const ROUNDS: u32 = 3;
const SECONDS: u32 = 30;

/// A round that is open: its page, a wrong guess and the right one.
struct OpenRound {
    page: Message,
    guesses: [String; 2],
}

pub async fn measure(folder: &Path) {
    println!(
        "\n{PLAYERS} players in two teams, who each miss a word and find it in {ROUNDS} rounds:"
    );
    let large = cost_of_an_answer(folder, 1).await;
    let small = cost_of_an_answer(folder, PLAYERS.div_ceil(SMALL_MATCH)).await;
    let ratio = large / small;
    report(
        "an answer and its press in one match, µs",
        format!("{large:.0}, in matches of {SMALL_MATCH} {small:.0}, ratio {ratio:.2}"),
        "at most 2",
        ratio <= 2.0,
    );
}

/// Shares the players out between so many matches. The cost is the bot's CPU while they answer.
async fn cost_of_an_answer(folder: &Path, matches: u64) -> f64 {
    let path = folder.join(format!("answers-{matches}.db"));
    let contender = Program::Devinette
        .start_with(&path, Config::default())
        .await;
    let options = SqliteConnectOptions::new().filename(&path).read_only(true);
    let db = SqlitePool::connect_with(options).await.unwrap();
    let player = |number: u64| {
        let place = Place::Guild(1 + number % matches, FIRST_CHANNEL + number % matches);
        let name = format!("Player {number}");
        contender.discord.user(1 + number, &name).at(place)
    };
    let players = Vec::from_iter((0..PLAYERS).map(player));
    let mut watchers = Vec::new();
    for (channel, host) in (FIRST_CHANNEL..FIRST_CHANNEL + matches).zip(&players) {
        let mut watcher = contender.discord.watch(channel);
        let options = json!({"game": "anagram", "rounds": ROUNDS, "seconds": SECONDS, "teams": 2});
        host.command("match", options).await;
        let lobby = watcher.until("opened a match").await.message;
        host.press(&lobby, "Start").await;
        watchers.push((channel, watcher));
    }

    let mut cpu = 0.0;
    for round in 1..=ROUNDS {
        let opened = watchers.iter_mut().map(async |(channel, watcher)| {
            let page = watcher.until(&format!("Round {round} of")).await.message;
            let (secret, miss) = answers(&db, *channel).await;
            let guesses = [miss.unwrap(), secret];
            OpenRound { page, guesses }
        });
        let rounds = join_all(opened).await;
        cpu += play_round(&contender, &players, &rounds).await;
        // The stand-in's own wait for a message is shorter than a round.
        while !is_closed(&db, round).await {
            tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        }
    }
    contender.discord.assert_clean();
    let sql = "SELECT count(*) FROM match_entries WHERE effort = 'found'";
    let finds: u64 = sqlx::query_scalar(sql).fetch_one(&db).await.unwrap();
    assert_eq!(finds, PLAYERS * u64::from(ROUNDS));
    contender.stop().await;
    cpu * 1e6 / (2 * finds) as f64
}

/// Returns the seconds of CPU that a round's answers took.
async fn play_round(contender: &Contender, players: &[User], rounds: &[OpenRound]) -> f64 {
    let play = async |(player, round): (&User, &OpenRound)| {
        for guess in &round.guesses {
            let form = player.press(&round.page, "Guess").await.form();
            player.submit(&form, &[guess]).await.reply().await;
        }
    };
    let before = contender.cpu();
    let turns = stream::iter(players.iter().zip(rounds.iter().cycle()));
    turns.for_each_concurrent(CHANNELS as usize, play).await;
    (contender.cpu() - before).as_secs_f64()
}

async fn is_closed(db: &SqlitePool, round: u32) -> bool {
    let sql = "SELECT min(closed_rounds) >= ? FROM matches";
    let query = sqlx::query_scalar(sql).bind(round);
    query.fetch_one(db).await.unwrap()
}
