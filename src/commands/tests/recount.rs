//! Thousands of mixed games, then every board against a recount that shares no code with the
//! standings.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use jiff::{Timestamp, civil::date};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use sqlx::Row;

use super::{actor::Actor, stage::Stage};
use crate::{
    commands::{call::Call, leaderboard},
    game::{
        leaderboard::{LeaderboardQuery, Period, Scope, Sort, Subject},
        word::Word,
    },
    store::tables::Target,
};

const GAMES: usize = 2000;
const NAMES: [&str; 6] = ["Ana", "Bob", "Cléo", "Dan", "Eve", "Fay"];
const SERVERS: [u64; 2] = [10, 20];

/// One player's part in one game that counts.
struct Part {
    name: String,
    server: u64,
    channel: u64,
    kind: String,
    ended_at: i64,
    won: bool,
    tries: u32,
    is_rated: bool,
}

async fn play_one(stage: &Stage, rng: &mut ChaCha8Rng) {
    let server = *SERVERS.choose(rng).unwrap();
    let channel = server * 1000 + rng.random_range(0..2);
    let mut names: Vec<&str> = NAMES.sample(rng, 3).copied().collect();
    // Mostly the same few start the games, so that they reach the daily cap.
    if rng.random_bool(0.8) {
        names.sort_unstable();
    }
    let members: Vec<Actor> = names
        .iter()
        .map(|name| stage.member(name).in_server(server).in_channel(channel))
        .collect();
    let kind = *["anagram", "prix", "prix"].choose(rng).unwrap();
    let is_set = rng.random_bool(0.5);
    let duel = format!("opponent:{}", members[1].request.member.name);
    let mode = *["", "", "mode:race", &duel].choose(rng).unwrap();
    let size = match (kind, is_set) {
        ("prix", _) => *["", "", "upto:999", "upto:1001"].choose(rng).unwrap(),
        (_, false) => *["length:4", "length:5"].choose(rng).unwrap(),
        _ => "",
    };
    let options = format!("max:{} {mode} {size}", rng.random_range(1..5));
    let secret = if kind == "prix" {
        "917"
    } else {
        *["chat", "niche"].choose(rng).unwrap()
    };
    let starter = &members[0];
    let board = if is_set {
        starter
            .set(&format!("/{kind} set {options}"), &[secret])
            .await
    } else {
        starter.run(&format!("/{kind} start {options}")).await
    };
    let board = board.done();
    let secret = stage.secret().await;
    for _ in 0..rng.random_range(0..6) {
        let command = match (kind, rng.random_range(0..6)) {
            (_, 0..2) => format!("guess {secret}"),
            ("prix", _) => format!("guess {}", rng.random_range(1..999)),
            (_, 2) => "hint".to_owned(),
            _ => format!(
                "guess {}",
                crate::game::anagram::shuffle(&Word::read(&secret).unwrap(), |_| true, rng)
                    .unwrap()
                    .as_str()
            ),
        };
        if members
            .choose(rng)
            .unwrap()
            .run(&format!("/{kind} {command}"))
            .await
            .text()
            .contains("[Review]")
        {
            return;
        }
        stage.wait(rng.random_range(0..15));
    }
    members
        .choose(rng)
        .unwrap()
        .moderating()
        .press(&board, "stop")
        .await
        .done();
}

async fn recount(stage: &Stage) -> Vec<Part> {
    let mut moves: HashMap<i64, Vec<(String, bool, String)>> = HashMap::new();
    let sql = "SELECT game,
            (SELECT name FROM members WHERE player = moves.player AND name IS NOT NULL), kind, value
        FROM moves ORDER BY game, number";
    for row in stage.rows(sql).await {
        moves.entry(row.get(0)).or_default().push((
            row.get(1),
            row.get::<&str, _>(2) == "guess",
            row.get(3),
        ));
    }
    let mut parts = Vec::new();
    let mut gifts = HashMap::new();
    for game in stage
        .rows("SELECT g.*, p.discord_id FROM games g JOIN places p ON p.id = g.place ORDER BY g.id")
        .await
    {
        let moves = moves.remove(&game.get("id")).unwrap_or_default();
        let (server, ended_at, is_set): (u64, i64, bool) = (
            game.get("discord_id"),
            game.get("ended_at"),
            game.get("is_set"),
        );
        let (answer, is_easy, is_standard) = match game.get::<Option<u32>, _>("upto") {
            Some(upto) => (
                game.get::<u32, _>("price").to_string(),
                upto < 1000,
                upto == 1000,
            ),
            None => {
                let word = Word::read(game.get("spelling")).unwrap();
                (word.as_str().to_owned(), word.len() < 5, word.len() >= 5)
            }
        };
        let winner = moves
            .iter()
            .find(|(_, is_guess, value)| *is_guess && *value == answer)
            .map(|(name, ..)| name);
        let day = stage
            .context
            .calendar
            .day_of(Timestamp::from_millisecond(ended_at).unwrap());
        let given = gifts
            .entry((server, day, game.get::<i64, _>("starter"), winner.cloned()))
            .or_insert(0);
        *given += u32::from(is_set);
        let is_past_cap = is_set && winner.is_some() && *given > 3;
        let is_practice = !is_set && is_easy;
        if is_past_cap || is_practice {
            continue;
        }
        let is_race = game.get::<&str, _>("mode") == "race";
        for name in NAMES {
            let own = moves.iter().filter(|(player, ..)| player == name).count();
            if own == 0 {
                continue;
            }
            parts.push(Part {
                name: name.into(),
                server,
                channel: game.get("channel"),
                kind: game.get("kind"),
                ended_at,
                won: winner.is_some_and(|winner| winner == name),
                tries: if is_race { own } else { moves.len() } as u32,
                is_rated: is_standard && (is_race || own == moves.len()),
            });
        }
    }
    assert!(
        gifts
            .iter()
            .any(|((.., winner), given)| winner.is_some() && *given > 3),
        "the cap was never reached"
    );
    parts
}

