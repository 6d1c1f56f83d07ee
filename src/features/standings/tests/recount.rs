//! Thousands of mixed games, then every board against a recount that shares no code with the
//! standings.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use jiff::{Timestamp, civil::date};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use sqlx::Row;

use crate::{
    features::standings::{coverage, rank_games},
    game::tests::helpers,
    game::{
        Kind,
        standings::{
            Standing,
            leaderboard::{LeaderboardQuery, LeaderboardSubject, Period, Ranking, Scope, Sort},
        },
        words::anagram,
    },
    handler::Call,
    tests::{actor::Actor, stage::Stage},
};

const GAMES: usize = 2000;
const NAMES: [&str; 6] = ["Ana", "Bob", "Cléo", "Dan", "Eve", "Fay"];
const SERVERS: [u64; 2] = [10, 20];

/// One player's part in one game.
struct Part {
    name: String,
    server: u64,
    channel: u64,
    kind: String,
    ended_at: i64,
    won: bool,
    tries: u32,
    counts: bool,
    is_rated: bool,
}

/// Returns whether the game was stopped by its starter.
async fn play_one(stage: &Stage, rng: &mut ChaCha8Rng) -> bool {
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
                anagram::shuffle(&helpers::word(&secret), |_| true, rng)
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
            return false;
        }
        stage.wait(rng.random_range(0..15));
    }
    let stopper = members.choose(rng).unwrap().moderating();
    let answer = stopper.press(&board, "stop").await;
    if answer.outcome == "refused" {
        let disclosure = ["reveal", "hide"].choose(rng).unwrap();
        stopper.choose(&answer, disclosure).await.done();
    }
    stopper.request.member == starter.request.member
}

/// One move: who made it, whether it was a guess, its value, and whether it was free.
type Played = (String, bool, String, bool);

