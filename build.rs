//! Lists the files that `set-by-step class` hands out, so that the command can carry them.

use std::path::Path;
use std::{env, fs};

/// Cargo runs this again only when one of these changes, so editing an example costs nothing.
const SOURCES: [&str; 5] = ["src/lib.rs", "src/raster", "src/set", "src/stage", "book/exercises"];

fn main() {
    let mut paths = vec![String::from("Cargo.lock"), String::from("LICENSE")];
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        list(source, &mut paths);
    }
    let picture = |path: &String| {
        let id = path.strip_prefix("book/exercises/")?.strip_suffix(".rs")?;
        Some(format!("book/src/generated/exercise-{id}.png")).filter(|p| Path::new(p).is_file())
    };
    paths.extend(paths.iter().filter_map(picture).collect::<Vec<String>>());
    paths.sort();

    // `cargo package` rewrites the manifest, and keeps ours under another name.
    let manifest =
        if Path::new("Cargo.toml.orig").exists() { "Cargo.toml.orig" } else { "Cargo.toml" };
    let entry = |name: &str, path: &str| {
        format!("({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?}))),")
    };
    let entries: String = paths.iter().map(|path| entry(path, path)).collect();
    let table = format!("&[{}{entries}]", entry("Cargo.toml", manifest));
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("embedded.rs"), table).unwrap();
}

/// Adds the Rust files at or under `path`, leaving out the hidden ones that editors make.
fn list(path: &str, paths: &mut Vec<String>) {
    if let Ok(entries) = fs::read_dir(path) {
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        for name in names.filter(|name| !name.starts_with('.')) {
            list(&format!("{path}/{name}"), paths);
        }
    } else if path.ends_with(".rs") {
        paths.push(path.to_owned());
    }
}
