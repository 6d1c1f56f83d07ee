//! Random matches, whose points are counted again from nothing but what the members did.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{
    game::tests::helpers,
    tests::{actor::Actor, evening::Evening, stage::Stage},
};

const MATCHES: u64 = 40;
const NAMES: [&str; 7] = ["Ada", "Bob", "Cyd", "Dan", "Eve", "Fay", "Gus"];

type Points = BTreeMap<String, u64>;

/// The answers that one round took, in order.
#[derive(Default)]
struct Moves {
    finders: Vec<String>,
    estimates: Points,
    players: Vec<String>,
}

/// The rules, written again with nothing of the game's own code.
fn recount(moves: &Moves, price: u64, bringers: &[String], totals: &mut Points) {
    let bonus = |ahead: usize| 3u64.saturating_sub(ahead as u64);
    let mut add = |name: &str, points| *totals.entry(name.to_owned()).or_default() += points;
    let mut has_a_five = !moves.finders.is_empty();
    for player in &moves.players {
        add(player, 0);
    }
    for (ahead, finder) in moves.finders.iter().enumerate() {
        add(finder, 5 + bonus(ahead));
    }
    for (name, estimate) in &moves.estimates {
        let distance = estimate.abs_diff(price);
        let closer = moves
            .estimates
            .values()
            .filter(|it| it.abs_diff(price) < distance);
        let is_close = distance * 10 <= price;
        add(name, bonus(closer.count()) + 5 * u64::from(is_close));
        has_a_five |= is_close;
    }
    for bringer in bringers {
        add(bringer, 5 * u64::from(has_a_five));
    }
}

/// What a player is told during a round, in which only the finders have scored so far. Those who share its
/// word already count among the players.
fn running_score(name: &str, moves: &Moves, sharers: &str, earlier: &Points) -> String {
    let mut totals = earlier.clone();
    let so_far = Moves {
        finders: moves.finders.clone(),
        estimates: Points::new(),
        players: moves.players.clone(),
    };
    recount(&so_far, 0, &[], &mut totals);
    for sharer in sharers.split_terminator(',') {
        totals.entry(sharer.to_owned()).or_default();
    }
    let own = totals[name];
    let score = format!("**{own} point{}**", if own == 1 { "" } else { "s" });
    if totals.len() == 1 || totals.values().all(|&points| points == 0) {
        return score;
    }
    let rank = 1 + totals.values().filter(|&&points| points > own).count();
    format!("{score} · rank {rank} of {}", totals.len())
}

/// Members answer through forms that they opened at the start, some of them too late.
async fn play_round(
    evening: &mut Evening<'_>,
    members: &[Actor<'_>],
    (price, bringers): (u64, &[String]),
    earlier: &Points,
    rng: &mut ChaCha8Rng,
) -> Moves {
    let word = helpers::word(&evening.round("coalesce(spelling, 'none')").await);
    let action = if price == 0 { "guess" } else { "estimate" };
    let mut forms = Vec::new();
    for member in members {
        forms.push(evening.press(member, action).await);
    }
    let mut moves = Moves::default();
    let Some(form) = forms.into_iter().find(|it| it.outcome == "done") else {
        assert_eq!(bringers.len(), members.len());
        return moves;
    };
    for _ in 0..rng.random_range(0..24) {
        let member = &members[rng.random_range(0..members.len())];
        let name = member.request.member.name.clone();
        let mut letters: Vec<char> = word.as_str().chars().collect();
        if rng.random_bool(0.7) {
            letters.shuffle(rng);
        }
        // Around the edge of the 10 %, on either side, and so with many ties.
        let distance = price * rng.random_range(0..4) / 10 + rng.random_range(0..2);
        let cents = if rng.random() {
            price + distance
        } else {
            price.saturating_sub(distance)
        };
        let typed = match price {
            0 => String::from_iter(letters),
            _ => format!("{}.{:02}", cents / 100, cents % 100),
        };
        let may_answer =
            !bringers.contains(&name) && evening.round("closed_at IS NULL").await == "1";
        let answers = moves.players.iter().filter(|it| **it == name).count();
        let is_a_find = typed == word.as_str() && answers < 7 && !moves.finders.contains(&name);
        let told = member.submit(&form, &[&typed]).await;
        let is_taken = told.outcome == "done";
        if !may_answer || is_a_find || price > 0 {
            assert_eq!(
                is_taken,
                may_answer && (is_a_find || cents > 0),
                "{name}: {typed}"
            );
        }
        if is_taken {
            moves.players.push(name.clone());
            if price > 0 {
                moves.estimates.insert(name.clone(), cents);
            } else if typed == word.as_str() {
                moves.finders.push(name.clone());
            }
            let sharers = "(SELECT coalesce(group_concat(name), '') FROM match_entries
                JOIN members USING (player) WHERE round = id AND effort = 'brought')";
            let sharers = evening.round(sharers).await;
            told.says(&running_score(&name, &moves, &sharers, earlier));
        }
        // However many moves there are, this leaves the pause unfinished.
        if evening.round("closed_at IS NULL").await == "1" {
            evening
                .wait_for(SignedDuration::from_millis(rng.random_range(0..2500)))
                .await;
        }
    }
    moves
}

