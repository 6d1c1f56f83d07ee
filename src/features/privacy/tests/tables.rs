//! Every table that holds a member's or a server's data is in their export and in their erasure, unless
//! `docs/privacy.md` says why not.
//!
//! The tables are found in the schema. Each gets a trap that keeps SQLite from compiling any statement
//! which would use it, so a new table is checked although no test has put a row in it.

use sqlx::{AssertSqlSafe, ConnectOptions, sqlite::SqliteConnectOptions};

use crate::{
    db::{AccountKey, Db, places},
    features::privacy::store,
    handler::HandlerResult,
    ids::ServerId,
    tests::{actor::Actor, stage::Stage},
    ui::sheet::Dialect,
};

/// The tables that lead to a place through their foreign keys.
const OF_PLACES: &str = "WITH RECURSIVE of_places (name) AS (
    SELECT 'places' UNION SELECT t.name
    FROM sqlite_schema t, pragma_foreign_key_list(t.name) k, of_places o WHERE k.\"table\" = o.name)";
/// Whether table `t` refers to a player, or holds a member's Discord id or a fingerprint.
const NAMES_A_MEMBER: &str = "(
    EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name) WHERE \"table\" = 'players')
    OR EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE name LIKE 'user%' OR type = 'BLOB'))";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Duty {
    ExportMember,
    EraseMember,
    ExportServer,
    EraseServer,
}

impl Duty {
    fn command(self) -> &'static str {
        match self {
            Self::ExportMember => "/privacy export",
            Self::EraseMember => "/privacy delete",
            Self::ExportServer => "/manage export",
            Self::EraseServer => "/manage erase",
        }
    }

    /// The query for the tables that it should cover. One that is tied to neither a member nor a place
    /// may hold anything, and so is the business of every duty.
    fn tables(self) -> String {
        let condition = match self {
            Self::ExportMember | Self::EraseMember => {
                format!("{NAMES_A_MEMBER} OR t.name NOT IN of_places")
            }
            Self::ExportServer | Self::EraseServer => {
                format!("t.name IN of_places OR NOT {NAMES_A_MEMBER}")
            }
        };
        format!(
            "{OF_PLACES} SELECT name FROM sqlite_schema t
            WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> '_sqlx_migrations'
                AND ({condition})"
        )
    }

    fn trap(self, table: &str) -> String {
        let before = |change: &str| {
            format!(
                "CREATE TEMP TRIGGER before_{change} BEFORE {change} ON {table}
                BEGIN SELECT * FROM trap; END;"
            )
        };
        match self {
            Self::ExportMember | Self::ExportServer => {
                format!("CREATE TEMP VIEW {table} AS SELECT * FROM trap")
            }
            Self::EraseMember => before("DELETE") + &before("UPDATE"),
            Self::EraseServer => before("DELETE"),
        }
    }
}

/// The tables that a duty should cover and does not, less those that the privacy page accounts for.
async fn missing(member: &Actor<'_>, duty: Duty) -> Vec<String> {
    let page = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/privacy.md"));
    let starts = [format!("| `{}` |", duty.command()), "| All four |".into()];
    let rows = page
        .lines()
        .filter(|line| starts.iter().any(|it| line.starts_with(it)));
    let left_out = rows.collect::<String>();

    let mut missing = Vec::new();
    for table in member.stage.texts(&duty.tables()).await {
        if !left_out.contains(&format!("`{table}`")) && !uses(member, duty, &table).await {
            missing.push(table);
        }
    }
    missing
}

/// Whether a duty reads a table, or for an erasure, changes it. Nothing is committed.
async fn uses(member: &Actor<'_>, duty: Duty, table: &str) -> bool {
    let context = &member.stage.context;
    // A member's row must be erased as theirs, and not merely when its game happens to be deleted.
    let options = SqliteConnectOptions::new()
        .filename(context.database.path())
        .foreign_keys(duty != Duty::EraseMember);
    let db = &mut options.connect().await.unwrap();
    let (user, server) = (member.request.member.id, member.request.channel.community());
    let key = AccountKey::new(&context.database.fingerprints, user, server);
    let (community, account) = key.load(db).await.unwrap();
    let trap = format!("BEGIN; {}", duty.trap(table));
    sqlx::raw_sql(AssertSqlSafe(trap))
        .execute(&mut *db)
        .await
        .unwrap();

    let world = context.world();
    let carry_out = async |db: &mut Db| -> HandlerResult<()> {
        match duty {
            Duty::ExportMember => drop(store::member_data(db, world.features, &account).await?),
            Duty::ExportServer => {
                store::server_sheets(db, &world, &community, Dialect::of("en")).await?;
            }
            Duty::EraseMember => {
                assert!(store::forget_user(db, world.features, user, world.today()).await?);
            }
            Duty::EraseServer => {
                let server = ServerId(server.0);
                assert!(store::forget_server(db, world.features, server, world.today()).await?);
                places::delete_erased(db).await?;
            }
        }
        Ok(())
    };
    let failure = carry_out(db).await.err().map(|failure| failure.to_string());
    sqlx::raw_sql("ROLLBACK").execute(db).await.unwrap();
    failure
        .inspect(|failure| {
            assert!(
                failure.contains("trap") || failure.contains(table),
                "{failure}"
            )
        })
        .is_some()
}

const DUTIES: [Duty; 4] = [
    Duty::ExportMember,
    Duty::EraseMember,
    Duty::ExportServer,
    Duty::EraseServer,
];

#[tokio::test]
async fn no_table_is_missing_from_an_export_or_an_erasure() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.win_price("", 1).await;
    let mut faults = Vec::new();
    for duty in DUTIES {
        for table in missing(&lea, duty).await {
            faults.push(format!("{} misses the table {table}", duty.command()));
        }
    }
    assert!(
        faults.is_empty(),
        "{faults:#?}\nCover each in its feature's `FEATURE`, or say why not in docs/privacy.md."
    );
}

#[tokio::test]
async fn a_new_table_that_nothing_exports_or_erases_is_found() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.win_price("", 1).await;
    let tables = "CREATE TABLE test_cheers (
            game INTEGER REFERENCES games ON DELETE CASCADE, player INTEGER REFERENCES players);
        CREATE TABLE test_mottos (place INTEGER REFERENCES places, motto TEXT);
        CREATE TABLE test_loose (anything TEXT)";
    stage.execute(tables).await;
    let mut found = Vec::new();
    for duty in DUTIES {
        found.push(missing(&lea, duty).await.join(" "));
    }
    let expected = [
        "test_cheers test_loose",
        "test_cheers test_loose",
        "test_cheers test_mottos test_loose",
        "test_mottos test_loose",
    ];
    assert_eq!(found, expected);
}
