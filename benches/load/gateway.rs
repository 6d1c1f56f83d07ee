//! What a break in the gateway costs, and how long a stop takes, with one shard and with two.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use standin::{Config, Discord, Fault, Route, json};
use tokio::time::sleep;

use crate::{
    contender::{Contender, Program},
    figures::report,
    players::member,
};

/// Something that Discord does to every shard at once.
type Break = fn(&Discord);

const BREAKS: [(&str, Break); 5] = [
    ("close 4000", |discord| discord.close_sockets(4000)),
    ("close 4003", |discord| discord.close_sockets(4003)),
    ("close 4003, then a deaf socket", |discord| {
        discord.close_sockets_and_go_deaf(Some(4003))
    }),
    ("a close with no code", Discord::close_sockets_with_no_code),
    ("opcode 9, then a deaf socket", |discord| {
        discord.invalidate_sessions_and_go_deaf(false)
    }),
];

pub async fn measure(folder: &Path) {
    for shards in [1, 2] {
        // This is the worst time for a break, since the next login must wait its five seconds.
        println!("\nWith {shards} shard(s), just after a login:");
        let start = async || {
            let config = Config {
                shards,
                pace_identifies: true,
                ..Config::default()
            };
            let database = folder.join("gateway.db");
            Program::Devinette.start_with(&database, config).await
        };
        for (name, interrupt) in BREAKS {
            recover(start().await, name, interrupt).await;
        }
        count_sockets(start().await).await;
        stop_with_a_hung_answer(start().await).await;
    }
}

async fn recover(contender: Contender, name: &str, interrupt: Break) {
    let (started, cpu) = (Instant::now(), contender.cpu());
    interrupt(&contender.discord);
    contender.discord.ready().await;
    member(&contender, 1).command("help", json!({})).await;
    let took = started.elapsed().as_secs_f64();
    let cpu = (contender.cpu() - cpu).as_secs_f64();
    report(
        name,
        format!("every shard is back after {took:.1} s, with {cpu:.2} s of CPU"),
        "12 s and 2.5 s",
        took <= 12.0 && cpu < 2.5,
    );
    contender.discord.assert_clean();
    contender.stop().await;
}

async fn count_sockets(contender: Contender) {
    let before = contender.discord.connections();
    contender.discord.close_resumes(Some(4000));
    contender.discord.close_sockets(4000);
    sleep(Duration::from_secs(5)).await;
    let sockets = contender.discord.connections() - before;
    let figure = format!("{sockets} sockets in 5 s");
    report("every resume closed", figure, "15", sockets <= 15);
    contender.stop().await;
}

async fn stop_with_a_hung_answer(contender: Contender) {
    contender.discord.fail(Route::Callback, 100, Fault::Hang);
    let help = member(&contender, 1).build_command("help", json!({}));
    help.send();
    contender.discord.wait_for_calls(Route::Callback, 1).await;
    let started = Instant::now();
    contender.stop().await;
    let took = started.elapsed().as_secs_f64();
    let figure = format!("{took:.1} s");
    report("a stop while an answer hangs", figure, "10 s", took < 10.0);
}
