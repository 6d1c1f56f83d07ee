//! Lists as people have them, each read as a whole.

use super::packs::{cards, flaws};
use crate::game::themes::{
    list::{flaw::Flaw, reading::Reading},
    pack::Pack,
};
use crate::languages::Lexicon;

/// What a list plays with this answer, and the answers that its question offers.
fn read(list: &str, answer: &str) -> (String, String) {
    let pack = Pack::read(list, answer.parse().ok(), Some(Lexicon::English));
    let choices = pack.question.iter().flat_map(|it| &it.choices);
    let choices = Vec::from_iter(choices.map(Reading::to_string));
    (cards(&pack).join(" + "), choices.join(" "))
}

#[track_caller]
fn assert_played(lists: &[(&str, &str)]) {
    let wrong = lists
        .iter()
        .map(|&(list, expected)| (list, expected, read(list, "")));
    let wrong =
        wrong.filter(|(_, expected, (played, choices))| played != expected || !choices.is_empty());
    let wrong = Vec::from_iter(wrong);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_header_gives_each_column_its_role_and_is_not_played() {
    assert_played(&[
        ("Week 3\nclue,word\nIt purrs,kitten", "kitten (It purrs)"),
        ("Animals\n\nclue,word\nIt purrs,kitten", "kitten (It purrs)"),
        (
            "No,Dish,Price,Notes\n1,Soup,4.50,\"Hot, mild\"\n,Total,4.50,",
            "Soup = 450",
        ),
        ("Palabra;Pista\ngato;chat", "gato (chat)"),
        ("Français\tEnglish\nchien\tdog", "chien (dog)"),
        ("Front,Back\nchien,dog", "chien (dog)"),
        ("Question;Réponse\nIl miaule;chat", "chat (Il miaule)"),
        ("French word,English translation\nchien,dog", "chien (dog)"),
        ("Prix (€);Article\n12,50;Lampe", "Lampe = 1250EUR"),
        (
            "Description,Qty,Unit price,Total\nLamp,2,15,30\nSubtotal,,,30",
            "Lamp = 1500",
        ),
        (
            "id,category,word,clue\n7,pets,cat,It purrs",
            "cat (It purrs)",
        ),
        (
            "Gericht;Kosten\nSuppe;4,50\nSalat;6",
            "Suppe = 450 + Salat = 600",
        ),
        (
            "Class 5,,\nVocabulary,,Notes\nword,clue,notes\ncat,It purrs,easy",
            "cat (It purrs)",
        ),
        ("Item,Price\n,(EUR)\nLamp,15", "Lamp = 1500"),
        (
            "word,clue\ncat,purrs; hunts, sleeps\ndog,barks",
            "cat (purrs; hunts, sleeps) + dog (barks)",
        ),
        (
            "word;clue\nMarignan;1515\nchat;miaule",
            "Marignan (1515) + chat (miaule)",
        ),
        ("word,category\ncat,pets\nhen,farm", "cat + hen"),
        (
            "Item,Qty,Price\nSalt; pepper,1,2\nSoup,2,4",
            "Salt; pepper = 200 + Soup = 400",
        ),
        ("Item,Price\nSoup,4,50", "Soup = 450"),
        ("Item,Price\n-,$\nLamp,15", "Lamp = 1500"),
        ("Produit;Prix au kg\nPommes;2,50", "Pommes = 250"),
        (
            "Cadeau,Pays,Prix estimé\nParfum,France,72\nBudget total,,72",
            "Parfum = 7200",
        ),
        ("Pays;Capitale\nFrance;Paris", "France (Paris)"),
        (
            "Singulier\tPluriel\nun cheval\tdes chevaux",
            "un cheval (des chevaux)",
        ),
        (
            "Timestamp,Email,Your word,A clue for it\n10:15,ann@school.org,volcano,It erupts",
            "volcano (It erupts)",
        ),
    ]);
}

#[test]
fn with_no_header_the_cells_give_each_column_its_role() {
    assert_played(&[
        ("pie,3.20\ntea,2", "pie = 320 + tea = 200"),
        (
            "Baguette, 1,20 €\nCroissant, 2 €",
            "Baguette = 120EUR + Croissant = 200EUR",
        ),
        (
            "250 €\tVélo\n30 €\tLampe",
            "Vélo = 25000EUR + Lampe = 3000EUR",
        ),
        ("Soup;4,50\nPie;3\nTOTAL TTC;7,50", "Soup = 450 + Pie = 300"),
        (
            "1,cat,It purrs\n2,dog,It barks",
            "cat (It purrs) + dog (It barks)",
        ),
        ("A12\tLamp\t15\nB7\tDesk\t80", "Lamp = 1500 + Desk = 8000"),
        (
            "douze\t12\nanglais\tEnglish\npomme\tapple",
            "douze (12) + anglais (English) + pomme (apple)",
        ),
        (
            "anglais\tEnglish\nmot\tword\nprix\tprice",
            "anglais (English) + mot (word) + prix (price)",
        ),
        (
            "vingt et un;21\nquatre-vingts;80",
            "vingt et un (21) + quatre-vingts (80)",
        ),
        (
            "chat;miaule\n;aboie\nvache;meugle",
            "chat (miaule) + vache (meugle)",
        ),
        (
            "It has a very long neck|giraffe\nIt says moo in a field|cow",
            "giraffe (It has a very long neck) + cow (It says moo in a field)",
        ),
        (
            "cat, a small animal that purrs, hunts",
            "cat (a small animal that purrs, hunts)",
        ),
        ("owl, route 66, fox", "owl + fox"),
        (
            "cat, dog, hen\nowl, fox, bat",
            "cat + dog + hen + owl + fox + bat",
        ),
        ("côte\tcoast\ncôté\tside", "côte (coast) + côté (side)"),
        ("le livre\nla livre\nLE LIVRE", "le livre + la livre"),
    ]);
    let left_out = Pack::read("owl, route 66, fox", None, Some(Lexicon::English)).skipped;
    assert_eq!(
        Vec::from_iter(left_out.iter().map(|it| &it.text)),
        ["route 66"]
    );
}

#[test]
fn one_separator_serves_the_whole_list_and_never_cuts_a_clue() {
    assert_played(&[
        ("un pré = meadow, field", "un pré (meadow, field)"),
        (
            "chat : un félin\nchien : il aboie : ouah",
            "chat (un félin) + chien (il aboie : ouah)",
        ),
        (
            "pot-au-feu - stew, broth\nchien - dog",
            "pot-au-feu (stew, broth) + chien (dog)",
        ),
        ("1. chat → cat\n2. chien → dog", "chat (cat) + chien (dog)"),
        ("chat    cat\nchien       dog", "chat (cat) + chien (dog)"),
        ("chat     = cat\nchien    = dog", "chat (cat) + chien (dog)"),
        (
            "pré = meadow; field\nchien = dog\nvache = cow",
            "pré (meadow; field) + chien (dog) + vache (cow)",
        ),
        (
            "chat\t\"Il miaule\net ronronne\"\nchien\taboie",
            "chat (Il miaule et ronronne) + chien (aboie)",
        ),
        (
            "word,clue\r\n\"cat\",\"says \"\"meow\"\", purrs\"\r\n",
            "cat (says \"meow\", purrs)",
        ),
        ("chat\tcat\rchien\tdog\r", "chat (cat) + chien (dog)"),
        ("sep=;\nchat;cat", "chat (cat)"),
        (
            "chat\tcat;chien\tdog;vache\tcow",
            "chat (cat) + chien (dog) + vache (cow)",
        ),
        (
            "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n\
             French\t<b>chat</b>[sound:chat.mp3]\tcat<br>puss&nbsp;&amp; co\tpets\n",
            "chat (cat puss & co)",
        ),
    ]);
}

#[test]
fn dashes_arrows_and_equals_signs_may_be_mixed() {
    assert_played(&[
        (
            "chat – cat\nchien - dog\nvache: cow\npoule = hen",
            "chat (cat) + chien (dog) + vache (cow) + poule (hen)",
        ),
        (
            "chat → cat\nchien -> dog\nvache => cow\npoule ➡️ hen",
            "chat (cat) + chien (dog) + vache (cow) + poule (hen)",
        ),
        (
            "heureux, heureuse - happy\ngentil, -ille - kind",
            "heureux, heureuse (happy) + gentil, -ille (kind)",
        ),
        (
            "cat,a pet - it purrs a lot\ndog,a pet - it barks a lot",
            "cat (a pet - it purrs a lot) + dog (a pet - it barks a lot)",
        ),
        (
            "```\n**chat** = cat\n**chien** = <b>dog</b>\n```",
            "chat (cat) + chien (dog)",
        ),
    ]);
}

#[test]
fn a_price_at_the_end_of_a_line_needs_no_separator_and_keeps_its_comma() {
    assert_played(&[
        ("Café 1,20 €", "Café = 120EUR"),
        (
            "chat\nchien\nvache\nCafé : 1,20 €",
            "chat + chien + vache + Café = 120EUR",
        ),
        (
            "cat, dog, hen\nowl, fox, bat\nCafé 1,20 €",
            "cat + dog + hen + owl + fox + bat + Café = 120EUR",
        ),
        (
            "Courses\n- lait 1,15\n- pain 1€20\n- café 3,5\nTotal 5,85",
            "lait = 115 + pain = 120EUR",
        ),
        (
            "THE RED LION\nStarters\nSoup ....... £5.95\nMains\nCod, chips 14.95",
            "Soup = 595GBP + Cod, chips = 1495",
        ),
        ("iPhone 15 799 €\nVélo 1 250,50 €\nApollo 13", ""),
        (
            "Item,Price\nLamp,15\niPhone 15,99",
            "Lamp = 1500 + iPhone 15 = 9900",
        ),
    ]);
}

#[test]
fn no_list_takes_long_to_read_or_overflows_the_stack() {
    for line in [
        "de ".repeat(50_000),
        "(".repeat(150_000),
        "( ) ".repeat(40_000),
    ] {
        let pack = Pack::read(
            &format!("kitten\npuppy {line}x\n{line}x, a = b"),
            None,
            Some(Lexicon::English),
        );
        assert_eq!(cards(&pack), ["kitten"]);
    }
    let wide = format!("{}\n", ["cat"; 30].join(", ")).repeat(200);
    for list in [wide, "kitten\u{2028}".repeat(3001)] {
        assert!(Pack::read(&list, None, Some(Lexicon::English)).is_too_long());
    }
}

#[test]
fn a_title_is_not_played_and_a_first_word_is() {
    assert_played(&[
        (
            "Les animaux\nchat | cat\nchien | dog",
            "chat (cat) + chien (dog)",
        ),
        ("Animals\n\nCat\nDog", "Cat + Dog"),
        ("Vocabulary list\nCat\nDog", "Cat + Dog"),
        ("Menu;\nSoup;4\nPie;3", "Soup = 400 + Pie = 300"),
        (
            "Thème : la maison\nporte : door\nmur : wall",
            "porte (door) + mur (wall)",
        ),
        (
            "Animals, week 3\ncat\tpurrs\ndog\tbarks",
            "cat (purrs) + dog (barks)",
        ),
        (
            "hi all, the words are:\nknight, knife, knot",
            "knight + knife + knot",
        ),
        ("🐶 chien = dog\nchat 🐱 = cat", "chien (dog) + chat (cat)"),
        (
            "**Pets**\nchat = cat\n**Farm**\npoule = hen",
            "chat (cat) + poule (hen)",
        ),
        ("Paris\nLyon\nNice", "Paris + Lyon + Nice"),
        ("Paris\nchat\nchien", "Paris + chat + chien"),
        (
            "ratatouille\nchat | cat\nchien | dog",
            "ratatouille + chat (cat) + chien (dog)",
        ),
    ]);
}

#[test]
fn lines_that_were_added_in_other_ways_are_all_played() {
    assert_played(&[
        (
            "ratatouille\npot-au-feu | A winter stew\nA city bike | $349.99\ncat, dog, guinea pig",
            "ratatouille + pot-au-feu (A winter stew) + A city bike = 34999SIGN + cat + dog + guinea pig",
        ),
        (
            "cat, dog, hen\nowl, fox\nbat, rat, ant\nchat;miaule, dort\nLamp, used\t15",
            "cat + dog + hen + owl + fox + bat + rat + ant + chat (miaule, dort) + Lamp, used = 1500",
        ),
        (
            "chat\t\tcat\n\tchien\tdog\n3\tvache\tcow",
            "chat (cat) + chien (dog) + vache (cow)",
        ),
        (
            "chat\tcat\nchien\tdog\tpets\nvache\tcow",
            "chat (cat) + vache (cow)",
        ),
        (
            "chat | miaule\nVélo | 250\nFour | 300",
            "chat (miaule) + Vélo = 25000 + Four = 30000",
        ),
    ]);
}

#[test]
fn a_doubt_is_asked_about_and_what_played_before_plays_until_it_is_answered() {
    let spanish = "perro,chien\nvaca,vache\noveja,mouton";
    let bike = "anchor\tHolds a ship\nA dinghy\t1250";
    let swapped = "It purrs|kitten\nIt barks|puppy";
    let wide = "Lamp;2;15\nDesk;1;80";
    let both_ways = "all pairs-0-1 pairs-1-0";
    for (list, answer, played, choices) in [
        (
            spanish,
            "",
            "perro + chien + vaca + vache + oveja + mouton",
            both_ways,
        ),
        (
            spanish,
            "pairs-0-1",
            "perro (chien) + vaca (vache) + oveja (mouton)",
            both_ways,
        ),
        (
            spanish,
            "pairs-1-0",
            "chien (perro) + vache (vaca) + mouton (oveja)",
            both_ways,
        ),
        (
            bike,
            "",
            "anchor (Holds a ship) + A dinghy = 125000",
            "pairs-0-1 clues-0-1",
        ),
        (
            bike,
            "clues-0-1",
            "anchor (Holds a ship) + A dinghy (1250)",
            "pairs-0-1 clues-0-1",
        ),
        (
            swapped,
            "pairs-1-0",
            "kitten (It purrs) + puppy (It barks)",
            "pairs-0-1 pairs-1-0",
        ),
        (
            "Noms : une forêt, une épée, un roi",
            "",
            "une forêt + une épée + un roi",
            "lists pairs-0-1",
        ),
        (
            "poule - loup - roue",
            "",
            "poule + loup + roue",
            "all pairs-0-1",
        ),
        (
            "gare,station\nquai,platform\nvalise,suitcase, bag",
            "pairs-0-1",
            "gare (station) + quai (platform) + valise (suitcase, bag)",
            both_ways,
        ),
        (wide, "", "", "pairs-0-1 pairs-0-2"),
        (
            wide,
            "pairs-0-2",
            "Lamp = 1500 + Desk = 8000",
            "pairs-0-1 pairs-0-2",
        ),
        (wide, "pairs-9-9", "", "pairs-0-1 pairs-0-2"),
        ("chat | cat", "pairs-1-0", "chat (cat)", ""),
    ] {
        assert_eq!(
            read(list, answer),
            (played.into(), choices.into()),
            "{list:?} {answer}"
        );
    }
    let undecided = [(1, Flaw::Undecided), (2, Flaw::Undecided)];
    assert_eq!(
        flaws(&Pack::read(wide, None, Some(Lexicon::English))),
        undecided
    );
}
