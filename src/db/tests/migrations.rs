use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};
use tempfile::TempDir;

use super::helpers::{COUNT, count, run, ticket};
use crate::db::{
    database::Database,
    error::{DbError, OpenError},
    format::{MIGRATOR, connection, latest_format},
    open,
    sql::Db,
};

/// The rows of each table, each as an object with a field per column.
type Contents = BTreeMap<String, Vec<Value>>;

/// A copy of a fixture, and the folder that holds it.
fn copy_of(fixture: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    fs::copy(fixtures.join(fixture), &path).unwrap();
    (folder, path)
}

/// The first format's fixture, after today's migrations.
async fn todays_format() -> (TempDir, PathBuf) {
    let (folder, path) = copy_of("format-1.db");
    migrate(&path, &MIGRATOR).await.unwrap();
    (folder, path)
}

async fn migrate(path: &Path, migrator: &Migrator) -> Result<(), OpenError> {
    let (db, _) = open::prepare(path, migrator).await?;
    Ok(db.close().await?)
}

/// Today's migrations, and one from the future.
fn later_release(sql: &'static str) -> Migrator {
    let kind = MigrationType::Simple;
    let later = Migration::new(9999, "later".into(), kind, sql.into_sql_str(), false);
    Migrator::with_migrations(MIGRATOR.iter().cloned().chain([later]).collect())
}

/// The copies that were taken before migrating.
fn copies_in(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut copies: Vec<String> = names.filter(|name| name.ends_with(".bak")).collect();
    copies.sort();
    copies
}

async fn texts(db: &mut Db, sql: &str) -> Vec<String> {
    let query = sqlx::query_scalar(AssertSqlSafe(sql));
    query.fetch_all(db).await.unwrap()
}

/// Every row of every table, but for the list of migrations.
async fn contents(path: &Path) -> Contents {
    let mut db = connection(path).connect().await.unwrap();
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations'";
    let mut contents = Contents::new();
    for table in texts(&mut db, sql).await {
        let sql = format!("SELECT name FROM pragma_table_info('{table}')");
        let columns = texts(&mut db, &sql).await;
        let fields: Vec<String> = columns
            .iter()
            .map(|name| format!("'{name}', iif(typeof({name}) = 'blob', hex({name}), {name})"))
            .collect();
        let fields = fields.join(", ");
        let sql = format!("SELECT json_object({fields}) FROM {table} ORDER BY 1");
        let rows = texts(&mut db, &sql).await;
        let rows = rows.iter().map(|row| serde_json::from_str(row).unwrap());
        contents.insert(table, rows.collect());
    }
    db.close().await.unwrap();
    contents
}

/// What the rows of format 1 must become, worked out without the migration's SQL.
fn as_todays_format(mut contents: Contents) -> Contents {
    for run in contents.get_mut("daily_runs").unwrap() {
        run["scored_at"] = run["finished_at"].clone();
    }
    for place in contents.get_mut("places").unwrap() {
        place["zone"] = Value::Null;
    }
    for installation in contents.get_mut("installation").unwrap() {
        installation["erasures"] = 1.into();
        installation["scrubbed_erasures"] = 0.into();
    }
    let mut races = Vec::new();
    for game in contents.get_mut("games").unwrap() {
        for column in "theme pack item country year currency cents quiz_run".split(' ') {
            game[column] = Value::Null;
        }
        game["is_spelling"] = 0.into();
        game["is_easy"] = 0.into();
        game["audience"] = "en fr".into();
        if game["mode"] == "daily" {
            game["mode"] = "together".into();
        }
        if game["mode"] == "race" {
            races.push(game["id"].clone());
        }
    }
    let moves = contents.get_mut("moves").unwrap();
    moves.sort_by_key(|spent| spent["number"].as_u64());
    let mut racers: Vec<Value> = Vec::new();
    let mut have_moved = Vec::new();
    for spent in moves {
        let game = spent["game"].clone();
        let player = spent["player"].clone();
        spent["played_at"] = spent.as_object_mut().unwrap().remove("at").unwrap();
        spent["is_free"] = 0.into();
        let mover = (game.clone(), player.clone());
        spent["is_first"] = u8::from(!have_moved.contains(&mover)).into();
        have_moved.push(mover);
        spent["in_race"] = u8::from(races.contains(&game)).into();
        if !races.contains(&game) {
            continue;
        }
        let arrival = 1 + racers.iter().filter(|it| it["game"] == game).count();
        match racers
            .iter_mut()
            .find(|it| it["game"] == game && it["player"] == player)
        {
            Some(racer) => {
                racer["tries"] = (racer["tries"].as_u64().unwrap() + 1).into();
                racer["last_try_at"] = spent["played_at"].clone();
            }
            None => racers.push(json!({
                "game": game, "player": player, "arrival": arrival,
                "tries": 1, "last_try_at": spent["played_at"],
            })),
        }
    }
    contents.insert("racers".into(), racers);
    let games = contents["games"].clone();
    for result in contents.get_mut("results").unwrap() {
        let game = games
            .iter()
            .find(|game| game["id"] == result["game"])
            .unwrap();
        if game["is_set"] == 1 || game["mode"] == "race" {
            result["rated"] = 0.into();
        }
    }

    contents
}

