//! The code is laid out as `docs/architecture.md` says.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// A module's path below the crate, such as `["game", "judge"]`.
type Module = Vec<String>;

/// The modules whose files each file of `src/` imports from.
type Imports = BTreeMap<Module, BTreeSet<Module>>;

#[test]
fn each_module_imports_only_from_those_above_it_in_the_map() {
    let page = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/architecture.md"));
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
        if file.iter().any(|name| name == "tests") {
            continue;
        }
        for other in imported.iter().filter(|other| other[0] != file[0]) {
            let is_above = row_of(&other[0]) < row_of(&file[0]);
            assert!(is_above, "{file:?} imports {other:?}");
        }
    }
}

/// A file that imports from its own `mod.rs` counts as importing all that this re-exports.
#[test]
fn no_files_import_each_other_even_through_others() {
    let imports = imports();
    let path = |text: &str| text.split("::").map(String::from).collect::<Module>();
    assert!(imports[&path("game::play::judge")].contains(&path("game::play::state")));
    assert!(imports[&path("handler::caller")].contains(&path("db::places")));

    for (file, direct) in &imports {
        let mut reached = BTreeSet::new();
        let mut next: Vec<&Module> = direct.iter().collect();
        while let Some(module) = next.pop() {
            let is_circular = imports[module].contains(file);
            assert!(!is_circular, "{file:?} and {module:?} import each other");
            if reached.insert(module) {
                next.extend(&imports[module]);
            }
        }
    }
}

fn imports() -> Imports {
    let mut sources = BTreeMap::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read_sources(&root, &[], &mut sources);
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

/// Reads the code of each file below a folder, less its comments and its inline tests.
fn read_sources(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        if name != "mod" {
            module.push(name.to_owned());
        }
        if path.is_dir() {
            read_sources(&path, &module, sources);
        } else if path.extension().unwrap() == "rs" && !["lib", "main"].contains(&name) {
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
