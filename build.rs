//! Packs the dictionary of each folder of `languages/`. A packed one is a sixth of the size, and is searched
//! where it lies in the binary.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=languages");

    let output = env::var("OUT_DIR")?;
    for entry in fs::read_dir("languages")? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            continue;
        }
        let source = entry.path().join("dictionary.txt");
        let packed = Path::new(&output).join(entry.file_name());
        pack(&source, &packed.with_extension("fst"))
            .map_err(|error| format!("{}: {error}", source.display()))?;
    }
    Ok(())
}

fn pack(source: &Path, packed: &Path) -> Result<(), Box<dyn Error>> {
    let set = fst::Set::from_iter(fs::read_to_string(source)?.lines())?;
    Ok(fs::write(packed, set.as_fst().as_bytes())?)
}
