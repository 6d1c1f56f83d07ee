//! Whole games, by command, button and form, in both languages.

use standin::{Place, json, permission};

use crate::{
    member::{Plays, Reads, leaks, middle, nth},
    stage::Stage,
};

#[tokio::test]
async fn a_members_word_is_played_to_a_win_in_french() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice().locale("fr");
    let bob = stage.bob().locale("fr");

    let form = alice.command("anagram set", json!({})).await.form();
    assert_eq!(form.fields[0].label, "Mot secret, de 3 à 10 lettres");
    nth(&alice.submit(&form, &["mon ami"]).await, 0)
        .await
        .assert_private(&["Un seul mot, sans espace."]);
    let answer = alice.submit(&form, &["Potence", "On y pend"]).await;
    let board = nth(&answer, 0).await;
    board.assert_public(&[
        "1ère partie",
        "Mot choisi par Alice",
        "Piste : On y pend",
        "Il reste 7 coups",
    ]);
    nth(&answer, 1)
        .await
        .assert_private(&["Votre mot est en jeu."]);

    alice
        .guesses_word("potence")
        .await
        .assert_private(&["c'est aux autres de deviner"]);
    bob.guesses_word("potenze")
        .await
        .assert_private(&["Lettre z non présente dans l'anagramme"]);
    bob.guesses_word("tecnpoe")
        .await
        .assert_public(&["Coup 1 · Bob : TECNPOE, 1 lettre bien placée"]);
    let board = bob.fills(&board, "Proposer", &["p e t o n c e"]).await;
    assert_eq!(
        board.content().replace('\u{A0}', " "),
        "Coup 2 · Bob : PETONCE, 5 lettres bien placées"
    );
    assert!(
        !stage
            .discord
            .messages()
            .iter()
            .any(|message| leaks(message, "potence"))
    );

    let end = bob.fills(&board, "Proposer", &["POTENCE"]).await;
    end.assert_public(&["Super, gagné en 3 coups"]);
    bob.runs("leaderboard", json!({}))
        .await
        .assert_public(&["Bob", "1 victoire en 1 partie"]);
    bob.fills(&end, "Rejouer", &["Élève"])
        .await
        .assert_public(&["2ème partie", "Mot choisi par Bob"]);
    nth(&alice.press(&board, "Proposer").await, 0)
        .await
        .assert_private(&["Cette partie est terminée."]);
}

#[tokio::test]
async fn a_members_word_is_lost_in_english_and_revealed_as_typed() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let bob = stage.bob().locale("nl");
    let board = alice.sets("anagram", json!({"max": 3}), "Cœur").await;

    bob.presses(&board, "Shuffle")
        .await
        .assert_private(&["Shuffled: "]);
    bob.presses(&board, "Hint (1 try)")
        .await
        .assert_public(&["Try 1 · Bob took a hint", "2 tries left"]);
    bob.guesses_word("ocuer")
        .await
        .assert_public(&["Try 2 · Bob: OCUER, 1 letter in the right place"]);
    bob.locale("fr")
        .guesses_word("ocuer")
        .await
        .assert_private(&["Ce mot a déjà été proposé."]);
    bob.locale("fr")
        .guesses_word("coeru")
        .await
        .assert_public(&["Out of tries! The word was", "Cœur"]);
    bob.guesses_word("coeur")
        .await
        .assert_private(&["just too late!", "Nobody solved game 1."]);
}

#[tokio::test]
async fn a_drawn_word_is_found_alone() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let board = alice
        .runs("anagram start", json!({"length": 6, "language": "fr"}))
        .await;
    board.assert_public(&["Alice started game 1.", "A word in French", "7 tries left"]);
    alice
        .runs("anagram start", json!({}))
        .await
        .assert_private(&["There's already a game in progress here."]);
    alice
        .runs("anagram status", json!({}))
        .await
        .assert_private(&["Game 1 is in progress."]);

    let word = stage
        .column::<String>("SELECT spelling FROM games")
        .await
        .remove(0);
    let end = alice.fills(&board, "Guess", &[&word]).await;
    end.assert_public(&["Well done! You won in 1 try."]);
    let next = alice.presses(&end, "Play again").await;
    next.assert_public(&["Alice started game 2.", "A word in French"]);
    alice
        .presses(&next, "Stop")
        .await
        .assert_public(&["Alice stopped the game.", "The word was"]);
}

