//! Lists the files that `set-by-step` hands out or prints, so that the command can carry them, and
//! the exercises among them, so that no test has a list to keep up.

use std::path::Path;
use std::{env, fs};

/// Cargo runs this again only when one of these changes, so editing an example costs nothing.
const SOURCES: [&str; 7] = [
    "src/lib.rs",
    "src/raster",
    "src/set",
    "src/stage",
    "src/testing",
    "book/exercises",
    "book/questions",
];

fn main() {
    let mut paths = ["Cargo.toml", "Cargo.lock", "LICENSE"].map(String::from).to_vec();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        list(source, &mut paths);
    }
    for picture in paths.iter().filter_map(|path| picture_for(path)).collect::<Vec<String>>() {
        // A new exercise has no picture until `cargo refresh-book` has drawn it.
        println!("cargo::rerun-if-changed={picture}");
        paths.extend(Path::new(&picture).is_file().then_some(picture));
    }
    paths.sort();

    let entry = |path: &String| {
        format!("({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?}))),")
    };
    let entries: String = paths.iter().map(entry).collect();
    let table = format!("&[{entries}]");
    write("embedded.rs", &table);

    let ids = paths.iter().filter_map(|path| exercise_at(path));
    write("checks.rs", &String::from_iter(ids.clone().map(|id| module("checks/", id))));
    let drawn = ids.filter(|id| picture_for(&format!("book/exercises/checks/{id}.rs")).is_some());
    let modules: String = drawn.clone().map(|id| module("", id)).collect();
    let rows: String = drawn.map(|id| format!("({id:?}, {id}::WINDOW, {id}::draw),")).collect();
    write("drawings.rs", &format!("{modules}pub const DRAWINGS: &[Drawing] = &[{rows}];"));
}

fn write(name: &str, code: &str) {
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join(name), code).unwrap();
}

/// The ID of the exercise whose source is at `path`, if one is.
fn exercise_at(path: &str) -> Option<&str> {
    path.strip_prefix("book/exercises/")?.strip_suffix(".rs").filter(|id| !id.contains('/'))
}

/// Declares the file for `id`, in the folder `inside` the exercises', as a module.
fn module(inside: &str, id: &str) -> String {
    let top = env::var("CARGO_MANIFEST_DIR").unwrap();
    format!("#[path = {:?}] mod {id};\n", format!("{top}/book/exercises/{inside}{id}.rs"))
}

/// The picture that the checks at `path` compare an answer with, if they do.
fn picture_for(path: &str) -> Option<String> {
    let id = path.strip_prefix("book/exercises/checks/")?.strip_suffix(".rs")?;
    let picture = format!("src/generated/exercise-{id}.png");
    fs::read_to_string(path).ok()?.contains(&picture).then(|| format!("book/{picture}"))
}

/// Adds the files at or under `path`, leaving out those that editors make for themselves.
fn list(path: &str, paths: &mut Vec<String>) {
    if let Ok(entries) = fs::read_dir(path) {
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        for name in names.filter(|name| !name.starts_with('.')) {
            list(&format!("{path}/{name}"), paths);
        }
    } else if Path::new(path).is_file() && !path.ends_with('~') {
        paths.push(path.to_owned());
    }
}
