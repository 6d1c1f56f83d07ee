//! Which messages in the chat are guesses, and what they get.

use crate::{
    chat::{BotRights, ChannelKind, Input, Location, Permission, Request},
    features::typing::{
        commands::reload_channels,
        guess::{ChatOutcome, PossibleGuess},
    },
    handler::ChatAccess,
    tests::{actor::Actor, conversation::conversation, stage::Stage, transcript},
};

impl Actor<'_> {
    fn message(&self, text: &str) -> Request {
        Request {
            id: Some(self.stage.next_interaction()),
            input: Input::Message { text: text.into() },
            locale: String::new(),
            ..self.request.clone()
        }
    }

    /// Types a message, and returns its verdict or its reaction. If it gets neither, it must have
    /// left no trace.
    async fn says(&self, text: &str) -> String {
        let stage = self.stage;
        let request = self.message(text);
        let written = stage.rows_written().await;
        let answer = match hear(stage, request.clone()).await {
            Some(ChatOutcome::Done(verdict)) => {
                let verdict = (*verdict).into();
                transcript::assert_within_limits(&verdict);
                transcript::response(&verdict)
            }
            Some(ChatOutcome::Refused(Some(reaction))) => format!("{}\n", reaction.emoji()),
            Some(outcome) => panic!("{text} is {}", outcome.into_str()),
            None => {
                assert_eq!(stage.rows_written().await, written, "{text} was stored");
                String::new()
            }
        };
        stage.record(format!(
            "> {} types {text}\n{answer}\n",
            request.member.name
        ));
        answer.trim().to_owned()
    }

    async fn is_ignored(&self, messages: &[&str]) {
        for text in messages {
            assert_eq!(self.says(text).await, "", "{text}");
        }
    }

    pub async fn gets(&self, text: &str, words: &str) {
        let answer = self.says(text).await;
        assert!(answer.contains(words), "{text} got {answer:?}");
    }
}

async fn hear(stage: &Stage, request: Request) -> Option<ChatOutcome> {
    let message = PossibleGuess::of(&stage.context, request)?;
    let guess = message.recognise(&stage.context).await.unwrap()?;
    Some(guess.play(&stage.context).await)
}

/// Has the host allow typed guesses, and a moderator turn them on.
async fn turn_on(stage: &Stage) {
    stage.context.typing.set_access(ChatAccess::Granted);
    stage
        .member("Max")
        .managing()
        .run("/manage chat true")
        .await
        .done();
}

pub async fn typing_stage() -> Stage {
    let stage = Stage::new("en").await;
    turn_on(&stage).await;
    stage
}

conversation!(both_games_are_played_by_typing, |stage| {
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    turn_on(stage).await;
    lea.set("/prix set", &["917"]).await;
    lea.set("/anagram set", &["potence"]).await;
    tom.says("500").await;
    zoe.says("hmm, 750?").await;
    zoe.gets("500", "🔁").await;
    zoe.gets("400", "🚫").await;
    zoe.says("Tec n'").await;
    zoe.says("PÉTONCE").await;
    tom.says("tecnpoe").await;
    tom.gets("potence", "⏳").await;
    stage.wait(10);
    tom.says("potence").await;
    stage.wait(600);
    tom.run("/prix status").await;
    tom.run("/prix guess 900").await;
    zoe.says("917 €").await;
    let moderator = lea.managing();
    moderator.run("/manage settings").await;
    moderator.run("/manage chat false").await;
});

