//! Podiums and the card of statistics: what is drawn on them, and that no message depends on them.

use tokio::time::Instant;

use super::stage::Stage;
use crate::{
    chat::{Message, Sketch},
    features::daily::tests::puzzle::solve,
    game::{daily::standings::DailyCalendar, standings::leaderboard::rank},
    ui::{
        Localizer,
        chart::{self, Podium, Spread},
    },
};

/// The podium of some names, each with its points.
fn podium(localizer: Localizer, players: &[(&str, u32)]) -> Option<Sketch> {
    let ranking = rank(players.to_vec(), |a, b| b.1.cmp(&a.1));
    let podium = Podium::new(localizer, "Match".into(), &ranking, |index| {
        let (_, (name, points)) = ranking[index];
        (name.to_owned(), format!("{points} points"))
    });
    chart::podiums(localizer, podium)
}

/// Each text of an SVG, which must render, and have only characters that the font can draw.
fn texts(svg: &str) -> Vec<&str> {
    let sketch = Sketch {
        name: "test.png",
        svg: svg.to_owned(),
        alt: String::new(),
    };
    assert!(chart::render(sketch).is_some(), "{svg}");
    let elements = svg.split("</text>").filter(|it| it.contains("<text"));
    let texts = Vec::from_iter(elements.filter_map(|it| it.rsplit('>').next()));
    assert!(texts.iter().all(|it| chart::can_draw(it)), "{texts:?}");
    texts
}

#[tokio::test]
async fn those_who_tie_share_a_step_and_a_crowd_is_counted() {
    let stage = Stage::new("en").await;
    let localizer = stage.context.localizer("en");
    let drawn = |players: &[_]| texts(&podium(localizer, players).unwrap().svg)[1..].join("|");
    assert!(podium(localizer, &[]).is_none());
    assert_eq!(drawn(&[("Léa", 8)]), "1|8 points|Léa");
    assert_eq!(
        drawn(&[("Léa", 8), ("Tom", 7), ("Zoé", 6), ("Max", 5)]),
        "2|7 points|Tom|1|8 points|Léa|3|6 points|Zoé"
    );
    assert_eq!(
        drawn(&[("Léa", 8), ("Tom", 8), ("Zoé", 6)]),
        "1|8 points|Tom|Léa|3|6 points|Zoé"
    );
    assert_eq!(drawn(&[("Sam", 5); 30]), "1|5 points|and 28 more|Sam|Sam");
}

#[tokio::test]
async fn a_name_stays_text_fits_its_step_and_never_shows_as_boxes() {
    let stage = Stage::new("en").await;
    let localizer = stage.context.localizer("en");
    let long = "W".repeat(32);
    let sketch = podium(localizer, &[("</text>&🦊", 9), ("李小龙", 8), (&long, 7)]).unwrap();
    assert_eq!(
        texts(&sketch.svg)[1..].join("|"),
        "2|8 points|1|9 points|&lt;/text&gt;&amp;|3|7 points|WWWWWWWW…"
    );
    assert!(
        sketch.alt.contains("Second: 李小龙, with 8 points."),
        "{}",
        sketch.alt
    );

    let sketch = podium(localizer, &[("مرحبا", 2), ("🦊", 2), ("Tom", 1), ("李", 1)]).unwrap();
    assert_eq!(
        texts(&sketch.svg)[1..].join("|"),
        "1|2 points|2 tied|3|1 points|and 1 more|Tom"
    );
}

#[tokio::test]
async fn a_calendar_has_five_weeks_from_a_monday_and_a_dot_for_each_word() {
    let stage = Stage::new("fr").await;
    let mut calendar = DailyCalendar::blank(stage.context.today());
    calendar
        .solved
        .extend([(calendar.today, 3), (calendar.first_day(), 2)]);
    let spread = Spread {
        title: "Prix".into(),
        bars: vec![("1".into(), 0), ("2+".into(), 1200)],
    };
    let language = stage.context.localizer("fr").language;
    let svg = chart::record(language, "李小龙", &[spread], Some(&calendar));
    let drawn = texts(&svg).join("|");
    assert!(
        drawn.starts_with("Prix|1|2+|1\u{202F}200|5 semaines"),
        "{drawn}"
    );
    assert!(
        drawn.contains("dim.|23|24|25|26|27|28|1|2|") && drawn.ends_with("|23|24|25"),
        "{drawn}"
    );
    assert_eq!(svg.matches("<circle").count(), 5);
}

#[tokio::test]
async fn statistics_have_a_card_once_there_is_something_to_draw() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.run("/stats").await.omits("stats.png");
    for _ in 0..2 {
        solve(&stage, &lea, "/daily", 0).await;
        stage.wait(20 * 24 * 3600);
    }
    let stats = lea.run("/stats").await.says(
        "stats.png: Calendar of daily puzzles. Days played in the last 5 weeks: 1. Words found: 3.",
    );
    assert!(stats.file("stats.png").starts_with(b"\x89PNG"));
    lea.in_server(2).run("/stats").await.omits("stats.png");
}

#[tokio::test]
async fn a_podium_waits_for_its_servers_turn_and_goes_without_its_picture_rather_than_late() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let context = &stage.context;
    let sketch = podium(context.localizer("en"), &[("Léa", 8)]);
    let announcement = Message::private("Léa wins").picture(sketch);
    let community = lea.request.channel.community();

    let mut in_turn = announcement.clone();
    context
        .render_in_turn(community, &mut in_turn, Instant::now())
        .await;
    assert_eq!(in_turn.files.len(), 1);

    let _report = context.fair_share.admit_for(community).await;
    let mut held_up = announcement;
    context
        .render_in_turn(community, &mut held_up, Instant::now())
        .await;
    assert!(held_up.files.is_empty());
}
