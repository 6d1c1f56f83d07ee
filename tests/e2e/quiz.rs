//! A class plays a quiz, from its pack to its report.

use std::{collections::BTreeMap, iter};

use futures_util::future::join_all;
use standin::{Message, User, json};
use tokio::sync::watch;

use crate::{
    member::{Plays, Reads, at_once, leaks, nth, number_after},
    stage::{Stage, assert_contains, succeeds},
};

const WORDS: [&str; 20] = [
    "fromage",
    "fenetre",
    "chameau",
    "jardin",
    "voiture",
    "cuisine",
    "montagne",
    "bouteille",
    "chemise",
    "oiseau",
    "maison",
    "papillon",
    "dauphin",
    "horloge",
    "journal",
    "valise",
    "crayon",
    "plafond",
    "guitare",
    "boulanger",
];

/// The index in [`WORDS`] of the question that a board shows.
fn question_on(board: &Message) -> Option<usize> {
    number_after(&board.plain(), "Clue: Number ").map(|number| number as usize)
}

/// A wrong order of a word's letters, which differs for each number from 1 to 7.
fn miss(word: &str, number: usize) -> String {
    let mut letters = Vec::from_iter(word.chars());
    letters.rotate_left((number - 1) % 5 + 1);
    if number > 5 {
        letters.swap(0, 1);
    }
    letters.into_iter().collect()
}

/// Plays up to so many more guesses. Each pupil misses each word a number of times that is their own, and
/// gives up instead of missing four times. Half of a go is within the pace that the bot allows a member.
async fn play(
    pupil: &User,
    mut board: Message,
    guesses: usize,
    answered: &watch::Sender<usize>,
) -> Message {
    for _ in 0..guesses {
        let Some(question) = question_on(&board) else {
            break;
        };
        let usual = match question {
            0 => [7, 4, 7, 1, 3],
            1 => [7, 0, 2, 4, 1],
            _ => [1, 2, 0, 0, 0],
        };
        let misses = usual[(pupil.id as usize + question) % 5];
        let missed = board
            .plain()
            .matches(&format!("/{}**", WORDS[question].len()))
            .count();
        if missed == 2 && misses == 4 {
            board = pupil.presses(&board, "Give up").await;
        } else {
            let nth_miss = miss(WORDS[question], (missed + pupil.id as usize % 3) % 7 + 1);
            let guess = if missed < misses {
                &nth_miss
            } else {
                WORDS[question]
            };
            board = pupil.fills(&board, "Guess", &[guess]).await;
            answered.send_modify(|count| *count += 1);
        }
        assert!(board.ephemeral());
    }
    board
}

/// What one word comes to, counted from the moves alone.
#[derive(Default)]
struct Recount {
    tried: u32,
    winning_tries: Vec<u32>,
    misses: BTreeMap<String, u32>,
}

async fn recount(stage: &Stage) -> BTreeMap<String, Recount> {
    let sql = "SELECT g.spelling, group_concat(m.value, ' '), sum(NOT m.is_free)
        FROM games g JOIN moves m ON m.game = g.id WHERE m.kind = 'guess' GROUP BY g.id";
    let mut words: BTreeMap<String, Recount> = BTreeMap::new();
    for (word, guesses, tries) in stage.rows::<(String, String, u32)>(sql).await {
        let recount = words.entry(word.clone()).or_default();
        recount.tried += 1;
        for guess in guesses.split(' ') {
            if guess == word {
                recount.winning_tries.push(tries);
            } else {
                *recount.misses.entry(guess.to_owned()).or_default() += 1;
            }
        }
    }
    words
}

