//! One of each kind of message, recorded for `tests/render` to draw.

use std::{fs, path::Path};

use standin::{Bot, CHANNEL, Message, User, Value, json, permission};

use crate::{
    member::{Plays, Reads, nth},
    stage::Stage,
};

#[tokio::test]
async fn a_tour_of_the_messages_is_recorded_in_both_languages() {
    for (locale, hint, [first, second, word], found) in [
        (
            "fr",
            "On y pend les bandits",
            ["tecnpoe", "petonce", "potence"],
            "Trouvé en 3",
        ),
        (
            "en-GB",
            "It swims in a pod",
            ["hindlop", "dilphon", "dolphin"],
            "Found in 3",
        ),
    ] {
        let (stage, mut bot) = Stage::typing().await;
        let [lea, tom, zoe] = [(1, "Léa"), (2, "Tom"), (3, "Zoé")]
            .map(|(id, name)| stage.discord.user(id, name).locale(locale));
        let none = || json!({});
        lea.submit(
            &lea.command("anagram set", none()).await.form(),
            &[word, hint],
        )
        .await
        .follow_up(0)
        .await;
        tom.guesses_word(first).await;
        zoe.guesses_word(second).await;
        tom.guesses_word(word).await;
        tom.runs("anagram review", none())
            .await
            .assert_private(&[found]);

        tom.submit(
            &tom.command("prix set", json!({"max": 8})).await.form(),
            &["917", "🚲"],
        )
        .await
        .follow_up(0)
        .await;
        for price in [500, 400, 950, 900, 910, 920, 917] {
            lea.guesses_price(price).await;
        }
        lea.runs("prix review", none()).await;
        let board = zoe.sets("prix", json!({}), "214").await;
        for price in ["566", "400", "150"] {
            lea.fills(&board, &board.buttons()[0].label, &[price]).await;
        }
        tom.granted(permission::MANAGE_MESSAGES)
            .runs("prix stop", none())
            .await;
        zoe.runs("prix stop", none()).await;
        zoe.sets("prix", json!({"mode": "race"}), "743").await;
        for (racer, price) in [(&lea, 500), (&tom, 900), (&lea, 743)] {
            racer.guesses_price(price).await;
        }
        zoe.runs("prix review", none()).await;
        zoe.runs("anagram start", json!({"mode": "race", "length": 10}))
            .await;
        zoe.runs("anagram hint", none()).await;
        for (command, options) in [
            ("daily", none()),
            ("leaderboard", none()),
            ("stats", none()),
            ("prix simulate", json!({"seed": 1})),
            (
                "prix simulate",
                json!({"seed": 1, "games": 500, "strategy": "all"}),
            ),
        ] {
            tom.runs(command, options).await;
        }
        let help = tom.runs("help", none()).await;
        tom.presses(&help, &help.buttons().pop().unwrap().label)
            .await;

        let newcomer = tom.in_channel(6);
        let mut board = newcomer
            .runs("anagram start", json!({"easy": true, "length": 8}))
            .await;
        let [letters]: [String; 1] = stage
            .column("SELECT shuffled FROM games WHERE is_easy")
            .await
            .try_into()
            .unwrap();
        for guess in [letters.clone(), letters.chars().rev().collect()] {
            board = newcomer
                .fills(&board, &board.buttons()[0].label, &[&guess])
                .await;
        }

        themes(&lea.in_channel(7).granted(permission::MANAGE_GUILD)).await;

        let crowd = [
            "Max",
            "Ève",
            "Nour",
            "Jean-Baptiste",
            "Lou",
            "Sam",
            "Inès",
            "Yanis",
            "Camille",
        ];
        let crowd = (4..)
            .zip(crowd)
            .map(|(id, name)| stage.discord.user(id, name));
        let crowd = [lea, tom, zoe].into_iter().chain(crowd);
        let crowd: Vec<_> = crowd.map(|it| it.locale(locale).in_channel(8)).collect();
        game_night(&stage, &crowd).await;
        in_the_chat(&stage, &mut bot, &crowd[0].in_channel(CHANNEL)).await;

        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("tour")
            .join(locale);
        fs::create_dir_all(&folder).unwrap();
        let messages = stage.discord.messages();
        for (number, message) in messages.iter().enumerate() {
            message.files().iter().for_each(|file| {
                fs::write(folder.join(format!("{number}.png")), &file.bytes).unwrap()
            });
        }
        fs::write(
            folder.join("messages.json"),
            Value::from_iter(messages.iter().map(|m| m.raw().clone())).to_string(),
        )
        .unwrap();
    }
}

