//! The code is laid out as `docs/architecture.md` says.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// A module's path below the crate, such as `["game", "calendar"]`.
type Module = Vec<String>;

/// The code of each file of `src/`.
type Sources = BTreeMap<Module, String>;

/// The modules that each module imports from.
type Imports = BTreeMap<Module, BTreeSet<Module>>;

#[test]
fn each_module_imports_only_from_those_above_it_in_the_map() {
    let page = include_str!("../../docs/architecture.md");
    let section = page.split("## ").find(|part| part.starts_with("Modules"));
    let rows: Vec<&str> = section
        .unwrap()
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('|').next())
        .collect();
    let row_of = |module: &str| {
        let row = rows
            .iter()
            .position(|row| row.split('`').any(|name| name == module));
        row.unwrap_or_else(|| panic!("{module} is not on the map"))
    };
    for (file, imported) in imports() {
        for other in imported.iter().filter(|other| other[0] != file[0]) {
            let is_above = row_of(&other[0]) < row_of(&file[0]);
            assert!(is_above, "{file:?} imports {other:?}");
        }
    }
}

/// A file that imports from its own `mod.rs` counts as importing all that this imports.
#[test]
fn no_files_import_each_other_even_through_others() {
    let imports = imports();
    assert!(imports[&path("game::play::judge")].contains(&path("game::play::state")));
    assert!(imports[&path("handler::caller")].contains(&path("db::places")));
    assert_no_circle(&imports);
}

#[test]
fn no_features_use_each_other_even_through_others() {
    let feature_of = |module: &Module| {
        let feature = module.get(..2).filter(|start| start[0] == "features");
        feature.map(<[String]>::to_vec)
    };
    let mut uses = Imports::new();
    for (file, imported) in imports() {
        if let Some(feature) = feature_of(&file) {
            let others = imported.iter().filter_map(feature_of);
            let others = Vec::from_iter(others.filter(|other| *other != feature));
            uses.entry(feature).or_default().extend(others);
        }
    }
    assert!(uses[&path("features::daily")].contains(&path("features::play")));
    assert_no_circle(&uses);
}

#[test]
fn sql_is_only_in_db_and_in_the_store_of_a_feature() {
    let has_sql = |code: &str| {
        let signs = [
            "sqlx",
            "execute_each",
            "SELECT ",
            "INSERT ",
            "UPDATE ",
            "DELETE ",
        ];
        signs.iter().any(|sign| code.contains(sign))
    };
    let sources = sources();
    assert!(has_sql(&sources[&path("features::themes::store")]));
    for (file, code) in sources {
        // The handlers' error type names sqlx's error, so that a store's `?` can return it.
        let code = code.replace("sqlx::Error", "");
        let may_have_sql = file[0] == "db" || is_part(&file, "store");
        assert!(may_have_sql || !has_sql(&code), "{file:?} has SQL");
    }
}

#[test]
fn no_view_reaches_the_database() {
    let sources = sources();
    let is_a_view = |file: &Module| file[0] == "ui" || is_part(file, "view");
    assert!(is_a_view(&path("features::play::view::board")));
    for (file, imported) in imports().iter().filter(|(file, _)| is_a_view(file)) {
        for other in imported {
            let is_a_way_in =
                ["db", "handler"].contains(&other[0].as_str()) || is_part(other, "store");
            assert!(!is_a_way_in, "{file:?} imports {other:?}");
        }
        // Whatever is imported, the database can only be reached by waiting for it.
        assert!(
            !sources[file].contains("async "),
            "{file:?} waits for something"
        );
    }
}

#[test]
fn no_two_public_types_share_a_name() {
    let mut homes = BTreeMap::new();
    for (file, code) in sources() {
        for line in code.lines() {
            let mut words = line
                .split([' ', '<', '(', ';', ':'])
                .filter(|word| !word.is_empty());
            if let (Some("pub"), Some("struct" | "enum" | "trait" | "type"), Some(name)) =
                (words.next(), words.next(), words.next())
                && let Some(other) = homes.insert(name.to_owned(), file.clone())
                && !name.starts_with('$')
            {
                panic!("{name} is in {file:?} and in {other:?}");
            }
        }
    }
    assert_eq!(homes["Refusal"], path("chat::refusal"));
}

fn path(text: &str) -> Module {
    text.split("::").map(String::from).collect()
}

/// Whether a file is this part of a feature, such as its `store`, or is in that part's folder.
fn is_part(file: &Module, part: &str) -> bool {
    file[0] == "features" && file.get(2).is_some_and(|name| name == part)
}

fn assert_no_circle(imports: &Imports) {
    for (start, direct) in imports {
        let mut reached = BTreeSet::new();
        let mut next: Vec<&Module> = direct.iter().collect();
        while let Some(module) = next.pop() {
            let is_circular = imports[module].contains(start);
            assert!(!is_circular, "{start:?} and {module:?} import each other");
            if reached.insert(module) {
                next.extend(&imports[module]);
            }
        }
    }
}

fn imports() -> Imports {
    let sources = sources();
    let mut imports = Imports::new();
    for (module, code) in &sources {
        let mut files = BTreeSet::new();
        for mut path in paths_in(module, code) {
            // What is left once the names of items are dropped is the file that holds them.
            while !path.is_empty() && !sources.contains_key(&path) {
                path.pop();
            }
            if !path.is_empty() && path != *module {
                files.insert(path);
            }
        }
        imports.insert(module.clone(), files);
    }
    imports
}

/// The product's code, less its comments and its tests.
fn sources() -> Sources {
    let mut sources = Sources::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read_sources(&root, &[], &mut sources);
    sources
}

fn read_sources(folder: &Path, parent: &[String], sources: &mut Sources) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "tests", "snapshots"].contains(&name) {
            continue;
        }
        let mut module = parent.to_vec();
        if name != "mod" {
            module.push(name.to_owned());
        }
        if path.is_dir() {
            read_sources(&path, &module, sources);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            // This path limits who sees an item, and imports nothing.
            let code = code.replace("pub(in crate::game)", "pub");
            let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
            sources.insert(module, lines.collect::<Vec<_>>().join("\n"));
        }
    }
}

/// Every path in a file that starts at the crate, at the file's parent, or at a child's re-export.
fn paths_in(module: &[String], code: &str) -> Vec<Module> {
    assert!(
        !code.contains("super::super"),
        "{module:?} should import from `crate`"
    );
    let parent = &module[..module.len() - 1];
    let mut paths = Vec::new();
    for (start, base) in [
        ("crate::", &[][..]),
        ("super::", parent),
        ("pub use ", module),
    ] {
        for mut rest in code.split(start).skip(1) {
            read_tree(&mut rest, base.to_vec(), &mut paths);
        }
    }
    paths
}

/// Reads a path such as `a::{b, c::d}` from the start of some text, and adds each of its leaves.
fn read_tree(text: &mut &str, mut path: Module, paths: &mut Vec<Module>) {
    *text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            read_tree(&mut rest, path.clone(), paths);
            // This also skips a renaming, such as `as rules`.
            rest = &rest[rest.find([',', '}']).unwrap()..];
            rest = rest.strip_prefix(',').unwrap_or(rest);
        }
        *text = &rest.trim_start()[1..];
        return;
    }
    let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
    let (name, rest) = text.split_at(text.find(|c| !is_in_a_name(c)).unwrap_or(text.len()));
    path.push(name.to_owned());
    *text = rest;
    match rest.strip_prefix("::") {
        Some(deeper) => {
            *text = deeper;
            read_tree(text, path, paths);
        }
        None => paths.push(path),
    }
}