#[tokio::test]
async fn a_class_of_25_plays_20_words_through_a_kill_and_the_report_equals_a_recount() {
    let (stage, mut bot) = Stage::running().await;
    let (teacher, pupils) = (stage.moderator(), stage.pupils(25));
    let rows = WORDS
        .iter()
        .enumerate()
        .map(|(index, word)| format!("{word},Number {index}\r\n"));
    let list = format!("Week 3,\r\nword,clue\r\n{}", String::from_iter(rows));
    let file = stage.discord.upload("week.csv", list.as_bytes());
    let saved = teacher
        .runs("manage pack", json!({"name": "Week 3", "file": file}))
        .await;
    saved.assert_private(&["20 words"]);
    let card = teacher.runs("quiz", json!({"theme": "week 3"})).await;
    card.assert_public(&[
        "20 questions",
        "Carol and the moderators see each member's results",
    ]);

    let boards = at_once(pupils.iter().map(|pupil| pupil.build_press(&card, "Play"))).await;
    let (answered, mut counted) = watch::channel(0);
    let start = |(pupil, board)| play(pupil, board, 24, &answered);
    let mut old_boards = join_all(pupils.iter().zip(boards).map(start)).await;

    // The kill comes while half of the class is guessing.
    let late = &pupils[12..];
    let go_on = |(pupil, board)| play(pupil, board, 5, &answered);
    let guessing = join_all(late.iter().zip(old_boards.split_off(12)).map(go_on));
    let moment = *answered.borrow() + late.len();
    tokio::select! {
        _ = guessing => panic!("the class stopped before the kill"),
        _ = counted.wait_for(|count| *count >= moment) => {}
    }
    stage.restart(&mut bot).await;
    let told = *answered.borrow();
    let stored: Vec<String> = stage
        .column("SELECT value FROM moves WHERE kind = 'guess'")
        .await;
    assert!(
        (told..=told + late.len()).contains(&stored.len()),
        "{told} {}",
        stored.len()
    );

    // The first half goes on with its old boards, and the other comes back through the card.
    let finish = async |pupil: &User, board: Option<Message>| {
        let board = match board {
            Some(board) => board,
            None => pupil.presses(&card, "Play").await,
        };
        play(pupil, board, 20 * 7, &answered)
            .await
            .assert_private(&["Your score"]);
    };
    let boards = old_boards.into_iter().map(Some).chain(iter::repeat(None));
    join_all(
        pupils
            .iter()
            .zip(boards)
            .map(|(pupil, board)| finish(pupil, board)),
    )
    .await;
    let public = stage.discord.public_messages();
    assert!(public.len() == 1 && !WORDS.iter().any(|word| leaks(&public[0], word)));

    let results = teacher.presses(&card, "Results").await;
    let question = teacher.presses(&results, "Close").await;
    let podium = nth(&teacher.press(&question, "Close the quiz").await, 1).await;
    podium.assert_public(&["25 players", "🥇"]);
    podium.assert_public(&WORDS);

    let report = teacher.presses(&results, "Report").await;
    report.assert_private(&["25 played, and 25 finished"]);
    let recounted = recount(&stage).await;
    let text = report.plain();
    let mut shares = Vec::new();
    for line in text.lines().filter(|line| line.starts_with('`')) {
        let word = line.split("**").nth(1).unwrap();
        let Recount {
            tried,
            winning_tries,
            misses,
        } = &recounted[word];
        let solved = winning_tries.len();
        let mean = f64::from(winning_tries.iter().sum::<u32>()) / solved as f64;
        let mut expected = format!(
            "**{word}** · {solved}/{tried} · {:.1} tries",
            (mean * 10.0).round() / 10.0
        );
        let most = misses.values().max();
        if let Some((guess, count)) = misses.iter().find(|(_, count)| Some(*count) == most) {
            expected += &format!(" · ✗ `{guess}` ×{count}");
        }
        assert!(line.ends_with(&expected), "{line} is not {expected}");
        shares.push(solved);
    }
    assert!(
        shares.len() == 20 && shares.is_sorted() && shares[0] < shares[19],
        "{shares:?}"
    );

    let [chart, sheet] = report.files() else {
        panic!("{text}")
    };
    assert!(chart.bytes.starts_with(b"\x89PNG"));
    let mut reader = csv::Reader::from_reader(&sheet.bytes[..]);
    let rows = Vec::from_iter(reader.records().map(Result::unwrap));
    assert_eq!(rows.len(), 25 * 20);
    for (word, recount) in &recounted {
        let solved = rows
            .iter()
            .filter(|row| &row[5] == word && &row[6] == "solved");
        let tries: u32 = solved.map(|row| row[7].parse::<u32>().unwrap()).sum();
        assert_eq!(tries, recount.winning_tries.iter().sum::<u32>(), "{word}");
    }
    for ending in ["solved", "missed", "given_up"] {
        assert!(rows.iter().any(|row| &row[6] == ending), "{ending}");
    }
    assert!(!WORDS.iter().any(|word| bot.log().contains(word)));
    stage.assert_sound().await;
}

#[tokio::test]
async fn the_console_plays_a_quiz_from_a_file_to_its_deadline() {
    let stage = Stage::new().await;
    std::fs::write(stage.path("list.txt"), "élève = pupil\ntea = $3.20\n").unwrap();
    let script = "/as Prof\n/manage pack name:Week file:list.txt\n/quiz theme:week spelling:true days:1\n\
        /as Tom\n/anagram start theme:week\n/press play\nélève\n3\nélève\n/skip 86400\n/press results\n";
    let mut launch = stage.launch(&["play", "--seed", "1"]);
    let output = succeeds(launch.env("LANG", "en_GB.UTF-8").input(script)).await;
    assert_contains(
        &output,
        &[
            "only moderators",
            "Your score",
            "Ends by 20",
            "is over, with 1 player",
            "Tom · 2/2",
        ],
    );
}