/// `stopped_by_starter` has an entry for each game, in order.
async fn recount(stage: &Stage, stopped_by_starter: &[bool]) -> Vec<Part> {
    let mut moves: HashMap<i64, Vec<Played>> = HashMap::new();
    let sql = "SELECT game,
            (SELECT name FROM members WHERE player = moves.player AND name IS NOT NULL),
            kind = 'guess', value, is_free
        FROM moves ORDER BY game, number";
    for row in stage.rows(sql).await {
        let played = (row.get(1), row.get(2), row.get(3), row.get(4));
        moves.entry(row.get(0)).or_default().push(played);
    }
    let sql = "SELECT g.*, p.discord_id,
            (SELECT name FROM members WHERE player = g.starter AND name IS NOT NULL) AS starter_name,
            coalesce((SELECT max(played_at) FROM moves WHERE game = g.id), started_at) AS played_at
        FROM games g JOIN places p ON p.id = g.place ORDER BY g.id";
    let mut parts = Vec::new();
    let mut wins_given: HashMap<_, u32> = HashMap::new();
    let mut capped = 0;
    for (game, &by_starter) in stage.rows(sql).await.iter().zip(stopped_by_starter) {
        let moves = moves.remove(&game.get("id")).unwrap_or_default();
        let server: u64 = game.get("discord_id");
        let is_set: bool = game.get("is_set");
        let is_race = game.get::<&str, _>("mode") == "race";
        let starter: String = game.get("starter_name");
        let (answer, is_easy, is_standard) = match game.get::<Option<u32>, _>("upto") {
            Some(upto) => (
                game.get::<u32, _>("price").to_string(),
                upto < 1000,
                upto == 1000,
            ),
            None => {
                let word = helpers::word(game.get("spelling"));
                (word.as_str().to_owned(), word.len() < 5, word.len() >= 5)
            }
        };
        let is_rated = is_standard && !is_set && !is_race;
        let part = |name: &str, tries: usize| Part {
            name: name.into(),
            server,
            channel: game.get("channel"),
            kind: game.get("kind"),
            ended_at: game.get("played_at"),
            won: moves
                .iter()
                .any(|it| it.0 == name && it.1 && it.2 == answer),
            tries: tries as u32,
            counts: false,
            is_rated: false,
        };
        let paid = |name: &str| moves.iter().filter(|it| it.0 == name && !it.3).count();
        let first_move = |name: &str| moves.iter().position(|it| it.0 == name);
        let players: Vec<&str> = NAMES
            .into_iter()
            .filter(|name| first_move(name).is_some())
            .collect();
        let all_paid: usize = NAMES.map(paid).iter().sum();

        let is_duel = game.get::<Option<i64>, _>("opponent").is_some();
        if is_rated && !is_duel && by_starter && all_paid == 0 {
            parts.push(Part {
                is_rated: true,
                ..part(&starter, 1)
            });
        }

        let ended_at = Timestamp::from_millisecond(game.get("ended_at")).unwrap();
        let day = stage.context.calendar.day_of(ended_at);
        let pair = |name: &str| (server, day, starter.clone(), name.to_owned());
        let is_under_cap = is_set && players.len() < 3;
        let is_capped = |name: &str| is_under_cap && wins_given.get(&pair(name)) >= Some(&3);
        let winner = players.iter().find(|name| part(name, 0).won);
        let is_void = game.get::<&str, _>("ending") == "withheld" || (is_set && by_starter);
        let counts =
            !is_void && (is_set || !is_easy) && !winner.is_some_and(|name| is_capped(name));
        let owner = players.iter().max_by_key(|name| {
            let first_guess = moves.iter().position(|it| it.0 == **name && it.1);
            (
                paid(name),
                first_guess.map(Reverse),
                Reverse(first_move(name)),
            )
        });
        for name in &players {
            let tries = if is_race { paid(name) } else { all_paid };
            capped += u32::from(is_capped(name));
            if tries > 0 {
                parts.push(Part {
                    counts: counts && !is_capped(name),
                    is_rated: is_rated && owner == Some(name),
                    ..part(name, tries)
                });
            }
        }
        if let Some(name) = winner.filter(|_| is_under_cap) {
            *wins_given.entry(pair(name)).or_default() += 1;
        }
    }
    assert!(capped > 0, "the cap was never reached");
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
    let fewest_wins = if sort == Sort::Wins { 1 } else { 5 };
    board.retain(|_, line| line.2 >= fewest_wins);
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

/// A ranking as a leaderboard, in one game or in all.
fn shown(kind: Option<Kind>, rows: Ranking<Standing>) -> Board {
    let mut board = Board::new();
    for (rank, standing) in rows {
        let tally = kind.map_or(standing.total(), |kind| standing.tally(kind));
        let line = (
            rank,
            tally.played,
            tally.wins,
            tally.winning_tries,
            tally.all_tries,
            tally.best,
        );
        board.insert(standing.name, line);
    }
    board
}

/// The racers are the one tally that is kept, so they must never drift from the moves.
async fn assert_racers_equal_a_recount(stage: &Stage) {
    let kept = "SELECT concat_ws(' ', game, player, tries, last_try_at) FROM racers
        ORDER BY game, arrival";
    let recounted = "SELECT concat_ws(' ', game, player, sum(NOT is_free), max(played_at))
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
    let mut stopped_by_starter = Vec::new();
    // From a Wednesday in March, over the change of clocks, to a Wednesday in April.
    for game in 0..GAMES {
        stopped_by_starter.push(play_one(&stage, rng).await);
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
    let parts = recount(&stage, &stopped_by_starter).await;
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
        let caller = call.look().await.unwrap();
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
            for subject in [
                None,
                Some(LeaderboardSubject::Anagram),
                Some(LeaderboardSubject::Prix),
            ] {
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
                            && if sort == Sort::Wins {
                                part.counts
                            } else {
                                part.is_rated
                            }
                    };
                    let query = LeaderboardQuery {
                        subject,
                        period,
                        season: Some(season),
                        sort,
                        scope,
                        page: 0,
                    };
                    let db = &mut *stage.context.database.report().await.unwrap();
                    let covered = coverage(db, &caller, query);
                    let covered = covered.await.unwrap().unwrap();
                    let rankings = rank_games(db, query, covered, stage.context.now());
                    for (kind, ranking) in rankings.await.unwrap() {
                        let shown = shown(kind, ranking);
                        let is_listed =
                            |part: &&Part| kind.is_none_or(|kind| part.kind == kind.into_str());
                        let listed: Vec<&Part> =
                            parts.iter().filter(is_covered).filter(is_listed).collect();
                        let expected = expected(&listed, sort);
                        lines_compared += expected.len();
                        assert_eq!(shown, expected, "{query:?} in {server}");
                    }
                }
            }
        }
    }
    assert!(lines_compared > 400, "{lines_compared}");
}
