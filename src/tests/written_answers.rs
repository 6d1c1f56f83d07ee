//! An answer is read the same however it is written, in the chat and in a form.

use crate::features::typing::tests::guesses::typing_stage;

#[tokio::test]
async fn a_right_answer_wins_however_it_is_dressed_whether_typed_or_in_a_form() {
    let stage = typing_stage().await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let words = [
        "potence !",
        "**potence**",
        "||potence||",
        "`potence`",
        "Potence.",
        "« potence »",
        "¡potence!",
        "potence 🎉👍🏽",
        "# potence",
        "ｐｏｔｅｎｃｅ！",
        "_potence_ ?!",
        "potence<:gg:123456789012345678> :tada: !",
        "(potence) :)",
        "...potence ^^",
    ];
    let prices = [
        "2000?",
        "2k",
        "2 K€",
        "2,0k",
        "||2 000 €||",
        "２０００",
        "٢٠٠٠",
        "٢٬٠٠٠",
        "२०००",
        "2️⃣0️⃣0️⃣0️⃣",
        "2000.",
        "**2000** €",
        "2000 pounds",
        "2000 livres ;)",
    ];
    for (set, secret, answers) in [
        ("/anagram set", "potence", words),
        ("/prix set upto:5000", "2000", prices),
    ] {
        for answer in answers {
            lea.set(set, &[secret]).await.done();
            tom.gets(answer, "You won in 1 try").await;
            let board = lea.set(set, &[secret]).await.done();
            tom.guess_on(&board, answer).await.says("You won in 1 try");
        }
    }

    // A dressed miss costs its try, or silence would be a free verdict.
    lea.set("/prix set upto:5000", &["2000"]).await.done();
    tom.gets("1,5k ?", "Try 1 · Tom: 1,500").await;
}

#[tokio::test]
async fn a_price_in_another_currency_is_refused_at_no_cost() {
    let stage = typing_stage().await;
    let lea = stage.member("Léa").managing();
    for (price, wrong, right) in [
        ("¥9000", "90 €", "￥9000"),
        ("9000 CAD", "US$90", "$9000"),
        ("9000 CHF", "£90", "9000 francs"),
    ] {
        lea.set("/manage pack Shop", &[&format!("A bike | {price}")])
            .await
            .done();
        let board = lea.run("/prix start theme:Shop").await.done();
        lea.gets(wrong, "💱").await;
        lea.guess_on(&board, wrong)
            .await
            .refused()
            .says("I don't convert");
        lea.gets(right, "You won in 1 try").await;

        let mut evening = stage.evening(&lea, "theme:Shop rounds:1").await;
        evening
            .answer(&lea, wrong)
            .await
            .refused()
            .says("I don't convert");
        evening.answer(&lea, &format!("**{right}** !")).await.done();
        evening.next_page().await.says("8 points");
    }
}
