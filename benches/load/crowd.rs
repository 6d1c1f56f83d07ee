//! What a guess costs in the largest games, beside one in an empty game.

use std::{ops::Range, path::Path};

use futures_util::{StreamExt, stream};
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use standin::{Answer, Form, Message, User, json};

use crate::{
    contender::{Contender, Program},
    figures::{median, milliseconds, note, report},
    players::{CHANNELS, FIRST_CHANNEL, member},
};

const RACERS: u64 = 5000;
const TRIES_EACH: u64 = 7;
/// How many games stand at their 998th guess, and how many members made those guesses.
const LONG_GAMES: u64 = 3000;
const SHARERS: u64 = 30;
const ROUNDS: u64 = 5;
/// Every game has this price, and every guess is below it.
const PRICE: u64 = 1_000_000;

const RACE_CHANNEL: u64 = FIRST_CHANNEL;
const FIRST_LONG_CHANNEL: u64 = RACE_CHANNEL + 1;
const FIRST_EMPTY_CHANNEL: u64 = FIRST_LONG_CHANNEL + LONG_GAMES;

/// The microseconds of CPU for each step of a guess, with a figure for each round.
#[derive(Default)]
struct Costs {
    command: Vec<f64>,
    press: Vec<f64>,
    submit: Vec<f64>,
}

struct Bench {
    contender: Contender,
    db: SqliteConnection,
    /// The channels used so far for empty games, each of which serves for one guess.
    empty_channels: u64,
}

pub async fn measure(folder: &Path) {
    println!("\nCPU per guess in a crowd, as medians of {ROUNDS} alternating rounds:");
    let path = folder.join("crowd.db");
    let contender = Program::Devinette.start(&path).await;
    let options = SqliteConnectOptions::new().filename(&path);
    let mut bench = Bench {
        contender,
        db: options.connect().await.unwrap(),
        empty_channels: 0,
    };
    let race_board = bench.fill_race().await;
    bench.fill_long_games().await;

    let mut empty = Costs::default();
    let mut race = Costs::default();
    let mut long = Vec::new();
    for round in 0..ROUNDS {
        bench.guess_in_empty_games(&mut empty).await;
        let next_price = TRIES_EACH + 2 * round + 1;
        bench
            .guess_in_race(&race_board, next_price, &mut race)
            .await;
        long.push(bench.guess_in_long_games().await);
    }

    compare("in the race by command", &race.command, &empty.command, 3.0);
    compare("in the race by form", &race.submit, &empty.submit, 3.0);
    compare(
        "the press that opens that form",
        &race.press,
        &empty.press,
        3.0,
    );
    compare("guess 999 of a shared game", &long, &empty.command, 5.0);

    let winner = bench.racer(0);
    let win = winner.command("prix guess", json!({"price": PRICE})).await;
    assert!(win.reply().await.content().contains("BRAVO"));
    let latency = milliseconds(win.latency());
    note(
        "the win that scores every racer, ms",
        format!("{latency:.0}"),
    );
    bench.contender.stop().await;
}

fn compare(name: &str, crowded: &[f64], empty: &[f64], most: f64) {
    let crowded = median(crowded.iter().copied());
    let empty = median(empty.iter().copied());
    let ratio = crowded / empty;
    let figure = format!("{crowded:.0}, empty game {empty:.0}, ratio {ratio:.2}");
    report(
        &format!("{name}, µs"),
        figure,
        &format!("at most {most}"),
        ratio <= most,
    );
}

impl Bench {
    fn racer(&self, number: u64) -> User {
        member(&self.contender, number).in_channel(RACE_CHANNEL)
    }

    /// Does something for each number, as many at once as in the other parts of the benchmark.
    /// Returns what each gave, and the microseconds of CPU that each took.
    async fn each<T>(&self, numbers: Range<u64>, act: impl AsyncFn(u64) -> T) -> (Vec<T>, f64) {
        let before = self.contender.cpu();
        let acts = stream::iter(numbers).map(|number| act(number));
        let results: Vec<T> = acts.buffered(CHANNELS as usize).collect().await;
        let spent = self.contender.cpu() - before;
        let cost = spent.as_secs_f64() * 1e6 / results.len() as f64;
        (results, cost)
    }

    async fn execute(&mut self, sql: String) {
        let script = sqlx::raw_sql(AssertSqlSafe(sql));
        script.execute(&mut self.db).await.unwrap();
    }

