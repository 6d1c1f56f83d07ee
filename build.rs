//! Embeds every file of `locales/`, so that adding a language is adding a file.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=locales");

    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")? {
        let name = entry?.file_name();
        codes.extend(
            name.to_string_lossy()
                .strip_suffix(".ftl")
                .map(str::to_owned),
        );
    }
    // English comes first: it is the fallback.
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let mut table = String::from("&[");
    for code in codes {
        let file = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{code}.ftl")"#);
        write!(table, "({code:?}, include_str!({file})),")?;
    }
    table.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), table)?;
    Ok(())
}
