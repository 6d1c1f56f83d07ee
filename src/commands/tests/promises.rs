//! What was released keeps working, and the manual says what the table says.

use std::path::Path;

use super::stage::Stage;
use crate::{
    chat::{Input, Visibility},
    commands::specs,
    console::line::usage,
};

/// The fixture is never regenerated: a new format gets a fixture of its own beside it.
#[tokio::test]
async fn a_database_of_format_1_opens_whole_and_its_buttons_work() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let stage = Stage::on_copy_of(Some(&fixtures.join("format-1.db")), "en").await;
    let buttons = std::fs::read_to_string(fixtures.join("format-1-buttons.txt")).unwrap();
    let mut lines = buttons.lines().filter(|line| !line.starts_with('#'));
    stage.set_clock(lines.next().unwrap());
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);

    lea.run("/leaderboard period:all")
        .await
        .says("**Tom** · 1 win in 1 game");
    lea.managing()
        .run("/manage settings")
        .await
        .says("game: 0 s");
    stage
        .member("Troll")
        .run("/prix start")
        .await
        .refused()
        .says("excluded");
    lea.run("/prix status")
        .await
        .says("Between 501 and 1,000")
        .says("A bike");
    for line in lines {
        let [name, id, expected] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        stage
            .member(name)
            .managing()
            .send(Input::Button {
                id: id.into(),
                on: Visibility::Private,
            })
            .await
            .says(expected);
    }
    tom.run("/anagram guess potence")
        .await
        .says("won in 3 tries");
    tom.press(&tom.run("/anagram set").await, "use-draft")
        .await
        .says("Game 2");
    zoe.run("/prix guess 917").await.says("You won in 2 tries");
    tom.run("/leaderboard")
        .await
        .says("Season 2")
        .says("**Tom** · 1 win");
}

#[test]
fn the_command_reference_lists_every_command_as_it_is() {
    let page = include_str!("../../../docs/commands.md");
    let listed: Vec<String> = page
        .lines()
        .filter_map(|line| {
            Some(
                line.strip_prefix("| `")?
                    .split('`')
                    .next()?
                    .replace("\\|", "|"),
            )
        })
        .collect();
    assert_eq!(listed, specs().map(usage).collect::<Vec<_>>());
}

#[test]
fn each_module_imports_only_from_those_above_it_in_the_map() {
    let map = include_str!("../../../docs/architecture.md")
        .split("## ")
        .find(|part| part.starts_with("Modules"))
        .unwrap();
    let rows: Vec<&str> = map
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('|').next())
        .collect();
    let row_of = |module: &str| {
        rows.iter()
            .position(|row| row.split('`').any(|name| name == module))
    };

    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths = vec![source.clone()];
    while let Some(path) = paths.pop() {
        if ["tests", "lib", "main"]
            .map(std::ffi::OsStr::new)
            .contains(&path.file_stem().unwrap())
        {
            continue;
        }
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let module = Path::new(path.strip_prefix(&source).unwrap().iter().next().unwrap())
            .file_stem()
            .unwrap();
        let own = row_of(module.to_str().unwrap())
            .unwrap_or_else(|| panic!("{module:?} is not on the map"));
        let code = std::fs::read_to_string(&path).unwrap();
        for imported in crate_imports(code.split("#[cfg(test)]\nmod tests {").next().unwrap()) {
            assert!(
                imported == module || row_of(imported).is_some_and(|row| row < own),
                "{path:?} imports {imported}"
            );
        }
    }
}

/// The first segment of each path that starts at `crate::`.
fn crate_imports(code: &str) -> Vec<&str> {
    let mut paths = Vec::new();
    for after in code.split("crate::").skip(1) {
        let Some(list) = after.strip_prefix('{') else {
            paths.push(after);
            continue;
        };
        let mut depth = 0;
        let is_top_level_comma = |c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            c == ',' && depth == 0
        };
        paths.extend(list.split(';').next().unwrap().split(is_top_level_comma));
    }
    let names = paths
        .into_iter()
        .filter_map(|path| path.trim().split(|c: char| !c.is_alphanumeric()).next());
    names.filter(|name| !name.is_empty()).collect()
}