/// By name: rank, played, wins, winning tries, all tries and best.
type Board = BTreeMap<String, (usize, u32, u32, u32, u32, Option<u32>)>;

fn expected(parts: &[&Part], sort: Sort) -> Board {
    let mut board = Board::new();
    for part in parts {
        let (_, played, wins, winning, all, best) = board.entry(part.name.clone()).or_default();
        (*played, *all) = (*played + 1, *all + part.tries);
        if part.won {
            (*wins, *winning, *best) = (
                *wins + 1,
                *winning + part.tries,
                Some(best.unwrap_or(u32::MAX).min(part.tries)),
            );
        }
    }
    board.retain(|_, line| sort == Sort::Wins || line.2 >= 5);
    let lines: Vec<_> = board.values().copied().collect();
    for line in board.values_mut() {
        let is_ahead = |other: &&(usize, u32, u32, u32, u32, Option<u32>)| match sort {
            Sort::Wins => other.2 > line.2 || (other.2 == line.2 && other.3 < line.3),
            Sort::Tries => other.4 * line.2 < line.4 * other.2,
        };
        line.0 = 1 + lines.iter().filter(is_ahead).count();
    }
    board
}

/// The racers are the one tally that is kept, so they must never drift from the moves.
async fn assert_racers_equal_a_recount(stage: &Stage) {
    let kept = "SELECT concat_ws(' ', game, player, tries, last_try_at) FROM racers
        ORDER BY game, arrival";
    let recounted = "SELECT concat_ws(' ', game, player, count(*), max(played_at))
        FROM moves v JOIN games g ON g.id = v.game WHERE mode = 'race'
        GROUP BY game, player ORDER BY game, min(v.number)";
    let kept = stage.texts(kept).await;
    assert!(kept.len() > 300, "{}", kept.len());
    assert_eq!(kept, stage.texts(recounted).await);
}

#[tokio::test]
async fn every_board_equals_a_recount_from_the_moves() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    let mut season_start = 0;
    // From a Wednesday in March, over the change of clocks, to a Wednesday in April.
    for game in 0..GAMES {
        play_one(&stage, rng).await;
        stage.wait(if game % 250 == 0 { 150_000 } else { 1 });
        if game == GAMES / 3 {
            season_start = stage.context.now().as_millisecond();
            let max = stage.member("Max").managing().in_server(SERVERS[0]);
            max.press(&max.run("/manage season").await, "confirm")
                .await
                .done();
        }
    }
    stage
        .member("Max")
        .managing()
        .in_server(SERVERS[1])
        .run("/manage exclude Eve")
        .await
        .done();
    assert_eq!(
        stage.context.calendar.day_of(stage.context.now()),
        date(2026, 4, 8)
    );
    let parts = recount(&stage).await;
    let midnight = |day| {
        stage
            .context
            .calendar
            .start_of(date(2026, 4, day))
            .as_millisecond()
    };

    assert_racers_equal_a_recount(&stage).await;

    let mut lines_compared = 0;
    for server in SERVERS {
        let request = Arc::new(stage.member("Ana").in_server(server).request);
        let call = Call::new(&stage.context, &request, &[]);
        let (table, _) = call.look(Target::Nothing).await.unwrap();
        let first_end = if server == SERVERS[0] {
            season_start
        } else {
            i64::MAX
        };
        for (period, season, times) in [
            (Period::Today, 0, midnight(8)..i64::MAX),
            (Period::Week, 0, midnight(6)..i64::MAX),
            (Period::Month, 0, midnight(1)..i64::MAX),
            (Period::All, 0, 0..i64::MAX),
            (Period::Season, 1, 0..first_end),
            (Period::Season, 2, first_end..i64::MAX),
        ] {
            for subject in [None, Some(Subject::Anagram), Some(Subject::Prix)] {
                for (sort, scope) in [Sort::Wins, Sort::Tries]
                    .into_iter()
                    .flat_map(|sort| [(sort, Scope::Server), (sort, Scope::Channel)])
                {
                    let is_covered = |part: &&Part| {
                        part.server == server
                            && (server, part.name.as_str()) != (SERVERS[1], "Eve")
                            && times.contains(&part.ended_at)
                            && subject.is_none_or(|subject| part.kind == subject.into_str())
                            && (scope == Scope::Server || part.channel == call.request.channel.id.0)
                            && (sort == Sort::Wins || part.is_rated)
                    };
                    let query = LeaderboardQuery {
                        subject,
                        period,
                        season: Some(season),
                        sort,
                        scope,
                        page: 0,
                    };
                    let db = &mut *stage.context.store.report().await.unwrap();
                    let ranking = leaderboard::ranking(db, &call, &table.community, query);
                    let rows = ranking.await.unwrap();
                    let shown = rows.into_iter().map(|(rank, standing)| {
                        let total = standing.total();
                        (
                            standing.name,
                            (
                                rank,
                                total.played,
                                total.wins,
                                total.winning_tries,
                                total.all_tries,
                                total.best,
                            ),
                        )
                    });
                    let expected =
                        expected(&parts.iter().filter(is_covered).collect::<Vec<_>>(), sort);
                    lines_compared += expected.len();
                    assert_eq!(shown.collect::<Board>(), expected, "{query:?} in {server}");
                }
            }
        }
    }
    assert!(lines_compared > 400, "{lines_compared}");
}