#[tokio::test]
async fn only_a_whole_message_that_fits_the_game_is_a_guess() {
    let stage = typing_stage().await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    tom.is_ignored(&["500", "chien"]).await;
    lea.set("/prix set", &["917"]).await;
    lea.set("/anagram set", &["chien"]).await;
    tom.is_ignored(&[
        "",
        " ",
        "0",
        "-5",
        "1001",
        "99999999999999999999999",
        "+1",
        "3.5",
        "+1 !",
        "<@500>",
        ":100:",
        "#1",
        "> 500",
        "100%",
        "20°",
        "2*3",
        "8)",
        "12:30:",
        "5 <@1>",
        "ok",
        "k",
        "!niche",
        "/niche",
        "@niche",
        "500 600",
        "9h30",
        "say 500",
        "<@1> 500",
        "🙂",
        "chie",
        "chiens",
        "chiee",
        "une niche !",
        "la niche",
        &"5".repeat(2000),
        &format!("niche{}", " ".repeat(200)),
    ])
    .await;
    for guess in [
        "1",
        " 2 ",
        "3 €",
        "$4",
        "5,00",
        "1 000",
        "NICHE",
        "c h i n é",
    ] {
        tom.gets(guess, "Try").await;
    }
}

#[tokio::test]
async fn a_packs_word_is_typed_with_or_without_its_marks() {
    let stage = typing_stage().await;
    let lea = stage.member("Léa").managing();
    lea.set("/manage pack Ours", &["pot-au-feu"]).await.done();
    lea.run("/anagram start theme:Ours").await.done();
    lea.gets("feuaupot", "Try 1").await;
    lea.gets("pot-au-feu", "won in 2 tries").await;
    lea.is_ignored(&["pot-au-feu"]).await;
}

#[tokio::test]
async fn a_look_alike_gets_a_reaction_and_a_letter_may_be_spelled_out() {
    let stage = typing_stage().await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/anagram set", &["Mädchen"]).await.done();
    tom.is_ignored(&["Mädel", "Maedel"]).await;
    tom.gets("madchen", "🔤").await;
    tom.gets("Maedchen!", "MÄDCHEN").await;
}

#[tokio::test]
async fn those_who_may_not_guess_are_only_talking() {
    let stage = typing_stage().await;
    let [lea, tom, zoe, troll] = stage.members(["Léa", "Tom", "Zoé", "Troll"]);
    lea.managing().run("/manage exclude Troll").await.done();
    lea.set("/prix set", &["917"]).await;
    let bot = tom.with(|request| request.member.is_bot = true);
    for bystander in [&lea, &troll, &bot] {
        bystander.is_ignored(&["500", "917"]).await;
    }
    zoe.gets("500", "Try 1").await;
    zoe.press(&zoe.run("/privacy delete").await, "confirm")
        .await
        .done();
    zoe.is_ignored(&["917"]).await;

    lea.set("/anagram set opponent:Tom", &["chien"])
        .await
        .says("type your word");
    zoe.is_ignored(&["chien"]).await;
    tom.gets("chien", "won").await;
}

#[tokio::test]
async fn guesses_that_are_private_are_never_taken_from_the_chat() {
    let stage = typing_stage().await;
    let lea = stage.member("Léa");
    lea.run("/prix start mode:race").await.omits("type");
    lea.is_ignored(&[&stage.secret().await]).await;
    for player in [&lea, &lea.in_dm()] {
        player.run("/daily").await.omits("type");
        player.is_ignored(&[&stage.secret().await]).await;
    }

    stage.evening(&lea, "game:anagram").await;
    let word = stage
        .texts("SELECT spelling FROM match_rounds")
        .await
        .remove(0);
    lea.is_ignored(&[&word]).await;
}

#[tokio::test]
async fn a_game_stops_listening_after_ten_idle_minutes_until_it_is_played_again() {
    let stage = typing_stage().await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/prix set", &["917"]).await;
    stage.wait(599);
    tom.gets("1", "Try 1").await;
    stage.wait(600);
    tom.is_ignored(&["2"]).await;
    tom.run("/prix start")
        .await
        .refused()
        .says("for 10 minutes");
    tom.run("/prix guess 2").await.done();
    tom.gets("3", "Try 3").await;
}

#[tokio::test]
async fn a_message_that_comes_twice_is_played_once() {
    let stage = typing_stage().await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/prix set", &["917"]).await;
    let message = tom.message("500");
    for outcome in ["done", "duplicate"] {
        assert_eq!(
            hear(&stage, message.clone()).await.unwrap().into_str(),
            outcome
        );
    }
}

