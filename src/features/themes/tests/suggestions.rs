//! What is suggested while a theme or a pack is being typed.

use super::packs::save;
use crate::{
    chat::{Input, Response, Value},
    tests::{actor::Actor, answer::Answer, conversation::conversation, stage::Stage},
};

async fn types(member: &Actor<'_>, path: &str, typed: &str) -> Answer {
    let option = if path == "manage pack" {
        "name"
    } else {
        "theme"
    };
    let input = Input::Autocomplete {
        path: path.to_owned(),
        option: option.to_owned(),
        typed: typed.to_owned(),
    };
    member.send(input).await
}

conversation!(themes_are_suggested_in_the_readers_language, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let lea = lea.moderating();
    let packs = async {
        save(&lea, "Leçon 1", "chien").await;
        save(&lea, "Brocante", "Un vélo | 250").await;
        save(&lea, "Brouillon", "x").await;
    };
    stage.offstage(packs).await;
    for (path, typed) in [
        ("anagram start", ""),
        ("anagram start", "LECON"),
        ("anagram start", "cit"),
        ("anagram start", "zzz"),
        ("prix start", ""),
    ] {
        types(&tom, path, typed).await.done();
    }
    types(&lea, "manage pack", "bro").await.done();
    types(&tom, "manage pack", "bro").await.refused();
    types(&tom.in_server(2), "prix start", "bro")
        .await
        .omits("Brocante");
});

#[tokio::test]
async fn each_suggestion_starts_its_game_by_its_value_or_by_its_label() {
    for locale in ["fr", "en"] {
        let stage = Stage::new(locale).await;
        let lea = stage.member("Léa");
        save(&lea.moderating(), "Ours", "chien\nUn vélo | 250").await;
        for game in ["anagram", "prix"] {
            let path = format!("{game} start");
            let Some(Response::Suggestions(all)) = types(&lea, &path, "").await.response else {
                panic!("no suggestions")
            };
            assert_eq!(all.len(), 10);
            for (suggestion, sent) in all.iter().flat_map(|it| [(it, &it.label), (it, &it.value)]) {
                let options = vec![("theme".to_owned(), Value::Text(sent.clone()))];
                let path = path.clone();
                let board = lea.send(Input::Command { path, options }).await.done();
                board.says(&format!(": {}\n", suggestion.label));
                lea.run(&format!("/{game} stop")).await.done();
            }
        }
    }
}

#[tokio::test]
async fn many_packs_hide_no_built_in_theme_and_each_is_found_by_typing() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    for number in 11..=35 {
        save(&lea, &format!("Week {number}"), "chien").await.done();
    }
    let all = types(&lea, "anagram start", "").await;
    all.says("Suggested: Week 35")
        .says("Week 20, Animals")
        .says("Cities");
    types(&lea, "anagram start", "week").await.says("Week 11");
}
