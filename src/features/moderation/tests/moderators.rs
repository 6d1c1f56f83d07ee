use std::io::{Cursor, Read};

use crate::{
    chat::{Guard, Input, Visibility},
    features::daily::tests::puzzle,
    router::specs,
    tests::{answer::Answer, conversation::conversation, stage::Stage},
};

conversation!(a_moderator_changes_the_settings, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let max = stage.member("Max").moderating();
    max.run("/manage settings").await.done();
    let early_form = lea.run("/anagram set").await;
    max.run("/manage settings language:fr cooldown:30 secrets:dictionary")
        .await
        .done();
    lea.submit(&early_form, &["potence", "a clue"])
        .await
        .refused();
    lea.set("/anagram set", &["zorglub"]).await.refused();
    lea.set("/anagram set", &["potence"])
        .await
        .says("1ère partie");
    stage.offstage(max.run("/anagram guess tecnpoe")).await;
    tom.run("/anagram guess petonce").await.says("Coup 2");
    stage.wait(29);
    tom.run("/anagram guess potence").await.refused();
    max.run("/manage settings language:auto secrets:off")
        .await
        .done();
    lea.run("/prix set").await.refused();
});

conversation!(seasons_exclusions_and_erasure, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let max = stage.member("Max").managing();
    stage.offstage(lea.win_price("", 2)).await;
    max.run("/manage exclude Léa").await.done();
    lea.run("/prix start").await.refused();
    tom.run("/prix start opponent:Léa").await.refused();
    tom.run("/leaderboard").await.omits("Léa");
    max.run("/manage include Léa").await.done();

    let question = max.run("/manage season").await;
    max.press(&question, "cancel").await.done();
    max.press(&question, "confirm").await.done();
    max.press(&question, "confirm").await.refused();
    tom.press(&tom.run("/leaderboard").await.omits("Léa"), "overview")
        .await
        .says("Léa");
    max.press(&max.run("/manage erase").await, "confirm")
        .await
        .done();
    tom.run("/leaderboard period:all").await.omits("Léa");
});

#[tokio::test]
async fn no_moderator_action_works_without_the_right_or_from_elsewhere() {
    let stage = Stage::new("en").await;
    let [lea, max] = stage.members(["Léa", "Max"]);
    lea.win_price("", 1).await;
    let commands = [
        "settings cooldown:1",
        "chat true",
        "daily 9",
        "season",
        "exclude Léa",
        "include Léa",
        "pack Ours",
        "export",
        "erase",
    ];
    for command in commands.map(|command| format!("/manage {command}")) {
        lea.run(&command).await.refused().says("permission");
        max.managing()
            .in_dm()
            .run(&command)
            .await
            .refused()
            .says("only works in a server");
    }
    max.moderating()
        .run("/manage erase")
        .await
        .refused()
        .says("the Manage Server permission");
    for command in ["/manage season", "/manage erase"] {
        let question = max.managing().run(command).await;
        max.press(&question, "confirm")
            .await
            .refused()
            .says("permission");
        lea.managing()
            .press(&question, "confirm")
            .await
            .refused()
            .says("belongs to");
        max.managing()
            .in_server(2)
            .press(&question, "confirm")
            .await
            .refused()
            .says("belongs to");
        stage.wait(601);
        max.managing()
            .press(&question, "confirm")
            .await
            .refused()
            .says("out of date");
    }

    // In another server they work, on that server alone.
    let elsewhere = max.managing().in_server(2);
    assert!(
        !String::from_utf8_lossy(elsewhere.run("/manage export").await.file("games.csv"))
            .contains("Léa")
    );
    elsewhere.run("/manage settings secrets:off").await.done();
    elsewhere.run("/manage exclude Léa").await.done();
    elsewhere
        .press(&elsewhere.run("/manage season").await, "confirm")
        .await
        .done();
    lea.run("/prix set").await.form();
    elsewhere
        .press(&elsewhere.run("/manage erase").await, "confirm")
        .await
        .done();
    lea.run("/leaderboard")
        .await
        .says("Season 1")
        .says("**Léa** · 1 win");
}

#[tokio::test]
async fn an_excluded_member_cannot_play_here_in_any_way() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let board = lea.run("/anagram start").await;
    let game = stage.texts("SELECT id FROM games").await.remove(0);
    tom.moderating().run("/manage exclude Léa").await;
    let is_barred = |answer: Answer| answer.refused().says("excluded");

    for spec in specs() {
        let mut line = format!("/{}", spec.path);
        for option in spec.options.iter().filter(|option| option.is_required) {
            line += &format!(
                " {}:{}",
                option.name,
                option.kind.choices().pop().unwrap_or("1")
            );
        }
        let may_set_a_quiz = spec.guards.contains(&Guard::ModeratorIfInServer);
        let member = lea.with(|request| request.rights.manage_server = may_set_a_quiz);
        let answer = member.run(&line).await;
        let plays = ["start", "set", "guess", "hint", "stop", "simulate", "daily"];
        // A handler that declares the guard and never loads a table would let them in.
        let declares_it = spec.guards.contains(&Guard::NotExcluded);
        if declares_it
            || (plays.contains(&spec.subcommand().unwrap_or(spec.path))
                && !spec.is_for_moderators())
        {
            is_barred(answer);
        } else {
            answer.omits("excluded you");
        }
    }
    let setup = "anagram:together:7:1000:";
    let buttons = format!(
        "guess:{game} hint:{game} shuffle:{game} stop:{game} again:{game} share-review:{game} \
         set:{setup} use-draft:{setup} daily:en share-daily:1 share-stats:1 \
         start:prix give-up:{game} moderate:{game}:reveal"
    );
    for id in buttons.split(' ').map(String::from) {
        let on = Visibility::Public;
        is_barred(lea.send(Input::Button { id, on }).await);
    }
    for id in [
        format!("guess:{game}"),
        format!("again:{game}"),
        format!("set:{setup}"),
    ] {
        let fields = vec![("secret".into(), "potence".into())];
        is_barred(
            lea.send(Input::Form {
                id,
                fields,
                on: None,
            })
            .await,
        );
    }
    lea.in_server(2).run("/prix start").await.done();
    lea.moderating().press(&board, "stop").await.done();
}