#[tokio::test]
async fn the_points_equal_a_recount_from_the_moves() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let members = stage.members(NAMES);
    let mut board: BTreeMap<String, (usize, u64, u64)> = BTreeMap::new();
    for seed in 0..MATCHES {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let members = &members[..rng.random_range(2..=NAMES.len())];
        let rounds = rng.random_range(3..8);
        let options = format!("rounds:{rounds} seconds:15");
        let mut evening = stage.lobby(&members[0], &options).await;
        let mut word_bringers = Vec::new();
        for member in members {
            match rng.random_range(0..6) {
                0 => {
                    evening.bring(member, "word", &["abcd"]).await.done();
                    word_bringers.push(member.request.member.name.clone());
                }
                1 => drop(evening.bring(member, "lot", &["2.50", "A pen"]).await),
                _ => {}
            }
        }
        evening.press(&members[0], "start").await.done();

        let mut totals = Points::new();
        let mut played = 0;
        while evening.deadline.is_some() {
            let price = evening.round("coalesce(cents, 0)").await.parse().unwrap();
            let bringer = "coalesce((SELECT name FROM members WHERE player = bringer), '')";
            let bringers = match evening.round(bringer).await {
                name if name.is_empty() => Vec::new(),
                name if price > 0 => vec![name],
                _ => word_bringers.clone(),
            };
            let moves = play_round(&mut evening, members, (price, &bringers), &totals, rng).await;
            recount(&moves, price, &bringers, &mut totals);
            evening.next_page().await;
            played += 1;
        }

        let counts = played >= 5 && totals.len() >= 2;
        let mut expected = Vec::new();
        for (name, &points) in &totals {
            let rank = 1 + totals.values().filter(|it| **it > points).count();
            expected.push(format!("{name} {rank} {points} {}", u8::from(counts)));
            let line = format!("**{name}** · {points} point");
            assert_eq!(evening.page().text().contains(&line), points > 0);
            if counts {
                let (beaten, wins, all) = board.entry(name.clone()).or_default();
                *beaten += totals.values().filter(|it| **it < points).count();
                *wins += u64::from(rank == 1 && points > 0);
                *all += points;
            }
        }
        let stored = format!(
            "SELECT concat_ws(' ', name, rank, points, counts) FROM match_results
            JOIN members USING (player, place) WHERE match_id = {} ORDER BY name",
            evening.id
        );
        assert_eq!(stage.texts(&stored).await, expected, "seed {seed}");
    }

    let mut order = Vec::from_iter(board);
    order.sort_by_key(|(_, merit)| std::cmp::Reverse(*merit));
    let shown = members[0].run("/leaderboard game:match").await.text();
    let entries: Vec<_> = shown.split("| `").skip(1).collect();
    assert_eq!(entries.len(), NAMES.len(), "{shown}");
    for (entry, (name, (beaten, wins, points))) in entries.iter().zip(order) {
        let parts = [
            format!("**{name}** · {beaten} player"),
            format!("-# {wins} win"),
            format!(" {points} point"),
        ];
        assert!(
            parts.iter().all(|part| entry.contains(part)),
            "{parts:?} in {shown}"
        );
    }
}
