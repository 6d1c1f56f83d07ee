//! What a guess costs in a quiz of 1,000 players and in quizzes of 12, and what the largest pack costs.

use std::path::Path;

use futures_util::{StreamExt, stream};
use standin::{Message, User, json, permission};

use crate::{
    contender::{Contender, Program},
    figures::{median, milliseconds, note, report},
    players::{CHANNELS, FIRST_CHANNEL, member},
};

const PLAYERS: u64 = 1000;
const SMALL_CLASS: u64 = 12;
const QUESTIONS: usize = 30;
const LARGEST_PACK: usize = 1000;

/// A player, and the board that they are on.
type Seat = (User, Message);

pub async fn measure(folder: &Path) {
    println!("\nQuizzes of {QUESTIONS} words, as medians of {QUESTIONS} alternating rounds:");
    let contender = Program::Devinette.start(&folder.join("quiz.db")).await;
    let teacher = member(&contender, 2 * PLAYERS).granted(permission::MANAGE_GUILD);
    let line = |number| format!("le {} (m.);Numéro {number}\n", word(number));
    let list = String::from_iter((0..LARGEST_PACK).map(line));
    let file = contender.discord.upload("list.csv", list.as_bytes());
    let options = json!({"name": "Week", "file": file});
    let saved = teacher.command("manage pack", options).await;
    assert!(saved.reply().await.content().contains("000 mots"));
    note(
        "uploading 1,000 entries, ms",
        format!("{:.0}", milliseconds(saved.latency())),
    );

    let mut draws = Vec::new();
    let mut set = async |channel: u64| {
        // One teacher who set them all would be told to slow down.
        let opened = member(&contender, 2 * PLAYERS + channel - FIRST_CHANNEL)
            .granted(permission::MANAGE_GUILD)
            .in_channel(channel)
            .command("quiz", json!({"theme": "Week"}))
            .await;
        draws.push(milliseconds(opened.latency()));
        opened.reply().await
    };
    let large_card = set(FIRST_CHANNEL).await;
    let (mut large, mut small) = (Vec::new(), Vec::new());
    for class in 0..PLAYERS.div_ceil(SMALL_CLASS) {
        let small_card = set(FIRST_CHANNEL + 1 + class).await;
        for number in class * SMALL_CLASS..PLAYERS.min((class + 1) * SMALL_CLASS) {
            large.push(sit(member(&contender, number), &large_card).await);
            small.push(sit(member(&contender, PLAYERS + number), &small_card).await);
        }
    }
    let figure = format!(
        "{:.0} at first, then {:.0}",
        draws[0],
        median(draws.clone())
    );
    note("setting a quiz on that pack, ms", figure);

    let (mut large_costs, mut small_costs) = (Vec::new(), Vec::new());
    for _ in 0..QUESTIONS {
        large_costs.push(play_a_word(&contender, &mut large).await);
        small_costs.push(play_a_word(&contender, &mut small).await);
    }
    let [large_cost, small_cost] = [large_costs, small_costs].map(median);
    let ratio = large_cost / small_cost;
    let figure = format!("{large_cost:.0}, among {SMALL_CLASS} {small_cost:.0}, ratio {ratio:.2}");
    report(
        "a guess and its press among 1,000, µs",
        figure,
        "at most 1.2",
        ratio <= 1.2,
    );

    let teacher = teacher.in_channel(FIRST_CHANNEL);
    let results = teacher.press(&large_card, "Résultats").await;
    note(
        "its results, ms",
        format!("{:.0}", milliseconds(results.latency())),
    );
    let before = contender.cpu();
    let answer = teacher.press(&results.reply().await, "Rapport").await;
    assert_eq!(answer.follow_up(0).await.files().len(), 2);
    note(
        "its report, ms of CPU",
        format!("{:.0}", milliseconds(contender.cpu() - before)),
    );
    contender.stop().await;
}

/// A word of its own for each number.
fn word(number: usize) -> String {
    let letter = |index: usize| char::from(b'a' + (index % 10) as u8);
    format!(
        "mot{}{}{}",
        letter(number / 100),
        letter(number / 10),
        letter(number)
    )
}

async fn sit(player: User, card: &Message) -> Seat {
    let player = player.in_channel(card.channel());
    let board = player.press(card, "Jouer").await.reply().await;
    (player, board)
}

/// Has everyone miss their word once and then find it. Returns the microseconds of CPU for each guess.
async fn play_a_word(contender: &Contender, seats: &mut [Seat]) -> f64 {
    let play = async |(player, board): &mut Seat| {
        let text = board.text();
        let number = text
            .split("Numéro ")
            .nth(1)
            .and_then(|it| it.lines().next());
        let word = word(number.unwrap().parse().unwrap());
        for (guess, verdict) in [
            (format!("{}m", &word[1..]), "bien placée"),
            (word, "trouvé"),
        ] {
            let form = player.press(board, "Proposer").await.form();
            *board = player.submit(&form, &[&guess]).await.reply().await;
            assert!(board.content().contains(verdict), "{}", board.content());
        }
    };
    let (before, guesses) = (contender.cpu(), 2 * seats.len());
    let seats = stream::iter(seats);
    seats.for_each_concurrent(CHANNELS as usize, play).await;
    (contender.cpu() - before).as_secs_f64() * 1e6 / guesses as f64
}
