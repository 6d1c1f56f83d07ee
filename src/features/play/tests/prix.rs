use crate::{
    chat::{Input, Visibility},
    tests::{conversation::conversation, stage::Stage},
};

conversation!(a_price_is_found_then_lost, |stage| {
    let lea = stage.member("Léa");
    let board = lea.run("/prix start max:8").await;
    let price = stage.secret().await;
    lea.run("/prix guess 1").await.done();
    let form = lea.press(&board, "guess").await;
    for typed in ["cheap", "214,50", "0", "1 001", "1,00 €"] {
        lea.submit(&form, &[typed]).await.refused();
    }
    lea.submit(&form, &["1 000"]).await.done();
    let end = lea.run(&format!("/prix guess {price}")).await;

    let again = lea.press(&end, "again").await;
    lea.submit(&again, &["101"]).await.refused();
    lea.submit(&again, &["1"]).await.done();
    lea.submit(&form, &["2"]).await.refused();
    lea.press(&board, "stop").await.refused();
    let end = lea.run("/prix guess 1").await;
    lea.submit(&lea.press(&end, "again").await, &[""])
        .await
        .done();
});

conversation!(a_channel_shares_its_tries_fairly, |stage| {
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let board = zoe
        .set("/prix set max:12", &["917 €", "Un vélo"])
        .await
        .says("||917||");
    zoe.run("/prix guess 917").await.refused();
    lea.run("/prix guess 500").await.done();
    tom.run("/prix guess 400").await.refused();
    tom.run("/prix guess 750").await.done();
    tom.run("/prix guess 875").await.refused();
    lea.press(&board, "stop").await.refused();
    stage.wait(3600);
    let end = lea.press(&board, "stop").await.says("917");
    tom.submit(
        &tom.press(&end, "again").await,
        &["1 000", "Une télé à 1 000 €"],
    )
    .await
    .refused();
    tom.submit(&tom.press(&end, "again").await, &["1001"])
        .await
        .refused();
    tom.submit(&tom.press(&end, "again").await, &["40", "", "4"])
        .await
        .done();
});

conversation!(one_press_on_the_help_starts_anything, |stage| {
    let help = stage.member("Léa").run("/help").await;
    let help = help.says("https://example.org/help");
    let buttons = &help.messages().next().unwrap().buttons;
    for (channel, button) in (1..).zip(buttons) {
        let lea = stage.member("Léa").in_channel(channel);
        lea.press(&help, &button.action.to_string()).await.done();
    }
});

#[tokio::test]
async fn a_plain_price_ends_by_offering_a_real_one() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    // This is the button of an earlier release's help.
    let (id, on) = ("start:prix".to_owned(), Visibility::Private);
    let board = lea.send(Input::Button { id, on }).await;
    let end = lea.press(&board.says("Between 1 and 1,000"), "stop").await;
    let real = lea
        .press(&end, "quick-start")
        .await
        .says("within 5%")
        .says("6 tries left");
    lea.press(&real, "stop").await.omits("Guess a real price");
}

#[tokio::test]
async fn the_verdicts_are_those_of_the_classroom() {
    let stage = Stage::new("fr").await;
    let [tom, lea] = stage.members(["Tom", "Léa"]);
    tom.set("/prix set max:8", &["917"]).await.says("25,5 %");
    for (guess, verdict) in [
        (500, "Trop petit"),
        (950, "Trop grand"),
        (900, "Entre 901 et 949"),
        (920, "Il reste 4 essais"),
    ] {
        lea.run(&format!("/prix guess {guess}")).await.says(verdict);
    }
    lea.run("/prix guess 917")
        .await
        .says("BRAVO ! Vous avez gagné en 5 essais");
    tom.set("/prix set max:4", &["917"]).await.says("1,5 %");
    for guess in 1..4 {
        lea.run(&format!("/prix guess {guess}")).await.omits("917");
    }
    lea.run("/prix guess 4")
        .await
        .says("Trop petit\nPERDU ! Vos 4 essais sont épuisés. Le prix était : 917");
}

#[tokio::test]
async fn public_messages_follow_the_starter_and_private_ones_the_reader() {
    let stage = Stage::new("fr").await;
    let ken = stage
        .member("Ken")
        .with(|request| request.locale = "ja".into());
    stage.member("Léa").set("/prix set", &["917"]).await;
    ken.run("/prix guess 5")
        .await
        .says("Public: Essai 1 · Ken : 5. Trop petit");
    ken.run("/prix guess 5")
        .await
        .says("Private: That price has already been tried");
    ken.run("/prix status").await.says("Between 6 and 1,000");
}

#[tokio::test]
async fn each_channel_has_its_own_games_and_buttons() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let board = lea.run("/prix start").await.says("Game 1");
    lea.run("/anagram start").await.done().says("Game 1");
    lea.in_channel(2)
        .run("/prix start")
        .await
        .done()
        .says("Game 1");
    lea.in_channel(2).press(&board, "stop").await.refused();
    lea.in_server(2).press(&board, "stop").await.refused();
}

#[tokio::test]
async fn an_interaction_delivered_twice_acts_once() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let early = lea.run("/prix guess 1").await.refused();
    let start = lea.run("/prix start").await;
    let stop = lea.run("/prix stop").await;
    lea.run("/prix start").await;
    for answer in [early, start, stop] {
        assert_eq!(stage.deliver(answer.request).await.outcome, "duplicate");
    }
    lea.run("/prix status")
        .await
        .says("Game 2 is in progress")
        .omits("`1.`");
}

#[tokio::test]
async fn a_long_history_is_shortened_and_names_stay_text() {
    let stage = Stage::new("en").await;
    let [tom, lea, odd] = stage.members(["Tom", "Léa", "**x** <@1> @everyone"]);
    tom.set("/prix set", &["1000", "[free](https://a.b)"])
        .await
        .omits("https://");
    for guess in 1..=40 {
        [&odd, &lea][guess % 2]
            .run(&format!("/prix guess {guess}"))
            .await
            .omits("@everyone")
            .omits("**x**")
            .omits("<@1>");
    }
    lea.run("/prix status")
        .await
        .says("35 earlier tries")
        .says("Between 41 and 1,000")
        .omits("`35.`");
}

#[tokio::test]
async fn whoever_sets_or_brings_a_price_is_shown_how_it_was_read_unless_it_is_ambiguous() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.lobby(&lea, "").await;
    for ambiguous in ["1,859 €", "$3.499"] {
        let set = lea.set("/prix set upto:5000", &[ambiguous]).await;
        let brought = evening.bring(&lea, "lot", &[ambiguous, "Fuel"]).await;
        for answer in [set, brought] {
            answer.refused().says("thousands or decimals");
        }
    }
    for item in ["A 2k bike", "A ２０００ bike"] {
        let set = lea.set("/prix set upto:5000", &["2000", item]).await;
        let brought = evening.bring(&lea, "lot", &["2000", item]).await;
        for answer in [set, brought] {
            answer.refused().says("contains the price");
        }
    }
    let set = lea.set("/prix set upto:5000", &["1.859"]).await.done();
    let brought = evening
        .bring(&lea, "lot", &["1.859,5 €", "A bike"])
        .await
        .done();
    for (answer, read) in [(set, "||1,859||"), (brought, "||€1,859.50||")] {
        let telling = Vec::from_iter(
            answer
                .messages()
                .filter(|it| format!("{it:?}").contains("859")),
        );
        assert!(
            matches!(telling[..], [only] if only.visibility == crate::chat::Visibility::Private)
        );
        answer.says(read);
    }
}