#[tokio::test]
async fn every_row_of_format_1_comes_through() {
    for fixture in ["format-1.db", "format-1-crowds.db"] {
        let (_folder, path) = copy_of(fixture);
        let mut expected = as_todays_format(contents(&path).await);
        migrate(&path, &MIGRATOR).await.unwrap();
        let found = contents(&path).await;
        // A table that came with a later format starts empty.
        for table in found.keys() {
            expected.entry(table.clone()).or_default();
        }
        for (table, rows) in &expected {
            let set = |rows: &[Value]| rows.iter().map(Value::to_string).collect::<BTreeSet<_>>();
            assert_eq!(found[table].len(), rows.len(), "{table} of {fixture}");
            assert_eq!(set(&found[table]), set(rows), "{table} of {fixture}");
        }
    }
}

#[tokio::test]
async fn every_row_of_format_7_comes_through() {
    let (_folder, path) = copy_of("format-7.db");
    let mut db = connection(&path).connect().await.unwrap();
    let post = "INSERT INTO daily_posts
        SELECT min(id), 77, 570, 7, 'fr', 'paused', '2026-12-01', '2026-12-24', '2026-12-25', 1, 2
        FROM places";
    texts(&mut db, post).await;
    let before = contents(&path).await;
    migrate(&path, &MIGRATOR).await.unwrap();
    let after = contents(&path).await;
    for (table, rows) in &before {
        let table = &table.replace("daily_posts", "scheduled_posts");
        assert_eq!(after[table].len(), rows.len(), "{table}");
        for (old, new) in rows.iter().zip(&after[table]) {
            for (column, value) in old.as_object().unwrap() {
                assert_eq!(new[column], *value, "{table}.{column}");
            }
        }
    }
}

#[tokio::test]
async fn a_podium_that_format_7_had_not_shown_is_still_awaited() {
    const AWAITED: &str = "SELECT CAST(count(retry_at) AS TEXT) FROM matches";
    for (shown_page, awaited) in [("rounds + 1", "0"), ("round", "1")] {
        let (_folder, path) = copy_of("format-7.db");
        let mut db = connection(&path).connect().await.unwrap();
        let sql = format!(
            "UPDATE matches SET shown_page = {shown_page}
                WHERE id = (SELECT id FROM matches WHERE ending = 'finished')"
        );
        texts(&mut db, &sql).await;
        migrate(&path, &MIGRATOR).await.unwrap();
        assert_eq!(texts(&mut db, AWAITED).await, [awaited]);
    }
}

