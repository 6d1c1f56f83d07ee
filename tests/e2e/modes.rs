//! Duels, races, the daily puzzle, and places where the app is installed by one user only.

use standin::{APPLICATION_ID, CHANNEL, GUILD, Place, Value, json};

use crate::{
    member::{Plays, Reads, leaks, nth},
    stage::Stage,
};

#[tokio::test]
async fn a_duel_pings_the_opponent_alone_and_swaps_roles() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let bob = stage.bob();
    let mut robot = stage.discord.user(APPLICATION_ID, "Devinette").as_option();
    robot["bot"] = true.into();
    alice
        .runs("anagram set", json!({"opponent": robot}))
        .await
        .assert_private(&["Bots can't play."]);

    let board = alice
        .sets("anagram", json!({"opponent": bob.as_option()}), "potence")
        .await;
    board.assert_public(&[&format!("Alice challenges <@{}>!", bob.id)]);
    stage
        .carol()
        .guesses_word("potence")
        .await
        .assert_private(&["This is a duel"]);
    let end = bob.guesses_word("potence").await;
    alice
        .presses(&end, "Play again")
        .await
        .assert_private(&["It's Bob's turn to set the next game."]);
    bob.fills(&end, "Play again", &["chien"])
        .await
        .assert_public(&[&format!("Bob challenges <@{}>!", alice.id)]);

    let bodies = stage
        .discord
        .log()
        .into_iter()
        .map(|call| call.body.get("data").cloned().unwrap_or(call.body));
    let pings: Vec<Value> = bodies
        .map(|body| body["allowed_mentions"].clone())
        .filter(|allowed| allowed["users"].get(0).is_some())
        .collect();
    assert_eq!(
        pings,
        [bob.id, alice.id].map(|id| json!({"parse": [], "users": [id.to_string()], "roles": []}))
    );
}

#[tokio::test]
async fn a_race_keeps_each_guess_private_until_someone_wins() {
    let (stage, _bot) = Stage::running().await;
    let bob = stage.bob();
    let carol = stage.carol();
    let board = stage
        .alice()
        .sets("anagram", json!({"mode": "race", "max": 2}), "potence")
        .await;
    board.assert_public(&["Alice started a race", "2 tries each"]);

    bob.guesses_word("tecnpoe")
        .await
        .assert_private(&["Try 1 · Bob: TECNPOE, 1 letter in the right place"]);
    bob.guesses_word("petonce")
        .await
        .assert_private(&["The race is still on, so the answer stays secret."]);
    let mut channel = stage.discord.watch(CHANNEL);
    let form = carol.press(&board, "Guess").await.form();
    let answer = carol.submit(&form, &["tecnpoe"]).await;
    nth(&answer, 0)
        .await
        .assert_private(&["Try 1 · Carol: TECNPOE"]);
    let refreshed = channel.until("Carol").await.message;
    refreshed.assert_public(&["Bob"]);

    for message in stage.discord.public_messages() {
        assert_eq!(message.id(), board.id());
        assert!(
            !["in the right place", "TECNPOE", "PETONCE"]
                .iter()
                .any(|part| message.text().contains(part))
        );
    }
    assert!(
        !stage
            .discord
            .messages()
            .iter()
            .any(|message| leaks(message, "potence"))
    );
    carol
        .guesses_word("potence")
        .await
        .assert_public(&["Carol", "won in 2 tries"]);
}

#[tokio::test]
async fn the_daily_puzzle_is_played_in_place_resumed_and_shared_without_its_words() {
    let (stage, mut bot) = Stage::running().await;
    let alice = stage.alice().locale("fr");
    let bob = stage.bob().locale("fr");

    // A shuffle that is drawn may be a real word, and guessing one of those costs no try.
    let words = [
        ("liste", "tslie"),
        ("demande", "nddmeae"),
        ("survivant", "vvrstnuia"),
    ];
    stage.set_daily_words(words).await;

    let board = alice.runs("daily", json!({})).await;
    board.assert_private(&["Trois mots, 7 coups chacun", "mot 1 sur 3"]);
    let missed = alice.fills(&board, "Proposer", &[words[0].1]).await;
    let second = alice.fills(&missed, "Proposer", &[words[0].0]).await;
    second.assert_private(&["mot 2 sur 3"]);
    assert_eq!([missed.id(), second.id()], [board.id(); 2]);

    bot.kill().await;
    let _bot = stage.start().await;
    let resumed = alice.runs("daily", json!({})).await;
    resumed.assert_private(&["mot 2 sur 3"]);
    let third = alice.fills(&resumed, "Proposer", &[words[1].0]).await;
    let end = alice.fills(&third, "Proposer", &[words[2].0]).await;
    end.assert_private(&["3/3 mots", "4 coups", "Série : 1 jour", "Prochain défi <t:"]);

    let grid = alice.presses(&end, "Partager").await;
    grid.assert_public(&["Alice a joué au défi du jour.", "3/3 mots"]);
    // The grid's own wording could hold a short word by chance.
    assert!(!leaks(&grid, words[2].0));
    bob.presses(&grid, "Jouer au défi du jour")
        .await
        .assert_private(&["mot 1 sur 3"]);
    assert_eq!(
        stage
            .column::<u32>("SELECT count(DISTINCT spelling) FROM games")
            .await,
        [3]
    );
}

#[tokio::test]
async fn those_without_the_app_play_whole_games_by_buttons_alone() {
    let (stage, _bot) = Stage::running().await;
    for place in [
        Place::UserInstall(GUILD, CHANNEL),
        Place::GroupDm(CHANNEL + 1),
    ] {
        let alice = stage.alice().at(place);
        let bob = stage.bob().at(place);
        let board = alice.sets("prix", json!({}), "214").await;
        let board = bob.fills(&board, "Guess", &["500"]).await;
        board.assert_public(&["Too high", "Between 1 and 499"]);
        let end = bob.fills(&board, "Guess", &["214"]).await;
        end.assert_public(&["You won in 2 tries"]);
        bob.presses(&end, "Review")
            .await
            .assert_private(&["Found in 2 tries."]);

        let board = bob.fills(&end, "Play again", &["42"]).await;
        board.assert_public(&["Game 2", "Price set by Bob"]);
        bob.presses(&board, "Stop")
            .await
            .assert_public(&["The price was 42."]);
    }
}