#[tokio::test]
async fn a_drawn_price_is_found_by_halving_the_range_on_the_board() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let mut board = alice.runs("prix start", json!({"max": 10})).await;
    board.assert_public(&["Find the price between 1 and 1,000.", "10 tries left"]);
    let price = stage.column::<u32>("SELECT price FROM games").await[0];

    for number in 1..=10 {
        let guess = middle(&board);
        board = match number % 2 {
            0 => alice.guesses_price(guess).await,
            _ => alice.fills(&board, "Guess", &[&guess.to_string()]).await,
        };
        if guess == price {
            board.assert_public(&[&format!("Well done! You won in {number} tr")]);
            break;
        }
        let verdict = if guess > price { "Too high" } else { "Too low" };
        board.assert_public(&[&format!("Try {number} · Alice: {guess}. {verdict}")]);
    }

    let form = alice.press(&board, "Play again").await.form();
    assert_eq!(form.raw["components"][0]["components"][0]["value"], "10");
    nth(&alice.submit(&form, &["8"]).await, 0)
        .await
        .assert_public(&["Game 2", "with perfect play: 25.5%"]);
}

#[tokio::test]
async fn a_lot_is_lost_then_another_won_in_french() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice().locale("fr");
    let bob = stage.bob().locale("fr");
    let form = alice.command("prix set", json!({"max": 2})).await.form();
    let board = nth(&alice.submit(&form, &["917 €", "Un vélo"]).await, 0).await;
    board.assert_public(&[
        "Lot proposé par Alice",
        "Objet : Un vélo",
        "Entre 1 et 1 000",
    ]);

    bob.fills(&board, "Proposer", &["12,50"])
        .await
        .assert_private(&["sans centimes"]);
    bob.guesses_price(1001)
        .await
        .assert_private(&["Le prix doit être entre 1 et 1 000."]);
    bob.fills(&board, "Proposer", &["1 000"])
        .await
        .assert_public(&["Essai 1 · Bob : 1 000. Trop grand"]);
    bob.guesses_price(214)
        .await
        .assert_public(&["Trop petit", "PERDU !", "Le prix était : 917"]);

    alice
        .sets("prix", json!({}), "214")
        .await
        .assert_public(&["2ème partie", "Essais illimités"]);
    bob.guesses_price(214)
        .await
        .assert_public(&["BRAVO ! Vous avez gagné en 1 essai"]);
}

#[tokio::test]
async fn a_word_given_in_a_dm_is_played_once_without_being_shown() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let in_dm = stage.alice().at(Place::BotDm);
    let form = in_dm.command("anagram set", json!({})).await.form();
    nth(&in_dm.submit(&form, &["potence"]).await, 0)
        .await
        .assert_private(&["Word saved!"]);

    let offer = alice.runs("anagram set", json!({})).await;
    offer.assert_private(&["Use my word", "Type another"]);
    alice
        .presses(&offer, "Use my word")
        .await
        .assert_public(&["Word set by Alice"]);
    assert!(
        !stage
            .discord
            .messages()
            .iter()
            .any(|message| leaks(message, "potence"))
    );
    stage
        .bob()
        .guesses_word("potence")
        .await
        .assert_public(&["won in 1 try"]);
    assert_eq!(
        alice.command("anagram set", json!({})).await.form().title,
        "Set a word"
    );
}

#[tokio::test]
async fn a_moderators_stop_shows_the_secret_to_that_moderator_alone() {
    let (stage, _bot) = Stage::running().await;
    let board = stage.alice().sets("anagram", json!({}), "potence").await;
    stage
        .bob()
        .presses(&board, "Stop")
        .await
        .assert_private(&["would spoil someone else's game"]);

    let carol = stage.carol().granted(permission::MANAGE_MESSAGES);
    let question = carol.presses(&board, "Stop").await;
    question.assert_private(&["Stop and reveal", "Stop and hide"]);
    let answer = carol.press(&question, "Stop and hide").await;
    nth(&answer, 0)
        .await
        .assert_private(&["potence", "Only you can see this"]);
    nth(&answer, 1)
        .await
        .assert_public(&["Carol stopped the game.", "The answer stays hidden."]);
    assert!(
        !stage
            .discord
            .public_messages()
            .iter()
            .any(|message| leaks(message, "potence"))
    );
}

#[tokio::test]
async fn a_nickname_is_shown_as_text_and_pings_nobody() {
    let (stage, _bot) = Stage::running().await;
    let mut start = stage.alice().build_command("prix start", json!({}));
    start.payload["member"]["nick"] = "**Al** @everyone".into();
    let answer = start.send().answer().await;
    nth(&answer, 0).await.assert_public(&[r"\*\*Al\*\*"]);
    let sent = stage.discord.log().pop().unwrap().body;
    assert_eq!(
        sent.get("data").unwrap_or(&sent)["allowed_mentions"],
        json!({"parse": [], "users": [], "roles": []})
    );
}
