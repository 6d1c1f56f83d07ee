//! One member floods the largest server with heavy requests, while other servers play.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    path::Path,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use standin::{Answer, Config, GUILD, Message, Place, User, json, permission};
use tokio::time::{interval, sleep};

use crate::{
    contender::{Contender, Program},
    figures::{median, milliseconds, note, percentile, report},
    games,
    players::{FIRST_CHANNEL, member},
};

const DURATION: Duration = Duration::from_secs(60);
const OTHER_SERVERS: u64 = 4;
/// Just under what the throttle allows, which is the most that gets past it for long.
const BETWEEN_REQUESTS: Duration = Duration::from_millis(170);

/// The time that each kind of request took to be answered, in milliseconds, and how many failed.
#[derive(Default)]
struct Tally {
    times: BTreeMap<&'static str, Vec<f64>>,
    failures: usize,
}

pub async fn measure(largest: &Path) {
    println!("\nWhile one member floods that server for {DURATION:?}:");
    // The full stand-in holds the bot to Discord's three seconds.
    let contender = Program::Devinette
        .start_with(largest, Config::default())
        .await;
    let end = Instant::now() + DURATION;
    let tally = RefCell::default();
    let others = (1..=OTHER_SERVERS).map(|server| neighbour(&contender, server, end, &tally));
    let (served, _) = tokio::join!(flood(&contender, end), join_all(others));
    contender.discord.assert_clean();
    contender.stop().await;

    note(
        "the flood's requests that were carried out",
        format!("{served:?}"),
    );
    let Tally { times, failures } = tally.into_inner();
    let count: usize = times.values().map(Vec::len).sum();
    let figure = format!("{failures} of {count}");
    report(
        "other servers' requests that failed",
        figure,
        "none",
        failures == 0,
    );
    for (request, times) in times {
        let figure = format!(
            "{} of them, median {:.1}, 99th percentile {:.0}, worst {:.0}",
            times.len(),
            median(times.clone()),
            percentile(times.clone(), 0.99),
            percentile(times, 1.0)
        );
        note(&format!("their {request}, ms"), figure);
    }
}

/// Returns how many of each command were not turned away.
async fn flood(contender: &Contender, end: Instant) -> BTreeMap<&'static str, usize> {
    let troll = member(contender, 1).granted(permission::MANAGE_GUILD);
    let simulation = json!({"games": 100_000, "upto": 1_000_000, "max": 100, "strategy": "random"});
    let requests = [
        ("privacy export", json!({})),
        ("leaderboard", json!({"period": "all"})),
        ("prix simulate", simulation),
        ("manage export", json!({})),
    ];
    let mut beat = interval(BETWEEN_REQUESTS);
    let mut sent = Vec::new();
    while Instant::now() < end {
        beat.tick().await;
        // Each kind has its own quarter of the time, or the slowest would keep the others out.
        let left = end.saturating_duration_since(Instant::now());
        let quarter = ((DURATION - left).div_duration_f64(DURATION) * 4.0) as usize;
        let (command, options) = &requests[quarter.min(3)];
        sent.push((
            *command,
            troll.build_command(command, options.clone()).send(),
        ));
    }
    let mut served = BTreeMap::new();
    for (command, pending) in sent {
        let answer = pending.answer().await;
        let is_served = answer.deferred() || has_content(&answer.reply().await);
        *served.entry(command).or_default() += usize::from(is_served);
    }
    served
}

/// A server in which one member after another plays a game, reviews it and asks for the leaderboard.
async fn neighbour(contender: &Contender, server: u64, end: Instant, tally: &RefCell<Tally>) {
    let place = Place::Guild(GUILD + 100 + server, FIRST_CHANNEL + 50_000 + server);
    for turn in (0..).take_while(|_| Instant::now() < end) {
        let user = member(contender, 10_000 * server + turn).at(place);
        // A guess that gets anything but its verdict stops the benchmark.
        let guesses = games::price(&user, async || sleep(Duration::from_millis(50)).await).await;
        tally
            .borrow_mut()
            .times
            .entry("guesses")
            .or_default()
            .extend(guesses);
        for (name, command) in [("reviews", "prix review"), ("leaderboards", "leaderboard")] {
            let (took, has_succeeded) = ask(&user, command).await;
            let mut tally = tally.borrow_mut();
            tally.times.entry(name).or_default().push(took);
            tally.failures += usize::from(!has_succeeded);
        }
    }
}

async fn ask(user: &User, command: &str) -> (f64, bool) {
    let started = Instant::now();
    let message = in_the_end(&user.command(command, json!({})).await).await;
    (milliseconds(started.elapsed()), has_content(&message))
}

/// After a deferral, a public answer comes as a follow-up.
async fn in_the_end(answer: &Answer) -> Message {
    let reply = answer.reply().await;
    if reply.content().starts_with("C'est fait") {
        return answer.follow_up(0).await;
    }
    reply
}

/// A refusal and an apology are text alone.
fn has_content(message: &Message) -> bool {
    !message.embeds().is_empty() || !message.files().is_empty()
}