async fn themes(moderator: &User) {
    for (game, theme) in [("anagram", "cities"), ("prix", "tech")] {
        let start = format!("{game} start");
        moderator.runs(&start, json!({"theme": theme})).await;
        moderator.runs(&format!("{game} stop"), json!({})).await;
    }
    let form = moderator
        .command("manage pack", json!({"name": "Cuisine"}))
        .await
        .form();
    let pasted = "Mot\tIndice\ncrème brûlée\tUn dessert\nsel - blanc\nPain;1,20 €\nFour;349 €";
    nth(&moderator.submit(&form, &[pasted]).await, 0).await;
    moderator
        .runs("anagram start", json!({"theme": "Cuisine"}))
        .await;
    moderator.runs("anagram hint", json!({})).await;
}

async fn game_night(stage: &Stage, crowd: &[User]) {
    let (host, players) = crowd.split_first().unwrap();
    let mut evening = stage.lobby(host, json!({"rounds": 2})).await;
    let label = |page: &Message, at: usize| page.buttons()[at].label.clone();
    host.fills(
        &evening.page,
        &label(&evening.page, 1),
        &["potence", "Au bout de la corde"],
    )
    .await;
    host.press(&evening.page, &label(&evening.page, 0)).await;
    let round = evening.until("⏱️").await.clone();
    players[0]
        .fills(&round, &label(&round, 0), &["tecnpoe"])
        .await;
    evening.find(&players[1..]).await;
    evening.until("🥇").await;

    let round = evening.next_page("⏱️").await.clone();
    let price: f64 = evening.secret().await.parse().unwrap();
    for (tenths, member) in (4..).zip(&crowd[..11]) {
        let estimate = format!("{:.2}", price * f64::from(tenths) / 10.0);
        member.fills(&round, &label(&round, 0), &[&estimate]).await;
    }
    evening.until("✉️").await;
    let podium = evening.next_page("🏆").await;
    host.presses(podium, &label(podium, 1)).await;
}

async fn in_the_chat(stage: &Stage, bot: &mut Bot, member: &User) {
    let moderator = member.granted(permission::MANAGE_GUILD);
    moderator
        .runs("manage chat", json!({"enabled": true}))
        .await;
    member.runs("prix start", json!({})).await;
    member.say("500").reply().await;

    let mut board = member.runs("daily", json!({})).await;
    for _ in 0..3 {
        let word: String = stage
            .column("SELECT spelling FROM games ORDER BY id DESC")
            .await
            .remove(0);
        board = member
            .fills(&board, &board.buttons()[0].label, &[&word])
            .await;
    }
    member.presses(&board, &board.buttons()[0].label).await;
    for command in ["leaderboard", "stats"] {
        member.runs(command, json!({})).await;
    }
    moderator.runs("manage daily", json!({"at": "9h30"})).await;
    moderator.runs("manage settings", json!({})).await;
    let question = moderator.runs("manage season", json!({})).await;
    nth(
        &moderator
            .press(&question, &question.buttons()[0].label)
            .await,
        1,
    )
    .await;

    let mut channel = stage.discord.watch(CHANNEL);
    let a_day_earlier = "UPDATE daily_words SET day = date(day, '-1 day');
        UPDATE daily_runs SET day = date(day, '-1 day'), started_at = started_at - 86400000,
            scored_at = scored_at - 86400000";
    bot.kill().await;
    stage.rows::<()>(a_day_earlier).await;
    stage.make_posts_due(0).await;
    *bot = stage.start().await;
    channel.until("🔥").await;
}