#[tokio::test]
async fn past_matches_are_ranked_by_players_beaten_and_count_after_five_rounds() {
    // Players 1, 2 and 3 have 8, 5 and 5 points a round, and one who has deleted their data has 1.
    for (rounds, ending, pack, counted, results) in [
        (5, "finished", "NULL", 1, ["3 1", "1 1", "1 1"]),
        (5, "finished", "'Ours'", 1, ["3 1", "1 1", "1 1"]),
        (5, "deserted", "NULL", 0, ["3 1", "1 1", "1 1"]),
        (5, "deserted", "'Ours'", 0, ["3 0", "1 0", "1 0"]),
        (5, "stopped", "NULL", 0, ["3 1", "1 0", "1 1"]),
        (4, "stopped", "NULL", 0, ["3 0", "1 0", "1 0"]),
    ] {
        let (_folder, path) = copy_of("format-7.db");
        let mut db = connection(&path).connect().await.unwrap();
        let sql = format!(
            "INSERT INTO players (id) VALUES (99);
            INSERT INTO matches (id, place, channel, starter, language, is_alone, games, rounds,
                    seconds, word_language, pack, opened_at, ending, touched_at, shown_at)
                SELECT 1, min(id), 1, 2, 'en', 0, 'anagram', 9, 45, 'en', {pack}, 0, '{ending}', 0, 0
                FROM places;
            INSERT INTO match_rounds (match_id, number, kind, deadline, closed_at, outcome)
                SELECT 1, value, 'anagram', 0, 0, iif(value <= {rounds}, 'scored', 'stopped')
                FROM json_each('[1, 2, 3, 4, 5, 6]');
            INSERT INTO match_entries (round, player, effort, points)
                SELECT id, 99, 'found', 1 FROM match_rounds WHERE match_id = 1;
            INSERT INTO match_results
                SELECT key + 1, 1, 0, 1, 1, 1, 1 + (key > 0), value * {rounds}, key = 0, {counted}
                FROM json_each('[8, 5, 5]')"
        );
        texts(&mut db, &sql).await;
        migrate(&path, &MIGRATOR).await.unwrap();
        let sql =
            "SELECT beaten || ' ' || counts FROM match_results WHERE match_id = 1 ORDER BY player";
        assert_eq!(
            texts(&mut db, sql).await,
            results,
            "{rounds} {ending} {pack}"
        );
    }
}

#[tokio::test]
async fn the_clue_that_a_live_game_had_kept_of_an_erased_setter_goes() {
    let (_folder, path) = copy_of("format-7.db");
    let mut db = connection(&path).connect().await.unwrap();
    let erase_one = "INSERT INTO players (id) VALUES (99);
        UPDATE games SET is_set = 1, note = 'Erased', starter = 99 WHERE place IS NOT NULL;
        UPDATE match_rounds SET bringer = 99, clue = 'Erased' WHERE bringer = 3";
    texts(&mut db, erase_one).await;
    let clues = "SELECT note FROM games WHERE note IS NOT NULL
        UNION ALL SELECT clue FROM match_rounds WHERE clue IS NOT NULL";
    assert_eq!(texts(&mut db, clues).await.len(), 3);
    migrate(&path, &MIGRATOR).await.unwrap();
    assert_eq!(texts(&mut db, clues).await, ["Where roses grow"]);
}

#[tokio::test]
async fn a_past_shared_game_goes_to_whoever_spent_most_of_its_tries() {
    const RATED: &str = "SELECT CAST(player AS TEXT) FROM results WHERE game = 1 AND rated";
    for (guessers, owner) in [("[2, 1, 1, 3]", "1"), ("[2, 1, 1, 2]", "2")] {
        let (_folder, path) = copy_of("format-1.db");
        let mut db = connection(&path).connect().await.unwrap();
        let sql = format!(
            "INSERT INTO games (id, kind, mode, place, channel, number, language, starter, is_set,
                    price, upto, started_at, ended_at, ending)
                SELECT 1, 'prix', 'together', min(id), 1, 1, 'en', 1, 0, 917, 1000, 0, 0, 'stopped'
                FROM places;
            INSERT INTO moves SELECT 1, key + 1, value, 'guess', key + 1, 0
                FROM json_each('{guessers}');
            INSERT INTO results SELECT DISTINCT player, 1, 0, 1, 1, 1, 'prix', 0, 4, 1, 0, 0
                FROM moves WHERE game = 1"
        );
        texts(&mut db, &sql).await;
        migrate(&path, &MIGRATOR).await.unwrap();
        assert_eq!(texts(&mut db, RATED).await, [owner]);
    }
}

#[tokio::test]
async fn the_id_of_an_erased_game_is_not_given_again_after_migrating() {
    let (_folder, path) = copy_of("format-1.db");
    let mut db = connection(&path).connect().await.unwrap();
    let highest = texts(&mut db, "SELECT CAST(max(id) AS TEXT) FROM games").await;
    texts(&mut db, "DELETE FROM games").await;
    migrate(&path, &MIGRATOR).await.unwrap();
    let sql = "SELECT CAST(seq AS TEXT) FROM sqlite_sequence WHERE name LIKE '%games'";
    assert_eq!(texts(&mut db, sql).await, highest);
}