#[tokio::test]
async fn typing_is_on_where_it_was_turned_on_and_in_dms_with_the_bot() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").managing();
    let group = lea
        .in_channel(9)
        .with(|it| it.channel.location = Location::Group);
    let places = [lea.clone(), lea.in_channel(8), lea.in_dm(), group];
    for player in &places {
        player.run("/prix start").await.omits("type");
    }
    stage.execute("UPDATE games SET price = 1000").await;
    let mut price = 0;
    let mut assert_on = async |expected: [bool; 4]| {
        price += 1;
        for (player, is_on) in places.iter().zip(expected) {
            assert_eq!(player.says(&price.to_string()).await.contains("Try"), is_on);
            assert_eq!(
                player.run("/prix status").await.text().contains("type"),
                is_on
            );
        }
    };
    assert_on([false; 4]).await;
    turn_on(&stage).await;
    assert_on([true, false, true, false]).await;
    let hidden = lea.with(|request| request.bot_rights = BotRights::default());
    hidden.run("/prix status").await.omits("type");
    stage.context.typing.set_access(ChatAccess::Unreadable);
    assert_on([false; 4]).await;
    lea.run("/manage chat false").await.done();
    stage.context.typing.set_access(ChatAccess::Granted);
    assert_on([false, false, true, false]).await;
}

#[tokio::test]
async fn where_typing_is_off_or_no_game_could_take_it_a_message_needs_no_database() {
    let stage = typing_stage().await;
    let lea = stage.member("Léa");
    let may_be_a_guess = |request| PossibleGuess::of(&stage.context, request).is_some();
    assert!(may_be_a_guess(lea.message("500")));
    assert!(!may_be_a_guess(lea.message("is it more than 500?")));
    assert!(!may_be_a_guess(lea.in_channel(8).message("500")));

    let erase = lea.managing().run("/manage erase").await;
    lea.managing().press(&erase, "confirm").await.done();
    assert!(!may_be_a_guess(lea.message("500")));
}

#[tokio::test]
async fn another_processs_change_holds_at_once_if_it_turns_typing_off() {
    let stage = typing_stage().await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/prix set", &["917"]).await;
    stage.execute("UPDATE chat_channels SET channel = 8").await;
    tom.is_ignored(&["500"]).await;

    reload_channels(&stage.context).await;
    lea.in_channel(8).set("/prix set", &["917"]).await;
    tom.in_channel(8).gets("500", "Try 1").await;
}

conversation!(turning_typing_on_is_refused_with_its_cause, |stage| {
    let max = stage.member("Max").managing();
    max.run("/manage chat true")
        .await
        .refused()
        .says("CHAT_GUESSES");
    stage.context.typing.set_access(ChatAccess::Unreadable);
    max.run("/manage chat true")
        .await
        .refused()
        .says("Message Content");
    max.run("/manage settings").await;
    stage.context.typing.set_access(ChatAccess::Granted);
    let lacking = |rights| max.with(|request| request.bot_rights = rights);
    let no_reactions = BotRights::new(|it| it != Permission::AddReactions, ChannelKind::Text);
    lacking(no_reactions)
        .run("/manage chat true")
        .await
        .refused();
    let nothing = lacking(BotRights::new(|_| false, ChannelKind::Thread));
    nothing.run("/manage chat true").await.refused();
    nothing.run("/manage chat false").await.done();
    max.run("/manage settings").await;
});

#[tokio::test]
async fn a_number_typed_during_a_round_spends_no_try_of_a_single_game() {
    let stage = typing_stage().await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/prix set", &["917"]).await.done();
    let mut evening = stage.lobby(&lea, "game:prix").await;
    tom.gets("100", "Try 1").await;
    evening.press(&lea, "start").await.done();
    evening.wait(20).await;
    tom.gets("200", "⏳").await;
    tom.gets("917", "⏳").await;
    evening.skip().await;
    tom.gets("200", "Try 2").await;
}