    /// Starts a price game in each of some channels, with member `n` in the `n`th.
    async fn start_games(&mut self, first_channel: u64, count: u64, mode: &str) -> Vec<Message> {
        let start = async |number| {
            let starter = member(&self.contender, number).in_channel(first_channel + number);
            let options = json!({"upto": PRICE, "mode": mode});
            starter.command("prix start", options).await.reply().await
        };
        let (boards, _) = self.each(0..count, start).await;
        self.execute(format!(
            "UPDATE games SET price = {PRICE} WHERE price <> {PRICE}"
        ))
        .await;
        boards
    }

    /// The race is played through the bot, which also warms it up.
    async fn fill_race(&mut self) -> Message {
        let board = self.start_games(RACE_CHANNEL, 1, "race").await.remove(0);
        for price in 1..=TRIES_EACH {
            let miss = async |number| by_command(&self.racer(number), price).await;
            self.each(0..RACERS, miss).await;
        }
        board
    }

    /// Three million guesses would take too long to play, so they are written directly.
    async fn fill_long_games(&mut self) {
        self.start_games(FIRST_LONG_CHANNEL, LONG_GAMES, "together")
            .await;
        self.execute(format!(
            "WITH RECURSIVE up(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM up WHERE k < 998)
            INSERT INTO moves (game, number, player, kind, value, played_at)
                SELECT id, k, k % {SHARERS} + 1, 'guess', k, started_at + k
                FROM games CROSS JOIN up WHERE mode = 'together';
            PRAGMA wal_checkpoint(TRUNCATE);"
        ))
        .await;
    }

    async fn guess_in_long_games(&mut self) -> f64 {
        let miss = async |number| {
            let player = member(&self.contender, number).in_channel(FIRST_LONG_CHANNEL + number);
            let verdict = by_command(&player, 999).await;
            assert!(verdict.content().contains("999 ·"), "{}", verdict.content());
        };
        let (_, cost) = self.each(0..LONG_GAMES, miss).await;
        self.execute(
            "DELETE FROM moves
            WHERE number = 999 AND game IN (SELECT id FROM games WHERE mode = 'together')"
                .to_owned(),
        )
        .await;
        cost
    }

    async fn guess_in_race(&self, board: &Message, price: u64, costs: &mut Costs) {
        let miss = async |number| by_command(&self.racer(number), price).await;
        costs.command.push(self.each(0..RACERS, miss).await.1);

        let press = async |number| open_form(&self.racer(number), board).await;
        let (forms, cost) = self.each(0..RACERS, press).await;
        costs.press.push(cost);
        let submit = async |number| {
            let answer = by_form(&self.racer(number), &forms[number as usize], price + 1).await;
            assert_too_low(&answer.reply().await);
        };
        costs.submit.push(self.each(0..RACERS, submit).await.1);
    }

    async fn guess_in_empty_games(&mut self, costs: &mut Costs) {
        let (first_channel, _) = self.start_empty_games().await;
        let miss = async |number| {
            let player = member(&self.contender, number).in_channel(first_channel + number);
            by_command(&player, 1).await
        };
        costs.command.push(self.each(0..RACERS, miss).await.1);

        let (first_channel, boards) = self.start_empty_games().await;
        let player = |number| member(&self.contender, number).in_channel(first_channel + number);
        let press = async |number| open_form(&player(number), &boards[number as usize]).await;
        let (forms, cost) = self.each(0..RACERS, press).await;
        costs.press.push(cost);
        let submit = async |number| {
            let answer = by_form(&player(number), &forms[number as usize], 1).await;
            assert_too_low(&answer.reply().await);
        };
        costs.submit.push(self.each(0..RACERS, submit).await.1);
    }

    /// As many games as there are racers, in new channels. Returns the first, and the boards.
    async fn start_empty_games(&mut self) -> (u64, Vec<Message>) {
        let first_channel = FIRST_EMPTY_CHANNEL + self.empty_channels;
        self.empty_channels += RACERS;
        let boards = self.start_games(first_channel, RACERS, "together").await;
        (first_channel, boards)
    }
}

async fn by_command(player: &User, price: u64) -> Message {
    let answer = player.command("prix guess", json!({"price": price})).await;
    let verdict = answer.reply().await;
    assert_too_low(&verdict);
    verdict
}

async fn open_form(player: &User, board: &Message) -> Form {
    player.press(board, "Proposer").await.form()
}

async fn by_form(player: &User, form: &Form, price: u64) -> Answer {
    player.submit(form, &[&price.to_string()]).await
}

/// A refusal costs less than a guess, and must not be counted as one.
fn assert_too_low(verdict: &Message) {
    let text = verdict.content();
    assert!(text.contains("Trop petit"), "a guess was answered: {text}");
}