#[tokio::test]
async fn migrating_loses_no_index_and_a_broken_constraint_gives_its_name() {
    const INDEXES: &str = "SELECT name FROM sqlite_schema WHERE type = 'index'";
    let (_folder, path) = copy_of("format-1.db");
    let mut db = connection(&path).connect().await.unwrap();
    let before = texts(&mut db, INDEXES).await;
    migrate(&path, &MIGRATOR).await.unwrap();
    let after = texts(&mut db, INDEXES).await;
    assert!(
        before.iter().all(|index| after.contains(index)),
        "{after:?}"
    );

    let broken = sqlx::query("UPDATE games SET mode = 'daily'")
        .execute(&mut db)
        .await;
    assert!(broken.unwrap_err().to_string().contains("games_known_mode"));
}

#[tokio::test]
async fn rebuilding_a_table_keeps_the_rows_that_refer_to_it() {
    let (_folder, path) = todays_format().await;
    let before = contents(&path).await;
    let rebuild = later_release(
        "CREATE TABLE new_games (id INTEGER PRIMARY KEY, kind TEXT CHECK (kind <> ''));
        INSERT INTO new_games SELECT id, kind FROM games;
        DROP TABLE games;
        ALTER TABLE new_games RENAME TO games;",
    );
    migrate(&path, &rebuild).await.unwrap();
    let after = contents(&path).await;
    for table in ["moves", "results"] {
        assert!(!before[table].is_empty());
        assert_eq!(after[table], before[table]);
    }
}

#[tokio::test]
async fn a_migration_that_would_orphan_rows_is_undone() {
    let (_folder, path) = todays_format().await;
    let before = contents(&path).await;
    let careless = later_release("DELETE FROM games WHERE kind = 'anagram'");
    let error = migrate(&path, &careless).await.unwrap_err().to_string();
    assert!(
        error.contains("a row of moves refers to a missing row of games"),
        "{error}"
    );
    assert_eq!(contents(&path).await, before);
}

#[tokio::test]
async fn a_failed_migration_changes_nothing_and_leaves_no_copy() {
    let (folder, path) = todays_format().await;
    let copies = copies_in(&folder);
    let before = contents(&path).await;
    let broken = later_release("UPDATE installation SET probes = 99; not sql");
    let migrated = migrate(&path, &broken).await;
    assert!(matches!(migrated, Err(OpenError::Migration(_))));
    assert_eq!(contents(&path).await, before);
    assert_eq!(copies_in(&folder), copies);
}

#[tokio::test]
async fn the_first_release_cannot_add_a_move_once_the_file_is_migrated() {
    const ITS_STATEMENT: &str = "INSERT INTO moves (game, number, player, kind, value, at)
        SELECT id, 9999, starter, 'guess', '1', 0 FROM games";
    let (_folder, path) = copy_of("format-1.db");
    let mut db = connection(&path).connect().await.unwrap();
    texts(&mut db, ITS_STATEMENT).await;
    texts(&mut db, "DELETE FROM moves WHERE number = 9999").await;
    migrate(&path, &MIGRATOR).await.unwrap();
    assert!(sqlx::query(ITS_STATEMENT).execute(&mut db).await.is_err());
}

#[tokio::test]
async fn a_running_store_stops_writing_once_a_later_release_has_migrated_its_file() {
    let (_folder, path) = todays_format().await;
    let database = Database::open(&path).await.unwrap();
    run(&database, ticket(1), &[COUNT]).await.unwrap();
    migrate(&path, &later_release("SELECT 1")).await.unwrap();
    let written = run(&database, ticket(2), &[COUNT]).await;
    assert!(matches!(written, Err(DbError::Superseded)));
    assert_eq!(count(&database).await, 1);
}

#[tokio::test]
async fn a_copy_is_taken_before_migrating_and_the_old_release_refuses_the_new_file() {
    let (folder, path) = todays_format().await;
    migrate(&path, &later_release(COUNT)).await.unwrap();
    assert_eq!(contents(&path).await["installation"][0]["probes"], 1);

    let before = fs::read(&path).unwrap();
    assert!(matches!(Database::open(&path).await, Err(OpenError::Newer)));
    assert!(fs::read(&path).unwrap() == before);

    let copy = format!("a.db.v{}-1.bak", latest_format(&MIGRATOR));
    let copy = folder.path().join(copy);
    assert!(copy.exists());
    assert_eq!(count(&Database::open(&copy).await.unwrap()).await, 0);
}