#[tokio::test]
async fn erasing_a_server_leaves_nothing_of_it_and_all_of_the_others() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage
        .members(["Léa", "Tom"])
        .map(|member| member.in_server(987_654));
    lea.win_price("", 2).await;
    let board = lea.set("/anagram set opponent:Tom", &["zorglub"]).await;
    tom.in_server(2).win_price("", 1).await;
    let max = tom.managing();
    max.press(&max.run("/manage erase").await, "confirm")
        .await
        .done();
    let dump = stage.dump().await;
    for trace in [
        "987654",
        "Léa",
        "zorglub",
        &lea.request.member.id.to_string(),
    ] {
        assert!(!dump.contains(trace), "{trace}");
    }
    tom.run("/anagram start").await.says("Game 1");
    tom.press(&board, "stop")
        .await
        .refused()
        .says("no longer here");
    tom.in_server(2)
        .run("/leaderboard")
        .await
        .says("**Tom** · 1 win");
}

conversation!(
    an_export_opens_in_a_spreadsheet_and_holds_no_live_secret,
    |stage| {
        let [lea, odd, max] = stage.members(["Léa; \"L\"", "=1+1", "Max"]);
        let games = async {
            lea.set("/anagram set", &["Élève"]).await;
            odd.run("/anagram guess eleve").await;
            lea.set("/anagram set", &["withheld"]).await;
            max.withhold("anagram").await;
            lea.set("/anagram set", &["zorglub"]).await;
            puzzle::solve(stage, &lea, "/daily", 0).await;
        };
        stage.offstage(games).await;
        let export = max.moderating().run("/manage export").await;
        let separator = if max.request.locale == "en" {
            b','
        } else {
            b';'
        };
        let rows = |name| -> Vec<Vec<String>> {
            let bytes = export
                .file(name)
                .strip_prefix("\u{FEFF}".as_bytes())
                .unwrap();
            csv::ReaderBuilder::new()
                .delimiter(separator)
                .has_headers(false)
                .from_reader(bytes)
                .deserialize()
                .map(Result::unwrap)
                .collect()
        };
        let games = rows("games.csv");
        let standings = rows("standings.csv");
        let odd_id = format!("=\"{}\"", odd.request.member.id);
        assert_eq!(
            games[0].join(" "),
            "channel_id game number mode started_at ended_at ending answer setter_id setter \
             winner_id winner tries players counts theme item currency"
        );
        assert_eq!(
            games[1][1..8],
            [
                "anagram",
                "1",
                "together",
                "2026-03-25 12:00:00",
                "2026-03-25 12:00:00",
                "won",
                "Élève"
            ]
        );
        assert_eq!(
            games[1][9..],
            ["Léa; \"L\"", &odd_id, "'=1+1", "1", "1", "1", "", "", ""]
        );
        assert_eq!(
            (games.len(), &games[2][6..8]),
            (3, &["withheld".to_owned(), String::new()][..])
        );
        assert_eq!(
            standings[0].join(" "),
            "season rank user_id name wins played anagram_wins anagram_played \
             anagram_winning_tries anagram_best prix_wins prix_played \
             prix_winning_tries prix_best"
        );
        assert_eq!(
            standings[1],
            [
                "all", "1", &odd_id, "'=1+1", "1", "1", "1", "1", "1", "1", "0", "0", "0", ""
            ]
        );
    }
);

#[tokio::test]
async fn an_export_past_the_size_limit_is_zipped_or_said_to_be_too_large() {
    let stage = Stage::new("en").await;
    let max = stage.member("Max").moderating();
    for _ in 0..30 {
        max.win_price("", 1).await;
    }
    let whole = max.run("/manage export").await;
    let limited = |limit| max.with(|request| request.file_limit = limit);
    let zipped = limited(2000).run("/manage export").await;
    let mut unzipped = Vec::new();
    let mut archive = zip::ZipArchive::new(Cursor::new(zipped.file("games.csv.zip"))).unwrap();
    archive
        .by_name("games.csv")
        .unwrap()
        .read_to_end(&mut unzipped)
        .unwrap();
    assert_eq!(unzipped, whole.file("games.csv"));
    limited(400)
        .run("/manage export")
        .await
        .says("One file is too large")
        .says("standings.csv")
        .omits("games.csv");
}
